#include "core/analysis/effects.h"

#include "core/ir/walk.h"

#include <algorithm>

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
    if (node.op.isTf("Assert"))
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
    for (const NodeId id : orderFrom(m_model, {node}, unknownPredecessors).nodes) {
        if (m_upTo.contains(id))
            continue;
        Effect effect = of(m_model.node(id));
        for (const NodeId before : predecessors(m_model, m_model.node(id))) {
            // A predecessor that is not known yet closes a loop, which may do anything.
            const auto known = m_upTo.find(before);
            effect |= known != m_upTo.end() ? known->second : Effect{true, true, true};
        }
        m_upTo[id] = effect;
    }
    return m_upTo[node];
}

} // namespace opscope
