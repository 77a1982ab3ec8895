#include "core/layout/diagram.h"

#include "core/base/job.h"
#include "core/ir/walk.h"

#include <algorithm>
#include <limits>
#include <set>
#include <unordered_map>

namespace opscope {
namespace {

using BoxKind = Diagram::BoxKind;

/// A constant node that says nothing but its value, and that its consumers can therefore show.
bool isInlined(const Model& model, const Node& node)
{
    if (!(node.op.isOnnx("Constant") || node.op.isTf("Const")) || node.outputs.size() != 1 || !node.faults.empty())
        return false;
    const ValueId value = node.outputs.front();
    const auto isHere = [&](NodeId user) { return model.node(user).graph == node.graph; };
    return node.controlInputs.empty() && model.controlUsers(node.id).empty() && model.graphsReturning(value).empty() &&
           !model.users(value).empty() && std::ranges::all_of(model.users(value), isHere);
}

class DiagramMaker {
public:
    DiagramMaker(const Model& model, GraphId graph) : m_model(model), m_graph(model.graph(graph)) {}

    Diagram run()
    {
        for (const Port& port : m_graph.inputs) {
            if (!m_model.producer(port.value))
                m_valueBoxes[port.value] = add({BoxKind::Input, NodeId::None, port.value, port.name});
        }
        std::vector<NodeId> nodes = topologicalOrder(m_model, m_graph.id).nodes;
        std::erase_if(nodes, [&](NodeId id) { return isInlined(m_model, m_model.node(id)); });
        for (const NodeId id : nodes)
            addNode(m_model.node(id));
        for (const NodeId id : nodes)
            linkNode(m_model.node(id));
        for (const Port& port : m_graph.outputs) {
            const size_t source = sourceOf(port.value);
            m_diagram.links.push_back(
                {source, add({BoxKind::Output, NodeId::None, port.value, port.name}), port.value});
        }
        assignRanks();
        return std::move(m_diagram);
    }

private:
    size_t add(Diagram::Box box)
    {
        m_diagram.boxes.push_back(std::move(box));
        return m_diagram.boxes.size() - 1;
    }

    bool isConstant(ValueId id) const
    {
        const Node* producer = m_model.producer(id);
        return producer ? isInlined(m_model, *producer) : m_model.value(id).initializer && !m_model.isInput(id);
    }

    void addNode(const Node& node)
    {
        checkCancelled();
        Diagram::Box box{.node = node.id, .name = m_model.label(node)};
        if (node.outputs.size() == 1 && m_model.isInput(node.outputs.front())) {
            box.kind = BoxKind::Input;
            box.value = node.outputs.front();
        }
        for (size_t i = 0; i < node.inputs.size(); ++i) {
            if (node.inputs[i] != ValueId::None && isConstant(node.inputs[i]))
                box.constants.push_back({i, node.inputs[i]});
        }
        // Values that come from no node of this graph get their boxes first, to keep the order.
        for (const ValueId value : valuesRead(m_model, node)) {
            const Node* producer = m_model.producer(value);
            if (!isConstant(value) && (!producer || producer->graph != m_graph.id))
                sourceOf(value);
        }
        m_nodeBoxes[node.id] = add(std::move(box));
    }

    void linkNode(const Node& node)
    {
        const size_t box = m_nodeBoxes.at(node.id);
        for (const ValueId value : valuesRead(m_model, node)) {
            if (!isConstant(value))
                m_diagram.links.push_back({sourceOf(value), box, value});
        }
        for (const NodeId before : node.controlInputs)
            m_diagram.links.push_back({m_nodeBoxes.at(before), box, ValueId::None});
    }

    size_t sourceOf(ValueId id)
    {
        if (const Node* producer = m_model.producer(id); producer && producer->graph == m_graph.id)
            return m_nodeBoxes.at(producer->id);
        if (const auto found = m_valueBoxes.find(id); found != m_valueBoxes.end())
            return found->second;
        const Value& value = m_model.value(id);
        BoxKind kind = value.graph == m_graph.id ? BoxKind::Weight : BoxKind::Captured;
        if (m_model.isDangling(id))
            kind = BoxKind::Missing;
        return m_valueBoxes[id] = add({kind, NodeId::None, id, value.name});
    }

    void assignRanks()
    {
        std::vector<Diagram::Box>& boxes = m_diagram.boxes;
        std::vector<std::set<size_t>> sources(boxes.size());
        std::vector<std::set<size_t>> consumers(boxes.size());
        for (const Diagram::Link& link : m_diagram.links) {
            if (link.from < link.to) {
                sources[link.to].insert(link.from);
                consumers[link.from].insert(link.to);
            }
        }
        for (size_t i = 0; i < boxes.size(); ++i) {
            for (const size_t source : sources[i])
                boxes[i].rank = std::max(boxes[i].rank, boxes[source].rank + 1);
        }
        // A box moves down to its first consumer unless that would lengthen more links than it shortens. Sources
        // that move along with it do not count.
        std::vector<bool> follows(boxes.size());
        for (size_t i = 0; i < boxes.size(); ++i)
            follows[i] =
                consumers[i].size() == 1 && std::ranges::all_of(sources[i], [&](size_t s) { return follows[s]; });
        for (size_t i = boxes.size(); i-- > 0;) {
            const auto anchors = std::ranges::count_if(sources[i], [&](size_t source) { return !follows[source]; });
            if (consumers[i].empty() || anchors > std::ssize(consumers[i]))
                continue;
            int rank = std::numeric_limits<int>::max();
            for (const size_t consumer : consumers[i])
                rank = std::min(rank, boxes[consumer].rank - 1);
            boxes[i].rank = rank;
        }
        for (Diagram::Link& link : m_diagram.links)
            link.isStub = link.from >= link.to || boxes[link.to].rank - boxes[link.from].rank > Diagram::longestLink;
    }

    const Model& m_model;
    const Graph& m_graph;
    Diagram m_diagram;
    std::unordered_map<NodeId, size_t> m_nodeBoxes;
    std::unordered_map<ValueId, size_t> m_valueBoxes;
};

} // namespace

Diagram makeDiagram(const Model& model, GraphId graph)
{
    return DiagramMaker(model, graph).run();
}

} // namespace opscope
