#include "core/compare/schedule.h"

#include "core/analysis/conditions.h"
#include "core/analysis/effects.h"
#include "core/infer/loop_frames.h"
#include "core/ir/walk.h"

#include <algorithm>

namespace opscope::pairing {
namespace {

std::vector<NodeId> producersOf(const Model& model, const Feeds& feeds, const std::vector<ValueId>& values)
{
    std::vector<NodeId> nodes;
    for (const ValueId value : values) {
        if (const Node* producer = model.producer(value); producer && !feeds.contains(value))
            nodes.push_back(producer->id);
    }
    return nodes;
}

} // namespace

Schedule::Schedule(const Model& model, const Registry& registry, Feeds feeds)
    : m_model(model), m_registry(registry), m_feeds(std::move(feeds))
{
    for (const auto& [value, data] : m_feeds) {
        m_varying.insert(value);
        add(value);
    }
    const std::vector<NodeId> results = producersOf(model, m_feeds, wholeModel(model).fetches);
    const auto awaited = [&](const Node& node) {
        std::vector<NodeId> nodes = producersOf(model, m_feeds, valuesRead(model, node));
        nodes.insert(nodes.end(), node.controlInputs.begin(), node.controlInputs.end());
        return nodes;
    };
    const std::vector<NodeId> needed = orderFrom(model, results, awaited).nodes;
    findWrites(needed);
    const LoopFrames frames(model, model.mainGraph().id);
    std::unordered_set<NodeId> inLoops;
    for (const NodeId id : needed) {
        if (const Node& node = model.node(id); frames.ofOutputs(node) != LoopFrames::outside) {
            inLoops.insert(id);
            m_varying.insert(node.outputs.begin(), node.outputs.end());
        }
    }

    // A loop counts as one node, which waits for all that enters it.
    const Ordering ordering = orderFrom(model, results, [&](const Node& node) {
        std::vector<NodeId> nodes = orderFrom(model, awaited(node), [&](const Node& inner) {
                                        return inLoops.contains(inner.id) ? awaited(inner) : std::vector<NodeId>();
                                    }).nodes;
        std::erase_if(nodes, [&](NodeId id) { return inLoops.contains(id); });
        return nodes;
    });
    for (const NodeId id : ordering.nodes)
        addOutputs(model.node(id));
    for (const Port& port : model.mainGraph().outputs)
        add(port.value);
}

void Schedule::addOutputs(const Node& node)
{
    // In a model without inputs, the constants are all there is to compare.
    const bool isSource = m_feeds.empty() || m_registry.resolve(m_model, node.op).has(Trait::Random);
    if (!isSource && std::ranges::none_of(valuesRead(m_model, node), [&](ValueId value) { return varies(value); }))
        return;
    for (const ValueId output : node.outputs) {
        if (output != ValueId::None && m_model.isUsed(output)) {
            m_varying.insert(output);
            add(output);
        }
    }
}

void Schedule::add(ValueId value)
{
    if (m_indices.emplace(value, m_values.size()).second)
        m_values.push_back(value);
}

void Schedule::findWrites(const std::vector<NodeId>& order)
{
    Effects effects(m_model, m_registry);
    Conditions conditions(m_model);
    for (const NodeId id : order) {
        std::ranges::copy_if(m_model.node(id).controlInputs, std::inserter(m_idle, m_idle.end()), [&](NodeId awaited) {
            return !effects.upTo(awaited).touchesState && conditions.of(awaited).empty();
        });
    }
    std::vector<NodeId> pending;
    std::ranges::copy_if(order, std::back_inserter(pending),
                         [&](NodeId id) { return effects.of(m_model.node(id)).writes; });
    for (const NodeId id :
         orderFrom(m_model, pending, [&](const Node& node) { return successors(m_model, node); }).nodes) {
        m_afterWrite.insert(id);
        if (effects.of(m_model.node(id)).touchesState)
            m_seeingWrite.insert(id);
    }
}

std::optional<size_t> Schedule::indexOf(ValueId value) const
{
    const auto found = m_indices.find(value);
    return found == m_indices.end() ? std::nullopt : std::optional(found->second);
}

std::vector<size_t> Schedule::operandsOf(size_t index) const
{
    const Node* producer = m_model.producer(m_values[index]);
    if (!producer || m_feeds.contains(m_values[index]))
        return {};
    std::vector<size_t> operands;
    orderFrom(m_model, {producer->id}, [&](const Node& node) {
        std::vector<NodeId> inLoop;
        for (const ValueId value : valuesRead(m_model, node)) {
            if (const auto operand = indexOf(value); operand && *operand < index)
                operands.push_back(*operand);
            else if (!operand && varies(value))
                inLoop.push_back(m_model.producer(value)->id);
        }
        return inLoop;
    });
    return operands;
}

} // namespace opscope::pairing
