// Removes the branches that a known condition does not take: of Switch and Merge, of TensorFlow's If and Case, and of
// ONNX's If. Writes and asserts that ran before a branch still run.
// Leaves, with the reason, a branch on which an output lies.

#include "core/dialects/onnx/passes/flow/loop_rules.h"
#include "core/dialects/onnx/passes/flow/tracing.h"
#include "core/dialects/tensorflow/dialect.h"
#include "core/dialects/tensorflow/ops/control/control_flow.h"
#include "core/infer/loop_frames.h"
#include "core/ir/walk.h"
#include "core/rewrite/inlining.h"
#include "core/rewrite/transplant.h"

#include <algorithm>

namespace opscope {
namespace {

/// Resolves all Switch nodes of a graph that one known predicate steers.
class SwitchFolder {
public:
    SwitchFolder(const PassContext& context, const Node& first)
        : m_model(context.model), m_effects(m_model, context.registry), m_editor(context), m_graph(first.graph),
          m_predicate(original(m_model, first.inputs[1])),
          m_isTrue(context.facts.of(first.inputs[1]).tensor().toInt() != 0)
    {
        for (const Node* reader : readersOf(m_model, m_predicate)) {
            if (reader && isSwitch(*reader) && reader->graph == m_graph &&
                !context.facts.problems.contains(reader->id) && original(m_model, reader->inputs[1]) == m_predicate)
                m_switches.insert(reader->id);
        }
    }

    Rewrite run()
    {
        findDead();
        for (const Port& port : m_model.graph(m_graph).outputs) {
            if (m_deadValues.contains(port.value))
                throw Unsupported(tr("the output “%1” is on the branch that is never taken", port.name));
        }
        Heirs heirs;
        for (const NodeId id : m_dead)
            heirs[id];
        for (const NodeId id : m_switches) {
            if (!m_dead.contains(id))
                heirs[id] = {replaceSwitch(m_model.node(id))};
        }
        for (const NodeId id : m_merges) {
            if (!m_dead.contains(id))
                heirs[id] = {replaceMerge(m_model.node(id))};
        }
        m_editor.replaceNodes(heirs);
        return m_editor.finish("fold-switches",
                               tr("“%1” is always %2, so that %3 nodes never run", m_model.value(m_predicate).name,
                                  m_isTrue ? tr("true") : tr("false"), m_dead.size()));
    }

private:
    bool goesDead(const Node& node) const
    {
        const auto isDead = [&](ValueId value) { return m_deadValues.contains(value); };
        if (isMerge(node))
            return std::ranges::all_of(node.inputs, [&](ValueId id) { return isDead(id) || isBackEdge(m_model, id); });
        return !node.op.is(tfDomain, "ControlTrigger") &&
               (std::ranges::any_of(valuesRead(m_model, node), isDead) ||
                std::ranges::any_of(node.controlInputs, [&](NodeId id) { return m_dead.contains(id); }));
    }

    void findDead()
    {
        std::vector<NodeId> pending;
        for (const NodeId id : m_switches) {
            m_deadValues.insert(m_model.node(id).outputs[m_isTrue ? 0 : 1]);
            std::ranges::copy(successors(m_model, m_model.node(id)), std::back_inserter(pending));
        }
        while (!pending.empty()) {
            const Node& node = m_model.node(pending.back());
            pending.pop_back();
            if (isMerge(node) &&
                std::ranges::any_of(node.inputs, [&](ValueId id) { return m_deadValues.contains(id); }))
                m_merges.insert(node.id);
            if (goesDead(node) && m_dead.insert(node.id).second) {
                m_deadValues.insert(node.outputs.begin(), node.outputs.end());
                std::ranges::copy(successors(m_model, node), std::back_inserter(pending));
            }
        }
    }

    NodeId replaceSwitch(const Node& node)
    {
        // The predicate may be on a branch of another.
        std::vector<NodeId> after = node.controlInputs;
        if (const Node* producer = m_model.producer(node.inputs[1]); producer && producer->graph == m_graph)
            appendNew(after, {producer->id});
        Node& copy = m_editor.change(m_editor.addCopy(node, node.inputs[0], node.outputs[m_isTrue ? 1 : 0], after));
        copy.op.name = node.op.name == "RefSwitch" ? "RefIdentity" : "Identity";
        return copy.id;
    }

    NodeId replaceMerge(const Node& merge)
    {
        Node heir = nodeFrom(merge, merge.op, merge.name);
        heir.controlInputs = merge.controlInputs;
        std::vector<NodeId> deadEnds;
        size_t live = 0;
        for (size_t i = 0; i < merge.inputs.size(); ++i) {
            if (m_deadValues.contains(merge.inputs[i])) {
                deadEnds.push_back(m_model.producer(merge.inputs[i])->id);
            } else {
                heir.inputs.push_back(merge.inputs[i]);
                live = i;
            }
        }
        const auto before = [&](const Node& node) {
            return m_dead.contains(node.id) ? predecessors(m_model, node) : std::vector<NodeId>();
        };
        for (const NodeId id : orderFrom(m_model, deadEnds, before).nodes) {
            if (!m_dead.contains(id) && mustRun(m_effects, id))
                appendNew(heir.controlInputs, {id});
        }

        heir.outputs = merge.outputs;
        const bool tellsIndex = merge.outputs.size() > 1 && m_model.isUsed(merge.outputs[1]);
        if (heir.inputs.size() == 1) {
            heir.op.name = merge.op.name == "RefMerge" ? "RefIdentity" : "Identity";
            heir.outputs.resize(1);
        } else if (tellsIndex) {
            throw Unsupported(tr("“%1” tells which of several inputs it takes", m_model.label(merge)));
        }
        if (tellsIndex) {
            const Tensor index = Tensor::scalar(static_cast<int32_t>(live));
            m_editor.addCopy(merge, m_editor.addValue(m_graph, merge.name + "/index", index), merge.outputs[1],
                             {heir.id});
        }
        m_editor.put(heir);
        return heir.id;
    }

    const Model& m_model;
    Effects m_effects;
    Rewriter m_editor;
    const GraphId m_graph;
    const ValueId m_predicate;
    const bool m_isTrue;
    std::set<NodeId> m_switches;
    /// Those with a dead input.
    std::set<NodeId> m_merges;
    NodeSet m_dead;
    std::unordered_set<ValueId> m_deadValues;
};

/// The function that TensorFlow's If or Case calls, given its first input.
GraphId takenFunction(const Model& model, const Node& node, const Tensor& choice)
{
    const auto bodies = bodiesOf(model, node);
    if (node.op.name.ends_with("If") && bodies.size() == 2)
        return bodies[(bodies[0].first == "then_branch") == tf::isTruthy(choice) ? 0 : 1].second;
    const AttributeValue* branches = findAttribute(node.attributes, "branches");
    if (!branches || bodies.empty() || branches->size() != bodies.size())
        throw Invalid(tr("the function that it calls is not in the model"));
    const int64_t index = choice.toInt();
    return (index >= 0 && index < std::ssize(bodies) ? bodies[index] : bodies.back()).second;
}

Rewrite foldChoice(const PassContext& context, const Node& node)
{
    const Model& model = context.model;
    const GraphId function = takenFunction(model, node, context.facts.of(node.inputs.front()).tensor());
    requireNotRecursive(model, function);
    Node call = node;
    call.inputs.erase(call.inputs.begin());
    Effects effects(model, context.registry);
    addEffectsOf(model, effects, node.graph, node.inputs, call.controlInputs);
    Conditions conditions(model);
    if (!conditions.of(node.inputs.front()).empty())
        appendNew(call.controlInputs, {model.producer(node.inputs.front())->id});
    return {"fold-choice", tr("%1 always calls “%2”", node.op, model.graph(function).name),
            inlineCall(context, call, {&model, function}, &conditions)};
}

std::optional<Rewrite> fold(const PassContext& context, const Node& node)
{
    const bool isChoice = node.op.is(tfDomain, "If") || node.op.is(tfDomain, "StatelessIf") ||
                          node.op.is(tfDomain, "Case") || node.op.is(tfDomain, "StatelessCase");
    if (!isChoice && !isSwitch(node))
        return foldIf(context, node);
    if (node.inputs.empty() || !context.facts.of(isChoice ? node.inputs.front() : node.inputs.back()).value.isTensor())
        return std::nullopt;
    requireValid(context, node);
    return isChoice ? foldChoice(context, node) : SwitchFolder(context, node).run();
}

} // namespace

std::optional<Rewrite> foldIf(const PassContext& context, const Node& node)
{
    const Model& model = context.model;
    if (!node.op.is(onnxDomain, "If") || node.inputs.empty() || !context.facts.of(node.inputs.front()).value.isTensor())
        return std::nullopt;
    requireValid(context, node);
    Conditions conditions(model);
    requireUnconditional(conditions, node);
    const bool isTrue = context.facts.of(node.inputs.front()).tensor().toInt() != 0;
    const Graph& taken = model.graph(findAttribute(node.attributes, isTrue ? "then_branch" : "else_branch")->toGraph());

    Rewriter editor(context);
    // Removing the If would remove its branches, with the subgraphs of the nodes that stay.
    removeAttribute(editor.change(node.id).attributes, isTrue ? "then_branch" : "else_branch");
    editor.remove(node.id);
    for (const ValueId id : model.valuesOf(taken.id))
        editor.change(id).graph = node.graph;
    const std::vector<NodeId> nodes = model.nodesOf(taken.id);
    Transplant(editor, node.graph).place(nodes, {});
    orderEffectsAfter(context, editor, nodes, predecessors(model, node));

    Effects effects(model, context.registry);
    std::vector<NodeId> before = taken.controlOutputs;
    appendNew(before, node.controlInputs);
    addEffectsOf(model, effects, node.graph, valuesRead(model, node), before);
    for (const NodeId id : resultNodes(model, taken)) {
        if (effects.upTo(id).touchesState || mustRun(effects, id))
            appendNew(before, {id});
    }
    for (size_t i = 0; i < node.outputs.size(); ++i) {
        if (node.outputs[i] != ValueId::None)
            editor.addCopy(node, taken.outputs.at(i).value, node.outputs[i], before);
    }
    editor.replaceControl(node.id, before);
    Patch patch = editor.finish();
    patch.graphs.push_back({model.find(taken.id), nullptr});
    return Rewrite{"fold-if", tr("If always takes its %1", isTrue ? "then_branch" : "else_branch"), std::move(patch)};
}

Pass foldBranchesPass()
{
    return {"fold-branches", tr("Removes the branches that a known condition does not take, as they never run."),
            stateless(fold), removeUnusedFunctions};
}

} // namespace opscope
