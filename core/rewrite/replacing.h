#pragma once

#include "core/rewrite/rewriting.h"

namespace opscope {

/// Some nodes of one graph, and the values by which a graph in text takes their place.
struct Replaced {
    /// Where nothing is replaced, and the graph is only added, the node beside which it goes.
    const Node& beside;
    std::vector<NodeId> nodes;
    std::vector<ValueId> inputs;
    std::vector<ValueId> outputs;
};

/// Removes the constant nodes that only the nodes which are `gone` read, unless they make a value that is `kept`.
void removeSpareConstants(Editor& editor, const std::vector<NodeId>& gone, const std::vector<ValueId>& kept = {});

/// Has a copy of `graph` make the outputs. Of the nodes, those stay whose results others read. Throws an Error, which
/// names the copy, if one of its nodes does not fit its inputs, or if the result would depend on itself.
/// Returns what is known of the outputs.
std::vector<Fact> replaceWithGraph(const PassContext& context, Editor& editor, const Replaced& replaced,
                                   const Model& graph, const Attributes& captured = {});

} // namespace opscope
