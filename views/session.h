#pragma once

#include "views/navigation.h"
#include "views/run_marks.h"
#include "views/stage.h"

#include <QObject>

class QAction;

namespace opscope {

class ConversionControl;
class GraphControl;
class JobLane;
struct ModelSession;
class RunControl;

struct SessionState {
    /// The model as it was opened. Null while none is.
    std::shared_ptr<const Model> original{};
    std::shared_ptr<const Stage> stage{};
    /// Leads from the main graph to the one on show.
    GraphPath path{};
    Selection selection{};
    /// Every selected node: none, that of `selection`, or several of one graph.
    std::vector<NodeId> selectedNodes{};
    /// Never null.
    std::shared_ptr<const RunMarks> runMarks = std::make_shared<const RunMarks>();

    /// Whether nodes are selected together, as those of a group are, and none of them singly.
    bool hasGroup() const { return selection.isEmpty() && !selectedNodes.empty(); }
};

/// The open model as the panels see it: one position that all follow, and the three controls that draw, convert and run
/// it. A command returns at once; a signal tells when its result is in the state. GUI thread only.
class Session : public QObject {
    Q_OBJECT

public:
    const SessionState& state() const { return m_state; }

    virtual GraphControl& graph() = 0;
    virtual ConversionControl& conversion() = 0;
    virtual RunControl& run() = 0;
    /// The model with its present mappings, inputs and options, for a worker.
    ModelSession snapshot();

    /// Leaves the graph view where it is. What the stage does not have counts as nothing.
    void select(const Selection& selection);
    /// `current`, if it is empty, stays so: the panels then have no single node to show.
    void selectNodes(std::vector<NodeId> nodes, const Selection& current = {});
    /// Selects, opens the graph that holds the selection, and brings it into view.
    void reveal(const Selection& selection);
    void showGraph(const GraphPath& path);

    /// Moves to another stage of the same model. The selection follows its node; the run marks are dropped.
    void setStage(std::shared_ptr<const Stage> stage, const GraphPath& path);
    void setRunMarks(std::shared_ptr<const RunMarks> marks);

    /// Offers an action on the selection in context menus. Its owner keeps it enabled or disabled.
    void addSelectionAction(QAction* action) { m_selectionActions << action; }
    const QList<QAction*>& selectionActions() const { return m_selectionActions; }

    /// Has a lane's progress and failures shown for as long as it lives.
    void watch(JobLane& lane);
    /// The first watched lane that is busy, or null.
    JobLane* busyLane() const;
    bool isBusy() const { return busyLane() != nullptr; }
    /// Runs `writer` on a worker, after earlier writers, and tells the user. Refuses the open model's own path.
    virtual void write(const QString& path, std::function<void()> writer) = 0;

signals:
    /// Another model was opened. The signals below follow.
    void modelChanged();
    void stageChanged();
    /// The stage or the path has changed.
    void viewChanged();
    void selectionChanged();
    /// The graph view should bring the selection into view.
    void revealWanted();
    void runMarksChanged();
    void busyChanged();

    /// Something that was asked for could not be done.
    void failed(const QString& message);
    /// Something was done that shows nowhere else.
    void noted(const QString& message);

protected:
    void setModel(const std::shared_ptr<const Stage>& stage);

private:
    void followSelection();

    SessionState m_state;
    /// The node that the user chose. It is looked for anew at every step, so that it is found again on the way back.
    std::shared_ptr<const Node> m_chosen;
    QList<QAction*> m_selectionActions;
    std::vector<JobLane*> m_lanes;
};

} // namespace opscope
