#include "core/interpreter/plan.h"

#include "core/ir/walk.h"

#include <algorithm>
#include <unordered_set>

namespace opscope {

Plan makePlan(const Model& model, GraphId graph, const std::vector<ValueId>& fetches,
              const std::vector<NodeId>& targets, const Feeds& feeds,
              const std::function<bool(const Node&)>& needsNoInputs)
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
    const Ordering ordering = orderFrom(model, producersOf(fetches, targets), [&](const Node& node) {
        const bool isSource = (needsNoInputs && needsNoInputs(node)) || isReplacedByFeeds(node, feeds);
        return isSource ? std::vector<NodeId>() : producersOf(valuesRead(model, node), node.controlInputs);
    });
    if (!ordering.cycles.empty())
        throw NodeError(model, {}, model.node(ordering.cycles.front()), tr("it depends on its own result"));

    Plan plan;
    plan.steps.resize(ordering.nodes.size());
    std::unordered_set<ValueId> usedLater(fetches.begin(), fetches.end());
    for (size_t i = plan.steps.size(); i-- > 0;) {
        const Node& node = model.node(ordering.nodes[i]);
        plan.steps[i].node = &node;
        std::vector<ValueId> touched = valuesRead(model, node);
        touched.insert(touched.end(), node.outputs.begin(), node.outputs.end());
        for (const ValueId value : touched) {
            if (usedLater.insert(value).second)
                plan.steps[i].lastUses.push_back(value);
        }
    }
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
