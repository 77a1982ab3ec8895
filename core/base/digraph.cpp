#include "core/base/digraph.h"

#include <algorithm>
#include <climits>
#include <numeric>

namespace opscope {
namespace {

/// Appends what `next` leads to from `root` and has not been seen, each vertex after those that it leads to.
void appendPostorder(const Sources& next, size_t root, std::vector<bool>& seen, std::vector<size_t>& order)
{
    if (seen[root])
        return;
    seen[root] = true;
    std::vector<std::pair<size_t, size_t>> stack{{root, 0}};
    while (!stack.empty()) {
        auto& [vertex, edge] = stack.back();
        if (edge == next[vertex].size()) {
            order.push_back(vertex);
            stack.pop_back();
        } else if (const size_t other = next[vertex][edge++]; !seen[other]) {
            seen[other] = true;
            stack.emplace_back(other, 0);
        }
    }
}

std::vector<size_t> postorder(const Sources& next, const std::vector<size_t>& roots)
{
    std::vector<bool> seen(next.size());
    std::vector<size_t> order;
    order.reserve(next.size());
    for (const size_t root : roots)
        appendPostorder(next, root, seen, order);
    return order;
}

std::vector<size_t> anyOrder(const Sources& sources)
{
    std::vector<size_t> all(sources.size());
    std::iota(all.begin(), all.end(), 0);
    return postorder(sources, all);
}

} // namespace

std::vector<size_t> readingOrder(const Sources& sources)
{
    std::vector<size_t> roots = anyOrder(sources);
    std::vector<size_t> depths(sources.size());
    std::vector<bool> isRead(sources.size());
    for (const size_t vertex : roots) {
        for (const size_t source : sources[vertex]) {
            depths[vertex] = std::max(depths[vertex], depths[source] + 1);
            isRead[source] = true;
        }
    }
    // Shallow ends go first, so that each stays beside the part from which it branches off.
    std::ranges::stable_sort(roots, {}, [&](size_t vertex) { return isRead[vertex] ? noIndex : depths[vertex]; });
    return postorder(sources, roots);
}

std::vector<int> ranksOf(const Sources& sources)
{
    const std::vector<size_t> order = readingOrder(sources);
    std::vector<int> ranks(sources.size(), -1);
    for (const size_t vertex : order) {
        int rank = 0;
        for (const size_t source : sources[vertex])
            rank = std::max(rank, ranks[source] + 1);
        ranks[vertex] = rank;
    }
    std::vector<int> latest(sources.size(), INT_MAX);
    std::vector<size_t> readers(sources.size());
    for (auto vertex = order.rbegin(); vertex != order.rend(); ++vertex) {
        if (readers[*vertex] > sources[*vertex].size())
            ranks[*vertex] = std::max(ranks[*vertex], latest[*vertex]);
        for (const size_t source : sources[*vertex]) {
            latest[source] = std::min(latest[source], ranks[*vertex] - 1);
            ++readers[source];
        }
    }
    return ranks;
}

std::vector<size_t> strongComponents(const Sources& sources)
{
    Sources targets(sources.size());
    for (size_t vertex = 0; vertex < sources.size(); ++vertex) {
        for (const size_t source : sources[vertex])
            targets[source].push_back(vertex);
    }
    const std::vector<size_t> order = anyOrder(sources);
    std::vector<size_t> components(sources.size());
    std::vector<bool> seen(sources.size());
    for (auto root = order.rbegin(); root != order.rend(); ++root) {
        std::vector<size_t> members;
        appendPostorder(targets, *root, seen, members);
        for (const size_t member : members)
            components[member] = *root;
    }
    return components;
}

} // namespace opscope
