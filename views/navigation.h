#pragma once

// Finding one's way from one step of a conversion to another.

#include "core/analysis/graph_path.h"
#include "views/selection.h"

namespace opscope {

/// The graph that holds a selection; None if the model does not have it.
GraphId graphOf(const Model& model, const Selection& selection);
/// A value's producer if it has one, or else the value.
Selection selectionOf(const Model& model, ValueId value);

/// What stands for a node of another step in this model: the node itself, whatever now makes its first output, or a
/// node with the same origin. Empty if nothing is left of it.
Selection counterpartOf(const Model& model, const Node& node);

} // namespace opscope
