#pragma once

#include "core/rewrite/rewriter.h"

namespace opscope {

/// Which axes of a model grow with its opened dimensions. It infers the model twice, at the frozen sizes and at larger
/// ones, and holds the two against each other.
class Growth {
public:
    /// An axis whose frozen size is outer × unit × some inner size, where the unit is what grows.
    struct Axis {
        int64_t index;
        Dim outer;
        Dim unit;
        /// The opened name with which it grows in proportion; empty if there is none.
        std::string name;
    };

    Growth(const PassContext& context, const std::map<std::string, int64_t>& frozen);

    /// Call it for each node, after those that it reads.
    void update(const Node& node);
    void setOuter(ValueId value, int64_t axis, const Dim& outer) { m_outers[{value, axis}] = outer; }

    const Fact& frozen(ValueId value) const { return m_frozen.of(value); }
    const Fact& grown(ValueId value) const { return m_grown.of(value); }
    int64_t frozenSize(const std::string& name) const { return m_sizes.at(name); }
    /// Whether the node is sound at the frozen sizes, and whether it then fails at the larger ones.
    bool isSound(const Node& node) const { return !m_frozen.problems.contains(node.id); }
    bool fails(const Node& node) const { return m_grown.problems.contains(node.id); }

    /// With only its type and rank, so that no formula takes a size for a constant.
    std::pair<ValueId, Fact> openOperand(ValueId value) const
    {
        return {value, Fact::tensorOf(frozen(value).type(), Dims(frozen(value).rank()))};
    }

    std::vector<Axis> axesOf(ValueId value) const;
    std::optional<Axis> axisOf(ValueId value, int64_t index) const;

private:
    const PassContext& m_context;
    std::map<std::string, int64_t> m_sizes;
    std::map<std::string, int64_t> m_trialSizes;
    Facts m_frozen;
    Facts m_grown;
    std::map<std::pair<ValueId, int64_t>, Dim> m_outers;
};

/// Ends an edit by putting an op with these inputs in the node's place.
Rewrite followWith(Rewriter& edit, const Node& node, const char* op, std::vector<ValueId> inputs, Attributes attributes,
                   std::string description);
/// For Reshape and its kin; nothing if the node follows already.
std::optional<Rewrite> followReshape(const PassContext& context, Growth& growth, const Node& node);

/// Whether `whole` is known to be a multiple of `part`.
bool isMultiple(const Dim& whole, const Dim& part);

} // namespace opscope
