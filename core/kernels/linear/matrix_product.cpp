#include "core/kernels/linear/matrix_product.h"

#include "core/base/parallel.h"
#include "core/kernels/linear/block_product.h"

#include <Eigen/Core>

#include <algorithm>

namespace opscope::kernels {
namespace {

constexpr int64_t leastSharedElements = 1 << 15;

template <class T>
const T* picked(const Matrices& matrices, int64_t product, int64_t size)
{
    return static_cast<const T*>(matrices.elements) + matrices.picks[product] * size;
}

/// Products of a vector and a matrix, in which each element of the matrix is used once and packing would not pay.
template <class T>
void multiplyVectors(int64_t depth, int64_t length, const Matrices& vectors, const Matrices& matrices,
                     bool depthIsContiguous, T* result)
{
    using Array = Eigen::Array<T, Eigen::Dynamic, 1>;
    const int64_t stretch = depthIsContiguous ? 16 : 512;
    const int64_t stretches = (length + stretch - 1) / stretch;
    const int64_t grain = leastSharedElements / (std::min(stretch, length) * depth + 1);
    parallelFor(std::ssize(vectors.picks) * stretches, grain, [&](int64_t begin, int64_t end) {
        for (int64_t i = begin; i < end; ++i) {
            const int64_t product = i / stretches;
            const int64_t first = i % stretches * stretch;
            const auto vector = Array::Map(picked<T>(vectors, product, depth), depth);
            const T* matrix = picked<T>(matrices, product, depth * length);
            auto sums = Array::Map(result + product * length + first, std::min(stretch, length - first));
            if (depthIsContiguous) {
                for (int64_t j = 0; j < sums.size(); ++j)
                    sums[j] = (vector * Array::Map(matrix + (first + j) * depth, depth)).sum();
                continue;
            }
            sums.setZero();
            for (int64_t k = 0; k < depth; ++k)
                sums += vector[k] * Array::Map(matrix + k * length + first, sums.size());
        }
    });
}

template <class T>
void multiplyInBlocks(const ProductSize& size, const Matrices& left, const Matrices& right, T* result)
{
    forEachBlock(std::ssize(left.picks), size.rows, size.depth, size.columns, [&](const Block& block) {
        const T* matrix = picked<T>(right, block.product, size.depth * size.columns);
        const auto fill = [&](Slab<T>& slab) {
            if (right.transposed) {
                for (int64_t j = 0; j < block.columns; ++j)
                    slab.setColumn(j, matrix + (block.firstColumn + j) * size.depth + slab.firstRow());
            } else {
                slab.setRows(matrix + slab.firstRow() * size.columns + block.firstColumn, size.columns);
            }
        };
        multiplyBlock<T>({.left = picked<T>(left, block.product, size.rows * size.depth),
                          .leftRowStride = left.transposed ? 1 : size.depth,
                          .leftColumnStride = left.transposed ? size.rows : 1,
                          .depth = size.depth,
                          .fillRight = std::cref(fill),
                          .bias = nullptr},
                         block, result + block.product * size.rows * size.columns, size.columns);
    });
}

template <class T>
T factorOf(double number)
{
    if constexpr (std::is_integral_v<T>)
        return static_cast<T>(static_cast<int64_t>(number));
    else
        return static_cast<T>(number);
}

} // namespace

void multiplyMatrices(DType dtype, const ProductSize& size, const Matrices& left, const Matrices& right, void* result)
{
    if (size.rows == 0 || size.columns == 0)
        return;
    visitProductType(dtype, [&]<class T>(T) {
        T* to = static_cast<T*>(result);
        if (size.columns == 1)
            multiplyVectors(size.depth, size.rows, right, left, !left.transposed || size.rows == 1, to);
        else if (size.rows == 1)
            multiplyVectors(size.depth, size.columns, left, right, right.transposed, to);
        else
            multiplyInBlocks(size, left, right, to);
    });
}

void scaleAndAdd(DType dtype, int64_t rows, int64_t columns, double alpha, void* matrix, double beta,
                 const Addend& addend)
{
    visitProductType(dtype, [&]<class T>(T) {
        const T a = factorOf<T>(alpha);
        const T b = factorOf<T>(beta);
        parallelFor(rows, leastSharedElements / (columns + 1), [&](int64_t begin, int64_t end) {
            for (int64_t row = begin; row < end; ++row) {
                T* to = static_cast<T*>(matrix) + row * columns;
                if (alpha != 1)
                    std::transform(to, to + columns, to, [a](T x) { return a * x; });
                if (!addend.elements)
                    continue;
                const T* from = static_cast<const T*>(addend.elements) + row * addend.rowStride;
                for (int64_t j = 0; j < columns; ++j)
                    to[j] += b * from[j * addend.columnStride];
            }
        });
    });
}

} // namespace opscope::kernels
