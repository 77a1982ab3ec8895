#pragma once

#include "views/common/job_lane.h"
#include "views/graph/scene/scene_maker.h"

#include <QWidget>

class QLabel;

namespace opscope {

class SceneView;
class Session;

/// One model of a comparison under its title. It lays out its own scenes, and opens the groups round what is revealed.
class ComparedGraph : public QWidget {
    Q_OBJECT

public:
    /// `name` is the object name of its SceneView.
    ComparedGraph(Session& session, const QString& name);

    /// It may be null.
    void setStage(std::shared_ptr<const Stage> stage, const QString& title);
    /// Selects without a signal, and brings `current` into view unless it is empty.
    void reveal(const Selection& current, std::vector<NodeId> nodes = {});

signals:
    /// The user has selected a node or a value.
    void selected(const opscope::Selection& current);

private:
    /// `folded` is the group that the user has opened or closed, if that is the reason.
    void layOut(const GroupKey& folded, const GroupKey& picked = {});
    void centreOnCurrent();

    QLabel* m_title;
    SceneView* m_view;
    std::shared_ptr<const Stage> m_stage;
    std::shared_ptr<SceneMaker> m_maker;
    Folding m_folding;
    Selection m_current;
    JobLane m_lane;
};

} // namespace opscope
