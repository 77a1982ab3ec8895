#include "views/common/chart.h"

#include "views/common/display_text.h"
#include "views/common/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace opscope {
namespace {

using AxisScale = Chart::Axis::Scale;
using SeriesShape = Chart::Series::Shape;

/// Between a scale of errors and the lines for zero and for infinity.
constexpr double errorGap = 13;

bool isLogarithmic(const Chart::Axis& axis)
{
    return axis.scale == AxisScale::Logarithmic || axis.scale == AxisScale::Errors;
}

/// In pixels from the low end of an axis of this length.
double offsetOn(const Chart::Axis& axis, double length, double value)
{
    const double gap = axis.scale == AxisScale::Errors ? errorGap : 0;
    if (std::isnan(value) || std::isinf(value) || (isLogarithmic(axis) && value <= 0))
        return value <= 0 ? 0 : length;
    const auto scaled = [&](double number) { return isLogarithmic(axis) ? std::log10(number) : number; };
    const double span = scaled(axis.high) - scaled(axis.low);
    return gap +
           (length - 2 * gap) * (span > 0 ? std::clamp((scaled(value) - scaled(axis.low)) / span, 0.0, 1.0) : 0.5);
}

/// Round numbers, at most about `room` of them.
std::vector<std::pair<double, QString>> ticksOn(const Chart::Axis& axis, double room)
{
    std::vector<std::pair<double, QString>> ticks;
    if (axis.scale == AxisScale::Errors)
        ticks = {{0, "0"}, {HUGE_VAL, "∞"}};
    const double low = isLogarithmic(axis) ? std::log10(axis.low) : axis.low;
    const double high = isLogarithmic(axis) ? std::log10(axis.high) : axis.high;
    const double least = (high - low) / std::max(room, 1.0);
    if (!std::isnormal(least))
        return ticks;
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    const double step = isLogarithmic(axis) ? std::ceil(least)
                                            : power * (least <= 2 * power   ? 2
                                                       : least <= 5 * power ? 5
                                                                            : 10);
    for (int64_t count = std::llround(std::ceil(low / step - 1e-9)); static_cast<double>(count) <= high / step + 1e-9;
         ++count) {
        const double at = static_cast<double>(count) * step;
        if (isLogarithmic(axis))
            ticks.emplace_back(std::pow(10.0, at), count == 0 ? "1" : QString("1e%1").arg(at));
        else
            ticks.emplace_back(at, QString::number(at, 'g', 5) + axis.unit);
    }
    return ticks;
}

/// What marks a point, and stands for its series in the legend.
void paintSymbol(QPainter& painter, SeriesShape shape, QPointF at, double radius)
{
    const Theme& theme = Theme::current();
    painter.setPen(shape == SeriesShape::Faults ? QPen(theme.panel, 1) : QPen(Qt::NoPen));
    painter.setBrush(shape == SeriesShape::Faults ? theme.problem : theme.selection);
    if (shape == SeriesShape::Faults)
        painter.drawPolygon(QPolygonF({at + QPointF(0, -7), at + QPointF(6.5, 4.5), at + QPointF(-6.5, 4.5)}));
    else if (shape == SeriesShape::Line)
        painter.fillRect(QRectF(at - QPointF(8, 0.75), QSizeF(14, 1.5)), theme.faintText);
    else if (shape == SeriesShape::Comb)
        painter.fillRect(QRectF(at - QPointF(0.5, 3), QSizeF(1, 6)), theme.text);
    else
        painter.drawEllipse(at, radius, radius);
}

} // namespace

void Chart::fitErrors(std::initializer_list<double> shown)
{
    std::vector<double> errors = shown;
    for (const Series& some : series)
        std::ranges::transform(some.points, std::back_inserter(errors), &QPointF::y);
    std::erase_if(errors, [](double error) { return error <= 0 || !std::isfinite(error); });
    const auto [least, most] =
        errors.empty() ? std::ranges::minmax_result<double>{0.1, 1.0} : std::ranges::minmax(errors);
    const double low = std::pow(10.0, std::max(-17.0, std::floor(std::log10(least))));
    y = {AxisScale::Errors, low, std::max(10 * low, std::pow(10.0, std::ceil(std::log10(most))))};
}

ChartView::ChartView(const QString& name)
{
    setObjectName(name);
    setMinimumSize(200, 130);
}

void ChartView::setChart(Chart chart)
{
    m_chart = std::move(chart);
    m_current.reset();
    setAccessibleName(m_chart.title);
    setFocusPolicy(count() > 0 ? Qt::StrongFocus : Qt::NoFocus);
    update();
}

void ChartView::setCurrent(std::optional<size_t> item)
{
    m_current = item;
    update();
}

size_t ChartView::count() const
{
    return m_chart.x.scale == AxisScale::Items ? static_cast<size_t>(m_chart.x.high) : 0;
}

QRectF ChartView::area() const
{
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("-1e+05") + 12, line + 20, -18,
                                   m_chart.x.scale == AxisScale::Items ? -12 : -line - 10);
}

QPointF ChartView::map(QPointF point) const
{
    const QRectF all = area();
    return all.bottomLeft() +
           QPointF(offsetOn(m_chart.x, all.width(), point.x()), -offsetOn(m_chart.y, all.height(), point.y()));
}

size_t ChartView::itemAt(double x) const
{
    constexpr double reach = 3;
    double found = std::clamp((x - area().left()) / area().width() * m_chart.x.high, 0.0, m_chart.x.high - 1);
    std::pair gravest(false, -HUGE_VAL);
    for (const Chart::Series& series : m_chart.series) {
        for (const QPointF& point : series.points) {
            const std::pair gravity(series.shape == SeriesShape::Faults, point.y());
            if (series.shape != SeriesShape::Line && gravity > gravest && std::abs(map(point).x() - x) <= reach)
                std::tie(gravest, found) = std::pair(gravity, std::min(point.x(), m_chart.x.high - 1));
        }
    }
    return static_cast<size_t>(found);
}

void ChartView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const Theme& theme = Theme::current();
    painter.fillRect(rect(), theme.panel);
    if (m_chart.series.empty())
        return;
    if (m_current && count() > 0) {
        const double width = std::clamp(area().width() / m_chart.x.high, 5.0, 28.0);
        const double x = map({static_cast<double>(*m_current) + 0.5, 0}).x();
        painter.fillRect(QRectF(x - width / 2, area().top() - 8, width, area().height() + 16),
                         blend(theme.panel, theme.selection, hasFocus() ? 0.26 : 0.16));
    }
    paintAxes(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintLegend(painter);
    for (const Chart::Series& series : m_chart.series)
        paintSeries(painter, series);
    paintLimits(painter);
}

void ChartView::paintAxes(QPainter& painter) const
{
    const Theme& theme = Theme::current();
    const QRectF all = area();
    const int line = fontMetrics().height();
    for (const auto& [at, text] : ticksOn(m_chart.y, (all.height() - 2 * errorGap) / (line + 4))) {
        const double y = map({0, at}).y();
        painter.setPen(theme.divider);
        painter.drawLine(QPointF(all.left(), y), QPointF(all.right(), y));
        painter.setPen(theme.faintText);
        painter.drawText(QRectF(0, y - line, all.left() - 6, 2 * line), Qt::AlignRight | Qt::AlignVCenter, text);
    }
    for (const auto& [at, text] : ticksOn(count() > 0 ? Chart::Axis{.high = 0} : m_chart.x, all.width() / (3.5 * line)))
        painter.drawText(QRectF(map({at, 0}).x() - 50, all.bottom() + 8, 100, line), Qt::AlignHCenter, text);
}

void ChartView::paintLegend(QPainter& painter) const
{
    const Theme& theme = Theme::current();
    const double y = 6 + fontMetrics().height() / 2.0;
    double x = area().right();
    for (auto series = m_chart.series.rbegin(); series != m_chart.series.rend(); ++series) {
        if (series->name.isEmpty())
            continue;
        const double width = fontMetrics().horizontalAdvance(series->name);
        painter.setPen(theme.faintText);
        painter.drawText(QRectF(x - width, 0, width + 2, 2 * y), Qt::AlignVCenter, series->name);
        paintSymbol(painter, series->shape, {x - width - 12, y}, 3);
        x -= width + 34;
    }
    painter.setPen(theme.text);
    painter.drawText(QRectF(8, 0, x, 2 * y), Qt::AlignVCenter,
                     fontMetrics().elidedText(m_chart.title, Qt::ElideRight, static_cast<int>(x) - 4));
}

void ChartView::paintSeries(QPainter& painter, const Chart::Series& series) const
{
    using enum Chart::Series::Shape;
    const Theme& theme = Theme::current();
    const double bottom = area().bottom();
    // Of the points in one column of pixels, the highest is drawn.
    QPolygonF points;
    for (const QPointF& point : series.points) {
        if (const QPointF at = map(point);
            points.empty() || series.shape == Bars || series.shape == Curve || at.x() - points.back().x() >= 1)
            points << at;
        else
            points.back().setY(std::min(points.back().y(), at.y()));
    }
    if (series.shape == Bars) {
        // A lone outlier is what one looks for, so no bar is too small to see.
        for (qsizetype i = 0; i + 1 < points.size(); i += 2) {
            const QRectF bar = QRectF(points[i], points[i + 1]).normalized();
            painter.fillRect(QRectF(bar.topLeft(), bar.size().expandedTo({1.5, 1.5})).toAlignedRect(),
                             blend(theme.panel, theme.selection, 0.62));
        }
    } else if (series.shape == Line || series.shape == Curve) {
        painter.setPen(QPen(theme.faintText, 1.5));
        painter.drawPolyline(points);
    }
    const double radius = std::clamp(area().width() / static_cast<double>(points.size()) / 2, 1.2, 3.0);
    for (const QPointF& point : series.shape == Line || series.shape == Bars ? QPolygonF() : points) {
        painter.setPen(series.shape == Faults ? QPen(theme.problem, 1.5)
                                              : QPen(blend(theme.panel, theme.selection, 0.45), 1));
        if (series.shape == Stems || series.shape == Faults)
            painter.drawLine(point, {point.x(), bottom});
        paintSymbol(painter, series.shape, series.shape == Comb ? QPointF(point.x(), bottom + 4) : point, radius);
    }
}

void ChartView::paintLimits(QPainter& painter) const
{
    const QRectF all = area();
    painter.setPen(QPen(Theme::current().problem, 1, Qt::DashLine));
    for (const auto& [orientation, at, name] : m_chart.limits) {
        const Chart::Axis& axis = orientation == Qt::Horizontal ? m_chart.x : m_chart.y;
        if (at < axis.low || at > axis.high)
            continue;
        const QPointF point = map({at, at});
        const double width = fontMetrics().horizontalAdvance(name);
        if (orientation == Qt::Vertical) {
            painter.drawLine(QPointF(all.left(), point.y()), QPointF(all.right(), point.y()));
            painter.drawText(QPointF(all.left() + 4, point.y() - 4), name);
        } else {
            painter.drawLine(QPointF(point.x(), all.top() - 10), QPointF(point.x(), all.bottom()));
            painter.save();
            painter.translate(point.x() - 4, all.top() - 10);
            painter.rotate(-90);
            painter.drawText(QPointF(-width, 0), name);
            painter.restore();
        }
    }
}

bool ChartView::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || count() == 0 || !m_chart.describe)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), toolTipText(m_chart.describe(itemAt(help->pos().x()))), this);
    return true;
}

void ChartView::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void ChartView::mouseMoveEvent(QMouseEvent* event)
{
    if (count() > 0 && event->buttons().testFlag(Qt::LeftButton) && m_current != itemAt(event->position().x()))
        emit itemChosen(itemAt(event->position().x()));
}

void ChartView::keyPressEvent(QKeyEvent* event)
{
    if (count() == 0 || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right))
        QWidget::keyPressEvent(event);
    else if (event->key() == Qt::Key_Left)
        emit itemChosen(std::max<size_t>(m_current.value_or(count()), 1) - 1);
    else
        emit itemChosen(m_current ? std::min(*m_current + 1, count() - 1) : 0);
}

} // namespace opscope
