#pragma once

#include "core/layout/diagram.h"

namespace opscope {

/// Sets of boxes that lie in one scope and work only on the shapes of what one box makes. No path leaves such a set and
/// comes back, so it can be shown as one box. Small ones are left out. `scopes` has a number for each box.
std::vector<std::vector<size_t>> shapeClusters(const Diagram& diagram, const std::vector<size_t>& scopes);

} // namespace opscope
