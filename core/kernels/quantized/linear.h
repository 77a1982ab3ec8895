#pragma once

// Linear quantisation between float32 and integers of up to 16 bits.

#include "core/base/dtype.h"
#include "core/kernels/elementwise/broadcast.h"

#include <span>

namespace opscope::kernels {

/// Loops over the data, the scale and the zero point. The last two are float32.
Loop quantizeLoop(DType to);
Loop dequantizeLoop(DType from);
/// Replaces each byte by its entry among the 256 of `table`, which must outlive the loop.
Loop lookUpLoop(const uint8_t* table);

/// The lowest and the highest of the numbers and zero. Both are NaN if a number is.
std::pair<float, float> rangeWithZero(std::span<const float> numbers);

} // namespace opscope::kernels
