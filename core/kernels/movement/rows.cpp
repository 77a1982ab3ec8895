#include "core/kernels/movement/rows.h"

#include "core/base/parallel.h"

#include <algorithm>

namespace opscope::kernels {
namespace {

void advance(Offsets& offsets, const Axis& axis, int64_t steps)
{
    for (size_t i = 0; i < offsets.size(); ++i)
        offsets[i] += axis.strides[i] * steps;
}

} // namespace

std::vector<Axis> mergeAxes(const Shape& shape, const std::vector<Ints>& strides)
{
    if (elementCount(shape) == 0)
        return {Axis{.size = 0}};
    std::vector<Axis> axes;
    for (size_t index = 0; index < shape.size(); ++index) {
        if (shape[index] == 1)
            continue;
        Axis axis{.size = shape[index]};
        for (size_t i = 0; i < strides.size(); ++i)
            axis.strides.at(i) = strides[i][index];
        Offsets span{};
        advance(span, axis, axis.size);
        if (!axes.empty() && axes.back().strides == span)
            axes.back() = {axes.back().size * axis.size, axis.strides};
        else
            axes.push_back(axis);
    }
    if (axes.empty())
        axes.emplace_back();
    return axes;
}

void forEachRow(const std::vector<Axis>& axes, int64_t grain, const std::function<void(const Offsets&, int64_t)>& row)
{
    int64_t total = 1;
    for (const Axis& axis : axes)
        total *= axis.size;
    parallelFor(total, grain, [&](int64_t begin, int64_t end) {
        const size_t last = axes.size() - 1;
        Ints index(axes.size());
        Offsets offsets{};
        int64_t rest = begin;
        for (size_t axis = axes.size(); axis-- > 0; rest /= axes[axis].size) {
            index[axis] = rest % axes[axis].size;
            advance(offsets, axes[axis], index[axis]);
        }
        for (int64_t position = begin; position < end;) {
            const int64_t count = std::min(axes[last].size - index[last], end - position);
            row(offsets, count);
            position += count;
            advance(offsets, axes[last], -index[last]);
            index[last] = 0;
            for (size_t axis = last; axis-- > 0;) {
                advance(offsets, axes[axis], 1);
                if (++index[axis] < axes[axis].size)
                    break;
                advance(offsets, axes[axis], -axes[axis].size);
                index[axis] = 0;
            }
        }
    });
}

Ints broadcastStrides(const Shape& shape, size_t rank)
{
    Ints strides = stridesOf(shape);
    for (size_t axis = 0; axis < shape.size(); ++axis) {
        if (shape[axis] == 1)
            strides[axis] = 0;
    }
    strides.insert(strides.begin(), rank - shape.size(), 0);
    return strides;
}

} // namespace opscope::kernels
