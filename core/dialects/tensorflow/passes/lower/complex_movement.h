#pragma once

#include "core/rewrite/pass.h"

namespace opscope {

/// Has an ONNX op that only moves or measures complex numbers work on their parts instead, since runtimes have no
/// kernels for complex types. Nothing for any other node.
std::optional<Rewrite> moveComplexParts(const PassContext& context, const Node& node);

} // namespace opscope
