#pragma once

// Ops on 8-bit images with their channels last, which round as TensorFlow Lite's reference kernels do.

#include "core/kernels/conv/channels_last.h"
#include "core/kernels/elementwise/broadcast.h"
#include "core/kernels/quantized/byte_product.h"

namespace opscope::kernels {

/// Multiplies by mantissa × 2^(exponent − 31), and rounds after each of the two. The mantissa is not negative.
struct FixedFactor {
    int32_t mantissa;
    int exponent;
};

/// The zero point of a result, and where it saturates.
struct ByteBounds {
    int32_t zero;
    int32_t lowest;
    int32_t highest;
};

struct ByteConvolution {
    ImageWindow window;
    /// Of the input, the weights and the result alike.
    bool isSigned;
    const void* input;
    int32_t inputZero;
    /// filters × taps × channels; for a depthwise convolution, taps × channels.
    const void* weights;
    int32_t weightZero;
    /// For each filter.
    const int32_t* bias;
    std::vector<FixedFactor> factors;
    void* result;
    ByteBounds bounds;
};

void convolveByteImages(const ByteConvolution& convolution, Packing packing = Packing::Fastest);
/// Each channel has one filter of its own.
void convolveEachByteChannel(const ByteConvolution& convolution);

/// Each input is shifted left and multiplied by a factor of its own, and their sum by the third.
struct ByteSum {
    static constexpr int moreBits = 20;
    bool isSigned;
    std::array<int32_t, 2> zeros;
    std::array<FixedFactor, 3> factors;
    /// Of the second input.
    int32_t sign;
    ByteBounds bounds;
};

Loop addBytesLoop(const ByteSum& sum);
/// From float32. Halves go away from zero, and NaN gives the lowest.
Loop roundToBytesLoop(float scale, const ByteBounds& bounds);

} // namespace opscope::kernels
