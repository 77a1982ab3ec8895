#pragma once

#include "core/layout/part.h"

namespace opscope {

/// Gathers each run of layers that are alike into a repetition. A layer is one part, or several that recur together.
/// The parts must be in reading order.
void gatherSeries(std::vector<Part>& parts, const std::vector<Block>& blocks);

} // namespace opscope
