// Folds BatchNormalization, and Mul, Div, Add and Sub of a constant with one number a channel, into the weights and the
// bias of the Conv, ConvTranspose, Gemm or MatMul before it, across transposes too. A MatMul of two matrices becomes a
// Gemm to take a bias. Weights that others read too are copied.
// Leaves a layer whose result something else uses, weights that are computed, can be fed, or are shared and large,
// types other than float32 and float64, numbers that are or would become infinite or NaN, and training mode.

#include "core/dialects/onnx/dialect.h"
#include "core/dialects/onnx/passes/simplify/axis_trail.h"
#include "core/dialects/onnx/passes/simplify/matching.h"
#include "core/ops/tensors/elementwise.h"
#include "core/ops/tensors/movement.h"

#include <algorithm>

namespace opscope {
namespace {

using kernels::BinaryOp;
using kernels::UnaryOp;

constexpr std::string_view suffix = "/folded";

/// x * scale + shift, in float64, with both shaped to broadcast over x. Either may be null.
struct Affine {
    ValueId x;
    Tensor scale{};
    Tensor shift{};
};

Tensor wide(const Tensor& tensor)
{
    return castTensor(tensor, DType::Float64);
}

Tensor times(const Tensor& a, const Tensor& b)
{
    return applyBinary(BinaryOp::Multiply, a, b);
}

Tensor requireFinite(Tensor tensor)
{
    if (!isFinite(tensor))
        throw Unsupported(tr("a folded weight would be infinite or NaN"));
    return tensor;
}

std::optional<Affine> batchNormOf(const PassContext& context, const Node& node)
{
    const Fact& x = context.facts.of(node.inputs.front());
    if (node.outputs.size() > 1 || intAttribute(node, "training_mode", 0) != 0 || !x.shape || x.rank() < 2)
        return std::nullopt;
    // Scale, bias, mean and variance.
    std::vector<Tensor> parts;
    for (size_t i = 1; i < node.inputs.size(); ++i) {
        const Tensor part = constantOf(context, node.inputs[i]);
        if (!part)
            return std::nullopt;
        Shape shape(x.rank() - 1, 1);
        shape.front() = part.size();
        parts.push_back(wide(part).reshaped(shape));
    }
    const Tensor epsilon = Tensor::scalar<double>(floatAttribute(node, "epsilon", 1e-5F));
    const Tensor deviation = applyUnary(UnaryOp::Sqrt, applyBinary(BinaryOp::Add, parts[3], epsilon));
    const Tensor scale = applyBinary(BinaryOp::Divide, parts[0], deviation);
    return Affine{node.inputs.front(), scale, applyBinary(BinaryOp::Subtract, parts[1], times(parts[2], scale))};
}

/// The input of an arithmetic node that is not its constant; None if it is not affine in one input.
ValueId variableOf(const PassContext& context, const Node& node)
{
    if (node.op.name == "BatchNormalization")
        return node.inputs.front();
    if (!isAnyOf(node, {"Mul", "Div", "Add", "Sub"}))
        return ValueId::None;
    if (constantOf(context, node.inputs[1]))
        return node.inputs[0];
    return node.op.name != "Div" && constantOf(context, node.inputs[0]) ? node.inputs[1] : ValueId::None;
}

std::optional<Affine> affineOf(const PassContext& context, const Node& node, ValueId x)
{
    if (node.op.name == "BatchNormalization")
        return batchNormOf(context, node);
    const bool isFirst = x == node.inputs.front();
    const Tensor constant = wide(constantOf(context, node.inputs[isFirst ? 1 : 0]));
    const Tensor minusOne = Tensor::scalar(-1.0);
    if (node.op.name == "Mul")
        return Affine{x, constant};
    if (node.op.name == "Div")
        return Affine{x, applyBinary(BinaryOp::Divide, Tensor::scalar(1.0), constant)};
    if (node.op.name == "Add")
        return Affine{x, {}, constant};
    return isFirst ? Affine{x, {}, times(constant, minusOne)} : Affine{x, minusOne, constant};
}

/// A node whose every output channel is a weighted sum of its input, with the weights as its second input.
class Layer {
public:
    Layer(const PassContext& context, const Node& node) : m_context(context), m_node(node) {}

    /// The axis of the result that holds the channels, and their number; nothing if they are not known.
    std::optional<std::pair<int64_t, int64_t>> channels() const
    {
        const Fact& result = m_context.facts.of(m_node.outputs.front());
        const Fact& weights = m_context.facts.of(m_node.inputs[1]);
        if (!result.shape || !weights.hasNumericShape() || weights.rank() < 2 || result.rank() < 2)
            return std::nullopt;
        const int64_t axis = isMatMul() ? result.rank() - 1 : 1;
        return result.dim(axis).isNumber() ? std::optional(std::pair(axis, result.dim(axis).number())) : std::nullopt;
    }

    bool takesBias() const
    {
        const auto isMatrix = [&](ValueId input) {
            return m_context.facts.of(input).shape.value_or(Dims()).size() == 2;
        };
        return !isMatMul() || std::ranges::all_of(m_node.inputs, isMatrix);
    }

    /// `scale` and `shift` are vectors with one entry a channel, or null.
    Node& fold(Rewriter& rewriter, const Tensor& scale, const Tensor& shift) const
    {
        Node& node = rewriter.replace(m_node);
        if (scale)
            node.inputs[1] = rewriter.variantOf(m_node.inputs[1], suffix, scaledWeights(scale));
        const ValueId oldBias = inputOf(m_node, 2);
        Tensor bias = shift;
        if (oldBias != ValueId::None) {
            bias = times(wide(requireConstant(oldBias)), Tensor::scalar<double>(floatAttribute(m_node, "beta", 1)));
            bias = scale ? times(bias, scale) : bias;
            bias = shift ? applyBinary(BinaryOp::Add, bias, shift) : bias;
        }
        if (!bias)
            return node;
        bias = requireFinite(castTensor(bias, m_context.facts.of(m_node.outputs.front()).dtype));
        node.inputs.resize(3);
        node.inputs[2] = oldBias != ValueId::None ? rewriter.variantOf(oldBias, suffix, bias)
                                                  : rewriter.variantOf(m_node.outputs.front(), "/bias", bias);
        removeAttribute(node.attributes, "beta");
        if (isMatMul())
            node.op.name = "Gemm";
        return node;
    }

private:
    bool isMatMul() const { return m_node.op.name == "MatMul"; }

    Tensor requireConstant(ValueId value) const
    {
        const std::string& name = m_context.model.value(value).name;
        if (!constantOf(m_context, value))
            throw Unsupported(tr("“%1” is computed or can be fed, and so cannot take it in", name));
        if (isCostlyToCopy(m_context, value))
            throw Unsupported(tr("“%1” is shared, and too large to copy", name));
        return constantOf(m_context, value);
    }

    Tensor scaledWeights(const Tensor& scale) const
    {
        const Tensor weights = requireConstant(m_node.inputs[1]);
        const int64_t count = scale.size();
        // The weights are seen under a shape over which the scale broadcasts.
        Shape view = weights.shape();
        Shape spread{count};
        if (m_node.op.name == "ConvTranspose") {
            const int64_t groups = intAttribute(m_node, "group", 1);
            if (groups < 1)
                throw Invalid(tr("the number of groups must be positive"));
            view.front() /= groups;
            view.insert(view.begin(), groups);
            spread = {groups, 1, count / groups};
            spread.resize(view.size(), 1);
        } else if (m_node.op.name == "Conv" || intAttribute(m_node, "transB", 0) != 0) {
            spread.resize(view.size(), 1);
        }
        const Tensor factors = castTensor(scale, weights.dtype()).reshaped(spread);
        return requireFinite(times(weights.reshaped(view), factors).reshaped(weights.shape()));
    }

    const PassContext& m_context;
    const Node& m_node;
};

/// A constant as a vector with one entry a channel; null if it varies along another axis, or makes the result larger.
Tensor perChannel(const Tensor& constant, const Ints& axes, int64_t channelAxis, int64_t count)
{
    if (constant.rank() > std::ssize(axes))
        return {};
    for (int64_t back = 1; back <= constant.rank(); ++back) {
        const int64_t size = constant.dim(-back);
        if (size != 1 && (size != count || axes[axes.size() - back] != channelAxis))
            return {};
    }
    return broadcastTensor(constant.reshaped({constant.size()}), {count});
}

std::optional<Rewrite> foldScale(const PassContext& context, const Node& node)
{
    const ValueId x = variableOf(context, node);
    const DType dtype = context.facts.of(x).dtype;
    if (!isFloat(dtype))
        return std::nullopt;
    const AxisTrail trail(context, node, x);
    const Node* producer = plainProducer(context, node, trail.source());
    if (!producer || !isAnyOf(*producer, {"Conv", "ConvTranspose", "Gemm", "MatMul"}))
        return std::nullopt;
    const Layer layer(context, *producer);
    const auto channels = layer.channels();
    const std::optional<Affine> affine = channels ? affineOf(context, node, x) : std::nullopt;
    if (!affine || (affine->shift && !layer.takesBias()))
        return std::nullopt;
    const auto vectorOf = [&](const Tensor& constant) {
        return constant ? perChannel(constant, trail.axes(), channels->first, channels->second) : Tensor();
    };
    const Tensor scale = vectorOf(affine->scale);
    const Tensor shift = vectorOf(affine->shift);
    if ((affine->scale && !scale) || (affine->shift && !shift))
        return std::nullopt;

    const std::string label = context.model.label(*producer);
    if (!isReadOnce(context.model, trail.source()))
        throw Unsupported(tr("the result of “%1” is used elsewhere too", label));
    if (isSmallFloat(dtype))
        throw Unsupported(tr("weights of type %1 would lose precision", dtype));
    Rewriter rewriter(context, node, isPlain);
    rewriter.remove(node.id);
    Node& folded = layer.fold(rewriter, scale, shift);
    addSource(folded, node);
    folded.outputs = {trail.isEmpty() ? node.outputs.front() : rewriter.variantOf(trail.source(), suffix)};
    trail.rebuild(rewriter, folded.outputs.front(), suffix, node.outputs.front());
    return rewriter.finish(scale ? "fold-scale" : "fold-bias",
                           scale ? tr("%1 moves into the weights of %2 “%3”", node.op.name, folded.op.name, label)
                                 : tr("%1 moves into the bias of %2 “%3”", node.op.name, folded.op.name, label));
}

} // namespace

Pass foldScalesPass()
{
    return {"fold-scales",
            tr("Moves batch normalisation, scales and biases into the weights of the layer before them, where they "
               "cost nothing."),
            [](const PassContext& context) {
                return onPlainNodes(context, std::bind_front(foldScale, std::cref(context)));
            }};
}

} // namespace opscope
