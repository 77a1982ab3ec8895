// Replaces TensorFlow's SpaceToBatchND, convolution and BatchToSpaceND by a Pad and one dilated convolution. The
// convolution is Conv2D, Conv3D or DepthwiseConv2dNative, or a Conv2D between ExpandDims and Squeeze. The paddings and
// crops may be computed from open sizes, if their difference is a constant.
// Leaves a convolution with strides, dilations or padding of its own, blocks that differ, crops larger than the
// paddings, results in between that something else uses, and nodes with control edges or on a branch of a Switch.

#include "core/dialects/onnx/dialect.h"
#include "core/dialects/onnx/passes/simplify/matching.h"
#include "core/dialects/onnx/passes/simplify/symbolic_facts.h"
#include "core/dialects/tensorflow/dialect.h"
#include "core/rewrite/rewriter.h"
#include "core/rewrite/rewriting.h"

#include <algorithm>

namespace opscope {
namespace {

struct Pattern {
    const Node* toBatch = nullptr;
    /// The convolution, with or without the two nodes around it.
    std::vector<const Node*> middle{};
    const Node* convolution = nullptr;
    /// The axis that is there for the convolution alone.
    std::optional<int64_t> addedAxis{};
};

bool isConvolution(const Node& node)
{
    return node.op.is(tfDomain, "Conv2D") || node.op.is(tfDomain, "Conv3D") ||
           node.op.is(tfDomain, "DepthwiseConv2dNative");
}

int64_t rankOf(const Node& convolution)
{
    return convolution.op.is(tfDomain, "Conv3D") ? 5 : 4;
}

/// The axis that ExpandDims adds and Squeeze removes again; nothing if they are not such a pair.
std::optional<int64_t> axisBetween(const PassContext& context, const Node& expand, const Node& squeeze, int64_t rank)
{
    if (!expand.op.is(tfDomain, "ExpandDims") || !squeeze.op.is(tfDomain, "Squeeze"))
        return std::nullopt;
    const std::optional<Ints> added = constantInts(context, expand, 1);
    const Ints removed = normalizeAxes(intsAttribute(squeeze, "squeeze_dims", {}), rank);
    const bool isPair = added && removed.size() == 1 && normalizeAxes(*added, rank) == removed && removed.front() > 0;
    return isPair ? std::optional(removed.front()) : std::nullopt;
}

std::optional<Pattern> match(const PassContext& context, const Node& toSpace)
{
    const Model& model = context.model;
    Pattern pattern;
    for (const Node* node = &toSpace; !pattern.toBatch;) {
        const ValueId input = inputOf(*node, 0);
        node = model.producer(input);
        if (!node || context.facts.problems.contains(node->id))
            return std::nullopt;
        if (node->op.is(tfDomain, "SpaceToBatchND"))
            pattern.toBatch = node;
        else if (pattern.middle.size() < 3 && isReadOnce(model, input) && !hasControlEdges(model, *node))
            pattern.middle.insert(pattern.middle.begin(), node);
        else
            return std::nullopt;
    }
    if (pattern.middle.size() % 2 == 0 || hasControlEdges(model, toSpace) || hasControlEdges(model, *pattern.toBatch))
        return std::nullopt;
    pattern.convolution = pattern.middle[pattern.middle.size() / 2];
    if (!isConvolution(*pattern.convolution))
        return std::nullopt;
    if (pattern.middle.size() == 1)
        return pattern;
    pattern.addedAxis = axisBetween(context, *pattern.middle[0], *pattern.middle[2], rankOf(*pattern.convolution));
    return pattern.addedAxis ? std::optional(pattern) : std::nullopt;
}

/// The paddings less the crops, as the pairs of a Pad of this rank.
Ints netPaddings(SymbolicFacts& facts, const Node& toBatch, const Node& toSpace, int64_t rank)
{
    const Dims paddings = facts.of(toBatch.inputs[2]).contents();
    const Dims crops = facts.of(toSpace.inputs[2]).contents();
    Ints net{0, 0};
    for (size_t i = 0; i < std::min(paddings.size(), crops.size()); ++i) {
        const Dim size = paddings[i] - crops[i];
        if (!size.isNumber())
            throw NotKnown(tr("how much its crops leave of the paddings is not known before a run"));
        if (size.number() < 0)
            throw Unsupported(tr("it crops more than was padded"));
        net.push_back(size.number());
    }
    net.resize(2 * rank);
    return net;
}

Ints dilationsOf(const Pattern& pattern, Ints blocks)
{
    const Node& convolution = *pattern.convolution;
    const int64_t rank = rankOf(convolution);
    const Ints ones(rank, 1);
    if (intsAttribute(convolution, "strides", ones) != ones || intsAttribute(convolution, "dilations", ones) != ones ||
        textAttribute(convolution, "padding", "") != "VALID")
        throw Unsupported(tr("the convolution has strides, dilations or padding of its own"));
    if (std::ssize(blocks) >= rank - (pattern.addedAxis ? 1 : 0))
        throw Invalid(tr("it has more blocks than its input has axes"));
    blocks.insert(blocks.begin(), 1);
    blocks.resize(pattern.addedAxis ? rank - 1 : rank, 1);
    if (pattern.addedAxis)
        blocks.insert(blocks.begin() + *pattern.addedAxis, 1);
    return blocks;
}

/// Throws unless the channel axis is neither cut into blocks, nor padded or cropped.
void requireWholeChannels(SymbolicFacts& facts, const Pattern& pattern, const Node& toSpace, const Ints& dilations)
{
    const bool isFirst = textAttribute(*pattern.convolution, "data_format", "NHWC").starts_with("NC");
    const int64_t axis = isFirst ? 1 : std::ssize(dilations) - 1;
    const int64_t pair = axis - 1 - (pattern.addedAxis && *pattern.addedAxis < axis ? 1 : 0);
    bool isWhole = dilations[axis] == 1;
    for (const Node* end : {pattern.toBatch, &toSpace}) {
        const Dims margins = facts.of(end->inputs[2]).contents();
        if (pattern.addedAxis != axis && 2 * pair + 1 < std::ssize(margins))
            isWhole = isWhole && margins[2 * pair] == 0 && margins[2 * pair + 1] == 0;
    }
    if (!isWhole)
        throw Unsupported(tr("its blocks span the channels"));
}

Rewrite fold(const PassContext& context, SymbolicFacts& facts, const Node& toSpace, const Pattern& pattern)
{
    const Node& toBatch = *pattern.toBatch;
    const std::optional<Ints> blocks = constantInts(context, toBatch, 1);
    if (!blocks || blocks != constantInts(context, toSpace, 1))
        throw Unsupported(tr("its blocks are not known to be those of “%1”", context.model.label(toBatch)));
    const Ints dilations = dilationsOf(pattern, *blocks);
    requireWholeChannels(facts, pattern, toSpace, dilations);
    const int64_t rank = std::ssize(dilations) - (pattern.addedAxis ? 1 : 0);
    const Ints paddings = netPaddings(facts, toBatch, toSpace, rank);

    Rewriter rewriter(context, toSpace, isPlain);
    rewriter.remove(toSpace.id);
    if (isReadOnce(context.model, toBatch.outputs.front()))
        rewriter.remove(toBatch.id);
    ValueId value = toBatch.inputs.front();
    if (paddings != Ints(paddings.size())) {
        value = rewriter.add(toBatch, "Pad", {value, rewriter.constant(Tensor::of({rank, 2}, paddings))},
                             {{"T", context.facts.of(value).type()}, {"Tpaddings", DType::Int64}});
    }
    for (const Node* old : pattern.middle) {
        Node& node = rewriter.replace(*old);
        node.inputs.front() = value;
        value = old == pattern.middle.back() ? toSpace.outputs.front()
                                             : rewriter.variantOf(old->outputs.front(), "/dilated");
        node.outputs = {value};
        if (old == pattern.convolution) {
            setAttribute(node.attributes, "dilations", dilations);
            addSource(node, toBatch);
            addSource(node, toSpace);
        }
    }
    return rewriter.finish("fold-dilation", tr("SpaceToBatchND and BatchToSpaceND become the dilations %1 of %2",
                                               *blocks, pattern.convolution->op.name));
}

Rule startFoldingDilations(const PassContext& context)
{
    return [&context, facts = SymbolicFacts(context),
            conditions = Conditions(context.model)](const Node& node) mutable -> std::optional<Rewrite> {
        const std::optional<Pattern> pattern =
            node.op.is(tfDomain, "BatchToSpaceND") ? match(context, node) : std::nullopt;
        if (!pattern)
            return std::nullopt;
        requireValid(context, node);
        requireUnconditional(conditions, node);
        return fold(context, facts, node, *pattern);
    };
}

} // namespace

Pass foldDilationsPass()
{
    return {"fold-dilations",
            tr("Writes a convolution between SpaceToBatchND and its reverse as a dilated one, which copies nothing."),
            startFoldingDilations};
}

} // namespace opscope
