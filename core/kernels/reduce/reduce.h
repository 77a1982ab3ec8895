#pragma once

// Work along the middle axis of a dense array of outer × size × inner elements. Small floats are not taken.

#include "core/base/dtype.h"
#include "core/base/shape.h"

namespace opscope::kernels {

/// A shape seen as three axes: all before one axis, that axis, and all after it.
struct AxisSplit {
    AxisSplit(const Shape& shape, int64_t axis) : AxisSplit(shape, axis, axis + 1) {}
    /// With the axes from `begin` up to `end` as the middle one.
    AxisSplit(std::span<const int64_t> shape, int64_t begin, int64_t end)
        : outer(elementCount(shape.first(begin))), size(elementCount(shape.subspan(begin, end - begin))),
          inner(elementCount(shape.subspan(end)))
    {
    }

    int64_t outer;
    int64_t size;
    int64_t inner;
};

enum class Reduction : uint8_t { Sum, Mean, Product, Maximum, Minimum };

/// Writes outer × inner results. Sums and products are accumulated in 64 bits, and NaN propagates. An empty axis gives
/// the neutral element; its mean is NaN or, for integers, throws Invalid.
void reduce(Reduction reduction, DType dtype, const AxisSplit& split, const void* x, void* y);

/// Writes the outer × inner positions of the largest or smallest elements, of which NaN is both. Of equal ones, the
/// first or the last. The axis must not be empty.
void findExtremes(bool largest, bool last, DType dtype, const AxisSplit& split, const void* x, int64_t* positions);

/// Writes the running Sum or Product; `exclusive` leaves each position's own element out.
void accumulate(Reduction reduction, bool exclusive, bool reverse, DType dtype, const AxisSplit& split, const void* x,
                void* y);

/// Writes the outer × count × inner positions of the largest or smallest elements, in that order. NaN counts as
/// larger than any number, and of equal elements the earlier comes first.
void findTop(bool largest, int64_t count, DType dtype, const AxisSplit& split, const void* x, int64_t* positions);

} // namespace opscope::kernels
