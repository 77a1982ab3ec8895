// Ops that combine the rows which have the same number, and those that count.

#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/indices.h"
#include "core/ops/tensors/movement.h"

#include <algorithm>

namespace opscope::tf {
namespace {

enum class Total : uint8_t { Sum, Prod, Max, Min, Mean, SqrtN };

/// `ids` is an index vector within [0, count). An empty segment gets the neutral element, or zero for a mean.
Term combine(Total total, const Term& rows, const Term& ids, const Term& count)
{
    Expander& e = rows.expander();
    const Term shape = concat({count, sizesFrom(rows, 1)}, 0);
    if (total == Total::Max || total == Total::Min) {
        const Term start = extremeNumber(e, rows.dtype(), total == Total::Min);
        return combineRows(filled(start, shape), ids, rows, total == Total::Max ? "max" : "min");
    }
    if (total == Total::Prod)
        return combineRows(filled(scalarLike(rows, 1), shape), ids, rows, "mul");
    return withFullPrecision(rows, [&](const Term& wide) {
        Term sum = combineRows(filled(scalarLike(wide, 0), shape), ids, wide, "add");
        if (total == Total::Sum)
            return sum;
        const Term sizes = padToRank(cast(binary("Max", occurrences(ids, count), 1), wide.dtype()), rows.rank());
        return sum / (total == Total::Mean ? sizes : unary("Sqrt", sizes));
    });
}

Term sortedIds(const Term& given, const Term& rows)
{
    requireRank(given, 1, "segment_ids");
    requireLeastRank(rows, 1, "data");
    mergeDims(knownSize(given, 0), knownSize(rows, 0));
    requireNonNegative(given, "segment_ids");
    if (given.isConstant() && !std::ranges::is_sorted(indicesOf(given.tensor())))
        throw Invalid(tr("the segment ids must be in ascending order"));
    return indexVector(given);
}

Expansion sorted(Total total)
{
    return [total](Expander& e) {
        const Term rows = e.input(0);
        const Term ids = sortedIds(e.input(1), rows);
        const Term count = countToReach(ids);
        if (total != Total::Max && total != Total::Min)
            return e.setOutput(0, combine(total, rows, ids, count));
        // Here a segment starts from one of its own rows, and an empty one is zero.
        const Term zeros = filled(scalarLike(rows, 0), concat({count, sizesFrom(rows, 1)}, 0));
        e.setOutput(0,
                    combineRows(combineRows(zeros, ids, rows, "none"), ids, rows, total == Total::Max ? "max" : "min"));
    };
}

Term segmentCount(const Term& given)
{
    requireNonNegative(given, "num_segments");
    return asSize(given);
}

/// As combine(), but drops the rows whose id is not in [0, count).
Term combineSome(Total total, const Term& rows, const Term& ids, const Term& count)
{
    return takeFirst(combine(total, rows, where(isWithin(ids, count), ids, count), count + 1), count);
}

Expansion unsorted(Total total)
{
    return [total](Expander& e) {
        const int64_t rank = e.input(1).rank();
        requireLeastRank(e.input(0), rank, "data");
        requireShapeOf(e.input(1), sizesBefore(e.input(0), rank), "segment_ids");
        const Term ids = indexVector(flatten(e.input(1)));
        const Term count = segmentCount(e.input(2));
        if (ids.isConstant() && count.isConstant()) {
            for (const int64_t id : indicesOf(ids.tensor())) {
                if (id >= count.tensor().toInt())
                    throw Invalid(tr("the segment id %1 is out of range for %2 segments", id, count.tensor().toInt()));
            }
        }
        e.setOutput(0, combineSome(total, mergeLeadingAxes(e.input(0), rank), ids, count));
    };
}

Expansion sparse(Total total)
{
    return [total](Expander& e) {
        requireRank(e.input(1), 1, "indices");
        requireWithin(e.input(1), sizeOf(e.input(0), 0), "indices");
        const Term rows = take(e.input(0), e.input(1));
        const Term ids = sortedIds(e.input(2), rows);
        const Term count = e.has(3) ? segmentCount(e.input(3)) : countToReach(ids);
        requireWithin(ids, count, "segment_ids");
        e.setOutput(0, combine(total, rows, ids, count));
    };
}

/// Counts `values` below `size` in each of `rowCount` rows, as a flat vector. `rows` is the row of each value.
Term countValues(const Term& values, const Term& rows, const Term& rowCount, const Term& size, const Term& weights)
{
    Expander& e = values.expander();
    requireNonNegative(values, "input");
    const Term numbers = cast(values, DType::Int64);
    const Term ids = flatten(where(binary("Less", numbers, size), rows * size + numbers, e.index(-1)));
    const Term one = scalarLike(weights, 1);
    const bool isUnweighted = e.flag("binary_output") || product(weights.dims()).number() == 0;
    if (!isUnweighted)
        requireSameShape(values, weights);
    const Term counts =
        combineSome(Total::Sum, isUnweighted ? filled(one, shapeOf(ids)) : flatten(weights), ids, rowCount * size);
    return e.flag("binary_output") ? binary("Min", counts, one) : counts;
}

void bincount(Expander& e)
{
    const Term values = e.input(0);
    const Term size = segmentCount(e.input(1));
    if (e.node().op.name == "Bincount" || values.rank() < 2)
        return e.setOutput(0, countValues(values, e.index(0), e.vector({1}), size, e.input(2)));
    requireRank(values, 2, "input");
    const Term rows = sizeOf(values, 0);
    const Term counts = countValues(values, unsqueeze(indicesBelow(rows), {1}), rows, size, e.input(2));
    e.setOutput(0, reshape(counts, concat({rows, size}, 0)));
}

void raggedBincount(Expander& e)
{
    const Term splits = indexVector(e.input(0));
    const Term values = flatten(e.input(1));
    const Term size = segmentCount(e.input(2));
    const Term rows = sizeOf(splits, 0) - 1;
    const Term counts = countValues(values, rowsOfSplits(splits, sizeOf(values, 0)), rows, size, flatten(e.input(3)));
    e.setOutput(0, reshape(counts, concat({rows, size}, 0)));
}

void histogram(Expander& e)
{
    const Term count = segmentCount(e.input(2));
    const Term low = cast(entry(e.input(1), 0), DType::Float64);
    const Term high = cast(entry(e.input(1), 1), DType::Float64);
    if (low.isConstant() && high.isConstant() && !(low.tensor().toDouble() < high.tensor().toDouble()))
        throw Invalid(tr("the range from %1 to %2 is empty", low.tensor().toDouble(), high.tensor().toDouble()));
    const Term bins = cast(count, DType::Float64);
    const Term step = cast(entry(e.input(1), 1) - entry(e.input(1), 0), DType::Float64) / bins;
    const Term place = (cast(flatten(e.input(0)), DType::Float64) - low) / step;
    const Term ids = cast(clamp(place, scalarLike(place, 0), bins - 1), DType::Int64);
    e.setOutput(0, cast(occurrences(ids, count), e.attribute("dtype").toType()));
}

} // namespace

void defineSegments(OpTable& table)
{
    struct Kind {
        std::string name;
        Total total;
        std::string summary;
    };
    table.category(Category::Reduction);
    const Kind sum{"Sum", Total::Sum, tr("The sum of the rows of each segment.")};
    const Kind mean{"Mean", Total::Mean, tr("The mean of the rows of each segment.")};
    for (const Kind& kind : {sum, Kind{"Prod", Total::Prod, tr("The product of the rows of each segment.")},
                             Kind{"Max", Total::Max, tr("The largest elements among the rows of each segment.")},
                             Kind{"Min", Total::Min, tr("The smallest elements among the rows of each segment.")}}) {
        table.op("Segment" + kind.name).summary(kind.summary).expansion(sorted(kind.total));
        table.op("Segment" + kind.name + "V2").summary(kind.summary).expansion(unsorted(kind.total));
        table.op("UnsortedSegment" + kind.name).summary(kind.summary).expansion(unsorted(kind.total));
    }
    table.op("SegmentMean").summary(mean.summary).expansion(sorted(Total::Mean));
    const Kind root{"SqrtN", Total::SqrtN, tr("The sum of the rows of each segment, over the root of their number.")};
    for (const Kind& kind : {sum, mean, root}) {
        for (const char* suffix : {"", "WithNumSegments"}) {
            table.op("SparseSegment" + kind.name + suffix)
                .summary(tr("Picks rows by their indices. %1", kind.summary))
                .expansion(sparse(kind.total));
        }
    }

    const std::string counts = tr("How often each integer occurs, or the sum of its weights.");
    table.op("Bincount").summary(counts).expansion(bincount);
    table.op("DenseBincount").summary(counts).expansion(bincount);
    table.op("RaggedBincount").summary(counts).expansion(raggedBincount);
    table.op("HistogramFixedWidth")
        .summary(tr("How many values fall into each of some equally wide bins."))
        .expansion(histogram);
}

} // namespace opscope::tf
