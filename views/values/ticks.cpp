#include "views/values/ticks.h"

#include <algorithm>
#include <cmath>

namespace opscope {

double widestLabel(const QFontMetricsF& metrics, int64_t count, const std::function<QString(int64_t)>& label)
{
    double width = metrics.horizontalAdvance(label(count - 1));
    for (int64_t index = 0; index < std::min<int64_t>(count, 64); ++index)
        width = std::max(width, metrics.horizontalAdvance(label(index)));
    return width;
}

void paintTicks(QPainter& painter, const TickedAxis& axis, double edge)
{
    constexpr double length = 3;
    const QFontMetricsF metrics(painter.font());
    const bool isAcross = axis.orientation == Qt::Horizontal;
    const double width = widestLabel(metrics, axis.count, axis.label);
    const double extent = isAcross ? width : metrics.height();
    const double pitch = (axis.span.second - axis.span.first) / static_cast<double>(axis.count);
    if (axis.count < 2 || axis.span.second - axis.span.first < 2.5 * extent)
        return;
    // 1, 2, 5, 10, 20 and so on.
    int64_t step = 1;
    for (int i = 0; static_cast<double>(step) * pitch < extent + metrics.height(); ++i)
        step = i % 3 == 1 ? step / 2 * 5 : step * 2;
    const auto hidden = static_cast<int64_t>(std::max((axis.inSight.first - axis.span.first) / pitch, 0.0));
    const double end = std::min(axis.span.second, axis.inSight.second);
    for (int64_t index = hidden / step * step; index < axis.count; index += step) {
        const double place = axis.span.first + (static_cast<double>(index) + 0.5) * pitch;
        // The label would run into that of the next tile.
        if (place + extent / 2 > end + (pitch > extent ? pitch : 0))
            break;
        if (place < axis.inSight.first || place > end)
            continue;
        const QString text = axis.label(index);
        if (isAcross) {
            painter.drawLine(QPointF(place, edge), QPointF(place, edge + length));
            painter.drawText(QRectF(place, edge + length, 0, 0), Qt::AlignHCenter | Qt::AlignTop | Qt::TextDontClip,
                             text);
        } else {
            painter.drawLine(QPointF(edge - length, place), QPointF(edge, place));
            painter.drawText(QRectF(edge - length - 2, place, 0, 0),
                             Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, text);
        }
    }
}

} // namespace opscope
