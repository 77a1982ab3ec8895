#include "core/kernels/sample/resampling.h"

#include "core/base/parallel.h"
#include "core/kernels/movement/copy.h"
#include "core/kernels/movement/rows.h"

#include <algorithm>
#include <cmath>

namespace opscope::kernels {
namespace {

struct Tap {
    int64_t index;
    double weight;
};

/// Taps of weight zero are left out, so that an infinity does not turn its neighbours into NaN.
std::vector<Tap> tapsAt(double coordinate, int64_t length, const Filter& filter)
{
    const double reach = (filter.cubic ? 2 : 1) / filter.scale;
    std::vector<Tap> taps;
    double total = 0;
    const auto last = static_cast<int64_t>(std::floor(coordinate + reach));
    for (auto i = static_cast<int64_t>(std::ceil(coordinate - reach)); i <= last; ++i) {
        const double distance = std::abs(static_cast<double>(i) - coordinate) * filter.scale;
        const double weight = filter.cubic ? cubicWeight(distance, *filter.cubic) : std::max(0.0, 1 - distance);
        const int64_t inside = std::clamp<int64_t>(i, 0, length - 1);
        if (weight == 0 || (filter.excludeOutside && inside != i))
            continue;
        taps.push_back({inside, weight});
        total += weight;
    }
    for (Tap& tap : taps)
        tap.weight /= total;
    return taps;
}

/// Calls visit(first input line of the slice, index along the axis, result line) for each line of `inner` elements.
template <class T, class Visitor>
void forEachLine(const AxisSplit& split, int64_t count, const void* input, void* result, Visitor visit)
{
    constexpr int64_t leastSharedElements = 1 << 14;
    parallelFor(split.outer * count, leastSharedElements / (split.inner + 1), [&](int64_t begin, int64_t end) {
        const T* from = static_cast<const T*>(input) + begin / count * split.size * split.inner;
        for (int64_t line = begin, index = begin % count; line < end; ++line) {
            visit(from, index, static_cast<T*>(result) + line * split.inner);
            if (++index == count) {
                index = 0;
                from += split.size * split.inner;
            }
        }
    });
}

template <class T>
void copyNearest(const AxisSplit& split, const Coordinates& coordinates, const void* input, const void* fill,
                 void* result)
{
    // Along the last axis, a call for each element would cost more than its copy.
    if (split.inner == 1 && std::ranges::count(coordinates, std::optional<double>()) == 0) {
        Ints places;
        for (const std::optional<double>& coordinate : coordinates)
            places.push_back(static_cast<int64_t>(coordinate.value_or(0)));
        return parallelFor(split.outer, cheapGrain / (std::ssize(places) + 1), [&](int64_t begin, int64_t end) {
            T* to = static_cast<T*>(result) + begin * std::ssize(places);
            for (int64_t row = begin; row < end; ++row) {
                const T* from = static_cast<const T*>(input) + row * split.size;
                to = std::ranges::transform(places, to, [from](int64_t place) { return from[place]; }).out;
            }
        });
    }
    forEachLine<T>(split, std::ssize(coordinates), input, result, [&](const T* from, int64_t index, T* to) {
        if (!coordinates[index])
            std::fill_n(to, split.inner, *static_cast<const T*>(fill));
        else
            std::copy_n(from + static_cast<int64_t>(*coordinates[index]) * split.inner, split.inner, to);
    });
}

} // namespace

void resampleNearest(DType dtype, const AxisSplit& split, const Coordinates& coordinates, const void* input,
                     const void* fill, void* result)
{
    visitCopyType(dtype, [&]<class T>(const T&) { copyNearest<T>(split, coordinates, input, fill, result); });
}

double cubicWeight(double distance, double coefficient)
{
    if (distance < 1)
        return ((coefficient + 2) * distance - (coefficient + 3)) * distance * distance + 1;
    return distance < 2 ? coefficient * (distance - 1) * (distance - 2) * (distance - 2) : 0;
}

void resampleFiltered(DType dtype, const AxisSplit& split, const Coordinates& coordinates, const Filter& filter,
                      const void* input, double fill, void* result)
{
    std::vector<std::vector<Tap>> taps;
    for (const std::optional<double>& coordinate : coordinates)
        taps.push_back(coordinate ? tapsAt(*coordinate, split.size, filter) : std::vector<Tap>());

    visitType<float, double>(dtype, [&]<class T>(T) {
        const int64_t inner = split.inner;
        forEachLine<T>(split, std::ssize(taps), input, result, [&](const T* from, int64_t index, T* to) {
            const T start = coordinates[index] ? 0 : static_cast<T>(fill);
            if (inner == 1) {
                T sum = start;
                for (const Tap& tap : taps[index])
                    sum += static_cast<T>(tap.weight) * from[tap.index];
                *to = sum;
                return;
            }
            std::fill_n(to, inner, start);
            for (const Tap& tap : taps[index]) {
                const auto weight = static_cast<T>(tap.weight);
                for (int64_t i = 0; i < inner; ++i)
                    to[i] += weight * from[tap.index * inner + i];
            }
        });
    });
}

} // namespace opscope::kernels
