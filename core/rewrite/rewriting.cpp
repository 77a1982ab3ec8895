#include "core/rewrite/rewriting.h"

#include "core/ir/walk.h"
#include "core/ops/expander.h"

#include <algorithm>
#include <unordered_set>

namespace opscope {
namespace {

/// Puts a recorded expansion in the place of its node.
class Splice {
public:
    Splice(const Model& model, const Node& node, Expanded expanded)
        : m_editor(model), m_node(node), m_expanded(std::move(expanded))
    {
    }

    Rewrite run(std::string rule)
    {
        m_editor.remove(m_node.id);
        for (size_t i = 0; i < m_node.outputs.size(); ++i) {
            if (m_node.outputs[i] != ValueId::None)
                connectOutput(m_expanded.outputIds[i], m_node.outputs[i]);
        }
        placeNodes();
        for (const auto& [output, input] : m_passedThrough)
            m_editor.replaceUses(output, input);
        return {std::move(rule), description(), m_editor.finish()};
    }

private:
    void connectOutput(ValueId made, ValueId output)
    {
        const auto value = std::ranges::find(m_expanded.values, made, &Value::id);
        const bool isNew = value != m_expanded.values.end();
        // Control edges need a node to hold on to.
        const bool needsNode = hasControlEdges(m_editor.model(), m_node);
        if (isNew && !m_inherited.contains(made) && !(value->initializer && needsNode)) {
            m_inherited[made] = output;
            Value heir = m_editor.value(output);
            heir.initializer = value->initializer;
            m_editor.put(std::move(heir));
        } else if (!isNew && !needsNode) {
            m_passedThrough.emplace_back(output, made);
        } else {
            m_expanded.nodes.push_back(
                {.id = newNodeId(), .op = dialectOf(onnxDomain).identity, .inputs = {made}, .outputs = {output}});
        }
    }

    void placeNodes()
    {
        const std::string stem = m_editor.model().label(m_node);
        std::unordered_map<ValueId, std::string> names;
        std::unordered_map<std::string, int> uses;
        std::vector<NodeId> ids;
        for (Node node : m_expanded.nodes) {
            for (std::vector<ValueId>* list : {&node.inputs, &node.outputs}) {
                for (ValueId& id : *list)
                    id = m_inherited.contains(id) ? m_inherited[id] : id;
            }
            // The node that makes the first output is the heir: it takes the name and the notes.
            if (std::ranges::count(node.outputs, m_node.outputs.front()) > 0) {
                node.name = m_node.name;
                node.doc = m_node.doc;
                node.metadata = m_node.metadata;
            } else {
                const int use = uses[node.op.name]++;
                node.name = stem + '/' + node.op.name + (use > 0 ? '_' + std::to_string(use) : "");
            }
            for (size_t i = 0; i < node.outputs.size(); ++i)
                names[node.outputs[i]] = (node.name.empty() ? stem : node.name) + ':' + std::to_string(i);
            node.graph = m_node.graph;
            node.sources = m_node.origins();
            node.controlInputs = m_node.controlInputs;
            ids.push_back(node.id);
            m_editor.put(std::move(node));
        }
        for (Value value : m_expanded.values) {
            if (m_inherited.contains(value.id))
                continue;
            value.graph = m_node.graph;
            value.name = value.initializer ? stem + "/const_" + std::to_string(uses[""]++) : names[value.id];
            m_editor.put(std::move(value));
        }
        m_editor.replaceControl(m_node.id, ids);
    }

    std::string description() const
    {
        constexpr size_t mostNamed = 6;
        std::vector<std::string> ops;
        for (size_t i = 0; i < std::min(m_expanded.nodes.size(), mostNamed); ++i)
            ops.push_back(m_expanded.nodes[i].op.name);
        if (m_expanded.nodes.size() > mostNamed)
            return tr("%1 becomes %2 and %3 more", m_node.op, join(ops), m_expanded.nodes.size() - mostNamed);
        if (!ops.empty())
            return tr("%1 becomes %2", m_node.op, join(ops));
        return m_passedThrough.empty() ? tr("%1 becomes a weight", m_node.op)
                                       : tr("%1 only passes its input on", m_node.op);
    }

    Editor m_editor;
    const Node& m_node;
    Expanded m_expanded;
    /// From a value of the expansion to the output whose id it takes.
    std::unordered_map<ValueId, ValueId> m_inherited;
    std::vector<std::pair<ValueId, ValueId>> m_passedThrough;
};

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
    Rewrite rewrite = Splice(context.model, waiting, std::move(expanded)).run(std::move(rule));
    const OpDefinition& own = *context.registry.resolve(context.model, node.op).definition;
    rewrite.isByDefinition = &expansion == &own.expansion && !own.kernel;
    return rewrite;
}

std::optional<Rewrite> removeUnusedFunctions(const PassContext& context)
{
    const Model& model = context.model;
    std::vector<GraphId> pending{model.mainGraph().id};
    std::unordered_set<GraphId> used(pending.begin(), pending.end());
    for (size_t i = 0; i < pending.size(); ++i) {
        for (const NodeId id : model.nodesOf(pending[i])) {
            for (const auto& [name, body] : bodiesOf(model, model.node(id))) {
                if (used.insert(body).second)
                    pending.push_back(body);
            }
        }
    }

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

} // namespace opscope
