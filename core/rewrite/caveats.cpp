#include "core/rewrite/caveats.h"

#include "core/analysis/targets/kernel_table.h"
#include "core/rewrite/lineage.h"
#include "core/rewrite/rewriting.h"
#include "core/run/node_error.h"

#include <algorithm>
#include <iterator>
#include <unordered_set>

namespace opscope {

std::vector<std::string> caveatsOf(const Model& original, const Registry& registry, const Conversion& conversion)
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
    std::unordered_set<std::string> told;
    for (const PassRun& pass : conversion.passes) {
        for (const Decline& decline : pass.declines) {
            if (pass.name == applyMappingsPass().name && decline.node && !decline.skipped)
                caveats.push_back(
                    tr("%1: its mapping was not applied: %2", describeNode(original, *decline.node), decline.reason));
            if (pass.name == Pass::rules && decline.node && !decline.skipped && told.insert(decline.reason).second)
                caveats.push_back(
                    tr("%1: a match was not replaced: %2", describeNode(original, *decline.node), decline.reason));
        }
    }
    for (const PatternRule& rule : registry.rules()) {
        const auto isOfRule = [&](const Step& step) { return step.rewrite.rule == rule.name; };
        if (rule.replace.model && std::ranges::none_of(conversion.steps, isOfRule))
            caveats.push_back(tr("the rule “%1” replaced nothing", rule.name));
    }
    if (const auto& kernels = conversion.goal.kernels) {
        std::map<std::string, std::vector<NodeId>> refused;
        for (const Finding& finding : kernels->refusals(conversion.result, conversion.facts))
            refused[finding.message].push_back(finding.node);
        for (const auto& [message, nodes] : refused)
            caveats.push_back(tr("%1 (nodes: %2, such as “%3”)", message, nodes.size(),
                                 conversion.result.label(conversion.result.node(nodes.front()))));
    }
    return caveats;
}

} // namespace opscope
