#pragma once

#include "core/analysis/costs/amount.h"
#include "core/ops/context.h"

namespace opscope {

/// The arithmetic operations of one execution of a node, without those of its bodies, by the rules in docs/costs.md.
/// Unknown for an op that has no rule, and where a rank that the rule needs is not known.
Amount flopsOf(const OpCall& call, std::span<const Fact> outputs);

} // namespace opscope
