#pragma once

#include "core/base/dtype.h"
#include "core/kernels/elementwise/broadcast.h"

namespace opscope::kernels {

/// Named after the ONNX ops that define them. NaN propagates, except where the definition's comparison drops it.
enum class UnaryOp : uint8_t {
    // These take integers too.
    Abs,
    Neg,
    Sign,
    Relu,
    Floor,
    Ceil,
    Round,
    /// Of bools, or of the bits of integers.
    Not,

    Reciprocal,
    Sqrt,
    Exp,
    Log,
    Erf,
    Sin,
    Cos,
    Tan,
    Asin,
    Acos,
    Atan,
    Sinh,
    Cosh,
    Tanh,
    Asinh,
    Acosh,
    Atanh,
    Sigmoid,
    Softplus,
    Softsign,
    HardSwish,

    // These have parameters, in the order given.
    /// Lowest, highest.
    Clip,
    /// Alpha.
    LeakyRelu,
    ThresholdedRelu,
    Celu,
    /// Alpha, gamma.
    Selu,
    /// Alpha, beta.
    HardSigmoid,
    /// Lambda, bias.
    Shrink,

    // These give bools.
    IsNaN,
    /// Whether to detect negative infinity, and positive infinity.
    IsInf,
};

inline bool isPredicate(UnaryOp op)
{
    return op >= UnaryOp::IsNaN;
}

/// The loop over one input of `dtype`; throws Unsupported for a type that the operation does not take, as for small
/// floats.
Loop unaryLoop(UnaryOp op, DType dtype, double first = 0, double second = 0);

} // namespace opscope::kernels
