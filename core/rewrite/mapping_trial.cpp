#include "core/rewrite/mapping_trial.h"

#include "core/rewrite/conversion.h"
#include "core/run/node_error.h"

namespace opscope {

size_t tryMapping(const Model& model, Registry registry, const Mapping& mapping)
{
    registry.addMapping(mapping);
    const Conversion trial =
        convert(model, registry, {.passes = {"inline-functions", "apply-mappings"}, .skip = {"legalize"}});
    const PassRun& run = trial.passes.back();
    const auto isMapped = [&](const Node& node) {
        return node.op.domain == mapping.from.domain && node.op.name == mapping.from.name;
    };
    for (const Decline& decline : run.declines) {
        if (isMapped(*decline.node))
            throw NodeError(model, {}, *decline.node, decline.reason);
    }

    size_t count = 0;
    for (const Step& step : std::span(trial.steps).subspan(run.firstStep)) {
        if (!isMapped(*step.node))
            continue;
        ++count;
        for (const auto& [before, made] : step.rewrite.patch.nodes) {
            if (before || !trial.result.find(made->id))
                continue;
            if (!registry.resolve(trial.result, made->op))
                throw NodeError(model, {}, *step.node, Registry::explainUnsupported(made->op));
            if (const auto problem = trial.facts.problems.find(made->id); problem != trial.facts.problems.end())
                throw NodeError(model, {}, *step.node, tr("in its mapping, %1: %2", made->op, problem->second));
        }
    }
    return count;
}

} // namespace opscope
