#pragma once

#include "core/base/shape.h"

namespace opscope::kernels {

/// How a window slides along one axis. At position p, its tap t reads element p × stride + t × dilation − padBefore.
struct WindowAxis {
    int64_t length = 1;
    int64_t positions = 1;
    int64_t taps = 1;
    int64_t stride = 1;
    int64_t dilation = 1;
    int64_t padBefore = 0;
    int64_t padAfter = 0;
};

/// Consecutive positions at which one tap reads elements of the plane, Window::step() apart, and not padding.
struct Run {
    int64_t position;
    int64_t element;
    int64_t length;
};

/// A window that slides over a plane of one or more axes: the geometry of convolution and pooling. Elements,
/// positions and taps are each numbered in row-major order.
class Window {
public:
    /// Throws LimitExceeded if a count overflows.
    explicit Window(std::vector<WindowAxis> axes);

    const std::vector<WindowAxis>& axes() const { return m_axes; }
    int64_t planeSize() const { return m_planeSize; }
    int64_t positions() const { return m_positions; }
    int64_t taps() const { return m_taps; }
    int64_t step() const { return m_axes.back().stride; }
    /// Whether the only tap reads element p at each position p.
    bool isPointwise() const;

    /// The runs of one tap within the positions [begin, end), in order.
    std::vector<Run> runs(int64_t tap, int64_t begin, int64_t end) const;

private:
    std::vector<WindowAxis> m_axes;
    int64_t m_planeSize;
    int64_t m_positions;
    int64_t m_taps;
};

/// Calls visit(position, element) along a run, in loops that vectorise for the usual steps. No call may read
/// what another writes.
template <class Visitor>
void walkRun(Run run, int64_t step, Visitor visit)
{
    const auto walk = [&](auto knownStep) {
#ifndef __clang__
#pragma GCC ivdep
#endif
        for (int64_t i = 0; i < run.length; ++i)
            visit(run.position + i, run.element + i * knownStep);
    };
    if (step == 1)
        walk(std::integral_constant<int64_t, 1>());
    else if (step == 2)
        walk(std::integral_constant<int64_t, 2>());
    else
        walk(step);
}

} // namespace opscope::kernels
