#include "views/graph/graph_control.h"

#include "core/layout/graphviz.h"
#include "core/session/input_set.h"
#include "views/common/display_text.h"
#include "views/graph/paint/picture.h"

#include <algorithm>
#include <unordered_set>

namespace opscope {

GraphControl::GraphControl(Session& session) : m_session(session)
{
    prepareDot();
    session.watch(m_lane);
    connect(&session, &Session::modelChanged, this, &GraphControl::startAfresh);
    connect(&session, &Session::viewChanged, this, &GraphControl::followView);
    connect(&session, &Session::revealWanted, this, &GraphControl::reveal);
    connect(&session, &Session::runMarksChanged, this, &GraphControl::followRun);
    connect(&m_lane, &JobLane::abandoned, this, [this] {
        m_wishes = {};
        m_focus = m_state.focus;
    });
}

void GraphControl::startAfresh()
{
    m_state = {.highlights = m_state.highlights};
    m_maker = std::make_shared<SceneMaker>(m_session.state().stage);
    m_wishes = {};
    m_folding.clear();
    m_focus.reset();
    m_shapes.clear();
    m_look.foldsPlumbing = Look::usualFor(*m_session.state().original).foldsPlumbing;
    emit lookChanged();
    emit colouringChanged();
}

void GraphControl::followView()
{
    // The user's rules name blocks, and a change of them returns to the model as it was opened.
    if (const auto& stage = m_session.state().stage; stage->position == 0 && !m_maker->hasRulesOf(*stage))
        m_maker = std::make_shared<SceneMaker>(stage);
    if (m_session.state().path != m_state.path)
        m_focus.reset();
    layOut();
}

void GraphControl::followRun()
{
    const auto& measures = m_session.state().runMarks->measures;
    const auto found =
        m_state.colouring ? std::ranges::find(measures, m_state.colouring->key, &Measure::key) : measures.end();
    if (found != measures.end() && *found != m_state.colouring)
        setColouring(*found);
}

void GraphControl::reveal()
{
    const Scene::Box* box = m_state.scene ? m_state.scene->boxOf(m_session.state().selection) : nullptr;
    if (box && !box->group && !m_lane.isBusy()) {
        emit revealWanted();
        return;
    }
    if (!box)
        m_focus.reset();
    m_wishes.reveals = true;
    layOut();
}

QString GraphControl::selectionTitle() const
{
    const std::vector<NodeId>& selected = m_session.state().selectedNodes;
    const std::unordered_set nodes(selected.begin(), selected.end());
    for (size_t i = 0; m_state.scene && i < m_state.scene->boxes.size(); ++i) {
        const Scene::Box& box = m_state.scene->boxes[i];
        // A group's count may leave out its constants.
        if (!box.group || box.group->nodeCount > nodes.size())
            continue;
        if (const std::vector<NodeId> held = m_state.scene->nodesIn({&box});
            std::unordered_set(held.begin(), held.end()) == nodes)
            return lineText((box.name.isEmpty() ? box.title : box.name).toStdString());
    }
    return tr("%1 nodes").arg(selected.size());
}

void GraphControl::setOpen(const GroupKey& group, bool isOpen)
{
    folding()[group] = isOpen;
    m_wishes.folded = group;
    layOut();
}

void GraphControl::pickLayer(const GroupKey& layer)
{
    m_wishes.picked = layer;
    // The repetition stays where it is on the screen.
    const std::vector<Hierarchy::Group>& groups = m_state.scene->hierarchy->groups;
    if (const auto group = std::ranges::find(groups, layer, &Hierarchy::Group::key); group != groups.end())
        m_wishes.folded = m_state.scene->hierarchy->group(group->series).key;
    layOut();
}

void GraphControl::setLook(const Look& look)
{
    if (std::exchange(m_look, look) == look)
        return;
    emit lookChanged();
    layOut();
}

void GraphControl::takeInputs(const InputSet& inputs)
{
    std::map<ValueId, Shape> shapes;
    bool tellsMore = false;
    for (const Port& port : inputs.chosenShapes().empty() ? std::vector<Port>() : inputs.model()->mainGraph().inputs) {
        if (const std::optional<Shape> shape =
                inputs.isShapeGuessed(port.value) ? std::nullopt : inputs.shapeOf(port.value)) {
            shapes[port.value] = *shape;
            tellsMore |= !inputs.model()->value(port.value).declared.hasNumericShape();
        }
    }
    if (!tellsMore)
        shapes.clear();
    if (std::exchange(m_shapes, shapes) != shapes)
        layOut();
}

void GraphControl::setGroups(Folding groups)
{
    m_folding = std::move(groups);
    m_wishes = {};
    layOut();
}

void GraphControl::changeGroups(SceneRequest::Change change)
{
    m_wishes.change = change;
    layOut();
}

void GraphControl::setFocus(std::shared_ptr<const Focus> focus)
{
    if (focus == m_focus)
        return;
    m_focus = std::move(focus);
    m_focusFolding.clear();
    layOut();
}

void GraphControl::focusOnSelection(Focus::Kind kind)
{
    Focus focus{kind, {}};
    for (const NodeId id : m_session.state().selectedNodes)
        focus.roots.push_back(m_session.state().stage->model.find(id));
    if (!focus.roots.empty())
        setFocus(std::make_shared<const Focus>(std::move(focus)));
}

void GraphControl::expect(const std::shared_ptr<const Stage>& stage)
{
    if (m_focus)
        return;
    m_expected = stage;
    const GraphId graph = graphAt(stage->model, survivingPath(stage->model, m_session.state().path));
    const SceneRequest request{.graph = graph, .folding = m_folding, .look = m_look, .shapes = m_shapes};
    m_preparing.start({}, [maker = m_maker, stage, request] {
        maker->prepare(stage, request);
        return [] {};
    });
}

void GraphControl::layOut()
{
    const SessionState& session = m_session.state();
    if (!session.stage)
        return;
    // The scene that is wanted now would have to wait for its turn.
    if (session.stage != m_expected.lock())
        m_preparing.cancel();
    const bool isSameExcerpt = m_focus && m_focus == m_state.focus && session.stage == m_state.stage;
    SceneRequest request{graphAt(session.stage->model, session.path),
                         isSameExcerpt ? m_excerpt : nullptr,
                         folding(),
                         m_wishes.change,
                         {},
                         m_room,
                         m_look,
                         m_wishes.picked,
                         m_shapes};
    if (m_wishes.reveals || (m_focus && m_focus != m_state.focus))
        request.revealed = session.selection;
    GraphState made{nullptr, session.stage, session.path, m_focus, m_wishes.folded, m_wishes.reveals};
    m_lane.start(tr("Laying out the graph"), [this, maker = m_maker, request, made]() mutable -> JobLane::Completion {
        if (made.focus && !request.excerpt)
            request.excerpt = excerptOf(*made.focus, made.stage->model, request.graph);
        if (made.focus && !request.excerpt)
            return [this] { setFocus(nullptr); };
        made.scene = std::make_shared<const Scene>(maker->make(made.stage, request));
        return [this, made, request] { adopt(made, request); };
    });
}

void GraphControl::adopt(GraphState made, SceneRequest request)
{
    made.highlights = m_state.highlights;
    made.colouring = m_state.colouring;
    m_state = std::move(made);
    m_excerpt = std::move(request.excerpt);
    folding() = std::move(request.folding);
    m_wishes = {};
    emit sceneChanged();
}

void GraphControl::setHighlights(const Highlights& highlights)
{
    m_state.highlights = highlights;
    emit highlightsChanged();
}

void GraphControl::setColouring(std::shared_ptr<const Measure> measure)
{
    m_state.colouring = std::move(measure);
    emit colouringChanged();
}

void GraphControl::exportScene(const QString& path, std::function<std::shared_ptr<const Scene>()> make)
{
    const PictureOptions options{m_state.highlights, m_session.state().runMarks, m_state.colouring};
    m_session.write(path,
                    [make = std::move(make), options, path] { writePicture(*make(), options, path.toStdString()); });
}

void GraphControl::exportPicture(const QString& path)
{
    if (m_state.scene)
        exportScene(path, [scene = m_state.scene] { return scene; });
}

void GraphControl::exportSelection(const QString& path)
{
    const SessionState& session = m_session.state();
    if (session.selectedNodes.empty())
        return;
    const SceneRequest request{.graph = session.stage->model.node(session.selectedNodes.front()).graph,
                               .excerpt = std::make_shared<const Excerpt>(Excerpt{session.selectedNodes}),
                               .change = SceneRequest::Change::OpenAll,
                               .look = m_look,
                               .shapes = m_shapes};
    exportScene(path, [maker = m_maker, stage = session.stage, request = request]() mutable {
        return std::make_shared<const Scene>(maker->make(stage, request));
    });
}

} // namespace opscope
