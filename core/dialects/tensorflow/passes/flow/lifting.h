#pragma once

// The rules of lift-control-flow.

#include "core/analysis/liveness.h"
#include "core/rewrite/rewriter.h"

namespace opscope {

/// What the rules know of one graph. It stays true while they lift, outermost first, since what is lifted leaves the
/// graph and what replaces it is unconditional.
class Dataflow {
public:
    Dataflow(const PassContext& context, GraphId graph);

    Conditions conditions;
    Effects effects;
    /// Copies of a predicate that were found to serve one `cond` after another.
    std::unordered_set<ValueId> sharedPredicates;

    /// Whether no result of the graph needs the node.
    bool isUnused(NodeId node) const { return m_unused.contains(node); }
    /// Removes the unused nodes that follow these, which are about to leave the graph.
    void removeUnusedAfter(Editor& editor, const std::vector<NodeId>& nodes) const;

private:
    NodeSet m_unused;
};

/// Turns a Merge, those that end the same branches, and those branches into an If. Nothing for a Merge that is inside
/// other control flow.
std::optional<Rewrite> liftMerge(const PassContext& context, Dataflow& dataflow, const Node& merge);
/// Turns the loop of a LoopCond into a Loop. Nothing for one that is inside other control flow.
std::optional<Rewrite> liftFrame(const PassContext& context, Dataflow& dataflow, const Node& loopCond);

// Of TensorFlow 2's ops, whose functions are copied in as subgraphs.
Rewrite liftIf(const PassContext& context, const Node& node);
Rewrite liftCase(const PassContext& context, const Node& node);
Rewrite liftWhile(const PassContext& context, const Node& node);

/// The name scope of a node, as in "cond" for "cond/Merge"; its name if it has none.
std::string scopeName(const Model& model, const Node& node);

} // namespace opscope
