#include "core/kernels/conv/convolution.h"

#include "core/kernels/conv/depthwise.h"
#include "core/kernels/linear/block_product.h"
#include "core/kernels/window/sweep.h"

namespace opscope::kernels {
namespace {

/// The right side of a convolution's product: a row for each channel and tap, and a column for each position.
/// It exists only a row at a time.
template <class T>
class Patches {
public:
    Patches(const Window& window, const T* planes, const Block& block)
        : m_window(window), m_planes(planes), m_block(block)
    {
    }

    void fill(Slab<T>& slab)
    {
        const int64_t taps = m_window.taps();
        const int64_t first = m_block.firstColumn;
        if (m_window.isPointwise()) {
            slab.setRows(m_planes + slab.firstRow() * m_window.planeSize() + first, m_window.planeSize());
            return;
        }
        // Tap by tap, since all channels have their padding in the same places.
        for (int64_t firstRow = 0; firstRow < std::min(taps, slab.rows()); ++firstRow) {
            const int64_t tap = (slab.firstRow() + firstRow) % taps;
            const std::vector<Run> runs = m_window.runs(tap, first, first + m_block.columns);
            m_line.assign(m_block.columns, T());
            T* line = m_line.data();
            const T* plane = m_planes + (slab.firstRow() + firstRow) / taps * m_window.planeSize();
            for (int64_t row = firstRow; row < slab.rows(); row += taps, plane += m_window.planeSize()) {
                for (const Run& run : runs) {
                    walkRun(run, m_window.step(),
                            [=](int64_t position, int64_t element) { line[position - first] = plane[element]; });
                }
                slab.setRow(row, line);
            }
        }
    }

private:
    const Window& m_window;
    const T* m_planes;
    const Block& m_block;
    std::vector<T> m_line;
};

template <class T>
void convolveByProducts(const Convolution& c)
{
    const int64_t depth = c.channels * c.window.taps();
    const int64_t positions = c.window.positions();
    forEachBlock(c.images * c.groups, c.filters, depth, positions, [&](const Block& block) {
        const int64_t firstFilter = block.product % c.groups * c.filters;
        const T* planes = static_cast<const T*>(c.input) + block.product * c.channels * c.window.planeSize();
        Patches<T> patches(c.window, planes, block);
        multiplyBlock<T>({.left = static_cast<const T*>(c.weights) + firstFilter * depth,
                          .leftRowStride = depth,
                          .leftColumnStride = 1,
                          .depth = depth,
                          .fillRight = [&](Slab<T>& slab) { patches.fill(slab); },
                          .bias = c.bias ? static_cast<const T*>(c.bias) + firstFilter : nullptr},
                         block, static_cast<T*>(c.result) + block.product * c.filters * positions, positions);
    });
}

} // namespace

void convolve(DType dtype, const Convolution& convolution)
{
    if (dtype == DType::Float32 && suitsDepthwise(convolution))
        convolveDepthwise(convolution);
    else
        visitProductType(dtype, [&]<class T>(T) { convolveByProducts<T>(convolution); });
}

void foldPatches(DType dtype, const Window& window, int64_t planes, const void* patches, const void* bias,
                 int64_t biasCount, void* result)
{
    visitProductType(dtype, [&]<class T>(T) {
        const auto planeAt = [&](int64_t plane) { return static_cast<T*>(result) + plane * window.planeSize(); };
        const auto begin = [&](int64_t plane) {
            std::fill_n(planeAt(plane), window.planeSize(),
                        bias ? static_cast<const T*>(bias)[plane % biasCount] : T());
        };
        const auto add = [&](int64_t plane, int64_t tap, const Run& run) {
            const T* from = static_cast<const T*>(patches) + (plane * window.taps() + tap) * window.positions();
            T* to = planeAt(plane);
            for (int64_t i = 0; i < run.length; ++i)
                to[run.element + i * window.step()] += from[run.position + i];
        };
        sweepPlanes(window, planes, begin, add, [](int64_t) {});
    });
}

} // namespace opscope::kernels
