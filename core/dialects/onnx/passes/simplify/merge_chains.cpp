// Makes one node of two in a row: reshapes of any kind, counting a Transpose that moves only axes of size 1; Casts, if
// the first loses nothing; Slices of different axes; Pads with one constant; Concats along one axis. Two Nots or Negs
// cancel.
// Leaves a Cast that rounds or wraps, Pads that crop, arithmetic, whose rounding would change, and a first node that
// others need too.

#include "core/dialects/onnx/dialect.h"
#include "core/dialects/onnx/passes/simplify/matching.h"
#include "core/dialects/onnx/passes/simplify/permutation.h"
#include "core/dialects/onnx/passes/simplify/reshaping.h"
#include "core/dialects/onnx/passes/simplify/symbolic_facts.h"
#include "core/rewrite/rewriter.h"

#include <algorithm>

namespace opscope {
namespace {

/// The integers, bool and the floats of 16 bits or more. Casts to the others depend on attributes.
bool isOrdinary(DType dtype)
{
    return dtype == DType::Bool || (isInteger(dtype) && bitWidth(dtype) >= 8) ||
           (isFloat(dtype) && bitWidth(dtype) >= 16);
}

bool holdsEveryValue(DType wide, DType narrow)
{
    if (!isOrdinary(wide) || !isOrdinary(narrow) || wide == DType::Bool)
        return false;
    if (narrow == DType::Bool)
        return true;
    if (bitWidth(wide) <= bitWidth(narrow))
        return false;
    return isFloat(wide) || (isInteger(narrow) && (isSignedInteger(wide) || !isSignedInteger(narrow)));
}

class ChainMerger {
public:
    explicit ChainMerger(const PassContext& context) : m_context(context), m_facts(context) {}

    std::optional<Rewrite> operator()(const Node& node)
    {
        if (node.op.name == "Concat")
            return mergeConcats(node);
        const Node* first = plainProducer(m_context, node, inputOf(node, 0));
        if (onlyReshapes(node)) {
            std::optional<Rewrite> rewrite = first && onlyReshapes(*first) ? mergeReshapes(*first, node) : std::nullopt;
            return rewrite || node.op.name != "Transpose" ? rewrite : writeAsReshape(node);
        }
        if (!first || first->op.name != node.op.name)
            return std::nullopt;
        if (node.op.name == "Cast")
            return mergeCasts(*first, node);
        if (isAnyOf(node, {"Not", "Neg"}))
            return cancel(*first, node);
        if (!isReadOnce(m_context.model, node.inputs.front()))
            return std::nullopt;
        if (node.op.name == "Slice")
            return mergeSlices(*first, node);
        return node.op.name == "Pad" ? mergePads(*first, node) : std::nullopt;
    }

private:
    std::optional<Rewrite> cancel(const Node& first, const Node& second) const
    {
        return bypass(m_context, second, first.inputs.front(), "cancel-pair",
                      tr("%1 undoes the %2 before it", second.op.name, first.op.name));
    }

    /// `node` has taken the place of `second`.
    static Rewrite merged(Rewriter& rewriter, Node& node, const Node& first, const Node& second)
    {
        addSource(node, first);
        return rewriter.finish("merge-pair",
                               tr("%1 and %2 become one %3", first.op.name, second.op.name, node.op.name));
    }

    bool onlyReshapes(const Node& node) const
    {
        if (!node.op.is(onnxDomain, "Transpose"))
            return isReshape(node);
        const std::optional<Permutation> permutation = permutationOf(m_context, node);
        return permutation && movesNoData(*permutation, m_context.facts.of(node.outputs.front()));
    }

    std::optional<Reshaping> reshapingFrom(ValueId source, const Node& node)
    {
        const std::optional<Dims>& from = m_facts.of(source).shape;
        const std::optional<Dims>& to = m_facts.of(node.outputs.front()).shape;
        return from && to ? reshapingBetween(*from, *to, inferredAxis(m_context, node)) : std::nullopt;
    }

    std::optional<Rewrite> mergeReshapes(const Node& first, const Node& second)
    {
        const ValueId source = first.inputs.front();
        if (m_facts.sameShape(source, second.outputs.front()))
            return cancel(first, second);
        if (!isReadOnce(m_context.model, first.outputs.front()))
            return std::nullopt;
        Rewriter rewriter(m_context, second, isPlain);
        if (const std::optional<Reshaping> reshaping = reshapingFrom(source, second)) {
            Node& node = rewriter.replace(second, reshaping->op, {source, rewriter.constant(reshaping->argument)});
            return merged(rewriter, node, first, second);
        }
        if (!hasAbsoluteTarget(m_context, second))
            return std::nullopt;
        Node& node = rewriter.replace(second);
        node.inputs.front() = source;
        return merged(rewriter, node, first, second);
    }

    std::optional<Rewrite> writeAsReshape(const Node& transpose)
    {
        const ValueId source = transpose.inputs.front();
        const std::optional<Reshaping> reshaping = reshapingFrom(source, transpose);
        if (!reshaping)
            return std::nullopt;
        Rewriter rewriter(m_context, transpose, isPlain);
        rewriter.replace(transpose, reshaping->op, {source, rewriter.constant(reshaping->argument)});
        return rewriter.finish("transpose-to-reshape", tr("Transpose moves only axes of size 1, and becomes Reshape"));
    }

    std::optional<Rewrite> mergeCasts(const Node& first, const Node& second) const
    {
        const DType source = m_context.facts.of(first.inputs.front()).dtype;
        const DType middle = m_context.facts.of(first.outputs.front()).dtype;
        const DType target = m_context.facts.of(second.outputs.front()).dtype;
        if (!holdsEveryValue(middle, source) || !isOrdinary(target))
            return std::nullopt;
        if (source == target)
            return cancel(first, second);
        // An integer wraps into a narrower one, and the same number as a float need not.
        if (isInteger(source) && isFloat(middle) && isInteger(target))
            return std::nullopt;
        Rewriter rewriter(m_context, second, isPlain);
        Node& node = rewriter.replace(second);
        node.inputs = first.inputs;
        return merged(rewriter, node, first, second);
    }

    std::optional<Rewrite> mergeSlices(const Node& first, const Node& second) const
    {
        // Starts, ends, axes and steps.
        std::vector<Ints> lists(4);
        for (const Node* slice : {&first, &second}) {
            const std::optional<Ints> axes = slicedAxes(m_context, *slice);
            if (!axes || std::ranges::find_first_of(*axes, lists[2]) != axes->end())
                return std::nullopt;
            for (size_t i = 0; i < lists.size(); ++i) {
                const auto more = i == 2 ? axes : constantInts(m_context, *slice, i + 1, Ints(axes->size(), 1));
                if (!more)
                    return std::nullopt;
                lists[i].insert(lists[i].end(), more->begin(), more->end());
            }
        }
        Rewriter rewriter(m_context, second, isPlain);
        Node& node = rewriter.replace(second, "Slice", {first.inputs.front()});
        for (const Ints& list : lists)
            node.inputs.push_back(rewriter.constant(list));
        return merged(rewriter, node, first, second);
    }

    std::optional<Rewrite> mergePads(const Node& first, const Node& second) const
    {
        const ValueId filler = inputOf(first, 2);
        const Tensor number = constantOf(m_context, filler);
        const Tensor otherNumber = constantOf(m_context, inputOf(second, 2));
        if (filler != inputOf(second, 2) && !(number && otherNumber && identical(number, otherNumber)))
            return std::nullopt;
        Dims sums;
        for (const Node* pad : {&first, &second}) {
            const std::optional<Ints> pads = padsOf(m_context, *pad);
            if (!pads || textAttribute(*pad, "mode", "constant") != "constant" ||
                std::ranges::any_of(*pads, [](int64_t size) { return size < 0; }))
                return std::nullopt;
            sums.resize(pads->size(), 0);
            for (size_t i = 0; i < sums.size(); ++i)
                sums[i] = sums[i] + (*pads)[i];
        }
        Rewriter rewriter(m_context, second, isPlain);
        Node& node = rewriter.replace(second, "Pad", {first.inputs.front(), rewriter.constant(toShape(sums))});
        if (filler != ValueId::None)
            node.inputs.push_back(filler);
        return merged(rewriter, node, first, second);
    }

    std::optional<Rewrite> mergeConcats(const Node& second) const
    {
        // Merging a long chain link by link would copy its list of inputs each time.
        constexpr size_t mostInputs = 64;
        const Fact& result = m_context.facts.of(second.outputs.front());
        if (!result.shape)
            return std::nullopt;
        const auto axisOf = [&](const Node& node) {
            return normalizeAxis(intAttribute(node, "axis", 0), result.rank());
        };
        for (int64_t i = 0; i < std::ssize(second.inputs); ++i) {
            const Node* first = plainProducer(m_context, second, second.inputs[i], "Concat");
            if (!first || first->inputs.size() + second.inputs.size() > mostInputs ||
                !isReadOnce(m_context.model, second.inputs[i]) || axisOf(*first) != axisOf(second))
                continue;
            Rewriter rewriter(m_context, second, isPlain);
            Node& node = rewriter.replace(second);
            node.inputs.insert(node.inputs.erase(node.inputs.begin() + i), first->inputs.begin(), first->inputs.end());
            return merged(rewriter, node, *first, second);
        }
        return std::nullopt;
    }

    const PassContext& m_context;
    SymbolicFacts m_facts;
};

} // namespace

Pass mergeChainsPass()
{
    return {"merge-chains", tr("Makes one node of reshapes, casts, slices or pads in a row, which saves copies."),
            [](const PassContext& context) { return onPlainNodes(context, ChainMerger(context)); }};
}

} // namespace opscope
