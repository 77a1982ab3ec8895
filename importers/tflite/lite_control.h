#pragma once

#include "core/ir/model.h"

// TensorFlow Lite's control flow, variables and tables are TensorFlow's, and so open as its ops.

namespace opscope::lite {

/// The function that a subgraph becomes.
std::string functionName(int64_t subgraph);
/// Replaces such ops in all graphs, and keeps those that touch state in the order of the file.
void adoptTensorFlowOps(Model& model);

} // namespace opscope::lite
