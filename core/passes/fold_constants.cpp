// Replaces a node by weights when its results are known before a run.
// Leaves ops with effects or random results, nodes with control edges or on a branch of a Switch, results that are
// far larger than their inputs, the quantisation ops that runtimes look for, and nodes on which runtimes differ.

#include "core/ops/apply.h"
#include "core/ops/registry.h"
#include "core/rewrite/rewriting.h"

#include <algorithm>

namespace opscope {
namespace {

/// By how many elements folding one node may grow the model.
constexpr int64_t mostGrowth = 1 << 16;

int64_t elementsOf(const Fact& fact)
{
    return fact.hasNumericShape() ? elementCount(toShape(*fact.shape)) : 0;
}

std::vector<Data> resultsOf(const PassContext& context, const Node& node, ResolvedOp op)
{
    std::vector<Data> known;
    int64_t growth = 0;
    bool isKnown = true;
    for (const ValueId output : node.outputs) {
        known.push_back(context.facts.of(output).value);
        isKnown = isKnown && (output == ValueId::None || known.back());
        growth += std::min(elementsOf(context.facts.of(output)), int64_t{1} << 48);
    }
    if (isKnown)
        return known;

    const std::vector<Fact> inputs = context.facts.ofInputs(node);
    const Environment environment{context.model, context.registry};
    const OpCall call{environment, node, op, inputs};
    if (!isFoldable(call))
        return {};
    for (const Fact& input : inputs)
        growth -= elementsOf(input);
    if (growth > mostGrowth)
        throw LimitExceeded(tr("its result is much larger than its inputs"));
    try {
        return evaluateOp(call);
    } catch (const NotKnown&) {
        return {};
    }
}

std::optional<Rewrite> fold(const PassContext& context, Conditions& conditions, const Node& node)
{
    const Model& model = context.model;
    const ResolvedOp op = context.registry.resolve(model, node.op);
    const auto isFed = [&](ValueId output) { return model.isInput(output); };
    if (!op || op.has(Trait::Native) || op.has(Trait::Stateful) || op.has(Trait::Random) ||
        hasRole(node, Role::DefaultInput) || !context.facts.isSound(node.id) ||
        std::ranges::any_of(node.outputs, isFed) || hasControlEdges(model, node) || !conditions.of(node.id).empty())
        return std::nullopt;

    const std::vector<Data> results = resultsOf(context, node, op);
    if (results.empty())
        return std::nullopt;
    Editor editor(model);
    editor.remove(node.id);
    for (size_t i = 0; i < results.size(); ++i) {
        if (node.outputs[i] == ValueId::None)
            continue;
        if (!results[i].isTensor())
            return std::nullopt;
        editor.change(node.outputs[i]).initializer = results[i].tensor();
    }
    return Rewrite{"fold-constant", tr("%1 becomes a weight", node.op), editor.finish()};
}

Rule startFolding(const PassContext& context)
{
    return [&context, conditions = Conditions(context.model)](const Node& node) mutable {
        return fold(context, conditions, node);
    };
}

} // namespace

Pass foldConstantsPass()
{
    return {"fold-constants", tr("Computes now what does not depend on the inputs, so that no run has to."),
            startFolding};
}

} // namespace opscope
