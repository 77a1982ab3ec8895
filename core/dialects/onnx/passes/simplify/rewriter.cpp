#include "core/dialects/onnx/passes/simplify/rewriter.h"

#include "core/dialects/onnx/passes/simplify/matching.h"
#include "core/rewrite/rewriting.h"

#include <algorithm>

namespace opscope {

ValueId Rewriter::addValue(std::string name, Tensor tensor)
{
    const ValueId id = newValueId();
    m_values[id] = {.id = id, .graph = m_anchor.graph, .name = std::move(name), .initializer = std::move(tensor)};
    return id;
}

ValueId Rewriter::constant(Tensor tensor)
{
    return addValue(m_context.model.label(m_anchor) + "/const_" + std::to_string(m_values.size()), std::move(tensor));
}

ValueId Rewriter::variantOf(ValueId old, std::string_view suffix, Tensor tensor)
{
    std::string name = m_context.model.value(old).name;
    if (!name.ends_with(suffix))
        name += suffix;
    return addValue(std::move(name), std::move(tensor));
}

ValueId Rewriter::relayoutOf(ValueId old, const Ints& permutation, Tensor tensor)
{
    const ValueId id = variantOf(old, "/transposed", std::move(tensor));
    m_values[id].relayoutOf = old;
    m_values[id].permutation = permutation;
    return id;
}

void Rewriter::makeWeight(ValueId value, Tensor tensor)
{
    Value& weight = m_values[value] = m_context.model.value(value);
    weight.initializer = std::move(tensor);
}

Node& Rewriter::change(const Node& node)
{
    return m_nodes.try_emplace(node.id, node).first->second;
}

Node& Rewriter::replace(const Node& old)
{
    remove(old);
    const NodeId id = newNodeId();
    Node& node = m_nodes[id] = old;
    node.id = id;
    node.sources = old.origins();
    return node;
}

Node& Rewriter::replace(const Node& old, const char* op, std::vector<ValueId> inputs, Attributes attributes)
{
    Node& node = replace(old);
    node.op.name = op;
    node.inputs = std::move(inputs);
    node.attributes = std::move(attributes);
    return node;
}

ValueId Rewriter::add(const Node& source, const char* op, std::vector<ValueId> inputs, Attributes attributes,
                      ValueId output)
{
    Node node = nodeFrom(source, {source.op.domain, op, source.op.version}, m_context.model.label(source) + '/' + op);
    if (output == ValueId::None)
        output = addValue(node.name + ":0", {});
    node.inputs = std::move(inputs);
    node.outputs = {output};
    node.attributes = std::move(attributes);
    const NodeId id = node.id;
    m_nodes[id] = std::move(node);
    return output;
}

void Rewriter::remove(const Node& node)
{
    m_removed.insert(node.id);
}

void Rewriter::forward(ValueId from, ValueId to)
{
    m_forwards[from] = to;
}

ValueId Rewriter::resolve(ValueId value) const
{
    for (auto next = m_forwards.find(value); next != m_forwards.end(); next = m_forwards.find(value))
        value = next->second;
    return value;
}

const Node* Rewriter::producer(ValueId value) const
{
    if (const auto pending = m_producers.find(value); pending != m_producers.end())
        return m_nodes.contains(pending->second) ? &m_nodes.at(pending->second) : nullptr;
    const Node* node = m_context.model.producer(value);
    return node && !m_removed.contains(node->id) ? node : nullptr;
}

void Rewriter::forwardReturns(Editor& editor)
{
    const Model& model = m_context.model;
    for (const auto& [from, next] : m_forwards) {
        if (model.graphsReturning(from).empty())
            continue;
        // ONNX wants each output of a graph to be made by a node of that graph, and by a different port each.
        const ValueId to = resolve(next);
        const Node* maker = producer(to);
        if (maker && maker->graph == m_anchor.graph && !model.isInput(to) && model.graphsReturning(to).empty() &&
            m_uses[to] == 0) {
            ++m_uses[to];
            for (const GraphId id : model.graphsReturning(from)) {
                Graph graph = editor.graph(id);
                for (Port& port : graph.outputs)
                    port.value = port.value == from ? to : port.value;
                editor.put(std::move(graph));
            }
        } else {
            Node& copy = replace(*model.producer(from), "Identity", {to});
            copy.outputs = {from};
            m_producers[from] = copy.id;
        }
    }
}

void Rewriter::forwardReads()
{
    for (const auto& [from, to] : m_forwards) {
        for (const NodeId user : m_context.model.users(from)) {
            if (!m_removed.contains(user))
                change(m_context.model.node(user));
        }
    }
    for (auto& [id, node] : m_nodes) {
        for (ValueId& input : node.inputs) {
            input = resolve(input);
            ++m_uses[input];
        }
        for (const ValueId output : node.outputs)
            m_producers[output] = id;
    }
}

bool Rewriter::isUsed(ValueId value) const
{
    const Model& model = m_context.model;
    const auto uses = m_uses.find(value);
    const auto isUntouched = [&](NodeId user) { return !m_removed.contains(user) && !m_nodes.contains(user); };
    return value != ValueId::None &&
           ((uses != m_uses.end() && uses->second > 0) || !model.graphsReturning(value).empty() ||
            std::ranges::any_of(model.users(value), isUntouched));
}

void Rewriter::prune()
{
    std::vector<ValueId> suspects;
    for (const NodeId id : m_removed)
        std::ranges::copy(m_context.model.node(id).inputs, std::back_inserter(suspects));
    for (const auto& [id, node] : m_nodes)
        std::ranges::copy(node.outputs, std::back_inserter(suspects));

    while (!suspects.empty()) {
        const Node* node = suspects.back() == ValueId::None ? nullptr : producer(suspects.back());
        suspects.pop_back();
        if (!node || std::ranges::any_of(node->outputs, [this](ValueId output) { return isUsed(output); }))
            continue;
        const NodeId id = node->id;
        if (m_context.model.find(id)) {
            if (!isPlain(m_context, m_context.model.node(id)))
                continue;
            m_removed.insert(id);
        }
        std::ranges::copy(node->inputs, std::back_inserter(suspects));
        if (m_nodes.contains(id)) {
            for (const ValueId input : node->inputs)
                --m_uses[input];
            m_nodes.erase(id);
        }
    }
}

Rewrite Rewriter::finish(std::string rule, std::string description)
{
    Editor editor(m_context.model);
    for (const auto& [id, node] : m_nodes) {
        for (const ValueId output : node.outputs)
            m_producers[output] = id;
    }
    forwardReturns(editor);
    forwardReads();
    prune();

    for (auto& [id, value] : m_values) {
        if (isUsed(id) || producer(id))
            editor.put(std::move(value));
    }
    for (const NodeId id : m_removed)
        editor.remove(id);
    for (auto& [id, node] : m_nodes)
        editor.put(std::move(node));
    return {std::move(rule), std::move(description), editor.finish()};
}

void addSource(Node& node, const Node& source)
{
    node.sources = node.origins();
    appendNew(node.sources, source.origins());
    // Each step keeps its own copy of the list, so a long chain is remembered by its ends.
    if (constexpr ptrdiff_t half = wideCount / 2; node.sources.size() > wideCount)
        node.sources.erase(node.sources.begin() + half, node.sources.end() - half);
}

std::optional<Rewrite> bypass(const PassContext& context, const Node& node, ValueId value, std::string rule,
                              std::string description)
{
    Rewriter rewriter(context, node);
    rewriter.remove(node);
    rewriter.forward(node.outputs.front(), value);
    Rewrite rewrite = rewriter.finish(std::move(rule), std::move(description));
    const auto isAdded = [](const Change<Node>& change) { return !change.before; };
    if (node.op.is(onnxDomain, "Identity") && std::ranges::any_of(rewrite.patch.nodes, isAdded))
        return std::nullopt;
    return rewrite;
}

} // namespace opscope
