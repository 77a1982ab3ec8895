#include "views/table/table_panel.h"

#include "core/base/error.h"
#include "views/common/display_text.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/graph/graph_control.h"
#include "views/run/run_control.h"
#include "views/search/query_box.h"
#include "views/table/cost_sheets.h"
#include "views/table/sheet_view.h"

#include <QActionGroup>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QSplitter>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

#include <algorithm>

namespace opscope {
namespace {

/// A table under a row of `head` and `bar`, to which the table's actions are added.
QWidget* makeHalf(QWidget* head, QToolBar* bar, SheetView* table)
{
    bar->addActions(table->actions());
    auto* top = new QWidget;
    top->setFixedHeight(top->fontMetrics().height() * 9 / 4);
    auto* row = new QHBoxLayout(top);
    row->setContentsMargins(8, 0, 2, 0);
    row->addWidget(head, 1);
    row->addWidget(bar);
    auto* half = new QWidget;
    QVBoxLayout* column = makeColumn(half);
    column->addWidget(top);
    column->addWidget(table);
    return half;
}

QString totalsText(const Cost& total)
{
    QString figures;
    for (const CostColumn& column : costColumns()) {
        const std::string figure = toString(total.*column.member, column.format == Sheet::Format::Bytes ? "B" : "");
        figures += "<nobr><span style='font-size:x-large; font-weight:600'>" + richText(figure) + "</span> " +
                   column.title.toHtmlEscaped() + "&nbsp;&nbsp;&nbsp;&nbsp;&nbsp;</nobr> ";
    }
    return figures;
}

} // namespace

struct TablePanel::Request {
    std::shared_ptr<const Stage> stage;
    std::map<ValueId, Shape> shapes;
    /// Null if they have to be computed.
    std::shared_ptr<const Costs> costs;
    std::shared_ptr<const RunMarks> marks;
    std::string filter;
    SheetOrder opOrder;
    SheetOrder nodeOrder;
    QString colourKey;
};

struct TablePanel::Result {
    std::shared_ptr<const Costs> costs;
    std::shared_ptr<const std::vector<NodeId>> nodeIds;
    std::shared_ptr<Sheet> ops{};
    std::shared_ptr<Sheet> nodes{};
    std::shared_ptr<const Measure> colouring{};
    std::string filterProblem{};
};

TablePanel::TablePanel(Session& session)
    : Panel(session), m_ops(new SheetView(session, "ops", {"flops", Qt::DescendingOrder})),
      m_nodes(new SheetView(session, "nodes", {"order"})),
      m_filter(new QueryBox("table-filter", "filter", tr("Filter the nodes, as in a search"))),
      m_totals(makeNote("table-totals")), m_notes(makeNote("table-notes")),
      m_nothing(makeEmptyNote("table-nothing", m_nodes->viewport())), m_colours(new QMenu(tr("&Colour By"), this))
{
    m_colours->setObjectName("colour-by");
    m_colours->setIcon(themedIcon("color"));
    QWidget::addAction(m_colours->menuAction());
    session.graph().setColourMenu(m_colours);
    layOut();
    session.watch(m_lane);

    connect(m_colours, &QMenu::aboutToShow, this, &TablePanel::fillColourMenu);
    connect(m_filter, &QLineEdit::textChanged, this, &TablePanel::invalidate);
    for (SheetView* table : {m_ops, m_nodes})
        connect(table, &SheetView::orderChanged, this, &TablePanel::invalidate);
    connect(m_ops, &SheetView::itemChosen, this,
            [this](size_t item) { m_filter->setText("op:" + QString::fromStdString(m_costs->ops[item].op.name)); });
    connect(m_nodes, &SheetView::itemChosen, this,
            [this](size_t item) { this->session().reveal({(*m_nodeIds)[item]}); });
    connect(this, &Panel::cameIntoView, this, &TablePanel::refresh);
    connect(&m_lane, &JobLane::abandoned, this, [this] { m_isStale = true; });

    connect(&session, &Session::modelChanged, this, [this] {
        m_lane.cancel();
        for (SheetView* table : {m_ops, m_nodes})
            table->setSheet(std::make_shared<const Sheet>());
        for (QLabel* label : {m_totals, m_notes})
            label->clear();
        m_colourKey.clear();
        m_filter->clear();
    });
    // This signal also follows every change of stage.
    connect(&session, &Session::runMarksChanged, this, &TablePanel::invalidate);
    connect(&session, &Session::selectionChanged, this, &TablePanel::followSelection);
    connect(&session.run(), &RunControl::inputsChanged, this, &TablePanel::invalidate);
    connect(&session.graph(), &GraphControl::colouringChanged, this, [this] {
        const auto& colouring = this->session().graph().state().colouring;
        if (!colouring || colouring->key != m_colourKey)
            m_colourKey.clear();
    });
}

void TablePanel::layOut()
{
    m_totals->setTextFormat(Qt::RichText);
    m_totals->setContentsMargins(8, 4, 8, 0);
    m_notes->setForegroundRole(QPalette::PlaceholderText);
    m_nothing->hide();
    QToolBar* bar = makeToolBar();
    bar->addAction(m_colours->menuAction());
    auto* colours = static_cast<QToolButton*>(bar->widgetForAction(m_colours->menuAction()));
    colours->setPopupMode(QToolButton::InstantPopup);
    colours->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    for (SheetView* table : {m_ops, m_nodes}) {
        QHeaderView* header = table->horizontalHeader();
        header->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(header, &QWidget::customContextMenuRequested, this,
                [=, this](QPoint point) { m_colours->popup(header->mapToGlobal(point)); });
    }

    auto* halves = new QSplitter;
    halves->addWidget(makeHalf(new QLabel(tr("By op")), makeToolBar(), m_ops));
    halves->addWidget(makeHalf(m_filter, bar, m_nodes));
    halves->setSizes({3900, 6100});
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_totals);
    column->addWidget(halves, 1);
    column->addWidget(m_notes);
}

void TablePanel::invalidate()
{
    m_isStale = true;
    refresh();
}

std::map<ValueId, Shape> TablePanel::inputShapes() const
{
    std::map<ValueId, Shape> shapes = session().run().state().inputs.chosenShapes();
    std::erase_if(shapes, [&](const auto& input) { return !state().stage->model.isInput(input.first); });
    return shapes;
}

void TablePanel::refresh()
{
    if (!m_isStale || !state().stage || (!isOnShow() && m_colourKey.isEmpty()))
        return;
    m_isStale = false;
    const std::map<ValueId, Shape> shapes = inputShapes();
    const bool hasCosts = m_costedStage.lock() == state().stage && m_costedShapes == shapes;
    const Request request{state().stage,
                          shapes,
                          hasCosts ? m_costs : nullptr,
                          state().runMarks,
                          m_filter->text().toStdString(),
                          m_ops->order(),
                          m_nodes->order(),
                          m_colourKey};
    m_lane.start(tr("Counting"), [this, request] {
        return [this, request, result = compute(request)] {
            m_costedStage = request.stage;
            m_costedShapes = request.shapes;
            showResult(result);
        };
    });
}

TablePanel::Result TablePanel::compute(const Request& request)
{
    const Stage& stage = *request.stage;
    Result result{request.costs ? request.costs
                                : std::make_shared<const Costs>(costsOf(stage.model, stage.registry, request.shapes)),
                  std::make_shared<const std::vector<NodeId>>(stage.model.nodes())};
    result.ops = std::make_shared<Sheet>(opSheet(result.costs));
    result.nodes = std::make_shared<Sheet>();
    try {
        *result.nodes = nodeSheet(request.stage, result.nodeIds, result.costs, *request.marks, request.filter);
    } catch (const Invalid& error) {
        result.filterProblem = error.what();
    }
    sortSheet(*result.ops, request.opOrder);
    sortSheet(*result.nodes, request.nodeOrder);
    for (const CostColumn& column : costColumns()) {
        if (column.key == request.colourKey)
            result.colouring = measureOf(*result.costs, column);
    }
    return result;
}

void TablePanel::showResult(const Result& result)
{
    m_costs = result.costs;
    m_nodeIds = result.nodeIds;
    m_ops->setSheet(result.ops);
    m_nodes->setSheet(result.nodes);
    m_totals->setText(totalsText(m_costs->total));
    m_notes->setText(lineText(join(m_costs->notes, "   ")));
    m_notes->setVisible(!m_costs->notes.empty());
    m_nothing->setText(result.filterProblem.empty() ? tr("No node matches.")
                                                    : sentence(lineText(result.filterProblem)));
    m_nothing->setVisible(result.nodes->rows.empty());
    const auto filtered = std::ranges::find_if(
        m_costs->ops, [&](const OpCost& op) { return m_filter->text().toStdString() == "op:" + op.op.name; });
    m_ops->showItem(filtered - m_costs->ops.begin());
    followSelection();
    if (result.colouring && result.colouring->key == m_colourKey)
        session().graph().setColouring(result.colouring);
}

void TablePanel::followSelection()
{
    if (m_nodeIds)
        m_nodes->showItem(std::ranges::find(*m_nodeIds, state().selection.node) - m_nodeIds->begin());
}

void TablePanel::fillColourMenu()
{
    m_colours->clear();
    qDeleteAll(m_colours->findChildren<QActionGroup*>());
    auto* group = new QActionGroup(m_colours);
    const auto& colouring = session().graph().state().colouring;
    const auto add = [&](const QString& key, const QString& title) {
        QAction* action = m_colours->addAction(title, this, [this, key] { colourBy(key); });
        action->setObjectName("colour-by-" + key);
        action->setCheckable(true);
        action->setChecked(key == (colouring ? colouring->key : QString()));
        group->addAction(action);
    };
    add({}, tr("Op family"));
    m_colours->addSeparator();
    for (const CostColumn& column : costColumns())
        add(column.key, column.title);
    m_colours->addSeparator();
    for (const std::shared_ptr<const Measure>& measure : state().runMarks->measures)
        add(measure->key, measure->title);
}

void TablePanel::colourBy(const QString& key)
{
    const auto& measures = state().runMarks->measures;
    const auto measure = std::ranges::find(measures, key, &Measure::key);
    if (key.isEmpty() || measure != measures.end()) {
        m_colourKey.clear();
        session().graph().setColouring(key.isEmpty() ? nullptr : *measure);
    } else {
        m_colourKey = key;
        invalidate();
    }
}

} // namespace opscope
