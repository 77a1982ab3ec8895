#pragma once

#include "views/graph/scene.h"
#include "views/session.h"

#include <QWidget>

namespace opscope {

/// Shows the session's scene, and turns mouse and keys into selection, panning and zooming.
class GraphCanvas : public QWidget {
    Q_OBJECT

public:
    explicit GraphCanvas(Session& session);

    double zoom() const { return m_zoom; }
    /// About the middle of the view.
    void zoomBy(double factor);
    void fitAll();
    QRectF toWidget(const QRectF& inScene) const;

signals:
    void zoomChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Viewpoint {
        QPointF centre;
        double zoom;
    };

    QPointF toScene(QPointF inWidget) const;
    QRectF visibleArea() const;
    Scene::Hit hitAt(QPointF inWidget) const;
    QString toolTipAt(QPointF inWidget) const;

    void moveTo(Viewpoint viewpoint);
    void zoomAt(QPointF inWidget, double factor);
    double zoomToFit() const;
    void showFromTheTop();
    bool isWellInView(const QRectF& target) const;
    void centreOn(const QRectF& target, double zoom);
    void bringIntoView(const Scene::Box* box);

    void takeScene();
    void holdStill(const Scene& before);
    void showChanges();
    void openBody(const Scene::Box& box, const Scene::Row* row);
    void walk(int key);

    Session& m_session;
    std::shared_ptr<const Scene> m_scene;
    std::pair<size_t, size_t> m_markedSteps;
    QPointF m_centre;
    double m_zoom = 1;
    /// Until the user moves the view, it is chosen afresh when the widget changes size.
    bool m_isUntouched = true;
    /// Where each graph was left.
    std::map<GraphId, Viewpoint> m_viewpoints;
    std::optional<QPointF> m_pressedAt;
    bool m_isDragging = false;
};

} // namespace opscope
