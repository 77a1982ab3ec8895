// Forms that ONNX Runtime computes right on an empty tensor, such as the boxes of a picture without detections.

#include "core/dialects/onnx/passes/legalize/rules.h"
#include "core/dialects/onnx/passes/simplify/matching.h"
#include "core/ops/expander.h"
#include "core/rewrite/rewriting.h"

#include <algorithm>

namespace opscope {
namespace {

/// The runtime passes over the negative axes of a reduction.
Expansion withAxesFromFront(const PassContext& context, const Node& node, int64_t rank)
{
    const char* name = node.op.name.starts_with("Arg") ? "axis" : "axes";
    const std::optional<Ints> given = constantInts(context, node, 1, intsAttribute(node, name, {}));
    if (!given || std::ranges::none_of(*given, [](int64_t axis) { return axis < 0; }))
        return {};
    return [name, axes = normalizeAxes(*given, rank)](Expander& e) {
        Attributes attributes = e.node().attributes;
        if (!e.has(1))
            setAttribute(attributes, name, e.attribute(name).isList() ? AttributeValue(axes) : axes.front());
        e.setOutputs(e.apply(e.node().op, {e.input(0), e.has(1) ? e.vector(axes) : Term()}, attributes));
    };
}

/// TopK divides by the size of the axes before its own.
Expansion alongFirstAxis(const Node& node, const Dims& dims)
{
    const int64_t axis = normalizeAxis(intAttribute(node, "axis", -1), std::ssize(dims));
    if (!mayBeEmpty(std::span(dims).first(axis)))
        return {};
    Ints swap = countUp(0, std::ssize(dims));
    std::swap(swap.front(), swap[axis]);
    return [swap](Expander& e) {
        Attributes attributes = e.node().attributes;
        setAttribute(attributes, "axis", 0);
        const Terms top = e.apply(e.node().op, {transpose(e.input(0), swap), e.input(1)}, attributes, 2);
        e.setOutputs({transpose(top[0], swap), transpose(top[1], swap)});
    };
}

/// MatMul cannot broadcast an axis of 1 to 0, unless its second operand is one matrix.
Expansion withBatchesSpeltOut(const Dims& a, const Dims& b)
{
    if (a.size() < 2 || b.size() <= 2)
        return {};
    const auto needsExpanding = [](const Dims& own, const Dims& other) {
        for (size_t back = 3; back <= other.size(); ++back) {
            if ((back > own.size() || own[own.size() - back] == 1) && mayBeEmpty({&other[other.size() - back], 1}))
                return true;
        }
        return false;
    };
    const std::array expands{needsExpanding(a, b), needsExpanding(b, a)};
    if (!expands[0] && !expands[1])
        return {};
    return [expands](Expander& e) {
        Terms operands = e.inputs();
        for (size_t i = 0; i < operands.size(); ++i) {
            const Term batch = concat({slice(shapeOf(e.input(1 - i)), 0, 0, -2), e.vector({1, 1})}, 0);
            if (expands[i])
                operands[i] = e.op("Expand", {operands[i], batch});
        }
        e.setOutput(0, e.op("MatMul", operands));
    };
}

} // namespace

std::optional<Rewrite> provideForEmpty(const PassContext& context, const Node& node)
{
    const std::optional<Dims>& first = context.facts.of(inputOf(node, 0)).shape;
    const std::optional<Dims>& second = context.facts.of(inputOf(node, 1)).shape;
    if (isCommon(dialectOf(context.model)) || node.op.domain != onnxDomain || !first)
        return std::nullopt;
    Expansion form;
    if (node.op.name == "TopK")
        form = alongFirstAxis(node, *first);
    else if (node.op.name == "MatMul" && second)
        form = withBatchesSpeltOut(*first, *second);
    else if ((node.op.name.starts_with("Reduce") || isAnyOf(node, {"ArgMax", "ArgMin"})) && mayBeEmpty(*first))
        form = withAxesFromFront(context, node, std::ssize(*first));
    return form ? std::optional(expandNode(context, node, form, "provide-for-empty")) : std::nullopt;
}

} // namespace opscope
