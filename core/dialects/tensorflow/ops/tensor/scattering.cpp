// Ops that read or write the slices that a tensor of coordinates names.

#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/indices.h"

#include <algorithm>

namespace opscope::tf {
namespace {

/// The rows of an input of coordinates, for the first axes of a tensor.
struct Places {
    Term coordinates;
    int64_t depth;
    /// Of the axes that the coordinates count along.
    Term sizes;
    /// Whether each row lies within them; null if the node demands that all do.
    Term isValid{};

    /// With the number of places for a row that is to be ignored.
    Term offsets() const
    {
        const Term all = offsetsOf(coordinates, sizes);
        return isValid ? where(isValid, all, asScalar(volumeOf(sizes))) : all;
    }
};

Places placesIn(const Term& x, const Term& indices, const Term& updates = {})
{
    Expander& e = x.expander();
    requireLeastRank(indices, 1, "indices");
    // If the length of a row of coordinates is open, the rank of the updates tells it.
    const bool isImplied = updates && !indices.dim(-1).isNumber();
    const int64_t depth =
        isImplied ? std::max<int64_t>(x.rank() - (updates.rank() - indices.rank() + 1), 0) : indices.dim(-1).number();
    Places places{cast(indices, DType::Int64), depth, {}};
    requireLeastRank(x, places.depth, "params");
    places.sizes = sizesBefore(x, places.depth);
    if (e.findAttribute("bad_indices_policy") &&
        e.choice("bad_indices_policy", {"IGNORE", "", "DEFAULT", "ERROR"}) == 0) {
        const Term isOutside = unary("Not", isWithin(places.coordinates, places.sizes));
        places.isValid = binary("Equal", reduceOver("ReduceSum", cast(isOutside, DType::Int64), {-1}), 0);
    } else {
        requireWithin(places.coordinates, places.sizes, "indices");
    }
    return places;
}

/// One row for each place, and a last one of zeros if some are ignored.
Term rowsOf(const Term& x, const Places& places)
{
    Term rows = mergeLeadingAxes(x, places.depth);
    if (!places.isValid)
        return rows;
    Expander& e = x.expander();
    return concat({rows, filled(zeroLike(x), concat({e.vector({1}), sizesFrom(rows, 1)}, 0))}, 0);
}

void gatherNd(Expander& e)
{
    const Term x = e.input(0);
    const Places places = placesIn(x, e.input(1));
    const bool isPlain = !places.isValid && places.depth > 0;
    e.setOutput(0, isPlain ? binary("GatherND", x, places.coordinates) : take(rowsOf(x, places), places.offsets()));
}

/// `reduction` is as in ScatterElements.
Term scatterInto(const Term& x, Term indices, const Term& updates, const std::string& reduction)
{
    Expander& e = x.expander();
    // A vector holds single coordinates.
    if (indices.rank() == 1)
        indices = unsqueeze(indices, {1});
    const Places places = placesIn(x, indices, updates);
    requireShapeOf(updates, concat({sizesBefore(indices, -1), sizesFrom(x, places.depth)}, 0), "updates");
    if (reduction == "none" && !places.isValid && places.depth > 0)
        return e.op("ScatterND", {x, places.coordinates, updates});

    if (x.dtype() == DType::Bool && reduction != "none") {
        const Term sum = scatterInto(cast(x, DType::Int32), indices, cast(updates, DType::Int32), reduction);
        return cast(sum, DType::Bool);
    }
    Term rows = combineRows(rowsOf(x, places), flatten(places.offsets()), mergeLeadingAxes(updates, indices.rank() - 1),
                            reduction.c_str());
    if (places.isValid)
        rows = slice(rows, 0, 0, -1);
    return places.depth == 1 ? rows : reshape(rows, shapeOf(x));
}

void scatterNd(Expander& e)
{
    requireRank(e.input(2), 1, "shape");
    requireNonNegative(e.input(2), "shape");
    const Term zeros = filled(zeroLike(e.input(1)), indexVector(e.input(2)));
    e.setOutput(0, scatterInto(zeros, e.input(0), e.input(1), "add"));
}

Expansion scatter(const char* reduction, bool negates = false)
{
    return [=](Expander& e) {
        e.setOutput(0, scatterInto(e.input(0), e.input(1), negates ? -e.input(2) : e.input(2), reduction));
    };
}

void updateSlice(Expander& e)
{
    const Term x = e.input(0);
    const Term all = reshape(indicesBelow(unary("Size", x)), shapeOf(x));
    const Term places =
        tfOp("StridedSlice", {all, e.input(1), e.input(2), e.input(3)},
             e.forward({"begin_mask", "end_mask", "ellipsis_mask", "new_axis_mask", "shrink_axis_mask"}));
    const Term values = tfOp("BroadcastTo", {e.input(4), shapeOf(places)});
    e.setOutput(0, reshape(e.op("ScatterElements", {flatten(x), flatten(places), flatten(values)}), shapeOf(x)));
}

void partition(Expander& e)
{
    const Term groups = e.input(1);
    requireShapeOf(groups, sizesBefore(e.input(0), groups.rank()), "partitions");
    requireWithin(groups, e.index(e.integer("num_partitions")), "partitions");
    const Term rows = mergeLeadingAxes(e.input(0), groups.rank());
    const Term ofRow = flatten(groups);
    for (size_t i = 0; i < e.outputCount(); ++i)
        e.setOutput(i, e.op("Compress", {rows, binary("Equal", ofRow, static_cast<double>(i))}, {{"axis", 0}}));
}

/// The row numbers wrap round.
Expansion changeRows(const char* op)
{
    return [op](Expander& e) {
        requireRank(e.input(1), 1, "i");
        const Term rows = binary("Mod", indexVector(e.input(1)), sizeOf(e.input(0), 0));
        e.setOutput(0, tfOp(op, {e.input(0), unsqueeze(rows, {1}), e.input(2)}));
    };
}

void stitch(Expander& e)
{
    const size_t count = e.inputCount() / 2;
    Terms places;
    Terms rows;
    for (size_t i = 0; i < count; ++i) {
        requireNonNegative(e.input(i), "indices");
        requireShapeOf(e.input(i), sizesBefore(e.input(count + i), e.input(i).rank()), "indices");
        places.push_back(indexVector(flatten(e.input(i))));
        rows.push_back(mergeLeadingAxes(e.input(count + i), e.input(i).rank()));
    }
    const Term all = concat(places, 0);
    const Term updates = concat(rows, 0);
    const Term shape = concat({countToReach(all), sizesFrom(updates, 1)}, 0);
    e.setOutput(0, combineRows(filled(zeroLike(updates), shape), all, updates, "none"));
}

void unravel(Expander& e)
{
    requireRank(e.input(1), 1, "dims");
    const Term sizes = indexVector(e.input(1));
    requireWithin(e.input(0), volumeOf(sizes), "indices");
    const Term coordinates = coordinatesOf(cast(e.input(0), DType::Int64), sizes);
    e.setOutput(0, cast(movedAxis(coordinates, -1, 0), e.input(0).dtype()));
}

} // namespace

void defineScattering(OpTable& table)
{
    table.category(Category::Data);
    table.op("GatherNd")
        .summary(tr("Picks the slices whose coordinates are the rows of the indices."))
        .expansion(gatherNd);
    table.category(Category::Data, {}, cost::unknown);
    table.op("ScatterNd").summary(tr("Adds slices into zeros, at the given coordinates.")).expansion(scatterNd);
    table.op("TensorScatterUpdate")
        .summary(tr("Replaces the slices at the given coordinates."))
        .expansion(scatter("none"));
    for (const char* name : {"TensorScatterAdd", "ScatterNdNonAliasingAdd"})
        table.op(name).summary(tr("Adds to the slices at the given coordinates.")).expansion(scatter("add"));
    table.op("TensorScatterSub")
        .summary(tr("Subtracts from the slices at the given coordinates."))
        .expansion(scatter("add", true));
    table.op("TensorScatterMax")
        .summary(tr("Raises the slices at the given coordinates to at least the updates."))
        .expansion(scatter("max"));
    table.op("TensorScatterMin")
        .summary(tr("Lowers the slices at the given coordinates to at most the updates."))
        .expansion(scatter("min"));
    table.op("InplaceUpdate").summary(tr("Replaces the given rows.")).expansion(changeRows("TensorScatterUpdate"));
    table.op("InplaceAdd").summary(tr("Adds to the given rows.")).expansion(changeRows("TensorScatterAdd"));
    table.op("InplaceSub").summary(tr("Subtracts from the given rows.")).expansion(changeRows("TensorScatterSub"));
    table.category(Category::Data);
    table.op("TensorStridedSliceUpdate")
        .summary(tr("Replaces the part that a Python subscript names."))
        .expansion(updateSlice);
    table.op("DynamicPartition")
        .summary(tr("Deals slices out to the outputs, each to the one that its number names."))
        .expansion(partition);
    for (const char* name : {"DynamicStitch", "ParallelDynamicStitch"})
        table.op(name).summary(tr("Puts the slices of several tensors at the given rows of one.")).expansion(stitch);
    table.op("UnravelIndex").summary(tr("Turns row-major offsets into coordinates.")).expansion(unravel);
}

} // namespace opscope::tf
