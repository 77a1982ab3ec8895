#pragma once

// Lists of different lengths, one for each item of a batch, in the forms in which TensorFlow hands them on.

#include "core/ops/context.h"

namespace opscope::tf {

/// The coordinates of the entries of rows with these lengths, as a sparse matrix lists them.
Tensor sparseIndices(const Ints& lengths);
/// The dense shape of that matrix.
Tensor sparseShape(const Ints& lengths);
/// Where each row begins, and where the last ends.
Tensor rowSplits(const Ints& lengths, DType dtype);

/// The rule of an op whose three outputs are the indices, values and shape of a sparse matrix.
void sparseMatrixRule(ShapeContext& c);

/// The entries of a tensor of row splits. Throws Invalid unless they rise from 0 to `count`.
Ints checkedSplits(const Tensor& splits, int64_t count);

} // namespace opscope::tf
