#pragma once

// Decides which groups are open.

#include "views/graph/scene/scene_maker.h"

namespace opscope {

class SceneBuilder;

/// Writes the request's change, pick and revealed node into its folding.
void applyWishes(const Hierarchy& hierarchy, SceneRequest& request);

/// Decides on the groups that come into view undecided, and notes that in the folding. Returns whether each group of
/// the hierarchy is open.
std::vector<bool> unfold(const Hierarchy& hierarchy, SceneBuilder& builder, SceneRequest& request);

} // namespace opscope
