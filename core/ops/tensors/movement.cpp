#include "core/ops/tensors/movement.h"

#include "core/kernels/movement/rows.h"
#include "core/ops/tensors/elementwise.h"

#include <utility>

namespace opscope {
namespace {

bool isDense(const Shape& shape, const kernels::Layout& layout)
{
    int64_t stride = 1;
    for (size_t axis = shape.size(); axis-- > 0; stride *= shape[axis]) {
        if (shape[axis] != 1 && layout.strides[axis] != stride)
            return false;
    }
    return true;
}

} // namespace

Tensor stridedCopy(const Tensor& x, Shape shape, const kernels::Layout& layout)
{
    if (elementCount(shape) == x.size() && (x.size() == 0 || isDense(shape, layout)))
        return x.reshaped(std::move(shape));
    Tensor result(x.dtype(), std::move(shape));
    kernels::copyStrided(x.dtype(), result.shape(), x.data(), layout, result.mutableData(),
                         {stridesOf(result.shape())});
    return result;
}

void copyInto(Tensor& target, const kernels::Layout& layout, const Tensor& x)
{
    requireSameType(target, x);
    kernels::copyStrided(x.dtype(), x.shape(), x.data(), {stridesOf(x.shape())}, target.mutableData(), layout);
}

Tensor copyOf(const Tensor& x)
{
    Tensor copy(x.dtype(), x.shape());
    copyInto(copy, {stridesOf(x.shape())}, x);
    return copy;
}

Tensor transposeTensor(const Tensor& x, const Ints& permutation)
{
    const Ints strides = stridesOf(x.shape());
    Shape shape;
    kernels::Layout layout;
    for (const int64_t axis : permutation) {
        shape.push_back(x.shape()[axis]);
        layout.strides.push_back(strides[axis]);
    }
    return stridedCopy(x, std::move(shape), layout);
}

Tensor moveAxis(const Tensor& x, int64_t from, int64_t to)
{
    Ints permutation = countUp(0, x.rank());
    permutation.erase(permutation.begin() + from);
    permutation.insert(permutation.begin() + to, from);
    return transposeTensor(x, permutation);
}

Tensor broadcastTensor(const Tensor& x, const Shape& shape)
{
    return stridedCopy(x, shape, {kernels::broadcastStrides(x.shape(), shape.size())});
}

Tensor sliceTensor(const Tensor& x, int64_t axis, int64_t begin, int64_t count)
{
    Shape shape = x.shape();
    shape[axis] = count;
    const Ints strides = stridesOf(x.shape());
    return stridedCopy(x, std::move(shape), {strides, begin * strides[axis]});
}

Tensor concatTensors(const std::vector<Tensor>& parts, int64_t axis)
{
    if (parts.empty())
        throw Invalid(tr("there is nothing to join"));
    if (parts.size() == 1)
        return parts.front();
    Shape shape = parts.front().shape();
    shape[axis] = 0;
    for (const Tensor& part : parts) {
        Shape expected = shape;
        expected[axis] = part.rank() > axis ? part.shape()[axis] : 0;
        if (part.shape() != expected)
            throw Invalid(
                tr("the shapes %1 and %2 cannot be joined along axis %3", parts[0].shape(), part.shape(), axis));
        shape[axis] = (Dim(shape[axis]) + expected[axis]).number();
    }
    Tensor result(parts.front().dtype(), shape);
    kernels::Layout layout{stridesOf(shape)};
    for (const Tensor& part : parts) {
        copyInto(result, layout, part);
        layout.offset += part.shape()[axis] * layout.strides[axis];
    }
    return result;
}

Tensor gatherTensor(const Tensor& x, int64_t axis, Ints indices)
{
    const AxisSplit split(x.shape(), axis);
    for (int64_t& index : indices)
        index = normalizeIndex(index, split.size);
    Shape shape = x.shape();
    shape[axis] = std::ssize(indices);
    Tensor result(x.dtype(), std::move(shape));
    kernels::gatherBlocks(x.dtype(), x.data(), split.outer, split.size * split.inner, indices, split.inner,
                          result.mutableData());
    return result;
}

Tensor gatherBlocks(const Tensor& x, const Ints& blocks, Shape shape)
{
    Tensor result(x.dtype(), std::move(shape));
    if (result.size() > 0)
        kernels::gatherBlocks(x.dtype(), x.data(), 1, 0, blocks, result.size() / std::ssize(blocks),
                              result.mutableData());
    return result;
}

Ints elementOffsets(const Shape& shape, const Tensor& indices, int64_t axis)
{
    Ints offsets = indicesOf(indices);
    Ints strides = stridesOf(shape);
    const int64_t axisStride = std::exchange(strides[axis], 0);
    const std::vector<kernels::Axis> axes = kernels::mergeAxes(indices.shape(), {stridesOf(indices.shape()), strides});
    kernels::forEachRow(axes, kernels::cheapGrain, [&](const kernels::Offsets& first, int64_t count) {
        for (int64_t i = 0; i < count; ++i) {
            int64_t& offset = offsets[first[0] + i];
            offset = first[1] + i * axes.back().strides[1] + normalizeIndex(offset, shape[axis]) * axisStride;
        }
    });
    return offsets;
}

int64_t normalizeIndex(int64_t index, int64_t size)
{
    if (index < -size || index >= size)
        throw Invalid(tr("the index %1 is out of range for an axis of size %2", index, size));
    return index < 0 ? index + size : index;
}

Ints indicesOf(const Tensor& indices)
{
    const Tensor wide = castTensor(indices, DType::Int64);
    const std::span<const int64_t> values = wide.values<int64_t>();
    return {values.begin(), values.end()};
}

} // namespace opscope
