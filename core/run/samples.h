#pragma once

// Made-up inputs, so that a model can be run at once. They are the same on every machine.

#include "core/run/interpreter.h"

namespace opscope {

/// The input's shape with a small size for each open dimension; one symbol has one size in all inputs. An input of
/// unknown rank is a scalar.
Shape sampleShape(const Model& model, ValueId input);

/// Sizes for open dimensions, by dimensionName().
using DimensionSizes = std::map<std::string, int64_t>;

/// What to call an axis of an input whose rank is stated: its symbol or, if it has none, "batch" for the first axis and
/// "x[2]" for another. Empty if its size is fixed.
std::string dimensionName(const Model& model, ValueId input, size_t axis);

/// The sizes that `shape` gives to the input's open dimensions.
DimensionSizes dimensionSizes(const Model& model, ValueId input, const Shape& shape);
/// `shape` with those of the input's open dimensions that `sizes` has.
Shape resizedShape(const Model& model, ValueId input, Shape shape, const DimensionSizes& sizes);

/// Reads sizes as in "1x3x224x224" or "(1, 3)"; an empty text is a scalar's. Throws Invalid.
Shape parseShape(std::string_view text);

/// A tensor full of the one element of `element`. Throws Invalid if that has more, or none.
Tensor filledTensor(const Tensor& element, const Shape& shape);

/// Data that suits the input's use: indices within the table that they pick from, masks of ones, and so on.
/// Throws Unsupported for an input whose type is not known or holds no data.
Data sampleInput(const Model& model, ValueId input, const std::optional<Shape>& shape = {}, uint64_t seed = 0);

/// The same for any value, whose type the file need not state.
Tensor sampleTensor(const Model& model, ValueId value, DType dtype, const Shape& shape, uint64_t seed);

/// Samples for all inputs that have no default and can be sampled.
Feeds sampleInputs(const Model& model, uint64_t seed = 0);

} // namespace opscope
