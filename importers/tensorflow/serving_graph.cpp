#include "importers/tensorflow/serving_graph.h"

#include "core/base/job.h"
#include "core/ir/walk.h"
#include "importers/tensorflow/node_roles.h"

#include <algorithm>
#include <set>

namespace opscope {
namespace {

/// Whether computing any one result runs all that the function must run.
bool resultsAwaitEffects(const Model& model, const Graph& function)
{
    return std::ranges::all_of(function.outputs, [&](const Port& port) {
        const Node* producer = model.producer(port.value);
        std::vector<NodeId> before = producer ? ancestors(model, {producer->id}).nodes : std::vector<NodeId>();
        std::ranges::sort(before);
        return std::ranges::all_of(function.controlOutputs,
                                   [&](NodeId id) { return std::ranges::binary_search(before, id); });
    });
}

/// A function as the signature runs it.
struct Entry {
    const Graph* function = nullptr;
    /// For each of its inputs, the value of the main graph.
    std::unordered_map<ValueId, ValueId> arguments{};
    /// For each output of the signature, its value.
    std::vector<ValueId> results{};

    ValueId inMain(ValueId value) const { return arguments.contains(value) ? arguments.at(value) : value; }
};

/// Goes from `outer` into the call that makes all its results; nothing if there is no such call.
std::optional<Entry> enter(const Model& model, const Entry& outer)
{
    const Node* call = outer.results.empty() ? nullptr : model.producer(outer.results.front());
    const Graph* function = call ? calledFunction(model, *call) : nullptr;
    if (!function || !call->faults.empty() || !call->controlInputs.empty() || !function->attributeNames.empty())
        return std::nullopt;
    Entry inner{function};
    for (size_t i = 0; i < call->inputs.size(); ++i) {
        if (outer.function && !outer.arguments.contains(call->inputs[i]))
            return std::nullopt;
        inner.arguments[function->inputs[i].value] = outer.inMain(call->inputs[i]);
    }
    for (const ValueId result : outer.results) {
        const auto position = std::ranges::find(call->outputs, result);
        if (position == call->outputs.end())
            return std::nullopt;
        inner.results.push_back(function->outputs[position - call->outputs.begin()].value);
    }
    return resultsAwaitEffects(model, *function) ? std::optional(std::move(inner)) : std::nullopt;
}

/// As enter(), if the function does nothing but make that call and copy its results.
std::optional<Entry> enterWrapped(const Model& model, Entry wrapper)
{
    const auto works = [&](NodeId id) { return !isOneOf(&model.node(id), {"Identity", "NoOp"}); };
    if (std::ranges::count_if(model.nodesOf(wrapper.function->id), works) != 1)
        return std::nullopt;
    for (ValueId& result : wrapper.results) {
        if (const Node* copy = model.producer(result); isOneOf(copy, {"Identity"}) && copy->inputs.size() == 1)
            result = copy->inputs.front();
    }
    return enter(model, wrapper);
}

void moveToMain(Model& model, const Entry& entry)
{
    Graph main = model.mainGraph();
    const GraphId function = entry.function->id;
    for (const ValueId id : model.valuesOf(function)) {
        Value value = model.value(id);
        value.graph = main.id;
        model.put(std::move(value));
    }
    for (const NodeId id : model.nodesOf(function)) {
        Node node = model.node(id);
        node.graph = main.id;
        for (ValueId& input : node.inputs)
            input = entry.inMain(input);
        model.put(std::move(node));
    }
    for (size_t i = 0; i < main.outputs.size(); ++i)
        main.outputs[i].value = entry.inMain(entry.results[i]);
    model.put(std::move(main));
}

std::vector<NodeId> withSetup(const Graph& main, std::vector<NodeId> nodes)
{
    nodes.insert(nodes.end(), main.setup.begin(), main.setup.end());
    return nodes;
}

} // namespace

std::vector<NodeId> unwrapSignature(Model& model, const std::vector<NodeId>& alsoKept)
{
    Entry signature;
    std::ranges::transform(model.mainGraph().outputs, std::back_inserter(signature.results), &Port::value);
    std::optional<Entry> entry = enter(model, signature);
    if (!entry)
        return {};
    for (int depth = 0; depth < deepestNesting; ++depth) {
        std::optional<Entry> inner = enterWrapped(model, *entry);
        if (!inner)
            break;
        entry = std::move(inner);
    }

    std::vector<NodeId> moved = model.nodesOf(entry->function->id);
    std::vector<NodeId> others = withSetup(model.mainGraph(), alsoKept);
    std::ranges::copy(predecessors(model, *model.producer(signature.results.front())), std::back_inserter(others));
    others = ancestors(model, others).nodes;
    others.insert(others.end(), moved.begin(), moved.end());
    if (std::ranges::count(graphsRunBy(model, others), entry->function->id) > 0)
        return {};
    moveToMain(model, *entry);
    return moved;
}

Model narrowed(const Model& model, const std::vector<NodeId>& alsoKept, size_t fixedInputs)
{
    Graph main = model.mainGraph();
    std::vector<NodeId> roots = withSetup(main, alsoKept);
    std::ranges::copy(resultNodes(model, main), std::back_inserter(roots));
    for (size_t i = 0; i < fixedInputs; ++i)
        roots.push_back(model.producer(main.inputs[i].value)->id);
    std::vector<NodeId> nodes = ancestors(model, roots).nodes;

    std::set<ValueId> values;
    std::ranges::transform(main.outputs, std::inserter(values, values.end()), &Port::value);
    Model result;
    for (const GraphId function : graphsRunBy(model, nodes)) {
        result.put(model.graph(function));
        std::ranges::copy(model.nodesOf(function), std::back_inserter(nodes));
        std::ranges::copy(model.valuesOf(function), std::inserter(values, values.end()));
    }
    std::ranges::sort(nodes);
    for (const NodeId id : nodes) {
        checkCancelled();
        const Node& node = model.node(id);
        values.insert(node.inputs.begin(), node.inputs.end());
        values.insert(node.outputs.begin(), node.outputs.end());
        result.put(node);
    }
    for (const ValueId id : values)
        result.put(model.value(id));
    std::erase_if(main.inputs, [&](const Port& port) { return !values.contains(port.value); });
    result.put(std::move(main));
    ModelInfo info = model.info();
    if (const size_t hidden = model.nodeCount() - result.nodeCount(); hidden > 0)
        info.metadata.emplace_back(hiddenNodesKey, std::to_string(hidden));
    result.setInfo(std::move(info));
    return result;
}

} // namespace opscope
