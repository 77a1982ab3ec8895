// TensorFlow 1's branches, from Switch to Merge, become If.

#include "core/dialects/tensorflow/passes/flow/lifting.h"
#include "core/ir/walk.h"
#include "core/rewrite/transplant.h"

#include <algorithm>
#include <array>

namespace opscope {
namespace {

/// The predicate whose two sides a Merge joins; None if it does anything else.
ValueId predicateOf(Conditions& conditions, const Node& merge)
{
    if (!isMerge(merge) || merge.inputs.size() != 2 || merge.outputs.size() != 2)
        return ValueId::None;
    const Condition first = conditions.of(merge.inputs[0]);
    const Condition second = conditions.of(merge.inputs[1]);
    const bool isPair = first.size() == 1 && second == Condition{{first.begin()->first, !first.begin()->second}};
    return isPair ? first.begin()->first : ValueId::None;
}

class BranchLifter {
public:
    BranchLifter(const PassContext& context, Dataflow& dataflow, const Node& merge, ValueId predicate)
        : m_model(context.model), m_dataflow(dataflow), m_first(merge), m_predicate(predicate), m_editor(context)
    {
    }

    Rewrite run()
    {
        m_merges = {m_first.id};
        findBranches();
        m_merges = fellowMerges();
        findBranches();
        findWhatStays();

        Node lifted = nodeFrom(m_first, {onnxDomain, "If", expansionOpset}, scopeName(m_model, m_first));
        for (const NodeId id : m_merges) {
            const Node& merge = m_model.node(id);
            requireNoWriter(merge);
            appendNew(lifted.sources, merge.origins());
            std::ranges::copy_if(merge.outputs, std::back_inserter(lifted.outputs),
                                 [&](ValueId output) { return isResult(merge, output); });
        }
        lifted.inputs = {m_model.node(m_switches.front()).inputs[1]};
        lifted.controlInputs = awaited();
        removeOriginals(lifted.id);
        lifted.attributes = {{"then_branch", addBranch(lifted, true)}, {"else_branch", addBranch(lifted, false)}};
        m_editor.put(std::move(lifted));
        return m_editor.finish("lift-switches", tr("Switch and Merge become If, with %1 and %2 nodes in its branches",
                                                   m_branches[1].size(), m_branches[0].size()));
    }

private:
    bool isConditional(NodeId id) { return !m_dataflow.conditions.of(id).empty(); }

    /// A Switch at which the branches begin.
    bool isEntry(NodeId id)
    {
        const Node& node = m_model.node(id);
        return isSwitch(node) && node.outputs.size() == 2 && !isConditional(id) &&
               m_dataflow.conditions.of(node.outputs[1]) == Condition{{m_predicate, true}};
    }

    bool isInBranch(NodeId id) { return isConditional(id) || (isSwitch(m_model.node(id)) && !isEntry(id)); }
    bool isOn(const Condition& condition, bool side) const { return condition.contains({m_predicate, side}); }

    size_t inputOn(const Node& merge, bool side)
    {
        return isOn(m_dataflow.conditions.of(merge.inputs[0]), side) ? 0 : 1;
    }

    /// What a Merge waits for on one side.
    std::vector<NodeId> controlOn(const Node& merge, bool side)
    {
        std::vector<NodeId> nodes = merge.controlInputs;
        std::erase_if(nodes, [&](NodeId id) { return !isOn(m_dataflow.conditions.of(id), side); });
        return nodes;
    }

    bool isResult(const Node& merge, ValueId output) const
    {
        return output == merge.outputs[0] || m_model.isUsed(output);
    }

    void findBranches()
    {
        std::set<NodeId> switches;
        for (const bool side : {false, true}) {
            std::vector<NodeId> ends;
            for (const NodeId id : m_merges) {
                const Node& merge = m_model.node(id);
                ends.push_back(m_model.producer(merge.inputs[inputOn(merge, side)])->id);
                appendNew(ends, controlOn(merge, side));
            }
            const auto before = [&](const Node& node) {
                return isInBranch(node.id) ? predecessors(m_model, node) : std::vector<NodeId>();
            };
            m_branches[side].clear();
            for (const NodeId id : orderFrom(m_model, ends, before).nodes) {
                if (isInBranch(id))
                    m_branches[side].push_back(id);
                else if (isEntry(id))
                    switches.insert(id);
            }
        }
        m_switches.assign(switches.begin(), switches.end());
        if (m_switches.empty())
            throw Unsupported(tr("no Switch begins its branches"));
    }

    /// The Merge nodes of the same `cond`, whose Switch nodes all read one copy of the predicate. Those that follow
    /// another are left for an If of their own.
    std::vector<NodeId> fellowMerges()
    {
        std::vector<NodeId> entries = m_switches;
        std::set<ValueId> copies;
        for (const NodeId id : m_switches) {
            // Looking through all its readers for each `cond` would take time in proportion to their square.
            if (const ValueId copy = m_model.node(id).inputs[1]; !m_dataflow.sharedPredicates.contains(copy))
                copies.insert(copy);
        }
        for (const ValueId copy : copies) {
            std::ranges::copy_if(m_model.users(copy), std::back_inserter(entries), [&](NodeId user) {
                return m_model.node(user).graph == m_first.graph && isEntry(user);
            });
        }
        const auto after = [&](const Node& node) {
            return isConditional(node.id) || isEntry(node.id) ? successors(m_model, node) : std::vector<NodeId>();
        };
        std::vector<NodeId> merges;
        std::vector<NodeId> next;
        for (const NodeId id : orderFrom(m_model, entries, after).nodes) {
            if (!m_dataflow.isUnused(id) && predicateOf(m_dataflow.conditions, m_model.node(id)) == m_predicate) {
                merges.push_back(id);
                std::ranges::copy(successors(m_model, m_model.node(id)), std::back_inserter(next));
            }
        }
        if (merges.size() > 1) {
            const std::vector<NodeId> later =
                orderFrom(m_model, next, [&](const Node& node) { return successors(m_model, node); }).nodes;
            const NodeSet isLater(later.begin(), later.end());
            if (std::erase_if(merges, [&](NodeId id) { return isLater.contains(id); }) > wideCount)
                m_dataflow.sharedPredicates.insert(copies.begin(), copies.end());
        }
        std::ranges::sort(merges);
        return std::ranges::binary_search(merges, m_first.id) ? merges : std::vector{m_first.id};
    }

    /// A node that something else needs stays, and a branch gets a copy of it; so do both if both need it.
    void findWhatStays()
    {
        NodeSet members(m_switches.begin(), m_switches.end());
        for (const std::vector<NodeId>& branch : m_branches) {
            for (const NodeId id : branch) {
                if (!members.insert(id).second)
                    m_copied.insert(id);
            }
        }
        const std::vector<NodeId> results = resultNodes(m_model, m_model.graph(m_first.graph));
        const auto isOutside = [&](NodeId id) {
            return !members.contains(id) && !m_dataflow.isUnused(id) && !std::ranges::binary_search(m_merges, id);
        };
        std::vector<NodeId> needed;
        std::ranges::copy_if(members, std::back_inserter(needed), [&](NodeId id) {
            return std::ranges::count(results, id) > 0 ||
                   std::ranges::any_of(successors(m_model, m_model.node(id)), isOutside);
        });
        const auto before = [&](const Node& node) {
            return members.contains(node.id) ? predecessors(m_model, node) : std::vector<NodeId>();
        };
        for (const NodeId id : orderFrom(m_model, needed, before).nodes) {
            m_staying.insert(id);
            m_copied.insert(id);
        }
        for (const bool side : {false, true}) {
            for (const NodeId id : m_branches[side]) {
                const Node& node = m_model.node(id);
                const Effect effect = m_dataflow.effects.of(node);
                const bool isPure =
                    !effect.touchesState && !effect.asserts && !Registry::builtIn(node.op).has(Trait::Random);
                if (!isPure && (m_copied.contains(id) || !isOn(m_dataflow.conditions.of(id), side)))
                    throw Unsupported(tr("“%1” has an effect, and is not on this branch alone", m_model.label(node)));
            }
        }
    }

    void requireNoWriter(const Node& merge) const
    {
        for (const NodeId user : m_model.users(merge.outputs[0])) {
            const Node& node = m_model.node(user);
            if (merge.op.name == "RefMerge" && node.inputs[0] == merge.outputs[0] &&
                Registry::builtIn(node.op).has(Trait::Writes))
                throw Unsupported(tr("it chooses the variable that “%1” writes", m_model.label(node)));
        }
    }

    /// What must run before the If, since it ran before a part of it.
    std::vector<NodeId> awaited()
    {
        std::vector<NodeId> nodes;
        for (const std::vector<NodeId>& list : {m_switches, m_branches[0], m_branches[1], m_merges}) {
            for (const NodeId id : list)
                appendNew(nodes, m_model.node(id).controlInputs);
        }
        std::erase_if(nodes, [&](NodeId id) { return isInBranch(id) || isEntry(id); });
        for (const NodeId id : m_switches)
            addEffectsOf(m_model, m_dataflow.effects, m_first.graph, m_model.node(id).inputs, nodes);
        return nodes;
    }

    void removeOriginals(NodeId lifted)
    {
        std::vector<NodeId> leaving;
        for (const std::vector<NodeId>& list : {m_switches, m_branches[0], m_branches[1]})
            std::ranges::copy_if(list, std::back_inserter(leaving), [&](NodeId id) { return !m_staying.contains(id); });
        m_dataflow.removeUnusedAfter(m_editor, leaving);
        for (const NodeId id : leaving) {
            if (m_copied.contains(id) || isEntry(id))
                m_editor.remove(id);
        }
        for (const NodeId id : m_merges) {
            m_editor.remove(id);
            m_editor.replaceControl(id, {lifted});
        }
    }

    GraphId addBranch(const Node& owner, bool side)
    {
        Graph branch = newSubgraph(m_editor, owner, side ? "then_branch" : "else_branch");
        Transplant transplant(m_editor, branch.id, side ? "/then" : "/else");
        for (const NodeId id : m_switches) {
            for (const ValueId output : m_model.node(id).outputs)
                transplant.substitute(output, m_model.node(id).inputs.front());
        }
        transplant.place(m_branches[side], m_copied);
        for (const NodeId id : m_merges) {
            const Node& merge = m_model.node(id);
            const size_t input = inputOn(merge, side);
            addResult(m_editor, branch, transplant.valueFor(merge.inputs[input]));
            if (isResult(merge, merge.outputs[1])) {
                const Tensor index = Tensor::scalar(static_cast<int32_t>(input));
                addResult(m_editor, branch, m_editor.addValue(branch.id, merge.name + "/index", index));
            }
            appendNew(branch.controlOutputs, transplant.nodesFor(controlOn(merge, side)));
        }
        m_editor.put(branch);
        return branch.id;
    }

    const Model& m_model;
    Dataflow& m_dataflow;
    const Node& m_first;
    const ValueId m_predicate;
    Rewriter m_editor;
    std::vector<NodeId> m_merges;
    std::vector<NodeId> m_switches;
    /// By the value of the predicate.
    std::array<std::vector<NodeId>, 2> m_branches;
    NodeSet m_staying;
    NodeSet m_copied;
};

} // namespace

std::optional<Rewrite> liftMerge(const PassContext& context, Dataflow& dataflow, const Node& merge)
{
    if (const ValueId predicate = predicateOf(dataflow.conditions, merge); predicate != ValueId::None)
        return BranchLifter(context, dataflow, merge, predicate).run();
    if (merge.outputs.empty() || dataflow.conditions.of(merge.id).contains({merge.outputs.front(), true}))
        throw Unsupported(tr("its inputs are not the two sides of one condition"));
    return std::nullopt;
}

} // namespace opscope
