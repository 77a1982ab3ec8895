#pragma once

#include "core/rewrite/rewriting.h"

namespace opscope {

/// A function's nodes, copied to where it is called.
struct InlinedBody {
    /// The copies of the function's results, and of its control outputs.
    std::vector<ValueId> outputs;
    std::vector<NodeId> controlOutputs;
    /// The copies, without those in their subgraphs.
    std::vector<NodeId> nodes;
    /// Those of them that wait for no other, and those after which all have run.
    std::set<NodeId> sources;
    std::vector<NodeId> results;
};

/// Copies the nodes that a body runs into the graph `into`, reading `arguments` and named under `caller`.
/// `resultIds` are ids that results should take where a copied node makes them.
InlinedBody copyBody(Editor& editor, const Node& caller, const Body& body, GraphId into,
                     const std::vector<ValueId>& arguments, const std::vector<ValueId>& resultIds = {});

/// Replaces a call by its body. The body starts after the call's control inputs, and whatever came after the call
/// comes after the body's effects. With `conditions`, the body of a call on a branch of a Switch stays on that branch.
Patch inlineCall(const PassContext& context, const Node& written, const Body& body, Conditions* conditions = nullptr);

/// Declines, by throwing, if the function calls itself, however indirectly.
void requireNotRecursive(const Model& model, GraphId function);

/// Call it before a copy of a node is renamed. The copy then names the variable or table that the original does, and
/// belongs to a loop of its own, told apart by `tag`.
void keepNamedThings(Node& copy, const std::string& tag);

} // namespace opscope
