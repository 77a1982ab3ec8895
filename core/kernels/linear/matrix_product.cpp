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

template <class T>
using Line = Eigen::Array<T, Eigen::Dynamic, 1>;

// In products of a vector and a matrix, each element of the matrix is used once, and packing would not pay.

/// Each result is the product of the vector and one stored line.
template <class T>
void multiplyLines(int64_t depth, int64_t length, const Matrices& vectors, const Matrices& matrices, T* result)
{
    parallelFor(std::ssize(vectors.picks) * length, leastSharedElements / (depth + 1), [&](int64_t begin, int64_t end) {
        for (int64_t i = begin; i < end; ++i) {
            const T* line = picked<T>(matrices, i / length, depth * length) + i % length * depth;
            result[i] = (Line<T>::Map(picked<T>(vectors, i / length, depth), depth) * Line<T>::Map(line, depth)).sum();
        }
    });
}

/// The result is a weighted sum of the stored lines. Memory is read fastest in long stretches, so a narrow matrix is
/// shared out by its lines, in a way that depends on its size alone.
template <class T>
void addLines(int64_t depth, int64_t length, const Matrices& vectors, const Matrices& matrices, T* result)
{
    constexpr int64_t stretch = 4096;
    const int64_t stretches = (length + stretch - 1) / stretch;
    const int64_t bands =
        std::clamp<int64_t>(depth * length / leastSharedElements, 1, std::max<int64_t>(4 / stretches, 1));
    const int64_t total = std::ssize(vectors.picks) * length;
    std::vector<T> later((bands - 1) * total);
    const int64_t grain = leastSharedElements / (std::min(stretch, length) * depth / bands + 1);
    parallelFor(std::ssize(vectors.picks) * stretches * bands, grain, [&](int64_t begin, int64_t end) {
        for (int64_t i = begin; i < end; ++i) {
            const int64_t band = i % bands;
            const int64_t product = i / bands / stretches;
            const int64_t first = i / bands % stretches * stretch;
            const T* vector = picked<T>(vectors, product, depth);
            const T* matrix = picked<T>(matrices, product, depth * length) + first;
            T* to = band == 0 ? result : later.data() + (band - 1) * total;
            auto sums = Line<T>::Map(to + product * length + first, std::min(stretch, length - first));
            const auto term = [&](int64_t k) { return vector[k] * Line<T>::Map(matrix + k * length, sums.size()); };
            sums.setZero();
            // Four lines that lie far apart make four streams, which the processor fetches at once.
            const int64_t start = band * depth / bands;
            const int64_t count = (band + 1) * depth / bands - start;
            const int64_t gap = count / 4;
            for (int64_t k = start; k < start + gap; ++k)
                sums += (term(k) + term(k + gap)) + (term(k + 2 * gap) + term(k + 3 * gap));
            for (int64_t k = start + 4 * gap; k < start + count; ++k)
                sums += term(k);
        }
    });
    for (int64_t band = 1; band < bands; ++band)
        Line<T>::Map(result, total) += Line<T>::Map(later.data() + (band - 1) * total, total);
}

template <class T>
void multiplyInBlocks(const ProductSize& size, const Matrices& left, const Matrices& right, T* result,
                      const Finish& finish = {})
{
    forEachBlock(std::ssize(left.picks), size.rows, size.depth, size.columns, [&](const Block& block) {
        const T* matrix = picked<T>(right, block.product, size.depth * size.columns);
        const auto fill = [&](Slab<T>& slab) {
            if (right.transposed)
                return slab.setColumns(0, block.columns, matrix + block.firstColumn * size.depth + slab.firstRow(),
                                       size.depth);
            slab.setRows(matrix + slab.firstRow() * size.columns + block.firstColumn, size.columns);
            // Further down, or else at the top of the next block.
            const int64_t row = (slab.firstRow() + slab.rows()) % std::max<int64_t>(size.depth, 1);
            const int64_t column = block.firstColumn + (row == 0 ? block.columns : 0);
            constexpr int64_t bytes = sizeof(T);
            slab.next = {matrix + row * size.columns + column, std::min(size.depth - row, slabRows),
                         size.columns * bytes, std::min(block.columns, size.columns - column) * bytes};
        };
        multiplyBlock<T>({.left = picked<T>(left, block.product, size.rows * size.depth),
                          .leftRowStride = left.transposed ? 1 : size.depth,
                          .leftColumnStride = left.transposed ? size.rows : 1,
                          .depth = size.depth,
                          .fillRight = std::cref(fill),
                          .bias = nullptr,
                          .finish = finish},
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
            (!left.transposed || size.rows == 1 ? multiplyLines<T> : addLines<T>)(size.depth, size.rows, right, left,
                                                                                  to);
        else if (size.rows == 1)
            (right.transposed ? multiplyLines<T> : addLines<T>)(size.depth, size.columns, left, right, to);
        else
            multiplyInBlocks(size, left, right, to);
    });
}

void multiplyFloats(const ProductSize& size, const Matrices& left, const Matrices& right, const Finish& finish,
                    float* result)
{
    if (finish.bias)
        multiplyInBlocks(size, left, right, result, finish);
    else
        multiplyMatrices(DType::Float32, size, left, right, result);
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
