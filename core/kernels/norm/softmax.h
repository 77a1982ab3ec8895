#pragma once

#include "core/base/dtype.h"
#include "core/kernels/reduce/reduce.h"

namespace opscope::kernels {

enum class SoftmaxKind : uint8_t { Plain, Logarithm, Hard };

/// Along one axis, for float32 and float64.
void softmax(DType dtype, SoftmaxKind kind, const AxisSplit& split, const void* input, void* result);

} // namespace opscope::kernels
