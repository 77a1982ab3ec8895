// Removes each Assert and NoOp with all that exists only for it, and control edges that have no effect.
// Keeps writes to state and the order among stateful nodes, the edges that put a node on a branch, and the inputs of
// the model. With keepAsserts, asserts count as effects too.

#include "core/analysis/side_subgraphs.h"
#include "core/ir/walk.h"
#include "core/ops/registry.h"
#include "core/rewrite/rewriting.h"

#include <algorithm>
#include <utility>

namespace opscope {
namespace {

class Stripper {
public:
    explicit Stripper(const PassContext& context)
        : m_model(context.model), m_keepsAsserts(context.keepAsserts), m_effects(context.model, context.registry),
          m_conditions(context.model), m_sides(context.model), m_live(m_keepsAsserts ? liveNodes(m_model) : NodeSet())
    {
        for (const GraphId graph : m_model.graphs()) {
            for (const NodeId id : m_model.nodesOf(graph)) {
                const Node& node = m_model.node(id);
                if (isPivot(m_model, node))
                    m_pivots.push_back(id);
                if (m_sides.isAssertOrGuard(node, m_effects)) {
                    const std::vector<NodeId> part = m_sides.of(node);
                    m_assertParts.insert(part.begin(), part.end());
                    m_asserts[graph].push_back(id);
                }
            }
        }
    }

    std::optional<Rewrite> operator()(const Node& node)
    {
        if (!m_keepsAsserts && m_sides.isAssertOrGuard(node, m_effects))
            return strip(node, "strip-assert");
        if (m_keepsAsserts && isLooseAssert(node))
            return anchor(node);
        // An assert goes in one step, or stays whole.
        if (m_assertParts.contains(node.id))
            return std::nullopt;
        return hasRole(node, Role::NoOp) ? strip(node, "strip-no-op") : dropControlEdges(node);
    }

private:
    bool matters(NodeId node)
    {
        const Effect effect = m_effects.upTo(node);
        return effect.touchesState || (m_keepsAsserts && effect.asserts);
    }

    /// Whether it runs an assert only because some value is needed, which a later rule may work out without it.
    bool isLooseAssert(const Node& node)
    {
        return m_live.contains(node.id) && m_effects.of(node).asserts && m_conditions.of(node.id).empty() &&
               !m_model.isControlOutput(node.id);
    }

    Rewrite anchor(const Node& node)
    {
        Graph graph = m_model.graph(node.graph);
        std::vector<NodeId> loose =
            graph.controlOutputs.size() < wideCount ? std::vector{node.id} : m_model.nodesOf(graph.id);
        std::erase_if(loose, [&](NodeId id) { return !isLooseAssert(m_model.node(id)); });
        appendNew(graph.controlOutputs, loose);
        Editor editor(m_model);
        editor.put(node);
        editor.put(std::move(graph));
        return {"keep-assert",
                loose.size() > 1
                    ? tr("Asserts that will run whatever becomes of the nodes that wait for them: %1", loose.size())
                    : tr("“%1” will run whatever becomes of the nodes that wait for it", m_model.label(node)),
                editor.finish()};
    }

    /// The side subgraph, less the nodes that have an effect or select the branch of a node that stays, and what those
    /// need.
    NodeSet removable(const Node& root)
    {
        const std::vector<NodeId> side = m_sides.of(root);
        NodeSet nodes(side.begin(), side.end());
        Condition outside;
        for (const NodeId id : side) {
            for (const NodeId waiter : m_model.controlUsers(id)) {
                if (!nodes.contains(waiter))
                    outside.insert(m_conditions.of(waiter).begin(), m_conditions.of(waiter).end());
            }
        }
        std::vector<NodeId> kept;
        std::ranges::copy_if(side, std::back_inserter(kept), [&](NodeId id) {
            const Node& node = m_model.node(id);
            const Effect effect = m_effects.of(node);
            const bool selects =
                isPivot(m_model, node) && isPredicatePivot(id) && std::ranges::includes(outside, m_conditions.of(id));
            return effect.writes || (m_keepsAsserts && effect.asserts) || selects ||
                   std::ranges::any_of(node.outputs, [&](ValueId output) { return m_model.isInput(output); });
        });
        while (!kept.empty()) {
            const NodeId id = kept.back();
            kept.pop_back();
            if (nodes.erase(id) > 0)
                std::ranges::copy(predecessors(m_model, m_model.node(id)), std::back_inserter(kept));
        }
        return nodes;
    }

    /// What to wait for in place of `node`, which goes with `removed`.
    std::vector<NodeId> standIns(NodeId node, const NodeSet& removed)
    {
        const auto throughRemoved = [&](const Node& visited) {
            return removed.contains(visited.id) ? predecessors(m_model, visited) : std::vector<NodeId>();
        };
        const Condition wanted = m_conditions.of(node);
        std::vector<NodeId> nodes;
        for (const NodeId id : orderFrom(m_model, {node}, throughRemoved).nodes) {
            if (removed.contains(id) || !matters(id))
                continue;
            if (!std::ranges::includes(wanted, m_conditions.of(id)))
                throw Unsupported(tr("its guard also decides whether “%1” runs", m_model.label(m_model.node(id))));
            nodes.push_back(id);
        }
        return nodes;
    }

    /// Adds control inputs until the node is on the branch that it was on.
    void keepOnBranch(Node& node, const NodeSet& removed)
    {
        const Condition wanted = m_conditions.of(node.id);
        for (const NodeId pivot : wanted.empty() ? std::vector<NodeId>() : m_pivots) {
            const Condition present = m_conditions.with(node, node.controlInputs);
            if (present == wanted)
                return;
            if (!m_model.find(pivot) || removed.contains(pivot) || !m_model.node(pivot).controlInputs.empty() ||
                m_model.node(pivot).graph != node.graph || !isPredicatePivot(pivot))
                continue;
            const Condition& offered = m_conditions.of(pivot);
            if (std::ranges::includes(wanted, offered) && !std::ranges::includes(present, offered))
                node.controlInputs.push_back(pivot);
        }
        if (m_conditions.with(node, node.controlInputs) != wanted)
            throw Unsupported(tr("it puts “%1” on a branch", m_model.label(node)));
    }

    /// A pivot whose Switch routes the predicate itself, and so depends on nothing inside the branch.
    bool isPredicatePivot(NodeId pivot) const
    {
        const Node* router = m_model.producer(m_model.node(pivot).inputs.front());
        return router && router->inputs.size() == 2 && router->inputs[0] == router->inputs[1];
    }

    bool isAwaitedAmongMany(NodeId id) const
    {
        const auto isWide = [&](NodeId waiter) { return m_model.node(waiter).controlInputs.size() > wideCount; };
        return std::ranges::any_of(m_model.controlUsers(id), isWide) ||
               (m_model.isControlOutput(id) && m_model.graph(m_model.node(id).graph).controlOutputs.size() > wideCount);
    }

    Rewrite strip(const Node& root, const char* rule)
    {
        NodeSet removed = removable(root);
        if (!removed.contains(root.id))
            throw Unsupported(tr("a write to a variable, or the choice of a branch, depends on it"));
        if (!m_keepsAsserts && std::ranges::any_of(removed, [&](NodeId id) { return isAwaitedAmongMany(id); })) {
            NodeSet all = removed;
            for (const NodeId id : std::exchange(m_asserts[root.graph], {})) {
                if (NodeSet part = m_model.find(id) ? removable(m_model.node(id)) : NodeSet(); part.contains(id))
                    all.merge(part);
            }
            try {
                if (all.size() > removed.size())
                    return {rule, tr("The asserts are removed with their subgraphs, %1 nodes in all", all.size()),
                            without(all)};
            } catch (const Unsupported&) {
                // One at a time, each has its own reason.
            }
        }
        const std::string label = m_model.label(root);
        return {rule,
                removed.size() == 1 ? tr("“%1” is removed", label)
                                    : tr("“%1” is removed with its subgraph of %2 nodes", label, removed.size()),
                without(removed)};
    }

    /// Removes nodes of one graph.
    Patch without(const NodeSet& removed)
    {
        const auto replaced = [&](const std::vector<NodeId>& awaited) {
            std::vector<NodeId> nodes;
            std::vector<NodeId> more;
            for (const NodeId id : awaited) {
                if (removed.contains(id))
                    std::ranges::copy(standIns(id, removed), std::back_inserter(more));
                else
                    nodes.push_back(id);
            }
            appendNew(nodes, more);
            return nodes;
        };
        Editor editor(m_model);
        std::set<NodeId> waiters;
        for (const NodeId id : removed) {
            editor.remove(id);
            std::ranges::copy_if(m_model.controlUsers(id), std::inserter(waiters, waiters.end()),
                                 [&](NodeId user) { return !removed.contains(user); });
        }
        for (const NodeId id : waiters) {
            Node& waiter = editor.change(id);
            waiter.controlInputs = replaced(waiter.controlInputs);
            keepOnBranch(waiter, removed);
        }
        if (std::ranges::any_of(removed, [&](NodeId id) { return m_model.isControlOutput(id); })) {
            Graph& graph = editor.change(m_model.node(*removed.begin()).graph);
            graph.controlOutputs = replaced(graph.controlOutputs);
        }
        return editor.finish();
    }

    std::optional<Rewrite> dropControlEdges(const Node& node)
    {
        if (node.controlInputs.empty())
            return std::nullopt;
        const Condition unaided = m_conditions.with(node, {});
        Node changed = node;
        std::erase_if(changed.controlInputs,
                      [&](NodeId id) { return !matters(id) && std::ranges::includes(unaided, m_conditions.of(id)); });
        if (changed.controlInputs.size() == node.controlInputs.size())
            return std::nullopt;
        Editor editor(m_model);
        editor.put(std::move(changed));
        return Rewrite{"drop-control-edge", tr("“%1” stops waiting for nodes that have no effect", m_model.label(node)),
                       editor.finish()};
    }

    const Model& m_model;
    bool m_keepsAsserts;
    Effects m_effects;
    Conditions m_conditions;
    SideSubgraphs m_sides;
    const NodeSet m_live;
    NodeSet m_assertParts;
    /// Until those of a graph have been tried in one step.
    std::unordered_map<GraphId, std::vector<NodeId>> m_asserts;
    std::vector<NodeId> m_pivots;
};

} // namespace

Pass stripAssertsPass()
{
    return {"strip-asserts",
            tr("Removes asserts, no-ops and needless control edges, which ONNX lacks, keeping the order of writes."),
            [](const PassContext& context) { return Stripper(context); }, removeUnusedFunctions};
}

} // namespace opscope
