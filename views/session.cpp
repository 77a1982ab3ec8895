#include "views/session.h"

#include "core/session/model_session.h"
#include "views/common/job_lane.h"
#include "views/inputs/image_input.h"
#include "views/run/run_control.h"
#include "views/steps/conversion_control.h"

#include <algorithm>

namespace opscope {

void Session::setModel(const std::shared_ptr<const Stage>& stage)
{
    m_state = {.original = {stage, &stage->model}, .stage = stage, .path = firstPath(stage->model)};
    m_chosen.reset();
    emit modelChanged();
    emit stageChanged();
    emit viewChanged();
    emit selectionChanged();
    emit runMarksChanged();
}

void Session::setStage(std::shared_ptr<const Stage> stage, const GraphPath& path)
{
    const std::pair before(m_state.selection, m_state.selectedNodes);
    m_state.path = survivingPath(stage->model, path);
    m_state.stage = std::move(stage);
    m_state.runMarks = std::make_shared<const RunMarks>();
    followSelection();

    emit stageChanged();
    emit viewChanged();
    if (before != std::pair(m_state.selection, m_state.selectedNodes))
        emit selectionChanged();
    emit runMarksChanged();
}

void Session::followSelection()
{
    const Model& model = m_state.stage->model;
    if (m_chosen)
        m_state.selection = counterpartOf(model, *m_chosen);
    else if (!model.find(m_state.selection.value))
        m_state.selection = {};

    std::vector<NodeId>& nodes = m_state.selectedNodes;
    std::erase_if(nodes, [&](NodeId id) { return !model.find(id); });
    if (m_state.selection.node != NodeId::None && std::ranges::count(nodes, m_state.selection.node) == 0)
        nodes = {m_state.selection.node};
}

ModelSession Session::snapshot()
{
    return {m_state.original, conversion().state().registry, run().state().inputs, conversion().state().options,
            qtPictures};
}

void Session::select(const Selection& selection)
{
    selectNodes({}, selection);
}

void Session::selectNodes(std::vector<NodeId> nodes, const Selection& current)
{
    const std::pair before(std::exchange(m_state.selection, current),
                           std::exchange(m_state.selectedNodes, std::move(nodes)));
    m_chosen = m_state.stage->model.find(current.node);
    followSelection();
    if (before != std::pair(m_state.selection, m_state.selectedNodes))
        emit selectionChanged();
}

void Session::reveal(const Selection& selection)
{
    const Model& model = m_state.stage->model;
    const GraphId home = graphOf(model, selection);
    if (home == GraphId::None)
        return;
    // A value that a body takes from around it is shown in the body too.
    const GraphId shown = graphAt(model, m_state.path);
    const auto isShown = [&](NodeId user) { return model.node(user).graph == shown; };
    if (home != shown && std::ranges::none_of(model.users(selection.value), isShown))
        showGraph(pathTo(model, home));
    select(selection);
    emit revealWanted();
}

void Session::showGraph(const GraphPath& path)
{
    m_state.path = survivingPath(m_state.stage->model, path);
    emit viewChanged();
}

void Session::setRunMarks(std::shared_ptr<const RunMarks> marks)
{
    m_state.runMarks = std::move(marks);
    emit runMarksChanged();
}

void Session::watch(JobLane& lane)
{
    m_lanes.push_back(&lane);
    connect(&lane, &QObject::destroyed, this, [this, gone = &lane] { std::erase(m_lanes, gone); });
    connect(&lane, &JobLane::failed, this, &Session::failed);
    connect(&lane, &JobLane::busyChanged, this, &Session::busyChanged);
}

JobLane* Session::busyLane() const
{
    const auto found = std::ranges::find_if(m_lanes, &JobLane::isBusy);
    return found == m_lanes.end() ? nullptr : *found;
}

} // namespace opscope
