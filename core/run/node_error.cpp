#include "core/run/node_error.h"

namespace opscope {
namespace {

std::string message(const Model& model, const std::vector<NodeId>& callers, const Node& node, const std::string& cause)
{
    constexpr size_t mostCallersNamed = 4;
    std::string place = describeNode(model, node);
    for (size_t back = 1; back <= std::min(callers.size(), mostCallersNamed); ++back)
        place = tr("%1 in “%2”", place, model.label(model.node(callers[callers.size() - back])));
    return tr("%1: %2", place, cause);
}

} // namespace

NodeError::NodeError(const Model& model, std::vector<NodeId> callers, const Node& node, std::string cause)
    : Error(message(model, callers, node, cause), model.label(node)), m_node(node.id), m_callers(std::move(callers)),
      m_cause(std::move(cause))
{
}

std::string describeNode(const Model& model, const Node& node)
{
    return tr("node “%1” (%2)", model.label(node), node.op);
}

} // namespace opscope
