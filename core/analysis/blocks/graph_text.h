#pragma once

#include "core/infer/inference.h"

namespace opscope {

/// Some nodes of one graph as a function in ONNX's text syntax, which as a pattern finds them again.
struct WrittenNodes {
    std::string text;
    int opset;
    /// In order, and without those that only hold a constant.
    std::vector<NodeId> nodes;
    /// What its inputs and outputs stand for. Single numbers and short lists of integers are in the text instead.
    std::vector<ValueId> inputs;
    std::vector<ValueId> outputs;
};

/// An attribute that the syntax cannot spell becomes a reference. Throws Unsupported for a node with a subgraph.
WrittenNodes writeNodes(const Model& model, const Facts& facts, const std::vector<NodeId>& nodes);

/// As in `Conv<group = 2>` and `tf.Relu`.
std::string callText(const OpId& op, const Attributes& attributes);
/// The lines that give `name` this value. Throws Unsupported for one that the syntax cannot spell.
std::string definitionText(const std::string& name, const Tensor& tensor);

} // namespace opscope
