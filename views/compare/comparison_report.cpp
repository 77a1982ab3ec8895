#include "views/compare/comparison_report.h"

#include "core/compare/explanation.h"
#include "views/common/display_text.h"

#include <QCoreApplication>

#include <algorithm>

namespace opscope {
namespace {

class Reporter {
    Q_DECLARE_TR_FUNCTIONS(ComparisonReport)

public:
    static ComparisonReport::Side sideOf(const ComparisonReport& report, size_t index)
    {
        const ComparedSide& compared = report.compared(index);
        ComparisonReport::Side side{.unpaired = {{tr("Tensor"), tr("Op"), tr("Checked as part of")}}};
        const size_t count = report.comparison.pairs.size();
        if (compared.model) {
            Stage stage = makeStage(*compared.model, report.registry);
            stage.marks.clear();
            for (size_t pair = 0; pair < count; ++pair) {
                const PairEnd& end = report.endOf(pair, index);
                side.pairOfValue.emplace(end.value, pair);
                side.pairOfNode.emplace(end.node, pair);
                if (report.comparison.pairs[pair].verdict == PairVerdict::Different && end.node != NodeId::None)
                    stage.marks[end.node].invalid = true;
            }
            for (size_t pair = 0; pair < count; ++pair) {
                for (const NodeId node : report.endOf(pair, index).nodes)
                    side.pairOfNode.emplace(node, pair);
            }
            side.pairOfNode.erase(NodeId::None);
            side.stage = std::make_shared<const Stage>(std::move(stage));
        }
        side.unpaired.rows.reserve(compared.unpaired.size());
        for (const PairEnd& end : compared.unpaired) {
            const auto pair = side.pairOfNode.find(end.node);
            const bool isChecked = pair != side.pairOfNode.end();
            side.unpaired.rows.push_back({{lineText(end.name), opOf(compared, end),
                                           isChecked ? lineText(report.endOf(pair->second, index).name) : QString()},
                                          isChecked ? Rows::Tone::Faint : Rows::Tone::Plain});
        }
        return side;
    }

private:
    static QString opOf(const ComparedSide& side, const PairEnd& end)
    {
        return end.node == NodeId::None ? QString() : lineText(side.model->node(end.node).op.name);
    }
};

std::shared_ptr<const Stage> stageOf(const RuntimeFault::Form& form, const Registry& registry, bool Marks::*mark)
{
    Stage stage = makeStage(*form.model, registry);
    stage.marks.clear();
    for (const NodeId id : form.nodes)
        stage.marks[id].*mark = true;
    return std::make_shared<const Stage>(std::move(stage));
}

} // namespace

const PairEnd& ComparisonReport::endOf(size_t pair, size_t side) const
{
    return side == 0 ? comparison.pairs[pair].a : comparison.pairs[pair].b;
}

std::optional<size_t> ComparisonReport::pairOf(size_t side, const Selection& selection) const
{
    const Side& shown = sides[side];
    if (const auto found = shown.pairOfValue.find(selection.value); found != shown.pairOfValue.end())
        return found->second;
    const Node* node = selection.node == NodeId::None ? shown.stage->model.producer(selection.value)
                                                      : &shown.stage->model.node(selection.node);
    if (!node)
        return std::nullopt;
    if (const auto found = shown.pairOfNode.find(node->id); found != shown.pairOfNode.end())
        return found->second;
    for (const ValueId output : node->outputs) {
        if (const auto found = shown.pairOfValue.find(output); found != shown.pairOfValue.end())
            return found->second;
    }
    return std::nullopt;
}

ComparisonReport makeComparisonReport(ModelSession session, const Model& model, const Counterpart& other,
                                      const CompareOptions& options)
{
    const size_t settings = session.inputs.settings().size();
    const InputSet& inputs = session.inputs = session.inputs.withoutOverrides();
    ComparisonReport report{session.compare(model, other, options), session.registry};
    if (!std::holds_alternative<Recording>(other) &&
        std::ranges::any_of(report.comparison.a.feeds,
                            [&](const auto& feed) { return !inputs.settings().contains(feed.first); }))
        report.comparison.notes.push_back(tr("Inputs that you have not set are samples."));
    if (inputs.settings().size() < settings)
        report.comparison.notes.push_back(tr("Overrides are not applied in a comparison."));
    if (const std::optional<RuntimeFault>& fault = report.comparison.fault; fault && fault->before.model)
        report.rewriting = {stageOf(fault->before, report.registry, &Marks::changed),
                            stageOf(fault->after, report.registry, &Marks::invalid)};
    report.sides = {Reporter::sideOf(report, 0), Reporter::sideOf(report, 1)};
    return report;
}

Selection selectionOf(const PairEnd& end)
{
    return end.node == NodeId::None ? Selection{.value = end.value} : Selection{end.node};
}

} // namespace opscope
