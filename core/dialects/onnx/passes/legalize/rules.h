#pragma once

// The rules of the pass legalize. Each returns nothing for a node that it cannot help.

#include "core/analysis/targets/kernel_table.h"
#include "core/ops/expander.h"
#include "core/rewrite/pass.h"

namespace opscope {

/// Whether the standard allows these types, and there is a kernel for them: in `table` or, without one, in ONNX
/// Runtime.
bool isRunnable(const Node& node, const Signature& signature, TypeChoice types, const KernelTable* table = nullptr);

/// Puts the form that an older opset has, or a formula, in the place of a node that is not valid there. Declines, with
/// the lowest opset that would do, if neither exists. Leaves a node whose only trouble is its types.
std::optional<Rewrite> downgradeNode(const PassContext& context, const Node& node, int opset);
/// Declines in the same way unless the node is valid at `opset`.
void requireOpset(const PassContext& context, const Node& node, int opset);
/// What the node computes, in ops that more runtimes and older opsets have; empty if there is no such formula.
Expansion formulaFor(const Node& node);
Term einsumFormula(Expander& e);
Term gridSampleFormula(Expander& e);
/// Writes out or widens a node that the goal's kernels refuse, as far as that helps.
std::optional<Rewrite> fitToKernels(const PassContext& context, const Node& node, const Signature& signature);

/// Computes in the narrowest types that are runnable and give the same result, and casts back.
std::optional<Rewrite> widenTypes(const PassContext& context, const Node& node, const Signature& signature,
                                  const KernelTable* table = nullptr);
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
