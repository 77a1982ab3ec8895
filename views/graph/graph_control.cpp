#include "views/graph/graph_control.h"

#include "views/graph/picture.h"
#include "views/graph/scene.h"

namespace opscope {

GraphControl::GraphControl(Session& session) : m_session(session)
{
    session.watch(m_lane);
    connect(&session, &Session::modelChanged, this, [this] { m_state = {.highlights = m_state.highlights}; });
    connect(&session, &Session::viewChanged, this, &GraphControl::layOut);
    connect(&session, &Session::revealWanted, this, [this] {
        m_revealsNextScene = m_lane.isBusy();
        if (!m_revealsNextScene && m_state.scene)
            emit revealWanted();
    });
}

void GraphControl::layOut()
{
    m_lane.start(tr("Laying out the graph"), [this, stage = m_session.state().stage, path = m_session.state().path] {
        return [this, stage, scene = std::make_shared<const Scene>(makeScene(*stage, graphAt(stage->model, path)))] {
            m_state.scene = scene;
            m_state.stage = stage;
            emit sceneChanged();
            if (std::exchange(m_revealsNextScene, false))
                emit revealWanted();
        };
    });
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

void GraphControl::exportPicture(const QString& path)
{
    if (m_state.scene)
        m_session.write(path,
                        [state = m_state, path] { writePicture(*state.scene, state.highlights, path.toStdString()); });
}

} // namespace opscope
