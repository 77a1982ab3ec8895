#include "importers/tensorflow/node_roles.h"

#include "core/ir/walk.h"

#include <algorithm>

namespace opscope {

bool isOneOf(const Node* node, std::initializer_list<std::string_view> ops)
{
    return node && std::ranges::count(ops, node->op.name) > 0;
}

bool isVariable(const Node* node)
{
    return isOneOf(node, {"Variable", "VariableV2", "VarHandleOp"}) && node->outputs.size() == 1;
}

bool isPlaceholder(const Node* node)
{
    return isOneOf(node, {"Placeholder", "PlaceholderV2"});
}

bool isTableInitializer(const Node* node)
{
    return isOneOf(node, {"InitializeTable", "InitializeTableV2", "InitializeTableFromTextFile",
                          "InitializeTableFromTextFileV2", "LookupTableImport", "LookupTableImportV2"});
}

Tensor constantOf(const Node* node)
{
    const AttributeValue* value = isOneOf(node, {"Const"}) ? findAttribute(node->attributes, "value") : nullptr;
    return value && value->kind() == AttributeKind::Tensor && !value->isList() ? value->toTensor() : Tensor();
}

const Node* firstProducer(const Model& model, const Node& node)
{
    return node.inputs.empty() ? nullptr : model.producer(node.inputs.front());
}

const Graph* calledFunction(const Model& model, const Node& node)
{
    if (!isOneOf(&node, {"PartitionedCall", "StatefulPartitionedCall"}) && !model.function(node.op))
        return nullptr;
    const auto bodies = bodiesOf(model, node);
    const Graph* function = bodies.size() == 1 ? &model.graph(bodies.front().second) : nullptr;
    const bool fits =
        function && function->inputs.size() == node.inputs.size() && function->outputs.size() == node.outputs.size();
    return fits ? function : nullptr;
}

const Node* findNode(const Model& model, const std::string& name)
{
    const std::string_view plain = std::string_view(name).substr(0, name.find(':'));
    for (const NodeId id : model.nodesOf(model.mainGraph().id)) {
        if (model.node(id).name == plain)
            return &model.node(id);
    }
    return nullptr;
}

} // namespace opscope
