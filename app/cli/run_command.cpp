#include "app/cli/console.h"
#include "app/cli/json_reports.h"
#include "app/cli/model_options.h"
#include "app/cli/non_finite_report.h"
#include "core/analysis/tensors/statistics.h"
#include "core/run/names.h"
#include "core/run/node_failure.h"
#include "core/run/samples.h"
#include "importers/files.h"
#include "importers/tensors/csv.h"
#include "importers/tensors/npy.h"
#include "importers/tensors/npz.h"
#include "importers/tensors/onnx_data.h"

#include <algorithm>
#include <filesystem>
#include <iomanip>
#include <set>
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

/// States the sizes of --dim in the model's inputs.
void fixDimensions(Model& model, const Options& options)
{
    for (const std::string& assignment : options.dimensions) {
        const size_t equals = assignment.rfind('=');
        const Shape size = equals == std::string::npos ? Shape() : parseShape(assignment.substr(equals + 1));
        if (size.size() != 1)
            throw Invalid(tr("“%1” is not of the form NAME=SIZE", assignment));
        std::set<std::string> names;
        for (const Port& port : model.mainGraph().inputs) {
            Value input = model.value(port.value);
            for (size_t axis = 0; input.declared.shape && axis < input.declared.shape->size(); ++axis) {
                const std::string& name = *names.insert(dimensionName(model, input.id, axis)).first;
                if (!name.empty() && name == assignment.substr(0, equals))
                    (*input.declared.shape)[axis] = size.front();
            }
            model.put(std::move(input));
        }
        names.erase("");
        if (!names.contains(assignment.substr(0, equals))) {
            throw Invalid(tr("%1: “%2” is not among the open dimensions: %3", options.model,
                             assignment.substr(0, equals),
                             names.empty() ? tr("there are none") : join({names.begin(), names.end()})));
        }
    }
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

/// Keeps what the options ask for, as the nodes finish.
class Watcher {
public:
    Watcher(const Model& model, const Feeds& feeds, const Options& options, const RunRequest& request)
        : m_model(model), m_options(options), m_request(request)
    {
        if (options.findNan)
            m_searches.emplace_back(model, feeds, NonFinite::Nan);
        if (options.findInfinity)
            m_searches.emplace_back(model, feeds, NonFinite::Infinity);
    }

    bool isNeeded() const { return m_options.all || !m_searches.empty() || namesTargets(); }
    const Results& others() const { return m_others; }
    const std::vector<std::string>& verdicts() const { return m_verdicts; }

    std::vector<SearchReport> searches() const
    {
        std::vector<SearchReport> reports;
        reports.reserve(m_searches.size());
        for (const NonFiniteSearch& search : m_searches)
            reports.push_back(describeSearch(m_model, search.report(), m_options.past));
        return reports;
    }

    void operator()(const std::vector<NodeId>& callers, const Node& node, const NodeRun& run)
    {
        const RunPlace place = m_tracker.advance(callers, node.id, run);
        for (NonFiniteSearch& search : m_searches)
            search.hear(place, run);
        if (namesTargets() && std::ranges::count(m_request.targets, node.id) > 0) {
            m_verdicts.push_back(tr("%1: %2", describePlace(m_model, place),
                                    run.isDead               ? tr("it did not run, as its branch was not taken")
                                    : node.op.isTf("Assert") ? tr("the assertion holds")
                                                             : tr("it ran")));
        }
        // A value between Enter and Exit is another in each iteration.
        for (size_t i = 0; m_options.all && callers.empty() && run.iterations.empty() && i < node.outputs.size(); ++i) {
            const Data& data = run.outputs[i];
            const bool hasValue =
                data && !data.isDead() && data.kind() != DataKind::Reference && data.dtype() != DType::Resource;
            if (hasValue && node.outputs[i] != ValueId::None &&
                std::ranges::count(m_request.fetches, node.outputs[i]) == 0)
                m_others.emplace_back(m_model.value(node.outputs[i]).name, data);
        }
    }

private:
    bool namesTargets() const { return !m_options.fetches.empty() && !m_request.targets.empty(); }

    const Model& m_model;
    const Options& m_options;
    const RunRequest& m_request;
    PlaceTracker m_tracker;
    std::vector<NonFiniteSearch> m_searches;
    Results m_others;
    std::vector<std::string> m_verdicts;
};

/// The error of a run, with what the failing node was given.
Error failureOf(const Model& model, const Options& options, const Error& error)
{
    constexpr int64_t mostListed = 8;
    std::vector<std::string> inputs;
    const auto* failure = dynamic_cast<const NodeFailure*>(&error);
    for (size_t i = 0; failure && i < failure->values().inputs.size(); ++i) {
        const Data& data = failure->values().inputs[i];
        if (!data || model.node(failure->node()).op.isTf("Assert"))
            continue;
        inputs.push_back(tr("“%1” %2", valueName(model, model.node(failure->node()).inputs[i]), Fact::of(data)));
        try {
            if (data.isTensor() && isInteger(data.dtype()) && data.tensor().size() <= mostListed)
                inputs.back() += " = " + elementsText(data.tensor(), mostListed);
        } catch (const Error&) {
            // A weight that cannot be read may be the very cause.
        }
    }
    return Error(inputs.empty() ? tr("%1: %2", options.model, error.what())
                                : tr("%1: %2; its inputs were %3", options.model, error.what(), join(inputs)));
}

} // namespace

Status runCommand(const Options& options)
{
    checkOutputPath(options, options.output);
    if (options.memoryLimit > 0)
        setTensorMemoryLimit(options.memoryLimit);
    Model model = openNamedModel(options.model, options);
    const Registry registry = loadRegistry(options);
    Options valuesOnly = options;
    RunRequest request{.targets = options.fetches.empty() ? model.mainGraph().controlOutputs
                                                          : takeTargets(model, valuesOnly.fetches)};
    const std::vector<Port> ports =
        options.fetches.empty() || !valuesOnly.fetches.empty() ? fetchedPorts(model, valuesOnly) : std::vector<Port>();
    std::ranges::transform(ports, std::back_inserter(request.fetches), &Port::value);
    fixDimensions(model, options);
    const Feeds feeds = gatherFeeds(model, options);

    Watcher watcher(model, feeds, options, request);
    if (watcher.isNeeded())
        request.observer = std::ref(watcher);
    Results results;
    try {
        for (Data& data : run(model, registry, feeds, request))
            results.emplace_back(ports[results.size()].name, std::move(data));
    } catch (const Error& error) {
        for (const SearchReport& search : watcher.searches()) {
            if (!search.sources.empty())
                std::ranges::for_each(linesOf(search), printNote);
        }
        throw failureOf(model, options, error);
    }
    results.insert(results.end(), watcher.others().begin(), watcher.others().end());
    const std::vector<SearchReport> searches = watcher.searches();

    if (!options.output.empty())
        writeResults(results, options);
    if (options.json) {
        printRunJson(results, searches);
        std::ranges::for_each(watcher.verdicts(), printNote);
    } else {
        if (options.output.empty() && (!results.empty() || watcher.verdicts().empty()))
            printSummary(results);
        std::ranges::for_each(watcher.verdicts(), printLine);
        for (const SearchReport& search : searches)
            std::ranges::for_each(linesOf(search), printLine);
    }
    const bool hasFound =
        std::ranges::any_of(searches, [](const SearchReport& search) { return search.first.has_value(); });
    return hasFound ? Status::Found : Status::Done;
}

} // namespace opscope::cli
