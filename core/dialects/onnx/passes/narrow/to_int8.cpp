// Both factors of a product pass through DequantizeLinear. A weight is stored in int8, with a scale for each channel of
// the result and no offset; a computed factor is quantised with one scale and a zero point. The bias and the result
// stay in float32.

#include "core/dialects/onnx/passes/narrow/rules.h"
#include "core/dialects/onnx/passes/simplify/matching.h"

#include <algorithm>
#include <cmath>

namespace opscope {
namespace {

constexpr int64_t wholeTensor = -1;
constexpr int64_t asComputed = -2;

/// The axis of a weight along which the channels of the result lie, so that its scales can be taken out of the sums.
int64_t channelAxisOf(const Node& node, size_t factor, const Tensor& weight)
{
    if (factor == 0)
        return wholeTensor;
    if (node.op.name == "Conv")
        return 0;
    if (node.op.name == "ConvTranspose")
        return 1;
    if (node.op.name == "Gemm")
        return intAttribute(node, "transB", 0) != 0 ? 0 : 1;
    return weight.rank() == 2 ? 1 : wholeTensor;
}

ValueId storeInInt8(Rewriter& edit, const Node& node, ValueId value, const Tensor& weight, int64_t axis)
{
    constexpr float most = 127;
    if (!isFinite(weight))
        throw Unsupported(tr("its weight holds an infinity or a NaN"));
    const int64_t channels = axis == wholeTensor ? 1 : weight.dim(axis);
    const int64_t run = axis == wholeTensor ? weight.size() : stridesOf(weight.shape())[axis];
    const auto eachRun = [=](const std::function<void(int64_t start, int64_t channel)>& visit) {
        for (int64_t start = 0, channel = 0; start < weight.size(); start += run) {
            visit(start, channel);
            channel = channel + 1 == channels ? 0 : channel + 1;
        }
    };
    const std::span<const float> numbers = weight.values<float>();
    std::vector<float> scales(channels);
    eachRun([&](int64_t start, int64_t channel) {
        for (const float number : numbers.subspan(start, run))
            scales[channel] = std::max(scales[channel], std::abs(number) / most);
    });
    // A runtime divides the bias by the scale, and keeps that in 32 bits, so a channel of zeros gets no tiny one.
    const float largest = scales.empty() ? 0 : std::ranges::max(scales);
    for (float& scale : scales)
        scale = std::isnormal(largest) ? std::max(scale, largest * 1e-4F) : 1;
    Tensor steps(DType::Int8, weight.shape());
    const std::span<int8_t> stored = steps.mutableValues<int8_t>();
    eachRun([&](int64_t start, int64_t channel) {
        for (int64_t i = start; i < start + run; ++i)
            stored[i] = static_cast<int8_t>(std::lrint(numbers[i] / scales[channel]));
    });

    const Shape shape = axis == wholeTensor ? Shape() : Shape{channels};
    return edit.add(node, "DequantizeLinear",
                    {edit.variantOf(value, "/int8", steps), edit.variantOf(value, "/scale", Tensor::of(shape, scales)),
                     edit.variantOf(value, "/zero_point", Tensor::zeros(DType::Int8, shape))},
                    axis == wholeTensor ? Attributes() : Attributes{{"axis", axis}},
                    edit.variantOf(value, "/dequantized"));
}

ValueId passThroughInt8(Rewriter& edit, const Node& node, ValueId value, const Interval& range)
{
    const double low = std::min(range.low, 0.0);
    const auto step = static_cast<float>((std::max(range.high, 0.0) - low) / 255);
    const float size = std::isnormal(step) ? step : 1;
    const auto offset = static_cast<int8_t>(std::clamp(std::lrint(-128 - low / size), -128L, 127L));
    const ValueId scale = edit.variantOf(value, "/scale", Tensor::scalar(size));
    const ValueId zero = edit.variantOf(value, "/zero_point", Tensor::scalar(offset));
    const ValueId steps = edit.add(node, "QuantizeLinear", {value, scale, zero}, {}, edit.variantOf(value, "/int8"));
    return edit.add(node, "DequantizeLinear", {steps, scale, zero}, {}, edit.variantOf(value, "/dequantized"));
}

} // namespace

Rewrite toInt8(const PassContext& context, const Node& node, const std::vector<Interval>& ranges, NarrowForms& forms)
{
    if (!isAnyOf(node, {"Conv", "ConvTranspose", "Gemm", "MatMul"}) || ranges.size() != 2)
        throw Unsupported(tr("%1 has no form in int8", node.op.name));
    if (context.facts.of(node.inputs[0]).dtype != DType::Float32)
        throw Unsupported(tr("it does not compute in float32"));
    for (size_t i = 0; i < 2; ++i) {
        const Node* maker = context.model.producer(node.inputs[i]);
        if (maker && hasRole(*maker, Role::Dequantizes) && constantOf(context, maker->inputs[0]))
            throw Unsupported(tr("its weight is quantised already"));
    }
    Rewriter edit(context, node, [](const PassContext&, const Node&) { return false; });
    Node& narrow = edit.replace(node);
    for (size_t i = 0; i < 2; ++i) {
        const ValueId factor = node.inputs[i];
        const Tensor weight = constantOf(context, factor);
        const int64_t axis = weight ? channelAxisOf(node, i, weight) : asComputed;
        ValueId& form = forms.try_emplace({factor, axis}, ValueId::None).first->second;
        if (!context.model.find(form) && (i == 0 || form != narrow.inputs[0]))
            form =
                weight ? storeInInt8(edit, node, factor, weight, axis) : passThroughInt8(edit, node, factor, ranges[i]);
        narrow.inputs[i] = form;
    }
    return edit.finish("to-int8", tr("%1 takes its factors in int8", node.op.name));
}

} // namespace opscope
