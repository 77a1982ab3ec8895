#include "core/kernels/conv/channels_last.h"

#include "core/base/parallel.h"
#include "core/kernels/linear/matrix_product.h"

#include <Eigen/Core>

#include <algorithm>
#include <memory>

namespace opscope::kernels {
namespace {

constexpr int64_t leastSharedElements = 1 << 15;

/// The taps along one axis that read the image, and not padding, at one position.
struct InnerTaps {
    InnerTaps(const WindowAxis& axis, int64_t position)
        : origin(position * axis.stride - axis.padBefore), end(axis.taps)
    {
        while (begin < end && origin + begin * axis.dilation < 0)
            ++begin;
        while (begin < end && origin + (end - 1) * axis.dilation >= axis.length)
            --end;
    }

    /// What tap 0 reads.
    int64_t origin;
    int64_t begin = 0;
    int64_t end;
};

/// The window at one position, counted over all images.
struct Place {
    Place(const ChannelsLastConvolution& c, int64_t position)
        : rows(c.down, position / c.across.positions % c.down.positions),
          columns(c.across, position % c.across.positions), rowStep(c.down.dilation * c.across.length * c.channels),
          columnStep(c.across.dilation * c.channels)
    {
        const int64_t image = position / c.across.positions / c.down.positions;
        origin = ((image * c.down.length + rows.origin) * c.across.length + columns.origin) * c.channels;
    }

    /// Where the channels that a tap reads begin in the input.
    int64_t offset(int64_t row, int64_t column) const { return origin + row * rowStep + column * columnStep; }

    InnerTaps rows;
    InnerTaps columns;
    int64_t rowStep;
    int64_t columnStep;
    int64_t origin;
};

/// Writes taps × channels elements.
void writePatch(const ChannelsLastConvolution& c, const Place& place, float* patch)
{
    const int64_t width = place.columns.end - place.columns.begin;
    if (width < c.across.taps || place.rows.end - place.rows.begin < c.down.taps)
        std::fill_n(patch, c.down.taps * c.across.taps * c.channels, 0.0F);
    const int64_t adjacent = c.across.dilation == 1 ? width : 1;
    for (int64_t i = place.rows.begin; i < place.rows.end; ++i) {
        for (int64_t j = place.columns.begin; j < place.columns.end; j += adjacent)
            std::copy_n(c.input + place.offset(i, j), adjacent * c.channels,
                        patch + (i * c.across.taps + j) * c.channels);
    }
}

bool isPointwise(const WindowAxis& axis)
{
    return axis.taps == 1 && axis.stride == 1 && axis.positions == axis.length;
}

/// Goes on from the channel `first` for as long as `Width` channels are left, and returns the next one.
template <int Width>
int64_t sumTaps(const ChannelsLastConvolution& c, const Place& place, int64_t first, float* result)
{
    using Vector = Eigen::Array<float, Width, 1>;
    for (; first + Width <= c.channels; first += Width) {
        Vector sum = Vector::Zero();
        for (int64_t i = place.rows.begin; i < place.rows.end; ++i) {
            for (int64_t j = place.columns.begin; j < place.columns.end; ++j) {
                sum += Vector::Map(c.input + (place.offset(i, j) + first)) *
                       Vector::Map(c.weights + (i * c.across.taps + j) * c.channels + first);
            }
        }
        Vector::Map(result + first) = sum;
    }
    return first;
}

} // namespace

void convolveChannelsLast(const ChannelsLastConvolution& c)
{
    const int64_t positions = c.images * c.down.positions * c.across.positions;
    const int64_t depth = c.down.taps * c.across.taps * c.channels;
    const auto multiply = [&](const float* patches, int64_t first, int64_t count) {
        multiplyMatrices(DType::Float32, {count, depth, c.filters}, {patches}, {c.weights},
                         c.result + first * c.filters);
    };
    if (isPointwise(c.down) && isPointwise(c.across))
        return multiply(c.input, 0, positions);

    // Patches are written out for as many positions as stay in the cache, but enough to pay for packing the weights.
    constexpr int64_t cachedElements = 1 << 19;
    constexpr int64_t leastPositions = 256;
    const int64_t turns = positions / std::max(leastPositions, cachedElements / (depth + 1)) + 1;
    const int64_t each = (positions + turns - 1) / turns;
    const auto patches = std::make_unique_for_overwrite<float[]>(each * depth);
    for (int64_t first = 0; first < positions; first += each) {
        const int64_t count = std::min(each, positions - first);
        parallelFor(count, leastSharedElements / (depth + 1), [&](int64_t begin, int64_t end) {
            for (int64_t row = begin; row < end; ++row)
                writePatch(c, {c, first + row}, patches.get() + row * depth);
        });
        multiply(patches.get(), first, count);
    }
}

void convolveEachChannel(const ChannelsLastConvolution& c)
{
    const int64_t taps = c.down.taps * c.across.taps;
    const int64_t positions = c.images * c.down.positions * c.across.positions;
    parallelFor(positions, leastSharedElements / (taps * c.channels + 1), [&](int64_t begin, int64_t end) {
        for (int64_t position = begin; position < end; ++position) {
            const Place place(c, position);
            float* result = c.result + position * c.channels;
            int64_t next = sumTaps<64>(c, place, 0, result);
            next = sumTaps<32>(c, place, next, result);
            next = sumTaps<16>(c, place, next, result);
            next = sumTaps<8>(c, place, next, result);
            sumTaps<1>(c, place, next, result);
        }
    });
}

} // namespace opscope::kernels
