#include "views/steps/timeline.h"

#include "core/rewrite/verification.h"
#include "views/common/display_text.h"
#include "views/common/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace opscope {
namespace {

constexpr double margin = 14;
constexpr double trackHeight = 6;
constexpr double handleRadius = 6;

} // namespace

Timeline::Timeline()
{
    setObjectName("timeline");
    setAccessibleName(tr("Step of the conversion"));
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void Timeline::setConversion(const Conversion* conversion, const Verification* verification)
{
    m_segments.clear();
    double total = 0;
    for (size_t i = 0; conversion && i < conversion->passes.size(); ++i) {
        const PassRun& pass = conversion->passes[i];
        if (pass.firstStep == pass.endStep)
            continue;
        // By the root, so that a short pass stays wide enough to hit beside a long one.
        const double start =
            std::exchange(total, total + std::sqrt(static_cast<double>(pass.endStep - pass.firstStep)));
        m_segments.push_back(
            {lineText(pass.name), static_cast<int>(pass.firstStep), static_cast<int>(pass.endStep), start, total, {}});
        if (verification && verification->passes[i].bad)
            m_segments.back().badStep = static_cast<int>(verification->passes[i].bad->step);
    }
    for (Segment& segment : m_segments) {
        segment.start /= total;
        segment.end /= total;
    }
    setRange(0, m_segments.empty() ? 0 : m_segments.back().to);
    setEnabled(!m_segments.empty());
    update();
}

QSize Timeline::sizeHint() const
{
    return {160, 22};
}

double Timeline::xAt(double part) const
{
    return margin + part * (width() - 2 * margin);
}

double Timeline::xOf(int position) const
{
    const auto segment = std::ranges::lower_bound(m_segments, position, {}, &Segment::to);
    if (segment == m_segments.end())
        return xAt(0);
    return xAt(std::lerp(segment->start, segment->end,
                         static_cast<double>(position - segment->from) / (segment->to - segment->from)));
}

const Timeline::Segment& Timeline::segmentAt(double x) const
{
    return *std::find_if(m_segments.begin(), m_segments.end() - 1,
                         [&](const Segment& segment) { return x < xAt(segment.end); });
}

bool Timeline::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || m_segments.empty())
        return QAbstractSlider::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), toolTipText(segmentAt(help->x()).name), this);
    return true;
}

void Timeline::paintEvent(QPaintEvent*)
{
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const double middle = height() / 2.0;
    const double handle = xOf(sliderPosition());
    for (const Segment& segment : m_segments) {
        const QRectF track(QPointF(xAt(segment.start) + 1, middle - trackHeight / 2),
                           QPointF(xAt(segment.end) - 1, middle + trackHeight / 2));
        painter.setBrush(blend(palette().window().color(), theme.faintText, 0.35));
        painter.drawRoundedRect(track, 2, 2);
        painter.setBrush(theme.selection);
        if (handle > track.left())
            painter.drawRoundedRect(QRectF(track.topLeft(), QPointF(std::min(handle, track.right()), track.bottom())),
                                    2, 2);
        painter.setBrush(theme.problem);
        if (segment.badStep)
            painter.drawRoundedRect(QRectF(xOf(*segment.badStep + 1) - 1.5, 1, 3, height() - 2), 1.5, 1.5);
    }
    if (m_segments.empty())
        return;
    painter.setPen(QPen(theme.selection, hasFocus() ? 3 : 2));
    painter.setBrush(theme.card);
    painter.drawEllipse(QPointF(handle, middle), handleRadius, handleRadius);
}

void Timeline::mousePressEvent(QMouseEvent* event)
{
    setSliderDown(event->button() == Qt::LeftButton);
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event)
{
    if (!isSliderDown() || m_segments.empty())
        return;
    const double x = event->position().x();
    const Segment& segment = segmentAt(x);
    const double part = std::clamp((x - xAt(segment.start)) / (xAt(segment.end) - xAt(segment.start)), 0.0, 1.0);
    setSliderPosition(segment.from + qRound(part * (segment.to - segment.from)));
}

void Timeline::mouseReleaseEvent(QMouseEvent*)
{
    setSliderDown(false);
}

} // namespace opscope
