#pragma once

// Finding one's way among a model's graphs.

#include "core/ir/model.h"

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

} // namespace opscope
