#pragma once

#include "core/rewrite/narrowing.h"

namespace opscope {

/// The narrow form of a weight or of a factor, by the value and the axis of its channels, for its other readers.
using NarrowForms = std::map<std::pair<ValueId, int64_t>, ValueId>;

// These two decline, by throwing, a node that has no such form.
Rewrite toFloat16(const PassContext& context, const Node& node, int opset, NarrowForms& forms);
Rewrite toInt8(const PassContext& context, const Node& node, const std::vector<Interval>& ranges, NarrowForms& forms);

std::optional<Rewrite> mendMask(const PassContext& context, const Node& node);
/// Has a node that only reads sizes read them from the float16 value, so that no cast is kept for it.
std::optional<Rewrite> measureNarrow(const PassContext& context, const Node& node);

} // namespace opscope
