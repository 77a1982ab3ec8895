#include "core/dialects/tensorflow/ops/indices.h"

#include "core/base/small_float.h"
#include "core/ops/tensors/movement.h"

#include <algorithm>
#include <limits>

namespace opscope::tf {

Term asScalar(const Term& x)
{
    return x.fact().shape && x.rank() == 0 ? x : reshape(x, Ints());
}

Term asSize(const Term& x)
{
    const Term size = indexVector(x);
    return knownSize(size, 0) == 1 ? size : reshape(size, Ints{1});
}

Term asFloat(const Term& x)
{
    return cast(x, DType::Float32);
}

Term heightAndWidth(const Term& size, const char* role)
{
    requireRank(size, 1, role);
    if (knownSize(size, 0).differsFrom(2) ||
        std::ranges::any_of(knownEntries(size), [](const Dim& length) { return isSurelyNegative(length - 1); }))
        throw Invalid(tr("the input “%1” must hold a positive height and width", role));
    return indexVector(size);
}

Term flatten(const Term& x)
{
    return x.fact().shape && x.rank() == 1 ? x : reshape(x, Ints{-1});
}

Term filled(const Term& value, const Term& shape)
{
    return binary("Expand", value, shape);
}

Term sizesFrom(const Term& x, int64_t first)
{
    return x.expander().op("Shape", {x}, {{"start", first}});
}

Term sizesBefore(const Term& x, int64_t end)
{
    return x.expander().op("Shape", {x}, {{"end", end}});
}

Term volumeOf(const Term& sizes)
{
    const Dim count = knownSize(sizes, 0);
    if (!count.isNumber())
        return unary("ReduceProd", concat({sizes, sizes.expander().vector({1})}, 0));
    // Inference follows a product of entries further than a reduction.
    Term volume = count == 0 ? sizes.expander().vector({1}) : entry(sizes, 0);
    for (int64_t i = 1; i < count.number(); ++i)
        volume = volume * entry(sizes, i);
    return volume;
}

Term mergeLeadingAxes(const Term& x, int64_t count)
{
    return count == 1 ? x : reshape(x, concat({volumeOf(sizesBefore(x, count)), sizesFrom(x, count)}, 0));
}

Term padToRank(const Term& x, int64_t rank)
{
    return unsqueeze(x, countUp(x.rank(), std::max(rank, x.rank())));
}

Term movedAxis(const Term& x, int64_t from, int64_t to)
{
    Ints order = countUp(0, x.rank());
    const int64_t axis = normalizeAxis(from, x.rank());
    order.erase(order.begin() + axis);
    order.insert(order.begin() + normalizeAxis(to, x.rank()), axis);
    return transpose(x, order);
}

Term take(const Term& x, const Term& indices, int64_t axis)
{
    return x.expander().op("Gather", {x, indices}, {{"axis", axis}});
}

Term takeFirst(const Term& x, const Term& count, int64_t axis)
{
    Expander& e = x.expander();
    return e.op("Slice", {x, e.vector({0}), count, e.vector({axis})});
}

Term reduceOver(const char* op, const Term& x, const Ints& axes, bool keepsAxes)
{
    Expander& e = x.expander();
    // ONNX Runtime ignores a negative axis of an empty tensor.
    const Ints positive = x.fact().shape ? normalizeAxes(axes, x.rank()) : axes;
    if (op == std::string_view("ReduceSum"))
        return e.op(op, {x, e.vector(positive)}, {{"keepdims", keepsAxes}});
    return e.op(op, {x}, {{"axes", positive}, {"keepdims", keepsAxes}});
}

Term clamp(const Term& x, const Term& lowest, const Term& highest)
{
    return binary("Max", binary("Min", x, highest), lowest);
}

Term isWithin(const Term& x, const Term& size)
{
    return binary("And", binary("GreaterOrEqual", x, 0), binary("Less", x, size));
}

void requireWithin(const Term& indices, const Term& size, const char* role)
{
    if (!indices.isConstant() || !size.isConstant())
        return;
    const Ints numbers = indicesOf(indices.tensor());
    const Ints limits = size.tensor().toInts();
    for (size_t i = 0; i < numbers.size() && !limits.empty(); ++i) {
        if (const int64_t limit = limits[i % limits.size()]; numbers[i] < 0 || numbers[i] >= limit)
            throw Invalid(tr("the input “%1” holds %2, which is not in [0, %3)", role, numbers[i], limit));
    }
}

void requireShapeOf(const Term& x, const Term& shape, const char* role)
{
    if (shape.fact().hasElements() &&
        contradicts(Fact{.shape = x.fact().shape}, Fact{.shape = shape.fact().contents()}))
        throw Invalid(tr("the input “%1” must have the shape %2, but is %3", role, shape.fact().contents(), x.fact()));
}

Term countToReach(const Term& indices)
{
    return unary("ReduceMax", concat({indices, indices.expander().vector({-1})}, 0)) + 1;
}

Term occurrences(const Term& indices, const Term& count)
{
    Expander& e = indices.expander();
    return combineRows(filled(e.index(0), count), indices, filled(e.index(1), shapeOf(indices)), "add");
}

Term rowsOfSplits(const Term& splits, const Term& count)
{
    Expander& e = splits.expander();
    requireWithin(splits, count + 1, "splits");
    const Term endings = occurrences(slice(splits, 0, 1), count + 1);
    return takeFirst(binary("CumSum", endings, e.index(0)), count);
}

Term stridesFor(const Term& sizes)
{
    Terms strides{sizes.expander().vector({1})};
    for (int64_t axis = sizes.dim(0).number() - 1; axis > 0; --axis)
        strides.insert(strides.begin(), strides.front() * entry(sizes, axis));
    return slice(concat(strides, 0), 0, 0, sizes.dim(0).number());
}

Term offsetsOf(const Term& coordinates, const Term& sizes)
{
    return reduceOver("ReduceSum", coordinates * stridesFor(sizes), {-1});
}

Term coordinatesOf(const Term& offsets, const Term& sizes)
{
    const Term divisors = binary("Max", sizes, 1);
    return binary("Mod", unsqueeze(offsets, {-1}) / stridesFor(divisors), divisors);
}

Term combineRows(const Term& target, const Term& rows, const Term& updates, const char* reduction)
{
    Expander& e = target.expander();
    constexpr int extremesOpset = 18;
    const std::string_view kind = reduction;
    const OpId scatter{onnxDomain, "ScatterElements", kind == "max" || kind == "min" ? extremesOpset : expansionOpset};
    const Term places = updates.rank() == 1 ? rows : filled(padToRank(rows, updates.rank()), shapeOf(updates));
    return withFullPrecision(target, [&](const Term& wide) {
        return e.apply(scatter, {wide, places, cast(updates, wide.dtype())}, {{"reduction", reduction}}).front();
    });
}

Term zeroLike(const Term& x)
{
    return x.expander().constant(Tensor::zeros(x.dtype(), {}));
}

Term extremeNumber(Expander& e, DType dtype, bool greatest)
{
    if (isSmallFloat(dtype)) {
        const double limit = decodeSmallFloat(dtype, encodeSmallFloat(dtype, std::numeric_limits<double>::max(), true));
        return e.scalar(greatest ? limit : -limit, dtype);
    }
    Tensor number;
    visitIntegerType<float, double>(dtype, [&]<class T>(T) {
        number = Tensor::scalar(greatest ? std::numeric_limits<T>::max() : std::numeric_limits<T>::lowest());
    });
    return e.constant(number);
}

} // namespace opscope::tf
