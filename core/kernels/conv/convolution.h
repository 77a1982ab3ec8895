#pragma once

// These take the types that multiplyMatrices() takes.

#include "core/base/dtype.h"
#include "core/kernels/window/window.h"

namespace opscope::kernels {

struct Convolution {
    Window window;
    int64_t images;
    int64_t groups;
    /// Input and output channels of one group.
    int64_t channels;
    int64_t filters;
    /// images × groups × channels × plane.
    const void* input;
    /// groups × filters × channels × taps.
    const void* weights;
    /// groups × filters, or null.
    const void* bias;
    /// images × groups × filters × positions.
    void* result;
};

void convolve(DType dtype, const Convolution& convolution);

/// Adds `patches`, planes × taps × positions, up at the elements that those taps read. Plane p starts from
/// bias[p % biasCount], or from zero if `bias` is null.
void foldPatches(DType dtype, const Window& window, int64_t planes, const void* patches, const void* bias,
                 int64_t biasCount, void* result);

} // namespace opscope::kernels
