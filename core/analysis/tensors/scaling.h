#pragma once

#include "core/ir/model.h"

namespace opscope {

/// The scales and zero points that a value has, or else the constants with which it is read or was quantised. Only
/// its own say along which axis they go.
std::optional<Quantization> scalingOf(const Model& model, ValueId value);

/// How many integers are the least or the greatest of their type. The least is not counted where it stands for zero,
/// as after a ReLU.
int64_t clippedCount(const Tensor& tensor, const std::optional<Quantization>& scaling);

} // namespace opscope
