#pragma once

// The inner part of every matrix product and convolution. For other kernels only.
//
// Eigen's own product repacks both sides on every call, needs a convolution's patches written out first, and sums in
// an order that depends on the sizes. Here the left side is read where it lies, the right side is packed by whoever
// knows it best, and an element's value depends neither on the number of threads nor on the block that it falls in.

#include "core/kernels/linear/matrix_product.h"

#include <functional>

namespace opscope::kernels {

/// visitType() over the types that products are computed in. Signed integers come as unsigned ones, which wrap.
template <class Visitor>
void visitProductType(DType dtype, Visitor&& visitor)
{
    const DType wrapping = dtype == DType::Int32 ? DType::UInt32 : dtype == DType::Int64 ? DType::UInt64 : dtype;
    visitType<float, double, uint32_t, uint64_t, std::complex<double>>(wrapping, visitor);
}

// A slab of floats stays in the second-level cache, and the rows of the left side that meet it in the first.
inline constexpr int64_t slabRows = 256;
inline constexpr int64_t slabColumns = 240;

/// A rectangle of the result of one of several products.
struct Block {
    int64_t product;
    int64_t firstRow;
    int64_t rows;
    int64_t firstColumn;
    int64_t columns;
};

/// Cuts the results of `count` products into blocks that suit multiplyBlock(), and visits them on all cores.
void forEachBlock(int64_t count, int64_t rows, int64_t depth, int64_t columns,
                  const std::function<void(const Block&)>& visit);

/// Rows of a matrix that will be needed next. They are fetched from memory bit by bit, while the processor computes.
struct Lookahead {
    const void* elements = nullptr;
    int64_t rows = 0;
    // In bytes.
    int64_t stride = 0;
    int64_t width = 0;

    void fetchRow()
    {
        constexpr int cacheLine = 64;
        constexpr int secondLevel = 2;
        if (rows == 0)
            return;
        const auto* row = static_cast<const std::byte*>(elements);
        for (int64_t i = 0; i < width; i += cacheLine)
            __builtin_prefetch(row + i, 0, secondLevel);
        if (--rows > 0)
            elements = row + stride;
    }
};

/// Some consecutive rows of the right side, cut to a block's columns, in the order in which the product reads them.
/// It is filled either row by row or column by column.
template <class T>
class Slab {
public:
    Slab(T* memory, int64_t firstRow, int64_t rows, int64_t columns);

    int64_t firstRow() const { return m_firstRow; }
    int64_t rows() const { return m_rows; }

    /// `row` counts from firstRow().
    void setRow(int64_t row, const T* elements);
    /// All rows, which begin `stride` apart.
    void setRows(const T* elements, int64_t stride);
    /// `count` columns, which begin `stride` apart, from one whose number is a multiple of 16.
    void setColumns(int64_t first, int64_t count, const T* elements, int64_t stride);

    /// Whoever fills the slab may say what the next will be made of.
    Lookahead next;

private:
    T* m_memory;
    int64_t m_firstRow;
    int64_t m_rows;
    int64_t m_columns;
};

/// One whole product, of which the right side comes in slabs.
template <class T>
struct Factors {
    const T* left;
    int64_t leftRowStride;
    int64_t leftColumnStride;
    int64_t depth;
    std::function<void(Slab<T>&)> fillRight;
    /// A number to add to each row, or null.
    const T* bias;
    /// For float32 only.
    Finish finish{};
};

/// Writes one block of `result`, a row-major matrix of `resultColumns` columns.
template <class T>
void multiplyBlock(const Factors<T>& factors, const Block& block, T* result, int64_t resultColumns);

} // namespace opscope::kernels
