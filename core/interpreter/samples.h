#pragma once

// Made-up inputs, so that a model can be run at once. They are the same on every machine.

#include "core/interpreter/interpreter.h"

namespace opscope {

/// The input's shape with a small size for each open dimension; one symbol has one size in all inputs. An input of
/// unknown rank is a scalar.
Shape sampleShape(const Model& model, ValueId input);

/// Data that suits the input's use: indices within the table that they pick from, masks of ones, and so on.
/// Throws Unsupported for an input whose type is not known or holds no data.
Data sampleInput(const Model& model, ValueId input, const std::optional<Shape>& shape = {}, uint64_t seed = 0);

/// Samples for all inputs that have no default and can be sampled.
Feeds sampleInputs(const Model& model, uint64_t seed = 0);

} // namespace opscope
