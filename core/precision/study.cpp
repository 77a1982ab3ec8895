#include "core/precision/study.h"

#include "core/analysis/costs/costs.h"
#include "core/analysis/tensors/difference.h"
#include "core/base/job.h"
#include "core/run/value_cache.h"

#include <algorithm>

namespace opscope {
namespace {

/// Tries layers on one sample. Taken from the last to the first, each finds its operands in the cache.
class Trial {
public:
    Trial(const Model& model, const Yardstick& yardstick, size_t sample)
        : m_model(model), m_yardstick(yardstick), m_sample(sample), m_feeds(yardstick.feeds(sample))
    {
    }

    /// The sample with the layer's narrow results.
    Feeds narrowAlone(Layer& layer, const Substitute& substitute)
    {
        RunRequest request{substitute.operands};
        request.fetches.insert(request.fetches.end(), substitute.results.begin(), substitute.results.end());
        const std::vector<Data> wide = run(m_model, m_yardstick.registry(), m_feeds, request, &m_cache);
        const std::vector<Data> narrow = substitute.compute(m_feeds, wide);
        Feeds feeds = m_feeds;
        for (size_t i = 0; i < narrow.size(); ++i) {
            const Difference difference = differenceOf(wide[substitute.operands.size() + i], narrow[i]);
            layer.signalToNoise = std::min(layer.signalToNoise.value_or(HUGE_VAL),
                                           difference.nonFinite > 0 ? -HUGE_VAL : difference.signalToNoise);
            feeds[substitute.results[i]] = narrow[i];
        }
        return feeds;
    }

    double costOf(const Feeds& feeds)
    {
        try {
            return m_yardstick.errorOn(m_sample,
                                       run(m_model, m_yardstick.registry(), feeds, wholeModel(m_model), &m_cache));
        } catch (const NodeError&) {
            return HUGE_VAL;
        }
    }

private:
    const Model& m_model;
    const Yardstick& m_yardstick;
    size_t m_sample;
    Feeds m_feeds;
    ValueCache m_cache{size_t{1} << 30U};
};

} // namespace

std::string explanationOf(const Layer& layer)
{
    const std::string& reason = layer.reason.sentence;
    return layer.whyWide.empty()             ? reason
           : layer.whyWide.ends_with(reason) ? layer.whyWide
                                             : layer.whyWide + ' ' + reason;
}

double Study::narrowShare() const
{
    double share = 0;
    for (const Layer& layer : layers)
        share += layer.isNarrow ? layer.share : 0;
    if (layers.empty() || std::ranges::any_of(layers, [](const Layer& layer) { return layer.share > 0; }))
        return std::min(share, 1.0);
    return static_cast<double>(std::ranges::count(layers, true, &Layer::isNarrow)) / static_cast<double>(layers.size());
}

std::vector<size_t> Study::ranking() const
{
    std::vector<size_t> order;
    for (size_t i = 0; i < layers.size(); ++i) {
        if (layers[i].cost)
            order.push_back(i);
    }
    std::ranges::stable_sort(order, std::greater(), [&](size_t i) { return layers[i].cost; });
    return order;
}

double effortOfRun(const Model& model, const Registry& registry, const Feeds& feeds)
{
    std::map<ValueId, Shape> shapes;
    for (const auto& [value, data] : feeds) {
        if (data.isTensor() && model.isInput(value))
            shapes[value] = data.tensor().shape();
    }
    const Cost total = costsOf(model, registry, shapes).total;
    return total.flops.value + 20 * (total.weightBytes.value + total.outputBytes.value) +
           1e6 * static_cast<double>(model.nodeCount());
}

double weightBytesOf(const Model& model)
{
    double bytes = 0;
    for (const GraphId graph : model.graphs()) {
        for (const ValueId value : model.valuesOf(graph)) {
            if (const Tensor weight = storedTensor(model, value))
                bytes += bytesOf(Fact::tensorOf(weight.dtype(), toDims(weight.shape()))).value;
        }
    }
    return bytes;
}

void rankLayers(Study& study, const std::vector<Substitute>& substitutes, const Yardstick& yardstick, double effort)
{
    std::vector<size_t> samples = study.errors.samplesInOrder();
    std::vector<size_t> chosen;
    {
        Trial trial(*study.model, yardstick, samples.front());
        for (size_t i = 0; i < substitutes.size(); ++i) {
            reportProgress(static_cast<int64_t>(i), std::ssize(substitutes));
            if (substitutes[i].results.empty())
                continue;
            trial.narrowAlone(study.layers[i], substitutes[i]);
            // What rounds nothing on this sample may yet on others.
            if (study.layers[i].signalToNoise < unroundedRatio || !substitutes[i].rounded.empty())
                chosen.push_back(i);
        }
    }

    // On average, half of the model follows a layer.
    const double perLayer = effortOfRun(*study.model, yardstick.registry(), yardstick.feeds(samples.front())) / 2;
    const auto runs = static_cast<size_t>(std::clamp(effort / perLayer, 16.0, 1e9));
    if (chosen.size() > runs) {
        study.notes.push_back(tr("Costs were measured for the %1 noisiest of %2 nodes.", runs, chosen.size()));
        std::ranges::stable_sort(chosen, {}, [&](size_t i) { return study.layers[i].signalToNoise; });
        chosen.resize(runs);
    }
    if (!chosen.empty() && runs / chosen.size() < samples.size()) {
        study.notes.push_back(
            tr("Costs were measured on the worst %1 of %2 samples.", runs / chosen.size(), samples.size()));
        samples.resize(runs / chosen.size());
    }
    std::ranges::sort(chosen, std::greater());
    int64_t done = 0;
    for (const size_t sample : samples) {
        Trial trial(*study.model, yardstick, sample);
        for (const size_t i : chosen) {
            reportProgress(done++, std::ssize(samples) * std::ssize(chosen));
            Layer& layer = study.layers[i];
            layer.cost = std::max(layer.cost.value_or(0), trial.costOf(trial.narrowAlone(layer, substitutes[i])));
        }
    }
}

} // namespace opscope
