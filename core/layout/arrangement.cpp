#include "core/layout/arrangement.h"

#include "core/base/job.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace opscope {
namespace {

/// A larger graph may have thousands of groups that all differ.
constexpr size_t mostBoxesForDot = 25'000;

/// Recurses on the nesting of groups, which is bounded.
class Arranger {
public:
    Arranger(const Hierarchy& hierarchy, const BoxMetrics& metrics, PlacementCache& cache)
        : m_hierarchy(hierarchy), m_metrics(metrics), m_cache(cache)
    {
    }

    Arrangement run()
    {
        const Level root = layOut(m_hierarchy.root());
        m_arrangement.size = root.size;
        m_arrangement.outerLineCount = m_hierarchy.group(m_hierarchy.root()).wires.size();
        addContents(m_hierarchy.root(), root, {}, noIndex);
        return std::move(m_arrangement);
    }

private:
    /// One open group, laid out.
    struct Level {
        std::shared_ptr<const Placement> placement;
        /// For each child its size, and its level if it is open.
        std::vector<BoxSize> sizes{};
        std::vector<std::unique_ptr<Level>> inner{};
        /// For each wire, its line in the placement.
        std::vector<size_t> lines{};
        /// Of the frame, and where the placement lies in it.
        BoxSize size{};
        Point origin{};
        /// How far from the frame's middle each wire that reaches its border does so.
        std::unordered_map<size_t, double> pins{};
    };

    /// A level, while its request is put together.
    struct Draft {
        Level level;
        PlacementRequest request;
        std::vector<Footprint> footprints;
        /// The box of each pin, by the wire that reaches it.
        std::map<size_t, size_t> pins;
    };

    Level layOut(size_t item)
    {
        const Hierarchy::Group& group = m_hierarchy.group(item);
        Draft draft;
        for (const size_t child : group.children)
            addChild(draft, child);
        // Wires that cannot be told apart, as between two closed groups, are one line.
        std::map<std::tuple<size_t, size_t, double, std::optional<double>, size_t>, size_t> lines;
        for (const size_t wire : group.wires) {
            const PlacementRequest::Line line = lineOf(draft, wire, group.rankCount);
            const size_t to = m_hierarchy.wires[wire].to;
            const size_t own = to == noIndex || m_hierarchy.isGroup(to) ? noIndex : wire;
            const auto [entry, isNew] = lines.try_emplace({line.from, line.to, line.exitOffset, line.entryOffset, own},
                                                          draft.request.lines.size());
            if (isNew)
                draft.request.lines.push_back(line);
            draft.level.lines.push_back(entry->second);
        }
        alignMainPins(draft);
        draft.request.usesDot = m_hierarchy.diagram.boxes.size() <= mostBoxesForDot;
        reportProgress(m_done += std::ssize(group.children), std::ssize(m_hierarchy.items));
        draft.level.placement = m_cache.place(std::move(draft.request));
        draft.level.size = draft.level.placement->size;
        if (item != m_hierarchy.root())
            frame(draft, m_metrics.titleWidthOf(item));
        return std::move(draft.level);
    }

    void addChild(Draft& draft, size_t child)
    {
        const bool isOpen = m_hierarchy.isGroup(child) && m_metrics.isOpen(child);
        const auto& inner = draft.level.inner.emplace_back(isOpen ? std::make_unique<Level>(layOut(child)) : nullptr);
        const Footprint& footprint =
            draft.footprints.emplace_back(isOpen ? Footprint{inner->size} : m_metrics.footprintOf(child));
        draft.level.sizes.push_back(footprint.size);
        // Rank 0 is for the pins through which lines enter.
        draft.request.boxes.push_back({footprint.size, m_hierarchy.items[child].rank + 1, footprint.entryWidth});
    }

    static size_t pinOf(Draft& draft, size_t wire, int rank)
    {
        const auto [entry, isNew] = draft.pins.try_emplace(wire, draft.request.boxes.size());
        if (isNew)
            draft.request.boxes.push_back({{}, rank});
        return entry->second;
    }

    PlacementRequest::Line lineOf(Draft& draft, size_t index, int rankCount) const
    {
        const Hierarchy::Wire& wire = m_hierarchy.wires[index];
        const Diagram::Link& link = m_hierarchy.diagram.links[wire.link];
        PlacementRequest::Line line{
            wire.from == noIndex ? pinOf(draft, wire.previous, 0) : m_hierarchy.items[wire.from].place,
            wire.to == noIndex ? pinOf(draft, index, rankCount + 1) : m_hierarchy.items[wire.to].place};
        line.weight = wire.weight;
        if (wire.to == noIndex)
            line.entryOffset = 0;
        else if (const auto& inner = draft.level.inner[line.to])
            line.entryOffset = inner->pins.at(index);
        if (wire.from == noIndex)
            return line;
        if (const auto& inner = draft.level.inner[line.from])
            line.exitOffset = inner->pins.at(wire.previous);
        for (const auto& [value, offset] : draft.footprints[line.from].exits)
            line.exitOffset = value == link.value ? offset : line.exitOffset;
        return line;
    }

    /// The main value leaves a group straight below where it came in, or a stack of layers would drift sideways.
    void alignMainPins(Draft& draft) const
    {
        const auto importance = [&](const auto& pin) {
            const Hierarchy::Wire& wire = m_hierarchy.wires[pin.first];
            return std::pair(wire.weight, m_hierarchy.diagram.links[wire.link].from);
        };
        std::array<const std::pair<const size_t, size_t>*, 2> main{};
        for (const auto& pin : draft.pins) {
            auto& best = main[m_hierarchy.wires[pin.first].to == noIndex ? 1 : 0];
            if (!best || importance(pin) > importance(*best))
                best = &pin;
        }
        if (!main[0] || !main[1])
            return;
        draft.request.aligned = {main[0]->second, main[1]->second};
        // There is no room for a bend next to the border.
        for (PlacementRequest::Line& line : draft.request.lines)
            line.weight *= line.from == main[0]->second || line.to == main[1]->second ? 4 : 1;
    }

    void frame(Draft& draft, double titleWidth) const
    {
        Level& level = draft.level;
        const Placement& placement = *level.placement;
        double left = BoxMetrics::margin;
        bool hasEntries = false;
        bool hasExits = false;
        for (const auto& [wire, box] : draft.pins) {
            const bool isEntry = m_hierarchy.wires[wire].to != noIndex;
            (isEntry ? hasEntries : hasExits) = true;
            if (isEntry)
                left = std::max(left, std::ceil(titleWidth - placement.corners[box].x));
        }
        // A narrow group is widened on both sides, so that its contents stay in the middle unless its title is long.
        constexpr double mostBalance = 64;
        const double right = placement.size.width < 2 * titleWidth ? std::min(left, mostBalance) : BoxMetrics::margin;
        level.origin = {left, BoxMetrics::headerHeight + (hasEntries ? -4 : 6)};
        level.size = {2 * std::ceil(std::max(left + placement.size.width + right, titleWidth) / 2),
                      level.origin.y + placement.size.height + (hasExits ? 0 : BoxMetrics::margin)};
        for (const auto& [wire, box] : draft.pins)
            level.pins[wire] = left + placement.corners[box].x - level.size.width / 2;
    }

    void addContents(size_t item, const Level& level, Point corner, size_t frame)
    {
        const Hierarchy::Group& group = m_hierarchy.group(item);
        const auto moved = [&](Point point) {
            return Point{corner.x + level.origin.x + point.x, corner.y + level.origin.y + point.y};
        };
        for (size_t i = 0; i < group.wires.size(); ++i) {
            std::vector<Point> route = level.placement->routes[level.lines[i]];
            std::ranges::transform(route, route.begin(), moved);
            const Hierarchy::Wire& wire = m_hierarchy.wires[group.wires[i]];
            if (wire.from == noIndex)
                route.front().y = corner.y;
            if (wire.to == noIndex)
                route.push_back({route.back().x, corner.y + level.size.height});
            m_arrangement.lines.push_back({group.wires[i], std::move(route)});
        }
        std::vector<Arrangement::Box>& boxes = m_arrangement.boxes;
        for (size_t i = 0; i < group.children.size(); ++i) {
            const size_t index = boxes.size();
            boxes.push_back({group.children[i], moved(level.placement->corners[i]), level.sizes[i], frame});
            if (level.inner[i]) {
                boxes[index].firstLine = m_arrangement.lines.size();
                boxes[index].endLine = boxes[index].firstLine + level.inner[i]->lines.size();
                addContents(group.children[i], *level.inner[i], boxes[index].corner, index);
            }
            boxes[index].end = boxes.size();
        }
    }

    const Hierarchy& m_hierarchy;
    const BoxMetrics& m_metrics;
    PlacementCache& m_cache;
    Arrangement m_arrangement;
    int64_t m_done = 0;
};

} // namespace

Arrangement arrange(const Hierarchy& hierarchy, const BoxMetrics& metrics, PlacementCache& cache)
{
    return Arranger(hierarchy, metrics, cache).run();
}

} // namespace opscope
