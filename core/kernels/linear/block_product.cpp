#include "core/kernels/linear/block_product.h"

#include "core/base/job.h"
#include "core/base/parallel.h"

#include <Eigen/Core>

#include <algorithm>
#include <array>
#include <memory>

namespace opscope::kernels {
namespace {

// A tile of the result stays in vector registers, and takes three quarters of them.
constexpr int vectorBytes = std::max(16, EIGEN_MAX_ALIGN_BYTES);
constexpr int tileRows = vectorBytes == 64 ? 8 : 4;
constexpr int tileVectors = 3;

template <class T>
constexpr int lanes = vectorBytes / sizeof(T);
/// A slab is a series of panels: row-major strips as wide as a tile.
template <class T>
constexpr int64_t panelColumns = lanes<T>* tileVectors;
template <class T>
using Vector = Eigen::Array<T, lanes<T>, 1>;

int64_t divideUp(int64_t a, int64_t b)
{
    return (a + b - 1) / b;
}

template <class T>
T* slabMemory()
{
    struct alignas(64) Memory {
        std::array<T, slabRows * slabColumns> elements;
    };
    thread_local const auto memory = std::make_unique<Memory>();
    return memory->elements.data();
}

template <class T>
void prefetch(const T* elements, int64_t count)
{
    constexpr int64_t cacheLine = 64 / sizeof(T);
    constexpr int secondLevel = 2;
    for (int64_t i = 0; i < count; i += cacheLine)
        __builtin_prefetch(elements + i, 0, secondLevel);
}

/// What one slab adds to one tile of the result.
template <class T>
struct Tile {
    /// Where the result has fewer rows, the last one is repeated.
    std::array<const T*, tileRows> left;
    int64_t leftStride;
    const T* panel;
    int64_t depth;
    T* result;
    int64_t resultStride;
    int64_t rows;
    int64_t columns;
    /// For the first slab, what each row starts from. Null for later ones, which add to the result.
    const T* start;
    /// For the last slab; its bias begins at the tile.
    Finish finish;
};

/// The first `count` lanes; the others are zero.
template <class T>
[[gnu::always_inline]] inline Vector<T> loadSome(const T* from, int64_t count)
{
    Vector<T> some = Vector<T>::Zero();
#ifdef __AVX512F__
    if constexpr (std::is_same_v<T, float>) {
        _mm512_storeu_ps(some.data(), _mm512_maskz_loadu_ps((1U << count) - 1, from));
        return some;
    }
#endif
    for (int64_t i = 0; i < lanes<T> && i < count; ++i)
        some[i] = from[i];
    return some;
}

template <class T> // NOLINTNEXTLINE(performance-unnecessary-value-param): the caller's vector stays in a register
[[gnu::always_inline]] inline void storeSome(T* to, const Vector<T> some, int64_t count)
{
#ifdef __AVX512F__
    if constexpr (std::is_same_v<T, float>)
        return _mm512_mask_storeu_ps(to, (1U << count) - 1, _mm512_loadu_ps(some.data()));
#endif
    for (int64_t i = 0; i < count; ++i)
        to[i] = some[i];
}

template <class T, int Vectors>
void multiplyTile(const Tile<T>& tile)
{
    using Load = Eigen::Map<const Vector<T>>;
    Vector<T> sums[tileRows][Vectors];
#pragma GCC unroll 32
    for (int i = 0; i < tileRows * Vectors; ++i)
        sums[i / Vectors][i % Vectors].setZero();

    // The result is wanted only at the end, by when it has come from memory.
    for (int64_t row = 0; row < tile.rows; ++row) {
        for (int v = 0; v < Vectors; ++v)
            __builtin_prefetch(tile.result + row * tile.resultStride + v * lanes<T>, 1);
    }
    const T* panel = tile.panel;
#pragma GCC unroll 4
    for (int64_t k = 0, at = 0; k < tile.depth; ++k, at += tile.leftStride, panel += panelColumns<T>) {
#pragma GCC unroll 32
        for (int i = 0; i < tileRows * Vectors; ++i)
            sums[i / Vectors][i % Vectors] += Load(panel + i % Vectors * lanes<T>) * tile.left[i / Vectors][at];
    }

    // Copies that no store can alias.
    const Finish finish = tile.finish;
    const int64_t rows = tile.rows;
    const int64_t stride = tile.resultStride;
    const T* const start = tile.start;
#pragma GCC unroll 4
    for (int v = 0; v < Vectors; ++v) {
        const int64_t count = v + 1 < Vectors ? lanes<T> : tile.columns - v * lanes<T>;
        const auto load = [count](const T* from) {
            return count == lanes<T> ? Vector<T>(Load(from)) : loadSome(from, count);
        };
        Vector<T> bias = Vector<T>::Zero();
        if constexpr (std::is_same_v<T, float>)
            bias = finish.bias ? load(finish.bias + v * lanes<T>) : bias;
        T* const first = tile.result + v * lanes<T>;
#pragma GCC unroll 8
        for (int row = 0; row < tileRows; ++row) {
            if (row >= rows)
                break;
            T* to = first + row * stride;
            Vector<T> sum = (start ? Vector<T>(Vector<T>::Constant(start[row])) : load(to)) + sums[row][v];
            // Eigen's bounds keep a NaN in their first operand.
            if constexpr (std::is_same_v<T, float>)
                sum = finish.bias ? Vector<T>((sum + bias).max(finish.lowest).min(finish.highest)) : sum;
            if (count == lanes<T>)
                Vector<T>::Map(to) = sum;
            else
                storeSome<T>(to, sum, count);
        }
    }
}

} // namespace

void forEachBlock(int64_t count, int64_t rows, int64_t depth, int64_t columns,
                  const std::function<void(const Block&)>& visit)
{
    if (count == 0 || rows == 0 || columns == 0)
        return;
    constexpr int64_t columnUnit = 48;
    constexpr int64_t mostRows = 1024;
    constexpr double leastSharedWork = 1 << 18;
    const double workEach = static_cast<double>(rows) * static_cast<double>(depth) * static_cast<double>(columns);
    const int64_t threads = workEach * static_cast<double>(count) < leastSharedWork ? 1 : threadCount();

    // Blocks side by side share no work, whereas blocks above one another each pack the same slabs.
    const int64_t units = divideUp(columns, columnUnit);
    int64_t across = divideUp(columns, slabColumns);
    if (const int64_t even = divideUp(across, threads) * threads; count < threads && even * 2 <= units)
        across = even;
    const int64_t rowUnits = divideUp(rows, tileRows);
    const int64_t down = std::min(rowUnits, std::max(divideUp(rows, mostRows), divideUp(threads, count * across)));

    const int64_t blocks = count * across * down;
    parallelFor(blocks, threads == 1 && workEach < leastSharedWork ? 64 : 1, [&](int64_t begin, int64_t end) {
        for (int64_t i = begin; i < end; ++i) {
            const auto rowAt = [&](int64_t part) { return std::min(rows, part * rowUnits / down * tileRows); };
            const auto columnAt = [&](int64_t part) { return std::min(columns, part * units / across * columnUnit); };
            const int64_t y = i % down;
            const int64_t x = i / down % across;
            visit({i / down / across, rowAt(y), rowAt(y + 1) - rowAt(y), columnAt(x), columnAt(x + 1) - columnAt(x)});
        }
    });
}

template <class T>
Slab<T>::Slab(T* memory, int64_t firstRow, int64_t rows, int64_t columns)
    : m_memory(memory), m_firstRow(firstRow), m_rows(rows), m_columns(columns)
{
    // The lanes past the last column are multiplied too, and stale denormals in them would be slow.
    if (columns % lanes<T> == 0)
        return;
    const int64_t column = columns / lanes<T> * lanes<T>;
    T* last = memory + column / panelColumns<T> * panelColumns<T> * rows + column % panelColumns<T>;
    for (int64_t row = 0; row < rows; ++row)
        Vector<T>::Map(last + row * panelColumns<T>).setZero();
}

template <class T>
void Slab<T>::setRow(int64_t row, const T* elements)
{
    T* to = m_memory + row * panelColumns<T>;
    int64_t column = 0;
    for (; column + panelColumns<T> <= m_columns; column += panelColumns<T>, to += m_rows * panelColumns<T>) {
        using PanelRow = Eigen::Array<T, panelColumns<T>, 1>;
        PanelRow::Map(to) = PanelRow::Map(elements + column);
    }
    std::copy(elements + column, elements + m_columns, to);
}

template <class T>
void Slab<T>::setRows(const T* elements, int64_t stride)
{
    // Rows lie too far apart for the processor to see what comes next.
    constexpr int64_t lead = 4;
    for (int64_t row = 0; row < m_rows; ++row) {
        if (row + lead < m_rows)
            prefetch(elements + (row + lead) * stride, m_columns);
        setRow(row, elements + row * stride);
    }
}

template <class T>
void Slab<T>::setColumns(int64_t first, int64_t count, const T* elements, int64_t stride)
{
    constexpr int side = lanes<T>;
    for (int64_t j = 0; j < count; j += side) {
        const int64_t column = first + j;
        T* to = m_memory + column / panelColumns<T> * panelColumns<T> * m_rows + column % panelColumns<T>;
        const T* from = elements + j * stride;
        int64_t row = 0;
        if constexpr (std::is_same_v<T, float>) {
            for (; j + side <= count && row + side <= m_rows; row += side) {
                using Square = Eigen::Matrix<T, side, side>;
                Square square = Square::Map(from + row, Eigen::OuterStride<>(stride));
                square.transposeInPlace();
                Square::Map(to + row * panelColumns<T>, Eigen::OuterStride<panelColumns<T>>()) = square;
            }
        }
        for (; row < m_rows; ++row) {
            for (int64_t i = 0; i < std::min<int64_t>(side, count - j); ++i)
                to[row * panelColumns<T> + i] = from[i * stride + row];
        }
    }
}

template <class T>
void multiplyBlock(const Factors<T>& factors, const Block& block, T* result, int64_t resultColumns)
{
    static_assert(tileVectors == 3 && slabColumns % panelColumns<T> == 0);
    constexpr std::array byWidth{multiplyTile<T, 1>, multiplyTile<T, 2>, multiplyTile<T, 3>};
    static constexpr std::array<T, tileRows> zeros{};
    T* const memory = slabMemory<T>();
    const int64_t endRow = block.firstRow + block.rows;

    // A product of no depth still takes one turn, which writes the bias.
    for (int64_t k = 0; k == 0 || k < factors.depth; k += slabRows) {
        checkCancelled();
        Slab<T> slab(memory, k, std::min(slabRows, factors.depth - k), block.columns);
        factors.fillRight(slab);

        Tile<T> tile{};
        tile.leftStride = factors.leftColumnStride;
        tile.depth = slab.rows();
        tile.resultStride = resultColumns;
        for (int64_t row = block.firstRow; row < endRow; row += tileRows) {
            tile.rows = std::min<int64_t>(tileRows, endRow - row);
            for (int i = 0; i < tileRows; ++i) {
                tile.left[i] =
                    factors.left + std::min(row + i, endRow - 1) * factors.leftRowStride + k * tile.leftStride;
            }
            if (k == 0)
                tile.start = factors.bias ? factors.bias + row : zeros.data();
            for (int64_t column = 0; column < block.columns; column += panelColumns<T>) {
                tile.panel = memory + column * tile.depth;
                tile.result = result + row * resultColumns + block.firstColumn + column;
                tile.columns = std::min(panelColumns<T>, block.columns - column);
                if (factors.finish.bias && k + slabRows >= factors.depth) {
                    tile.finish = factors.finish;
                    tile.finish.bias += block.firstColumn + column;
                }
                byWidth[(tile.columns - 1) / lanes<T>](tile);
                slab.next.fetchRow();
            }
        }
    }
}

template class Slab<float>;
template class Slab<double>;
template class Slab<uint32_t>;
template class Slab<uint64_t>;
template class Slab<std::complex<double>>;
template void multiplyBlock(const Factors<float>&, const Block&, float*, int64_t);
template void multiplyBlock(const Factors<double>&, const Block&, double*, int64_t);
template void multiplyBlock(const Factors<uint32_t>&, const Block&, uint32_t*, int64_t);
template void multiplyBlock(const Factors<uint64_t>&, const Block&, uint64_t*, int64_t);
template void multiplyBlock(const Factors<std::complex<double>>&, const Block&, std::complex<double>*, int64_t);

} // namespace opscope::kernels
