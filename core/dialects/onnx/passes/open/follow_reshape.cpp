// Finds the axis of a frozen shape to which an opened size goes. A size of 1 could go to several, and it takes the one
// that exporters mean. findMixing() checks the choice.

#include "core/dialects/onnx/passes/open/growth.h"

#include <algorithm>

namespace opscope {
namespace {

Dim sizeBefore(const Dims& dims, int64_t index)
{
    return product(std::span(dims).first(index));
}

class ReshapeFollower {
public:
    ReshapeFollower(const PassContext& context, Growth& growth, const Node& node)
        : m_context(context), m_growth(growth), m_node(node), m_x(node.inputs[0]), m_y(node.outputs[0]),
          m_isReshape(node.op.name == "Reshape"), m_axes(growth.axesOf(m_x)), m_from(growth.frozen(m_x).dims()),
          m_to(growth.frozen(m_y).dims()), m_stated(m_isReshape ? growth.frozen(node.inputs[1]).contents() : m_to)
    {
    }

    std::optional<Rewrite> run()
    {
        if (isMovedToFront())
            return moveToFront();
        if (!m_isReshape && !losesAxis())
            return std::nullopt;
        for (const Growth::Axis& axis : m_axes) {
            const auto computed = computedPlace(axis);
            const auto place = computed ? *computed : likelyPlace(axis);
            m_growth.setOuter(m_y, place.first, place.second);
            m_places.emplace(place.first, axis);
        }
        if (followsAlready())
            return std::nullopt;
        m_operands = {m_growth.openOperand(m_x)};
        if (m_isReshape)
            m_operands.emplace_back(m_node.inputs[1], m_context.facts.of(m_node.inputs[1]));
        for (const Growth::Axis& axis : m_axes)
            m_operands.push_back(m_growth.openOperand(measureOf(axis).first));
        Rewriter edit(m_context);
        const ValueId shape =
            edit.addFormula(m_node, m_node.graph, m_operands, [this](Expander& e) { return newShape(e); });
        return followWith(edit, m_node, "Reshape", {m_x, shape}, {},
                          tr("Axis %1 of the shape %2 now follows the input", m_places.begin()->first, m_to));
    }

private:
    Dim sizeBeforeUnit(const Growth::Axis& axis) const { return sizeBefore(m_from, axis.index) * axis.outer; }

    /// The axes of the result that begin where the unit does, and those of them that have just its size.
    std::pair<Ints, Ints> startsOf(const Growth::Axis& axis) const
    {
        std::pair<Ints, Ints> starts;
        for (int64_t index = 0; index <= std::ssize(m_to); ++index) {
            if (sizeBefore(m_to, index) != sizeBeforeUnit(axis))
                continue;
            starts.first.push_back(index);
            if (index < std::ssize(m_to) && m_to[index] == axis.unit)
                starts.second.push_back(index);
        }
        return starts;
    }

    /// At a batch of 1, simplifiers drop the Transpose that brings it to the front, or turn that into a Reshape.
    bool isMovedToFront() const
    {
        const Growth::Axis& axis = m_axes.front();
        return m_axes.size() == 1 && axis.unit == 1 && !m_to.empty() && m_to.front() == 1 &&
               sizeBeforeUnit(axis) != 1 && allNumbers(m_from) && startsOf(axis).second.empty() &&
               !computedPlace(axis) && (m_isReshape || m_from[axis.index] != 1);
    }

    Rewrite moveToFront()
    {
        const int64_t before = sizeBeforeUnit(m_axes.front()).number();
        Rewriter edit(m_context);
        const ValueId moved = edit.addFormula(m_node, m_node.graph, {m_growth.openOperand(m_x)}, [&](Expander& e) {
            return transpose(reshape(e.input(0), {before, -1, product(m_from).number() / before}), {1, 0, 2});
        });
        Shape shape = toShape(m_to);
        shape.front() = -1;
        const ValueId sizes =
            edit.addValue(m_node.graph, m_context.model.label(m_node) + "/shape", Tensor::ints(shape));
        return followWith(edit, m_node, "Reshape", {moved, sizes}, {},
                          tr("Axis %1 of the shape %2 now follows the input", 0, m_to));
    }

    /// Whether an op that states no shape does with the axis what only a frozen size allows.
    bool losesAxis() const
    {
        if (m_node.op.name == "Squeeze")
            return m_growth.fails(m_node) || m_growth.grown(m_y).rank() != std::ssize(m_to);
        // A new first axis before a merged one gives the batch its own again.
        const Growth::Axis& first = m_axes.front();
        const bool isMerged = m_from.front() != first.unit || m_node.op.name == "Flatten";
        return first.index == 0 && first.outer == 1 && isMerged && m_growth.grown(m_y).dim(0) == first.unit;
    }

    /// An axis of the result, and the size before the unit in it. A shape that the model computes has the last word.
    std::optional<std::pair<int64_t, Dim>> computedPlace(const Growth::Axis& axis) const
    {
        if (!m_isReshape || m_growth.fails(m_node) ||
            sameFact(m_growth.frozen(m_node.inputs[1]), m_growth.grown(m_node.inputs[1])))
            return std::nullopt;
        for (const Growth::Axis& own : m_growth.axesOf(m_y)) {
            const Dim passed = sizeBefore(m_to, own.index);
            if (own.name == axis.name && m_stated[own.index] != -1)
                return std::pair(own.index, isMultiple(sizeBeforeUnit(axis), passed)
                                                ? floorDivide(sizeBeforeUnit(axis), passed)
                                                : 1);
        }
        return std::nullopt;
    }

    std::pair<int64_t, Dim> likelyPlace(const Growth::Axis& axis) const
    {
        const Dim before = sizeBeforeUnit(axis);
        const auto [starts, exact] = startsOf(axis);
        if (!exact.empty()) {
            const bool stays = m_from[axis.index] == axis.unit && std::ranges::count(exact, axis.index) > 0;
            return {stays ? axis.index : exact.front(), 1};
        }
        // Unless the axes after it are split, as into heads, it joins the one before: [steps × batch, features].
        if (!starts.empty() && starts.front() > 0 && axis.unit == 1 && m_from[axis.index] == axis.outer &&
            std::ssize(m_to) - starts.front() < std::ssize(m_from) - axis.index)
            return {starts.front() - 1, m_to[starts.front() - 1]};
        if (!starts.empty() && starts.front() < std::ssize(m_to))
            return {starts.front(), 1};
        for (int64_t index = 0; index < std::ssize(m_to); ++index) {
            if (isMultiple(before, sizeBefore(m_to, index)) &&
                isMultiple(sizeBefore(m_to, index + 1), before * axis.unit))
                return {index, floorDivide(before, sizeBefore(m_to, index))};
        }
        throw Unsupported(tr("axis %1 of the shape %2 has no place in the shape %3", axis.index, m_from, m_to));
    }

    bool followsAlready() const
    {
        return m_isReshape && !m_growth.fails(m_node) &&
               std::ranges::all_of(countUp(0, std::ssize(m_to)), [&](int64_t index) {
                   const bool isUnseen = m_to[index].isUnknown() && (m_stated[index] == -1 || m_stated[index] == 0);
                   return (m_places.contains(index) && isUnseen) ||
                          m_growth.axisOf(m_y, index).has_value() == m_places.contains(index);
               });
    }

    /// An axis of a value that grows as this one does, and whose frozen size is a number.
    std::pair<ValueId, int64_t> measureOf(const Growth::Axis& axis) const
    {
        if (m_from[axis.index].isNumber())
            return {m_x, axis.index};
        for (const Port& port : m_context.model.mainGraph().inputs) {
            const Dims dims = m_context.model.value(port.value).declared.shape.value_or(Dims());
            if (const auto found = std::ranges::find(dims, axis.name, &Dim::symbolName);
                found != dims.end() && !axis.name.empty())
                return {port.value, found - dims.begin()};
        }
        throw NotKnown(tr("a size of its input does not grow in proportion to an opened one"));
    }

    /// The frozen size of an axis of the result; no term if it must be left to follow from the others.
    Term frozenEntry(Expander& e, int64_t index) const
    {
        if (m_to[index].isNumber())
            return e.vector({m_to[index].number()});
        const bool isUsable =
            m_isReshape && m_stated[index] != -1 && !(m_stated[index] == 0 && m_places.contains(index));
        return isUsable ? slice(e.input(1), 0, index, index + 1) : Term();
    }

    Term newShape(Expander& e) const
    {
        Terms sizes;
        for (int64_t index = 0; index < std::ssize(m_to); ++index)
            sizes.push_back(frozenEntry(e, index));
        const auto isLeft = [](const Term& size) { return !size; };
        // A constant shape suits more compilers than one that is computed.
        if (m_places.count(m_places.begin()->first) == m_places.size() && std::ranges::none_of(sizes, isLeft))
            sizes[m_places.begin()->first] = Term();
        for (const auto& [index, axis] : m_places) {
            Term& size = sizes[index];
            if (!size)
                continue;
            const auto [value, along] = measureOf(axis);
            const int64_t was = m_growth.frozen(value).dim(along).number();
            const Term now =
                sizeOf(e.input(std::ranges::find(m_operands, value, &Operands::value_type::first) - m_operands.begin()),
                       along);
            size = size.isConstant() && size.tensor().toInt() == was ? now : size * now / static_cast<double>(was);
        }
        if (std::ranges::count_if(sizes, isLeft) > 1)
            throw NotKnown(tr("its shape is not known"));
        std::ranges::replace_if(sizes, isLeft, e.vector({-1}));
        const Term all = concat(sizes, 0);
        return all.isConstant() ? e.constant(all.tensor()) : all;
    }

    const PassContext& m_context;
    Growth& m_growth;
    const Node& m_node;
    const ValueId m_x;
    const ValueId m_y;
    const bool m_isReshape;
    const std::vector<Growth::Axis> m_axes;
    const Dims m_from;
    const Dims m_to;
    /// What the node's second input holds.
    const Dims m_stated;
    /// By axis of the result, those of the input that go there.
    std::multimap<int64_t, Growth::Axis> m_places;
    Operands m_operands;
};

} // namespace

std::optional<Rewrite> followReshape(const PassContext& context, Growth& growth, const Node& node)
{
    return growth.axesOf(node.inputs[0]).empty() ? std::nullopt : ReshapeFollower(context, growth, node).run();
}

} // namespace opscope
