#include "core/run/state_use.h"

#include "core/ir/walk.h"

#include <algorithm>

namespace opscope {
namespace {

/// Whether one of the nodes, or of those in their bodies, has the trait.
bool anyHas(const Model& model, const Registry& registry, std::vector<NodeId> nodes, Trait trait)
{
    return std::ranges::any_of(withBodies(model, std::move(nodes)),
                               [&](NodeId id) { return registry.resolve(model, model.node(id).op).has(trait); });
}

void addNodes(const Plan& plan, std::vector<NodeId>& nodes)
{
    for (const Plan::Step& step : plan.steps) {
        if (step.loop)
            addNodes(step.loop->body, nodes);
        else
            nodes.push_back(step.node->id);
    }
}

} // namespace

bool needsSetup(const Model& model, const Registry& registry, const Plan& plan)
{
    if (model.mainGraph().setup.empty())
        return false;
    std::vector<NodeId> nodes;
    addNodes(plan, nodes);
    return anyHas(model, registry, std::move(nodes), Trait::Stateful);
}

bool seesStoredState(const Model& model, const Registry& registry, const Feeds& feeds,
                     const std::vector<ValueId>& fetches, const std::vector<NodeId>& targets)
{
    if (dialectOf(model).isPure)
        return false;
    const auto isFed = [&](ValueId value) { return feeds.contains(value); };
    for (const NodeId id : ancestors(model, model.mainGraph().setup).nodes) {
        if (std::ranges::any_of(valuesRead(model, model.node(id)), isFed))
            return false;
    }
    std::vector<NodeId> roots = targets;
    for (const ValueId value : fetches) {
        if (const Node* producer = model.producer(value))
            roots.push_back(producer->id);
    }
    return !anyHas(model, registry, ancestors(model, roots).nodes, Trait::Writes);
}

} // namespace opscope
