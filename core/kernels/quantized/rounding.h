#pragma once

#include <algorithm>
#include <cstdint>

namespace opscope::kernels {

/// Rounds to the nearest even, adds the zero point, and saturates; NaN gives 0. For types of up to 16 bits.
inline int32_t quantized(float scaled, float zeroPoint, float lowest, float highest)
{
    // From here on float32 has no fractions, so that the addition does the rounding.
    constexpr float whole = 0x1.8p23F;
    const float bounded = std::min(std::max(scaled, lowest - zeroPoint), highest - zeroPoint);
    return static_cast<int32_t>(__builtin_isnan(scaled) ? 0 : (bounded + whole) - whole + zeroPoint);
}

} // namespace opscope::kernels
