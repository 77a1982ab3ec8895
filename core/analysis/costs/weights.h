#pragma once

#include "core/analysis/liveness.h"
#include "core/infer/inference.h"
#include "core/ops/amount.h"

namespace opscope {

/// A tensor that the model stores: an initializer, a constant or a variable.
struct Weight {
    /// Its elements; none if it is a scalar constant, or holds shapes, indices, flags or text.
    Amount parameters;
    Amount bytes;
    /// The first node that does more with it than hand it on. None if it only becomes an output.
    NodeId reader = NodeId::None;
    /// The calls through which it gets there, as an argument.
    std::vector<NodeId> callers{};
};

/// Whether the node's output is a stored tensor, or a handle to one.
bool storesTensor(const Node& node);

/// Each stored tensor that the `used` nodes need, once. Reads no numbers.
std::vector<Weight> weightsOf(const Model& model, const Facts& facts, const NodeSet& used);

/// The position among a node's inputs of the first argument of its bodies, which a choice has its condition before.
/// Nothing for ONNX's If, Loop and Scan, whose bodies take values from around them instead.
std::optional<size_t> firstArgumentOf(const Node& node);

} // namespace opscope
