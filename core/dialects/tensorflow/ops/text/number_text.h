#pragma once

#include "core/ir/tensor.h"

namespace opscope::tf {

/// Reads each string as TensorFlow would. Throws Invalid for one that is no number of this type.
Tensor parseNumbers(const Tensor& texts, DType dtype);

} // namespace opscope::tf
