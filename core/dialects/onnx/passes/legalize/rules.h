#pragma once

// The rules of the pass legalize. Each returns nothing for a node that it cannot help.

#include "core/analysis/targets/kernel_table.h"
#include "core/rewrite/pass.h"

namespace opscope {

/// Whether the standard allows these types, and ONNX Runtime has a kernel for them.
bool isRunnable(const Node& node, const Signature& signature, const TypeChoice& types);

/// Computes in the narrowest types that are runnable and give the same result, and casts back.
std::optional<Rewrite> widenTypes(const PassContext& context, const Node& node, const Signature& signature);
/// Puts a formula of other ops in the place of one that has no kernel for its type.
std::optional<Rewrite> substituteOp(const PassContext& context, const Node& node);
/// Of each slice of strings, ONNX Runtime's Gather copies only the first. Has such a Gather pick single strings.
std::optional<Rewrite> gatherSingleStrings(const PassContext& context, const Node& node);
/// ONNX Runtime refuses a recurrent op whose batch comes first. Transposes around it instead.
std::optional<Rewrite> putTimeFirst(const PassContext& context, const Node& node);
/// ONNX Runtime fails on an Einsum of one operand that both sums and reorders axes. Does one after the other.
std::optional<Rewrite> sumBeforeTransposing(const PassContext& context, const Node& node);
/// ONNX Runtime updates the running statistics of a training BatchNormalization where they lie. Gives it copies of
/// those that something else reads.
std::optional<Rewrite> copyRunningStatistics(const PassContext& context, const Node& node);
/// ONNX's checker refuses a MeanVarianceNormalization that leaves out its axes.
std::optional<Rewrite> stateAxes(const PassContext& context, const Node& node);
/// ONNX Runtime keeps float16 in float32 between nodes. Where another framework's op rounds or compares the result of
/// arithmetic, has that rounded first.
std::optional<Rewrite> roundHalves(const PassContext& context, const Node& node);
/// For a node that was made from another framework, and whose input may be empty, writes a form on which ONNX Runtime
/// neither fails nor gives another shape.
std::optional<Rewrite> provideForEmpty(const PassContext& context, const Node& node);
/// ONNX's checker goes by a pool's pads even if it has auto_pad, and runtimes do not.
std::optional<Rewrite> dropIgnoredPads(const PassContext& context, const Node& node);

/// Before opset 22, ONNX's checker counts a last window of `ceil_mode` that starts in the padding, and runtimes do not.
/// Gives such a pool the pads with which it needs no rounding up.
std::optional<Rewrite> settleLastWindow(const PassContext& context, const Node& node, int opset);

} // namespace opscope
