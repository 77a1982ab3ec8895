#pragma once

#include "core/analysis/findings.h"

namespace opscope {

struct Conversion;

/// The nodes of the result that keep it from being written, each with the reason. Unsupported ops come first, since
/// what follows them is often left only because their results are unknown.
std::vector<Finding> exportObstacles(const Conversion& conversion, const Registry& registry);

/// The nodes of the main graph and its subgraphs, and of the functions that they use.
std::vector<NodeId> writtenNodes(const Model& model);

} // namespace opscope
