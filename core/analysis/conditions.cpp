#include "core/analysis/conditions.h"

#include "core/infer/loop_frames.h"
#include "core/ir/walk.h"
#include "core/ops/registry.h"

#include <algorithm>
#include <unordered_set>

namespace opscope {
ValueId original(const Model& model, ValueId value)
{
    std::unordered_set<ValueId> seen;
    for (const Node* producer = model.producer(value);
         producer && hasRole(*producer, Role::Identity) && producer->inputs.size() == 1 && seen.insert(value).second;
         producer = model.producer(value))
        value = producer->inputs.front();
    return value;
}

const Condition& Conditions::of(NodeId node)
{
    if (dialectOf(m_model).isPure || m_nodes.contains(node))
        return m_nodes[node];
    const auto unknownPredecessors = [&](const Node& visited) {
        return m_nodes.contains(visited.id) ? std::vector<NodeId>() : predecessors(m_model, visited);
    };
    for (const NodeId id : orderFrom(m_model, {node}, unknownPredecessors).nodes) {
        if (!m_nodes.contains(id))
            m_nodes.emplace(id, compute(m_model.node(id), m_model.node(id).controlInputs));
    }
    return m_nodes[node];
}

Condition Conditions::of(ValueId value)
{
    if (const Node* producer = m_model.producer(value))
        of(producer->id);
    return known(value);
}

Condition Conditions::with(const Node& node, const std::vector<NodeId>& controlInputs)
{
    for (const NodeId id : predecessors(m_model, node, Edges::Data))
        of(id);
    for (const NodeId id : controlInputs)
        of(id);
    return compute(node, controlInputs);
}

Condition Conditions::known(ValueId value) const
{
    const Node* producer = m_model.producer(value);
    const auto found = producer ? m_nodes.find(producer->id) : m_nodes.end();
    if (found == m_nodes.end())
        return {};
    Condition condition = found->second;
    if (isSwitch(*producer) && producer->inputs.size() == 2)
        condition.emplace(original(m_model, producer->inputs[1]), value != producer->outputs.front());
    return condition;
}

Condition Conditions::compute(const Node& node, const std::vector<NodeId>& controlInputs) const
{
    if (isExit(node))
        return afterLoop(node);
    if (isMerge(node))
        return merged(node);
    Condition condition = inherited(node, controlInputs);
    // Being inside a loop's frame is a condition too: every such node shares one literal.
    if (isEnter(node))
        condition.emplace(ValueId::None, true);
    return condition;
}

Condition Conditions::inherited(const Node& node, const std::vector<NodeId>& controlInputs) const
{
    Condition condition;
    for (const ValueId input : valuesRead(m_model, node))
        condition.merge(known(input));
    for (const NodeId id : controlInputs) {
        if (const auto found = m_nodes.find(id); found != m_nodes.end())
            condition.insert(found->second.begin(), found->second.end());
    }
    return condition;
}

Condition Conditions::afterLoop(const Node& exit) const
{
    // Back through the Switch and the Merge to the Enter.
    const Node* node = &exit;
    for (int step = 0; step < 3 && node && !isEnter(*node); ++step) {
        const auto entry = std::ranges::find_if(node->inputs, [&](ValueId id) { return !isBackEdge(m_model, id); });
        node = entry == node->inputs.end() ? nullptr : m_model.producer(*entry);
    }
    if (node && isEnter(*node))
        return inherited(*node, node->controlInputs);
    return {{exit.outputs.empty() ? ValueId::None : exit.outputs.front(), true}};
}

Condition Conditions::merged(const Node& node) const
{
    if (node.inputs.empty() || node.outputs.empty())
        return {};
    Condition first = known(node.inputs.front());
    const Condition last = known(node.inputs.back());
    if (node.inputs.size() == 1 || isBackEdge(m_model, node.inputs.back()))
        return first;
    if (isBackEdge(m_model, node.inputs.front()))
        return known(node.inputs.back());

    std::vector<Literal> differing;
    std::ranges::set_symmetric_difference(first, last, std::back_inserter(differing));
    if (node.inputs.size() == 2 && differing.size() == 2 && differing[0].first == differing[1].first) {
        Condition shared = first;
        shared.erase(differing[0]);
        shared.erase(differing[1]);
        return shared;
    }
    // Not the two sides of one predicate: the Merge runs under a condition of its own.
    return {{node.outputs.front(), true}};
}

bool isSwitch(const Node& node)
{
    return hasRole(node, Role::Switch);
}

bool isMerge(const Node& node)
{
    return hasRole(node, Role::Merge);
}

bool isPivot(const Model& model, const Node& node)
{
    const Node* producer =
        hasRole(node, Role::Identity) && !node.inputs.empty() ? model.producer(node.inputs[0]) : nullptr;
    return producer && isSwitch(*producer);
}

} // namespace opscope
