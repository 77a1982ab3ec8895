#include "app/cli/console.h"
#include "app/cli/json_reports.h"
#include "app/cli/model_options.h"
#include "core/base/job.h"
#include "core/session/reduction.h"
#include "core/session/runtime_profile.h"
#include "importers/onnx/test_folder.h"
#include "views/runtimes/node_numbers.h"

#include <algorithm>
#include <csignal>

namespace opscope::cli {
namespace {

/// Ctrl+C ends the search, and what it has found so far is the result.
Reduction reduceUntilInterrupted(const ModelSession& session, const ReductionJudge& judge)
{
    static JobState job;
    // A caller that has a job of its own sees to the signals itself.
    const bool takesSignal = !JobScope::current();
    const JobScope scope(takesSignal ? &job : JobScope::current());
    if (takesSignal)
        std::signal(SIGINT, [](int) { job.cancelled = true; });
    std::optional<Reduction> best;
    try {
        best = reduce(session, *session.original, judge, [&](const Reduction& smaller) {
            if (!best || smaller.nodes.size() < best->nodes.size())
                printNote(tr("nodes that still fail: %1", smaller.nodes.size()));
            best = smaller;
        });
    } catch (const Cancelled&) {
        printNote(tr("stopped before the smallest test was found"));
    }
    if (takesSignal)
        std::signal(SIGINT, SIG_DFL);
    if (!best)
        throw Error(tr("nothing was written"));
    return *best;
}

} // namespace

Status reduceCommand(const Options& options)
{
    if (options.runtime.empty() == options.check.empty())
        throw Invalid(tr("reduce needs either --runtime or --check"));
    if (!options.force && isOccupied(options.output))
        throw Invalid(tr("%1: it exists and is not an empty folder; --force replaces a test in it", options.output));
    const ModelSession session = openForRun(options);
    noteSamples(session.inputs);
    const ReductionJudge judge =
        options.check.empty() ? ReductionJudge(runtimeChoice(options)) : CheckCommand{options.check, options.timeout};
    Reduction reduction = withContext(options.model, [&] { return reduceUntilInterrupted(session, judge); });
    if (options.randomWeights && !reduction.randomized)
        throw Error(tr("%1: the fault was not seen with random weights, so nothing was written", options.model));
    if (options.randomWeights)
        reduction.test = reduction.randomized.value_or(reduction.test);
    writeReduction(reduction, options.output, options.model, options.force);
    if (options.json) {
        printReductionJson(reduction);
        return Status::Done;
    }
    printLine(reduction.symptom);
    const Model& model = reduction.test.model;
    std::vector<std::vector<std::string>> rows;
    for (const NodeId id : model.nodes())
        rows.push_back({model.label(model.node(id)), model.node(id).op.name});
    printTable(rows, "  ");
    printLine(tr("Wrote %1. Nodes: %2. Tries: %3.", options.output, model.nodeCount(), reduction.tries));
    if (reduction.randomized && !options.randomWeights)
        printLine(tr("The fault survives random weights and inputs; --random-weights writes those."));
    return Status::Done;
}

Status profileCommand(const Options& options)
{
    constexpr size_t mostListed = 20;
    checkOutputPath(options, options.csv);
    const ModelSession session = openForRun(options);
    noteSamples(session.inputs);
    const Model& model = *session.original;
    const RuntimeProfile profile = withContext(options.model, [&] {
        return profileLive(session, model, runtimeChoice(options), options.repeat.value_or(10));
    });
    NodeNumbers numbers = numbersOf(profile, model);
    writeSheet(numbers.sheet, options.csv);
    if (options.json) {
        printProfileJson(model, profile);
        return Status::Done;
    }
    numbers.sheet.rows.resize(options.all ? profile.entries.size() : std::min(mostListed, profile.entries.size()));
    printSheet(numbers.sheet);
    printLine(numbers.summary.toStdString());
    return Status::Done;
}

} // namespace opscope::cli
