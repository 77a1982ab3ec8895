#pragma once

#include "core/layout/diagram.h"

namespace opscope {

/// A wish to see only what is related to some nodes.
struct Focus {
    enum class Kind : uint8_t { Ancestors, Descendants, Neighbours };

    Kind kind;
    /// Of one graph, as they were when the wish was made. Never empty.
    std::vector<std::shared_ptr<const Node>> roots;
};

/// What stands for the roots in this graph of this model, which may be another step's.
std::vector<NodeId> rootsOf(const Focus& focus, const Model& model, GraphId graph);

/// The roots and their relatives. Null if no root is left.
std::shared_ptr<const Excerpt> excerptOf(const Focus& focus, const Model& model, GraphId graph);

} // namespace opscope
