#pragma once

#include "core/compare/comparison.h"

namespace opscope {

/// Where the loops or branches behind a pair first part, as a sentence that names the nodes and the iteration. Empty
/// if a side has no body or is a recording, or nothing in the bodies can be paired and differs.
std::string differenceInBodies(const Comparison& comparison, const TensorPair& pair, const Registry& registry);

} // namespace opscope
