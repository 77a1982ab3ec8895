#pragma once

// Where the handle of a TensorFlow variable or table goes.

#include "core/analysis/liveness.h"

#include <set>

namespace opscope {

bool isVariableNode(const Node& node);
bool isTableNode(const Node& node);

/// Handles that meet in some place, such as the argument of a function, and so must be rewritten together.
struct HandleFamily {
    /// The nodes of the variables or tables.
    std::set<NodeId> owners;
    /// How many those are; nodes with one shared name are the same.
    size_t resourceCount = 0;
    /// Handles, or references.
    std::set<ValueId> handles;
    /// Nodes that only pass a handle on, or into their bodies.
    std::set<NodeId> carriers;
    /// Nodes that read or write through a handle.
    std::set<NodeId> users;
    /// Nodes that take a handle, but that no output needs.
    std::set<NodeId> deadUsers;
    /// Whether a handle goes into a branch or loop of TensorFlow 1.
    bool isRouted = false;
};

/// It stays usable while edits keep the ids of carriers and make no dead node live.
class HandleFamilies {
public:
    explicit HandleFamilies(const Model& model);

    bool isDead(NodeId node) const { return m_dead.contains(node); }
    /// Of a live variable or table. Throws Unsupported if a handle of the family comes from neither.
    HandleFamily of(const Node& owner) const;
    /// What the variable holds when a run begins; no tensor if it has no stored value.
    Tensor storedValue(const Node& variable) const;

private:
    class Search;

    const Model& m_model;
    NodeSet m_dead;
    std::unordered_map<GraphId, std::vector<NodeId>> m_callers;
    std::map<std::string, std::vector<NodeId>> m_namesakes;
};

/// For a call, If, Case or While, the position of the first input that its functions get; nothing for another node.
std::optional<size_t> firstArgument(const Model& model, const Node& node);
bool isWhile(const Node& node);

} // namespace opscope
