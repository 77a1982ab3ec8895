#pragma once

#include "core/ops/dialect.h"

namespace opscope {

/// TensorFlow's ops, and the functions of a TensorFlow model. Their version is always 1.
inline constexpr const char* tfDomain = "tf";

Dialect tensorFlowDialect();

// One file each.
Pass foldBranchesPass();
Pass freezeVariablesPass();
Pass liftControlFlowPass();
Pass arraysToListsPass();
Pass lowerListsPass();
Pass lowerTensorFlowPass();
Pass lowerAssertsPass();

} // namespace opscope
