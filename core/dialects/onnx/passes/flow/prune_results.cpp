// Removes the results of If and Loop, and the values that a Loop carries, which nothing needs.

#include "core/analysis/liveness.h"
#include "core/dialects/onnx/passes/flow/loop_rules.h"
#include "core/ir/walk.h"

#include <algorithm>
#include <utility>

namespace opscope {
namespace {

/// Whether it is an If or a Loop whose subgraphs fit it, so that each result can be traced alone.
bool hasSlots(const Model& model, const Node& node)
{
    const auto fits = [&](GraphId branch) { return model.graph(branch).outputs.size() == node.outputs.size(); };
    return node.op.is(onnxDomain, "If") ? std::ranges::all_of(node.subgraphs(), fits)
                                        : LoopParts::of(model, node).has_value();
}

/// What flows into one result of such a node.
std::vector<ValueId> sourcesOfSlot(const Model& model, const Node& node, size_t slot)
{
    const size_t skipped = node.op.is(onnxDomain, "Loop") ? 1 : 0;
    std::vector<ValueId> values;
    for (const GraphId graph : node.subgraphs())
        values.push_back(model.graph(graph).outputs[slot + skipped].value);
    if (node.op.is(onnxDomain, "Loop") && slot + 2 < node.inputs.size())
        values.push_back(node.inputs[slot + 2]);
    return values;
}

/// Finds what the outputs need, looking through each result of an If or Loop.
class Needs {
public:
    explicit Needs(const PassContext& context) : m_model(context.model)
    {
        findAfterEffects(context);
        for (const GraphId id : m_model.graphs()) {
            if (m_model.graph(id).kind != GraphKind::Subgraph)
                needAllOf(m_model.graph(id));
        }
        needControl(m_model.mainGraph().setup);
        while (!m_pendingValues.empty() || !m_pendingNodes.empty()) {
            for (const ValueId value : std::exchange(m_pendingValues, {}))
                visit(value);
            for (const NodeId node : std::exchange(m_pendingNodes, {}))
                visit(m_model.node(node));
        }
    }

    bool has(NodeId node) const { return m_nodes.contains(node); }
    bool has(NodeId node, size_t slot) const { return m_slots.contains({node, slot}); }

private:
    /// A result that follows a write or an assert may be all that makes it run.
    void findAfterEffects(const PassContext& context)
    {
        Effects effects(m_model, context.registry);
        std::vector<NodeId> sources;
        std::ranges::copy_if(liveNodes(m_model), std::back_inserter(sources), [&](NodeId id) {
            const Effect effect = effects.of(m_model.node(id));
            return effect.writes || effect.asserts;
        });
        const auto after = [&](const Node& node) {
            std::vector<NodeId> next = successors(m_model, node);
            for (const ValueId output : node.outputs)
                std::ranges::copy(m_model.users(output), std::back_inserter(next));
            return next;
        };
        for (const NodeId id : orderFrom(m_model, sources, after).nodes)
            m_afterEffects.insert(m_model.node(id).outputs.begin(), m_model.node(id).outputs.end());
    }

    void needControl(const std::vector<NodeId>& nodes)
    {
        for (const NodeId id : nodes) {
            m_pendingNodes.push_back(id);
            // ONNX has no node without a result.
            if (!m_model.node(id).outputs.empty())
                m_pendingValues.push_back(m_model.node(id).outputs.front());
        }
    }

    void needAllOf(const Graph& graph)
    {
        std::ranges::transform(graph.outputs, std::back_inserter(m_pendingValues), &Port::value);
        needControl(graph.controlOutputs);
    }

    void needSlot(const Node& node, size_t slot)
    {
        if (m_slots.insert({node.id, slot}).second)
            std::ranges::copy(sourcesOfSlot(m_model, node, slot), std::back_inserter(m_pendingValues));
    }

    void visit(ValueId value)
    {
        if (value == ValueId::None || !m_values.insert(value).second)
            return;
        if (const Node* producer = m_model.producer(value)) {
            m_pendingNodes.push_back(producer->id);
            if (hasSlots(m_model, *producer))
                needSlot(*producer, std::ranges::find(producer->outputs, value) - producer->outputs.begin());
            return;
        }
        const Graph& graph = m_model.graph(m_model.value(value).graph);
        const auto position = std::ranges::find(graph.inputs, value, &Port::value) - graph.inputs.begin();
        if (m_model.isInput(value) && graph.owner != NodeId::None && position >= 2 &&
            LoopParts::of(m_model, m_model.node(graph.owner)))
            needSlot(m_model.node(graph.owner), position - 2);
    }

    void visit(const Node& node)
    {
        if (!m_nodes.insert(node.id).second)
            return;
        needControl(node.controlInputs);
        const bool isTraced = hasSlots(m_model, node);
        const size_t steering = isTraced ? std::min<size_t>(node.inputs.size(), 2) : node.inputs.size();
        std::copy_n(node.inputs.begin(), steering, std::back_inserter(m_pendingValues));
        for (const GraphId id : node.subgraphs()) {
            const Graph& graph = m_model.graph(id);
            isTraced ? needControl(graph.controlOutputs) : needAllOf(graph);
            if (isTraced && node.op.is(onnxDomain, "Loop"))
                m_pendingValues.push_back(graph.outputs.front().value);
        }
        for (size_t slot = 0; isTraced && slot < node.outputs.size(); ++slot) {
            if (std::ranges::any_of(sourcesOfSlot(m_model, node, slot),
                                    [&](ValueId id) { return m_afterEffects.contains(id); }))
                needSlot(node, slot);
        }
    }

    const Model& m_model;
    std::unordered_set<ValueId> m_afterEffects;
    NodeSet m_nodes;
    std::unordered_set<ValueId> m_values;
    std::set<std::pair<NodeId, size_t>> m_slots;
    std::vector<NodeId> m_pendingNodes;
    std::vector<ValueId> m_pendingValues;
};

/// Returns how many results it removes.
size_t pruneNode(Editor& editor, const Needs& needs, const Node& node)
{
    std::optional<LoopParts> loop = LoopParts::of(editor.model(), node);
    Node pruned = node;
    size_t count = 0;
    for (size_t slot = node.outputs.size(); slot-- > 0;) {
        if (needs.has(node.id, slot))
            continue;
        ++count;
        if (loop) {
            if (slot < loop->carriedCount())
                editor.remove(loop->parameter(slot));
            loop->erase(slot);
            continue;
        }
        pruned.outputs.erase(pruned.outputs.begin() + static_cast<ptrdiff_t>(slot));
        for (const GraphId id : node.subgraphs()) {
            Graph& branch = editor.change(id);
            branch.outputs.erase(branch.outputs.begin() + static_cast<ptrdiff_t>(slot));
        }
    }
    if (count > 0 && loop)
        loop->put(editor);
    else if (count > 0)
        editor.put(std::move(pruned));
    return count;
}

} // namespace

std::optional<Rewrite> pruneResults(const PassContext& context)
{
    const Model& model = context.model;
    const std::vector<GraphId> graphs = model.graphs();
    if (std::ranges::none_of(graphs, [&](GraphId id) { return model.graph(id).kind == GraphKind::Subgraph; }))
        return std::nullopt;

    const Needs needs(context);
    Rewriter editor(context);
    size_t results = 0;
    size_t nodes = 0;
    for (const GraphId graph : graphs) {
        for (const NodeId id : model.nodesOf(graph)) {
            const Node& node = model.node(id);
            if (needs.has(id)) {
                results += hasSlots(model, node) ? pruneNode(editor, needs, node) : 0;
            } else if (std::ranges::none_of(node.outputs, [&](ValueId output) { return model.isInput(output); })) {
                editor.remove(id);
                ++nodes;
            }
        }
    }
    if (results == 0)
        return std::nullopt;
    return editor.finish(
        "prune-results",
        tr("Branches and loops lose %1 results that nothing needs, and %2 unused nodes go", results, nodes));
}

} // namespace opscope
