#include "core/extract/surroundings.h"

#include "core/infer/loop_frames.h"
#include "core/ir/walk.h"
#include "core/ops/registry.h"
#include "core/run/names.h"

#include <algorithm>
#include <unordered_set>

namespace opscope {
namespace {

constexpr size_t cacheBytes = size_t{256} << 20U;

size_t positionIn(const std::vector<ValueId>& values, ValueId value)
{
    return std::ranges::find(values, value) - values.begin();
}

bool repeatsItsBody(const Node& caller)
{
    return hasRole(caller, Role::Loop) || !caller.subgraphs().empty();
}

} // namespace

Surroundings::Surroundings(const Model& model, const Registry& registry, const Feeds& feeds,
                           std::vector<NodeId> callers, GraphId graph)
    : m_model(model), m_registry(registry), m_feeds(feeds), m_callers(std::move(callers)), m_cache(cacheBytes)
{
    for (const NodeId caller : m_callers) {
        if (caller == NodeId::None)
            throw Invalid(tr("the function “%1” is never called, so no data enters it", model.graph(graph).name));
        m_graphs.push_back(model.node(caller).graph);
    }
    m_graphs.push_back(graph);
    if (m_graphs.front() != model.mainGraph().id)
        throw Invalid(tr("the way from the main graph to “%1” is not given", model.graph(graph).name));
}

size_t Surroundings::depthOf(GraphId graph) const
{
    return std::ranges::find(m_graphs, graph) - m_graphs.begin();
}

ValueId Surroundings::givenFor(ValueId argument) const
{
    const size_t depth = depthOf(m_model.value(argument).graph);
    if (depth == 0 || depth == m_graphs.size())
        return ValueId::None;
    const std::vector<Port>& ports = m_model.graph(m_graphs[depth]).inputs;
    const Node& caller = m_model.node(m_callers[depth - 1]);
    size_t index = std::ranges::find(ports, argument, &Port::value) - ports.begin();
    if (hasRole(caller, Role::Branch) && caller.inputs.size() > ports.size())
        index += caller.inputs.size() - ports.size();
    return index < caller.inputs.size() ? caller.inputs[index] : ValueId::None;
}

NodeRun Surroundings::runOf(const Node& node, bool needsOutputs)
{
    const std::vector callers(m_callers.begin(), m_callers.begin() + static_cast<int64_t>(depthOf(node.graph)));
    Probe result = probe(m_model, m_registry, m_feeds, callers, node.id, &m_cache);
    if (result.error && (needsOutputs || !result.reached))
        throw NodeError(*result.error);
    if (!result.reached)
        throw Invalid(tr("%1 does not run on these inputs", describeNode(m_model, node)));
    return std::move(result.values);
}

Data Surroundings::dataOf(ValueId value)
{
    if (const auto fed = m_feeds.find(value); fed != m_feeds.end())
        return fed->second;
    const Value& record = m_model.value(value);
    if (record.initializer)
        return record.initializer;

    Data data;
    const std::vector<NodeId>& users = m_model.users(value);
    const auto user = std::ranges::find_if(users, [&](NodeId id) { return m_model.node(id).graph == record.graph; });
    if (const Node* producer = m_model.producer(value))
        data = runOf(*producer, true).outputs.at(positionIn(producer->outputs, value));
    else if (const ValueId given = givenFor(value);
             given != ValueId::None && !repeatsItsBody(m_model.node(m_callers[depthOf(record.graph) - 1])))
        data = dataOf(given);
    else if (user != users.end() && record.graph != m_graphs.front())
        data = runOf(m_model.node(*user), false).inputs.at(positionIn(m_model.node(*user).inputs, value));
    if (!data)
        throw Invalid(tr("no value is given for “%1”", valueName(m_model, value)));
    if (data.isDead())
        throw Invalid(tr("“%1” has no value, as it is on a branch that was not taken", record.name));
    return data;
}

bool Surroundings::isConstant(ValueId value) const
{
    std::vector<ValueId> pending{value};
    std::unordered_set<ValueId> seen{value};
    const auto follow = [&](ValueId next) {
        if (seen.insert(next).second)
            pending.push_back(next);
    };
    while (!pending.empty()) {
        const Value& current = m_model.value(pending.back());
        pending.pop_back();
        const Node* producer = m_model.producer(current.id);
        if (m_feeds.contains(current.id) ||
            (producer && (isNextIteration(*producer) || m_registry.resolve(m_model, producer->op).has(Trait::Random))))
            return false;
        if (producer) {
            std::ranges::for_each(valuesRead(m_model, *producer), follow);
        } else if (!current.initializer) {
            const ValueId given = givenFor(current.id);
            if (given == ValueId::None || (current.declared.dtype != DType::Resource &&
                                           repeatsItsBody(m_model.node(m_callers[depthOf(current.graph) - 1]))))
                return false;
            follow(given);
        }
    }
    return true;
}

ValueId Surroundings::originOfHandle(ValueId handle) const
{
    for (ValueId value = handle; value != ValueId::None;) {
        const Node* producer = m_model.producer(value);
        if (producer && (hasRole(*producer, Role::Identity) || isEnter(*producer)) && !producer->inputs.empty())
            value = producer->inputs.front();
        else if (!producer)
            value = givenFor(value);
        else if (producer->graph == m_graphs.front() && isConstant(value))
            return value;
        else
            break;
    }
    throw Unsupported(
        tr("“%1” is a handle to state, which ONNX cannot take as an input; include the node that makes it",
           m_model.value(handle).name));
}

} // namespace opscope
