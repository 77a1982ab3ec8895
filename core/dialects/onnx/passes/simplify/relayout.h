#pragma once

// How each op can compute on transposed tensors.

#include "core/dialects/onnx/passes/simplify/permutation.h"
#include "core/dialects/onnx/passes/simplify/symbolic_facts.h"

namespace opscope {

/// An input of a node in its new layout. With only `value` set, it stays as it is.
struct Operand {
    ValueId value = ValueId::None;
    /// How it is transposed, after it has got leading axes of size 1 up to this rank.
    Permutation layout{};
    /// For a vector with entries for each axis: their new order.
    Ints order{};
    /// What takes its place.
    Tensor constant{};
};

/// A node that gives Transpose(y, output) for each result y of another.
struct Relayout {
    std::string op;
    Attributes attributes;
    std::vector<Operand> inputs;
    Permutation output;
};

/// The form of a plain node in which `value`, an input or output of it, is transposed by `layout`; nothing if it has
/// none. Where the op leaves a choice for its other side, `preferred` is chosen.
std::optional<Relayout> planRelayout(const PassContext& context, SymbolicFacts& facts, const Node& node, ValueId value,
                                     const Permutation& layout, const Permutation& preferred);

} // namespace opscope
