#include "core/dialects/onnx/ops/control/families.h"

#include "core/ops/families.h"

namespace opscope {

void defineOnnxControlOps(OpTable& table)
{
    defineIfAndLoop(table);
    defineOptionals(table);
    defineScan(table);
    defineSequences(table);
}

} // namespace opscope
