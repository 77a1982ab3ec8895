#include "core/rewrite/lineage.h"

#include <algorithm>

namespace opscope {

bool areKin(std::span<const NodeId> a, std::span<const NodeId> b)
{
    if (a.size() > b.size())
        std::swap(a, b);
    return std::ranges::all_of(a, [&](NodeId id) { return std::ranges::find(b, id) != b.end(); });
}

std::span<const NodeId> originsOf(const Node& node)
{
    return node.sources.empty() ? std::span(&node.id, 1) : std::span(node.sources);
}

Lineage lineageOf(const Conversion& conversion, const Node& node)
{
    const auto isKin = [&](const Node& other) { return areKin(originsOf(node), originsOf(other)); };
    Lineage lineage;
    for (size_t i = 0; i < conversion.steps.size(); ++i) {
        const Step& step = conversion.steps[i];
        const auto concerns = [&](const Change<Node>& change) {
            const auto& [before, after] = change;
            const bool isAltered = !before || !after || before == step.node || before->op != after->op ||
                                   before->sources != after->sources;
            return isAltered && isKin(after ? *after : *before);
        };
        if (std::ranges::any_of(step.rewrite.patch.nodes, concerns))
            lineage.steps.push_back(i);
    }

    std::ranges::copy_if(conversion.result.nodes(), std::back_inserter(lineage.heirs),
                         [&](NodeId id) { return isKin(conversion.result.node(id)); });
    for (const PassRun& pass : conversion.passes) {
        for (const Decline& decline : pass.declines) {
            if (decline.node && decline.node->id == node.id)
                lineage.declines.emplace_back(&pass, &decline);
        }
    }
    return lineage;
}

std::optional<size_t> nextStepTouching(const Conversion& conversion, size_t position, NodeId node, ValueId value)
{
    for (; position < conversion.steps.size(); ++position) {
        const Patch& patch = conversion.steps[position].rewrite.patch;
        if (node != NodeId::None ? std::ranges::count(patch.nodes, node, &Change<Node>::id) > 0
                                 : std::ranges::count(patch.values, value, &Change<Value>::id) > 0)
            return position;
    }
    return std::nullopt;
}

const Node* sourceOfStep(const Model& original, const Step& step)
{
    if (!step.node)
        return nullptr;
    // A fused node keeps the name of one of its sources; an inlined one lists its callers first.
    const Node* last = nullptr;
    for (const NodeId id : originsOf(*step.node)) {
        const Node* source = original.find(id).get();
        if (source && source->name == step.node->name)
            return source;
        last = source ? source : last;
    }
    return last;
}

} // namespace opscope
