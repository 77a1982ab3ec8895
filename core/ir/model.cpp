#include "core/ir/model.h"

#include "core/ir/id_table.h"

#include <algorithm>
#include <set>
#include <stdexcept>
#include <unordered_map>
#include <unordered_set>

namespace opscope {
namespace {

template <class Map>
const typename Map::mapped_type& lookUp(const Map& map, const typename Map::key_type& key)
{
    static const typename Map::mapped_type nothing{};
    const auto found = map.find(key);
    return found == map.end() ? nothing : found->second;
}

template <class Record>
const Record& required(const std::shared_ptr<const Record>& record)
{
    if (!record)
        throw std::logic_error("an id that the model does not hold");
    return *record;
}

/// Adds `id` to, or removes it from, the sorted list under `key`.
template <class Key, class Id>
void link(IdTable<Key, std::vector<Id>>& lists, Key key, Id id, bool present)
{
    if (key == Key::None)
        return;
    std::vector<Id>& list = lists[key];
    const auto place = std::ranges::lower_bound(list, id);
    const bool found = place != list.end() && *place == id;
    if (present && !found)
        list.insert(place, id);
    else if (!present && found)
        list.erase(place);
}

template <class Set>
void setMember(Set& set, typename Set::key_type id, bool present)
{
    if (present)
        set.insert(id);
    else
        set.erase(id);
}

std::string functionKey(const OpId& op)
{
    return op.domain + '\0' + op.name + '\0' + op.overload;
}

} // namespace

struct Model::Tables {
    ModelInfo info;
    IdTable<NodeId, std::shared_ptr<const Node>> nodes;
    IdTable<ValueId, std::shared_ptr<const Value>> values;
    std::map<GraphId, std::shared_ptr<const Graph>> graphs;

    GraphId main = GraphId::None;
    size_t nodeCount = 0;
    IdTable<NodeId, uint32_t> ordinals;
    uint32_t lastOrdinal = 0;
    std::unordered_map<std::string, GraphId> functions;
    std::unordered_map<GraphId, std::set<NodeId>> nodesOf;
    std::unordered_map<GraphId, std::set<ValueId>> valuesOf;
    IdTable<ValueId, NodeId> producers;
    IdTable<ValueId, std::vector<NodeId>> users;
    IdTable<NodeId, std::vector<NodeId>> controlUsers;
    IdTable<ValueId, std::vector<GraphId>> returners;
    std::unordered_set<ValueId> inputs;
    std::unordered_set<NodeId> controlOutputs;

    auto& table(const Node*) { return nodes; }
    auto& table(const Value*) { return values; }
    auto& table(const Graph*) { return graphs; }

    void index(const Node& node, bool present)
    {
        present ? ++nodeCount : --nodeCount;
        setMember(nodesOf[node.graph], node.id, present);
        for (const ValueId input : node.inputs)
            link(users, input, node.id, present);
        for (const NodeId before : node.controlInputs)
            link(controlUsers, before, node.id, present);
        for (const ValueId output : node.outputs) {
            if (output != ValueId::None)
                producers[output] = present ? node.id : NodeId::None;
        }
    }

    void index(const Value& value, bool present) { setMember(valuesOf[value.graph], value.id, present); }

    void index(const Graph& graph, bool present)
    {
        for (const Port& port : graph.inputs)
            setMember(inputs, port.value, present);
        for (const NodeId node : graph.controlOutputs)
            setMember(controlOutputs, node, present);
        for (const Port& port : graph.outputs)
            link(returners, port.value, graph.id, present);
        if (graph.kind == GraphKind::Main && present)
            main = graph.id;
        if (graph.kind == GraphKind::Function && present)
            functions[functionKey(graph.function)] = graph.id;
        else if (graph.kind == GraphKind::Function)
            functions.erase(functionKey(graph.function));
    }

    template <class Record>
    void remove(decltype(Record::id) id)
    {
        if (const auto record = std::move(table(static_cast<const Record*>(nullptr))[id]))
            index(*record, false);
        if constexpr (std::is_same_v<Record, Graph>)
            graphs.erase(id);
    }

    template <class Record>
    void add(const std::shared_ptr<const Record>& record)
    {
        remove<Record>(record->id);
        index(*record, true);
        table(record.get())[record->id] = record;
    }

    template <class Record>
    void put(Record record)
    {
        add(std::make_shared<const Record>(std::move(record)));
    }

    /// All removals come first, since a value may pass from one producer to another within a patch.
    template <class Record>
    void change(const std::vector<Change<Record>>& changes, bool forward)
    {
        for (const Change<Record>& change : changes)
            remove<Record>(change.id());
        for (const Change<Record>& change : changes) {
            if (const auto& record = forward ? change.after : change.before)
                add(record);
        }
    }

    void change(const Patch& patch, bool forward)
    {
        change(patch.graphs, forward);
        change(patch.values, forward);
        change(patch.nodes, forward);
    }
};

Model::Model() : m_tables(std::make_unique<Tables>()) {}

Model::Model(const Model& other) : m_tables(std::make_unique<Tables>(*other.m_tables)) {}

Model::Model(Model&& other) noexcept = default;

Model& Model::operator=(Model other) noexcept
{
    m_tables = std::move(other.m_tables);
    return *this;
}

Model::~Model() = default;

const ModelInfo& Model::info() const
{
    return m_tables->info;
}

void Model::setInfo(ModelInfo info)
{
    m_tables->info = std::move(info);
}

void Model::put(Node node)
{
    if (uint32_t& ordinal = m_tables->ordinals[node.id]; ordinal == 0)
        ordinal = ++m_tables->lastOrdinal;
    m_tables->put(std::move(node));
}

void Model::put(Value value)
{
    m_tables->put(std::move(value));
}

void Model::put(Graph graph)
{
    m_tables->put(std::move(graph));
}

void Model::apply(const Patch& patch)
{
    m_tables->change(patch, true);
}

void Model::revert(const Patch& patch)
{
    m_tables->change(patch, false);
}

const std::shared_ptr<const Node>& Model::find(NodeId id) const
{
    return m_tables->nodes.at(id);
}

const std::shared_ptr<const Value>& Model::find(ValueId id) const
{
    return m_tables->values.at(id);
}

const std::shared_ptr<const Graph>& Model::find(GraphId id) const
{
    return lookUp(m_tables->graphs, id);
}

const Node& Model::node(NodeId id) const
{
    return required(find(id));
}

const Value& Model::value(ValueId id) const
{
    return required(find(id));
}

const Graph& Model::graph(GraphId id) const
{
    return required(find(id));
}

const Graph& Model::mainGraph() const
{
    return graph(m_tables->main);
}

const Graph* Model::function(const OpId& op) const
{
    return m_tables->functions.empty() ? nullptr : find(lookUp(m_tables->functions, functionKey(op))).get();
}

std::vector<GraphId> Model::graphs() const
{
    std::vector<GraphId> ids;
    for (const auto& [id, graph] : m_tables->graphs)
        ids.push_back(id);
    return ids;
}

std::vector<NodeId> Model::nodes() const
{
    std::vector<NodeId> ids;
    for (const GraphId graph : graphs())
        std::ranges::copy(lookUp(m_tables->nodesOf, graph), std::back_inserter(ids));
    return ids;
}

std::vector<NodeId> Model::nodesOf(GraphId graph) const
{
    const std::set<NodeId>& ids = lookUp(m_tables->nodesOf, graph);
    return {ids.begin(), ids.end()};
}

std::vector<ValueId> Model::valuesOf(GraphId graph) const
{
    const std::set<ValueId>& ids = lookUp(m_tables->valuesOf, graph);
    return {ids.begin(), ids.end()};
}

size_t Model::nodeCount() const
{
    return m_tables->nodeCount;
}

uint32_t Model::ordinal(NodeId node) const
{
    return m_tables->ordinals.at(node);
}

const Node* Model::producer(ValueId value) const
{
    return find(m_tables->producers.at(value)).get();
}

const std::vector<NodeId>& Model::users(ValueId value) const
{
    return m_tables->users.at(value);
}

const std::vector<NodeId>& Model::controlUsers(NodeId node) const
{
    return m_tables->controlUsers.at(node);
}

const std::vector<GraphId>& Model::graphsReturning(ValueId value) const
{
    return m_tables->returners.at(value);
}

bool Model::isInput(ValueId value) const
{
    return m_tables->inputs.contains(value);
}

bool Model::isControlOutput(NodeId node) const
{
    return m_tables->controlOutputs.contains(node);
}

bool Model::isUsed(ValueId value) const
{
    return !users(value).empty() || !graphsReturning(value).empty();
}

bool Model::isDangling(ValueId id) const
{
    return id != ValueId::None && !producer(id) && !isInput(id) && !value(id).initializer;
}

std::string Model::label(const Node& node) const
{
    if (!node.name.empty())
        return node.name;
    for (const ValueId output : node.outputs) {
        if (const auto& value = find(output); value && !value->name.empty())
            return value->name;
    }
    return node.op.name;
}

} // namespace opscope
