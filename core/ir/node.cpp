#include "core/ir/node.h"

namespace opscope {

std::string toString(const OpId& op)
{
    return op.domain + "::" + op.name;
}

std::vector<GraphId> Node::subgraphs() const
{
    std::vector<GraphId> graphs;
    for (const Attribute& attribute : attributes) {
        if (attribute.value.kind() == AttributeKind::Graph)
            graphs.insert(graphs.end(), attribute.value.toGraphs().begin(), attribute.value.toGraphs().end());
    }
    return graphs;
}

std::vector<NodeId> Node::origins() const
{
    return sources.empty() ? std::vector{id} : sources;
}

} // namespace opscope
