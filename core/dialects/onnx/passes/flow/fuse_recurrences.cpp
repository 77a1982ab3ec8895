// Replaces a Loop that runs a recurrent cell over a whole sequence, as Keras writes one, by ONNX's RNN, GRU or LSTM.
// Leaves a loop with a condition or an effect, and one that returns anything but the cell's states.

#include "core/analysis/conditions.h"
#include "core/analysis/effects.h"
#include "core/dialects/onnx/dialect.h"
#include "core/dialects/onnx/passes/flow/recurrent_cell.h"
#include "core/dialects/onnx/passes/flow/tracing.h"
#include "core/dialects/onnx/passes/simplify/matching.h"
#include "core/dialects/onnx/passes/simplify/symbolic_facts.h"
#include "core/rewrite/rewriter.h"
#include "core/rewrite/rewriting.h"

#include <algorithm>

namespace opscope {
namespace {

/// What a result of the loop holds.
struct Result {
    size_t state;
    bool isCollected;
    /// Keras carries its last output with an axis for time.
    bool hasTimeAxis;
    /// Under a mask: the slot whose value a hidden step repeats. Absent if such a step gives zeros.
    std::optional<size_t> repeated{};
};

bool isZeros(const PassContext& context, ValueId value)
{
    const Node* spread = madeBy(context.model, value, {"Expand"}, 2);
    const Tensor filler = constantOf(context, spread ? spread->inputs.front() : value);
    return filler && identical(filler, Tensor::zeros(filler.dtype(), filler.shape()));
}

Result resultFor(const PassContext& context, LoopParts& loop, const RecurrentCell& cell, size_t slot)
{
    const Model& model = context.model;
    const Node* widened = madeBy(model, loop.next(slot), {"Unsqueeze"}, 2);
    const bool hasTimeAxis = widened && constantInts(context, *widened, 1) == Ints{0};
    const ValueId value = original(model, hasTimeAxis ? widened->inputs.front() : loop.next(slot));
    const MaskedChoice choice = maskedChoiceOf(model, loop, value);
    const size_t state = std::ranges::find(cell.updates, choice.shown) - cell.updates.begin();
    Result result{state, slot >= loop.carriedCount(), hasTimeAxis};
    for (size_t other = 0; other < loop.carriedCount(); ++other) {
        if (loop.parameter(other) == choice.hidden && original(model, loop.next(other)) == value)
            result.repeated = other;
    }
    if (state >= (result.isCollected ? 1 : cell.states.size()) || choice.mask != cell.mask ||
        (cell.mask != ValueId::None && !result.repeated && !isZeros(context, choice.hidden)))
        throw Unsupported(tr("it returns more than the states of its %1", cell.op));
    return result;
}

/// ONNX's ops take a length for each sequence, and no mask. So the steps that it shows are moved to the front.
class Compaction {
public:
    /// `mask` is time × batch × 1.
    explicit Compaction(const Term& mask)
        : m_e(mask.expander()), m_mask(mask), m_counts(m_e.op("CumSum", {cast(mask, DType::Int64), m_e.index(0)})),
          m_lengths(m_e.op("Gather", {m_counts, m_e.index(-1)}))
    {
    }

    Term compacted(const Term& x) const
    {
        const Term steps = m_e.op("Range", {m_e.index(0), squeeze(sizeOf(x, 0), {0}), m_e.index(1)});
        const Term places = where(m_mask, m_counts - 1, m_lengths + unsqueeze(steps, {1, 2}) - m_counts);
        return m_e.op("ScatterElements", {x, m_e.op("Expand", {places, shapeOf(x)}), x});
    }

    /// Runtimes differ on an empty sequence, whose result is not used.
    Term lengths() const { return squeeze(cast(m_e.op("Max", {m_lengths, m_e.index(1)}), DType::Int32), {1}); }

    /// From the op's result. `first` is repeated until a step is shown; without it, hidden steps give zeros.
    Term restored(const Term& y, bool isCollected, const Term& first) const
    {
        Term shown = y;
        if (isCollected) {
            const Term places = m_e.op("Max", {m_counts - 1, m_e.index(0)});
            shown = m_e.op("GatherElements", {y, m_e.op("Expand", {places, shapeOf(y)})});
        }
        if (first)
            return where(m_e.op("Greater", {isCollected ? m_counts : m_lengths, m_e.index(0)}), shown, first);
        return where(isCollected ? m_mask : m_e.op("Gather", {m_mask, m_e.index(-1)}), shown, scalarLike(y, 0));
    }

private:
    Expander& m_e;
    Term m_mask;
    /// How many steps are shown up to each, and in all.
    Term m_counts;
    Term m_lengths;
};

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

std::optional<Rewrite> fuse(const PassContext& context, SymbolicFacts& facts, const Node& node)
{
    std::optional<LoopParts> found = LoopParts::of(context.model, node);
    const std::optional<RecurrentCell> recognized = found ? recognizeCell(context, *found) : std::nullopt;
    if (!found || !recognized)
        return std::nullopt;
    LoopParts& loop = *found;
    const RecurrentCell& cell = *recognized;
    if (hasControlEdges(context.model, node) || Effects(context.model, context.registry).of(node) != Effect() ||
        !runsOverAll(context, facts, loop, cell.sequence))
        return std::nullopt;
    const bool isMasked = cell.mask != ValueId::None;
    if (isMasked && (facts.of(cell.mask).rank() != 3 || facts.of(cell.mask).dim(2) != 1))
        return std::nullopt;
    requireValid(context, node);

    // The sequence and the mask stand in the places of the trip count and the condition.
    constexpr size_t firstSlot = 2;
    Node pattern = nodeFrom(node, dialectOf(onnxDomain).identity, node.name);
    pattern.inputs = loop.node.inputs;
    pattern.inputs[0] = cell.sequence;
    pattern.inputs[1] = cell.mask;
    for (const ValueId output : node.outputs)
        pattern.outputs.push_back(context.model.isUsed(output) ? output : ValueId::None);
    const int64_t units = cell.weights[1].dim(2);
    const Dims sequence = facts.of(cell.sequence).dims();

    const auto layer = [&](Expander& e) {
        const Term x = e.input(0);
        Terms inputs{x, e.constant(cell.weights[0]), e.constant(cell.weights[1]), e.constant(cell.weights[2]), {}};
        std::optional<Compaction> compaction;
        if (isMasked) {
            Term mask = e.input(1);
            if (facts.of(cell.mask).dim(0) != sequence[0])
                mask = e.op("Slice", {mask, e.vector({0}), sizeOf(x, 0)});
            if (facts.of(cell.mask).dim(1) != sequence[1])
                mask = e.op("Expand", {mask, concat({sizeOf(x, 1), e.vector({1})}, 0)});
            inputs.front() = compaction.emplace(mask).compacted(x);
            inputs.back() = compaction->lengths();
        }
        for (const size_t slot : cell.states) {
            const Term state = e.input(firstSlot + slot);
            if (facts.of(loop.initial(slot)).shape != Dims{sequence[1], units})
                inputs.push_back(e.op("Expand", {state, concat({e.vector({1}), sizeOf(x, 1), e.vector({units})}, 0)}));
            else
                inputs.push_back(isZeros(context, loop.initial(slot)) ? Term() : unsqueeze(state, {0}));
        }
        const Terms outputs = e.ops(cell.op, inputs, cell.attributes, 1 + cell.states.size());
        for (size_t slot = 0; slot < pattern.outputs.size(); ++slot) {
            if (pattern.outputs[slot] == ValueId::None)
                continue;
            const Result result = resultFor(context, loop, cell, slot);
            const Ints direction{result.isCollected ? 1 : 0};
            const Term& output = outputs[result.isCollected ? 0 : 1 + result.state];
            Term y = squeeze(output, direction);
            if (compaction) {
                y = compaction->restored(y, result.isCollected,
                                         result.repeated ? e.input(firstSlot + *result.repeated) : Term());
            }
            if (result.hasTimeAxis)
                y = isMasked ? unsqueeze(y, direction) : output;
            e.setOutput(slot, y);
        }
    };
    Rewriter rewriter(context, node, isPlain);
    rewriter.remove(node.id);
    rewriter.place(pattern, rewriter.record(pattern, context.facts.ofInputs(pattern), layer));
    return rewriter.finish("fuse-recurrence", tr("Loop becomes %1", cell.op));
}

} // namespace

Pass fuseRecurrencesPass()
{
    return {"fuse-recurrences",
            tr("Writes a loop over a recurrent cell as RNN, GRU or LSTM, for which runtimes have fast kernels."),
            [](const PassContext& context) -> Rule {
                return [&context, facts = SymbolicFacts(context)](const Node& node) mutable {
                    return fuse(context, facts, node);
                };
            }};
}

} // namespace opscope
