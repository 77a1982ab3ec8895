#pragma once

// Rearranging whole tensors of any type, on all cores. A result may share its elements with the input.
// Axes count from the front. Except where a function says what it throws, the caller has checked the arguments.

#include "core/ir/tensor.h"
#include "core/kernels/movement/copy.h"
#include "core/kernels/reduce/reduce.h"

namespace opscope {

using kernels::AxisSplit;

/// A dense copy of a view of `x`.
Tensor stridedCopy(const Tensor& x, Shape shape, const kernels::Layout& layout);
/// Writes all of `x` to a view of `target`, which must not be shared yet.
void copyInto(Tensor& target, const kernels::Layout& layout, const Tensor& x);
/// A copy that shares nothing, and so may be written to.
Tensor copyOf(const Tensor& x);

Tensor transposeTensor(const Tensor& x, const Ints& permutation);
/// `x` with one axis moved to another place.
Tensor moveAxis(const Tensor& x, int64_t from, int64_t to);
Tensor broadcastTensor(const Tensor& x, const Shape& shape);
/// `count` positions along one axis.
Tensor sliceTensor(const Tensor& x, int64_t axis, int64_t begin, int64_t count);
/// Throws Invalid if there are no parts, or they differ in type, rank or the size of another axis.
Tensor concatTensors(const std::vector<Tensor>& parts, int64_t axis);
/// The positions `indices` along one axis. Throws as normalizeIndex().
Tensor gatherTensor(const Tensor& x, int64_t axis, Ints indices);
/// A tensor of `shape`, made of the equally long blocks of `x` that `blocks` number.
Tensor gatherBlocks(const Tensor& x, const Ints& blocks, Shape shape);

/// The elements of a tensor of `shape` that `indices` name along one axis, as in ONNX's GatherElements. On the other
/// axes `indices` must be no larger. Throws as normalizeIndex().
Ints elementOffsets(const Shape& shape, const Tensor& indices, int64_t axis);
/// `index` counted from the front; throws Invalid unless it lies in [-size, size).
int64_t normalizeIndex(int64_t index, int64_t size);
/// The elements of an integer tensor of any size; faster than Tensor::toInts().
Ints indicesOf(const Tensor& indices);

} // namespace opscope
