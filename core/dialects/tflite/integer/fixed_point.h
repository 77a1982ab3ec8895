#pragma once

#include "core/kernels/quantized/byte_images.h"

#include <algorithm>
#include <cstdint>

// The fixed-point arithmetic that TensorFlow Lite's results depend on, to the bit. "Qn" has n bits before the point.

namespace opscope::lite {

/// Halves go away from zero.
inline int64_t shiftedRight(int64_t x, int bits)
{
    bits = std::min(bits, 62);
    return bits <= 0 ? x : (x + (int64_t{1} << (bits - 1)) - (x < 0 ? 1 : 0)) >> bits;
}

/// Arithmetic on signed numbers of 16 or 32 bits.
class Fixed {
public:
    constexpr explicit Fixed(int bits) : m_bits(bits) {}

    int64_t highest() const { return (int64_t{1} << (m_bits - 1)) - 1; }
    int64_t saturated(int64_t x) const { return std::clamp(x, -highest() - 1, highest()); }
    /// The bits before the point add up.
    int64_t times(int64_t a, int64_t b) const { return saturated((a * b + (highest() + 1) / 2) >> (m_bits - 1)); }
    /// To the left, or to the right if `bits` is negative.
    int64_t shifted(int64_t x, int bits) const
    {
        return bits < 0 ? shiftedRight(x, -bits) : saturated(x * (int64_t{1} << std::min(bits, 31)));
    }

    /// These give Q0. Of an x that is not positive.
    int64_t exp(int64_t x, int integerBits) const;
    /// 1 / (1 + x), for x in Q0 that is not negative.
    int64_t reciprocalOfOnePlus(int64_t x) const;
    int64_t logistic(int64_t x, int integerBits) const;
    int64_t tanh(int64_t x, int integerBits) const;
    /// In Q5, of an x in Q12 from 1 on.
    int64_t log(int64_t x) const;

private:
    int64_t constant(double number, int integerBits = 0) const;
    /// 2 / (1 + x) in Q2.
    int64_t newtonSteps(int64_t x) const;

    int m_bits;
};

inline constexpr Fixed fixed16(16);
inline constexpr Fixed fixed32(32);

/// The factor mantissa × 2^(exponent − 31).
struct Multiplier {
    int32_t mantissa = 0;
    int exponent = 0;

    static Multiplier of(double factor);
    static Multiplier inverseRootOf(int64_t x);
    /// Of a positive x with so many bits before the point.
    static Multiplier inverseOf(int64_t x, int integerBits);

    /// Rounds twice: after the mantissa, and after the exponent.
    int64_t operator()(int64_t x) const
    {
        const auto left = static_cast<int32_t>(static_cast<uint64_t>(x) << std::clamp(exponent, 0, 31));
        return shiftedRight(fixed32.times(left, mantissa), -exponent);
    }
    int64_t shortMantissa() const { return fixed16.saturated((int64_t{mantissa} + (1 << 15)) >> 16); }
    /// For sums of 64 bits: keeps 16 bits of the mantissa, and rounds once.
    int64_t wide(int64_t x) const;
    kernels::FixedFactor plain() const { return {mantissa, exponent}; }
    Multiplier timesTwoTo(int bits) const { return {mantissa, exponent + bits}; }
};

} // namespace opscope::lite
