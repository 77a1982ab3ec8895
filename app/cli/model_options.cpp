#include "app/cli/model_options.h"

#include "app/cli/console.h"
#include "core/infer/inference.h"
#include "core/infer/symbol_conflicts.h"
#include "core/run/names.h"
#include "core/run/overrides.h"
#include "core/run/samples.h"
#include "core/session/data_set.h"
#include "importers/files.h"
#include "importers/mappings/mapping_file.h"
#include "importers/open_model.h"
#include "importers/runtimes/environments.h"
#include "importers/tensorflow/related_formats.h"
#include "importers/tensors/csv.h"
#include "importers/tensors/literal.h"
#include "views/inputs/image_input.h"

#include <algorithm>
#include <filesystem>
#include <set>

namespace opscope::cli {
namespace {

std::pair<ValueId, std::string> splitAssignment(const Model& model, const Options& options, const std::string& text)
{
    const size_t equals = text.find('=');
    if (equals == std::string::npos)
        throw Invalid(tr("“%1” is not of the form NAME=VALUE", text));
    return {withContext(options.model, [&] { return findValue(model, text.substr(0, equals), Use::Fed); }),
            text.substr(equals + 1)};
}

/// A word or number stays a literal even if a file has its name, and so does text in quotation marks.
bool namesFile(const std::string& value)
{
    const std::string ending = endingOf(value);
    if (ending == ".npy" || ending == ".npz" || ending == ".pb" || isSoundPath(value) || isCsvPath(value) ||
        isImagePath(value) || (value.find('/') != std::string::npos && !samplesIn(value, qtPictures).empty()))
        return true;
    std::error_code ignored;
    return (value.find('/') != std::string::npos || (ending.size() > 1 && !parseElements({value}, {}))) &&
           std::filesystem::is_regular_file(value, ignored);
}

/// `names` are in the order of the enumeration.
template <class Enum>
Enum choiceOf(const std::string& option, const std::string& given, const std::vector<std::string>& names)
{
    const auto found = std::ranges::find(names, given);
    if (found == names.end())
        throw Invalid(tr("%1 is one of %2, not “%3”", option, join(names), given));
    return static_cast<Enum>(found - names.begin());
}

ImageOptions imageOptions(const Options& options)
{
    return {choiceOf<ImageOptions::Resize>("--image-resize", options.imageResize, {"stretch", "crop", "pad"}),
            choiceOf<ImageOptions::Layout>("--image-layout", options.imageLayout, {"auto", "nchw", "nhwc"}),
            choiceOf<ImageOptions::Scale>("--image-scale", options.imageScale,
                                          {"auto", "unit", "signed", "imagenet", "caffe", "bytes"})};
}

InputRequest requestOf(const Model& model, const Options& options, ValueId value, const Facts& facts,
                       const std::string& text)
{
    using enum InputRequest::Source;
    constexpr std::string_view constantMark = "all:";
    const Fact fact = model.isInput(value) ? sourceFact(model, model.value(value)) : facts.of(value);
    const bool isText = fact.dtype == DType::String;
    if (std::error_code ignored; isText && namesFile(text) && !std::filesystem::exists(text, ignored))
        throw Invalid(tr("%1: there is no such file; to give this as text, put it in quotation marks: '\"%1\"'", text));

    InputRequest request{.source = namesFile(text) ? File : Literal,
                         .text = text,
                         .image = imageOptions(options),
                         .sound = options.sound};
    // Text has no type of its own.
    if (request.source == Literal || isCsvPath(text))
        request.dtype = likelyType(model, facts, value);
    if (request.source == Literal && !isText && text.starts_with(constantMark)) {
        if (!model.isInput(value) && !fact.hasNumericShape())
            throw Invalid(tr("the shape of “%1” is not known, so it cannot be filled", valueName(model, value)));
        request = {Constant, text.substr(constantMark.size()), {}, request.dtype};
        if (!model.isInput(value))
            request.shape = toShape(fact.dims());
    }
    return request;
}

/// The shapes of the inputs that have a dimension which --dim names.
std::map<ValueId, Dims> shapesWithDimension(const Model& model, const Options& options, const std::string& assignment)
{
    const size_t equals = assignment.rfind('=');
    const Shape size = equals == std::string::npos ? Shape() : parseShape(assignment.substr(equals + 1));
    if (size.size() != 1)
        throw Invalid(tr("“%1” is not of the form NAME=SIZE", assignment));
    std::set<std::string> names;
    std::map<ValueId, Dims> shapes;
    for (const Port& port : model.mainGraph().inputs) {
        const Dims dims = model.value(port.value).declared.shape.value_or(Dims());
        for (size_t axis = 0; axis < dims.size(); ++axis) {
            const std::string& name = *names.insert(dimensionName(model, port.value, axis)).first;
            if (!name.empty() && name == assignment.substr(0, equals))
                shapes.try_emplace(port.value, dims).first->second[axis] = size.front();
        }
    }
    names.erase("");
    if (shapes.empty()) {
        throw Invalid(tr("%1: “%2” is not among the open dimensions: %3", options.model, assignment.substr(0, equals),
                         names.empty() ? tr("there are none") : join({names.begin(), names.end()})));
    }
    return shapes;
}

} // namespace

Model openNamedModel(const std::string& path, const Options& options)
{
    OpenOptions wanted{options.signature, options.wholeGraph, options.fetches, options.weights, options.python};
    for (const std::string& assignment : options.input)
        wanted.tensors.push_back(assignment.substr(0, assignment.find('=')));
    return openModel(path, wanted);
}

Registry loadRegistry(const Options& options)
{
    return options.ops.empty() ? Registry() : readMappings(options.ops);
}

RuntimeChoice runtimeChoice(const Options& options)
{
    RuntimeChoice choice{options.python.empty() ? usualPython() : options.python,
                         options.runtime,
                         options.provider,
                         {},
                         options.timeout};
    for (const std::string& option : options.runtimeOptions) {
        const size_t equals = option.find('=');
        if (equals == std::string::npos)
            throw Invalid(tr("“%1” is not of the form NAME=VALUE", option));
        choice.options[option.substr(0, equals)] = option.substr(equals + 1);
    }
    return choice;
}

std::vector<Port> fetchedPorts(const Model& model, const Options& options)
{
    if (options.fetches.empty())
        return model.mainGraph().outputs;
    std::vector<Port> ports;
    ports.reserve(options.fetches.size());
    for (const std::string& name : options.fetches)
        ports.push_back({name, withContext(options.model, [&] { return findValue(model, name, Use::Fetched); })});
    return ports;
}

std::map<ValueId, Shape> givenShapes(const Model& model, const Options& options)
{
    std::map<ValueId, Shape> shapes;
    for (const std::string& assignment : options.shapes) {
        const auto [input, text] = splitAssignment(model, options, assignment);
        const Shape& shape = shapes[input] = parseShape(text);
        const Fact& declared = model.value(input).declared;
        if (!model.isInput(input))
            throw Invalid(
                tr("%1: “%2” is not an input, so its shape cannot be set", options.model, valueName(model, input)));
        if (contradicts(declared, Fact::tensorOf(DType::Unknown, toDims(shape)))) {
            throw Invalid(tr("%1: the input “%2” is %3, and cannot have the shape %4", options.model,
                             valueName(model, input), declared, toDims(shape)));
        }
    }
    return shapes;
}

InputSettings readAssignments(const ModelSession& session, const Options& options,
                              const std::vector<std::string>& given)
{
    const Model& model = *session.inputs.model();
    std::vector<std::string> notes;
    InputSettings settings;
    Facts facts;
    for (const std::string& assignment : given) {
        const auto [value, text] = splitAssignment(model, options, assignment);
        if (!model.isInput(value) && facts.values.empty())
            facts = inferFacts(model, session.registry);
        const auto read = [&, value = value, text = text] {
            return fulfil(model, value, facts.of(value), requestOf(model, options, value, facts, text), qtPictures,
                          notes);
        };
        settings[value] = namesFile(text) ? read() : withContext(options.model, read);
    }
    std::ranges::for_each(notes, printNote);
    return settings;
}

void giveInputs(ModelSession& session, const Options& options)
{
    for (const auto& [input, shape] : givenShapes(*session.original, options))
        session.inputs.give({{input, {.request = {.shape = shape}}}});
    std::vector<std::string> notes;
    if (!options.inputs.empty())
        session.inputs.give(session.readInputs(options.inputs, notes, imageOptions(options)));
    if (options.text)
        session.inputs.give(withContext(options.model, [&] {
            return session.readText(*options.text, options.tokenizer, runtimeChoice(options).python);
        }));
    std::ranges::for_each(notes, printNote);
    session.inputs.give(readAssignments(session, options, options.input));

    for (const std::string& assignment : options.feedback) {
        const auto [input, output] = splitAssignment(*session.original, options, assignment);
        session.inputs.feedBack(input, output);
    }
    Feeds given;
    for (const auto& [value, setting] : session.inputs.settings())
        given[value] = setting.data;
    std::ranges::for_each(symbolConflicts(*session.original, given), printNote);
}

ModelSession openSession(const Options& options)
{
    return {.original = std::make_shared<const Model>(openNamedModel(options.model, options)),
            .registry = loadRegistry(options),
            .pictures = qtPictures};
}

ModelSession openForRun(const Options& options)
{
    Model model = openNamedModel(options.model, options);
    for (const std::string& assignment : options.dimensions) {
        for (Value& input : reshapedInputs(model, shapesWithDimension(model, options, assignment)))
            model.put(std::move(input));
    }
    const std::map<ValueId, Shape> shapes = givenShapes(model, options);
    fixShapes(model, shapes);
    ModelSession session{.original = std::make_shared<const Model>(std::move(model)),
                         .registry = loadRegistry(options),
                         .pictures = qtPictures};
    giveInputs(session, options);
    if (!options.inputs.empty() || !options.input.empty() || options.text) {
        std::set<ValueId> shaped;
        for (const auto& [input, shape] : shapes)
            shaped.insert(input);
        session.inputs.sampleOnly(std::move(shaped));
    }
    return session;
}

void noteSamples(const InputSet& inputs)
{
    std::vector<std::string> sampled;
    for (const Port& port : inputs.model()->mainGraph().inputs) {
        Fact fact = inputs.model()->value(port.value).declared;
        if (const std::optional<Shape> shape = inputs.shapeOf(port.value))
            fact.shape = toDims(*shape);
        if (inputs.isSampled(port.value))
            sampled.push_back(port.name + " (" + toString(fact) + ')');
    }
    if (!sampled.empty())
        printNote(tr("using seeded samples for the inputs that are not given: %1", join(sampled)));
    if (const std::string filled = inputs.filledInNote(); !filled.empty())
        printNote(filled);
}

void checkOutputPath(const Options& options, const std::string& output)
{
    std::vector<std::string> paths{options.model, options.ops,       options.inputs,
                                   options.other, options.tokenizer, options.newModel};
    for (const auto* assignments : {&options.input, &options.binds}) {
        for (const std::string& assignment : *assignments)
            paths.push_back(assignment.substr(assignment.find('=') + 1));
    }
    for (const std::string& path : paths) {
        if (!output.empty() && isPartOf(output, path))
            throw Invalid(tr("%1: this file is being read, and so will not be overwritten", output));
    }
}

} // namespace opscope::cli
