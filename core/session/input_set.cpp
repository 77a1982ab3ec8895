#include "core/session/input_set.h"

#include "core/base/error.h"
#include "core/ops/tensors/casting.h"
#include "core/rewrite/user_edit.h"
#include "core/run/overrides.h"

namespace opscope {

InputSet::InputSet(const std::shared_ptr<const Model>& opened)
    : m_opened(opened), m_edited(opened), m_language(std::make_shared<const LanguageInputs>(*opened))
{
}

void InputSet::give(const InputSettings& settings)
{
    DimensionSizes sizes;
    for (const auto& [id, setting] : settings) {
        const bool isInput = isModelInput(*m_edited, id);
        const bool keepsShape = isInput && !setting.data && !setting.request.shape;
        // One that follows the token ids goes on doing so.
        const bool isPinned = keepsShape && !m_language->followers.contains(id);
        const std::optional<Shape> stated = isPinned ? shapeOf(id) : setting.request.shape;
        const std::optional<std::string> fedBy = m_settings[id].request.fedBy;
        InputRequest& request = (m_settings[id] = setting).request;
        request.shape = stated;
        request.fedBy = request.fedBy ? request.fedBy : fedBy;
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

void InputSet::feedBack(ValueId input, const std::string& output)
{
    if (!isModelInput(*m_edited, input))
        throw Invalid(tr("“%1” is not an input, so nothing can be fed back to it", valueName(*m_edited, input)));
    const std::vector<Port>& outputs = m_edited->mainGraph().outputs;
    const auto isMeant = [&](const Port& port) { return port.name == output || port.name == output + ":0"; };
    const auto port = std::ranges::find_if(outputs, isMeant);
    if (port == outputs.end() && !output.empty())
        throw Invalid(tr("the model has no output “%1” that is a tensor", output));
    m_settings[input].request.fedBy = port == outputs.end() ? "" : port->name;
    m_settings[input].name = valueName(*m_edited, input);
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
        if (!keepsGiven && m_settings.erase(port.value) > 0 && shape && !m_edited->value(port.value).initializer &&
            !m_language->followers.contains(port.value))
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

const Model& InputSet::homeOf(ValueId input) const
{
    return m_opened->find(input) ? *m_opened : *m_edited;
}

bool InputSet::hasValues(ValueId input) const
{
    const auto given = m_settings.find(input);
    return given != m_settings.end() && (given->second.data || given->second.fill);
}

std::optional<LanguageInputs::Lengths> InputSet::lengthsFollowedBy(ValueId input) const
{
    const auto isSet = [&](ValueId id) {
        const auto given = m_settings.find(id);
        return given != m_settings.end() && (given->second.data || given->second.request.shape);
    };
    if (!m_language->followers.contains(input) || isSet(input))
        return std::nullopt;
    // An edit may have changed a rank.
    const Shape tokens = shapeOf(m_language->tokens).value_or(Shape());
    if (tokens.size() != 2)
        return std::nullopt;
    LanguageInputs::Lengths lengths{tokens[0], 0, tokens[1]};
    for (const auto& [id, follower] : m_language->followers) {
        if (follower.kind != LanguageInputs::Kind::Cache || !isSet(id))
            continue;
        const Shape cache = shapeOf(id).value_or(Shape());
        if (cache.size() != follower.shape.size())
            return std::nullopt;
        lengths.past = cache[follower.pastAxis];
        break;
    }
    // Nothing tells what a cache holds, unless it is empty.
    const bool isCache = m_language->followers.at(input).kind == LanguageInputs::Kind::Cache;
    const Shape shape = m_language->shapeOf(input, lengths);
    return (isCache && lengths.past > 0) || fitted(input, shape) != shape ? std::nullopt : std::optional(lengths);
}

bool InputSet::isFilledIn(ValueId input) const
{
    return hasValues(m_language->tokens) && !hasValues(input) && lengthsFollowedBy(input);
}

std::string InputSet::filledInNote() const
{
    std::vector<std::string> parts;
    int caches = 0;
    for (const auto& [id, follower] : m_language->followers) {
        using enum LanguageInputs::Kind;
        const std::string name = valueName(*m_edited, id);
        if (isFilledIn(id) && follower.kind == Cache)
            ++caches;
        else if (isFilledIn(id))
            parts.push_back(follower.kind == Mask        ? tr("“%1” with ones", name)
                            : follower.kind == Positions ? tr("“%1” by counting", name)
                                                         : tr("“%1” with zeros", name));
    }
    if (caches > 0)
        parts.push_back(tr("an empty cache (inputs: %1)", caches));
    return parts.empty() ? "" : tr("filled in to suit “%1”: %2", valueName(*m_edited, m_language->tokens), join(parts));
}

std::optional<Shape> InputSet::shapeOf(ValueId input) const
{
    if (const auto given = m_settings.find(input); given != m_settings.end()) {
        if (const Data& data = given->second.data)
            return data.isTensor() ? std::optional(data.tensor().shape()) : std::nullopt;
        if (const std::optional<Shape>& shape = given->second.request.shape)
            return isModelInput(*m_edited, input) ? fitted(input, *shape) : *shape;
    }
    if (!isModelInput(*m_edited, input))
        return Shape();
    if (const auto lengths = lengthsFollowedBy(input))
        return m_language->shapeOf(input, *lengths);
    const Value& value = homeOf(input).value(input);
    if (value.declared.kind > DataKind::Tensor)
        return std::nullopt;
    return value.initializer ? value.initializer.shape() : fitted(input, sampleShape(homeOf(input), input));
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
    return given == m_settings.end() ? !m_edited->value(input).initializer : !given->second.data;
}

bool InputSet::isSampled(ValueId input) const
{
    return isResizable(input) && !hasValues(input) && !isFilledIn(input) && (!m_sampled || m_sampled->contains(input));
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
    return !isFeedable(*m_edited, value);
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
    const auto givenMask = feeds.find(m_language->first(LanguageInputs::Kind::Mask));
    const Tensor mask = givenMask != feeds.end() ? givenMask->second.tensor() : Tensor();
    for (const Port& port : m_edited->mainGraph().inputs) {
        try {
            if (!(isSampled(port.value) || isFilledIn(port.value)) || !isFedAt(step, port.value))
                continue;
            const auto lengths = lengthsFollowedBy(port.value);
            feeds[port.value] =
                lengths ? m_language->dataOf(port.value, m_opened->value(port.value).declared.dtype, *lengths, mask)
                        : sampleInput(m_opened->find(port.value) ? *m_opened : step, port.value, shapeOf(port.value),
                                      m_seed);
        } catch (const Unsupported&) {
            // The run says so, if it needs this input.
        }
    }
    // An edit may have given an input another type.
    for (auto& [id, data] : feeds) {
        if (isModelInput(*m_opened, id) && data.isTensor() &&
            step.value(id).declared.dtype != m_opened->value(id).declared.dtype)
            data = castTensor(data.tensor(), step.value(id).declared.dtype);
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
