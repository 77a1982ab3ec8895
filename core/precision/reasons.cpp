#include "core/precision/reasons.h"

#include "core/analysis/tensors/difference.h"
#include "core/base/job.h"
#include "core/ops/cost.h"

#include <algorithm>

namespace opscope {
namespace {

using Cause = Reason::Cause;

std::string percentText(double share)
{
    return errorText(100 * share) + " %";
}

int64_t channelAxisIn(const Model& model, ValueId value, int64_t rank, bool hasFilters)
{
    const auto filters = [&](NodeId id) { return hasRole(model.node(id), Role::Filters); };
    const Node* maker = model.producer(value);
    const bool isFiltered = std::ranges::any_of(model.users(value), filters) || (maker && filters(maker->id));
    const int pictures = dialectOf(model).channelAxis;
    if (storedTensor(model, value))
        return isFiltered && pictures == 1 ? 0 : -1;
    return pictures == 1 && (isFiltered || (hasFilters && rank >= 4)) ? 1 : -1;
}

} // namespace

double Grid::step(const Spread& spread) const
{
    const Interval span = limits.value_or(spread.range());
    return (span.high - span.low) / (std::ldexp(1.0, bitWidth(type)) - 1);
}

std::string toString(Reason::Cause cause)
{
    constexpr std::array words{"rounding",  "overflow", "headroom",         "mask",
                               "underflow", "clipping", "outlying-channel", "shared-scale"};
    return words.at(static_cast<size_t>(cause));
}

std::string causeText(Reason::Cause cause)
{
    const std::array words{tr("rounding"),  tr("overflow"), tr("near overflow"),    tr("mask"),
                           tr("underflow"), tr("clipping"), tr("outlying channel"), tr("shared scale")};
    return words.at(static_cast<size_t>(cause));
}

RangeSurvey::RangeSurvey(const Model& model, const Facts& facts, const Yardstick& yardstick,
                         const std::vector<ValueId>& values)
    : m_model(model), m_facts(facts)
{
    for (const ValueId value : values) {
        m_spreads.emplace(value, std::make_shared<Spread>());
        for (const ValueId part : partsOf(model, facts, value).parts)
            m_spreads.emplace(part, std::make_shared<Spread>());
    }
    const bool hasFilters =
        std::ranges::any_of(model.nodes(), [&](NodeId id) { return hasRole(model.node(id), Role::Filters); });
    const auto add = [&](ValueId value, const Data& data) {
        const auto spread = m_spreads.find(value);
        if (spread != m_spreads.end() && data.isTensor() && isFloat(data.tensor().dtype()))
            spread->second->add(data.tensor(), channelAxisIn(model, value, data.tensor().rank(), hasFilters));
    };
    for (const auto& [value, spread] : m_spreads) {
        if (model.value(value).initializer)
            add(value, model.value(value).initializer);
    }

    const Environment environment{model, yardstick.registry()};
    const auto factsOf = [](const std::vector<Data>& data) {
        std::vector<Fact> known;
        std::ranges::transform(data, std::back_inserter(known), Fact::of);
        return known;
    };
    for (size_t sample = 0; sample < yardstick.names().size(); ++sample) {
        reportProgress(static_cast<int64_t>(sample), std::ssize(yardstick.names()));
        const Feeds feeds = yardstick.feeds(sample);
        for (const auto& [value, data] : feeds)
            add(value, data);
        RunRequest request = wholeModel(model);
        request.observer = [&](const std::vector<NodeId>& callers, const Node& node, const NodeRun& result) {
            for (size_t i = 0; callers.empty() && i < result.outputs.size(); ++i)
                add(node.outputs[i], result.outputs[i]);
            if (sample > 0 || result.isDead)
                return;
            const std::vector<Fact> inputs = factsOf(result.inputs);
            const OpCall call{environment, node, yardstick.registry().resolve(model, node.op), inputs};
            if (call.op && call.op.definition->category == Category::Layer)
                m_flops[callers.empty() ? node.id : callers.front()] += flopsOf(call, factsOf(result.outputs)).value;
        };
        run(model, yardstick.registry(), feeds, request);
    }
    for (const auto& [node, flops] : m_flops)
        m_total += flops;
}

std::pair<double, Reason> RangeSurvey::inFloat16(Reason reason, ValueId value) const
{
    const Spread& spread = *reason.spread;
    const Interval range = spread.range();
    const bool isConstant = static_cast<bool>(m_facts.of(value).value);
    const auto found = [&](double gravity, Cause cause, std::string sentence) {
        reason.cause = cause;
        reason.sentence = std::move(sentence);
        return std::pair(gravity, reason);
    };
    const std::string extreme = errorText(-range.low > range.high ? range.low : range.high);
    if (range.low < -1e8 && range.high < largestFloat16)
        return found(6, Cause::Mask,
                     tr("“%1” holds the mask %2, which is minus infinity in float16.", reason.tensor, extreme));
    if (range.magnitude() > largestFloat16)
        return found(5, Cause::Overflow,
                     tr("“%1” reaches %2, and float16 overflows beyond 65504.", reason.tensor, extreme));
    if (!isConstant && range.magnitude() * float16Headroom > largestFloat16)
        return found(4, Cause::Headroom,
                     tr("“%1” reaches %2, so that inputs a little beyond the samples would overflow float16.",
                        reason.tensor, extreme));
    int64_t tiny = 0;
    int64_t notZero = 0;
    for (const Spread::Bin& bin : spread.bins()) {
        notZero += bin.range.low != 0 ? bin.count : 0;
        tiny += bin.range.low != 0 && bin.range.magnitude() <= leastNormalFloat16 ? bin.count : 0;
    }
    if (isConstant && spread.count() == 1 && range.magnitude() > 0 && range.magnitude() < leastNormalFloat16)
        return found(2, Cause::Underflow,
                     tr("The constant “%1” is %2; float16 loses digits below 6.1e-05, and has none below 6e-08.",
                        reason.tensor, extreme));
    if (2 * tiny > notZero && spread.meanSquare() < 1e-6)
        return found(3, Cause::Underflow,
                     tr("%1 of “%2” lies below 6.1e-05, where float16 underflows.",
                        percentText(static_cast<double>(tiny) / static_cast<double>(notZero)), reason.tensor));
    return found(isConstant ? 0 : range.magnitude() / largestFloat16, Cause::Rounding,
                 tr("“%1” reaches %2, and keeps three digits in float16.", reason.tensor, extreme));
}

std::pair<double, Reason> RangeSurvey::inIntegers(Reason reason, ValueId value) const
{
    constexpr double unlike = 8;
    const Spread& spread = *reason.spread;
    const Interval range = spread.range();
    const Interval limits = reason.grid.limits.value_or(range);
    const double step = reason.grid.step(spread);
    const auto found = [&](double gravity, Cause cause, std::string sentence) {
        reason.cause = cause;
        reason.sentence = std::move(sentence);
        return std::pair(gravity, reason);
    };
    if (range.low <= highestMask && range.high < -range.low / 100)
        return found(HUGE_VAL, Cause::Mask,
                     tr("“%1” holds the mask %2 beside numbers up to %3, and one scale cannot serve both.",
                        reason.tensor, errorText(range.low), errorText(range.high)));

    double clipping = 0;
    double rounding = 0;
    double clipped = 0;
    for (const Spread::Bin& bin : spread.bins()) {
        const double share = static_cast<double>(bin.count) / static_cast<double>(spread.count());
        const double beyond = std::max({limits.low - bin.middle(), bin.middle() - limits.high, 0.0});
        clipping += share * beyond * beyond;
        clipped += beyond > step / 2 ? share : 0;
        rounding += share * std::min(step * step / 12, bin.middle() * bin.middle());
    }
    const double noise = (clipping + rounding) / std::max(spread.meanSquare(), 1e-300);
    if (clipping > rounding)
        return found(noise, Cause::Clipping,
                     tr("%1 of “%2” is clipped: it runs from %3 to %4, and was calibrated for %5 to %6.",
                        percentText(clipped), reason.tensor, errorText(range.low), errorText(range.high),
                        errorText(limits.low), errorText(limits.high)));
    for (const ValueId part : partsOf(m_model, m_facts, value).parts) {
        if (const double size = spreadOf(part).range().magnitude(); size > 0 && size * unlike < range.magnitude())
            return found(step * step / 12 / spreadOf(part).meanSquare(), Cause::SharedScale,
                         tr("“%1” has one scale for parts of unlike size: its step is %2, and “%3” reaches only %4.",
                            reason.tensor, errorText(step), m_model.value(part).name, errorText(size)));
    }
    std::vector<double> sizes;
    std::ranges::transform(spread.channels(), std::back_inserter(sizes), &Interval::magnitude);
    const auto widest = std::ranges::max_element(sizes) - sizes.begin();
    std::ranges::sort(sizes);
    if (sizes.size() >= 4 && sizes[sizes.size() / 2] > 0 && sizes[sizes.size() / 2] * unlike / 2 < sizes.back())
        return found(
            noise, Cause::Channel,
            tr("Channel %1 of “%2” reaches %3 and sets the step of %4, while half of the channels stay below %5.",
               widest, reason.tensor, errorText(sizes.back()), errorText(step), errorText(sizes[sizes.size() / 2])));
    return found(noise, Cause::Rounding,
                 tr("“%1” is rounded in steps of %2, and its typical size is %3.", reason.tensor, errorText(step),
                    errorText(std::sqrt(spread.meanSquare()))));
}

Reason RangeSurvey::reasonFor(const std::vector<Rounded>& tensors) const
{
    std::pair<double, Reason> worst{-1, {}};
    for (const auto& [value, grid] : tensors) {
        if (spreadOf(value).count() == 0)
            continue;
        const Reason blank{.tensor = m_model.value(value).name, .spread = m_spreads.at(value), .grid = grid};
        if (auto judged = isFloat(grid.type) ? inFloat16(blank, value) : inIntegers(blank, value);
            judged.first > worst.first)
            worst = std::move(judged);
    }
    return worst.second;
}

} // namespace opscope
