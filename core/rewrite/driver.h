#pragma once

#include "core/rewrite/conversion.h"

namespace opscope {

/// Applies the patch of a rule or of the user, and has `infer` update the facts. Throws Invalid if it leaves a
/// reference dangling. If it changes the type or the shape of a value, returns what that was and is.
std::optional<std::pair<Fact, Fact>> applyChecked(Model& model, const Facts& facts, const Patch& patch,
                                                  const std::function<void()>& infer);

/// Runs one pass on conversion.result and logs what it did. The rule visits the main graph, the subgraphs, and the
/// functions that stay in use and are not generic. A patch that leaves a reference dangling, or changes the type or
/// shape of a value, is refused and logged as a decline.
void runPass(const Pass& pass, const Registry& registry, const ConversionOptions& options, Conversion& conversion);

} // namespace opscope
