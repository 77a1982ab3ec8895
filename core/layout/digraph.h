#pragma once

// Algorithms on graphs whose vertices are the numbers from 0. None of them recurses.

#include <cstddef>
#include <cstdint>
#include <vector>

namespace opscope {

/// Stands for no vertex, box, group or wire.
inline constexpr size_t noIndex = SIZE_MAX;

/// For each vertex, those with an edge to it.
using Sources = std::vector<std::vector<size_t>>;

/// Every vertex after its sources, except around a cycle, and as close before its first consumer as can be.
std::vector<size_t> readingOrder(const Sources& sources);

/// A number for each vertex, which is the same for those that lie on a cycle together.
std::vector<size_t> strongComponents(const Sources& sources);

/// Demands that x[to] - x[from] be at least `length`, and charges `weight` for each unit of that difference.
struct Constraint {
    size_t from;
    size_t to;
    int64_t length;
    int64_t weight;
};

/// The cheapest x that meets the constraints, which must have no cycle; none is below 0. The work is bounded, so for
/// a very large problem the result is valid but not the cheapest.
std::vector<int64_t> solveConstraints(size_t count, std::vector<Constraint> constraints);

/// Mixes a number into a hash.
constexpr uint64_t mixHash(uint64_t hash, uint64_t number)
{
    hash = (hash ^ number) * 0x9e3779b97f4a7c15;
    return hash ^ (hash >> 29);
}

} // namespace opscope
