#include "core/dialects/onnx/ops/tensor/sizes.h"

#include <charconv>

namespace opscope {
namespace {

Dim formula(const std::string& function, const Dim& a, const Dim& b)
{
    // A longer name tells a reader nothing, and nested ones would grow without bound.
    constexpr size_t longestName = 80;
    const std::string name = function + '(' + toString(a) + ',' + toString(b) + ')';
    return a.isUnknown() || b.isUnknown() || name.size() > longestName ? Dim() : Dim::symbol(name);
}

/// Whether `capped` is `size` up to a limit of two or more. Past the limit, the two then do not broadcast.
bool isCapped(const Dim& capped, const Dim& size)
{
    const std::string name = capped.symbolName();
    int64_t limit = 0;
    std::from_chars(name.data() + (name.rfind(',') + 1), name.data() + name.size(), limit);
    return limit >= 2 && capped == smallerSize(size, limit);
}

} // namespace

Dim atLeastZero(const Dim& number)
{
    if (number.isNonNegative())
        return number;
    return number.isNumber() || (0 - number).isNonNegative() ? 0 : formula("max", number, 0);
}

Dim smallerSize(const Dim& a, const Dim& b)
{
    if (a == 0 || (b - a).isNonNegative())
        return a;
    if (b == 0 || (a - b).isNonNegative())
        return b;
    const bool inOrder = b.isNumber() || (!a.isNumber() && toString(a) < toString(b));
    return inOrder ? formula("min", a, b) : formula("min", b, a);
}

Dims broadcastSizes(const Dims& a, const Dims& b)
{
    Dims result = broadcastDims(a, b);
    for (size_t back = 1; back <= std::min(a.size(), b.size()); ++back) {
        const Dim& left = a[a.size() - back];
        const Dim& right = b[b.size() - back];
        Dim& dim = result[result.size() - back];
        if (dim.isUnknown() && isCapped(left, right))
            dim = right;
        else if (dim.isUnknown() && isCapped(right, left))
            dim = left;
    }
    return result;
}

Dims broadcastInputs(ShapeContext& c)
{
    Dims shape = c.input(0).dims();
    for (size_t i = 1; i < c.inputCount(); ++i)
        shape = broadcastSizes(shape, c.input(i).dims());
    c.setShape(0, shape);
    return shape;
}

Dim onlyElement(const Fact& fact)
{
    if (fact.shape && product(*fact.shape).differsFrom(1))
        throw Invalid(tr("expected a single number, but the shape is %1", *fact.shape));
    return fact.value || fact.elements ? fact.contents().front() : Dim();
}

Ints knownInts(const Fact& fact)
{
    return toShape(fact.contents());
}

int64_t statedAxis(const OpContext& c)
{
    return normalizeAxis(c.integer("axis"), c.fact(0).rank());
}

void requireRank(const ShapeContext& c, size_t input, int64_t rank)
{
    if (c.input(input).rank() != rank)
        throw Invalid(tr("input %1 must have rank %2, but its shape is %3", input, rank, c.input(input).dims()));
}

} // namespace opscope
