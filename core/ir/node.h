#pragma once

#include "core/ir/attribute.h"

namespace opscope {

/// An op as a model names it.
struct OpId {
    std::string domain{};
    std::string name{};
    /// The opset version that the node is written against.
    int version = 1;
    /// Tells ONNX functions of one name apart.
    std::string overload{};

    bool is(std::string_view inDomain, std::string_view op) const { return name == op && domain == inDomain; }
    bool hasNameOf(const OpId& other) const { return name == other.name && domain == other.domain; }
    bool operator==(const OpId&) const = default;
};

/// As in "tf::AddV2".
std::string toString(const OpId& op);

/// Keys and values that a file attaches to something, kept for display and for writing back.
using Metadata = std::vector<std::pair<std::string, std::string>>;

/// One use of an op. Once in a Model it is immutable: an edit puts another record under the same id.
struct Node {
    NodeId id = NodeId::None;
    GraphId graph = GraphId::None;
    OpId op{};
    /// May be empty or repeated.
    std::string name{};
    /// ValueId::None marks an optional input or output that is left out. Inputs may be values of enclosing graphs.
    std::vector<ValueId> inputs{};
    std::vector<ValueId> outputs{};
    /// Nodes of the same graph that run first. No value comes from them.
    std::vector<NodeId> controlInputs{};
    Attributes attributes{};
    /// The nodes of the opened file that this one came from; empty for those nodes themselves.
    std::vector<NodeId> sources{};
    std::string doc{};
    Metadata metadata{};
    /// What the importer could not make sense of. Each is a finding, and the node refuses to run.
    std::vector<std::string> faults{};
    /// What is irregular in the file, but its framework takes. Each is a finding.
    std::vector<std::string> oddities{};
    /// Its results belong to the next iteration of a loop, so that a way back through it is no cycle.
    bool closesLoop = false;

    /// The subgraphs that its attributes hold.
    std::vector<GraphId> subgraphs() const;
    /// `sources`, or the node itself if it comes straight from the file.
    std::vector<NodeId> origins() const;
};

/// An integer q stands for scale × (q − zero point). There is one of each, or one for each place along `axis`.
struct Quantization {
    std::vector<float> scales;
    Ints zeroPoints;
    int64_t axis = 0;
};

/// An edge's worth of data: a node's output, a graph's input or a weight. One that is none of these is dangling.
struct Value {
    ValueId id = ValueId::None;
    GraphId graph = GraphId::None;
    /// May be empty or repeated. In TensorFlow, "node:0".
    std::string name{};
    /// The type and shape that the file states. Trusted for a graph's inputs only.
    Fact declared{};
    /// A weight. If the value is also an input of the main graph, its default.
    Tensor initializer{};
    std::string doc{};
    Metadata metadata{};
    /// Where the file keeps that with the value, and not in the nodes around it.
    std::shared_ptr<const Quantization> quantization{};
    /// Set by a rewrite that changes a layout: this value is Transpose(relayoutOf, perm=permutation), where
    /// `relayoutOf` is a value of an earlier step, and may be gone.
    ValueId relayoutOf = ValueId::None;
    Ints permutation{};
};

} // namespace opscope
