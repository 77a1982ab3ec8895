#pragma once

#include "core/ops/registry.h"
#include "core/run/node_error.h"

namespace opscope {

class ValueCache;
struct Plans;

/// Data given for values of the main graph: inputs, or any other value, whose ancestors then need not run.
using Feeds = std::map<ValueId, Data>;

/// What one node consumed and produced.
struct NodeRun {
    /// Match node.inputs and node.outputs. Variables have been read.
    std::vector<Data> inputs;
    std::vector<Data> outputs;
    /// The node is on a branch that was not taken. It did not run, and its outputs are dead.
    bool isDead = false;
    /// For a node between an Enter and an Exit, the iteration of each such loop around it in its graph, outermost
    /// first.
    Ints iterations{};
};

/// Told of each node as it finishes or is found dead, in bodies too, and in a loop once for each iteration. When a loop
/// between Enter and Exit ends, its body is reported dead only if it never ran, and each Exit is reported once.
/// `callers` are the nodes whose bodies are running.
using RunObserver = std::function<void(const std::vector<NodeId>& callers, const Node& node, const NodeRun& run)>;

struct RunRequest {
    /// Values of the main graph to compute.
    std::vector<ValueId> fetches{};
    /// Nodes of the main graph to run for their effect.
    std::vector<NodeId> targets{};
    RunObserver observer{};
    /// Nodes of the main graph that no control edge need wait for.
    std::function<bool(NodeId)> isIdle{};
    /// From newPlans(), for runs in turn that differ only in the data of their feeds. They then plan and check once.
    std::shared_ptr<Plans> plans{};
};

/// Runs the ancestors of what is asked for, along data and control edges, and nothing else. Values are freed after
/// their last use. Variables start from their stored values, and Graph::setup runs first, unobserved, if the run uses
/// any state. Returns the fetches. Throws NodeError, Error or Cancelled.
/// A node whose result is in `cache` does not run, nor do ancestors that only it needs; the observer hears of neither.
std::vector<Data> run(const Model& model, const Registry& registry, const Feeds& feeds, const RunRequest& request,
                      ValueCache* cache = nullptr);

std::shared_ptr<Plans> newPlans();

/// The outputs of the main graph, and its control outputs.
RunRequest wholeModel(const Model& model);

/// The result of evaluating one node.
struct Probe {
    /// False if the node is in a body that did not run, or an ancestor failed.
    bool reached = false;
    NodeRun values;
    /// Of this node or another. If it is this node's, `values` still holds its inputs.
    std::optional<NodeError> error;
    /// How many nodes ran for it; results from a cache do not count.
    int64_t nodesRun = 0;
};

/// Evaluates one node. For a node in a body, `callers` lead to it from the main graph, and the result is that of the
/// first time that it runs, as it is for a node between an Enter and an Exit. Only the node's ancestors run.
Probe probe(const Model& model, const Registry& registry, const Feeds& feeds, const std::vector<NodeId>& callers,
            NodeId node, ValueCache* cache = nullptr);

} // namespace opscope
