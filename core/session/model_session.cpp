#include "core/session/model_session.h"

#include "core/compare/ports.h"
#include "core/infer/input_shapes.h"
#include "core/rewrite/caveats.h"
#include "core/rewrite/target.h"
#include "core/run/names.h"
#include "core/run/overrides.h"
#include "importers/tensors/feeds.h"

namespace opscope {

InputSettings ModelSession::readInputs(const std::string& path, std::vector<std::string>& notes) const
{
    InputSettings settings;
    for (const auto& [id, data] : readFeeds(*inputs.model(), path, &notes, registry))
        settings[id] = {.request = {InputRequest::Source::File, path}, .data = data, .name = valueName(*original, id)};
    return settings;
}

Inspection ModelSession::inspect() const
{
    const Model& model = *original;
    const Facts facts = inferFacts(model, registry);

    Inspection inspection{.findings = analyse(model, registry, facts), .costs = costsOf(model, registry)};
    for (const Port& port : model.mainGraph().inputs)
        inspection.inputs.push_back({port.name, port.value, facts.of(port.value)});
    for (const Port& port : model.mainGraph().outputs)
        inspection.outputs.push_back(
            {port.name, port.value, refine(facts.of(port.value), model.value(port.value).declared)});
    for (const NodeId id : model.nodes())
        ++inspection.ops[toString(model.node(id).op)];
    return inspection;
}

Conversion ModelSession::convert() const
{
    ConversionOptions complete = options;
    complete.ranks = inputs.ranks();
    return opscope::convert(*original, registry, complete);
}

std::shared_ptr<const Model> ModelSession::withEditedInputs(const Conversion& conversion) const
{
    std::shared_ptr<Model> edited;
    for (const Step& step : conversion.steps) {
        const auto kind = step.edit ? std::optional(options.edits[*step.edit].kind) : std::nullopt;
        if (kind != UserEdit::Kind::SetShape && kind != UserEdit::Kind::Rename)
            continue;
        for (const auto& [before, after] : step.rewrite.patch.values) {
            if (!after || !isModelInput(*original, after->id))
                continue;
            edited = edited ? edited : std::make_shared<Model>(*original);
            Value input = edited->value(after->id);
            Graph main = edited->mainGraph();
            if (kind == UserEdit::Kind::SetShape)
                input.declared.shape = after->declared.shape;
            else
                std::ranges::find(main.inputs, input.id, &Port::value)->name = input.name = after->name;
            edited->put(std::move(input));
            edited->put(std::move(main));
        }
    }
    return edited ? edited : original;
}

Verification ModelSession::verify(const Conversion& conversion) const
{
    return opscope::verify(*original, registry, conversion, inputs.withoutOverrides().feedsFor(*original));
}

Export ModelSession::prepareExport(const Conversion& conversion) const
{
    Export prepared{exportOpset(conversion, registry, *target), conversion.facts, caveatsOf(*original, conversion)};
    // ONNX needs the rank of every output. One that depends on the inputs' sizes, as after a Squeeze without axes, is
    // taken from the inputs that were chosen.
    std::vector<Port> open = conversion.result.mainGraph().outputs;
    std::erase_if(open, [&](const Port& port) { return conversion.facts.of(port.value).shape.has_value(); });
    if (open.empty())
        return prepared;
    Model fixed = conversion.result;
    std::map<ValueId, Shape> shapes = inputs.chosenShapes();
    std::erase_if(shapes, [&](const auto& given) {
        return !isModelInput(fixed, given.first) ||
               contradicts(fixed.value(given.first).declared, Fact::tensorOf(DType::Unknown, toDims(given.second)));
    });
    fixShapes(fixed, shapes);
    const Facts facts = inferFacts(fixed, registry);
    for (const Port& port : open) {
        if (const std::optional<Dims>& shape = facts.of(port.value).shape) {
            prepared.facts.values[port.value].shape = Dims(shape->size());
            prepared.caveats.push_back(tr("the output “%1” is written with rank %2, which it has for the given inputs",
                                          port.name, shape->size()));
        }
    }
    return prepared;
}

std::vector<std::string> ModelSession::write(const Conversion& conversion, const Export& prepared,
                                             const std::string& path) const
{
    return target->write(conversion.result, prepared.facts, prepared.opset, path, *original);
}

Extract ModelSession::extract(const Model& step, const Cut& cut) const
{
    return opscope::extract(step, registry, inputs.feedsFor(step), cut);
}

Comparison ModelSession::compare(const Model& step, const Counterpart& other, const CompareOptions& choices) const
{
    if (const auto* recording = std::get_if<Recording>(&other)) {
        // A sample is not what the recording was made with, and everything would differ.
        InputSet given = inputs;
        given.sampleOnly({});
        return compareWithRecording(step, *recording, registry, given.feedsFor(step), choices);
    }

    Feeds feeds = inputs.feedsFor(step);
    const auto isMereSample = [&](const auto& feed) { return !inputs.settings().contains(feed.first); };
    std::vector<std::string> notes;
    const bool hasSamples = std::ranges::any_of(feeds, isMereSample);
    const Feeds suitable = hasSamples ? pairing::sampleInputsForBoth(step, std::get<Model>(other)) : Feeds();
    for (auto& feed : feeds) {
        const auto sample = suitable.find(feed.first);
        if (!isMereSample(feed) || sample == suitable.end() || !sample->second.isTensor() ||
            sample->second.tensor().shape() == feed.second.tensor().shape())
            continue;
        feed.second = sample->second;
        notes.push_back(tr("The sample for “%1” is %2, which suits both models.", valueName(step, feed.first),
                           Fact::of(feed.second).withoutContents()));
    }
    Comparison comparison = compareModels(step, std::get<Model>(other), registry, feeds, choices);
    comparison.notes.insert(comparison.notes.end(), notes.begin(), notes.end());
    return comparison;
}

} // namespace opscope
