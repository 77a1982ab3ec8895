#pragma once

// The one walk over strided arrays, on which broadcasting and copying are built. It knows no element type.

#include "core/base/shape.h"

#include <array>
#include <functional>

namespace opscope::kernels {

/// A position or a stride, in elements, for each of the arrays that are walked together.
using Offsets = std::array<int64_t, 4>;

struct Axis {
    int64_t size = 1;
    Offsets strides{};
};

/// About as many elements as must be copied or added before another thread is worth waking.
inline constexpr int64_t cheapGrain = 16384;

/// The fewest axes, and at least one, that visit the same elements in the same order. `strides` has one list an array.
std::vector<Axis> mergeAxes(const Shape& shape, const std::vector<Ints>& strides);

/// Calls `row` on all cores for stretches of the last axis, which together cover every position once.
/// `grain` counts positions, as in parallelFor().
void forEachRow(const std::vector<Axis>& axes, int64_t grain,
                const std::function<void(const Offsets& first, int64_t count)>& row);

/// Strides that read a dense array of `shape` as if it were broadcast to `rank` axes.
Ints broadcastStrides(const Shape& shape, size_t rank);

} // namespace opscope::kernels
