#pragma once

// Opening frozen dimensions of the inputs, and checking that the samples of a batch then stay apart.

#include "core/rewrite/pass.h"
#include "core/run/interpreter.h"

namespace opscope {

struct OpenedAxis {
    ValueId input;
    int64_t axis;
    std::string name;
    int64_t frozenSize;
};

/// Throws Invalid unless each is an axis of an input, and those of one name are equal. For one that is open there
/// already, it looks for the size that the nodes need.
std::vector<OpenedAxis> resolveAxes(const Model& model, const std::vector<OpenDimension>& dimensions);

/// The values that change: the inputs, and those whose stated shapes no longer hold.
std::vector<Value> withOpenedAxes(const Model& model, const std::vector<OpenedAxis>& axes);

/// How many samples of the frozen size the feeds hold; at least one.
int64_t sampleCount(const Feeds& feeds, const std::vector<OpenedAxis>& axes);
/// One of them, which the frozen model takes. A feed that is too short repeats.
Feeds frozenSample(Feeds feeds, const std::vector<OpenedAxis>& axes, int64_t index);

/// Runs the opened model on each sample, and on all together along the axes, which have one name. If an output then
/// differs or the run fails, says at which node. Throws if a sample does not run alone.
std::optional<NodeError> findMixing(const Model& model, const Registry& registry, const std::vector<OpenedAxis>& axes,
                                    const std::vector<Feeds>& samples);

/// The first node that cannot take other sizes than the frozen ones, as far as that shows without a run.
std::optional<NodeError> findFrozenNode(const Model& model, const Registry& registry,
                                        const std::vector<OpenedAxis>& axes);

/// The facts if the inputs' symbols have these sizes.
Facts factsAtSizes(const Model& model, const Registry& registry, const std::map<std::string, int64_t>& sizes);
/// For each name, a multiple of its size that no other has, and that is unlikely to fit by chance.
std::map<std::string, int64_t> trialSizes(std::map<std::string, int64_t> frozen);
std::map<std::string, int64_t> frozenSizes(const std::vector<OpenedAxis>& axes);

} // namespace opscope
