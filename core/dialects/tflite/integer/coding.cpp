#include "core/dialects/tflite/integer/coding.h"

#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace opscope::lite {
namespace {

Coding codingOf(const OpContext& c, ValueId value)
{
    const Quantization* quantization = quantizationOf(c.model(), value);
    if (!quantization)
        throw Unsupported(tr("it mixes quantised numbers with others"));
    const DType dtype = c.model().value(value).declared.dtype;
    if (quantization->scales.size() != 1)
        throw Unsupported(tr("“%1” must have one scale", c.model().value(value).name));
    Coding coding = Coding::ofType(dtype);
    coding.scale = quantization->scales[0];
    coding.zero = quantization->zeroPoints[0];
    return coding;
}

} // namespace

const Quantization* quantizationOf(const Model& model, ValueId value)
{
    const auto& found = model.find(value);
    return found ? found->quantization.get() : nullptr;
}

Tensor realNumbers(const Tensor& tensor, const Quantization& quantization)
{
    const int64_t count = std::ssize(quantization.scales);
    if (count > 1 && tensor.dim(quantization.axis) != count)
        throw Invalid(tr("%1 scales do not fit %2", count, tensor));
    const int64_t stride = count > 1 ? stridesOf(tensor.shape())[quantization.axis] : 1;
    const Ints integers = tensor.toInts();
    Tensor result(DType::Float32, tensor.shape());
    const auto numbers = result.mutableValues<float>();
    for (int64_t i = 0; i < tensor.size(); ++i) {
        const int64_t channel = i / stride % count;
        const double steps = static_cast<double>(integers[i]) - static_cast<double>(quantization.zeroPoints[channel]);
        numbers[i] = static_cast<float>(steps * quantization.scales[channel]);
    }
    return result;
}

std::pair<float, float> activationBounds(const OpContext& c)
{
    constexpr const char* name = "fused_activation_function";
    constexpr float infinity = std::numeric_limits<float>::infinity();
    constexpr std::array<std::pair<float, float>, 4> bounds = {{{-infinity, infinity}, {0, infinity}, {-1, 1}, {0, 6}}};
    return bounds.at(c.findAttribute(name) ? c.choice(name, {"NONE", "RELU", "RELU_N1_TO_1", "RELU6"}) : 0);
}

Coding Coding::ofType(DType dtype)
{
    if (!isInteger(dtype) || bitWidth(dtype) > 32)
        refuseType(dtype);
    const int64_t count = int64_t{1} << bitWidth(dtype);
    const int64_t least = isSignedInteger(dtype) ? -count / 2 : 0;
    return {dtype, 1, 0, least, least + count - 1};
}

Coding Coding::ofInput(const OpContext& c, size_t index)
{
    c.fact(index);
    return codingOf(c, c.node().inputs[index]);
}

Coding Coding::ofResult(const OpContext& c)
{
    const auto [least, most] = activationBounds(c);
    return codingOf(c, c.node().outputs.at(0)).within(least, most);
}

Coding Coding::within(float least, float most) const
{
    return {dtype, scale, zero, nearest(least), nearest(most)};
}

int64_t Coding::nearest(float number) const
{
    const double steps = std::round(number / scale) + static_cast<double>(zero);
    return std::isnan(steps)
               ? lowest
               : static_cast<int64_t>(std::clamp(steps, static_cast<double>(lowest), static_cast<double>(highest)));
}

Tensor Coding::encode(const Shape& shape, Ints steps) const
{
    for (int64_t& step : steps)
        step = std::clamp(step + zero, lowest, highest);
    return Tensor::fromInts(dtype, shape, steps);
}

Ints stepsOf(const OpContext& c, size_t index)
{
    const int64_t zero = Coding::ofInput(c, index).zero;
    Ints steps = c.fact(index).tensor().toInts();
    for (int64_t& step : steps)
        step -= zero;
    return steps;
}

std::vector<float> channelScales(const OpContext& c, size_t index, int64_t channels)
{
    const Quantization* quantization = quantizationOf(c.model(), c.node().inputs.at(index));
    if (!quantization)
        throw Unsupported(tr("it mixes quantised numbers with others"));
    const std::vector<float>& scales = quantization->scales;
    if (scales.size() != 1 && std::ssize(scales) != channels)
        throw Invalid(tr("%1 scales do not fit %2 channels", scales.size(), channels));
    return scales.size() == 1 ? std::vector<float>(channels, scales[0]) : scales;
}

} // namespace opscope::lite
