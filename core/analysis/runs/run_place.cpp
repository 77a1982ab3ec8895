#include "core/analysis/runs/run_place.h"

#include "core/ir/walk.h"
#include "core/ops/registry.h"

#include <algorithm>

namespace opscope {
namespace {

/// Whether an Enter leads to the node without passing an Exit.
bool isInFrame(const Model& model, const Node& node)
{
    const Ordering before = orderFrom(model, {node.id}, [&](const Node& from) {
        return hasRole(from, Role::Exit) ? std::vector<NodeId>() : predecessors(model, from);
    });
    return std::ranges::any_of(before.nodes, [&](NodeId id) { return hasRole(model.node(id), Role::Enter); });
}

std::vector<const Node*> callersOf(const Model& model, GraphId body)
{
    std::vector<const Node*> callers;
    for (const NodeId id : model.nodes()) {
        for (const auto& [attribute, called] : bodiesOf(model, model.node(id))) {
            if (called == body)
                callers.push_back(&model.node(id));
        }
    }
    return callers;
}

} // namespace

bool RunPlace::sharesIteration(const RunPlace& other) const
{
    const auto depth = std::ranges::mismatch(callers, other.callers).in1 - callers.begin();
    const auto [mine, theirs] = std::ranges::mismatch(frameIterations, other.frameIterations);
    return std::equal(iterations.begin(), iterations.begin() + depth, other.iterations.begin()) &&
           (callers != other.callers || mine == frameIterations.end() || theirs == other.frameIterations.end());
}

RunPlace PlaceTracker::advance(const std::vector<NodeId>& callers, NodeId node, const NodeRun& run)
{
    // A node finishes after its bodies, whose counts go with it.
    m_finished.resize(callers.size() + 1);
    RunPlace place{.node = node, .callers = callers, .frameIterations = run.iterations, .number = m_executed};
    for (size_t depth = 1; depth <= callers.size(); ++depth)
        place.iterations.push_back(m_finished[depth][depth < callers.size() ? callers[depth] : node]);
    ++m_finished.back()[node];
    m_executed += run.isDead ? 0 : 1;
    return place;
}

std::string describeSurroundings(const Model& model, const RunPlace& place)
{
    std::vector<std::string> parts;
    for (size_t i = place.frameIterations.size(); i-- > 0;) {
        parts.push_back(parts.empty() ? tr("in iteration %1", place.frameIterations[i])
                                      : tr("in outer iteration %1", place.frameIterations[i]));
    }
    for (size_t i = place.callers.size(); i-- > 0;) {
        const Node& caller = model.node(place.callers[i]);
        parts.push_back(hasRole(caller, Role::Loop)
                            ? tr("in iteration %1 of “%2”", place.iterations[i], model.label(caller))
                            : tr("in “%1”", model.label(caller)));
    }
    return join(parts);
}

std::string describePlace(const Model& model, const RunPlace& place)
{
    const std::string node = describeNode(model, model.node(place.node));
    const std::string surroundings = describeSurroundings(model, place);
    return surroundings.empty() ? node : node + ' ' + surroundings;
}

bool mayRunRepeatedly(const Model& model, const Node& node)
{
    const Node* inner = &node;
    for (int depth = 0; depth < deepestNesting; ++depth) {
        if (!dialectOf(inner->op.domain).isPure && isInFrame(model, *inner))
            return true;
        const std::vector<const Node*> callers =
            inner->graph == model.mainGraph().id ? std::vector<const Node*>() : callersOf(model, inner->graph);
        if (callers.size() != 1 || hasRole(*callers.front(), Role::Loop))
            return !callers.empty();
        inner = callers.front();
    }
    return true;
}

} // namespace opscope
