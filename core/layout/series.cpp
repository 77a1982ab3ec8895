#include "core/layout/series.h"

#include "core/analysis/port_families.h"

#include <algorithm>
#include <map>

namespace opscope {
namespace {

constexpr size_t leastLayers = 3;
/// Of layers that do not feed each other, as experts do not. Query, key and value are no repetition.
constexpr size_t leastParallelLayers = 6;
constexpr size_t leastStepsInLayer = 2;
constexpr size_t leastStepsInSeries = 12;
constexpr size_t mostPartsInLayer = 48;

/// Counts in the parts that are not mere plumbing.
class SeriesFinder {
public:
    struct Series {
        size_t first = 0;
        size_t period = 1;
        size_t count = 0;
    };

    SeriesFinder(const std::vector<Part>& parts, const std::vector<Block>& blocks) : m_parts(parts), m_blocks(blocks)
    {
        for (size_t i = 0; i < parts.size(); ++i) {
            if (parts[i].stepCount > 0)
                m_places.push_back(i);
        }
    }

    std::vector<Series> run()
    {
        std::vector<Series> all;
        m_reached.assign(mostPartsInLayer + 1, 0);
        for (size_t first = 0; first < m_places.size();) {
            Series best = kinFrom(first);
            for (size_t period = 1; period <= mostPartsInLayer; ++period) {
                if (const Series equal = equalFrom(first, period);
                    equal.count * period > best.count * best.period * 5 / 4)
                    best = equal;
            }
            if (best.count > 0)
                all.push_back(best);
            first = best.count > 0 ? best.first + best.count * best.period : first + 1;
        }
        return all;
    }

    /// Where a layer ends among all the parts.
    size_t endOf(const Series& series, size_t layer) const
    {
        return m_places[series.first + (layer + 1) * series.period - 1] + 1;
    }
    size_t beginOf(const Series& series) const { return m_places[series.first]; }

private:
    const Part& at(size_t index) const { return m_parts[m_places[index]]; }

    bool areKin(const Part& a, const Part& b) const
    {
        if (!a.isGroup() || !b.isGroup())
            return false;
        if (a.block != noIndex && b.block != noIndex)
            return m_blocks[a.block].recogniser == m_blocks[b.block].recogniser;
        // A fault may keep one layer from being recognised.
        return !a.name.empty() && stemOf(a.name) == stemOf(b.name);
    }

    /// Layers of one kind or one numbered name, of which most are equal.
    Series kinFrom(size_t first)
    {
        if (first < m_reached[0])
            return {};
        std::map<uint64_t, size_t> counts{{at(first).structure, 1}};
        size_t end = first + 1;
        for (; end < m_places.size() && areKin(at(end - 1), at(end)); ++end)
            ++counts[at(end).structure];
        m_reached[0] = end;
        const size_t equal =
            std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->second;
        const Series series{first, 1, end - first};
        return equal * 3 >= series.count * 2 && isWorthIt(series) ? series : Series();
    }

    /// It starts where the fewest values cross.
    Series equalFrom(size_t first, size_t period)
    {
        size_t& end = m_reached[period] = std::max(m_reached[period], first + period);
        while (end < m_places.size() && at(end).structure == at(end - period).structure)
            ++end;
        if (end > m_places.size() || end - first < leastLayers * period)
            return {};
        Series series{first, period, (end - first) / period};
        for (size_t start = first + 1; start + series.count * period <= end; ++start) {
            if (at(start + period - 1).crossings < at(series.first + period - 1).crossings)
                series.first = start;
        }
        return isWorthIt(series) ? series : Series();
    }

    bool isWorthIt(const Series& series) const
    {
        if (series.count < leastLayers)
            return false;
        size_t steps = 0;
        bool isWeighty = false;
        bool feedsNext = false;
        for (size_t i = series.first; i < series.first + series.period; ++i) {
            steps += at(i).stepCount;
            isWeighty |= at(i).isGroup() || at(i).layerCount > 0;
            const size_t reader = m_places[i] + at(i).reach;
            feedsNext |= reader >= endOf(series, 0) && reader < endOf(series, 1);
        }
        return isWeighty && steps >= leastStepsInLayer && steps * series.count >= leastStepsInSeries &&
               (feedsNext || series.count >= leastParallelLayers);
    }

    const std::vector<Part>& m_parts;
    const std::vector<Block>& m_blocks;
    std::vector<size_t> m_places;
    /// By period, how far the parts are known to repeat; at 0, how far kin have been tried. It keeps the search linear.
    std::vector<size_t> m_reached;
};

/// Plumbing between two layers goes into the later one.
Part layerOf(std::span<Part> parts, bool isOnePart)
{
    if (!isOnePart || !parts.back().isGroup())
        return gather(parts, GroupKind::Block);
    Part layer = std::move(parts.back());
    layer.parts.insert(layer.parts.begin(), std::move_iterator(parts.begin()), std::move_iterator(parts.end() - 1));
    layer.addUp();
    return layer;
}

} // namespace

void gatherSeries(std::vector<Part>& parts, const std::vector<Block>& blocks)
{
    SeriesFinder finder(parts, blocks);
    std::vector<Part> gathered;
    size_t next = 0;
    for (const SeriesFinder::Series& series : finder.run()) {
        for (; next < finder.beginOf(series); ++next)
            gathered.push_back(std::move(parts[next]));
        std::vector<Part> layers;
        for (size_t layer = 0; layer < series.count; ++layer) {
            const size_t begin = std::exchange(next, finder.endOf(series, layer));
            layers.push_back(layerOf(std::span(parts).subspan(begin, next - begin), series.period == 1));
        }
        gathered.push_back(gather(layers, GroupKind::Repeat));
    }
    for (; next < parts.size(); ++next)
        gathered.push_back(std::move(parts[next]));
    parts = std::move(gathered);
}

} // namespace opscope
