
#include "core/base/job.h"
#include "core/dialects/onnx/dialect.h"
#include "core/dialects/onnx/passes/upgrade/opsets.h"
#include "core/rewrite/conversion.h"
#include "core/rewrite/rewriting.h"
#include "core/run/node_error.h"

#include <algorithm>

namespace opscope {
namespace {

/// What the last run of legalize could not make fit for a runtime. The user may leave such a node on purpose.
std::unordered_map<NodeId, std::string> leftByLegalize(const Conversion& conversion)
{
    std::unordered_map<NodeId, std::string> reasons;
    const auto last = std::find_if(conversion.passes.rbegin(), conversion.passes.rend(),
                                   [](const PassRun& run) { return run.place.pass != Narrowing::pass; });
    if (last == conversion.passes.rend() || last->name != "legalize")
        return reasons;
    for (const Decline& decline : last->declines) {
        if (decline.node && !decline.skipped)
            reasons.emplace(decline.node->id, decline.reason);
    }
    return reasons;
}

} // namespace

std::vector<Finding> exportObstacles(const Conversion& conversion, const Registry& registry)
{
    const Model& model = conversion.result;
    const PassContext context{model, registry, conversion.facts, false, conversion.goal};
    const int opset = neededOpset(context);
    const std::unordered_map<NodeId, std::string> reasons = conversion.firstDeclines();
    const std::unordered_map<NodeId, std::string> unfit = leftByLegalize(conversion);
    std::vector<Finding> obstacles;
    for (const NodeId id : writtenNodes(model)) {
        checkCancelled();
        const Node& node = model.node(id);
        try {
            checkAtOpset(context, node, opset);
            if (const auto found = unfit.find(id); found != unfit.end())
                obstacles.push_back({FindingKind::Unconverted, id, found->second});
        } catch (const Error& error) {
            obstacles.push_back(
                {registry.resolve(model, node.op) ? FindingKind::Unconverted : FindingKind::UnsupportedOp, id,
                 reasons.contains(id) ? reasons.at(id) : error.what()});
        }
    }
    std::ranges::stable_sort(obstacles, {}, &Finding::kind);
    return obstacles;
}

} // namespace opscope
