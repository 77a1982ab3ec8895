#include "views/compare/compared_graph.h"

#include "views/common/widgets.h"
#include "views/graph/minimap.h"
#include "views/graph/scene_view.h"
#include "views/session.h"

#include <QLabel>
#include <QVBoxLayout>

namespace opscope {

ComparedGraph::ComparedGraph(Session& session, const QString& name)
    : m_title(makeNote(name + "-title")), m_view(new SceneView)
{
    session.watch(m_lane);
    m_title->setWordWrap(false);
    m_title->setStyleSheet("font-weight: 600");
    m_view->setObjectName(name);
    m_view->setMinimumSize(160, 140);
    m_view->minimap().setWanted(false);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(m_title);
    column->addWidget(m_view, 1);

    connect(m_view, &SceneView::selected, this, [this](const Selection& current) {
        if (!current.isEmpty())
            emit selected(current);
    });
    connect(m_view, &SceneView::jumpWanted, this, [this](const Selection& target) {
        reveal(target);
        emit selected(target);
    });
    connect(m_view, &SceneView::layerWanted, this, [this](const GroupKey& layer) { layOut(layer, layer); });
    connect(m_view, &SceneView::foldWanted, this, [this](const Scene::Box& box) {
        m_folding[box.group->key] = !box.isOpen;
        layOut(box.group->key);
    });
}

void ComparedGraph::setStage(std::shared_ptr<const Stage> stage, const QString& title)
{
    m_lane.cancel();
    m_stage = std::move(stage);
    m_maker = m_stage ? std::make_shared<SceneMaker>(m_stage) : nullptr;
    m_folding.clear();
    m_current = {};
    m_title->setText(title);
    m_title->setVisible(!title.isEmpty());
    m_view->setAccessibleName(title);
    m_view->setSelection({});
    m_view->setScene(nullptr);
    layOut({});
}

void ComparedGraph::reveal(const Selection& current, std::vector<NodeId> nodes)
{
    m_current = current;
    m_view->setSelection(current, std::move(nodes));
    const Scene::Box* box = m_view->scene() ? m_view->scene()->boxOf(current) : nullptr;
    if (box && !box->group && !m_lane.isBusy())
        m_view->bringIntoView(box);
    else if (!current.isEmpty())
        layOut({});
}

void ComparedGraph::layOut(const GroupKey& folded, const GroupKey& picked)
{
    if (!m_stage)
        return;
    SceneRequest request{.graph = m_stage->model.mainGraph().id,
                         .folding = m_folding,
                         .look = Look::usualFor(m_stage->model),
                         .picked = picked};
    if (folded.empty())
        request.revealed = m_current;
    m_lane.start(tr("Laying out the graph"), [this, maker = m_maker, stage = m_stage, request, folded]() mutable {
        const auto scene = std::make_shared<const Scene>(maker->make(stage, request));
        return [this, scene, folded, folding = request.folding] {
            m_folding = folding;
            if (m_view->scene())
                m_view->setScene(scene, m_view->viewpoint(folded));
            else
                m_view->setScene(scene);
            if (folded.empty())
                centreOnCurrent();
        };
    });
}

/// At one zoom on both sides, so that the two nodes of a pair stand next to each other.
void ComparedGraph::centreOnCurrent()
{
    constexpr double readableZoom = 0.85;
    if (const Scene::Box* box = m_view->scene()->boxOf(m_current))
        m_view->moveTo(box->rect.center(), readableZoom);
}

} // namespace opscope
