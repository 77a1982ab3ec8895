#pragma once

#include "core/run/samples.h"
#include "core/session/input_request.h"
#include "core/session/language_inputs.h"

#include <set>

namespace opscope {

/// By value: inputs, and overridden values of any graph and step.
using InputSettings = std::map<ValueId, InputSetting>;

/// What a model's runs are fed, at every step of its conversion. A value, cheap to copy.
class InputSet {
public:
    InputSet() = default;
    explicit InputSet(const std::shared_ptr<const Model>& opened);

    /// The opened model, with the inputs that edits have added, and the names and shapes that they have given.
    const std::shared_ptr<const Model>& model() const { return m_edited; }
    const InputSettings& settings() const { return m_settings; }
    uint64_t seed() const { return m_seed; }
    const LanguageInputs& language() const { return *m_language; }

    /// Samples and constants take the sizes that this one fixes, for as long as it is followed.
    void follow(std::shared_ptr<const Model> edited) { m_edited = std::move(edited); }
    /// The other samples and constants take the sizes that these give to the inputs' symbols. A sample or a constant
    /// without a shape keeps the present one.
    void give(const InputSettings& settings);
    void reset(ValueId value) { m_settings.erase(value); }
    /// Sets InputRequest::fedBy. Throws Invalid unless the two are an input and an output.
    void feedBack(ValueId input, const std::string& output);
    /// Resizes every sample and constant that has one of these open dimensions.
    void resize(const DimensionSizes& sizes);
    /// An input that is not among these, and was given no value, gets none.
    void sampleOnly(std::set<ValueId> inputs) { m_sampled = std::move(inputs); }
    /// For all inputs, or only for those that were given no values. Overrides stay.
    void useSamples(uint64_t seed, bool keepsGiven);

    /// Of what an input is fed; absent for anything but a tensor.
    std::optional<Shape> shapeOf(ValueId input) const;
    /// Those of the inputs that have a setting.
    std::map<ValueId, Shape> chosenShapes() const;
    /// Whether an input gets a sample or a constant, whose shape can be chosen.
    bool isResizable(ValueId input) const;
    bool isSampled(ValueId input) const;
    /// Whether an input is made to suit the token ids that were given.
    bool isFilledIn(ValueId input) const;
    /// What is filled in, for the user; empty if nothing is.
    std::string filledInNote() const;
    bool usesSamples() const;
    /// Whether it gets a sample although neither the file nor the user states its rank.
    bool isShapeGuessed(ValueId input) const;
    /// Whether feeding the value replaces what the model has, and is not merely what the model provides for.
    bool isOverride(ValueId value) const;
    /// Whether a step of the conversion takes what is given for the value. It does not if it lacks the value, or has
    /// bound that input to a constant.
    bool isFedAt(const Model& step, ValueId value) const;
    /// Ranks for the inputs of which the file states none, where the user has.
    std::map<ValueId, size_t> ranks() const;

    /// Every step gets the same samples. What this one does not take is left out.
    Feeds feedsFor(const Model& step) const;
    InputSet withoutOverrides() const;

private:
    /// With the sizes that the edited model fixes.
    Shape fitted(ValueId input, Shape shape) const;

    /// The opened model, unless an edit has added the input.
    const Model& homeOf(ValueId input) const;
    bool hasValues(ValueId input) const;
    /// Absent unless the input suits itself to the token ids, whether those are given or a sample.
    std::optional<LanguageInputs::Lengths> lengthsFollowedBy(ValueId input) const;

    std::shared_ptr<const Model> m_opened;
    std::shared_ptr<const Model> m_edited;
    std::shared_ptr<const LanguageInputs> m_language = std::make_shared<const LanguageInputs>();
    InputSettings m_settings;
    std::optional<std::set<ValueId>> m_sampled;
    uint64_t m_seed = 0;
};

} // namespace opscope
