#include "app/cli/console.h"
#include "app/cli/json_reports.h"
#include "app/cli/model_options.h"
#include "core/compare/explanation.h"
#include "core/compare/ports.h"
#include "core/layout/scopes.h"
#include "importers/compared_files.h"
#include "importers/files.h"
#include "views/compare/pair_sheets.h"

#include <sstream>

namespace opscope::cli {
namespace {

/// --signature is meant for the side that has signatures, and not for the file that this was converted to.
ModelSession openFirst(Options options)
{
    if (!options.signature.empty() && !options.other.empty() && !hasSignatures(options.model) &&
        hasSignatures(options.other))
        options.signature.clear();
    return openForRun(options);
}

Comparison compareFiles(const ModelSession& session, const Options& options)
{
    Model a = *session.original;
    Graph graph = a.mainGraph();
    graph.outputs = fetchedPorts(a, options);
    a.put(std::move(graph));
    CompareOptions choices{.tolerance = options.tolerance};
    choices.memoryBudget = options.cacheSize.value_or(choices.memoryBudget);
    const Counterpart other =
        options.other.empty()
            ? runtimeChoice(options)
            : openCounterpart(options.other,
                              {options.signature, options.wholeGraph, options.fetches, {}, options.python});
    if (std::holds_alternative<Recording>(other))
        return session.compare(a, other, choices);
    noteSamples(session.inputs);
    return withContext(options.other.empty() ? options.model : options.other,
                       [&] { return session.compare(a, other, choices); });
}

std::string listedName(const std::string& name)
{
    return leadingName(name) == name ? name : std::string(leadingName(name)) + ";…";
}

void printPairs(const Comparison& comparison, bool printsAll)
{
    constexpr size_t around = 4;
    const size_t middle = comparison.firstDifference.value_or(comparison.pairs.size());
    std::vector<std::vector<std::string>> rows{
        {comparison.a.title, comparison.b.title, tr("Paired by"), tr("Own error"), tr("Total error"), tr("Verdict")}};
    for (size_t i = 0; i < comparison.pairs.size(); ++i) {
        const TensorPair& pair = comparison.pairs[i];
        if (printsAll || (i + around >= middle && i <= middle + around)) {
            rows.push_back({listedName(comparison.a.label(pair.a)), listedName(comparison.b.label(pair.b)),
                            toString(pair.basis), errorText(pair.own.relative), errorText(pair.total.relative),
                            toString(pair.verdict)});
        }
    }
    printTable(rows);
    if (rows.size() <= comparison.pairs.size())
        printLine(tr("These are %1 of %2 pairs; --all lists every one.", rows.size() - 1, comparison.pairs.size()));
}

void printUnpaired(const ComparedSide& side, bool printsAll)
{
    constexpr size_t mostListed = 4;
    std::vector<std::string> names;
    for (const PairEnd& end : side.unpaired) {
        if (printsAll || names.size() <= mostListed)
            names.push_back(printsAll || names.size() < mostListed ? listedName(pairing::shortName(end.name)) : "…");
    }
    if (!names.empty())
        printLine(tr("Unpaired in %1 (%2): %3", side.title, side.unpaired.size(), join(names)));
}

void printDifference(const Comparison& comparison, const TensorPair& pair, const std::vector<Detail>& details)
{
    printLine("  " + tr("On the same operands, %1.", pair.own));
    if (const std::string how = toString(pair.reordering); !how.empty())
        printLine("  " + tr("For that, the tensor of %1 was %2.", comparison.reference().title, how));
    printLine();
    std::vector<std::vector<std::string>> rows{{" ", "", comparison.a.title, comparison.b.title, ""}};
    for (const Detail& detail : details)
        rows.push_back({detail.differs ? "≠" : " ", detail.name, detail.a, detail.b, detail.remark});
    printTable(rows);
    printLine();
}

void printFault(const RuntimeFault& fault)
{
    constexpr size_t mostListed = 6;
    std::istringstream lines(fault.failure);
    for (std::string line; std::getline(lines, line);)
        printLine("  " + line);
    const std::string names = join(fault.optimizers, " + ");
    std::vector<std::vector<std::string>> rows{{tr("Without %1", names), tr("With %1", names)}};
    for (size_t i = 0; i < std::min(mostListed, std::max(fault.before.nodes.size(), fault.after.nodes.size())); ++i) {
        const auto text = [i](const RuntimeFault::Form& form) {
            return i < form.nodes.size() ? describeNode(*form.model, form.model->node(form.nodes[i])) : "";
        };
        rows.push_back({text(fault.before), text(fault.after)});
    }
    if (rows.size() > 1) {
        printLine();
        printTable(rows, "  ");
        printLine();
    }
    if (!fault.remedy.empty())
        printLine(tr("To avoid it: %1", fault.remedy));
}

} // namespace

Status compareCommand(const Options& options)
{
    if (options.other.empty() && options.runtime.empty())
        throw Invalid(tr("compare needs a second model, a recording or --runtime"));
    checkOutputPath(options, options.csv);
    const ModelSession session = openFirst(options);
    const Comparison comparison = compareFiles(session, options);
    const TensorPair* first = comparison.firstDifference ? &comparison.pairs[*comparison.firstDifference] : nullptr;
    const std::vector<Detail> details = first ? detailsOf(comparison, *first, session.registry) : std::vector<Detail>();
    writeSheet(pairSheet(comparison), options.csv);
    if (options.json) {
        printComparisonJson(comparison, details);
    } else {
        if (const Sheet outputs = outputSheet(comparison); !outputs.rows.empty()) {
            printSheet(outputs);
            printLine();
        }
        if (first || !options.other.empty() || options.all) {
            printPairs(comparison, options.all);
            printUnpaired(comparison.a, options.all);
            printUnpaired(comparison.b, options.all);
            printLine();
        }
        printLine(headlineOf(comparison));
        if (first)
            printDifference(comparison, *first, details);
        for (const std::string& remark : remarksOn(comparison))
            printLine(remark);
        if (comparison.fault)
            printFault(*comparison.fault);
    }
    if (first || comparison.fault)
        return Status::Found;
    for (const ComparedSide* side : {&comparison.a, &comparison.b}) {
        if (side->failure)
            throw Error(tr("%1: %2", side->opened->info().path, side->failure->what()), side->failure->nodeName());
    }
    return Status::Done;
}

} // namespace opscope::cli
