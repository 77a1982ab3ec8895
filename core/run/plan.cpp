#include "core/run/plan.h"

#include "core/infer/loop_frames.h"
#include "core/ir/walk.h"

#include <algorithm>
#include <unordered_set>

namespace opscope {
namespace {

using Before = std::function<std::vector<NodeId>(const Node&)>;

std::vector<NodeId> ordered(const Model& model, const std::vector<NodeId>& targets, const Before& before)
{
    Ordering ordering = orderFrom(model, targets, before);
    if (!ordering.cycles.empty())
        throw NodeError(model, {}, model.node(ordering.cycles.front()), tr("it depends on its own result"));
    return std::move(ordering.nodes);
}

/// The values that a step reads or makes.
void addValuesTouched(const Model& model, const Plan::Step& step, std::vector<ValueId>& values)
{
    const auto add = [&](const Node* node) {
        std::ranges::copy(valuesRead(model, *node), std::back_inserter(values));
        std::ranges::copy(node->outputs, std::back_inserter(values));
    };
    if (!step.loop)
        return add(step.node);
    std::ranges::for_each(step.loop->enters, add);
    std::ranges::for_each(step.loop->exits, add);
    for (const Plan::Step& inner : step.loop->body.steps)
        addValuesTouched(model, inner, values);
}

void findLastUses(const Model& model, Plan& plan, const std::function<bool(ValueId)>& mustStay)
{
    std::unordered_set<ValueId> usedLater;
    for (auto step = plan.steps.rbegin(); step != plan.steps.rend(); ++step) {
        std::vector<ValueId> touched;
        addValuesTouched(model, *step, touched);
        for (const ValueId value : touched) {
            if (usedLater.insert(value).second && !mustStay(value))
                step->lastUses.push_back(value);
        }
    }
}

/// Gathers the nodes of each loop into one step of the plan around it.
class LoopPlanner {
public:
    LoopPlanner(const Model& model, GraphId graph, const Before& before)
        : m_model(model), m_frames(model, graph), m_before(before)
    {
    }

    void requireOutside(ValueId value) const
    {
        const Node* producer = m_model.producer(value);
        if (const size_t loop = producer ? m_frames.ofOutputs(*producer) : 0; loop != LoopFrames::outside) {
            throw Invalid(tr("“%1” is inside the loop “%2”, where it has a value for each iteration, and so can be "
                             "neither fed nor fetched",
                             m_model.value(value).name, m_frames.name(loop)));
        }
    }

    Plan plan(const std::vector<NodeId>& nodes)
    {
        for (const NodeId id : nodes) {
            if (const auto fault = m_frames.faults().find(id); fault != m_frames.faults().end())
                throw NodeError(m_model, {}, m_model.node(id), fault->second);
        }
        return planLevel(LoopFrames::outside, nodes);
    }

private:
    /// An Exit whose result is at hand needs no loop.
    size_t loopOf(NodeId id) const
    {
        const Node& node = m_model.node(id);
        return isExit(node) && m_before(node).empty() ? m_frames.ofOutputs(node) : m_frames.of(id);
    }

    /// Orders `nodes`, which are in the loop `level` or deeper. An inner loop's first node stands for all of it.
    Plan planLevel(size_t level, const std::vector<NodeId>& nodes)
    {
        std::unordered_map<size_t, NodeId> firstOfLoop;
        std::unordered_map<NodeId, NodeId> standIns;
        std::unordered_map<NodeId, std::vector<NodeId>> members;
        std::vector<NodeId> roots;
        for (const NodeId id : nodes) {
            size_t loop = loopOf(id);
            while (loop != level && m_frames.parent(loop) != level)
                loop = m_frames.parent(loop);
            roots.push_back(standIns[id] = loop == level ? id : firstOfLoop.try_emplace(loop, id).first->second);
            members[roots.back()].push_back(id);
        }
        const auto before = [&](const Node& standIn) {
            std::vector<NodeId> earlier;
            for (const NodeId member : members[standIn.id]) {
                for (const NodeId id : m_before(m_model.node(member))) {
                    // What enters a loop must not come from that loop.
                    const bool entersIt = isEnter(m_model.node(member)) && m_frames.parent(loopOf(member)) == level;
                    if (const auto found = standIns.find(id);
                        found != standIns.end() && (found->second != standIn.id || entersIt))
                        earlier.push_back(found->second);
                }
            }
            return earlier;
        };

        Plan plan;
        for (const NodeId id : ordered(m_model, roots, before)) {
            if (loopOf(id) == level)
                plan.steps.push_back({&m_model.node(id), nullptr, {}});
            else
                plan.steps.push_back({nullptr, planLoop(level, members[id]), {}});
        }
        return plan;
    }

    std::shared_ptr<Plan::Loop> planLoop(size_t around, const std::vector<NodeId>& nodes)
    {
        size_t level = loopOf(nodes.front());
        while (m_frames.parent(level) != around)
            level = m_frames.parent(level);

        auto loop = std::make_shared<Plan::Loop>();
        std::vector<NodeId> body;
        for (const NodeId id : nodes) {
            const Node& node = m_model.node(id);
            if (loopOf(id) != level || m_frames.of(id) != level)
                body.push_back(id);
            else if (isEnter(node))
                loop->enters.push_back(&node);
            else if (isExit(node))
                loop->exits.push_back(&node);
            else if (isNextIteration(node))
                loop->nextIterations.push_back(&node);
            else
                body.push_back(id);
        }
        loop->body = planLevel(level, body);
        for (const Node* node : loop->nextIterations)
            loop->body.steps.push_back({node, nullptr, {}});

        const auto leaves = [&](NodeId user) { return isExit(m_model.node(user)) && m_frames.of(user) == level; };
        findLastUses(m_model, loop->body, [&](ValueId value) {
            const Node* producer = m_model.producer(value);
            return !producer || m_frames.ofOutputs(*producer) != level || isEnter(*producer) ||
                   isNextIteration(*producer) || std::ranges::any_of(m_model.users(value), leaves);
        });
        return loop;
    }

    const Model& m_model;
    const LoopFrames m_frames;
    const Before& m_before;
};

} // namespace

Plan makePlan(const Model& model, GraphId graph, const std::vector<ValueId>& fetches,
              const std::vector<NodeId>& targets, const Feeds& feeds,
              const std::function<bool(const Node&)>& needsNoInputs, const std::function<bool(NodeId)>& isIdle)
{
    const auto producersOf = [&](const std::vector<ValueId>& values, const std::vector<NodeId>& more) {
        std::vector<NodeId> nodes;
        for (const ValueId value : values) {
            const Node* producer = model.producer(value);
            if (producer && producer->graph == graph && !feeds.contains(value))
                nodes.push_back(producer->id);
        }
        nodes.insert(nodes.end(), more.begin(), more.end());
        return nodes;
    };
    const Before before = [&](const Node& node) {
        const bool isSource = (needsNoInputs && needsNoInputs(node)) || isReplacedByFeeds(node, feeds);
        if (isSource)
            return std::vector<NodeId>();
        std::vector<NodeId> awaited = node.controlInputs;
        if (isIdle)
            std::erase_if(awaited, isIdle);
        return producersOf(valuesRead(model, node), awaited);
    };
    const std::vector<NodeId> nodes = ordered(model, producersOf(fetches, targets), before);

    Plan plan;
    const auto boundsLoop = [&](NodeId id) {
        return isEnter(model.node(id)) || isExit(model.node(id)) || isNextIteration(model.node(id));
    };
    if (std::ranges::any_of(nodes, boundsLoop)) {
        LoopPlanner planner(model, graph, before);
        for (const ValueId value : fetches)
            planner.requireOutside(value);
        for (const auto& [value, data] : feeds)
            planner.requireOutside(value);
        plan = planner.plan(nodes);
    } else {
        for (const NodeId id : nodes)
            plan.steps.push_back({&model.node(id), nullptr, {}});
    }
    const std::unordered_set<ValueId> fetched(fetches.begin(), fetches.end());
    findLastUses(model, plan, [&](ValueId value) { return fetched.contains(value); });
    return plan;
}

bool isReplacedByFeeds(const Node& node, const Feeds& feeds)
{
    return !node.outputs.empty() && std::ranges::all_of(node.outputs, [&](ValueId id) { return feeds.contains(id); });
}

void checkFeed(const Model& model, ValueId value, const Data& data)
{
    if (!model.isInput(value))
        return;
    const Fact& declared = model.value(value).declared;
    if (contradicts(declared, Fact::of(data))) {
        throw Invalid(
            tr("the input “%1” must be %2, but is given as %3", model.value(value).name, declared, Fact::of(data)));
    }
}

} // namespace opscope
