#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace opscope {

using Ints = std::vector<int64_t>;
/// The sizes of a tensor that exists. For sizes that may be unknown, see Dims.
using Shape = Ints;

/// The product of `sizes`. Throws Invalid for a negative size, LimitExceeded if the product overflows.
int64_t elementCount(std::span<const int64_t> sizes);

/// Row-major strides, in elements.
Ints stridesOf(std::span<const int64_t> sizes);

/// `axis` counted from the front; throws Invalid unless it lies in [-rank, rank).
int64_t normalizeAxis(int64_t axis, int64_t rank);
/// normalizeAxis() on each, order kept; throws Invalid if an axis occurs twice.
Ints normalizeAxes(const Ints& axes, int64_t rank);

/// begin, begin + 1, ..., end - 1.
Ints countUp(int64_t begin, int64_t end);

Ints inversePermutation(const Ints& permutation);

} // namespace opscope
