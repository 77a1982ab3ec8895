#include "core/kernels/elementwise/transcendental.h"

#include <bit>
#include <cstring>
#include <numbers>

namespace opscope::kernels {
namespace {

#if defined(__AVX512F__)
constexpr int lanes = 16;
#elif defined(__AVX2__)
constexpr int lanes = 8;
#else
constexpr int lanes = 4;
#endif

// The compiler's own vector types: operators work lane by lane, and `?:` selects without a branch.
using Floats [[gnu::vector_size(lanes * sizeof(float))]] = float;
using Bits [[gnu::vector_size(lanes * sizeof(uint32_t))]] = uint32_t;

constexpr uint32_t signBit = 0x80000000;

Floats magnitudeOf(Floats x)
{
    return std::bit_cast<Floats>(std::bit_cast<Bits>(x) & ~signBit);
}

Floats withSignOf(Floats magnitude, Floats x)
{
    return std::bit_cast<Floats>(std::bit_cast<Bits>(magnitude) | (std::bit_cast<Bits>(x) & signBit));
}

/// Keeps NaN.
Floats atMost(Floats x, float limit)
{
    return x > limit ? limit : x;
}

/// The coefficients begin with that of the highest power, which is even. They are taken in pairs, which halves the
/// chain of operations that wait for each other.
template <class... Coefficients>
Floats polynomial(Floats x, float highest, Coefficients... rest)
{
    const std::array coefficients{rest...};
    const Floats square = x * x;
    Floats sum = Floats{} + highest;
#pragma GCC unroll 8
    for (size_t i = 0; i < coefficients.size(); i += 2)
        sum = sum * square + (x * coefficients[i] + coefficients[i + 1]);
    return sum;
}

/// e^x as 2^exponent * (1 + fraction).
struct Exponential {
    Bits exponent;
    Floats fraction;
};

Exponential splitExponential(Floats x)
{
    // Adding this rounds to an integer, and leaves that in the low bits.
    constexpr float rounder = 0x1.8p23F;
    // ln 2 in two parts, the first so short that its multiples are exact.
    constexpr float ln2High = 0x1.63p-1F;
    constexpr auto ln2Low = static_cast<float>(0.6931471805599453 - ln2High);
    const Floats shifted = x * 1.442695041F + rounder;
    const Floats whole = shifted - rounder;
    const Floats rest = x - whole * ln2High - whole * ln2Low;
    const Floats series = 0.5F + rest * polynomial(rest, 1.0F / 5040, 1.0F / 720, 1.0F / 120, 1.0F / 24, 1.0F / 6);
    return {std::bit_cast<Bits>(shifted) - std::bit_cast<uint32_t>(rounder), rest + rest * rest * series};
}

Floats powerOfTwo(Bits exponent)
{
    return std::bit_cast<Floats>((exponent + 127) << 23);
}

Floats exponential(Floats x)
{
    // Computing a result that underflows is slow, and attention masks are full of them.
    const auto vanishes = x < -104.0F;
    const auto [exponent, fraction] = splitExponential(vanishes ? 0.0F : atMost(x, 89));
    // Scaling in two steps reaches the subnormal numbers and infinity.
    const Bits half = ((exponent + 256) >> 1) - 128;
    return vanishes ? 0.0F : (fraction + 1) * powerOfTwo(half) * powerOfTwo(exponent - half);
}

Floats errorFunction(Floats x)
{
    // Chebyshev interpolants of erf(x)/x - 1 in x² on [0, 1], and of the fourth root of erfc(x) in x - 1 on [0, 3].
    const Floats size = atMost(magnitudeOf(x), 4);
    const Floats near = size + size * polynomial(size * size, 7.875875e-05F, -0.00080168643F, 0.0051890872F,
                                                 -0.026854211F, 0.11283594F, -0.37612626F, 0.12837917F);
    const Floats root =
        polynomial(size - 1, -1.6772474e-06F, 3.0728836e-05F, -0.00021655788F, 0.00060626765F, 0.00034031877F,
                   -0.0045288405F, -0.0042666513F, 0.050972886F, 0.0043006493F, -0.41548422F, 0.6297695F);
    return withSignOf(size >= 1 ? 1 - (root * root) * (root * root) : near, x);
}

Floats gaussianUnit(Floats x)
{
    return x * 0.5F * (errorFunction(x / std::numbers::sqrt2_v<float>) + 1);
}

Floats hyperbolicTangent(Floats x)
{
    // Through e^2x - 1, which keeps its digits near zero.
    const auto [exponent, fraction] = splitExponential(2 * atMost(magnitudeOf(x), 10));
    const Floats scale = powerOfTwo(exponent);
    const Floats growth = scale * fraction + (scale - 1);
    return withSignOf(growth / (growth + 2), x);
}

Floats logistic(Floats x)
{
    const Floats decay = exponential(-magnitudeOf(x));
    return (x < 0 ? decay : 1.0F) / (1 + decay);
}

template <Floats (*function)(Floats)>
void mapVectors(const Stretch& stretch)
{
    const auto* x = static_cast<const float*>(stretch.inputs[0]);
    auto* y = static_cast<float*>(stretch.output);
    const auto step = [=](int64_t first, size_t bytes) {
        Floats numbers{};
        std::memcpy(&numbers, x + first, bytes);
        numbers = function(numbers);
        std::memcpy(y + first, &numbers, bytes);
    };
    const int64_t whole = stretch.count / lanes * lanes;
    for (int64_t i = 0; i < whole; i += lanes)
        step(i, sizeof(Floats));
    if (whole < stretch.count)
        step(whole, (stretch.count - whole) * sizeof(float));
}

} // namespace

[[gnu::flatten]] void expLoop(const Stretch& stretch)
{
    mapVectors<exponential>(stretch);
}

[[gnu::flatten]] void erfLoop(const Stretch& stretch)
{
    mapVectors<errorFunction>(stretch);
}

[[gnu::flatten]] void geluLoop(const Stretch& stretch)
{
    mapVectors<gaussianUnit>(stretch);
}

[[gnu::flatten]] void tanhLoop(const Stretch& stretch)
{
    mapVectors<hyperbolicTangent>(stretch);
}

[[gnu::flatten]] void sigmoidLoop(const Stretch& stretch)
{
    mapVectors<logistic>(stretch);
}

} // namespace opscope::kernels
