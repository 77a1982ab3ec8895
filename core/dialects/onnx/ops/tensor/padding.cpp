// Pad and CenterCropPad. Negative padding crops.

#include "core/dialects/onnx/ops/math/upgrades.h"
#include "core/dialects/onnx/ops/tensor/sizes.h"
#include "core/ops/tensors/elementwise.h"
#include "core/ops/tensors/movement.h"

#include <algorithm>

namespace opscope {
namespace {

enum class Mode : uint8_t { Constant, Reflect, Edge, Wrap };

Mode modeOf(const OpContext& c)
{
    return static_cast<Mode>(c.choice("mode", {"constant", "reflect", "edge", "wrap"}));
}

/// What is added before each axis of the input, then what is added after each.
Dims paddingOf(const OpContext& c)
{
    const int64_t rank = c.fact(0).rank();
    const Ints axes = c.has(3) ? normalizeAxes(knownInts(c.fact(3)), rank) : countUp(0, rank);
    const Dims given = c.fact(1).contents();
    if (given.size() != 2 * axes.size())
        throw Invalid(tr("there are %1 pads for %2 axes", given.size(), axes.size()));
    Dims pads(2 * rank, 0);
    for (size_t i = 0; i < axes.size(); ++i) {
        pads[axes[i]] = given[i];
        pads[rank + axes[i]] = given[axes.size() + i];
    }
    return pads;
}

void padRule(ShapeContext& c)
{
    modeOf(c);
    Dims shape = c.input(0).dims();
    c.setShape(0, Dims(shape.size()));
    const Dims pads = paddingOf(c);
    for (size_t axis = 0; axis < shape.size(); ++axis)
        shape[axis] = shape[axis] + pads[axis] + pads[shape.size() + axis];
    c.setShape(0, shape);
}

/// The part of `x` that lies within `shape` when its first element is put at `corner`.
Tensor cropped(const Tensor& x, const Ints& corner, const Shape& shape)
{
    Shape kept = x.shape();
    kernels::Layout layout{stridesOf(kept)};
    for (size_t axis = 0; axis < kept.size(); ++axis) {
        const int64_t shift = std::clamp(corner[axis], -kept[axis], shape[axis]);
        const int64_t begin = std::max<int64_t>(-shift, 0);
        kept[axis] = std::min(kept[axis], shape[axis] - shift) - begin;
        layout.offset += begin * layout.strides[axis];
    }
    return stridedCopy(x, std::move(kept), layout);
}

/// `x` put at `corner` of a tensor that is filled with `value`, or with zeros if that is null.
Tensor placed(const Tensor& x, const Ints& corner, const Shape& shape, const Tensor& value = {})
{
    Tensor part = cropped(x, corner, shape);
    if (part.shape() == shape)
        return part;
    Tensor result = value ? Tensor(x.dtype(), shape) : Tensor::zeros(x.dtype(), shape);
    kernels::Layout layout{stridesOf(shape)};
    if (value) {
        requireSameType(x, value);
        kernels::copyStrided(x.dtype(), shape, value.reshaped({}).data(), {Ints(shape.size())}, result.mutableData(),
                             layout);
    }
    for (size_t axis = 0; axis < shape.size(); ++axis)
        layout.offset += std::clamp<int64_t>(corner[axis], 0, shape[axis]) * layout.strides[axis];
    copyInto(result, layout, part);
    return result;
}

/// The position of an axis that stands for one that may lie outside it.
int64_t sourcePosition(Mode mode, int64_t position, int64_t size)
{
    if (mode == Mode::Edge || size == 1)
        return std::clamp<int64_t>(position, 0, size - 1);
    const int64_t period = mode == Mode::Wrap ? size : 2 * (size - 1);
    const int64_t phase = (position % period + period) % period;
    return phase < size ? phase : period - phase;
}

void pad(KernelContext& c)
{
    const Shape shape = c.outputShape(0);
    const Ints pads = toShape(paddingOf(c));
    const Mode mode = modeOf(c);
    if (mode == Mode::Constant)
        return c.setOutput(0, placed(c.input(0), pads, shape, c.has(2) ? c.input(2) : Tensor()));

    // Asking for the output refuses one that is too large before its positions are listed.
    if (c.output(0).size() == 0)
        return;
    Tensor x = cropped(c.input(0), pads, shape);
    if (x.size() == 0)
        throw Invalid(tr("there is no element to pad with in mode “%1”", c.text("mode")));
    for (int64_t axis = x.rank(); axis-- > 0;) {
        if (x.dim(axis) == shape[axis])
            continue;
        Ints positions = countUp(0, shape[axis]);
        for (int64_t& position : positions)
            position = sourcePosition(mode, position - std::max<int64_t>(pads[axis], 0), x.dim(axis));
        x = gatherTensor(x, axis, std::move(positions));
    }
    c.setOutput(0, x);
}

void padWithAttributes(Expander& e)
{
    const Term x = e.input(0);
    const Term pads = e.vector(e.ints(e.version() == 1 ? "paddings" : "pads"));
    upgrade(e, {x, pads, e.real("value") != 0 ? scalarLike(x, e.real("value")) : Term()}, e.forward({"mode"}));
}

void centerRule(ShapeContext& c)
{
    Dims shape = c.input(0).dims();
    const Ints axes = normalizeAxes(c.ints("axes", countUp(0, std::ssize(shape))), std::ssize(shape));
    const Dims sizes = c.input(1).hasNumericShape() ? c.input(1).contents() : Dims(axes.size());
    if (sizes.size() != axes.size())
        throw Invalid(tr("there are %1 sizes for %2 axes", sizes.size(), axes.size()));
    for (size_t i = 0; i < axes.size(); ++i)
        shape[axes[i]] = sizes[i];
    c.setShape(0, shape);
}

void center(KernelContext& c)
{
    const Shape shape = c.outputShape(0);
    Ints corner(shape.size());
    std::ranges::transform(shape, c.input(0).shape(), corner.begin(),
                           [](int64_t to, int64_t from) { return (to - from) / 2; });
    c.setOutput(0, placed(c.input(0), corner, shape));
}

} // namespace

void definePadding(OpTable& table)
{
    table.category(Category::Shape);
    table.op("Pad", 1, 10).expansion(padWithAttributes);
    table.op("Pad", 11).rule(padRule).kernel(pad);
    table.op("CenterCropPad", 18).rule(centerRule).kernel(center);
}

} // namespace opscope
