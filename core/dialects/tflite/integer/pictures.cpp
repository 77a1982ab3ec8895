#include "core/base/text.h"
#include "core/dialects/tensorflow/ops/indices.h"
#include "core/dialects/tensorflow/ops/terms.h"
#include "core/dialects/tflite/integer/fixed_point.h"
#include "core/dialects/tflite/integer/kernels.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace opscope::lite::exact {
namespace {

constexpr int64_t wholePixel = 1 << 10;

/// Two neighbours, and the weight of the second.
template <class Weight>
struct Between {
    int64_t first;
    int64_t second;
    Weight weight;
};

Between<int64_t> fixedPlace(const OpContext& c, int64_t place, int64_t from, int64_t to)
{
    const int64_t less = c.flag("align_corners") && to > 1 ? 1 : 0;
    const int64_t step = (wholePixel * (from - less) + (to - less) / 2) / (to - less);
    const int64_t at = place * step + (c.flag("half_pixel_centers") ? step / 2 - wholePixel / 2 : 0);
    const int64_t first = std::clamp<int64_t>(at / wholePixel, 0, from - 1);
    return {first, std::min((at + wholePixel - 1) / wholePixel, from - 1), at - first * wholePixel};
}

Between<float> floatPlace(const OpContext& c, int64_t place, int64_t from, int64_t to)
{
    const int64_t less = c.flag("align_corners") && to > 1 ? 1 : 0;
    const float step = static_cast<float>(from - less) / static_cast<float>(to - less);
    const float half = c.flag("half_pixel_centers") ? 0.5F : 0;
    const float at = (static_cast<float>(place) + half) * step - half;
    const int64_t first = std::clamp<int64_t>(static_cast<int64_t>(at), 0, from - 1);
    return {first, std::min(static_cast<int64_t>(std::ceil(at)), from - 1), at - static_cast<float>(first)};
}

template <class Weight, class Round>
Tensor interpolated(Expander& e, Between<Weight> (*locate)(const OpContext&, int64_t, int64_t, int64_t), Weight whole,
                    Round round)
{
    const Tensor& x = e.input(0).tensor();
    const Ints size = tf::heightAndWidth(e.input(1), "size").tensor().toInts();
    const int64_t channels = x.dim(3);
    const Shape shape = Tensor(x.dtype(), {x.dim(0), size[0], size[1], channels}).shape();
    const Ints pixels = x.toInts();
    Ints result;
    for (int64_t row = 0; row < x.dim(0) * size[0]; ++row) {
        const Between<Weight> down = locate(e, row % size[0], x.dim(1), size[0]);
        const int64_t top = row / size[0] * x.dim(1);
        for (int64_t column = 0; column < size[1]; ++column) {
            const Between<Weight> across = locate(e, column, x.dim(2), size[1]);
            const auto at = [&](int64_t y, int64_t z) {
                return pixels.begin() + ((top + y) * x.dim(2) + z) * channels;
            };
            const std::array corners = {at(down.first, across.first), at(down.second, across.first),
                                        at(down.first, across.second), at(down.second, across.second)};
            for (int64_t channel = 0; channel < channels; ++channel) {
                const auto corner = [&](size_t i) { return static_cast<Weight>(corners.at(i)[channel]); };
                result.push_back(round(corner(0) * (whole - down.weight) * (whole - across.weight) +
                                       corner(1) * down.weight * (whole - across.weight) +
                                       corner(2) * (whole - down.weight) * across.weight +
                                       corner(3) * down.weight * across.weight));
            }
        }
    }
    return Tensor::fromInts(x.dtype(), shape, result);
}

} // namespace

Tensor roundedPool(Expander& e, const Tensor& pooled)
{
    const Coding result = Coding::ofResult(e);
    Ints steps;
    // A mean that is no half lies much further from one than this.
    for (const double number : pooled.toDoubles())
        steps.push_back(std::llround(number * (1 + 1e-14)) - result.zero);
    return result.encode(pooled.shape(), std::move(steps));
}

Tensor resizeBilinear(Expander& e)
{
    tf::requireRank(e.input(0), 4, "input");
    if (e.input(0).tensor().size() == 0)
        throw Invalid(tr("the picture is empty"));
    if (e.input(0).dtype() == DType::UInt8)
        return interpolated(e, floatPlace, 1.0F, [](float x) {
            return static_cast<int64_t>(x + 0.5F); // NOLINT(bugprone-incorrect-roundings): as LiteRT
        });
    return interpolated(e, fixedPlace, wholePixel, [](int64_t x) { return shiftedRight(x, 20); });
}

} // namespace opscope::lite::exact
