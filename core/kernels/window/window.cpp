#include "core/kernels/window/window.h"

#include <algorithm>

namespace opscope::kernels {
namespace {

int64_t productOf(const std::vector<WindowAxis>& axes, int64_t WindowAxis::*member)
{
    Ints sizes;
    for (const WindowAxis& axis : axes)
        sizes.push_back(axis.*member);
    return elementCount(sizes);
}

/// The first position at which a tap that reads `shift` at position 0 reads `element` or a later one.
int64_t firstReaching(int64_t element, int64_t shift, int64_t stride)
{
    return element <= shift ? 0 : (element - shift + stride - 1) / stride;
}

} // namespace

Window::Window(std::vector<WindowAxis> axes)
    : m_axes(std::move(axes)), m_planeSize(productOf(m_axes, &WindowAxis::length)),
      m_positions(productOf(m_axes, &WindowAxis::positions)), m_taps(productOf(m_axes, &WindowAxis::taps))
{
}

bool Window::isPointwise() const
{
    return std::ranges::all_of(m_axes, [](const WindowAxis& axis) {
        return axis.taps == 1 && axis.stride == 1 && axis.padBefore == 0 && axis.positions == axis.length;
    });
}

std::vector<Run> Window::runs(int64_t tap, int64_t begin, int64_t end) const
{
    std::vector<Run> found;
    if (begin >= end)
        return found;
    Ints shifts(m_axes.size());
    for (size_t i = m_axes.size(); i-- > 0; tap /= m_axes[i].taps)
        shifts[i] = tap % m_axes[i].taps * m_axes[i].dilation - m_axes[i].padBefore;

    const WindowAxis& last = m_axes.back();
    const int64_t firstInside = firstReaching(0, shifts.back(), last.stride);
    const int64_t endInside = std::min(last.positions, firstReaching(last.length, shifts.back(), last.stride));
    // A line is all positions along the last axis.
    for (int64_t line = begin / last.positions; line * last.positions < end; ++line) {
        const int64_t lineStart = line * last.positions;
        const int64_t from = std::max(firstInside, begin - lineStart);
        const int64_t to = std::min(endInside, end - lineStart);
        int64_t element = from * last.stride + shifts.back();
        int64_t pitch = last.length;
        int64_t rest = line;
        bool inside = from < to;
        for (size_t i = m_axes.size() - 1; inside && i-- > 0;) {
            const WindowAxis& axis = m_axes[i];
            const int64_t position = i == 0 ? rest : rest % axis.positions;
            const int64_t coordinate = position * axis.stride + shifts[i];
            inside = coordinate >= 0 && coordinate < axis.length;
            element += inside ? coordinate * pitch : 0;
            pitch *= axis.length;
            rest = i == 0 ? 0 : rest / axis.positions;
        }
        if (inside)
            found.push_back({lineStart + from, element, to - from});
    }
    return found;
}

} // namespace opscope::kernels
