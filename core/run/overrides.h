#pragma once

// Giving data to a value that the model would have computed or read from a weight.

#include "core/infer/inference.h"

namespace opscope {

/// Whether the value is an input of the main graph, so that to feed it overrides nothing.
bool isModelInput(const Model& model, ValueId value);

/// What data for a value must be, given the `fact` that inference has of it. A value that is no input may be given
/// another shape than it would have had.
Fact feedFact(const Model& model, ValueId value, const Fact& fact);

/// The value's element type or, where inference does not know it, what the file and the neighbours suggest.
DType likelyType(const Model& model, const Facts& facts, ValueId value);

} // namespace opscope
