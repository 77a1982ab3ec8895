#pragma once

#include "core/layout/spline.h"

#include <QPainterPath>

namespace opscope {

QPainterPath curveThrough(const Spline& route);

} // namespace opscope
