#include "views/graph/scene/unfolding.h"

#include "views/graph/scene/scene_builder.h"

#include <algorithm>

namespace opscope {
namespace {

/// Groups go by their place in Hierarchy::groups.
class Unfolder {
public:
    Unfolder(const Hierarchy& hierarchy, SceneBuilder& builder, SceneRequest& request)
        : m_hierarchy(hierarchy), m_groups(hierarchy.groups), m_builder(builder), m_request(request),
          m_isOpen(m_groups.size()), m_isDecided(m_groups.size())
    {
    }

    std::vector<bool> run()
    {
        m_isOpen[0] = true;
        for (size_t group = 1; group < m_groups.size(); ++group) {
            const auto found = m_request.folding.find(m_groups[group].key);
            const bool isRest = m_groups[group].kind == GroupKind::Rest;
            m_isDecided[group] = isRest || found != m_request.folding.end();
            m_isOpen[group] = m_isDecided[group] && !isRest && found->second;
        }
        // A workspace may name an open scope, and not the groups that are now made round it.
        for (size_t group = m_groups.size(); group-- > 1;) {
            const size_t parent = m_hierarchy.items[m_hierarchy.root() + group].parent - m_hierarchy.root();
            if (m_isOpen[group] && parent > 0 && !m_isDecided[parent])
                decide(parent, true);
        }
        enter(0);
        openWhileThereIsRoom();
        return std::move(m_isOpen);
    }

private:
    void decide(size_t group, bool isOpen)
    {
        m_isDecided[group] = true;
        m_request.folding[m_groups[group].key] = m_isOpen[group] = isOpen;
    }

    /// What has a name that says all there is to know at first, or is of no interest.
    bool staysClosed(const Hierarchy::Group& group) const
    {
        if (group.kind == GroupKind::Ports)
            return group.words.name.find('*') != std::string::npos;
        if (group.series != noIndex)
            return !group.isPicked;
        return m_hierarchy.isLarge && std::ranges::all_of(group.children, [&](size_t child) {
                   return !m_hierarchy.isGroup(child) && m_hierarchy.diagram.boxes[child].isShapeArithmetic;
               });
    }

    /// Looks at what an open group shows. A scope of a small graph, or one that is most of a graph, opens without
    /// asking for room, and so does the layer that a repetition shows.
    void enter(size_t group)
    {
        constexpr size_t mostBoxesWithOpenAsserts = 40;
        const size_t all = m_groups[0].boxCount;
        for (const size_t child : m_groups[group].children) {
            if (!m_hierarchy.isGroup(child))
                continue;
            const size_t inner = child - m_hierarchy.root();
            const Hierarchy::Group& shown = m_groups[inner];
            const bool isScope = shown.kind == GroupKind::Scope || shown.kind == GroupKind::Call;
            if (!m_isDecided[inner] && shown.kind == GroupKind::Assert)
                decide(inner, all <= mostBoxesWithOpenAsserts);
            else if (!m_isDecided[inner] && staysClosed(shown))
                decide(inner, false);
            else if (!m_isDecided[inner] &&
                     (shown.isPicked || (isScope && (!m_hierarchy.isLarge || shown.boxCount * 3 > all * 2))))
                decide(inner, true);
            if (!m_isDecided[inner])
                m_candidates.push_back(inner);
            else if (m_isOpen[inner])
                enter(inner);
        }
    }

    /// With the layer that it shows, if it is a repetition.
    std::vector<size_t> openingWith(size_t group) const
    {
        std::vector<size_t> groups{group};
        for (const size_t layer : m_groups[group].layers) {
            if (m_hierarchy.group(layer).isPicked && !m_isDecided[layer - m_hierarchy.root()])
                groups.push_back(layer - m_hierarchy.root());
        }
        return groups;
    }

    /// Outer groups go first, and among them the largest. In a large graph, the nodes of a block, a section or a
    /// minor scope would say less than its name does.
    void openWhileThereIsRoom()
    {
        constexpr size_t mostTrials = 24;
        constexpr double leastRankLength = 40;
        const QSizeF room = m_request.room;
        const auto lengthOf = [&](QSizeF size) { return m_request.look.isSideways ? size.width() : size.height(); };
        const bool hasBlocks =
            std::ranges::any_of(m_groups, [](const auto& group) { return !group.words.contents.empty(); });
        const auto isWorthIt = [&](const Hierarchy::Group& group) {
            const bool isMainScope = (group.kind == GroupKind::Scope || group.kind == GroupKind::Call) &&
                                     group.words.byname.empty() &&
                                     (group.boxCount * 8 > m_groups[0].boxCount || !hasBlocks);
            if (constexpr size_t mostPortsInRow = 24; group.kind == GroupKind::Ports)
                return group.children.size() <= mostPortsInRow;
            return !m_hierarchy.isLarge || isMainScope || group.kind == GroupKind::Repeat;
        };
        QSizeF size = m_candidates.empty() ? QSizeF() : m_builder.sizeWith(m_isOpen);
        size_t trials = 0;
        while (!m_candidates.empty()) {
            const auto best = std::ranges::min_element(m_candidates, {}, [&](size_t group) {
                return std::pair(m_groups[group].depth, ~m_groups[group].boxCount);
            });
            const std::vector<size_t> groups = openingWith(*best);
            m_candidates.erase(best);
            const double growth = (m_groups[groups.back()].rankCount - 1) * leastRankLength;
            bool fits = isWorthIt(m_groups[groups.front()]) && lengthOf(size) + growth <= lengthOf(room) &&
                        trials++ < mostTrials;
            if (fits) {
                std::vector<bool> isOpen = m_isOpen;
                for (const size_t group : groups)
                    isOpen[group] = true;
                const QSizeF larger = m_builder.sizeWith(isOpen);
                fits = larger.width() <= room.width() && larger.height() <= room.height();
                size = fits ? larger : size;
            }
            decide(groups.front(), fits);
            if (fits)
                enter(groups.front());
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

std::vector<size_t> groupsIn(const Hierarchy& hierarchy, size_t item)
{
    std::vector<size_t> groups = hierarchy.group(item).layers;
    for (const size_t child : groups.empty() ? hierarchy.group(item).children : std::vector<size_t>()) {
        if (hierarchy.isGroup(child) && !std::ranges::all_of(hierarchy.group(child).children, [&](size_t box) {
                return !hierarchy.isGroup(box) && hierarchy.diagram.boxes[box].isShapeArithmetic;
            }))
            groups.push_back(child);
    }
    return groups;
}

/// Sets the groups in one layer as those in another are, as far as the two correspond.
void copyFolding(const Hierarchy& hierarchy, size_t from, size_t to, Folding& folding)
{
    const std::vector<size_t> sources = groupsIn(hierarchy, from);
    const std::vector<size_t> targets = groupsIn(hierarchy, to);
    for (size_t i = 0; i < sources.size() && sources.size() == targets.size(); ++i) {
        if (const auto found = folding.find(hierarchy.group(sources[i]).key); found != folding.end()) {
            const bool isOpen = found->second;
            folding[hierarchy.group(targets[i]).key] = isOpen;
            copyFolding(hierarchy, sources[i], targets[i], folding);
        }
    }
}

/// Opens a layer and its repetition. If that showed only one other, this takes its place.
void pick(const Hierarchy& hierarchy, size_t layer, Folding& folding)
{
    const Hierarchy::Group& series = hierarchy.group(hierarchy.group(layer).series);
    std::vector<size_t> shown = series.layers;
    std::erase_if(shown, [&](size_t other) { return !hierarchy.group(other).isPicked; });
    if (shown.size() == 1 && shown.front() != layer) {
        copyFolding(hierarchy, shown.front(), layer, folding);
        for (const size_t other : series.layers)
            folding[hierarchy.group(other).key] = false;
    }
    folding[series.key] = folding[hierarchy.group(layer).key] = true;
}

} // namespace

void applyWishes(const Hierarchy& hierarchy, SceneRequest& request)
{
    using enum SceneRequest::Change;
    const SceneRequest::Change change = request.change;
    std::vector<size_t> opened;
    for (size_t item = hierarchy.root() + 1; item < hierarchy.items.size(); ++item) {
        const Hierarchy::Group& group = hierarchy.group(item);
        // Thirty pills in a row would be wider than all the rest.
        if (change == CloseAll || (change == OpenAll && group.kind != GroupKind::Ports) ||
            (change != None && group.kind == GroupKind::Assert))
            request.folding[group.key] = change == OpenAll || change == OpenAsserts;
        if (group.key == request.picked && group.series != noIndex)
            opened.push_back(item);
    }
    for (size_t item = diagramBoxOf(hierarchy.diagram, request.revealed); item != noIndex;
         item = hierarchy.items[item].parent) {
        if (item > hierarchy.root())
            opened.insert(opened.begin(), item);
    }
    for (const size_t item : opened) {
        if (hierarchy.group(item).series != noIndex)
            pick(hierarchy, item, request.folding);
        request.folding[hierarchy.group(item).key] = true;
    }
    for (const Hierarchy::Group& group : hierarchy.groups) {
        if (group.kind == GroupKind::Rest)
            request.folding.erase(group.key);
    }
}

std::vector<bool> unfold(const Hierarchy& hierarchy, SceneBuilder& builder, SceneRequest& request)
{
    return Unfolder(hierarchy, builder, request).run();
}

} // namespace opscope
