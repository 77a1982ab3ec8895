#include "tests/support/model_text.h"

#include "core/base/text.h"
#include "core/dialects/tensorflow/dialect.h"
#include "core/ir/walk.h"

namespace opscope {
namespace {

std::string valueText(const Model& model, ValueId id)
{
    constexpr int64_t mostElementsShown = 4;
    if (id == ValueId::None)
        return "_";
    const Value& value = model.value(id);
    if (value.initializer && !model.isInput(id) && value.initializer.size() <= mostElementsShown)
        return elementsText(value.initializer, mostElementsShown);
    return value.name.ends_with(":0") ? value.name.substr(0, value.name.size() - 2) : value.name;
}

std::string valuesText(const Model& model, const std::vector<ValueId>& values)
{
    std::vector<std::string> parts;
    parts.reserve(values.size());
    for (const ValueId id : values)
        parts.push_back(valueText(model, id));
    return join(parts);
}

std::string afterText(const Model& model, const std::vector<NodeId>& nodes)
{
    std::vector<std::string> parts;
    parts.reserve(nodes.size());
    for (const NodeId id : nodes)
        parts.push_back(model.label(model.node(id)));
    return parts.empty() ? "" : " after(" + join(parts) + ')';
}

void write(const Model& model, const Graph& graph, const std::string& indent, std::string& text)
{
    for (const NodeId id : topologicalOrder(model, graph.id).nodes) {
        const Node& node = model.node(id);
        text += indent + (node.outputs.empty() ? node.name + ": " : valuesText(model, node.outputs) + " = ");
        text += node.op.domain == tfDomain ? toString(node.op) : node.op.name;
        text += '(' + valuesText(model, node.inputs) + ')' + afterText(model, node.controlInputs) + '\n';
        for (const GraphId subgraph : node.subgraphs())
            write(model, model.graph(subgraph), indent + "  ", text);
    }
    std::vector<ValueId> outputs;
    outputs.reserve(graph.outputs.size());
    for (const Port& port : graph.outputs)
        outputs.push_back(port.value);
    text += indent + "return " + valuesText(model, outputs) + afterText(model, graph.controlOutputs) + '\n';
}

} // namespace

std::string graphText(const Model& model, GraphId graph)
{
    std::string text;
    write(model, model.graph(graph), "", text);
    return text;
}

} // namespace opscope
