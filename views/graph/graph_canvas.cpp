#include "views/graph/graph_canvas.h"

#include "views/common/display_text.h"
#include "views/graph/graph_control.h"
#include "views/graph/scene_painter.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace opscope {
namespace {

constexpr double mostZoom = 4;
constexpr double readableZoom = 0.56;
constexpr double comfortableZoom = 0.9;

bool isLink(const Scene::Row* row)
{
    return row && (row->body != GraphId::None || !row->target.isEmpty());
}

} // namespace

GraphCanvas::GraphCanvas(Session& session) : m_session(session)
{
    setObjectName("canvas");
    setAccessibleName(tr("Graph"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(240, 160);
    connect(&session, &Session::modelChanged, this, [this] {
        m_scene.reset();
        m_viewpoints.clear();
    });
    connect(&session.graph(), &GraphControl::sceneChanged, this, &GraphCanvas::takeScene);
    connect(&session, &Session::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&session.graph(), &GraphControl::highlightsChanged, this, qOverload<>(&QWidget::update));
    connect(&session.graph(), &GraphControl::revealWanted, this,
            [this] { bringIntoView(m_scene->boxOf(m_session.state().selection)); });
}

QPointF GraphCanvas::toScene(QPointF inWidget) const
{
    return m_centre + (inWidget - QRectF(rect()).center()) / m_zoom;
}

QRectF GraphCanvas::toWidget(const QRectF& inScene) const
{
    return {(inScene.topLeft() - m_centre) * m_zoom + QRectF(rect()).center(), inScene.size() * m_zoom};
}

QRectF GraphCanvas::visibleArea() const
{
    return {toScene({0, 0}), QSizeF(size()) / m_zoom};
}

Scene::Hit GraphCanvas::hitAt(QPointF inWidget) const
{
    return m_scene ? m_scene->hitAt(toScene(inWidget)) : Scene::Hit();
}

void GraphCanvas::moveTo(Viewpoint viewpoint)
{
    const QRectF bounds = m_scene ? m_scene->bounds : QRectF();
    m_centre = {std::clamp(viewpoint.centre.x(), bounds.left(), bounds.right()),
                std::clamp(viewpoint.centre.y(), bounds.top(), bounds.bottom())};
    m_zoom = viewpoint.zoom;
    m_isUntouched = false;
    emit zoomChanged();
    update();
}

double GraphCanvas::zoomToFit() const
{
    return m_scene ? std::min({width() / m_scene->bounds.width(), height() / m_scene->bounds.height(), 1.15}) : 1;
}

void GraphCanvas::zoomAt(QPointF inWidget, double factor)
{
    const double zoom = std::clamp(m_zoom * factor, std::min(zoomToFit() / 2, 0.25), mostZoom);
    moveTo({toScene(inWidget) - (inWidget - QRectF(rect()).center()) / zoom, zoom});
}

void GraphCanvas::zoomBy(double factor)
{
    zoomAt(QRectF(rect()).center(), factor);
}

void GraphCanvas::fitAll()
{
    if (m_scene)
        moveTo({m_scene->bounds.center(), zoomToFit()});
}

void GraphCanvas::showFromTheTop()
{
    if (zoomToFit() >= readableZoom || m_scene->boxes.empty()) {
        fitAll();
    } else {
        QRectF top = m_scene->boxes.front().rect;
        const double height = this->height() / comfortableZoom;
        for (const Scene::Band& band : m_scene->bandsIn({0, 0, 1, height}, false)) {
            for (const size_t index : band.boxes)
                top = top.top() > height ? m_scene->boxes[index].rect : top | m_scene->boxes[index].rect;
        }
        const double zoom = std::clamp(width() / (top.width() + 48), readableZoom, comfortableZoom);
        moveTo({{top.center().x(), m_scene->bounds.top() + this->height() / zoom / 2}, zoom});
    }
    m_isUntouched = true;
}

bool GraphCanvas::isWellInView(const QRectF& target) const
{
    constexpr double margin = 20;
    return visibleArea().contains(target.adjusted(-margin, -margin, margin, margin));
}

void GraphCanvas::centreOn(const QRectF& target, double zoom)
{
    // Near an end of the graph, the view stops there rather than show emptiness.
    const auto within = [zoom](double wanted, double low, double high, int pixels) {
        const double half = std::min(pixels / zoom, high - low) / 2;
        return std::max(low + half, std::min(wanted, high - half));
    };
    const QRectF& bounds = m_scene->bounds;
    moveTo({{within(target.center().x(), bounds.left(), bounds.right(), width()),
             within(target.center().y(), bounds.top(), bounds.bottom(), height())},
            zoom});
}

void GraphCanvas::bringIntoView(const Scene::Box* box)
{
    const bool isReadable = m_zoom >= 0.5;
    if (box && (!isReadable || !isWellInView(box->rect)))
        centreOn(box->rect, isReadable ? m_zoom : comfortableZoom);
}

void GraphCanvas::takeScene()
{
    const GraphState& state = m_session.graph().state();
    const std::shared_ptr<const Scene> before = std::exchange(m_scene, state.scene);
    if (before && before->graph == m_scene->graph) {
        // A graph that was wholly in view stays so.
        if (m_isUntouched && zoomToFit() >= readableZoom)
            showFromTheTop();
        else
            holdStill(*before);
    } else {
        if (before)
            m_viewpoints[before->graph] = {m_centre, m_zoom};
        if (const auto known = m_viewpoints.find(m_scene->graph); known != m_viewpoints.end())
            moveTo(known->second);
        else
            showFromTheTop();
    }
    const std::pair marked(state.stage->markedFrom, state.stage->position);
    if (std::exchange(m_markedSteps, marked) != marked)
        showChanges();
    update();
}

void GraphCanvas::holdStill(const Scene& before)
{
    // The box nearest the middle that is in both scenes keeps its place on the screen.
    std::vector<const Scene::Box*> candidates;
    for (const Scene::Band& band : before.bandsIn(visibleArea(), false)) {
        for (const size_t index : band.boxes)
            candidates.push_back(&before.boxes[index]);
    }
    std::ranges::sort(candidates, {},
                      [&](const Scene::Box* box) { return (box->rect.center() - m_centre).manhattanLength(); });
    constexpr size_t mostTried = 200;
    candidates.resize(std::min(candidates.size(), mostTried));
    for (const Scene::Box* old : candidates) {
        if (const Scene::Box* now = m_scene->counterpartOf(*old)) {
            moveTo(
                {m_centre + QPointF(now->rect.center().x() - old->rect.center().x(), now->rect.top() - old->rect.top()),
                 m_zoom});
            return;
        }
    }
    moveTo({{m_scene->bounds.center().x(), m_centre.y() * m_scene->bounds.height() / before.bounds.height()}, m_zoom});
}

void GraphCanvas::showChanges()
{
    const Scene::Box* nearest = nullptr;
    const auto distance = [&](const Scene::Box& box) { return (box.rect.center() - m_centre).manhattanLength(); };
    for (const Scene::Box& box : m_scene->boxes) {
        if ((box.marks.added || box.marks.changed) && (!nearest || distance(box) < distance(*nearest)))
            nearest = &box;
    }
    if (nearest && !isWellInView(nearest->rect))
        centreOn(nearest->rect, m_zoom);
}

void GraphCanvas::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const Theme& theme = Theme::current();
    painter.fillRect(rect(), theme.canvas);
    if (!m_scene)
        return;
    if (m_scene->boxes.empty()) {
        painter.setPen(theme.faintText);
        painter.drawText(rect(), Qt::AlignCenter, tr("This graph is empty."));
    }
    const QRectF area = visibleArea();
    painter.scale(m_zoom, m_zoom);
    painter.translate(-area.topLeft());
    paintScene(painter, *m_scene, area,
               {theme, m_session.graph().state().highlights, m_session.state().selection, m_zoom});
}

void GraphCanvas::resizeEvent(QResizeEvent*)
{
    if (m_scene && m_isUntouched)
        showFromTheTop();
}

void GraphCanvas::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::RightButton)
        m_pressedAt = event->position();
    m_isDragging = false;
}

void GraphCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_pressedAt) {
        setCursor(isLink(hitAt(event->position()).row) ? Qt::PointingHandCursor : Qt::ArrowCursor);
        return;
    }
    const QPointF moved = event->position() - *m_pressedAt;
    if (!m_isDragging && moved.manhattanLength() < QApplication::startDragDistance())
        return;
    m_isDragging = true;
    m_pressedAt = event->position();
    setCursor(Qt::ClosedHandCursor);
    moveTo({m_centre - moved / m_zoom, m_zoom});
}

void GraphCanvas::mouseReleaseEvent(QMouseEvent* event)
{
    const bool isClick = m_pressedAt && !m_isDragging && event->button() == Qt::LeftButton;
    m_pressedAt.reset();
    unsetCursor();
    if (!isClick)
        return;
    // Rows that are too small to be drawn are not there to be clicked.
    const auto [box, anyRow] = hitAt(event->position());
    const Scene::Row* row = m_zoom >= leastZoomForRows && isLink(anyRow) ? anyRow : nullptr;
    if (!row)
        m_session.select(box ? box->subject : Selection());
    else if (row->body != GraphId::None)
        openBody(*box, row);
    else if (row->kind == Scene::Row::Kind::Constant)
        m_session.select(row->target);
    else
        m_session.reveal(row->target);
}

void GraphCanvas::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const auto [box, row] = hitAt(event->position()); box && !isLink(row))
        openBody(*box, nullptr);
}

void GraphCanvas::openBody(const Scene::Box& box, const Scene::Row* row)
{
    const auto first = std::ranges::find(box.rows, Scene::Row::Kind::Body, &Scene::Row::kind);
    if (first == box.rows.end())
        return;
    GraphPath path = m_session.state().path;
    path.push_back({box.subject.node, row ? row->body : first->body});
    m_session.showGraph(path);
}

void GraphCanvas::contextMenuEvent(QContextMenuEvent* event)
{
    const Scene::Box* box = hitAt(event->pos()).box;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (box) {
        m_session.select(box->subject);
        menu->addActions(m_session.selectionActions());
        menu->addAction(tr("Copy Name"), this, [name = box->name] { QGuiApplication::clipboard()->setText(name); });
        menu->addSeparator();
    }
    menu->addAction(themedIcon("zoom-fit"), tr("Fit Graph"), this, &GraphCanvas::fitAll);
    menu->popup(event->globalPos());
}

void GraphCanvas::wheelEvent(QWheelEvent* event)
{
    const QPointF turned = event->angleDelta();
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomAt(event->position(), std::pow(1.2, turned.y() / int{QWheelEvent::DefaultDeltasPerStep}));
        return;
    }
    const QPointF moved = event->pixelDelta().isNull() ? turned : QPointF(event->pixelDelta());
    moveTo({m_centre - (event->modifiers().testFlag(Qt::ShiftModifier) ? moved.transposed() : moved) / m_zoom, m_zoom});
}

void GraphCanvas::keyPressEvent(QKeyEvent* event)
{
    const Scene::Box* selected = m_scene ? m_scene->boxOf(m_session.state().selection) : nullptr;
    switch (event->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
    case Qt::Key_Left:
    case Qt::Key_Right: walk(event->key()); break;
    case Qt::Key_PageUp:
    case Qt::Key_PageDown:
        moveTo({m_centre + QPointF(0, visibleArea().height() * (event->key() == Qt::Key_PageUp ? -0.8 : 0.8)), m_zoom});
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (selected)
            openBody(*selected, nullptr);
        break;
    case Qt::Key_Escape: m_session.select({}); break;
    default: QWidget::keyPressEvent(event);
    }
}

void GraphCanvas::walk(int key)
{
    if (!m_scene || m_scene->boxes.empty())
        return;
    const Scene::Box* from = m_scene->boxOf(m_session.state().selection);
    const Qt::Edge side = key == Qt::Key_Up     ? Qt::TopEdge
                          : key == Qt::Key_Down ? Qt::BottomEdge
                          : key == Qt::Key_Left ? Qt::LeftEdge
                                                : Qt::RightEdge;
    if (const Scene::Box* to = from ? m_scene->neighbourOf(*from, side) : &m_scene->boxes.front()) {
        m_session.select(to->subject);
        bringIntoView(to);
    }
}

QString GraphCanvas::toolTipAt(QPointF inWidget) const
{
    const auto [box, row] = hitAt(inWidget);
    if (!box)
        return {};
    if (isLink(row))
        return row->body != GraphId::None ? tr("Open %1").arg(row->fullText) : row->key + ' ' + row->fullText;
    QStringList lines{box->name};
    for (const Finding& finding : m_session.state().stage->findings) {
        if (finding.node == box->subject.node && finding.node != NodeId::None)
            lines << QString::fromStdString(finding.message);
    }
    return lines.join('\n');
}

bool GraphCanvas::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), toolTipText(toolTipAt(help->pos())), this);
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
