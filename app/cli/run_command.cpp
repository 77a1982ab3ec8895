#include "app/cli/console.h"
#include "app/cli/json_reports.h"
#include "app/cli/model_options.h"
#include "app/cli/non_finite_report.h"
#include "core/analysis/runs/run_trace.h"
#include "core/analysis/tensors/statistics.h"
#include "core/compare/value_source.h"
#include "core/ops/registry.h"
#include "core/run/names.h"
#include "core/run/node_failure.h"
#include "core/session/turns.h"
#include "importers/files.h"
#include "importers/tensors/csv.h"
#include "importers/tensors/npy.h"
#include "importers/tensors/npz.h"
#include "importers/tensors/onnx_data.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <filesystem>
#include <iomanip>
#include <sstream>

namespace opscope::cli {
namespace {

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

void writeFolder(const Results& results, const Options& options)
{
    const std::filesystem::path folder = options.output;
    std::error_code error;
    if (create_directories(folder, error); error)
        throw Error(tr("%1: the folder cannot be made: %2", folder.string(), error.message()));
    const auto pathOf = [&](size_t index) { return folder / ("output_" + std::to_string(index) + ".pb"); };
    size_t count = 0;
    for (; count < results.size() || exists(pathOf(count), error); ++count) {
        checkOutputPath(options, pathOf(count));
        requireReplaceable(pathOf(count));
    }
    for (size_t i = 0; i < results.size(); ++i) {
        const std::string path = pathOf(i);
        writeFileAtomically(path, withContext(path, [&] { return toOnnxData(results[i].second, results[i].first); }));
    }
    // Those of an earlier run would pass for results of this one.
    for (size_t stale = results.size(); stale < count; ++stale)
        remove(pathOf(stale), error);
}

void writeResults(const Results& results, const Options& options)
{
    const std::string& path = options.output;
    const std::string ending = endingOf(path);
    if (ending != ".npz" && ending != ".npy" && !isCsvPath(path))
        return writeFolder(results, options);
    NamedTensors tensors;
    for (const auto& [name, data] : results)
        addTensors(tensors, name, data);
    if (ending == ".npz")
        return writeNpz(tensors, path);
    if (tensors.size() != 1) {
        throw Invalid(tr("%1: such a file holds one tensor, but there are %2; write an .npz, or pick one with --fetch",
                         path, tensors.size()));
    }
    (isCsvPath(path) ? writeCsv : writeNpy)(tensors.front().second, path);
}

/// Takes the nodes that give no value, such as an Assert or a NoOp, out of `fetches`.
std::vector<NodeId> takeTargets(const Model& model, std::vector<std::string>& fetches)
{
    std::vector<NodeId> targets;
    for (const NodeId id : model.nodesOf(model.mainGraph().id)) {
        const Node& node = model.node(id);
        if (node.outputs.empty() && std::erase(fetches, node.name) + std::erase(fetches, '^' + node.name) > 0)
            targets.push_back(id);
    }
    return targets;
}

/// The tensors of the main graph that were computed on the way.
void addOthers(Results& results, const Model& model, const RunRequest& request, const RunTrace& trace)
{
    const std::unordered_set fetched(request.fetches.begin(), request.fetches.end());
    for (const auto& [number, kept] : trace.values) {
        const auto& [place, node, run] = kept;
        for (size_t i = 0; i < run.outputs.size(); ++i) {
            const ValueId value = node->outputs[i];
            if (value != ValueId::None && pairing::standsAlone(run.outputs[i]) && !fetched.contains(value))
                results.emplace_back(model.value(value).name, run.outputs[i]);
        }
    }
}

std::vector<std::string> verdictsOn(const Model& model, const std::vector<NodeId>& targets, const RunTrace& trace)
{
    std::vector<std::string> verdicts;
    verdicts.reserve(targets.size());
    for (const NodeId id : targets) {
        verdicts.push_back(tr("%1: %2", describeNode(model, model.node(id)),
                              trace.dead.contains(id) ? tr("it did not run, as its branch was not taken")
                              : hasRole(model.node(id), Role::Assert) ? tr("the assertion holds")
                                                                      : tr("it ran")));
    }
    return verdicts;
}

/// The error of a run, with what the failing node was given.
Error failureOf(const Model& model, const Options& options, const RunFailure& failure)
{
    constexpr int64_t mostListed = 8;
    std::vector<std::string> inputs;
    for (size_t i = 0; i < failure.values.inputs.size(); ++i) {
        const Data& data = failure.values.inputs[i];
        const Node& node = model.node(failure.place->node);
        if (!data || hasRole(node, Role::Assert))
            continue;
        inputs.push_back(tr("“%1” %2", valueName(model, node.inputs[i]), Fact::of(data)));
        try {
            if (data.isTensor() && isInteger(data.dtype()) && data.tensor().size() <= mostListed)
                inputs.back() += " = " + elementsText(data.tensor(), mostListed);
        } catch (const Error&) {
            // A weight that cannot be read may be the very cause.
        }
    }
    return Error(inputs.empty() ? tr("%1: %2", options.model, failure.message)
                                : tr("%1: %2; its inputs were %3", options.model, failure.message, join(inputs)),
                 failure.place ? model.label(model.node(failure.place->node)) : "");
}

/// Takes all turns but the last.
void takeTurns(ModelSession& session, const Options& options)
{
    const Model& model = *session.original;
    for (int turn = 1; turn < options.turns; ++turn) {
        withContext(tr("%1: turn %2", options.model, turn), [&] {
            const auto results = run(model, session.registry, session.inputs.feedsFor(model), wholeModel(model));
            printNote(tr("after turn %1: %2", turn, nextTurn(session.inputs, model, results)));
        });
    }
}

double secondsOf(const std::function<void()>& work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

} // namespace

Status runCommand(const Options& options)
{
    checkOutputPath(options, options.output);
    const std::shared_ptr<void> restorer(nullptr,
                                         [usual = tensorMemoryLimit()](void*) { setTensorMemoryLimit(usual); });
    if (options.memoryLimit > 0)
        setTensorMemoryLimit(options.memoryLimit);
    ModelSession session = openForRun(options);
    const Model& model = *session.original;
    noteSamples(session.inputs);
    takeTurns(session, options);
    Options valuesOnly = options;
    RunRequest request{.targets = options.fetches.empty() ? model.mainGraph().controlOutputs
                                                          : takeTargets(model, valuesOnly.fetches)};
    const std::vector<Port> ports =
        options.fetches.empty() || !valuesOnly.fetches.empty() ? fetchedPorts(model, valuesOnly) : std::vector<Port>();
    std::ranges::transform(ports, std::back_inserter(request.fetches), &Port::value);

    TraceOptions recording{.keeps = [&](const RunPlace& place, const NodeRun&) {
        return options.all && place.callers.empty() && place.frameIterations.empty();
    }};
    if (options.findNan)
        recording.searches.push_back(NonFinite::Nan);
    if (options.findInfinity)
        recording.searches.push_back(NonFinite::Infinity);
    const Feeds feeds = session.inputs.feedsFor(model);
    request.plans = newPlans();
    RunTrace trace;
    std::vector<double> seconds{
        secondsOf([&] { trace = traceRun(model, session.registry, feeds, request, recording); })};
    std::vector<SearchReport> searches;
    for (const NonFiniteReport& report : trace.searches) {
        searches.push_back(describeSearch(model, report, options.past));
        if (trace.failure && !searches.back().sources.empty())
            std::ranges::for_each(linesOf(searches.back()), printNote);
    }
    if (trace.failure)
        throw failureOf(model, options, *trace.failure);
    while (std::ssize(seconds) < options.repeat)
        seconds.push_back(secondsOf([&] { run(model, session.registry, feeds, request); }));
    seconds.resize(options.repeat.value_or(0));

    Results results;
    for (const Data& data : trace.results)
        results.emplace_back(ports[results.size()].name, data);
    addOthers(results, model, request, trace);
    const auto verdicts = verdictsOn(model, options.fetches.empty() ? std::vector<NodeId>() : request.targets, trace);
    if (!options.output.empty())
        writeResults(results, options);
    if (options.json) {
        printRunJson(results, searches, seconds);
        std::ranges::for_each(verdicts, printNote);
    } else {
        if (options.output.empty() && (!results.empty() || verdicts.empty()))
            printSummary(results);
        std::ranges::for_each(verdicts, printLine);
        for (const SearchReport& search : searches)
            std::ranges::for_each(linesOf(search), printLine);
        for (size_t i = 0; i < seconds.size(); ++i)
            printLine(tr("run %1: %2 ms", i + 1, std::round(seconds[i] * 1e6) / 1e3));
    }
    const bool hasFound =
        std::ranges::any_of(searches, [](const SearchReport& search) { return search.first.has_value(); });
    return hasFound ? Status::Found : Status::Done;
}

} // namespace opscope::cli
