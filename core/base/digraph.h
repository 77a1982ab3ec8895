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

/// A rank for each vertex, later than those of its sources except around a cycle. One that more edges leave than enter
/// is close before its first consumer.
std::vector<int> ranksOf(const Sources& sources);

/// A number for each vertex, which is the same for those that lie on a cycle together.
std::vector<size_t> strongComponents(const Sources& sources);

/// Mixes a number into a hash.
constexpr uint64_t mixHash(uint64_t hash, uint64_t number)
{
    hash = (hash ^ number) * 0x9e3779b97f4a7c15;
    return hash ^ (hash >> 29);
}

} // namespace opscope
