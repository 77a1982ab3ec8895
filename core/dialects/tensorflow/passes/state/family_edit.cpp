#include "core/dialects/tensorflow/passes/state/family_edit.h"

#include "core/dialects/tensorflow/dialect.h"
#include "core/ir/walk.h"
#include "core/ops/expander.h"

#include <algorithm>

namespace opscope {

FamilyEdit::FamilyEdit(const PassContext& context, const HandleFamily& family, DType dtype)
    : Rewriter(context), m_family(family)
{
    removeDeadUsers();
    for (const NodeId id : family.carriers)
        retype(context.model.node(id), dtype);
    for (const ValueId id : family.handles)
        change(id).declared = Fact::tensorOf(dtype);
}

void FamilyEdit::removeDeadUsers()
{
    const Model& model = m_model;
    const auto followers = [&](const Node& node) { return successors(model, node); };
    for (const NodeId id : orderFrom(model, {m_family.deadUsers.begin(), m_family.deadUsers.end()}, followers).nodes)
        remove(id);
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
    restate("Tin", std::span(node.inputs).subspan(firstArgument(m_model, node).value_or(0)));
    restate("Tout", node.outputs);
    // It gives a handle the shape of a scalar.
    removeAttribute(node.attributes, "output_shapes");
    if (node.op.name.starts_with("Ref"))
        node.op.name.erase(0, std::string_view("Ref").size());
    put(std::move(node));
}

void FamilyEdit::replaceOwner(NodeId id, const Tensor& tensor)
{
    Node& node = change(id);
    if (node.graph != m_model.mainGraph().id || hasControlEdges(m_model, node)) {
        node.op.name = "Const";
        node.inputs.clear();
        node.attributes = {{"dtype", tensor.dtype()}, {"value", tensor}};
        return;
    }
    change(node.outputs.front()).initializer = tensor;
    remove(id);
}

void FamilyEdit::rebind(NodeId id, ValueId value)
{
    Node& node = change(id);
    for (ValueId& input : node.inputs) {
        if (!isHandle(input))
            continue;
        if (const Node* maker = m_model.producer(input); maker && !m_family.owners.contains(maker->id))
            appendNew(node.controlInputs, {maker->id});
        else if (maker)
            appendNew(node.controlInputs, maker->controlInputs);
        input = value;
    }
}

ValueId FamilyEdit::expand(NodeId id, const Fact& first, const Expansion& form)
{
    Node& user = change(id);
    if (user.outputs.empty())
        addOutput(user, m_model.label(user));
    std::vector<Fact> facts = m_context.facts.ofInputs(m_model.node(id));
    facts.front() = first;
    const Expanded expanded = record(user, facts, form);
    Node pattern = user;
    pattern.outputs.clear();
    place(pattern, expanded);
    user.op = {tfDomain, "Identity"};
    user.inputs = {expanded.outputIds.front()};
    user.attributes.clear();
    return user.outputs.front();
}

} // namespace opscope
