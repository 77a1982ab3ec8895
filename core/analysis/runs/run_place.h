#pragma once

#include "core/run/interpreter.h"

#include <unordered_map>

namespace opscope {

/// One execution of a node.
struct RunPlace {
    NodeId node = NodeId::None;
    /// The nodes whose bodies were running, outermost first, and how often each had run that body before.
    std::vector<NodeId> callers{};
    Ints iterations{};
    /// As NodeRun::iterations.
    Ints frameIterations{};
    /// How many nodes the run had executed before. Runs are repeatable, so this finds the place again.
    int64_t number = 0;

    /// Whether both are in the same call and iteration of every body and loop that is around both.
    bool sharesIteration(const RunPlace& other) const;
};

/// Follows what a RunObserver hears, and says where the run is.
class PlaceTracker {
public:
    /// Call it once for each node that is reported.
    RunPlace advance(const std::vector<NodeId>& callers, NodeId node, const NodeRun& run);

private:
    /// For each depth, how often each node has finished since its caller began.
    std::vector<std::unordered_map<NodeId, int64_t>> m_finished;
    int64_t m_executed = 0;
};

/// The calls and loops around a place, innermost first, as in: in iteration 3 of “loop”, in “layer”. Iterations count
/// from 0, as a loop's own counter does. Empty for a node that runs once in the main graph.
std::string describeSurroundings(const Model& model, const RunPlace& place);

/// As in: node “root” (ai.onnx::Sqrt) in iteration 3 of “loop”.
std::string describePlace(const Model& model, const RunPlace& place);

/// Whether one run may execute the node more than once: it is in a loop, or in a function that has several callers.
bool mayRunRepeatedly(const Model& model, const Node& node);

} // namespace opscope
