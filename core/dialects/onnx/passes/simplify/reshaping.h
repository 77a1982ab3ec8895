#pragma once

// Saying a change of shape with one node and a constant, so that open dimensions stay open.

#include "core/rewrite/pass.h"

namespace opscope {

/// Whether the node only gives its input another shape: Reshape, Flatten, Squeeze or Unsqueeze.
bool isReshape(const Node& node);

/// The axis of a Reshape's result that its target leaves to be worked out with -1, if one is known to be.
std::optional<int64_t> inferredAxis(const PassContext& context, const Node& node);

/// Whether a node is a Reshape whose target means the same for any input, since no entry copies a size.
bool hasAbsoluteTarget(const PassContext& context, const Node& node);

/// A target for Reshape, of numbers, 0 for a size that stays, and at most one -1. Beside a size that is zero in a run,
/// -1 is an error, so it stands beside open sizes only on the axis `inferred`, where the model had it already.
std::optional<Ints> constantTarget(const Dims& from, const Dims& to, std::optional<int64_t> inferred);

struct Reshaping {
    /// Unsqueeze, Squeeze or Reshape.
    const char* op;
    /// Its second input.
    Ints argument;
};

std::optional<Reshaping> reshapingBetween(const Dims& from, const Dims& to, std::optional<int64_t> inferred);

} // namespace opscope
