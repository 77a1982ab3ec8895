#pragma once

#include "core/ir/node.h"

namespace opscope {

/// An input or output of a graph. It has a name of its own, which stays when a rewrite puts another value there.
struct Port {
    std::string name;
    ValueId value;
};

enum class GraphKind : uint8_t {
    Main,
    /// A branch or loop body. It belongs to one node and may read the values of the graphs around it.
    Subgraph,
    /// Called by name from anywhere; sees only its arguments.
    Function,
};

/// The boundary of a graph. Its nodes and values point to it; Model lists them.
struct Graph {
    GraphId id = GraphId::None;
    GraphKind kind = GraphKind::Main;
    std::string name{};
    /// In TensorFlow's main graph, the outputs of its Placeholder nodes. Elsewhere, values that no node makes.
    std::vector<Port> inputs{};
    std::vector<Port> outputs{};
    /// Nodes that run with the graph although no output needs them.
    std::vector<NodeId> controlOutputs{};
    /// Of the main graph: nodes, such as the initialisers of tables and variables, that run with their ancestors, in
    /// this order, before any state is read.
    std::vector<NodeId> setup{};

    /// Of a subgraph.
    NodeId owner = NodeId::None;

    /// Of a function: the op that calls it. The version plays no part.
    OpId function{};
    /// Of a function: the attributes that a caller may give, and the defaults of those that have one.
    std::vector<std::string> attributeNames{};
    Attributes attributeDefaults{};

    std::string doc{};
    Metadata metadata{};
};

} // namespace opscope
