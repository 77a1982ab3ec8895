#include "core/rewrite/target.h"

#include "core/ir/walk.h"
#include "core/run/node_error.h"

#include <algorithm>

namespace opscope {

std::vector<Target>& targets()
{
    static std::vector<Target> all;
    return all;
}

const Target& targetOf(const Goal& goal)
{
    const auto found = std::ranges::find(targets(), goal.dialect, &Target::dialect);
    if (found == targets().end())
        throw Unsupported(tr("a model cannot be written as “%1”", goal.dialect));
    return *found;
}

int exportOpset(const Conversion& conversion, const Registry& registry)
{
    const Target& target = targetOf(conversion.goal);
    const Model& model = conversion.result;
    for (const GraphId graph : model.graphs()) {
        for (const NodeId id : topologicalOrder(model, graph).cycles)
            throw NodeError(model, {}, model.node(id), tr("it depends on its own result"));
    }
    if (model.mainGraph().outputs.empty())
        throw Unsupported(tr("the model has no outputs, and %1 needs one", target.title));

    std::vector<std::string> lines;
    const std::vector<Finding> obstacles = target.obstacles(conversion, registry);
    lines.reserve(obstacles.size());
    for (const Finding& obstacle : obstacles)
        lines.push_back(tr("%1: %2", describeNode(model, model.node(obstacle.node)), obstacle.message));
    if (lines.empty())
        return target.opset({model, registry, conversion.facts, false, conversion.goal});

    constexpr size_t mostListed = 20;
    const size_t count = lines.size();
    if (count > mostListed) {
        lines.resize(mostListed);
        lines.push_back(tr("and %1 more", count - mostListed));
    }
    throw Unsupported(tr("nodes that could not be converted to %1: %2\n  %3", target.title, count, join(lines, "\n  ")),
                      model.label(model.node(obstacles.front().node)));
}

} // namespace opscope
