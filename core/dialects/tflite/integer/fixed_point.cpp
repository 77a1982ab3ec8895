#include "core/dialects/tflite/integer/fixed_point.h"

#include <array>
#include <bit>
#include <cmath>
#include <numbers>

namespace opscope::lite {
namespace {

int64_t halfSum(int64_t a, int64_t b)
{
    return shiftedRight(a + b, 1);
}

int leadingZeros(int64_t x)
{
    return std::countl_zero(static_cast<uint32_t>(x));
}

} // namespace

int64_t Fixed::constant(double number, int integerBits) const
{
    return shiftedRight(std::llround(std::ldexp(number, 31 - integerBits)), 32 - m_bits);
}

int64_t Fixed::exp(int64_t x, int integerBits) const
{
    static const auto powers = [] {
        std::array<int64_t, 7> factors{};
        for (int i = 0; i < std::ssize(factors); ++i)
            factors.at(i) = fixed32.constant(std::exp(-std::ldexp(1.0, i - 2)));
        return factors;
    }();
    if (x == 0)
        return highest();
    const int fractionBits = m_bits - 1 - integerBits;
    if (integerBits > 5 && x < -(int64_t{32} << fractionBits))
        return 0;
    // A Taylor series around −1/8 for the last quarter, and a factor for each bit of the rest.
    const int64_t quarter = int64_t{1} << (fractionBits - 2);
    const int64_t part = (x & (quarter - 1)) - quarter;
    const int64_t t = shifted(part, integerBits) + (int64_t{1} << (m_bits - 4));
    const int64_t t2 = times(t, t);
    const int64_t higher =
        shiftedRight(times(shiftedRight(times(t2, t2), 2) + times(t2, t), constant(1.0 / 3)) + t2, 1);
    const int64_t centre = constant(0.8824969025845955);
    int64_t result = saturated(centre + times(centre, t + higher));
    for (int i = 0; i < std::ssize(powers) && i - 2 < integerBits; ++i) {
        if (((part - x) & (quarter << i)) != 0)
            result = times(result, shiftedRight(powers.at(i), 32 - m_bits));
    }
    return result;
}

int64_t Fixed::newtonSteps(int64_t x) const
{
    const int64_t half = halfSum(x, highest());
    int64_t estimate = constant(48.0 / 17, 2) + times(half, constant(-32.0 / 17, 2));
    for (int i = 0; i < 3; ++i)
        estimate += shifted(times(estimate, constant(1, 2) - times(half, estimate)), 2);
    return estimate;
}

int64_t Fixed::reciprocalOfOnePlus(int64_t x) const
{
    return shifted(newtonSteps(x), 1);
}

int64_t Fixed::logistic(int64_t x, int integerBits) const
{
    const int64_t upper = reciprocalOfOnePlus(exp(-std::abs(x), integerBits));
    return x == 0 ? constant(0.5) : x > 0 ? upper : highest() - upper;
}

int64_t Fixed::tanh(int64_t x, int integerBits) const
{
    const int64_t upper = shifted(newtonSteps(exp(-std::abs(x), integerBits + 1)) - constant(1, 2), 2);
    return x == 0 ? 0 : x > 0 ? upper : -upper;
}

int64_t Fixed::log(int64_t x) const
{
    // x = r × 2^power, with r as near to 2^(−1/4) as a half step allows; then a rational function of r.
    constexpr int sumBits = 6;
    constexpr int fractionBits = 31 - sumBits;
    const double root = std::sqrt(std::numbers::sqrt2);
    const int64_t rootOfHalf = constant(std::numbers::sqrt2 / 2);
    const int64_t quarter = constant(0.25, sumBits);
    const int first = leadingZeros(x);
    const int second = leadingZeros(times(x, rootOfHalf)) - 1;
    const int64_t r = std::min(shifted(times(shifted(x, first - 1), rootOfHalf), 1), shifted(x, second));
    const int64_t power =
        std::max(shifted(12 - first, fractionBits) + quarter, shifted(12 - second, fractionBits) - quarter);
    const int64_t p = halfSum(r, constant(1 / root));
    const int64_t q = 2 * (r - constant(1 / root));
    const int64_t q2 = times(q, q);
    const int64_t above = times(q, r) + times(times(q, q2), constant(11.0 / 240 * root));
    const int64_t below =
        times(p, constant(2 / root - root) + q + times(constant(root / 20), q2)) + times(constant(root / 4), q);
    return shifted(
        times(power, constant(std::numbers::ln2)) + times(shiftedRight(above, sumBits), reciprocalOfOnePlus(below)), 1);
}

Multiplier Multiplier::of(double factor)
{
    if (!std::isnormal(factor))
        return {};
    // The leading 31 bits of the number, rounded. Every channel of every run asks, so this is without frexp().
    const auto bits = std::bit_cast<uint64_t>(factor);
    int exponent = static_cast<int>(bits >> 52 & 0x7FF) - 1022;
    const auto size = static_cast<int64_t>(((bits << 12 >> 12) + (uint64_t{1} << 52) + (1 << 21)) >> 22);
    int64_t mantissa = factor < 0 ? -size : size;
    if (mantissa > fixed32.highest()) {
        mantissa /= 2;
        ++exponent;
    }
    return exponent < -31 ? Multiplier() : Multiplier{static_cast<int32_t>(mantissa), exponent};
}

Multiplier Multiplier::inverseRootOf(int64_t x)
{
    if (x <= 1)
        return {static_cast<int32_t>(fixed32.highest()), 0};
    int shift = 11;
    for (; x >= 1 << 29; x /= 4)
        ++shift;
    const int pairs = (leadingZeros(x) - 1) / 2 - 1;
    shift -= pairs;
    // Newton's method in Q3.
    const int64_t half = shiftedRight((x << (2 * pairs)) >> 1, 1);
    int64_t y = 1 << 28;
    for (int i = 0; i < 5; ++i) {
        const int64_t cube = fixed32.shifted(fixed32.times(fixed32.times(y, y), y), 6);
        y = fixed32.shifted(fixed32.times(3 << 27, y) - fixed32.times(half, cube), 3);
    }
    y = fixed32.times(y, std::llround(std::ldexp(std::numbers::sqrt2, 30)));
    return {static_cast<int32_t>(y << std::max(-shift, 0)), -std::max(shift, 0)};
}

Multiplier Multiplier::inverseOf(int64_t x, int integerBits)
{
    const int zeros = std::min(leadingZeros(x), 31);
    const int64_t fraction = (x << zeros) & fixed32.highest();
    return {static_cast<int32_t>(fixed32.reciprocalOfOnePlus(fraction)), zeros - integerBits};
}

int64_t Multiplier::wide(int64_t x) const
{
    const int bits = std::clamp(15 - exponent, 1, 62);
    const auto narrow = static_cast<uint64_t>(shortMantissa());
    return static_cast<int32_t>(static_cast<int64_t>(static_cast<uint64_t>(x) * narrow + (uint64_t{1} << (bits - 1))) >>
                                bits);
}

} // namespace opscope::lite
