#include "app/window/main_window.h"

#include "app/window/editing/edit_menu.h"
#include "app/window/job_status.h"
#include "app/window/mappings_dialog.h"
#include "app/window/message_bar.h"
#include "app/window/model_location.h"
#include "app/window/recent_files.h"
#include "app/window/sample_models.h"
#include "app/window/signature_bar.h"
#include "app/window/welcome_page.h"
#include "views/common/appearance.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/graph/graph_page.h"
#include "views/run/run_control.h"
#include "views/steps/conversion_control.h"

#include <QApplication>
#include <QDockWidget>
#include <QDropEvent>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolBar>
#include <QVBoxLayout>

namespace opscope {
namespace {

constexpr const char* geometryKey = "window/geometry";
constexpr const char* docksKey = "window/docks";

} // namespace

MainWindow::MainWindow() : m_panels(makePanels(m_document))
{
    setWindowTitle("opscope");
    setWindowIcon(themedIcon("opscope"));
    setAcceptDrops(true);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setDockOptions(dockOptions() | AllowNestedDocks | GroupedDragging);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    makePages();
    makeDocks();
    makeMenus();
    statusBar()->addPermanentWidget(new JobStatus(m_document));
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        resize(QSize(1500, 950).boundedTo(screen()->availableSize()));

    connect(&m_document, &Session::modelChanged, this, &MainWindow::showModel);
    connect(&m_document, &Document::fileOpened, this, addRecentFile);
    connect(&m_document, &Session::failed, m_messages, &MessageBar::showError);
    connect(&m_document, &Session::noted, this, [this](const QString& message) {
        constexpr int milliseconds = 10000;
        m_messages->hide();
        statusBar()->showMessage(message, milliseconds);
    });
    connect(&m_document.conversion(), &ConversionControl::mappingWanted, this,
            [this](const OpId& op) { editMappings()->propose(op); });
}

MainWindow::~MainWindow()
{
    // Widgets refer to the document, which as a member would go before them.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(findChildren<EditMenu*>());
    qDeleteAll(std::exchange(m_docks, {}));
    delete takeCentralWidget();
}

void MainWindow::makePages()
{
    auto* welcome = new WelcomePage;
    connect(welcome, &WelcomePage::browseWanted, this, &MainWindow::browse);
    connect(welcome, &WelcomePage::fileChosen, &m_document, &Document::openFile);
    connect(welcome, &WelcomePage::sampleChosen, this, &MainWindow::openSample);
    m_graph = new GraphPage(m_document);
    m_pages = new QStackedWidget;
    m_pages->addWidget(welcome);
    m_pages->addWidget(m_graph);
    m_messages = new MessageBar;

    setCentralWidget(new QWidget);
    QVBoxLayout* column = makeColumn(centralWidget());
    column->addWidget(m_messages);
    column->addWidget(new SignatureBar(m_document));
    column->addWidget(m_pages, 1);
}

void MainWindow::makeDocks()
{
    for (const PanelEntry& entry : m_panels) {
        auto* dock = new QDockWidget(entry.title, this);
        dock->setObjectName(entry.name);
        dock->setWidget(entry.panel);
        dock->hide();
        connect(entry.panel, &Panel::attentionWanted, dock, [this, dock] {
            const bool opensBelow = dock->isHidden() && dockWidgetArea(dock) == Qt::BottomDockWidgetArea;
            dock->show();
            if (opensBelow)
                resizeDocks({dock}, {height() * 40 / 100}, Qt::Vertical);
            dock->raise();
        });
        connect(dock, &QDockWidget::visibilityChanged, entry.panel, &Panel::setOnShow);
        for (const auto signal : {&QDockWidget::visibilityChanged, &QDockWidget::topLevelChanged})
            connect(dock, signal, this, &MainWindow::hideRepeatedTitles, Qt::QueuedConnection);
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
    QAction* exportOnnx = makeFileMenu();
    m_modelActions << menuBar()->addMenu(new EditMenu(m_document, this));
    const std::map<PanelEntry::Menu, QMenu*> menus = {{PanelEntry::Menu::View, menuBar()->addMenu(tr("&View"))},
                                                      {PanelEntry::Menu::Convert, menuBar()->addMenu(tr("&Convert"))},
                                                      {PanelEntry::Menu::Run, menuBar()->addMenu(tr("&Run"))}};
    QMenu* view = menus.at(PanelEntry::Menu::View);
    view->addActions(m_graph->actions());
    for (const PanelEntry& entry : m_panels) {
        menus.at(entry.menu)->addSeparator();
        menus.at(entry.menu)->addActions(entry.panel->actions());
    }
    QAction* mappings = opscope::addAction(menus.at(PanelEntry::Menu::Convert), "mapping", tr("Op &Mappings…"),
                                           Qt::CTRL | Qt::Key_M, [this] { editMappings(); });
    view->addSeparator();
    for (QDockWidget* dock : m_docks)
        view->addAction(dock->toggleViewAction());
    opscope::addAction(view, "reset-layout", tr("&Reset Layout"), {}, [this] { arrangeDocks(); });
    view->addMenu(Appearance::instance().makeMenu(view));
    QToolBar* corner = makeToolBar();
    corner->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    corner->setIconSize({14, 14});
    corner->layout()->setContentsMargins({});
    QAction* summary = findChild<QDockWidget*>("table")->toggleViewAction();
    summary->setIcon(themedIcon("table"));
    summary->setIconText(tr("Summary"));
    summary->setShortcut(Qt::CTRL | Qt::Key_T);
    corner->addActions({summary, mappings, exportOnnx});
    menuBar()->setCornerWidget(corner);
    m_modelActions << summary << mappings;
    for (const auto& [kind, menu] : menus)
        m_modelActions << menu->menuAction();
    for (QAction* action : m_modelActions)
        action->setEnabled(false);

    opscope::addAction(menuBar()->addMenu(tr("&Help")), "about", tr("&About opscope"), {}, [this] { showAbout(); });
}

QAction* MainWindow::makeFileMenu()
{
    using opscope::addAction;
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    addAction(menu, "open", tr("&Open…"), QKeySequence::Open, [this] { browse(); });
    addAction(menu, "open-folder", tr("Open SavedModel &Folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O,
              [this] { browseFolder(); });
    QMenu* recent = menu->addMenu(tr("Open &Recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentFiles())
            recent->addAction(QString(path).replace('&', "&&"), this, [this, path] { m_document.openFile(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu* samples = menu->addMenu(tr("Open &Sample"));
    for (const SampleModel& sample : sampleModels())
        samples->addAction(sample.title, this, [this, file = sample.file] { openSample(file); });

    menu->addSeparator();
    QAction* onnx = addAction(menu, "export", tr("&Export ONNX…"), Qt::CTRL | Qt::Key_E, [this] { exportOnnx(); });
    onnx->setEnabled(false);
    connect(&m_document.conversion(), &ConversionControl::changed, onnx, [=, this] {
        const ConversionState& conversion = m_document.conversion().state();
        onnx->setEnabled(conversion.history && !conversion.isConverting);
    });
    m_modelActions << addAction(menu, "export-picture", tr("Export &Picture…"), {},
                                [this] { m_graph->exportPicture(false); });
    menu->addSeparator();
    addAction(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
    return onnx;
}

void MainWindow::showModel()
{
    const QString name = modelTitle(QString::fromStdString(m_document.state().original->info().path));
    setWindowTitle(tr("%1 – opscope").arg(name));
    m_messages->hide();
    if (m_pages->currentWidget() != m_graph) {
        // The welcome page is not needed again, and would hold the graph to its own least width.
        QWidget* welcome = m_pages->currentWidget();
        m_pages->removeWidget(welcome);
        welcome->deleteLater();
        arrangeDocks();
        restoreState(QSettings().value(docksKey).toByteArray());
        for (QAction* action : m_modelActions)
            action->setEnabled(true);
    }
    m_graph->setFocus();
}

void MainWindow::closeEvent(QCloseEvent*)
{
    QSettings settings;
    settings.setValue(geometryKey, saveGeometry());
    if (m_document.state().stage)
        settings.setValue(docksKey, saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasUrls() && std::ranges::all_of(event->mimeData()->urls(), &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    for (const QUrl& url : event->mimeData()->urls()) {
        if (!m_document.run().offerFile(url.toLocalFile()))
            m_document.openFile(url.toLocalFile());
    }
}

void MainWindow::browse()
{
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Open a Model"), QFileInfo(recentFiles().value(0)).path(),
                                     tr("Models (*.onnx *.pb *.pbtxt *.meta);;All files (*)"));
    if (!path.isEmpty())
        m_document.openFile(path);
}

void MainWindow::browseFolder()
{
    const QString path =
        QFileDialog::getExistingDirectory(this, tr("Open a SavedModel"), QFileInfo(recentFiles().value(0)).path());
    if (!path.isEmpty())
        m_document.openFile(path);
}

void MainWindow::openSample(const QString& file)
{
    m_document.open(file, [file] { return loadSampleModel(file); });
}

QString MainWindow::suggestedPath(const QString& ending) const
{
    const QFileInfo model(modelLocation(QString::fromStdString(m_document.state().original->info().path)));
    return model.dir().filePath(model.completeBaseName() + ending);
}

void MainWindow::exportOnnx()
{
    // A refusal should not wait until a name has been chosen.
    try {
        exportOpset(*m_document.conversion().state().history, m_document.conversion().state().registry);
    } catch (const Error& error) {
        m_messages->showError(QString::fromUtf8(error.what()));
        return;
    }
    const QString path = QFileDialog::getSaveFileName(this, tr("Export the Converted Model"),
                                                      suggestedPath(".converted.onnx"), tr("ONNX model (*.onnx)"));
    if (!path.isEmpty())
        m_document.exportOnnx(path);
}

MappingsDialog* MainWindow::editMappings()
{
    auto* dialog = new MappingsDialog(m_document, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    return dialog;
}

void MainWindow::showAbout()
{
    QMessageBox::about(this, tr("About opscope"),
                       tr("<h3>opscope %1</h3><p>A debugger for neural-network graphs.</p>"
                          "<p>In the graph, drag or scroll to move, and hold Ctrl while scrolling to zoom. The arrow "
                          "keys walk along edges, and Enter opens a node's body.</p>")
                           .arg(QApplication::applicationVersion()));
}

} // namespace opscope
