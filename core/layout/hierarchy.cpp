#include "core/layout/hierarchy.h"

#include "core/base/job.h"

#include <algorithm>

namespace opscope {
namespace {

/// Puts each box into the group of the nodes that it came from.
class Nester {
public:
    Nester(const Model& model, const Grouping& grouping, Hierarchy& hierarchy)
        : m_model(model), m_grouping(grouping), m_hierarchy(hierarchy), m_diagram(hierarchy.diagram)
    {
    }

    void run()
    {
        std::vector<size_t> homes(m_diagram.boxes.size(), noIndex);
        size_t nodeBoxes = 0;
        for (size_t box = m_diagram.boxes.size(); box-- > 0;) {
            const Diagram::Box& shown = m_diagram.boxes[box];
            if (shown.kind != Diagram::BoxKind::Node) {
                homes[box] = 0;
                continue;
            }
            checkCancelled();
            ++nodeBoxes;
            // A node with no known source has been given the group of its first consumer.
            const size_t own = draftOf(m_model.node(shown.node));
            homes[box] = own != noIndex ? own : homes[box] != noIndex ? homes[box] : 0;
            ++m_drafts[homes[box]].group.boxCount;
            for (size_t link = shown.firstLink; link < shown.endLink; ++link) {
                if (!m_diagram.links[link].isBackward())
                    homes[m_diagram.links[link].from] = homes[box];
            }
        }
        for (size_t draft = m_drafts.size(); draft-- > 1;) {
            Draft& parent = m_drafts[m_drafts[draft].parent];
            parent.group.boxCount += m_drafts[draft].group.boxCount;
            parent.largestPart = std::max(parent.largestPart, m_drafts[draft].group.boxCount);
        }
        keepGroups(nodeBoxes);
        for (size_t box = 0; box < homes.size(); ++box)
            adopt(m_drafts[homes[box]].item, box);
    }

private:
    struct Draft {
        size_t parent;
        Hierarchy::Group group;
        size_t largestPart = 0;
        /// What takes its children.
        size_t item = noIndex;
    };

    /// Where the groups of one graph hang: in the graph on show, or in an inlined call.
    struct Site {
        size_t draft = 0;
        uint64_t hash = 1;
        /// Goes before the keys of its groups.
        std::string prefix{};
    };

    size_t draftFor(size_t parent, uint64_t hash, Hierarchy::Group group)
    {
        const auto [entry, isNew] = m_draftsByHash.try_emplace(hash, m_drafts.size());
        if (isNew)
            m_drafts.push_back({parent, std::move(group)});
        return entry->second;
    }

    size_t draftAt(const Site& site, size_t index)
    {
        if (index == noIndex)
            return site.draft;
        const uint64_t hash = mixHash(mixHash(site.hash, 0), index);
        if (const auto found = m_draftsByHash.find(hash); found != m_draftsByHash.end())
            return found->second;
        const Grouping::Group& group = m_grouping.groups[index];
        return draftFor(draftAt(site, group.parent), hash,
                        {site.prefix + group.key, group.kind, group.name, group.scope});
    }

    /// A node that replaces several takes the place of the last, which closes no cycle between groups.
    size_t draftOf(const Node& node)
    {
        const Grouping::Member* last = nullptr;
        std::vector<std::pair<NodeId, const Grouping::Member*>> calls;
        for (const NodeId origin : node.origins()) {
            const auto found = m_grouping.members.find(origin);
            if (found == m_grouping.members.end())
                continue;
            const Grouping::Member& member = found->second;
            if (!last || last->graph != member.graph || last->position < member.position)
                last = &member;
            const auto isBeside = [&](const auto& call) { return call.second->graph == member.graph; };
            if (m_grouping.calls.contains(origin) && std::ranges::none_of(calls, isBeside))
                calls.emplace_back(origin, &member);
        }
        if (!last)
            return noIndex;
        Site site;
        for (const auto& [id, member] : calls) {
            if (member->graph == last->graph)
                break;
            const Grouping::Call& call = m_grouping.calls.at(id);
            const uint64_t hash = mixHash(mixHash(site.hash, 1), static_cast<uint64_t>(id));
            site.draft =
                draftFor(draftAt(site, member->group), hash, {site.prefix + call.key, GroupKind::Call, call.name, {}});
            // The groups of a function with one caller keep their keys, and so stay open, when it is inlined.
            if (call.isShared)
                site = {site.draft, hash, site.prefix + call.key + '>'};
        }
        return draftAt(site, last->group);
    }

    /// Drops the groups that would frame everything, one box, or only one other group.
    void keepGroups(size_t nodeBoxes)
    {
        m_hierarchy.items.resize(m_diagram.boxes.size());
        for (Draft& draft : m_drafts) {
            const size_t count = draft.group.boxCount;
            const size_t parent = draft.parent == noIndex ? noIndex : m_drafts[draft.parent].item;
            if (parent != noIndex && (count < 2 || count == nodeBoxes || count == draft.largestPart)) {
                draft.item = parent;
                continue;
            }
            draft.item = m_hierarchy.items.size();
            m_hierarchy.items.emplace_back();
            m_hierarchy.groups.push_back(std::move(draft.group));
            if (parent != noIndex)
                m_hierarchy.groups.back().depth = m_hierarchy.group(parent).depth + 1;
            m_hierarchy.items.back().parent = parent;
        }
        // A scope that was dropped is still the one within which names are given.
        for (const Draft& draft : m_drafts) {
            if (draft.item == m_hierarchy.root() && draft.group.boxCount == nodeBoxes && draft.parent != noIndex)
                m_hierarchy.groups.front().scope = draft.group.scope;
        }
    }

    /// Children come in the order of their first boxes.
    void adopt(size_t parent, size_t child)
    {
        for (bool isFirst = true; isFirst && parent != noIndex; parent = m_hierarchy.items[child = parent].parent) {
            std::vector<size_t>& children = m_hierarchy.group(parent).children;
            isFirst = children.empty();
            m_hierarchy.items[child] = {parent, children.size()};
            children.push_back(child);
        }
    }

    const Model& m_model;
    const Grouping& m_grouping;
    Hierarchy& m_hierarchy;
    const Diagram& m_diagram;
    std::vector<Draft> m_drafts{Draft{noIndex, {{}, GroupKind::Scope, {}, {}}}};
    std::unordered_map<uint64_t, size_t> m_draftsByHash;
};

} // namespace

std::vector<size_t> Hierarchy::boxesIn(size_t item) const
{
    std::vector<size_t> boxes;
    for (std::vector<size_t> pending{item}; !pending.empty();) {
        const size_t next = pending.back();
        pending.pop_back();
        if (isGroup(next))
            pending.insert(pending.end(), group(next).children.rbegin(), group(next).children.rend());
        else
            boxes.push_back(next);
    }
    return boxes;
}

int Hierarchy::weightOf(const Diagram::Link& link) const
{
    const bool isMinor = diagram.boxes[link.from].isShapeArithmetic || diagram.boxes[link.to].isShapeArithmetic;
    return link.value == ValueId::None || isMinor || link.isBackward() ? 1 : 4;
}

Hierarchy makeHierarchy(const Model& model, Diagram diagram, const Grouping& grouping)
{
    Hierarchy hierarchy{std::move(diagram), {}, {}, {}, {}};
    Nester(model, grouping, hierarchy).run();
    wireHierarchy(hierarchy);
    return hierarchy;
}

} // namespace opscope
