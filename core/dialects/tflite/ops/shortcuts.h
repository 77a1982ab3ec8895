#pragma once

#include "core/ops/context.h"

namespace opscope::lite {

/// For float32 or bytes throughout, with filters that take all channels, or one each.
Shortcut convolutionInOnePass(bool isDepthwise);
/// For float32 without an activation.
std::vector<Data> maxPoolInOnePass(const OpContext& c);

} // namespace opscope::lite
