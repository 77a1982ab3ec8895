// orderLayers(), which layers.h declares: from the given order and several others, sweeps that sort each rank by where
// its neighbours are, each followed by swaps of adjacent slots. An edge's end counts where it meets its box.

#include "core/base/job.h"
#include "core/layout/digraph.h"
#include "core/layout/layers.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

namespace opscope {
namespace {

enum Direction : uint8_t { Up, Down };

class Orderer {
public:
    explicit Orderer(const Layers& layers) : m_layers(layers), m_positions(layers.slots.size())
    {
        for (std::vector<std::vector<End>>& ends : m_ends)
            ends.resize(layers.slots.size());
        for (const Layers::Edge& edge : layers.edges) {
            const double from = fractionOf(edge.from, edge.fromOffset);
            const double to = fractionOf(edge.to, edge.toOffset);
            m_ends[Down][edge.from].push_back({edge.to, to, from});
            m_ends[Up][edge.to].push_back({edge.from, from, to});
        }
        for (std::vector<std::vector<End>>& side : m_ends) {
            for (std::vector<End>& ends : side) {
                if (!std::ranges::is_sorted(ends, {}, &End::here))
                    std::ranges::stable_sort(ends, {}, &End::here);
            }
        }
        for (const Layers::Slot& slot : layers.slots)
            m_ranks.resize(std::max(m_ranks.size(), slot.rank + 1));
    }

    RankOrder run(const std::optional<RankOrder>& given)
    {
        constexpr size_t work = 3000;
        constexpr int patience = 4;
        const size_t starts = std::clamp<size_t>(work / (m_layers.edges.size() + 1), 1, 6);
        RankOrder best;
        size_t fewest = noIndex;
        for (size_t start = 0; start < starts && fewest > 0; ++start) {
            if (start == 0 && given)
                adopt(*given);
            else
                walk(start);
            size_t least = noIndex;
            for (int sweep = 0, idle = 0; sweep < 24 && idle < patience && fewest > 0; ++sweep) {
                checkCancelled();
                if (sweep > 0)
                    sortRanks((sweep + start) % 2 == 0 ? Down : Up);
                swapNeighbours(sweep % 4 >= 2);
                const size_t count = crossings();
                idle = count < least - least / 50 ? 0 : idle + 1;
                least = std::min(least, count);
                if (count < fewest) {
                    fewest = count;
                    best = m_ranks;
                }
            }
        }
        return best;
    }

private:
    /// An edge as one of its slots sees it. The fractions lie between -0.5 and 0.5.
    struct End {
        size_t other;
        double there;
        double here;
    };

    double fractionOf(size_t slot, int offset) const { return offset / (m_layers.slots[slot].width + 2.0); }
    double placeOf(const End& end) const { return m_positions[end.other] + end.there; }

    void adopt(const RankOrder& order)
    {
        m_ranks = order;
        for (const std::vector<size_t>& rank : m_ranks) {
            for (size_t position = 0; position < rank.size(); ++position)
                m_positions[rank[position]] = static_cast<double>(position);
        }
    }

    /// Fills the ranks depth first, in which order a tree has no crossings. Each variant starts differently.
    void walk(size_t variant)
    {
        std::vector<size_t> roots(m_layers.slots.size());
        std::iota(roots.begin(), roots.end(), 0);
        const Direction first = variant % 2 == 0 ? Up : Down;
        std::ranges::stable_sort(roots, {}, [&](size_t slot) {
            const size_t rank = m_layers.slots[slot].rank;
            return variant >= 2 ? mixHash(variant, slot) : first == Up ? m_ranks.size() - rank : rank;
        });
        for (std::vector<size_t>& rank : m_ranks)
            rank.clear();
        std::vector<bool> seen(roots.size());
        for (std::vector<size_t> stack(roots.rbegin(), roots.rend()); !stack.empty();) {
            const size_t slot = stack.back();
            stack.pop_back();
            if (seen[slot])
                continue;
            seen[slot] = true;
            std::vector<size_t>& rank = m_ranks[m_layers.slots[slot].rank];
            m_positions[slot] = static_cast<double>(rank.size());
            rank.push_back(slot);
            const std::vector<End>& ends = m_ends[first][slot];
            for (auto end = ends.rbegin(); end != ends.rend(); ++end)
                stack.push_back(end->other);
        }
    }

    /// A slot with no neighbour on that side keeps its place.
    void sortRanks(Direction by)
    {
        std::vector<std::pair<double, size_t>> keyed;
        for (size_t i = 0; i < m_ranks.size(); ++i) {
            std::vector<size_t>& rank = m_ranks[by == Up ? i : m_ranks.size() - 1 - i];
            keyed.clear();
            for (const size_t slot : rank) {
                double sum = 0;
                for (const End& end : m_ends[by][slot])
                    sum += placeOf(end);
                if (const auto count = static_cast<double>(m_ends[by][slot].size()); count > 0)
                    keyed.emplace_back(sum / count + m_positions[slot] * 1e-9, slot);
            }
            std::ranges::sort(keyed);
            auto next = keyed.begin();
            for (size_t position = 0; position < rank.size(); ++position) {
                if (!m_ends[by][rank[position]].empty())
                    rank[position] = next++->second;
                m_positions[rank[position]] = static_cast<double>(position);
            }
        }
    }

    /// Whether fewer edges would cross with these two the other way round, or with `onTies`, as many.
    bool shouldSwap(size_t left, size_t right, bool onTies) const
    {
        int now = 0;
        int swapped = 0;
        for (const std::vector<std::vector<End>>& side : m_ends) {
            for (const End& a : side[left]) {
                for (const End& b : side[right]) {
                    now += placeOf(a) > placeOf(b) ? 1 : 0;
                    swapped += placeOf(a) < placeOf(b) ? 1 : 0;
                }
            }
        }
        return swapped < now || (onTies && now > 0 && swapped == now);
    }

    void swapNeighbours(bool onTies)
    {
        bool hasSwapped = true;
        for (int round = 0; round < 8 && std::exchange(hasSwapped, false); ++round) {
            for (std::vector<size_t>& rank : m_ranks) {
                for (size_t i = 1; i < rank.size(); ++i) {
                    if (shouldSwap(rank[i - 1], rank[i], onTies && round == 0)) {
                        std::swap(m_positions[rank[i - 1]], m_positions[rank[i]]);
                        std::swap(rank[i - 1], rank[i]);
                        hasSwapped = true;
                    }
                }
            }
        }
    }

    size_t crossings() const
    {
        size_t count = 0;
        std::vector<std::pair<double, double>> edges;
        std::vector<double> passed;
        for (const std::vector<size_t>& rank : m_ranks) {
            edges.clear();
            passed.clear();
            for (const size_t slot : rank) {
                for (const End& end : m_ends[Down][slot])
                    edges.emplace_back(m_positions[slot] + end.here, placeOf(end));
            }
            std::ranges::sort(edges);
            for (const auto& [from, to] : edges) {
                const auto place = std::ranges::upper_bound(passed, to);
                count += static_cast<size_t>(passed.end() - place);
                passed.insert(place, to);
            }
        }
        return count;
    }

    const Layers& m_layers;
    std::array<std::vector<std::vector<End>>, 2> m_ends;
    RankOrder m_ranks;
    std::vector<double> m_positions;
};

} // namespace

RankOrder orderLayers(const Layers& layers, const std::optional<RankOrder>& given)
{
    return Orderer(layers).run(given);
}

} // namespace opscope
