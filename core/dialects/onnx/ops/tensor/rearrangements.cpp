// The ops that reorder, join or repeat whole tensors.

#include "core/dialects/onnx/ops/math/upgrades.h"
#include "core/dialects/onnx/ops/tensor/elements.h"
#include "core/dialects/onnx/ops/tensor/sizes.h"
#include "core/ops/tensors/movement.h"

#include <algorithm>

namespace opscope {
namespace {

Ints permutationOf(const OpContext& c)
{
    const Ints axes = countUp(0, c.fact(0).rank());
    Ints permutation = c.ints("perm", {axes.rbegin(), axes.rend()});
    if (!std::ranges::is_permutation(permutation, axes))
        throw Invalid(tr("%1 is no order of the axes of shape %2", permutation, c.fact(0).dims()));
    return permutation;
}

void transposeRule(ShapeContext& c)
{
    if (c.hasAttribute("perm"))
        c.setShape(0, Dims(c.ints("perm").size()));
    const Ints permutation = permutationOf(c);
    Dims shape;
    for (const int64_t axis : permutation)
        shape.push_back(c.input(0).dims()[axis]);
    setMoved(c, 0, shape, [&](const Tensor& x) { return transposeTensor(x, permutation); });
}

Dims joinedShape(const ShapeContext& c)
{
    size_t first = 0;
    while (!c.input(first).shape && first + 1 < c.inputCount())
        ++first;
    const Dims& example = c.input(first).dims();
    const auto joined = static_cast<size_t>(normalizeAxis(c.integer("axis"), std::ssize(example)));
    Dims shape = example;
    shape[joined] = 0;
    for (size_t i = 0; i < c.inputCount(); ++i) {
        const Dims part = c.input(i).shape.value_or(Dims(shape.size()));
        for (size_t axis = 0; axis < shape.size(); ++axis) {
            if (part.size() != shape.size() || (axis != joined && part[axis].differsFrom(shape[axis])))
                throw Invalid(tr("the shapes %1 and %2 cannot be joined along axis %3", example, part, joined));
            shape[axis] = axis == joined ? shape[axis] + part[axis] : mergeDims(shape[axis], part[axis]);
        }
    }
    return shape;
}

void concatRule(ShapeContext& c)
{
    const Dims shape = joinedShape(c);
    c.setShape(0, shape);
    if (!tracksElements(c, shape))
        return;
    Dims elements;
    std::vector<Tensor> positions;
    for (const Fact& part : c.inputs()) {
        positions.push_back(positionsIn(toShape(part.dims()), std::ssize(elements)));
        std::ranges::copy(part.contents(), std::back_inserter(elements));
    }
    const Tensor order = concatTensors(positions, normalizeAxis(c.integer("axis"), std::ssize(shape)));
    setElements(c, c.input(0).dtype, shape, pickElements(elements, order));
}

void concatKernel(KernelContext& c)
{
    std::vector<Tensor> parts;
    parts.reserve(c.inputCount());
    for (size_t i = 0; i < c.inputCount(); ++i)
        parts.push_back(c.input(i));
    c.setOutput(0, concatTensors(parts, normalizeAxis(c.integer("axis"), parts.front().rank())));
}

void expandRule(ShapeContext& c)
{
    const Dims shape = broadcastSizes(c.input(0).dims(), c.input(1).contents());
    setMoved(c, 0, shape, [&](const Tensor& x) { return broadcastTensor(x, toShape(shape)); });
}

Tensor tiled(const Tensor& x, const Ints& repeats, Shape shape)
{
    Shape spread;
    Shape single;
    for (size_t axis = 0; axis < repeats.size(); ++axis) {
        spread.insert(spread.end(), {repeats[axis], x.shape()[axis]});
        single.insert(single.end(), {1, x.shape()[axis]});
    }
    return broadcastTensor(x.reshaped(single), spread).reshaped(std::move(shape));
}

void tileRule(ShapeContext& c)
{
    Dims shape = c.input(0).dims();
    c.setShape(0, Dims(shape.size()));
    const Dims repeats = c.input(1).contents();
    if (repeats.size() != shape.size())
        throw Invalid(tr("there are %1 repeats for the shape %2", repeats.size(), shape));
    std::ranges::transform(shape, repeats, shape.begin(), std::multiplies());
    setMoved(c, 0, shape, [&](const Tensor& x) { return tiled(x, toShape(repeats), toShape(shape)); });
}

int64_t blockSizeOf(const OpContext& c)
{
    if (c.integer("blocksize") < 1 || c.integer("blocksize") > std::numeric_limits<int32_t>::max())
        c.refuseAttribute("blocksize");
    return c.integer("blocksize");
}

Dim divideEvenly(const Dim& size, int64_t parts)
{
    Dim quotient = floorDivide(size, parts);
    if (size.differsFrom(quotient * parts))
        throw Invalid(tr("the size %1 is no multiple of %2", size, parts));
    return quotient;
}

void spaceToDepthRule(ShapeContext& c)
{
    c.setShape(0, Dims(4));
    requireRank(c, 0, 4);
    const Dims& x = c.input(0).dims();
    const int64_t block = blockSizeOf(c);
    c.setShape(0, {x[0], x[1] * block * block, divideEvenly(x[2], block), divideEvenly(x[3], block)});
}

void spaceToDepth(KernelContext& c)
{
    const Shape& x = c.input(0).shape();
    const int64_t block = blockSizeOf(c);
    const Tensor blocks = c.input(0).reshaped({x[0], x[1], x[2] / block, block, x[3] / block, block});
    c.setOutput(0, transposeTensor(blocks, {0, 3, 5, 1, 2, 4}).reshaped(c.outputShape(0)));
}

void depthToSpaceRule(ShapeContext& c)
{
    c.setShape(0, Dims(4));
    requireRank(c, 0, 4);
    const Dims& x = c.input(0).dims();
    const int64_t block = blockSizeOf(c);
    c.setShape(0, {x[0], divideEvenly(x[1], block * block), x[2] * block, x[3] * block});
}

void depthToSpace(KernelContext& c)
{
    const Tensor& x = c.input(0);
    const int64_t block = blockSizeOf(c);
    const int64_t depth = x.dim(1) / (block * block);
    const bool depthFirst = c.hasAttribute("mode") && c.choice("mode", {"DCR", "CRD"}) == 1;
    const Tensor moved =
        depthFirst
            ? transposeTensor(x.reshaped({x.dim(0), depth, block, block, x.dim(2), x.dim(3)}), {0, 1, 4, 2, 5, 3})
            : transposeTensor(x.reshaped({x.dim(0), block, block, depth, x.dim(2), x.dim(3)}), {0, 3, 4, 1, 5, 2});
    c.setOutput(0, moved.reshaped(c.outputShape(0)));
}

} // namespace

void defineRearrangements(OpTable& table)
{
    table.category(Category::Shape);
    table.op("Transpose").roles({Role::Rearranges}).rule(transposeRule).kernel([](KernelContext& c) {
        c.setOutput(0, transposeTensor(c.input(0), permutationOf(c)));
    });
    table.op("Concat", 1, 3).expansion([](Expander& e) { upgrade(e, e.inputs(), {{"axis", e.integer("axis", 1)}}); });
    table.op("Concat", 4).rule(concatRule).kernel(concatKernel);
    table.op("Expand", 8).roles({Role::Fills}).rule(expandRule).kernel([](KernelContext& c) {
        c.setOutput(0, broadcastTensor(c.input(0), c.outputShape(0)));
    });
    table.op("Tile", 6).roles({Role::Fills}).rule(tileRule).kernel([](KernelContext& c) {
        c.setOutput(0, tiled(c.input(0), c.input(1).toInts(), c.outputShape(0)));
    });
    table.op("SpaceToDepth").rule(spaceToDepthRule).kernel(spaceToDepth);
    table.op("DepthToSpace").rule(depthToSpaceRule).kernel(depthToSpace);
}

} // namespace opscope
