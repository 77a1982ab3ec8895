#pragma once

#include "core/ir/model.h"

namespace opscope {

/// States the shapes of some inputs in the model, and so the sizes of their symbols in the other inputs.
void fixShapes(Model& model, const std::map<ValueId, Shape>& shapes);

} // namespace opscope
