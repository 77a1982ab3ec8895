#include "views/values/waveform_page.h"

#include "core/kernels/reduce/reduce.h"
#include "views/common/theme.h"
#include "views/values/color_scale.h"
#include "views/values/ticks.h"

#include <QMouseEvent>

#include <algorithm>
#include <cmath>

namespace opscope {
namespace {

constexpr int laneGap = 8;

WaveformPage::Waves wavesOf(const ShownTensor& shown, const Statistics& statistics)
{
    constexpr int64_t mostSignals = 4;
    constexpr int64_t mostStretches = 4096;
    const Shape& shape = shown.tensor.shape();
    if (shape.empty() || !statistics.minimum)
        return {shown, statistics};
    WaveformPage::Waves waves{shown, statistics, shape.rend() - std::max_element(shape.rbegin(), shape.rend()) - 1};
    const kernels::AxisSplit split(shape, waves.axis);
    const int64_t stretches = std::min(split.size, mostStretches);
    waves.ranges.assign(std::min(split.outer * split.inner, mostSignals),
                        std::vector(stretches, std::pair(HUGE_VAL, -HUGE_VAL)));
    int64_t index = 0;
    forEachBlock(shown.tensor, [&](std::span<const double> block) {
        for (const double number : block) {
            const int64_t signal = index / (split.size * split.inner) * split.inner + index % split.inner;
            const int64_t position = index++ / split.inner % split.size;
            if (signal >= mostSignals)
                continue;
            auto& [low, high] = waves.ranges[signal][position * stretches / split.size];
            low = std::isfinite(number) ? std::min(low, number) : NAN;
            high = std::max(high, number);
        }
    });
    return waves;
}

} // namespace

WaveformPage::WaveformPage()
{
    setObjectName("tensor-waveform");
    setAccessibleName(tr("Waveform"));
    setMouseTracking(true);
    setMinimumHeight(100);
}

TensorPage::Preparation WaveformPage::preparation()
{
    return [this](const ShownTensor& shown, const Statistics& statistics) {
        return [this, waves = wavesOf(shown, statistics)] {
            clear();
            m_waves = waves;
        };
    };
}

void WaveformPage::clear()
{
    m_waves = {};
    m_pointed.reset();
    update();
}

QRectF WaveformPage::laneOf(size_t signal) const
{
    const int left = laneGap + fontMetrics().horizontalAdvance("-0.0000");
    const double pitch =
        (height() - 2.0 * fontMetrics().height() - laneGap) / static_cast<double>(m_waves.ranges.size());
    return {QPointF(left, laneGap + pitch * static_cast<double>(signal)),
            QSizeF(width() - left - laneGap, pitch - laneGap)};
}

void WaveformPage::paintSignal(QPainter& painter, size_t signal) const
{
    const Theme& theme = Theme::current();
    const QRectF lane = laneOf(signal);
    const double lowest = m_waves.statistics.minimum.value_or(0);
    const double highest = m_waves.statistics.maximum.value_or(0);
    const auto heightOf = [&](double number) {
        return lane.bottom() -
               lane.height() * (highest > lowest ? (number / 2 - lowest / 2) / (highest / 2 - lowest / 2) : 0.5);
    };
    painter.fillRect(lane, blend(theme.card, theme.border, 0.15));
    if (lowest < 0 && highest > 0)
        painter.fillRect(QRectF(lane.left(), heightOf(0), lane.width(), 1), theme.border);
    const QRectF gutter(0, lane.top(), lane.left() - laneGap / 2.0, lane.height());
    if (lane.height() > 2 * fontMetrics().height()) {
        painter.drawText(gutter, Qt::AlignRight | Qt::AlignTop, briefNumber(highest, 2));
        painter.drawText(gutter, Qt::AlignRight | Qt::AlignBottom, briefNumber(lowest, 2));
    }

    const auto& ranges = m_waves.ranges[signal];
    QList<QLineF> lines;
    std::optional<QPointF> last;
    for (size_t i = 0; i < ranges.size(); ++i) {
        const double x =
            lane.left() + lane.width() * (static_cast<double>(i) + 0.5) / static_cast<double>(ranges.size());
        if (std::isnan(ranges[i].first)) {
            painter.fillRect(QRectF(x, lane.top(), 1, lane.height()), QColor(ColorScale::nanColor));
            last.reset();
            continue;
        }
        const QLineF spread(x, heightOf(ranges[i].first), x, heightOf(ranges[i].second));
        lines << QLineF(last.value_or(spread.p1()), spread.p1()) << spread;
        last = spread.p2();
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.selection);
    painter.drawLines(lines);
    painter.restore();
}

void WaveformPage::paintEvent(QPaintEvent*)
{
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.fillRect(rect(), theme.card);
    painter.setPen(theme.faintText);
    if (m_waves.ranges.empty()) {
        if (m_waves.shown.tensor)
            painter.drawText(rect(), Qt::AlignCenter, tr("A waveform needs an axis and finite numbers"));
        return;
    }
    for (size_t signal = 0; signal < m_waves.ranges.size(); ++signal)
        paintSignal(painter, signal);
    const QRectF lane = laneOf(m_waves.ranges.size() - 1);
    const std::pair span(lane.left(), lane.right());
    const int64_t length = m_waves.shown.tensor.dim(m_waves.axis);
    const auto label = [this](int64_t position) {
        return QString::number(m_waves.shown.wholePosition(m_waves.axis, position));
    };
    paintTicks(painter, {Qt::Horizontal, span, span, length, label}, lane.bottom());

    const int64_t count = m_waves.shown.tensor.size() / length;
    const QString hint =
        count > std::ssize(m_waves.ranges)
            ? tr("The first %1 of %2 channels; slice for the rest").arg(m_waves.ranges.size()).arg(count)
            : tr("Slice to zoom; double-click for the table");
    painter.setPen(m_pointed ? theme.text : theme.faintText);
    painter.drawText(rect().adjusted(laneGap, 0, -laneGap, -2), Qt::AlignLeft | Qt::AlignBottom,
                     m_pointed ? m_waves.shown.elementText(*m_pointed) : hint);
}

std::optional<int64_t> WaveformPage::elementAt(QPointF point) const
{
    for (int64_t signal = 0; signal < std::ssize(m_waves.ranges); ++signal) {
        if (const QRectF lane = laneOf(signal); lane.contains(point)) {
            const kernels::AxisSplit split(m_waves.shown.tensor.shape(), m_waves.axis);
            const double place = (point.x() - lane.left()) / lane.width() * static_cast<double>(split.size);
            const int64_t position = std::min(static_cast<int64_t>(place), split.size - 1);
            return (signal / split.inner * split.size + position) * split.inner + signal % split.inner;
        }
    }
    return std::nullopt;
}

void WaveformPage::mouseMoveEvent(QMouseEvent* event)
{
    m_pointed = elementAt(event->position());
    update();
}

void WaveformPage::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const std::optional<int64_t> element = elementAt(event->position()))
        emit elementChosen(*element);
}

void WaveformPage::leaveEvent(QEvent*)
{
    m_pointed.reset();
    update();
}

} // namespace opscope
