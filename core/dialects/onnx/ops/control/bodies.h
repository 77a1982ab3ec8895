#pragma once

// What the branches and loops of both frameworks share.

#include "core/ops/context.h"

namespace opscope {

/// What is known of the results when any one of `branches` runs.
std::vector<Fact> inferBranches(const ShapeContext& c, const std::vector<Body>& branches,
                                const std::vector<Fact>& arguments);

/// Widens `state` until it holds for every iteration of a loop. `step` gives the facts after one iteration, the next
/// state first. Returns what it gave for the widest state.
std::vector<Fact> widenLoopState(std::vector<Fact>& state,
                                 const std::function<std::vector<Fact>(const std::vector<Fact>&)>& step);

/// Throws Invalid if a body gives fewer results than its node needs.
void requireResults(size_t given, size_t needed);

/// What is known of `count` tensors like `item`, stacked along a new axis.
Fact stackedFact(const Fact& item, const Dim& count, int64_t axis);
/// One or more tensors of one type and shape, along a new axis.
Tensor stack(std::vector<Tensor> items, int64_t axis);
/// One position of an axis, without that axis.
Tensor unstack(const Tensor& whole, int64_t axis, int64_t index);
/// Sets an output to what a loop collected. If that is nothing, its type and shape are those that inference finds.
void setStackedOutput(KernelContext& c, size_t output, std::vector<Tensor> items, int64_t axis);

} // namespace opscope
