#pragma once

#include "core/infer/inference.h"

namespace opscope {

/// The real numbers that the quantised tensor of `value` stands for, going by the scale and zero point that its
/// producer or one of its users has for it. Those must be constants, or be in `known`. No tensor if there is no such
/// node.
Tensor dequantized(const Model& model, const Facts& facts, ValueId value, const Tensor& tensor,
                   const std::map<ValueId, Data>& known = {});

} // namespace opscope
