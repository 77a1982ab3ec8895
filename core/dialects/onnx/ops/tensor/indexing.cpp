// The ops that read or write the places that a tensor of indices names.

#include "core/dialects/onnx/ops/math/upgrades.h"
#include "core/dialects/onnx/ops/tensor/elements.h"
#include "core/dialects/onnx/ops/tensor/sizes.h"
#include "core/ops/tensors/elementwise.h"
#include "core/ops/tensors/movement.h"

namespace opscope {
namespace {

void gatherRule(ShapeContext& c)
{
    const int64_t axis = statedAxis(c);
    const Dims& indices = c.input(1).dims();
    Dims shape = c.input(0).dims();
    shape.insert(shape.erase(shape.begin() + axis), indices.begin(), indices.end());
    setMoved(c, 0, shape, [&](const Tensor& x) { return gatherTensor(x, axis, knownInts(c.input(1))); });
}

void gather(KernelContext& c)
{
    c.setOutput(0, gatherTensor(c.input(0), statedAxis(c), indicesOf(c.input(1))).reshaped(c.outputShape(0)));
}

/// The shape of the single elements that input 1 names in input 0.
const Dims& elementsShape(const OpContext& c)
{
    const Dims& data = c.fact(0).dims();
    const Dims& indices = c.fact(1).dims();
    bool fits = data.size() == indices.size();
    for (int64_t axis = 0; fits && axis < std::ssize(data); ++axis)
        fits = axis == statedAxis(c) || !(indices[axis] - data[axis] - 1).isNonNegative();
    if (!fits)
        throw Invalid(tr("indices of shape %1 do not fit data of shape %2", indices, data));
    return indices;
}

Ints elementBlocks(const KernelContext& c)
{
    return elementOffsets(c.input(0).shape(), c.input(1), statedAxis(c));
}

void gatherElementsRule(ShapeContext& c)
{
    c.setShape(0, c.input(1).dims());
    elementsShape(c);
}

/// The shape of the slices of input 0 whose coordinates are the rows of input 1.
Dims slicesShape(const OpContext& c)
{
    const Dims& data = c.fact(0).dims();
    const Dims& indices = c.fact(1).dims();
    const int64_t batchRank = c.integer("batch_dims", 0);
    if (batchRank < 0 || batchRank >= std::ssize(indices) || indices.back().number() > std::ssize(data) - batchRank)
        throw Invalid(tr("indices of shape %1 do not fit data of shape %2", indices, data));
    Dims shape(indices.begin(), indices.end() - 1);
    for (int64_t axis = 0; axis < batchRank; ++axis)
        shape[axis] = mergeDims(shape[axis], data[axis]);
    shape.insert(shape.end(), data.begin() + batchRank + indices.back().number(), data.end());
    return shape;
}

Ints sliceBlocks(const KernelContext& c)
{
    const Shape& shape = c.input(0).shape();
    const int64_t batchRank = c.integer("batch_dims", 0);
    const AxisSplit rows(c.input(1).shape(), batchRank, c.input(1).rank() - 1);
    const Ints coordinates = indicesOf(c.input(1));
    Ints blocks(rows.outer * rows.size);
    for (int64_t row = 0; row < std::ssize(blocks); ++row) {
        blocks[row] = row / rows.size;
        for (int64_t i = 0; i < rows.inner; ++i) {
            const int64_t size = shape[batchRank + i];
            blocks[row] = blocks[row] * size + normalizeIndex(coordinates[row * rows.inner + i], size);
        }
    }
    return blocks;
}

void requireUpdates(const ShapeContext& c, size_t input, const Dims& shape)
{
    if (contradicts(c.input(input), Fact::tensorOf(DType::Unknown, shape)))
        throw Invalid(tr("the updates must have the shape %1, but have %2", shape, c.input(input).dims()));
}

/// The loop that combines an element with its update; null if the update replaces it.
kernels::Loop reductionLoop(const OpContext& c, DType dtype)
{
    using enum kernels::BinaryOp;
    const size_t choice = c.hasAttribute("reduction") ? c.choice("reduction", {"none", "add", "mul", "max", "min"}) : 0;
    if (choice == 0)
        return {};
    const std::array ops =
        dtype == DType::Bool ? std::array{Or, And, Or, And} : std::array{Add, Multiply, Maximum, Minimum};
    return kernels::binaryLoop(ops[choice - 1], computeType(dtype));
}

/// `data` with `updates` written to the equally long blocks that `blocks` number, one after the other.
Tensor scattered(const Tensor& data, const Ints& blocks, const Tensor& updates, const kernels::Loop& combine = {})
{
    requireSameType(data, updates);
    if (updates.size() == 0)
        return data;
    const int64_t blockSize = updates.size() / std::ssize(blocks);
    Tensor result = copyOf(combine ? widened(data) : data);
    if (!combine) {
        kernels::scatterBlocks(data.dtype(), updates.data(), blocks, blockSize, result.mutableData());
        return result;
    }
    const Tensor operands = widened(updates);
    const size_t blockBytes = blockSize * elementSize(result.dtype());
    for (size_t i = 0; i < blocks.size(); ++i) {
        void* target = static_cast<std::byte*>(result.mutableData()) + blocks[i] * blockBytes;
        combine({{target, static_cast<const std::byte*>(operands.data()) + i * blockBytes}, {1, 1}, target, blockSize});
    }
    return castTensor(result, data.dtype());
}

template <class ShapeOfUpdates>
void defineScatter(OpTable::Entry entry, ShapeOfUpdates shapeOfUpdates, Ints (*blocksOf)(const KernelContext&))
{
    entry.cost(cost::unknown).rule([shapeOfUpdates](ShapeContext& c) {
        sameShape(c);
        requireUpdates(c, 2, shapeOfUpdates(c));
    });
    entry.kernel([blocksOf](KernelContext& c) {
        c.setOutput(0, scattered(c.input(0), blocksOf(c), c.input(2), reductionLoop(c, c.input(0).dtype())));
    });
}

void cacheRule(ShapeContext& c)
{
    sameShape(c);
    const int64_t axis = statedAxis(c);
    if (axis == 0)
        c.refuseAttribute("axis");
    Dims shape = c.input(0).dims();
    shape[axis] = Dim();
    requireUpdates(c, 1, shape);
    if (c.has(2) && contradicts(c.input(2), Fact::tensorOf(DType::Unknown, Dims{shape[0]})))
        throw Invalid(tr("there must be one write index for each of %1 samples", shape[0]));
}

void updateCache(KernelContext& c)
{
    const bool isCircular = c.choice("mode", {"linear", "circular"}) == 1;
    const AxisSplit cache(c.input(0).shape(), statedAxis(c));
    const int64_t length = c.input(1).dim(statedAxis(c));
    const Ints starts = c.has(2) ? indicesOf(c.input(2)) : Ints(c.input(0).dim(0));
    Ints blocks;
    for (int64_t line = 0; line < cache.outer && length > 0; ++line) {
        const int64_t start = starts[line / (cache.outer / std::ssize(starts))];
        if (length > cache.size || (!isCircular && (start < 0 || start > cache.size - length)))
            throw Invalid(tr("%1 positions from %2 on do not fit a cache of length %3", length, start, cache.size));
        for (int64_t i = 0; i < length; ++i)
            blocks.push_back(line * cache.size + (start % cache.size + cache.size + i) % cache.size);
    }
    c.setOutput(0, scattered(c.input(0), blocks, c.input(1)));
}

void oneHotRule(ShapeContext& c)
{
    Dims shape = c.input(0).dims();
    const int64_t axis = normalizeAxis(c.integer("axis"), std::ssize(shape) + 1);
    shape.insert(shape.begin() + axis, onlyElement(c.input(1)));
    c.setShape(0, shape);
}

void oneHot(KernelContext& c)
{
    const Shape shape = c.outputShape(0);
    const AxisSplit split(shape, normalizeAxis(c.integer("axis"), std::ssize(shape)));
    const Tensor values = c.input(2).reshaped({2});
    const Ints indices = indicesOf(c.input(0));
    Tensor hot = Tensor::zeros(DType::Bool, shape);
    const std::span<bool> flags = hot.mutableValues<bool>();
    for (int64_t i = 0; i < std::ssize(indices); ++i) {
        const int64_t index = indices[i] < 0 ? indices[i] + split.size : indices[i];
        if (index >= 0 && index < split.size)
            flags[(i / split.inner * split.size + index) * split.inner + i % split.inner] = true;
    }
    c.setOutput(0, selectTensor(hot, sliceTensor(values, 0, 1, 1), sliceTensor(values, 0, 0, 1)));
}

void reverseSequenceRule(ShapeContext& c)
{
    sameShape(c);
    const int64_t batchAxis = c.integer("batch_axis");
    if ((batchAxis != 0 && batchAxis != 1) || c.integer("time_axis") != 1 - batchAxis || c.input(0).rank() < 2)
        throw Invalid(tr("batch_axis and time_axis must be the first two axes of the input"));
    requireRank(c, 1, 1);
    mergeDims(c.input(0).dim(batchAxis), c.input(1).dim(0));
}

void reverseSequence(KernelContext& c)
{
    const Tensor& x = c.input(0);
    const int64_t steps = x.dim(c.integer("time_axis"));
    const Ints strides = stridesOf(std::span(x.shape()).first(2));
    const int64_t timeStride = strides[c.integer("time_axis")];
    const Ints lengths = indicesOf(c.input(1));
    Ints blocks = countUp(0, x.size() == 0 ? 0 : x.dim(0) * x.dim(1));
    for (int64_t sample = 0; sample < std::ssize(lengths) && !blocks.empty(); ++sample) {
        if (lengths[sample] < 0 || lengths[sample] > steps)
            throw Invalid(tr("the length %1 is out of range for a sequence of %2 steps", lengths[sample], steps));
        const int64_t first = sample * strides[c.integer("batch_axis")];
        for (int64_t step = 0; step < lengths[sample]; ++step)
            blocks[first + step * timeStride] = first + (lengths[sample] - 1 - step) * timeStride;
    }
    c.setOutput(0, gatherBlocks(x, blocks, x.shape()));
}

} // namespace

void defineIndexing(OpTable& table)
{
    table.category(Category::Data);
    table.op("Gather").roles({Role::Gathers}).rule(gatherRule).kernel(gather);
    table.op("GatherElements", 11).rule(gatherElementsRule).kernel([](KernelContext& c) {
        c.setOutput(0, gatherBlocks(c.input(0), elementBlocks(c), c.outputShape(0)));
    });
    table.op("GatherND", 11).rule([](ShapeContext& c) { c.setShape(0, slicesShape(c)); }).kernel([](KernelContext& c) {
        c.setOutput(0, gatherBlocks(c.input(0), sliceBlocks(c), c.outputShape(0)));
    });

    table.op("Scatter", 9).cost(cost::unknown).expansion([](Expander& e) {
        e.setOutput(0, e.op("ScatterElements", e.inputs(), e.forward({"axis"})));
    });
    defineScatter(table.op("ScatterElements", 11), elementsShape, elementBlocks);
    defineScatter(table.op("ScatterND", 11), slicesShape, sliceBlocks);
    table.op("TensorScatter", 24).cost(cost::unknown).rule(cacheRule).kernel(updateCache);
    table.op("OneHot", 9).rule(oneHotRule).kernel(oneHot);
    table.op("ReverseSequence", 10).rule(reverseSequenceRule).kernel(reverseSequence);
}

} // namespace opscope
