#include "app/cli/console.h"
#include "app/cli/json_reports.h"
#include "app/cli/model_options.h"
#include "core/analysis/statistics.h"
#include "core/interpreter/names.h"
#include "importers/files.h"
#include "importers/tensors/npy.h"
#include "importers/tensors/npz.h"
#include "importers/tensors/onnx_data.h"

#include <algorithm>
#include <filesystem>
#include <iomanip>
#include <sstream>
#include <unordered_set>

namespace opscope::cli {
namespace {

FirstNan describeNan(const Model& model, const std::vector<NodeId>& callers, const Node& node, const NodeRun& run)
{
    std::string cause = tr("it makes the first NaN");
    if (const auto input = std::ranges::find_if(run.inputs, holdsNan); input != run.inputs.end())
        cause = tr("it passes on a NaN from “%1”", model.value(node.inputs[input - run.inputs.begin()]).name);
    return {model.label(node), toString(node.op), NodeError(model, callers, node, cause).what()};
}

std::vector<std::string> summaryOf(const std::string& name, const Tensor& tensor)
{
    constexpr int64_t mostListed = 8;
    const Statistics statistics = statisticsOf(tensor);
    std::vector<std::string> parts;
    if (tensor.size() > mostListed && statistics.mean) {
        // Four digits, so that a row fits a terminal; --json has them all.
        const auto brief = [](double number) { return (std::ostringstream() << std::setprecision(4) << number).str(); };
        parts.push_back(tr("min %1, max %2, mean %3, std %4", brief(*statistics.minimum), brief(*statistics.maximum),
                           brief(*statistics.mean), brief(*statistics.deviation)));
    } else {
        parts.push_back(elementsText(tensor, mostListed));
    }
    if (statistics.nans > 0)
        parts.push_back(tr("%1 NaN", statistics.nans));
    if (statistics.infinities > 0)
        parts.push_back(tr("%1 infinite", statistics.infinities));
    return {name, toString(tensor), join(parts)};
}

void printSummary(const Results& results)
{
    std::vector<std::vector<std::string>> rows;
    for (const auto& [name, data] : results) {
        NamedTensors tensors;
        addTensors(tensors, name, data);
        if (tensors.empty())
            rows.push_back({name, typeText(Fact::of(data)), tr("empty")});
        for (const auto& [partName, tensor] : tensors)
            rows.push_back(summaryOf(partName, tensor));
    }
    printTable(rows);
    if (results.empty())
        printLine(tr("The model ran, and yields no value."));
}

void writeFolder(const Results& results, const std::filesystem::path& folder)
{
    std::error_code error;
    if (create_directories(folder, error); error)
        throw Error(tr("%1: the folder cannot be made: %2", folder.string(), error.message()));
    for (size_t i = 0; i < results.size(); ++i) {
        const std::string path = folder / ("output_" + std::to_string(i) + ".pb");
        writeFileAtomically(path, withContext(path, [&] { return toOnnxData(results[i].second, results[i].first); }));
    }
}

void writeResults(const Results& results, const std::string& path)
{
    if (!path.ends_with(".npz") && !path.ends_with(".npy"))
        return writeFolder(results, path);
    NamedTensors tensors;
    for (const auto& [name, data] : results)
        addTensors(tensors, name, data);
    if (path.ends_with(".npz"))
        return writeNpz(tensors, path);
    if (tensors.size() != 1)
        throw Invalid(tr("%1: an .npy holds one tensor, but there are %2; write an .npz", path, tensors.size()));
    writeNpy(tensors.front().second, path);
}

/// Keeps what --all and --find-nan ask for, as the nodes finish.
struct Watcher {
    const Model& model;
    const Options& options;
    std::unordered_set<ValueId> fetched;
    Results others{};
    std::optional<FirstNan> firstNan{};

    void operator()(const std::vector<NodeId>& callers, const Node& node, const NodeRun& run)
    {
        if (options.findNan && !firstNan && std::ranges::any_of(run.outputs, holdsNan))
            firstNan = describeNan(model, callers, node, run);
        for (size_t i = 0; options.all && callers.empty() && i < node.outputs.size(); ++i) {
            const Data& data = run.outputs[i];
            const bool hasValue =
                data && !data.isDead() && data.kind() != DataKind::Reference && data.dtype() != DType::Resource;
            if (hasValue && node.outputs[i] != ValueId::None && !fetched.contains(node.outputs[i]))
                others.emplace_back(model.value(node.outputs[i]).name, data);
        }
    }
};

} // namespace

Status runCommand(const Options& options)
{
    checkOutputPath(options);
    if (options.memoryLimit > 0)
        setTensorMemoryLimit(options.memoryLimit);
    Model model = openNamedModel(options.model, options);
    const Registry registry = loadRegistry(options);
    const std::vector<Port> ports = fetchedPorts(model, options);
    const Feeds feeds = gatherFeeds(model, options);

    RunRequest request{.targets = options.fetches.empty() ? model.mainGraph().controlOutputs : std::vector<NodeId>()};
    std::ranges::transform(ports, std::back_inserter(request.fetches), &Port::value);
    Watcher watcher{model, options, {request.fetches.begin(), request.fetches.end()}};
    if (options.all || options.findNan)
        request.observer = std::ref(watcher);
    Results results;
    try {
        for (Data& data : run(model, registry, feeds, request))
            results.emplace_back(ports[results.size()].name, std::move(data));
    } catch (const Error& error) {
        if (watcher.firstNan)
            printNote(watcher.firstNan->message);
        throw Error(tr("%1: %2", options.model, error.what()));
    }
    results.insert(results.end(), watcher.others.begin(), watcher.others.end());

    if (!options.output.empty())
        writeResults(results, options.output);
    if (options.json)
        printRunJson(results, watcher.firstNan);
    else if (options.output.empty())
        printSummary(results);
    if (options.findNan && !options.json)
        printLine(watcher.firstNan ? watcher.firstNan->message : tr("No node makes a NaN."));
    return watcher.firstNan ? Status::Found : Status::Done;
}

} // namespace opscope::cli
