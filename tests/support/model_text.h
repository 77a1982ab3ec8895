#pragma once

#include "core/ir/model.h"

namespace opscope {

/// A graph as text, a line a node in the order of execution, with subgraphs indented and small weights spelt out:
///
///     y = Add(x, [1, 2]) after(check)
///     return y
///
/// It is for tests and for reading, and leaves out attributes, types and domains other than TensorFlow's.
std::string graphText(const Model& model, GraphId graph);

} // namespace opscope
