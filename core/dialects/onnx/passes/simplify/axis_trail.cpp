#include "core/dialects/onnx/passes/simplify/axis_trail.h"

#include "core/dialects/onnx/passes/simplify/matching.h"
#include "core/dialects/onnx/passes/simplify/permutation.h"

#include <algorithm>

namespace opscope {
namespace {

/// For each axis of a node's result, the axis of its input that it is, or -1. Nothing for a node that is on no trail.
std::optional<Ints> inputAxes(const PassContext& context, const Node& node)
{
    if (node.op.name == "Transpose")
        return permutationOf(context, node);
    const Fact& input = context.facts.of(inputOf(node, 0));
    const auto given = isAnyOf(node, {"Squeeze", "Unsqueeze"}) ? constantInts(context, node, 1) : std::nullopt;
    if (!given || given->empty() || !input.shape)
        return std::nullopt;
    Ints axes = countUp(0, input.rank());
    const bool adds = node.op.name == "Unsqueeze";
    Ints changed = normalizeAxes(*given, input.rank() + (adds ? std::ssize(*given) : 0));
    std::ranges::sort(changed);
    for (const int64_t axis : changed) {
        if (adds)
            axes.insert(axes.begin() + axis, -1);
        else
            std::erase(axes, axis);
    }
    return axes;
}

} // namespace

AxisTrail::AxisTrail(const PassContext& context, const Node& reader, ValueId end) : m_source(end)
{
    const Fact& fact = context.facts.of(end);
    if (!fact.shape)
        return;
    m_axes = countUp(0, fact.rank());
    const Node* node = plainProducer(context, reader, m_source);
    while (node && isReadOnce(context.model, m_source) && stepBack(context, *node))
        node = plainProducer(context, reader, m_source);
}

bool AxisTrail::stepBack(const PassContext& context, const Node& node)
{
    const std::optional<Ints> earlier = inputAxes(context, node);
    if (!earlier)
        return false;
    for (int64_t& axis : m_axes)
        axis = axis < 0 ? axis : (*earlier)[normalizeAxis(axis, std::ssize(*earlier))];
    m_nodes.push_back(&node);
    m_source = node.inputs.front();
    return true;
}

ValueId AxisTrail::rebuild(Rewriter& rewriter, ValueId source, std::string_view suffix, ValueId end) const
{
    for (size_t i = m_nodes.size(); i-- > 0;) {
        Node& node = rewriter.replace(*m_nodes[i]);
        node.inputs.front() = source;
        source = i == 0 && end != ValueId::None ? end : rewriter.variantOf(node.outputs.front(), suffix);
        node.outputs = {source};
    }
    return source;
}

} // namespace opscope
