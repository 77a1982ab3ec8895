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
    /// What an element is called; no label is longer than the first or the last.
    std::function<int64_t(int64_t)> label;
};

/// Marks round positions, as many as there is room for: below `edge` for a horizontal axis, and else left of it.
void paintTicks(QPainter& painter, const TickedAxis& axis, double edge);

} // namespace opscope
