#pragma once

#include "core/ops/expander.h"
#include "core/rewrite/rewriting.h"

namespace opscope {

using Operands = std::vector<std::pair<ValueId, Fact>>;
/// For each node that goes, the nodes that its control edges come from instead.
using Heirs = std::map<NodeId, std::vector<NodeId>>;

/// The editor of rules and of the user's edits: it also makes nodes and values, which remember where they came from.
/// All of it costs time in proportion to the edit.
class Rewriter : public Editor {
public:
    using NodeTest = bool (*)(const PassContext&, const Node&);

    explicit Rewriter(const PassContext& context) : Editor(context.model), m_context(context) {}
    /// For an edit of the graph of `anchor`. It also removes the disposable nodes that lose their last reader, so that
    /// the next rule can count on the readers that it sees.
    Rewriter(const PassContext& context, const Node& anchor, NodeTest isDisposable)
        : Editor(context.model), m_context(context), m_anchor(&anchor), m_isDisposable(isDisposable)
    {
    }

    /// A value that no node makes yet.
    ValueId addValue(GraphId graph, std::string name, Tensor initializer = {});
    ValueId addOutput(Node& node, const std::string& stem);
    /// Adds a node that helps `source`, at its opset. Returns its output, which is a new value unless one is given.
    ValueId add(const Node& source, const char* op, std::vector<ValueId> inputs, Attributes attributes = {},
                ValueId output = ValueId::None);
    /// Adds an Identity of the model's framework beside `source`.
    NodeId addCopy(const Node& source, ValueId input, ValueId output, std::vector<NodeId> after = {});

    /// What an expansion makes of a node whose inputs have these facts.
    Expanded record(const Node& pattern, const std::vector<Fact>& inputs, const Expansion& expansion) const;
    /// Adds that in the image of `pattern`: in its graph, under its name, and making those outputs that it has. Returns
    /// the nodes. Unless `needsNodes`, an output may become a weight, or give way to an input.
    std::vector<NodeId> place(const Node& pattern, Expanded expanded, bool needsNodes = true);
    /// Adds to `graph` what a formula needs to compute one value, which may be an operand or a weight.
    ValueId addFormula(const Node& source, GraphId graph, const Operands& operands,
                       const std::function<Term(Expander&)>& formula);

    /// Removes `old`, and returns a copy of it under a new id.
    Node& replace(const Node& old);
    Node& replace(const Node& old, const char* op, std::vector<ValueId> inputs, Attributes attributes = {});
    /// Removes the nodes. An heir may itself be one of them. Call it when all heirs are added.
    void replaceNodes(const Heirs& heirs);

    // These need an anchor, in whose graph they work.
    ValueId constant(Tensor tensor);
    ValueId constant(const Ints& numbers) { return constant(Tensor::ints(numbers)); }
    /// A value that takes over from `old` but holds other numbers, and so has another id and a longer name.
    ValueId variantOf(ValueId old, std::string_view suffix, Tensor weight = {});
    /// A value that holds Transpose(old, permutation), and says so.
    ValueId relayoutOf(ValueId old, const Ints& permutation);
    /// In the end, all that reads or returns `from`, whose node is removed, uses `to`. Where a graph could not return
    /// `to`, an Identity keeps making `from`.
    void forward(ValueId from, ValueId to) { m_forwards[from] = to; }

    using Editor::finish;
    Rewrite finish(std::string rule, std::string description);

protected:
    const PassContext& m_context;

private:
    ValueId resolve(ValueId value) const;
    const Node* producer(ValueId value) const;
    void forwardReturns();
    void forwardReads();
    void prune();
    bool isUsed(ValueId value) const;

    const Node* m_anchor = nullptr;
    NodeTest m_isDisposable = nullptr;
    std::map<ValueId, ValueId> m_forwards;
    // Filled by finish(): which new or changed node makes a value, and how often they and the changed graphs use it.
    std::unordered_map<ValueId, NodeId> m_producers;
    std::unordered_map<ValueId, int> m_uses;
};

} // namespace opscope
