#pragma once

#include "core/ir/model.h"

namespace opscope {

/// The inputs that change when some are given these shapes: those, and the others that share a symbol which gets a size
/// or another name.
std::vector<Value> reshapedInputs(const Model& model, const std::map<ValueId, Dims>& shapes);
/// States those in the model.
void fixShapes(Model& model, const std::map<ValueId, Shape>& shapes);

} // namespace opscope
