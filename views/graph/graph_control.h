#pragma once

#include "views/common/job_lane.h"
#include "views/graph/highlights.h"
#include "views/session.h"

namespace opscope {

struct Scene;

struct GraphState {
    /// Follows the session's stage and path a moment later. Null until the model's first one is laid out.
    std::shared_ptr<const Scene> scene{};
    /// The stage that `scene` shows.
    std::shared_ptr<const Stage> stage{};
    Highlights highlights{};
    /// Null for colours by op family.
    std::shared_ptr<const Measure> colouring{};
};

/// How the session's graph is drawn.
class GraphControl : public QObject {
    Q_OBJECT

public:
    explicit GraphControl(Session& session);

    const GraphState& state() const { return m_state; }

    void setHighlights(const Highlights& highlights);
    void setColouring(std::shared_ptr<const Measure> measure);
    void exportPicture(const QString& path);

signals:
    void sceneChanged();
    /// The scene now holds the selection, which should be brought into view.
    void revealWanted();
    void highlightsChanged();
    void colouringChanged();

private:
    void layOut();

    Session& m_session;
    GraphState m_state;
    bool m_revealsNextScene = false;
    JobLane m_lane;
};

} // namespace opscope
