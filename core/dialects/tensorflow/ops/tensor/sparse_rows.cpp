#include "core/dialects/tensorflow/ops/tensor/sparse_rows.h"

#include <algorithm>
#include <numeric>

namespace opscope::tf {

Tensor sparseIndices(const Ints& lengths)
{
    Ints pairs;
    for (int64_t row = 0; row < std::ssize(lengths); ++row) {
        for (int64_t column = 0; column < lengths[row]; ++column)
            pairs.insert(pairs.end(), {row, column});
    }
    return Tensor::of({std::ssize(pairs) / 2, 2}, pairs);
}

Tensor sparseShape(const Ints& lengths)
{
    return Tensor::ints({std::ssize(lengths), lengths.empty() ? 0 : std::ranges::max(lengths)});
}

Tensor rowSplits(const Ints& lengths, DType dtype)
{
    Ints splits{0};
    std::partial_sum(lengths.begin(), lengths.end(), std::back_inserter(splits));
    return Tensor::fromInts(dtype, {std::ssize(splits)}, splits);
}

void sparseMatrixRule(ShapeContext& c)
{
    c.setShape(0, {Dim(), 2});
    c.setShape(1, Dims(1));
    c.setShape(2, {2});
}

Ints checkedSplits(const Tensor& splits, int64_t count)
{
    Ints entries = splits.toInts();
    if (entries.empty() || entries.front() != 0 || entries.back() != count || !std::ranges::is_sorted(entries))
        throw Invalid(tr("the row splits must rise from 0 to %1, but are %2", count, elementsText(splits, 8)));
    return entries;
}

} // namespace opscope::tf
