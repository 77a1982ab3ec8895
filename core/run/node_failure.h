#pragma once

#include "core/run/interpreter.h"

namespace opscope {

/// The error of a node that a run had reached, with the inputs that it was given.
class NodeFailure : public NodeError {
public:
    NodeFailure(NodeError error, NodeRun values) : NodeError(std::move(error)), m_values(std::move(values)) {}

    /// An input that could not be read is none. There are no outputs.
    const NodeRun& values() const { return m_values; }

private:
    NodeRun m_values;
};

} // namespace opscope
