#pragma once

// What the user has said about the values that a run is fed.

#include "core/run/samples.h"
#include "views/inputs/image_input.h"

#include <QString>

namespace opscope {

/// Where the data for one value is to come from.
struct InputRequest {
    enum class Source : uint8_t { Sample, Constant, Literal, File };

    Source source = Source::Sample;
    /// The constant, the literal or the path.
    QString text{};
    /// Of a sample, a constant or a picture. Absent for the usual one.
    std::optional<Shape> shape{};
    /// For a value whose type the model does not tell.
    DType dtype = DType::Unknown;
    ImageOptions image{};
};

/// What one value is fed. An input that has nothing set gets its default, or a seeded sample.
struct InputSetting {
    /// For a sample or a constant.
    std::optional<Shape> shape{};
    Data data{};
    /// Instead of `data`: every element, so that the shape can still change.
    Tensor fill{};
    /// How it was given. RunControl::setInput() makes the same setting from it again.
    InputRequest request{};
    /// Of an overridden value, which not every step of the conversion has.
    std::string name{};
};

/// By value: inputs, and overridden values of any graph and step.
using InputSettings = std::map<ValueId, InputSetting>;

/// Of what an input of the opened model is fed; absent for anything but a tensor.
std::optional<Shape> fedShape(const Model& original, const InputSettings& settings, ValueId input);

/// Whether an input of the opened model gets a sample or a constant, whose shape can be chosen.
bool isResizable(const Model& original, const InputSettings& settings, ValueId input);

/// Whether feeding the value replaces what the model has, and is not merely what the model provides for.
bool isOverride(const Model& original, ValueId value);

/// Whether `model`, a step of the conversion of `original`, takes what is given for the value. It does not if it lacks
/// the value, or has bound that input to a constant.
bool isFedAt(const Model& original, const Model& model, ValueId value);

/// The feeds for `model`, a step of the conversion of `original`. Samples are drawn for the model as it was opened, so
/// that every step gets the same ones. What that step does not take is left out.
Feeds feedsFor(const Model& original, const Model& model, const InputSettings& settings, uint64_t seed);

/// Whether any of those feeds is a sample.
bool usesSamples(const Model& original, const InputSettings& settings);

/// The first input that gets a sample although neither the file nor the user states its rank; null if there is none.
const Port* inputOfGuessedShape(const Model& original, const InputSettings& settings);

bool isShapeGuessed(const Model& original, const InputSettings& settings, ValueId input);

} // namespace opscope
