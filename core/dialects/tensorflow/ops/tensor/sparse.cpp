// Ops on sparse tensors, which come as a matrix of coordinates, a vector of values and a dense shape.

#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/indices.h"
#include "core/ops/tensors/movement.h"

#include <algorithm>

namespace opscope::tf {
namespace {

struct Sparse {
    Term indices;
    Term values;
    Term shape;

    /// Entry i of the result is entry `order[i]` of this.
    Sparse reordered(const Term& order) const { return {take(indices, order), take(values, order), shape}; }
    Terms outputs() const { return {indices, values, shape}; }
};

Sparse checked(const Term& indices, const Term& values, const Term& shape)
{
    requireRank(indices, 2, "indices");
    requireRank(values, 1, "values");
    requireRank(shape, 1, "shape");
    mergeDims(knownSize(indices, 0), knownSize(values, 0));
    const Dim rank = mergeDims(knownSize(indices, 1), knownSize(shape, 0));
    const Term sizes = indexVector(shape);
    return {cast(indices, DType::Int64), values,
            rank.isNumber() && !knownSize(shape, 0).isNumber() ? reshape(sizes, Ints{rank.number()}) : sizes};
}

Sparse firstInputs(const Expander& e)
{
    return checked(e.input(0), e.input(1), e.input(2));
}

/// Equal keys keep their order.
Term ascendingOrder(const Term& keys)
{
    return keys.expander().ops("TopK", {keys, sizeOf(keys, 0)}, {{"largest", 0}}, 2)[1];
}

Sparse inRowMajorOrder(const Sparse& x)
{
    return x.reordered(ascendingOrder(offsetsOf(x.indices, x.shape)));
}

void toDense(Expander& e)
{
    const Term indices = cast(padToRank(e.input(0), 2), DType::Int64);
    const Term values = e.input(2).rank() == 0 ? filled(e.input(2), sizeOf(indices, 0)) : e.input(2);
    const Sparse x = checked(indices, values, e.input(1));
    requireNonNegative(x.shape, "output_shape");
    requireWithin(x.indices, x.shape, "sparse_indices");
    if (e.flag("validate_indices") && x.indices.isConstant() && x.shape.isConstant()) {
        const Ints offsets = indicesOf(offsetsOf(x.indices, x.shape).tensor());
        if (std::ranges::adjacent_find(offsets, std::greater_equal()) != offsets.end())
            throw Invalid(tr("the indices must be in row-major order, and none may be repeated"));
    }
    e.setOutput(0, e.op("ScatterND", {filled(asScalar(e.input(3)), x.shape), x.indices, x.values}));
}

void reshapeSparse(Expander& e)
{
    const Term from = e.input(1);
    const Term given = e.input(2);
    requireRank(e.input(0), 2, "input_indices");
    const Term isOpen = binary("Equal", given, -1);
    const Term known = volumeOf(where(isOpen, e.index(1), given));
    const Term to = where(isOpen, volumeOf(from) / binary("Max", known, 1), given);
    if (from.isConstant() && to.isConstant() &&
        elementCount(from.tensor().toInts()) != elementCount(to.tensor().toInts()))
        throw Invalid(tr("the shape %1 cannot become %2", from.tensor().toInts(), given.tensor().toInts()));
    const Sparse x = checked(e.input(0), take(e.input(0), e.index(0), 1), from);
    e.setOutputs({coordinatesOf(offsetsOf(x.indices, x.shape), to), to});
}

void fillEmptyRows(Expander& e)
{
    const Sparse x = firstInputs(e);
    const Term rows = take(x.indices, e.index(0), 1);
    const Term rowCount = entry(x.shape, 0);
    requireWithin(rows, rowCount, "indices");
    const Term isEmpty = binary("Equal", occurrences(rows, rowCount), 0);
    const Term emptyRows = transpose(unary("NonZero", isEmpty), {1, 0});
    const Term added = binary("Pad", emptyRows, concat({e.vector({0, 0, 0}), sizeOf(x.shape, 0) - 1}, 0));
    const Sparse all{concat({x.indices, added}, 0),
                     concat({x.values, filled(asScalar(e.input(3)), sizeOf(added, 0))}, 0), x.shape};
    const Term order = ascendingOrder(take(all.indices, e.index(0), 1));
    const Sparse result = all.reordered(order);
    e.setOutputs(
        {result.indices, result.values, isEmpty, takeFirst(tfOp("InvertPermutation", {order}), sizeOf(rows, 0))});
}

void sliceSparse(Expander& e)
{
    const Sparse x = firstInputs(e);
    const Term start = e.input(3);
    const Term size = e.input(4);
    const Term moved = x.indices - start;
    const Term misses = reduceOver("ReduceSum", cast(unary("Not", isWithin(moved, size)), DType::Int64), {1});
    const Term kept = squeeze(unary("NonZero", binary("Equal", misses, 0)), {0});
    e.setOutputs(Sparse{moved, x.values, clamp(x.shape - start, e.index(0), size)}.reordered(kept).outputs());
}

void concatSparse(Expander& e)
{
    const size_t count = e.inputCount() / 3;
    Terms indices;
    Terms values;
    Term shape;
    for (size_t i = 0; i < count; ++i) {
        const Sparse part = checked(e.input(i), e.input(count + i), e.input(2 * count + i));
        Ints isAxis(part.shape.dim(0).number(), 0);
        isAxis[normalizeAxis(e.integer("concat_dim"), std::ssize(isAxis))] = 1;
        const Term offset = shape ? shape * e.vector(isAxis) : e.index(0);
        indices.push_back(part.indices + offset);
        values.push_back(part.values);
        shape = part.shape + offset;
    }
    e.setOutputs(inRowMajorOrder({concat(indices, 0), concat(values, 0), shape}).outputs());
}

void multiplyByDense(Expander& e)
{
    const Sparse a = firstInputs(e);
    requireRank(e.input(3), 2, "b");
    requireWithin(a.indices, a.shape, "a_indices");
    const int64_t outer = e.flag("adjoint_a") ? 1 : 0;
    const Term b = e.flag("adjoint_b") ? transpose(conjugate(e.input(3)), {1, 0}) : e.input(3);
    requireShapeOf(b, concat({entry(a.shape, 1 - outer), sizeOf(b, 1)}, 0), "b");
    const Term factors = unsqueeze(outer == 1 ? conjugate(a.values) : a.values, {1});
    const Term zeros = filled(zeroLike(b), concat({entry(a.shape, outer), sizeOf(b, 1)}, 0));
    e.setOutput(0, combineRows(zeros, take(a.indices, e.index(outer), 1),
                               factors * take(b, take(a.indices, e.index(1 - outer), 1)), "add"));
}

void sumSparse(Expander& e)
{
    const Sparse x = firstInputs(e);
    const int64_t rank = x.shape.dim(0).number();
    Ints isKept(rank, 1);
    for (const int64_t axis : e.input(3).tensor().toInts())
        isKept[normalizeAxis(axis, rank)] = 0;
    const Term shape = (x.shape - 1) * e.vector(isKept) + 1;
    const Term sums = tfOp("ScatterNd", {x.indices * e.vector(isKept), x.values, shape});
    Ints gone = countUp(0, rank);
    std::erase_if(gone, [&](int64_t axis) { return isKept[axis] == 1 || e.flag("keep_dims"); });
    e.setOutput(0, squeeze(sums, gone));
}

/// The scores are [time, batch, classes].
void decodeGreedily(Expander& e)
{
    requireRank(e.input(0), 3, "inputs");
    requireRank(e.input(1), 1, "sequence_length");
    const Term scores = transpose(e.input(0), {1, 0, 2});
    const Term lengths = indexVector(e.input(1));
    requireWithin(lengths, sizeOf(scores, 1) + 1, "sequence_length");
    const Term isStep = binary("Less", indicesBelow(sizeOf(scores, 1)), unsqueeze(lengths, {1}));
    const Term best = e.op("ArgMax", {scores}, {{"axis", 2}, {"keepdims", 0}});
    const Term blank =
        e.index(e.integer("blank_index")) + (e.integer("blank_index") < 0 ? sizeOf(scores, 2) : e.index(0));
    Term isKept = binary("And", isStep, unary("Not", binary("Equal", best, blank)));
    if (e.flag("merge_repeated")) {
        const Term previous = slice(e.op("Pad", {best, e.vector({0, 1, 0, 0}), e.index(-1)}), 1, 0, -1);
        isKept = binary("And", isKept, unary("Not", binary("Equal", best, previous)));
    }

    const Term places = transpose(unary("NonZero", isKept), {1, 0});
    const Term columns = binary("GatherND", binary("CumSum", cast(isKept, DType::Int64), e.index(1)), places) - 1;
    const Term taken = where(isStep, reduceOver("ReduceMax", scores, {2}), zeroLike(scores));
    e.setOutputs({concat({slice(places, 1, 0, 1), unsqueeze(columns, {1})}, 1), binary("GatherND", best, places),
                  concat({sizeOf(scores, 0), countToReach(columns)}, 0), -reduceOver("ReduceSum", taken, {1}, true)});
}

} // namespace

void defineSparseOps(OpTable& table)
{
    table.category(Category::Data);
    table.op("SparseToDense")
        .summary(tr("A dense tensor with the given entries, and a default elsewhere."))
        .expansion(toDense);
    table.op("SparseReshape")
        .summary(tr("The coordinates of a sparse tensor under another shape."))
        .expansion(reshapeSparse);
    table.op("SparseReorder")
        .summary(tr("Puts the entries of a sparse tensor in row-major order."))
        .expansion([](Expander& e) { e.setOutputs(inRowMajorOrder(firstInputs(e)).outputs()); });
    table.op("SparseFillEmptyRows")
        .summary(tr("Gives each empty row of a sparse tensor a default entry."))
        .expansion(fillEmptyRows);
    table.op("SparseSlice")
        .summary(tr("The block of a sparse tensor with a given corner and size."))
        .expansion(sliceSparse);
    table.op("SparseConcat").summary(tr("Joins sparse tensors along an axis.")).expansion(concatSparse);
    table.op("CTCGreedyDecoder")
        .summary(tr("The best class at each step, without blanks and repeats, as a sparse matrix."))
        .expansion(decodeGreedily);

    table.category(Category::Math);
    table.op("SparseTensorDenseMatMul")
        .summary(tr("The product of a sparse and a dense matrix."))
        .expansion(multiplyByDense);
    table.op("SparseTensorDenseAdd").summary(tr("The sum of a sparse and a dense tensor.")).expansion([](Expander& e) {
        const Sparse a = firstInputs(e);
        requireShapeOf(e.input(3), a.shape, "b");
        e.setOutput(0, tfOp("TensorScatterAdd", {e.input(3), a.indices, a.values}));
    });
    table.op("SparseReduceSum")
        .summary(tr("The dense sum of a sparse tensor over the given axes."))
        .expansion(sumSparse);
}

} // namespace opscope::tf
