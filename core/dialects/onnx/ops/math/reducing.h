#pragma once

#include "core/ir/tensor.h"
#include "core/kernels/reduce/reduce.h"

namespace opscope {

/// Reduces `axes`, which count from the front, to size 1. Small floats are computed in float32.
Tensor reduceTensor(kernels::Reduction reduction, const Tensor& x, Ints axes);

} // namespace opscope
