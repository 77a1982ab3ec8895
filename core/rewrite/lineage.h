#pragma once

// Where a node came from and what becomes of it. Each function scans the history once.

#include "core/rewrite/conversion.h"

namespace opscope {

/// Whether one of two lists of origins holds all of the other: one node came from the other, or both from one.
bool areKin(std::span<const NodeId> a, std::span<const NodeId> b);
/// Node::origins() without the copy.
std::span<const NodeId> originsOf(const Node& node);

struct Lineage {
    /// The steps that make, remove or alter the node and its kin, in order. Merely reading another value is no change.
    std::vector<size_t> steps;
    /// Its kin in the conversion's result.
    std::vector<NodeId> heirs;
    /// The runs that left the node itself, with their reasons.
    std::vector<std::pair<const PassRun*, const Decline*>> declines;
};

Lineage lineageOf(const Conversion& conversion, const Node& node);

/// The first step from `position` on that changes the node, or else the value, in any way.
std::optional<size_t> nextStepTouching(const Conversion& conversion, size_t position, NodeId node, ValueId value);

/// Of the nodes of the opened file that a step's node came from, the one that it stands for; null if it has no node.
const Node* sourceOfStep(const Model& original, const Step& step);

} // namespace opscope
