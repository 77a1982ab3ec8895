#include "core/precision/narrowed_model.h"

#include "core/analysis/tensors/difference.h"
#include "core/analysis/tensors/scaling.h"
#include "core/compare/explanation.h"
#include "core/compare/ports.h"
#include "core/ir/walk.h"
#include "core/ops/tensors/casting.h"
#include "core/ops/tensors/movement.h"

#include <algorithm>
#include <set>

namespace opscope {
namespace {

Grid gridOf(DType type, const TensorScale& scaling)
{
    const double count = std::ldexp(1.0, bitWidth(type));
    const double least = (isSignedInteger(type) ? -count / 2 : 0) - scaling.zeroPoint;
    return {type, Interval{least * scaling.scale, (least + count - 1) * scaling.scale}};
}

/// The narrow side's data as the float model has it, which `like` shows.
Data asWide(const TensorPair& pair, const Data& narrow, const Data& like)
{
    if (!narrow.isTensor() || !like.isTensor() || narrow.tensor().size() != like.tensor().size())
        return narrow;
    const Ints& permutation = pair.reordering.permutation;
    const Tensor numbers = castTensor(dequantized(narrow, pair.b.quantization).tensor(), like.tensor().dtype())
                               .reshaped(transposedShape(like.tensor().shape(), permutation));
    Ints back(permutation.size());
    for (size_t axis = 0; axis < back.size(); ++axis)
        back[permutation[axis]] = static_cast<int64_t>(axis);
    return back.empty() ? numbers : transposeTensor(numbers, back);
}

Data asNarrow(const TensorPair& pair, const Data& wide, DType type)
{
    if (!wide.isTensor() || type == DType::Unknown)
        return wide;
    const Tensor moved = reordered(wide, pair.reordering).tensor();
    return pair.b.quantization ? quantized(moved, *pair.b.quantization, type) : castTensor(moved, type);
}

/// Finds the layers of the narrow side. Several of its tensors may stand for one float tensor: before rounding, as
/// integers, and after. A layer runs from the first of these to the last, and so rounds its operands and its result.
class Layering {
public:
    Layering(const Comparison& comparison, const Registry& registry)
        : m_comparison(comparison), m_wide(*comparison.a.model), m_narrow(*comparison.b.model), m_registry(registry),
          m_facts(inferFacts(m_narrow, registry))
    {
        for (const TensorPair& pair : comparison.pairs)
            m_pairs[pair.b.value] = &pair;
    }

    Feeds narrowFeeds(const Feeds& sample) const
    {
        std::vector<std::string> notes;
        return pairing::fitFeeds(*m_comparison.a.opened, sample, *m_comparison.b.opened, notes);
    }

    /// `first` and `last` are the pairs of one float tensor.
    Substitute substituteFor(const TensorPair& first, const TensorPair& last) const
    {
        Substitute substitute{.results = {last.a.value}};
        std::vector<const TensorPair*> entering;
        std::set<ValueId> seen;
        for (std::vector<ValueId> waiting{last.b.value}; !waiting.empty();) {
            const ValueId value = waiting.back();
            waiting.pop_back();
            if (!seen.insert(value).second)
                continue;
            const TensorPair* pair = pairOf(value);
            const Node* maker = m_narrow.producer(value);
            const std::vector<ValueId> read = maker ? valuesRead(m_narrow, *maker) : std::vector<ValueId>();
            const auto isEarlierForm = [&](ValueId id) { return pairOf(id) && pairOf(id)->a.value == pair->a.value; };
            if (pair && pair->a.value != last.a.value && std::ranges::none_of(read, isEarlierForm)) {
                entering.push_back(pair);
                substitute.operands.push_back(pair->a.value);
            } else {
                waiting.insert(waiting.end(), read.begin(), read.end());
            }
            noteRounding(value, first, substitute.rounded);
        }
        substitute.compute = [this, entering, &last](const Feeds& sample, const std::vector<Data>& wide) {
            Feeds feeds = narrowFeeds(sample);
            for (size_t i = 0; i < entering.size(); ++i)
                feeds[entering[i]->b.value] = asNarrow(*entering[i], wide[i], m_facts.of(entering[i]->b.value).dtype);
            return std::vector{asWide(last, run(m_narrow, m_registry, feeds, {{last.b.value}})[0], wide.back())};
        };
        return substitute;
    }

private:
    const TensorPair* pairOf(ValueId value) const { return m_pairs.contains(value) ? m_pairs.at(value) : nullptr; }

    /// Adds the float tensor of which a value of the layer is the rounded form, if that can be told.
    void noteRounding(ValueId value, const TensorPair& layer, std::vector<Rounded>& rounded) const
    {
        const DType type = m_facts.of(value).dtype;
        const Node* maker = m_narrow.producer(value);
        const TensorPair* pair = pairOf(value);
        const bool isQuantizing = maker && hasRole(*maker, Role::Quantizes) && isInteger(type);
        if (const Tensor weight = storedTensor(m_narrow, isQuantizing ? maker->inputs.at(0) : value)) {
            const std::optional<TensorScale> scaling = isInteger(type) ? quantizationOf(m_narrow, value) : std::nullopt;
            for (const ValueId constant : layer.a.constants) {
                const Tensor wide = storedTensor(m_wide, constant);
                if (isFloat(wide.dtype()) && wide.size() == weight.size() &&
                    (type == DType::Float16 || (scaling && bitWidth(type) <= 16)))
                    rounded.push_back({constant, scaling ? gridOf(type, *scaling) : Grid()});
            }
        } else if (pair && (pair->b.quantization || type == DType::Float16)) {
            rounded.push_back({pair->a.value, pair->b.quantization ? gridOf(type, *pair->b.quantization) : Grid()});
        } else if (isQuantizing && pairOf(maker->inputs[0])) {
            const std::optional<TensorScale> scaling = quantizationOf(m_narrow, value);
            rounded.push_back({pairOf(maker->inputs[0])->a.value, scaling ? gridOf(type, *scaling) : Grid{type, {}}});
        }
    }

    const Comparison& m_comparison;
    const Model& m_wide;
    const Model& m_narrow;
    const Registry& m_registry;
    Facts m_facts;
    std::unordered_map<ValueId, const TensorPair*> m_pairs;
};

/// The fewest bits that the model rounds to, or else float16 if it has any such value.
DType narrowTypeOf(const Model& model, const Registry& registry)
{
    int bits = 32;
    for (const NodeId id : model.nodes())
        bits = std::min(bits, quantizedBits(model, model.node(id)) > 0 ? quantizedBits(model, model.node(id)) : bits);
    if (bits < 32)
        return bits < 8 ? DType::Int4 : bits == 8 ? DType::Int8 : DType::Int16;
    const Facts facts = inferFacts(model, registry);
    const auto isHalf = [&](ValueId value) { return facts.of(value).dtype == DType::Float16; };
    return std::ranges::any_of(model.valuesOf(model.mainGraph().id), isHalf) ? DType::Float16 : DType::Unknown;
}

OutputErrors errorsOfNarrow(const Comparison& comparison, const Layering& layering, const Yardstick& yardstick,
                            std::vector<std::string>& notes)
{
    const std::vector<Port>& ports = comparison.a.model->mainGraph().outputs;
    std::map<std::string, const TensorPair*> paired;
    RunRequest request;
    for (const auto& [name, pair] : outputPairsOf(comparison))
        paired[name] = &comparison.pairs[pair];
    for (const Port& port : ports) {
        if (paired.contains(port.name))
            request.fetches.push_back(paired[port.name]->b.value);
        else
            notes.push_back(
                tr("The output “%1” of %2 has no partner, and was not checked.", port.name, comparison.a.title));
    }
    if (paired.empty())
        throw Invalid(tr("no output of %1 has a partner in %2", comparison.a.title, comparison.b.title));
    OutputErrors errors = yardstick.measure([&](const Feeds& sample, const std::vector<Data>& wide) {
        const std::vector<Data> narrow =
            run(*comparison.b.model, yardstick.registry(), layering.narrowFeeds(sample), request);
        std::vector<Data> outputs(ports.size());
        for (size_t i = 0, next = 0; i < ports.size(); ++i) {
            if (paired.contains(ports[i].name))
                outputs[i] = asWide(*paired[ports[i].name], narrow[next++], wide[i]);
        }
        return outputs;
    });
    std::erase_if(errors.outputs, [&](const OutputError& error) { return !paired.contains(error.output); });
    return errors;
}

} // namespace

Study studyNarrowed(const Comparison& comparison, const Registry& registry, const Samples& samples, double effort)
{
    for (const ComparedSide* side : {&comparison.a, &comparison.b}) {
        if (side->failure)
            throw Error(tr("%1 fails at %2", side->title, side->failure->what()));
    }
    const Model& model = *comparison.a.model;
    Study study{comparison.a.model, narrowTypeOf(*comparison.b.model, registry), samples.names};
    if (study.type == DType::Unknown)
        throw Invalid(tr("%1 is neither quantised nor in float16", comparison.b.title));
    study.wideBytes = weightBytesOf(model);
    study.narrowBytes = weightBytesOf(*comparison.b.model);
    const Layering layering(comparison, registry);
    const Yardstick yardstick(study.model, registry, samples);
    study.errors = errorsOfNarrow(comparison, layering, yardstick, study.notes);

    const Facts facts = inferFacts(model, registry);
    std::unordered_map<ValueId, std::pair<const TensorPair*, const TensorPair*>> forms;
    for (const TensorPair& pair : comparison.pairs)
        forms.try_emplace(pair.a.value, &pair, &pair).first->second.second = &pair;
    std::vector<Substitute> substitutes;
    std::vector<const TensorPair*> firsts;
    std::vector<ValueId> surveyed;
    for (const TensorPair& pair : comparison.pairs) {
        const auto [first, last] = forms.at(pair.a.value);
        if (first != &pair || pair.basis == Basis::Input || pair.a.node == NodeId::None ||
            !isFloat(facts.of(pair.a.value).dtype))
            continue;
        firsts.push_back(first);
        substitutes.push_back(layering.substituteFor(*first, *last));
        std::ranges::transform(substitutes.back().rounded, std::back_inserter(surveyed), &Rounded::value);
    }

    const RangeSurvey survey(model, facts, yardstick, surveyed);
    for (size_t i = 0; i < firsts.size(); ++i) {
        // A layer goes by the name of its product, if it has one.
        PairEnd named = firsts[i]->a;
        for (const NodeId id : firsts[i]->a.nodes)
            named.node = survey.shareOf(id) > survey.shareOf(named.node) ? id : named.node;
        study.layers.push_back({.node = named.node,
                                .name = comparison.a.label(named),
                                .share = survey.shareOf(named.node),
                                .reason = survey.reasonFor(substitutes[i].rounded)});
    }
    rankLayers(study, substitutes, yardstick, effort);
    for (size_t i = 0; i < substitutes.size(); ++i) {
        Layer& layer = study.layers[i];
        layer.isNarrow = !substitutes[i].rounded.empty() || layer.signalToNoise < unroundedRatio;
        layer.whyWide = layer.isNarrow ? "" : tr("%1 does not narrow it.", comparison.b.title);
    }
    std::erase_if(study.layers, [](const Layer& layer) { return !layer.isNarrow && layer.share == 0; });
    double costs = 0;
    for (const Layer& layer : study.layers)
        costs += layer.cost.value_or(0);
    if (study.errors.worst() > 4 * costs + roundingOf(DType::Float32))
        study.notes.push_back(tr("The nodes' costs do not account for the error."));
    // Not every difference is one of precision: a weight may be another.
    if (comparison.firstDifference)
        study.notes.push_back(headlineOf(comparison));
    return study;
}

std::string costliestQuantization(const Comparison& comparison, const Registry& registry)
{
    const auto isQuantized = [&](const ComparedSide& side) { return isInteger(narrowTypeOf(*side.model, registry)); };
    const auto isRounded = [](const TensorPair& pair) { return pair.verdict == PairVerdict::Quantized; };
    if (!comparison.b.model || comparison.firstDifference || comparison.a.failure || comparison.b.failure ||
        std::ranges::none_of(comparison.pairs, isRounded) || outputPairsOf(comparison).empty() ||
        isQuantized(comparison.a) == isQuantized(comparison.b))
        return {};
    if (isQuantized(comparison.a))
        return costliestQuantization(
            compareModels(*comparison.b.opened, *comparison.a.opened, registry, comparison.b.feeds), registry);
    const Samples sample{{""}, [&](size_t) { return comparison.a.feeds; }};
    const Study study = studyNarrowed(comparison, registry, sample, usualEffort / 10);
    if (study.ranking().empty())
        return {};
    const Layer& layer = study.layers[study.ranking().front()];
    std::vector<std::string> sentences{
        tr("Quantising costs most at “%1” (%2) of %3: alone, it gives the outputs an error of %4.", layer.name,
           study.model->node(layer.node).op.name, comparison.a.title, errorText(layer.cost.value_or(0)))};
    sentences.insert(sentences.end(), study.notes.begin(), study.notes.end());
    return join(sentences, " ");
}

} // namespace opscope
