#include "views/graph/graph_page.h"

#include "views/common/display_text.h"
#include "views/common/theme.h"
#include "views/common/widgets.h"
#include "views/graph/graph_canvas.h"
#include "views/graph/legend.h"
#include "views/graph/minimap.h"
#include "views/graph/trail.h"

#include <QClipboard>
#include <QDir>
#include <QFileDialog>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

#include <algorithm>

namespace opscope {
namespace {

void addMenuButton(QToolBar* bar, const QString& name, const QString& text, QMenu* menu)
{
    auto* button = new QToolButton;
    button->setObjectName("graph-" + name);
    button->setIcon(themedIcon(name));
    button->setText(text);
    button->setToolTip(text);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setStyleSheet("::menu-indicator { image: none }");
    bar->addWidget(button);
}

} // namespace

GraphPage::GraphPage(Session& session)
    : m_session(session), m_canvas(new GraphCanvas(session)), m_trail(new Trail(session, *m_canvas))
{
    setFocusProxy(m_canvas);
    auto* top = new QHBoxLayout;
    top->addWidget(makeTravelBar());
    top->addWidget(m_trail, 1);
    QToolBar* right = makeToolBar();
    auto* more = new QMenu(this);
    addGroupActions(right, more);
    addFocusActions(right);
    if (QMenu* colours = session.graph().colourMenu())
        addMenuButton(right, "color", tr("Colour By"), colours);
    right->addSeparator();
    addZoomActions(right);
    addDisplayActions(more);
    addMenuButton(right, "more", tr("More"), more);
    top->addWidget(right);

    auto* frame = new QFrame;
    frame->setFrameShape(QFrame::StyledPanel);
    QVBoxLayout* inside = makeColumn(frame);
    inside->addWidget(makeFocusBar());
    inside->addWidget(m_canvas, 1);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(top);
    column->addWidget(frame, 1);
    column->addWidget(new Legend(session));
    connect(m_canvas, &SceneView::menuWanted, this, &GraphPage::showMenu);
}

QWidget* GraphPage::makeLayoutNote()
{
    auto* note = new QLabel;
    note->setObjectName("layout-note");
    note->setForegroundRole(QPalette::BrightText);
    note->hide();
    connect(&m_session.graph(), &GraphControl::sceneChanged, note, [note, this] {
        const Scene& scene = *m_session.graph().state().scene;
        const auto count = std::ranges::count_if(scene.boxes, &Scene::Box::isFallback) + (scene.isFallback ? 1 : 0);
        note->setText(tr("Graphviz failed on %1 of the open groups; there, edges may run through boxes").arg(count));
        note->setVisible(count > 0);
    });
    return note;
}

ViewPosition GraphPage::viewpoint() const
{
    return {m_canvas->zoom(), m_canvas->visibleArea().center()};
}

void GraphPage::setViewpoint(const ViewPosition& position)
{
    m_canvas->restore(position);
}

void GraphPage::addSeparator()
{
    auto* separator = new QAction(this);
    separator->setSeparator(true);
    addAction(separator);
}

void GraphPage::addSelectionAction(QAction* action)
{
    action->setEnabled(false);
    connect(&m_session, &Session::selectionChanged, action,
            [=, this] { action->setEnabled(!m_session.state().selectedNodes.empty()); });
}

QToolBar* GraphPage::makeTravelBar()
{
    using opscope::addAction;
    QAction* back = addAction(this, "back", tr("&Back"), Qt::ALT | Qt::Key_Left, [this] { m_canvas->goBack(); });
    QAction* forward =
        addAction(this, "forward", tr("For&ward"), Qt::ALT | Qt::Key_Right, [this] { m_canvas->goForward(); });
    QAction* up = addAction(this, "up", tr("&Up to the Caller"), Qt::ALT | Qt::Key_Up,
                            [this] { m_trail->goUp(m_session.state().path.size() - 1); });
    connect(m_canvas, &GraphCanvas::historyChanged, this, [=, this] {
        back->setEnabled(m_canvas->canGoBack());
        forward->setEnabled(m_canvas->canGoForward());
    });
    connect(&m_session, &Session::viewChanged, up, [=, this] { up->setEnabled(!m_session.state().path.empty()); });
    QToolBar* bar = makeToolBar();
    bar->addActions({back, forward, up, makeChangeAction()});
    addSeparator();
    return bar;
}

/// Stepping leaves the view where it is; this leads to each node that the step has changed, in turn.
QAction* GraphPage::makeChangeAction()
{
    const auto changedNodes = [this] {
        std::vector<NodeId> nodes;
        for (const auto& [node, marks] : m_session.state().stage->marks) {
            if ((marks.added || marks.changed) && m_session.state().stage->model.find(node))
                nodes.push_back(node);
        }
        std::ranges::sort(nodes);
        return nodes;
    };
    QAction* action =
        opscope::addAction(this, "go-to-change", tr("&Go to the Change"), Qt::CTRL | Qt::Key_J, [=, this] {
            const std::vector<NodeId> nodes = changedNodes();
            const auto current = std::ranges::find(nodes, m_session.state().selection.node);
            m_session.reveal({current == nodes.end() || current + 1 == nodes.end() ? nodes.front() : current[1]});
        });
    action->setEnabled(false);
    connect(&m_session, &Session::stageChanged, action, [=] { action->setEnabled(!changedNodes().empty()); });
    return action;
}

void GraphPage::addGroupActions(QToolBar* bar, QMenu* more)
{
    using enum SceneRequest::Change;
    const auto add = [this](const QString& name, const QString& text, const QKeySequence& keys,
                            SceneRequest::Change change) {
        return opscope::addAction(this, name, text, keys, [this, change] { m_session.graph().changeGroups(change); });
    };
    const QList<QAction*> all{add("expand-all", tr("Open &All Groups"), Qt::CTRL | Qt::Key_BracketRight, OpenAll),
                              add("collapse-all", tr("&Close All Groups"), Qt::CTRL | Qt::Key_BracketLeft, CloseAll)};
    const QList<QAction*> asserts{add("fold-asserts", tr("Fold Asserts"), {}, CloseAsserts),
                                  add("unfold-asserts", tr("Unfold Asserts"), {}, OpenAsserts)};
    connect(&m_session.graph(), &GraphControl::sceneChanged, this, [=, this] {
        const std::vector<Hierarchy::Group>& groups = m_session.graph().state().scene->hierarchy->groups;
        for (QAction* action : all)
            action->setEnabled(groups.size() > 1);
        for (QAction* action : asserts)
            action->setEnabled(std::ranges::count(groups, GroupKind::Assert, &Hierarchy::Group::kind) > 0);
    });
    bar->addActions(all);
    more->addActions(asserts);
    m_backgroundActions << all;
    addSeparator();
}

void GraphPage::addFocusActions(QToolBar* bar)
{
    using enum Focus::Kind;
    auto* menu = new QMenu(tr("Show Only"), this);
    menu->setIcon(themedIcon("focus"));
    const auto add = [&](const QString& name, const QString& text, Qt::Key key, Focus::Kind kind) {
        addSelectionAction(opscope::addAction(menu, name, text, Qt::CTRL | Qt::SHIFT | key,
                                              [this, kind] { m_session.graph().focusOnSelection(kind); }));
    };
    add("ancestors", tr("&Ancestors"), Qt::Key_A, Ancestors);
    add("descendants", tr("&Descendants"), Qt::Key_D, Descendants);
    add("neighbours", tr("&Neighbours"), Qt::Key_B, Neighbours);
    menu->addSeparator();
    m_wholeGraph = opscope::addAction(menu, "whole-graph", tr("&Whole Graph"), {},
                                      [this] { m_session.graph().setFocus(nullptr); });
    addMenuButton(bar, "focus", tr("Show Only What Is Related to the Selection"), menu);
    addAction(menu->menuAction());
    m_session.addSelectionAction(menu->menuAction());
}

void GraphPage::addZoomActions(QToolBar* bar)
{
    using opscope::addAction;
    constexpr double step = 1.25;
    auto* zoom = new QLabel;
    zoom->setAlignment(Qt::AlignCenter);
    zoom->setFixedSize(zoom->fontMetrics().size(0, "0.00 %") + QSize(4, 2));
    connect(m_canvas, &SceneView::moved, zoom, [=, this] {
        const double percent = m_canvas->zoom() * 100;
        zoom->setText(tr("%1 %").arg(percent, 0, 'f', percent < 0.2 ? 2 : percent < 2 ? 1 : 0));
    });
    bar->addAction(
        addAction(this, "zoom-out", tr("Zoom &Out"), QKeySequence::ZoomOut, [=, this] { m_canvas->zoomBy(1 / step); }));
    bar->addWidget(zoom);
    QAction* zoomIn =
        addAction(this, "zoom-in", tr("Zoom &In"), QKeySequence::ZoomIn, [=, this] { m_canvas->zoomBy(step); });
    zoomIn->setShortcuts({zoomIn->shortcut(), Qt::CTRL | Qt::Key_Equal});
    QAction* fit = addAction(this, "zoom-fit", tr("&Fit Graph"), Qt::CTRL | Qt::Key_0, [this] { m_canvas->fitAll(); });
    bar->addActions({zoomIn, fit});
    m_backgroundActions << fit << addAction(this, "fit-selection", tr("Fit &Selection"), Qt::CTRL | Qt::Key_9, [this] {
        m_canvas->fitSelection();
    });
    addSeparator();
}

void GraphPage::addDisplayActions(QMenu* more)
{
    const auto addSwitch = [&](const QString& name, const QString& text, const std::function<void(bool)>& set) {
        QAction* action = addAction(text);
        action->setObjectName(name);
        action->setCheckable(true);
        action->setChecked(true);
        connect(action, &QAction::toggled, this, set);
        more->addAction(action);
        return action;
    };
    more->addSeparator();
    addSwitch("dim-shapes", tr("&Dim Shape Arithmetic"), [this](bool isOn) {
        Highlights highlights = m_session.graph().state().highlights;
        highlights.dimsShapeArithmetic = isOn;
        m_session.graph().setHighlights(highlights);
    });
    const auto addLook = [&](const QString& name, const QString& text, bool Look::*choice) {
        GraphControl& graph = m_session.graph();
        QAction* action = addSwitch(name, text, [&graph, choice](bool isOn) {
            Look look = graph.look();
            look.*choice = isOn;
            graph.setLook(look);
        });
        const auto follow = [&graph, action, choice] { action->setChecked(graph.look().*choice); };
        connect(&graph, &GraphControl::lookChanged, action, follow);
        follow();
    };
    addLook("fold-plumbing", tr("Fold Casts, &Quantising and Work on Constants"), &Look::foldsPlumbing);
    addLook("left-to-right", tr("&Left to Right"), &Look::isSideways);
    addSwitch("minimap", tr("&Minimap"), [this](bool isOn) { m_canvas->minimap().setWanted(isOn); });
    more->addSeparator();
    m_backgroundActions << more->addAction(themedIcon("export-picture"), tr("Export Picture…"), this,
                                           [this] { exportPicture(false); });
    QAction* selection = opscope::addAction(more, "export-selection", tr("Export Picture of Selection…"), {},
                                            [this] { exportPicture(true); });
    addSelectionAction(selection);
    m_session.addSelectionAction(selection);
}

QWidget* GraphPage::makeFocusBar()
{
    auto* bar = new QWidget;
    bar->setObjectName("focus-bar");
    tint(bar, &Theme::selection);
    auto* text = new QLabel;
    text->setTextFormat(Qt::PlainText);
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* leave = new QToolButton;
    leave->setDefaultAction(m_wholeGraph);
    leave->setAutoRaise(true);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(10, 1, 4, 1);
    row->addWidget(text, 1);
    row->addWidget(leave);
    bar->hide();
    connect(&m_session.graph(), &GraphControl::sceneChanged, this, [=, this] {
        const GraphState& state = m_session.graph().state();
        bar->setVisible(state.focus != nullptr);
        m_wholeGraph->setEnabled(state.focus != nullptr);
        if (!state.focus)
            return;
        const auto& roots = state.focus->roots;
        const QString subject =
            roots.size() == 1 ? lineText(state.stage->model.label(*roots.front())) : tr("%1 nodes").arg(roots.size());
        const std::array sentences{tr("Only the ancestors of %1"), tr("Only the descendants of %1"),
                                   tr("Only the neighbours of %1")};
        text->setText(sentences.at(static_cast<size_t>(state.focus->kind)).arg(subject));
    });
    return bar;
}

void GraphPage::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && m_wholeGraph->isEnabled())
        m_wholeGraph->trigger();
    else
        QWidget::keyPressEvent(event);
}

void GraphPage::showMenu(QPoint onScreen, const Scene::Box* box)
{
    auto* menu = new QMenu(this);
    menu->setObjectName("graph-menu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addFold = [&](const Scene::Box& group) {
        const QString title = QString(group.title).replace('&', "&&");
        menu->addAction(themedIcon(group.isOpen ? "collapse" : "expand"),
                        (group.isOpen ? tr("Close %1") : tr("Open %1")).arg(title), this,
                        [this, scene = m_canvas->scene(), &group] {
                            if (scene == m_canvas->scene())
                                m_canvas->fold(group);
                        });
    };
    const Scene& scene = *m_canvas->scene();
    if (box) {
        if (box->group)
            addFold(*box);
        if (box->parent != noIndex)
            addFold(scene.boxes[box->parent]);
        menu->addSeparator();
        menu->addActions(m_session.selectionActions());
        menu->addAction(themedIcon("copy"), tr("Copy Name"), this,
                        [name = box->name] { QGuiApplication::clipboard()->setText(name); });
    } else {
        for (const Scene::Box* around :
             scene.boxesIn({m_canvas->toScene(m_canvas->mapFromGlobal(onScreen)), QSizeF(1, 1)})) {
            if (around->isOpen)
                addFold(*around);
        }
        menu->addSeparator();
        menu->addActions(m_backgroundActions);
    }
    menu->popup(onScreen);
}

void GraphPage::exportPicture(bool isOfSelection)
{
    const QFileInfo model(QString::fromStdString(m_session.state().original->info().path));
    const QString path = QFileDialog::getSaveFileName(
        this, isOfSelection ? tr("Export a Picture of the Selection") : tr("Export a Picture of the Graph"),
        model.dir().filePath(model.completeBaseName() + ".svg"), tr("Pictures (*.svg *.png *.pdf *.dot)"));
    if (path.isEmpty())
        return;
    if (isOfSelection)
        m_session.graph().exportSelection(path);
    else
        m_session.graph().exportPicture(path);
}

} // namespace opscope
