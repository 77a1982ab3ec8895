#pragma once

#include "core/ir/node.h"
#include "core/ops/signature.h"

namespace opscope {

/// Lists the values that the op's enumerated attributes may have, which ONNX's schemas give only in prose.
void addChoices(const OpId& op, Signature& signature);

} // namespace opscope
