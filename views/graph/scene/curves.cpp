#include "views/graph/scene/curves.h"

#include <algorithm>
#include <span>

namespace opscope {

QPainterPath curveThrough(const Spline& route)
{
    QPainterPath path({route.front().x, route.front().y});
    for (size_t i = 0; i + 3 < route.size(); i += 3) {
        const auto curve = std::span(route).subspan(i, 4);
        // Qt strokes a straight line many times faster.
        if (std::ranges::count(curve, curve[0].x, &Point::x) == 4 ||
            std::ranges::count(curve, curve[0].y, &Point::y) == 4)
            path.lineTo(curve[3].x, curve[3].y);
        else
            path.cubicTo(curve[1].x, curve[1].y, curve[2].x, curve[2].y, curve[3].x, curve[3].y);
    }
    return path;
}

} // namespace opscope
