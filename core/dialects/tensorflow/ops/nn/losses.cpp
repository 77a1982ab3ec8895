// Losses, and the normalisations other than FusedBatchNorm.

#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/indices.h"
#include "core/dialects/tensorflow/ops/layout.h"

namespace opscope::tf {
namespace {

void localResponseNorm(Expander& e)
{
    const Layout layout(e, 4);
    const int64_t radius = e.integer("depth_radius");
    if (radius < 0 || radius > std::numeric_limits<int32_t>::max() / 2)
        e.refuseAttribute("depth_radius");
    const int64_t size = 2 * radius + 1;
    const Term x = e.input(0);
    if (e.real("alpha") > 0 && e.real("beta") > 0) {
        const Attributes attributes{{"size", size},
                                    {"alpha", e.real("alpha") * static_cast<double>(size)},
                                    {"beta", e.real("beta")},
                                    {"bias", e.real("bias")}};
        return e.setOutput(0, layout.fromChannelsFirst(e.op("LRN", {layout.toChannelsFirst(x)}, attributes)));
    }
    // ONNX Runtime's LRN takes only positive parameters.
    requireRank(x, 4, "input");
    const Term squares = binary("Pad", x * x, e.vector({0, 0, 0, radius, 0, 0, 0, radius}));
    const Term windows = unsqueeze(indicesBelow(sizeOf(x, 3)), {1}) + indicesBelow(e.index(size));
    const Term sums = reduceOver("ReduceSum", take(squares, windows, 3), {4});
    e.setOutput(0, x / binary("Pow", sums * e.real("alpha") + e.real("bias"), e.real("beta")));
}

void globalNormalization(Expander& e)
{
    requireRank(e.input(0), 4, "t");
    Term factor = 1 / unary("Sqrt", e.input(2) + e.real("variance_epsilon"));
    if (e.flag("scale_after_normalization"))
        factor = factor * e.input(4);
    e.setOutput(0, (e.input(0) - e.input(1)) * factor + e.input(3));
}

void crossEntropy(Expander& e)
{
    const Term labels = e.input(1);
    const Term logits = filled(e.input(0), shapeOf(labels));
    requireRank(logits, 2, "features");
    e.setOutput(0, -reduceOver("ReduceSum", labels * unary("LogSoftmax", logits), {1}));
    e.setOutput(1, unary("Softmax", logits) - labels);
}

void sparseCrossEntropy(Expander& e)
{
    const Term logits = e.input(0);
    requireRank(logits, 2, "features");
    requireRank(e.input(1), 1, "labels");
    mergeDims(knownSize(logits, 0), knownSize(e.input(1), 0));
    const Term labels = unsqueeze(cast(e.input(1), DType::Int64), {1});
    requireWithin(labels, sizeOf(logits, 1), "labels");
    e.setOutput(0, -squeeze(e.op("GatherElements", {unary("LogSoftmax", logits), labels}, {{"axis", 1}}), {1}));
    const Term isLabel = binary("Equal", labels, indicesBelow(sizeOf(logits, 1)));
    e.setOutput(1, unary("Softmax", logits) - cast(isLabel, logits.dtype()));
}

} // namespace

void defineLosses(OpTable& table)
{
    table.category(Category::Normalization);
    table.op("LRN")
        .summary(tr("Divides each element by a power of the sum of squares over neighbouring channels."))
        .expansion(localResponseNorm);
    table.op("BatchNormWithGlobalNormalization")
        .summary(tr("Normalises each channel by a given mean and variance: the oldest form of batch normalisation."))
        .expansion(globalNormalization);

    table.category(Category::Reduction);
    table.op("L2Loss")
        .cost(cost::perInput(2))
        .summary(tr("Half the sum of the squares of all elements."))
        .expansion([](Expander& e) {
            e.setOutput(0, e.op("ReduceSum", {e.input(0) * e.input(0)}, {{"keepdims", 0}}) * 0.5);
        });
    table.op("SoftmaxCrossEntropyWithLogits")
        .summary(tr("The cross entropy between each row's softmax and its labels, with the gradient."))
        .expansion(crossEntropy);
    table.op("SparseSoftmaxCrossEntropyWithLogits")
        .summary(tr("The negative logarithm of the softmax of each row's label, with the gradient."))
        .expansion(sparseCrossEntropy);
}

} // namespace opscope::tf
