// Merges a Transpose with the one before it. Moves all the nodes between transposes to another layout, where that
// leaves fewer transposes: elementwise ops, and those that can be told their axes (relayout.cpp lists them).
// Moves a Transpose before a matrix product into its weights or attributes.
// Leaves transposes beside ops that need their layout, such as Conv, a linear Resize in any layout but channels first,
// and a Reshape that merges axes which would no longer be neighbours. It does not cross the border of a subgraph.

#include "core/dialects/onnx/dialect.h"
#include "core/dialects/onnx/passes/simplify/matching.h"
#include "core/dialects/onnx/passes/simplify/region.h"
#include "core/dialects/onnx/passes/simplify/reshaping.h"
#include "core/ops/tensors/movement.h"

#include <algorithm>

namespace opscope {
namespace {

/// The plain Transpose that makes `value`, and its permutation.
struct Transposition {
    const Node* node;
    Permutation permutation;
};

std::optional<Transposition> transpositionOf(const PassContext& context, const Node& reader, ValueId value)
{
    const Node* node = plainProducer(context, reader, value, "Transpose");
    std::optional<Permutation> permutation = node ? permutationOf(context, *node) : std::nullopt;
    return permutation ? std::optional(Transposition{node, std::move(*permutation)}) : std::nullopt;
}

std::optional<Rewrite> mergeWithEarlier(const PassContext& context, const Node& node, const Permutation& permutation)
{
    const std::optional<Transposition> earlier = transpositionOf(context, node, node.inputs.front());
    if (!earlier || earlier->permutation.size() != permutation.size())
        return std::nullopt;
    const ValueId source = earlier->node->inputs.front();
    const Permutation both = permuted(earlier->permutation, permutation);
    if (isIdentity(both))
        return bypass(context, node, source, "cancel-transposes", tr("Transpose undoes the one before it"));
    Rewriter rewriter(context, node, isPlain);
    addSource(rewriter.replace(node, "Transpose", {source}, {{"perm", both}}), *earlier->node);
    return rewriter.finish("merge-transposes", tr("Two transposes become one"));
}

std::optional<Rewrite> absorbInGemm(const PassContext& context, const Node& gemm)
{
    for (const size_t side : {0, 1}) {
        const std::optional<Transposition> before = transpositionOf(context, gemm, gemm.inputs[side]);
        if (!before || before->permutation != Ints{1, 0})
            continue;
        Rewriter rewriter(context, gemm, isPlain);
        Node& node = rewriter.replace(gemm);
        const char* flag = side == 0 ? "transA" : "transB";
        setAttribute(node.attributes, flag, intAttribute(gemm, flag, 0) == 0);
        node.inputs[side] = before->node->inputs.front();
        addSource(node, *before->node);
        return rewriter.finish("absorb-transpose", tr("Transpose becomes the attribute %1 of Gemm", flag));
    }
    return std::nullopt;
}

/// Transpose, flatten, dense layer: the layer can take the features in their first order, with its rows rearranged.
std::optional<Rewrite> absorbInWeights(const PassContext& context, SymbolicFacts& facts, const Node& layer)
{
    const Tensor weights = constantOf(context, layer.inputs[1]);
    const Node* flatten = plainProducer(context, layer, layer.inputs.front());
    if (weights.rank() != 2 || !flatten || !isReshape(*flatten) || intAttribute(layer, "transA", 0) != 0)
        return std::nullopt;
    const ValueId image = flatten->inputs.front();
    const std::optional<Transposition> before = transpositionOf(context, *flatten, image);
    if (!before || !isReadOnce(context.model, image) || !isReadOnce(context.model, layer.inputs.front()) ||
        isCostlyToCopy(context, layer.inputs[1]) || isIdentity(before->permutation) || before->permutation[0] != 0)
        return std::nullopt;

    const int64_t axis = intAttribute(layer, "transB", 0) != 0 ? 1 : 0;
    const Dims dims = facts.of(image).shape.value_or(Dims(1));
    const Dims flat = facts.of(layer.inputs.front()).shape.value_or(Dims());
    Dims item = dims;
    item.front() = 1;
    if (dims.size() != before->permutation.size() || !allNumbers(item) || product(item) != weights.dim(axis) ||
        flat != Dims{dims.front(), weights.dim(axis)})
        return std::nullopt;
    const Tensor places = Tensor::ints(countUp(0, weights.dim(axis))).reshaped(toShape(item));
    const Ints order = indicesOf(transposeTensor(places, inversePermutation(before->permutation)));

    Rewriter rewriter(context, layer, isPlain);
    Node& newFlatten = rewriter.replace(*flatten, "Flatten", {before->node->inputs.front()});
    newFlatten.outputs = {rewriter.variantOf(layer.inputs.front(), "/reordered")};
    Node& newLayer = rewriter.replace(layer);
    newLayer.inputs[0] = newFlatten.outputs.front();
    newLayer.inputs[1] = rewriter.variantOf(layer.inputs[1], "/reordered", gatherTensor(weights, axis, order));
    addSource(newLayer, *before->node);
    return rewriter.finish("absorb-transpose", tr("Transpose moves into the weights of %1", layer.op.name));
}

class Canceller {
public:
    explicit Canceller(const PassContext& context)
        : m_context(context), m_facts(context), m_effortLeft(effortPerNode * context.model.nodeCount())
    {
    }

    std::optional<Rewrite> operator()(const Node& node)
    {
        if (isAnyOf(node, {"Gemm", "MatMul"})) {
            std::optional<Rewrite> rewrite = node.op.name == "Gemm" ? absorbInGemm(m_context, node) : std::nullopt;
            return rewrite ? rewrite : absorbInWeights(m_context, m_facts, node);
        }
        const auto permutation = node.op.name == "Transpose" ? permutationOf(m_context, node) : std::nullopt;
        if (!permutation)
            return std::nullopt;
        if (isIdentity(*permutation))
            return bypass(m_context, node, node.inputs.front(), "cancel-transposes", tr("Transpose moves no axis"));
        std::optional<Rewrite> rewrite = mergeWithEarlier(m_context, node, *permutation);
        if (!rewrite)
            rewrite = push(node, node.outputs.front(), inversePermutation(*permutation));
        return rewrite ? rewrite : push(node, node.inputs.front(), *permutation);
    }

private:
    /// Keeps the pass linear on graphs whose regions overlap in many ways. Networks need a tenth of it.
    static constexpr size_t effortPerNode = 256;

    std::optional<Rewrite> push(const Node& transpose, ValueId seed, const Permutation& layout)
    {
        if (m_tried.contains({seed, layout}))
            return std::nullopt;
        if (m_effortLeft == 0)
            throw LimitExceeded(tr("too many layouts have been tried"));
        Region region(m_context, m_facts, transpose, seed, layout);
        std::optional<Rewrite> rewrite = region.rewrite();
        m_effortLeft -= std::min(m_effortLeft, region.effort());
        if (!rewrite)
            m_tried.insert(region.layouts().begin(), region.layouts().end());
        return rewrite;
    }

    const PassContext& m_context;
    SymbolicFacts m_facts;
    /// The values of regions that gained nothing. The other transposes around them would find the same.
    std::set<std::pair<ValueId, Permutation>> m_tried;
    size_t m_effortLeft;
};

} // namespace

Pass cancelTransposesPass()
{
    return {"cancel-transposes", tr("Changes the layout between transposes, so that they cancel."),
            [](const PassContext& context) { return onPlainNodes(context, Canceller(context)); }};
}

} // namespace opscope
