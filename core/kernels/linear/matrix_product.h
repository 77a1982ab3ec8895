#pragma once

// These take float32, float64, complex128 and integers of 32 and 64 bits, which wrap around.

#include "core/base/dtype.h"
#include "core/base/shape.h"

namespace opscope::kernels {

/// One side of a series of products: dense matrices that lie one after another.
struct Matrices {
    const void* elements;
    /// Whether each is stored column by column.
    bool transposed = false;
    /// For each product, which of the matrices takes part.
    Ints picks = {0};
};

struct ProductSize {
    int64_t rows;
    int64_t depth;
    int64_t columns;
};

/// Writes one row-major product for each pair of picks.
void multiplyMatrices(DType dtype, const ProductSize& size, const Matrices& left, const Matrices& right, void* result);

/// What follows a layer's product: a number to add to each column, and then bounds, which keep NaN.
struct Finish {
    /// Null to do neither.
    const float* bias = nullptr;
    float lowest = 0;
    float highest = 0;
};

void multiplyFloats(const ProductSize& size, const Matrices& left, const Matrices& right, const Finish& finish,
                    float* result);

/// A matrix that may repeat along either axis, with a stride of 0.
struct Addend {
    /// Null for nothing to add.
    const void* elements;
    int64_t rowStride;
    int64_t columnStride;
};

/// matrix = alpha × matrix + beta × addend. For integers, both factors must be whole numbers that fit int64.
void scaleAndAdd(DType dtype, int64_t rows, int64_t columns, double alpha, void* matrix, double beta,
                 const Addend& addend);

} // namespace opscope::kernels
