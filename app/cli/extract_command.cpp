#include "app/cli/console.h"
#include "app/cli/json_reports.h"
#include "app/cli/model_options.h"
#include "core/rewrite/conversion.h"
#include "core/session/cut_request.h"
#include "importers/files.h"
#include "importers/onnx/test_folder.h"

#include <algorithm>
#include <charconv>

namespace opscope::cli {
namespace {

/// `step` is a number of steps, or the name of the pass to stop after.
Model modelAt(const ModelSession& session, const std::string& step)
{
    Model model = *session.original;
    if (step.empty())
        return model;
    const Conversion conversion = session.convert();
    const auto pass = std::ranges::find(conversion.passes, step, &PassRun::name);
    size_t position = 0;
    const auto [end, error] = std::from_chars(step.data(), step.data() + step.size(), position);
    if (pass != conversion.passes.end())
        position = pass->endStep;
    else if (error != std::errc() || end != step.data() + step.size() || position > conversion.steps.size())
        throw Invalid(tr("“%1” is neither a pass nor a step from 0 to %2", step, conversion.steps.size()));
    conversion.seek(model, 0, position);
    return model;
}

std::vector<PortReport> reportsOf(const Extract& part, const std::vector<Port>& ports)
{
    std::vector<PortReport> reports;
    reports.reserve(ports.size());
    for (const Port& port : ports)
        reports.push_back(
            {port.name, port.value, refine(part.facts.of(port.value), part.model.value(port.value).declared)});
    return reports;
}

} // namespace

Status extractCommand(const Options& options)
{
    if (!options.force && isOccupied(options.output))
        throw Invalid(tr("%1: it exists and is not an empty folder; --force replaces a test in it", options.output));
    const ModelSession session = openForRun(options);
    noteSamples(session.inputs);
    const Extract part = withContext(options.model, [&] {
        const Model model = modelAt(session, options.step);
        return session.extract(model, cutOf(model, {options.nodes, options.from, options.fetches}));
    });
    writeTestFolder(part, options.output, options.model, options.force);
    if (!part.failure.empty())
        printNote(tr("the part fails, and so is written without outputs: %1", part.failure));

    const Graph& graph = part.model.mainGraph();
    const Inspection ports{reportsOf(part, graph.inputs), reportsOf(part, graph.outputs)};
    if (options.json) {
        printExtractJson(part, ports);
        return Status::Done;
    }
    std::vector<std::vector<std::string>> rows;
    rows.reserve(ports.inputs.size());
    for (const PortReport& port : ports.inputs)
        rows.push_back({tr("input"), port.name, toString(port.fact)});
    for (const PortReport& port : ports.outputs)
        rows.push_back({tr("output"), port.name, toString(port.fact)});
    printTable(rows);
    printLine(tr("Wrote %1 at opset %2. Nodes: %3.", options.output, part.opset, part.model.nodeCount()));
    return Status::Done;
}

} // namespace opscope::cli
