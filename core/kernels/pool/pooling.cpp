#include "core/kernels/pool/pooling.h"

#include "core/kernels/window/sweep.h"

#include <cmath>
#include <limits>

namespace opscope::kernels {
namespace {

/// Folds each window into its result, from `start` on, then calls finish(results of a plane).
template <class T, class Combine, class Finish>
void foldWindows(const Pooling& pooling, T start, Combine combine, Finish finish)
{
    const Window& window = pooling.window;
    const auto results = [&](int64_t plane) { return static_cast<T*>(pooling.result) + plane * window.positions(); };
    sweepPlanes(
        window, pooling.planes, [&](int64_t plane) { std::fill_n(results(plane), window.positions(), start); },
        [&](int64_t plane, int64_t, const Run& run) {
            const T* from = static_cast<const T*>(pooling.input) + plane * window.planeSize();
            T* to = results(plane);
            walkRun(run, window.step(),
                    [=](int64_t position, int64_t element) { to[position] = combine(to[position], from[element]); });
        },
        [&](int64_t plane) { finish(results(plane)); });
}

template <class T>
bool isNan(T x)
{
    if constexpr (std::is_floating_point_v<T>)
        return std::isnan(x);
    else
        return false;
}

/// For each position, how many of its taps count towards an average.
Ints tapCounts(const Window& window, bool countPadding)
{
    Ints counts{1};
    for (const WindowAxis& axis : window.axes()) {
        const int64_t low = countPadding ? -axis.padBefore : 0;
        const int64_t high = axis.length + (countPadding ? axis.padAfter : 0);
        Ints longer;
        for (const int64_t outer : counts) {
            for (int64_t position = 0; position < axis.positions; ++position) {
                const auto tapsBefore = [&](int64_t element) {
                    const int64_t distance = element - (position * axis.stride - axis.padBefore);
                    return std::clamp<int64_t>((distance + axis.dilation - 1) / axis.dilation, 0, axis.taps);
                };
                longer.push_back(outer * (tapsBefore(high) - tapsBefore(low)));
            }
        }
        counts = std::move(longer);
    }
    return counts;
}

int64_t toColumnMajor(const Window& window, int64_t element)
{
    int64_t index = 0;
    for (auto axis = window.axes().rbegin(); axis != window.axes().rend(); ++axis) {
        index = index * axis->length + element % axis->length;
        element /= axis->length;
    }
    return index;
}

} // namespace

void maxPool(DType dtype, const Pooling& pooling)
{
    visitType<float, double, int32_t, int64_t>(dtype, [&]<class T>(T) {
        using Limits = std::numeric_limits<T>;
        const auto larger = [](T best, T x) { return x > best || isNan(x) ? x : best; };
        foldWindows<T>(pooling, Limits::has_infinity ? -Limits::infinity() : Limits::lowest(), larger, [](T*) {});
    });
}

void locateMaxima(DType dtype, const Pooling& pooling, bool columnMajor, int64_t* indices)
{
    const Window& window = pooling.window;
    visitType<float, double, int32_t, int64_t>(dtype, [&]<class T>(T) {
        const auto begin = [&](int64_t plane) {
            std::fill_n(indices + plane * window.positions(), window.positions(), -1);
        };
        const auto search = [&](int64_t plane, int64_t, const Run& run) {
            const int64_t planeStart = plane * window.planeSize();
            for (int64_t i = 0; i < run.length; ++i) {
                const int64_t at = plane * window.positions() + run.position + i;
                const int64_t element = run.element + i * window.step();
                const T x = static_cast<const T*>(pooling.input)[planeStart + element];
                if (indices[at] < 0 && (x == static_cast<const T*>(pooling.result)[at] || isNan(x)))
                    indices[at] = planeStart + (columnMajor ? toColumnMajor(window, element) : element);
            }
        };
        sweepPlanes(window, pooling.planes, begin, search, [](int64_t) {});
    });
}

void averagePool(DType dtype, const Pooling& pooling, bool countPadding)
{
    const Ints counts = tapCounts(pooling.window, countPadding);
    visitType<float, double>(dtype, [&]<class T>(T) {
        foldWindows<T>(pooling, 0, std::plus<T>(), [&](T* sums) {
            for (size_t i = 0; i < counts.size(); ++i)
                sums[i] /= static_cast<T>(std::max<int64_t>(counts[i], 1));
        });
    });
}

void normPool(DType dtype, const Pooling& pooling, double p)
{
    visitType<float, double>(dtype, [&]<class T>(T) {
        const auto add = [p](T sum, T x) { return sum + std::pow(std::abs(x), static_cast<T>(p)); };
        foldWindows<T>(pooling, 0, add, [&](T* sums) {
            for (int64_t i = 0; i < pooling.window.positions(); ++i)
                sums[i] = std::pow(sums[i], static_cast<T>(1 / p));
        });
    });
}

} // namespace opscope::kernels
