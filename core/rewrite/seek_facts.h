#pragma once

#include "core/rewrite/conversion.h"

namespace opscope {

/// What inferFacts() gives for `model`, which has just been taken from one position to another, given the facts that
/// it had. After a few steps in the main graph, only what they touched is inferred again.
Facts factsAfterSeek(const Conversion& conversion, const Model& model, const Registry& registry, const Facts& before,
                     size_t from, size_t to);

} // namespace opscope
