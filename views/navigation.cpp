#include "views/navigation.h"

#include "core/ir/walk.h"

#include <algorithm>
#include <array>
#include <unordered_map>
#include <utility>

namespace opscope {

GraphId graphAt(const Model& model, const GraphPath& path)
{
    return path.empty() ? model.mainGraph().id : path.back().graph;
}

GraphPath firstPath(const Model& model)
{
    const auto onlyHandsOn = [](const Node& node) {
        constexpr std::array<std::string_view, 5> ops{"Placeholder", "VarHandleOp", "Const", "Identity", "NoOp"};
        return node.faults.empty() && std::ranges::any_of(ops, [&](std::string_view op) { return node.op.isTf(op); });
    };
    GraphPath path;
    while (std::ssize(path) < deepestNesting) {
        const Node* call = nullptr;
        for (const NodeId id : model.nodesOf(graphAt(model, path))) {
            if (const Node& node = model.node(id); !onlyHandsOn(node) && std::exchange(call, &node))
                return path;
        }
        const bool isCall = call && (call->op.isTf("StatefulPartitionedCall") || call->op.isTf("PartitionedCall"));
        if (!isCall || bodiesOf(model, *call).size() != 1)
            break;
        path.push_back({call->id, bodiesOf(model, *call).front().second});
    }
    return path;
}

GraphPath pathTo(const Model& model, GraphId graph)
{
    std::vector<GraphId> pending{model.mainGraph().id};
    std::unordered_map<GraphId, GraphPath> paths{{pending.front(), {}}};
    for (size_t i = 0; i < pending.size() && !paths.contains(graph); ++i) {
        for (const NodeId id : model.nodesOf(pending[i])) {
            for (const auto& [name, body] : bodiesOf(model, model.node(id))) {
                if (paths.contains(body))
                    continue;
                GraphPath path = paths[pending[i]];
                path.push_back({id, body});
                paths[body] = std::move(path);
                pending.push_back(body);
            }
        }
    }
    return paths.contains(graph) ? paths[graph] : GraphPath{{NodeId::None, graph}};
}

GraphPath survivingPath(const Model& model, GraphPath path)
{
    const auto isGone = [&](const PathEntry& entry) {
        return !model.find(entry.graph) || (entry.caller != NodeId::None && !model.find(entry.caller));
    };
    path.erase(std::ranges::find_if(path, isGone), path.end());
    return path;
}

GraphId graphOf(const Model& model, const Selection& selection)
{
    if (const auto& node = model.find(selection.node))
        return node->graph;
    const auto& value = model.find(selection.value);
    return value ? value->graph : GraphId::None;
}

Selection selectionOf(const Model& model, ValueId value)
{
    const Node* producer = model.producer(value);
    return producer ? Selection{producer->id} : Selection{NodeId::None, value};
}

Selection counterpartOf(const Model& model, const Node& node)
{
    if (model.find(node.id))
        return {node.id};
    if (!node.outputs.empty() && model.find(node.outputs.front()))
        return selectionOf(model, node.outputs.front());

    // Later steps hold what came from the node, and earlier ones what it came from.
    const std::vector<NodeId> origins = node.origins();
    for (const NodeId origin : origins) {
        if (model.find(origin))
            return {origin};
    }
    for (const GraphId graph : model.graphs()) {
        for (const NodeId id : model.nodesOf(graph)) {
            if (std::ranges::count(model.node(id).sources, origins.back()) > 0)
                return {id};
        }
    }
    return {};
}

} // namespace opscope
