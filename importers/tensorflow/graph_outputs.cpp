#include "importers/tensorflow/graph_outputs.h"

#include "core/ir/walk.h"

#include <algorithm>

namespace opscope {
namespace {

bool isOneOf(const Node* node, std::initializer_list<std::string_view> ops)
{
    return node && std::ranges::count(ops, node->op.name) > 0;
}

const Node* firstProducer(const Model& model, const Node& node)
{
    return node.inputs.empty() ? nullptr : model.producer(node.inputs.front());
}

bool waitsFor(const Model& model, const Node& node, std::initializer_list<std::string_view> ops)
{
    return std::ranges::any_of(node.controlInputs, [&](NodeId id) { return isOneOf(&model.node(id), ops); });
}

bool yieldsOneBool(const Node& node, std::string_view attribute)
{
    const AttributeValue* types = findAttribute(node.attributes, attribute);
    return types && types->kind() == AttributeKind::Type && types->toTypes() == std::vector{DType::Bool};
}

/// The Merge or If with which tf.Assert ends. It yields the condition, for others to wait on.
bool isAssertGuard(const Model& model, const Node& node)
{
    if (node.op.name == "Merge" && yieldsOneBool(node, "T")) {
        return std::ranges::any_of(node.inputs, [&](ValueId input) {
            return model.producer(input) && waitsFor(model, *model.producer(input), {"Assert"});
        });
    }
    if (node.op.name != "If" || !yieldsOneBool(node, "Tout"))
        return false;
    return std::ranges::any_of(bodiesOf(model, node), [&](const auto& body) {
        return std::ranges::any_of(model.nodesOf(body.second),
                                   [&](NodeId id) { return model.node(id).op.name == "Assert"; });
    });
}

bool isVariable(const Node* node)
{
    return isOneOf(node, {"Variable", "VariableV2", "VarHandleOp"});
}

/// Made by tf.Assert or one of tf.debugging's asserts, which leave nodes behind that nothing reads.
bool isInAssertScope(const Node& node)
{
    const std::string scope = '/' + node.name.substr(0, node.name.rfind('/') + 1);
    return scope.find("/Assert/") != std::string::npos || scope.find("/Assert_") != std::string::npos ||
           scope.find("/assert_") != std::string::npos;
}

bool routesItsPredicate(const Node* node)
{
    return isOneOf(node, {"Switch"}) && node->inputs.size() == 2 && node->inputs[0] == node->inputs[1];
}

bool isPlumbing(const Model& model, const Node& node)
{
    if (node.outputs.empty() || isInAssertScope(node) || isVariable(&node) || isAssertGuard(model, node))
        return true;
    if (node.op.name == "ReadVariableOp")
        return node.name.ends_with("/Read/ReadVariableOp");
    if (node.op.name == "Identity") {
        const Node* source = firstProducer(model, node);
        return routesItsPredicate(source) || (source && isAssertGuard(model, *source)) ||
               (isVariable(source) && node.name == source->name + "/read") || node.name.ends_with("/pred_id") ||
               waitsFor(model, node, {"Save", "SaveSlices", "SaveV2", "MergeV2Checkpoints"});
    }
    return isOneOf(&node, {"Switch", "RefSwitch", "Assign", "IsVariableInitialized", "VarIsInitializedOp", "Restore",
                           "RestoreSlice", "RestoreV2", "ShardedFilename"});
}

bool isSource(const Model& model, const Node& node)
{
    const bool hasConstantDefault =
        node.op.name == "PlaceholderWithDefault" && isOneOf(firstProducer(model, node), {"Const"});
    return hasConstantDefault || isOneOf(&node, {"Const", "Placeholder", "PlaceholderV2"});
}

/// The values that only asserts and control edges come after.
std::vector<Port> lastValues(const Model& model, GraphId graph)
{
    std::vector<Port> ports;
    for (const NodeId id : model.nodesOf(graph)) {
        const Node& node = model.node(id);
        const auto onlyChecks = [&](NodeId next) {
            return isInAssertScope(model.node(next)) || model.node(next).op.name == "Assert";
        };
        if (!isPlumbing(model, node) && !isSource(model, node) &&
            std::ranges::all_of(successors(model, node, Edges::Data), onlyChecks))
            ports.push_back({node.name, node.outputs.front()});
    }
    return ports;
}

} // namespace

void chooseOutputs(Model& model)
{
    Graph graph = model.mainGraph();
    std::vector<NodeId> sinks;
    std::vector<Port> sources;
    for (const NodeId id : model.nodesOf(graph.id)) {
        const Node& node = model.node(id);
        if (!successors(model, node).empty())
            continue;
        sinks.push_back(id);
        if (!isPlumbing(model, node))
            (isSource(model, node) ? sources : graph.outputs).push_back({node.name, node.outputs.front()});
    }
    if (graph.outputs.empty()) {
        // A graph that ends in asserts or no-ops is there to run them.
        graph.outputs = lastValues(model, graph.id);
        if (graph.outputs.empty())
            graph.outputs = std::move(sources);
        std::erase_if(sinks, [&](NodeId id) { return isSource(model, model.node(id)) || isVariable(&model.node(id)); });
        graph.controlOutputs = std::move(sinks);
    }
    model.put(std::move(graph));
}

} // namespace opscope
