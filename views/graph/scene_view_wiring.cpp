// Dragging an edge to another node.

#include "views/common/theme.h"
#include "views/graph/scene_view.h"

#include <QMetaMethod>
#include <QPainter>

namespace opscope {

/// Only of the selection, so that panning does not catch an edge by chance.
ValueId SceneView::wireAt(QPointF inWidget) const
{
    const Scene::Hit hit = hitAt(inWidget);
    const ValueId value = hit.line ? hit.line->value : hit.label ? hit.label->value : ValueId::None;
    if (value == ValueId::None || !isSignalConnected(QMetaMethod::fromSignal(&SceneView::wireWanted)))
        return ValueId::None;
    const Scene::Box* box = currentBox();
    const bool isLit =
        hit.line && std::ranges::count(m_overlay.litLines(), static_cast<size_t>(hit.line - m_scene->lines.data())) > 0;
    return isLit || value == m_current.value ||
                   (box && std::ranges::count(box->labels, value, &Scene::Label::value) > 0)
               ? value
               : ValueId::None;
}

const Scene::Box* SceneView::wireTarget() const
{
    const Scene::Hit hit = m_scene ? m_scene->hitAt(m_band.bottomRight()) : Scene::Hit();
    return hit.box && !hit.box->group && !hit.label ? hit.box : nullptr;
}

void SceneView::paintWire(QPainter& painter) const
{
    QPen pen(Theme::current().selection, 2, Qt::DashLine);
    pen.setCosmetic(true);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    const Scene::Box* source = m_scene->boxOf(Selection{NodeId::None, m_wire});
    const QRectF from = source ? source->extent() : QRectF(m_band.topLeft(), QSizeF());
    painter.drawLine(m_scene->look.isSideways ? QPointF(from.right(), from.center().y())
                                              : QPointF(from.center().x(), from.bottom()),
                     m_band.bottomRight());
    if (const Scene::Box* target = wireTarget())
        painter.drawRoundedRect(target->rect.adjusted(-4, -4, 4, 4), 6, 6);
}

} // namespace opscope
