#pragma once

// How a call reaches into a function's body. Inference, the interpreter and inlining agree through these.

#include "core/ir/graph.h"

namespace opscope {

/// Throws Invalid unless the graph takes this many arguments. An ONNX function may be given fewer.
void checkArgumentCount(const Graph& graph, size_t count);

/// The attributes that a call gives, followed by the function's defaults for the rest.
Attributes callAttributes(const Graph& function, const Attributes& given);

/// The node with its attribute references replaced from `attributes`; nothing if it has none.
std::optional<Node> bindNode(const Node& node, const Attributes& attributes);

} // namespace opscope
