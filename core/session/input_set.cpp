#include "core/session/input_set.h"

#include "core/base/error.h"
#include "core/rewrite/user_edit.h"
#include "core/run/overrides.h"

namespace opscope {

void InputSet::give(const InputSettings& settings)
{
    DimensionSizes sizes;
    for (const auto& [id, setting] : settings) {
        const bool isInput = isModelInput(*m_edited, id);
        const bool keepsShape = isInput && !setting.data && !setting.request.shape;
        const std::optional<Shape> stated = keepsShape ? shapeOf(id) : setting.request.shape;
        (m_settings[id] = setting).request.shape = stated;
        if (!isInput || keepsShape)
            continue;
        // Only a symbol promises that two inputs have one size.
        const Dims dims = m_edited->value(id).declared.shape.value_or(Dims());
        const Shape shape = shapeOf(id).value_or(Shape());
        for (size_t axis = 0; dims.size() == shape.size() && axis < dims.size(); ++axis)
            sizes[dims[axis].symbolName()] = shape[axis];
    }
    resize(sizes);
}

void InputSet::resize(const DimensionSizes& sizes)
{
    for (const Port& port : m_edited->mainGraph().inputs) {
        const std::optional<Shape> shape = isResizable(port.value) ? shapeOf(port.value) : std::nullopt;
        if (const auto resized = shape ? resizedShape(*m_edited, port.value, *shape, sizes) : shape; resized != shape) {
            m_settings[port.value].request.shape = resized;
            m_settings[port.value].name = port.name;
        }
    }
}

void InputSet::useSamples(uint64_t seed, bool keepsGiven)
{
    m_seed = seed;
    for (const Port& port : m_edited->mainGraph().inputs) {
        const std::optional<Shape> shape = shapeOf(port.value);
        if (!keepsGiven && m_settings.erase(port.value) > 0 && shape && !m_edited->value(port.value).initializer)
            m_settings[port.value] = {.request = {.shape = shape}, .name = port.name};
    }
}

Shape InputSet::fitted(ValueId input, Shape shape) const
{
    const std::optional<Dims>& dims = m_edited->value(input).declared.shape;
    if (dims && dims->size() != shape.size())
        return sampleShape(*m_edited, input);
    for (size_t axis = 0; dims && axis < shape.size(); ++axis)
        shape[axis] = (*dims)[axis].isNumber() ? (*dims)[axis].number() : shape[axis];
    return shape;
}

std::optional<Shape> InputSet::shapeOf(ValueId input) const
{
    if (const auto given = m_settings.find(input); given != m_settings.end()) {
        if (const Data& data = given->second.data)
            return data.isTensor() ? std::optional(data.tensor().shape()) : std::nullopt;
        if (const std::optional<Shape>& shape = given->second.request.shape)
            return isModelInput(*m_edited, input) ? fitted(input, *shape) : *shape;
    }
    if (!isModelInput(*m_opened, input))
        return Shape();
    const Value& value = m_opened->value(input);
    if (value.declared.kind > DataKind::Tensor)
        return std::nullopt;
    return value.initializer ? value.initializer.shape() : fitted(input, sampleShape(*m_opened, input));
}

std::map<ValueId, Shape> InputSet::chosenShapes() const
{
    std::map<ValueId, Shape> shapes;
    for (const auto& [id, setting] : m_settings) {
        if (const std::optional<Shape> shape = isModelInput(*m_opened, id) ? shapeOf(id) : std::nullopt)
            shapes[id] = *shape;
    }
    return shapes;
}

bool InputSet::isResizable(ValueId input) const
{
    const auto given = m_settings.find(input);
    return given == m_settings.end() ? !m_opened->value(input).initializer : !given->second.data;
}

bool InputSet::isSampled(ValueId input) const
{
    const auto given = m_settings.find(input);
    return isResizable(input) && (given == m_settings.end() || !given->second.fill) &&
           (!m_sampled || m_sampled->contains(input));
}

bool InputSet::usesSamples() const
{
    return std::ranges::any_of(m_opened->mainGraph().inputs, [&](const Port& port) { return isSampled(port.value); });
}

bool InputSet::isShapeGuessed(ValueId input) const
{
    const Value& value = m_edited->value(input);
    return value.declared.kind == DataKind::Tensor && !value.declared.shape && !value.initializer &&
           !m_settings.contains(input);
}

bool InputSet::isOverride(ValueId value) const
{
    return !isFeedable(*m_opened, value);
}

bool InputSet::isFedAt(const Model& step, ValueId value) const
{
    return isOverride(value) ? static_cast<bool>(step.find(value)) : isFeedable(step, value);
}

std::map<ValueId, size_t> InputSet::ranks() const
{
    std::map<ValueId, size_t> ranks;
    for (const auto& [input, shape] : chosenShapes()) {
        if (!m_opened->value(input).declared.shape)
            ranks[input] = shape.size();
    }
    return ranks;
}

Feeds InputSet::feedsFor(const Model& step) const
{
    Feeds feeds;
    for (const auto& [id, setting] : m_settings) {
        if ((setting.data || setting.fill) && isFedAt(step, id))
            feeds[id] = setting.data ? setting.data : filledTensor(setting.fill, shapeOf(id).value_or(Shape()));
    }
    for (const Port& port : m_opened->mainGraph().inputs) {
        try {
            if (isSampled(port.value) && isFedAt(step, port.value))
                feeds[port.value] = sampleInput(*m_opened, port.value, shapeOf(port.value), m_seed);
        } catch (const Unsupported&) {
            // The run says so, if it needs this input.
        }
    }
    return feeds;
}

InputSet InputSet::withoutOverrides() const
{
    InputSet inputs = *this;
    std::erase_if(inputs.m_settings, [&](const auto& setting) { return isOverride(setting.first); });
    return inputs;
}

} // namespace opscope
