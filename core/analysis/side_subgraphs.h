#pragma once

#include "core/analysis/liveness.h"

namespace opscope {

/// Finds the parts of a model that exist only for an Assert or a NoOp. Lists are sorted by id.
/// It stays usable while nodes are removed from the model.
class SideSubgraphs {
public:
    explicit SideSubgraphs(const Model& model);

    /// The node and everything in its graph that exists only to feed it. For an Assert, or an If or call that holds
    /// one, that includes the guard: the Identity and Merge nodes after it whose values nothing else reads, and their
    /// branches. Empty if some other node or an output needs a value of `node` itself.
    std::vector<NodeId> of(const Node& node) const;

    /// Whether the node is an Assert, or exists only to run one in its bodies.
    bool isAssertOrGuard(const Node& node, Effects& effects) const;

    /// The subgraph of an Assert across graphs: where it sits in a body that is only its guard, all of that node's
    /// bodies and the node's own subgraph belong to it.
    std::vector<NodeId> ofAssert(const Node& assert, Effects& effects) const;

private:
    std::vector<NodeId> leftoversOf(const Node& node) const;

    const Model& m_model;
    /// For each subgraph and function, the nodes that run it.
    std::unordered_map<GraphId, std::vector<NodeId>> m_callers;
    /// Constants that nothing reads, by name scope.
    std::unordered_map<std::string, std::vector<NodeId>> m_unusedConstants;
};

} // namespace opscope
