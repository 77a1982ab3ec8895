#include "core/base/text.h"
#include "core/dialects/tflite/integer/fixed_point.h"
#include "core/dialects/tflite/integer/kernels.h"
#include "core/ops/tensors/elementwise.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace opscope::lite::exact {
namespace {

/// `change` works on steps from the zero points.
Tensor mapped(Expander& e, const Coding& result, const std::function<int64_t(int64_t)>& change)
{
    const Coding input = Coding::ofInput(e, 0);
    Ints steps = stepsOf(e, 0);
    if (input.highest - input.lowest >= std::ssize(steps)) {
        std::ranges::transform(steps, steps.begin(), change);
    } else {
        Ints changed = countUp(input.lowest - input.zero, input.highest - input.zero + 1);
        std::ranges::transform(changed, changed.begin(), change);
        for (int64_t& step : steps)
            step = changed[step + input.zero - input.lowest];
    }
    return result.encode(e.input(0).tensor().shape(), std::move(steps));
}

Tensor mapped(Expander& e, const std::function<int64_t(int64_t)>& change)
{
    return mapped(e, Coding::ofResult(e), change);
}

double scaleRatio(const OpContext& c)
{
    return double{Coding::ofInput(c, 0).scale} / Coding::ofResult(c).scale;
}

void requireNotNegative(const OpContext& c)
{
    if (std::ranges::any_of(stepsOf(c, 0), [](int64_t x) { return x < 0; }))
        throw Invalid(tr("its input must not be negative"));
}

/// 65536 × sigmoid(index / 24), raised by half of what a chord to the next sample lacks.
int64_t sigmoidSample(int64_t index)
{
    const auto at = [index](int offset) { return 65536 / (1 + std::exp(static_cast<double>(index + offset) / -24)); };
    return index == 255 ? 65535 : std::llround(at(0) - (at(1) + at(-1) - 2 * at(0)) / 16);
}

/// Interpolates in that table, with `bits` more bits. Gives it for the size of x, in steps of 1 / (3 × 4096).
Tensor sigmoidOfInt16(Expander& e, int bits, const std::function<int64_t(int64_t, bool isNegative)>& finish,
                      int64_t ceiling)
{
    double factor = Coding::ofInput(e, 0).scale * 4096.0 * 3;
    int shift = 0;
    for (; shift <= 30; ++shift) {
        if (factor > 32767 / 2.0)
            break;
        factor *= 2;
    }
    const auto multiplier = static_cast<int64_t>(std::min(factor, 0x1p31));
    return mapped(e, [&](int64_t x) {
        x = (x * multiplier + (int64_t{1} << shift) / 2) >> shift;
        const int64_t index = std::abs(x) >> bits;
        if (index >= 255)
            return finish(ceiling, x < 0);
        const int64_t base = sigmoidSample(index);
        return finish((base << bits) + std::abs(x) % (1 << bits) * (sigmoidSample(index + 1) - base), x < 0);
    });
}

} // namespace

Tensor quantize(Expander& e)
{
    const Tensor& x = e.input(0).tensor();
    if (x.dtype() != DType::Float32) {
        const Multiplier factor = Multiplier::of(scaleRatio(e));
        return mapped(e, factor);
    }
    if (!quantizationOf(e.model(), e.node().outputs[0]))
        throw Unsupported(tr("it mixes quantised numbers with others"));
    const Value& value = e.model().value(e.node().outputs[0]);
    const Quantization& quantization = *value.quantization;
    const int64_t count = std::ssize(quantization.scales);
    if (const DType dtype = value.declared.dtype; count == 1 && bitWidth(dtype) == 8)
        return mapTensors(kernels::roundToBytesLoop(quantization.scales[0], Coding::ofResult(e).bounds()), {x}, dtype);
    const int64_t stride = count > 1 ? stridesOf(x.shape())[normalizeAxis(quantization.axis, x.rank())] : 1;
    Coding coding = Coding::ofType(value.declared.dtype);
    Ints integers(x.size());
    const auto numbers = x.values<float>();
    for (int64_t i = 0; i < x.size(); ++i) {
        const int64_t channel = i / stride % count;
        coding.scale = quantization.scales[channel];
        coding.zero = quantization.zeroPoints[channel];
        integers[i] = coding.nearest(numbers[i]);
    }
    return Tensor::fromInts(coding.dtype, x.shape(), integers);
}

IntegerKernel clamp(float least, float most)
{
    return
        [=](Expander& e) { return mapped(e, Coding::ofResult(e).within(least, most), Multiplier::of(scaleRatio(e))); };
}

Tensor leakyRelu(Expander& e)
{
    const Multiplier above = Multiplier::of(scaleRatio(e));
    const Multiplier below =
        Multiplier::of(double{Coding::ofInput(e, 0).scale} * e.real("alpha") / Coding::ofResult(e).scale);
    return mapped(e, [&](int64_t x) { return x >= 0 ? above(x) : below(x); });
}

Tensor abs(Expander& e)
{
    const Multiplier factor = Multiplier::of(scaleRatio(e));
    return mapped(e, [&](int64_t x) { return factor(std::abs(x)); });
}

Tensor hardSwish(Expander& e)
{
    const float fineScale = Coding::ofInput(e, 0).scale / 128;
    const Multiplier toResult = Multiplier::of(fineScale / Coding::ofResult(e).scale);
    const Multiplier toGate = Multiplier::of(fineScale / (3.0F / 32768));
    if (bitWidth(e.input(0).dtype()) != 8 || toResult.exponent > 0)
        throw Unsupported(tr("this op is not supported on such quantised numbers"));
    return mapped(e, [&](int64_t x) {
        int64_t gate =
            fixed16.times(fixed16.shifted(x * 128, std::max(toGate.exponent - 1, 0)), toGate.shortMantissa());
        gate = (fixed16.shifted(gate, std::min(toGate.exponent, 1)) + (1 << 15)) >> 1;
        return shiftedRight(gate * fixed16.times(x * 128, toResult.shortMantissa()) / (1 << 15), -toResult.exponent);
    });
}

Tensor inverseRoot(Expander& e)
{
    constexpr int moreBits = 20;
    const Coding result = Coding::ofResult(e);
    requireNotNegative(e);
    if (result.dtype == DType::Int16) {
        const float most = result.real(result.highest);
        return table([most](float x) { return x <= 0 ? most : 1 / std::sqrt(x); })(e);
    }
    const Multiplier factor = Multiplier::of(1.0 / (std::sqrt(Coding::ofInput(e, 0).scale) * result.scale));
    return mapped(e, [&](int64_t x) {
        return x <= 0 ? result.highest - result.zero
                      : factor.timesTwoTo(-moreBits)(Multiplier::inverseRootOf(x).timesTwoTo(moreBits)(1));
    });
}

Tensor logistic(Expander& e)
{
    if (e.input(0).dtype() != DType::Int16)
        return table([](float x) { return 1 / (1 + std::exp(-x)); })(e);
    return sigmoidOfInt16(
        e, 9, [](int64_t y, bool isNegative) { return (isNegative ? (1 << 25) - y + 511 : y + 512) >> 10; },
        0x7FFF << 10);
}

Tensor tanh(Expander& e)
{
    if (e.input(0).dtype() != DType::Int16)
        return table([](float x) { return std::tanh(x); })(e);
    return sigmoidOfInt16(
        e, 8, [](int64_t y, bool isNegative) { return (isNegative ? (1 << 23) - y + 127 : y - (1 << 23) + 128) >> 8; },
        0xFFFF << 8);
}

IntegerKernel table(std::function<float(float)> function)
{
    return [function = std::move(function)](Expander& e) {
        const Coding input = Coding::ofInput(e, 0);
        const Coding result = Coding::ofResult(e);
        if (input.dtype == DType::Int16) {
            const Ints samples = samplesOf(function, input.scale, input.zero, result.scale);
            return mapped(e, [&](int64_t x) { return lookUp(samples, x + input.zero) - result.zero; });
        }
        Coding unit = result;
        unit.scale = 1;
        return mapped(e, [&](int64_t x) {
            return unit.nearest(function(input.real(x + input.zero)) * (1 / result.scale)) - result.zero;
        });
    };
}

Tensor root(Expander& e)
{
    requireNotNegative(e);
    const float from = Coding::ofInput(e, 0).scale;
    const float to = Coding::ofResult(e).scale;
    // It cuts the fraction off.
    return mapped(e, [&](int64_t x) {
        return static_cast<int64_t>(std::fmin(std::sqrt(from * static_cast<float>(std::abs(x))) / to, 0x1p31F));
    });
}

template <class Real>
Ints samplesOf(const std::function<Real(Real)>& function, Real scale, int64_t zero, Real resultScale)
{
    constexpr int intervals = 512;
    const auto nearest = [](Real x) { return Coding::ofType(DType::Int16).nearest(static_cast<float>(std::round(x))); };
    const Real first = scale * static_cast<Real>(-32768 - zero);
    const Real last = scale * static_cast<Real>(32767 - zero);
    const Real step = (last - first) / intervals;
    const Real gain = 65536 / (resultScale * 32767 - resultScale * -32768);
    Ints samples;
    for (int i = 0; i < intervals; ++i) {
        const Real x = first + static_cast<Real>(i) * step;
        const Real here = std::round(function(x) * gain);
        // Half of the error in the middle of the interval moves to its start.
        const Real between = std::round((function(first + static_cast<Real>(i + 1) * step) * gain + here) / 2);
        samples.push_back(nearest(here - std::round((between - std::round(function(x + step / 2) * gain)) / 2)));
    }
    samples.push_back(nearest(function(last) * gain));
    return samples;
}

template Ints samplesOf(const std::function<double(double)>&, double, int64_t, double);

int64_t lookUp(const Ints& samples, int64_t x)
{
    const int64_t index = 256 + (x >> 7);
    const auto slope = static_cast<int16_t>(samples.at(index + 1) - samples.at(index));
    return static_cast<int16_t>(samples[index] + ((slope * (x & 127) + 64) >> 7));
}

} // namespace opscope::lite::exact
