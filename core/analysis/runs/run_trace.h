#pragma once

// A run, recorded, so that one can step through it in both directions and look at any node without running again.

#include "core/analysis/runs/non_finite.h"

#include <map>

namespace opscope {

/// Over all the times that a node ran.
struct NodeProfile {
    /// Its bodies included.
    double seconds = 0;
    /// Of the finite floats in its outputs.
    std::optional<double> largestMagnitude{};
    bool hasNan = false;
};

struct RunFailure {
    std::string message;
    /// Whether a node is at fault. It is then the last to have been executed, and has inputs but no outputs.
    std::optional<RunPlace> place{};
    NodeRun values{};
};

struct KeptRun {
    RunPlace place;
    std::shared_ptr<const Node> node;
    NodeRun run;
};

struct RunTrace {
    /// A longer run lists only its first places.
    static constexpr size_t mostPlaces = 200'000;

    /// In the order in which the nodes finished, so that a body comes before its caller. Each is at its number.
    std::vector<RunPlace> places{};
    /// How many nodes were executed, listed or not.
    int64_t executed = 0;
    /// By the number of the place.
    std::map<int64_t, KeptRun> values{};
    std::unordered_map<NodeId, NodeProfile> profiles{};
    std::unordered_set<NodeId> finished{};
    /// The nodes of branches that were never taken, and of bodies that never ran.
    std::unordered_set<NodeId> dead{};
    /// Of the nodes themselves, without the recording.
    double seconds = 0;

    /// The run was stopped because the list of places was full.
    bool isCutShort = false;
    std::optional<RunFailure> failure{};
    /// What was fetched, if the run came to its end.
    std::vector<Data> results{};
    std::vector<NonFiniteReport> searches{};

    bool failedAt(int64_t number) const { return failure && failure->place && failure->place->number == number; }
    /// Null unless the values at the place with this number were kept.
    const NodeRun* valuesAt(int64_t number) const;
};

struct TraceOptions {
    /// The most bytes of values to keep. They are those around the place with the number `focus`, which is always kept.
    size_t budget = 0;
    int64_t focus = 0;
    /// Whether to stop at RunTrace::mostPlaces, as one must to step through a loop that never ends.
    bool stopsWhenFull = false;
    std::vector<NonFinite> searches{};
    /// If set, the values of just these places are kept, whatever the budget, and no place is listed or measured.
    std::function<bool(const RunPlace&, const NodeRun&)> keeps{};
};

/// Runs the fetches and targets of `request`. Every failure but cancellation is reported in the result.
RunTrace traceRun(const Model& model, const Registry& registry, const Feeds& feeds, RunRequest request,
                  const TraceOptions& options);

} // namespace opscope
