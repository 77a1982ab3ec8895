#pragma once

#include "core/analysis/findings.h"
#include "core/base/digraph.h"

#include <unordered_set>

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
    /// Nodes that a recogniser knows, or one turn of a repetition that has no scope.
    Block,
    /// Layers that are alike. They are its members.
    Repeat,
    /// The members of a repetition that are not on show, between those that are. It never opens.
    Rest,
    /// Inputs or outputs of one family.
    Ports,
};

/// Tells a group from the others of its model. It is made of names, such as "encoder/layer.0", so it is the same at
/// every step of a conversion and whenever the model is opened. Empty for no group.
using GroupKey = std::string;

/// For each group on which the user or a first view has decided, whether it is open.
using Folding = std::unordered_map<GroupKey, bool>;

/// What a group is called, and what is said of it.
struct GroupWords {
    /// What it is, or else the last part of its scope.
    std::string name{};
    /// What tells it from others of that name: the last part of its scope, or its place among layers.
    std::string byname{};
    /// Its blocks and their sizes, as the model was opened. Empty if its ops say as much.
    std::string contents{};
};

/// The groups of a model as it was opened. A node of a later step goes where its sources were, so a group is the same
/// group at every step of a conversion.
struct Grouping {
    struct Group {
        /// noIndex for one that lies directly in its graph.
        size_t parent;
        GroupKey key;
        GroupKind kind;
        GroupWords words;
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
    /// The graphs that are read by their groups, and not node by node.
    std::unordered_set<GraphId> large;
    /// What each body does, if it has any layer.
    std::unordered_map<GraphId, std::string> bodies;
};

/// A graph of more boxes than this is large. So is one of two fifths as many, if most of it lies in blocks.
inline constexpr size_t mostBoxesInSmallGraph = 100;
/// One of up to this many is read node by node, and has no blocks or repetitions.
inline constexpr size_t mostBoxesInTinyGraph = 24;

/// No group waits for a group that waits for it, except in a real loop: a scope that would is split.
Grouping makeGrouping(const Model& model, const Facts& facts, const std::vector<Finding>& findings,
                      const std::vector<PatternRule>& rules = {});

} // namespace opscope
