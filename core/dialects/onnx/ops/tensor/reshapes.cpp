// The ops that read a shape or give the same elements another one. None needs a kernel.

#include "core/dialects/onnx/ops/ambiguities.h"
#include "core/dialects/onnx/ops/math/upgrades.h"
#include "core/dialects/onnx/ops/tensor/elements.h"

#include <algorithm>

namespace opscope {
namespace {

void shapeRule(ShapeContext& c)
{
    c.setShape(0, Dims(1));
    const Dims& dims = c.input(0).dims();
    const int64_t rank = std::ssize(dims);
    const auto clamped = [rank](int64_t axis) { return std::clamp<int64_t>(axis < 0 ? axis + rank : axis, 0, rank); };
    const int64_t begin = clamped(c.integer("start", 0));
    const int64_t end = std::max(begin, clamped(c.integer("end", rank)));
    c.setOutput(0, Fact::withElements(DType::Int64, {end - begin}, {dims.begin() + begin, dims.begin() + end}));
}

void sizeRule(ShapeContext& c)
{
    c.setShape(0, {});
    c.setOutput(0, Fact::withElements(DType::Int64, {}, {product(c.input(0).dims())}));
}

/// The size that makes `others` hold as many elements as `dims`. Sizes that occur in both cancel first, which works for
/// sums of symbols too. A run fails if one of the others is 0, so that dividing by them is sound.
Dim remainingSize(Dims dims, const Dims& others)
{
    Dims divisors;
    for (const Dim& other : others) {
        if (const auto same = std::ranges::find(dims, other); same != dims.end())
            *same = 1;
        else
            divisors.push_back(other);
    }
    return floorDivide(product(dims), product(divisors));
}

/// A symbolic entry is taken for the size itself. That assumes that it does not turn out to be -1, nor 0 where 0 stands
/// for another size: exporters compute such entries from the sizes that they mean.
Dims reshapedDims(const Fact& x, const Dims& wanted, bool allowZero)
{
    Dims shape = wanted;
    Dims rest = x.shape.value_or(Dims(1));
    Dims others;
    std::optional<size_t> open;
    for (size_t axis = 0; axis < shape.size(); ++axis) {
        Dim& size = shape[axis];
        if (size == -1 && !open) {
            open = axis;
        } else if (size == 0 && !allowZero) {
            if (x.shape && axis >= x.shape->size())
                throw Invalid(tr("the shape %1 copies axis %2, which the shape %3 lacks", wanted, axis, *x.shape));
            size = x.shape ? x.dims()[axis] : Dim();
            if (x.shape && size != 0)
                rest[axis] = 1;
            else
                others.push_back(size);
        } else if (size.isNumber() && size.number() < 0) {
            throw Invalid(tr("the shape %1 may have no negative size but one -1", wanted));
        } else {
            if (!size.isNumber() && (0 - size).isNonNegative())
                size = Dim();
            others.push_back(size);
        }
    }
    if (open && product(others) == 0)
        throw Invalid(tr("the -1 in the shape %1 could be any size, since another size is 0", wanted));
    if (open)
        shape[*open] = remainingSize(rest, others);
    return shape;
}

void reshapeRule(ShapeContext& c)
{
    const Fact& x = c.input(0);
    const Dims wanted = c.input(1).contents();
    const Dims shape = reshapedDims(x, wanted, c.flag("allowzero"));
    if (x.shape) {
        const Dim given = product(x.dims());
        const bool isOpen = std::ranges::count(wanted, Dim(-1)) > 0;
        if (isOpen && given.differsFrom(product(shape)))
            throw Invalid(
                tr("the %1 elements of shape %2 cannot be divided into the shape %3", given, x.dims(), wanted));
        if (given.differsFrom(product(shape)) || (allNumbers(shape) && product(shape).isUnknown())) {
            throw Invalid(
                tr("the shape %1 has %2 elements, but the shape %3 has %4", x.dims(), given, shape, product(shape)));
        }
    }
    setReshaped(c, shape);
}

void flattenRule(ShapeContext& c)
{
    c.setShape(0, Dims(2));
    const std::span<const Dim> dims = c.input(0).dims();
    const int64_t rank = std::ssize(dims);
    const int64_t axis = c.integer("axis") == rank ? rank : normalizeAxis(c.integer("axis"), rank);
    setReshaped(c, {product(dims.first(axis)), product(dims.subspan(axis))});
}

void squeezeRule(ShapeContext& c)
{
    const Dims& dims = c.input(0).dims();
    Ints axes;
    if (c.has(1)) {
        const Dims given = c.input(1).contents();
        if (given.size() <= dims.size())
            c.setShape(0, Dims(dims.size() - given.size()));
        axes = normalizeAxes(toShape(given), std::ssize(dims));
    }
    Dims shape;
    for (int64_t axis = 0; axis < std::ssize(dims); ++axis) {
        const Dim& size = dims[axis];
        const bool goes = c.has(1) ? std::ranges::count(axes, axis) > 0 : !size.differsFrom(1) && size.number() == 1;
        if (goes && size.differsFrom(1))
            throw Invalid(tr("axis %1 of shape %2 does not have size 1", axis, dims));
        if (!goes)
            shape.push_back(size);
    }
    setReshaped(c, shape);
}

void unsqueezeRule(ShapeContext& c)
{
    Dims shape = c.input(0).dims();
    const Dims given = c.input(1).contents();
    const int64_t rank = std::ssize(shape) + std::ssize(given);
    c.setShape(0, Dims(rank));
    Ints axes = normalizeAxes(toShape(given), rank);
    std::ranges::sort(axes);
    for (const int64_t axis : axes)
        shape.insert(shape.begin() + axis, 1);
    setReshaped(c, shape);
}

/// For the versions in which the second input was the attribute `name`.
Expansion requiredAttributeInput(const char* name)
{
    return [name](Expander& e) { upgrade(e, {e.input(0), e.vector(e.ints(name))}); };
}

} // namespace

void defineReshapes(OpTable& table)
{
    table.category(Category::Shape);
    table.op("Shape").roles({Role::ReadsShape}).rule(shapeRule);
    table.op("Size").roles({Role::ReadsShape}).rule(sizeRule);
    table.op("Reshape", 1, 4).expansion(requiredAttributeInput("shape"));
    table.op("Reshape", 5).roles({Role::Rearranges}).rule(reshapeRule);
    table.op("Flatten").roles({Role::Rearranges}).like("Reshape").rule(flattenRule);
    table.op("Squeeze", 1, 12).expansion([](Expander& e) { upgrade(e, {e.input(0), attributeInput(e, "axes")}); });
    table.op("Squeeze", 13).roles({Role::Rearranges}).like("Reshape").ambiguity(squeezeOfNoAxes).rule(squeezeRule);
    table.op("Unsqueeze", 1, 12).expansion(requiredAttributeInput("axes"));
    table.op("Unsqueeze", 13).roles({Role::Rearranges}).like("Reshape").rule(unsqueezeRule);

    table.category(Category::Data);
    table.op("Identity").roles({Role::Identity, Role::PassThrough}).rule(passThrough);
}

} // namespace opscope
