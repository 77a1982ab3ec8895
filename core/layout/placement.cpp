#include "core/layout/placement.h"

#include "core/base/job.h"
#include "core/layout/graphviz.h"
#include "core/layout/long_groups.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace opscope {
namespace {

/// Lines meet a box side by side, in the order in which they arrive. One that comes straight down stays straight.
void spreadEnds(std::vector<std::pair<double, PlacementRequest::Line*>> ends, double half)
{
    constexpr double widestSpacing = 14;
    std::ranges::stable_sort(ends, {}, &decltype(ends)::value_type::first);
    const auto count = static_cast<double>(ends.size());
    const double spacing = std::min(widestSpacing, 2 * half / count);
    const double reach = std::min(half, spacing * (count - 1));
    double limit = -half;
    for (auto& [offset, line] : ends) {
        offset = std::max(std::abs(offset) < 2 ? 0 : std::copysign(std::min(std::abs(offset) + spacing, reach), offset),
                          limit);
        limit = offset + spacing;
    }
    limit = half;
    for (auto end = ends.rbegin(); end != ends.rend(); ++end) {
        end->second->entryOffset = std::min(end->first, limit);
        limit = end->second->entryOffset - spacing;
    }
}

/// Cuts a line short of the turning point at which it ends.
void stopShort(Spline& route)
{
    const double direction = route.back().y > route.front().y ? 1 : -1;
    const double y = route.back().y - direction * rankGap / 2;
    splitAt(route, y);
    while (route.size() > 1 && (route.back().y - y) * direction > 0)
        route.resize(route.size() - 3);
}

void turnInto(Spline& route, const Spline& next, double reach)
{
    const Point from = route.back();
    route.insert(route.end(), {{from.x, from.y + reach}, {next.front().x, from.y + reach}});
    route.insert(route.end(), next.begin(), next.end());
}

/// Dot would lead a line that runs upward through its own boxes. So it gets three that run down: to a turning point
/// below the start, from one above the end, and between those two.
Placement placeOnce(const PlacementRequest& request)
{
    constexpr PlacementRequest::Box turn{{2, 0}, 1};
    PlacementRequest falling = request;
    for (size_t i = 0; i < request.lines.size(); ++i) {
        const PlacementRequest::Line& line = request.lines[i];
        if (!request.runsUpward(line))
            continue;
        const size_t above = falling.boxes.size();
        falling.boxes.insert(falling.boxes.end(), {turn, turn});
        falling.lines[i] = {line.from, above + 1, line.exitOffset, 0, false, 2};
        falling.lines.push_back({above, above + 1, 0, 0, false});
        falling.lines.push_back({above, line.to, 0, line.entryOffset, line.hasHead, 2});
    }
    std::optional<Placement> placement = placeWithDot(falling);
    if (!placement)
        return placeInRows(request);
    std::vector<Spline>& routes = placement->routes;
    for (size_t i = 0, next = request.lines.size(); i < request.lines.size(); ++i) {
        if (!request.runsUpward(request.lines[i]))
            continue;
        Spline& upward = routes[next++];
        Spline& last = routes[next++];
        stopShort(routes[i]);
        stopShort(upward);
        std::ranges::reverse(upward);
        stopShort(upward);
        std::ranges::reverse(last);
        stopShort(last);
        std::ranges::reverse(last);
        turnInto(routes[i], upward, rankGap * 2 / 3);
        turnInto(routes[i], last, -rankGap * 2 / 3);
    }
    placement->corners.resize(request.boxes.size());
    routes.resize(request.lines.size());
    return std::move(*placement);
}

/// A first layout shows from which side each line comes to its box, and the second has a port for it there.
Placement placeWhole(PlacementRequest request)
{
    Placement first = placeOnce(request);
    std::vector<std::vector<std::pair<double, PlacementRequest::Line*>>> arriving(request.boxes.size());
    for (size_t i = 0; i < request.lines.size(); ++i) {
        Spline route = first.routes[i];
        splitAt(route, route.back().y - widestGap);
        const auto above = std::find_if(route.rbegin(), route.rend() - 1,
                                        [&](Point point) { return point.y <= route.back().y - widestGap; });
        if (request.lines[i].hasHead)
            arriving[request.lines[i].to].emplace_back(above->x - route.back().x, &request.lines[i]);
    }
    bool isSettled = true;
    for (size_t box = 0; box < arriving.size(); ++box) {
        if (arriving[box].size() > 1) {
            spreadEnds(arriving[box], request.boxes[box].entryWidth / 2);
            isSettled = false;
        }
    }
    return isSettled ? first : first.isFallback ? placeInRows(request) : placeOnce(request);
}

} // namespace

Placement placeInRows(const PlacementRequest& request)
{
    constexpr double gap = 2 * rankGap;
    std::map<int, BoxSize> rows;
    Placement placement{{}, {}, {}, true};
    for (const PlacementRequest::Box& box : request.boxes) {
        BoxSize& row = rows[box.rank];
        placement.corners.push_back({row.width, 0});
        row = {row.width + box.size.width + boxGap, std::max(row.height, box.size.height)};
        placement.size.width = std::max(placement.size.width, row.width);
    }
    std::map<int, Point> starts;
    for (const auto& [rank, row] : rows) {
        starts[rank] = {(placement.size.width - row.width + boxGap) / 2,
                        placement.size.height + (starts.empty() ? 0 : gap)};
        placement.size.height = starts[rank].y + row.height;
    }
    for (size_t i = 0; i < request.boxes.size(); ++i) {
        const Point start = starts[request.boxes[i].rank];
        placement.corners[i] = {start.x + placement.corners[i].x, start.y};
    }
    for (const PlacementRequest::Line& line : request.lines) {
        const BoxSize source = request.boxes[line.from].size;
        const Point from = placement.corners[line.from];
        const Point to = placement.corners[line.to];
        bendTo(
            placement.routes.emplace_back(
                Spline{{from.x + source.width / 2 + line.exitOffset, from.y + source.height}}),
            {to.x + request.boxes[line.to].size.width / 2 + line.entryOffset, to.y - (line.hasHead ? arrowLength : 0)});
    }
    return placement;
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
    checkCancelled();
    const std::vector<int> cuts = cutsOf(request);
    auto placement =
        std::make_shared<const Placement>(cuts.empty() ? placeWhole(request) : placeInParts(request, cuts, *this));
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
