// Ops that rank, find or number elements.

#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/indices.h"

#include <algorithm>
#include <bit>

namespace opscope::tf {
namespace {

Term countOf(const Term& flags)
{
    return reduceOver("ReduceSum", cast(flags, DType::Int64), {-1});
}

void topK(Expander& e)
{
    requireLeastRank(e.input(0), 1, "input");
    const Term count = e.has(1) ? asSize(e.input(1)) : e.vector({e.integer("k")});
    requireNonNegative(count, "k");
    const Terms top = e.ops("TopK", {e.input(0), count}, {}, 2);
    const DType indexType = e.findAttribute("index_type") ? e.attribute("index_type").toType() : DType::Int32;
    e.setOutputs({top[0], cast(top[1], indexType)});
}

void nthElement(Expander& e)
{
    requireNonNegative(e.input(1), "n");
    const Terms top = e.ops("TopK", {e.input(0), asSize(e.input(1)) + 1}, {{"largest", e.flag("reverse")}}, 2);
    e.setOutput(0, take(top[0], e.index(-1), -1));
}

void inTopK(Expander& e)
{
    const Term scores = e.input(0);
    requireRank(scores, 2, "predictions");
    requireRank(e.input(1), 1, "targets");
    mergeDims(knownSize(scores, 0), knownSize(e.input(1), 0));
    const Term targets = indexVector(e.input(1));
    const Term isClass = isWithin(targets, sizeOf(scores, 1));
    const Term own =
        e.op("GatherElements", {scores, unsqueeze(where(isClass, targets, e.index(0)), {1})}, {{"axis", 1}});
    const Term k = e.has(2) ? asSize(e.input(2)) : e.index(e.integer("k"));
    const Term isSound = binary("Equal", countOf(unary("Not", tfOp("IsFinite", {scores}))), 0);
    const Term isAmongBest = binary("Less", countOf(binary("Greater", scores, own)), k);
    e.setOutput(0, binary("And", binary("And", isClass, isSound), isAmongBest));
}

/// A matrix whose rows are equal where the slices of `x` are. TensorFlow takes no NaN for equal to another.
Term keysOfFloats(const Term& x)
{
    Expander& e = x.expander();
    const Term rows = cast(e.op("Flatten", {x}, {{"axis", 1}}), DType::Float64);
    const Term isNan = unary("IsNaN", rows);
    const Term marks = where(binary("Greater", countOf(isNan), 0), indicesBelow(sizeOf(x, 0)), e.index(-1));
    return concat({where(isNan, scalarLike(rows, 0), rows), unsqueeze(cast(marks, DType::Float64), {1})}, 1);
}

void unique(Expander& e)
{
    const Term x = e.input(0);
    const Ints axes = e.has(1) ? e.input(1).tensor().toInts() : Ints();
    if (axes.size() > 1)
        throw Invalid(tr("expected one axis, but got %1", axes.size()));
    if (axes.empty())
        requireRank(x, 1, "x");
    const int64_t axis = axes.empty() ? 0 : axes.front();
    Terms found;
    if (isFloat(x.dtype())) {
        found = e.ops("Unique", {keysOfFloats(movedAxis(x, axis, 0))}, {{"sorted", 0}, {"axis", 0}}, 4);
        found[0] = take(x, found[1], axis);
    } else {
        found = e.ops("Unique", {x},
                      axes.empty() ? Attributes{{"sorted", 0}} : Attributes{{"sorted", 0}, {"axis", axis}}, 4);
    }
    const DType indexType = e.attribute("out_idx").toType();
    e.setOutputs({found[0], cast(found[2], indexType), cast(found[3], indexType)});
}

void whereTrue(Expander& e)
{
    const Term x = e.input(0);
    requireLeastRank(x, 1, "input");
    e.setOutput(0, transpose(unary("NonZero", cast(x, DType::Bool)), {1, 0}));
}

void listDiff(Expander& e)
{
    const Term x = e.input(0);
    requireRank(x, 1, "x");
    requireRank(e.input(1), 1, "y");
    const Term isKept = binary("Equal", countOf(tfOp("Equal", {unsqueeze(x, {1}), e.input(1)})), 0);
    const Term places = squeeze(unary("NonZero", isKept), {0});
    e.setOutputs({take(x, places), cast(places, e.attribute("out_idx").toType())});
}

void oneHot(Expander& e)
{
    const int64_t axis = e.integer("axis");
    if (axis < -1)
        e.refuseAttribute("axis");
    requireRank(e.input(1), 0, "depth");
    requireNonNegative(e.input(1), "depth");
    const Term on = e.input(2);
    const Term off = e.input(3);
    requireRank(on, 0, "on_value");
    requireRank(off, 0, "off_value");
    // ONNX's OneHot counts a negative index from the back, where TensorFlow sets nothing.
    const Term indices = unsqueeze(cast(e.input(0), DType::Int64), {axis});
    const Term classes = indicesBelow(cast(e.input(1), DType::Int64));
    const Term isHot = binary("Equal", indices, axis == -1 ? classes : padToRank(classes, indices.rank() - axis));
    const auto holds = [](const Term& x, double number) {
        return x.isConstant() && !holdsStrings(x.dtype()) && !isComplex(x.dtype()) && x.tensor().toDouble() == number;
    };
    e.setOutput(0, holds(on, 1) && holds(off, 0) ? cast(isHot, on.dtype()) : where(isHot, on, off));
}

void bucketize(Expander& e)
{
    const std::vector<float>& bounds = e.attribute("boundaries").toFloats();
    if (!std::ranges::is_sorted(bounds))
        throw Invalid(tr("the boundaries must be in ascending order"));
    const Term x = e.input(0).dtype() == DType::Float64 ? e.input(0) : asFloat(e.input(0));
    const Term limits = cast(e.constant(Tensor::of({std::ssize(bounds)}, bounds)), x.dtype());
    e.setOutput(0, cast(countOf(unary("Not", binary("Less", unsqueeze(x, {-1}), limits))), DType::Int32));
}

/// A binary search if the length of the rows is known; otherwise every pair is compared.
Expansion searchSorted(bool passesEquals)
{
    return [passesEquals](Expander& e) {
        const Term rows = e.input(0);
        const Term values = e.input(1);
        requireRank(rows, 2, "sorted_inputs");
        requireRank(values, 2, "values");
        mergeDims(knownSize(rows, 0), knownSize(values, 0));
        const Term length = sizeOf(rows, 1);
        const auto isPassed = [&](const Term& element, const Term& value) {
            return passesEquals ? unary("Not", binary("Less", value, element)) : binary("Less", element, value);
        };
        Term count;
        if (length.isConstant()) {
            count = filled(e.index(0), shapeOf(values));
            for (uint64_t step = std::bit_floor(static_cast<uint64_t>(length.tensor().toInt())); step > 0; step /= 2) {
                const Term next = binary("Min", count + e.index(static_cast<int64_t>(step)), length);
                count = where(isPassed(e.op("GatherElements", {rows, next - 1}, {{"axis", 1}}), values), next, count);
            }
        } else {
            count = countOf(isPassed(unsqueeze(rows, {1}), unsqueeze(values, {2})));
        }
        e.setOutput(0, cast(count, e.attribute("out_type").toType()));
    };
}

} // namespace

void defineSearching(OpTable& table)
{
    table.category(Category::Reduction);
    for (const char* name : {"TopK", "TopKV2"})
        table.op(name).summary(tr("The k largest elements along the last axis, and their positions.")).expansion(topK);
    for (const char* name : {"InTopK", "InTopKV2"})
        table.op(name).summary(tr("Whether each row's target is among its k best classes.")).expansion(inTopK);
    table.op("NthElement").summary(tr("The element of a given rank along the last axis.")).expansion(nthElement);

    table.category(Category::Data);
    for (const char* name : {"Unique", "UniqueV2", "UniqueWithCounts", "UniqueWithCountsV2"}) {
        table.op(name)
            .cost(cost::unknown)
            .summary(tr("The distinct elements in the order of their first appearance, and where each element went."))
            .expansion(unique);
    }
    table.op("Where").summary(tr("The coordinates of the elements that are true or not zero.")).expansion(whereTrue);
    table.op("ListDiff")
        .summary(tr("The elements of x that y does not hold, and their positions."))
        .expansion(listDiff);
    table.op("OneHot").summary(tr("For each index, a vector that is set at that position alone.")).expansion(oneHot);
    table.op("Bucketize").summary(tr("How many of the boundaries each element has reached.")).expansion(bucketize);
    table.op("LowerBound")
        .summary(tr("For each value, how many elements of a sorted row are smaller."))
        .expansion(searchSorted(false));
    table.op("UpperBound")
        .summary(tr("For each value, how many elements of a sorted row are not larger."))
        .expansion(searchSorted(true));
}

} // namespace opscope::tf
