#include "app/cli/console.h"
#include "app/cli/json_reports.h"
#include "app/cli/model_options.h"
#include "importers/files.h"
#include "importers/onnx/onnx_writer.h"
#include "importers/open_model.h"

#include <algorithm>

namespace opscope::cli {
namespace {

void listPasses()
{
    std::vector<std::vector<std::string>> rows;
    for (const Pass& pass : allPasses())
        rows.push_back({pass.name, pass.isDefault ? pass.summary : tr("%1 (off by default)", pass.summary)});
    printTable(rows);
}

ConversionOptions conversionOptions(const Model& model, const Options& options)
{
    ConversionOptions result{options.passes, options.skip, options.keepAsserts};
    // Mappings that were asked for must not be passed over in silence.
    if (!options.ops.empty() && !result.passes.empty() && std::ranges::count(result.passes, "apply-mappings") == 0)
        result.passes.insert(result.passes.begin() + (result.passes.front() == "inline-functions" ? 1 : 0),
                             "apply-mappings");
    if (!options.fetches.empty())
        result.outputs = fetchedPorts(model, options);
    result.shapes = givenShapes(model, options);
    for (const auto& [value, data] : givenFeeds(model, options)) {
        if (model.isInput(value) && data.isTensor())
            result.ranks[value] = data.tensor().shape().size();
    }
    return result;
}

void printPasses(const Conversion& conversion)
{
    std::vector<std::vector<std::string>> rows{{tr("Pass"), tr("Steps"), tr("Nodes")}};
    for (const PassRun& pass : conversion.passes) {
        rows.push_back({pass.name, std::to_string(pass.endStep - pass.firstStep),
                        std::to_string(pass.nodesBefore) + " → " + std::to_string(pass.nodesAfter)});
    }
    printTable(rows);
}

} // namespace

Status convertCommand(const Options& options)
{
    if (options.listPasses) {
        listPasses();
        return Status::Done;
    }
    if (options.model.empty() || options.output.empty())
        throw Invalid(tr("convert needs a MODEL and -o OUT.onnx"));
    checkOutputPath(options);
    const Model model = openModel(options.model);
    const Registry registry = loadRegistry(options);
    const ConversionOptions choices = conversionOptions(model, options);
    withContext(options.model, [&] {
        const Conversion conversion = convert(model, registry, choices);
        const int opset = exportOpset(conversion, registry);
        writeOnnx(conversion.result, conversion.facts, opset, options.output);
        if (options.json)
            return printConversionJson(conversion, opset);
        printPasses(conversion);
        printLine(tr("Wrote %1 at opset %2.", options.output, opset));
    });
    return Status::Done;
}

} // namespace opscope::cli
