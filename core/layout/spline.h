#pragma once

#include "core/layout/geometry.h"

#include <vector>

namespace opscope {

/// Cubic Bézier curves in a row: a start, and then for each curve two control points and its end.
using Spline = std::vector<Point>;

/// Goes on to `end`, leaving and arriving vertically.
void bendTo(Spline& spline, Point end);
/// Goes on in a straight line.
void lineTo(Spline& spline, Point end);
/// Goes on to the start of `next`, and along it.
void append(Spline& spline, const Spline& next);

void translate(Spline& spline, Point by);

/// Ends a curve wherever one passes this height. The shape stays.
void splitAt(Spline& spline, double y);

/// The point of the curve that starts at spline[first], for t from 0 to 1.
Point pointOf(const Spline& spline, size_t first, double t);

} // namespace opscope
