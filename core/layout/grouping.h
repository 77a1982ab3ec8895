#pragma once

#include "core/analysis/findings.h"
#include "core/layout/digraph.h"

namespace opscope {

enum class GroupKind : uint8_t {
    /// The nodes of one name scope.
    Scope,
    /// A stretch of a graph or scope that would be too long to read.
    Section,
    /// An Assert, with all that exists only to feed it.
    Assert,
    /// What became of a call when its function was inlined.
    Call,
};

/// Tells a group from the others of its model. It is made of names, such as "encoder/layer.0", so it is the same at
/// every step of a conversion and whenever the model is opened. Empty for no group.
using GroupKey = std::string;

/// The groups of a model as it was opened. A node of a later step goes where its sources were, so a group is the same
/// group at every step of a conversion.
struct Grouping {
    struct Group {
        /// noIndex for one that lies directly in its graph.
        size_t parent;
        GroupKey key;
        GroupKind kind;
        std::string name;
        /// The name scope that its nodes share.
        std::string scope;
    };

    /// What is known of a node that has a box of its own.
    struct Member {
        /// noIndex if it lies directly in its graph.
        size_t group;
        GraphId graph;
        /// Its place in an order in which the graph can run.
        size_t position;
    };

    /// What is known of a node that calls a function.
    struct Call {
        GroupKey key;
        std::string name;
        /// Whether other nodes call the function too.
        bool isShared;
    };

    std::vector<Group> groups;
    std::unordered_map<NodeId, Member> members;
    std::unordered_map<NodeId, Call> calls;
};

/// A graph of up to this many boxes is not cut into sections, and opens with every group open.
inline constexpr size_t mostBoxesInSmallGraph = 100;

/// No group waits for a group that waits for it, except in a real loop: a scope that would is split.
Grouping makeGrouping(const Model& model, const Facts& facts, const std::vector<Finding>& findings);

} // namespace opscope
