#pragma once

// The searches behind finding a bad step, a guilty optimiser and the smallest failing graph.

#include <cstddef>
#include <functional>
#include <vector>

namespace opscope {

/// A place at which `holds` is true, and false just before. It is taken to be false at `before` and true at `last`.
size_t bisect(size_t before, size_t last, const std::function<bool(size_t)>& holds);

/// Delta debugging: some of the numbers below `count`, in order, for which `holds` is true and none of which it can
/// spare. It is taken to be true for all and false for none. Of several answers, those with later numbers are
/// preferred.
std::vector<size_t> leastSubset(size_t count, const std::function<bool(const std::vector<size_t>&)>& holds);

/// The items at these places.
template <class T>
std::vector<T> itemsAt(const std::vector<T>& items, const std::vector<size_t>& places)
{
    std::vector<T> picked;
    picked.reserve(places.size());
    for (const size_t place : places)
        picked.push_back(items[place]);
    return picked;
}

} // namespace opscope
