#pragma once

#include "core/dialects/onnx/passes/simplify/relayout.h"
#include "core/rewrite/rewriter.h"

namespace opscope {

/// The connected nodes on one side of a Transpose that can compute in the layout of its other side.
class Region {
public:
    /// Spreads both ways from `seed`, which is to be transposed by `layout`, and stops at every Transpose.
    Region(const PassContext& context, SymbolicFacts& facts, const Node& transpose, ValueId seed, Permutation layout);

    /// The values in the region and on its border, each with its new layout.
    const std::map<ValueId, Permutation>& layouts() const { return m_layouts; }
    /// How many nodes it looked at.
    size_t effort() const { return m_effort; }

    /// Moves the region to the new layout, with a Transpose wherever its border needs one. Nothing unless that leaves
    /// fewer; those that move only axes of size 1 count only in a tie. Call it once.
    std::optional<Rewrite> rewrite();

private:
    /// A value as the Transpose of another.
    struct View {
        ValueId base;
        Permutation permutation;
    };

    void reach(ValueId value, const Permutation& layout);
    void tryNode(const Node& node, ValueId value);

    std::optional<Permutation> plainPermutation(const Node* node) const;
    View viewOf(ValueId value, size_t rank) const;
    ValueId inLayout(const Node& reader, ValueId value, const Permutation& layout, ValueId output = ValueId::None);
    ValueId addTranspose(const Node& reader, const View& view, const Fact& result, ValueId output);
    ValueId broadcastInLayout(const Node& reader, ValueId value, const Permutation& layout);
    ValueId operandFor(const Node& reader, const Operand& operand);
    void serveOutside(ValueId value);
    void serveShapes(ValueId value, size_t rank);

    const PassContext& m_context;
    SymbolicFacts& m_facts;
    const Node& m_transpose;
    const Permutation m_preferred;
    std::map<ValueId, Permutation> m_layouts;
    std::vector<ValueId> m_pending;
    std::map<NodeId, Relayout> m_members;
    size_t m_effort = 0;

    Rewriter m_rewriter;
    /// Each result of a member that changes its layout, as a view of its new value.
    std::map<ValueId, View> m_moved;
    /// The value that holds a Transpose of another, so that none is made twice.
    std::map<std::pair<ValueId, Permutation>, ValueId> m_transposed;
    /// The results of the added Transposes that move only axes of size 1.
    std::set<ValueId> m_reshapes;
};

} // namespace opscope
