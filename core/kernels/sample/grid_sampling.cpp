#include "core/kernels/sample/grid_sampling.h"

#include "core/base/parallel.h"
#include "core/kernels/sample/point_sampler.h"
#include "core/kernels/sample/resampling.h"

#include <algorithm>

namespace opscope::kernels {
namespace {

int64_t reflect(int64_t index, int64_t length, bool aboutCentres)
{
    const int64_t period = aboutCentres ? 2 * (length - 1) : 2 * length;
    if (period == 0)
        return 0;
    const int64_t phase = (index % period + period) % period;
    return phase < length ? phase : period - phase - (aboutCentres ? 0 : 1);
}

template <class T>
void offerNeighbours(PointSampler<T>& sampler, const GridSampling& s, T coordinate, int64_t length)
{
    constexpr T farAway = 1e15;
    constexpr double cubicCoefficient = -0.75;
    const auto size = static_cast<T>(length);
    coordinate = std::clamp(coordinate, -farAway / size, farAway / size);
    const T x = s.alignCorners ? (coordinate + 1) / 2 * (size - 1) : ((coordinate + 1) * size - 1) / 2;
    const auto place = [&](T whole) {
        const int64_t index = toIndex(whole);
        if (s.surround == Surround::Reflection)
            return reflect(index, length, s.alignCorners);
        return s.surround == Surround::Border ? std::clamp<int64_t>(index, 0, length - 1) : index;
    };
    switch (s.interpolation) {
    case Interpolation::Nearest: sampler.offer(place(std::nearbyint(x)), 1); break;
    case Interpolation::Linear: sampler.offerLinear(x, place); break;
    case Interpolation::Cubic:
        for (const T step : {-1, 0, 1, 2}) {
            const T distance = std::abs(x - std::floor(x) - step);
            sampler.offer(place(std::floor(x) + step), static_cast<T>(cubicWeight(distance, cubicCoefficient)));
        }
        break;
    }
    sampler.endAxis(length);
}

} // namespace

void sampleGrid(DType dtype, const GridSampling& s)
{
    const int64_t axes = std::ssize(s.plane);
    const int64_t planeSize = elementCount(s.plane);
    visitType<float, double>(dtype, [&]<class T>(T) {
        parallelFor(s.images * s.points, 256, [&](int64_t begin, int64_t end) {
            PointSampler<T> sampler;
            for (int64_t i = begin; i < end; ++i) {
                const T* point = static_cast<const T*>(s.grid) + i * axes;
                const bool isNan = std::any_of(point, point + axes, [](T x) { return std::isnan(x); });
                sampler.reset();
                for (int64_t axis = 0; axis < axes; ++axis)
                    offerNeighbours(sampler, s, point[axes - 1 - axis], s.plane[axis]);
                const int64_t first = i / s.points * s.channels;
                for (int64_t plane = first; plane < first + s.channels; ++plane) {
                    static_cast<T*>(s.result)[plane * s.points + i % s.points] =
                        isNan ? NAN : sampler.sum(static_cast<const T*>(s.input) + plane * planeSize);
                }
            }
        });
    });
}

} // namespace opscope::kernels
