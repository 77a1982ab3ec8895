#include "core/dialects/tensorflow/passes/state/family_edit.h"

#include "core/dialects/tensorflow/dialect.h"
#include "core/ir/walk.h"
#include "core/ops/expander.h"

#include <algorithm>

namespace opscope {

FamilyEdit::FamilyEdit(const PassContext& context, const HandleFamily& family, DType dtype)
    : m_context(context), m_family(family), m_editor(context.model)
{
    removeDeadUsers();
    for (const NodeId id : family.carriers)
        retype(context.model.node(id), dtype);
    for (const ValueId id : family.handles) {
        Value value = context.model.value(id);
        value.declared = Fact::tensorOf(dtype);
        m_editor.put(std::move(value));
    }
}

void FamilyEdit::removeDeadUsers()
{
    const Model& model = m_context.model;
    const auto followers = [&](const Node& node) { return successors(model, node); };
    for (const NodeId id : orderFrom(model, {m_family.deadUsers.begin(), m_family.deadUsers.end()}, followers).nodes)
        m_editor.remove(id);
}

void FamilyEdit::retype(Node node, DType dtype)
{
    const auto restate = [&](std::string_view name, std::span<const ValueId> values) {
        const AttributeValue* stated = findAttribute(node.attributes, name);
        if (!stated || stated->kind() != AttributeKind::Type)
            return;
        std::vector<DType> types = stated->toTypes();
        for (size_t i = 0; i < std::min(types.size(), values.size()); ++i)
            types[i] = isHandle(values[i]) ? dtype : types[i];
        setAttribute(node.attributes, name, stated->isList() ? AttributeValue(types) : AttributeValue(types.front()));
    };
    restate("T", node.inputs);
    restate("Tin", std::span(node.inputs).subspan(firstArgument(m_context.model, node).value_or(0)));
    restate("Tout", node.outputs);
    // It gives a handle the shape of a scalar.
    removeAttribute(node.attributes, "output_shapes");
    if (node.op.name.starts_with("Ref"))
        node.op.name.erase(0, std::string_view("Ref").size());
    m_editor.put(std::move(node));
}

void FamilyEdit::replaceOwner(NodeId id, const Tensor& tensor)
{
    Node node = m_editor.node(id);
    if (node.graph != m_context.model.mainGraph().id || hasControlEdges(m_context.model, node)) {
        node.op.name = "Const";
        node.inputs.clear();
        node.attributes = {{"dtype", tensor.dtype()}, {"value", tensor}};
        m_editor.put(std::move(node));
        return;
    }
    Value weight = m_editor.value(node.outputs.front());
    weight.initializer = tensor;
    m_editor.put(std::move(weight));
    m_editor.remove(id);
}

void FamilyEdit::rebind(NodeId id, ValueId value)
{
    Node node = m_editor.node(id);
    for (ValueId& input : node.inputs) {
        if (!isHandle(input))
            continue;
        if (const Node* maker = m_context.model.producer(input); maker && !m_family.owners.contains(maker->id))
            appendNew(node.controlInputs, {maker->id});
        else if (maker)
            appendNew(node.controlInputs, maker->controlInputs);
        input = value;
    }
    m_editor.put(std::move(node));
}

ValueId FamilyEdit::expand(NodeId id, const Fact& first, const Expansion& form)
{
    const Model& model = m_context.model;
    Node node = m_editor.node(id);
    const std::string stem = model.label(node);
    if (node.outputs.empty())
        addOutput(node, stem);
    std::vector<Fact> facts = m_context.facts.ofInputs(model.node(id));
    facts.front() = first;
    const Environment environment{model, m_context.registry};
    Expanded expanded = Expander::run({environment, node, m_context.registry.resolve(model, node.op), facts}, form,
                                      Expander::Mode::Record);

    for (Value& value : expanded.values) {
        value.graph = node.graph;
        value.name = stem + "/value_" + std::to_string(&value - expanded.values.data());
        m_editor.put(value);
    }
    for (Node& part : expanded.nodes) {
        part.graph = node.graph;
        part.name = stem + '/' + part.op.name;
        part.sources = node.origins();
        part.controlInputs = node.controlInputs;
        m_editor.put(part);
    }
    node.op = {tfDomain, "Identity"};
    node.inputs = {expanded.outputIds.front()};
    node.attributes.clear();
    m_editor.put(node);
    return node.outputs.front();
}

ValueId FamilyEdit::addOutput(Node& node, const std::string& name)
{
    const Value output{newValueId(), node.graph, name + ':' + std::to_string(node.outputs.size())};
    node.outputs.push_back(output.id);
    m_editor.put(output);
    return output.id;
}

} // namespace opscope
