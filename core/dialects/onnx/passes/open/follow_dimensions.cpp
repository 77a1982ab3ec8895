// Has the nodes follow the dimensions that were opened in the inputs: the sizes of Reshape, Resize and Expand, a Slice
// that took the whole axis, a Squeeze that dropped it, and operands that have the frozen size, such as a class token
// or a first state. Leaves operands that differ along the axis, such as a table of positions.

#include "core/dialects/onnx/dialect.h"
#include "core/dialects/onnx/passes/open/growth.h"
#include "core/dialects/onnx/passes/simplify/matching.h"
#include "core/ops/tensors/movement.h"
#include "core/run/interpreter.h"

#include <algorithm>
#include <utility>

namespace opscope {
namespace {

/// An axis of one of a node's inputs.
struct OperandAxis {
    size_t input;
    int64_t axis;
};

class Follower {
public:
    Follower(const PassContext& context, const std::map<std::string, int64_t>& frozen)
        : m_context(context), m_model(context.model), m_growth(context, frozen), m_firstNew(newNodeId())
    {
    }

    std::optional<Rewrite> operator()(const Node& node)
    {
        // The driver may come to what was just made only after the nodes that read it.
        for (const NodeId id : std::exchange(m_made, {})) {
            if (m_model.find(id))
                m_growth.update(m_model.node(id));
        }
        m_growth.update(node);
        std::optional<Rewrite> rewrite = follow(node);
        for (size_t i = 0; rewrite && i < rewrite->patch.nodes.size(); ++i)
            m_made.push_back(rewrite->patch.nodes[i].id());
        return rewrite;
    }

private:
    std::optional<Rewrite> follow(const Node& node)
    {
        if (node.id > m_firstNew || !isStandard(node.op) || !Registry::builtIn(node.op) || !m_growth.isSound(node) ||
            std::ranges::all_of(node.inputs, [&](ValueId input) { return m_growth.axesOf(input).empty(); }))
            return std::nullopt;
        if (isAnyOf(node, {"Reshape", "Squeeze", "Unsqueeze", "Flatten"}))
            return followReshape(m_context, m_growth, node);
        if (node.op.name == "Resize")
            return followResize(node);
        if (node.op.name == "Expand")
            return followExpand(node);
        return node.op.name == "Slice" ? followSlice(node) : repeatOperands(node);
    }

    Rewrite withInput(const Node& node, size_t index, const Operands& operands,
                      const std::function<Term(Expander&)>& formula, std::string description) const
    {
        Rewriter edit(m_context);
        std::vector<ValueId> inputs = node.inputs;
        inputs[index] = edit.addFormula(node, node.graph, operands, formula);
        return followWith(edit, node, node.op.name.c_str(), inputs, node.attributes, std::move(description));
    }

    /// For an operand that lists something for the given axes: the places in it whose axes grow in the first input.
    std::vector<std::pair<int64_t, Growth::Axis>> growingEntries(const Node& node, const Ints& axes) const
    {
        std::vector<std::pair<int64_t, Growth::Axis>> entries;
        for (int64_t i = 0; i < std::ssize(axes); ++i) {
            if (const auto axis = m_growth.axisOf(node.inputs[0], axes[i]))
                entries.emplace_back(i, *axis);
        }
        return entries;
    }

    bool isFrozenEntry(ValueId list, int64_t place) const
    {
        const Dim entry = m_growth.frozen(list).contents().at(place);
        return entry.isNumber() && entry == m_growth.grown(list).contents().at(place);
    }

    /// The operand `index`, with other entries at some places.
    Rewrite withEntries(const Node& node, size_t index,
                        const std::map<int64_t, std::function<Term(Expander&)>>& entries) const
    {
        const ValueId list = node.inputs[index];
        const Dims old = m_growth.frozen(list).contents();
        const auto formula = [&](Expander& e) {
            Terms parts;
            for (int64_t i = 0; i < std::ssize(old); ++i)
                parts.push_back(entries.contains(i) ? cast(entries.at(i)(e), e.input(1).dtype())
                                                    : slice(e.input(1), 0, i, i + 1));
            const Term all = concat(parts, 0);
            return all.isConstant() ? e.constant(all.tensor()) : all;
        };
        return withInput(node, index, {m_growth.openOperand(node.inputs[0]), {list, m_context.facts.of(list)}}, formula,
                         tr("Entry %1 of %2 now follows the input", entries.begin()->first, old));
    }

    std::optional<Rewrite> followResize(const Node& node) const
    {
        constexpr size_t sizes = 3;
        const Fact& x = m_growth.frozen(node.inputs[0]);
        if (inputOf(node, sizes) == ValueId::None || m_growth.frozen(node.inputs[sizes]).contents().empty())
            return std::nullopt;
        std::map<int64_t, std::function<Term(Expander&)>> entries;
        for (const auto& entry :
             growingEntries(node, normalizeAxes(intsAttribute(node, "axes", countUp(0, x.rank())), x.rank()))) {
            if (!isFrozenEntry(node.inputs[sizes], entry.first))
                continue;
            const auto from = static_cast<double>(x.dim(entry.second.index).number());
            const auto to = static_cast<double>(m_growth.frozen(node.inputs[sizes]).contents()[entry.first].number());
            entries[entry.first] = [from, to, axis = entry.second.index](Expander& e) {
                return from == to ? sizeOf(e.input(0), axis) : sizeOf(e.input(0), axis) * to / from;
            };
        }
        return entries.empty() ? std::nullopt : std::optional(withEntries(node, sizes, entries));
    }

    std::optional<Rewrite> followExpand(const Node& node) const
    {
        const int64_t rank = m_growth.frozen(node.inputs[0]).rank();
        const Dims stated = m_growth.frozen(node.inputs[1]).contents();
        std::map<int64_t, std::function<Term(Expander&)>> entries;
        for (const auto& [place, axis] : growingEntries(node, countUp(rank - std::ssize(stated), rank))) {
            if (isFrozenEntry(node.inputs[1], place) && stated[place] != 1 &&
                stated[place] == m_growth.frozen(node.inputs[0]).dim(axis.index))
                entries[place] = [](Expander& e) { return e.vector({1}); };
        }
        return entries.empty() ? std::nullopt : std::optional(withEntries(node, 1, entries));
    }

    std::optional<Rewrite> followSlice(const Node& node) const
    {
        constexpr size_t ends = 2;
        const ValueId y = node.outputs[0];
        std::map<int64_t, std::function<Term(Expander&)>> entries;
        for (const auto& [place, axis] : growingEntries(node, slicedAxes(m_context, node).value_or(Ints()))) {
            const bool tookAll = m_growth.frozen(y).dim(axis.index) == m_growth.frozen(node.inputs[0]).dim(axis.index);
            if (tookAll && isFrozenEntry(node.inputs[ends], place) &&
                m_growth.frozen(node.inputs[ends]).contents()[place].number() > 0 &&
                m_growth.grown(y).dim(axis.index) != m_growth.grown(node.inputs[0]).dim(axis.index))
                entries[place] = [](Expander& e) { return e.vector({INT32_MAX}); };
        }
        return entries.empty() ? std::nullopt : std::optional(withEntries(node, ends, entries));
    }

    /// Groups of axes that must have one size. With `broadcasts`, 1 will do too.
    std::vector<std::vector<OperandAxis>> tiedAxes(const Node& node, bool& broadcasts) const
    {
        if (isAnyOf(node, {"LSTM", "GRU", "RNN"})) {
            const int64_t axis = intAttribute(node, "layout", 0) == 0 ? 1 : 0;
            return {{{0, axis}, {4, 0}, {5, axis}, {6, axis}}};
        }
        const bool isAlongAxis = isAnyOf(node, {"Concat", "GatherElements", "ScatterElements"});
        broadcasts = hasRole(node, {Role::Elementwise, Role::MatrixProduct});
        std::vector<std::vector<OperandAxis>> groups;
        const int64_t rank = isAlongAxis || broadcasts ? m_growth.frozen(node.outputs[0]).rank() : 0;
        for (int64_t fromEnd = hasRole(node, Role::MatrixProduct) ? 3 : 1; fromEnd <= rank; ++fromEnd) {
            if (isAlongAxis && rank - fromEnd == normalizeAxis(intAttribute(node, "axis", 0), rank))
                continue;
            std::vector<OperandAxis>& group = groups.emplace_back();
            for (size_t i = 0; i < node.inputs.size(); ++i) {
                if (node.inputs[i] != ValueId::None && m_growth.frozen(node.inputs[i]).rank() >= fromEnd)
                    group.push_back({i, m_growth.frozen(node.inputs[i]).rank() - fromEnd});
            }
        }
        return groups;
    }

    /// Declines unless the value is the same for each of `count` blocks along the axis.
    void requireAlike(ValueId value, int64_t axis, int64_t count) const
    {
        const auto isAlike = [&] {
            const Tensor all = run(m_model, m_context.registry, {}, {.fetches = {value}}).front().tensor();
            const int64_t block = all.dim(axis) / count;
            return identical(sliceTensor(all, axis, 0, all.dim(axis) - block),
                             sliceTensor(all, axis, block, all.dim(axis) - block));
        };
        if (count > 1 && (m_model.isInput(value) || m_model.value(value).graph != m_model.mainGraph().id || !isAlike()))
            throw Unsupported(
                tr("“%1” has the frozen size, and differs along axis %2", m_model.value(value).name, axis));
    }

    std::optional<Rewrite> repeatOperands(const Node& node) const
    {
        Rewriter edit(m_context);
        std::vector<ValueId> inputs = node.inputs;
        std::vector<std::string> names;
        bool broadcasts = false;
        for (const std::vector<OperandAxis>& group : tiedAxes(node, broadcasts)) {
            const auto growthOf = [&](const OperandAxis& place) {
                return m_growth.axisOf(inputOf(node, place.input), place.axis);
            };
            const auto leader =
                std::ranges::find_if(group, [&](const OperandAxis& place) { return growthOf(place).has_value(); });
            for (const OperandAxis& place : leader == group.end() ? std::vector<OperandAxis>() : group) {
                const ValueId value = inputOf(node, place.input);
                if (value == ValueId::None || growthOf(place) || !m_growth.grown(value).shape)
                    continue;
                const Dim& size = m_growth.grown(value).dim(place.axis);
                const Growth::Axis axis = *growthOf(*leader);
                if (!size.isNumber() || size != m_growth.frozen(node.inputs[leader->input]).dim(leader->axis) ||
                    (broadcasts && size == 1))
                    continue;
                const int64_t count = axis.outer == 1 ? axis.unit.number() : size.number();
                requireAlike(value, place.axis, count);
                const int64_t block = size.number() / count;
                const auto repeated = [&](Expander& e) {
                    Term one = count == 1 ? e.input(0) : slice(e.input(0), place.axis, 0, block);
                    if (broadcasts && block == 1)
                        return one;
                    const Term wanted = sizeOf(e.input(1), leader->axis);
                    Terms factors(one.rank(), e.vector({1}));
                    factors[place.axis] = block == 1 ? wanted : wanted / static_cast<double>(block);
                    return e.op(block == 1 ? "Expand" : "Tile", {one, concat(factors, 0)});
                };
                const Operands operands{{inputs[place.input], m_growth.openOperand(value).second},
                                        m_growth.openOperand(node.inputs[leader->input])};
                inputs[place.input] = edit.addFormula(node, node.graph, operands, repeated);
                names.push_back(m_model.value(value).name);
            }
        }
        if (names.empty())
            return std::nullopt;
        return followWith(edit, node, node.op.name.c_str(), inputs, node.attributes,
                          tr("“%1” is repeated for each sample", join(names)));
    }

    const PassContext& m_context;
    const Model& m_model;
    Growth m_growth;
    NodeId m_firstNew;
    std::vector<NodeId> m_made;
};

} // namespace

Pass followDimensionsPass(const std::map<std::string, int64_t>& frozen)
{
    return {Pass::opening,
            tr("Follows the dimensions that you opened through the sizes and constants that froze them."),
            [frozen](const PassContext& context) -> Rule { return Follower(context, frozen); }};
}

} // namespace opscope
