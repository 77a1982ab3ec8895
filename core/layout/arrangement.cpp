#include "core/layout/arrangement.h"

#include "core/base/job.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace opscope {
namespace {

/// Recurses on the nesting of groups, which is bounded.
class Arranger {
public:
    Arranger(const Hierarchy& hierarchy, const BoxMetrics& metrics, PlacementCache& cache)
        : m_hierarchy(hierarchy), m_metrics(metrics), m_cache(cache)
    {
    }

    Arrangement run()
    {
        const Level root = layOut(m_hierarchy.root(), false);
        m_arrangement.size = root.size;
        m_arrangement.isFallback = root.placement->isFallback;
        m_arrangement.outerLineCount = m_hierarchy.group(m_hierarchy.root()).wires.size();
        addContents(m_hierarchy.root(), root, {}, noIndex);
        if (m_metrics.isSideways)
            turnSideways();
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
        Level level{};
        PlacementRequest request{};
        std::vector<Footprint> footprints{};
        /// The box of each pin, by the wire that reaches it; and by the bundle, where its wires share one.
        std::map<size_t, size_t> pins{};
        std::map<std::pair<size_t, int>, size_t> bundles{};
    };

    Level layOut(size_t item, bool isInStack)
    {
        constexpr ptrdiff_t leastInStack = 4;
        const Hierarchy::Group& group = m_hierarchy.group(item);
        const bool isStack =
            std::ranges::count_if(group.children, [&](size_t child) { return isOpen(child); }) >= leastInStack;
        Draft draft;
        for (const size_t child : group.children)
            addChild(draft, child, isStack);
        // Wires that cannot be told apart, as between two closed groups, are one line.
        std::map<std::tuple<size_t, size_t, double, double, size_t>, size_t> lines;
        for (const size_t wire : group.wires) {
            const PlacementRequest::Line line = lineOf(draft, wire, group.rankCount);
            const size_t to = m_hierarchy.wires[wire].to;
            const size_t own = to == noIndex || m_hierarchy.isGroup(to) ? noIndex : wire;
            const auto [entry, isNew] = lines.try_emplace({line.from, line.to, line.exitOffset, line.entryOffset, own},
                                                          draft.request.lines.size());
            if (isNew)
                draft.request.lines.push_back(line);
            int& weight = draft.request.lines[entry->second].weight;
            weight = std::max(weight, line.weight);
            draft.level.lines.push_back(entry->second);
        }
        reportProgress(m_done += std::ssize(group.children), std::ssize(m_hierarchy.items));
        draft.level.placement = m_cache.place(std::move(draft.request));
        draft.level.size = draft.level.placement->size;
        if (item != m_hierarchy.root())
            frame(draft, m_metrics.titleSizeOf(item));
        if (isInStack)
            alignMainPins(draft.level, draft.pins);
        return std::move(draft.level);
    }

    bool isOpen(size_t item) const { return m_hierarchy.isGroup(item) && m_metrics.isOpen(item); }

    void addChild(Draft& draft, size_t child, bool isStack)
    {
        const auto& inner =
            draft.level.inner.emplace_back(isOpen(child) ? std::make_unique<Level>(layOut(child, isStack)) : nullptr);
        const Footprint& footprint =
            draft.footprints.emplace_back(inner ? Footprint{inner->size} : m_metrics.footprintOf(child));
        draft.level.sizes.push_back(footprint.size);
        // Rank 0 is for the pins through which lines enter.
        const Hierarchy::Item& placed = m_hierarchy.items[child];
        draft.request.boxes.push_back({footprint.size, placed.rank + 1, footprint.entryWidth, placed.row});
    }

    size_t pinOf(Draft& draft, size_t wire, int rank) const
    {
        const size_t next = draft.request.boxes.size();
        const auto [entry, isNew] = draft.pins.try_emplace(wire, next);
        const size_t bundle = m_hierarchy.bundleOf(m_hierarchy.diagram.links[m_hierarchy.wires[wire].link]);
        if (isNew && bundle != noIndex)
            entry->second = draft.bundles.try_emplace({bundle, rank}, next).first->second;
        if (entry->second == next)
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
        line.hasHead = wire.to != noIndex && !draft.level.inner[line.to];
        if (wire.to != noIndex && !line.hasHead)
            line.entryOffset = draft.level.inner[line.to]->pins.at(index);
        if (wire.from == noIndex)
            return line;
        if (const auto& inner = draft.level.inner[line.from])
            line.exitOffset = inner->pins.at(wire.previous);
        for (const auto& [value, offset] : draft.footprints[line.from].exits)
            line.exitOffset = value == link.value ? offset : line.exitOffset;
        return line;
    }

    /// The main value leaves a group straight below where it came in, or a stack of layers would drift sideways.
    void alignMainPins(Level& level, const std::map<size_t, size_t>& pins) const
    {
        const auto importance = [&](size_t pin) {
            const Hierarchy::Wire& wire = m_hierarchy.wires[pin];
            return std::pair(wire.weight, m_hierarchy.diagram.links[wire.link].from);
        };
        const auto leaves = [&](size_t pin) { return m_hierarchy.wires[pin].to == noIndex; };
        std::array main{noIndex, noIndex};
        for (const auto& [pin, box] : pins) {
            size_t& best = main[leaves(pin) ? 1 : 0];
            if (best == noIndex || importance(pin) > importance(best))
                best = pin;
        }
        if (main[0] == noIndex || main[1] == noIndex)
            return;
        double offset = level.pins[main[0]];
        while (std::ranges::any_of(pins, [&](const auto& pin) {
            return pin.first != main[1] && leaves(pin.first) && std::abs(level.pins[pin.first] - offset) < boxGap / 2;
        }))
            offset -= boxGap / 2;
        if (std::abs(offset - level.pins[main[1]]) > 1) {
            level.size.height += rankGap;
            level.pins[main[1]] = offset;
        }
    }

    void frame(Draft& draft, BoxSize title) const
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
                left = std::max(left, std::ceil(title.width - placement.corners[box].x));
        }
        const double bottom = placement.size.height + (hasExits ? 0 : BoxMetrics::margin);
        if (m_metrics.isSideways) {
            level.origin = {title.height + 8, hasEntries ? 0 : BoxMetrics::margin};
            level.size = {2 * std::ceil((level.origin.x + placement.size.width + BoxMetrics::margin) / 2),
                          std::max(level.origin.y + bottom, std::ceil(title.width))};
        } else {
            level.origin = {left, title.height + (hasEntries ? -12 : 6)};
            level.size = {2 * std::ceil(std::max(left + placement.size.width + BoxMetrics::margin, title.width) / 2),
                          level.origin.y + bottom};
        }
        for (const auto& [wire, box] : draft.pins)
            level.pins[wire] = level.origin.x + placement.corners[box].x - level.size.width / 2;
    }

    void addContents(size_t item, const Level& level, Point corner, size_t frame)
    {
        const Hierarchy::Group& group = m_hierarchy.group(item);
        const Point origin{corner.x + level.origin.x, corner.y + level.origin.y};
        for (size_t i = 0; i < group.wires.size(); ++i) {
            const Hierarchy::Wire& wire = m_hierarchy.wires[group.wires[i]];
            Spline inside = level.placement->routes[level.lines[i]];
            translate(inside, origin);
            if (wire.to == noIndex)
                bendTo(inside,
                       {corner.x + level.size.width / 2 + level.pins.at(group.wires[i]), corner.y + level.size.height});
            Spline route{{inside.front().x, wire.from == noIndex ? corner.y : inside.front().y}};
            append(route, inside);
            m_arrangement.lines.push_back({group.wires[i], std::move(route)});
        }
        std::vector<Arrangement::Box>& boxes = m_arrangement.boxes;
        for (size_t i = 0; i < group.children.size(); ++i) {
            const size_t index = boxes.size();
            const Point place = level.placement->corners[i];
            boxes.push_back({group.children[i], {origin.x + place.x, origin.y + place.y}, level.sizes[i], frame});
            if (level.inner[i]) {
                boxes[index].firstLine = m_arrangement.lines.size();
                boxes[index].endLine = boxes[index].firstLine + level.inner[i]->lines.size();
                boxes[index].isFallback = level.inner[i]->placement->isFallback;
                addContents(group.children[i], *level.inner[i], boxes[index].corner, index);
            }
            boxes[index].end = boxes.size();
        }
    }

    void turnSideways()
    {
        std::swap(m_arrangement.size.width, m_arrangement.size.height);
        for (Arrangement::Box& box : m_arrangement.boxes) {
            std::swap(box.corner.x, box.corner.y);
            std::swap(box.size.width, box.size.height);
        }
        for (Arrangement::Line& line : m_arrangement.lines) {
            for (Point& point : line.route)
                std::swap(point.x, point.y);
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
