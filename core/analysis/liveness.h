#pragma once

#include "core/analysis/effects.h"

#include <unordered_set>

namespace opscope {

using NodeSet = std::unordered_set<NodeId>;

/// The nodes, in all graphs, that may run when the model does: those reached along data and control edges, and
/// Graph::setup if any of them uses a variable or table.
NodeSet liveNodes(const Model& model);

/// The live nodes, less those that serve only an unused argument or result of a call.
NodeSet usedNodes(const Model& model);

/// Those of the used nodes on which the outputs' values depend. Control edges count only where they select a branch
/// or lead to a write.
NodeSet neededNodes(const Model& model, const NodeSet& used, Effects& effects);

} // namespace opscope
