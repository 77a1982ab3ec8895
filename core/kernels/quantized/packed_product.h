#pragma once

#include "core/kernels/linear/matrix_product.h"

namespace opscope::kernels {

/// A matrix of unsigned numbers of 2, 4 or 8 bits, column by column and the lowest bits first. A column is cut into
/// whole blocks, each with a scale and a zero point.
struct PackedColumns {
    const uint8_t* bytes;
    int bits;
    /// A power of two from 16, and at least 8 bytes.
    int64_t blockSize;
    /// columns × blocks. Without zero points, they are the middle of the range.
    const float* scales;
    const float* zeros;
    /// Instead of `zeros`: packed like the numbers, each column from a new byte.
    const uint8_t* packedZeros;
};

/// Multiplies a row-major float32 matrix by such a one, which is never expanded as a whole.
void multiplyPacked(const ProductSize& size, const float* left, const PackedColumns& right, float* result);

} // namespace opscope::kernels
