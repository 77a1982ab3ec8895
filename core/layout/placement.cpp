#include "core/layout/placement.h"

#include "core/layout/digraph.h"
#include "core/layout/layers.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <set>

namespace opscope {
namespace {

constexpr double leastRankGap = 18;
constexpr double leastPinGap = 10;
constexpr double mostRankGap = 90;
constexpr double turnGap = 34;
constexpr double entrySpacing = 14;
constexpr int tieWeight = 40;
constexpr size_t mostSlotsForDot = 150;
constexpr size_t mostEdgesForDot = 300;

class Placer {
public:
    explicit Placer(const PlacementRequest& request) : m_request(request) {}

    Placement run()
    {
        // The first slots are the boxes. Rank 0 is left for lines that turn above the first of them.
        for (const PlacementRequest::Box& box : m_request.boxes)
            addSlot(static_cast<size_t>(box.rank) + 1, static_cast<int>(std::ceil(box.size.width)));
        for (const PlacementRequest::Line& line : m_request.lines)
            m_paths.push_back(isBackward(line) ? threadBackward(line) : threadForward(line));
        if (m_request.aligned)
            m_layers.ties.push_back({m_request.aligned->first, m_request.aligned->second, 0, 0, tieWeight});
        const RankOrder order = orderLayers(m_layers, isForDot() ? orderWithDot(m_layers) : std::nullopt);
        m_middles = spaceLayers(m_layers, order);
        stackRanks(order.size());
        placeBoxes();
        routeLines();
        return std::move(m_placement);
    }

private:
    size_t rankOf(size_t slot) const { return m_layers.slots[slot].rank; }
    bool isBackward(const PlacementRequest::Line& line) const { return rankOf(line.to) <= rankOf(line.from); }

    /// With one slot on each rank, there is nothing to order.
    bool isForDot() const
    {
        if (!m_request.usesDot || m_layers.slots.size() > mostSlotsForDot || m_layers.edges.size() > mostEdgesForDot)
            return false;
        std::set<size_t> ranks;
        for (const Layers::Slot& slot : m_layers.slots)
            ranks.insert(slot.rank);
        return ranks.size() < m_layers.slots.size();
    }

    size_t addSlot(size_t rank, int width = 0)
    {
        m_layers.slots.push_back({rank, width});
        return m_layers.slots.size() - 1;
    }

    /// Chains of boxes and long lines should be straight; the bend goes where a line leaves or meets a box.
    void join(size_t from, size_t to, const PlacementRequest::Line& line)
    {
        const int exit = from == line.from ? static_cast<int>(line.exitOffset) : 0;
        const int entry = to == line.to ? static_cast<int>(line.entryOffset.value_or(0)) : 0;
        const bool isDirect = from == line.from && to == line.to;
        const int factor = isDirect ? 3 : from == line.from || to == line.to ? 1 : 8;
        if (m_edges.emplace(from, to, exit, entry).second)
            m_layers.edges.push_back({from, to, exit, entry, line.weight * factor});
    }

    /// Gives a line a slot on every rank that it crosses, and returns them.
    std::vector<size_t> threadForward(const PlacementRequest::Line& line)
    {
        std::vector<size_t>& trunk = m_trunks[{line.from, line.exitOffset}];
        const size_t length = rankOf(line.to) - rankOf(line.from) - 1;
        while (trunk.size() < length) {
            const size_t above = trunk.empty() ? line.from : trunk.back();
            join(above, trunk.emplace_back(addSlot(rankOf(above) + 1)), line);
        }
        join(length == 0 ? line.from : trunk[length - 1], line.to, line);
        return {trunk.begin(), trunk.begin() + static_cast<ptrdiff_t>(length)};
    }

    /// Slots above its end and below its start, which are not drawn, hold the line beside both.
    std::vector<size_t> threadBackward(const PlacementRequest::Line& line)
    {
        std::vector<size_t> slots{addSlot(rankOf(line.to) - 1)};
        join(slots.back(), line.to, line);
        while (rankOf(slots.back()) <= rankOf(line.from)) {
            const size_t above = slots.back();
            join(above, slots.emplace_back(addSlot(rankOf(above) + 1)), line);
        }
        join(line.from, slots.back(), line);
        return {slots.rbegin() + 1, slots.rend() - 1};
    }

    void stackRanks(size_t count)
    {
        std::vector<double> heights(count);
        for (size_t box = 0; box < m_request.boxes.size(); ++box)
            heights[rankOf(box)] = std::max(heights[rankOf(box)], m_request.boxes[box].size.height);
        // The gap above each rank grows with the widest step sideways, so that curves stay steep enough to follow.
        std::vector<double> gaps(count);
        for (const Layers::Edge& edge : m_layers.edges) {
            const size_t rank = rankOf(edge.to);
            const double step = std::abs(m_middles[edge.from] + edge.fromOffset - m_middles[edge.to] - edge.toOffset);
            const double least = heights[rank - 1] > 0 && heights[rank] > 0 ? leastRankGap : leastPinGap;
            gaps[rank] = std::max(gaps[rank], std::min(least + step / 9, mostRankGap));
        }
        for (const PlacementRequest::Line& line : m_request.lines) {
            if (isBackward(line)) {
                for (const size_t rank : {rankOf(line.to), rankOf(line.from) + 1})
                    gaps[rank] = std::max(gaps[rank], turnGap);
            }
        }
        double& y = m_placement.size.height;
        for (size_t rank = 0; rank < count; ++rank) {
            y += std::round(std::max(gaps[rank], rank > 0 && heights[rank - 1] > 0 ? leastPinGap : 0));
            m_tops.push_back(y);
            y += heights[rank];
            m_bottoms.push_back(y);
        }
    }

    void placeBoxes()
    {
        const auto halfOf = [&](size_t slot) { return std::ceil(m_layers.slots[slot].width / 2.0); };
        double left = std::numeric_limits<double>::max();
        for (size_t slot = 0; slot < m_middles.size(); ++slot)
            left = std::min(left, m_middles[slot] - halfOf(slot));
        for (size_t slot = 0; slot < m_middles.size(); ++slot) {
            m_middles[slot] -= left;
            m_placement.size.width = std::max(m_placement.size.width, m_middles[slot] + halfOf(slot));
        }
        for (size_t box = 0; box < m_request.boxes.size(); ++box)
            m_placement.corners.push_back({m_middles[box] - m_request.boxes[box].size.width / 2, m_tops[rankOf(box)]});
    }

    void routeLines()
    {
        std::vector<std::vector<size_t>> entering(m_request.boxes.size());
        for (size_t i = 0; i < m_request.lines.size(); ++i) {
            const PlacementRequest::Line& line = m_request.lines[i];
            std::vector<Point>& route = m_placement.routes.emplace_back();
            const double exit = m_middles[line.from] + line.exitOffset;
            route.push_back({exit, m_tops[rankOf(line.from)] + m_request.boxes[line.from].size.height});
            route.push_back({exit, m_bottoms[rankOf(line.from)]});
            for (const size_t slot : m_paths[i]) {
                const double top = m_tops[rankOf(slot)];
                const double bottom = m_bottoms[rankOf(slot)];
                route.push_back({m_middles[slot], isBackward(line) ? bottom : top});
                route.push_back({m_middles[slot], isBackward(line) ? top : bottom});
            }
            const double end = m_tops[rankOf(line.to)] - (line.entryOffset ? 0 : arrowLength);
            if (isBackward(line))
                route.back().y = end;
            route.push_back({line.entryOffset ? m_middles[line.to] + *line.entryOffset : route.back().x, end});
            if (!line.entryOffset)
                entering[line.to].push_back(i);
        }
        for (size_t box = 0; box < entering.size(); ++box)
            spreadEnds(box, entering[box]);
    }

    /// Lines meet a box side by side, in the order in which they arrive. One that comes straight down stays straight.
    void spreadEnds(size_t box, std::vector<size_t>& lines)
    {
        const auto endOf = [&](size_t line) -> double& { return m_placement.routes[line].back().x; };
        std::ranges::stable_sort(lines, {}, endOf);
        const double half = m_request.boxes[box].entryWidth / 2;
        const double spacing = std::min(entrySpacing, 2 * half / std::max<double>(lines.size(), 1));
        const double reach = std::min(half, spacing * (static_cast<double>(lines.size()) - 1));
        double limit = m_middles[box] - half;
        for (const size_t line : lines) {
            const double offset = endOf(line) - m_middles[box];
            const double wanted = std::abs(offset) <= half ? offset : std::clamp(offset, -reach, reach);
            endOf(line) = std::max(m_middles[box] + wanted, limit);
            limit = endOf(line) + spacing;
        }
        limit = m_middles[box] + half;
        for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
            endOf(*line) = std::min(endOf(*line), limit);
            limit = endOf(*line) - spacing;
        }
    }

    const PlacementRequest& m_request;
    Placement m_placement;
    Layers m_layers;
    std::set<std::tuple<size_t, size_t, int, int>> m_edges;
    std::map<std::pair<size_t, double>, std::vector<size_t>> m_trunks;
    /// For each line, the slots between its boxes.
    std::vector<std::vector<size_t>> m_paths;
    std::vector<double> m_middles;
    std::vector<double> m_tops;
    std::vector<double> m_bottoms;
};

} // namespace

Placement place(const PlacementRequest& request)
{
    return Placer(request).run();
}

size_t PlacementCache::Hash::operator()(const PlacementRequest& request) const
{
    uint64_t hash = 0;
    for (const PlacementRequest::Box& box : request.boxes)
        hash = mixHash(hash, static_cast<uint64_t>(box.size.width * 1000 + box.size.height + box.rank));
    for (const PlacementRequest::Line& line : request.lines)
        hash = mixHash(mixHash(hash, line.from), line.to);
    return hash;
}

std::shared_ptr<const Placement> PlacementCache::place(PlacementRequest request)
{
    constexpr size_t mostBoxes = 400'000;
    std::unique_lock lock(m_mutex);
    if (const auto found = m_placements.find(request); found != m_placements.end())
        return found->second;
    lock.unlock();
    auto placement = std::make_shared<const Placement>(opscope::place(request));
    lock.lock();
    m_boxCount += request.boxes.size();
    if (m_boxCount > mostBoxes) {
        m_placements.clear();
        m_boxCount = request.boxes.size();
    }
    m_placements.emplace(std::move(request), placement);
    return placement;
}

} // namespace opscope
