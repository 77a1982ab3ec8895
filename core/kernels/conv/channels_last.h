#pragma once

// Convolutions of images as TensorFlow and TensorFlow Lite lay them out, which need neither image nor filter
// transposed.

#include "core/kernels/window/window.h"

#include <limits>

namespace opscope::kernels {

/// The input is images × height × width × channels, and the result images × positions × filters.
struct ImageWindow {
    WindowAxis down;
    WindowAxis across;
    int64_t images;
    int64_t channels;
    int64_t filters;

    int64_t positions() const { return images * down.positions * across.positions; }
    int64_t taps() const { return down.taps * across.taps; }
    bool isPointwise() const
    {
        return taps() == 1 && down.stride * across.stride == 1 && down.positions == down.length &&
               across.positions == across.length;
    }
};

struct ChannelsLastConvolution {
    ImageWindow window;
    const float* input;
    /// taps × channels × filters, or with the filters first; for a depthwise convolution, taps × channels.
    const float* weights;
    float* result;
    bool hasFiltersFirst = false;
    /// One number for each filter, or null; bounds need one.
    const float* bias = nullptr;
    float lowest = -std::numeric_limits<float>::infinity();
    float highest = std::numeric_limits<float>::infinity();
};

void convolveChannelsLast(const ChannelsLastConvolution& convolution);
/// Each channel has one filter of its own.
void convolveEachChannel(const ChannelsLastConvolution& convolution);

/// A window that holds a NaN gives NaN.
void maxPoolChannelsLast(const ImageWindow& window, const float* input, float* result);

} // namespace opscope::kernels
