#include "core/layout/layers.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace opscope {

std::vector<double> spacePlainly(const Layers& layers)
{
    const size_t count = layers.slots.size();
    std::vector<std::vector<size_t>> sources(count);
    for (const Layers::Edge& edge : layers.edges)
        sources[edge.to].push_back(edge.from);

    std::vector<double> middles(count);
    for (size_t begin = 0, end = 0; begin < count; begin = end) {
        for (; end < count && layers.slots[end].rank == layers.slots[begin].rank; ++end) {
            for (const size_t source : sources[end])
                middles[end] += middles[source] / static_cast<double>(sources[end].size());
        }
        std::vector<size_t> order(end - begin);
        std::iota(order.begin(), order.end(), begin);
        std::ranges::stable_sort(order, {}, [&](size_t slot) { return middles[slot]; });

        // Slots are pushed right to make room, and then all move back by the mean push.
        double edge = std::numeric_limits<double>::lowest();
        double pushed = 0;
        for (const size_t slot : order) {
            const double half = layers.slots[slot].width / 2;
            const double middle = std::max(middles[slot], edge + half);
            pushed += (middle - middles[slot]) / static_cast<double>(order.size());
            middles[slot] = middle;
            edge = middle + half + Layers::gap;
        }
        for (const size_t slot : order)
            middles[slot] -= pushed;
    }
    return middles;
}

} // namespace opscope
