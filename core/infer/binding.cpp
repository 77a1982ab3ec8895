#include "core/infer/binding.h"

#include "core/base/error.h"
#include "core/ops/dialect.h"

namespace opscope {

void checkArgumentCount(const Graph& graph, size_t count)
{
    const bool mayLeaveOut = graph.kind != GraphKind::Subgraph && dialectOf(graph.function.domain).hasGenericFunctions;
    if (count > graph.inputs.size() || (count < graph.inputs.size() && !mayLeaveOut))
        throw Invalid(tr("the body “%1” takes %2 inputs, but is given %3", graph.name, graph.inputs.size(), count));
}

Attributes callAttributes(const Graph& function, const Attributes& given)
{
    Attributes attributes = given;
    for (const Attribute& fallback : function.attributeDefaults) {
        if (!findAttribute(given, fallback.name))
            attributes.push_back(fallback);
    }
    return attributes;
}

std::optional<Node> bindNode(const Node& node, const Attributes& attributes)
{
    if (!hasReferences(node.attributes))
        return std::nullopt;
    Node bound = node;
    bound.attributes = bindReferences(node.attributes, attributes);
    return bound;
}

} // namespace opscope
