#pragma once

#include "core/analysis/liveness.h"
#include "core/ir/editor.h"

namespace opscope {

/// Puts nodes of the model into another graph, where they may read other values. A node that moves keeps its id and
/// its values; a copy gets new ones.
class Transplant {
public:
    /// Copies are named with `suffix`.
    Transplant(Editor& editor, GraphId into, std::string suffix = {})
        : m_editor(editor), m_into(into), m_suffix(std::move(suffix))
    {
    }

    /// Call it before place().
    void substitute(ValueId from, ValueId to) { m_values[from] = to; }
    /// Control edges from other nodes are cut. Declines, by throwing, to copy a node that has subgraphs.
    void place(const std::vector<NodeId>& nodes, const NodeSet& copied);

    /// What stands for a value in the new graph.
    ValueId valueFor(ValueId value) const;
    /// What stands for those of the nodes that were placed.
    std::vector<NodeId> nodesFor(const std::vector<NodeId>& nodes) const;

private:
    void rewire(Node& node) const;
    void rewireSubgraphs(const Node& owner);

    Editor& m_editor;
    GraphId m_into;
    std::string m_suffix;
    std::unordered_map<ValueId, ValueId> m_values;
    std::unordered_map<NodeId, NodeId> m_nodes;
};

} // namespace opscope
