#include "core/compare/quantization.h"

#include "core/analysis/tensors/scaling.h"
#include "core/ops/registry.h"
#include "core/ops/tensors/casting.h"
#include "core/ops/tensors/movement.h"

#include <algorithm>
#include <cmath>

namespace opscope {
namespace {

using namespace pairing;

Tensor constantInput(const Model& model, const Node& node, size_t index)
{
    if (index >= node.inputs.size() || node.inputs[index] == ValueId::None)
        return {};
    return storedTensor(model, node.inputs[index]);
}

} // namespace

std::optional<TensorScale> quantizationOf(const Model& model, ValueId value)
{
    const std::optional<Quantization> scaling = scalingOf(model, value);
    if (!scaling || scaling->scales.size() != 1 || !std::isnormal(scaling->scales[0]))
        return std::nullopt;
    return TensorScale{scaling->scales[0], static_cast<double>(scaling->zeroPoints[0])};
}

Data dequantized(const Data& data, const std::optional<TensorScale>& quantization)
{
    if (!quantization)
        return data;
    Tensor numbers = copyOf(castTensor(data.tensor(), DType::Float32));
    for (float& number : numbers.mutableValues<float>())
        number = static_cast<float>((number - quantization->zeroPoint) * quantization->scale);
    return numbers;
}

Tensor quantized(const Tensor& numbers, const TensorScale& quantization, DType dtype)
{
    std::vector<double> steps = numbers.toDoubles();
    for (double& step : steps)
        step = std::nearbyint(step / quantization.scale) + quantization.zeroPoint;
    return Tensor::fromDoubles(dtype, numbers.shape(), steps);
}

int quantizedBits(const Model& model, const Node& node)
{
    const auto isQuantized = [&](ValueId id) { return id != ValueId::None && model.value(id).quantization; };
    if (!hasRole(node, Role::Quantized) && std::ranges::none_of(node.inputs, isQuantized) &&
        std::ranges::none_of(node.outputs, isQuantized))
        return 0;
    for (const char* name : {"bits", "num_bits"}) {
        const AttributeValue* bits = findAttribute(node.attributes, name);
        if (bits && bits->kind() == AttributeKind::Int && !bits->isList())
            return static_cast<int>(std::clamp<int64_t>(bits->toInt(), 1, 16));
    }
    int bits = 8;
    for (size_t i = 0; i < node.inputs.size(); ++i) {
        if (const int width = bitWidth(constantInput(model, node, i).dtype()); width > 0)
            bits = std::min(bits, width);
    }
    return bits;
}

} // namespace opscope
