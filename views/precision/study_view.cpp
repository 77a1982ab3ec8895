#include "views/precision/study_view.h"

#include "core/precision/study.h"
#include "views/common/display_text.h"
#include "views/common/widgets.h"
#include "views/precision/study_charts.h"
#include "views/precision/study_sheets.h"
#include "views/run/run_control.h"
#include "views/table/sheet_view.h"

#include <QBoxLayout>
#include <QLabel>
#include <QTabWidget>

namespace opscope {
namespace {

QWidget* sideBySide(QWidget* left, QWidget* right)
{
    auto* pair = new QWidget;
    auto* row = new QHBoxLayout(pair);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(left, 1);
    row->addWidget(right, 1);
    return pair;
}

} // namespace

StudyView::StudyView(Session& session)
    : m_session(session), m_layers(new SheetView(session, "precision", {"cost", Qt::DescendingOrder})),
      m_outputs(new SheetView(session, "errors", {"error", Qt::DescendingOrder})), m_why(makeNote("precision-why")),
      m_histogram(new ChartView("precision-histogram")), m_channels(new ChartView("precision-channels")),
      m_costs(new ChartView("precision-costs")), m_ratios(new ChartView("precision-ratios")),
      m_curve(new ChartView("precision-curve"))
{
    auto* evidence = new QWidget;
    QVBoxLayout* column = makeColumn(evidence);
    column->addWidget(m_why);
    column->addWidget(sideBySide(m_histogram, m_channels), 1);
    auto* tabs = new QTabWidget;
    tabs->setObjectName("precision-pages");
    tabs->setDocumentMode(true);
    tabs->addTab(evidence, tr("Why"));
    tabs->addTab(sideBySide(m_costs, m_ratios), tr("Along the Model"));
    tabs->addTab(m_curve, tr("Trade-Off"));
    tabs->addTab(m_outputs, tr("Outputs"));
    addWidget(m_layers);
    addWidget(tabs);
    setSizes({5000, 5000});

    for (SheetView* table : {m_layers, m_outputs})
        connect(table, &SheetView::orderChanged, this, &StudyView::fillSheets);
    connect(m_layers, &SheetView::itemChosen, this, &StudyView::choose);
    // The costliest row is current before anything is selected.
    connect(m_layers, &SheetView::clicked, this, [this] {
        if (m_shown && m_session.state().selectedNodes.empty())
            choose(*m_shown);
    });
    for (ChartView* chart : {m_costs, m_ratios})
        connect(chart, &ChartView::itemChosen, this, &StudyView::choose);
    connect(m_outputs, &SheetView::itemChosen, this,
            [this](size_t item) { m_session.run().showSample(m_study->errors.outputs[item].sample); });
    connect(&session, &Session::selectionChanged, this, [this] {
        if (const auto& node = m_session.state().stage->model.find(m_session.state().selection.node); node && m_study)
            showLayer(layerOf(*node));
    });
}

void StudyView::setStudy(std::shared_ptr<const Study> study, double maxError)
{
    m_study = std::move(study);
    m_byOrigin.clear();
    for (size_t i = 0; m_study && i < m_study->layers.size(); ++i) {
        for (const NodeId origin : m_study->model->node(m_study->layers[i].node).origins())
            m_byOrigin.emplace(origin, i);
    }
    fillSheets();
    m_costs->setChart(m_study ? costChart(m_study) : Chart());
    m_ratios->setChart(m_study ? signalToNoiseChart(m_study) : Chart());
    m_curve->setChart(m_study ? curveChart(*m_study, maxError) : Chart());
    auto* tabs = findChild<QTabWidget*>("precision-pages");
    tabs->setTabVisible(tabs->indexOf(m_curve), m_study && m_study->narrowing);
    if (!m_study)
        return showLayer({});
    const auto& selected = m_session.state().stage->model.find(m_session.state().selection.node);
    const std::optional<size_t> layer = selected ? layerOf(*selected) : std::nullopt;
    showLayer(layer || m_study->ranking().empty() ? layer : m_study->ranking().front());
}

void StudyView::fillSheets()
{
    m_layers->setSorted(m_study ? layerSheet(*m_study) : Sheet(), m_study);
    m_outputs->setSorted(m_study ? outputSheet(*m_study) : Sheet(), m_study);
}

std::optional<size_t> StudyView::layerOf(const Node& node) const
{
    const auto fitness = [&](size_t i) {
        return std::pair(m_study->layers[i].name == node.name, m_study->layers[i].cost);
    };
    std::optional<size_t> best;
    for (const NodeId origin : node.origins()) {
        for (auto [entry, end] = m_byOrigin.equal_range(origin); entry != end; ++entry)
            best = !best || fitness(entry->second) > fitness(*best) ? entry->second : best;
    }
    return best;
}

std::shared_ptr<const Measure> StudyView::costs() const
{
    Measure measure{"precision", tr("Cost at the outputs"), Measure::Unit::Number, Measure::Total::Largest};
    const Model& model = m_session.state().stage->model;
    for (const NodeId id : model.nodes()) {
        const std::optional<size_t> layer = layerOf(model.node(id));
        if (const std::optional<double> cost = layer ? m_study->layers[*layer].cost : std::nullopt)
            measure.values[id] = *cost;
    }
    return std::make_shared<const Measure>(std::move(measure));
}

void StudyView::showLayer(std::optional<size_t> layer)
{
    m_shown = layer;
    m_layers->showItem(layer);
    for (ChartView* chart : {m_costs, m_ratios})
        chart->setCurrent(layer);
    const Layer shown = layer ? m_study->layers[*layer] : Layer{};
    m_why->setText(layer ? QString::fromStdString(explanationOf(shown))
                         : tr("This node is not among those that are narrowed."));
    m_histogram->setChart(histogramChart(shown.reason));
    m_channels->setChart(channelChart(shown.reason));
    m_channels->setVisible(!m_channels->chart().series.empty());
}

void StudyView::choose(size_t layer)
{
    m_session.reveal(counterpartOf(m_session.state().stage->model, m_study->model->node(m_study->layers[layer].node)));
    showLayer(layer);
}

} // namespace opscope
