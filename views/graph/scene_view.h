#pragma once

#include "views/graph/paint/highlights.h"
#include "views/graph/paint/overlay.h"
#include "views/graph/viewpoint.h"
#include "views/navigation.h"

#include <QWidget>

namespace opscope {

class Minimap;

/// Shows a scene, and turns mouse and keys into selection, panning and zooming. It needs no session: whatever it
/// cannot do by itself, it asks for with a signal.
class SceneView : public QWidget {
    Q_OBJECT

public:
    explicit SceneView(QWidget* parent = nullptr);

    const std::shared_ptr<const Scene>& scene() const { return m_scene; }
    /// Shows all of it if that can be read, and else its beginning. It may be null.
    void setScene(std::shared_ptr<const Scene> scene);
    /// Shows it so that what the viewpoint names is where it was.
    void setScene(std::shared_ptr<const Scene> scene, const Viewpoint& viewpoint);
    /// With `group` as its first landmark, or else the selection if that is in view.
    Viewpoint viewpoint(const GroupKey& group = {}) const;

    // These outlast the scene.
    /// `nodes` need not repeat that of `current`.
    void setSelection(const Selection& current, std::vector<NodeId> nodes = {});
    void setHighlights(const Highlights& highlights);
    void setRunMarks(std::shared_ptr<const RunMarks> marks);
    /// Null for colours by op family.
    void setColouring(std::shared_ptr<const Measure> measure);
    /// What it says when there is no scene, or nothing in it.
    void setEmptyText(const QString& text);

    const Highlights& highlights() const { return m_highlights; }
    const Overlay& overlay() const { return m_overlay; }
    Minimap& minimap() const { return *m_minimap; }

    double zoom() const { return m_zoom; }
    QRectF visibleArea() const;
    QRectF toWidget(const QRectF& inScene) const;
    QPointF toScene(QPointF inWidget) const;
    void moveTo(QPointF centre, double zoom);
    /// About the middle of the view.
    void zoomBy(double factor);
    void fit(const QRectF& area);
    void fitAll();
    /// The selected boxes, or all if there are none.
    void fitSelection();
    /// Asks for a group to be opened if it is closed, and the other way round.
    void fold(const Scene::Box& box);
    /// Moves only if the box is out of view or too small to read. It may be null.
    void bringIntoView(const Scene::Box* box);

signals:
    /// The user has changed the selection. `current` is empty for a group or a rubber band.
    void selected(const opscope::Selection& current, const std::vector<opscope::NodeId>& nodes);
    /// A stub was followed. If nothing is connected to this, the view goes there by itself.
    void jumpWanted(const opscope::Selection& target);
    void bodyWanted(const opscope::PathEntry& body);
    /// A group should be opened if it is closed, and the other way round.
    void foldWanted(const opscope::Scene::Box& group);
    /// A repetition should show this layer.
    void layerWanted(const opscope::GroupKey& layer);
    /// What was clicked has been selected. `box` is null for the background.
    void menuWanted(QPoint onScreen, const opscope::Scene::Box* box);
    /// An edge of the selection was dragged to a box. If nothing is connected to this, such a drag pans.
    void wireWanted(const opscope::Selection& source, const opscope::Selection& target, QPoint onScreen);
    /// The position, the zoom or the widget's size has changed.
    void moved();
    /// The scene or what is painted over it has changed.
    void pictureChanged();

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

    /// Plain text.
    virtual QString toolTipOf(const Scene::Hit& hit) const;

    /// Whether the view is still as setScene() chose it.
    bool isUntouched() const { return m_isUntouched; }
    bool fitsReadably(const Scene& scene) const;

private:
    enum class Drag : uint8_t { None, Pan, Band, Wire };

    void adopt(std::shared_ptr<const Scene> scene);
    void repaintAll();

    double zoomToFit(const QRectF& area) const;
    void zoomAt(QPointF inWidget, double factor);
    void showFromTheTop();
    /// Turns a direction down the graph into one on the screen, and back.
    QPointF turned(QPointF point) const;
    bool isWellInView(const QRectF& target) const;
    void centreOn(const QRectF& target, double zoom);

    Scene::Hit hitAt(QPointF inWidget) const;
    bool isToggleAt(const Scene::Hit& hit, QPointF inWidget) const;
    /// The value that a drag from here would take to another node, or None.
    ValueId wireAt(QPointF inWidget) const;
    /// The box that would get it, or null.
    const Scene::Box* wireTarget() const;
    void paintWire(QPainter& painter) const;
    const Scene::Box* currentBox() const;
    void choose(const Selection& current, std::vector<NodeId> nodes = {});
    void choose(const Scene::Box& box);
    void chooseAt(const Scene::Hit& hit);
    void addOrRemove(const Scene::Box& box);
    void chooseInBand();
    void follow(const Scene::Box& box, const Scene::Row& row);
    void jumpTo(const Selection& target);
    void open(const Scene::Box& box);
    void closeAround(const Scene::Box& box);
    void turnLayer(int by);
    void walk(Qt::Edge side);

    std::shared_ptr<const Scene> m_scene;
    Overlay m_overlay;
    Selection m_current;
    std::vector<NodeId> m_nodes;
    Highlights m_highlights;
    std::shared_ptr<const RunMarks> m_runMarks;
    std::shared_ptr<const Measure> m_measure;
    QString m_emptyText;
    Minimap* m_minimap;

    QPointF m_centre;
    double m_zoom = 1;
    /// Until the user moves the view, it is chosen afresh when the widget changes size.
    bool m_isUntouched = true;
    std::optional<QPointF> m_pressedAt;
    Drag m_drag = Drag::None;
    /// In the scene, from where the button went down to the pointer.
    QRectF m_band;
    ValueId m_wire = ValueId::None;
};

} // namespace opscope
