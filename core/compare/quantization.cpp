#include "core/compare/quantization.h"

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

std::optional<Quantization> quantizationAt(const Model& model, const Node& node, size_t operand)
{
    const Tensor scale = constantInput(model, node, operand + 1);
    const Tensor zeroPoint = constantInput(model, node, operand + 2);
    const bool hasZeroPoint = operand + 2 < node.inputs.size() && node.inputs[operand + 2] != ValueId::None;
    if (scale.size() != 1 || !isFloat(scale.dtype()) || !std::isnormal(scale.toDouble()) ||
        (hasZeroPoint && (zeroPoint.size() != 1 || !isInteger(zeroPoint.dtype()))))
        return std::nullopt;
    return Quantization{scale.toDouble(), hasZeroPoint ? zeroPoint.toDouble() : 0};
}

} // namespace

std::optional<Quantization> quantizationOf(const Model& model, ValueId value)
{
    constexpr size_t mostFollowed = 8;
    std::vector<ValueId> values{value};
    for (size_t i = 0; i < std::min(values.size(), mostFollowed); ++i) {
        for (const NodeId id : model.users(values[i])) {
            const Node& user = model.node(id);
            const size_t operand = std::ranges::find(user.inputs, values[i]) - user.inputs.begin();
            if (hasRole(user, Role::TakesScales))
                return quantizationAt(model, user, operand);
            if (operand == 0 && !user.outputs.empty() &&
                hasRole(user, {Role::Identity, Role::Rearranges, Role::Selects}))
                values.push_back(user.outputs.front());
        }
    }
    return std::nullopt;
}

Data dequantized(const Data& data, const std::optional<Quantization>& quantization)
{
    if (!quantization)
        return data;
    Tensor numbers = copyOf(castTensor(data.tensor(), DType::Float32));
    for (float& number : numbers.mutableValues<float>())
        number = static_cast<float>((number - quantization->zeroPoint) * quantization->scale);
    return numbers;
}

Tensor quantized(const Tensor& numbers, const Quantization& quantization, DType dtype)
{
    std::vector<double> steps = numbers.toDoubles();
    for (double& step : steps)
        step = std::nearbyint(step / quantization.scale) + quantization.zeroPoint;
    return Tensor::fromDoubles(dtype, numbers.shape(), steps);
}

int quantizedBits(const Model& model, const Node& node)
{
    if (!hasRole(node, Role::Quantized))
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
