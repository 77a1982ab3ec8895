#pragma once

#include "core/dialects/onnx/ops/nn/operands.h"
#include "core/dialects/onnx/ops/nn/sliding.h"
#include "core/kernels/conv/convolution.h"

namespace opscope {

/// The shapes of a convolution's first input and its weights, as far as they are known.
struct Filtering {
    explicit Filtering(const OpContext& c, size_t weightsInput = 1);

    void requireChannels(const Dim& expected) const;
    /// Of the result, after checking the channels.
    Dims resultShape() const;
    /// Without its buffers. All sizes must be known.
    kernels::Convolution convolution() const;

    Dims input;
    Dims weights;
    Dims taps;
    int64_t groups;
    Sliding sliding;
};

} // namespace opscope
