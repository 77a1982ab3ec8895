#pragma once

#include "core/rewrite/pass.h"

namespace opscope {

/// Makes a Scan of opset 8, whose operands have a batch axis, a Scan over that axis around a Scan of each item.
Rewrite upgradeBatchedScan(const PassContext& context, const Node& node);

} // namespace opscope
