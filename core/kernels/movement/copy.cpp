#include "core/kernels/movement/copy.h"

#include "core/base/parallel.h"
#include "core/kernels/movement/rows.h"

#include <algorithm>

namespace opscope::kernels {
namespace {

// The places of the two arrays in Offsets.
constexpr size_t read = 0;
constexpr size_t written = 1;

/// A tile's side: one cache line of float32.
constexpr int64_t tileSize = 16;

template <class T>
void copyApart(const T* source, int64_t sourceStep, T* target, int64_t targetStep, int64_t count)
{
#pragma GCC unroll 4
    for (int64_t i = 0; i < count; ++i)
        target[i * targetStep] = source[i * sourceStep];
}

template <class T>
void copyRow(const T* source, int64_t sourceStep, T* target, int64_t targetStep, int64_t count)
{
    if (sourceStep == 1 && targetStep == 1) {
        std::copy_n(source, count, target);
    } else if (sourceStep == 0 && targetStep == 1) {
        // Doubling what is there goes at the speed of memcpy, which a loop over arrays of bytes does not.
        int64_t filled = std::min(count, tileSize);
        std::fill_n(target, filled, *source);
        for (; filled < count; filled *= 2)
            std::copy_n(target, std::min(filled, count - filled), target + filled);
    } else {
        copyApart(source, sourceStep, target, targetStep, count);
    }
}

/// Copies `bands` bands of `height` rows each, counted along the axis `across`, in tiles, so that every cache line
/// that is fetched is used up although the source runs across the rows.
template <class T>
void copyBands(std::vector<Axis> axes, size_t across, int64_t bands, int64_t height, const T* source, T* target)
{
    const Offsets down = axes[across].strides;
    const Offsets along = axes.back().strides;
    axes[across] = {bands, {down[read] * height, down[written] * height}};
    forEachRow(axes, cheapGrain / tileSize, [=](const Offsets& first, int64_t count) {
        for (int64_t column = 0; column < count; column += tileSize) {
            const int64_t width = std::min(tileSize, count - column);
            const T* from = source + first[read] + column * along[read];
            T* to = target + first[written] + column * along[written];
            for (int64_t row = 0; row < height; ++row)
                copyApart(from + row * down[read], along[read], to + row * down[written], along[written], width);
        }
    });
}

template <class T>
void copyAxes(const std::vector<Axis>& axes, const T* source, T* target)
{
    const auto dense = std::ranges::find_if(axes, [](const Axis& axis) { return axis.strides[read] == 1; });
    const Offsets steps = axes.back().strides;
    if (dense == axes.end() || steps[read] <= 1) {
        forEachRow(axes, cheapGrain, [=](const Offsets& first, int64_t count) {
            copyRow(source + first[read], steps[read], target + first[written], steps[written], count);
        });
        return;
    }
    const auto across = static_cast<size_t>(dense - axes.begin());
    const int64_t tiled = dense->size / tileSize * tileSize;
    copyBands(axes, across, tiled / tileSize, tileSize, source, target);
    if (tiled < dense->size)
        copyBands(axes, across, 1, dense->size - tiled, source + tiled, target + tiled * dense->strides[written]);
}

template <class T>
void copyBlock(const T* source, int64_t size, T* target)
{
    if (size == 1)
        *target = *source;
    else
        std::copy_n(source, size, target);
}

} // namespace

void copyStrided(DType dtype, const Shape& shape, const void* source, const Layout& from, void* target,
                 const Layout& to)
{
    if (elementCount(shape) == 0)
        return;
    const std::vector<Axis> axes = mergeAxes(shape, {from.strides, to.strides});
    visitCopyType(dtype, [&]<class T>(const T&) {
        copyAxes(axes, static_cast<const T*>(source) + from.offset, static_cast<T*>(target) + to.offset);
    });
}

void gatherBlocks(DType dtype, const void* source, int64_t outer, int64_t stride, std::span<const int64_t> blocks,
                  int64_t blockSize, void* target)
{
    const int64_t count = std::ssize(blocks);
    if (blockSize == 0)
        return;
    visitCopyType(dtype, [&]<class T>(const T&) {
        parallelFor(outer * count, cheapGrain / blockSize, [=](int64_t begin, int64_t end) {
            const T* piece = static_cast<const T*>(source) + begin / count * stride;
            for (int64_t i = begin, block = begin % count; i < end; ++i) {
                copyBlock(piece + blocks[block] * blockSize, blockSize, static_cast<T*>(target) + i * blockSize);
                if (++block == count) {
                    block = 0;
                    piece += stride;
                }
            }
        });
    });
}

void scatterBlocks(DType dtype, const void* source, std::span<const int64_t> blocks, int64_t blockSize, void* target)
{
    visitCopyType(dtype, [&]<class T>(const T&) {
        for (int64_t i = 0; i < std::ssize(blocks); ++i) {
            copyBlock(static_cast<const T*>(source) + i * blockSize, blockSize,
                      static_cast<T*>(target) + blocks[i] * blockSize);
        }
    });
}

} // namespace opscope::kernels
