#include "core/dialects/onnx/passes/flow/recurrent_cell.h"

#include "core/analysis/conditions.h"
#include "core/dialects/onnx/passes/flow/loop_rules.h"
#include "core/dialects/onnx/passes/flow/tracing.h"
#include "core/dialects/onnx/passes/simplify/matching.h"
#include "core/ops/tensors/elementwise.h"
#include "core/ops/tensors/movement.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace opscope {
namespace {

/// A body with more nodes is no cell. This also bounds the search.
constexpr size_t mostNodes = 100;
constexpr int mostDepth = 6;

/// Products of values with constant matrices, a constant vector, and at most one other addend.
struct Sum {
    std::map<ValueId, Tensor> matrices{};
    /// Null for zeros.
    Tensor bias{};
    ValueId rest = ValueId::None;
};

struct Activation {
    std::string name;
    std::vector<float> alphas{};
    std::vector<float> betas{};

    bool operator==(const Activation&) const = default;
};

/// An activation of a value.
struct Gate {
    Activation activation;
    ValueId input;
};

/// One gate's share of ONNX's weights, with a column for each unit.
struct GateWeights {
    Tensor ofItem;
    Tensor ofState;
    Tensor bias;
    Tensor stateBias{};
};

using Pair = std::pair<ValueId, ValueId>;

/// The value around the loop of which `item` is the iteration's; None if there is none.
ValueId sequenceOf(const Model& model, const LoopParts& loop, ValueId item)
{
    const Node* gather = madeBy(model, item, {"Gather"}, 2);
    if (!gather || intAttribute(*gather, "axis", 0) != 0 || !isIterationNumber(model, loop, gather->inputs[1]))
        return ValueId::None;
    const ValueId sequence = original(model, gather->inputs[0]);
    return model.value(sequence).graph == loop.body.id ? ValueId::None : sequence;
}

class Recognizer {
public:
    Recognizer(const PassContext& context, LoopParts& loop, size_t hidden)
        : m_context(context), m_model(context.model), m_loop(loop), m_slot(hidden), m_state(loop.parameter(hidden))
    {
    }

    std::optional<RecurrentCell> cell()
    {
        std::optional<RecurrentCell> found = gru();
        for (size_t memory = 0; !found && memory < m_loop.carriedCount(); ++memory)
            found = memory == m_slot ? std::nullopt : lstm(memory);
        if (const Gate gate = gateOf(updateOf(m_slot)); !found)
            found = assemble("RNN", {m_slot}, {plainGate(gate)}, {gate.activation});
        return found;
    }

private:
    ValueId updateOf(size_t slot) const { return maskedChoiceOf(m_model, m_loop, m_loop.next(slot)).shown; }

    Tensor constant(ValueId value) const { return constantOf(m_context, original(m_model, value)); }

    std::optional<double> number(ValueId value) const
    {
        const Tensor tensor = constant(value);
        return tensor && tensor.size() == 1 && tensor.rank() <= 2 ? std::optional(tensor.toDouble()) : std::nullopt;
    }

    const Node* producer(ValueId value, std::initializer_list<std::string_view> ops) const
    {
        const Node* node = m_model.producer(original(m_model, value));
        const bool fits = node && isAnyOf(*node, ops) && node->graph == m_loop.body.id && !m_model.function(node->op);
        return fits && m_context.facts.isSound(node->id) ? node : nullptr;
    }

    /// The operands of a commutative op, in both orders; none if another op makes the value.
    std::vector<Pair> operands(ValueId value, std::string_view op) const
    {
        const Node* node = producer(value, {op});
        if (!node || node->inputs.size() != 2)
            return {};
        const Pair pair(original(m_model, node->inputs[0]), original(m_model, node->inputs[1]));
        return {pair, {pair.second, pair.first}};
    }

    /// By what `factor` is multiplied to make the value; None if it is not.
    ValueId cofactor(ValueId value, ValueId factor) const
    {
        const std::vector<Pair> pairs = operands(value, "Mul");
        const auto found = std::ranges::find(pairs, factor, &Pair::first);
        return found == pairs.end() ? ValueId::None : found->second;
    }

    /// If the op makes `value` from a number and another value, returns the number and moves on to that value.
    std::optional<double> peel(ValueId& value, std::string_view op) const
    {
        std::vector<Pair> pairs = operands(value, op);
        pairs.resize(std::min<size_t>(pairs.size(), op == "Div" ? 1 : 2));
        for (const auto& [other, operand] : pairs) {
            if (number(operand)) {
                value = other;
                return number(operand);
            }
        }
        return std::nullopt;
    }

    /// A line that is cut off at 0 and 1.
    std::optional<Gate> hardSigmoid(ValueId value) const
    {
        const double top = peel(value, "Div").value_or(1);
        std::optional<double> low = peel(value, "Max");
        std::optional<double> high = peel(value, "Min");
        if (const Node* clip = producer(value, {"Clip"}); clip && clip->inputs.size() == 3 && !low && !high) {
            low = number(clip->inputs[1]);
            high = number(clip->inputs[2]);
            value = clip->inputs[0];
        }
        if (low != 0 || high != top || top <= 0)
            return std::nullopt;
        const double offset = peel(value, "Add").value_or(0);
        const double slope = peel(value, "Mul").value_or(1);
        return Gate{{"HardSigmoid", {static_cast<float>(slope / top)}, {static_cast<float>(offset / top)}}, value};
    }

    Gate gateOf(ValueId value) const
    {
        if (const Node* node = producer(value, {"Sigmoid", "Tanh", "Relu", "Softsign", "Softplus"}))
            return {{node->op.name}, node->inputs.front()};
        if (const Node* node = producer(value, {"Elu"}))
            return {{"Elu", {floatAttribute(*node, "alpha", 1)}}, node->inputs.front()};
        return hardSigmoid(value).value_or(Gate{{"Affine", {1}, {0}}, value});
    }

    /// Where the columns begin that a Split or Slice takes from a matrix.
    std::optional<int64_t> firstColumn(const Node& node, ValueId part) const
    {
        if (node.op.name == "Slice") {
            const std::optional<Ints> starts = constantInts(m_context, node, 1);
            const bool fits = slicedAxes(m_context, node) == Ints{1} && starts && starts->front() >= 0;
            return fits && constantInts(m_context, node, 4, {1}) == Ints{1} ? std::optional(starts->front())
                                                                            : std::nullopt;
        }
        int64_t first = 0;
        for (size_t i = 0; node.outputs[i] != part; ++i)
            first += widthOf(node.outputs[i]);
        return std::abs(intAttribute(node, "axis", 0)) == 1 ? std::optional(first) : std::nullopt;
    }

    int64_t widthOf(ValueId matrix) const { return m_context.facts.of(matrix).dim(-1).number(); }

    std::optional<Sum> product(const Node& node) const
    {
        const Tensor matrix = constant(node.inputs[1]);
        if (matrix.rank() != 2 || intAttribute(node, "transA", 0) != 0 || floatAttribute(node, "alpha", 1) != 1 ||
            floatAttribute(node, "beta", 1) != 1)
            return std::nullopt;
        const Tensor columns = intAttribute(node, "transB", 0) != 0 ? moveAxis(matrix, 0, 1) : matrix;
        return Sum{{{original(m_model, node.inputs[0]), columns}}};
    }

    static std::optional<Sum> added(Sum a, Sum b)
    {
        a.matrices.merge(b.matrices);
        if (!b.matrices.empty() || (a.rest != ValueId::None && b.rest != ValueId::None))
            return std::nullopt;
        const Tensor either = a.bias ? a.bias : b.bias;
        return Sum{a.matrices, a.bias && b.bias ? applyBinary(kernels::BinaryOp::Add, a.bias, b.bias) : either,
                   a.rest == ValueId::None ? b.rest : a.rest};
    }

    std::optional<Sum> columns(const Node& node, ValueId part, int depth) const
    {
        Sum sum = sumOf(node.inputs.front(), depth);
        const std::optional<int64_t> first = firstColumn(node, part);
        if (!first || sum.rest != ValueId::None || m_context.facts.of(part).rank() != 2)
            return std::nullopt;
        for (auto& [factor, matrix] : sum.matrices)
            matrix = sliceTensor(matrix, 1, *first, widthOf(part));
        if (sum.bias)
            sum.bias = sliceTensor(sum.bias, 0, *first, widthOf(part));
        return sum;
    }

    /// All of its parts are as wide as the value.
    Sum sumOf(ValueId given, int depth = 0) const
    {
        const ValueId value = original(m_model, given);
        if (const Tensor bias = constant(value); bias && bias.shape() == Shape{bias.size()})
            return {.bias = bias};
        const Node* node = depth < mostDepth ? producer(value, {"MatMul", "Gemm", "Add", "Split", "Slice"}) : nullptr;
        std::optional<Sum> sum;
        if (node && isAnyOf(*node, {"Split", "Slice"})) {
            sum = columns(*node, value, depth + 1);
        } else if (node && node->op.name == "Add") {
            if (widthOf(node->inputs[0]) == widthOf(node->inputs[1]))
                sum = added(sumOf(node->inputs[0], depth + 1), sumOf(node->inputs[1], depth + 1));
        } else if (node && constant(node->inputs[1])) {
            sum = product(*node);
            if (const ValueId addend = inputOf(*node, 2); sum && addend != ValueId::None)
                sum = widthOf(addend) == widthOf(value) ? added(*sum, sumOf(addend, depth + 1)) : std::nullopt;
        }
        return sum.value_or(Sum{.rest = value});
    }

    /// Takes from a sum its product with the iteration's item of the sequence; null if there is none.
    Tensor takeItem(Sum& sum)
    {
        for (const auto& [factor, matrix] : sum.matrices) {
            const ValueId sequence = sequenceOf(m_model, m_loop, factor);
            if (m_sequence == ValueId::None)
                m_sequence = sequence;
            if (sequence != ValueId::None && sequence == m_sequence)
                return sum.matrices.extract(ValueId(factor)).mapped();
        }
        return {};
    }

    /// Of a gate that reads the item and the state.
    std::optional<GateWeights> plainGate(const Gate& gate)
    {
        Sum sum = sumOf(gate.input);
        const Tensor ofItem = takeItem(sum);
        if (!ofItem || sum.rest != ValueId::None || sum.matrices.size() != 1 || !sum.matrices.contains(m_state))
            return std::nullopt;
        return GateWeights{ofItem, sum.matrices[m_state], sum.bias};
    }

    std::optional<RecurrentCell> assemble(const char* op, std::vector<size_t> states,
                                          const std::vector<std::optional<GateWeights>>& gates,
                                          const std::vector<Activation>& activations, Attributes attributes = {}) const
    {
        // W, R, and the two halves of B.
        std::array<std::vector<Tensor>, 4> parts;
        const int64_t units = widthOf(updateOf(m_slot));
        for (const std::optional<GateWeights>& gate : gates) {
            if (!gate || gate->ofState.shape() != Shape{units, units} || gate->ofItem.dim(1) != units ||
                gate->ofItem.dtype() != DType::Float32)
                return std::nullopt;
            parts[0].push_back(moveAxis(gate->ofItem, 0, 1));
            parts[1].push_back(moveAxis(gate->ofState, 0, 1));
            parts[2].push_back(gate->bias ? gate->bias : Tensor::zeros(DType::Float32, {units}));
            parts[3].push_back(gate->stateBias ? gate->stateBias : Tensor::zeros(DType::Float32, {units}));
        }
        std::ranges::copy(parts[3], std::back_inserter(parts[2]));
        std::vector<Tensor> weights;
        for (size_t i = 0; i < 3; ++i) {
            const Tensor joined = concatTensors(parts[i], 0);
            Shape shape = joined.shape();
            shape.insert(shape.begin(), 1);
            weights.push_back(joined.reshaped(shape));
        }

        std::vector<std::string> names;
        Activation all;
        for (const Activation& activation : activations) {
            names.push_back(activation.name);
            std::ranges::copy(activation.alphas, std::back_inserter(all.alphas));
            std::ranges::copy(activation.betas, std::back_inserter(all.betas));
        }
        setAttribute(attributes, "hidden_size", units);
        setAttribute(attributes, "activations", names);
        for (const auto& [name, list] : {std::pair("activation_alpha", all.alphas), {"activation_beta", all.betas}}) {
            if (!list.empty())
                setAttribute(attributes, name, list);
        }
        const ValueId mask = maskedChoiceOf(m_model, m_loop, m_loop.next(m_slot)).mask;
        std::vector<ValueId> updates;
        for (const size_t slot : states) {
            const MaskedChoice choice = maskedChoiceOf(m_model, m_loop, m_loop.next(slot));
            if (choice.mask != mask || (mask != ValueId::None && choice.hidden != m_loop.parameter(slot)))
                return std::nullopt;
            updates.push_back(choice.shown);
        }
        return RecurrentCell{op,  std::move(attributes), m_sequence, std::move(states), std::move(weights), updates,
                             mask};
    }

    /// c' = f c + i g, and h' = o activation(c').
    std::optional<RecurrentCell> lstm(size_t slot)
    {
        const ValueId memory = updateOf(slot);
        for (const auto& [opening, shown] : operands(updateOf(m_slot), "Mul")) {
            const Gate last = gateOf(shown);
            for (const auto& [kept, learnt] : operands(memory, "Add")) {
                const ValueId forgetting = cofactor(kept, m_loop.parameter(slot));
                if (original(m_model, last.input) != memory || forgetting == ValueId::None)
                    continue;
                for (const auto& [admitting, candidate] : operands(learnt, "Mul")) {
                    const std::array gates{gateOf(admitting), gateOf(opening), gateOf(forgetting), gateOf(candidate)};
                    if (gates[0].activation != gates[1].activation || gates[0].activation != gates[2].activation)
                        continue;
                    return assemble(
                        "LSTM", {m_slot, slot},
                        {plainGate(gates[0]), plainGate(gates[1]), plainGate(gates[2]), plainGate(gates[3])},
                        {gates[0].activation, gates[3].activation, last.activation});
                }
            }
        }
        return std::nullopt;
    }

    /// h' = z h + (1 - z) candidate.
    std::optional<RecurrentCell> gru()
    {
        for (const auto& [kept, learnt] : operands(updateOf(m_slot), "Add")) {
            const ValueId update = cofactor(kept, m_state);
            for (const auto& [complement, candidate] : operands(learnt, "Mul")) {
                const Node* difference = producer(complement, {"Sub"});
                if (difference && number(difference->inputs[0]) == 1 &&
                    original(m_model, difference->inputs[1]) == update)
                    return gruOf(gateOf(update), gateOf(candidate));
            }
        }
        return std::nullopt;
    }

    /// The candidate holds either (r h) R, or r (h R + bias).
    std::optional<RecurrentCell> gruOf(const Gate& update, const Gate& candidate)
    {
        Sum sum = sumOf(candidate.input);
        GateWeights weights{takeItem(sum), {}, sum.bias};
        const bool resetsLast = sum.rest != ValueId::None;
        ValueId resetting = ValueId::None;
        if (!resetsLast && sum.matrices.size() == 1) {
            resetting = cofactor(sum.matrices.begin()->first, m_state);
            weights.ofState = sum.matrices.begin()->second;
        }
        for (const auto& [factor, recalled] : resetsLast ? operands(sum.rest, "Mul") : std::vector<Pair>()) {
            Sum inner = sumOf(recalled);
            if (sum.matrices.empty() && inner.rest == ValueId::None && inner.matrices.size() == 1 &&
                inner.matrices.contains(m_state)) {
                resetting = factor;
                weights.ofState = inner.matrices[m_state];
                weights.stateBias = inner.bias;
            }
        }
        if (!weights.ofItem || resetting == ValueId::None || gateOf(resetting).activation != update.activation)
            return std::nullopt;
        return assemble("GRU", {m_slot}, {plainGate(update), plainGate(gateOf(resetting)), weights},
                        {update.activation, candidate.activation}, {{"linear_before_reset", resetsLast ? 1 : 0}});
    }

    const PassContext& m_context;
    const Model& m_model;
    LoopParts& m_loop;
    size_t m_slot;
    ValueId m_state;
    ValueId m_sequence = ValueId::None;
};

} // namespace

MaskedChoice maskedChoiceOf(const Model& model, const LoopParts& loop, ValueId value)
{
    const Node* choice = madeBy(model, value, {"Where"}, 3);
    const ValueId mask = choice ? sequenceOf(model, loop, choice->inputs[0]) : ValueId::None;
    if (mask == ValueId::None)
        return {mask, original(model, value), ValueId::None};
    return {mask, original(model, choice->inputs[1]), original(model, choice->inputs[2])};
}

std::optional<RecurrentCell> recognizeCell(const PassContext& context, LoopParts& loop)
{
    const std::vector<NodeId> nodes = context.model.nodesOf(loop.body.id);
    const auto isProduct = [&](NodeId id) { return isAnyOf(context.model.node(id), {"MatMul", "Gemm"}); };
    if (nodes.size() > mostNodes || loop.carriedCount() > mostNodes || std::ranges::none_of(nodes, isProduct))
        return std::nullopt;
    for (size_t slot = 0; slot < loop.carriedCount(); ++slot) {
        try {
            if (std::optional<RecurrentCell> cell = Recognizer(context, loop, slot).cell())
                return cell;
        } catch (const NotKnown&) {
            // A value of unknown width is no part of a cell.
            continue;
        }
    }
    return std::nullopt;
}

} // namespace opscope
