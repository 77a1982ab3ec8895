#include "core/ops/tensors/elementwise.h"

#include "core/base/text.h"
#include "core/dialects/tensorflow/dialect.h"
#include "core/dialects/tflite/integer/fixed_point.h"
#include "core/dialects/tflite/integer/kernels.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace opscope::lite::exact {
namespace {

/// `combine` works on steps from the zero points.
template <class Combine>
Tensor combined(Expander& e, const Combine& combine)
{
    const Coding result = Coding::ofResult(e);
    const Tensor& a = e.input(0).tensor();
    const Tensor& b = e.input(1).tensor();
    if (a.dtype() != result.dtype || b.dtype() != result.dtype)
        throw Unsupported(tr("this op is not supported on such quantised numbers"));
    kernels::Loop loop;
    visitType<int8_t, uint8_t, int16_t>(result.dtype, [&]<class T>(T) {
        loop =
            kernels::zipLoop<T>([=, aZero = Coding::ofInput(e, 0).zero, bZero = Coding::ofInput(e, 1).zero](T x, T y) {
                return static_cast<T>(
                    std::clamp(combine(x - aZero, y - bZero) + result.zero, result.lowest, result.highest));
            });
    });
    return mapTensors(loop, {a, b}, result.dtype);
}

/// Brings both inputs to one scale, with `bits` more bits.
struct CommonScale {
    CommonScale(const OpContext& c, int moreBits)
        : bits(moreBits), scale(2.0 * std::max(Coding::ofInput(c, 0).scale, Coding::ofInput(c, 1).scale)),
          first(Multiplier::of(Coding::ofInput(c, 0).scale / scale)),
          second(Multiplier::of(Coding::ofInput(c, 1).scale / scale))
    {
    }
    int64_t sum(int64_t a, int64_t b, int64_t sign) const
    {
        return first(a * (1 << bits)) + sign * second(b * (1 << bits));
    }

    int bits;
    double scale;
    Multiplier first;
    Multiplier second;
};

std::optional<int> powerOfTwo(float scale)
{
    const float exponent = std::log2(scale);
    return std::abs(exponent - std::round(exponent)) < 1e-3F ? std::optional(static_cast<int>(std::round(exponent)))
                                                             : std::nullopt;
}

} // namespace

IntegerKernel sum(int64_t sign)
{
    return [sign](Expander& e) {
        const Coding result = Coding::ofResult(e);
        const auto first = powerOfTwo(Coding::ofInput(e, 0).scale);
        const auto second = powerOfTwo(Coding::ofInput(e, 1).scale);
        const auto last = powerOfTwo(result.scale);
        if (result.dtype == DType::Int16 && e.flag("pot_scale_int16") && first && second && last) {
            if (std::max(*first, *second) != *last)
                throw Invalid(tr("with scales that are powers of two, the result must have the larger one"));
            return combined(e, [&](int64_t a, int64_t b) {
                return shiftedRight(a, *last - *first) + sign * shiftedRight(b, *last - *second);
            });
        }
        const CommonScale common(e, result.dtype == DType::Int16 ? 15 : kernels::ByteSum::moreBits);
        const Multiplier back = Multiplier::of(common.scale / std::ldexp(result.scale, common.bits));
        if (bitWidth(result.dtype) != 8 || e.input(0).dtype() != result.dtype || e.input(1).dtype() != result.dtype)
            return combined(e, [&](int64_t a, int64_t b) { return back(common.sum(a, b, sign)); });
        const kernels::ByteSum bytes{isSignedInteger(result.dtype),
                                     {Coding::ofInput(e, 0).bounds().zero, Coding::ofInput(e, 1).bounds().zero},
                                     {common.first.plain(), common.second.plain(), back.plain()},
                                     static_cast<int32_t>(sign),
                                     result.bounds()};
        return mapTensors(kernels::addBytesLoop(bytes), {e.input(0).tensor(), e.input(1).tensor()}, result.dtype);
    };
}

Tensor product(Expander& e)
{
    const Multiplier factor =
        Multiplier::of(double{Coding::ofInput(e, 0).scale} * Coding::ofInput(e, 1).scale / Coding::ofResult(e).scale);
    return combined(e, [&](int64_t a, int64_t b) { return factor(a * b); });
}

Tensor quotient(Expander& e)
{
    const Multiplier factor =
        Multiplier::of(Coding::ofInput(e, 0).scale / (Coding::ofInput(e, 1).scale * Coding::ofResult(e).scale));
    return combined(e, [&](int64_t a, int64_t b) {
        if (b == 0)
            throw Invalid(tr("it divides by zero"));
        a = b < 0 ? -a : a;
        const Multiplier inverse = Multiplier::inverseOf(std::abs(b), 31);
        const int room = a == 0 ? 31 : std::countl_zero(static_cast<uint32_t>(a < 0 ? ~a : a)) - 1;
        return factor.timesTwoTo(inverse.exponent - room)(Multiplier{inverse.mantissa, room}(a));
    });
}

Tensor squaredDifference(Expander& e)
{
    const Coding result = Coding::ofResult(e);
    const CommonScale common(e, result.dtype == DType::Int16 ? 0 : 7);
    const Multiplier back = Multiplier::of(common.scale * common.scale / std::ldexp(result.scale, 2 * common.bits));
    return combined(e, [&](int64_t a, int64_t b) { return back(common.sum(a, b, -1) * common.sum(a, b, -1)); });
}

Tensor prelu(Expander& e)
{
    const float scale = Coding::ofInput(e, 0).scale;
    const Multiplier above = Multiplier::of(scale / Coding::ofResult(e).scale);
    const Multiplier below = Multiplier::of(scale * Coding::ofInput(e, 1).scale / Coding::ofResult(e).scale);
    return combined(e, [&](int64_t x, int64_t alpha) { return x >= 0 ? above(x) : below(x * alpha); });
}

IntegerKernel comparison(const char* op)
{
    return [op](Expander& e) {
        Terms sides;
        for (const size_t i : {0, 1}) {
            const Multiplier factor = Multiplier::of(Coding::ofInput(e, i).scale);
            Ints steps = stepsOf(e, i);
            for (int64_t& step : steps)
                step = factor(step * 256);
            sides.push_back(e.constant(Tensor::fromInts(DType::Int64, e.input(i).tensor().shape(), steps)));
        }
        return e.apply({tfDomain, op}, sides)[0].tensor();
    };
}

Tensor concatenation(Expander& e)
{
    const Coding result = Coding::ofResult(e);
    Terms parts = e.inputs();
    for (size_t i = 0; i < parts.size(); ++i) {
        const Coding part = Coding::ofInput(e, i);
        if (part.scale == result.scale && part.zero == result.zero)
            continue;
        if (part.dtype != DType::UInt8)
            throw Invalid(tr("its inputs must have the scale and the zero point of its result"));
        const float factor = part.scale * (1 / result.scale);
        Ints steps = parts[i].tensor().toInts();
        for (int64_t& step : steps)
            step = std::llround(static_cast<float>(step) * factor + static_cast<float>(-part.zero) * factor);
        parts[i] = e.constant(result.encode(parts[i].tensor().shape(), steps));
    }
    return concat(parts, e.integer("axis")).tensor();
}

} // namespace opscope::lite::exact
