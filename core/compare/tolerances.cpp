#include "core/compare/tolerances.h"

#include "core/infer/loop_frames.h"
#include "core/ir/walk.h"
#include "core/ops/registry.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace opscope::pairing {
namespace {

/// roundingOf() is for a few ops in a row. One layer in float32 stays well below it, and the two forms of GELU would
/// not be told apart.
double ownRounding(DType dtype)
{
    return roundingOf(dtype) / (roundingOf(dtype) == roundingOf(DType::Float32) ? 5 : 1);
}

/// The noise, as in Difference, that passes for quantising to so many bits: 20 dB from 8 bits on.
double quantizationNoise(int bits)
{
    return bits >= 8 ? 0.1 : 0.3;
}

/// What rounds in a segment.
struct Grain {
    double rounding = 0;
    /// Zero if nothing is quantised.
    double noise = 0;
    /// How many terms go into one result, where that is known; their errors grow with its root.
    double terms = 0;
};

Grain grainOf(const Trace& trace, size_t index)
{
    constexpr double termsOfALoop = 1 << 20;
    Grain grain;
    const Segment segment = trace.segmentOf(index);
    for (const auto* nodes : {&segment.nodes, &segment.preparations}) {
        for (const Node* node : *nodes) {
            const Model& model = trace.schedule()->model();
            if (const int bits = quantizedBits(model, *node); bits > 0)
                grain.noise = std::max(grain.noise, quantizationNoise(bits));
            if (!bodiesOf(model, *node).empty() || isExit(*node))
                grain.terms = termsOfALoop;
            for (const ValueId input : node->inputs) {
                if (input == ValueId::None)
                    continue;
                const auto operand = trace.schedule()->indexOf(input);
                const Sketch sketch =
                    operand ? trace[*operand].sketch : Sketch{.dtype = model.value(input).initializer.dtype()};
                grain.rounding = std::max(grain.rounding, ownRounding(sketch.dtype));
                grain.terms =
                    std::max(grain.terms, static_cast<double>(sketch.count) /
                                              static_cast<double>(std::max<int64_t>(trace[index].sketch.count, 1)));
            }
        }
    }
    return grain;
}

bool drawsRandomly(const Trace& trace, size_t index)
{
    return std::ranges::any_of(trace.segmentOf(index).nodes, [&](const Node* node) {
        const Schedule& schedule = *trace.schedule();
        return schedule.registry().resolve(schedule.model(), node->op).has(Trait::Random) &&
               trace.changesNumbers(*node);
    });
}

double stepOf(const TracedTensor& tensor)
{
    return tensor.quantization ? std::abs(tensor.quantization->scale) : 0;
}

/// For rows that are picked from a quantised table, before or after they are dequantised, the table's step; else 0.
double stepOfTable(const Trace& trace, size_t index)
{
    const Node* node = trace[index].node;
    if (!node)
        return 0;
    const Model& model = trace.schedule()->model();
    const ValueId rows = hasRole(*node, Role::Dequantizes) ? node->inputs.front() : trace[index].value;
    const Node* picker = model.producer(rows);
    const auto grid = picker && hasRole(*picker, Role::Gathers) ? quantizationOf(model, rows) : std::nullopt;
    return grid ? std::abs(grid->scale) : 0;
}

/// Quantised probabilities have a fixed step, however small they all are. Zero for any other tensor.
double stepOfProbabilities(const Trace& trace, size_t index)
{
    if (!trace[index].node)
        return 0;
    const Model& model = trace.schedule()->model();
    const Node* node = trace[index].node;
    double step = stepOf(trace[index]);
    for (int hops = 0;
         hops < 2 && node && hasRole(*node, {Role::Quantizes, Role::Dequantizes}) && !node->inputs.empty(); ++hops) {
        const auto grid = quantizationOf(model, node->inputs.front());
        step = grid ? std::abs(grid->scale) : step;
        node = model.producer(node->inputs.front());
    }
    return node && familyOf(node->op) == "softmax" && step <= 1.0 / 255 ? step : 0;
}

} // namespace

Tolerances::Tolerances(const Trace& reference, const Trace& subject, std::optional<double> given)
    : m_reference(reference), m_subject(subject), m_given(given)
{
    constexpr double margin = 20;
    m_loosest = reference.isQuantized() || subject.isQuantized() ? 1 : given.value_or(roundingOf(DType::Float32));
    for (const Trace* trace : {&reference, &subject}) {
        for (size_t index = 0; index < trace->size(); ++index)
            m_loosest = std::max(m_loosest, roundingOf((*trace)[index].sketch.dtype));
    }
    m_loosest *= margin;
}

PairVerdict Tolerances::judge(size_t reference, size_t subject, const Difference& difference) const
{
    if (difference.mismatch > Mismatch::Type || std::isinf(difference.relative))
        return PairVerdict::Different;
    if (difference.unequal == 0)
        return PairVerdict::Exact;
    if (roundingOf(difference.precision) == 0)
        return PairVerdict::Different;
    const auto passes = [&](double relative) {
        return difference.relative <= relative || difference.largest < std::numeric_limits<float>::min();
    };
    if (m_given)
        return passes(*m_given) ? PairVerdict::Rounding : PairVerdict::Different;
    if (passes(ownRounding(difference.precision)))
        return PairVerdict::Rounding;

    const Grain x = grainOf(m_reference, reference);
    const Grain y = grainOf(m_subject, subject);
    constexpr double termsOfALayer = 4096;
    const double growth = std::sqrt(std::max({x.terms, y.terms, termsOfALayer}) / termsOfALayer);
    const double rounding = std::max({ownRounding(difference.precision), x.rounding, y.rounding});
    // Narrow floats are summed in float32.
    if (passes(std::max(rounding, std::min(rounding, ownRounding(DType::Float32)) * growth)))
        return PairVerdict::Rounding;
    if (m_reference.isQuantized() != m_subject.isQuantized()) {
        // A few small rows of a table are noisy at the table's scale, however well they are rounded.
        const double halfStep = std::max(stepOfTable(m_reference, reference), stepOfTable(m_subject, subject)) / 2;
        const bool isExcused = difference.noise <= std::max(x.noise, y.noise) ||
                               (difference.noise < 0.5 && difference.largest <= halfStep * 1.01) ||
                               difference.largest <= std::max(stepOfProbabilities(m_reference, reference),
                                                              stepOfProbabilities(m_subject, subject));
        return isExcused ? PairVerdict::Quantized : PairVerdict::Different;
    }
    // Of two quantised models, one may round a number the other way.
    const double step = std::max(stepOf(m_reference[reference]), stepOf(m_subject[subject]));
    return difference.largest <= step * 1.01 ? PairVerdict::Rounding : PairVerdict::Different;
}

bool Tolerances::mustBeEqual(size_t reference, size_t subject) const
{
    const TracedTensor& a = m_reference[reference];
    const TracedTensor& b = m_subject[subject];
    return !m_given && a.node && b.node && a.node->op == b.node->op && hasRole(*a.node, Role::Rescales) &&
           a.quantization && b.quantization && a.sketch.dtype == b.sketch.dtype;
}

bool Tolerances::isRandom(size_t reference, size_t subject) const
{
    return drawsRandomly(m_reference, reference) || drawsRandomly(m_subject, subject);
}

} // namespace opscope::pairing
