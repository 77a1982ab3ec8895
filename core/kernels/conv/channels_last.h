#pragma once

// Convolutions of float32 images as TensorFlow lays them out, which need neither image nor filter transposed.

#include "core/kernels/window/window.h"

namespace opscope::kernels {

struct ChannelsLastConvolution {
    WindowAxis down;
    WindowAxis across;
    int64_t images;
    int64_t channels;
    /// Output channels.
    int64_t filters;
    /// images × height × width × channels.
    const float* input;
    /// taps × channels × filters; for a depthwise convolution, taps × channels.
    const float* weights;
    /// images × positions × filters.
    float* result;
};

void convolveChannelsLast(const ChannelsLastConvolution& convolution);
/// Each channel has one filter of its own.
void convolveEachChannel(const ChannelsLastConvolution& convolution);

} // namespace opscope::kernels
