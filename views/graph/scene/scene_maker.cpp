#include "views/graph/scene/scene_maker.h"

#include "views/graph/scene/scene_builder.h"

#include <algorithm>

namespace opscope {
namespace {

/// Decides which groups of a hierarchy are open. They go by their place in Hierarchy::groups.
class Unfolder {
public:
    Unfolder(const Hierarchy& hierarchy, SceneBuilder& builder, SceneRequest& request)
        : m_hierarchy(hierarchy), m_groups(hierarchy.groups), m_builder(builder), m_request(request),
          m_isOpen(m_groups.size()), m_isDecided(m_groups.size())
    {
    }

    std::vector<bool> run()
    {
        applyChange();
        for (size_t item = diagramBoxOf(m_hierarchy.diagram, m_request.revealed); item != noIndex;
             item = m_hierarchy.items[item].parent) {
            if (item > m_hierarchy.root())
                m_request.folding[m_hierarchy.group(item).key] = true;
        }
        m_isOpen[0] = true;
        for (size_t group = 1; group < m_groups.size(); ++group) {
            const auto found = m_request.folding.find(m_groups[group].key);
            m_isDecided[group] = found != m_request.folding.end();
            m_isOpen[group] = m_isDecided[group] && found->second;
        }
        enter(0, false);
        openWhileThereIsRoom();
        return std::move(m_isOpen);
    }

private:
    void applyChange()
    {
        using enum SceneRequest::Change;
        const SceneRequest::Change change = m_request.change;
        for (const Hierarchy::Group& group : m_groups) {
            if (group.depth > 0 &&
                (change == OpenAll || change == CloseAll || (change != None && group.kind == GroupKind::Assert)))
                m_request.folding[group.key] = change == OpenAll || change == OpenAsserts;
        }
    }

    void decide(size_t group, bool isOpen)
    {
        m_isDecided[group] = true;
        m_request.folding[m_groups[group].key] = m_isOpen[group] = isOpen;
    }

    bool isOnlyShapes(const Hierarchy::Group& group) const
    {
        return m_groups[0].boxCount > mostBoxesInSmallGraph && std::ranges::all_of(group.children, [&](size_t child) {
                   return !m_hierarchy.isGroup(child) && m_hierarchy.diagram.boxes[child].isShapeArithmetic;
               });
    }

    /// Looks at what an open group shows. What is small, or is nearly all there is, opens without asking for room.
    void enter(size_t group, bool isSmall)
    {
        constexpr size_t mostBoxesInSmallGroup = 24;
        constexpr size_t mostBoxesWithOpenAsserts = 40;
        const size_t all = m_groups[0].boxCount;
        isSmall |= m_groups[group].boxCount <= (group == 0 ? mostBoxesInSmallGraph : mostBoxesInSmallGroup);
        for (const size_t child : m_groups[group].children) {
            if (!m_hierarchy.isGroup(child))
                continue;
            const size_t inner = child - m_hierarchy.root();
            const Hierarchy::Group& shown = m_groups[inner];
            if (!m_isDecided[inner] && shown.kind == GroupKind::Assert)
                decide(inner, all <= mostBoxesWithOpenAsserts);
            else if (!m_isDecided[inner] && isOnlyShapes(shown))
                decide(inner, false);
            else if (!m_isDecided[inner] &&
                     (isSmall || (shown.kind != GroupKind::Section && shown.boxCount * 3 > all * 2)))
                decide(inner, true);
            if (!m_isDecided[inner])
                m_candidates.push_back(inner);
            else if (m_isOpen[inner])
                enter(inner, isSmall);
        }
    }

    /// Outer groups go first, and among them the order of the graph.
    void openWhileThereIsRoom()
    {
        constexpr size_t mostTrials = 24;
        constexpr double leastRankHeight = 50;
        const QSizeF room = m_request.room;
        QSizeF size = m_candidates.empty() ? QSizeF() : m_builder.sizeWith(m_isOpen);
        size_t trials = 0;
        for (size_t next = 0; next < m_candidates.size(); ++next) {
            const size_t group = m_candidates[next];
            const double growth = (m_groups[group].rankCount - 1) * leastRankHeight;
            bool fits = size.height() + growth <= room.height() && trials++ < mostTrials;
            if (fits) {
                m_isOpen[group] = true;
                const QSizeF larger = m_builder.sizeWith(m_isOpen);
                fits = larger.width() <= room.width() && larger.height() <= room.height();
                size = fits ? larger : size;
            }
            decide(group, fits);
            for (const size_t child : fits ? m_groups[group].children : std::vector<size_t>()) {
                if (m_hierarchy.isGroup(child) && m_hierarchy.group(child).kind != GroupKind::Assert &&
                    !isOnlyShapes(m_hierarchy.group(child)))
                    m_candidates.push_back(child - m_hierarchy.root());
            }
        }
    }

    const Hierarchy& m_hierarchy;
    const std::vector<Hierarchy::Group>& m_groups;
    SceneBuilder& m_builder;
    SceneRequest& m_request;
    std::vector<bool> m_isOpen;
    std::vector<bool> m_isDecided;
    /// In view, and not yet decided on.
    std::vector<size_t> m_candidates;
};

Scene makeOpenScene(const Stage& stage, GraphId graph, const Excerpt* excerpt, const Grouping& grouping)
{
    const auto survey = std::make_shared<const Survey>(makeSurvey(stage, graph, excerpt, grouping));
    PlacementCache placements;
    return SceneBuilder(stage, survey, placements).build(std::vector(survey->hierarchy.groups.size(), true));
}

} // namespace

bool SceneMaker::Surveyed::isOf(const std::shared_ptr<const Stage>& wanted, const SceneRequest& request) const
{
    return stage.lock() == wanted && survey->graph == request.graph && excerpt == request.excerpt;
}

SceneMaker::Surveyed SceneMaker::survey(const std::shared_ptr<const Stage>& stage, const SceneRequest& request)
{
    for (const Surveyed* known : {&m_last, &m_prepared}) {
        if (known->isOf(stage, request))
            return *known;
    }
    if (!m_grouping)
        m_grouping = makeGrouping(m_original->model, m_original->facts, m_original->findings);
    return {std::make_shared<const Survey>(makeSurvey(*stage, request.graph, request.excerpt.get(), *m_grouping)),
            stage, request.excerpt};
}

void SceneMaker::prepare(const std::shared_ptr<const Stage>& stage, GraphId graph)
{
    const std::scoped_lock lock(m_mutex);
    m_prepared = survey(stage, {.graph = graph});
}

Scene SceneMaker::make(const std::shared_ptr<const Stage>& stage, SceneRequest& request)
{
    const std::scoped_lock lock(m_mutex);
    m_last = survey(stage, request);
    SceneBuilder builder(*stage, m_last.survey, m_placements);
    Scene scene = builder.build(Unfolder(m_last.survey->hierarchy, builder, request).run());
    scene.isFoldable = true;
    return scene;
}

Scene makeScene(const Stage& stage, GraphId graph)
{
    return makeOpenScene(stage, graph, nullptr, makeGrouping(stage.model, stage.facts, stage.findings));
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
