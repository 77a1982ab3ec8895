#include "core/ops/onnx/math/families.h"

#include "core/ops/families.h"

namespace opscope {

void defineOnnxMathOps(OpTable& table)
{
    defineActivations(table);
    defineArithmetic(table);
    defineCasts(table);
    defineComparisons(table);
    defineLogic(table);
    defineReductions(table);
    defineRemovedOps(table);
    defineUnaryMath(table);
}

} // namespace opscope
