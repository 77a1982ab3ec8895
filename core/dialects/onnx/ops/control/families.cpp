#include "core/dialects/onnx/ops/control/families.h"

#include "core/dialects/onnx/dialect.h"

namespace opscope {

void defineOnnxControlOps(OpTable& table)
{
    defineIfAndLoop(table);
    defineOptionals(table);
    defineScan(table);
    defineSequences(table);
}

} // namespace opscope
