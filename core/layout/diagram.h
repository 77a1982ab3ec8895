#pragma once

#include "core/ir/model.h"

namespace opscope {

/// What is shown of one graph: which things get a box, on which rank, and what joins them. It has no sizes yet.
struct Diagram {
    /// Links that span more ranks than this are stubs.
    static constexpr int longestLink = 40;

    enum class BoxKind : uint8_t {
        Node,
        /// An input of the graph. In TensorFlow it is a node too.
        Input,
        Output,
        /// A value of an enclosing graph.
        Captured,
        /// A weight that the graph returns.
        Weight,
        /// A value that nothing makes.
        Missing,
    };

    /// An input that is drawn inside its consumer.
    struct Constant {
        size_t input;
        ValueId value;
    };

    struct Box {
        BoxKind kind = BoxKind::Node;
        NodeId node = NodeId::None;
        /// Of a box that stands for a value.
        ValueId value = ValueId::None;
        std::string name{};
        std::vector<Constant> constants{};
        int rank = 0;
    };

    /// Mul(x, x) has two of these.
    struct Link {
        size_t from;
        size_t to;
        /// None for a control edge.
        ValueId value;
        /// Not drawn as a line but named in its consumer: it reaches far, or back up a loop.
        bool isStub = false;
    };

    /// Each after the boxes that feed it, except around a loop.
    std::vector<Box> boxes;
    /// In the order of their consumers' inputs.
    std::vector<Link> links;
};

Diagram makeDiagram(const Model& model, GraphId graph);

} // namespace opscope
