#pragma once

// The parts of a graph that exist only for an Assert or a NoOp.

#include "core/analysis/liveness.h"

namespace opscope {

/// The node and everything in its graph that exists only to feed it. For an Assert, or an If or call that holds one,
/// that includes the guard: the Identity and Merge nodes after it whose values nothing else reads, and their branches.
/// Sorted by id. Empty if some other node or an output needs a value of `node` itself.
std::vector<NodeId> sideSubgraph(const Model& model, const Node& node);

/// Whether the node is an Assert, or exists only to run one in its bodies.
bool isAssertOrGuard(const Model& model, Effects& effects, const Node& node);

/// The subgraph of an Assert across graphs: where it sits in a body that is only its guard, all of that node's bodies
/// and the node's own side subgraph belong to it.
std::vector<NodeId> assertSubgraph(const Model& model, Effects& effects, const Node& assert,
                                   const std::unordered_map<GraphId, std::vector<NodeId>>& callers);

/// For each subgraph and function, the nodes that run it.
std::unordered_map<GraphId, std::vector<NodeId>> callersOfGraphs(const Model& model);

} // namespace opscope
