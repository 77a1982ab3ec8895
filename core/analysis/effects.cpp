#include "core/analysis/effects.h"

#include "core/ir/walk.h"
#include "core/ops/registry.h"

#include <algorithm>
#include <utility>

namespace opscope {

Effect& Effect::operator|=(const Effect& other)
{
    touchesState = touchesState || other.touchesState;
    writes = writes || other.writes;
    asserts = asserts || other.asserts;
    return *this;
}

Effect Effects::of(const Node& node)
{
    const ResolvedOp op = m_registry.resolve(m_model, node.op);
    const bool writes = op ? op.has(Trait::Writes) : takesState(node, op.signature);
    Effect effect{writes || op.has(Trait::Stateful), writes, false};
    if (hasRole(node, Role::Assert))
        return {.asserts = true};
    for (const auto& [name, body] : bodiesOf(m_model, node))
        effect |= ofGraph(body);
    return effect;
}

bool Effects::takesState(const Node& node, const Signature* signature) const
{
    if (signature) {
        return std::ranges::any_of(signature->inputs, [](const PortSpec& port) {
            return port.isReference || port.type == toString(DType::Resource);
        });
    }
    return std::ranges::any_of(node.inputs, [&](ValueId input) {
        const Node* producer = m_model.producer(input);
        return producer && findAttribute(producer->attributes, "shared_name") &&
               Registry::builtIn(producer->op).has(Trait::Stateful);
    });
}

Effect Effects::ofGraph(GraphId graph)
{
    if (m_depth >= deepestNesting)
        return {true, true, true};
    // The entry is made first, so that a function that calls itself ends the search.
    if (const auto [entry, isNew] = m_graphs.try_emplace(graph); !isNew)
        return entry->second;
    ++m_depth;
    Effect effect;
    for (const NodeId id : m_model.nodesOf(graph))
        effect |= of(m_model.node(id));
    --m_depth;
    return m_graphs[graph] = effect;
}

Effect Effects::upTo(NodeId node)
{
    const auto unknownPredecessors = [&](const Node& visited) {
        return m_upTo.contains(visited.id) ? std::vector<NodeId>() : predecessors(m_model, visited);
    };
    std::vector<NodeId> pending = orderFrom(m_model, {node}, unknownPredecessors).nodes;
    std::erase_if(pending, [&](NodeId id) { return m_upTo.contains(id); });
    // A loop's later nodes come before its earlier ones too, which takes a few more rounds.
    bool hasLoop = false;
    for (bool hasGrown = true; hasGrown; hasGrown = hasGrown && hasLoop) {
        hasGrown = false;
        for (const NodeId id : pending) {
            Effect effect = of(m_model.node(id));
            for (const NodeId before : predecessors(m_model, m_model.node(id))) {
                const auto known = m_upTo.find(before);
                hasLoop = hasLoop || known == m_upTo.end();
                effect |= known != m_upTo.end() ? known->second : Effect();
            }
            hasGrown = std::exchange(m_upTo[id], effect) != effect || hasGrown;
        }
    }
    return m_upTo[node];
}

} // namespace opscope
