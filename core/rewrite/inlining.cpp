#include "core/rewrite/inlining.h"

#include "core/analysis/effects.h"
#include "core/infer/binding.h"
#include "core/infer/loop_frames.h"
#include "core/ir/walk.h"

#include <algorithm>

namespace opscope {
namespace {

class Copier {
public:
    Copier(Editor& editor, const Node& caller, const Body& body)
        : m_editor(editor), m_caller(caller), m_from(*body.model), m_function(m_from.graph(body.graph)),
          m_attributes(callAttributes(m_function, body.attributes)), m_prefix(editor.model().label(caller) + '/')
    {
    }

    InlinedBody run(GraphId into, const std::vector<ValueId>& arguments, const std::vector<ValueId>& resultIds)
    {
        checkArgumentCount(m_function, arguments.size());
        for (size_t i = 0; i < m_function.inputs.size(); ++i)
            m_values[m_function.inputs[i].value] = i < arguments.size() ? arguments[i] : ValueId::None;
        for (size_t i = 0; i < std::min(resultIds.size(), m_function.outputs.size()); ++i) {
            if (resultIds[i] != ValueId::None && m_from.producer(m_function.outputs[i].value))
                m_values.emplace(m_function.outputs[i].value, resultIds[i]);
        }
        m_graphs[m_function.id] = into;

        InlinedBody copied;
        copied.nodes = copyNodes(m_function);
        copied.results = copiesOf(resultNodes(m_from, m_function));
        for (const auto& [original, copy] : m_nodes) {
            if (m_from.node(original).graph == m_function.id && predecessors(m_from, m_from.node(original)).empty())
                copied.sources.insert(copy);
        }
        for (const Port& port : m_function.outputs)
            copied.outputs.push_back(copyOf(port.value));
        copied.controlOutputs = copiesOf(m_function.controlOutputs);
        return copied;
    }

private:
    std::vector<NodeId> copyNodes(const Graph& graph)
    {
        const std::vector<NodeId> originals = ancestors(m_from, resultNodes(m_from, graph)).nodes;
        std::vector<NodeId> copies = copiesOf(originals);
        for (const NodeId id : originals)
            copyNode(m_from.node(id));
        return copies;
    }

    void copyNode(const Node& original)
    {
        Node node = bindNode(original, m_attributes).value_or(original);
        node.id = m_nodes.at(original.id);
        node.graph = m_graphs.at(original.graph);
        keepNamedThings(node, m_prefix);
        node.name = m_prefix + m_from.label(original);
        node.sources = m_caller.origins();
        if (&m_from == &m_editor.model())
            appendNew(node.sources, original.origins());
        node.controlInputs = copiesOf(node.controlInputs);
        for (std::vector<ValueId>* list : {&node.inputs, &node.outputs})
            std::ranges::transform(*list, list->begin(), [this](ValueId id) { return copyOf(id); });
        while (!node.inputs.empty() && node.inputs.back() == ValueId::None)
            node.inputs.pop_back();
        for (Attribute& attribute : node.attributes) {
            if (attribute.value.kind() != AttributeKind::Graph)
                continue;
            // One that came through a reference is the caller's, and reads values from around the caller.
            if (findAttribute(original.attributes, attribute.name)->kind() != AttributeKind::Graph ||
                attribute.value.isList())
                throw Unsupported(tr("the subgraphs in the attribute “%1” cannot be copied", attribute.name));
            attribute.value = copySubgraph(m_from.graph(attribute.value.toGraph()), node.id);
        }
        m_editor.put(std::move(node));
    }

    GraphId copySubgraph(const Graph& original, NodeId owner)
    {
        Graph graph = original;
        graph.id = m_graphs[original.id] = newGraphId();
        graph.owner = owner;
        copyNodes(original);
        for (std::vector<Port>* ports : {&graph.inputs, &graph.outputs}) {
            for (Port& port : *ports)
                port = {m_prefix + port.name, copyOf(port.value)};
        }
        graph.controlOutputs = copiesOf(graph.controlOutputs);
        m_editor.put(graph);
        return graph.id;
    }

    ValueId copyOf(ValueId original)
    {
        if (original == ValueId::None)
            return original;
        const auto [entry, isNew] = m_values.try_emplace(original);
        if (isNew) {
            Value value = m_from.value(original);
            value.id = entry->second = newValueId();
            value.graph = m_graphs.at(value.graph);
            value.name = m_prefix + value.name;
            m_editor.put(std::move(value));
        }
        return entry->second;
    }

    std::vector<NodeId> copiesOf(std::vector<NodeId> nodes)
    {
        for (NodeId& id : nodes) {
            const auto [entry, isNew] = m_nodes.try_emplace(id);
            id = isNew ? entry->second = newNodeId() : entry->second;
        }
        return nodes;
    }

    Editor& m_editor;
    const Node& m_caller;
    const Model& m_from;
    const Graph& m_function;
    const Attributes m_attributes;
    const std::string m_prefix;
    std::unordered_map<ValueId, ValueId> m_values;
    std::unordered_map<NodeId, NodeId> m_nodes;
    std::unordered_map<GraphId, GraphId> m_graphs;
};

/// Makes the copied nodes wait for what the call waited for.
void orderAfterCallInputs(const PassContext& context, Editor& editor, const Node& call, const InlinedBody& copied)
{
    // A call starts when all its arguments are there, which matters to those of its nodes that touch state.
    Effects effects(context.model, context.registry);
    std::vector<NodeId> arguments;
    appendNew(arguments, predecessors(context.model, call, Edges::Data));
    for (const NodeId id : copied.nodes) {
        Node& node = editor.change(id);
        if (copied.sources.contains(id))
            appendNew(node.controlInputs, call.controlInputs);
        if (!dialectOf(call.op.domain).isPure && effects.of(node).touchesState)
            appendNew(node.controlInputs, arguments);
    }
}

/// The call, waiting for each argument that may be dead. No control edge can come from one output of a Switch, and so
/// each gets an Identity.
Node waitingForArguments(Editor& editor, Conditions& conditions, Node call)
{
    for (ValueId& argument : call.inputs) {
        if (conditions.of(argument).empty())
            continue;
        Node copy = identityFrom(call, argument, newValueId());
        copy.name += "/argument";
        argument = copy.outputs.front();
        editor.put(Value{argument, call.graph, copy.name + ":0"});
        call.controlInputs.push_back(copy.id);
        editor.put(std::move(copy));
    }
    return call;
}

} // namespace

void requireNotRecursive(const Model& model, GraphId function)
{
    if (std::ranges::count(graphsRunBy(model, model.nodesOf(function)), function) > 0)
        throw Unsupported(tr("the function “%1” calls itself", model.graph(function).function.name));
}

void keepNamedThings(Node& copy, const std::string& tag)
{
    const auto textOf = [&](std::string_view name) {
        const AttributeValue* value = findAttribute(copy.attributes, name);
        return value && value->kind() == AttributeKind::String && !value->isList() ? value->toText() : "";
    };
    const Signature* signature = Registry::builtIn(copy.op).signature;
    if (isEnter(copy))
        setAttribute(copy.attributes, "frame_name", tag + textOf("frame_name"));
    else if (signature && signature->attribute("shared_name") && textOf("shared_name").empty())
        setAttribute(copy.attributes, "shared_name", copy.name);
}

InlinedBody copyBody(Editor& editor, const Node& caller, const Body& body, GraphId into,
                     const std::vector<ValueId>& arguments, const std::vector<ValueId>& resultIds)
{
    return Copier(editor, caller, body).run(into, arguments, resultIds);
}

Patch inlineCall(const PassContext& context, const Node& written, const Body& body, Conditions* conditions)
{
    requireValid(context, written);
    if (body.model->graph(body.graph).outputs.size() < written.outputs.size())
        throw Invalid(tr("it has more outputs than its body gives"));
    Editor editor(context.model);
    const Node call = conditions ? waitingForArguments(editor, *conditions, written) : written;
    editor.remove(call.id);
    const bool hasEffects = !body.model->graph(body.graph).controlOutputs.empty();
    const InlinedBody copied =
        copyBody(editor, call, body, call.graph, call.inputs, hasEffects ? std::vector<ValueId>() : call.outputs);
    orderAfterCallInputs(context, editor, call, copied);

    std::vector<NodeId> last;
    appendNew(last, copied.results);
    appendNew(last, call.controlInputs);
    for (size_t i = 0; i < call.outputs.size(); ++i) {
        if (call.outputs[i] == ValueId::None || call.outputs[i] == copied.outputs[i])
            continue;
        if (copied.outputs[i] == ValueId::None)
            throw Invalid(tr("its body returns an input that is left out"));
        Node result = identityFrom(call, copied.outputs[i], call.outputs[i]);
        result.controlInputs = copied.controlOutputs;
        appendNew(result.controlInputs, call.controlInputs);
        last.push_back(result.id);
        editor.put(std::move(result));
    }
    editor.replaceControl(call.id, last);
    return editor.finish();
}

} // namespace opscope
