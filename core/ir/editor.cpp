#include "core/ir/editor.h"

#include <algorithm>
#include <stdexcept>
#include <unordered_set>

namespace opscope {
namespace {

/// The pending record if there is one, else the model's; null if it is removed.
template <class Id, class Record>
const Record* current(const Model& model, const std::map<Id, std::shared_ptr<Record>>& pending, Id id)
{
    const auto found = pending.find(id);
    return found != pending.end() ? found->second.get() : model.find(id).get();
}

template <class Record>
const Record& required(const Record* record)
{
    if (!record)
        throw std::logic_error("an edit refers to a record that is not there");
    return *record;
}

template <class Id, class Record>
std::vector<Change<Record>> changes(const Model& model, const std::map<Id, std::shared_ptr<Record>>& pending)
{
    std::vector<Change<Record>> list;
    for (const auto& [id, after] : pending) {
        if (after || model.find(id))
            list.push_back({model.find(id), after});
    }
    return list;
}

/// The records among `known` and `pending` that still exist.
template <class Id, class Record, class Predicate>
std::vector<Id> affected(const Model& model, const std::map<Id, std::shared_ptr<Record>>& pending,
                         const std::vector<Id>& known, Predicate isAffected)
{
    std::vector<Id> ids;
    std::ranges::copy_if(known, std::back_inserter(ids),
                         [&](Id id) { return !pending.contains(id) && isAffected(*model.find(id)); });
    for (const auto& [id, record] : pending) {
        if (record && isAffected(*record))
            ids.push_back(id);
    }
    return ids;
}

} // namespace

const Node& Editor::node(NodeId id) const
{
    return required(current(m_model, m_nodes, id));
}

const Value& Editor::value(ValueId id) const
{
    return required(current(m_model, m_values, id));
}

const Graph& Editor::graph(GraphId id) const
{
    return required(current(m_model, m_graphs, id));
}

Node& Editor::put(Node node)
{
    const NodeId id = node.id;
    return *(m_nodes[id] = std::make_shared<Node>(std::move(node)));
}

Value& Editor::put(Value value)
{
    const ValueId id = value.id;
    return *(m_values[id] = std::make_shared<Value>(std::move(value)));
}

Graph& Editor::put(Graph graph)
{
    const GraphId id = graph.id;
    return *(m_graphs[id] = std::make_shared<Graph>(std::move(graph)));
}

void Editor::remove(NodeId id)
{
    if (const Node* node = current(m_model, m_nodes, id)) {
        for (const GraphId subgraph : node->subgraphs())
            remove(subgraph);
    }
    m_nodes[id] = nullptr;
}

void Editor::remove(GraphId graph)
{
    for (const NodeId id : m_model.nodesOf(graph))
        remove(id);
    for (const ValueId id : m_model.valuesOf(graph))
        m_values[id] = nullptr;
    m_graphs[graph] = nullptr;
}

void Editor::replaceUses(ValueId from, ValueId to)
{
    const auto reads = [&](const Node& node) { return std::ranges::count(node.inputs, from) > 0; };
    for (const NodeId id : affected(m_model, m_nodes, m_model.users(from), reads))
        std::ranges::replace(change(id).inputs, from, to);
    const auto returns = [&](const Graph& graph) { return std::ranges::count(graph.outputs, from, &Port::value) > 0; };
    for (const GraphId id : affected(m_model, m_graphs, m_model.graphsReturning(from), returns)) {
        for (Port& port : change(id).outputs)
            port.value = port.value == from ? to : port.value;
    }
}

void Editor::replaceControl(NodeId from, const std::vector<NodeId>& to)
{
    const auto waits = [&](const Node& node) { return std::ranges::count(node.controlInputs, from) > 0; };
    for (const NodeId id : affected(m_model, m_nodes, m_model.controlUsers(from), waits)) {
        std::erase(change(id).controlInputs, from);
        appendNew(change(id).controlInputs, to);
    }
    for (std::vector<NodeId> Graph::*list : {&Graph::controlOutputs, &Graph::setup}) {
        const Graph& home = graph(m_model.node(from).graph);
        if (list == &Graph::controlOutputs && !m_graphs.contains(home.id) && !m_model.isControlOutput(from))
            continue;
        const auto place = std::ranges::find(home.*list, from);
        if (place == (home.*list).end())
            continue;
        Graph changed = home;
        (changed.*list).assign((home.*list).begin(), place);
        appendNew(changed.*list, to);
        appendNew(changed.*list, {place + 1, (home.*list).end()});
        put(std::move(changed));
    }
}

void Editor::forgetRemovedSetup()
{
    const auto isRemoved = [&](NodeId id) { return !current(m_model, m_nodes, id); };
    if (const Graph& main = graph(m_model.mainGraph().id); std::ranges::any_of(main.setup, isRemoved))
        std::erase_if(change(main.id).setup, isRemoved);
}

void Editor::removeOrphans()
{
    std::unordered_set<ValueId> made;
    std::unordered_set<ValueId> used;
    std::vector<ValueId> suspects;
    for (const auto& [id, after] : m_nodes) {
        if (const auto& before = m_model.find(id)) {
            suspects.insert(suspects.end(), before->inputs.begin(), before->inputs.end());
            suspects.insert(suspects.end(), before->outputs.begin(), before->outputs.end());
        }
        if (after) {
            made.insert(after->outputs.begin(), after->outputs.end());
            used.insert(after->inputs.begin(), after->inputs.end());
        }
    }
    for (const auto& [id, after] : m_graphs) {
        if (!after)
            continue;
        for (const std::vector<Port>* ports : {&after->inputs, &after->outputs})
            std::ranges::transform(*ports, std::inserter(used, used.end()), &Port::value);
    }

    for (const ValueId id : suspects) {
        if (!current(m_model, m_values, id) || made.contains(id) || used.contains(id) || m_model.isInput(id))
            continue;
        const Node* producer = m_model.producer(id);
        const bool isKept =
            (producer && !m_nodes.contains(producer->id)) ||
            std::ranges::any_of(m_model.users(id), [&](NodeId user) { return !m_nodes.contains(user); }) ||
            std::ranges::any_of(m_model.graphsReturning(id), [&](GraphId graph) { return !m_graphs.contains(graph); });
        if (!isKept)
            m_values[id] = nullptr;
    }
}

Patch Editor::finish()
{
    forgetRemovedSetup();
    removeOrphans();
    return {changes(m_model, m_nodes), changes(m_model, m_values), changes(m_model, m_graphs)};
}

void appendNew(std::vector<NodeId>& nodes, const std::vector<NodeId>& more)
{
    if (more.size() > wideCount) {
        std::unordered_set<NodeId> seen(nodes.begin(), nodes.end());
        std::ranges::copy_if(more, std::back_inserter(nodes), [&](NodeId id) { return seen.insert(id).second; });
        return;
    }
    for (const NodeId id : more) {
        if (std::ranges::count(nodes, id) == 0)
            nodes.push_back(id);
    }
}

const Node* wideReaderOf(const Model& model, const Node& node)
{
    for (const ValueId output : node.outputs) {
        for (const NodeId user : model.users(output)) {
            if (const Node& reader = model.node(user); reader.inputs.size() > wideCount && reader.graph == node.graph)
                return &reader;
        }
    }
    return nullptr;
}

} // namespace opscope
