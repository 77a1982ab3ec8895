// Slice and Split.

#include "core/dialects/onnx/ops/ambiguities.h"
#include "core/dialects/onnx/ops/math/upgrades.h"
#include "core/dialects/onnx/ops/tensor/elements.h"
#include "core/dialects/onnx/ops/tensor/sizes.h"
#include "core/ops/tensors/movement.h"

#include <algorithm>

namespace opscope {
namespace {

/// What Slice is asked to take of one axis.
struct Cut {
    int64_t axis;
    Dim start;
    Dim end;
    Dim step;
};

struct Positions {
    int64_t first;
    int64_t count;
};

std::vector<Cut> cutsOf(const OpContext& c)
{
    const Dims starts = c.fact(1).contents();
    const Dims ends = c.fact(2).contents();
    const Ints axes = normalizeAxes(c.has(3) ? knownInts(c.fact(3)) : countUp(0, std::ssize(starts)), c.fact(0).rank());
    const Dims steps = c.has(4) ? c.fact(4).contents() : Dims(starts.size(), 1);
    if (ends.size() != starts.size() || axes.size() != starts.size() || steps.size() != starts.size())
        throw Invalid(tr("starts, ends, axes and steps must be equally long"));
    std::vector<Cut> cuts;
    for (size_t i = 0; i < axes.size(); ++i) {
        if (steps[i] == 0)
            throw Invalid(tr("a step is 0"));
        cuts.push_back({axes[i], starts[i], ends[i], steps[i]});
    }
    return cuts;
}

Positions positionsOf(const Cut& cut, int64_t size)
{
    if (size == 0)
        return {0, 0};
    const int64_t step = cut.step.number();
    const auto place = [size](const Dim& bound, int64_t lowest, int64_t highest) {
        return std::clamp(bound.number() < 0 ? bound.number() + size : bound.number(), lowest, highest);
    };
    const int64_t first = place(cut.start, 0, step > 0 ? size : size - 1);
    const int64_t end = step > 0 ? place(cut.end, 0, size) : place(cut.end, -1, size - 1);
    if (step > 0)
        return {first, end > first ? (end - first - 1) / step + 1 : 0};
    return {first, end < first ? (end - first + 1) / step + 1 : 0};
}

// Exporters write the limits of int32 or int64 for "to the end". An axis of open size is assumed to be shorter.
constexpr int64_t farBound = std::numeric_limits<int32_t>::max();

bool isFarAhead(const Dim& bound)
{
    return bound.isNumber() && bound.number() >= farBound;
}

bool isFarBack(const Dim& bound)
{
    return bound.isNumber() && bound.number() <= -farBound;
}

bool isNegative(const Dim& bound)
{
    return (-1 - bound).isNonNegative();
}

/// How many positions lie from the start up to the end, if either or the size is symbolic.
Dim forwardLength(const Cut& cut, const Dim& size)
{
    const auto fromBack = [&](const Dim& bound) {
        return isFarBack(bound) ? 0 : (isNegative(bound) ? atLeastZero(size + bound) : Dim());
    };
    const bool reachesEnd = isFarAhead(cut.end) || cut.end == size;
    if (reachesEnd && isNegative(cut.start))
        return isFarBack(cut.start) ? size : smallerSize(size, 0 - cut.start);
    const Dim start = cut.start.isNonNegative() ? cut.start : fromBack(cut.start);
    const Dim end = reachesEnd ? size : (cut.end.isNonNegative() ? smallerSize(cut.end, size) : fromBack(cut.end));
    return start == 0 ? end : atLeastZero(end - start);
}

Dim cutSize(const Cut& cut, const Dim& size)
{
    if (allNumbers({size, cut.start, cut.end, cut.step}))
        return positionsOf(cut, size.number()).count;
    if (!cut.step.isNumber())
        return {};
    if (cut.step.number() > 0)
        return ceilDivide(forwardLength(cut, size), cut.step);
    const bool reversesAll = cut.step == -1 && (cut.start == -1 || isFarAhead(cut.start)) && isFarBack(cut.end);
    return reversesAll ? size : Dim();
}

Tensor sliced(const Tensor& x, const std::vector<Cut>& cuts)
{
    Shape shape = x.shape();
    kernels::Layout layout{stridesOf(shape)};
    for (const Cut& cut : cuts) {
        const Positions positions = positionsOf(cut, shape[cut.axis]);
        shape[cut.axis] = positions.count;
        layout.offset += positions.first * layout.strides[cut.axis];
        // A step that is never taken may be large enough to overflow.
        layout.strides[cut.axis] *= positions.count > 1 ? cut.step.number() : 1;
    }
    return stridedCopy(x, std::move(shape), layout);
}

void sliceRule(ShapeContext& c)
{
    Dims shape = c.input(0).dims();
    c.setShape(0, Dims(shape.size()));
    const std::vector<Cut> cuts = cutsOf(c);
    for (const Cut& cut : cuts)
        shape[cut.axis] = cutSize(cut, shape[cut.axis]);
    setMoved(c, 0, shape, [&](const Tensor& x) { return sliced(x, cuts); });
}

void sliceWithAttributes(Expander& e)
{
    upgrade(e, {e.input(0), e.vector(e.ints("starts")), e.vector(e.ints("ends")), attributeInput(e, "axes")});
}

/// Whether the sizes of the parts are given. An empty list stands for none.
bool hasSizes(const OpContext& c)
{
    return c.has(1) && product(c.fact(1).shape.value_or(Dims(1))) != 0;
}

Dims partSizes(const OpContext& c)
{
    const Dim& total = c.fact(0).dim(statedAxis(c));
    const auto count = static_cast<int64_t>(c.outputCount());
    if (count == 0 || c.integer("num_outputs", count) != count)
        throw Invalid(tr("num_outputs is %1, but the node has %2 outputs", c.integer("num_outputs", 1), count));
    if (!hasSizes(c)) {
        Dims sizes(count, ceilDivide(total, count));
        if (c.hasAttribute("num_outputs"))
            sizes.back() = total - sizes.front() * (count - 1);
        if (total.isNumber() && !c.hasAttribute("num_outputs") && total.number() % count != 0)
            throw Invalid(tr("the size %1 is no multiple of %2", total, count));
        return sizes;
    }
    Dims sizes = c.fact(1).hasNumericShape() ? c.fact(1).contents() : Dims(count);
    Dim sum = 0;
    for (const Dim& size : sizes)
        sum = sum + size;
    if (std::ssize(sizes) != count || sum.differsFrom(total) || (allNumbers(sizes) && sum.isUnknown()))
        throw Invalid(tr("the sizes %1 do not split %2 elements into %3 parts", sizes, total, count));
    return sizes;
}

void splitRule(ShapeContext& c)
{
    const int64_t axis = statedAxis(c);
    const Dims sizes = partSizes(c);
    Dims shape = c.input(0).dims();
    for (size_t i = 0; i < sizes.size(); ++i) {
        shape[axis] = sizes[i];
        c.setShape(i, shape);
    }
    // Only now are all sizes known not to be negative, and so every part to lie within the axis.
    int64_t begin = 0;
    for (size_t i = 0; i < sizes.size() && c.input(0).elements && allNumbers(sizes); begin += sizes[i++].number()) {
        shape[axis] = sizes[i];
        setMoved(c, i, shape, [&](const Tensor& x) { return sliceTensor(x, axis, begin, sizes[i].number()); });
    }
}

void split(KernelContext& c)
{
    const int64_t axis = statedAxis(c);
    int64_t begin = 0;
    for (size_t i = 0; i < c.outputCount(); ++i) {
        const int64_t size = c.outputShape(i)[axis];
        if (c.wants(i))
            c.setOutput(i, sliceTensor(c.input(0), axis, begin, size));
        begin += size;
    }
}

void splitWithAttribute(Expander& e)
{
    const Term sizes = e.has(1) ? cast(e.input(1), DType::Int64) : attributeInput(e, "split");
    upgrade(e, {e.input(0), sizes}, e.forward({"axis"}));
}

/// From version 18 on, equal parts must be asked for by their number.
void splitWithCount(Expander& e)
{
    Attributes attributes = e.forward({"axis"});
    if (!hasSizes(e))
        attributes.push_back({"num_outputs", e.outputCount()});
    upgrade(e, {e.input(0), hasSizes(e) ? e.input(1) : Term()}, std::move(attributes), 18);
}

} // namespace

void defineSlices(OpTable& table)
{
    table.category(Category::Shape);
    table.op("Slice", 1, 9).expansion(sliceWithAttributes);
    table.op("Slice", 10)
        .roles({Role::Selects})
        .ambiguity(backwardsFromFarEnd)
        .rule(sliceRule)
        .kernel([](KernelContext& c) { c.setOutput(0, sliced(c.input(0), cutsOf(c))); });
    table.op("Split", 1, 12).expansion(splitWithAttribute);
    table.op("Split", 13, 17).rule(splitRule).kernel(split).expansion(splitWithCount);
    table.op("Split", 18).rule(splitRule).kernel(split);
}

} // namespace opscope
