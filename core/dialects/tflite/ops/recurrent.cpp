#include "core/base/text.h"
#include "core/dialects/tflite/ops/define.h"

namespace opscope::lite {
namespace {

constexpr int64_t mostWrittenSteps = 512;

Term squashed(const Term& x)
{
    const std::string& name = x.expander().text("fused_activation_function");
    return name == "TANH" ? tf::unary("Tanh", x) : bounded(x);
}

Term limited(const Term& x, float limit)
{
    return limit > 0 ? x.expander().op("Clip", {x, scalarLike(x, -limit), scalarLike(x, limit)}) : x;
}

/// `x` times the transpose of a weight. In a float op with a quantised weight, `x` is rounded to int8 first.
Term timesInput(const Operands& in, const Term& x, size_t weight)
{
    Expander& e = x.expander();
    const bool isRounded =
        e.input(0).dtype() == DType::Float32 && quantizationOf(e.model(), e.node().inputs.at(weight));
    const bool isAsymmetric = e.flag("asymmetric_quantize_inputs");
    Term rows = x;
    if (isRounded && e.mode() == Expander::Mode::Evaluate)
        rows = e.constant(exact::roundedByRows(x.tensor(), x.tensor().dim(0), isAsymmetric));
    else if (isRounded && e.mode() == Expander::Mode::Record)
        rows = roundedTo8Bits(x, true, isAsymmetric);
    return e.op("Gemm", {rows, in[weight]}, {{"transB", 1}});
}

/// One step, given the input and perhaps a second.
using Cell = std::function<Term(const Term& x, const Term& auxiliary)>;

/// `first` is the place of the weights, which the recurrent weights, the bias and the state follow.
Cell rnnCell(const Operands& in, size_t first, size_t auxiliaryWeights = 0)
{
    return [&in, first, auxiliaryWeights, state = in[first + 3]](const Term& x, const Term& auxiliary) mutable {
        Term sum = in[first + 2] + timesInput(in, x, first);
        if (auxiliary)
            sum = sum + timesInput(in, auxiliary, auxiliaryWeights);
        return state = squashed(sum + timesInput(in, state, first + 1));
    };
}

/// Where a node has the parts of one LSTM. 0 stands for none.
struct LstmPlaces {
    size_t weights;
    size_t states;
    size_t norms = 0;
    size_t auxiliaryWeights = 0;
};

class LstmCell {
public:
    LstmCell(Expander& e, const Operands& in, const LstmPlaces& places)
        : m_e(e), m_in(in), m_at(places),
          m_output(reshape(in[places.states], {-1, in[places.weights + 7].dim(-1).number()})),
          m_cell(reshape(in[places.states + 1], {-1, in[places.weights + 3].dim(0).number()}))
    {
        if (e.flag("diagonal_recurrent_tensors"))
            e.refuseAttribute("diagonal_recurrent_tensors");
    }

    Term operator()(const Term& x, const Term& auxiliary)
    {
        const auto sigmoidGate = [&](size_t index) { return tf::unary("Sigmoid", gate(x, auxiliary, index)); };
        const Term forget = sigmoidGate(1);
        const Term input = m_e.has(m_at.weights) ? sigmoidGate(0) : 1 - forget;
        m_cell = limited(forget * m_cell + input * squashed(gate(x, auxiliary, 2)), m_e.real("cell_clip"));
        m_output = sigmoidGate(3) * squashed(m_cell);
        if (const size_t projection = m_at.weights + 15; m_e.has(projection)) {
            m_output = timesInput(m_in, m_output, projection);
            m_output =
                limited(m_e.has(projection + 1) ? m_output + m_in[projection + 1] : m_output, m_e.real("proj_clip"));
        }
        return m_output;
    }

private:
    /// Input, forget, cell or output, before its activation.
    Term gate(const Term& x, const Term& auxiliary, size_t index) const
    {
        Term sum = timesInput(m_in, x, m_at.weights + index) + timesInput(m_in, m_output, m_at.weights + 4 + index);
        if (auxiliary)
            sum = sum + timesInput(m_in, auxiliary, m_at.auxiliaryWeights + index);
        if (const size_t peephole = m_at.weights + 8 + std::min<size_t>(index, 2); index != 2 && m_e.has(peephole))
            sum = sum + m_in[peephole] * m_cell;
        if (m_at.norms != 0 && m_e.has(m_at.norms + index))
            sum = m_e.op("LayerNormalization", {sum, m_in[m_at.norms + index]}, {{"epsilon", 1e-8}});
        return sum + m_in[m_at.weights + 11 + index];
    }

    Expander& m_e;
    const Operands& m_in;
    LstmPlaces m_at;
    Term m_output;
    Term m_cell;
};

Term overTime(const Cell& cell, const Term& x, const Term& auxiliary = {}, bool isBackward = false)
{
    Expander& e = x.expander();
    tf::requireRank(x, 3, "input");
    const int64_t axis = e.flag("time_major") ? 0 : 1;
    const auto stepAt = [&](int64_t t) {
        const Term place = e.index(t);
        return unsqueeze(cell(tf::take(x, place, axis), auxiliary ? tf::take(auxiliary, place, axis) : Term()), {axis});
    };
    // For inference, one step shows what all of them give.
    if (e.mode() == Expander::Mode::Infer)
        return e.op("Expand", {stepAt(0), concat({tf::sizesBefore(x, 2), e.vector({1})}, 0)});
    const int64_t count = x.dim(axis).number();
    if (e.mode() == Expander::Mode::Record && count > mostWrittenSteps)
        throw Unsupported(tr("it has more than %1 steps to write out", mostWrittenSteps));
    Terms steps(count);
    for (int64_t i = 0; i < count; ++i)
        steps[isBackward ? count - 1 - i : i] = stepAt(isBackward ? count - 1 - i : i);
    return concat(steps, axis);
}

Terms inBothDirections(const Operands& in, const Cell& forward, const Cell& backward, size_t auxiliary,
                       bool hasAuxiliaryWeights)
{
    const Term x = in[0];
    const Term second = hasAuxiliaryWeights ? in[auxiliary] : Term();
    // A second input without weights of its own is the input of the backward direction.
    const Terms both = {overTime(forward, x, second),
                        overTime(backward, in[auxiliary] && !second ? in[auxiliary] : x, second, true)};
    return x.expander().flag("merge_outputs") ? Terms{concat(both, 2)} : both;
}

Terms lstmOf(Expander& e, const Operands& in)
{
    if (e.integer("kernel_type", 0) != 0)
        e.refuseAttribute("kernel_type");
    const Cell cell = LstmCell(e, in, {1, 18, 20});
    return {e.node().op.name == "LSTM" ? cell(in[0], {}) : overTime(cell, in[0])};
}

/// The gates are input, cell, forget and output.
Terms basicLstmOf(Expander& e, const Operands& in)
{
    if (e.real("cell_clip") != 0)
        e.refuseAttribute("cell_clip");
    const Term both = concat({in[0], in[1]}, 1);
    const Term sums = e.op("Gemm", {both, in[2], in[3]}, {{"transB", 1}});
    const Terms gates = e.ops("Split", {sums}, {{"axis", 1}}, 4);
    const Term cell =
        tf::unary("Sigmoid", gates[0]) * tf::unary("Tanh", gates[1]) + tf::unary("Sigmoid", gates[2]) * in[4];
    return {tf::unary("Sigmoid", gates[3]) * tf::unary("Tanh", cell), cell, both, sums};
}

Terms svdfOf(Expander& e, const Operands& in)
{
    const int64_t filters = in[1].dim(0).number();
    const int64_t rank = e.integer("rank");
    if (rank < 1 || filters % rank != 0)
        throw Invalid(tr("its rank must divide its %1 filters", filters));
    const Term past = slice(reshape(in[4], {-1, filters, in[2].dim(1).number()}), 2, 1);
    const Term memory = concat({past, unsqueeze(timesInput(in, in[0], 1), {2})}, 2);
    const Term sums = tf::reduceOver("ReduceSum", reshape(memory * in[2], {0, filters / rank, -1}), {2});
    const Term y = e.has(3) ? sums + in[3] : sums;
    // The integer kernel applies no activation.
    return {isInteger(e.input(0).dtype()) ? y : squashed(y)};
}

/// With a float input, the meaning itself rounds as quantised weights ask.
Expansion recurrent(const Meaning& meaning, const IntegerKernel& kernel = {})
{
    return [meaning, quantized = computed(meaning, kernel)](Expander& e) {
        if (e.input(0).dtype() == DType::Float32)
            e.setOutputs(meaning(e, Operands(e)));
        else
            quantized(e);
    };
}

} // namespace

void defineRecurrentOps(OpTable& table)
{
    table.category(Category::Layer, {Role::Rescales});
    table.op("LSTM").expansion(recurrent(lstmOf, exact::lstm));
    table.op("UNIDIRECTIONAL_SEQUENCE_LSTM").like("LSTM").expansion(recurrent(lstmOf, exact::lstm));
    table.op("BIDIRECTIONAL_SEQUENCE_LSTM").like("LSTM").expansion(recurrent([](Expander& e, const Operands& in) {
        return inBothDirections(in, LstmCell(e, in, {1, 35, 0, 40}), LstmCell(e, in, {18, 37, 0, 44}), 39, e.has(41));
    }));
    table.op("BASIC_LSTM")
        .signature("(input: A, last_output: A, weights: B, bias: C, last_cell: D) -> (output: A, cell: D, joined: A, "
                   "gates: D) {cell_clip: float = 0.0}")
        .summary("The builtin LSTM with the kernel type BASIC.")
        .expansion(computed(basicLstmOf));
    table.op("RNN").expansion(
        recurrent([](Expander&, const Operands& in) { return Terms{rnnCell(in, 1)(in[0], {})}; }));
    table.op("UNIDIRECTIONAL_SEQUENCE_RNN").like("RNN").expansion(recurrent([](Expander&, const Operands& in) {
        return Terms{overTime(rnnCell(in, 1), in[0])};
    }));
    table.op("BIDIRECTIONAL_SEQUENCE_RNN").like("RNN").expansion(recurrent([](Expander& e, const Operands& in) {
        return inBothDirections(in, rnnCell(in, 1, 10), rnnCell(in, 5, 11), 9, e.has(10));
    }));
    table.op("SVDF").expansion(recurrent(svdfOf, [](Expander& e) {
        svdfOf(e, Operands(e)); // It checks the shapes.
        return exact::svdf(e);
    }));
}

} // namespace opscope::lite
