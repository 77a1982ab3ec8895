#pragma once

#include "core/run/interpreter.h"

namespace opscope {

/// A note for each dimension name to which the feeds give two sizes. Neither a run nor a conversion minds, but the
/// shapes that are shown take the model's word that one name is one size.
std::vector<std::string> symbolConflicts(const Model& model, const Feeds& feeds);

} // namespace opscope
