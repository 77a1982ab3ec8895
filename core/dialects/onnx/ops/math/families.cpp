#include "core/dialects/onnx/ops/math/families.h"

#include "core/dialects/onnx/dialect.h"

namespace opscope {

void defineOnnxMathOps(OpTable& table)
{
    defineActivations(table);
    defineArithmetic(table);
    defineCasts(table);
    defineLogic(table);
    defineMatrixOps(table);
    defineQuantization(table);
    defineReductions(table);
    defineSignalOps(table);
    defineUnaryMath(table);
}

} // namespace opscope
