#pragma once

// Shrinking a model that fails to the smallest test that fails in the same way.

#include "core/session/model_session.h"

#include <variant>

namespace opscope {

/// The user's own, for a shell. It gets a test's folder as its last argument, and fails by its exit status.
struct CheckCommand {
    std::string text;
    double patience = 120;
};

using ReductionJudge = std::variant<RuntimeChoice, CheckCommand>;

struct Reduction {
    Extract test;
    /// Of the model that was given, which is its conversion if it is not ONNX.
    std::vector<NodeId> nodes{};
    int tries = 0;
    /// How it fails, for the user.
    std::string symptom{};
    /// False while there may be a smaller test.
    bool isFinished = false;
    /// The test with random weights and inputs, if it still fails with those.
    std::optional<Extract> randomized{};
    /// What goes into the folder beside the test, by name.
    std::map<std::string, std::string> files{};
};

/// `onProgress` hears of each smaller test, so that the best so far is known if the job is cancelled.
/// Throws Invalid if the whole model does not fail.
Reduction reduce(const ModelSession& session, const Model& step, const ReductionJudge& judge,
                 const std::function<void(const Reduction&)>& onProgress);

/// As writeTestFolder(), with the script and the versions.
void writeReduction(const Reduction& reduction, const std::string& folder, const std::string& source, bool replaces);

} // namespace opscope
