#include "core/analysis/side_subgraphs.h"

#include "core/analysis/conditions.h"
#include "core/ir/editor.h"
#include "core/ir/walk.h"
#include "core/ops/registry.h"

#include <algorithm>
#include <set>
#include <utility>

namespace opscope {
namespace {

bool isResult(const Model& model, const Node& node)
{
    return std::ranges::any_of(
        node.outputs, [&](ValueId value) { return std::ranges::count(model.graphsReturning(value), node.graph) > 0; });
}

/// The node and the Identity and Merge nodes after it, less those whose values are read from outside that set.
NodeSet withGuardTail(const Model& model, const Node& node)
{
    std::vector<NodeId> order{node.id};
    NodeSet tail{node.id};
    for (size_t i = 0; i < order.size() && !hasRole(node, Role::NoOp); ++i) {
        for (const NodeId id : successors(model, model.node(order[i]))) {
            const Node& next = model.node(id);
            if ((hasRole(next, Role::Identity) || isMerge(next)) && tail.insert(id).second)
                order.push_back(id);
        }
    }

    std::vector<NodeId> suspects = order;
    while (!suspects.empty()) {
        const Node& member = model.node(suspects.back());
        suspects.pop_back();
        const auto isOutside = [&](NodeId id) { return !tail.contains(id); };
        if (tail.contains(member.id) &&
            (isResult(model, member) || std::ranges::any_of(successors(model, member, Edges::Data), isOutside))) {
            tail.erase(member.id);
            std::ranges::copy(predecessors(model, member, Edges::Data), std::back_inserter(suspects));
        }
    }

    // What follows a node that was dropped is no longer part of the guard.
    NodeSet connected;
    for (const NodeId id : order) {
        const auto isConnected = [&](NodeId before) { return connected.contains(before); };
        if (tail.contains(id) &&
            (id == node.id || std::ranges::any_of(predecessors(model, model.node(id)), isConnected)))
            connected.insert(id);
    }
    return connected;
}

bool isUnusedPivot(const Model& model, const Node& node)
{
    return isPivot(model, node) && !isResult(model, node) && successors(model, node).empty();
}

size_t readerCount(const Model& model, const Node& node)
{
    size_t count = model.controlUsers(node.id).size();
    for (const ValueId output : node.outputs)
        count = std::max(count, model.users(output).size());
    return count;
}

std::string scopeOf(const std::string& name)
{
    const size_t slash = name.rfind('/');
    return slash == std::string::npos ? "" : name.substr(0, slash);
}

} // namespace

SideSubgraphs::SideSubgraphs(const Model& model) : m_model(model)
{
    for (const NodeId id : model.nodes()) {
        const Node& node = model.node(id);
        for (const auto& [name, body] : bodiesOf(model, node))
            m_callers[body].push_back(id);
        if (hasRole(node, Role::Constant) && !isResult(model, node) && successors(model, node).empty())
            m_unusedConstants[scopeOf(node.name)].push_back(id);
    }
    m_unusedConstants.erase("");
}

/// tf.Assert makes constants of its message in its own scope, and then makes them again inside the guard.
std::vector<NodeId> SideSubgraphs::leftoversOf(const Node& node) const
{
    std::string scope = scopeOf(node.name);
    if (scope.ends_with("/AssertGuard"))
        scope = scopeOf(scope);
    const auto found = m_unusedConstants.find(scope);
    std::vector<NodeId> nodes;
    if (found != m_unusedConstants.end() && !hasRole(node, Role::NoOp)) {
        std::ranges::copy_if(found->second, std::back_inserter(nodes),
                             [&](NodeId id) { return m_model.find(id) && m_model.node(id).graph == node.graph; });
    }
    return nodes;
}

std::vector<NodeId> SideSubgraphs::of(const Node& node) const
{
    NodeSet members = withGuardTail(m_model, node);
    if (members.empty())
        return {};
    std::ranges::copy(leftoversOf(node), std::inserter(members, members.end()));
    std::vector<NodeId> list(members.begin(), members.end());
    const auto admit = [&](NodeId id) {
        const Node& feeder = m_model.node(id);
        if (members.contains(id) || isResult(m_model, feeder) || m_model.isControlOutput(id))
            return;
        std::vector<NodeId> served = successors(m_model, feeder);
        if (!std::ranges::all_of(served, [&](NodeId next) {
                return members.contains(next) || isUnusedPivot(m_model, m_model.node(next));
            }))
            return;
        served.push_back(id);
        std::ranges::copy_if(served, std::back_inserter(list), [&](NodeId n) { return members.insert(n).second; });
    };
    // A node with many readers is looked at only when no other is left, and only if they could all be members.
    std::set<NodeId> popular;
    for (size_t i = 0; i < list.size(); ++i) {
        for (const NodeId id : predecessors(m_model, m_model.node(list[i]))) {
            if (readerCount(m_model, m_model.node(id)) > wideCount)
                popular.insert(id);
            else
                admit(id);
        }
        for (const NodeId id : i + 1 == list.size() ? std::exchange(popular, {}) : std::set<NodeId>()) {
            if (readerCount(m_model, m_model.node(id)) <= members.size() + wideCount)
                admit(id);
        }
    }
    std::ranges::sort(list);
    return list;
}

bool SideSubgraphs::isAssertOrGuard(const Node& node, Effects& effects) const
{
    const Effect effect = effects.of(node);
    return effect.asserts && !effect.writes && !withGuardTail(m_model, node).empty();
}

std::vector<NodeId> SideSubgraphs::ofAssert(const Node& assert, Effects& effects) const
{
    std::vector<NodeId> nodes = of(assert);
    std::vector<GraphId> graphs{assert.graph};
    for (size_t i = 0; i < graphs.size(); ++i) {
        const auto found = m_callers.find(graphs[i]);
        if (found == m_callers.end() || !std::ranges::all_of(found->second, [&](NodeId caller) {
                return isAssertOrGuard(m_model.node(caller), effects);
            }))
            continue;
        for (const NodeId id : found->second) {
            const Node& guard = m_model.node(id);
            std::ranges::copy(of(guard), std::back_inserter(nodes));
            for (const auto& [name, body] : bodiesOf(m_model, guard))
                std::ranges::copy(m_model.nodesOf(body), std::back_inserter(nodes));
            if (std::ranges::count(graphs, guard.graph) == 0)
                graphs.push_back(guard.graph);
        }
    }
    std::ranges::sort(nodes);
    nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
    return nodes;
}

} // namespace opscope
