#pragma once

#include "core/passes/pass.h"

namespace opscope {

struct ConversionOptions {
    /// The passes to run, in this order; empty for the default ones. `legalize` is added at the end if it is missing.
    std::vector<std::string> passes{};
    std::vector<std::string> skip{};
    bool keepAsserts = false;

    /// The outputs to keep; empty for the model's own.
    std::vector<Port> outputs{};
    /// Sizes that fix the open dimensions of inputs.
    std::map<ValueId, Shape> shapes{};
    /// Ranks for those inputs whose rank the file does not state.
    std::map<ValueId, size_t> ranks{};
};

/// One committed rewrite.
struct Step {
    Rewrite rewrite;
    /// The node that the rule was applied to, as it was before; null for an edit of no single node.
    std::shared_ptr<const Node> node;
};

/// A node that a rule would have rewritten, and why it did not.
struct Decline {
    std::shared_ptr<const Node> node;
    std::string reason;
};

struct PassRun {
    std::string name;
    std::string summary;
    /// Its steps are [firstStep, endStep).
    size_t firstStep = 0;
    size_t endStep = 0;
    size_t nodesBefore = 0;
    size_t nodesAfter = 0;
    std::vector<Decline> declines{};
};

/// A conversion as a recorded history. Position n is the model after n steps; 0 is the model that was converted.
struct Conversion {
    std::vector<Step> steps;
    /// If the options change inputs or outputs, that is a first pass of its own, "set-boundary".
    std::vector<PassRun> passes;
    /// The model after the last step, and what is known of it.
    Model result;
    Facts facts;

    /// Takes a model that is at position `from` to position `to`, forwards or back.
    void seek(Model& model, size_t from, size_t to) const;
    const PassRun& passOfStep(size_t step) const;
};

/// Runs the passes on a copy of the model. What cannot be converted stays as it is; see exportOpset().
/// Throws Invalid for a misspelt pass, or a shape that an input cannot have.
Conversion convert(const Model& model, const Registry& registry, const ConversionOptions& options = {});

/// The opset at which to write the result. Throws Unsupported, with the nodes and the reasons, if it is not valid ONNX.
int exportOpset(const Conversion& conversion, const Registry& registry);

} // namespace opscope
