#include "core/rewrite/rewriting.h"

#include "core/ir/walk.h"
#include "core/rewrite/rewriter.h"

#include <algorithm>
#include <unordered_set>

namespace opscope {
namespace {

std::string describeExpansion(const Node& node, const Rewriter& edit, const std::vector<NodeId>& made, bool isWeight)
{
    constexpr size_t mostNamed = 6;
    std::vector<std::string> ops;
    for (size_t i = 0; i < std::min(made.size(), mostNamed); ++i)
        ops.push_back(edit.node(made[i]).op.name);
    if (made.size() > mostNamed)
        return tr("%1 becomes %2 and %3 more", node.op, join(ops), made.size() - mostNamed);
    if (!ops.empty())
        return tr("%1 becomes %2", node.op, join(ops));
    return isWeight ? tr("%1 becomes a weight", node.op) : tr("%1 only passes its input on", node.op);
}

/// An expansion works constants into its own, and TensorFlow puts control inputs on the first nodes of a statement,
/// which are often just those. Returns the node with what they waited for.
Node withWaitsOfDroppedInputs(const PassContext& context, Node node, const Expanded& expanded)
{
    std::unordered_set<ValueId> seen(expanded.outputIds.begin(), expanded.outputIds.end());
    for (const Node& made : expanded.nodes)
        seen.insert(made.inputs.begin(), made.inputs.end());
    for (std::vector<ValueId> pending = node.inputs; !pending.empty();) {
        const ValueId value = pending.back();
        pending.pop_back();
        const Node* producer = context.model.producer(value);
        if (!producer || producer->graph != node.graph || !seen.insert(value).second)
            continue;
        appendNew(node.controlInputs, producer->controlInputs);
        if (context.facts.of(value).value)
            pending.insert(pending.end(), producer->inputs.begin(), producer->inputs.end());
    }
    return node;
}

} // namespace

void requireValid(const PassContext& context, const Node& node)
{
    if (const auto problem = context.facts.problems.find(node.id); problem != context.facts.problems.end())
        throw Invalid(problem->second);
    if (!context.registry.resolve(context.model, node.op))
        throw Unsupported(Registry::explainUnsupported(node.op));
}

bool failsOnlyOnItsBranch(const Model& model, const Facts& facts, const Node& node)
{
    if (!facts.problems.contains(node.id) || !node.faults.empty() || !isStandard(node.op) ||
        !Registry::builtIn(node.op))
        return false;
    const Node* owner = &node;
    do
        owner = model.find(model.graph(owner->graph).owner).get();
    while (owner && !hasRole(*owner, Role::Branch));
    return owner != nullptr;
}

void requireUnconditional(Conditions& conditions, const Node& node)
{
    if (!conditions.of(node.id).empty())
        throw Unsupported(tr("it is inside Switch and Merge control flow that was not lifted"));
}

bool hasControlEdges(const Model& model, const Node& node)
{
    return !node.controlInputs.empty() || !model.controlUsers(node.id).empty() || model.isControlOutput(node.id);
}

Node nodeFrom(const Node& source, OpId op, std::string name)
{
    return {.id = newNodeId(),
            .graph = source.graph,
            .op = std::move(op),
            .name = std::move(name),
            .sources = source.origins()};
}

Node identityFrom(const Node& source, ValueId input, ValueId output)
{
    const OpId& own = dialectOf(source.op.domain).identity;
    Node node = nodeFrom(source, own.name.empty() ? dialectOf(onnxDomain).identity : own, source.name);
    node.inputs = {input};
    node.outputs = {output};
    return node;
}

Rewrite expandNode(const PassContext& context, const Node& node, const Expansion& expansion, std::string rule)
{
    return expandNode(context, node, context.registry.resolve(context.model, node.op), expansion, std::move(rule));
}

Rewrite expandNode(const PassContext& context, const Node& node, ResolvedOp op, const Expansion& expansion,
                   std::string rule)
{
    requireValid(context, node);
    if (node.outputs.empty())
        throw Unsupported(tr("it has no outputs, and ONNX has no such ops"));
    const std::vector<Fact> inputs = context.facts.ofInputs(node);
    const Environment environment{context.model, context.registry};
    Expanded expanded = Expander::run({environment, node, op, inputs}, expansion, Expander::Mode::Record);
    const Node waiting = withWaitsOfDroppedInputs(context, node, expanded);
    const bool isWeight = std::ranges::count(expanded.values, expanded.outputIds.front(), &Value::id) > 0;
    Rewriter edit(context);
    edit.remove(node.id);
    // Control edges need a node to hold on to.
    const std::vector<NodeId> made = edit.place(waiting, std::move(expanded), hasControlEdges(context.model, waiting));
    edit.replaceControl(node.id, made);
    Rewrite rewrite = edit.finish(std::move(rule), describeExpansion(node, edit, made, isWeight));
    const OpDefinition& own = *context.registry.resolve(context.model, node.op).definition;
    rewrite.isByDefinition = &expansion == &own.expansion && !own.kernel;
    return rewrite;
}

std::vector<NodeId> writtenNodes(const Model& model)
{
    return withBodies(model, model.nodesOf(model.mainGraph().id));
}

std::optional<Rewrite> removeUnusedFunctions(const PassContext& context)
{
    const Model& model = context.model;
    const std::vector<GraphId> run = graphsRunBy(model, model.nodesOf(model.mainGraph().id));
    const std::unordered_set used(run.begin(), run.end());
    Editor editor(model);
    size_t count = 0;
    for (const GraphId id : model.graphs()) {
        if (model.graph(id).kind == GraphKind::Function && !used.contains(id)) {
            editor.remove(id);
            ++count;
        }
    }
    if (count == 0)
        return std::nullopt;
    return Rewrite{"remove-functions", tr("Functions that nothing calls any more are removed: %1", count),
                   editor.finish()};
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

void orderEffectsAfter(const PassContext& context, Editor& editor, const std::vector<NodeId>& nodes,
                       const std::vector<NodeId>& earlier)
{
    Effects effects(context.model, context.registry);
    for (const NodeId id : nodes) {
        if (const Effect effect = effects.of(editor.node(id)); effect.touchesState || effect.asserts)
            appendNew(editor.change(id).controlInputs, earlier);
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

void addSource(Node& node, const Node& source)
{
    node.sources = node.origins();
    appendNew(node.sources, source.origins());
    // Each step keeps its own copy of the list, so a long chain is remembered by its ends.
    if (constexpr ptrdiff_t half = wideCount / 2; node.sources.size() > wideCount)
        node.sources.erase(node.sources.begin() + half, node.sources.end() - half);
}

} // namespace opscope
