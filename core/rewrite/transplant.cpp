#include "core/rewrite/transplant.h"

#include "core/ir/walk.h"
#include "core/rewrite/inlining.h"

namespace opscope {

void Transplant::place(const std::vector<NodeId>& nodes, const NodeSet& copied)
{
    const Model& model = m_editor.model();
    for (const NodeId id : nodes) {
        const bool isCopy = copied.contains(id);
        if (isCopy && !model.node(id).subgraphs().empty())
            throw Unsupported(tr("“%1” would have to be copied with its subgraphs", model.label(model.node(id))));
        m_nodes[id] = isCopy ? newNodeId() : id;
        for (const ValueId output : model.node(id).outputs) {
            if (output == ValueId::None)
                continue;
            Value value = model.value(output);
            value.graph = m_into;
            if (isCopy) {
                value.id = m_values[output] = newValueId();
                value.name.insert(std::min(value.name.rfind(':'), value.name.size()), m_suffix);
            }
            m_editor.put(std::move(value));
        }
    }
    for (const NodeId id : nodes) {
        Node node = model.node(id);
        if (copied.contains(id)) {
            keepNamedThings(node, m_suffix);
            node.sources = node.origins();
            node.name += m_suffix;
        }
        node.id = m_nodes[id];
        node.graph = m_into;
        node.controlInputs = nodesFor(node.controlInputs);
        rewire(node);
        rewireSubgraphs(node);
        m_editor.put(std::move(node));
    }
}

void Transplant::rewire(Node& node) const
{
    for (std::vector<ValueId>* list : {&node.inputs, &node.outputs}) {
        for (ValueId& id : *list)
            id = valueFor(id);
    }
}

void Transplant::rewireSubgraphs(const Node& owner)
{
    const Model& model = m_editor.model();
    for (const GraphId id : m_values.empty() ? std::vector<GraphId>() : nestedGraphs(model, owner)) {
        for (const NodeId inner : model.nodesOf(id))
            rewire(m_editor.put(model.node(inner)));
        for (Port& port : m_editor.put(model.graph(id)).outputs)
            port.value = valueFor(port.value);
    }
}

ValueId Transplant::valueFor(ValueId value) const
{
    const auto found = m_values.find(value);
    return found == m_values.end() ? value : found->second;
}

std::vector<NodeId> Transplant::nodesFor(const std::vector<NodeId>& nodes) const
{
    std::vector<NodeId> placed;
    for (const NodeId id : nodes) {
        if (const auto found = m_nodes.find(id); found != m_nodes.end())
            placed.push_back(found->second);
    }
    return placed;
}

} // namespace opscope
