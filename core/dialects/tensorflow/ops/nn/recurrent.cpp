// The fused cells of recurrent networks.

#include "core/dialects/onnx/ops/nn/operands.h"
#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/indices.h"

#include <array>

namespace opscope::tf {
namespace {

/// The outputs of the LSTM ops.
enum Output : uint8_t { InputGate, Cell, ForgetGate, OutputGate, Candidate, SquashedCell, Hidden, OutputCount };

/// The weights of an LSTM, which are the node's last five inputs.
class Lstm {
public:
    explicit Lstm(Expander& e) : m_e(e), m_first(e.inputCount() - 5)
    {
        requireRank(weights(), 2, "w");
        requireRank(bias(), 1, "b");
        // Only BlockLSTMV2 has its forget gate before the candidate.
        if (e.node().op.name == "BlockLSTMV2")
            std::swap(m_order[1], m_order[2]);
    }

    Terms step(const Term& x, const Term& cell, const Term& hidden) const
    {
        const Terms gates = gatesOf(binary("MatMul", concat({x, hidden}, 1), weights()) + bias());
        const auto gate = [&](Output which, int index, const Term& seen) {
            const Term sum = which == ForgetGate && forgetBias() != 0 ? gates[which] + forgetBias() : gates[which];
            return unary("Sigmoid", m_e.flag("use_peephole") ? sum + seen * peephole(index) : sum);
        };
        Terms results(OutputCount);
        results[InputGate] = gate(InputGate, 0, cell);
        results[ForgetGate] = gate(ForgetGate, 1, cell);
        results[Candidate] = unary("Tanh", gates[Candidate]);
        results[Cell] = results[Candidate] * results[InputGate] + cell * results[ForgetGate];
        if (const float limit = m_e.real("cell_clip"); limit > 0)
            results[Cell] = m_e.op("Clip", {results[Cell], scalarLike(x, -limit), scalarLike(x, limit)});
        results[OutputGate] = gate(OutputGate, 2, results[Cell]);
        results[SquashedCell] = unary("Tanh", results[Cell]);
        results[Hidden] = results[SquashedCell] * results[OutputGate];
        return results;
    }

    /// The hidden states of all steps, by ONNX's LSTM. That cannot clip the cell, nor give its states.
    Term hiddenStates(const Term& x, const Term& cell, const Term& hidden) const
    {
        const int64_t units = weights().dim(1).number() / 4;
        const auto reordered = [](const Terms& gates) {
            return concat({gates[InputGate], gates[OutputGate], gates[ForgetGate], gates[Candidate]}, -1);
        };
        const Term matrix = unsqueeze(transpose(reordered(gatesOf(weights())), {1, 0}), {0});
        Terms biases = gatesOf(bias());
        biases[ForgetGate] = biases[ForgetGate] + forgetBias();
        const Term allBiases = binary("Pad", unsqueeze(reordered(biases), {0}), m_e.vector({0, 0, 0, 4 * units}));
        const Term peepholes =
            m_e.flag("use_peephole") ? unsqueeze(concat({peephole(0), peephole(2), peephole(1)}, 0), {0}) : Term();
        const Terms operands{x,  slice(matrix, 2, 0, -units), slice(matrix, 2, -units), allBiases,
                             {}, unsqueeze(hidden, {0}),      unsqueeze(cell, {0}),     peepholes};
        return squeeze(m_e.op("LSTM", operands, {{"hidden_size", units}}), {1});
    }

private:
    Term weights() const { return m_e.input(m_first); }
    Term peephole(int index) const { return m_e.input(m_first + 1 + index); }
    Term bias() const { return m_e.input(m_first + 4); }
    float forgetBias() const { return m_e.real("forget_bias", 0); }

    /// The four parts of the last axis, each at the number of the output that it leads to.
    Terms gatesOf(const Term& all) const
    {
        const Terms parts = m_e.ops("Split", {all}, {{"axis", -1}}, m_order.size());
        Terms gates(OutputCount);
        for (size_t i = 0; i < parts.size(); ++i)
            gates[m_order[i]] = parts[i];
        return gates;
    }

    Expander& m_e;
    size_t m_first;
    std::array<Output, 4> m_order{InputGate, Candidate, ForgetGate, OutputGate};
};

void lstmCell(Expander& e)
{
    requireRank(e.input(0), 2, "x");
    requireSameShape(e.input(1), e.input(2));
    e.setOutputs(Lstm(e).step(e.input(0), e.input(1), e.input(2)));
}

void blockLstmRule(ShapeContext& c)
{
    const Dims x = dimsOfRank(c, 1, 3);
    const Dims state = dimsOfRank(c, 2, 2);
    requireShape(c, 3, {x[1], state[1]});
    requireShape(c, 4, {x[2] + state[1], state[1] * 4});
    for (size_t i = 0; i < OutputCount; ++i)
        c.setShape(i, {x[0], mergeDims(x[1], state[0]), state[1]});
}

/// Steps from seq_len_max on give zeros.
void blockLstm(Expander& e)
{
    const Lstm lstm(e);
    const Term x = e.input(1);
    const Term length = asSize(e.input(0));
    requireWithin(length, sizeOf(x, 0) + 1, "seq_len_max");
    const bool isFull = length.isConstant() && x.dim(0) == length.tensor().toInt();
    const auto masked = [&](const Term& steps) {
        return isFull ? steps
                      : where(padToRank(binary("Less", indicesBelow(sizeOf(x, 0)), length), 3), steps, zeroLike(x));
    };
    bool wantsMoreThanHidden = false;
    for (size_t i = 0; i < Hidden; ++i)
        wantsMoreThanHidden = wantsMoreThanHidden || e.wants(i);
    if (!wantsMoreThanHidden && e.real("cell_clip") <= 0)
        return e.setOutput(Hidden, masked(lstm.hiddenStates(x, e.input(2), e.input(3))));
    if (!x.dim(0).isNumber())
        throw NotKnown(tr("ONNX's LSTM neither clips nor gives cell states, and unrolling needs the number of steps"));

    std::array<Terms, OutputCount> history;
    Terms results(OutputCount);
    results[Cell] = e.input(2);
    results[Hidden] = e.input(3);
    for (int64_t time = 0; time < x.dim(0).number(); ++time) {
        results = lstm.step(take(x, e.index(time)), results[Cell], results[Hidden]);
        for (size_t i = 0; i < OutputCount; ++i)
            history[i].push_back(unsqueeze(results[i], {0}));
    }
    for (size_t i = 0; i < OutputCount; ++i)
        e.setOutput(i, history[i].empty() ? slice(unsqueeze(e.input(2), {0}), 0, 0, 0) : masked(concat(history[i], 0)));
}

void gruCell(Expander& e)
{
    const Term x = e.input(0);
    const Term hidden = e.input(1);
    requireRank(x, 2, "x");
    const Term sums = binary("MatMul", concat({x, hidden}, 1), e.input(2)) + e.input(4);
    const Terms gates = e.ops("Split", {unary("Sigmoid", sums)}, {{"axis", 1}}, 2);
    const Term candidate = unary("Tanh", binary("MatMul", concat({x, hidden * gates[0]}, 1), e.input(3)) + e.input(5));
    e.setOutputs({gates[0], gates[1], candidate, gates[1] * (hidden - candidate) + candidate});
}

} // namespace

void defineRecurrentOps(OpTable& table)
{
    table.category(Category::Layer);
    table.op("LSTMBlockCell").summary(tr("One step of an LSTM, with all its gates.")).expansion(lstmCell);
    for (const char* name : {"BlockLSTM", "BlockLSTMV2"})
        table.op(name)
            .summary(tr("All steps of an LSTM, with all its gates."))
            .rule(blockLstmRule)
            .expansion(blockLstm);
    table.op("GRUBlockCell").summary(tr("One step of a GRU, with all its gates.")).expansion(gruCell);
}

} // namespace opscope::tf
