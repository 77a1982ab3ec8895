#include "core/kernels/elementwise/convert.h"

#include "core/base/small_float.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#ifdef __F16C__
#include <immintrin.h>
#endif

namespace opscope::kernels {
namespace {

constexpr uint32_t floatInfinity = 0x7f800000;
/// The difference between the exponent biases of float32 and float16, in float32's exponent field.
constexpr uint32_t halfRebias = (127 - 15) << 23;

// The 16-bit types are common enough for branch-free conversions of their own. They agree with small_float.h.

constexpr auto decodeHalf = [](uint16_t bits) {
    const uint32_t magnitude = bits & 0x7fffU;
    const auto subnormal = std::bit_cast<uint32_t>(static_cast<float>(static_cast<int32_t>(magnitude)) * 0x1p-24F);
    const uint32_t wide = magnitude >= 0x7c00 ? (magnitude << 13) | floatInfinity : (magnitude << 13) + halfRebias;
    return std::bit_cast<float>((magnitude < 0x400 ? subnormal : wide) | (bits & 0x8000U) << 16);
};

constexpr auto encodeHalf = [](float number) {
    const auto magnitude = std::bit_cast<uint32_t>(std::abs(number));
    // From 0.5 on, float32 has the spacing of float16's subnormals, so that the addition does the rounding.
    const uint32_t subnormal = std::bit_cast<uint32_t>(std::abs(number) + 0.5F) - std::bit_cast<uint32_t>(0.5F);
    const uint32_t normal = std::min((magnitude - halfRebias + 0xfff + (magnitude >> 13 & 1)) >> 13, 0x7c00U);
    const uint32_t finite = magnitude < std::bit_cast<uint32_t>(0x1p-14F) ? subnormal : normal;
    const uint32_t sign = std::bit_cast<uint32_t>(number) >> 16 & 0x8000;
    return static_cast<uint16_t>((magnitude > floatInfinity ? 0x7e00 : finite) | sign);
};

constexpr auto decodeBrainFloat = [](uint16_t bits) { return std::bit_cast<float>(uint32_t{bits} << 16); };

constexpr auto encodeBrainFloat = [](float number) {
    const auto bits = std::bit_cast<uint32_t>(number);
    const uint32_t rounded = (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
    return static_cast<uint16_t>(std::isnan(number) ? (bits >> 16 & 0x8000) | 0x7fc0 : rounded);
};

/// The power of two next to `number` in the direction asked for. Nearest is left to encodeSmallFloat().
double roundToPowerOfTwo(double number, Narrowing::Rounding rounding)
{
    if (rounding == Narrowing::Rounding::Nearest || !std::isnormal(number))
        return number;
    const double below = std::ldexp(1.0, std::ilogb(number));
    return rounding == Narrowing::Rounding::Up && below != std::abs(number) ? 2 * below : below;
}

template <class To, class From>
To truncated(From number)
{
    using Limits = std::numeric_limits<To>;
    if (number >= static_cast<From>(Limits::max()))
        return Limits::max();
    if (number <= static_cast<From>(Limits::min()))
        return Limits::min();
    return std::isnan(number) ? 0 : static_cast<To>(number);
}

template <class To, class From>
To convert(From number)
{
    if constexpr (std::is_same_v<To, bool>) {
        return number != From{0};
    } else if constexpr (!std::is_arithmetic_v<From> && std::is_arithmetic_v<To>) {
        return convert<To>(number.real());
    } else if constexpr (std::is_arithmetic_v<From> && !std::is_arithmetic_v<To>) {
        return To(static_cast<typename To::value_type>(number));
    } else if constexpr (std::is_floating_point_v<From> && std::is_same_v<To, int32_t>) {
        return truncated<To>(number);
    } else if constexpr (std::is_floating_point_v<From> && std::is_integral_v<To>) {
        const bool isWide = std::is_same_v<To, uint64_t> && number > 0;
        return isWide ? static_cast<To>(truncated<uint64_t>(number)) : static_cast<To>(truncated<int64_t>(number));
    } else {
        return static_cast<To>(number);
    }
}

template <class Visitor>
void visitNumber(DType dtype, Visitor&& visitor)
{
    visitIntegerType<float, double, bool, std::complex<float>, std::complex<double>>(storageType(dtype), visitor);
}

/// One loop after another, through a buffer that stays in the cache.
Loop chain(DType from, DType through, DType to, const Narrowing& narrowing)
{
    return [first = convertLoop(from, through, narrowing), second = convertLoop(through, to, narrowing),
            fromSize = elementSize(from), toSize = elementSize(to)](const Stretch& stretch) {
        std::array<double, 512> buffer;
        for (int64_t done = 0; done < stretch.count; done += std::ssize(buffer)) {
            const int64_t count = std::min<int64_t>(std::ssize(buffer), stretch.count - done);
            first({{static_cast<const std::byte*>(stretch.inputs[0]) + done * fromSize}, {1}, buffer.data(), count});
            second({{buffer.data()}, {1}, static_cast<std::byte*>(stretch.output) + done * toSize, count});
        }
    };
}

void decodeHalves(const Stretch& stretch)
{
    const auto* halves = static_cast<const uint16_t*>(stretch.inputs[0]);
    auto* numbers = static_cast<float*>(stretch.output);
    const int64_t count = stretch.count;
    int64_t i = 0;
#ifdef __F16C__
    for (; i + 8 <= count; i += 8)
        _mm256_storeu_ps(numbers + i, _mm256_cvtph_ps(_mm_loadu_si128(reinterpret_cast<const __m128i*>(halves + i))));
#endif
    std::transform(halves + i, halves + count, numbers + i, decodeHalf);
}

Loop decodeLoop(DType from)
{
    if (from == DType::Float16)
        return decodeHalves;
    if (from == DType::BFloat16)
        return mapLoop<uint16_t>(decodeBrainFloat);
    std::array<float, 256> numbers{};
    for (int bits = 0; bits < 1 << bitWidth(from); ++bits)
        numbers[bits] = decodeSmallFloat(from, bits);
    return mapLoop<uint8_t>([numbers](uint8_t bits) { return numbers[bits]; });
}

/// From float64, which rounds only once.
Loop encodeLoop(DType to, const Narrowing& narrowing)
{
    if (bitWidth(to) == 16)
        return mapLoop<double>([to](double number) { return encodeSmallFloat(to, number); });
    return mapLoop<double>([to, narrowing](double number) {
        if (to == DType::Float8E8M0)
            number = roundToPowerOfTwo(number, narrowing.rounding);
        return static_cast<uint8_t>(encodeSmallFloat(to, number, narrowing.saturate));
    });
}

/// From int8 to an integer type narrower than a byte.
Loop lowBitsLoop(DType to)
{
    const int mask = (1 << bitWidth(to)) - 1;
    const int signBit = isSignedInteger(to) ? 1 << (bitWidth(to) - 1) : 0;
    return mapLoop<int8_t>([=](int8_t number) { return static_cast<int8_t>(((number & mask) ^ signBit) - signBit); });
}

} // namespace

Loop convertLoop(DType from, DType to, const Narrowing& narrowing)
{
    if (isSmallFloat(from))
        return to == DType::Float32 ? decodeLoop(from) : chain(from, DType::Float32, to, narrowing);
    if (from == DType::Float32 && to == DType::Float16)
        return mapLoop<float>(encodeHalf);
    if (from == DType::Float32 && to == DType::BFloat16)
        return mapLoop<float>(encodeBrainFloat);
    if (isSmallFloat(to))
        return from == DType::Float64 ? encodeLoop(to, narrowing) : chain(from, DType::Float64, to, narrowing);
    if (isInteger(to) && bitWidth(to) < 8)
        return from == DType::Int8 ? lowBitsLoop(to) : chain(from, DType::Int8, to, narrowing);

    Loop loop;
    visitNumber(from, [&]<class From>(From) {
        visitNumber(to, [&]<class To>(To) { loop = mapLoop<From>([](From number) { return convert<To>(number); }); });
    });
    return loop;
}

} // namespace opscope::kernels
