#pragma once

// Holding a run of a whole model against one at another step of its conversion.

#include "core/analysis/runs/run_trace.h"

namespace opscope {

struct StepRun {
    RunTrace trace;
    /// Of the trace's results.
    std::vector<Port> outputs;
    /// If set, only these values count.
    const std::unordered_set<ValueId>* only;
};

/// Runs the model on those feeds that are still inputs, and keeps `only`, or else tensors up to `budget` bytes.
StepRun runStep(const Model& model, const Registry& registry, Feeds feeds, size_t budget,
                const std::unordered_set<ValueId>* only = nullptr);

/// A value of the later model on which two runs do not agree.
struct Discrepancy {
    ValueId value;
    std::string name;
    Data before;
    Data after;
    /// The loops and branches that it is in, with the iterations.
    std::string surroundings{};
};

struct StepComparison {
    /// The first value, in the order of the later run, that rounding does not explain.
    std::optional<Discrepancy> first{};
    bool isExact = true;
    /// The largest error of an output of the model, relative to its scale.
    double outputError = 0;
};

/// By the values that both have. `model` is the later one.
StepComparison compareSteps(const StepRun& earlier, const StepRun& later, const Model& model);

} // namespace opscope
