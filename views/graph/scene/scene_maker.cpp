#include "views/graph/scene/scene_maker.h"

#include "views/graph/scene/scene_builder.h"
#include "views/graph/scene/unfolding.h"

namespace opscope {
namespace {

Scene makeOpenScene(const Stage& stage, GraphId graph, const Excerpt* excerpt, const Grouping& grouping)
{
    const auto survey = std::make_shared<const Survey>(
        makeSurvey(stage, makeDiagram(stage.model, stage.facts, graph, excerpt), grouping, nullptr));
    PlacementCache placements;
    return SceneBuilder(stage, survey, placements).build(std::vector(survey->hierarchy.groups.size(), true));
}

} // namespace

bool SceneMaker::Surveyed::isOf(const std::shared_ptr<const Stage>& wanted, const SceneRequest& request) const
{
    return stage.lock() == wanted && survey->graph == request.graph && excerpt == request.excerpt &&
           foldsPlumbing == request.look.foldsPlumbing;
}

bool SceneMaker::hasRulesOf(const Stage& stage) const
{
    const auto patternOf = [](const PatternRule& rule) { return rule.find.model; };
    return std::ranges::equal(stage.registry.rules(), m_original->registry.rules(), {}, patternOf, patternOf);
}

const Grouping& SceneMaker::grouping()
{
    const std::scoped_lock lock(m_groupingMutex);
    if (!m_grouping)
        m_grouping =
            makeGrouping(m_original->model, m_original->facts, m_original->findings, m_original->registry.rules());
    return *m_grouping;
}

SceneMaker::Surveyed SceneMaker::survey(const std::shared_ptr<const Stage>& stage, const SceneRequest& request)
{
    Surveyed made = m_last.isOf(stage, request) ? m_last : m_prepared;
    if (!made.isOf(stage, request)) {
        const bool opensAll = request.change == SceneRequest::Change::OpenAll;
        made = {
            std::make_shared<const Survey>(makeSurvey(*stage,
                                                      makeDiagram(stage->model, stage->facts, request.graph,
                                                                  request.excerpt.get(), request.look.foldsPlumbing),
                                                      grouping(), opensAll ? nullptr : &request.folding)),
            stage, request.excerpt, request.look.foldsPlumbing};
    }
    if (made.shapes != request.shapes) {
        made.shapes = request.shapes;
        made.sizes =
            request.shapes.empty() ? nullptr : std::make_shared<const Facts>(factsWithShapes(*stage, request.shapes));
    }
    return made;
}

void SceneMaker::prepare(const std::shared_ptr<const Stage>& stage, const SceneRequest& request)
{
    const std::scoped_lock lock(m_mutex);
    m_prepared = survey(stage, request);
}

Scene SceneMaker::make(const std::shared_ptr<const Stage>& stage, SceneRequest& request)
{
    const std::scoped_lock lock(m_mutex);
    m_last = survey(stage, request);
    applyWishes(m_last.survey->hierarchy, request);
    if (!m_last.survey->hierarchy.suits(request.folding))
        m_last.survey = std::make_shared<const Survey>(
            makeSurvey(*stage, m_last.survey->hierarchy.diagram, grouping(), &request.folding));
    SceneBuilder builder(*stage, m_last.survey, m_placements, request.look, m_last.sizes);
    Scene scene = builder.build(unfold(m_last.survey->hierarchy, builder, request));
    scene.isFoldable = true;
    return scene;
}

Scene makeScene(const Stage& stage, GraphId graph)
{
    return makeOpenScene(stage, graph, nullptr,
                         makeGrouping(stage.model, stage.facts, stage.findings, stage.registry.rules()));
}

Scene makeScene(const Stage& stage, const std::vector<NodeId>& nodes)
{
    // Groups would distract from a handful of nodes, but many need them to be laid out in good time.
    const Excerpt excerpt{nodes};
    const bool isSmall = nodes.size() <= 2 * mostBoxesInSmallGraph;
    return makeOpenScene(stage, nodes.empty() ? stage.model.mainGraph().id : stage.model.node(nodes.front()).graph,
                         &excerpt, isSmall ? Grouping() : makeGrouping(stage.model, stage.facts, stage.findings));
}

} // namespace opscope
