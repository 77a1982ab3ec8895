#pragma once

#include "views/graph/viewpoint.h"
#include "views/session.h"

#include <QWidget>

class QMenu;
class QToolBar;

namespace opscope {

class GraphCanvas;
class Trail;

/// The middle of the window: the graph, with the way to it above and the legend below.
class GraphPage : public QWidget {
    Q_OBJECT

public:
    explicit GraphPage(Session& session);

    /// Asks for a file, and draws the whole scene or the selected nodes to it.
    void exportPicture(bool isOfSelection);

    /// For the status bar: says when Graphviz has failed on a group that is on show.
    QWidget* makeLayoutNote();

    ViewPosition viewpoint() const;
    /// It may be called before the model's scene, step or graph is there, and then holds until they are.
    void setViewpoint(const ViewPosition& position);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QToolBar* makeTravelBar();
    QAction* makeChangeAction();
    void addZoomActions(QToolBar* bar);
    void addGroupActions(QToolBar* bar, QMenu* more);
    void addFocusActions(QToolBar* bar);
    void addDisplayActions(QMenu* more);
    QWidget* makeFocusBar();
    void addSelectionAction(QAction* action);
    void addSeparator();
    void showMenu(QPoint onScreen, const Scene::Box* box);

    Session& m_session;
    GraphCanvas* m_canvas;
    Trail* m_trail;
    QAction* m_wholeGraph = nullptr;
    /// Those that the background's context menu has.
    QList<QAction*> m_backgroundActions;
};

} // namespace opscope
