#pragma once

#include "views/graph/graph_control.h"
#include "views/graph/scene_view.h"

#include <map>

namespace opscope {

/// The view of the session's scene. It remembers the places that the user has left, and can go back to them.
class GraphCanvas : public SceneView {
    Q_OBJECT

public:
    explicit GraphCanvas(Session& session);

    bool canGoBack() const { return !m_behind.empty(); }
    bool canGoForward() const { return !m_ahead.empty(); }
    void goBack() { travel(m_behind, m_ahead); }
    void goForward() { travel(m_ahead, m_behind); }

    /// Holds until the session has no more work or the user turns to the view, so that it may come before its scene.
    void restore(const ViewPosition& position);

signals:
    void historyChanged();

protected:
    bool event(QEvent* event) override;
    QString toolTipOf(const Scene::Hit& hit) const override;

private:
    struct Place {
        GraphPath path;
        std::shared_ptr<const Focus> focus;
        Viewpoint viewpoint;
    };

    void startAfresh();
    void takeScene();
    void showWidthOf(const QRectF& frame);
    void goTo(const ViewPosition& position);
    void showOtherPlace(const Viewpoint& left);
    void showSelection(bool remembers);
    void remember(const Viewpoint& viewpoint);
    void travel(std::vector<Place>& from, std::vector<Place>& to);
    void openBody(const PathEntry& body);

    Session& m_session;
    /// What the scene on show was made of.
    GraphState m_shown;
    std::vector<Place> m_behind;
    std::vector<Place> m_ahead;
    /// Where Back or Forward is leading, until its scene is there.
    std::optional<Place> m_destination;
    std::optional<ViewPosition> m_restored;
    /// Where each whole graph was left.
    std::map<GraphId, Viewpoint> m_viewpoints;
};

} // namespace opscope
