#include "views/compare/compare_window.h"

#include "core/compare/explanation.h"
#include "views/common/display_text.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/compare/comparison_report.h"
#include "views/compare/comparison_view.h"
#include "views/compare/fault_view.h"
#include "views/run/memory_dialog.h"
#include "views/run/run_control.h"
#include "views/steps/conversion_control.h"

#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>
#include <QToolBar>
#include <QVBoxLayout>

#include <cmath>

namespace opscope {

CompareWindow::CompareWindow(Session& session, QWidget* parent)
    : QMainWindow(parent), m_session(session), m_pages(new QStackedWidget), m_headline(makeNote("compare-headline")),
      m_remarks(makeNote("compare-remarks")), m_view(new ComparisonView(session)), m_fault(new FaultView(session)),
      m_tabs(new QTabWidget), m_step(new QComboBox), m_tolerance(new QComboBox)
{
    setObjectName("compare-window");
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    session.watch(m_lane);
    auto* blank = new QWidget;
    m_message = makeEmptyNote("compare-message", blank);
    m_message->setAttribute(Qt::WA_TransparentForMouseEvents, false);
    m_pages->addWidget(blank);
    m_pages->addWidget(makeResultPage());
    setCentralWidget(m_pages);
    makeToolBar();
    resize(QSize(1480, 920).boundedTo(screen()->availableSize()));
    move(screen()->availableGeometry().center() - rect().center());

    followTheme(this, [this](const Theme&) { showHeadline(); });
    connect(m_view, &ComparisonView::currentChanged, this, &CompareWindow::updateActions);
    connect(&m_lane, &JobLane::failed, this, &CompareWindow::showMessage);
    connect(&m_lane, &JobLane::abandoned, this, [this] { showMessage(tr("The comparison was cancelled.")); });

    connect(&session.run(), &RunControl::inputsChanged, this, &CompareWindow::restart);
    connect(&session, &Session::stageChanged, this, [this] {
        if (m_step->currentIndex() > 0)
            restart();
    });
    connect(&session.conversion(), &ConversionControl::changed, this, [this] {
        if (m_registryChanges != m_session.conversion().registryChanges())
            restart();
    });
}

void CompareWindow::makeToolBar()
{
    using opscope::addAction;
    QToolBar* bar = opscope::makeToolBar();
    bar->setMovable(false);
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addToolBar(bar);
    const auto add = [&](const QString& name, const QString& icon, const QString& text, const QKeySequence& shortcut,
                         const std::function<void()>& run) {
        QAction* action = addAction(bar, name, text, shortcut, run);
        action->setIcon(themedIcon(icon));
        action->setIconText(text);
        return action;
    };
    const auto goOn = [this](bool isForward) { m_view->showPair(m_view->nextDifference(isForward).value_or(0)); };
    add("compare-browse", "open", tr("Other File…"), QKeySequence::Open, [this] { emit browseWanted(); });
    add("compare-again", "restart", tr("Compare Again"), Qt::Key_F5, [this] { restart(); });
    bar->addSeparator();
    m_previous = add("compare-previous", "previous", tr("Previous Difference"), Qt::Key_F7, [=] { goOn(false); });
    m_next = add("compare-next", "next", tr("Next Difference"), Qt::Key_F8, [=] { goOn(true); });
    m_reveal = add("compare-reveal", "show", tr("Show in Main Window"), {}, [this] { revealInSession(); });
    addAction(this, "compare-close", tr("Close"), QKeySequence::Close, [this] { close(); });

    auto* spring = new QWidget;
    spring->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(spring);
    m_step->addItems({tr("As opened"), tr("At the present step")});
    m_step->setToolTip(tr("Which form of the open model is compared"));
    m_tolerance->addItem(tr("By type"));
    for (int power = -6; power < 0; ++power)
        m_tolerance->addItem(QString("1e%1").arg(power), std::pow(10.0, power));
    m_tolerance->setToolTip(tr("The error that one node may make, relative to its result's scale"));
    const auto addChoice = [&](QComboBox* choice, const QString& name, const QString& text) {
        auto* label = new QLabel(text);
        label->setBuddy(choice);
        label->setContentsMargins(12, 0, 4, 0);
        choice->setObjectName(name);
        bar->addWidget(label);
        bar->addWidget(choice);
        connect(choice, &QComboBox::currentIndexChanged, this, &CompareWindow::restart);
    };
    addChoice(m_step, "compare-step", tr("&Model"));
    addChoice(m_tolerance, "compare-tolerance", tr("&Tolerance"));
}

QWidget* CompareWindow::makeResultPage()
{
    QFont font = m_headline->font();
    font.setWeight(QFont::DemiBold);
    font.setPointSizeF(font.pointSizeF() * 1.12);
    m_headline->setFont(font);
    m_headline->setContentsMargins(8, 9, 8, 2);
    m_remarks->setContentsMargins(8, 0, 8, 9);
    auto* page = new QWidget;
    QVBoxLayout* column = makeColumn(page);
    for (QLabel* label : {m_headline, m_remarks}) {
        label->setAutoFillBackground(true);
        column->addWidget(label);
    }
    m_tabs->setObjectName("compare-tabs");
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_view, tr("Tensors"));
    m_tabs->addTab(m_fault, tr("Cause"));
    column->addWidget(m_tabs, 1);
    return page;
}

void CompareWindow::compareWith(const QString& title, Opener open)
{
    m_title = title;
    m_open = std::move(open);
    setWindowTitle(tr("Comparison with %1 – opscope").arg(title));
    restart();
}

void CompareWindow::restart()
{
    m_lane.cancel();
    m_view->setReport(nullptr);
    m_fault->setReport(nullptr);
    showMessage(tr("Comparing with %1…").arg(m_title));
    m_registryChanges = m_session.conversion().registryChanges();
    const SessionState& state = m_session.state();
    m_isStale = !isVisible() || !m_open || !state.stage;
    if (m_isStale)
        return;

    const auto model =
        m_step->currentIndex() > 0 ? std::shared_ptr<const Model>(state.stage, &state.stage->model) : state.original;
    CompareOptions options{.memoryBudget = cacheBudget()};
    if (const QVariant tolerance = m_tolerance->currentData(); tolerance.isValid())
        options.tolerance = tolerance.toDouble();
    m_lane.start(tr("Comparing with %1").arg(m_title),
                 [this, model, options, open = m_open, session = m_session.snapshot()]() -> JobLane::Completion {
                     try {
                         return [this, report = std::make_shared<const ComparisonReport>(makeComparisonReport(
                                           session, *model, open(), options))] { showReport(report); };
                     } catch (const Error& error) {
                         return [this, message = QString::fromUtf8(error.what())] {
                             showMessage(tr("The comparison cannot be made: %1").arg(message));
                             m_message->setForegroundRole(QPalette::BrightText);
                         };
                     }
                 });
}

void CompareWindow::showMessage(const QString& message)
{
    m_message->setText(message);
    m_message->setForegroundRole(QPalette::PlaceholderText);
    m_pages->setCurrentIndex(0);
}

void CompareWindow::showReport(const std::shared_ptr<const ComparisonReport>& report)
{
    m_pages->setCurrentIndex(1);
    m_view->setReport(report);
    const bool hasCause = m_fault->setReport(report.get());
    m_tabs->tabBar()->setVisible(hasCause && !report->comparison.pairs.empty());
    m_tabs->setCurrentIndex(hasCause ? 1 : 0);
    showHeadline();
}

void CompareWindow::showHeadline()
{
    if (!m_view->report())
        return;
    const Comparison& comparison = m_view->report()->comparison;
    QStringList remarks;
    for (const std::string& remark : remarksOn(comparison))
        remarks << sentence(QString::fromStdString(remark));
    m_headline->setText(QString::fromStdString(headlineOf(comparison)));
    m_remarks->setText(remarks.join(' '));

    const Theme& theme = Theme::current();
    const bool isIncomplete = comparison.a.failure || comparison.b.failure;
    const QColor tone = comparison.firstDifference || comparison.fault ? theme.problem
                        : isIncomplete                                 ? theme.side
                                                                       : theme.change;
    QPalette colors;
    colors.setColor(QPalette::Window, blend(theme.panel, tone, 0.12));
    for (QLabel* label : {m_headline, m_remarks})
        label->setPalette(colors);
}

void CompareWindow::updateActions()
{
    m_previous->setEnabled(m_view->nextDifference(false).has_value());
    m_next->setEnabled(m_view->nextDifference(true).has_value());
    m_reveal->setEnabled(m_view->currentPair().has_value());
}

void CompareWindow::revealInSession()
{
    const ComparedSide& side = m_view->report()->comparison.a;
    const PairEnd& end = m_view->report()->endOf(m_view->currentPair().value_or(0), 0);
    const std::vector<NodeId> path = end.node == NodeId::None ? std::vector<NodeId>() : side.pathOf(end.node);
    const Model& model = m_session.state().stage->model;
    const Selection target =
        path.empty() ? Selection{.value = end.value} : counterpartOf(model, side.opened->node(path.back()));
    if (graphOf(model, target) == GraphId::None)
        emit m_session.failed(tr("Nothing is left of “%1” at the present step.").arg(lineText(side.label(end))));
    else
        m_session.reveal(target);
    // A window stays above its parent, and would hide what is shown.
    hide();
}

void CompareWindow::showEvent(QShowEvent*)
{
    if (m_isStale)
        restart();
}

void CompareWindow::closeEvent(QCloseEvent*)
{
    m_isStale = m_isStale || !m_view->report();
    m_lane.cancel();
}

void CompareWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (const QList<QUrl> urls = event->mimeData()->urls(); urls.size() == 1 && urls.front().isLocalFile())
        event->acceptProposedAction();
}

void CompareWindow::dropEvent(QDropEvent* event)
{
    emit fileDropped(event->mimeData()->urls().value(0).toLocalFile());
}

} // namespace opscope
