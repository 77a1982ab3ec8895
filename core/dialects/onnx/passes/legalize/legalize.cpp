// Makes the graph valid ONNX at one opset that ONNX Runtime has kernels for: takes ops up or down to that opset,
// computes in a wider type, or puts a formula in an op's place. Declines, with the reason, every node that none of this
// helps; it never computes in a narrower type. For a goal with kernels of its own, it does the same as far as it can.

#include "core/dialects/onnx/dialect.h"
#include "core/dialects/onnx/passes/legalize/rules.h"
#include "core/dialects/onnx/passes/upgrade/opsets.h"
#include "core/ops/signature_catalog.h"
#include "core/rewrite/rewriting.h"

#include <set>

namespace opscope {
namespace {

[[noreturn]] void refuseKernel(const Node& node, int opset, const TypeChoice& types)
{
    std::set<std::string> names;
    for (const auto& [variable, dtype] : types)
        names.insert(toString(dtype));
    throw Unsupported(tr("%1 has no kernel for %2 of opset %3 on %4; skip the pass legalize to write it "
                         "for another runtime",
                         KernelTable::builtIn("cpu")->title(), node.op.name, opset,
                         join(std::vector(names.begin(), names.end()))));
}

std::optional<Rewrite> legalize(const PassContext& context, const Node& node, int opset)
{
    if (std::optional<Rewrite> rewrite = upgradeNode(context, node, opset))
        return rewrite;
    if (std::optional<Rewrite> rewrite = downgradeNode(context, node, opset))
        return rewrite;
    const bool isStandard = node.op.domain == onnxDomain && !context.model.function(node.op);
    const Signature* signature = isStandard ? standardSignature({onnxDomain, node.op.name, opset}) : nullptr;
    const TypeChoice types = signature ? typesOf(context.facts, node, *signature) : TypeChoice();
    const KernelTable* own = context.goal.kernels.get();
    if (std::optional<Rewrite> rewrite = own && signature ? fitToKernels(context, node, *signature) : std::nullopt)
        return rewrite;
    const bool runs = !signature || isRunnable(node, *signature, types) ||
                      (own && own->statesTypes() && isRunnable(node, *signature, types, own));
    if (!runs) {
        requireValid(context, node);
        if (std::optional<Rewrite> rewrite = widenTypes(context, node, *signature))
            return rewrite;
        if (std::optional<Rewrite> rewrite = substituteOp(context, node))
            return rewrite;
    }
    if (isStandard && node.op.version > opset && !context.facts.problems.contains(node.id))
        requireOpset(context, node, opset);
    checkAtOpset(context, node, opset);
    if (!runs)
        refuseKernel(node, opset, types);
    if (context.facts.problems.contains(node.id))
        return std::nullopt;
    for (const auto rule : {dropIgnoredPads, gatherSingleStrings, putTimeFirst, sumBeforeTransposing,
                            copyRunningStatistics, stateAxes, roundHalves, provideForEmpty}) {
        if (std::optional<Rewrite> rewrite = rule(context, node))
            return rewrite;
    }
    return settleLastWindow(context, node, opset);
}

Rule start(const PassContext& context)
{
    return [&context, opset = neededOpset(context)](const Node& node) { return legalize(context, node, opset); };
}

} // namespace

Pass legalizePass()
{
    return {"legalize", tr("Makes the graph valid ONNX that ONNX Runtime can run, or says what stands in the way."),
            start, [](const PassContext& context) {
                const bool isChosen = context.goal.opset != 0 || context.goal.kernels;
                return isChosen ? setOpset(context, neededOpset(context), true) : std::nullopt;
            }};
}

} // namespace opscope
