#include "core/layout/hierarchy.h"

#include "core/analysis/port_families.h"
#include "core/base/job.h"
#include "core/base/text.h"
#include "core/layout/structure.h"

#include <algorithm>
#include <map>

namespace opscope {
namespace {

/// Which of a repetition's layers are on show.
std::vector<bool> picksOf(const GroupKey& series, const std::vector<const Hierarchy::Group*>& layers,
                          const Folding& folding)
{
    const auto isSet = [&](const GroupKey& key, bool isOpen) {
        const auto found = folding.find(key);
        return found != folding.end() && found->second == isOpen;
    };
    std::vector<bool> picks(layers.size());
    for (size_t i = 0; i < layers.size() && !isSet(series, false); ++i)
        picks[i] = isSet(layers[i]->key, true);
    if (std::find(picks.begin(), picks.end(), true) == picks.end())
        picks[std::ranges::find(layers, false, &Hierarchy::Group::differs) - layers.begin()] = true;
    return picks;
}

/// Puts each box into the group of the nodes that it came from.
class Nester {
public:
    Nester(const Model& model, const Facts& facts, const Grouping& grouping, const Folding* folding,
           Hierarchy& hierarchy)
        : m_model(model), m_facts(facts), m_grouping(grouping), m_folding(folding), m_hierarchy(hierarchy),
          m_diagram(hierarchy.diagram)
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
        m_hierarchy.isLarge = nodeBoxes > mostBoxesInSmallGraph ||
                              (nodeBoxes > mostBoxesInTinyGraph && m_grouping.large.contains(m_diagram.graph));
        pickLayers(homes);
        bundlePorts(Diagram::BoxKind::Input, homes);
        bundlePorts(Diagram::BoxKind::Output, homes);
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
        /// Its place in the grouping.
        size_t index = noIndex;
        std::vector<size_t> layers{};
        /// Of a layer: its boxes, and the first layer of its rest if it is in one.
        std::vector<size_t> boxes{};
        size_t rest = noIndex;
        /// Of the first layer of a rest.
        size_t restItem = noIndex;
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
        const size_t draft = draftFor(draftAt(site, group.parent), hash,
                                      {site.prefix + group.key, group.kind, group.words, group.scope});
        m_drafts[draft].index = index;
        return draft;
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
            site.draft = draftFor(draftAt(site, member->group), hash,
                                  {site.prefix + call.key, GroupKind::Call, {call.name}, {}});
            // The groups of a function with one caller keep their keys, and so stay open, when it is inlined.
            if (call.isShared)
                site = {site.draft, hash, site.prefix + call.key + '>'};
        }
        return draftAt(site, last->group);
    }

    bool isLayer(size_t draft) const
    {
        return draft > 0 && m_drafts[m_drafts[draft].parent].group.kind == GroupKind::Repeat;
    }

    void pickLayers(const std::vector<size_t>& homes)
    {
        for (size_t box = 0; box < homes.size(); ++box) {
            for (size_t draft = homes[box]; draft > 0; draft = m_drafts[draft].parent) {
                if (isLayer(draft))
                    m_drafts[draft].boxes.push_back(box);
            }
        }
        for (size_t draft = 0; draft < m_drafts.size(); ++draft) {
            if (!m_drafts[draft].boxes.empty())
                m_drafts[m_drafts[draft].parent].layers.push_back(draft);
        }
        for (Draft& series : m_drafts) {
            if (series.layers.size() < 2) {
                series.layers.clear();
                continue;
            }
            std::ranges::sort(series.layers, {}, [&](size_t layer) { return m_drafts[layer].index; });
            const std::vector<const Hierarchy::Group*> layers = compare(series.layers);
            const std::vector<bool> picks =
                m_folding ? picksOf(series.group.key, layers, *m_folding) : std::vector(layers.size(), true);
            for (size_t i = 0; i < layers.size(); ++i) {
                Draft& layer = m_drafts[series.layers[i]];
                layer.group.isPicked = picks[i];
                if (!picks[i] && i > 0 && !picks[i - 1])
                    layer.rest = m_drafts[series.layers[i - 1]].rest;
                else if (!picks[i] && i + 1 < layers.size() && !picks[i + 1])
                    layer.rest = series.layers[i];
            }
        }
    }

    /// Marks the layers that are not like most.
    std::vector<const Hierarchy::Group*> compare(const std::vector<size_t>& layers)
    {
        std::vector<uint64_t> structures;
        std::map<uint64_t, size_t> counts;
        for (const size_t layer : layers)
            ++counts[structures.emplace_back(structureOf(m_model, m_facts, m_diagram, m_drafts[layer].boxes))];
        const uint64_t usual = *std::ranges::max_element(structures, {}, [&](uint64_t some) { return counts[some]; });
        std::vector<const Hierarchy::Group*> groups;
        for (size_t i = 0; i < layers.size(); ++i) {
            m_drafts[layers[i]].group.differs = structures[i] != usual;
            groups.push_back(&m_drafts[layers[i]].group);
        }
        return groups;
    }

    /// Each family is a group. So are all the others, if a screen could not hold them.
    void bundlePorts(Diagram::BoxKind kind, std::vector<size_t>& homes)
    {
        constexpr size_t mostSinglePorts = 8;
        std::vector<size_t> boxes;
        std::vector<Port> ports;
        for (size_t box = 0; box < homes.size(); ++box) {
            if (m_diagram.boxes[box].kind == kind && !m_diagram.isCutOut) {
                boxes.push_back(box);
                ports.push_back({m_diagram.boxes[box].portName, m_diagram.boxes[box].value});
            }
        }
        std::vector<PortFamily> families = familiesOf(ports, [&](ValueId id) -> const Fact& { return m_facts.of(id); });
        const bool isInput = kind == Diagram::BoxKind::Input;
        const auto add = [&](const std::string& key, const std::string& name, const std::vector<size_t>& members) {
            const Graph& graph = m_model.graph(m_diagram.graph);
            const GroupKey whole =
                join({graph.kind == GraphKind::Main ? "" : graph.name + ':', isInput ? "#in " : "#out ", key}, "");
            m_drafts.push_back({0, {whole, GroupKind::Ports, {name}, {}, 0, members.size()}});
            for (const size_t member : members)
                homes[boxes[member]] = m_drafts.size() - 1;
        };
        std::vector<size_t> singles;
        for (const PortFamily& family : families) {
            if (family.members.size() > 1)
                add(ports[family.members.front()].name, family.name, family.members);
            else
                singles.push_back(family.members.front());
        }
        if (singles.size() > mostSinglePorts)
            add("", isInput ? tr("inputs") : tr("outputs"), singles);
    }

    size_t addGroup(size_t parent, Hierarchy::Group group)
    {
        group.depth = parent == noIndex ? 0 : m_hierarchy.group(parent).depth + 1;
        m_hierarchy.items.push_back({parent});
        m_hierarchy.groups.push_back(std::move(group));
        return m_hierarchy.items.size() - 1;
    }

    /// Drops the groups that would frame nearly everything, one box, or only one other group.
    void keepGroups(size_t nodeBoxes)
    {
        const auto isAll = [&](size_t count) {
            return count >= nodeBoxes - (m_hierarchy.isLarge ? nodeBoxes / 10 : 0);
        };
        m_hierarchy.items.resize(m_diagram.boxes.size());
        for (Draft& draft : m_drafts) {
            const size_t count = draft.group.boxCount;
            size_t parent = draft.parent == noIndex ? noIndex : m_drafts[draft.parent].item;
            const bool isKept = parent == noIndex || !draft.layers.empty() || draft.group.kind == GroupKind::Ports ||
                                (count > 0 && !m_drafts[draft.parent].layers.empty());
            if (!isKept &&
                (count < 2 || (isAll(count) && (count == nodeBoxes || draft.group.kind == GroupKind::Scope)) ||
                 count == draft.largestPart)) {
                draft.item = parent;
                continue;
            }
            if (parent != noIndex && !m_drafts[draft.parent].layers.empty())
                draft.group.series = parent;
            if (draft.rest != noIndex) {
                size_t& rest = m_drafts[draft.rest].restItem;
                if (rest == noIndex) {
                    const Hierarchy::Group& series = m_hierarchy.group(parent);
                    rest = addGroup(parent, {series.key + "#rest " + std::to_string(m_drafts[draft.rest].index),
                                             GroupKind::Rest, series.words, series.scope});
                }
                m_hierarchy.group(parent = rest).boxCount += count;
            }
            draft.item = addGroup(parent, draft.group);
        }
        for (const Draft& draft : m_drafts) {
            for (const size_t layer : draft.layers)
                m_hierarchy.group(draft.item).layers.push_back(m_drafts[layer].item);
        }
        // A scope that was dropped is still the one within which names are given.
        for (const Draft& draft : m_drafts) {
            if (draft.item == m_hierarchy.root() && isAll(draft.group.boxCount) && draft.parent != noIndex)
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
    const Facts& m_facts;
    const Grouping& m_grouping;
    const Folding* m_folding;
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
    return link.value == ValueId::None || isMinor || link.isBackward() || bundleOf(link) != noIndex ? 1 : 4;
}

size_t Hierarchy::bundleOf(const Diagram::Link& link) const
{
    for (const size_t box : {link.from, link.to}) {
        if (group(items[box].parent).kind == GroupKind::Ports)
            return items[box].parent;
    }
    return noIndex;
}

bool Hierarchy::suits(const Folding& folding) const
{
    return std::ranges::all_of(groups, [&](const Group& series) {
        std::vector<const Group*> layers;
        std::vector<bool> picks;
        picks.reserve(series.layers.size());
        for (const size_t layer : series.layers)
            picks.push_back(layers.emplace_back(&group(layer))->isPicked);
        return layers.empty() || picks == picksOf(series.key, layers, folding);
    });
}

Hierarchy makeHierarchy(const Model& model, const Facts& facts, Diagram diagram, const Grouping& grouping,
                        const Folding* folding)
{
    Hierarchy hierarchy{std::move(diagram), {}, {}, {}, {}};
    Nester(model, facts, grouping, folding, hierarchy).run();
    wireHierarchy(hierarchy);
    return hierarchy;
}

} // namespace opscope
