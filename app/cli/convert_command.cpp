#include "app/cli/console.h"
#include "app/cli/json_reports.h"
#include "app/cli/model_options.h"
#include "core/rewrite/lineage.h"
#include "core/rewrite/verification.h"
#include "core/run/names.h"
#include "importers/files.h"

#include <algorithm>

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

ConversionOptions conversionOptions(const Model& model, const Options& options)
{
    ConversionOptions result{options.passes, options.skip, options.keepAsserts};
    // Mappings that were asked for must not be passed over in silence.
    if (!options.ops.empty() && !result.passes.empty() && std::ranges::count(result.passes, "apply-mappings") == 0)
        result.passes.insert(result.passes.begin() + (result.passes.front() == "inline-functions" ? 1 : 0),
                             "apply-mappings");
    if (options.keepAsserts && !result.passes.empty() && std::ranges::count(result.passes, "lower-asserts") == 0)
        result.passes.insert(std::ranges::find(result.passes, "legalize"), "lower-asserts");
    if (!options.fetches.empty())
        result.outputs = fetchedPorts(model, options);
    result.shapes = givenShapes(model, options);
    return result;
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
    ModelSession session = openSession(options);
    const Model& model = *session.original;
    giveInputs(session, options);
    session.options = conversionOptions(model, options);
    session.options.edits = bindInputs(session, options);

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

        if (options.json) {
            printConversionJson(model, conversion, opset, verification.get());
        } else {
            printPasses(conversion, verification.get());
            if (verification && !verification->worstSample.empty())
                printLine(tr("The worst sample is “%1”.", verification->worstSample));
            if (bad)
                printBadStep(model, conversion, *bad);
            else
                printLine(tr("Wrote %1 at opset %2.", join(written, " and "), *opset));
        }
        return bad ? Status::Found : Status::Done;
    });
}

} // namespace opscope::cli
