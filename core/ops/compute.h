#pragma once

#include "core/ops/context.h"

namespace opscope {

/// The first output of a built-in op on tensors: for a kernel that needs another op but cannot be an expansion.
Tensor compute(const OpContext& context, const OpId& op, const std::vector<Tensor>& inputs, Attributes attributes = {});
/// As above, for an ONNX op at expansionOpset.
Tensor compute(const OpContext& context, const char* op, const std::vector<Tensor>& inputs, Attributes attributes = {});

} // namespace opscope
