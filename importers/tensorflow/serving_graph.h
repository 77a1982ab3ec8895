#pragma once

// Narrowing a MetaGraph's graph to the part that is wanted.

#include "core/ir/model.h"

namespace opscope {

/// TensorFlow 2 stores a signature as a call of a function, which often only calls another. This moves the nodes of the
/// function that does the work into the main graph, under their own names, and connects the outputs to them. Returns
/// those nodes. It does nothing if that could change what runs, or if `alsoKept` or the setup needs the function.
std::vector<NodeId> unwrapSignature(Model& model, const std::vector<NodeId>& alsoKept);

/// Under this key, narrowed() notes in the model's metadata how many nodes it left out.
inline constexpr const char* hiddenNodesKey = "hidden nodes";

/// The model with only its outputs, its setup, `alsoKept` and their ancestors, and the functions that those call.
/// Of the inputs, it has the first `fixedInputs` and those that these nodes read.
Model narrowed(const Model& model, const std::vector<NodeId>& alsoKept, size_t fixedInputs);

} // namespace opscope
