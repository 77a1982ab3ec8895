#pragma once

#include "core/infer/inference.h"

namespace opscope {

/// The facts that a rewrite may rely on. That two axes of inputs have one name is only the file's claim, which no
/// runtime checks. So each gets a symbol of its own, unless the outputs need a node that fails whenever the two differ.
Facts inferProvenFacts(const Model& model, const Registry& registry);

/// Makes unknown the sizes that hold those symbols, which are no names of the model's.
void forgetOwnSymbols(Facts& facts);

} // namespace opscope
