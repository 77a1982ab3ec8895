// Ops on ragged tensors, which come as flat values and, for each ragged axis, the splits at which the rows begin.

#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/indices.h"
#include "core/dialects/tensorflow/ops/tensor/sparse_rows.h"

#include <algorithm>

namespace opscope::tf {
namespace {

/// One ragged axis.
struct Partition {
    explicit Partition(const Term& given) : splits(indexVector(given))
    {
        if (splits.isConstant())
            checkedSplits(splits.tensor(), total().tensor().toInt());
        rows = rowsOfSplits(splits, total());
        columns = indicesBelow(total()) - take(splits, rows);
    }

    static Partition ofLengths(const Term& lengths)
    {
        Expander& e = lengths.expander();
        return Partition(binary("CumSum", concat({e.vector({0}), lengths}, 0), e.index(0)));
    }

    Term total() const { return entry(splits, -1); }
    Term rowCount() const { return sizeOf(splits, 0) - 1; }
    Term width() const { return countToReach(columns); }

    Term splits;
    /// Of each value.
    Term rows;
    Term columns;
};

void raggedRange(Expander& e)
{
    const Term shape = shapeOf(flatten(e.input(0) + e.input(1) + e.input(2)));
    const Term starts = filled(e.input(0), shape);
    const Term steps = filled(e.input(2), shape);
    const Term distance = e.input(1) - starts;
    if (steps.isConstant() && std::ranges::count(steps.tensor().toDoubles(), 0.0) > 0)
        throw Invalid(tr("the steps of a range must not be zero"));
    const Term lengths = binary("Max", cast(-tfOp("FloorDiv", {-distance, steps}), DType::Int64), 0);
    const Partition ranges = Partition::ofLengths(lengths);
    e.setOutput(0, cast(ranges.splits, e.attribute("Tsplits").toType()));
    e.setOutput(1, take(starts, ranges.rows) + cast(ranges.columns, starts.dtype()) * take(steps, ranges.rows));
}

void raggedGather(Expander& e)
{
    const size_t levels = e.inputCount() - 2;
    const Term indices = e.input(levels + 1);
    const DType splitType = e.input(0).dtype();
    requireLeastRank(indices, 1, "indices");
    Terms outputs;
    for (int64_t axis = 1; axis < indices.rank(); ++axis)
        outputs.push_back(
            cast(indicesBelow(volumeOf(sizesBefore(indices, axis)) + 1) * sizeOf(indices, axis), splitType));
    Term wanted = indexVector(flatten(indices));
    for (size_t level = 0; level < levels; ++level) {
        const Term splits = indexVector(e.input(level));
        requireWithin(wanted, sizeOf(splits, 0) - 1, "indices");
        const Term starts = take(splits, wanted);
        const Partition picked = Partition::ofLengths(take(splits, wanted + 1) - starts);
        outputs.push_back(cast(picked.splits, splitType));
        wanted = take(starts, picked.rows) + picked.columns;
    }
    outputs.push_back(take(e.input(levels), wanted));
    mergeDims(std::ssize(outputs), static_cast<int64_t>(e.outputCount()));
    e.setOutputs(outputs);
}

void toSparse(Expander& e)
{
    const size_t levels = e.inputCount() - 1;
    const Term values = e.input(levels);
    Terms shape{sizeOf(e.input(0), 0) - 1};
    Term coordinates = unsqueeze(indicesBelow(shape.front()), {1});
    const auto descend = [&](const Term& rows, const Term& more) {
        coordinates = concat({take(coordinates, rows), more}, 1);
    };
    for (size_t level = 0; level < levels; ++level) {
        const Partition partition(e.input(level));
        descend(partition.rows, unsqueeze(partition.columns, {1}));
        shape.push_back(partition.width());
    }
    if (values.rank() > 1) {
        const Term all = coordinatesOf(indicesBelow(unary("Size", values)), shapeOf(values));
        descend(take(all, e.index(0), 1), slice(all, 1, 1));
        shape.push_back(sizesFrom(values, 1));
    }
    e.setOutputs({coordinates, flatten(values), concat(shape, 0)});
}

/// The inputs from the fourth on, whichever way they say where the rows begin.
std::vector<Partition> partitionsOf(const Expander& e)
{
    const std::vector<std::string>& kinds = e.attribute("row_partition_types").toTexts();
    std::vector<Partition> partitions;
    Term rowCount;
    for (size_t i = 0; i < kinds.size(); ++i) {
        const Term given = indexVector(e.input(3 + i));
        if (kinds[i] == "FIRST_DIM_SIZE" && i == 0) {
            rowCount = given;
            continue;
        }
        if (kinds[i] == "VALUE_ROWIDS" && rowCount) {
            requireWithin(given, rowCount, "row_partition_tensors");
            partitions.push_back(Partition::ofLengths(occurrences(given, rowCount)));
        } else if (kinds[i] == "ROW_SPLITS") {
            partitions.emplace_back(given);
        } else {
            e.refuseAttribute("row_partition_types");
        }
        rowCount = partitions.back().total();
    }
    if (partitions.empty())
        e.refuseAttribute("row_partition_types");
    return partitions;
}

/// A size that the first input leaves open is the least that holds all values; what does not fit is cut off.
void raggedToDense(Expander& e)
{
    const Term values = e.input(1);
    const std::vector<Partition> partitions = partitionsOf(e);
    Terms shape;
    const auto addSize = [&](const Term& needed) {
        const Term stated = e.input(0).rank() == 0 ? e.vector({-1}) : entry(indexVector(e.input(0)), std::ssize(shape));
        const bool isStated = stated.isConstant() && stated.tensor().toInt() >= 0;
        return shape.emplace_back(isStated ? stated : where(binary("Less", stated, 0), needed, stated));
    };
    Term offsets = indicesBelow(partitions.front().rowCount());
    Term fits = binary("Less", offsets, addSize(partitions.front().rowCount()));
    for (const Partition& partition : partitions) {
        const Term width = addSize(partition.width());
        offsets = take(offsets, partition.rows) * width + partition.columns;
        fits = binary("And", take(fits, partition.rows), binary("Less", partition.columns, width));
    }
    const Term outer = concat(shape, 0);
    const Term count = volumeOf(outer);
    const Term inner = sizesFrom(values, 1);
    const Term rows =
        combineRows(filled(e.input(2), concat({count + 1, inner}, 0)), where(fits, offsets, count), values, "none");
    e.setOutput(0, reshape(takeFirst(rows, count), concat({outer, inner}, 0)));
}

} // namespace

void defineRaggedOps(OpTable& table)
{
    table.category(Category::Data);
    table.op("RaggedRange").summary(tr("A range of numbers in each row of a ragged tensor.")).expansion(raggedRange);
    table.op("RaggedGather").summary(tr("Picks rows of a ragged tensor by their indices.")).expansion(raggedGather);
    table.op("RaggedTensorToSparse").summary(tr("A ragged tensor as a sparse one.")).expansion(toSparse);
    table.op("RaggedTensorToTensor")
        .summary(tr("A ragged tensor as a dense one, padded with a default."))
        .expansion(raggedToDense);
}

} // namespace opscope::tf
