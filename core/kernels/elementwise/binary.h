#pragma once

#include "core/base/dtype.h"
#include "core/kernels/elementwise/broadcast.h"

namespace opscope::kernels {

enum class BinaryOp : uint8_t {
    /// Joins strings.
    Add,
    Subtract,
    Multiply,
    /// Integers round towards zero.
    Divide,
    /// With the sign of the dividend, as in C.
    Remainder,
    /// With the sign of the divisor, as in Python.
    Modulo,
    Power,
    Maximum,
    Minimum,
    /// The first input, times the second where it is negative.
    ScaleNegative,
    // On bools, or on the bits of integers.
    And,
    Or,
    Xor,
    // A shift by the type's width or more shifts every bit out.
    ShiftLeft,
    ShiftRight,
    // These give bools.
    Equal,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
};

inline bool isComparison(BinaryOp op)
{
    return op >= BinaryOp::Equal;
}

/// The loop over two inputs of `dtype`; throws Unsupported for a type that the operation does not take, as for small
/// floats. The loop throws Invalid on an integer division by zero.
Loop binaryLoop(BinaryOp op, DType dtype);

/// The loop that takes its second input where the first, of bools, is true, and its third elsewhere.
Loop selectLoop(DType dtype);

} // namespace opscope::kernels
