#include "core/kernels/conv/channels_last.h"

#include "core/base/parallel.h"
#include "core/kernels/linear/matrix_product.h"

#include <Eigen/Core>

#include <algorithm>

namespace opscope::kernels {
namespace {

constexpr int64_t leastSharedElements = 1 << 15;

/// Calls visit(tap, channels) for each tap at one position, counted over all images. `channels` is null in the padding.
template <class Visitor>
void visitTaps(const ChannelsLastConvolution& c, int64_t position, Visitor visit)
{
    const int64_t line = position / c.across.positions;
    const int64_t top = line % c.down.positions * c.down.stride - c.down.padBefore;
    const int64_t left = position % c.across.positions * c.across.stride - c.across.padBefore;
    const float* image = c.input + line / c.down.positions * c.down.length * c.across.length * c.channels;
    for (int64_t i = 0, y = top; i < c.down.taps; ++i, y += c.down.dilation) {
        for (int64_t j = 0, x = left; j < c.across.taps; ++j, x += c.across.dilation) {
            const bool isInside = y >= 0 && y < c.down.length && x >= 0 && x < c.across.length;
            visit(i * c.across.taps + j, isInside ? image + (y * c.across.length + x) * c.channels : nullptr);
        }
    }
}

bool isPointwise(const WindowAxis& axis)
{
    return axis.taps == 1 && axis.stride == 1 && axis.positions == axis.length;
}

struct Tap {
    const float* input;
    const float* weights;
};

/// Goes on from the channel `first` for as long as `Width` channels are left, and returns the next one.
template <int Width>
int64_t sumTaps(std::span<const Tap> taps, int64_t first, int64_t channels, float* result)
{
    using Vector = Eigen::Array<float, Width, 1>;
    for (; first + Width <= channels; first += Width) {
        Vector sum = Vector::Zero();
        for (const Tap& tap : taps)
            sum += Vector::Map(tap.input + first) * Vector::Map(tap.weights + first);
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
    Eigen::ArrayXf patches(each * depth);
    for (int64_t first = 0; first < positions; first += each) {
        const int64_t count = std::min(each, positions - first);
        parallelFor(count, leastSharedElements / (depth + 1), [&](int64_t begin, int64_t end) {
            for (int64_t row = begin; row < end; ++row) {
                visitTaps(c, first + row, [&](int64_t tap, const float* channels) {
                    float* to = patches.data() + row * depth + tap * c.channels;
                    if (channels)
                        std::copy_n(channels, c.channels, to);
                    else
                        std::fill_n(to, c.channels, 0.0F);
                });
            }
        });
        multiply(patches.data(), first, count);
    }
}

void convolveEachChannel(const ChannelsLastConvolution& c)
{
    const int64_t taps = c.down.taps * c.across.taps;
    const int64_t positions = c.images * c.down.positions * c.across.positions;
    parallelFor(positions, leastSharedElements / (taps * c.channels + 1), [&](int64_t begin, int64_t end) {
        std::vector<Tap> inside(taps);
        for (int64_t position = begin; position < end; ++position) {
            size_t count = 0;
            visitTaps(c, position, [&](int64_t tap, const float* channels) {
                if (channels)
                    inside[count++] = {channels, c.weights + tap * c.channels};
            });
            const std::span<const Tap> read(inside.data(), count);
            float* result = c.result + position * c.channels;
            const int64_t wide = sumTaps<32>(read, 0, c.channels, result);
            sumTaps<1>(read, sumTaps<8>(read, wide, c.channels, result), c.channels, result);
        }
    });
}

} // namespace opscope::kernels
