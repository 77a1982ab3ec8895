#include "core/rewrite/driver.h"

#include "core/base/job.h"
#include "core/ir/limits.h"
#include "core/ir/walk.h"
#include "core/rewrite/lineage.h"
#include "core/run/node_error.h"

#include <algorithm>
#include <deque>
#include <unordered_set>

namespace opscope {
namespace {

/// What must still hold after the patch: for each value that stays or takes another's place, the old fact.
std::vector<std::pair<ValueId, Fact>> promisedFacts(const Facts& facts, const Patch& patch)
{
    std::vector<std::pair<ValueId, Fact>> promised;
    const auto promise = [&](ValueId now, ValueId before) {
        // A handle may become the value that it stands for.
        if (facts.of(before).dtype != DType::Resource)
            promised.emplace_back(now, facts.of(before));
    };
    for (const auto& [before, after] : patch.nodes) {
        if (!before)
            continue;
        for (const ValueId output : before->outputs)
            promise(output, output);
        // What a branch or loop passes round inside is its own affair; its outputs are promised.
        if (after && after->op == before->op && after->inputs.size() == before->inputs.size() &&
            after->subgraphs().empty()) {
            for (size_t i = 0; i < after->inputs.size(); ++i)
                promise(after->inputs[i], before->inputs[i]);
        }
    }
    for (const auto& [before, after] : patch.graphs) {
        if (!before || !after || after->kind == GraphKind::Subgraph)
            continue;
        for (size_t i = 0; i < std::min(before->outputs.size(), after->outputs.size()); ++i)
            promise(after->outputs[i].value, before->outputs[i].value);
    }
    return promised;
}

void checkReferences(const Model& model, const Patch& patch)
{
    bool isSound = true;
    for (const auto& [before, after] : patch.nodes) {
        if (before) {
            isSound = isSound && (after || model.controlUsers(before->id).empty());
            for (const ValueId output : before->outputs)
                isSound = isSound && !(model.isUsed(output) && (!model.find(output) || model.isDangling(output)));
        }
        if (after) {
            for (const ValueId input : after->inputs)
                isSound = isSound && (input == ValueId::None || model.find(input));
            for (const NodeId control : after->controlInputs)
                isSound = isSound && model.find(control);
        }
    }
    if (!isSound)
        throw Invalid(tr("the rewrite would remove something that is still used"));
}

/// Whether a rewrite does no more than turn a constant into a weight.
bool makesWeight(const Rewrite& rewrite)
{
    const Patch& patch = rewrite.patch;
    return !patch.nodes.empty() && patch.graphs.empty() && patch.values.size() == patch.nodes.size() &&
           !patch.nodes.back().after && hasRole(*patch.nodes.back().before, Role::Constant) &&
           patch.values.back().after && patch.values.back().after->initializer;
}

class Driver {
public:
    Driver(const Registry& registry, const ConversionOptions& options, Conversion& conversion)
        : m_model(conversion.result), m_facts(conversion.facts),
          m_steps(conversion.steps), m_context{m_model, registry, m_facts, options.keepAsserts, options.goal},
          m_options(options)
    {
    }

    PassRun run(const Pass& pass)
    {
        PassRun record{pass.name, pass.summary, m_steps.size(), 0, m_model.nodeCount()};
        const Rule rule = pass.start(m_context);
        confine(pass);
        enter(m_model.mainGraph().id);
        while (!m_worklist.empty()) {
            checkCancelled();
            const NodeId id = m_worklist.front();
            m_worklist.pop_front();
            m_waiting.erase(id);
            if (const std::shared_ptr<const Node> node = m_model.find(id))
                visit(rule, node);
            if (m_model.nodeCount() > mostNodes)
                throw LimitExceeded(tr("the pass %1 makes more than %2 nodes", pass.name, mostNodes));
        }
        if (std::optional<Rewrite> rewrite = pass.finish && !m_chosen ? pass.finish(m_context) : std::nullopt) {
            if (!skips(*rewrite, nullptr))
                commit(std::move(*rewrite), nullptr);
        }

        record.endStep = m_steps.size();
        record.nodesAfter = m_model.nodeCount();
        for (auto& [id, decline] : m_declines) {
            decline.node = m_model.find(id);
            if (decline.node || id == NodeId::None)
                record.declines.push_back(std::move(decline));
        }
        // Inside a pass facts are updated near each edit only; loops and functions need a look at the whole.
        if (record.endStep > record.firstStep)
            inferAgain(m_model, m_context.registry, m_facts);
        return record;
    }

private:
    void confine(const Pass& pass)
    {
        const auto chosen = m_options.onlyNodes.find(pass.name);
        if (chosen == m_options.onlyNodes.end())
            return;
        m_chosen.emplace();
        for (const std::vector<NodeId>& origins : chosen->second) {
            for (const NodeId id : origins)
                m_chosen->emplace(id, origins);
        }
    }

    bool isChosen(const Node& node) const
    {
        return !m_chosen || std::ranges::any_of(originsOf(node), [&](NodeId id) {
            const auto [first, last] = m_chosen->equal_range(id);
            return std::any_of(first, last, [&](const auto& entry) { return areKin(entry.second, originsOf(node)); });
        });
    }

    bool skips(const Rewrite& rewrite, const Node* node)
    {
        const std::vector<RewriteKey>& keys = m_options.skippedRewrites;
        auto key = keys.empty() ? keys.end() : std::ranges::find(keys, keyOf(rewrite.rule, node));
        if (key == keys.end() && !keys.empty() && makesWeight(rewrite))
            key = std::ranges::find(keys, keyOf(rewrite.rule, nullptr));
        if (key != keys.end())
            m_declines[node ? node->id : NodeId::None] = {nullptr, tr("you skip this rewrite: %1", rewrite.description),
                                                          *key};
        return key != keys.end();
    }

    void enter(GraphId graph)
    {
        if (!m_entered.insert(graph).second)
            return;
        // Constants come first, together. Any other node without inputs is visited just before its first reader.
        std::vector<NodeId> nodes = m_model.nodesOf(graph);
        std::ranges::stable_sort(nodes, {}, [this](NodeId id) {
            const Node& node = m_model.node(id);
            return !node.inputs.empty() ? 1 : hasRole(node, Role::Constant) && node.controlInputs.empty() ? 0 : 2;
        });
        std::ranges::for_each(ancestors(m_model, nodes).nodes, [this](NodeId id) { enqueue(id); });
    }

    void enqueue(NodeId id)
    {
        if (m_entered.contains(m_model.node(id).graph) && m_waiting.insert(id).second)
            m_worklist.push_back(id);
    }

    void visit(const Rule& rule, const std::shared_ptr<const Node>& node)
    {
        if (m_stale.erase(node->id) > 0)
            infer(*node);
        m_declines.erase(node->id);
        try {
            std::optional<Rewrite> rewrite = isChosen(*node) ? rule(*node) : std::nullopt;
            if (rewrite && !skips(*rewrite, node.get())) {
                commit(std::move(*rewrite), node);
                return;
            }
        } catch (const Error& error) {
            m_declines[node->id] = {nullptr, error.what()};
        } catch (const std::bad_alloc&) {
            throw NodeError(m_model, {}, *node, tr("there is not enough memory"));
        }
        for (const auto& [name, body] : bodiesOf(m_model, *node)) {
            const Graph& graph = m_model.graph(body);
            if (graph.kind == GraphKind::Subgraph || !dialectOf(graph.function.domain).hasGenericFunctions)
                enter(body);
        }
    }

    /// Infers a node again, and has its users looked at if that tells anything new.
    void infer(const Node& node)
    {
        std::vector<Fact> before;
        before.reserve(node.outputs.size());
        for (const ValueId output : node.outputs)
            before.push_back(m_facts.of(output));
        inferNode(m_model, m_context.registry, node, m_facts);
        for (size_t i = 0; i < before.size(); ++i) {
            if (!sameFact(before[i], m_facts.of(node.outputs[i])))
                markUsersStale(node.outputs[i]);
        }
    }

    void markUsersStale(ValueId value)
    {
        for (const NodeId user : m_model.users(value)) {
            // Once a pass is enough, and keeps a cycle from going round for ever.
            if (m_refreshed.insert(user).second) {
                m_stale.insert(user);
                enqueue(user);
            }
        }
    }

    void commit(Rewrite rewrite, const std::shared_ptr<const Node>& node)
    {
        const Patch& patch = rewrite.patch;
        try {
            if (const auto changed = applyChecked(m_model, m_facts, patch, [&] { updateFacts(patch); }))
                throw Invalid(tr("the rule %1 would turn %2 into %3", rewrite.rule, changed->first, changed->second));
        } catch (const Error&) {
            m_model.revert(patch);
            inferAgain(m_model, m_context.registry, m_facts);
            throw;
        }
        enqueueAround(patch);
        Step* last = m_steps.size() > m_firstStep ? &m_steps.back() : nullptr;
        if (!last || patch.nodes.size() != 1 || last->rewrite.patch.nodes.size() != last->rewriteCount ||
            last->rewrite.rule != rewrite.rule || !makesWeight(rewrite) || !makesWeight(last->rewrite)) {
            m_steps.push_back({std::move(rewrite), node});
            return;
        }
        last->rewrite.patch.nodes.push_back(patch.nodes.front());
        last->rewrite.patch.values.push_back(patch.values.front());
        last->rewrite.description = tr("%1 constants become weights", ++last->rewriteCount);
        last->node = nullptr;
    }

    void updateFacts(const Patch& patch)
    {
        for (const auto& [before, after] : patch.values) {
            if (!after || m_model.producer(after->id) || m_model.isInput(after->id))
                continue;
            m_facts.values[after->id] = sourceFact(m_model, *after);
            if (before)
                markUsersStale(after->id);
        }
        // Nodes in a new subgraph are inferred through its owner.
        std::unordered_set<NodeId> touched;
        std::vector<NodeId> targets;
        for (const auto& [before, after] : patch.nodes) {
            if (after && m_entered.contains(after->graph) && touched.insert(after->id).second)
                targets.push_back(after->id);
        }
        const auto touchedPredecessors = [&](const Node& node) {
            std::vector<NodeId> nodes = predecessors(m_model, node, Edges::Data);
            std::erase_if(nodes, [&](NodeId id) { return !touched.contains(id); });
            return nodes;
        };
        for (const NodeId id : orderFrom(m_model, targets, touchedPredecessors).nodes)
            infer(m_model.node(id));
    }

    void enqueueAround(const Patch& patch)
    {
        // New nodes go first, in order, so that one node's conversion reads as one stretch of the history.
        for (auto change = patch.nodes.rbegin(); change != patch.nodes.rend(); ++change) {
            if (!change->after)
                continue;
            if (change->before)
                enqueue(change->id());
            else if (m_entered.contains(change->after->graph) && m_waiting.insert(change->id()).second)
                m_worklist.push_front(change->id());
        }
    }

    Model& m_model;
    Facts& m_facts;
    std::vector<Step>& m_steps;
    const size_t m_firstStep = m_steps.size();
    const PassContext m_context;
    const ConversionOptions& m_options;
    /// If the pass is confined to some nodes, their origins, under each of them.
    std::optional<std::unordered_multimap<NodeId, std::span<const NodeId>>> m_chosen;
    std::deque<NodeId> m_worklist;
    std::unordered_set<NodeId> m_waiting;
    /// Nodes whose inputs' facts changed since they were inferred, and all that ever were such.
    std::unordered_set<NodeId> m_stale;
    std::unordered_set<NodeId> m_refreshed;
    std::unordered_set<GraphId> m_entered;
    std::map<NodeId, Decline> m_declines;
};

} // namespace

std::optional<std::pair<Fact, Fact>> applyChecked(Model& model, const Facts& facts, const Patch& patch,
                                                  const std::function<void()>& infer)
{
    const std::vector<std::pair<ValueId, Fact>> promised = promisedFacts(facts, patch);
    model.apply(patch);
    checkReferences(model, patch);
    infer();
    for (const auto& [id, fact] : promised) {
        if (model.find(id) && contradicts(fact, facts.of(id)))
            return std::pair(fact, facts.of(id));
    }
    return std::nullopt;
}

void runPass(const Pass& pass, const Registry& registry, const ConversionOptions& options, Conversion& conversion)
{
    conversion.passes.push_back(Driver(registry, options, conversion).run(pass));
}

} // namespace opscope
