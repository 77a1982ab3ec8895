#include "views/compare/error_plot.h"

#include "views/common/display_text.h"
#include "views/common/theme.h"
#include "views/compare/comparison_report.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace opscope {
namespace {

/// Between the scale and the lines for zero and for infinity.
constexpr double gap = 13;

void paintFault(QPainter& painter, QPointF at)
{
    painter.setPen(QPen(Theme::current().panel, 1));
    painter.setBrush(Theme::current().problem);
    painter.drawPolygon(QPolygonF({at + QPointF(0, -7), at + QPointF(6.5, 4.5), at + QPointF(-6.5, 4.5)}));
}

void paintDot(QPainter& painter, QPointF at, double radius)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::current().selection);
    painter.drawEllipse(at, radius, radius);
}

} // namespace

ErrorPlot::ErrorPlot()
{
    setObjectName("compare-plot");
    setAccessibleName(tr("Error along the order of execution"));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(240, 130);
}

void ErrorPlot::setReport(std::shared_ptr<const ComparisonReport> report)
{
    m_report = std::move(report);
    m_current.reset();
    double least = 1e-7;
    double most = 1;
    for (size_t i = 0; i < count(); ++i) {
        const TensorPair& pair = m_report->comparison.pairs[i];
        for (const double error : {pair.own.relative, pair.total.relative}) {
            least = error > 0 ? std::min(least, error) : least;
            most = std::isfinite(error) ? std::max(most, error) : most;
        }
    }
    m_lowest = std::max(-17, static_cast<int>(std::floor(std::log10(least))));
    m_highest = static_cast<int>(std::ceil(std::log10(most)));
    update();
}

void ErrorPlot::setCurrent(std::optional<size_t> pair)
{
    m_current = pair;
    update();
}

size_t ErrorPlot::count() const
{
    return m_report ? m_report->comparison.pairs.size() : 0;
}

QRectF ErrorPlot::area() const
{
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("1e-17") + 16, line + 20, -14, -12);
}

double ErrorPlot::xOf(size_t pair) const
{
    return area().left() + area().width() * (static_cast<double>(pair) + 0.5) / static_cast<double>(count());
}

double ErrorPlot::yOf(double error) const
{
    const QRectF all = area();
    if (error == 0 || !std::isfinite(error))
        return error == 0 ? all.bottom() : all.top();
    const double share = std::clamp((std::log10(error) - m_lowest) / (m_highest - m_lowest), 0.0, 1.0);
    return all.bottom() - gap - share * (all.height() - 2 * gap);
}

QPointF ErrorPlot::pointOf(size_t pair) const
{
    return {xOf(pair), yOf(m_report->comparison.pairs[pair].own.relative)};
}

size_t ErrorPlot::pairAt(double x) const
{
    constexpr double reach = 3;
    const auto total = static_cast<double>(count());
    const auto slotAt = [&](double at) {
        return static_cast<size_t>(std::clamp((at - area().left()) / area().width() * total, 0.0, total - 1));
    };
    const auto gravity = [&](size_t index) {
        const TensorPair& pair = m_report->comparison.pairs[index];
        return std::pair(pair.verdict == PairVerdict::Different, pair.own.relative);
    };
    size_t found = slotAt(x);
    for (size_t pair = slotAt(x - reach); pair <= slotAt(x + reach); ++pair) {
        if (std::abs(xOf(pair) - x) <= reach && gravity(pair) > gravity(found))
            found = pair;
    }
    return found;
}

void ErrorPlot::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const Theme& theme = Theme::current();
    painter.fillRect(rect(), theme.panel);
    if (count() == 0)
        return;
    if (m_current) {
        const double width = std::clamp(area().width() / static_cast<double>(count()), 5.0, 28.0);
        painter.fillRect(QRectF(xOf(*m_current) - width / 2, area().top() - 8, width, area().height() + 16),
                         blend(theme.panel, theme.selection, hasFocus() ? 0.26 : 0.16));
    }
    paintScale(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLegend(painter);
    paintErrors(painter);
}

void ErrorPlot::paintScale(QPainter& painter) const
{
    const Theme& theme = Theme::current();
    const QRectF all = area();
    const int line = fontMetrics().height();
    const auto paintTick = [&](double y, const QString& text) {
        painter.setPen(theme.divider);
        painter.drawLine(QPointF(all.left(), y), QPointF(all.right(), y));
        painter.setPen(theme.faintText);
        painter.drawText(QRectF(0, y - line, all.left() - 8, 2 * line), Qt::AlignRight | Qt::AlignVCenter, text);
    };
    paintTick(all.top(), "∞");
    paintTick(all.bottom(), "0");
    const int step = static_cast<int>(std::ceil((m_highest - m_lowest) * (line + 4) / (all.height() - 2 * gap)));
    for (int power = 0; power >= m_lowest; power -= std::max(step, 1))
        paintTick(yOf(std::pow(10.0, power)), power == 0 ? "1" : QString("1e%1").arg(power));
}

void ErrorPlot::paintLegend(QPainter& painter) const
{
    const Theme& theme = Theme::current();
    const double y = 6 + fontMetrics().height() / 2.0;
    double x = area().right();
    const auto paintKey = [&](const QString& text) {
        const double width = fontMetrics().horizontalAdvance(text);
        painter.setPen(theme.faintText);
        painter.drawText(QRectF(x - width, 0, width + 2, 2 * y), Qt::AlignVCenter, text);
        x -= width + 34;
        return QPointF(x + 22, y);
    };
    paintFault(painter, paintKey(tr("differs")) + QPointF(0, 1));
    const QPointF line = paintKey(tr("total, with what is inherited"));
    painter.setPen(QPen(theme.faintText, 1.5));
    painter.drawLine(line - QPointF(8, 0), line + QPointF(6, 0));
    paintDot(painter, paintKey(tr("own")), 3);

    painter.setPen(theme.text);
    const QString title = tr("Relative error, in order of execution");
    painter.drawText(QRectF(8, 0, x, 2 * y), Qt::AlignVCenter,
                     fontMetrics().elidedText(title, Qt::ElideRight, static_cast<int>(x) - 4));
}

void ErrorPlot::paintErrors(QPainter& painter) const
{
    const Theme& theme = Theme::current();
    const std::vector<TensorPair>& pairs = m_report->comparison.pairs;
    // Of the pairs in one column of pixels, the worst is drawn.
    QPolygonF totals;
    QPolygonF owns;
    QPolygonF faults;
    const auto add = [](QPolygonF& points, QPointF point) {
        if (points.empty() || point.x() - points.back().x() >= 1)
            points << point;
        else
            points.back().setY(std::min(points.back().y(), point.y()));
    };
    for (size_t i = 0; i < pairs.size(); ++i) {
        // Shapes and indices inherit nothing, and would pull the line to zero between any two layers.
        if (pairs[i].total.unequal > 0 || roundingOf(pairs[i].total.precision) > 0)
            add(totals, {xOf(i), yOf(pairs[i].total.relative)});
        add(pairs[i].verdict == PairVerdict::Different ? faults : owns, pointOf(i));
    }
    const double bottom = area().bottom();
    painter.setPen(QPen(blend(theme.panel, theme.selection, 0.45), 1));
    for (const QPointF& point : owns)
        painter.drawLine(point, {point.x(), bottom});
    painter.setPen(QPen(theme.faintText, 1.5));
    painter.drawPolyline(totals);
    for (const QPointF& point : owns)
        paintDot(painter, point, std::clamp(area().width() / static_cast<double>(count()) / 2, 1.2, 3.0));
    for (const QPointF& point : faults) {
        painter.setPen(QPen(theme.problem, 1.5));
        painter.drawLine(point, {point.x(), bottom});
        paintFault(painter, point);
    }
}

bool ErrorPlot::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || count() == 0)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const TensorPair& pair = m_report->comparison.pairs[pairAt(help->pos().x())];
    const QString text = tr("%1\nOwn error %2, total error %3")
                             .arg(lineText(m_report->comparison.a.label(pair.a)),
                                  lineText(errorText(pair.own.relative)), lineText(errorText(pair.total.relative)));
    QToolTip::showText(help->globalPos(), toolTipText(text), this);
    return true;
}

void ErrorPlot::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void ErrorPlot::mouseMoveEvent(QMouseEvent* event)
{
    if (count() > 0 && event->buttons().testFlag(Qt::LeftButton) && m_current != pairAt(event->position().x()))
        emit pairChosen(pairAt(event->position().x()));
}

void ErrorPlot::keyPressEvent(QKeyEvent* event)
{
    if (count() == 0 || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right))
        QWidget::keyPressEvent(event);
    else if (event->key() == Qt::Key_Left)
        emit pairChosen(std::max<size_t>(m_current.value_or(count()), 1) - 1);
    else
        emit pairChosen(m_current ? std::min(*m_current + 1, count() - 1) : 0);
}

} // namespace opscope
