// NegativeLogLikelihoodLoss and SoftmaxCrossEntropyLoss.

#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/nn/operands.h"
#include "core/dialects/onnx/ops/nn/terms.h"

namespace opscope {
namespace {

/// From logarithms of probabilities, with the node's labels, weights and attributes.
Term likelihoodLoss(Expander& e, const Term& logarithms)
{
    Dims shape = imageDims(e, 0, 0);
    requireShape(e, 2, {shape[1]});
    shape.erase(shape.begin() + 1);
    requireShape(e, 1, shape);

    const Term zero = scalarLike(logarithms, 0);
    Term labels = cast(e.input(1), DType::Int64);
    const Term ignored =
        e.hasAttribute("ignore_index") ? e.op("Equal", {labels, e.index(e.integer("ignore_index"))}) : Term();
    const auto unlessIgnored = [&](const Term& x, const Term& instead) {
        return ignored ? where(ignored, instead, x) : x;
    };
    labels = unlessIgnored(labels, e.index(0));
    const Term picked = squeeze(e.op("GatherElements", {logarithms, unsqueeze(labels, {1})}, {{"axis", 1}}), {1});
    const Term weights = e.has(2) ? e.op("Gather", {widen(e.input(2)), labels})
                                  : e.op("Expand", {scalarLike(logarithms, 1), shapeOf(labels)});
    Term losses = unlessIgnored(-picked * weights, zero);

    const auto total = [&](const Term& x) { return e.op("ReduceSum", {x}, {{"keepdims", 0}}); };
    switch (e.choice("reduction", {"none", "sum", "mean"})) {
    case 0: return losses;
    case 1: return total(losses);
    default: return total(losses) / total(unlessIgnored(weights, zero));
    }
}

void negativeLogLikelihood(Expander& e)
{
    e.setOutput(0, cast(likelihoodLoss(e, widen(e.input(0))), e.input(0).dtype()));
}

void softmaxCrossEntropy(Expander& e)
{
    const Term logarithms = e.op("LogSoftmax", {widen(e.input(0))}, {{"axis", 1}});
    e.setOutput(0, cast(likelihoodLoss(e, logarithms), e.input(0).dtype()));
    e.setOutput(1, cast(logarithms, e.input(0).dtype()));
}

} // namespace

void defineLosses(OpTable& table)
{
    table.category(Category::Reduction);
    table.op("NegativeLogLikelihoodLoss", 12).expansion(negativeLogLikelihood);
    table.op("SoftmaxCrossEntropyLoss", 12).expansion(softmaxCrossEntropy);
}

} // namespace opscope
