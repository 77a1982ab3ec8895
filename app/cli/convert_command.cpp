#include "app/cli/console.h"
#include "app/cli/json_reports.h"
#include "app/cli/model_options.h"
#include "app/window/workspace/replay.h"
#include "app/window/workspace/workspace_file.h"
#include "core/rewrite/lineage.h"
#include "core/rewrite/verification.h"
#include "core/run/names.h"
#include "importers/files.h"
#include "importers/mappings/mapping_file.h"

#include <algorithm>
#include <charconv>

namespace opscope::cli {
namespace {

void printPassList()
{
    std::vector<std::vector<std::string>> rows;
    for (const auto& [pass, place, isOn] : listPasses({})) {
        if (place.occurrence == 0)
            rows.push_back({pass.name, isOn ? pass.summary : tr("%1 (off by default)", pass.summary)});
    }
    printTable(rows);
}

/// What --bind gives, which the session's runs get too.
std::vector<UserEdit> bindInputs(ModelSession& session, const Options& options)
{
    const Model& model = *session.original;
    const InputSettings bound = readAssignments(session, options, options.binds);
    session.inputs.give(bound);
    InputSet given = session.inputs;
    given.sampleOnly({});
    std::vector<UserEdit> edits;
    for (const auto& [value, data] : given.feedsFor(model)) {
        if (!bound.contains(value))
            continue;
        if (!isFeedable(model, value) || !data.isTensor())
            throw Invalid(tr("%1: “%2” is not a tensor that the model takes, so it cannot be bound", options.model,
                             valueName(model, value)));
        edits.push_back({.kind = UserEdit::Kind::SetConstant,
                         .target = targetOf(model, NodeId::None, value),
                         .tensor = data.tensor()});
    }
    return edits;
}

OpenDimension parseOpenDimension(const std::string& text)
{
    const size_t equals = text.rfind('=');
    const size_t colon = text.rfind(':', equals);
    int64_t axis = 0;
    if (equals == std::string::npos || colon == std::string::npos || equals + 1 == text.size() || colon + 1 == equals ||
        std::from_chars(&text[colon + 1], &text[equals], axis).ptr != &text[equals])
        throw Invalid(tr("“%1” is not of the form INPUT:AXIS=NAME, as in x:0=batch", text));
    return {text.substr(0, colon), axis, text.substr(equals + 1)};
}

/// Adds what the arguments say to the options of a workspace, or to the default ones.
void addOptions(ModelSession& session, const Options& options)
{
    const Model& model = *session.original;
    ConversionOptions& result = session.options;
    result.passes = options.passes.empty() ? result.passes : options.passes;
    result.skip.insert(result.skip.end(), options.skip.begin(), options.skip.end());
    result.keepAsserts = result.keepAsserts || options.keepAsserts;
    // Mappings that were asked for must not be passed over in silence.
    if (!options.ops.empty() && !result.passes.empty() && std::ranges::count(result.passes, "apply-mappings") == 0)
        result.passes.insert(result.passes.begin() + (result.passes.front() == "inline-functions" ? 1 : 0),
                             "apply-mappings");
    if (options.keepAsserts && !result.passes.empty() && std::ranges::count(result.passes, "lower-asserts") == 0)
        result.passes.insert(std::ranges::find(result.passes, "legalize"), "lower-asserts");
    if (!options.fetches.empty())
        result.outputs = fetchedPorts(model, options);
    result.shapes = givenShapes(model, options);

    // A name that ends in .pb is ONNX, as any other, for a model that is not TensorFlow's.
    for (const Target& target : targets()) {
        if (target.ending == endingOf(options.output) && target.dialect == model.info().dialect)
            result.goal = {.dialect = target.dialect, .opened = result.goal.opened};
    }
    result.goal.opset = options.opset != 0 ? options.opset : result.goal.opset;
    if (!options.target.empty())
        aimAt(result.goal, options.target);
    std::ranges::transform(options.openDimensions, std::back_inserter(result.goal.opened), parseOpenDimension);
    session.inputs.follow(withContext(options.model, [&] { return session.withEditedInputs({}); }));
}

ModelSession openModelOrWorkspace(const Options& options)
{
    const QString path = QString::fromStdString(options.model);
    if (!isWorkspacePath(path) && !options.newModel.empty())
        throw Invalid(tr("--model goes with a workspace, and %1 is none", options.model));
    if (!isWorkspacePath(path))
        return openSession(options);
    Workspace workspace = readWorkspace(path);
    if (!options.newModel.empty())
        std::tie(workspace.model, workspace.isSample) = std::pair(QString::fromStdString(options.newModel), false);
    if (!options.ops.empty())
        workspace.registry = readMappings(options.ops, workspace.registry);
    Options own = options;
    own.model = workspace.isSample ? "" : workspace.model.toStdString();
    checkOutputPath(own, options.output);
    std::vector<std::string> notes;
    ModelSession session = withContext(options.model, [&] { return sessionOf(workspace, options.verify, notes); });
    std::ranges::for_each(notes, printNote);
    return session;
}

Verification verifyOnInputs(const ModelSession& session, const Conversion& conversion, const Options& options)
{
    for (const auto& [value, setting] : session.inputs.settings()) {
        if (session.inputs.isOverride(value))
            throw Invalid(tr("“%1” is no input, and rewrites may rely on what the model makes of it", setting.name));
    }
    if (session.inputs.usesSamples())
        printNote(tr("%1: verifying on seeded samples; give --inputs to use your own", options.model));
    return session.verify(conversion);
}

void printPasses(const Conversion& conversion, const Verification* verification)
{
    std::vector<std::vector<std::string>> rows{{tr("Pass"), tr("Steps"), tr("Nodes")}};
    if (verification)
        rows.front().push_back(tr("Error"));
    for (size_t i = 0; i < conversion.passes.size(); ++i) {
        const PassRun& pass = conversion.passes[i];
        rows.push_back({pass.name, std::to_string(pass.endStep - pass.firstStep),
                        std::to_string(pass.nodesBefore) + " → " + std::to_string(pass.nodesAfter)});
        if (verification)
            rows.back().push_back(toString(verification->passes[i]));
    }
    printTable(rows);
}

void printBadStep(const Model& model, const Conversion& conversion, const BadStep& bad)
{
    const Step& step = conversion.steps[bad.step];
    const Node* source = sourceOfStep(model, step);
    const std::string& pass = conversion.passOfStep(bad.step).name;
    printLine(source ? tr("The first bad step is %1: %2, rule %3, at %4.", bad.step + 1, pass, step.rewrite.rule,
                          describeNode(model, *source))
                     : tr("The first bad step is %1: %2, rule %3.", bad.step + 1, pass, step.rewrite.rule));
    printLine("  " + step.rewrite.description);
    printLine("  " + bad.message);
    printLine(tr("Nothing was written."));
}

/// Throws unless every pass was checked, and notes why a large error is no fault.
void requireChecked(const Conversion& conversion, const Verification& verification)
{
    for (size_t i = 0; i < conversion.passes.size(); ++i) {
        const PassCheck& check = verification.passes[i];
        if (check.verdict == PassCheck::Verdict::Unchecked)
            throw Error(tr("the pass %1 cannot be verified: %2", conversion.passes[i].name, check.note));
        if (!check.note.empty())
            printNote(tr("%1: %2", conversion.passes[i].name, check.note));
    }
}

} // namespace

Status convertCommand(const Options& options)
{
    if (options.listPasses) {
        printPassList();
        return Status::Done;
    }
    if (options.model.empty() || options.output.empty())
        throw Invalid(tr("convert needs a MODEL and -o OUT.onnx"));
    checkOutputPath(options, options.output);
    ModelSession session = openModelOrWorkspace(options);
    const Model& model = *session.original;
    addOptions(session, options);
    giveInputs(session, options);
    std::ranges::copy(bindInputs(session, options), std::back_inserter(session.options.edits));

    return withContext(options.model, [&] {
        const Conversion conversion = session.convert();
        std::unique_ptr<Verification> verification;
        if (options.verify)
            verification = std::make_unique<Verification>(verifyOnInputs(session, conversion, options));
        const BadStep* bad = verification ? verification->firstBadStep() : nullptr;
        std::optional<int> opset;
        std::vector<std::string> written;
        if (!bad) {
            if (verification)
                requireChecked(conversion, *verification);
            const Export prepared = session.prepareExport(conversion);
            opset = prepared.opset;
            written = session.write(conversion, prepared, options.output);
            for (const std::string& caveat : prepared.caveats)
                printNote(tr("%1: %2", options.model, caveat));
        }

        if (bad && !bad->mixers.empty())
            printNote(tr("%1: %2", options.model, bad->message));
        else if (!session.options.goal.opened.empty() && !options.verify)
            printNote(tr("%1: give --verify to check that a batch gives what its samples give alone", options.model));

        if (options.json) {
            printConversionJson(model, conversion, opset, verification.get());
        } else {
            printPasses(conversion, verification.get());
            if (verification && !verification->worstSample.empty())
                printLine(tr("The worst sample is “%1”.", verification->worstSample));
            if (bad)
                printBadStep(model, conversion, *bad);
            else if (opset == 0)
                printLine(tr("Wrote %1 as a %2.", join(written, " and "), targetOf(conversion.goal).title));
            else
                printLine(tr("Wrote %1 at opset %2.", join(written, " and "), *opset));
        }
        return bad ? Status::Found : Status::Done;
    });
}

} // namespace opscope::cli
