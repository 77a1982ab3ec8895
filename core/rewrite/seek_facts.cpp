#include "core/rewrite/seek_facts.h"

#include "core/ir/walk.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace opscope {
namespace {

/// Below this, inferring everything takes no time that a user would notice.
constexpr size_t fewestNodes = 2000;
/// Each round follows a change one node further.
constexpr int mostRounds = 64;

class Update {
public:
    Update(const Model& model, const Registry& registry, Facts facts)
        : m_model(model), m_registry(registry), m_facts(std::move(facts))
    {
    }

    void note(const Patch& patch)
    {
        for (const Change<Node>& change : patch.nodes) {
            m_facts.problems.erase(change.id());
            m_facts.ambiguities.erase(change.id());
            if (m_model.find(change.id()))
                m_pending.insert(change.id());
        }
        for (const Change<Value>& change : patch.values) {
            const auto& value = m_model.find(change.id());
            if (!value) {
                m_facts.values.erase(change.id());
                continue;
            }
            if (const Node* producer = m_model.producer(value->id))
                m_pending.insert(producer->id);
            else
                m_facts.values[value->id] = sourceFact(m_model, *value);
            m_isLocal = m_isLocal && value->graph == m_model.mainGraph().id;
            addUsers(value->id);
        }
    }

    /// Nothing if the change spreads far, or into bodies and loops, whose facts depend on all that enters them.
    std::optional<Facts> finish()
    {
        for (int round = 0; m_isLocal && !m_pending.empty(); ++round) {
            const std::unordered_set<NodeId> nodes = std::exchange(m_pending, {});
            const auto pendingPredecessors = [&](const Node& node) {
                std::vector<NodeId> before = predecessors(m_model, node, Edges::Data);
                std::erase_if(before, [&](NodeId id) { return !nodes.contains(id); });
                return before;
            };
            for (const NodeId id : orderFrom(m_model, {nodes.begin(), nodes.end()}, pendingPredecessors).nodes)
                infer(m_model.node(id));
            m_isLocal = m_isLocal && round < mostRounds;
        }
        return m_isLocal ? std::optional(std::move(m_facts)) : std::nullopt;
    }

private:
    void addUsers(ValueId value) { m_pending.insert(m_model.users(value).begin(), m_model.users(value).end()); }

    void infer(const Node& node)
    {
        const ResolvedOp op = m_registry.resolve(m_model, node.op);
        m_isLocal = m_isLocal && node.graph == m_model.mainGraph().id && !op.has(Trait::Native) &&
                    !op.has(Trait::Stateful) && bodiesOf(m_model, node).empty();
        if (!m_isLocal)
            return;
        m_pending.erase(node.id);
        std::vector<Fact> before;
        std::ranges::transform(node.outputs, std::back_inserter(before), [&](ValueId id) { return m_facts.of(id); });
        inferNode(m_model, m_registry, node, m_facts);
        for (size_t i = 0; i < before.size(); ++i) {
            if (!sameFact(before[i], m_facts.of(node.outputs[i])))
                addUsers(node.outputs[i]);
        }
    }

    const Model& m_model;
    const Registry& m_registry;
    Facts m_facts;
    std::unordered_set<NodeId> m_pending;
    bool m_isLocal = true;
};

} // namespace

Facts factsAfterSeek(const Conversion& conversion, const Model& model, const Registry& registry, const Facts& before,
                     size_t from, size_t to)
{
    const auto [first, last] = std::minmax(from, to);
    if (model.nodeCount() < fewestNodes || last - first > model.nodeCount() / 8)
        return inferFacts(model, registry);
    Update update(model, registry, before);
    for (size_t step = first; step < last; ++step)
        update.note(conversion.steps[step].rewrite.patch);
    std::optional<Facts> facts = update.finish();
    return facts ? std::move(*facts) : inferFacts(model, registry);
}

} // namespace opscope
