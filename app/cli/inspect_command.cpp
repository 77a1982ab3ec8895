#include "app/cli/console.h"
#include "app/cli/json_reports.h"
#include "app/cli/model_options.h"
#include "core/analysis/targets/kernel_table.h"
#include "importers/open_model.h"

namespace opscope::cli {
namespace {

using Rows = std::vector<std::vector<std::string>>;

void printSection(const std::string& title, const Rows& rows)
{
    printLine();
    printLine(title);
    printTable(rows.empty() ? Rows{{tr("none")}} : rows, "  ");
}

Rows portRows(const Model& model, const std::vector<PortReport>& ports)
{
    Rows rows;
    for (const PortReport& port : ports) {
        const bool hasDefault = model.isInput(port.value) && model.value(port.value).initializer;
        rows.push_back({port.name, toString(port.fact), hasDefault ? tr("has a default") : ""});
    }
    return rows;
}

Rows opRows(const Model& model, const Costs& costs)
{
    Rows rows{{tr("Op"), tr("Nodes"), tr("Parameters"), tr("FLOPs"), tr("Weight bytes"), tr("Output bytes")}};
    const auto add = [&](const std::string& title, size_t nodes, const Cost& cost) {
        rows.push_back({title, std::to_string(nodes), toString(cost.parameters), toString(cost.flops),
                        toString(cost.weightBytes, "B"), toString(cost.outputBytes, "B")});
    };
    for (const OpCost& op : costs.ops)
        add(toString(op.op), op.nodes, op.cost);
    add(tr("Total"), model.nodeCount(), costs.total);
    return rows;
}

Rows findingRows(const Model& model, const std::vector<Finding>& findings)
{
    constexpr size_t mostOfOneKind = 20;
    Rows rows;
    std::map<FindingKind, size_t> counts;
    for (const Finding& finding : findings)
        ++counts[finding.kind];
    std::map<FindingKind, size_t> listed;
    for (const Finding& finding : findings) {
        const size_t before = listed[finding.kind]++;
        const std::string node = finding.node == NodeId::None ? "" : model.label(model.node(finding.node));
        if (before < mostOfOneKind)
            rows.push_back({toString(finding.kind), node, finding.message});
        else if (before == mostOfOneKind)
            rows.push_back(
                {toString(finding.kind), "…", tr("%1 more; --json lists all", counts[finding.kind] - before)});
    }
    return rows;
}

void printText(const Model& model, const Inspection& inspection)
{
    const ModelInfo& info = model.info();
    std::vector<std::string> opsets;
    opsets.reserve(info.opsets.size());
    for (const auto& [domain, version] : info.opsets)
        opsets.push_back(domain + ' ' + std::to_string(version));
    Rows header{{tr("File"), info.path}, {tr("Format"), info.format}};
    if (!info.producer.empty())
        header.push_back({tr("Producer"), info.producer + ' ' + info.producerVersion});
    if (!opsets.empty())
        header.push_back({tr("Opsets"), join(opsets)});
    if (!info.signatures.empty()) {
        header.push_back({tr("Signatures"), join(info.signatures)});
        header.push_back({tr("Opened"), info.signature});
    }
    header.push_back({tr("Nodes"), std::to_string(model.nodeCount())});
    if (const size_t hidden = hiddenNodeCount(info); hidden > 0)
        header.push_back({tr("Hidden"), tr("%1 more nodes; --whole-graph includes them", hidden)});
    printTable(header);

    printSection(tr("Inputs"), portRows(model, inspection.inputs));
    printSection(tr("Outputs"), portRows(model, inspection.outputs));
    printSection(tr("Ops"), opRows(model, inspection.costs));
    for (const std::string& note : inspection.costs.notes)
        printLine("  " + note);
    printSection(tr("Findings"), findingRows(model, inspection.findings));
}

} // namespace

Status inspectCommand(const Options& options)
{
    Model model = openNamedModel(options.model, options);
    fixShapes(model, givenShapes(model, options));
    Graph main = model.mainGraph();
    main.outputs = fetchedPorts(model, options);
    model.put(main);
    const ModelSession session{std::make_shared<const Model>(model), loadRegistry(options)};
    Inspection inspection = session.inspect();
    if (!options.target.empty()) {
        const KernelTable table = openTarget(options.target);
        const std::vector<Finding> refusals =
            withContext(options.model, [&] { return session.refusals(model, table); });
        inspection.findings.insert(
            std::ranges::lower_bound(inspection.findings, FindingKind::Target, {}, &Finding::kind), refusals.begin(),
            refusals.end());
        printNote(tr("nodes that %1 would refuse: %2; source: %3", table.title(), refusals.size(),
                     table.source().empty() ? options.target : table.source()));
    }
    if (options.json)
        printInspectionJson(model, inspection);
    else
        printText(model, inspection);
    return Status::Done;
}

} // namespace opscope::cli
