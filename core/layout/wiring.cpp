// wireHierarchy(), which hierarchy.h declares. A link becomes a stub if a line would hide more than it tells: if it
// reaches far, is one of many that go to every layer, is one of many control edges, or would crowd a group's border.

#include "core/base/job.h"
#include "core/layout/hierarchy.h"

#include <algorithm>

namespace opscope {
namespace {

constexpr size_t mostControlEdges = 8;
constexpr size_t mostLoopLines = 10;
constexpr size_t mostPins = 32;
constexpr size_t mostLayersPassed = 7;
/// A value is broadcast if this many of its consumers lie this much deeper in the graph than its first.
constexpr size_t leastFarConsumers = 4;
constexpr size_t farDepth = 16;

class Wirer {
public:
    explicit Wirer(Hierarchy& hierarchy)
        : m_hierarchy(hierarchy), m_links(hierarchy.diagram.links), m_items(hierarchy.items),
          m_boxes(hierarchy.diagram.boxes.size()), m_loads(hierarchy.items.size())
    {
    }

    void run()
    {
        std::vector<std::vector<size_t>> linksIn(m_hierarchy.groups.size());
        m_meetings.reserve(m_links.size());
        for (size_t link = 0; link < m_links.size(); ++link) {
            m_meetings.push_back(meetingOf(m_links[link]));
            if (!m_links[link].isBackward())
                linksIn[m_items[m_meetings.back().first].parent - m_hierarchy.root()].push_back(link);
        }
        for (size_t group = 0; group < linksIn.size(); ++group)
            rankChildren(m_hierarchy.groups[group], linksIn[group]);
        surveyBoxes();
        for (size_t link = 0; link < m_links.size(); ++link) {
            checkCancelled();
            if (isStub(link))
                m_hierarchy.stubs.push_back(link);
            else
                wire(link);
        }
    }

private:
    struct BoxSurvey {
        size_t depth = 0;
        size_t firstConsumerDepth = noIndex;
        size_t farConsumers = 0;
        size_t controlsIn = 0;
        size_t controlsOut = 0;
    };

    struct Load {
        size_t entries = 0;
        size_t exits = 0;
        size_t loopLines = 0;
    };

    /// One value, or the control edges of one box, at the border of one group.
    struct Pin {
        size_t source;
        ValueId value;
        size_t group;

        bool operator==(const Pin&) const = default;
    };
    struct PinHash {
        size_t operator()(const Pin& pin) const
        {
            return mixHash(mixHash(mixHash(0, pin.source), static_cast<uint64_t>(pin.value)), pin.group);
        }
    };

    /// The two children of the innermost group that holds both ends of a link.
    std::pair<size_t, size_t> meetingOf(const Diagram::Link& link) const
    {
        const auto depthOf = [&](size_t item) { return m_hierarchy.group(m_items[item].parent).depth; };
        std::pair ends(link.from, link.to);
        while (m_items[ends.first].parent != m_items[ends.second].parent) {
            size_t& deeper = depthOf(ends.first) > depthOf(ends.second) ? ends.first : ends.second;
            deeper = m_items[deeper].parent;
        }
        return ends;
    }

    void rankChildren(Hierarchy::Group& group, const std::vector<size_t>& links)
    {
        // Children that go side by side share one variable.
        std::vector<size_t> variables;
        std::unordered_map<NodeId, size_t> rows;
        for (const size_t child : group.children) {
            const NodeId row = m_hierarchy.isGroup(child) ? NodeId::None : m_hierarchy.diagram.boxes[child].row;
            variables.push_back(row == NodeId::None ? variables.size()
                                                    : rows.emplace(row, variables.size()).first->second);
        }
        Sources sources(variables.size());
        for (const size_t link : links)
            sources[variables[m_items[m_meetings[link].second].place]].push_back(
                variables[m_items[m_meetings[link].first].place]);
        const std::vector<int> ranks = ranksOf(sources);
        for (size_t i = 0; i < variables.size(); ++i) {
            Hierarchy::Item& item = m_items[group.children[i]];
            item.rank = ranks[variables[i]];
            if (variables[i] != i)
                item.row = m_items[group.children[variables[i]]].row = variables[i];
            group.rankCount = std::max(group.rankCount, item.rank + 1);
        }
    }

    bool isFar(const Diagram::Link& link) const
    {
        return m_boxes[link.to].depth - m_boxes[link.from].firstConsumerDepth > farDepth;
    }

    void surveyBoxes()
    {
        for (const Diagram::Link& link : m_links) {
            if (!link.isBackward())
                m_boxes[link.to].depth = std::max(m_boxes[link.to].depth, m_boxes[link.from].depth + 1);
        }
        for (const Diagram::Link& link : m_links) {
            BoxSurvey& source = m_boxes[link.from];
            source.firstConsumerDepth = std::min(source.firstConsumerDepth, m_boxes[link.to].depth);
            if (link.value == ValueId::None) {
                ++source.controlsOut;
                ++m_boxes[link.to].controlsIn;
            }
        }
        for (const Diagram::Link& link : m_links)
            m_boxes[link.from].farConsumers += isFar(link) ? 1 : 0;
    }

    bool isBundled(const Diagram::Link& link) const { return m_hierarchy.bundleOf(link) != noIndex; }

    /// Whether a bundle would run past many layers on its way to or from this box.
    bool passesLayers(const Diagram::Link& link, size_t box) const
    {
        for (size_t item = m_items[box].parent; item != noIndex; item = m_items[item].parent) {
            if (isBundled(link) && m_hierarchy.group(item).kind == GroupKind::Repeat &&
                m_hierarchy.group(item).children.size() > mostLayersPassed)
                return true;
        }
        return false;
    }

    /// Whether the link would need a new pin on a group, from around `box` out to `top`, that has no room for one.
    bool crowds(const Diagram::Link& link, size_t box, size_t top, size_t Load::*pins) const
    {
        for (size_t item = box; item != top;) {
            item = m_items[item].parent;
            if (m_loads[item].*pins >= mostPins && !isBundled(link) && !m_pins.contains({link.from, link.value, item}))
                return true;
        }
        return false;
    }

    bool isStub(size_t index) const
    {
        const Diagram::Link& link = m_links[index];
        const auto [from, to] = m_meetings[index];
        const int span = m_items[to].rank - m_items[from].rank;
        if (from == to || std::abs(span) > Hierarchy::longestLink ||
            (span <= 0 && m_loads[m_items[from].parent].loopLines >= mostLoopLines))
            return true;
        if (link.value == ValueId::None &&
            std::max(m_boxes[link.from].controlsOut, m_boxes[link.to].controlsIn) > mostControlEdges)
            return true;
        return (isFar(link) && m_boxes[link.from].farConsumers >= leastFarConsumers) || passesLayers(link, link.from) ||
               passesLayers(link, link.to) || crowds(link, link.from, from, &Load::exits) ||
               crowds(link, link.to, to, &Load::entries);
    }

    size_t addWire(const Hierarchy::Wire& wire)
    {
        m_hierarchy.group(m_items[wire.from == noIndex ? wire.to : wire.from].parent)
            .wires.push_back(m_hierarchy.wires.size());
        m_hierarchy.wires.push_back(wire);
        return m_hierarchy.wires.size() - 1;
    }

    /// The wire that leads to the border of `group`, which is added unless another link of the value has one.
    size_t wireToPin(size_t group, size_t Load::*pins, const Hierarchy::Wire& wire)
    {
        const auto [entry, isNew] = m_pins.try_emplace({m_links[wire.link].from, m_links[wire.link].value, group});
        if (isNew) {
            m_loads[group].*pins += isBundled(m_links[wire.link]) ? 0 : 1;
            entry->second = addWire(wire);
        }
        return entry->second;
    }

    void wire(size_t link)
    {
        const auto [from, to] = m_meetings[link];
        if (m_items[to].rank <= m_items[from].rank)
            ++m_loads[m_items[from].parent].loopLines;
        size_t previous = noIndex;
        for (size_t item = m_links[link].from; item != from; item = m_items[item].parent)
            previous = wireToPin(m_items[item].parent, &Load::exits, {link, item, noIndex, previous});

        m_descent.assign({m_links[link].to});
        while (m_descent.back() != to)
            m_descent.push_back(m_items[m_descent.back()].parent);
        size_t start = from;
        for (; m_descent.size() > 1; m_descent.pop_back(), start = noIndex)
            previous = wireToPin(m_descent.back(), &Load::entries, {link, start, m_descent.back(), previous});
        const int weight = m_hierarchy.weightOf(m_links[link]);
        for (size_t wire = addWire({link, start, m_descent.back(), previous}); wire != noIndex;
             wire = m_hierarchy.wires[wire].previous)
            m_hierarchy.wires[wire].weight = std::max(m_hierarchy.wires[wire].weight, weight);
    }

    Hierarchy& m_hierarchy;
    const std::vector<Diagram::Link>& m_links;
    std::vector<Hierarchy::Item>& m_items;
    std::vector<std::pair<size_t, size_t>> m_meetings;
    std::vector<BoxSurvey> m_boxes;
    std::vector<Load> m_loads;
    std::unordered_map<Pin, size_t, PinHash> m_pins;
    /// Scratch space of wire().
    std::vector<size_t> m_descent;
};

} // namespace

void wireHierarchy(Hierarchy& hierarchy)
{
    Wirer(hierarchy).run();
}

} // namespace opscope
