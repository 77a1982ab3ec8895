#pragma once

#include "core/infer/inference.h"

namespace opscope {

/// In the order in which findings are listed. Only a conversion finds a node Unconverted; see Target::obstacles.
/// Target is what a KernelTable refuses.
enum class FindingKind : uint8_t {
    Invalid,
    UnsupportedOp,
    Unconverted,
    Target,
    ShapeMismatch,
    Ambiguous,
    Assert,
    NoOp,
    ControlEdge
};

/// The name in JSON, such as "unsupported-op".
std::string toString(FindingKind kind);

/// How much the outputs depend on a node.
enum class Reach : uint8_t { Needed, ControlOnly, Unused };

/// Something about a model that its user should know.
struct Finding {
    FindingKind kind;
    /// None for a fault of the model as a whole.
    NodeId node;
    /// Says what is the matter, without naming `node`.
    std::string message;
    /// For Assert and NoOp, the subgraph; for ControlEdge, the nodes that `node` waits for; otherwise `node` alone.
    std::vector<NodeId> nodes{};

    // For an unsupported op.
    Reach reach = Reach::Needed;
    /// The built-in op that it may be meant as.
    std::optional<OpId> suggestion{};
};

/// All findings, by kind and then in the order of the file.
std::vector<Finding> analyse(const Model& model, const Registry& registry, const Facts& facts);

} // namespace opscope
