#include "core/compare/quantization.h"

#include "core/compare/op_kinds.h"
#include "core/dialects/onnx/ops/math/casting.h"
#include "core/dialects/onnx/ops/tensor/movement.h"

#include <algorithm>
#include <cmath>

namespace opscope {
namespace {

using namespace pairing;

/// Ops that take each quantised operand with its scale and its zero point right after it.
bool takesTriples(const Node& node)
{
    return node.op.name == "DequantizeLinear" || node.op.name == "QGemm" || node.op.name.starts_with("QLinear");
}

Tensor constantInput(const Model& model, const Node& node, size_t index)
{
    if (index >= node.inputs.size() || node.inputs[index] == ValueId::None)
        return {};
    const Node* producer = model.producer(node.inputs[index]);
    if (!producer)
        return model.value(node.inputs[index]).initializer;
    const AttributeValue* held =
        producer->op.isOnnx("Constant") ? findAttribute(producer->attributes, "value") : nullptr;
    return held && held->kind() == AttributeKind::Tensor && !held->isList() ? held->toTensor() : Tensor();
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
            if (takesTriples(user))
                return quantizationAt(model, user, operand);
            if (operand == 0 && !user.outputs.empty() && (onlyMoves(user.op) || user.op.name == "MaxPool"))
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
    const std::string& op = node.op.name;
    if (!takesTriples(node) && op.find("Quant") == std::string::npos && op.find("Integer") == std::string::npos &&
        op != "MatMulNBits")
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
