// Rewrites a node that the goal's runtime or compiler refuses, but only into ops that it has.

#include "core/dialects/onnx/passes/legalize/rules.h"
#include "core/ops/apply.h"
#include "core/rewrite/rewriter.h"

#include <algorithm>

namespace opscope {
namespace {

/// Deep enough for attention, which is written with softmax and triangles.
constexpr int deepestFormula = 4;

Expansion writtenOut(const Node& node)
{
    const Expansion formula = formulaFor(node);
    const OpDefinition* own = Registry::builtIn(node.op).definition;
    return formula || !own ? formula : own->expansion;
}

/// Whether writing the node out, again and again, ends in ops that the table has.
bool endsInTable(const PassContext& context, const Node& node, std::unordered_map<ValueId, Fact> facts, int depth)
{
    const Expansion expansion = writtenOut(node);
    if (!expansion || depth == deepestFormula)
        return false;
    const auto inputsOf = [&](const Node& some) {
        std::vector<Fact> inputs;
        inputs.reserve(some.inputs.size());
        for (const ValueId input : some.inputs)
            inputs.push_back(facts.contains(input) ? facts.at(input) : context.facts.of(input));
        return inputs;
    };
    const Expanded expanded = Rewriter(context).record(node, inputsOf(node), expansion);
    for (const Value& value : expanded.values) {
        if (value.initializer)
            facts[value.id] = Fact::of(value.initializer);
    }
    const Environment environment{context.model, context.registry};
    return std::ranges::all_of(expanded.nodes, [&](const Node& made) {
        const std::vector<Fact> outputs = inferOp({environment, made, Registry::builtIn(made.op), inputsOf(made)});
        for (size_t i = 0; i < outputs.size(); ++i)
            facts[made.outputs[i]] = outputs[i];
        return context.goal.kernels->has(made.op) || endsInTable(context, made, facts, depth + 1);
    });
}

} // namespace

std::optional<Rewrite> fitToKernels(const PassContext& context, const Node& node, const Signature& signature)
{
    const KernelTable& table = *context.goal.kernels;
    if (!Registry::builtIn(node.op) || context.facts.problems.contains(node.id) || node.outputs.empty())
        return std::nullopt;
    if (table.has(node.op)) {
        const bool runs = isRunnable(node, signature, typesOf(context.facts, node, signature), &table);
        return runs ? std::nullopt : widenTypes(context, node, signature, &table);
    }
    try {
        if (!endsInTable(context, node, {}, 0))
            return std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
    return expandNode(context, node, writtenOut(node), "write-out");
}

} // namespace opscope
