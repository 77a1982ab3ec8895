#pragma once

#include "core/ops/context.h"

namespace opscope::tf {

/// Reads the keys and values that an InitializeTableFromTextFile node names. The file must lie in or below the model's
/// folder; if the name leads elsewhere, a file of that name is looked for there, and in its folder "assets".
std::pair<Tensor, Tensor> readVocabulary(const KernelContext& c, DType keyType, DType valueType);

} // namespace opscope::tf
