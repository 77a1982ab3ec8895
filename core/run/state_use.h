#pragma once

// What a run will do with variables and tables, as far as can be told before it starts.

#include "core/run/plan.h"

namespace opscope {

/// Whether Graph::setup must run before this plan of the main graph.
bool needsSetup(const Model& model, const Registry& registry, const Plan& plan);

/// Whether a run of the main graph sees all state as every such run does: it writes none, and feeds no initialiser.
bool seesStoredState(const Model& model, const Registry& registry, const Feeds& feeds,
                     const std::vector<ValueId>& fetches, const std::vector<NodeId>& targets);

} // namespace opscope
