#include "core/base/small_float.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace opscope {
namespace {

constexpr int none = -1;

struct Format {
    int mantissaBits;
    int bias;
    /// Bits of the largest finite number, of positive infinity and of a NaN.
    int largest;
    int infinity;
    int nan;
};

Format formatOf(DType dtype)
{
    switch (dtype) {
    case DType::Float16: return {10, 15, 0x7bff, 0x7c00, 0x7e00};
    case DType::BFloat16: return {7, 127, 0x7f7f, 0x7f80, 0x7fc0};
    case DType::Float8E4M3FN: return {3, 7, 0x7e, none, 0x7f};
    case DType::Float8E4M3FNUZ: return {3, 8, 0x7f, none, 0x80};
    case DType::Float8E5M2: return {2, 15, 0x7b, 0x7c, 0x7e};
    case DType::Float8E5M2FNUZ: return {2, 16, 0x7f, none, 0x80};
    case DType::Float4E2M1: return {1, 1, 0x7, none, none};
    default: refuseType(dtype);
    }
}

constexpr int exponentOnlyBias = 127;
constexpr int exponentOnlyNan = 0xff;

uint16_t encodeExponentOnly(double number, bool saturate)
{
    if (std::isnan(number))
        return exponentOnlyNan;
    int exponent = 0;
    const double fraction = std::frexp(std::abs(number), &exponent);
    int bits = exponent + exponentOnlyBias - (fraction < 0.75 ? 1 : 0);
    if (number == 0 || std::isinf(number))
        bits = number == 0 ? -1 : exponentOnlyNan;
    const int clamped = std::clamp(bits, 0, exponentOnlyNan - 1);
    return static_cast<uint16_t>(saturate || clamped == bits ? clamped : exponentOnlyNan);
}

} // namespace

float decodeSmallFloat(DType dtype, uint16_t bits)
{
    constexpr float nan = std::numeric_limits<float>::quiet_NaN();
    if (dtype == DType::Float8E8M0)
        return bits == exponentOnlyNan ? nan : std::ldexp(1.0F, bits - exponentOnlyBias);

    const Format format = formatOf(dtype);
    const int signBit = 1 << (bitWidth(dtype) - 1);
    const int magnitude = bits & (signBit - 1);
    const float sign = (bits & signBit) != 0 ? -1.0F : 1.0F;
    if (magnitude == format.infinity)
        return sign * std::numeric_limits<float>::infinity();
    if (magnitude > format.largest || bits == format.nan)
        return nan;
    const int leadingOne = 1 << format.mantissaBits;
    const int exponent = magnitude >> format.mantissaBits;
    const int mantissa = (magnitude & (leadingOne - 1)) | (exponent > 0 ? leadingOne : 0);
    return sign * std::ldexp(static_cast<float>(mantissa), std::max(exponent, 1) - format.bias - format.mantissaBits);
}

uint16_t encodeSmallFloat(DType dtype, double number, bool saturate)
{
    if (dtype == DType::Float8E8M0)
        return encodeExponentOnly(number, saturate);

    const Format format = formatOf(dtype);
    const int signBit = 1 << (bitWidth(dtype) - 1);
    const int sign = std::signbit(number) ? signBit : 0;
    if (std::isnan(number))
        return static_cast<uint16_t>(format.nan == none ? signBit : format.nan | sign);

    int magnitude = format.largest + 1;
    if (std::isfinite(number)) {
        // Counted in steps of its binade, a number's bits follow on from those of the binades below it.
        const int lowest = 1 - format.bias;
        const int exponent = number == 0 ? lowest : std::max(std::ilogb(number), lowest);
        const double steps = std::nearbyint(std::ldexp(std::abs(number), format.mantissaBits - exponent));
        magnitude = ((exponent - lowest) << format.mantissaBits) + static_cast<int>(steps);
    }
    if (magnitude > format.largest) {
        if (saturate || format.nan == none)
            magnitude = format.largest;
        else
            magnitude = format.infinity != none ? format.infinity : format.nan;
    }
    const bool hasNegativeZero = format.nan != signBit;
    return static_cast<uint16_t>(magnitude == 0 && !hasNegativeZero ? 0 : magnitude | sign);
}

} // namespace opscope
