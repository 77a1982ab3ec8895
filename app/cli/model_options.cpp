#include "app/cli/model_options.h"

#include "app/cli/console.h"
#include "core/infer/inference.h"
#include "core/infer/symbol_conflicts.h"
#include "core/run/names.h"
#include "core/run/samples.h"
#include "importers/files.h"
#include "importers/mappings/mapping_file.h"
#include "importers/open_model.h"
#include "importers/tensorflow/related_formats.h"
#include "importers/tensors/csv.h"
#include "importers/tensors/feeds.h"
#include "importers/tensors/literal.h"
#include "views/inputs/image_input.h"

#include <algorithm>
#include <filesystem>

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
    if (ending == ".npy" || ending == ".npz" || ending == ".pb" || ending == ".wav" || isCsvPath(value) ||
        isImagePath(value))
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

Data givenData(const Model& model, const Options& options, ValueId value, const std::string& text,
               std::vector<std::string>& notes)
{
    constexpr std::string_view constantMark = "all:";
    const bool isInput = model.isInput(value);
    const Fact fact =
        isInput ? sourceFact(model, model.value(value)) : inferFacts(model, loadRegistry(options)).of(value);
    const bool isText = fact.dtype == DType::String;
    if (!isText && isImagePath(text))
        return readImage(text, fact.withoutContents(), imageOptions(options), notes.emplace_back());
    if (std::error_code ignored; isText && namesFile(text) && !std::filesystem::exists(text, ignored))
        throw Invalid(tr("%1: there is no such file; to give this as text, put it in quotation marks: '\"%1\"'", text));
    if (namesFile(text))
        return readFeed(model, value, text, &notes);
    return withContext(options.model, [&]() -> Data {
        if (isText || !text.starts_with(constantMark))
            return parseFeed(model, value, text);
        if (!isInput && !fact.hasNumericShape())
            throw Invalid(tr("the shape of “%1” is not known, so it cannot be filled", valueName(model, value)));
        const Data element = parseFeed(model, value, Fact::tensorOf(fact.dtype), text.substr(constantMark.size()));
        return filledTensor(element.tensor(), isInput ? sampleShape(model, value) : toShape(fact.dims()));
    });
}

} // namespace

Model openNamedModel(const std::string& path, const Options& options)
{
    OpenOptions wanted{options.signature, options.wholeGraph, options.fetches};
    for (const std::string& assignment : options.input)
        wanted.tensors.push_back(assignment.substr(0, assignment.find('=')));
    return openModel(path, wanted);
}

Registry loadRegistry(const Options& options)
{
    Registry registry;
    if (!options.ops.empty()) {
        for (Mapping& mapping : readMappings(options.ops))
            registry.addMapping(std::move(mapping));
    }
    return registry;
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

Feeds givenFeeds(const Model& model, const Options& options)
{
    std::vector<std::string> notes;
    Feeds feeds = options.inputs.empty() ? Feeds() : readFeeds(model, options.inputs, &notes);
    for (const std::string& assignment : options.input) {
        const std::pair given = splitAssignment(model, options, assignment);
        feeds[given.first] = givenData(model, options, given.first, given.second, notes);
    }
    std::ranges::for_each(notes, printNote);
    std::ranges::for_each(symbolConflicts(model, feeds), printNote);
    return feeds;
}

Feeds gatherFeeds(Model& model, const Options& options, const std::function<Feeds()>& sample)
{
    const std::map<ValueId, Shape> shapes = givenShapes(model, options);
    fixShapes(model, shapes);
    Feeds feeds = givenFeeds(model, options);
    Feeds samples;
    withContext(options.model, [&] {
        if (options.inputs.empty() && options.input.empty())
            samples = sample ? sample() : sampleInputs(model);
        for (const auto& [input, shape] : shapes) {
            if (!feeds.contains(input))
                samples[input] = sampleInput(model, input);
        }
    });
    std::vector<std::string> sampled;
    for (const auto& [input, data] : samples)
        sampled.push_back(valueName(model, input) + " (" + toString(Fact::of(data)) + ')');
    if (!sampled.empty())
        printNote(tr("using seeded samples for the inputs that are not given: %1", join(sampled)));
    feeds.merge(samples);
    return feeds;
}

void checkOutputPath(const Options& options, const std::string& output)
{
    std::vector<std::string> paths{options.model, options.ops, options.inputs};
    for (const auto* assignments : {&options.input, &options.binds}) {
        for (const std::string& assignment : *assignments)
            paths.push_back(assignment.substr(assignment.find('=') + 1));
    }
    for (const std::string& path : paths) {
        if (isPartOf(output, path))
            throw Invalid(tr("%1: this file is being read, and so will not be overwritten", output));
    }
}

} // namespace opscope::cli
