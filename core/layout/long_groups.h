#pragma once

// The time of dot grows faster than its graph, so a long group is cut between ranks and laid out in parts.

#include "core/layout/placement.h"

namespace opscope {

/// The ranks at which the second and later parts begin; empty if the group is short or has no narrow place.
std::vector<int> cutsOf(const PlacementRequest& request);

/// Has the cache place each part, and joins the lines that cross from one to the next.
Placement placeInParts(const PlacementRequest& request, const std::vector<int>& cuts, PlacementCache& cache);

} // namespace opscope
