#pragma once

// Applying a definition to one node. The op must be supported. Errors give the cause alone.

#include "core/ops/context.h"

namespace opscope {

/// Throws if the node cannot run whatever its inputs hold: it has a fault, is unsupported or breaks its signature.
/// Types are checked on the nodes of the file only, since kernels take more types than the standard allows.
void checkNode(const OpCall& call);

/// What is known of the outputs. Small results of constant inputs are computed.
std::vector<Fact> inferOp(const OpCall& call);

/// The outputs; every input fact must hold its value. `types` are those of outputTypes(), if the caller has them.
std::vector<Data> evaluateOp(const OpCall& call, const std::vector<DType>* types = nullptr);

/// Whether the outputs follow from constant inputs alone, so that they can be computed before a run.
bool isFoldable(const OpCall& call);

} // namespace opscope
