#include "core/dialects/tensorflow/passes/lists/list_group.h"

#include "core/dialects/onnx/passes/flow/loop_rules.h"
#include "core/dialects/onnx/passes/flow/tracing.h"
#include "core/dialects/tensorflow/dialect.h"

#include <algorithm>

namespace opscope {

ListGroup::ListGroup(const Model& model, ValueId seed, const Ports& ports) : m_model(model)
{
    add(seed);
    while (!m_pending.empty()) {
        const ValueId value = m_pending.back();
        m_pending.pop_back();
        if (const Node* producer = model.producer(value))
            visitNode(*producer, value, ports);
        else
            visitGraph(model.graph(model.value(value).graph), value);
        for (const NodeId user : model.users(value))
            visitNode(model.node(user), value, ports);
        for (const GraphId graph : model.graphsReturning(value))
            visitGraph(model.graph(graph), value);
    }
}

void ListGroup::add(ValueId value)
{
    if (value != ValueId::None && m_values.insert(value).second)
        m_pending.push_back(value);
}

void ListGroup::addSlot(const Node& owner, size_t slot)
{
    std::optional<LoopParts> loop = LoopParts::of(m_model, owner);
    if (slot >= (loop ? loop->carriedCount() : owner.op.is(onnxDomain, "If") ? owner.outputs.size() : 0))
        throw Unsupported(tr("its list passes through “%1” (%2)", m_model.label(owner), owner.op));
    m_carriers.insert(owner.id);
    add(owner.outputs[slot]);
    if (loop) {
        for (const ValueId value : {loop->initial(slot), loop->parameter(slot), loop->next(slot)})
            add(value);
        return;
    }
    for (const GraphId branch : owner.subgraphs()) {
        if (const std::vector<Port>& results = m_model.graph(branch).outputs; slot < results.size())
            add(results[slot].value);
    }
}

void ListGroup::visitNode(const Node& node, ValueId value, const Ports& ports)
{
    if (isIdentity(node)) {
        m_carriers.insert(node.id);
        add(node.inputs.front());
        add(node.outputs.front());
    } else if (!node.subgraphs().empty()) {
        // A position before the carried values wraps round, and is refused.
        for (size_t i = 0; i < node.inputs.size(); ++i) {
            if (node.inputs[i] == value)
                addSlot(node, i - 2);
        }
        if (const auto made = std::ranges::find(node.outputs, value); made != node.outputs.end())
            addSlot(node, made - node.outputs.begin());
    } else if (const auto own = ports(node); own && std::ranges::count(*own, value) > 0) {
        m_ops.insert(node.id);
        std::ranges::for_each(*own, [this](ValueId other) { add(other); });
    } else {
        throw Unsupported(tr("its list passes through “%1” (%2)", m_model.label(node), node.op));
    }
}

void ListGroup::visitGraph(const Graph& graph, ValueId value)
{
    if (graph.owner == NodeId::None)
        throw Unsupported(tr("its list enters or leaves the graph as “%1”", m_model.value(value).name));
    const Node& owner = m_model.node(graph.owner);
    const size_t skipped = owner.op.is(onnxDomain, "Loop") ? 1 : 0;
    for (size_t i = 0; i < graph.inputs.size(); ++i) {
        if (graph.inputs[i].value == value)
            addSlot(owner, i - 2);
    }
    for (size_t i = 0; i < graph.outputs.size(); ++i) {
        if (graph.outputs[i].value == value)
            addSlot(owner, i - skipped);
    }
}

std::vector<const Node*> ListGroup::ops() const
{
    std::vector<const Node*> nodes;
    nodes.reserve(m_ops.size());
    for (const NodeId id : m_ops)
        nodes.push_back(&m_model.node(id));
    return nodes;
}

void ListGroup::renew(Rewriter& editor)
{
    for (const ValueId id : m_values)
        m_successors[id] = editor.addValue(m_model.value(id).graph, m_model.value(id).name);
    for (const NodeId id : m_carriers) {
        Node node = renewed(m_model.node(id));
        for (const GraphId subgraph : node.subgraphs()) {
            Graph graph = m_model.graph(subgraph);
            for (std::vector<Port>* ports : {&graph.inputs, &graph.outputs}) {
                for (Port& port : *ports)
                    port.value = m_successors.contains(port.value) ? m_successors[port.value] : port.value;
            }
            editor.put(std::move(graph));
        }
        if (isIdentity(node))
            m_copies[id] = {editor.addCopy(node, node.inputs.front(), node.outputs.front(), node.controlInputs)};
        else
            editor.put(std::move(node));
    }
}

Node ListGroup::renewed(Node node) const
{
    for (std::vector<ValueId>* list : {&node.inputs, &node.outputs}) {
        for (ValueId& id : *list)
            id = m_successors.contains(id) ? m_successors.at(id) : id;
    }
    return node;
}

Patch ListGroup::finish(Rewriter& editor, Heirs heirs) const
{
    heirs.insert(m_copies.begin(), m_copies.end());
    editor.replaceNodes(heirs);
    for (const ValueId id : m_values)
        editor.remove(id);
    return editor.finish();
}

bool mayGrow(const Node& node)
{
    const AttributeValue* resizes = findAttribute(node.attributes, "resize_if_index_out_of_bounds");
    return resizes && resizes->toInt() != 0;
}

bool appendsInLoop(const PassContext& context, const Node& node)
{
    const Model& model = context.model;
    const NodeId owner = model.graph(node.graph).owner;
    std::optional<LoopParts> loop = owner == NodeId::None ? std::nullopt : LoopParts::of(model, model.node(owner));
    for (size_t slot = 0; loop && slot < loop->carriedCount(); ++slot) {
        if (original(model, node.inputs.front()) != loop->parameter(slot) ||
            original(model, loop->next(slot)) != node.outputs.front())
            continue;
        return node.op.is(tfDomain, "TensorListPushBack") ||
               (node.op.is(tfDomain, "TensorListSetItem") && mayGrow(node) &&
                context.facts.of(loop->initial(slot)).length == 0 && isIterationNumber(model, *loop, node.inputs[1]));
    }
    return false;
}

bool stacksItems(const Node& node)
{
    return node.op.is(tfDomain, "TensorListStack") || node.op.is(tfDomain, "TensorListGather");
}

bool hasKnownSizes(const Fact& fact)
{
    return fact.shape && std::ranges::none_of(*fact.shape, &Dim::isUnknown);
}

} // namespace opscope
