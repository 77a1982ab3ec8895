#include "views/run/input_settings.h"

#include "core/rewrite/user_edit.h"

#include <algorithm>

namespace opscope {
namespace {

bool isSampled(const Model& original, const InputSettings& settings, ValueId input)
{
    const auto given = settings.find(input);
    return given == settings.end() ? !original.value(input).initializer : !given->second.data && !given->second.fill;
}

} // namespace

std::optional<Shape> fedShape(const Model& original, const InputSettings& settings, ValueId input)
{
    if (const auto given = settings.find(input); given != settings.end()) {
        if (const Data& data = given->second.data)
            return data.isTensor() ? std::optional(data.tensor().shape()) : std::nullopt;
        if (given->second.shape)
            return given->second.shape;
    }
    const Value& value = original.value(input);
    if (value.declared.kind > DataKind::Tensor)
        return std::nullopt;
    return value.initializer ? value.initializer.shape() : sampleShape(original, input);
}

bool isResizable(const Model& original, const InputSettings& settings, ValueId input)
{
    const auto given = settings.find(input);
    return given == settings.end() ? !original.value(input).initializer : !given->second.data;
}

bool isOverride(const Model& original, ValueId value)
{
    return !isFeedable(original, value);
}

bool isFedAt(const Model& original, const Model& model, ValueId value)
{
    return isOverride(original, value) ? static_cast<bool>(model.find(value)) : isFeedable(model, value);
}

Feeds feedsFor(const Model& original, const Model& model, const InputSettings& settings, uint64_t seed)
{
    Feeds feeds;
    for (const auto& [id, setting] : settings) {
        if (setting.data || setting.fill)
            feeds[id] = setting.data ? setting.data : filledTensor(setting.fill, setting.shape.value_or(Shape()));
    }
    for (const Port& port : original.mainGraph().inputs) {
        try {
            if (isSampled(original, settings, port.value))
                feeds[port.value] = sampleInput(original, port.value, fedShape(original, settings, port.value), seed);
        } catch (const Unsupported&) {
            // The run says so, if it needs this input.
        }
    }
    std::erase_if(feeds, [&](const auto& feed) { return !isFedAt(original, model, feed.first); });
    return feeds;
}

bool isShapeGuessed(const Model& original, const InputSettings& settings, ValueId input)
{
    const Value& value = original.value(input);
    return value.declared.kind == DataKind::Tensor && !value.declared.shape && !value.initializer &&
           !settings.contains(input);
}

const Port* inputOfGuessedShape(const Model& original, const InputSettings& settings)
{
    const auto& inputs = original.mainGraph().inputs;
    const auto found =
        std::ranges::find_if(inputs, [&](const Port& port) { return isShapeGuessed(original, settings, port.value); });
    return found == inputs.end() ? nullptr : &*found;
}

bool usesSamples(const Model& original, const InputSettings& settings)
{
    return std::ranges::any_of(original.mainGraph().inputs,
                               [&](const Port& port) { return isSampled(original, settings, port.value); });
}

} // namespace opscope
