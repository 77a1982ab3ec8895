// RNN, GRU and LSTM.

#include "core/base/job.h"
#include "core/dialects/onnx/ops/ambiguities.h"
#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/microsoft/terms.h"
#include "core/dialects/onnx/ops/nn/gate_activation.h"
#include "core/dialects/onnx/ops/nn/operands.h"
#include "core/kernels/linear/matrix_product.h"
#include "core/ops/expander.h"
#include "core/ops/tensors/elementwise.h"
#include "core/ops/tensors/movement.h"
#include "core/ops/tensors/quantized.h"

namespace opscope {
namespace {

enum RecurrentInput : uint8_t {
    Sequence,
    InputWeights,
    StateWeights,
    Bias,
    Lengths,
    InitialHidden,
    InitialCell,
    Peepholes,
    /// Of the quantised form: this and a zero point for the input weights, then for the state weights.
    FirstScale,
};
enum class Direction : uint8_t { Forward, Reverse, Both };

// clang-format off
Tensor operator+(const Tensor& a, const Tensor& b) { return applyBinary(kernels::BinaryOp::Add, a, b); }
Tensor operator-(const Tensor& a, const Tensor& b) { return applyBinary(kernels::BinaryOp::Subtract, a, b); }
Tensor operator*(const Tensor& a, const Tensor& b) { return applyBinary(kernels::BinaryOp::Multiply, a, b); }
// clang-format on

/// x × weightsᵀ, for two matrices.
Tensor project(const Tensor& x, const Tensor& weights)
{
    Tensor y(x.dtype(), {x.dim(0), weights.dim(0)});
    kernels::multiplyMatrices(x.dtype(), {x.dim(0), x.dim(1), weights.dim(0)}, {x.data()}, {weights.data(), true},
                              y.mutableData());
    return y;
}

Tensor dequantizedBy(const Tensor& steps, const Tensor& scale, const Tensor& zeroPoint)
{
    return (castTensor(steps, DType::Float32) - castTensor(zeroPoint, DType::Float32)) * scale;
}

/// The nearest numbers that uint8 can stand for, over the range of all of them.
Tensor roundedToBytes(const Tensor& x)
{
    const auto [steps, scale, zeroPoint] = quantizeDynamically(x);
    return dequantizedBy(steps, scale, zeroPoint);
}

bool isQuantizedLstm(const OpContext& c)
{
    return c.has(FirstScale);
}

/// The hidden state and, for an LSTM, the cell state: batch × hidden each.
using State = std::vector<Tensor>;

/// The parameters of one direction.
struct Cell {
    int64_t hidden;
    /// For each gate.
    std::vector<Tensor> stateWeights{};
    std::vector<Tensor> stateBiases{};
    /// Empty for none.
    std::vector<Tensor> peepholes{};
    std::span<const GateActivation> activations;
    std::optional<float> clip{};
    bool resetsAfterProduct;
    bool couplesGates;
    Tensor one;

    Tensor recur(size_t gate, const Tensor& state) const
    {
        return project(state, stateWeights[gate]) + stateBiases[gate];
    }

    Tensor part(size_t gate, const Tensor& inputs) const
    {
        return sliceTensor(inputs, 1, static_cast<int64_t>(gate) * hidden, hidden);
    }

    Tensor activate(size_t which, const Tensor& x) const
    {
        return activations[which](clip ? applyUnary(kernels::UnaryOp::Clip, x, -*clip, *clip) : x);
    }
};

// In these, `inputs` is what one element of the sequence adds to all gates.

State rnnStep(const Cell& cell, const Tensor& inputs, const State& state)
{
    return {cell.activate(0, inputs + cell.recur(0, state[0]))};
}

State gruStep(const Cell& cell, const Tensor& inputs, const State& state)
{
    const Tensor& hidden = state[0];
    const Tensor update = cell.activate(0, cell.part(0, inputs) + cell.recur(0, hidden));
    const Tensor reset = cell.activate(0, cell.part(1, inputs) + cell.recur(1, hidden));
    const Tensor recalled = cell.resetsAfterProduct ? reset * cell.recur(2, hidden) : cell.recur(2, reset * hidden);
    return {(cell.one - update) * cell.activate(1, cell.part(2, inputs) + recalled) + update * hidden};
}

State lstmStep(const Cell& cell, const Tensor& inputs, const State& state)
{
    enum Gate : uint8_t { In, Out, Forget, Candidate };
    const auto sum = [&](Gate gate) { return cell.part(gate, inputs) + cell.recur(gate, state[0]); };
    const auto open = [&](Gate gate, const Tensor& memory) {
        return cell.activate(0, cell.peepholes.empty() ? sum(gate) : sum(gate) + cell.peepholes[gate] * memory);
    };
    const Tensor in = open(In, state[1]);
    const Tensor forget = cell.couplesGates ? cell.one - in : open(Forget, state[1]);
    const Tensor memory = forget * state[1] + in * cell.activate(1, sum(Candidate));
    return {open(Out, memory) * cell.activations[2](memory), memory};
}

struct CellKind {
    int64_t gates;
    size_t states;
    std::vector<std::string> activations;
    State (*step)(const Cell&, const Tensor&, const State&);
};

Direction directionOf(const OpContext& c)
{
    return static_cast<Direction>(c.choice("direction", {"forward", "reverse", "bidirectional"}));
}

void recurrentRule(ShapeContext& c, const CellKind& kind)
{
    const bool batchFirst = c.flag("layout");
    const Dims x = dimsOfRank(c, Sequence, 3);
    const Dim& batch = x[batchFirst ? 0 : 1];
    const int64_t directions = directionOf(c) == Direction::Both ? 2 : 1;
    gateActivations(c, kind.activations, directions);
    const bool isQuantized = isQuantizedLstm(c);
    const Dim hidden = c.hasAttribute("hidden_size") ? countAttribute(c, "hidden_size")
                                                     : dimsOfRank(c, StateWeights, 3)[isQuantized ? 1 : 2];
    const Dims state = batchFirst ? Dims{batch, directions, hidden} : Dims{directions, batch, hidden};
    const Dim gates = hidden * kind.gates;
    requireShape(c, InputWeights, isQuantized ? Dims{directions, x[2], gates} : Dims{directions, gates, x[2]});
    requireShape(c, StateWeights, isQuantized ? Dims{directions, hidden, gates} : Dims{directions, gates, hidden});
    for (size_t input = FirstScale; input < c.inputCount(); ++input)
        requireShape(c, input, c.input(input).rank() == 1 ? Dims{directions} : Dims{directions, gates});
    requireShape(c, Bias, {directions, hidden * kind.gates * 2});
    requireShape(c, Lengths, {batch});
    requireShape(c, InitialHidden, state);
    requireShape(c, InitialCell, state);
    requireShape(c, Peepholes, {directions, hidden * 3});
    c.setShape(0, {x[0], batchFirst ? x[1] : directions, batchFirst ? directions : x[1], hidden});
    c.setShape(1, state);
    c.setShape(2, state);
}

/// Runs one node, with time as the first axis.
class Recurrence {
public:
    Recurrence(const KernelContext& c, const CellKind& kind)
        : m_context(c), m_kind(kind), m_sequence(timeFirst(Sequence)), m_steps(m_sequence.dim(0)),
          m_batch(m_sequence.dim(1)), m_directions(c.input(StateWeights).dim(0)),
          m_hidden(c.input(StateWeights).dim(isQuantizedLstm(c) ? 1 : 2)),
          m_activations(gateActivations(c, kind.activations, m_directions)),
          m_lengths(c.has(Lengths) ? castTensor(c.input(Lengths), DType::Int64).reshaped({m_batch, 1}) : Tensor())
    {
        for (const int64_t length : m_lengths ? indicesOf(m_lengths) : Ints()) {
            if (length < 0 || length > m_steps)
                throw Invalid(tr("a sequence cannot be %1 long when there are %2 steps", length, m_steps));
        }
    }

    /// All hidden states, then the last of each state.
    std::vector<Tensor> run() const
    {
        std::vector<Tensor> outputs{Tensor(m_sequence.dtype(), {m_steps, m_directions, m_batch, m_hidden})};
        for (size_t i = 0; i < m_kind.states; ++i)
            outputs.emplace_back(m_sequence.dtype(), Shape{m_directions, m_batch, m_hidden});
        for (int64_t direction = 0; direction < m_directions; ++direction)
            runDirection(direction, outputs);
        if (m_context.flag("layout")) {
            for (Tensor& output : outputs)
                output = moveAxis(output, output.rank() - 2, 0);
        }
        return outputs;
    }

private:
    Tensor timeFirst(size_t input) const
    {
        const Tensor x = widened(m_context.input(input));
        return m_context.flag("layout") ? moveAxis(x, 0, 1) : x;
    }

    Tensor parameters(size_t input) const
    {
        if (!isQuantizedLstm(m_context) || input > StateWeights)
            return widened(m_context.input(input));
        const auto coding = [&](size_t part) {
            const Tensor& given = m_context.input(FirstScale + 2 * (input - InputWeights) + part);
            return given.reshaped({m_directions, 1, given.size() / m_directions});
        };
        return moveAxis(dequantizedBy(m_context.input(input), coding(0), coding(1)), 1, 2);
    }

    /// One direction's share of an input, cut into `count` pieces of `shape`. Zeros if it is left out.
    std::vector<Tensor> pieces(size_t input, int64_t direction, int64_t count, const Shape& shape) const
    {
        if (!m_context.has(input))
            return std::vector(count, Tensor::zeros(m_sequence.dtype(), shape));
        const bool isState = input == InitialHidden || input == InitialCell;
        const Tensor all =
            (isState ? timeFirst(input) : parameters(input)).reshaped({m_directions * count, elementCount(shape)});
        std::vector<Tensor> result;
        result.reserve(count);
        for (int64_t i = 0; i < count; ++i)
            result.push_back(sliceTensor(all, 0, direction * count + i, 1).reshaped(shape));
        return result;
    }

    Cell cellOf(int64_t direction) const
    {
        const size_t activations = m_kind.activations.size();
        Cell cell{.hidden = m_hidden,
                  .stateWeights = pieces(StateWeights, direction, m_kind.gates, {m_hidden, m_hidden}),
                  .stateBiases = pieces(Bias, direction, 2 * m_kind.gates, {m_hidden}),
                  .activations = std::span(m_activations).subspan(direction * activations, activations),
                  .resetsAfterProduct = m_context.flag("linear_before_reset"),
                  .couplesGates = m_context.flag("input_forget"),
                  .one = Tensor::fromDoubles(m_sequence.dtype(), {}, {1})};
        cell.stateBiases.erase(cell.stateBiases.begin(), cell.stateBiases.begin() + m_kind.gates);
        if (m_context.has(Peepholes))
            cell.peepholes = pieces(Peepholes, direction, 3, {m_hidden});
        if (m_context.hasAttribute("clip")) {
            cell.clip = m_context.real("clip");
            if (!(*cell.clip > 0))
                m_context.refuseAttribute("clip");
        }
        return cell;
    }

    /// `x` for the sequences that are longer than `step`, and `otherwise` for the rest.
    Tensor whileRunning(int64_t step, const Tensor& x, const Tensor& otherwise) const
    {
        if (!m_lengths)
            return x;
        return selectTensor(applyBinary(kernels::BinaryOp::Greater, m_lengths, Tensor::scalar(step)), x, otherwise);
    }

    void runDirection(int64_t direction, std::vector<Tensor>& outputs) const
    {
        const Cell cell = cellOf(direction);
        const int64_t width = m_kind.gates * m_hidden;
        const int64_t features = m_sequence.dim(2);
        const auto factor = [&](const Tensor& x) { return isQuantizedLstm(m_context) ? roundedToBytes(x) : x; };
        const Tensor inputs = project(factor(m_sequence).reshaped({m_steps * m_batch, features}),
                                      pieces(InputWeights, direction, 1, {width, features})[0]) +
                              pieces(Bias, direction, 2, {width})[0];
        State state;
        for (size_t i = 0; i < m_kind.states; ++i)
            state.push_back(pieces(InitialHidden + i, direction, 1, {m_batch, m_hidden})[0]);

        const Tensor zero = Tensor::zeros(m_sequence.dtype(), {});
        const auto store = [&](Tensor& output, int64_t place, const Tensor& x) {
            copyInto(output, {{m_hidden, 1}, place * m_batch * m_hidden}, x);
        };
        const bool backwards = direction == 1 || directionOf(m_context) == Direction::Reverse;
        for (int64_t turn = 0; turn < m_steps; ++turn) {
            checkCancelled();
            const int64_t step = backwards ? m_steps - 1 - turn : turn;
            State seen = state;
            seen[0] = factor(state[0]);
            const State next = m_kind.step(cell, sliceTensor(inputs, 0, step * m_batch, m_batch), seen);
            store(outputs[0], step * m_directions + direction, whileRunning(step, next[0], zero));
            for (size_t i = 0; i < state.size(); ++i)
                state[i] = whileRunning(step, next[i], state[i]);
        }
        for (size_t i = 0; i < state.size(); ++i)
            store(outputs[i + 1], direction, whileRunning(0, state[i], zero));
    }

    const KernelContext& m_context;
    const CellKind& m_kind;
    Tensor m_sequence;
    int64_t m_steps;
    int64_t m_batch;
    int64_t m_directions;
    int64_t m_hidden;
    std::vector<GateActivation> m_activations;
    /// batch × 1; null if all sequences are whole.
    Tensor m_lengths;
};

/// Before version 7, `output_sequence` said whether the first output is used.
void recurrentWithOutputFlag(Expander& e)
{
    Attributes attributes = e.node().attributes;
    removeAttribute(attributes, "output_sequence");
    e.setOutputs(e.ops(e.node().op.name.c_str(), e.inputs(), attributes, e.outputCount()));
}

void lstmOfDequantized(Expander& e)
{
    Terms operands = e.inputs();
    const Terms x = e.ops("DynamicQuantizeLinear", {operands[Sequence]}, {}, 3);
    operands[Sequence] = microsoft::dequantize(x);
    for (const size_t input : {InputWeights, StateWeights}) {
        const size_t scale = FirstScale + 2 * (input - InputWeights);
        const Term rows = transpose(operands[input], {0, 2, 1});
        const Ints shape = operands[scale].rank() == 1 ? Ints{0, -1} : Ints{-1, rows.dim(2).number()};
        const Terms coded{reshape(rows, shape), reshape(operands[scale], Ints{-1}),
                          reshape(operands[scale + 1], Ints{-1})};
        operands[input] = reshape(microsoft::dequantize(coded, {{"axis", 0}}), shapeOf(rows));
    }
    operands.resize(FirstScale);
    e.setOutputs(e.ops("LSTM", operands, e.node().attributes, e.outputCount()));
}

OpTable::Entry asRecurrent(OpTable::Entry entry, const CellKind& kind)
{
    return entry.cost([](const CostContext& c) { return c.inWithout(0, -1) * (c.in(1) + c.in(2)) * 2; })
        .ambiguity(emptySequences)
        .rule([kind](ShapeContext& c) { recurrentRule(c, kind); })
        .kernel([kind](KernelContext& c) {
            const std::vector<Tensor> outputs = Recurrence(c, kind).run();
            for (size_t i = 0; i < outputs.size(); ++i)
                c.setOutput(i, castTensor(outputs[i], c.input(Sequence).dtype()));
        });
}

} // namespace

void defineRecurrentLayers(OpTable& table)
{
    table.category(Category::Layer);
    const CellKind lstm{4, 2, {"Sigmoid", "Tanh", "Tanh"}, lstmStep};
    for (const char* name : {"RNN", "GRU", "LSTM"})
        table.op(name, 1, 6).expansion(recurrentWithOutputFlag);
    asRecurrent(table.op("RNN", 7), {1, 1, {"Tanh"}, rnnStep});
    asRecurrent(table.op("GRU", 7), {3, 1, {"Sigmoid", "Tanh"}, gruStep});
    asRecurrent(table.op("LSTM", 7), lstm);
    asRecurrent(table.add(microsoft::domain, "DynamicQuantizeLSTM"), lstm)
        .like("LSTM")
        .roles({Role::Quantized})
        .signature(
            "(X: float32, W: T, R: T, B?: float32, sequence_lens?: int32, initial_h?: float32, initial_c?: float32, "
            "P?: float32, W_scale: float32, W_zero_point: T, R_scale: float32, R_zero_point: T) -> "
            "(Y?: float32, Y_h?: float32, Y_c?: float32) <T: int8|uint8> {activations?: strings, "
            "activation_alpha?: floats, activation_beta?: floats, clip?: float, direction: string = \"forward\", "
            "hidden_size?: int, input_forget: int = 0}")
        .summary(tr("An LSTM with quantised weights, which quantises its input and its state by their own ranges."))
        .expansion(lstmOfDequantized)
        .caveat(tr("ONNX's LSTM does not quantise its state, and so gives slightly other numbers"));
}

} // namespace opscope
