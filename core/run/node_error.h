#pragma once

#include "core/base/error.h"
#include "core/ir/model.h"

namespace opscope {

/// An error at a node. Its message names the node, its op, the calls that led to it, and the cause.
class NodeError : public Error {
public:
    NodeError(const Model& model, std::vector<NodeId> callers, const Node& node, std::string cause);

    NodeId node() const { return m_node; }
    /// The nodes whose bodies were running, outermost first.
    const std::vector<NodeId>& callers() const { return m_callers; }
    const std::string& cause() const { return m_cause; }

private:
    NodeId m_node;
    std::vector<NodeId> m_callers;
    std::string m_cause;
};

/// As in: node “conv1” (tf::Conv2D).
std::string describeNode(const Model& model, const Node& node);

} // namespace opscope
