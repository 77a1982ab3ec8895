#pragma once

// The numbers that the integers of a quantised model stand for.

#include "core/ir/model.h"

namespace opscope {

/// An integer q stands for (q - zeroPoint) × scale.
struct TensorScale {
    double scale = 1;
    double zeroPoint = 0;
};

/// What scalingOf() gives, if that is one scale.
std::optional<TensorScale> quantizationOf(const Model& model, ValueId value);

/// To float32. Without a quantization, the data itself.
Data dequantized(const Data& data, const std::optional<TensorScale>& quantization);
/// The nearest integers of a whole-byte type.
Tensor quantized(const Tensor& numbers, const TensorScale& quantization, DType dtype);

/// The bits of the integers that the node rounds to or works on; 0 if it has nothing to do with quantising.
int quantizedBits(const Model& model, const Node& node);

} // namespace opscope
