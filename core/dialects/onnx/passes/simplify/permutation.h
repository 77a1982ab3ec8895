#pragma once

#include "core/rewrite/pass.h"

namespace opscope {

/// As Transpose's `perm`: axis i of the result is axis permutation[i] of the input.
using Permutation = Ints;

/// That of a Transpose node; nothing if it reverses a rank that is not known.
std::optional<Permutation> permutationOf(const PassContext& context, const Node& transpose);

bool isIdentity(const Permutation& permutation);

/// Sizes, or anything else with one item an axis, in the new order. Of a permutation, this gives the one that does
/// both.
template <class Item>
std::vector<Item> permuted(const std::vector<Item>& items, const Permutation& permutation)
{
    std::vector<Item> result;
    result.reserve(permutation.size());
    for (const int64_t axis : permutation)
        result.push_back(items[normalizeAxis(axis, std::ssize(items))]);
    return result;
}

/// Whether a Transpose with this result moves only axes of size 1, and so is a reshape.
bool movesNoData(const Permutation& permutation, const Fact& result);

/// What a permutation does to a tensor that has lost these axes.
Permutation withoutAxes(const Permutation& permutation, const Ints& axes);
/// Completes an order of some of `rank` axes. That gives `preferred` if it agrees with the order; otherwise each
/// missing axis follows the one that it followed before.
Permutation completed(Ints order, int64_t rank, const Permutation& preferred);

} // namespace opscope
