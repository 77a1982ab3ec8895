#pragma once

// Moving elements of any type, strings included. Offsets and strides count elements.

#include "core/base/dtype.h"
#include "core/base/shape.h"

#include <array>

namespace opscope::kernels {

/// Where the elements of a view lie in a buffer. Strides may be negative or, for reading, zero.
struct Layout {
    Ints strides;
    int64_t offset = 0;
};

/// Copies one view of `shape` to another.
void copyStrided(DType dtype, const Shape& shape, const void* source, const Layout& from, void* target,
                 const Layout& to);

/// From each of `outer` pieces of `source`, `stride` apart, takes the blocks of `blockSize` elements that `blocks`
/// number, and writes them one after the other.
void gatherBlocks(DType dtype, const void* source, int64_t outer, int64_t stride, std::span<const int64_t> blocks,
                  int64_t blockSize, void* target);

/// Writes the consecutive blocks of `source` to the blocks of `target` that `blocks` number. The last write wins.
void scatterBlocks(DType dtype, const void* source, std::span<const int64_t> blocks, int64_t blockSize, void* target);

/// Calls visitor(T{}) with a type whose assignment copies an element of `dtype`.
template <class Visitor>
void visitCopyType(DType dtype, Visitor&& visitor)
{
    if (holdsStrings(dtype))
        return visitor(std::string());
    switch (elementSize(dtype)) {
    case 1: return visitor(std::array<std::byte, 1>());
    case 2: return visitor(std::array<std::byte, 2>());
    case 4: return visitor(std::array<std::byte, 4>());
    case 8: return visitor(std::array<std::byte, 8>());
    case 16: return visitor(std::array<std::byte, 16>());
    default: refuseType(dtype);
    }
}

} // namespace opscope::kernels
