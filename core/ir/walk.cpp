#include "core/ir/walk.h"

#include "core/ir/id_table.h"

#include <algorithm>
#include <unordered_set>

namespace opscope {

std::vector<GraphId> nestedGraphs(const Model& model, const Node& node)
{
    std::vector<GraphId> graphs = node.subgraphs();
    for (size_t i = 0; i < graphs.size(); ++i) {
        for (const NodeId inner : model.nodesOf(graphs[i])) {
            for (const GraphId graph : model.node(inner).subgraphs())
                graphs.push_back(graph);
        }
    }
    return graphs;
}

std::vector<std::pair<std::string, GraphId>> bodiesOf(const Model& model, const Node& node)
{
    std::vector<std::pair<std::string, GraphId>> bodies;
    for (const auto& [name, value] : node.attributes) {
        if (value.kind() == AttributeKind::Graph) {
            for (const GraphId graph : value.toGraphs())
                bodies.emplace_back(name, graph);
        } else if (value.kind() == AttributeKind::Function) {
            for (const std::string& callee : value.toTexts()) {
                if (const Graph* function = model.function({node.op.domain, callee}))
                    bodies.emplace_back(name, function->id);
            }
        }
    }
    if (const Graph* function = model.function(node.op))
        bodies.emplace_back("", function->id);
    return bodies;
}

std::vector<GraphId> graphsRunBy(const Model& model, std::vector<NodeId> nodes)
{
    std::vector<GraphId> graphs;
    std::unordered_set<GraphId> seen;
    for (size_t i = 0; i < nodes.size(); ++i) {
        for (const auto& [name, body] : bodiesOf(model, model.node(nodes[i]))) {
            if (seen.insert(body).second)
                std::ranges::copy(model.nodesOf(graphs.emplace_back(body)), std::back_inserter(nodes));
        }
    }
    return graphs;
}

std::vector<NodeId> withBodies(const Model& model, std::vector<NodeId> nodes)
{
    for (const GraphId graph : graphsRunBy(model, nodes))
        std::ranges::copy(model.nodesOf(graph), std::back_inserter(nodes));
    return nodes;
}

std::vector<ValueId> valuesRead(const Model& model, const Node& node)
{
    std::vector<ValueId> values = node.inputs;
    std::erase(values, ValueId::None);
    const std::vector<GraphId> graphs = nestedGraphs(model, node);
    if (graphs.empty())
        return values;

    const std::unordered_set inside(graphs.begin(), graphs.end());
    std::unordered_set seen(values.begin(), values.end());
    const auto note = [&](ValueId value) {
        if (value != ValueId::None && !inside.contains(model.value(value).graph) && seen.insert(value).second)
            values.push_back(value);
    };
    for (const GraphId graph : graphs) {
        for (const NodeId inner : model.nodesOf(graph))
            std::ranges::for_each(model.node(inner).inputs, note);
        for (const Port& port : model.graph(graph).outputs)
            note(port.value);
    }
    return values;
}

NodeId enclosingNode(const Model& model, NodeId node, GraphId graph)
{
    while (node != NodeId::None && model.node(node).graph != graph)
        node = model.graph(model.node(node).graph).owner;
    return node;
}

Crossings crossingsOf(const Model& model, const std::vector<NodeId>& nodes)
{
    const std::unordered_set inside(nodes.begin(), nodes.end());
    std::unordered_set<ValueId> seen{ValueId::None};
    Crossings crossings;
    std::vector<ValueId> unread;
    for (const NodeId id : nodes) {
        const Node& node = model.node(id);
        for (const ValueId value : valuesRead(model, node)) {
            const Node* producer = model.producer(value);
            if (!(producer && inside.contains(producer->id)) && seen.insert(value).second)
                crossings.entering.push_back(value);
        }
        const auto isOutside = [&](NodeId user) { return !inside.contains(enclosingNode(model, user, node.graph)); };
        for (const ValueId value : node.outputs) {
            if (!model.graphsReturning(value).empty() || std::ranges::any_of(model.users(value), isOutside))
                crossings.leaving.push_back(value);
            else if (value != ValueId::None && !model.isUsed(value))
                unread.push_back(value);
        }
    }
    if (crossings.leaving.empty())
        crossings.leaving = std::move(unread);
    return crossings;
}

std::vector<NodeId> predecessors(const Model& model, const Node& node, Edges edges)
{
    const std::vector<ValueId> values = valuesRead(model, node);
    std::vector<NodeId> nodes;
    nodes.reserve(values.size() + node.controlInputs.size());
    for (const ValueId value : values) {
        if (const Node* producer = model.producer(value); producer && producer->graph == node.graph)
            nodes.push_back(producer->id);
    }
    if (edges == Edges::DataAndControl)
        nodes.insert(nodes.end(), node.controlInputs.begin(), node.controlInputs.end());
    return nodes;
}

std::vector<NodeId> successors(const Model& model, const Node& node, Edges edges)
{
    std::vector<NodeId> nodes;
    for (const ValueId output : node.outputs) {
        for (const NodeId user : model.users(output))
            nodes.push_back(enclosingNode(model, user, node.graph));
        for (const GraphId graph : model.graphsReturning(output)) {
            if (graph != node.graph)
                nodes.push_back(enclosingNode(model, model.graph(graph).owner, node.graph));
        }
    }
    std::erase(nodes, NodeId::None);
    if (edges == Edges::DataAndControl)
        nodes.insert(nodes.end(), model.controlUsers(node.id).begin(), model.controlUsers(node.id).end());
    return nodes;
}

std::vector<NodeId> resultNodes(const Model& model, const Graph& graph)
{
    std::vector<NodeId> nodes;
    for (const Port& port : graph.outputs) {
        if (const Node* producer = model.producer(port.value); producer && producer->graph == graph.id)
            nodes.push_back(producer->id);
    }
    nodes.insert(nodes.end(), graph.controlOutputs.begin(), graph.controlOutputs.end());
    return nodes;
}

Ordering orderFrom(const Model& model, const std::vector<NodeId>& targets,
                   const std::function<std::vector<NodeId>(const Node&)>& before)
{
    struct Visit {
        NodeId node;
        std::vector<NodeId> before;
        size_t next;
    };
    Ordering ordering;
    enum class State : uint8_t { New, Entered, Finished };
    IdTable<NodeId, State> states;
    std::vector<Visit> stack;
    const auto enter = [&](NodeId id) {
        if (State& state = states[id]; state == State::New) {
            state = State::Entered;
            stack.push_back({id, before(model.node(id)), 0});
        } else if (state == State::Entered && std::ranges::count(ordering.cycles, id) == 0) {
            ordering.cycles.push_back(id);
        }
    };

    // A loop's back edge is followed last, as a target of its own, so that the loop reads from top to bottom.
    std::vector<NodeId> roots = targets;
    for (size_t i = 0; i < roots.size(); ++i) {
        enter(roots[i]);
        while (!stack.empty()) {
            Visit& visit = stack.back();
            if (visit.next == visit.before.size()) {
                states[visit.node] = State::Finished;
                ordering.nodes.push_back(visit.node);
                stack.pop_back();
                continue;
            }
            const NodeId next = visit.before[visit.next++];
            if (model.node(next).closesLoop)
                roots.push_back(next);
            else
                enter(next);
        }
    }
    return ordering;
}

Ordering ancestors(const Model& model, const std::vector<NodeId>& targets, Edges edges)
{
    return orderFrom(model, targets, [&](const Node& node) { return predecessors(model, node, edges); });
}

Ordering topologicalOrder(const Model& model, GraphId graph)
{
    return ancestors(model, model.nodesOf(graph));
}

} // namespace opscope
