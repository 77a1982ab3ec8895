#include "core/layout/long_groups.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace opscope {
namespace {

using Line = PlacementRequest::Line;

/// Boxes, and places where a line crosses a rank, that dot does in a few hundredths of a second.
constexpr int mostSlots = 240;
constexpr int mostLinesAtCut = 64;

/// Lines that leave together cross a cut together.
using Trunk = std::pair<size_t, double>;

struct Slab {
    PlacementRequest request{};
    std::map<Trunk, size_t> entries{};
    std::map<Trunk, size_t> exits{};
    /// The line that leads to each of the exits.
    std::map<size_t, size_t> feeders{};
    std::shared_ptr<const Placement> placement{};
    Point origin{};

    size_t pinOf(std::map<Trunk, size_t>& pins, Trunk trunk, int rank)
    {
        const auto [entry, isNew] = pins.try_emplace(trunk, request.boxes.size());
        if (isNew)
            request.boxes.push_back({{}, rank});
        return entry->second;
    }
};

/// Puts a slab under another, so that the line that matters most runs straight on.
void stack(const Slab& upper, Slab& lower)
{
    constexpr double mostGap = 90;
    const auto stepOf = [&](const Trunk& trunk) {
        return upper.origin.x + upper.placement->corners[upper.exits.at(trunk)].x -
               lower.placement->corners[lower.entries.at(trunk)].x;
    };
    std::pair<int, int> best;
    for (const auto& [trunk, pin] : upper.exits) {
        const Line& line = upper.request.lines[upper.feeders.at(pin)];
        if (const std::pair rank(line.weight, upper.request.boxes[line.from].rank); rank >= best) {
            best = rank;
            lower.origin.x = stepOf(trunk);
        }
    }
    double gap = upper.exits.empty() ? rankGap : 0;
    for (const auto& [trunk, pin] : upper.exits) {
        if (const double step = std::abs(stepOf(trunk) - lower.origin.x); step > 0)
            gap = std::max(gap, std::round(std::min(rankGap + step / 6, mostGap)));
    }
    lower.origin.y = upper.origin.y + upper.placement->size.height + gap;
}

} // namespace

std::vector<int> cutsOf(const PlacementRequest& request)
{
    if (request.boxes.empty())
        return {};
    const int last = std::ranges::max(request.boxes, {}, &PlacementRequest::Box::rank).rank;
    // For each rank, the slots up to it and the lines that would be cut above it. A loop is not cut.
    std::vector<int> slots(last + 2);
    std::vector<int> crossings(last + 2);
    std::vector<int> loops(last + 2);
    for (const PlacementRequest::Box& box : request.boxes)
        slots[box.rank] += box.isPin() ? 0 : 1;
    for (const Line& line : request.lines) {
        const auto [low, high] = std::minmax(request.boxes[line.from].rank, request.boxes[line.to].rank);
        std::vector<int>& counts = request.runsUpward(line) ? loops : crossings;
        ++counts[low + 1];
        --counts[high + 1];
    }
    for (int rank = 1; rank <= last; ++rank) {
        crossings[rank] += crossings[rank - 1];
        loops[rank] += loops[rank - 1];
        slots[rank] += slots[rank - 1] + crossings[rank] / 2;
    }
    std::vector<int> cuts;
    int begin = 0;
    int best = 0;
    // The first and the last rank may hold nothing but pins.
    for (int rank = 2; rank < last && slots[last] - slots[begin] > mostSlots; ++rank) {
        const int size = slots[rank - 1] - slots[begin];
        if (size >= mostSlots / 3 && loops[rank] == 0 && crossings[rank] <= mostLinesAtCut &&
            (best == 0 || crossings[rank] <= crossings[best]))
            best = rank;
        if (best > 0 && (size >= mostSlots * 2 / 3 || rank + 1 == last))
            begin = cuts.emplace_back(std::exchange(best, 0)) - 1;
    }
    return cuts;
}

Placement placeInParts(const PlacementRequest& request, const std::vector<int>& cuts, PlacementCache& cache)
{
    std::vector<Slab> slabs(cuts.size() + 1);
    const auto firstRankOf = [&](size_t slab) { return slab == 0 ? 0 : cuts[slab - 1] - 1; };
    // The slab of each box and its place there; the same for each stretch of each line.
    std::vector<std::pair<size_t, size_t>> homes;
    std::vector<std::vector<std::pair<size_t, size_t>>> stretches;
    for (PlacementRequest::Box box : request.boxes) {
        const auto slab = static_cast<size_t>(std::ranges::upper_bound(cuts, box.rank) - cuts.begin());
        box.rank -= firstRankOf(slab);
        homes.emplace_back(slab, slabs[slab].request.boxes.size());
        slabs[slab].request.boxes.push_back(box);
    }
    for (const Line& line : request.lines) {
        auto& own = stretches.emplace_back();
        const Trunk trunk{line.from, line.exitOffset};
        const auto [first, from] = homes[line.from];
        const auto [last, to] = homes[line.to];
        for (size_t i = first; i <= last; ++i) {
            Slab& slab = slabs[i];
            const Line stretch{i == first ? from : slab.pinOf(slab.entries, trunk, 0),
                               i == last ? to : slab.pinOf(slab.exits, trunk, cuts[i] - firstRankOf(i)),
                               i == first ? line.exitOffset : 0,
                               i == last ? line.entryOffset : 0,
                               i == last && line.hasHead,
                               line.weight};
            const size_t next = slab.request.lines.size();
            own.emplace_back(i, i == last ? next : slab.feeders.try_emplace(stretch.to, next).first->second);
            if (own.back().second == next)
                slab.request.lines.push_back(stretch);
        }
    }

    Placement whole;
    double left = 0;
    for (size_t i = 0; i < slabs.size(); ++i) {
        slabs[i].placement = cache.place(slabs[i].request);
        if (i > 0)
            stack(slabs[i - 1], slabs[i]);
        left = std::min(left, slabs[i].origin.x);
        whole.isFallback |= slabs[i].placement->isFallback;
    }
    for (Slab& slab : slabs) {
        slab.origin.x -= left;
        whole.size = {std::max(whole.size.width, slab.origin.x + slab.placement->size.width),
                      slab.origin.y + slab.placement->size.height};
    }
    for (const auto& [slab, box] : homes) {
        const Point corner = slabs[slab].placement->corners[box];
        whole.corners.push_back({slabs[slab].origin.x + corner.x, slabs[slab].origin.y + corner.y});
    }
    for (const auto& own : stretches) {
        Spline& route = whole.routes.emplace_back();
        for (const auto& [slab, line] : own) {
            Spline stretch = slabs[slab].placement->routes[line];
            translate(stretch, slabs[slab].origin);
            if (route.empty())
                route.push_back(stretch.front());
            append(route, stretch);
        }
    }
    return whole;
}

} // namespace opscope
