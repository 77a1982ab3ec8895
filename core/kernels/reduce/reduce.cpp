#include "core/kernels/reduce/reduce.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/kernels/elementwise/arithmetic.h"
#include "core/kernels/movement/rows.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace opscope::kernels {
namespace {

using Complex64 = std::complex<float>;
using Complex128 = std::complex<double>;

template <class T>
using Accumulator =
    std::conditional_t<std::is_integral_v<T>, std::conditional_t<std::is_signed_v<T>, int64_t, uint64_t>,
                       std::conditional_t<std::is_floating_point_v<T>, double, Complex128>>;

/// How many rows of `length` elements are worth a thread.
int64_t grainFor(int64_t length)
{
    return cheapGrain / std::max<int64_t>(length, 1);
}

/// Calls `line` with the offset of the first element of each line along the middle axis, and the line's number.
void forEachLine(const AxisSplit& split, const std::function<void(int64_t first, int64_t number)>& line)
{
    parallelFor(split.outer * split.inner, grainFor(split.size), [&](int64_t begin, int64_t end) {
        for (int64_t number = begin; number < end; ++number)
            line(number / split.inner * split.size * split.inner + number % split.inner, number);
    });
}

template <class T, class Total, class Combine>
Total foldRow(const T* x, int64_t size, Total neutral, Combine combine)
{
    Total total = neutral;
    int64_t done = 0;
    if constexpr (std::is_same_v<T, float>) {
        // Independent totals, which the compiler may keep in vectors without reordering anything.
        constexpr int64_t lanes = 16;
        std::array<Total, lanes> totals;
        totals.fill(neutral);
        for (; done + lanes <= size; done += lanes) {
#pragma GCC unroll 16
            for (int64_t lane = 0; lane < lanes; ++lane)
                totals[lane] = combine(totals[lane], static_cast<Total>(x[done + lane]));
        }
        if (done > 0)
            total = std::accumulate(totals.begin(), totals.end(), neutral, combine);
    }
    for (; done < size; ++done)
        total = combine(total, static_cast<Total>(x[done]));
    return total;
}

/// Folds `width` neighbouring lines at once, so that memory is read in order.
template <class T, class Total, class Combine>
void foldColumns(const T* x, const AxisSplit& split, int64_t width, Total* totals, Combine combine)
{
    for (const T* end = x + split.size * split.inner; x != end; x += split.inner) {
        for (int64_t column = 0; column < width; ++column)
            totals[column] = combine(totals[column], static_cast<Total>(x[column]));
    }
}

/// Each result is divided by `divisor`.
template <class T, class Total, class Combine>
void fold(const AxisSplit& split, const T* x, T* y, Total neutral, Combine combine, int64_t divisor = 1)
{
    constexpr int64_t mostColumns = 256;
    const auto finish = [divisor](Total total) {
        return static_cast<T>(divisor == 1 ? total : total / static_cast<Total>(divisor));
    };
    parallelFor(split.outer * split.inner, grainFor(split.size), [&](int64_t begin, int64_t end) {
        std::array<Total, mostColumns> totals;
        for (int64_t line = begin, width = 1; line < end; line += width) {
            if (split.inner == 1) {
                y[line] = finish(foldRow(x + line * split.size, split.size, neutral, combine));
                continue;
            }
            const int64_t column = line % split.inner;
            width = std::min({mostColumns, split.inner - column, end - line});
            std::fill_n(totals.begin(), width, neutral);
            foldColumns(x + (line - column) * split.size + column, split, width, totals.data(), combine);
            std::transform(totals.begin(), totals.begin() + width, y + line, finish);
        }
    });
}

/// A strict order in which NaN comes after every number.
template <class T>
bool isBelow(T a, T b)
{
    return a < b || (isNan(b) && !isNan(a));
}

} // namespace

void reduce(Reduction reduction, DType dtype, const AxisSplit& split, const void* x, void* y)
{
    if (reduction == Reduction::Maximum || reduction == Reduction::Minimum) {
        visitIntegerType<float, double, bool>(dtype, [&]<class T>(T) {
            using Limits = std::numeric_limits<T>;
            constexpr T highest = Limits::has_infinity ? Limits::infinity() : Limits::max();
            constexpr T lowest = Limits::has_infinity ? static_cast<T>(-Limits::infinity()) : Limits::lowest();
            if (reduction == Reduction::Maximum)
                fold(split, static_cast<const T*>(x), static_cast<T*>(y), lowest, larger);
            else
                fold(split, static_cast<const T*>(x), static_cast<T*>(y), highest, smaller);
        });
        return;
    }
    const int64_t divisor = reduction == Reduction::Mean ? split.size : 1;
    if (divisor == 0 && isInteger(dtype) && split.outer * split.inner > 0)
        throw Invalid(tr("the mean of no integers is undefined"));
    visitIntegerType<float, double, Complex64, Complex128>(dtype, [&]<class T>(T) {
        if (reduction == Reduction::Product)
            fold(split, static_cast<const T*>(x), static_cast<T*>(y), Accumulator<T>(1), times);
        else
            fold(split, static_cast<const T*>(x), static_cast<T*>(y), Accumulator<T>(0), plus, divisor);
    });
}

void findExtremes(bool largest, bool last, DType dtype, const AxisSplit& split, const void* x, int64_t* positions)
{
    visitIntegerType<float, double, bool>(dtype, [&]<class T>(T) {
        const auto beats = [largest](T a, T b) { return (largest ? a > b : a < b) || (isNan(a) && !isNan(b)); };
        forEachLine(split, [&](int64_t first, int64_t number) {
            const T* line = static_cast<const T*>(x) + first;
            int64_t best = 0;
            for (int64_t i = 1; i < split.size; ++i) {
                const T candidate = line[i * split.inner];
                if (last ? !beats(line[best * split.inner], candidate) : beats(candidate, line[best * split.inner]))
                    best = i;
            }
            positions[number] = best;
        });
    });
}

void accumulate(Reduction reduction, bool exclusive, bool reverse, DType dtype, const AxisSplit& split, const void* x,
                void* y)
{
    const bool multiplies = reduction == Reduction::Product;
    visitIntegerType<float, double, Complex64, Complex128>(dtype, [&]<class T>(T) {
        forEachLine(split, [&](int64_t first, int64_t) {
            T total = multiplies ? 1 : 0;
            for (int64_t i = 0; i < split.size; ++i) {
                const int64_t offset = first + (reverse ? split.size - 1 - i : i) * split.inner;
                const T element = static_cast<const T*>(x)[offset];
                const T next = multiplies ? times(total, element) : plus(total, element);
                static_cast<T*>(y)[offset] = exclusive ? total : next;
                total = next;
            }
        });
    });
}

void findTop(bool largest, int64_t count, DType dtype, const AxisSplit& split, const void* x, int64_t* positions)
{
    // One sort serves all types, which keeps the library small.
    std::function<bool(int64_t, int64_t)> precedes;
    visitIntegerType<float, double>(dtype, [&]<class T>(T) {
        precedes = [largest, values = static_cast<const T*>(x)](int64_t a, int64_t b) {
            if (isBelow(values[a], values[b]))
                return !largest;
            return isBelow(values[b], values[a]) ? largest : a < b;
        };
    });
    forEachLine(split, [&](int64_t first, int64_t number) {
        Ints offsets(split.size);
        for (int64_t i = 0; i < split.size; ++i)
            offsets[i] = first + i * split.inner;
        std::partial_sort(offsets.begin(), offsets.begin() + count, offsets.end(),
                          [&](int64_t a, int64_t b) { return precedes(a, b); });
        int64_t* line = positions + number / split.inner * count * split.inner + number % split.inner;
        for (int64_t i = 0; i < count; ++i)
            line[i * split.inner] = (offsets[i] - first) / split.inner;
    });
}

} // namespace opscope::kernels
