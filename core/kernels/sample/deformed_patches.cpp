#include "core/kernels/sample/deformed_patches.h"

#include "core/base/parallel.h"
#include "core/kernels/sample/point_sampler.h"

namespace opscope::kernels {

void sampleDeformedPatches(DType dtype, const Convolution& convolution, const Deformation& deformation, void* patches)
{
    const Window& window = convolution.window;
    const int64_t channels = convolution.groups * convolution.channels / deformation.groups;
    const int64_t positions = window.positions();
    const int64_t points = convolution.images * deformation.groups * window.taps() * positions;
    visitType<float, double>(dtype, [&]<class T>(T) {
        parallelFor(points, 256, [&](int64_t begin, int64_t end) {
            PointSampler<T> sampler;
            for (int64_t point = begin; point < end; ++point) {
                const int64_t position = point % positions;
                const int64_t tap = point / positions % window.taps();
                const T* offset = static_cast<const T*>(deformation.offsets) +
                                  (point - position) * std::ssize(window.axes()) + position;
                int64_t positionPitch = positions;
                int64_t tapPitch = window.taps();
                sampler.reset();
                for (const WindowAxis& axis : window.axes()) {
                    positionPitch /= axis.positions;
                    tapPitch /= axis.taps;
                    const int64_t unmoved = position / positionPitch % axis.positions * axis.stride +
                                            tap / tapPitch % axis.taps * axis.dilation - axis.padBefore;
                    sampler.offerLinear(static_cast<T>(unmoved) + *offset, toIndex<T>);
                    sampler.endAxis(axis.length);
                    offset += positions;
                }
                const T factor = deformation.mask ? static_cast<const T*>(deformation.mask)[point] : 1;
                const int64_t first = point / positions / window.taps() * channels;
                for (int64_t plane = first; plane < first + channels; ++plane) {
                    static_cast<T*>(patches)[(plane * window.taps() + tap) * positions + position] =
                        factor * sampler.sum(static_cast<const T*>(convolution.input) + plane * window.planeSize());
                }
            }
        });
    });
}

} // namespace opscope::kernels
