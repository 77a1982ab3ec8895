#pragma once

#include "core/layout/geometry.h"

#include <QPainterPath>

#include <vector>

namespace opscope {

/// How far a U-turn reaches beyond its two points, at most.
inline constexpr double turnReach = 20;

/// The curve that a route of a Placement stands for.
QPainterPath curveThrough(const std::vector<Point>& route);

} // namespace opscope
