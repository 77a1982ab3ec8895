#include "core/dialects/onnx/ops/tensor/families.h"

#include "core/dialects/onnx/dialect.h"

namespace opscope {

void defineOnnxTensorOps(OpTable& table)
{
    defineConstants(table);
    defineIndexing(table);
    definePadding(table);
    defineRandomOps(table);
    defineRearrangements(table);
    defineReshapes(table);
    defineSelections(table);
    defineSlices(table);
}

} // namespace opscope
