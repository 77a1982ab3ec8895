#pragma once

// Seeing that two tensors hold the same numbers in another layout, as channels-first and channels-last do.

#include "core/ir/data.h"

namespace opscope {

/// A transposition, then a reshape. Either may be left out.
struct Reordering {
    Ints permutation{};
    std::optional<Shape> shape{};
};

Data reordered(const Data& data, const Reordering& reordering);

/// As in "transposed [0, 3, 1, 2]"; empty if it changes nothing.
std::string toString(const Reordering& reordering);

/// The permutations from channels-last to channels-first and back; none below rank 3.
std::vector<Ints> channelMoves(int64_t rank);
/// An empty permutation changes nothing.
Shape transposedShape(const Shape& shape, const Ints& permutation);

/// How alike a sample of the elements is under one reordering.
struct Likeness {
    Reordering reordering{};
    /// As Difference::noise.
    double distance = 0;
    double correlation = 0;
};

/// The reordering of `from` that is most like `to`, which has as many elements. Where the numbers do not decide, it is
/// the `expected` permutation, or else the one that keeps most axes in order.
Likeness likenessOf(const Tensor& from, const Tensor& to, const Ints& expected);

} // namespace opscope
