#pragma once

// Walks over a model. None of them recurses on the depth of a graph.

#include "core/ir/model.h"

namespace opscope {

/// How deep subgraphs and function calls may nest.
inline constexpr int deepestNesting = 64;

/// The subgraphs of a node, and theirs in turn; outer ones first.
std::vector<GraphId> nestedGraphs(const Model& model, const Node& node);

/// The graphs that a node can run: its subgraphs, the functions that its attributes name, and the function that it is
/// a call of. Each comes with the name of its attribute, which is empty for the last.
std::vector<std::pair<std::string, GraphId>> bodiesOf(const Model& model, const Node& node);

/// The graphs that the nodes can run, at any depth; outer ones first.
std::vector<GraphId> graphsRunBy(const Model& model, std::vector<NodeId> nodes);

/// The nodes, then those of these graphs.
std::vector<NodeId> withBodies(const Model& model, std::vector<NodeId> nodes);

/// The values that a node reads: its inputs, then what its subgraphs take from around them. No ValueId::None.
std::vector<ValueId> valuesRead(const Model& model, const Node& node);

/// The node of `graph` that is `node` or holds it in a subgraph; None if there is none.
NodeId enclosingNode(const Model& model, NodeId node, GraphId graph);

/// The values that cross the edge of some nodes of one graph, in the order of the nodes.
struct Crossings {
    std::vector<ValueId> entering;
    /// Read outside, or returned. If there are none, what the nodes make and nothing reads.
    std::vector<ValueId> leaving;
};

Crossings crossingsOf(const Model& model, const std::vector<NodeId>& nodes);

enum class Edges : uint8_t { Data, DataAndControl };

/// The nodes of its own graph that a node waits for.
std::vector<NodeId> predecessors(const Model& model, const Node& node, Edges edges = Edges::DataAndControl);
/// The nodes of its own graph that wait for it.
std::vector<NodeId> successors(const Model& model, const Node& node, Edges edges = Edges::DataAndControl);

/// The nodes that make a graph's outputs, and its control outputs.
std::vector<NodeId> resultNodes(const Model& model, const Graph& graph);

struct Ordering {
    /// Each node after its predecessors, except where a cycle forbids it.
    std::vector<NodeId> nodes;
    /// One node of each cycle that was met. Those through Node::closesLoop are not counted.
    std::vector<NodeId> cycles;
};

/// `targets` and everything that `before` leads to from them.
Ordering orderFrom(const Model& model, const std::vector<NodeId>& targets,
                   const std::function<std::vector<NodeId>(const Node&)>& before);
/// `targets` and their ancestors.
Ordering ancestors(const Model& model, const std::vector<NodeId>& targets, Edges edges = Edges::DataAndControl);
/// All nodes of a graph. The order of the file is kept if it is a valid one.
Ordering topologicalOrder(const Model& model, GraphId graph);

} // namespace opscope
