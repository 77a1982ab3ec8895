#include "app/cli/model_options.h"

#include "app/cli/console.h"
#include "core/interpreter/names.h"
#include "core/interpreter/samples.h"
#include "core/interpreter/symbol_conflicts.h"
#include "importers/files.h"
#include "importers/mappings/mapping_file.h"
#include "importers/open_model.h"
#include "importers/tensorflow/related_formats.h"
#include "importers/tensors/feeds.h"

#include <algorithm>
#include <charconv>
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

Shape parseShape(const std::string& text)
{
    Shape shape;
    const char* end = text.data() + text.size();
    for (const char* at = text.data(); at != end;) {
        const auto [stop, error] = std::from_chars(at, end, shape.emplace_back());
        if (error != std::errc() || shape.back() < 0 ||
            (stop != end && ((*stop != 'x' && *stop != ',') || stop + 1 == end)))
            throw Invalid(tr("“%1” is not a shape such as 1x3x224x224", text));
        at = stop == end ? end : stop + 1;
    }
    return shape;
}

bool namesFile(const std::string& value)
{
    // A literal stays one even if a file has its name.
    if (value.ends_with(".npy") || value.ends_with(".npz") || value.ends_with(".pb"))
        return true;
    std::error_code ignored;
    return value.find('/') != std::string::npos && std::filesystem::is_regular_file(value, ignored);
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
        const auto parse = [&] { return parseFeed(model, given.first, given.second); };
        feeds[given.first] = namesFile(given.second) ? readFeed(model, given.first, given.second, &notes)
                                                     : withContext(options.model, parse);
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

void checkOutputPath(const Options& options)
{
    for (const std::string& path : {options.model, options.ops, options.inputs}) {
        if (isPartOf(options.output, path))
            throw Invalid(tr("%1: this file is being read, and so will not be overwritten", options.output));
    }
}

} // namespace opscope::cli
