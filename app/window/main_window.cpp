#include "app/window/main_window.h"

#include "app/window/compare_menu.h"
#include "app/window/editing/edit_menu.h"
#include "app/window/file_menu.h"
#include "app/window/job_status.h"
#include "app/window/mappings_dialog.h"
#include "app/window/message_bar.h"
#include "app/window/model_location.h"
#include "app/window/recent_files.h"
#include "app/window/reload_bar.h"
#include "app/window/shell/command_list.h"
#include "app/window/shell/language.h"
#include "app/window/signature_bar.h"
#include "app/window/welcome_page.h"
#include "app/window/workspace/workspace_file.h"
#include "app/window/workspace/workspace_keeper.h"
#include "importers/runtimes/environments.h"
#include "views/common/appearance.h"
#include "views/common/display_text.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/graph/graph_page.h"
#include "views/run/run_control.h"
#include "views/runtimes/runtime_dialog.h"
#include "views/steps/conversion_control.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QDockWidget>
#include <QDropEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTabBar>
#include <QToolBar>
#include <QVBoxLayout>

namespace opscope {
namespace {

constexpr const char* docksKey = "window/docks";

/// A screen reader calls a panel's lists and texts by its title, unless they have a name of their own.
void nameContents(const Panel& panel, const QString& title)
{
    for (QAbstractScrollArea* area : panel.findChildren<QAbstractScrollArea*>()) {
        if (area->accessibleName().isEmpty())
            area->setAccessibleName(title);
    }
}

} // namespace

MainWindow::MainWindow(std::function<MainWindow&()> freeTab)
    : m_freeTab(std::move(freeTab)), m_panels(makePanels(m_document)), m_graph(new GraphPage(m_document)),
      m_keeper(std::make_unique<WorkspaceKeeper>(m_document, *m_graph)), m_fileMenu(new FileMenu(*this, *m_graph))
{
    setAcceptDrops(true);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setDockOptions(dockOptions() | AllowNestedDocks | GroupedDragging);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    makePages();
    makeDocks();
    makeMenus();
    statusBar()->addPermanentWidget(m_graph->makeLayoutNote());
    statusBar()->addPermanentWidget(new JobStatus(m_document));

    connect(&m_document, &Session::modelChanged, this, &MainWindow::showModel);
    connect(&m_document, &Document::fileOpened, this, addRecentFile);
    connect(&m_document, &Session::failed, m_messages, &MessageBar::showMessage);
    connect(&m_document, &Session::noted, this, [this](const QString& message) {
        constexpr int milliseconds = 10000;
        m_messages->hide();
        statusBar()->showMessage(message, milliseconds);
    });
    connect(&m_document.run(), &RunControl::inputsSet, m_messages, &QWidget::hide);
    // A change of the conversion is the user's answer to the error on show.
    connect(&m_document.conversion(), &ConversionControl::changed, this, [this, wasConverting = false]() mutable {
        const bool isConverting = m_document.conversion().state().isConverting;
        if (!std::exchange(wasConverting, isConverting) && isConverting)
            m_messages->hide();
    });
    connect(&m_document.conversion(), &ConversionControl::mappingWanted, this,
            [this](const OpId& op) { editMappings()->propose(op); });
}

MainWindow::~MainWindow()
{
    // Widgets refer to the document, which as a member would go before them.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(findChildren<EditMenu*>());
    qDeleteAll(findChildren<CompareMenu*>());
    delete m_fileMenu;
    m_keeper.reset();
    qDeleteAll(std::exchange(m_docks, {}));
    delete takeCentralWidget();
}

void MainWindow::makePages()
{
    auto* welcome = new WelcomePage;
    connect(welcome, &WelcomePage::browseWanted, m_fileMenu, &FileMenu::browse);
    connect(welcome, &WelcomePage::fileChosen, this, [this](const QString& path) { open(path); });
    connect(welcome, &WelcomePage::sampleChosen, this, &MainWindow::openSample);

    m_pages = new QStackedWidget;
    m_pages->addWidget(welcome);
    m_pages->addWidget(m_graph);
    m_messages = new MessageBar;
    auto* cautions = new MessageBar(MessageBar::Kind::Caution);
    connect(&m_document, &Document::cautioned, cautions, &MessageBar::showMessage);
    connect(&m_document, &Session::modelChanged, cautions, &QWidget::hide);
    auto* reloadBar = new ReloadBar(m_document);
    connect(reloadBar, &ReloadBar::reloadWanted, this, &MainWindow::reload);
    auto* signatures = new SignatureBar(m_document);
    connect(signatures, &SignatureBar::partChosen, this, [this](const OpenOptions& part) {
        // Another signature has other inputs and nodes, so the work on this one keeps its tab.
        const ModelInfo& info = m_document.state().original->info();
        if (part.signature != info.signature && (m_keeper->hasUnsavedWork() || !m_keeper->path().isEmpty()))
            open(QString::fromStdString(info.path), part);
        else if (part.signature != info.signature)
            m_document.openPart(QString::fromStdString(info.path), part);
        else
            m_keeper->reopen(part);
    });

    setCentralWidget(new QWidget);
    QVBoxLayout* column = makeColumn(centralWidget());
    column->addWidget(m_messages);
    column->addWidget(cautions);
    column->addWidget(reloadBar);
    column->addWidget(signatures);
    column->addWidget(m_pages, 1);
}

void MainWindow::makeDocks()
{
    for (const PanelEntry& entry : m_panels) {
        auto* dock = new QDockWidget(entry.title, this);
        dock->setObjectName(entry.name);
        dock->setWidget(entry.panel);
        nameContents(*entry.panel, entry.title);
        dock->hide();
        connect(entry.panel, &Panel::attentionWanted, dock, [this, dock] {
            const bool opensBelow = dock->isHidden() && dockWidgetArea(dock) == Qt::BottomDockWidgetArea;
            dock->show();
            if (opensBelow)
                resizeDocks({dock}, {height() * 40 / 100}, Qt::Vertical);
            dock->raise();
        });
        connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
        connect(dock, &QDockWidget::visibilityChanged, entry.panel, &Panel::setOnShow);
        for (const auto signal : {&QDockWidget::visibilityChanged, &QDockWidget::topLevelChanged}) {
            connect(dock, signal, this, &MainWindow::hideRepeatedTitles, Qt::QueuedConnection);
            connect(dock, signal, this, &MainWindow::parkEmptyTabBars, Qt::QueuedConnection);
        }
        m_docks << dock;
    }
}

void MainWindow::hideRepeatedTitles()
{
    // A tab names its panel, and can be dragged just as a title bar can.
    for (QDockWidget* dock : m_docks) {
        const bool hasTab = !dock->isFloating() && !std::ranges::all_of(tabifiedDockWidgets(dock), &QWidget::isHidden);
        if (QWidget* blank = dock->titleBarWidget(); hasTab != (blank != nullptr)) {
            dock->setTitleBarWidget(hasTab ? new QWidget(dock) : nullptr);
            delete blank;
        }
    }
}

void MainWindow::parkEmptyTabBars()
{
    // Qt 6.4 keeps spare tab bars where they last were, and at times shows one. It places a bar anew when it fills it.
    for (QTabBar* bar : findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        if (bar->count() == 0)
            bar->move(-bar->width(), -bar->height());
    }
}

void MainWindow::arrangeDocks()
{
    using enum PanelEntry::Place;
    std::map<PanelEntry::Place, QDockWidget*> firsts;
    for (size_t i = 0; i < m_panels.size(); ++i) {
        const PanelEntry::Place place = m_panels[i].place;
        QDockWidget* dock = m_docks[static_cast<qsizetype>(i)];
        dock->setFloating(false);
        const bool isLeft = place == UpperLeft || place == LowerLeft;
        addDockWidget(place == Bottom ? Qt::BottomDockWidgetArea
                      : isLeft        ? Qt::LeftDockWidgetArea
                                      : Qt::RightDockWidgetArea,
                      dock);
        if (const auto [first, isNew] = firsts.emplace(place, dock); !isNew)
            tabifyDockWidget(first->second, dock);
        dock->setVisible(place != Bottom);
    }
    for (const auto& [place, dock] : firsts)
        dock->raise();
    resizeDocks({firsts[UpperLeft], firsts[UpperRight]}, {width() * 22 / 100, width() * 27 / 100}, Qt::Horizontal);
    resizeDocks({firsts[UpperLeft], firsts[LowerLeft], firsts[UpperRight], firsts[LowerRight]},
                {height() * 40 / 100, height() * 60 / 100, height() * 45 / 100, height() * 55 / 100}, Qt::Vertical);
}

void MainWindow::makeMenus()
{
    menuBar()->addMenu(m_fileMenu);
    m_modelActions << menuBar()->addMenu(new EditMenu(m_document, m_graph->focusProxy(), this));
    const std::map<PanelEntry::Menu, QMenu*> menus = {{PanelEntry::Menu::View, menuBar()->addMenu(tr("&View"))},
                                                      {PanelEntry::Menu::Convert, menuBar()->addMenu(tr("&Convert"))},
                                                      {PanelEntry::Menu::Run, menuBar()->addMenu(tr("&Run"))}};
    menus.at(PanelEntry::Menu::View)->addActions(m_graph->actions());
    for (const PanelEntry& entry : m_panels) {
        menus.at(entry.menu)->addSeparator();
        menus.at(entry.menu)->addActions(entry.panel->actions());
    }
    QAction* mappings = opscope::addAction(
        menus.at(PanelEntry::Menu::Convert), "mapping", tr("Op &Mappings…"), Qt::CTRL | Qt::Key_M, [this] {
            const Stage& stage = *m_document.state().stage;
            const auto unknown = std::ranges::find(stage.findings, FindingKind::UnsupportedOp, &Finding::kind);
            MappingsDialog* dialog = editMappings();
            if (unknown != stage.findings.end())
                dialog->propose(stage.model.node(unknown->node).op);
        });
    auto* compare = new CompareMenu(m_document, this);
    m_modelActions << menuBar()->addMenu(compare) << compare->compareAction();
    makeWindowMenu();
    makeHelpMenu();
    QToolBar* corner = makeToolBar();
    corner->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    corner->setIconSize({14, 14});
    corner->layout()->setContentsMargins({});
    QAction* summary = findChild<QDockWidget*>("table")->toggleViewAction();
    summary->setIcon(themedIcon("table"));
    summary->setIconText(tr("Summary"));
    summary->setShortcut(Qt::CTRL | Qt::Key_T);
    corner->addActions({compare->compareAction(), summary, mappings, m_fileMenu->exportAction()});
    menuBar()->setCornerWidget(corner);
    m_modelActions << mappings;
    for (const auto& [kind, menu] : menus)
        m_modelActions << menu->menuAction();
    for (QAction* action : m_modelActions)
        action->setEnabled(false);
}

void MainWindow::makeWindowMenu()
{
    using opscope::addAction;
    QMenu* menu = menuBar()->addMenu(tr("&Window"));
    for (QDockWidget* dock : m_docks) {
        menu->addAction(dock->toggleViewAction());
        m_modelActions << dock->toggleViewAction();
    }
    m_modelActions << addAction(menu, "reset-layout", tr("&Reset Layout"), {}, [this] { arrangeDocks(); });
    menu->addSeparator();
    addAction(menu, "next-tab", tr("&Next Tab"), Qt::CTRL | Qt::Key_PageDown, [this] { emit otherTabWanted(1); });
    addAction(menu, "previous-tab", tr("&Previous Tab"), Qt::CTRL | Qt::Key_PageUp,
              [this] { emit otherTabWanted(-1); });
    menu->addSeparator();
    menu->addMenu(Appearance::instance().makeMenu(menu));
    menu->addMenu(makeLanguageMenu(this));
}

void MainWindow::makeHelpMenu()
{
    using opscope::addAction;
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    addAction(menu, "palette", tr("Find a &Command…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P,
              [this] { (new CommandList(CommandList::Kind::Palette, *menuBar()))->open(); });
    addAction(menu, "help", tr("&Keyboard Shortcuts"), Qt::Key_F1,
              [this] { (new CommandList(CommandList::Kind::Shortcuts, *menuBar()))->open(); });
    menu->addSeparator();
    addAction(menu, "about", tr("&About opscope"), {}, [this] {
        QMessageBox::about(this, tr("About opscope"),
                           "<h3>opscope " + QApplication::applicationVersion() + "</h3>" +
                               tr("A debugger for neural-network graphs."));
    });
}

QString MainWindow::title() const
{
    const auto& model = m_document.state().original;
    return model ? lineText(modelTitle(QString::fromStdString(model->info().path)).toStdString()) : QString();
}

void MainWindow::open(const QString& path, const OpenOptions& options)
{
    if (isWorkspacePath(path))
        return freeTab().keeper().open(path);
    if (!options.python.empty() || !needsExport(path.toStdString()))
        return freeTab().document().openPart(path, options);
    const bool isTorch = path.endsWith(".pt2", Qt::CaseInsensitive);
    const RuntimeDialog::Purpose purpose{
        tr("Open %1").arg(QFileInfo(path).fileName()),
        tr("Only %1 reads this file, and that may run code which is in it. If you trust the file, your Python exports "
           "it to a cache, and opscope opens that.")
            .arg(isTorch ? "PyTorch" : "Keras"),
        tr("&Export and Open"), isTorch ? "torch" : "tensorflow"};
    (new RuntimeDialog(this, purpose, [this, path, allowed = options](const RuntimeChoice& choice) mutable {
        allowed.python = choice.python;
        freeTab().document().openPart(path, allowed);
    }))->open();
}

void MainWindow::openSample(const QString& file)
{
    freeTab().document().openSample(file);
}

void MainWindow::reload()
{
    m_keeper->reopen(m_document.openOptions());
}

void MainWindow::showModel()
{
    setWindowTitle(tr("%1 – opscope").arg(title()));
    m_messages->hide();
    if (m_pages->currentWidget() != m_graph) {
        // The welcome page is not needed again, and would hold the graph to its own least width.
        QWidget* welcome = m_pages->currentWidget();
        m_pages->removeWidget(welcome);
        welcome->deleteLater();
        arrangeDocks();
        // A tab that has never been in front has no size yet to share out among its docks.
        if (!restoreState(QSettings().value(docksKey).toByteArray()) && !isVisible()) {
            connect(m_panels.front().panel, &Panel::cameIntoView, this, &MainWindow::arrangeDocks,
                    static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
        }
        // It has nothing to show yet, and opens itself at the first step.
        findChild<QDockWidget*>("change")->hide();
        for (QAction* action : m_modelActions)
            action->setEnabled(true);
    }
    m_graph->setFocus();
}

void MainWindow::saveLayout() const
{
    if (m_document.state().stage && isVisible())
        QSettings().setValue(docksKey, saveState());
}

void MainWindow::showEvent(QShowEvent*)
{
    for (QDockWidget* dock : std::exchange(m_putAway, {}))
        dock->show();
}

void MainWindow::hideEvent(QHideEvent* event)
{
    for (QDockWidget* dock : m_docks) {
        if (!event->spontaneous() && dock->isFloating() && dock->isVisible()) {
            m_putAway << dock;
            dock->hide();
        }
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasUrls() && std::ranges::all_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    for (const QUrl& url : event->mimeData()->urls()) {
        const QByteArray bytes = QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1());
        if (const QString path = url.isLocalFile() ? reachablePath(bytes.toStdString()) : QString();
            !m_document.run().offerFile(path))
            open(path);
    }
}

MappingsDialog* MainWindow::editMappings()
{
    auto* dialog = new MappingsDialog(m_document, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    return dialog;
}

} // namespace opscope
