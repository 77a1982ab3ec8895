#pragma once

// What several passes do alike.

#include "core/analysis/conditions.h"
#include "core/analysis/effects.h"
#include "core/ir/editor.h"
#include "core/rewrite/pass.h"

namespace opscope {

/// Declines, by throwing, if the node is unsupported or invalid: rewriting it would hide the fault.
void requireValid(const PassContext& context, const Node& node);

/// Whether an ONNX node cannot run, but lies in a branch, which a run may never take. It is written as it is.
bool failsOnlyOnItsBranch(const Model& model, const Facts& facts, const Node& node);

/// Declines, by throwing, if the node is on a branch of a Switch, where a replacement might run when it should not.
void requireUnconditional(Conditions& conditions, const Node& node);

/// Whether any control edge begins or ends at the node.
bool hasControlEdges(const Model& model, const Node& node);

/// A node to put beside or in place of `source`: in its graph, and remembering where it came from.
Node nodeFrom(const Node& source, OpId op, std::string name);
/// A copy of `input` under the id `output`, by the Identity op of the source's framework.
Node identityFrom(const Node& source, ValueId input, ValueId output);

/// Replaces a node by what an expansion says. Its outputs keep their ids, and its control edges their order.
Rewrite expandNode(const PassContext& context, const Node& node, const Expansion& expansion, std::string rule);
/// As above, for an op that has the signature of `op` and not of the node's own.
Rewrite expandNode(const PassContext& context, const Node& node, ResolvedOp op, const Expansion& expansion,
                   std::string rule);

/// The nodes of the main graph and its subgraphs, and of the functions that they use.
std::vector<NodeId> writtenNodes(const Model& model);

/// Removes the functions that no node uses; nothing if all are used.
std::optional<Rewrite> removeUnusedFunctions(const PassContext& context);

/// An empty branch or body of `owner`. Declines, by throwing, if ONNX Runtime could not read graphs nested so deep.
Graph newSubgraph(const Editor& editor, const Node& owner, std::string name);
void addResult(const Editor& editor, Graph& graph, ValueId value);

/// Whether something up to this node writes or asserts, so that the node must run although nothing reads its result.
bool mustRun(Effects& effects, NodeId node);
/// Adds to `nodes` the producers in `graph` of those `values` that must run.
void addEffectsOf(const Model& model, Effects& effects, GraphId graph, const std::vector<ValueId>& values,
                  std::vector<NodeId>& nodes);

/// Makes those of the editor's `nodes` that touch state or assert wait for `earlier`.
void orderEffectsAfter(const PassContext& context, Editor& editor, const std::vector<NodeId>& nodes,
                       const std::vector<NodeId>& earlier);

/// Has the driver visit the node whose subgraph this is again; does nothing for another graph.
void revisitOwner(Editor& editor, GraphId graph);
/// The start of a pass whose rule keeps nothing between nodes.
std::function<Rule(const PassContext&)> stateless(std::optional<Rewrite> (*rule)(const PassContext&, const Node&));

/// Records that `node` does the work of `source` too.
void addSource(Node& node, const Node& source);

} // namespace opscope
