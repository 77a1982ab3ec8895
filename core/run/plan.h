#pragma once

#include "core/ops/registry.h"
#include "core/run/interpreter.h"

namespace opscope {

/// What a node's first execution found out, and later ones need not.
struct StepMemo {
    std::optional<ResolvedOp> op{};
    /// The types of the inputs with which the node passed its checks, and those of its outputs then.
    std::optional<std::vector<DType>> inputTypes{};
    std::vector<DType> outputTypes{};
    /// What a constant node holds.
    Data constant{};
};

/// The order in which the nodes of one graph run. It points into the model.
struct Plan {
    struct Loop;
    /// A node, or else a whole loop of TensorFlow 1.
    struct Step {
        const Node* node;
        std::shared_ptr<Loop> loop;
        /// Values that nothing reads after this step.
        std::vector<ValueId> lastUses;
        mutable StepMemo memo{};
    };
    std::vector<Step> steps;
};

struct Plan::Loop {
    std::vector<const Node*> enters;
    /// One iteration. It ends with the nodes of `nextIterations`.
    Plan body;
    std::vector<const Node*> nextIterations;
    std::vector<const Node*> exits;
};

struct Plans {
    std::unordered_map<GraphId, Plan> byGraph;
    bool needsSetup = false;
};

/// Plans the ancestors of `fetches` and `targets`, stopping at fed values and at nodes for which
/// `needsNoInputs` holds, and passing over control edges from idle nodes.
/// Throws NodeError at a cycle or a malformed loop, and Invalid if a value inside a loop is
/// fed or fetched.
Plan makePlan(const Model& model, GraphId graph, const std::vector<ValueId>& fetches,
              const std::vector<NodeId>& targets, const Feeds& feeds,
              const std::function<bool(const Node&)>& needsNoInputs = {},
              const std::function<bool(NodeId)>& isIdle = {});

/// Whether every output of the node is fed, so that the node has nothing left to compute.
bool isReplacedByFeeds(const Node& node, const Feeds& feeds);

/// Throws Invalid if data for an input is not of the type and shape that the model states.
void checkFeed(const Model& model, ValueId value, const Data& data);

} // namespace opscope
