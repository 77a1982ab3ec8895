#pragma once

#include "core/rewrite/pass.h"

#include <set>

namespace opscope {

class Editor;

/// Collects an edit of the ONNX nodes of one graph. Its patch also removes the plain nodes that lose their last reader,
/// so that the next rule can count on the readers that it sees. All of it costs time in proportion to the edit.
class Rewriter {
public:
    /// What is added goes into the graph of `anchor`, at its opset, and is named after it.
    Rewriter(const PassContext& context, const Node& anchor) : m_context(context), m_anchor(anchor) {}

    ValueId constant(Tensor tensor);
    /// An int64 vector.
    ValueId constant(const Ints& numbers) { return constant(Tensor::ints(numbers)); }
    /// A value that takes over from `old` but holds other numbers, and so has another id and a longer name.
    /// It is a weight if `tensor` is given.
    ValueId variantOf(ValueId old, std::string_view suffix, Tensor tensor = {});
    /// A value that holds Transpose(old, permutation), and says so.
    ValueId relayoutOf(ValueId old, const Ints& permutation, Tensor tensor = {});
    /// Makes a weight of a value whose node is removed.
    void makeWeight(ValueId value, Tensor tensor);

    /// A copy of a node under its own id, which the caller may change until finish(), though not in what it computes.
    Node& change(const Node& node);
    /// Removes `old`, and returns a copy of it under a new id, which the caller may change until finish().
    Node& replace(const Node& old);
    /// As above, with another op.
    Node& replace(const Node& old, const char* op, std::vector<ValueId> inputs, Attributes attributes = {});
    /// Adds a node that helps `source`. Returns its output, which is a new value unless one is given.
    ValueId add(const Node& source, const char* op, std::vector<ValueId> inputs, Attributes attributes = {},
                ValueId output = ValueId::None);
    void remove(const Node& node);
    /// Makes all that reads or returns `from`, whose node is removed, use `to`. Where a graph could not return `to`,
    /// an Identity keeps making `from`.
    void forward(ValueId from, ValueId to);

    Rewrite finish(std::string rule, std::string description);

private:
    ValueId addValue(std::string name, Tensor tensor);
    ValueId resolve(ValueId value) const;
    const Node* producer(ValueId value) const;
    void forwardReturns(Editor& editor);
    void forwardReads();
    void prune();
    bool isUsed(ValueId value) const;

    const PassContext& m_context;
    const Node& m_anchor;
    /// Nodes that are new or changed.
    std::map<NodeId, Node> m_nodes;
    std::map<ValueId, Value> m_values;
    std::set<NodeId> m_removed;
    std::map<ValueId, ValueId> m_forwards;

    // Filled by finish(): which of m_nodes makes a value, and how often they and the changed graphs use it.
    std::unordered_map<ValueId, NodeId> m_producers;
    std::unordered_map<ValueId, int> m_uses;
};

/// Records that `node` does the work of `source` too.
void addSource(Node& node, const Node& source);

/// Removes a node whose only result is `value`. Nothing for an Identity that a graph's output needs.
std::optional<Rewrite> bypass(const PassContext& context, const Node& node, ValueId value, std::string rule,
                              std::string description);

} // namespace opscope
