#pragma once

// Where ONNX's text, its reference implementation, its checker and ONNX Runtime 1.24 are known to differ. Each is an
// AmbiguityTest; docs/conformance.md lists them. What depends on the data is reported only for small constants.

#include "core/ops/context.h"

namespace opscope {

std::optional<Ambiguity> attentionOrder(const OpContext& c);
std::optional<Ambiguity> backwardsFromFarEnd(const OpContext& c);
std::optional<Ambiguity> emptyMean(const OpContext& c);
std::optional<Ambiguity> emptyReduction(const OpContext& c);
std::optional<Ambiguity> emptySequences(const OpContext& c);
std::optional<Ambiguity> halfQuantization(const OpContext& c);
std::optional<Ambiguity> infinityToFnuz(const OpContext& c);
std::optional<Ambiguity> loopWithoutCondition(const OpContext& c);
std::optional<Ambiguity> seedInLoop(const OpContext& c);
std::optional<Ambiguity> skippedTransform(const OpContext& c);
std::optional<Ambiguity> squeezeOfNoAxes(const OpContext& c);

/// Whether a constant of a size that inference may read has an element that passes the test.
bool surelyHolds(const Fact& fact, bool (*test)(double));

} // namespace opscope
