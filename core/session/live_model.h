#pragma once

#include "core/session/model_session.h"
#include "importers/runtimes/user_runtime.h"

#include <filesystem>

namespace opscope {

/// A model as a runtime gets it.
struct LiveModel {
    /// The file itself where the runtime reads that and `step` has its nodes. Otherwise `step` is written as ONNX, and
    /// converted for that if it must be.
    LiveModel(const ModelSession& session, const Model& step, const UserRuntime& runtime);

    void feed(const InputSet& inputs);
    /// The outputs as opscope computes them.
    NamedTensors expected(const Registry& registry) const;

    std::shared_ptr<const std::filesystem::path> scratch;
    Model model;
    Feeds feeds;
    /// With the file, the inputs and the outputs.
    RuntimeJob job;
    bool isConverted = false;
};

/// For the ports of the main graph.
RuntimeJob jobFor(const std::string& path, const Model& model, const Feeds& feeds);

/// The largest error of an output, relative to its scale; 0 if rounding explains them all. Without `given`, the
/// tolerance follows from the types.
double outputError(const NamedTensors& expected, const Recording& tensors, std::optional<double> given = {});
NamedTensors namedOutputs(const Model& model, const std::vector<Data>& outputs);

/// What tells one failure from another, whatever the sizes and the file's name. Empty if it ran.
std::string symptomOf(const RuntimeResult& result, const std::string& path);

} // namespace opscope
