#include "views/compare/comparison_view.h"

#include "views/common/chart.h"
#include "views/common/display_text.h"
#include "views/common/widgets.h"
#include "views/compare/compared_graph.h"
#include "views/compare/comparison_report.h"
#include "views/compare/pair_lists.h"
#include "views/compare/pair_page.h"
#include "views/table/sheet_view.h"

#include <QVBoxLayout>

#include <algorithm>

namespace opscope {
namespace {

/// Each widget comes with its share of the room.
QSplitter* split(QSplitter* splitter, std::initializer_list<std::pair<QWidget*, int>> parts)
{
    constexpr int large = 100;
    QList<int> sizes;
    for (const auto& [widget, share] : parts) {
        splitter->addWidget(widget);
        sizes << share * large;
    }
    splitter->setChildrenCollapsible(false);
    splitter->setSizes(sizes);
    return splitter;
}

Chart errorChart(const std::shared_ptr<const ComparisonReport>& report)
{
    using enum Chart::Series::Shape;
    const std::vector<TensorPair>& pairs = report->comparison.pairs;
    Chart::Series owns{Stems, ComparisonView::tr("own")};
    Chart::Series totals{Line, ComparisonView::tr("total, with what is inherited")};
    Chart::Series faults{Faults, ComparisonView::tr("differs")};
    for (size_t i = 0; i < pairs.size(); ++i) {
        const double x = static_cast<double>(i) + 0.5;
        // Shapes and indices inherit nothing, and would pull the line to zero between any two layers.
        if (pairs[i].total.unequal > 0 || roundingOf(pairs[i].total.precision) > 0)
            totals.points.emplace_back(x, pairs[i].total.relative);
        (pairs[i].verdict == PairVerdict::Different ? faults : owns).points.emplace_back(x, pairs[i].own.relative);
    }
    Chart chart{.title = ComparisonView::tr("Relative error, in order of execution"),
                .x = {Chart::Axis::Scale::Items, 0, static_cast<double>(pairs.size())},
                .series = {owns, totals, faults}};
    chart.fitErrors({1e-7, 1});
    chart.describe = [report](size_t item) {
        const TensorPair& pair = report->comparison.pairs[item];
        return ComparisonView::tr("%1\nOwn error %2, total error %3")
            .arg(lineText(report->comparison.a.label(pair.a)), lineText(errorText(pair.own.relative)),
                 lineText(errorText(pair.total.relative)));
    };
    return chart;
}

} // namespace

ComparisonView::ComparisonView(Session& session)
    : m_graphs{new ComparedGraph(session, "compare-graph-a"), new ComparedGraph(session, "compare-graph-b")},
      m_plot(new ChartView("compare-plot")), m_lists(new PairLists(session)), m_page(new PairPage(session))
{
    QSplitter* graphs = split(new QSplitter, {{m_graphs[0], 50}, {m_graphs[1], 50}});
    auto* top = new QWidget;
    makeColumn(top)->addWidget(m_lists->outputs());
    top->layout()->addWidget(graphs);
    split(this, {{split(new QSplitter(Qt::Vertical), {{top, 50}, {m_plot, 19}, {m_lists, 31}}), 66}, {m_page, 34}});

    connect(m_plot, &ChartView::itemChosen, this, &ComparisonView::showPair);
    connect(m_lists, &PairLists::pairChosen, this, &ComparisonView::showPair);
    connect(m_lists, &PairLists::unpairedChosen, this, &ComparisonView::showUnpaired);
    for (const size_t side : {0, 1}) {
        connect(m_graphs[side], &ComparedGraph::selected, this,
                [this, side](const Selection& selection) { showSelection(side, selection); });
    }
}

void ComparisonView::setReport(std::shared_ptr<const ComparisonReport> report)
{
    m_report = std::move(report);
    m_plot->setChart(m_report ? errorChart(m_report) : Chart());
    m_lists->setReport(m_report);
    m_page->showText({}, {});
    for (const size_t side : {0, 1}) {
        const auto stage = m_report ? m_report->sides[side].stage : nullptr;
        m_graphs[side]->setStage(stage, stage ? lineText(m_report->compared(side).title) : QString());
        m_graphs[side]->setVisible(stage || !m_report);
    }
    setCurrent(std::nullopt);
    if (!m_report || m_report->comparison.pairs.empty())
        return;
    const std::vector<TensorPair>& pairs = m_report->comparison.pairs;
    const auto worst = std::ranges::max_element(pairs, {}, [](const TensorPair& pair) { return pair.own.noise; });
    showPair(m_report->comparison.firstDifference.value_or(worst - pairs.begin()));
}

void ComparisonView::setCurrent(std::optional<size_t> pair)
{
    m_current = pair;
    m_plot->setCurrent(pair);
    m_lists->setCurrentPair(pair);
    emit currentChanged();
}

void ComparisonView::showPair(size_t pair)
{
    for (const size_t side : {0, 1})
        m_graphs[side]->reveal(selectionOf(m_report->endOf(pair, side)), m_report->endOf(pair, side).nodes);
    m_page->showPair(m_report, pair);
    setCurrent(pair);
}

void ComparisonView::showSelection(size_t side, const Selection& selection)
{
    const std::optional<size_t> pair = m_report->pairOf(side, selection);
    if (pair) {
        const PairEnd& other = m_report->endOf(*pair, 1 - side);
        m_graphs[1 - side]->reveal(selectionOf(other), other.nodes);
        m_page->showPair(m_report, *pair);
        setCurrent(pair);
        return;
    }
    const std::vector<PairEnd>& unpaired = m_report->compared(side).unpaired;
    const auto found = std::ranges::find_if(unpaired, [&](const PairEnd& end) {
        return end.value == selection.value || (end.node == selection.node && end.node != NodeId::None);
    });
    if (found != unpaired.end()) {
        showUnpaired(side, found - unpaired.begin());
        return;
    }
    m_graphs[1 - side]->reveal({});
    m_page->showText(tr("Not compared"), tr("This does not depend on the inputs, or did not run."));
    setCurrent(std::nullopt);
}

void ComparisonView::showUnpaired(size_t side, size_t index)
{
    const PairEnd& end = m_report->compared(side).unpaired[index];
    m_graphs[side]->reveal(selectionOf(end));
    m_graphs[1 - side]->reveal({});
    m_page->showUnpaired(m_report, side, end);
    setCurrent(std::nullopt);
}

std::optional<size_t> ComparisonView::nextDifference(bool isForward) const
{
    std::optional<size_t> found;
    for (size_t pair = 0; m_report && pair < m_report->comparison.pairs.size(); ++pair) {
        const bool isOnTheWay = !m_current || (isForward ? pair > *m_current : pair < *m_current);
        if (isOnTheWay && m_report->comparison.pairs[pair].verdict == PairVerdict::Different && !(isForward && found))
            found = pair;
    }
    return found;
}

} // namespace opscope
