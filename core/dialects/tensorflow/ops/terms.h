#pragma once

// What the expansions of TensorFlow's ops share. A check passes if what it asks about is not known yet.

#include "core/ops/expander.h"

namespace opscope::tf {

/// The expansion into one ONNX op that takes the same inputs.
Expansion sameAs(const char* op);

Term unary(const char* op, const Term& x);
Term binary(const char* op, const Term& a, const Term& b);
/// `b` becomes a scalar of the type of `a`.
Term binary(const char* op, const Term& a, double b);
/// Applies a TensorFlow op, which conversion then lowers in its turn. Gives its first output.
Term tfOp(const char* name, const Terms& inputs, Attributes attributes = {});

/// To the nearest integer, and halves upwards. Unlike floor(x + 0.5), it is exact just below a half.
Term roundHalfUp(const Term& x);
/// `mean`, which is one of `x` over `axes` (over any, if none are given), made NaN where ONNX Runtime would give 0 for
/// the mean of nothing.
Term nanIfEmpty(const Term& mean, const Term& x, const Ints& axes);

/// A complex tensor as real numbers, with the two parts along a new last axis, and the reverse. ONNX has no complex
/// arithmetic; conversion cancels the two where they meet.
Term toParts(const Term& x);
Term fromParts(const Term& parts);
Term conjugate(const Term& x);

/// Applies `formula` in float32 if the type of `x` is narrower, so that it rounds once.
Term withFullPrecision(const Term& x, const std::function<Term(const Term&)>& formula);

/// A scalar or vector of sizes, axes or positions as the int64 vector that ONNX takes.
Term indexVector(const Term& x);
/// One entry of a vector, as a vector of length one.
Term entry(const Term& vector, int64_t index);
/// TensorFlow's pairs of paddings for `x`, as ONNX's Pad takes them.
Term padAmounts(const Term& x, const Term& paddings);
/// The entries of an integer tensor, each as far as it is known; none if not even their number is.
Dims knownEntries(const Term& x);
/// The size of an axis, which may be unknown because the rank is.
Dim knownSize(const Term& x, int64_t axis);
bool isSurelyNegative(const Dim& dim);

/// `role` is the input's name in the op's signature.
void requireRank(const Term& x, int64_t rank, const char* role);
void requireLeastRank(const Term& x, int64_t rank, const char* role);
void requireSameShape(const Term& a, const Term& b);
/// For an integer tensor.
void requireNonNegative(const Term& x, const char* role);

} // namespace opscope::tf
