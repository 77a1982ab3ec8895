#pragma once

// Which kernels ONNX Runtime has for a processor, by the table that tools/make_runtime_kernels.py writes.

#include "core/ops/signature.h"

#include <map>

namespace opscope {

/// The element type that a node gives each type variable of its signature.
using TypeChoice = std::map<std::string, DType>;

/// The release that the table was made from, as in "1.24".
std::string runtimeRelease();

/// Whether the runtime can run the op of the default domain whose version began at opset `since`. It computes float16
/// in float32 by itself. True for a version that is newer than the table.
bool runtimeHasKernel(const std::string& op, int since, const TypeChoice& types);

} // namespace opscope
