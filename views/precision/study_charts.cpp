#include "views/precision/study_charts.h"

#include "core/analysis/tensors/difference.h"
#include "core/precision/study.h"
#include "views/common/display_text.h"

#include <algorithm>

namespace opscope {
namespace {

using enum Chart::Axis::Scale;
using Mark = Chart::Series::Shape;

Chart alongModel(const std::shared_ptr<const Study>& study, const std::string& title,
                 std::optional<double> Layer::*number)
{
    Chart chart{.title = lineText(title),
                .x = {Items, 0, static_cast<double>(study->layers.size())},
                .series = {{Mark::Stems}}};
    for (size_t i = 0; i < study->layers.size(); ++i) {
        if (const std::optional<double> found = study->layers[i].*number)
            chart.series[0].points.emplace_back(static_cast<double>(i) + 0.5, *found);
    }
    chart.describe = [study, number](size_t item) {
        const std::optional<double> found = study->layers[item].*number;
        return lineText(study->layers[item].name) + (found ? '\n' + lineText(errorText(*found)) : QString());
    };
    return chart;
}

/// The counts of equal stretches of `span`. `scaled` turns a number into its place there.
std::vector<double> rebinned(const Spread& spread, const Interval& span, const std::function<double(double)>& scaled)
{
    constexpr double bars = 96;
    std::vector<double> counts(static_cast<size_t>(bars));
    const auto place = [&](double number) {
        return std::clamp((scaled(number) - span.low) / (span.high - span.low) * bars, 0.0, bars - 1e-6);
    };
    for (const auto& [range, count] : spread.bins()) {
        if (std::isinf(scaled(range.low)) || std::isinf(scaled(range.high)))
            continue;
        const auto [from, to] = std::minmax({place(range.low), place(range.high)});
        for (auto bar = static_cast<size_t>(from); bar <= static_cast<size_t>(to); ++bar) {
            const double part = std::min(to, static_cast<double>(bar + 1)) - std::max(from, static_cast<double>(bar));
            counts[bar] += static_cast<double>(count) * (to > from ? part / (to - from) : 1);
        }
    }
    return counts;
}

} // namespace

Chart costChart(const std::shared_ptr<const Study>& study)
{
    Chart chart = alongModel(study, tr("Cost at the outputs"), &Layer::cost);
    chart.fitErrors();
    return chart;
}

Chart signalToNoiseChart(const std::shared_ptr<const Study>& study)
{
    Chart chart = alongModel(study, tr("SQNR at the node's own result"), &Layer::signalToNoise);
    chart.y = {Linear, 0, 10, " dB"};
    std::erase_if(chart.series[0].points, [](QPointF point) { return point.y() > unroundedRatio; });
    for (const QPointF& point : chart.series[0].points)
        chart.y.high = std::max(chart.y.high, std::ceil(point.y() / 10) * 10);
    return chart;
}

Chart curveChart(const Study& study, double maxError)
{
    Chart chart{
        .title = lineText(tr("Error by share in %1", study.type)),
        .x = {Linear, 0, 100, " %"},
        .series = {{Mark::Curve, lineText(tr("cheapest first"))},
                   {Mark::Faults, lineText(tr("this model")), {{100 * study.narrowShare(), study.errors.worst()}}}},
        .limits = {{Qt::Vertical, maxError, lineText(tr("allowed"))}}};
    for (const auto& [share, error] : study.curve)
        chart.series[0].points.emplace_back(100 * share, error);
    chart.fitErrors({maxError});
    return chart;
}

Chart histogramChart(const Reason& reason)
{
    if (!reason.spread)
        return {};
    const Interval range = reason.spread->range();
    const Interval limits = reason.grid.limits.value_or(range);
    const bool isHalf = isFloat(reason.grid.type);
    // Floats are drawn by their exponents.
    const Interval span = isHalf ? Interval{-30, std::clamp(std::log2(range.magnitude()) + 1, 20.0, 40.0)}
                                 : Interval{std::min(range.low, limits.low), std::max(range.high, limits.high)};
    if (span.high <= span.low)
        return {};
    const std::vector<double> counts =
        rebinned(*reason.spread, span, [&](double number) { return isHalf ? std::log2(std::abs(number)) : number; });
    const auto edge = [&](size_t bar) {
        const double place =
            std::lerp(span.low, span.high, static_cast<double>(bar) / static_cast<double>(counts.size()));
        return isHalf ? std::exp2(place) : place;
    };
    Chart::Series bars{Mark::Bars};
    for (size_t bar = 0; bar < counts.size(); ++bar) {
        if (counts[bar] > 0)
            bars.points.insert(bars.points.end(), {{edge(bar), std::max(counts[bar], 1.0)}, {edge(bar + 1), 0}});
    }

    // Every sixteenth of 256 steps, or every power of two.
    const int stride = isHalf ? 1 : 1 << std::max(bitWidth(reason.grid.type) - 5, 0);
    Chart::Series grid{Mark::Comb, lineText(isHalf ? tr("1024 steps") : tr("%1 steps", stride))};
    for (int tick = 0; tick < (isHalf ? 31 : 1 << bitWidth(reason.grid.type)); tick += stride)
        grid.points.emplace_back(
            isHalf ? std::ldexp(leastNormalFloat16, tick) : limits.low + tick * reason.grid.step(*reason.spread), 0);
    Chart chart{.title = lineText(isHalf ? tr("Magnitudes") : tr("Histogram")),
                .x = {isHalf ? Logarithmic : Linear, edge(0), edge(counts.size())},
                .y = {Logarithmic, 0.5, std::max(std::ranges::max(counts), 10.0)},
                .series = {bars, grid}};
    if (isHalf)
        chart.limits = {{Qt::Horizontal, leastNormalFloat16, lineText(tr("underflow"))},
                        {Qt::Horizontal, largestFloat16, lineText(tr("overflow"))}};
    else
        chart.limits = {{Qt::Horizontal, std::max(limits.low, chart.x.low)},
                        {Qt::Horizontal, std::min(limits.high, chart.x.high)}};
    return chart;
}

Chart channelChart(const Reason& reason)
{
    if (!reason.spread || reason.spread->channels().size() < 2)
        return {};
    const std::vector<Interval>& channels = reason.spread->channels();
    const Interval range = reason.spread->range();
    const Interval limits = reason.grid.limits.value_or(range);
    const Interval shown = isFloat(reason.grid.type)
                               ? range
                               : Interval{std::min(range.low, limits.low), std::max(range.high, limits.high)};
    Chart chart{.title = lineText(tr("Range of each channel")),
                .x = {Items, 0, static_cast<double>(channels.size())},
                .y = {Linear, shown.low, shown.high},
                .series = {{Mark::Bars}},
                .limits = {{Qt::Vertical, limits.low}, {Qt::Vertical, limits.high}}};
    for (size_t i = 0; i < channels.size(); ++i) {
        const auto x = static_cast<double>(i);
        if (channels[i].low <= channels[i].high)
            chart.series[0].points.insert(chart.series[0].points.end(),
                                          {{x + 0.15, channels[i].low}, {x + 0.85, channels[i].high}});
    }
    chart.describe = [spread = reason.spread](size_t item) {
        const Interval& channel = spread->channels()[item];
        return lineText(tr("Channel %1: %2 to %3", item, errorText(channel.low), errorText(channel.high)));
    };
    return chart;
}

} // namespace opscope
