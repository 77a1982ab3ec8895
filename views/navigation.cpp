#include "views/navigation.h"

#include <algorithm>

namespace opscope {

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
    for (const NodeId id : model.nodes()) {
        if (std::ranges::count(model.node(id).sources, origins.back()) > 0)
            return {id};
    }
    return {};
}

} // namespace opscope
