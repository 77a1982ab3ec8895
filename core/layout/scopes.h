#pragma once

#include "core/ir/model.h"

#include <optional>

namespace opscope {

/// The name scope of a node, with slashes between its parts, as in "encoder/layer.0"; empty for the outermost.
/// It comes from the metadata of PyTorch's newer exporter, or else from the name. Nothing if the node does not say.
std::optional<std::string> scopeOf(const Node& node);

/// TensorFlow Lite's converter joins the names of all that it fuses with semicolons. The first is that of the last op.
std::string_view leadingName(std::string_view name);

} // namespace opscope
