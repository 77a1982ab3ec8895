#include "views/table/cost_sheets.h"

#include "core/analysis/search/search_query.h"
#include "core/base/job.h"
#include "core/base/text.h"

#include <QCoreApplication>

#include <numeric>

namespace opscope {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(CostSheets)
};

using Format = Sheet::Format;
using Nodes = std::shared_ptr<const std::vector<NodeId>>;

Sheet::Column measureColumn(const std::shared_ptr<const Measure>& measure, const Nodes& nodes)
{
    const Format format = measure->unit == Measure::Unit::Bytes     ? Format::Bytes
                          : measure->unit == Measure::Unit::Seconds ? Format::Seconds
                                                                    : Format::Real;
    return {.key = measure->key,
            .title = measure->title,
            .format = format,
            .amount =
                [=](size_t item) {
                    const auto found = measure->values.find((*nodes)[item]);
                    return found == measure->values.end() ? std::nullopt : std::optional(Amount{found->second});
                },
            .explanation = Text::tr("Of the last run")};
}

std::string outputText(const Stage& stage, const Node& node)
{
    std::vector<std::string> texts;
    for (const ValueId output : node.outputs) {
        if (output != ValueId::None)
            texts.push_back(toString(stage.shownFact(output)));
    }
    return join(texts);
}

} // namespace

std::vector<CostColumn> costColumns()
{
    return {
        {"parameters", Text::tr("Parameters"), Text::tr("Elements of weights, each counted at its first reader"),
         Format::Count, &Cost::parameters},
        {"flops", Text::tr("FLOPs"), Text::tr("Arithmetic operations; a multiplication and an addition are two"),
         Format::Count, &Cost::flops},
        {"weight-bytes", Text::tr("Weight bytes"), Text::tr("Size of stored tensors, each counted at its first reader"),
         Format::Bytes, &Cost::weightBytes},
        {"output-bytes", Text::tr("Output bytes"), Text::tr("Size of the tensors that are computed"), Format::Bytes,
         &Cost::outputBytes},
    };
}

std::shared_ptr<const Measure> measureOf(const Costs& costs, const CostColumn& column)
{
    Measure measure{column.key, column.title,
                    column.format == Format::Bytes ? Measure::Unit::Bytes : Measure::Unit::Number};
    for (const auto& [id, node] : costs.nodes) {
        if (const Amount& amount = node.cost.*column.member; amount.isKnown())
            measure.values[id] = amount.value;
    }
    return std::make_shared<const Measure>(std::move(measure));
}

Sheet nodeSheet(const std::shared_ptr<const Stage>& stage, const Nodes& nodes,
                const std::shared_ptr<const Costs>& costs, const RunMarks& marks, const std::string& filter)
{
    const auto nodeAt = [=](size_t item) -> const Node& { return stage->model.node((*nodes)[item]); };
    const auto costAt = [=](size_t item) {
        const auto found = costs->nodes.find((*nodes)[item]);
        return found == costs->nodes.end() ? nullptr : &found->second;
    };
    Sheet sheet;
    sheet.columns = {
        {.key = "order",
         .title = Text::tr("#"),
         .format = Format::Integer,
         .amount = [](size_t item) { return Amount{static_cast<double>(item)}; },
         .explanation = Text::tr("Position in the model")},
        {.key = "name",
         .title = Text::tr("Name"),
         .text = [=](size_t item) { return stage->model.label(nodeAt(item)); }},
        {.key = "op", .title = Text::tr("Op"), .text = [=](size_t item) { return nodeAt(item).op.name; }},
        {.key = "output",
         .title = Text::tr("Output"),
         .text = [=](size_t item) { return outputText(*stage, nodeAt(item)); }},
    };
    for (const CostColumn& column : costColumns()) {
        const auto amount = [=, member = column.member](size_t item) {
            const NodeCost* node = costAt(item);
            return node ? std::optional(node->cost.*member) : std::nullopt;
        };
        // Before the long text of the output, so that a narrow panel shows them.
        sheet.columns.insert(sheet.columns.end() - 1,
                             {column.key, column.title, column.format, {}, amount, column.explanation});
    }
    for (const std::shared_ptr<const Measure>& measure : marks.measures)
        sheet.columns.push_back(measureColumn(measure, nodes));
    if (stage->model.graphs().size() > 1) {
        sheet.columns.push_back({.key = "calls",
                                 .title = Text::tr("Calls"),
                                 .format = Format::Integer,
                                 .amount = [=](size_t item) { return Amount{costAt(item) ? costAt(item)->calls : 0}; },
                                 .explanation = Text::tr("How often it is counted; 0 if the outputs do not need it")});
        sheet.columns.push_back({.key = "graph", .title = Text::tr("Graph"), .text = [=](size_t item) {
                                     return stage->model.graph(nodeAt(item).graph).name;
                                 }});
    }

    const Query query(filter, stage->model, stage->registry, stage->facts);
    for (size_t item = 0; item < nodes->size(); ++item) {
        checkCancelled();
        if (query.matches(nodeAt(item)))
            sheet.rows.push_back(item);
    }
    scaleBars(sheet);
    return sheet;
}

Sheet opSheet(const std::shared_ptr<const Costs>& costs)
{
    Sheet sheet;
    sheet.columns = {
        {.key = "op", .title = Text::tr("Op"), .text = [=](size_t item) { return costs->ops[item].op.name; }},
        {.key = "nodes",
         .title = Text::tr("Nodes"),
         .format = Format::Integer,
         .amount = [=](size_t item) { return Amount{static_cast<double>(costs->ops[item].nodes)}; }},
    };
    for (const CostColumn& column : costColumns()) {
        const auto amount = [=, member = column.member](size_t item) { return costs->ops[item].cost.*member; };
        sheet.columns.push_back({column.key, column.title, column.format, {}, amount, column.explanation});
    }
    sheet.rows.resize(costs->ops.size());
    std::iota(sheet.rows.begin(), sheet.rows.end(), 0);
    scaleBars(sheet);
    return sheet;
}

} // namespace opscope
