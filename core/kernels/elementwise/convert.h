#pragma once

#include "core/base/dtype.h"
#include "core/kernels/elementwise/broadcast.h"

namespace opscope::kernels {

/// How numbers are fitted into the 8-bit floating-point types.
struct Narrowing {
    enum class Rounding : uint8_t { Up, Down, Nearest };

    /// Whether a number out of range becomes the largest finite one. That includes infinity, in the FNUZ types too:
    /// opsets 19 to 23 say NaN there, but neither ONNX Runtime nor ONNX's reference does so.
    bool saturate = true;
    /// For Float8E8M0 alone.
    Rounding rounding = Rounding::Up;
};

/// The loop that converts between any two numeric or bool types. Floats round to the nearest even, and towards zero on
/// their way to an integer; integers keep their low bits; a complex number loses its imaginary part.
/// ONNX leaves open what a float out of an integer's range gives: here NaN gives 0, int32 and int64 saturate, and the
/// other types wrap around.
Loop convertLoop(DType from, DType to, const Narrowing& narrowing);

} // namespace opscope::kernels
