#include "core/layout/spline.h"

#include <cmath>

namespace opscope {
namespace {

Point between(Point a, Point b, double t)
{
    return {std::lerp(a.x, b.x, t), std::lerp(a.y, b.y, t)};
}

} // namespace

void bendTo(Spline& spline, Point end)
{
    const Point start = spline.back();
    const double middle = (start.y + end.y) / 2;
    if (end != start)
        spline.insert(spline.end(), {{start.x, middle}, {end.x, middle}, end});
}

void lineTo(Spline& spline, Point end)
{
    if (const Point start = spline.back(); end != start)
        spline.insert(spline.end(), {start, end, end});
}

void append(Spline& spline, const Spline& next)
{
    bendTo(spline, next.front());
    spline.insert(spline.end(), next.begin() + 1, next.end());
}

void translate(Spline& spline, Point by)
{
    for (Point& point : spline)
        point = {point.x + by.x, point.y + by.y};
}

Point pointOf(const Spline& spline, size_t first, double t)
{
    const Point middle = between(spline[first + 1], spline[first + 2], t);
    return between(between(between(spline[first], spline[first + 1], t), middle, t),
                   between(middle, between(spline[first + 2], spline[first + 3], t), t), t);
}

void splitAt(Spline& spline, double y)
{
    constexpr int halvings = 24;
    for (size_t i = 0; i + 3 < spline.size(); i += 3) {
        if ((spline[i].y - y) * (spline[i + 3].y - y) >= 0)
            continue;
        double low = 0;
        double high = 1;
        for (int k = 0; k < halvings; ++k) {
            const double t = (low + high) / 2;
            ((pointOf(spline, i, t).y < y) == (spline[i].y < y) ? low : high) = t;
        }
        const Point middle = between(spline[i + 1], spline[i + 2], low);
        const Point cut{pointOf(spline, i, low).x, y};
        const Point first = spline[i + 1] = between(spline[i], spline[i + 1], low);
        const Point last = spline[i + 2] = between(spline[i + 2], spline[i + 3], low);
        spline.insert(spline.begin() + static_cast<ptrdiff_t>(i) + 2,
                      {between(first, middle, low), cut, between(middle, last, low)});
    }
}

} // namespace opscope
