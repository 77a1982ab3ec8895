// Replaces a Loop that runs a recurrent cell over a whole sequence, as Keras writes one, by ONNX's RNN, GRU or LSTM.
// Leaves a loop with a mask, a condition or an effect, and one that returns anything but the cell's states.

#include "core/analysis/conditions.h"
#include "core/analysis/effects.h"
#include "core/dialects/onnx/dialect.h"
#include "core/dialects/onnx/passes/flow/recurrent_cell.h"
#include "core/dialects/onnx/passes/flow/tracing.h"
#include "core/dialects/onnx/passes/simplify/matching.h"
#include "core/dialects/onnx/passes/simplify/symbolic_facts.h"
#include "core/rewrite/rewriter.h"
#include "core/rewrite/rewriting.h"

namespace opscope {
namespace {

/// Which output of the op stands for a result of the loop.
struct Result {
    size_t output;
    /// Keras carries its last output with an axis for time, which the op has for the direction.
    bool keepsAxis = false;
};

std::optional<Result> resultFor(const PassContext& context, LoopParts& loop, const RecurrentCell& cell, size_t slot)
{
    const Model& model = context.model;
    const Node* widened = madeBy(model, loop.next(slot), {"Unsqueeze"}, 2);
    const bool keepsAxis = widened && constantInts(context, *widened, 1) == Ints{0};
    const ValueId value = original(model, keepsAxis ? widened->inputs.front() : loop.next(slot));
    for (size_t state = 0; state < cell.states.size(); ++state) {
        if (value != original(model, loop.next(cell.states[state])))
            continue;
        if (slot < loop.carriedCount())
            return Result{1 + state, keepsAxis};
        if (state == 0)
            return Result{0, keepsAxis};
    }
    return std::nullopt;
}

bool runsOverAll(const PassContext& context, SymbolicFacts& facts, LoopParts& loop, ValueId sequence)
{
    const auto isTrue = [&](ValueId value) {
        const Tensor flag = constantOf(context, value);
        return value == ValueId::None || (flag.size() == 1 && flag.toInt() != 0);
    };
    const ValueId next = original(context.model, loop.nextCondition());
    return isTrue(loop.firstCondition()) && (next == loop.condition() || isTrue(next)) &&
           loop.tripCount() != ValueId::None && facts.of(sequence).rank() == 3 &&
           facts.of(loop.tripCount()).contents() == Dims{facts.of(sequence).dim(0)};
}

bool isZeros(const PassContext& context, ValueId value)
{
    const Node* spread = madeBy(context.model, value, {"Expand"}, 2);
    const Tensor filler = constantOf(context, spread ? spread->inputs.front() : value);
    return filler && identical(filler, Tensor::zeros(filler.dtype(), filler.shape()));
}

std::optional<Rewrite> fuse(const PassContext& context, SymbolicFacts& facts, const Node& node)
{
    std::optional<LoopParts> loop = LoopParts::of(context.model, node);
    const std::optional<RecurrentCell> cell = loop ? recognizeCell(context, *loop) : std::nullopt;
    if (!cell || hasControlEdges(context.model, node) ||
        Effects(context.model, context.registry).of(node) != Effect() ||
        !runsOverAll(context, facts, *loop, cell->sequence))
        return std::nullopt;
    requireValid(context, node);
    std::vector<std::optional<Result>> results;
    for (size_t slot = 0; slot < node.outputs.size(); ++slot) {
        results.push_back(resultFor(context, *loop, *cell, slot));
        if (!results.back())
            throw Unsupported(tr("it returns more than the states of its %1", cell->op));
    }

    Node pattern = nodeFrom(node, dialectOf(onnxDomain).identity, node.name);
    pattern.inputs = {cell->sequence};
    pattern.outputs = node.outputs;
    for (const size_t slot : cell->states)
        pattern.inputs.push_back(loop->initial(slot));
    const int64_t units = cell->weights[1].dim(2);
    const auto layer = [&](Expander& e) {
        const Term x = e.input(0);
        Terms inputs{x, e.constant(cell->weights[0]), e.constant(cell->weights[1]), e.constant(cell->weights[2]), {}};
        for (size_t i = 1; i < pattern.inputs.size(); ++i) {
            const Term state = e.input(i);
            if (facts.of(pattern.inputs[i]).shape != Dims{facts.of(cell->sequence).dim(1), units})
                inputs.push_back(e.op("Expand", {state, concat({e.vector({1}), sizeOf(x, 1), e.vector({units})}, 0)}));
            else
                inputs.push_back(isZeros(context, pattern.inputs[i]) ? Term() : unsqueeze(state, {0}));
        }
        while (!inputs.back())
            inputs.pop_back();
        const Terms outputs = e.ops(cell->op, inputs, cell->attributes, 1 + cell->states.size());
        for (size_t slot = 0; slot < results.size(); ++slot) {
            const auto [output, keepsAxis] = results[slot].value_or(Result{});
            if (pattern.outputs[slot] != ValueId::None)
                e.setOutput(slot, keepsAxis ? outputs[output] : squeeze(outputs[output], {output == 0 ? 1 : 0}));
        }
    };
    for (ValueId& output : pattern.outputs)
        output = context.model.isUsed(output) ? output : ValueId::None;
    Rewriter rewriter(context, node, isPlain);
    rewriter.remove(node.id);
    rewriter.place(pattern, rewriter.record(pattern, context.facts.ofInputs(pattern), layer));
    return rewriter.finish("fuse-recurrence", tr("Loop becomes %1", cell->op));
}

} // namespace

Pass fuseRecurrencesPass()
{
    return {"fuse-recurrences", tr("Writes a loop over a recurrent cell as RNN, GRU or LSTM."),
            [](const PassContext& context) -> Rule {
                return [&context, facts = SymbolicFacts(context)](const Node& node) mutable {
                    return fuse(context, facts, node);
                };
            }};
}

} // namespace opscope
