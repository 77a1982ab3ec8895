#include "core/rewrite/rewriter.h"

#include <algorithm>

namespace opscope {

ValueId Rewriter::addValue(GraphId graph, std::string name, Tensor initializer)
{
    return put(Value{
                   .id = newValueId(), .graph = graph, .name = std::move(name), .initializer = std::move(initializer)})
        .id;
}

ValueId Rewriter::addOutput(Node& node, const std::string& stem)
{
    return node.outputs.emplace_back(addValue(node.graph, stem + ':' + std::to_string(node.outputs.size())));
}

ValueId Rewriter::add(const Node& source, const char* op, std::vector<ValueId> inputs, Attributes attributes,
                      ValueId output)
{
    Node& node = put(nodeFrom(source, {source.op.domain, op, source.op.version}, m_model.label(source) + '/' + op));
    node.inputs = std::move(inputs);
    node.attributes = std::move(attributes);
    return output == ValueId::None ? addOutput(node, node.name) : node.outputs.emplace_back(output);
}

NodeId Rewriter::addCopy(const Node& source, ValueId input, ValueId output, std::vector<NodeId> after)
{
    Node& copy = put(identityFrom(source, input, output));
    if (const Dialect& own = dialectOf(m_model); !isCommon(own) && !own.identity.name.empty())
        copy.op = own.identity;
    copy.controlInputs = std::move(after);
    return copy.id;
}

Expanded Rewriter::record(const Node& pattern, const std::vector<Fact>& inputs, const Expansion& expansion) const
{
    const Environment environment{m_model, m_context.registry};
    return Expander::run({environment, pattern, m_context.registry.resolve(m_model, pattern.op), inputs}, expansion,
                         Expander::Mode::Record);
}

std::vector<NodeId> Rewriter::place(const Node& pattern, Expanded expanded, bool needsNodes)
{
    // From a value of the expansion to the output whose id it takes.
    std::unordered_map<ValueId, ValueId> heirs;
    std::vector<std::pair<ValueId, ValueId>> passedOn;
    for (size_t i = 0; i < pattern.outputs.size(); ++i) {
        const auto [output, made] = std::pair(pattern.outputs[i], expanded.outputIds[i]);
        if (output == ValueId::None || made == ValueId::None)
            continue;
        const auto value = std::ranges::find(expanded.values, made, &Value::id);
        const bool isNew = value != expanded.values.end();
        if (isNew && !(value->initializer && needsNodes) && heirs.emplace(made, output).second)
            change(output).initializer = value->initializer;
        else if (!isNew && !needsNodes)
            passedOn.emplace_back(output, made);
        else
            expanded.nodes.push_back(
                {.id = newNodeId(), .op = dialectOf(onnxDomain).identity, .inputs = {made}, .outputs = {output}});
    }

    const std::string stem = m_model.label(pattern);
    std::unordered_map<ValueId, std::string> names;
    std::unordered_map<std::string, int> uses;
    std::vector<NodeId> ids;
    for (Node& node : expanded.nodes) {
        for (std::vector<ValueId>* list : {&node.inputs, &node.outputs}) {
            for (ValueId& id : *list)
                id = heirs.contains(id) ? heirs[id] : id;
        }
        // The node that makes the first output takes the name and the notes.
        if (!pattern.outputs.empty() && std::ranges::count(node.outputs, pattern.outputs.front()) > 0) {
            node.name = pattern.name;
            node.doc = pattern.doc;
            node.metadata = pattern.metadata;
        } else {
            const int use = uses[node.op.name]++;
            node.name = stem + '/' + node.op.name + (use > 0 ? '_' + std::to_string(use) : "");
        }
        for (size_t i = 0; i < node.outputs.size(); ++i)
            names[node.outputs[i]] = (node.name.empty() ? stem : node.name) + ':' + std::to_string(i);
        node.graph = pattern.graph;
        node.sources = pattern.origins();
        node.controlInputs = pattern.controlInputs;
        ids.push_back(put(std::move(node)).id);
    }
    for (Value& value : expanded.values) {
        if (heirs.contains(value.id))
            continue;
        value.graph = pattern.graph;
        value.name = value.initializer ? stem + "/const_" + std::to_string(uses[""]++) : names[value.id];
        put(std::move(value));
    }
    for (const auto& [output, input] : passedOn)
        replaceUses(output, input);
    return ids;
}

ValueId Rewriter::addFormula(const Node& source, GraphId graph, const Operands& operands,
                             const std::function<Term(Expander&)>& formula)
{
    Node pattern = nodeFrom(source, dialectOf(onnxDomain).identity, m_model.label(source));
    pattern.graph = graph;
    pattern.outputs = {newValueId()};
    std::vector<Fact> facts;
    for (const auto& [value, fact] : operands) {
        pattern.inputs.push_back(value);
        facts.push_back(fact);
    }
    const Expanded expanded = record(pattern, facts, [&](Expander& e) { e.setOutput(0, formula(e)); });
    pattern.outputs.clear();
    place(pattern, expanded);
    return expanded.outputIds.front();
}

Node& Rewriter::replace(const Node& old)
{
    Node node = old;
    node.id = newNodeId();
    node.sources = old.origins();
    remove(old.id);
    return put(std::move(node));
}

Node& Rewriter::replace(const Node& old, const char* op, std::vector<ValueId> inputs, Attributes attributes)
{
    Node& node = replace(old);
    node.op.name = op;
    node.inputs = std::move(inputs);
    node.attributes = std::move(attributes);
    return node;
}

void Rewriter::replaceNodes(const Heirs& heirs)
{
    for (const auto& [id, nodes] : heirs)
        remove(id);
    for (const auto& [id, nodes] : heirs) {
        // Each replacement looks at the whole edit, and most nodes have no control edge to replace.
        if (nodes.empty() && !hasControlEdges(m_model, m_model.node(id)))
            continue;
        std::vector<NodeId> staying = nodes;
        for (size_t i = 0; i < staying.size(); ++i) {
            if (const auto next = heirs.find(staying[i]); next != heirs.end())
                appendNew(staying, next->second);
        }
        std::erase_if(staying, [&](NodeId heir) { return heirs.contains(heir); });
        replaceControl(id, staying);
    }
}

ValueId Rewriter::constant(Tensor tensor)
{
    return addValue(m_anchor->graph, m_model.label(*m_anchor) + "/const_" + std::to_string(m_values.size()),
                    std::move(tensor));
}

ValueId Rewriter::variantOf(ValueId old, std::string_view suffix, Tensor weight)
{
    const std::string& name = m_model.value(old).name;
    return addValue(m_anchor->graph, name.ends_with(suffix) ? name : name + std::string(suffix), std::move(weight));
}

ValueId Rewriter::relayoutOf(ValueId old, const Ints& permutation)
{
    Value& value = change(variantOf(old, "/transposed"));
    value.relayoutOf = old;
    value.permutation = permutation;
    return value.id;
}

ValueId Rewriter::resolve(ValueId value) const
{
    for (auto next = m_forwards.find(value); next != m_forwards.end(); next = m_forwards.find(value))
        value = next->second;
    return value;
}

const Node* Rewriter::producer(ValueId value) const
{
    const auto pending = m_producers.find(value);
    const Node* node = m_model.producer(value);
    if (pending != m_producers.end())
        return m_nodes.at(pending->second).get();
    return node && !m_nodes.contains(node->id) ? node : nullptr;
}

void Rewriter::forwardReturns()
{
    for (const auto& [from, next] : m_forwards) {
        if (m_model.graphsReturning(from).empty())
            continue;
        // ONNX wants each output of a graph to be made by a node of that graph, and by a different port each.
        const ValueId to = resolve(next);
        const Node* maker = producer(to);
        if (maker && maker->graph == m_anchor->graph && !m_model.isInput(to) && m_model.graphsReturning(to).empty() &&
            m_uses[to] == 0) {
            ++m_uses[to];
            for (const GraphId id : m_model.graphsReturning(from)) {
                for (Port& port : change(id).outputs)
                    port.value = port.value == from ? to : port.value;
            }
        } else {
            Node& copy = replace(*m_model.producer(from), dialectOf(onnxDomain).identity.name.c_str(), {to});
            copy.outputs = {from};
            m_producers[from] = copy.id;
        }
    }
}

void Rewriter::forwardReads()
{
    for (const auto& [from, to] : m_forwards) {
        for (const NodeId user : m_model.users(from)) {
            if (!m_nodes.contains(user))
                change(user);
        }
    }
    for (const auto& [id, node] : m_nodes) {
        for (ValueId& input : node ? node->inputs : std::span<ValueId>())
            ++m_uses[input = resolve(input)];
        for (const ValueId output : node ? node->outputs : std::span<ValueId>())
            m_producers[output] = id;
    }
}

bool Rewriter::isUsed(ValueId value) const
{
    const auto uses = m_uses.find(value);
    return value != ValueId::None &&
           ((uses != m_uses.end() && uses->second > 0) || !m_model.graphsReturning(value).empty() ||
            std::ranges::any_of(m_model.users(value), [&](NodeId user) { return !m_nodes.contains(user); }));
}

void Rewriter::prune()
{
    std::vector<ValueId> suspects;
    for (const auto& [id, node] : m_nodes)
        std::ranges::copy(node ? node->outputs : m_model.node(id).inputs, std::back_inserter(suspects));
    while (!suspects.empty()) {
        const Node* node = suspects.back() == ValueId::None ? nullptr : producer(suspects.back());
        suspects.pop_back();
        if (!node || std::ranges::any_of(node->outputs, [this](ValueId output) { return isUsed(output); }) ||
            (m_model.find(node->id) && !m_isDisposable(m_context, m_model.node(node->id))))
            continue;
        for (const ValueId input : node->inputs) {
            suspects.push_back(input);
            m_uses[input] -= m_nodes.contains(node->id) ? 1 : 0;
        }
        remove(node->id);
    }
    std::erase_if(m_values, [&](const auto& entry) { return !isUsed(entry.first) && !producer(entry.first); });
}

Rewrite Rewriter::finish(std::string rule, std::string description)
{
    if (m_anchor) {
        for (const auto& [id, node] : m_nodes) {
            for (const ValueId output : node ? node->outputs : std::span<ValueId>())
                m_producers[output] = id;
        }
        forwardReturns();
        forwardReads();
        prune();
    }
    return {std::move(rule), std::move(description), finish()};
}

} // namespace opscope
