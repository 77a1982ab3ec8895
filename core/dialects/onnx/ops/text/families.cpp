#include "core/dialects/onnx/ops/text/families.h"

#include "core/dialects/onnx/dialect.h"

namespace opscope {

void defineOnnxTextOps(OpTable& table)
{
    defineNgrams(table);
    defineStrings(table);
}

} // namespace opscope
