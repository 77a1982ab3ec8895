#include "core/rewrite/caveats.h"

#include "core/rewrite/lineage.h"
#include "core/rewrite/rewriting.h"
#include "core/run/node_error.h"

#include <algorithm>
#include <iterator>
#include <unordered_set>

namespace opscope {

std::vector<std::string> caveatsOf(const Model& original, const Conversion& conversion)
{
    std::unordered_set<NodeId> written;
    std::vector<std::string> caveats;
    for (const NodeId id : writtenNodes(conversion.result)) {
        const Node& node = conversion.result.node(id);
        std::ranges::copy(node.origins(), std::inserter(written, written.end()));
        if (failsOnlyOnItsBranch(conversion.result, conversion.facts, node))
            caveats.push_back(tr("%1 fails whenever its branch is taken: %2", describeNode(conversion.result, node),
                                 conversion.facts.problems.at(id)));
    }

    for (const Step& step : conversion.steps) {
        if (step.rewrite.rule == computedDefaultRule)
            caveats.push_back(
                tr("“%1” can no longer be fed: ONNX has no input whose default is computed", step.node->name));
        const ResolvedOp op = step.node ? Registry::builtIn(step.node->op) : ResolvedOp();
        if (op && !op.definition->caveat.empty() && !step.edit && !conversion.result.find(step.node->id) &&
            written.erase(step.node->id) > 0)
            caveats.push_back(tr("%1: %2", describeNode(original, *step.node), op.definition->caveat));
        const Node* source = step.rewrite.rule == randomOpRule ? sourceOfStep(original, step) : nullptr;
        if (source && written.erase(source->id) > 0) {
            caveats.push_back(tr("%1: the converted model draws other random numbers than %2, even with a seed",
                                 describeNode(original, *source), dialectOf(source->op.domain).title));
        }
    }
    if (std::ranges::any_of(conversion.steps, [](const Step& step) { return step.rewrite.rule == quantizedOpRule; }))
        caveats.push_back(tr("quantised ops now compute on real numbers, and so may round to a neighbouring integer"));
    for (const PassRun& pass : conversion.passes) {
        for (const Decline& decline : pass.declines) {
            if (pass.name == applyMappingsPass().name && decline.node && !decline.skipped)
                caveats.push_back(
                    tr("%1: its mapping was not applied: %2", describeNode(original, *decline.node), decline.reason));
        }
    }
    return caveats;
}

} // namespace opscope
