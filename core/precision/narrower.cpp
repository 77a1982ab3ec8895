#include "core/precision/narrower.h"

#include "core/analysis/tensors/difference.h"
#include "core/base/job.h"
#include "core/base/search.h"
#include "core/ir/walk.h"
#include "core/rewrite/driver.h"
#include "core/rewrite/target_index.h"

#include <algorithm>
#include <deque>
#include <unordered_set>
#include <utility>

namespace opscope {
namespace {

bool readsMatrix(const Model& model, const Node& node)
{
    return std::ranges::any_of(valuesRead(model, node), [&](ValueId value) {
        const Tensor weight = storedTensor(model, value);
        return isFloat(weight.dtype()) &&
               std::ranges::count_if(weight.shape(), [](int64_t size) { return size > 1; }) > 1;
    });
}

/// The nodes that work on what the model is given or has learnt. The others make floats of sizes, positions and masks,
/// which no sample shows at their largest.
std::unordered_set<NodeId> signalNodes(const Model& model, const Facts& facts, const std::vector<NodeId>& order)
{
    std::unordered_set<NodeId> nodes;
    const auto isSignal = [&](ValueId value) {
        const DType type = facts.of(value).dtype;
        const Node* maker = model.producer(value);
        return type != DType::Bool && (!isInteger(type) || bitWidth(type) < 32) &&
               (maker ? nodes.contains(maker->id) : model.isInput(value));
    };
    for (const NodeId id : order) {
        const Node& node = model.node(id);
        if (!hasRole(node, Role::ReadsShape) &&
            (readsMatrix(model, node) || std::ranges::any_of(valuesRead(model, node), isSignal)))
            nodes.insert(id);
    }
    return nodes;
}

Interval calibrated(const Spread& spread, Calibration calibration)
{
    constexpr double headroom = 1.1;
    constexpr double tail = 1e-4;
    const Interval range = calibration == Calibration::MinMax
                               ? spread.range()
                               : Interval{spread.quantile(tail), spread.quantile(1 - tail)};
    return {std::min(range.low, 0.0) * headroom, std::max(range.high, 0.0) * headroom};
}

/// The node alone in its narrow form, which the patch gives it in `scratch`.
Substitute substituteBy(Patch patch, const Node& node, const std::shared_ptr<Model>& scratch, const Registry& registry)
{
    Substitute substitute;
    std::ranges::copy_if(valuesRead(*scratch, node), std::back_inserter(substitute.operands),
                         [&](ValueId value) { return !scratch->value(value).initializer || scratch->isInput(value); });
    std::ranges::copy_if(node.outputs, std::back_inserter(substitute.results),
                         [&](ValueId value) { return value != ValueId::None && scratch->isUsed(value); });
    substitute.compute = [=, patch = std::move(patch)](const Feeds& /*sample*/, const std::vector<Data>& wide) {
        Feeds feeds;
        for (size_t i = 0; i < substitute.operands.size(); ++i)
            feeds[substitute.operands[i]] = wide[i];
        scratch->apply(patch);
        std::vector<Data> results = run(*scratch, registry, feeds, {substitute.results});
        scratch->revert(patch);
        return results;
    };
    return substitute;
}

std::string costText(const Layer& layer)
{
    const std::string cost = !layer.cost ? tr("With it narrow too, the error is too large.")
                             : std::isinf(*layer.cost)
                                 ? tr("Narrow alone, it breaks the outputs.")
                                 : tr("Narrow alone, it gives the outputs an error of %1.", errorText(*layer.cost));
    return layer.reason.sentence.empty() ? cost : cost + ' ' + layer.reason.sentence;
}

} // namespace

bool meetsGoal(const Study& study, double maxError)
{
    return study.errors.worst() <= maxError && std::ranges::any_of(study.layers, &Layer::isNarrow);
}

Narrower::Narrower(const Conversion& conversion, const Registry& registry, Samples samples, DType type,
                   Calibration calibration)
    : m_wide{{}, {}, conversion.result, conversion.facts},
      m_yardstick(std::make_shared<const Model>(conversion.result), registry, std::move(samples)),
      m_study{nullptr, type, m_yardstick.names()}
{
    m_mendsMasks = type == DType::Float16 && mendMasks();
    m_study.model = std::make_shared<const Model>(m_wide.result);
    m_study.wideBytes = weightBytesOf(m_wide.result);
    const std::vector<Substitute> substitutes = findLayers(calibration);
    Choice choice;
    std::ranges::transform(m_study.layers, std::back_inserter(choice), &Layer::whyWide);
    m_study.errors = measure(apply(narrowingOf(choice)).result, HUGE_VAL);
    rankLayers(m_study, substitutes, m_yardstick, usualEffort);
}

bool Narrower::mendMasks()
{
    Conversion mended = apply({.mendsMasks = true});
    const auto isMending = [&](const Step& step) { return step.rewrite.patch.nodes.front().after != nullptr; };
    if (std::ranges::none_of(mended.steps, isMending) ||
        measure(mended.result, HUGE_VAL).worst() > roundingOf(DType::Float32))
        return false;
    m_study.notes.push_back(tr("Masks that float16 cannot hold become %1, which changes no output.", Narrowing::mask));
    m_wide = {{}, {}, std::move(mended.result), std::move(mended.facts)};
    return true;
}

std::vector<Substitute> Narrower::findLayers(Calibration calibration)
{
    const Model& model = m_wide.result;
    const Facts& facts = m_wide.facts;
    const Registry& registry = m_yardstick.registry();
    const bool isHalf = m_study.type == DType::Float16;
    const std::vector<NodeId> order = ancestors(model, resultNodes(model, model.mainGraph())).nodes;
    const auto roundedBy = [&](const Node& node) {
        std::vector<ValueId> values = node.inputs;
        values.resize(isHalf ? values.size() : std::min<size_t>(values.size(), 2));
        values.insert(values.end(), node.outputs.begin(), isHalf ? node.outputs.end() : node.outputs.begin());
        std::erase_if(values, [&](ValueId id) { return id == ValueId::None || facts.of(id).dtype != DType::Float32; });
        return values;
    };
    const auto isCandidate = [&](const Node& node) {
        const ResolvedOp op = registry.resolve(model, node.op);
        return !node.subgraphs().empty() ||
               (!roundedBy(node).empty() && !hasRole(node, {Role::ReadsShape, Role::Casts}) &&
                (isHalf || (op && op.definition->category == Category::Layer)));
    };
    std::vector<ValueId> surveyed;
    for (const NodeId id : order)
        std::ranges::copy(isCandidate(model.node(id)) ? roundedBy(model.node(id)) : std::vector<ValueId>(),
                          std::back_inserter(surveyed));
    const RangeSurvey survey(model, facts, m_yardstick, surveyed);

    const TargetIndex index(model);
    Narrowing all{m_study.type};
    for (const NodeId id : order) {
        if (!isCandidate(model.node(id)))
            continue;
        m_study.layers.push_back({id, model.label(model.node(id)), survey.shareOf(id)});
        Narrowing::Entry& entry = all.nodes.emplace_back(Narrowing::Entry{index.targetOf(id, ValueId::None).value()});
        for (const ValueId factor : isHalf ? std::vector<ValueId>() : roundedBy(model.node(id)))
            entry.ranges.push_back(calibrated(survey.spreadOf(factor), calibration));
    }

    const PassContext context{model, registry, facts, false};
    const Rule narrow = dialectOf(onnxDomain).narrow(all).start(context);
    const std::unordered_set<NodeId> signal = signalNodes(model, facts, order);
    const auto scratch = std::make_shared<Model>(model);
    std::vector<Substitute> substitutes(all.nodes.size());
    m_entries.resize(all.nodes.size());
    for (size_t i = 0; i < all.nodes.size(); ++i) {
        checkCancelled();
        Layer& layer = m_study.layers[i];
        const Node& node = model.node(layer.node);
        try {
            substitutes[i] = substituteBy(narrow(node).value().patch, node, scratch, registry);
            m_entries[i] = all.nodes[i];
        } catch (const Error& error) {
            layer.whyWide = tr("It cannot be narrowed: %1.", error.what());
            continue;
        }
        const std::vector<ValueId> values = roundedBy(node);
        for (size_t place = 0; place < values.size(); ++place) {
            if (isHalf || !facts.of(values[place]).value)
                substitutes[i].rounded.push_back(
                    {values[place], isHalf ? Grid() : Grid{DType::Int8, all.nodes[i].ranges[place]}});
        }
        layer.reason = survey.reasonFor(substitutes[i].rounded);
        using enum Reason::Cause;
        if (!signal.contains(node.id)) {
            layer.whyWide = tr("It works on sizes, positions or masks, which may grow beyond those of the samples.");
            substitutes[i] = {};
        } else if (isHalf &&
                   (layer.reason.cause == Overflow || layer.reason.cause == Headroom || layer.reason.cause == Mask)) {
            layer.whyWide = layer.reason.sentence;
        }
    }
    return substitutes;
}

std::optional<bool> Narrower::pinOf(size_t layer, const Pins& pins) const
{
    std::optional<bool> pin;
    for (const NodeId origin : m_wide.result.node(m_study.layers[layer].node).origins()) {
        if (const auto found = pins.find(origin); found != pins.end() && m_entries[layer])
            pin = pin.value_or(true) && found->second;
    }
    return pin;
}

Narrower::Choice Narrower::pinned(Choice choice, const Pins& pins) const
{
    for (size_t i = 0; i < choice.size(); ++i) {
        if (const std::optional<bool> isNarrow = pinOf(i, pins))
            choice[i] = *isNarrow ? "" : tr("It is pinned wide.");
    }
    return choice;
}

Narrower::Choice Narrower::withoutIslands(Choice choice, const Pins& pins) const
{
    const Model& model = m_wide.result;
    std::unordered_map<NodeId, size_t> places;
    for (size_t i = 0; m_study.type == DType::Float16 && i < choice.size(); ++i)
        places[m_study.layers[i].node] = i;
    std::vector<bool> isSeen(choice.size());
    for (size_t start = 0; start < places.size(); ++start) {
        if (isSeen[start] || !choice[start].empty())
            continue;
        isSeen[start] = true;
        std::vector<size_t> island{start};
        bool isWorthCasts = false;
        bool hasWideShore = false;
        for (size_t next = 0; next < island.size(); ++next) {
            const Layer& layer = m_study.layers[island[next]];
            const Node& node = model.node(layer.node);
            isWorthCasts = isWorthCasts || layer.share > 0 || readsMatrix(model, node) || pinOf(island[next], pins);
            std::vector<NodeId> neighbours = predecessors(model, node, Edges::Data);
            std::ranges::copy(successors(model, node, Edges::Data), std::back_inserter(neighbours));
            for (const NodeId id : neighbours) {
                const auto place = places.find(id);
                if (place == places.end() || isSeen[place->second])
                    continue;
                hasWideShore = hasWideShore || !choice[place->second].empty();
                if (choice[place->second].empty()) {
                    isSeen[place->second] = true;
                    island.push_back(place->second);
                }
            }
        }
        for (const size_t i : hasWideShore && !isWorthCasts ? island : std::vector<size_t>())
            choice[i] = tr("It lies among wide nodes, where narrowing it would only add casts.");
    }
    return choice;
}

Narrowing Narrower::narrowingOf(const Choice& choice) const
{
    Narrowing narrowing{m_study.type};
    for (size_t i = 0; i < choice.size(); ++i) {
        if (const auto& entry = m_entries[i]; entry && choice[i].empty())
            narrowing.nodes.push_back(*entry);
    }
    return narrowing;
}

Conversion Narrower::apply(const Narrowing& narrowing) const
{
    Conversion narrow = m_wide;
    runPass(dialectOf(onnxDomain).narrow(narrowing), m_yardstick.registry(), {}, narrow);
    for (const Decline& decline : narrow.passes.back().declines)
        throw NodeError(narrow.result, {}, *decline.node, decline.reason);
    return narrow;
}

OutputErrors Narrower::measure(const Model& model, double limit) const
{
    RunRequest request = wholeModel(model);
    request.plans = newPlans();
    return m_yardstick.measure(
        [&](const Feeds& sample, const std::vector<Data>& expected) {
            try {
                return run(model, m_yardstick.registry(), sample, request);
            } catch (const NodeError&) {
                // A NaN has become a size or an index.
                return std::vector<Data>(expected.size(), Tensor::scalar(std::nanf("")));
            }
        },
        limit);
}

Study Narrower::resultOf(const Choice& choice, const Pins& pins) const
{
    Study study = m_study;
    Narrowing narrowing = narrowingOf(choice);
    const Model model = apply(narrowing).result;
    narrowing.mendsMasks = m_mendsMasks;
    study.narrowing = std::make_shared<const Narrowing>(std::move(narrowing));
    study.errors = measure(model, HUGE_VAL);
    study.narrowBytes = weightBytesOf(model);
    study.pins = pins;
    for (size_t i = 0; i < choice.size(); ++i) {
        study.layers[i].isNarrow = choice[i].empty();
        study.layers[i].whyWide = choice[i];
        study.layers[i].isPinned = pinOf(i, pins).has_value();
    }
    return study;
}

Study Narrower::search(double maxError, const Pins& pins) const
{
    const std::vector<Layer>& layers = m_study.layers;
    Choice narrowest;
    std::ranges::transform(layers, std::back_inserter(narrowest), &Layer::whyWide);
    narrowest = pinned(narrowest, pins);

    // Errors add up as squares. Those layers go wide first that buy the most of that with the least arithmetic.
    std::vector<size_t> order;
    for (size_t i = 0; i < layers.size(); ++i) {
        if (narrowest[i].empty() && !pinOf(i, pins))
            order.push_back(i);
    }
    std::ranges::stable_sort(order, std::greater(), [&](size_t i) {
        const double cost = layers[i].cost.value_or(0);
        return std::tuple(cost > maxError, cost * cost / (layers[i].share + 1e-3),
                          -layers[i].signalToNoise.value_or(0));
    });
    const auto keeping = [&](const std::vector<size_t>& wide) {
        Choice choice = narrowest;
        for (const size_t i : wide)
            choice[i] = costText(layers[i]);
        return withoutIslands(choice, pins);
    };
    const auto first = [&](size_t count) {
        return std::vector(order.begin(), order.begin() + static_cast<ptrdiff_t>(count));
    };

    constexpr size_t points = 8;
    const double perTry = effortOfRun(m_wide.result, m_yardstick.registry(), m_yardstick.feeds(0)) *
                          static_cast<double>(m_study.samples.size());
    const auto mostTries = static_cast<int64_t>(std::clamp(usualEffort / perTry, 24.0, 160.0));
    int64_t tries = 0;
    const auto fits = [&](const std::vector<size_t>& wide) {
        reportProgress(std::min(++tries, mostTries), mostTries);
        return measure(apply(narrowingOf(keeping(wide))).result, maxError).worst() <= maxError;
    };
    const size_t count =
        order.empty() || fits({}) ? 0 : bisect(0, order.size(), [&](size_t some) { return fits(first(some)); });

    // Not all of them need be wide. Groups are tried narrow again, and halved if they fail.
    std::vector<size_t> wide = first(count);
    std::vector<size_t> hopeful;
    std::copy_if(wide.rbegin(), wide.rend(), std::back_inserter(hopeful),
                 [&](size_t i) { return layers[i].cost <= maxError; });
    for (std::deque<std::span<const size_t>> groups{hopeful}; !groups.empty() && tries < mostTries;
         groups.pop_front()) {
        const std::span<const size_t> group = groups.front();
        const std::unordered_set<size_t> members(group.begin(), group.end());
        std::vector<size_t> fewer = wide;
        std::erase_if(fewer, [&](size_t i) { return members.contains(i); });
        if (!group.empty() && fits(fewer))
            wide = fewer;
        else if (group.size() > 1)
            groups.insert(groups.end(), {group.first(group.size() / 2), group.subspan(group.size() / 2)});
    }

    Study study = resultOf(keeping(wide), pins);
    for (size_t point = 0, last = SIZE_MAX; point < points; ++point) {
        reportProgress(static_cast<int64_t>(point), points);
        // Closer together where little is wide, since the error falls fastest there.
        const size_t some = order.size() * point * point / (points * points);
        if (std::exchange(last, some) == some)
            continue;
        const Study other = resultOf(keeping(first(some)), pins);
        study.curve.insert(study.curve.begin(), {other.narrowShare(), other.errors.worst()});
    }
    return study;
}

Study Narrower::repin(const Study& earlier, const Pins& pins) const
{
    Choice choice;
    std::ranges::transform(earlier.layers, std::back_inserter(choice), &Layer::whyWide);
    Study study = resultOf(pinned(choice, pins), pins);
    study.curve = earlier.curve;
    return study;
}

} // namespace opscope
