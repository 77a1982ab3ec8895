#pragma once

#include "core/dialects/tensorflow/ops/control/list_items.h"
#include "core/rewrite/rewriter.h"

namespace opscope {

/// The values that stand for one list as it passes through its ops, copies, branches and loops. All of them must
/// change their form together.
class ListGroup {
public:
    /// A node's inputs and outputs that are such values; nothing if it is not an op on them.
    using Ports = std::function<std::optional<std::vector<ValueId>>(const Node&)>;

    /// Declines, by throwing, if the list reaches anything else.
    ListGroup(const Model& model, ValueId seed, const Ports& ports);

    const std::set<ValueId>& values() const { return m_values; }
    /// In order of id.
    std::vector<const Node*> ops() const;

    /// Gives every value a successor, and has the copies, branches and loops carry those. The caller replaces the ops.
    void renew(Rewriter& editor);
    /// After renew(): the node, reading and making the successors.
    Node renewed(Node node) const;
    /// Removes the old values, and the nodes that have heirs.
    Patch finish(Rewriter& editor, Heirs heirs) const;

private:
    void add(ValueId value);
    void addSlot(const Node& owner, size_t slot);
    void visitNode(const Node& node, ValueId value, const Ports& ports);
    void visitGraph(const Graph& graph, ValueId value);

    const Model& m_model;
    std::set<ValueId> m_values;
    std::vector<ValueId> m_pending;
    std::set<NodeId> m_ops;
    /// Identity, If and Loop.
    std::set<NodeId> m_carriers;
    std::unordered_map<ValueId, ValueId> m_successors;
    Heirs m_copies;
};

/// Whether a TensorListSetItem lengthens its list when the index is past the end.
bool mayGrow(const Node& node);
/// Whether a list op adds an item at the end in each iteration of its Loop, and nothing else there changes the list.
bool appendsInLoop(const PassContext& context, const Node& node);
/// Whether a list op fails unless the items that it reads have one shape.
bool stacksItems(const Node& node);
/// Whether every size is a number or a symbol, so that two tensors with this fact have one shape.
bool hasKnownSizes(const Fact& fact);

} // namespace opscope
