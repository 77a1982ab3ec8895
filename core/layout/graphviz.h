#pragma once

#include "core/layout/placement.h"

namespace opscope {

/// Has the process that runs Graphviz load meanwhile, so that the first layout need not wait for it. Returns at once.
void prepareDot();

/// As Graphviz's dot ranks, orders, places and routes it; nothing if that fails, crashes or takes too long.
/// The lines must form no cycle.
std::optional<Placement> placeWithDot(const PlacementRequest& request);

} // namespace opscope
