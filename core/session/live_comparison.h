#pragma once

#include "core/session/live_model.h"

namespace opscope {

/// Runs the model as the user would. If the outputs are wrong, finds the first wrong tensor; if they are wrong or there
/// are none, the cause. docs/runtimes.md explains the method.
Comparison compareLive(const LiveModel& live, const Registry& registry, const UserRuntime& runtime,
                       const CompareOptions& options);

} // namespace opscope
