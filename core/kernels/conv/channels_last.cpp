#include "core/kernels/conv/channels_last.h"

#include "core/base/parallel.h"
#include "core/kernels/conv/places.h"
#include "core/kernels/linear/matrix_product.h"

#include <Eigen/Core>

#include <cmath>
#include <memory>

namespace opscope::kernels {
namespace {

constexpr int64_t leastSharedElements = 1 << 15;

/// For `count` positions from `start`, goes on from the channel `first` for as long as Lanes × Vectors channels are
/// left, and returns the next one. The weights of so few channels stay in the first-level cache.
template <int Lanes, int Vectors>
int64_t sumTaps(const ChannelsLastConvolution& c, const Place& start, int64_t count, int64_t first, float* result)
{
    using Vector = Eigen::Array<float, Lanes, 1>;
    const int64_t channels = c.window.channels;
    const int64_t columnTaps = c.window.across.taps;
    const float* const input = c.input;
    const float* const weights = c.weights;
    const float* const bias = c.bias;
    const Vector lowest = Vector::Constant(c.lowest);
    const Vector highest = Vector::Constant(c.highest);
    for (; first + int64_t{Lanes} * Vectors <= channels; first += int64_t{Lanes} * Vectors) {
        Place place = start;
        for (int64_t position = 0; position < count; ++position, place.advance()) {
            Vector sums[Vectors];
#pragma GCC unroll 8
            for (int64_t v = 0; v < Vectors; ++v)
                sums[v] = bias ? Vector(Vector::Map(bias + first + v * Lanes)) : Vector(Vector::Zero());
            const int64_t origin = place.origin() + place.columns.begin * place.columnStep + first;
            for (int64_t i = place.rows.begin; i < place.rows.end; ++i) {
                int64_t x = origin + i * place.rowStep;
                int64_t w = (i * columnTaps + place.columns.begin) * channels + first;
                for (int64_t j = place.columns.begin; j < place.columns.end;
                     ++j, x += place.columnStep, w += channels) {
#pragma GCC unroll 8
                    for (int64_t v = 0; v < Vectors; ++v)
                        sums[v] += Vector::Map(input + x + v * Lanes) * Vector::Map(weights + w + v * Lanes);
                }
            }
            // Eigen's bounds keep a NaN in their first operand.
#pragma GCC unroll 8
            for (int64_t v = 0; v < Vectors; ++v)
                Vector::Map(result + position * channels + first + v * Lanes) = sums[v].max(lowest).min(highest);
        }
    }
    return first;
}

} // namespace

void convolveChannelsLast(const ChannelsLastConvolution& c)
{
    const ImageWindow& w = c.window;
    const int64_t positions = w.positions();
    const int64_t depth = w.taps() * w.channels;
    const auto multiply = [&](const float* patches, int64_t first, int64_t count) {
        multiplyFloats({count, depth, w.filters}, {patches}, {c.weights, c.hasFiltersFirst},
                       {c.bias, c.lowest, c.highest}, c.result + first * w.filters);
    };
    if (w.isPointwise())
        return multiply(c.input, 0, positions);

    // Patches are written out for as many positions as stay in the cache, but enough to pay for packing the weights.
    constexpr int64_t cachedElements = 1 << 16;
    constexpr int64_t leastPositions = 256;
    const int64_t turns = positions / std::max(leastPositions, cachedElements / (depth + 1)) + 1;
    const int64_t each = (positions + turns - 1) / turns;
    const auto patches = std::make_unique_for_overwrite<float[]>(each * depth);
    for (int64_t first = 0; first < positions; first += each) {
        const int64_t count = std::min(each, positions - first);
        parallelFor(count, leastSharedElements / (depth + 1), [&](int64_t begin, int64_t end) {
            Place place(w, first + begin);
            for (int64_t row = begin; row < end; ++row, place.advance())
                place.writePatch(c.input, 0.0F, patches.get() + row * depth);
        });
        multiply(patches.get(), first, count);
    }
}

void maxPoolChannelsLast(const ImageWindow& w, const float* input, float* result)
{
    parallelFor(w.positions(), leastSharedElements / (w.taps() * w.channels + 1), [&](int64_t begin, int64_t end) {
        Place place(w, begin);
        for (int64_t position = begin; position < end; ++position, place.advance()) {
            float* most = result + position * w.channels;
            std::fill_n(most, w.channels, -std::numeric_limits<float>::infinity());
            for (int64_t i = place.rows.begin; i < place.rows.end; ++i) {
                for (int64_t j = place.columns.begin; j < place.columns.end; ++j) {
                    const float* x = input + (place.origin() + i * place.rowStep + j * place.columnStep);
                    std::transform(x, x + w.channels, most, most,
                                   [](float a, float b) { return a > b || std::isnan(a) ? a : b; });
                }
            }
        }
    });
}

void convolveEachChannel(const ChannelsLastConvolution& c)
{
    const ImageWindow& w = c.window;
    parallelFor(w.positions(), leastSharedElements / (w.taps() * w.channels + 1), [&](int64_t begin, int64_t end) {
        constexpr int64_t each = 64;
        for (int64_t position = begin; position < end; position += each) {
            const Place place(w, position);
            int64_t next = 0;
            for (const auto sum : {sumTaps<16, 6>, sumTaps<16, 4>, sumTaps<16, 3>, sumTaps<16, 2>, sumTaps<8, 3>,
                                   sumTaps<16, 1>, sumTaps<8, 1>, sumTaps<1, 1>})
                next = sum(c, place, std::min(each, end - position), next, c.result + position * w.channels);
        }
    });
}

} // namespace opscope::kernels
