#include "views/run/run_panel.h"

#include "views/common/display_text.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/graph/graph_control.h"
#include "views/run/memory_dialog.h"
#include "views/run/places_model.h"
#include "views/run/run_measures.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QScopedValueRollback>
#include <QToolBar>
#include <QTreeView>

#include <algorithm>

namespace opscope {

RunPanel::RunPanel(Session& session)
    : Panel(session), m_debugger(session.run().debugger()), m_places(new PlacesModel(session, this)),
      m_list(makeTree("run-places", m_places)), m_status(makeNote("run-status")), m_colours(new QComboBox)
{
    m_list->setRootIsDecorated(false);
    m_list->setAccessibleName(tr("Executed nodes"));
    // Scoped names differ at their ends.
    m_list->setTextElideMode(Qt::ElideLeft);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(PlacesModel::NodeColumn, QHeaderView::Stretch);
    m_list->header()->resizeSection(PlacesModel::DetailColumn, fontMetrics().horizontalAdvance("ReduceMean") + 24);
    QVBoxLayout* column = makeColumn(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{makeStepBar(), makeSearchBar(), m_status})
        column->addWidget(widget);
    column->addWidget(m_list, 1);
    column->addWidget(makeColourChoice());
    restoreMemoryLimit();

    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (m_isRefreshing || !index.isValid())
            return;
        if (m_places->listsOrigins())
            m_debugger.showOrigin(index.row());
        else
            m_debugger.pauseAt(index.row());
    });
    connect(&m_debugger, &Debugger::changed, this, &RunPanel::refresh);
    connect(&m_debugger, &Debugger::changed, this, &RunPanel::applyColouring);
    connect(&session, &Session::selectionChanged, this,
            [this] { m_breakpoint->setEnabled(state().selection.node != NodeId::None); });
    refresh();
}

QAction* RunPanel::addCommand(const QString& name, const QString& text, const QKeySequence& key,
                              const std::function<void()>& run)
{
    return opscope::addAction(this, name, text, key, [this, run] {
        emit attentionWanted();
        run();
    });
}

QToolBar* RunPanel::makeStepBar()
{
    using enum Debugger::Step;
    QToolBar* bar = makeToolBar();
    bar->addAction(
        addCommand("continue", tr("&Run or Continue"), Qt::CTRL | Qt::Key_F5, [this] { m_debugger.resume(); }));
    m_stepBack = addCommand("back", tr("Step Bac&k"), Qt::CTRL | Qt::Key_F10, [this] { m_debugger.step(Back); });
    m_stepBack->setObjectName("run-step-back");
    bar->addAction(m_stepBack);
    bar->addAction(addCommand("step", tr("Step &Over"), Qt::Key_F10, [this] { m_debugger.step(Over); }));
    bar->addAction(addCommand("step-into", tr("Step &Into"), Qt::Key_F11, [this] { m_debugger.step(Into); }));
    bar->addAction(addCommand("step-out", tr("Step O&ut"), Qt::SHIFT | Qt::Key_F11, [this] { m_debugger.step(Out); }));
    m_stop = opscope::addAction(this, "stop", tr("Sto&p and Forget the Run"), Qt::SHIFT | Qt::Key_F5,
                                [this] { m_debugger.stop(); });
    m_breakpoint = opscope::addAction(this, "breakpoint", tr("Toggle &Breakpoint"), Qt::Key_F9,
                                      [this] { m_debugger.toggleBreakpoint(state().selection.node); });
    m_breakpoint->setEnabled(false);
    m_clearBreakpoints = opscope::addAction(this, "clear-breakpoints", tr("Remove All Breakpoints"), {},
                                            [this] { m_debugger.clearBreakpoints(); });
    session().addSelectionAction(m_breakpoint);
    bar->addAction(m_stop);
    bar->addSeparator();
    bar->addAction(m_breakpoint);
    QAction* memory = opscope::addAction(this, "memory-limit", tr("&Memory…"), {}, [this] { askMemoryLimit(); });
    memory->setIcon(themedIcon("options"));
    bar->addAction(memory);
    return bar;
}

QToolBar* RunPanel::makeSearchBar()
{
    opscope::addAction(this, "search-separator", {}, {}, [] {})->setSeparator(true);
    QAction* nan = addCommand("find-nan", tr("Find First &NaN"), Qt::CTRL | Qt::SHIFT | Qt::Key_N,
                              [this] { m_debugger.search(NonFinite::Nan); });
    nan->setIcon(themedIcon("nan"));
    nan->setIconText(tr("First NaN"));
    QAction* infinity =
        addCommand("find-infinity", tr("Find First In&finity"), {}, [this] { m_debugger.search(NonFinite::Infinity); });
    infinity->setIcon(themedIcon("search"));
    infinity->setIconText(tr("Infinity"));
    m_nextOrigin = addCommand("next-origin", tr("Continue the Searc&h"), Qt::Key_F4,
                              [this] { m_debugger.showOrigin(m_lastOrigin + 1); });
    m_nextOrigin->setIcon(themedIcon("next"));
    m_nextOrigin->setIconText(tr("Next"));
    QToolBar* bar = makeToolBar();
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addActions({nan, infinity, m_nextOrigin});
    return bar;
}

QWidget* RunPanel::makeColourChoice()
{
    m_colours->setObjectName("run-colours");
    m_colours->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_colours->addItem(tr("Op family"), QString());
    for (const std::shared_ptr<const Measure>& measure : measuresOf({}))
        m_colours->addItem(measure->title, measure->key);
    connect(m_colours, &QComboBox::activated, this, [this](int index) {
        if (index > 0)
            m_debugger.measure();
        else
            session().graph().setColouring(nullptr);
    });
    // While there is no run, the choice waits for the next.
    connect(&session().graph(), &GraphControl::colouringChanged, this, [this] {
        const auto& colouring = session().graph().state().colouring;
        if (colouring || m_debugger.state().trace)
            m_colours->setCurrentIndex(std::max(m_colours->findData(colouring ? colouring->key : QString()), 0));
    });

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(8, 4, 8, 4);
    auto* label = new QLabel(tr("Colour by"));
    label->setBuddy(m_colours);
    layout->addWidget(label);
    layout->addWidget(m_colours, 1);
    return row;
}

void RunPanel::applyColouring()
{
    if (m_colours->currentIndex() == 0)
        return;
    const auto& measures = state().runMarks->measures;
    const auto found = std::ranges::find(measures, m_colours->currentData().toString(), &Measure::key);
    const std::shared_ptr<const Measure> measure = found == measures.end() ? nullptr : *found;
    if (measure != session().graph().state().colouring)
        session().graph().setColouring(measure);
}

void RunPanel::refresh()
{
    const QScopedValueRollback refreshing(m_isRefreshing, true);
    const DebugState& debug = m_debugger.state();
    m_lastOrigin = debug.origin.value_or(m_lastOrigin);
    m_stepBack->setEnabled(debug.trace && debug.paused != 0);
    m_stop->setEnabled(debug.trace != nullptr);
    m_clearBreakpoints->setEnabled(!state().runMarks->breakpoints.empty());
    m_nextOrigin->setEnabled(debug.search && m_lastOrigin + 1 < debug.search->origins.size());
    m_status->setText(statusText());
    m_status->setForegroundRole(debug.trace ? QPalette::WindowText : QPalette::PlaceholderText);
    m_list->setHeaderHidden(!debug.trace);
    const int64_t row = debug.origin ? static_cast<int64_t>(*debug.origin) : debug.paused.value_or(-1);
    m_list->setCurrentIndex(row < m_places->rowCount() ? m_places->index(static_cast<int>(row), 0) : QModelIndex());
}

QString RunPanel::searchText() const
{
    const DebugState& debug = m_debugger.state();
    const NonFiniteReport& report = *debug.search;
    const bool isNan = report.sought == NonFinite::Nan;
    if (!debug.origin) {
        if (debug.trace->failure)
            return isNan ? tr("No node makes a NaN before the run fails.")
                         : tr("No node makes an infinity before the run fails.");
        return isNan ? tr("No node makes a NaN on these inputs.") : tr("No node makes an infinity on these inputs.");
    }
    const auto made = std::ranges::count(report.origins, NonFiniteOrigin::Kind::Made, &NonFiniteOrigin::kind);
    QString text = (isNan ? tr("NaN source %1 of %2.") : tr("Infinity source %1 of %2."))
                       .arg(*debug.origin + 1)
                       .arg(report.origins.size());
    if (made < std::ssize(report.origins))
        text += '\n' + tr("Weights and inputs among them: %1.").arg(std::ssize(report.origins) - made);
    if (!isNan && m_nextOrigin->isEnabled())
        text += '\n' + tr("If it is meant, as in a mask, press F4 for the next.");
    return text;
}

QString RunPanel::statusText() const
{
    const DebugState& debug = m_debugger.state();
    if (!debug.trace)
        return tr(
            "Press Ctrl+F5 to run the model, or F10 to step through it. F9 sets a breakpoint on the selected node.");
    const RunTrace& trace = *debug.trace;
    QStringList lines;
    if (debug.origin || (debug.search && debug.search->origins.empty()))
        lines << searchText();
    if (debug.origin)
        return lines.front();
    if (trace.failure && (!debug.paused || trace.failedAt(*debug.paused)))
        lines << tr("Node %1 failed. Earlier values are kept.").arg(trace.executed);
    else if (debug.paused)
        lines << tr("Paused after node %1 of %2.").arg(*debug.paused + 1).arg(trace.executed);
    else if (!trace.isCutShort)
        lines << tr("Nodes run: %1, in %2 ms.")
                     .arg(trace.executed)
                     .arg(trace.seconds * 1000, 0, 'f', trace.seconds < 0.01 ? 1 : 0);
    if (trace.failure && !trace.failure->place)
        lines.back() = sentence(lineText(trace.failure->message));
    if (trace.isCutShort || trace.executed > std::ssize(trace.places))
        lines << tr("Steps and breakpoints reach the first %1 only.").arg(trace.places.size());
    return lines.join('\n');
}

void RunPanel::askMemoryLimit()
{
    auto* dialog = new MemoryDialog(this);
    connect(dialog, &QDialog::accepted, &m_debugger, &Debugger::stop);
    dialog->open();
}

} // namespace opscope
