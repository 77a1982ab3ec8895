// Writes composite ops as two-input elementwise ones: Sum, Mean, Max and Min of any number of inputs,
// BatchNormalization, Conv's bias, Gemm's alpha and beta, and the old Scale. Leaves BatchNormalization in training.

#include "core/dialects/onnx/dialect.h"
#include "core/dialects/onnx/passes/upgrade/opsets.h"
#include "core/ops/expander.h"
#include "core/rewrite/rewriting.h"

namespace opscope {
namespace {

void decomposeVariadic(Expander& e)
{
    const std::string& name = e.node().op.name;
    const char* binary = name == "Max" || name == "Min" ? name.c_str() : "Add";
    Term result = e.input(0);
    for (const Term& input : e.inputs(1))
        result = e.op(binary, {result, input});
    e.setOutput(0, name == "Mean" && e.inputCount() > 1 ? result / static_cast<double>(e.inputCount()) : result);
}

/// A vector with one entry a channel, shaped to broadcast over a channels-first tensor of this rank.
Term perChannel(const Term& vector, int64_t rank)
{
    return unsqueeze(vector, countUp(1, rank - 1));
}

void decomposeBatchNormalization(Expander& e)
{
    if (e.flag("training_mode") || e.outputCount() > 1)
        throw Unsupported(tr("it is in training mode"));
    const Term x = e.input(0);
    // In a small type, epsilon would vanish beside the variance.
    const DType wide = isSmallFloat(x.dtype()) ? DType::Float32 : x.dtype();
    const Term factor = cast(e.input(1), wide) / e.op("Sqrt", {cast(e.input(4), wide) + e.real("epsilon")});
    const auto spread = [&](const Term& vector) { return perChannel(cast(vector, x.dtype()), x.rank()); };
    e.setOutput(0, (x - spread(e.input(3))) * spread(factor) + spread(e.input(2)));
}

void decomposeConv(Expander& e)
{
    const Term product = e.apply(e.node().op, {e.input(0), e.input(1)}, e.node().attributes).front();
    e.setOutput(0, product + perChannel(e.input(2), e.input(1).rank()));
}

void decomposeGemm(Expander& e)
{
    if (!isFloat(e.input(0).dtype()))
        throw Unsupported(tr("its alpha and beta are not of the type of its integer inputs"));
    const auto scaled = [](const Term& term, float factor) { return factor == 1 ? term : term * factor; };
    const Term product =
        scaled(e.op("Gemm", {e.input(0), e.input(1)}, e.forward({"transA", "transB"})), e.real("alpha"));
    e.setOutput(0, e.has(2) && e.real("beta") != 0 ? product + scaled(e.input(2), e.real("beta")) : product);
}

bool hasFactor(const Node& node, const char* name)
{
    const AttributeValue* factor = findAttribute(node.attributes, name);
    return factor && factor->toFloat() != 1;
}

Expansion decompositionOf(const Node& node)
{
    const OpId& op = node.op;
    const bool hasThirdInput = node.inputs.size() > 2 && node.inputs[2] != ValueId::None;
    if (op.is(onnxDomain, "Sum") || op.is(onnxDomain, "Mean") ||
        ((op.is(onnxDomain, "Max") || op.is(onnxDomain, "Min")) && node.inputs.size() != 2))
        return decomposeVariadic;
    if (op.is(onnxDomain, "BatchNormalization"))
        return decomposeBatchNormalization;
    if ((op.is(onnxDomain, "Conv") || op.is(onnxDomain, "ConvTranspose")) && hasThirdInput)
        return decomposeConv;
    if (op.is(onnxDomain, "Gemm") && (hasFactor(node, "alpha") || (hasThirdInput && hasFactor(node, "beta"))))
        return decomposeGemm;
    if (op.is(onnxDomain, "Scale"))
        return Registry::builtIn(op) ? Registry::builtIn(op).definition->expansion : Expansion();
    return {};
}

Rule startDecomposing(const PassContext& context)
{
    return [&context](const Node& node) -> std::optional<Rewrite> {
        const Expansion decomposition = decompositionOf(node);
        if (!decomposition)
            return std::nullopt;
        // The decompositions know only the present form of each op.
        if (std::optional<Rewrite> upgrade = upgradeNode(context, node, targetOpset(context.model)))
            return upgrade;
        return expandNode(context, node, decomposition, "decompose-op");
    };
}

} // namespace

Pass decomposePass()
{
    return {"decompose", tr("Writes composite ops as two-input elementwise ones."), startDecomposing, {}, false};
}

} // namespace opscope
