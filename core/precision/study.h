#pragma once

// What narrowing a model does to its outputs. docs/precision.md explains the method.

#include "core/precision/reasons.h"

namespace opscope {

/// A node of the float model that is, or might be, narrowed.
struct Layer {
    NodeId node;
    std::string name;
    /// Its share of the model's multiply-adds.
    double share = 0;
    bool isNarrow = true;
    /// The error of the outputs when it alone is narrow. Absent if it was not measured.
    std::optional<double> cost{};
    /// At its own result then, in decibels.
    std::optional<double> signalToNoise{};
    Reason reason{};
    std::string whyWide{};
    bool isPinned = false;
};

/// Its reason and, if it is wide, why.
std::string explanationOf(const Layer& layer);

/// By nodes of the opened model: whether what comes from each must be narrow, or must be wide.
using Pins = std::map<NodeId, bool>;

struct Study {
    struct Point {
        double share;
        double error;
    };

    /// The float model.
    std::shared_ptr<const Model> model;
    DType type = DType::Unknown;
    std::vector<std::string> samples{};
    /// In the order of execution.
    std::vector<Layer> layers{};
    OutputErrors errors{};
    /// The bytes of the weights.
    double wideBytes = 0;
    double narrowBytes = 0;
    std::vector<std::string> notes{};

    /// Null for a model that another tool narrowed.
    std::shared_ptr<const Narrowing> narrowing{};
    Pins pins{};
    /// The error as more and more is narrowed, what costs least first.
    std::vector<Point> curve{};

    /// Of the multiply-adds or, if there are none, of the layers.
    double narrowShare() const;
    /// The layers whose cost was measured, the costliest first.
    std::vector<size_t> ranking() const;
};

/// The narrow form of one layer, as it stands in for the float one.
struct Substitute {
    /// Values of the float model. Without results, there is no narrow form.
    std::vector<ValueId> operands{};
    std::vector<ValueId> results{};
    /// Gets the data of the operands, then that of the results.
    std::function<std::vector<Data>(const Feeds& sample, const std::vector<Data>& wide)> compute{};
    std::vector<Rounded> rounded{};
};

/// Summing in another order leaves a signal-to-noise ratio above this.
inline constexpr double unroundedRatio = 94;

/// Effort is counted in operations and not in seconds, so that a result does not depend on the machine.
inline constexpr double usualEffort = 1e13;
double effortOfRun(const Model& model, const Registry& registry, const Feeds& feeds);
double weightBytesOf(const Model& model);

/// Sets the cost and the signal-to-noise ratio of each layer that rounds at all. Where `effort` does not suffice, it
/// takes only the samples with the largest `study.errors`, and then only the noisiest layers, and notes that.
void rankLayers(Study& study, const std::vector<Substitute>& substitutes, const Yardstick& yardstick, double effort);

} // namespace opscope
