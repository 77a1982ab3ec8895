#pragma once

// For rules: reading and computing sizes.

#include "core/ops/context.h"

namespace opscope {

// A size that no polynomial describes becomes a symbol that is named after its formula, such as `min(seq,512)`, so that
// it stays exact when a symbol is 0 or large, and equal formulas are known to be equal.
Dim atLeastZero(const Dim& number);
/// Both must be sizes, and so not negative.
Dim smallerSize(const Dim& a, const Dim& b);

/// As broadcastDims(), and knows as well that `seq` and `min(seq,512)` give `seq` if they broadcast at all.
Dims broadcastSizes(const Dims& a, const Dims& b);
/// As the rule broadcastShape(), through broadcastSizes(). Returns the shape.
Dims broadcastInputs(ShapeContext& c);

/// The integer in a tensor of one element, as far as it is known. Throws Invalid for any other size.
Dim onlyElement(const Fact& fact);
/// The integers in a tensor; throws NotKnown unless all are known.
Ints knownInts(const Fact& fact);
/// The attribute `axis`, counted from the front of input 0.
int64_t statedAxis(const OpContext& c);
/// Throws Invalid if the input is known to have another rank, and NotKnown if its rank is not known.
void requireRank(const ShapeContext& c, size_t input, int64_t rank);

} // namespace opscope
