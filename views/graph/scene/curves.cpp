#include "views/graph/scene/curves.h"

namespace opscope {

QPainterPath curveThrough(const std::vector<Point>& route)
{
    QPainterPath path({route.front().x, route.front().y});
    double turn = turnReach;
    for (size_t i = 1; i < route.size(); ++i) {
        const Point from = route[i - 1];
        const Point to = route[i];
        if (from.x == to.x) {
            if (i + 1 == route.size() || route[i + 1].x != to.x)
                path.lineTo(to.x, to.y);
        } else if (from.y == to.y) {
            path.cubicTo(from.x, from.y + turn, to.x, to.y + turn, to.x, to.y);
            turn = -turn;
        } else {
            path.cubicTo(from.x, (from.y + to.y) / 2, to.x, (from.y + to.y) / 2, to.x, to.y);
        }
    }
    return path;
}

} // namespace opscope
