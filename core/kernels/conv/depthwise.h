#pragma once

#include "core/kernels/conv/convolution.h"

namespace opscope::kernels {

/// Whether each filter reads one channel, of at most two axes, that padding and strides do not blow up.
bool suitsDepthwise(const Convolution& convolution);

/// For float32. As a matrix product, it would have a single row and spend all its time packing.
void convolveDepthwise(const Convolution& convolution);

} // namespace opscope::kernels
