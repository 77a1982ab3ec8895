#include "core/base/text.h"
#include "core/dialects/tflite/integer/fixed_point.h"
#include "core/dialects/tflite/integer/kernels.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace opscope::lite::exact {
namespace {

/// `rows`, each times each row of the weight in the input `index`.
Ints timesWeight(Expander& e, const Ints& rows, int64_t count, size_t index)
{
    const Term weight = cast(e.input(index), DType::Float64);
    const Term left = e.constant(Tensor::fromInts(DType::Float64, {count, weight.dim(-1).number()}, rows));
    return e.op("Gemm", {left, weight}, {{"transB", 1}}).tensor().toInts();
}

/// Zeros if it is left out.
Ints vectorAt(const Expander& e, size_t index, int64_t size)
{
    return e.has(index) ? e.input(index).tensor().reshaped({size}).toInts() : Ints(size);
}

/// An LSTM of int8, with a cell state of int16.
class IntegerLstm {
public:
    IntegerLstm(Expander& e, int64_t batch)
        : m_e(e), m_batch(batch), m_cells(e.input(4).tensor().dim(0)), m_state(Coding::ofInput(e, 18)),
          m_cellScale(Coding::ofInput(e, 19).scale), m_cellBits(static_cast<int>(std::lround(std::log2(m_cellScale)))),
          m_output(stepsOf(e, 18)), m_cell(vectorAt(e, 19, batch * m_cells)),
          m_scales(e.attribute("intermediate_scales").toFloats())
    {
        if (e.input(0).dtype() != DType::Int8 || m_scales.size() != 5 || m_cellBits > -9 || m_cellBits < -15)
            throw Unsupported(tr("this op is not supported on such quantised numbers"));
    }

    /// Both are steps from the zero points.
    const Ints& step(const Ints& x)
    {
        const Ints forget = gate(x, 1);
        const Ints input = m_e.has(1) ? gate(x, 0) : Ints();
        const Ints news = gate(x, 2);
        const int64_t clip = limit("cell_clip", m_cellScale, 32767);
        for (size_t i = 0; i < m_cell.size(); ++i) {
            const int64_t share = m_e.has(1) ? input[i] : 32767 - forget[i];
            m_cell[i] = fixed16.saturated(shiftedRight(forget[i] * m_cell[i], 15) +
                                          shiftedRight(share * news[i], 30 + m_cellBits));
            m_cell[i] = clip > 0 ? std::clamp(m_cell[i], -clip, clip) : m_cell[i];
        }
        Ints hidden = gate(x, 3);
        const int64_t zero = m_e.ints("intermediate_zero_points").at(4);
        const Multiplier factor = Multiplier::of(static_cast<float>(0x1p-30 / m_scales[4]));
        for (size_t i = 0; i < hidden.size(); ++i)
            hidden[i] =
                std::clamp<int64_t>(factor(hidden[i] * fixed16.tanh(m_cell[i], 15 + m_cellBits)) + zero, -128, 127) -
                (m_e.has(16) ? zero : m_state.zero);
        return m_output = m_e.has(16) ? projected(hidden) : hidden;
    }

private:
    int64_t limit(const char* name, float scale, double most) const
    {
        return static_cast<int64_t>(std::clamp(double{m_e.real(name)} / scale, 0.0, most));
    }

    float scaleOf(size_t input) const { return Coding::ofInput(m_e, input).scale; }

    /// Input, forget, cell or output, in Q0.
    Ints gate(const Ints& x, size_t index) const
    {
        const bool isNormalized = m_e.has(21);
        const float scale = isNormalized ? m_scales[index] : 0x1p-12F;
        const Multiplier fromInput = Multiplier::of(scaleOf(1 + index) * scaleOf(0) / scale);
        const Multiplier fromState = Multiplier::of(scaleOf(5 + index) * m_state.scale / scale);
        const Ints bias = vectorAt(m_e, 12 + index, m_cells);
        Ints sums = timesWeight(m_e, x, m_batch, 1 + index);
        const Ints recurrent = timesWeight(m_e, m_output, m_batch, 5 + index);
        if (sums.size() != m_cell.size() || recurrent.size() != m_cell.size())
            throw Invalid(tr("its gates differ in size"));
        for (size_t i = 0; i < sums.size(); ++i) {
            const int64_t first = fixed16.saturated(fromInput(sums[i] + (isNormalized ? 0 : bias[i % m_cells])));
            sums[i] = fixed16.saturated(first + fromState(recurrent[i]));
        }
        if (const size_t peephole = 9 + std::min<size_t>(index, 2); index != 2 && m_e.has(peephole)) {
            const Multiplier factor = Multiplier::of(std::ldexp(scaleOf(peephole), m_cellBits) / scale);
            const Ints weights = vectorAt(m_e, peephole, m_cells);
            // LiteRT counts by the size of the output here, also where a projection makes that smaller.
            if (m_output.size() > sums.size())
                throw Unsupported(tr("this op is not supported on such quantised numbers"));
            const int64_t size = std::ssize(m_output) / m_batch;
            const bool takesRowsSingly = m_e.input(0).rank() == 3 && !m_e.flag("time_major");
            for (int64_t i = 0; i < std::ssize(m_output); ++i) {
                const int64_t at = takesRowsSingly ? i / size * m_cells + i % size : i;
                sums[at] = fixed16.saturated(sums[at] + factor(weights[i % size] * m_cell[at]));
            }
        }
        if (isNormalized)
            normalizeRows(sums, 20 + index, bias);
        for (int64_t& sum : sums)
            sum = index == 2 ? fixed16.tanh(sum, 3) : fixed16.logistic(sum, 3);
        return sums;
    }

    void normalizeRows(Ints& sums, size_t input, const Ints& bias) const
    {
        const Ints weights = vectorAt(m_e, input, m_cells);
        const Multiplier toQ3 = Multiplier::of(scaleOf(input)).timesTwoTo(12);
        for (auto row = sums.begin(); row != sums.end(); row += m_cells) {
            const int64_t mean = std::accumulate(row, row + m_cells, int64_t{0}) * 1024 / m_cells;
            const int64_t squares = std::inner_product(row, row + m_cells, row, int64_t{0});
            int64_t variance = (squares * ((1 << 20) / m_cells) - mean * mean) / (1 << 20);
            if (variance < 1)
                variance = std::max<int64_t>(1, static_cast<int64_t>(std::min(10000 * scaleOf(input), 1e9F)));
            const Multiplier inverse = Multiplier::inverseRootOf(variance);
            for (int64_t i = 0; i < m_cells; ++i)
                row[i] =
                    fixed16.saturated(toQ3(shiftedRight(inverse(1024 * row[i] - mean) * weights[i] + bias[i], 10)));
        }
    }

    Ints projected(const Ints& hidden) const
    {
        Ints sums = timesWeight(m_e, hidden, m_batch, 16);
        const Ints bias = vectorAt(m_e, 17, m_e.input(16).tensor().dim(0));
        const Multiplier factor = Multiplier::of(scaleOf(16) * m_scales[4] / m_state.scale);
        const int64_t clip = limit("proj_clip", m_state.scale, 127);
        for (size_t i = 0; i < sums.size(); ++i)
            sums[i] = std::clamp(factor(sums[i] + bias[i % bias.size()]) + m_state.zero, clip > 0 ? -clip : -128,
                                 clip > 0 ? clip : 127) -
                      m_state.zero;
        return sums;
    }

    Expander& m_e;
    int64_t m_batch;
    int64_t m_cells;
    Coding m_state;
    float m_cellScale;
    int m_cellBits;
    Ints m_output;
    Ints m_cell;
    std::vector<float> m_scales;
};

} // namespace

Tensor lstm(Expander& e)
{
    const bool isSequence = e.input(0).rank() == 3;
    const Ints order = isSequence && !e.flag("time_major") ? Ints{1, 0, 2} : Ints{0, 1, 2};
    const Tensor x = transpose(isSequence ? e.input(0) : unsqueeze(e.input(0), {0}), order).tensor();
    const int64_t zero = Coding::ofInput(e, 0).zero;
    Ints steps = x.toInts();
    for (int64_t& step : steps)
        step -= zero;
    IntegerLstm cell(e, x.dim(1));
    Ints outputs;
    const int64_t perStep = x.dim(1) * x.dim(2);
    for (auto first = steps.begin(); first != steps.end(); first += perStep)
        std::ranges::copy(cell.step(Ints(first, first + perStep)), std::back_inserter(outputs));
    const Term y = e.constant(Coding::ofInput(e, 18).encode({x.dim(0), x.dim(1), e.input(8).tensor().dim(1)}, outputs));
    return (isSequence ? transpose(y, order) : squeeze(y, {0})).tensor();
}

Tensor svdf(Expander& e)
{
    const int64_t batch = e.input(0).tensor().dim(0);
    const int64_t filters = e.input(1).tensor().dim(0);
    const int64_t memory = e.input(2).tensor().dim(1);
    const int64_t rank = e.integer("rank");
    const Coding state = Coding::ofInput(e, 4);
    // The integer kernel applies no activation.
    Coding result = Coding::ofResult(e);
    result.lowest = Coding::ofType(result.dtype).lowest;
    result.highest = Coding::ofType(result.dtype).highest;
    const Multiplier toState = Multiplier::of(Coding::ofInput(e, 0).scale * Coding::ofInput(e, 1).scale / state.scale);
    const Multiplier toResult = Multiplier::of(state.scale * Coding::ofInput(e, 2).scale / result.scale);
    const Ints features = timesWeight(e, stepsOf(e, 0), batch, 1);
    const Ints weights = vectorAt(e, 2, filters * memory);
    const Ints past = vectorAt(e, 4, batch * filters * memory);
    const Ints bias = vectorAt(e, 3, filters / rank);
    Ints sums(batch * filters / rank);
    for (int64_t i = 0; i < batch * filters; ++i) {
        for (int64_t t = 0; t < memory; ++t) {
            const int64_t held =
                t + 1 < memory
                    ? past[i * memory + t + 1] - state.zero
                    : std::clamp(toState(features[i]) + state.zero, state.lowest, state.highest) - state.zero;
            sums[i / rank] += held * weights[i % filters * memory + t];
        }
    }
    for (size_t i = 0; i < sums.size(); ++i)
        sums[i] = toResult(sums[i] + bias[i % bias.size()]);
    return result.encode({batch, filters / rank}, std::move(sums));
}

} // namespace opscope::lite::exact
