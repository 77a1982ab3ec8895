#include "views/graph/graph_canvas.h"

#include "views/common/display_text.h"
#include "views/steps/conversion_control.h"

#include <QEvent>

#include <cmath>

namespace opscope {

GraphCanvas::GraphCanvas(Session& session) : m_session(session)
{
    setObjectName("canvas");
    setMinimumSize(240, 160);
    GraphControl* graph = &session.graph();
    connect(&session, &Session::modelChanged, this, &GraphCanvas::startAfresh);
    connect(&session, &Session::selectionChanged, this,
            [this] { setSelection(m_session.state().selection, m_session.state().selectedNodes); });
    connect(&session, &Session::runMarksChanged, this, [this] { setRunMarks(m_session.state().runMarks); });
    connect(graph, &GraphControl::sceneChanged, this, &GraphCanvas::takeScene);
    connect(graph, &GraphControl::revealWanted, this, [this] { showSelection(true); });
    connect(graph, &GraphControl::highlightsChanged, this, [=, this] { setHighlights(graph->state().highlights); });
    connect(graph, &GraphControl::colouringChanged, this, [=, this] { setColouring(graph->state().colouring); });

    connect(
        &session, &Session::busyChanged, this,
        [this] {
            if (!m_session.isBusy())
                m_restored.reset();
        },
        Qt::QueuedConnection);

    connect(this, &SceneView::selected, this, [this](const Selection& current, const std::vector<NodeId>& nodes) {
        m_session.selectNodes(nodes, current);
        // The scene may still be that of the step before.
        setSelection(m_session.state().selection, m_session.state().selectedNodes);
    });
    connect(this, &SceneView::jumpWanted, &session, &Session::reveal);
    connect(this, &SceneView::foldWanted, graph,
            [=](const Scene::Box& box) { graph->setOpen(box.group->key, !box.isOpen); });
    connect(this, &SceneView::layerWanted, graph, &GraphControl::pickLayer);
    connect(this, &SceneView::wireWanted, &session.conversion(), &ConversionControl::wireWanted);
    connect(this, &SceneView::bodyWanted, this, &GraphCanvas::openBody);
}

void GraphCanvas::startAfresh()
{
    m_shown = {};
    m_behind.clear();
    m_ahead.clear();
    m_destination.reset();
    m_restored.reset();
    m_viewpoints.clear();
    setEmptyText({});
    setScene(nullptr);
    // The panels may not have their places yet, so the room is judged from the window.
    constexpr double readableZoom = 0.7;
    constexpr int barsHeight = 150;
    m_session.graph().setRoom(QSizeF(window()->width() / 2.0, window()->height() - barsHeight) / readableZoom);
    emit historyChanged();
}

void GraphCanvas::openBody(const PathEntry& body)
{
    GraphPath path = m_shown.path;
    path.push_back(body);
    m_session.showGraph(path);
}

void GraphCanvas::takeScene()
{
    const GraphState& state = m_session.graph().state();
    const bool isNewStage = state.stage != m_shown.stage;
    const bool isStep = m_shown.stage && state.stage->position != m_shown.stage->position;
    const bool isSamePlace = scene() && scene()->graph == state.scene->graph && state.focus == m_shown.focus;
    const bool isTurned = scene() && scene()->look.isSideways != state.scene->look.isSideways;
    const bool wasOpen = scene() && scene()->boxOf(state.folded) && scene()->boxOf(state.folded)->isOpen;
    const Viewpoint left = viewpoint(state.folded);
    const std::optional<Place> destination = std::exchange(m_destination, std::nullopt);
    if (scene() && !m_shown.focus)
        m_viewpoints[scene()->graph] = left;
    if (scene() && !isSamePlace && !isNewStage && !destination)
        remember(left);
    m_shown = state;
    setEmptyText(tr("This graph is empty."));

    // A step keeps the view even if it inlines the function on show, whose groups and values live on in the caller.
    if (destination)
        setScene(state.scene, destination->viewpoint);
    else if (!isSamePlace && !(isStep && findsLandmark(left, *state.scene)))
        showOtherPlace(left);
    else if (isTurned || (state.folded.empty() && isUntouched() && !isStep))
        setScene(state.scene);
    else
        setScene(state.scene, left);

    if (const Scene::Box* opened = state.scene->boxOf(state.folded); opened && opened->isOpen && !wasOpen)
        showWidthOf(opened->rect);
    if (m_restored && state.folded.empty())
        goTo(*m_restored);
    else if (state.reveals || isTurned)
        showSelection(isSamePlace);
}

/// Moves sideways as little as it takes. The left end, where the title is, matters most.
void GraphCanvas::showWidthOf(const QRectF& frame)
{
    constexpr double margin = 12;
    const QRectF area = visibleArea();
    const double shift =
        std::min(std::max(0.0, frame.right() + margin - area.right()), frame.left() - margin - area.left());
    if (shift != 0)
        moveTo(area.center() + QPointF(shift, 0), zoom());
}

void GraphCanvas::restore(const ViewPosition& position)
{
    if (!(position.zoom > 0) || !std::isfinite(position.zoom + position.centre.value_or(QPointF()).manhattanLength()))
        return;
    m_restored = position;
    if (scene())
        goTo(position);
    if (!m_session.isBusy())
        m_restored.reset();
}

void GraphCanvas::goTo(const ViewPosition& position)
{
    if (position.centre)
        return moveTo(*position.centre, position.zoom);
    const Scene::Box* box = scene()->boxOf(m_session.state().selection);
    if (!box)
        return setScene(scene());
    moveTo(scene()->bounds.center(), position.zoom);
    bringIntoView(box);
}

bool GraphCanvas::event(QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::Wheel ||
        event->type() == QEvent::KeyPress)
        m_restored.reset();
    return SceneView::event(event);
}

void GraphCanvas::showOtherPlace(const Viewpoint& left)
{
    const auto known = m_viewpoints.find(m_shown.scene->graph);
    if (m_shown.focus && !fitsReadably(*m_shown.scene))
        setScene(m_shown.scene, left);
    else if (!m_shown.focus && known != m_viewpoints.end())
        setScene(m_shown.scene, known->second);
    else
        setScene(m_shown.scene);
}

void GraphCanvas::showSelection(bool remembers)
{
    m_restored.reset();
    const Viewpoint left = viewpoint();
    const QRectF before = visibleArea();
    bringIntoView(scene()->boxOf(m_session.state().selection));
    if (remembers && visibleArea() != before)
        remember(left);
}

void GraphCanvas::remember(const Viewpoint& viewpoint)
{
    constexpr size_t mostPlaces = 100;
    if (m_behind.size() == mostPlaces)
        m_behind.erase(m_behind.begin());
    m_behind.push_back({m_shown.path, m_shown.focus, viewpoint});
    m_ahead.clear();
    emit historyChanged();
}

void GraphCanvas::travel(std::vector<Place>& from, std::vector<Place>& to)
{
    if (from.empty())
        return;
    to.push_back(m_destination.value_or(Place{m_shown.path, m_shown.focus, viewpoint()}));
    const Place place = std::move(from.back());
    from.pop_back();
    if (!m_destination && place.path == m_shown.path && place.focus == m_shown.focus) {
        setScene(scene(), place.viewpoint);
    } else {
        m_destination = place;
        m_session.showGraph(place.path);
        m_session.graph().setFocus(place.focus);
    }
    emit historyChanged();
}

QString GraphCanvas::toolTipOf(const Scene::Hit& hit) const
{
    const ValueId value = hit.line ? hit.line->value : hit.label ? hit.label->value : ValueId::None;
    if (value != ValueId::None)
        return lineText(m_shown.stage->model.value(value).name) + '\n' +
               lineText(toString(m_shown.stage->facts.of(value))) +
               (scene()->sizes ? '\n' + tr("With these inputs: %1").arg(lineText(toString(scene()->sizes->of(value))))
                               : "") +
               '\n' + tr("Click it, then drag it to the node that should read it");
    QString text = SceneView::toolTipOf(hit);
    if (hit.box && !hit.row && hit.box->subject.node != NodeId::None) {
        for (const Finding& finding : m_shown.stage->findings) {
            if (finding.node == hit.box->subject.node)
                text += '\n' + sentence(QString::fromStdString(finding.message));
        }
    }
    return text;
}

} // namespace opscope
