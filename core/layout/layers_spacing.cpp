// spaceLayers(), which layers.h declares. Chains of boxes and long lines become rigid, straight columns, and the
// columns go where the remaining edges are shortest.

#include "core/layout/digraph.h"
#include "core/layout/layers.h"

#include <algorithm>

namespace opscope {
namespace {

constexpr int gapBetweenBoxes = 16;
constexpr int gapBesideLine = 12;
constexpr int gapBetweenLines = 9;

class Spacer {
public:
    Spacer(const Layers& layers, const RankOrder& order)
        : m_layers(layers), m_order(order), m_pulls(layers.edges), m_columns(layers.slots.size()),
          m_offsets(layers.slots.size())
    {
        m_pulls.insert(m_pulls.end(), layers.ties.begin(), layers.ties.end());
    }

    std::vector<double> run()
    {
        makeColumns();
        const std::vector<Constraint> distances = keepDistances();
        std::vector<Constraint> constraints = distances;
        // A variable that lies left of both ends of an edge, and is drawn towards them, measures the edge's length.
        size_t count = m_columnCount;
        for (const Layers::Edge& edge : m_pulls) {
            if (m_columns[edge.from] == m_columns[edge.to])
                continue;
            const int64_t shift = shiftOf(edge);
            constraints.push_back({count, m_columns[edge.from], std::max<int64_t>(-shift, 0), edge.weight});
            constraints.push_back({count++, m_columns[edge.to], std::max<int64_t>(shift, 0), edge.weight});
        }
        m_x = solveConstraints(count, std::move(constraints));
        centreForks(distances);

        std::vector<double> middles;
        middles.reserve(m_layers.slots.size());
        for (size_t slot = 0; slot < m_layers.slots.size(); ++slot)
            middles.push_back(static_cast<double>(m_x[m_columns[slot]] + m_offsets[slot]));
        return middles;
    }

private:
    bool isLine(size_t slot) const { return m_layers.slots[slot].width == 0; }

    /// How far right of its first column an edge's second must be for the edge to be vertical.
    int64_t shiftOf(const Layers::Edge& edge) const
    {
        return m_offsets[edge.from] + edge.fromOffset - m_offsets[edge.to] - edge.toOffset;
    }

    /// Columns never cross, so the distances between them cannot contradict each other.
    void makeColumns()
    {
        const size_t count = m_layers.slots.size();
        std::vector<size_t> entering(count);
        std::vector<size_t> leaving(count);
        std::vector<const Layers::Edge*> lastEdge(count);
        for (const Layers::Edge& edge : m_layers.edges) {
            ++leaving[edge.from];
            ++entering[edge.to];
            lastEdge[edge.to] = &edge;
        }
        std::vector<size_t> positions(count);
        for (const std::vector<size_t>& rank : m_order) {
            size_t firstFree = 0;
            for (size_t position = 0; position < rank.size(); ++position) {
                const size_t slot = rank[position];
                const Layers::Edge* edge = entering[slot] == 1 ? lastEdge[slot] : nullptr;
                positions[slot] = position;
                // A line goes straight on where another branches off, but a pin is free to stand above a box.
                if (edge && positions[edge->from] >= firstFree && isLine(edge->from) == isLine(slot) &&
                    ((isLine(slot) && entering[edge->from] > 0) || leaving[edge->from] == 1)) {
                    firstFree = positions[edge->from] + 1;
                    m_columns[slot] = m_columns[edge->from];
                    m_offsets[slot] = shiftOf(*edge);
                } else {
                    m_columns[slot] = m_columnCount++;
                }
            }
        }
    }

    std::vector<Constraint> keepDistances() const
    {
        std::vector<Constraint> distances;
        std::vector<size_t> latest(m_columnCount, noIndex);
        for (const std::vector<size_t>& rank : m_order) {
            for (size_t i = 1; i < rank.size(); ++i) {
                const size_t left = rank[i - 1];
                const size_t right = rank[i];
                const int gap = isLine(left) != isLine(right) ? gapBesideLine
                                : isLine(left)                ? gapBetweenLines
                                                              : gapBetweenBoxes;
                const int64_t length = (m_layers.slots[left].width + m_layers.slots[right].width + 1) / 2 + gap +
                                       m_offsets[left] - m_offsets[right];
                size_t& known = latest[m_columns[left]];
                if (known == noIndex || distances[known].to != m_columns[right]) {
                    known = distances.size();
                    distances.push_back({m_columns[left], m_columns[right], length, 0});
                }
                distances[known].length = std::max(distances[known].length, length);
            }
        }
        return distances;
    }

    /// A column between two equal branches costs the same anywhere, and looks best in the middle.
    void centreForks(const std::vector<Constraint>& distances)
    {
        std::vector<std::vector<const Layers::Edge*>> edges(m_columnCount);
        for (const Layers::Edge& edge : m_pulls) {
            if (m_columns[edge.from] != m_columns[edge.to]) {
                edges[m_columns[edge.from]].push_back(&edge);
                edges[m_columns[edge.to]].push_back(&edge);
            }
        }
        std::vector<std::vector<const Constraint*>> limits(m_columnCount);
        for (const Constraint& distance : distances) {
            limits[distance.from].push_back(&distance);
            limits[distance.to].push_back(&distance);
        }
        for (size_t column = 0; column < m_columnCount; ++column) {
            int64_t x = middleOf(column, edges[column]);
            for (const Constraint* limit : limits[column]) {
                x = limit->to == column ? std::max(x, m_x[limit->from] + limit->length)
                                        : std::min(x, m_x[limit->to] - limit->length);
            }
            m_x[column] = x;
        }
    }

    int64_t middleOf(size_t column, const std::vector<const Layers::Edge*>& edges) const
    {
        std::vector<std::pair<int64_t, int>> pulls;
        size_t leaving = 0;
        int total = 0;
        for (const Layers::Edge* edge : edges) {
            const bool leaves = m_columns[edge->from] == column;
            pulls.emplace_back(leaves ? m_x[m_columns[edge->to]] - shiftOf(*edge)
                                      : m_x[m_columns[edge->from]] + shiftOf(*edge),
                               edge->weight);
            leaving += leaves ? 1 : 0;
            total += edge->weight;
        }
        if (leaving < 2 && edges.size() - leaving < 2)
            return m_x[column];
        std::ranges::sort(pulls);
        for (size_t i = 0; i + 1 < pulls.size(); ++i) {
            total -= 2 * pulls[i].second;
            if (total == 0)
                return (pulls[i].first + pulls[i + 1].first) / 2;
        }
        return m_x[column];
    }

    const Layers& m_layers;
    const RankOrder& m_order;
    /// The edges and the ties.
    std::vector<Layers::Edge> m_pulls;
    /// For each slot, its column and how far right of the column's x it is.
    std::vector<size_t> m_columns;
    std::vector<int64_t> m_offsets;
    size_t m_columnCount = 0;
    std::vector<int64_t> m_x;
};

} // namespace

std::vector<double> spaceLayers(const Layers& layers, const RankOrder& order)
{
    return Spacer(layers, order).run();
}

} // namespace opscope
