#include "core/dialects/tflite/ops/shortcuts.h"

#include "core/dialects/tflite/integer/kernels.h"
#include "core/kernels/conv/channels_last.h"

#include <algorithm>
#include <cmath>

namespace opscope::lite {
namespace {

/// Without positions if the node is faulty or out of the ordinary.
kernels::WindowAxis slideAlong(const OpContext& c, int64_t axis, int64_t taps)
{
    constexpr int64_t most = 1 << 20;
    kernels::WindowAxis slide{.length = c.tensorAt(0).dim(axis),
                              .positions = 0,
                              .taps = taps,
                              .stride = c.integer(axis == 1 ? "stride_h" : "stride_w"),
                              .dilation = c.integer(axis == 1 ? "dilation_h_factor" : "dilation_w_factor", 1)};
    if (std::min({slide.stride, slide.dilation, taps}) < 1 ||
        std::max({slide.stride, slide.dilation, slide.taps}) > most)
        return slide;
    const int64_t span = (slide.taps - 1) * slide.dilation + 1;
    const bool isPadded = c.choice("padding", {"VALID", "SAME"}) == 1;
    slide.positions = std::max<int64_t>(0, (slide.length - (isPadded ? 1 : span) + slide.stride) / slide.stride);
    slide.padBefore = std::max<int64_t>((slide.positions - 1) * slide.stride + span - slide.length, 0) / 2;
    return slide;
}

} // namespace

std::vector<Data> maxPoolInOnePass(const OpContext& c)
{
    const Tensor x = c.tensorAt(0);
    if (x.dtype() != DType::Float32 || x.rank() != 4 || x.size() == 0 || !std::isinf(activationBounds(c).first) ||
        quantizationOf(c.model(), c.node().outputs.at(0)))
        return {};
    const kernels::ImageWindow window{slideAlong(c, 1, c.integer("filter_height")),
                                      slideAlong(c, 2, c.integer("filter_width")), x.dim(0), x.dim(3), x.dim(3)};
    if (window.positions() == 0)
        return {};
    Tensor result(x.dtype(), {x.dim(0), window.down.positions, window.across.positions, x.dim(3)});
    kernels::maxPoolChannelsLast(window, x.values<float>().data(), result.mutableValues<float>().data());
    return {result};
}

Shortcut convolutionInOnePass(bool isDepthwise)
{
    return [isDepthwise](const OpContext& c) -> std::vector<Data> {
        const Tensor x = c.tensorAt(0);
        const Tensor filter = c.tensorAt(1);
        if (!x || !filter || x.rank() != 4 || filter.rank() != 4 || x.size() == 0 || filter.size() == 0 ||
            x.dtype() != filter.dtype() || filter.dim(3) != x.dim(3) || (isDepthwise && filter.dim(0) != 1))
            return {};
        const kernels::ImageWindow window{slideAlong(c, 1, filter.dim(1)), slideAlong(c, 2, filter.dim(2)), x.dim(0),
                                          x.dim(3), filter.dim(isDepthwise ? 3 : 0)};
        const Tensor bias =
            c.has(2) ? c.tensorAt(2) : Tensor::zeros(isFloat(x.dtype()) ? x.dtype() : DType::Int32, {window.filters});
        if (window.positions() == 0 || !bias || bias.shape() != Shape{window.filters})
            return {};
        Tensor result(x.dtype(), {x.dim(0), window.down.positions, window.across.positions, window.filters});
        if (x.dtype() != DType::Float32)
            return resultOf(exact::convolveBytes(c, window, bias, result) ? result : Tensor());
        if (bias.dtype() != DType::Float32 || quantizationOf(c.model(), c.node().outputs.at(0)))
            return {};
        const auto [lowest, highest] = activationBounds(c);
        (isDepthwise ? kernels::convolveEachChannel : kernels::convolveChannelsLast)(
            {window, x.values<float>().data(), filter.values<float>().data(), result.mutableValues<float>().data(),
             true, bias.values<float>().data(), lowest, highest});
        return {result};
    };
}

} // namespace opscope::lite
