#pragma once

// Cutting nodes out of a model as an ONNX model of their own, with the data that enters and leaves them in a run.

#include "core/infer/inference.h"
#include "core/run/interpreter.h"

namespace opscope {

struct Cut {
    /// Of one graph.
    std::vector<NodeId> nodes;
    /// The nodes that lead to that graph from the main one. The data is that of the first time that it runs.
    std::vector<NodeId> callers{};
    /// Empty for all that the rest of the model takes from the nodes.
    std::vector<ValueId> outputs{};
    /// Whether to state the sizes of the run, even where the model leaves them open.
    bool fixesSizes = false;
};

struct Extract {
    /// Ready for writeOnnx().
    Model model;
    Facts facts;
    int opset = 0;
    /// In the order of the model's ports. The outputs are what the nodes gave, but rounded as `model` rounds them.
    std::vector<Data> inputs{};
    std::vector<Data> outputs{};
    /// Why the nodes do not run, if they do not. There are no outputs then.
    std::string failure{};
};

/// The nodes on the ways from any of `starts` to any of `ends`, those included. With no starts, all ancestors.
std::vector<NodeId> nodesBetween(const Model& model, const std::vector<NodeId>& starts,
                                 const std::vector<NodeId>& ends);

/// What does not depend on the model's inputs becomes weights. ONNX nodes of one opset stay as they are, and others are
/// converted. `feeds` may be for an earlier step of the model.
/// Throws Error if what enters the nodes cannot be computed, or they cannot be converted.
Extract extract(const Model& model, const Registry& registry, const Feeds& feeds, const Cut& cut);

} // namespace opscope
