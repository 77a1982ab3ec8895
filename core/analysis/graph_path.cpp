#include "core/analysis/graph_path.h"

#include "core/ir/walk.h"
#include "core/ops/registry.h"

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
        using enum Role;
        return node.faults.empty() && hasRole(node, {Input, Variable, Constant, Identity, NoOp});
    };
    GraphPath path;
    while (std::ssize(path) < deepestNesting) {
        const Node* call = nullptr;
        for (const NodeId id : model.nodesOf(graphAt(model, path))) {
            if (const Node& node = model.node(id); !onlyHandsOn(node) && std::exchange(call, &node))
                return path;
        }
        const bool isCall = call && hasRole(*call, Role::Call);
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

} // namespace opscope
