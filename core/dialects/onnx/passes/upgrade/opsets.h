#pragma once

// Which ONNX opset a model is converted to, and whether a node is valid there.

#include "core/rewrite/pass.h"
#include "core/rewrite/target.h"

namespace opscope {

/// Opset 17 for TensorFlow and for ONNX files older than 13; otherwise the file's own.
int targetOpset(const Model& model);

/// That of the goal. Without one, the target opset, raised as far as nodes that were made for a newer one need, and
/// kept among those that the goal's kernels take. Throws Unsupported for one that cannot be written.
int neededOpset(const PassContext& context);

/// Throws an Error with the reason unless the node, unchanged, is standard ONNX that means the same at `opset`.
void checkAtOpset(const PassContext& context, const Node& node, int opset);

bool isValidAt(const PassContext& context, const Node& node, int opset);
/// Whether the standard has the node's op at `opset`, with the meaning that it has at the node's version.
bool meansTheSame(const Node& node, int opset);

/// Moves the nodes that mean the same at `opset` there: the older ones or, with `movesNewer`, all.
std::optional<Rewrite> setOpset(const PassContext& context, int opset, bool movesNewer);

/// Replaces an op that `opset` has in another form, or does not have, by its expansion. Nothing for any other node.
std::optional<Rewrite> upgradeNode(const PassContext& context, const Node& node, int opset);

} // namespace opscope
