#include "core/analysis/side_subgraphs.h"

#include "core/analysis/conditions.h"
#include "core/ir/walk.h"

#include <algorithm>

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
    for (size_t i = 0; i < order.size() && !node.op.isTf("NoOp"); ++i) {
        for (const NodeId id : successors(model, model.node(order[i]))) {
            const Node& next = model.node(id);
            if ((next.op.isTf("Identity") || isMerge(next)) && tail.insert(id).second)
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

} // namespace

std::vector<NodeId> sideSubgraph(const Model& model, const Node& node)
{
    NodeSet members = withGuardTail(model, node);
    std::vector<NodeId> list(members.begin(), members.end());
    const std::vector<NodeId>& controlOutputs = model.graph(node.graph).controlOutputs;
    for (size_t i = 0; i < list.size(); ++i) {
        for (const NodeId id : predecessors(model, model.node(list[i]))) {
            const Node& feeder = model.node(id);
            if (members.contains(id) || isResult(model, feeder) || std::ranges::count(controlOutputs, id) > 0)
                continue;
            std::vector<NodeId> served = successors(model, feeder);
            if (!std::ranges::all_of(served, [&](NodeId next) {
                    return members.contains(next) || isUnusedPivot(model, model.node(next));
                }))
                continue;
            served.push_back(id);
            std::ranges::copy_if(served, std::back_inserter(list), [&](NodeId n) { return members.insert(n).second; });
        }
    }
    std::ranges::sort(list);
    return list;
}

bool isAssertOrGuard(const Model& model, Effects& effects, const Node& node)
{
    const Effect effect = effects.of(node);
    return effect.asserts && !effect.writes && !withGuardTail(model, node).empty();
}

std::vector<NodeId> assertSubgraph(const Model& model, Effects& effects, const Node& assert,
                                   const std::unordered_map<GraphId, std::vector<NodeId>>& callers)
{
    std::vector<NodeId> nodes = sideSubgraph(model, assert);
    std::vector<GraphId> graphs{assert.graph};
    for (size_t i = 0; i < graphs.size(); ++i) {
        const auto found = callers.find(graphs[i]);
        if (found == callers.end() || !std::ranges::all_of(found->second, [&](NodeId caller) {
                return isAssertOrGuard(model, effects, model.node(caller));
            }))
            continue;
        for (const NodeId id : found->second) {
            const Node& guard = model.node(id);
            std::ranges::copy(sideSubgraph(model, guard), std::back_inserter(nodes));
            for (const auto& [name, body] : bodiesOf(model, guard))
                std::ranges::copy(model.nodesOf(body), std::back_inserter(nodes));
            if (std::ranges::count(graphs, guard.graph) == 0)
                graphs.push_back(guard.graph);
        }
    }
    std::ranges::sort(nodes);
    nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
    return nodes;
}

std::unordered_map<GraphId, std::vector<NodeId>> callersOfGraphs(const Model& model)
{
    std::unordered_map<GraphId, std::vector<NodeId>> callers;
    for (const GraphId graph : model.graphs()) {
        for (const NodeId id : model.nodesOf(graph)) {
            for (const auto& [name, body] : bodiesOf(model, model.node(id)))
                callers[body].push_back(id);
        }
    }
    return callers;
}

} // namespace opscope
