// What a SceneView shows, and from where. scene_view_input.cpp has the mouse and the keys.

#include "views/graph/scene_view.h"

#include "views/graph/minimap.h"
#include "views/graph/paint/scene_painter.h"

#include <QPainter>
#include <QResizeEvent>

#include <algorithm>
#include <cmath>

namespace opscope {
namespace {

constexpr double mostZoom = 4;
constexpr double mostZoomToFit = 1.15;
constexpr double readableZoom = 0.6;
constexpr double comfortableZoom = 0.9;

} // namespace

SceneView::SceneView(QWidget* parent) : QWidget(parent), m_minimap(new Minimap(*this))
{
    setAccessibleName(tr("Graph"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(160, 120);
}

void SceneView::adopt(std::shared_ptr<const Scene> scene)
{
    m_scene = std::move(scene);
    m_overlay = Overlay(m_scene ? m_scene->boxes.size() : 0);
    if (m_scene) {
        m_overlay.setSelection(*m_scene, m_current, m_nodes);
        m_overlay.setMeasure(*m_scene, m_measure.get());
        if (m_runMarks)
            m_overlay.setRunMarks(*m_scene, *m_runMarks);
    }
    repaintAll();
}

void SceneView::repaintAll()
{
    emit pictureChanged();
    update();
}

void SceneView::setScene(std::shared_ptr<const Scene> scene)
{
    adopt(std::move(scene));
    showFromTheTop();
}

void SceneView::setScene(std::shared_ptr<const Scene> scene, const Viewpoint& viewpoint)
{
    adopt(std::move(scene));
    if (m_scene)
        moveTo(centreFor(viewpoint, *m_scene), viewpoint.zoom);
}

Viewpoint SceneView::viewpoint(const GroupKey& group) const
{
    if (!m_scene)
        return {};
    const Scene::Box* favourite = m_scene->boxOf(group);
    if (!favourite && currentBox() && visibleArea().contains(currentBox()->rect.topLeft()))
        favourite = currentBox();
    Viewpoint viewpoint = viewpointOf(*m_scene, visibleArea(), m_zoom, favourite);
    // A group that is closed from far down inside it comes to the middle, or it would be out of sight.
    if (favourite && favourite->rect.top() < visibleArea().top())
        viewpoint.landmarks.front().offset = {};
    return viewpoint;
}

const Scene::Box* SceneView::currentBox() const
{
    return m_overlay.currentBox() == noIndex ? nullptr : &m_scene->boxes[m_overlay.currentBox()];
}

void SceneView::setSelection(const Selection& current, std::vector<NodeId> nodes)
{
    if (current.node != NodeId::None && std::ranges::count(nodes, current.node) == 0)
        nodes.push_back(current.node);
    if (current == m_current && nodes == m_nodes)
        return;
    m_current = current;
    m_nodes = std::move(nodes);
    if (m_scene)
        m_overlay.setSelection(*m_scene, m_current, m_nodes);
    repaintAll();
}

void SceneView::setHighlights(const Highlights& highlights)
{
    m_highlights = highlights;
    repaintAll();
}

void SceneView::setRunMarks(std::shared_ptr<const RunMarks> marks)
{
    m_runMarks = marks ? std::move(marks) : std::make_shared<const RunMarks>();
    if (m_scene)
        m_overlay.setRunMarks(*m_scene, *m_runMarks);
    repaintAll();
}

void SceneView::setColouring(std::shared_ptr<const Measure> measure)
{
    m_measure = std::move(measure);
    if (m_scene)
        m_overlay.setMeasure(*m_scene, m_measure.get());
    repaintAll();
}

void SceneView::setEmptyText(const QString& text)
{
    m_emptyText = text;
    update();
}

QPointF SceneView::toScene(QPointF inWidget) const
{
    return m_centre + (inWidget - QRectF(rect()).center()) / m_zoom;
}

QRectF SceneView::toWidget(const QRectF& inScene) const
{
    return {(inScene.topLeft() - m_centre) * m_zoom + QRectF(rect()).center(), inScene.size() * m_zoom};
}

QRectF SceneView::visibleArea() const
{
    return {toScene({0, 0}), QSizeF(size()) / m_zoom};
}

void SceneView::moveTo(QPointF centre, double zoom)
{
    // Some of the scene always stays in view.
    constexpr double kept = 40;
    const QPointF leeway = (QRectF(rect()).center() - QPointF(kept, kept)) / zoom;
    const QRectF bounds =
        (m_scene ? m_scene->bounds : QRectF()).adjusted(-leeway.x(), -leeway.y(), leeway.x(), leeway.y());
    m_centre = {std::max(bounds.left(), std::min(centre.x(), bounds.right())),
                std::max(bounds.top(), std::min(centre.y(), bounds.bottom()))};
    m_zoom = zoom;
    m_isUntouched = false;
    emit moved();
    update();
}

double SceneView::zoomToFit(const QRectF& area) const
{
    return std::min({std::max(width(), 1) / area.width(), std::max(height(), 1) / area.height(), mostZoomToFit});
}

bool SceneView::fitsReadably(const Scene& scene) const
{
    return zoomToFit(scene.bounds) >= readableZoom;
}

void SceneView::zoomAt(QPointF inWidget, double factor)
{
    const double least = std::min({m_scene ? zoomToFit(m_scene->bounds) / 2 : 1, 0.25, m_zoom});
    const double zoom = std::clamp(m_zoom * factor, least, mostZoom);
    moveTo(toScene(inWidget) - (inWidget - QRectF(rect()).center()) / zoom, zoom);
}

void SceneView::zoomBy(double factor)
{
    zoomAt(QRectF(rect()).center(), factor);
}

void SceneView::fit(const QRectF& area)
{
    moveTo(area.center(), zoomToFit(area));
}

void SceneView::fitAll()
{
    if (m_scene)
        fit(m_scene->bounds);
}

void SceneView::fitSelection()
{
    constexpr double margin = 24;
    if (!currentBox()) {
        fitAll();
        return;
    }
    QRectF area = currentBox()->extent();
    for (size_t i = 0; i < m_scene->boxes.size(); ++i)
        area |= m_overlay[i].isSelected ? m_scene->boxes[i].extent() : QRectF();
    fit(area.adjusted(-margin, -margin, margin, margin));
}

QPointF SceneView::turned(QPointF point) const
{
    return m_scene && m_scene->look.isSideways ? point.transposed() : point;
}

void SceneView::showFromTheTop()
{
    if (!m_scene || fitsReadably(*m_scene) || m_scene->boxes.empty()) {
        fitAll();
    } else {
        // All this is reckoned as if the graph ran down.
        const auto upright = [this](const QRectF& rect) {
            return QRectF(turned(rect.topLeft()), turned(rect.bottomRight()));
        };
        const QRectF bounds = upright(m_scene->bounds);
        const QSizeF view = upright(rect()).size();
        QRectF top;
        for (const Scene::Box* box :
             m_scene->boxesIn(upright({bounds.topLeft(), QSizeF(bounds.width(), view.height() / comfortableZoom)})))
            top |= upright(box->isOpen ? box->toggleRect() : box->extent());
        const double zoom = std::clamp(view.width() / (top.width() + 48), readableZoom, comfortableZoom);
        // Of a graph that is too wide as well, the part round its first box is shown.
        const auto first = std::ranges::min_element(m_scene->boxes, {},
                                                    [&](const Scene::Box& box) { return upright(box.rect).top(); });
        const double leeway = std::max(0.0, top.width() + 48 - view.width() / zoom) / 2;
        const double x =
            std::clamp(upright(first->rect).center().x(), top.center().x() - leeway, top.center().x() + leeway);
        moveTo(turned({x, bounds.top() + std::min(view.height() / zoom, bounds.height()) / 2}), zoom);
    }
    m_isUntouched = true;
}

bool SceneView::isWellInView(const QRectF& target) const
{
    constexpr double margin = 12;
    return visibleArea().contains(target.adjusted(-margin, -margin, margin, margin));
}

void SceneView::centreOn(const QRectF& target, double zoom)
{
    // Near an end of the graph, the view stops there rather than show emptiness.
    const auto within = [zoom](double wanted, double low, double high, int pixels) {
        const double half = std::min(pixels / zoom, high - low) / 2;
        return std::max(low + half, std::min(wanted, high - half));
    };
    const QRectF& bounds = m_scene->bounds;
    moveTo({within(target.center().x(), bounds.left(), bounds.right(), width()),
            within(target.center().y(), bounds.top(), bounds.bottom(), height())},
           zoom);
}

void SceneView::bringIntoView(const Scene::Box* box)
{
    const bool isReadable = m_zoom >= leastZoomForRows;
    if (box && (!isReadable || !isWellInView(box->isOpen ? box->toggleRect() : box->rect)))
        centreOn(box->isOpen ? box->toggleRect() : box->rect, isReadable ? m_zoom : comfortableZoom);
}

void SceneView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const Theme& theme = Theme::current();
    painter.fillRect(rect(), theme.canvas);
    if (!m_scene || m_scene->boxes.empty()) {
        painter.setPen(theme.faintText);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
        return;
    }
    // At whole and a half device pixels, hairlines are sharp at zoom 1 and do not shimmer while the view moves.
    const QRectF area = visibleArea();
    const double ratio = devicePixelRatio();
    const QPointF corner = area.topLeft() * m_zoom * ratio;
    painter.translate((0.5 - std::round(corner.x())) / ratio, (0.5 - std::round(corner.y())) / ratio);
    painter.scale(m_zoom, m_zoom);
    paintScene(painter, *m_scene, m_overlay, area, {theme, m_highlights, m_zoom});
    if (m_drag == Drag::Band) {
        QColor wash = theme.selection;
        wash.setAlphaF(0.1F);
        painter.setPen(QPen(theme.selection, 0));
        painter.setBrush(wash);
        painter.drawRect(m_band.normalized());
    }
    if (m_drag == Drag::Wire)
        paintWire(painter);
    painter.resetTransform();
    if (const std::optional<MeasureScale>& scale = m_overlay.scale())
        paintScale(painter, {8.5, height() - scaleSize.height() - 8.5}, *scale, theme);
}

void SceneView::resizeEvent(QResizeEvent* event)
{
    // A panel that opens below the view moves nothing in it.
    if (m_isUntouched)
        showFromTheTop();
    else if (event->oldSize().isValid())
        m_centre.ry() += (height() - event->oldSize().height()) / (2 * m_zoom);
    emit moved();
}

} // namespace opscope
