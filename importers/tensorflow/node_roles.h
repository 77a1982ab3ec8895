#pragma once

// Small questions about the nodes of a TensorFlow graph as it was read. A null node has no role.

#include "core/ir/model.h"

namespace opscope {

bool isOneOf(const Node* node, std::initializer_list<std::string_view> ops);
bool isVariable(const Node* node);
bool isPlaceholder(const Node* node);
/// Whether it fills a lookup table.
bool isTableInitializer(const Node* node);

/// What a Const holds; no tensor for any other node.
Tensor constantOf(const Node* node);

/// The node that makes the first input; null if there is none.
const Node* firstProducer(const Model& model, const Node& node);

/// The function of a PartitionedCall or a call by name, if the call has its numbers of arguments and results.
const Graph* calledFunction(const Model& model, const Node& node);

/// The main graph's node that a name such as "x" or "x:1" refers to, or null. It looks at every node.
const Node* findNode(const Model& model, const std::string& name);

} // namespace opscope
