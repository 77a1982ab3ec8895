#pragma once

#include "core/ops/signature.h"

namespace opscope {

/// The linked ONNX library's schema for this op and version, with its documentation.
std::optional<Signature> librarySignature(const OpId& op);

} // namespace opscope
