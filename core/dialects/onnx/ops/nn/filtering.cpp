#include "core/dialects/onnx/ops/nn/filtering.h"

namespace opscope {

Filtering::Filtering(const OpContext& c, size_t weightsInput)
    : input(dimsOfRank(c, 0, std::ssize(imageDims(c, c.fact(0).shape ? 0 : weightsInput)))),
      weights(dimsOfRank(c, weightsInput, std::ssize(input))),
      taps(c.ints("kernel_shape", {}).empty() ? spatialPart(weights) : toDims(c.ints("kernel_shape"))),
      groups(countAttribute(c, "group")), sliding(c, taps)
{
    requireShape(c, weightsInput, imageOf({}, {}, taps));
}

void Filtering::requireChannels(const Dim& expected) const
{
    if (input[1].differsFrom(expected))
        throw Invalid(tr("the input has %1 channels, but the weights are for %2", input[1], expected));
}

Dims Filtering::resultShape() const
{
    requireChannels(weights[1] * groups);
    divideEvenly(weights[0], groups);
    return imageOf(input[0], weights[0], sliding.positions(spatialPart(input)));
}

kernels::Convolution Filtering::convolution() const
{
    return {sliding.window(toShape(spatialPart(input))),
            input[0].number(),
            groups,
            weights[1].number(),
            weights[0].number() / groups,
            nullptr,
            nullptr,
            nullptr,
            nullptr};
}

} // namespace opscope
