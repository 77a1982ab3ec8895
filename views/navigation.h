#pragma once

// Finding one's way among a model's graphs, and from one step of its conversion to another.

#include "core/ir/model.h"
#include "views/selection.h"

namespace opscope {

struct PathEntry {
    /// None for a function that nothing calls.
    NodeId caller;
    GraphId graph;

    bool operator==(const PathEntry&) const = default;
};

/// The bodies opened on the way from the main graph; empty for the main graph itself.
using GraphPath = std::vector<PathEntry>;

GraphId graphAt(const Model& model, const GraphPath& path);
/// Where a model is first shown: past the graphs that only hand their inputs and variables on to one call.
GraphPath firstPath(const Model& model);
/// A shortest path to a graph.
GraphPath pathTo(const Model& model, GraphId graph);
/// As much of a path as still exists in the model.
GraphPath survivingPath(const Model& model, GraphPath path);

/// The graph that holds a selection; None if the model does not have it.
GraphId graphOf(const Model& model, const Selection& selection);
/// A value's producer if it has one, or else the value.
Selection selectionOf(const Model& model, ValueId value);

/// What stands for a node of another step in this model: the node itself, whatever now makes its first output, or a
/// node with the same origin. Empty if nothing is left of it.
Selection counterpartOf(const Model& model, const Node& node);

} // namespace opscope
