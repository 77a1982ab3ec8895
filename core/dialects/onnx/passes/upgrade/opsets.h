#pragma once

// Which ONNX opset a model is converted to, and whether a node is valid there.

#include "core/rewrite/pass.h"
#include "core/rewrite/target.h"

namespace opscope {

/// Opset 17 for TensorFlow and for ONNX files older than 13; otherwise the file's own.
int targetOpset(const Model& model);

/// The target opset, raised as far as nodes that were made for a newer one need.
int neededOpset(const PassContext& context);

/// Throws an Error with the reason unless the node, unchanged, is standard ONNX that means the same at `opset`.
void checkAtOpset(const PassContext& context, const Node& node, int opset);

/// Replaces an op that `opset` has in another form, or does not have, by its expansion. Nothing for any other node.
std::optional<Rewrite> upgradeNode(const PassContext& context, const Node& node, int opset);

} // namespace opscope
