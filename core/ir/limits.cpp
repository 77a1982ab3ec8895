#include "core/ir/limits.h"

#include "core/base/error.h"
#include "core/ir/walk.h"

#include <algorithm>
#include <unordered_map>

namespace opscope {
namespace {

struct Extent {
    size_t nodes = 0;
    /// Of the bodies below the graph.
    int depth = 0;
};

Extent measure(const Model& model, GraphId graph, int depth, std::unordered_map<GraphId, Extent>& known)
{
    if (depth > deepestNesting)
        refuseNesting();
    if (const auto [entry, isNew] = known.try_emplace(graph); !isNew)
        return entry->second;
    Extent extent;
    for (const NodeId id : model.nodesOf(graph)) {
        ++extent.nodes;
        for (const auto& [name, body] : bodiesOf(model, model.node(id))) {
            const Extent inner = measure(model, body, depth + 1, known);
            extent = {extent.nodes + inner.nodes, std::max(extent.depth, inner.depth + 1)};
        }
        if (extent.nodes > mostNodes)
            refuseNodeCount();
    }
    if (extent.depth > deepestNesting)
        refuseNesting();
    return known[graph] = extent;
}

} // namespace

void refuseNodeCount()
{
    throw LimitExceeded(
        tr("it has more than %1 nodes, with each call counted as its body, which is the limit", mostNodes));
}

void refuseNesting()
{
    throw LimitExceeded(tr("it nests more than %1 levels deep, which is the limit", deepestNesting));
}

void requireWithinLimits(const Model& model)
{
    if (model.nodeCount() > mostNodes)
        refuseNodeCount();
    std::unordered_map<GraphId, Extent> known;
    for (const GraphId graph : model.graphs())
        measure(model, graph, 0, known);
}

} // namespace opscope
