#include "core/dialects/onnx/ops/math/reducing.h"

#include "core/ops/tensors/casting.h"
#include "core/ops/tensors/movement.h"

#include <algorithm>

namespace opscope {

Tensor reduceTensor(kernels::Reduction reduction, const Tensor& x, Ints axes)
{
    if (axes.empty())
        return x;
    std::ranges::sort(axes);
    Shape shape = x.shape();
    for (const int64_t axis : axes)
        shape[axis] = 1;

    // The kernel takes neighbouring axes. Any others are moved next to the first.
    Ints order = countUp(0, x.rank());
    std::stable_partition(order.begin() + axes.front(), order.end(),
                          [&](int64_t axis) { return std::ranges::binary_search(axes, axis); });
    const Tensor arranged = transposeTensor(widened(x), order);
    Tensor result(arranged.dtype(), std::move(shape));
    const AxisSplit split(arranged.shape(), axes.front(), axes.front() + std::ssize(axes));
    kernels::reduce(reduction, arranged.dtype(), split, arranged.data(), result.mutableData());
    return castTensor(result, x.dtype());
}

} // namespace opscope
