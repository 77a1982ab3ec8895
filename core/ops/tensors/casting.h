#pragma once

#include "core/ir/tensor.h"
#include "core/kernels/elementwise/convert.h"

namespace opscope {

/// As ONNX's Cast, between any two types. Returns `x` itself if it has that type.
Tensor castTensor(const Tensor& x, DType dtype, const kernels::Narrowing& narrowing = {});

/// The type that arithmetic on `dtype` is done in: float32 for small floats, otherwise `dtype` itself.
DType computeType(DType dtype);

/// `x` as computeType().
Tensor widened(const Tensor& x);

} // namespace opscope
