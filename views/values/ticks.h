#pragma once

#include <QPainter>

#include <functional>

namespace opscope {

/// An axis of a tensor, laid along a line of the widget.
struct TickedAxis {
    Qt::Orientation orientation;
    /// Where the first element begins and the last ends, and the part of that which is in sight.
    std::pair<double, double> span;
    std::pair<double, double> inSight;
    int64_t count;
    /// What an element is called; in a long axis, no label is longer than the last.
    std::function<QString(int64_t)> label;
};

double widestLabel(const QFontMetricsF& metrics, int64_t count, const std::function<QString(int64_t)>& label);

/// Marks round positions, as many as there is room for: below `edge` for a horizontal axis, and else left of it.
void paintTicks(QPainter& painter, const TickedAxis& axis, double edge);

} // namespace opscope
