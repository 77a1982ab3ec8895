// Brings a Loop into the form that a person would write: what never changes is read from around it, a counter is the
// iteration number, a comparison with a fixed limit is the trip count, and a list that is filled in order is a scan
// output. Also folds an If whose condition has become known, and removes the results that nothing needs.
// Leaves counters that do not step by one, and the results that wait for a write or an assert.

#include "core/dialects/onnx/dialect.h"
#include "core/dialects/onnx/passes/flow/loop_rules.h"
#include "core/dialects/onnx/passes/flow/tracing.h"

#include <algorithm>

namespace opscope {
namespace {

/// The conditions that a value is the conjunction of.
std::vector<ValueId> conjunctsOf(const Model& model, ValueId condition)
{
    constexpr size_t mostConjuncts = 8;
    std::vector<ValueId> conjuncts{condition};
    for (size_t i = 0; i < conjuncts.size() && conjuncts.size() < mostConjuncts;) {
        if (const Node* both = madeBy(model, conjuncts[i], {"LogicalAnd", "And"}, 2)) {
            conjuncts[i] = both->inputs[0];
            conjuncts.push_back(both->inputs[1]);
        } else {
            ++i;
        }
    }
    return conjuncts;
}

class Counting {
public:
    Counting(const PassContext& context, LoopParts loop)
        : m_context(context), m_model(context.model), m_loop(std::move(loop)), m_editor(context)
    {
        for (size_t slot = 0; slot < m_loop.carriedCount(); ++slot) {
            if (isCounter(slot))
                m_counters.push_back(slot);
        }
    }

    std::optional<Rewrite> run()
    {
        const bool hasLimit = setTripCount();
        std::erase_if(m_counters,
                      [&](size_t slot) { return constantInteger(m_context.facts, m_loop.initial(slot)) != 0; });
        if (!hasLimit && m_counters.empty())
            return std::nullopt;
        m_loop.put(m_editor);
        std::map<DType, ValueId> numbers;
        for (const size_t slot : m_counters) {
            const DType dtype = factOf(m_loop.initial(slot)).dtype;
            if (!numbers.contains(dtype)) {
                numbers[dtype] = m_editor.addFormula(m_loop.node, m_loop.body.id,
                                                     {{m_loop.iteration(), Fact::tensorOf(DType::Int64, Dims())}},
                                                     [&](Expander& e) { return cast(e.input(0), dtype); });
            }
            m_editor.replaceUses(m_loop.parameter(slot), numbers[dtype]);
        }
        return m_editor.finish("count-iterations", hasLimit ? tr("The loop's counter and limit become its trip count")
                                                            : tr("The loop's counter becomes its iteration number"));
    }

private:
    const Fact& factOf(ValueId value) const { return m_context.facts.of(value); }
    static bool isScalar(const Fact& fact) { return fact.shape && fact.shape->empty(); }

    bool isCounter(size_t slot)
    {
        const Fact& initial = factOf(m_loop.initial(slot));
        const Node* sum = madeBy(m_model, m_loop.next(slot), {"Add", "AddV2"}, 2);
        const auto steps = [&](size_t side) {
            return original(m_model, sum->inputs[side]) == m_loop.parameter(slot) &&
                   constantInteger(m_context.facts, sum->inputs[1 - side]) == 1;
        };
        return sum && (steps(0) || steps(1)) && isScalar(initial) && isScalar(factOf(m_loop.iteration())) &&
               (initial.dtype == DType::Int32 || initial.dtype == DType::Int64);
    }

    /// If the two conditions are one comparison of a counter, before the loop and after an iteration: its start and
    /// limit.
    std::optional<std::pair<ValueId, ValueId>> rangeOf(ValueId first, ValueId next)
    {
        const Node* before = madeBy(m_model, first, {"Less"}, 2);
        const Node* after = madeBy(m_model, next, {"Less"}, 2);
        if (!before || !after || !isScalar(factOf(before->inputs[1])) ||
            !surelyEqual(m_context, before->inputs[1], after->inputs[1]))
            return std::nullopt;
        for (const size_t slot : m_counters) {
            if (surelyEqual(m_context, before->inputs[0], m_loop.initial(slot)) &&
                original(m_model, after->inputs[0]) == original(m_model, m_loop.next(slot)))
                return std::pair(m_loop.initial(slot), before->inputs[1]);
        }
        return std::nullopt;
    }

    bool setTripCount()
    {
        // The body's own condition input tells whether the test held, which it then would no longer do.
        if (m_loop.tripCount() != ValueId::None || m_loop.firstCondition() == ValueId::None ||
            m_model.isUsed(m_loop.condition()))
            return false;
        const std::vector<ValueId> first = conjunctsOf(m_model, m_loop.firstCondition());
        const std::vector<ValueId> next = conjunctsOf(m_model, m_loop.nextCondition());
        std::vector<std::pair<ValueId, ValueId>> ranges;
        std::vector<ValueId> firstLeft;
        std::vector<ValueId> nextLeft;
        for (size_t i = 0; i < first.size() && first.size() == next.size(); ++i) {
            const auto range = rangeOf(first[i], next[i]);
            const auto repeats = [&](const std::pair<ValueId, ValueId>& other) {
                return surelyEqual(m_context, range->first, other.first) &&
                       surelyEqual(m_context, range->second, other.second);
            };
            if (!range) {
                firstLeft.push_back(first[i]);
                nextLeft.push_back(next[i]);
            } else if (std::ranges::none_of(ranges, repeats)) {
                ranges.push_back(*range);
            }
        }
        if (ranges.empty())
            return false;

        Effects effects(m_model, m_context.registry);
        addEffectsOf(m_model, effects, m_loop.node.graph, {m_loop.firstCondition()}, m_loop.node.controlInputs);
        addEffectsOf(m_model, effects, m_loop.body.id, {m_loop.nextCondition()}, m_loop.body.controlOutputs);
        m_loop.tripCount() = shortestOf(ranges);
        m_loop.firstCondition() = allOf(firstLeft, m_loop.node.graph);
        m_loop.nextCondition() = nextLeft.empty() ? m_loop.condition() : allOf(nextLeft, m_loop.body.id);
        return true;
    }

    ValueId shortestOf(const std::vector<std::pair<ValueId, ValueId>>& ranges)
    {
        Operands operands;
        for (const auto& [start, limit] : ranges) {
            operands.emplace_back(start, factOf(start));
            operands.emplace_back(limit, factOf(limit));
        }
        return m_editor.addFormula(m_loop.node, m_loop.node.graph, operands, [](Expander& e) {
            Terms counts;
            for (size_t i = 0; i < e.inputCount(); i += 2) {
                const bool isFromZero = e.input(i).isConstant() && e.input(i).tensor().toInt() == 0;
                const Term limit = cast(e.input(i + 1), DType::Int64);
                counts.push_back(isFromZero ? limit : limit - cast(e.input(i), DType::Int64));
            }
            return counts.size() == 1 ? counts.front() : e.op("Min", counts);
        });
    }

    ValueId allOf(const std::vector<ValueId>& conditions, GraphId graph)
    {
        if (conditions.empty())
            return ValueId::None;
        Operands operands;
        for (const ValueId condition : conditions)
            operands.emplace_back(condition, factOf(condition).withoutContents());
        return m_editor.addFormula(m_loop.node, graph, operands, [](Expander& e) {
            Term all = e.input(0);
            for (const Term& other : e.inputs(1))
                all = e.op("And", {all, other});
            return all;
        });
    }

    const PassContext& m_context;
    const Model& m_model;
    LoopParts m_loop;
    Rewriter m_editor;
    std::vector<size_t> m_counters;
};

std::optional<Rewrite> simplify(const PassContext& context, const Node& node)
{
    for (const auto rule : {foldIf, captureInvariants, countIterations, collectList}) {
        if (std::optional<Rewrite> rewrite = rule(context, node))
            return rewrite;
    }
    return std::nullopt;
}

} // namespace

std::optional<Rewrite> captureInvariants(const PassContext& context, const Node& node)
{
    const Model& model = context.model;
    std::optional<LoopParts> loop = LoopParts::of(model, node);
    if (!loop)
        return std::nullopt;
    Rewriter editor(context);
    Effects effects(model, context.registry);
    std::vector<std::pair<ValueId, ValueId>> captured;
    for (size_t slot = loop->carriedCount(); slot-- > 0;) {
        const ValueId initial = loop->initial(slot);
        // A Loop wraps a plain value for a body that takes an optional.
        if (original(model, loop->next(slot)) != loop->parameter(slot) || initial == ValueId::None ||
            model.value(loop->parameter(slot)).declared.kind == DataKind::Optional || loop->node.outputs.size() == 1)
            continue;
        addEffectsOf(model, effects, loop->body.id, {loop->next(slot)}, loop->body.controlOutputs);
        addEffectsOf(model, effects, node.graph, {initial}, loop->node.controlInputs);
        if (model.isUsed(loop->result(slot))) {
            const Effect effect = effects.upTo(node.id);
            const bool waits = effect.touchesState || effect.asserts;
            editor.addCopy(node, initial, loop->result(slot), waits ? std::vector{node.id} : std::vector<NodeId>());
        }
        captured.emplace_back(loop->parameter(slot), initial);
        loop->erase(slot);
    }
    if (captured.empty())
        return std::nullopt;

    loop->put(editor);
    for (const auto& [parameter, initial] : captured) {
        editor.replaceUses(parameter, initial);
        editor.remove(parameter);
    }
    revisitOwner(editor, node.graph);
    return editor.finish("capture-invariants",
                         tr("The loop stops carrying values that never change: %1", captured.size()));
}

std::optional<Rewrite> countIterations(const PassContext& context, const Node& node)
{
    std::optional<LoopParts> loop = LoopParts::of(context.model, node);
    if (!loop || isCommon(dialectOf(context.model)) || context.facts.problems.contains(node.id))
        return std::nullopt;
    return Counting(context, std::move(*loop)).run();
}

bool isIterationNumber(const Model& model, const LoopParts& loop, ValueId value)
{
    const Node* narrowed = madeBy(model, value, {"Cast"}, 1);
    return (narrowed ? original(model, narrowed->inputs.front()) : original(model, value)) == loop.iteration();
}

Pass simplifyControlFlowPass()
{
    return {"simplify-control-flow",
            tr("Gives loops trip counts and scan outputs, and removes unused results, so that they carry less."),
            stateless(simplify), pruneResults};
}

} // namespace opscope
