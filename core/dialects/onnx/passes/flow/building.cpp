#include "core/dialects/onnx/passes/flow/building.h"

#include "core/dialects/tensorflow/dialect.h"

#include <algorithm>
#include <set>

namespace opscope {
namespace {

Expanded record(const PassContext& context, const Node& pattern, const std::vector<Fact>& inputs,
                const Expansion& expansion)
{
    const Environment environment{context.model, context.registry};
    return Expander::run({environment, pattern, Registry::builtIn(pattern.op), inputs}, expansion,
                         Expander::Mode::Record);
}

/// Puts what was recorded into the graph of `pattern`. A value in `heirs` gives way to one that is there already.
std::vector<NodeId> place(Editor& editor, const Node& pattern, const Expanded& expanded,
                          const std::unordered_map<ValueId, ValueId>& heirs)
{
    const std::string stem = editor.model().label(pattern);
    std::unordered_map<ValueId, std::string> names;
    std::unordered_map<std::string, int> uses;
    std::vector<NodeId> ids;
    for (Node node : expanded.nodes) {
        const int use = uses[node.op.name]++;
        const bool isHeir =
            heirs.contains(node.outputs.front()) && heirs.at(node.outputs.front()) == pattern.outputs[0];
        node.name = isHeir ? stem : stem + '/' + node.op.name + (use > 0 ? '_' + std::to_string(use) : "");
        for (size_t i = 0; i < node.outputs.size(); ++i)
            names[node.outputs[i]] = node.name + ':' + std::to_string(i);
        for (std::vector<ValueId>* list : {&node.inputs, &node.outputs}) {
            for (ValueId& id : *list)
                id = heirs.contains(id) ? heirs.at(id) : id;
        }
        node.graph = pattern.graph;
        node.sources = pattern.origins();
        node.controlInputs = pattern.controlInputs;
        ids.push_back(node.id);
        editor.put(std::move(node));
    }
    for (Value value : expanded.values) {
        value.graph = pattern.graph;
        value.name = value.initializer ? stem + "/const_" + std::to_string(uses[""]++) : names[value.id];
        if (!heirs.contains(value.id))
            editor.put(std::move(value));
    }
    return ids;
}

} // namespace

ValueId addValue(Editor& editor, GraphId graph, std::string name, Tensor initializer)
{
    const ValueId id = newValueId();
    editor.put(Value{.id = id, .graph = graph, .name = std::move(name), .initializer = std::move(initializer)});
    return id;
}

std::vector<NodeId> addExpansion(const PassContext& context, Editor& editor, const Node& pattern,
                                 const std::vector<Fact>& inputs, const Expansion& expansion)
{
    const Expanded expanded = record(context, pattern, inputs, expansion);
    std::unordered_map<ValueId, ValueId> heirs;
    std::vector<NodeId> copies;
    for (size_t i = 0; i < pattern.outputs.size(); ++i) {
        const ValueId made = expanded.outputIds[i];
        const auto makes = [&](const Node& node) { return std::ranges::count(node.outputs, made) > 0; };
        if (made == ValueId::None ||
            (std::ranges::any_of(expanded.nodes, makes) && heirs.emplace(made, pattern.outputs[i]).second))
            continue;
        copies.push_back(addCopy(editor, pattern, heirs.contains(made) ? heirs[made] : made, pattern.outputs[i],
                                 pattern.controlInputs));
    }
    std::vector<NodeId> nodes = place(editor, pattern, expanded, heirs);
    appendNew(nodes, copies);
    return nodes;
}

ValueId addFormula(const PassContext& context, Editor& editor, const Node& source, GraphId graph,
                   const Operands& operands, const std::function<Term(Expander&)>& formula)
{
    Node pattern = nodeFrom(source, {onnxDomain, "Identity", expansionOpset}, context.model.label(source));
    pattern.graph = graph;
    pattern.outputs = {newValueId()};
    std::vector<Fact> facts;
    for (const auto& [value, fact] : operands) {
        pattern.inputs.push_back(value);
        facts.push_back(fact);
    }
    const Expanded expanded = record(context, pattern, facts, [&](Expander& e) { e.setOutput(0, formula(e)); });
    place(editor, pattern, expanded, {});
    return expanded.outputIds.front();
}

NodeId addCopy(Editor& editor, const Node& source, ValueId input, ValueId output, std::vector<NodeId> after)
{
    Node copy = identityFrom(source, input, output);
    if (!isCommon(dialectOf(editor.model())))
        copy.op = {tfDomain, "Identity"};
    copy.controlInputs = std::move(after);
    editor.put(copy);
    return copy.id;
}

Graph newSubgraph(const Editor& editor, const Node& owner, std::string name)
{
    // Protobuf reads messages 100 deep, and each graph takes three.
    constexpr int deepestWritten = 30;
    int depth = 1;
    for (GraphId around = owner.graph; editor.graph(around).kind == GraphKind::Subgraph; ++depth)
        around = editor.node(editor.graph(around).owner).graph;
    if (depth > deepestWritten)
        throw LimitExceeded(tr("branches and loops would nest more than %1 deep", deepestWritten));
    return {.id = newGraphId(), .kind = GraphKind::Subgraph, .name = std::move(name), .owner = owner.id};
}

void addResult(const Editor& editor, Graph& graph, ValueId value)
{
    if (value == ValueId::None)
        throw Invalid(tr("its body returns an input that is left out"));
    graph.outputs.push_back({editor.value(value).name, value});
}

bool mustRun(Effects& effects, NodeId node)
{
    const Effect effect = effects.upTo(node);
    return effect.writes || effect.asserts;
}

void addEffectsOf(const Model& model, Effects& effects, GraphId graph, const std::vector<ValueId>& values,
                  std::vector<NodeId>& nodes)
{
    for (const ValueId value : values) {
        if (const Node* producer = model.producer(value);
            producer && producer->graph == graph && mustRun(effects, producer->id))
            appendNew(nodes, {producer->id});
    }
}

void replaceNodes(Editor& editor, const Heirs& heirs)
{
    const Model& model = editor.model();
    for (const auto& [id, nodes] : heirs)
        editor.remove(id);
    for (const auto& [id, nodes] : heirs) {
        // Each replacement looks at the whole edit, and most nodes have no control edge to replace.
        if (nodes.empty() && !hasControlEdges(model, model.node(id)))
            continue;
        std::vector<NodeId> staying = nodes;
        for (size_t i = 0; i < staying.size(); ++i) {
            if (const auto next = heirs.find(staying[i]); next != heirs.end())
                appendNew(staying, next->second);
        }
        std::erase_if(staying, [&](NodeId heir) { return heirs.contains(heir); });
        editor.replaceControl(id, staying);
    }
}

void orderEffectsAfter(const PassContext& context, Editor& editor, const std::vector<NodeId>& nodes,
                       const std::vector<NodeId>& earlier)
{
    Effects effects(context.model, context.registry);
    for (const NodeId id : nodes) {
        Node node = editor.node(id);
        if (const Effect effect = effects.of(node); effect.touchesState || effect.asserts) {
            appendNew(node.controlInputs, earlier);
            editor.put(std::move(node));
        }
    }
}

std::function<Rule(const PassContext&)> stateless(std::optional<Rewrite> (*rule)(const PassContext&, const Node&))
{
    return [rule](const PassContext& context) -> Rule {
        return [&context, rule](const Node& node) { return rule(context, node); };
    };
}

void revisitOwner(Editor& editor, GraphId graph)
{
    if (const NodeId owner = editor.graph(graph).owner; owner != NodeId::None)
        editor.put(editor.node(owner));
}

Patch finishWithout(Editor& editor, const std::vector<ValueId>& values)
{
    Patch patch = editor.finish();
    const std::set<ValueId> gone(values.begin(), values.end());
    std::erase_if(patch.values, [&](const Change<Value>& change) { return gone.contains(change.id()); });
    for (const ValueId id : gone)
        patch.values.push_back({editor.model().find(id), nullptr});
    return patch;
}

} // namespace opscope
