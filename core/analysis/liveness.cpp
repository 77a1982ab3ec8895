#include "core/analysis/liveness.h"

#include "core/analysis/conditions.h"
#include "core/ir/walk.h"

namespace opscope {
namespace {

/// Everything that `pending` and the main graph's outputs lead to, over the control edges that `follows` accepts.
NodeSet reach(const Model& model, std::vector<NodeId> pending, const std::function<bool(NodeId)>& follows)
{
    const auto addValue = [&](ValueId value) {
        if (const Node* producer = model.producer(value))
            pending.push_back(producer->id);
    };
    const auto addControl = [&](const std::vector<NodeId>& nodes) {
        std::copy_if(nodes.begin(), nodes.end(), std::back_inserter(pending), follows);
    };
    const auto addResults = [&](const Graph& graph) {
        for (const Port& port : graph.outputs)
            addValue(port.value);
        addControl(graph.controlOutputs);
    };

    addResults(model.mainGraph());
    NodeSet reached;
    while (!pending.empty()) {
        const Node& node = model.node(pending.back());
        pending.pop_back();
        if (!reached.insert(node.id).second)
            continue;
        for (const ValueId input : node.inputs)
            addValue(input);
        addControl(node.controlInputs);
        for (const auto& [name, body] : bodiesOf(model, node))
            addResults(model.graph(body));
    }
    return reached;
}

} // namespace

NodeSet liveNodes(const Model& model)
{
    return reach(model, {}, [](NodeId) { return true; });
}

NodeSet neededNodes(const Model& model, const NodeSet& live, Effects& effects)
{
    std::vector<NodeId> writers;
    for (const NodeId id : live) {
        if (effects.of(model.node(id)).writes)
            writers.push_back(id);
    }
    return reach(model, std::move(writers), [&](NodeId id) { return isPivot(model, model.node(id)); });
}

} // namespace opscope
