#include "app/cli/console.h"
#include "app/cli/json_reports.h"
#include "app/cli/model_options.h"
#include "core/rewrite/caveats.h"
#include "core/rewrite/lineage.h"
#include "core/rewrite/verification.h"
#include "core/run/names.h"
#include "core/run/samples.h"
#include "importers/files.h"
#include "importers/onnx/onnx_writer.h"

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

/// What --bind gives.
Feeds boundInputs(const Model& model, const Options& options)
{
    Options bound;
    bound.model = options.model;
    bound.input = options.binds;
    Feeds feeds = givenFeeds(model, bound);
    for (const auto& [value, data] : feeds) {
        if (!isFeedable(model, value) || !data.isTensor())
            throw Invalid(tr("%1: “%2” is not a tensor that the model takes, so it cannot be bound", options.model,
                             valueName(model, value)));
    }
    return feeds;
}

ConversionOptions conversionOptions(const Model& model, const Options& options, const Feeds& given, const Feeds& bound)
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
    for (const auto& [value, data] : bound)
        result.edits.push_back({.kind = UserEdit::Kind::SetConstant,
                                .target = targetOf(model, NodeId::None, value),
                                .tensor = data.tensor()});
    for (const auto& [value, data] : given) {
        if (model.isInput(value) && data.isTensor())
            result.ranks[value] = data.tensor().shape().size();
    }
    return result;
}

/// Of the feeds that are inputs of the model and fit them.
std::map<ValueId, Shape> shapesOf(const Model& model, const Feeds& feeds)
{
    std::map<ValueId, Shape> shapes;
    for (const auto& [value, data] : feeds) {
        if (model.find(value) && model.isInput(value) && data.isTensor() &&
            !contradicts(model.value(value).declared, Fact::of(data)))
            shapes[value] = data.tensor().shape();
    }
    return shapes;
}

/// The inputs that were given, and samples for the rest.
Feeds feedsToVerify(Model model, const Options& options, const ConversionOptions& choices, Feeds feeds)
{
    for (const auto& [value, data] : feeds) {
        if (!isFeedable(model, value))
            throw Invalid(
                tr("“%1” is no input, and rewrites may rely on what the model makes of it", valueName(model, value)));
    }
    std::map<ValueId, Shape> shapes = shapesOf(model, feeds);
    shapes.insert(choices.shapes.begin(), choices.shapes.end());
    fixShapes(model, shapes);
    const size_t given = feeds.size();
    feeds.merge(sampleInputs(model));
    if (feeds.size() > given)
        printNote(tr("%1: verifying on seeded samples; give --inputs to use your own", options.model));
    return feeds;
}

/// ONNX needs the rank of every output. One that depends on the inputs' sizes, as after a Squeeze without axes, is
/// taken from the inputs that were given.
void settleOutputRanks(Conversion& conversion, const Registry& registry, const Feeds& given)
{
    std::vector<Port> open = conversion.result.mainGraph().outputs;
    std::erase_if(open, [&](const Port& port) { return conversion.facts.of(port.value).shape.has_value(); });
    if (open.empty())
        return;
    Model fixed = conversion.result;
    fixShapes(fixed, shapesOf(fixed, given));
    const Facts facts = inferFacts(fixed, registry);
    for (const Port& port : open) {
        if (const std::optional<Dims>& shape = facts.of(port.value).shape) {
            conversion.facts.values[port.value].shape = Dims(shape->size());
            printNote(tr("the output “%1” is written with rank %2, which it has for the given inputs", port.name,
                         shape->size()));
        }
    }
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
    const Model model = openNamedModel(options.model, options);
    const Registry registry = loadRegistry(options);
    const Feeds bound = boundInputs(model, options);
    Feeds feeds = bound;
    feeds.merge(givenFeeds(model, options));
    const ConversionOptions choices = conversionOptions(model, options, feeds, bound);
    return withContext(options.model, [&] {
        Conversion conversion = convert(model, registry, choices);
        std::unique_ptr<Verification> verification;
        if (options.verify)
            verification = std::make_unique<Verification>(
                verify(model, registry, conversion, feedsToVerify(model, options, choices, feeds)));
        const BadStep* bad = verification ? verification->firstBadStep() : nullptr;
        std::optional<int> opset;
        std::vector<std::string> written;
        if (!bad) {
            if (verification)
                requireChecked(conversion, *verification);
            opset = exportOpset(conversion, registry);
            settleOutputRanks(conversion, registry, feeds);
            written = writeOnnx(conversion.result, conversion.facts, *opset, options.output, largestOnnxFile, &model);
            for (const std::string& caveat : caveatsOf(model, conversion))
                printNote(tr("%1: %2", options.model, caveat));
        }

        if (options.json) {
            printConversionJson(model, conversion, opset, verification.get());
        } else {
            printPasses(conversion, verification.get());
            if (bad)
                printBadStep(model, conversion, *bad);
            else
                printLine(tr("Wrote %1 at opset %2.", join(written, " and "), *opset));
        }
        return bad ? Status::Found : Status::Done;
    });
}

} // namespace opscope::cli
