#pragma once

#include "core/analysis/runs/run_trace.h"
#include "core/analysis/tensors/statistics.h"
#include "views/navigation.h"
#include "views/stage.h"

namespace opscope {

/// One value of an evaluation.
struct PortValue {
    bool isOutput;
    /// The port's name, and the value's.
    std::string port;
    std::string name;
    ValueId id;
    Data data;
    /// Of a tensor.
    Statistics statistics{};
    /// Of a quantised tensor, the numbers that it stands for.
    Tensor real{};
    std::optional<Quantization> scaling{};
    /// Not of a weight, whose scale is chosen to reach the limits.
    std::optional<int64_t> clipped{};
};

/// What evaluating a selection gave. Made on a worker; immutable.
struct Evaluation {
    /// What was evaluated, for the user.
    std::string subject;
    std::vector<PortValue> values{};
    /// Why there are no outputs, or what is wrong with them; empty on success.
    std::string problem{};
    /// What else the user should know, such as that an assertion holds.
    std::string verdict{};
    /// The node at fault, if any.
    NodeId culprit = NodeId::None;
    int64_t nodesRun = 0;
    double seconds = 0;
    bool usedSamples = false;

    /// Where in a recorded run the values are from, and the numbers of all places of that node.
    std::optional<RunPlace> place{};
    Ints visits{};
    /// The value to show first, and an element of it or -1.
    size_t shownValue = 0;
    int64_t shownElement = -1;
};

/// Evaluates a node or a value. `path` leads to the selection's graph. `cache` must be that of this stage. Every
/// failure but cancellation is reported in the result.
Evaluation evaluateSelection(const Stage& stage, const Feeds& feeds, const GraphPath& path, const Selection& selection,
                             ValueCache& cache);

/// What leaves some nodes of one graph, as above.
Evaluation evaluateGroup(const Stage& stage, const Feeds& feeds, const GraphPath& path,
                         const std::vector<NodeId>& nodes, ValueCache& cache);

/// The values at a place of a recorded run, which must have kept them. `origin` may say what to look for there.
Evaluation evaluationAt(const Stage& stage, const RunTrace& trace, const RunPlace& place,
                        const std::optional<NonFiniteOrigin>& origin);

/// The model's outputs in a recorded run.
Evaluation evaluationOfOutputs(const Stage& stage, const RunTrace& trace);

} // namespace opscope
