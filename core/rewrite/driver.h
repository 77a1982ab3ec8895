#pragma once

#include "core/rewrite/conversion.h"

namespace opscope {

/// Throws Invalid if the patch, which the model has had applied, leaves a reference dangling.
void checkReferences(const Model& model, const Patch& patch);

/// Runs one pass on conversion.result and logs what it did. The rule visits the main graph, the subgraphs, and the
/// functions that stay in use and are not generic. A patch that leaves a reference dangling, or changes the type or
/// shape of a value, is refused and logged as a decline.
void runPass(const Pass& pass, const Registry& registry, const ConversionOptions& options, Conversion& conversion);
/// The same with the default options.
void runPass(const Pass& pass, const Registry& registry, bool keepAsserts, Conversion& conversion);

} // namespace opscope
