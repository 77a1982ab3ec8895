#include "core/dialects/onnx/passes/open/growth.h"

#include "core/rewrite/opening.h"

namespace opscope {

Rewrite followWith(Rewriter& edit, const Node& node, const char* op, std::vector<ValueId> inputs, Attributes attributes,
                   std::string description)
{
    edit.replaceControl(node.id, {edit.replace(node, op, std::move(inputs), std::move(attributes)).id});
    return edit.finish("follow-dimension", std::move(description));
}

bool isMultiple(const Dim& whole, const Dim& part)
{
    return part != 0 && floorDivide(whole, part) * part == whole;
}

Growth::Growth(const PassContext& context, const std::map<std::string, int64_t>& frozen)
    : m_context(context), m_sizes(frozen), m_trialSizes(trialSizes(frozen)),
      m_frozen(factsAtSizes(context.model, context.registry, m_sizes)),
      m_grown(factsAtSizes(context.model, context.registry, m_trialSizes))
{
}

void Growth::update(const Node& node)
{
    const Model& model = m_context.model;
    for (Facts* facts : {&m_frozen, &m_grown}) {
        for (const ValueId input : node.inputs) {
            if (input != ValueId::None && !facts->values.contains(input))
                facts->values[input] = sourceFact(model, model.value(input));
        }
        inferNode(model, m_context.registry, node, *facts);
    }
    // An axis that is handed on keeps the place of its unit.
    for (const ValueId input : node.inputs) {
        for (const Axis& from : axesOf(input)) {
            for (const ValueId output : from.outer == 1 ? std::vector<ValueId>() : node.outputs) {
                for (const Axis& to : axesOf(output)) {
                    if (grown(output).dim(to.index) == grown(input).dim(from.index))
                        m_outers.try_emplace({output, to.index}, from.outer);
                }
            }
        }
    }
}

std::optional<Growth::Axis> Growth::axisOf(ValueId value, int64_t index) const
{
    const std::optional<Dims>& before = frozen(value).shape;
    const std::optional<Dims>& after = grown(value).shape;
    if (!before || !after || before->size() != after->size() || index < 0 || index >= std::ssize(*before))
        return std::nullopt;
    const Dim& size = (*before)[index];
    if (size.isUnknown() || (*after)[index].isUnknown() || size == (*after)[index])
        return std::nullopt;
    const auto outer = m_outers.find({value, index});
    Axis axis{index, outer == m_outers.end() ? 1 : outer->second, size, {}};
    for (const auto& [name, was] : m_sizes) {
        if (size * m_trialSizes.at(name) != (*after)[index] * was)
            continue;
        axis.name = name;
        if (isMultiple(size, axis.outer * was))
            axis.unit = was;
    }
    return axis;
}

std::vector<Growth::Axis> Growth::axesOf(ValueId value) const
{
    std::vector<Axis> axes;
    for (int64_t index = 0; frozen(value).shape && index < frozen(value).rank(); ++index) {
        if (std::optional<Axis> axis = axisOf(value, index))
            axes.push_back(std::move(*axis));
    }
    return axes;
}

} // namespace opscope
