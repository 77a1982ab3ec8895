#pragma once

// What the expansions of this domain share. They compute small floats in float32, and round once at the end.

#include "core/ops/expander.h"

namespace opscope::microsoft {

/// An input in the type to compute in; a null term if it is left out.
Term wideInput(Expander& e, size_t index);
/// Sets an output, in the type of the first input.
void setNarrowOutput(Expander& e, size_t index, const Term& x);
/// `x + addend`, or `x` if the addend is a null term.
Term plusOptional(const Term& x, const Term& addend);
/// 0, 1, ... up to a size that is a vector of length one.
Term positionsUpTo(const Term& size);

/// Throws Unsupported if the node has the input.
void refuseInput(const Expander& e, size_t index, const char* name);
/// Throws Invalid unless the attribute is positive.
int64_t positiveAttribute(const Expander& e, const char* name);

/// The uint8 numbers of `bits` each that the last axis holds, the lowest bits first. `leading` are the other sizes.
Term unpack(const Term& bytes, Ints leading, int64_t bits);

// At the first opset that has 16-bit and 4-bit integers, and blocks. A model is raised to it only if it needs those.
Term quantize(const Terms& operands, Attributes attributes = {});
Term dequantize(const Terms& operands, Attributes attributes = {});
/// The input, by the scale and the zero point that follow it.
Term dequantizedInput(Expander& e, size_t index);

/// From [batch, sequence, heads × size] to [batch, heads, sequence, size].
Term splitHeads(const Term& x, int64_t heads);
Term mergeHeads(const Term& x);
/// The products of queries and keys, [batch, heads, queries, keys], times the node's scale or else 1 / √size.
Term scaledScores(const Term& query, const Term& key);
/// Gives the least number to the scores where `isHidden`.
Term hideScores(const Term& scores, const Term& isHidden);

/// Turns pairs of the leading elements of each head by the angles at `positions`, [batch or 1, sequence].
/// `x` is [batch, heads, sequence, size] and the caches are [position, pairs].
Term rotate(const Term& x, const Term& positions, const Term& cosines, const Term& sines, bool isInterleaved);

} // namespace opscope::microsoft
