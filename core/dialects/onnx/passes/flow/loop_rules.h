#pragma once

// Rules on ONNX's If and Loop. Each returns nothing if the node is not of its kind.

#include "core/dialects/onnx/passes/flow/loop_parts.h"
#include "core/rewrite/rewriter.h"

namespace opscope {

/// Replaces an If whose condition is known by the branch that it takes.
std::optional<Rewrite> foldIf(const PassContext& context, const Node& node);

/// Has a Loop's body read from around it what the Loop carries unchanged.
std::optional<Rewrite> captureInvariants(const PassContext& context, const Node& node);
/// Turns counters into the iteration number, and comparisons of one with a fixed limit into the trip count.
std::optional<Rewrite> countIterations(const PassContext& context, const Node& node);
/// Turns a list that gets one item in each iteration into a scan output.
std::optional<Rewrite> collectList(const PassContext& context, const Node& node);

/// Removes, in all graphs, the results of If and Loop and the carried values that nothing needs.
std::optional<Rewrite> pruneResults(const PassContext& context);

/// Whether the value is the loop's iteration number, or one cast of it.
bool isIterationNumber(const Model& model, const LoopParts& loop, ValueId value);

} // namespace opscope
