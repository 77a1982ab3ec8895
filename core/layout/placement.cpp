#include "core/layout/placement.h"

#include "core/base/job.h"
#include "core/layout/layers.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <set>

namespace opscope {
namespace {

// dot's time grows much faster than its input, and it cannot be interrupted.
constexpr size_t slotsInPiece = 320;
constexpr size_t mostSlotsForDot = 900;
constexpr size_t mostEdgesForDot = 1500;

constexpr double lineWidth = 2;
constexpr double leastRankGap = 22;
constexpr double mostRankGap = 110;
constexpr double entrySpacing = 22;

class Placer {
public:
    explicit Placer(const PlacementRequest& request) : m_request(request) {}

    Placement run()
    {
        for (const PlacementRequest::Box& box : m_request.boxes)
            addSlot(box.rank, box.size.width);
        threadLines();
        for (int begin = 0; begin < std::ssize(m_ranks);) {
            reportProgress(begin, std::ssize(m_ranks));
            const int end = endOfPiece(begin);
            spacePiece(begin, end);
            begin = end;
        }
        stackRanks();
        placeBoxes();
        routeLines();
        return std::move(m_placement);
    }

private:
    /// The first slots are the boxes.
    struct Slot {
        int rank;
        double width;
        double middle = 0;
        /// On the rank above.
        std::set<size_t> sources{};
    };

    size_t addSlot(int rank, double width)
    {
        m_ranks.resize(std::max(m_ranks.size(), static_cast<size_t>(rank) + 1));
        m_ranks[rank].push_back(m_slots.size());
        m_slots.push_back({rank, width});
        return m_slots.size() - 1;
    }

    bool isBox(size_t slot) const { return slot < m_request.boxes.size(); }

    /// Gives each line a slot on every rank that it crosses.
    void threadLines()
    {
        std::map<std::pair<size_t, double>, std::vector<size_t>> trunks;
        for (const PlacementRequest::Line& line : m_request.lines) {
            std::vector<size_t>& trunk = trunks[{line.from, line.exitOffset}];
            const int span = m_slots[line.to].rank - m_slots[line.from].rank;
            if (trunk.empty())
                trunk.push_back(line.from);
            while (std::ssize(trunk) < span) {
                const size_t slot = addSlot(m_slots[trunk.back()].rank + 1, lineWidth);
                m_slots[slot].sources.insert(trunk.back());
                trunk.push_back(slot);
            }
            m_slots[line.to].sources.insert(trunk[span - 1]);
            m_paths.emplace_back(trunk.begin(), trunk.begin() + span);
        }
    }

    size_t edgesInto(int rank) const
    {
        size_t count = 0;
        for (const size_t slot : m_ranks[rank])
            count += m_slots[slot].sources.size();
        return count;
    }

    /// Ends a piece where the fewest edges leave it, once it is half full.
    int endOfPiece(int begin) const
    {
        size_t size = m_ranks[begin].size();
        int best = begin + 1;
        size_t fewest = std::numeric_limits<size_t>::max();
        for (int end = begin + 1; end < std::ssize(m_ranks); size += m_ranks[end++].size()) {
            if (size < slotsInPiece / 2 || edgesInto(end) <= fewest) {
                best = end;
                fewest = size < slotsInPiece / 2 ? fewest : edgesInto(end);
            }
            if (size + m_ranks[end].size() > slotsInPiece)
                return best;
        }
        return static_cast<int>(m_ranks.size());
    }

    void spacePiece(int begin, int end)
    {
        Layers layers;
        std::vector<size_t> slots;
        std::map<size_t, size_t> indexes;
        for (int rank = begin; rank < end; ++rank) {
            for (const size_t slot : m_ranks[rank]) {
                indexes[slot] = slots.size();
                slots.push_back(slot);
                layers.slots.push_back({rank - begin, m_slots[slot].width});
                for (const size_t source : rank > begin ? m_slots[slot].sources : std::set<size_t>())
                    layers.edges.push_back({indexes.at(source), indexes[slot], weightOf(source, slot)});
            }
        }
        if (slots.empty())
            return;
        const bool suitsDot = slots.size() <= mostSlotsForDot && layers.edges.size() <= mostEdgesForDot;
        std::optional<std::vector<double>> middles = suitsDot ? spaceWithDot(layers) : std::nullopt;
        if (!middles)
            middles = spacePlainly(layers);
        for (size_t i = 0; i < slots.size(); ++i)
            m_slots[slots[i]].middle = (*middles)[i];
        joinPiece(begin, slots);
    }

    /// Chains of boxes and long lines should be straight; the bend goes where a line leaves or meets a box.
    int weightOf(size_t source, size_t slot) const
    {
        if (isBox(source) != isBox(slot))
            return 1;
        return isBox(slot) ? 4 : 8;
    }

    /// Moves a piece, and mirrors it if that fits better, so that the edges into it are as short as can be.
    void joinPiece(int begin, const std::vector<size_t>& slots)
    {
        std::vector<std::pair<double, double>> ends;
        for (const size_t slot : m_ranks[begin]) {
            for (const size_t source : m_slots[slot].sources)
                ends.emplace_back(m_slots[source].middle, m_slots[slot].middle);
        }
        double above = 0;
        double below = 0;
        for (const auto& [from, to] : ends) {
            above += from / static_cast<double>(ends.size());
            below += to / static_cast<double>(ends.size());
        }
        double agreement = 0;
        for (const auto& [from, to] : ends)
            agreement += (from - above) * (to - below);
        for (const size_t slot : slots)
            m_slots[slot].middle = above + (m_slots[slot].middle - below) * (agreement < 0 ? -1 : 1);
    }

    void stackRanks()
    {
        double y = 0;
        for (const std::vector<size_t>& rank : m_ranks) {
            double height = 0;
            double widestBend = 0;
            for (const size_t slot : rank) {
                height = std::max(height, isBox(slot) ? m_request.boxes[slot].size.height : 0);
                for (const size_t source : m_slots[slot].sources)
                    widestBend = std::max(widestBend, std::abs(m_slots[source].middle - m_slots[slot].middle));
            }
            if (y > 0)
                y += std::round(std::min(leastRankGap + widestBend / 9, mostRankGap));
            m_placement.rankTops.push_back(y);
            y += height;
            m_rankBottoms.push_back(y);
        }
        m_placement.size.height = y;
    }

    void placeBoxes()
    {
        double left = std::numeric_limits<double>::max();
        for (const Slot& slot : m_slots)
            left = std::min(left, slot.middle - slot.width / 2);
        for (Slot& slot : m_slots) {
            slot.middle = std::ceil(slot.middle - left);
            m_placement.size.width = std::max(m_placement.size.width, slot.middle + slot.width / 2);
        }
        for (size_t i = 0; i < m_request.boxes.size(); ++i)
            m_placement.corners.push_back(
                {m_slots[i].middle - m_slots[i].width / 2, m_placement.rankTops[m_slots[i].rank]});
    }

    void routeLines()
    {
        std::vector<std::vector<size_t>> entering(m_request.boxes.size());
        for (size_t i = 0; i < m_request.lines.size(); ++i) {
            const PlacementRequest::Line& line = m_request.lines[i];
            std::vector<Point>& route = m_placement.routes.emplace_back();
            for (const size_t index : m_paths[i]) {
                const Slot& slot = m_slots[index];
                const double x = slot.middle + (isBox(index) ? line.exitOffset : 0);
                const double top = m_placement.rankTops[slot.rank];
                route.push_back({x, top + (isBox(index) ? m_request.boxes[index].size.height : 0)});
                route.push_back({x, m_rankBottoms[slot.rank]});
            }
            entering[line.to].push_back(i);
        }
        // Lines meet a box side by side, in the order in which they arrive.
        for (size_t box = 0; box < entering.size(); ++box) {
            std::vector<size_t>& lines = entering[box];
            std::ranges::stable_sort(lines, {}, [&](size_t line) { return m_placement.routes[line].back().x; });
            const auto count = static_cast<double>(lines.size());
            const double spacing = std::min(entrySpacing, m_request.boxes[box].entryWidth / std::max(count, 1.0));
            double x = m_slots[box].middle - spacing * (count - 1) / 2;
            for (const size_t line : lines) {
                m_placement.routes[line].push_back({x, m_placement.corners[box].y});
                x += spacing;
            }
        }
    }

    const PlacementRequest& m_request;
    Placement m_placement;
    std::vector<Slot> m_slots;
    std::vector<std::vector<size_t>> m_ranks;
    std::vector<double> m_rankBottoms;
    /// For each line, its slots before the box where it ends.
    std::vector<std::vector<size_t>> m_paths;
};

} // namespace

Placement place(const PlacementRequest& request)
{
    return Placer(request).run();
}

} // namespace opscope
