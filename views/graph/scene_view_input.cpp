// The members of SceneView that answer the mouse and the keys. Selecting never moves the view.

#include "core/ops/amount.h"
#include "views/common/display_text.h"
#include "views/graph/paint/scene_painter.h"
#include "views/graph/scene_view.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QMetaMethod>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace opscope {
namespace {

constexpr double pixelsToHitLine = 5;

bool extends(const QInputEvent& event)
{
    return event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
}

} // namespace

Scene::Hit SceneView::hitAt(QPointF inWidget) const
{
    if (!m_scene)
        return {};
    // What is too small to be drawn is not there to be clicked, and the inside of an open group is background.
    const QPointF point = toScene(inWidget);
    Scene::Hit hit = m_scene->hitAt(point, m_zoom >= leastZoomForTitles ? pixelsToHitLine / m_zoom : 0);
    if (m_zoom < leastZoomForRows)
        hit = {hit.box, nullptr, nullptr, hit.line};
    if (hit.box && hit.box->isOpen && !hit.layer && (hit.line || point.y() > hit.box->rect.top() + Scene::titleHeight))
        hit.box = nullptr;
    if (hit.row && !hit.row->isLink())
        hit.row = nullptr;
    return hit;
}

bool SceneView::isToggleAt(const Scene::Hit& hit, QPointF inWidget) const
{
    return hit.box && hit.box->group && m_scene->isFoldable && hit.box->toggleRect().contains(toScene(inWidget));
}

void SceneView::choose(const Selection& current, std::vector<NodeId> nodes)
{
    setSelection(current, std::move(nodes));
    emit selected(Selection(m_current), std::vector(m_nodes));
}

void SceneView::choose(const Scene::Box& box)
{
    choose(box.subject, box.group ? m_scene->nodesIn({&box}) : std::vector<NodeId>());
}

void SceneView::chooseAt(const Scene::Hit& hit)
{
    const ValueId value = hit.line ? hit.line->value : hit.label ? hit.label->value : ValueId::None;
    if (value != ValueId::None)
        choose({NodeId::None, value});
    else if (hit.line)
        choose(m_scene->boxes[hit.line->to]);
    else if (hit.box)
        choose(*hit.box);
    else
        choose(Selection());
}

void SceneView::addOrRemove(const Scene::Box& box)
{
    const std::vector<NodeId> own = m_scene->nodesIn({&box});
    std::vector<NodeId> before = m_nodes;
    std::ranges::sort(before);
    std::vector<NodeId> nodes;
    const bool removes = m_overlay[m_scene->indexOf(box)].isSelected;
    if (removes)
        std::ranges::set_difference(before, own, std::back_inserter(nodes));
    else
        std::ranges::set_union(before, own, std::back_inserter(nodes));
    const NodeId current = nodes.size() == 1 ? nodes.front() : removes ? NodeId::None : box.subject.node;
    choose({current}, std::move(nodes));
}

void SceneView::chooseInBand()
{
    std::vector<const Scene::Box*> boxes = m_scene->boxesIn(m_band.normalized());
    std::erase_if(boxes, [](const Scene::Box* box) { return box->isOpen; });
    if (boxes.size() == 1)
        choose(*boxes.front());
    else
        choose({}, m_scene->nodesIn(boxes));
}

void SceneView::jumpTo(const Selection& target)
{
    if (isSignalConnected(QMetaMethod::fromSignal(&SceneView::jumpWanted))) {
        emit jumpWanted(target);
    } else if (m_scene) {
        choose(target);
        bringIntoView(currentBox());
    }
}

void SceneView::follow(const Scene::Box& box, const Scene::Row& row)
{
    if (row.body != GraphId::None) {
        emit bodyWanted({box.subject.node, row.body});
    } else if (row.kind == Scene::Row::Kind::Constant) {
        choose(row.target);
    } else if (row.jumps.size() <= 1) {
        jumpTo(Selection(row.jumps.empty() ? row.target : row.jumps.front().target));
    } else {
        auto* menu = new QMenu(this);
        menu->setObjectName("jumps");
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->setStyleSheet("QMenu { menu-scrollable: 1 }");
        for (const Scene::Jump& jump : row.jumps)
            menu->addAction(QString(jump.name).replace('&', "&&"), this,
                            [this, target = jump.target] { jumpTo(target); });
        menu->popup(mapToGlobal(toWidget(row.rect.translated(box.rect.topLeft())).bottomLeft().toPoint()));
    }
}

void SceneView::open(const Scene::Box& box)
{
    const auto body = std::ranges::find(box.rows, Scene::Row::Kind::Body, &Scene::Row::kind);
    if (box.group)
        fold(box);
    else if (body != box.rows.end())
        emit bodyWanted({box.subject.node, body->body});
}

void SceneView::closeAround(const Scene::Box& box)
{
    if (box.isOpen || box.parent != noIndex)
        fold(box.isOpen ? box : m_scene->boxes[box.parent]);
}

/// A rest opens on its first layer, and a repetition closes with the last layer that it has open.
void SceneView::fold(const Scene::Box& box)
{
    const Hierarchy& hierarchy = *m_scene->hierarchy;
    const Hierarchy::Group& group = hierarchy.group(box.item);
    const auto isShown = [&](size_t layer) { return hierarchy.group(layer).isPicked; };
    if (group.kind == GroupKind::Rest)
        emit layerWanted(hierarchy.group(group.children.front()).key);
    else if (group.series != noIndex && box.isOpen &&
             std::ranges::count_if(hierarchy.group(group.series).layers, isShown) == 1)
        emit foldWanted(m_scene->boxes[box.parent]);
    else
        emit foldWanted(box);
}

/// Of the repetition round the selection, or else the first in view.
void SceneView::turnLayer(int by)
{
    const Scene::Box* series = currentBox();
    while (series && series->strip.isEmpty())
        series = series->parent == noIndex ? nullptr : &m_scene->boxes[series->parent];
    for (const Scene::Box* box : m_scene->boxesIn(visibleArea()))
        series = series || box->strip.isEmpty() ? series : box;
    if (!series)
        return;
    const Hierarchy& hierarchy = *m_scene->hierarchy;
    const std::vector<size_t>& layers = hierarchy.group(series->item).layers;
    const ptrdiff_t next = std::ranges::find_if(layers, [&](size_t layer) { return hierarchy.group(layer).isPicked; }) -
                           layers.begin() + (series->isOpen ? by : 0);
    if (next >= 0 && next < std::ssize(layers))
        emit layerWanted(hierarchy.group(layers[next]).key);
}

void SceneView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton || event->button() == Qt::MiddleButton)
        m_pressedAt = event->position();
    else
        event->ignore();
    m_drag = Drag::None;
}

void SceneView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_pressedAt) {
        const Scene::Hit hit = hitAt(event->position());
        const bool isActive = hit.row || hit.line || hit.label || hit.layer || isToggleAt(hit, event->position());
        setCursor(isActive ? Qt::PointingHandCursor : Qt::ArrowCursor);
        return;
    }
    const QPointF moved = event->position() - *m_pressedAt;
    if (m_drag == Drag::None && moved.manhattanLength() >= QApplication::startDragDistance()) {
        m_wire = event->buttons().testFlag(Qt::LeftButton) ? wireAt(*m_pressedAt) : ValueId::None;
        m_drag = extends(*event) && m_scene ? Drag::Band : m_wire != ValueId::None ? Drag::Wire : Drag::Pan;
        m_band.setTopLeft(toScene(*m_pressedAt));
        setCursor(m_drag == Drag::Pan ? Qt::ClosedHandCursor : Qt::CrossCursor);
    }
    if (m_drag == Drag::Pan) {
        m_pressedAt = event->position();
        moveTo(m_centre - moved / m_zoom, m_zoom);
    } else if (m_drag != Drag::None) {
        m_band.setBottomRight(toScene(event->position()));
        update();
    }
}

void SceneView::mouseReleaseEvent(QMouseEvent* event)
{
    const bool wasPressed = std::exchange(m_pressedAt, std::nullopt).has_value();
    const Drag drag = std::exchange(m_drag, Drag::None);
    unsetCursor();
    if (drag == Drag::Band && m_scene) {
        chooseInBand();
        update();
    }
    if (drag == Drag::Wire) {
        update();
        if (const Scene::Box* target = wireTarget())
            emit wireWanted({NodeId::None, m_wire}, Selection(target->subject), event->globalPosition().toPoint());
    }
    if (!wasPressed || drag != Drag::None || event->button() != Qt::LeftButton)
        return;
    const Scene::Hit hit = hitAt(event->position());
    if (extends(*event)) {
        if (hit.box)
            addOrRemove(*hit.box);
    } else if (isToggleAt(hit, event->position())) {
        open(*hit.box);
    } else if (hit.layer) {
        emit layerWanted(m_scene->hierarchy->group(hit.layer->item).key);
    } else if (hit.row) {
        follow(*hit.box, *hit.row);
    } else {
        chooseAt(hit);
    }
}

void SceneView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const Scene::Hit hit = hitAt(event->position());
    if (event->button() != Qt::LeftButton || extends(*event) || hit.row || hit.layer ||
        isToggleAt(hit, event->position()))
        mousePressEvent(event);
    else if (hit.box)
        open(*hit.box);
}

void SceneView::contextMenuEvent(QContextMenuEvent* event)
{
    if (!m_scene)
        return;
    if (event->reason() == QContextMenuEvent::Keyboard) {
        const QPoint at = currentBox() ? toWidget(currentBox()->toggleRect()).center().toPoint() : rect().center();
        emit menuWanted(mapToGlobal(at), currentBox());
        return;
    }
    const std::shared_ptr<const Scene> scene = m_scene;
    const Scene::Hit hit = hitAt(event->pos());
    // A click on one of several selected boxes is about them all.
    if (hit.line || hit.label || (hit.box && !m_overlay[scene->indexOf(*hit.box)].isSelected))
        chooseAt(hit);
    emit menuWanted(event->globalPos(), hit.line ? &scene->boxes[hit.line->from] : hit.box);
}

void SceneView::wheelEvent(QWheelEvent* event)
{
    const QPointF angle = event->angleDelta();
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomAt(event->position(), std::pow(1.2, angle.y() / int{QWheelEvent::DefaultDeltasPerStep}));
        return;
    }
    const QPointF moved = event->pixelDelta().isNull() ? angle : QPointF(event->pixelDelta());
    moveTo(m_centre - (event->modifiers().testFlag(Qt::ShiftModifier) ? moved.transposed() : moved) / m_zoom, m_zoom);
}

void SceneView::keyPressEvent(QKeyEvent* event)
{
    if (!m_scene || m_scene->boxes.empty()) {
        QWidget::keyPressEvent(event);
        return;
    }
    if (event->matches(QKeySequence::SelectAll)) {
        std::vector<const Scene::Box*> all;
        for (size_t i = 0; i < m_scene->boxes.size(); i = m_scene->boxes[i].end)
            all.push_back(&m_scene->boxes[i]);
        choose({}, m_scene->nodesIn(all));
        return;
    }
    const auto byTop = [this](const Scene::Box& box) { return turned(box.rect.topLeft()).y(); };
    const QPointF page = turned({0, turned(visibleArea().bottomRight() - visibleArea().topLeft()).y() * 0.8});
    const Scene::Box* current = currentBox();
    switch (event->key()) {
    case Qt::Key_Up: walk(Qt::TopEdge); break;
    case Qt::Key_Down: walk(Qt::BottomEdge); break;
    case Qt::Key_Left: walk(Qt::LeftEdge); break;
    case Qt::Key_Right: walk(Qt::RightEdge); break;
    case Qt::Key_PageUp: moveTo(m_centre - page, m_zoom); break;
    case Qt::Key_PageDown: moveTo(m_centre + page, m_zoom); break;
    case Qt::Key_Home: centreOn(std::ranges::min_element(m_scene->boxes, {}, byTop)->rect, m_zoom); break;
    case Qt::Key_End: centreOn(std::ranges::max_element(m_scene->boxes, {}, byTop)->rect, m_zoom); break;
    case Qt::Key_BracketLeft: turnLayer(-1); break;
    case Qt::Key_BracketRight: turnLayer(1); break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (current)
            open(*current);
        break;
    case Qt::Key_Backspace:
        if (current)
            closeAround(*current);
        break;
    case Qt::Key_Escape:
        if (m_drag == Drag::Wire) {
            m_drag = Drag::None;
            m_pressedAt.reset();
            update();
        } else if (m_current.isEmpty() && m_nodes.empty()) {
            event->ignore();
        } else {
            choose(Selection());
        }
        break;
    default: QWidget::keyPressEvent(event);
    }
}

void SceneView::walk(Qt::Edge side)
{
    const Scene::Box* from = currentBox();
    const Scene::Box* to = from ? m_scene->neighbourOf(*from, side) : nullptr;
    // With nothing selected, walking starts at the top of the view. From an open group, down leads into it.
    if (!from || (from->isOpen && side == (m_scene->look.isSideways ? Qt::RightEdge : Qt::BottomEdge))) {
        std::vector<const Scene::Box*> boxes = m_scene->boxesIn(from ? from->rect : visibleArea());
        std::erase_if(boxes, [](const Scene::Box* box) { return box->isOpen; });
        const auto height = [this](const Scene::Box* box) {
            return std::pair(box->isShapeArithmetic, turned(box->rect.topLeft()).y());
        };
        to = boxes.empty() ? nullptr : std::ranges::min(boxes, {}, height);
    }
    if (to) {
        const std::shared_ptr<const Scene> scene = m_scene;
        choose(*to);
        bringIntoView(to);
    }
}

QString SceneView::toolTipOf(const Scene::Hit& hit) const
{
    if (hit.line) {
        const QString from = lineText(m_scene->boxes[hit.line->from].name.toStdString());
        return hit.line->value == ValueId::None ? tr("Waits for %1").arg(from) : tr("From %1").arg(from);
    }
    if (!hit.box)
        return {};
    if (hit.row)
        return hit.row->body != GraphId::None ? tr("Open %1").arg(hit.row->fullText)
                                              : hit.row->key + ' ' + hit.row->fullText;
    if (hit.layer) {
        const Hierarchy::Group& layer = m_scene->hierarchy->group(hit.layer->item);
        QStringList lines{lineText(layer.words.byname.empty() ? layer.words.name : layer.words.byname)};
        if (layer.differs)
            lines << tr("Its ops, attributes or weights' shapes differ from those of most layers");
        if (hit.layer->marks.invalid || hit.layer->marks.unsupported || hit.layer->marks.side)
            lines << tr("It holds a finding");
        if (m_overlay.isTroubled(hit.layer->item))
            lines << tr("The last run failed or made a NaN in it");
        if (hit.layer->marks.changed)
            lines << tr("The current step changed it");
        return (lines << tr("Click to show it; [ and ] go from layer to layer")).join('\n');
    }
    QStringList lines{lineText(hit.box->name.toStdString())};
    if (const auto& group = hit.box->group) {
        if (!group->ops.isEmpty())
            lines << group->ops;
        if (!hit.box->isPorts())
            lines << (group->weightCount > 0 ? tr("%1 nodes, %2 weights")
                                                   .arg(group->nodeCount)
                                                   .arg(QString::fromStdString(toString(Amount{group->weightCount})))
                                             : tr("%1 nodes").arg(group->nodeCount));
        if (m_scene->isFoldable)
            lines << (hit.box->isOpen ? tr("Double-click to close it") : tr("Double-click to open it"));
    }
    const Overlay::Box& state = m_overlay[m_scene->indexOf(*hit.box)];
    if (state.isDead)
        lines << tr("On a branch that was not taken");
    if (state.value)
        lines << m_overlay.scale()->title + ": " + m_overlay.scale()->textOf(*state.value);
    return lines.join('\n');
}

bool SceneView::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), toolTipText(toolTipOf(hitAt(help->pos()))), this);
        return true;
    }
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture)
            zoomAt(gesture->position(), 1 + gesture->value());
        return true;
    }
    return QWidget::event(event);
}

} // namespace opscope
