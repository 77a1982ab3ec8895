#include "core/kernels/conv/depthwise.h"

#include "core/base/job.h"
#include "core/base/parallel.h"

#include <Eigen/Core>

#include <algorithm>

namespace opscope::kernels {
namespace {

constexpr int chunkSize = 64;
using Chunk = Eigen::Array<float, chunkSize, 1>;

WindowAxis verticalAxis(const Window& window)
{
    return window.axes().size() == 2 ? window.axes().front() : WindowAxis();
}

/// How many elements of one phase the window touches along an axis.
int64_t phaseLength(const WindowAxis& axis)
{
    return axis.positions + (axis.taps - 1) * axis.dilation / axis.stride;
}

/// A plane with its padding written out, split into one phase for each remainder of its coordinates by the strides.
/// Every tap then reads a single contiguous stretch, however narrow the plane is. The sums come out at the same
/// pitch, with some useless ones at the end of each row.
class PhasedPlane {
public:
    explicit PhasedPlane(const Window& window)
        : m_y(verticalAxis(window)), m_x(window.axes().back()), m_pitch(phaseLength(m_x)),
          m_phaseSize(phaseLength(m_y) * m_pitch), m_elements(m_y.stride * m_x.stride * m_phaseSize + chunkSize),
          m_sums(m_y.positions * m_pitch + chunkSize)
    {
        for (int64_t i = 0; i < m_y.taps; ++i) {
            for (int64_t j = 0; j < m_x.taps; ++j)
                m_tapStarts.push_back(place(i * m_y.dilation, j * m_x.dilation));
        }
        const int64_t rows = std::min(m_y.length, phaseLength(m_y) * m_y.stride - m_y.padBefore);
        const int64_t columns = std::min(m_x.length, m_pitch * m_x.stride - m_x.padBefore);
        for (int64_t y = 0; y < rows; ++y) {
            for (int64_t x = 0; x < std::min(m_x.stride, columns); ++x) {
                m_copies.push_back({place(y + m_y.padBefore, x + m_x.padBefore), y * m_x.length + x,
                                    (columns - x + m_x.stride - 1) / m_x.stride});
            }
        }
    }

    void load(const float* plane)
    {
        float* to = m_elements.data();
        for (const Run& run : m_copies)
            walkRun(run, m_x.stride, [=](int64_t position, int64_t element) { to[position] = plane[element]; });
    }

    void filter(const float* weights, float bias, float* result)
    {
        const int64_t count = (m_y.positions - 1) * m_pitch + m_x.positions;
        for (int64_t at = 0; at < count; at += chunkSize) {
            Chunk sums = Chunk::Constant(bias);
            for (size_t tap = 0; tap < m_tapStarts.size(); ++tap)
                sums += weights[tap] * Chunk::Map(m_elements.data() + m_tapStarts[tap] + at);
            Chunk::Map(m_sums.data() + at) = sums;
        }
        for (int64_t y = 0; y < m_y.positions; ++y)
            std::copy_n(m_sums.data() + y * m_pitch, m_x.positions, result + y * m_x.positions);
    }

private:
    /// Where an element lies, by its coordinates in the padded plane.
    int64_t place(int64_t y, int64_t x) const
    {
        const int64_t phase = y % m_y.stride * m_x.stride + x % m_x.stride;
        return phase * m_phaseSize + y / m_y.stride * m_pitch + x / m_x.stride;
    }

    WindowAxis m_y;
    WindowAxis m_x;
    int64_t m_pitch;
    int64_t m_phaseSize;
    std::vector<float> m_elements;
    std::vector<float> m_sums;
    Ints m_tapStarts;
    std::vector<Run> m_copies;
};

} // namespace

bool suitsDepthwise(const Convolution& convolution)
{
    constexpr int64_t mostFilters = 4;
    const std::vector<WindowAxis>& axes = convolution.window.axes();
    return convolution.channels == 1 && convolution.filters <= mostFilters && axes.size() <= 2 &&
           std::ranges::all_of(axes, [](const WindowAxis& axis) {
               return axis.stride <= 4 && phaseLength(axis) * axis.stride <= 2 * axis.length + 16;
           });
}

void convolveDepthwise(const Convolution& c)
{
    constexpr int64_t leastSharedElements = 1 << 14;
    const Window& window = c.window;
    parallelFor(c.images * c.groups, leastSharedElements / (window.planeSize() + 1), [&](int64_t begin, int64_t end) {
        PhasedPlane phased(window);
        for (int64_t plane = begin; plane < end; ++plane) {
            checkCancelled();
            phased.load(static_cast<const float*>(c.input) + plane * window.planeSize());
            for (int64_t i = 0; i < c.filters; ++i) {
                const int64_t filter = plane % c.groups * c.filters + i;
                phased.filter(static_cast<const float*>(c.weights) + filter * window.taps(),
                              c.bias ? static_cast<const float*>(c.bias)[filter] : 0,
                              static_cast<float*>(c.result) + (plane * c.filters + i) * window.positions());
            }
        }
    });
}

} // namespace opscope::kernels
