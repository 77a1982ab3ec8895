#pragma once

#include "core/base/digraph.h"
#include "core/infer/inference.h"

namespace opscope {

/// What is shown of one graph: which things get a box, and what joins them. It has no groups and no sizes yet.
struct Diagram {
    enum class BoxKind : uint8_t {
        Node,
        /// An input of the graph. In TensorFlow it is a node too.
        Input,
        Output,
        /// A value of an enclosing graph, or from outside an excerpt.
        Captured,
        /// A weight that the graph returns.
        Weight,
        /// A value that nothing makes.
        Missing,
        /// Only a scene has these.
        Group,
    };

    /// An input that is drawn inside its consumer.
    struct Inset {
        enum class Kind : uint8_t {
            Constant,
            /// A variable's handle, or what is read from one.
            Variable,
            /// Made by a node that the excerpt leaves out.
            Outside,
            /// A control input that has no box.
            Control,
        };

        Kind kind;
        /// Its place among the node's inputs, if it is one of them.
        size_t input;
        ValueId value;
        NodeId node;
    };

    struct Box {
        BoxKind kind = BoxKind::Node;
        NodeId node = NodeId::None;
        /// Of a box that stands for a value.
        ValueId value = ValueId::None;
        /// Of an input or output, which may differ from its value's.
        std::string portName{};
        std::vector<Inset> insets{};
        /// How many nodes it stands for: its own, and those that it is the first to show inside.
        size_t nodeCount = 0;
        /// It only works out shapes and indexes.
        bool isShapeArithmetic = false;
        /// A cast or a quantising that is drawn small, on its edge. The dequantising that follows shares its box.
        bool isOnEdge = false;
        NodeId partner = NodeId::None;
        /// The same for boxes that read best side by side, such as the Merge nodes of a loop; else None.
        NodeId row = NodeId::None;
        /// The links into it.
        size_t firstLink = 0;
        size_t endLink = 0;
    };

    /// Mul(x, x) has two of these.
    struct Link {
        size_t from;
        size_t to;
        /// None for a control edge.
        ValueId value;

        /// Whether it closes a loop.
        bool isBackward() const { return from >= to; }
    };

    GraphId graph = GraphId::None;
    /// Its inputs and outputs are those of an excerpt, and not the graph's.
    bool isCutOut = false;
    /// Each after the boxes that feed it, except around a loop.
    std::vector<Box> boxes;
    /// In the order of their consumers and of those's inputs.
    std::vector<Link> links;
    /// The box of each node, or the first that shows it inside.
    std::unordered_map<NodeId, size_t> boxOfNode;
    /// The same for the values that no node of the diagram makes.
    std::unordered_map<ValueId, size_t> boxOfValue;
};

/// Some nodes of one graph.
struct Excerpt {
    std::vector<NodeId> nodes;
    /// Whether the values that enter and leave get boxes. Otherwise those that enter are named inside their consumers.
    bool hasPorts = true;
};

/// Of the whole graph, unless there is an excerpt. `foldsPlumbing` puts casts and quantising on their edges, and what
/// only recasts or rearranges a constant inside the consumers. A node with a fault keeps its box.
Diagram makeDiagram(const Model& model, const Facts& facts, GraphId graph, const Excerpt* excerpt = nullptr,
                    bool foldsPlumbing = false);

} // namespace opscope
