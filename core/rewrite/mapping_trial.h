#pragma once

#include "core/ir/model.h"
#include "core/ops/registry.h"

namespace opscope {

/// Applies a mapping, beside those of `registry`, to a copy of the model, and returns how many nodes it replaces.
/// Throws an Error that names the first node which it does not fit.
size_t tryMapping(const Model& model, Registry registry, const Mapping& mapping);

} // namespace opscope
