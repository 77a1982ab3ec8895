#pragma once

#include "core/analysis/statistics.h"
#include "core/interpreter/interpreter.h"
#include "views/navigation.h"
#include "views/stage.h"

namespace opscope {

/// One value of an evaluation.
struct PortValue {
    bool isOutput;
    /// The port's name, and the value's.
    std::string port;
    std::string name;
    Data data;
    /// Of a tensor.
    Statistics statistics{};
};

/// What evaluating a selection gave. Made on a worker; immutable.
struct Evaluation {
    /// What was evaluated, for the user.
    std::string subject;
    std::vector<PortValue> values{};
    /// Why there are no outputs; empty on success.
    std::string problem{};
    /// The node at fault, if any.
    NodeId culprit = NodeId::None;
    int64_t nodesRun = 0;
    double seconds = 0;
    bool usedSamples = false;
};

/// Evaluates a node, a value or, for an empty selection, the model's outputs. `path` leads to the selection's graph.
/// `cache` must be that of this stage. Every failure but cancellation is reported in the result.
Evaluation evaluateSelection(const Stage& stage, const Feeds& feeds, const GraphPath& path, const Selection& selection,
                             ValueCache& cache);

} // namespace opscope
