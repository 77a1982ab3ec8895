#include "core/base/text.h"
#include "core/dialects/tflite/integer/fixed_point.h"
#include "core/dialects/tflite/integer/kernels.h"
#include "core/kernels/quantized/byte_images.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace opscope::lite::exact {
namespace {

using Kind = Linear::Kind;

struct RoundedRows {
    /// Less their zero points, as float64.
    Tensor steps;
    std::vector<float> scales;
};

RoundedRows roundRows(const Tensor& x, int64_t rows, bool isAsymmetric)
{
    RoundedRows rounded{Tensor::zeros(DType::Float64, x.shape()), std::vector<float>(rows, 1)};
    const int64_t length = rows == 0 ? 0 : x.size() / rows;
    const auto steps = rounded.steps.mutableValues<double>();
    for (int64_t r = 0; r < rows && length > 0; ++r) {
        const auto row = x.values<float>().subspan(r * length, length);
        const float least = std::min(0.0F, std::ranges::min(row));
        const float most = std::max(0.0F, std::ranges::max(row));
        if (least == most)
            continue;
        const double scale = (double{most} - least) / 255;
        const bool isFromBelow = 128 - least / scale < 127 + most / scale;
        const float zero = isAsymmetric ? static_cast<float>(std::round(std::clamp(
                                              isFromBelow ? -128 - least / scale : 127 - most / scale, -128.0, 127.0)))
                                        : 0;
        rounded.scales[r] = isAsymmetric ? static_cast<float>(scale) : std::max(most, -least) / 127;
        const float gain = isAsymmetric ? 1 / rounded.scales[r] : 127 / std::max(most, -least);
        for (int64_t i = 0; i < length; ++i)
            steps[r * length + i] =
                std::clamp(std::round(zero + row[i] * gain), isAsymmetric ? -128.0F : -127.0F, 127.0F) - zero;
    }
    return rounded;
}

bool isPerChannel(const OpContext& c)
{
    const std::vector<float>& scales = quantizationOf(c.model(), c.node().inputs[1])->scales;
    return std::ranges::min(scales) != std::ranges::max(scales);
}

/// The reference kernels take the zero point of int8 weights for 0.
int64_t weightZeroOf(const OpContext& e, Kind kind)
{
    const bool counts = e.fact(1).dtype == DType::UInt8 || kind == Kind::Dense || kind == Kind::Matrices;
    const Quantization* quantization = quantizationOf(e.model(), e.node().inputs[1]);
    return counts && quantization && quantization->scales.size() == 1 ? quantization->zeroPoints[0] : 0;
}

Tensor biasOf(const Expander& e, const Linear& op, int64_t channels)
{
    const Tensor bias = e.tensorAt(op.kind == Kind::Transposed ? 3 : 2);
    if (bias && bias.size() != channels)
        throw Invalid(tr("the bias is %1, but there are %2 channels", bias, channels));
    return bias ? bias : Tensor::zeros(DType::Int64, {channels});
}

Tensor hybrid(Expander& e, const Linear& op)
{
    const Tensor& x = e.input(op.input()).tensor();
    const Tensor& weights = e.input(1).tensor();
    const Quantization* quantization = quantizationOf(e.model(), e.node().inputs[1]);
    if (!quantization || quantizationOf(e.model(), e.node().outputs[0]))
        throw Unsupported(tr("it mixes quantised numbers with others"));
    if (weights.dtype() == DType::UInt8 || (op.kind == Kind::Matrices && e.flag("adj_x")))
        throw Unsupported(tr("this op is not supported on such quantised numbers"));
    const bool scalesFirst = op.kind == Kind::Convolution && isPerChannel(e);
    const bool isByRows = op.isByRows();
    const int64_t depth = std::max<int64_t>(1, (op.kind == Kind::Dense ? weights : x).dim(-1));
    const int64_t rows = isByRows ? x.size() / depth : x.dim(0);
    const RoundedRows rounded = roundRows(x, rows, roundsAsymmetrically(e, op));
    const Tensor sums = op.apply(e.constant(rounded.steps), cast(e.input(1), DType::Float64)).tensor();
    const int64_t channels = sums.dim(-1);
    const std::vector<float> scales = channelScales(e, 1, channels);
    const std::vector<double> bias = biasOf(e, op, channels).toDoubles();
    const auto [least, most] = activationBounds(e);
    const int64_t perRow = isByRows ? channels : sums.size() / std::max<int64_t>(rows, 1);
    if (perRow * rows != sums.size())
        throw Unsupported(tr("this op is not supported on such quantised numbers"));
    Tensor result(DType::Float32, sums.shape());
    const auto numbers = result.mutableValues<float>();
    const auto totals = sums.values<double>();
    for (int64_t i = 0; i < sums.size(); ++i) {
        const auto sum = static_cast<float>(totals[i]);
        const float scale = scales[i % channels];
        const float rowScale = rounded.scales[i / perRow];
        const float number = scalesFirst ? sum * scale * rowScale : sum * (scale * rowScale);
        numbers[i] = std::clamp(number + static_cast<float>(bias[i % channels]), least, most);
    }
    return result;
}

Tensor sumsOf(Expander& e, const Linear& op)
{
    const Term x = e.input(op.input());
    const int64_t zero = Coding::ofInput(e, op.input()).zero;
    const int64_t weightZero = weightZeroOf(e, op.kind);
    if (op.applyToBytes && bitWidth(x.dtype()) == 8 && bitWidth(e.input(1).dtype()) == 8)
        return op.applyToBytes(x, e.input(1), zero, weightZero).tensor();
    // Such sums are exact in float64.
    return op
        .apply(cast(x, DType::Float64) - static_cast<double>(zero),
               cast(e.input(1), DType::Float64) - static_cast<double>(weightZero))
        .tensor();
}

/// From the sums of each channel to the result.
std::vector<double> factorsOf(const OpContext& c, const Coding& input, Kind kind, int64_t channels)
{
    const bool isInFloat = kind == Kind::Matrices || (input.dtype == DType::UInt8 && kind != Kind::Dense);
    const float resultScale = Coding::ofResult(c).scale;
    std::vector<double> factors;
    for (const float scale : channelScales(c, 1, channels))
        factors.push_back((isInFloat ? input.scale * scale : double{input.scale} * scale) / resultScale);
    return factors;
}

Tensor rescaled(Expander& e, const Linear& op)
{
    const Tensor sums = sumsOf(e, op);
    const int64_t channels = sums.dim(-1);
    const Coding input = Coding::ofInput(e, op.input());
    const Coding result = Coding::ofResult(e);
    const Tensor biasTensor = biasOf(e, op, channels);
    if (!isInteger(biasTensor.dtype()))
        throw Unsupported(tr("it mixes quantised numbers with others"));
    const Ints bias = biasTensor.toInts();
    const bool isWide = input.dtype == DType::Int16 && biasTensor.dtype() == DType::Int64;
    const std::vector<double> factors = factorsOf(e, input, op.kind, channels);
    std::vector<Multiplier> multipliers;
    std::ranges::transform(factors, std::back_inserter(multipliers), Multiplier::of);
    Ints steps = sums.toInts();
    for (int64_t first = 0; first < sums.size(); first += channels) {
        for (int64_t channel = 0; channel < channels; ++channel) {
            int64_t& x = steps[first + channel];
            x += bias[channel];
            x = op.kind == Kind::Dense
                    ? std::llround(std::clamp(static_cast<double>(x) * factors[channel], -0x1p40, 0x1p40))
                : isWide ? multipliers[channel].wide(x)
                         : multipliers[channel](x);
        }
    }
    return result.encode(sums.shape(), std::move(steps));
}

} // namespace

bool isHybrid(const OpContext& c, const Linear& op)
{
    return c.fact(op.input()).type() == DType::Float32 && c.has(1) &&
           quantizationOf(c.model(), c.node().inputs[1]) != nullptr;
}

bool roundsAsymmetrically(const OpContext& c, const Linear& op)
{
    return op.isByRows() ? c.flag("asymmetric_quantize_inputs") : op.kind != Kind::Convolution || isPerChannel(c);
}

std::vector<double> gainsOf(const OpContext& c, const Linear& op)
{
    const Quantization* quantization = quantizationOf(c.model(), c.node().inputs.at(1));
    if (!quantization || !c.has(2) || c.fact(2).type() != DType::Int64)
        return {};
    std::vector<double> gains = factorsOf(c, Coding::ofInput(c, 0), op.kind, std::ssize(quantization->scales));
    for (double& gain : gains) {
        const Multiplier factor = Multiplier::of(gain);
        gain = factor.mantissa == 0
                   ? 1
                   : std::ldexp(static_cast<double>(factor.shortMantissa()), factor.exponent - 15) / gain;
    }
    return gains;
}

IntegerKernel linear(const Linear& op)
{
    return
        [op](Expander& e) { return e.input(op.input()).dtype() == DType::Float32 ? hybrid(e, op) : rescaled(e, op); };
}

bool convolveBytes(const OpContext& c, const kernels::ImageWindow& window, const Tensor& bias, Tensor& result)
{
    const DType dtype = result.dtype();
    if ((dtype != DType::Int8 && dtype != DType::UInt8) || bias.dtype() != DType::Int32 ||
        !quantizationOf(c.model(), c.node().inputs[0]))
        return false;
    const Coding input = Coding::ofInput(c, 0);
    const Coding coding = Coding::ofResult(c);
    if (coding.dtype != dtype || input.dtype != dtype)
        return false;
    kernels::ByteConvolution convolution{.window = window,
                                         .isSigned = dtype == DType::Int8,
                                         .input = c.tensorAt(0).data(),
                                         .inputZero = static_cast<int32_t>(input.zero),
                                         .weights = c.tensorAt(1).data(),
                                         .weightZero = static_cast<int32_t>(weightZeroOf(c, Kind::Convolution)),
                                         .bias = bias.values<int32_t>().data(),
                                         .factors = {},
                                         .result = result.mutableData(),
                                         .bounds = coding.bounds()};
    convolution.factors.reserve(window.filters);
    for (const double factor : factorsOf(c, input, Kind::Convolution, window.filters))
        convolution.factors.push_back(Multiplier::of(factor).plain());
    if (c.node().op.name == "CONV_2D")
        kernels::convolveByteImages(convolution);
    else
        kernels::convolveEachByteChannel(convolution);
    return true;
}

Tensor roundedByRows(const Tensor& x, int64_t rows, bool isAsymmetric)
{
    const RoundedRows rounded = roundRows(x, rows, isAsymmetric);
    std::vector<double> numbers = rounded.steps.toDoubles();
    for (int64_t i = 0; i < x.size(); ++i)
        numbers[i] *= rounded.scales[i / (x.size() / rows)];
    return Tensor::fromDoubles(DType::Float32, x.shape(), numbers);
}

} // namespace opscope::lite::exact
