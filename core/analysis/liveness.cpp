#include "core/analysis/liveness.h"

#include "core/analysis/conditions.h"
#include "core/ir/walk.h"
#include "core/ops/registry.h"

#include <algorithm>

namespace opscope {
namespace {

/// Finds everything that the main graph's outputs lead back to.
class Search {
public:
    /// `follows` says which control edges count. With `looksIntoCalls`, an argument counts only if the body needs it.
    Search(const Model& model, std::function<bool(NodeId)> follows, bool looksIntoCalls)
        : m_model(model), m_follows(std::move(follows)), m_looksIntoCalls(looksIntoCalls)
    {
    }

    NodeSet run(std::vector<NodeId> more = {})
    {
        m_pendingNodes = std::move(more);
        addOutputs(m_model.mainGraph());
        addControl(m_model.mainGraph().controlOutputs);
        drain();
        if (m_usesState) {
            m_pendingNodes = m_model.mainGraph().setup;
            drain();
        }
        return std::move(m_nodes);
    }

private:
    void drain()
    {
        while (!m_pendingNodes.empty() || !m_pendingValues.empty()) {
            if (!m_pendingValues.empty())
                visit(pop(m_pendingValues));
            else
                visit(m_model.node(pop(m_pendingNodes)));
        }
    }

    template <class T>
    static T pop(std::vector<T>& list)
    {
        const T last = list.back();
        list.pop_back();
        return last;
    }

    bool isCall(const Node& node) const
    {
        return m_looksIntoCalls && (hasRole(node, Role::Call) || m_model.function(node.op));
    }

    bool isChoice(const Node& node) const
    {
        return m_looksIntoCalls && hasRole(node, Role::Branch) && node.subgraphs().empty();
    }

    void addControl(const std::vector<NodeId>& nodes)
    {
        std::ranges::copy_if(nodes, std::back_inserter(m_pendingNodes), m_follows);
    }

    void addOutputs(const Graph& graph)
    {
        std::ranges::transform(graph.outputs, std::back_inserter(m_pendingValues), &Port::value);
    }

    void visit(ValueId value)
    {
        if (!m_values.insert(value).second)
            return;
        if (const auto bound = m_arguments.find(value); bound != m_arguments.end())
            std::ranges::copy(bound->second, std::back_inserter(m_pendingValues));
        const Node* producer = m_model.producer(value);
        if (!producer)
            return;
        m_pendingNodes.push_back(producer->id);
        if (!isCall(*producer))
            return;
        const auto index = static_cast<size_t>(std::ranges::find(producer->outputs, value) - producer->outputs.begin());
        for (const auto& [name, body] : bodiesOf(m_model, *producer)) {
            if (const std::vector<Port>& results = m_model.graph(body).outputs; index < results.size())
                m_pendingValues.push_back(results[index].value);
        }
    }

    void visit(const Node& node)
    {
        if (!m_nodes.insert(node.id).second)
            return;
        addControl(node.controlInputs);
        if (!m_usesState && !m_model.mainGraph().setup.empty())
            m_usesState = Registry::builtIn(node.op).has(Trait::Stateful);
        const auto bodies = bodiesOf(m_model, node);
        // Inputs from here on are arguments; before them stands a choice's condition.
        size_t first = node.inputs.size();
        if (!bodies.empty() && (isCall(node) || isChoice(node)))
            first = std::min<size_t>(first, isChoice(node) ? 1 : 0);
        std::copy_n(node.inputs.begin(), first, std::back_inserter(m_pendingValues));

        for (const auto& [name, body] : bodies) {
            const Graph& graph = m_model.graph(body);
            addControl(graph.controlOutputs);
            if (!isCall(node))
                addOutputs(graph);
            for (size_t i = 0; i < std::min(node.inputs.size() - first, graph.inputs.size()); ++i) {
                const ValueId parameter = graph.inputs[i].value;
                (m_values.contains(parameter) ? m_pendingValues : m_arguments[parameter])
                    .push_back(node.inputs[first + i]);
            }
        }
    }

    const Model& m_model;
    const std::function<bool(NodeId)> m_follows;
    const bool m_looksIntoCalls;
    bool m_usesState = false;
    NodeSet m_nodes;
    std::unordered_set<ValueId> m_values;
    std::vector<NodeId> m_pendingNodes;
    std::vector<ValueId> m_pendingValues;
    /// For a body's input that is not needed so far, what its callers pass.
    std::unordered_map<ValueId, std::vector<ValueId>> m_arguments;
};

bool always(NodeId)
{
    return true;
}

} // namespace

NodeSet liveNodes(const Model& model)
{
    return Search(model, always, false).run();
}

NodeSet usedNodes(const Model& model)
{
    return Search(model, always, true).run();
}

NodeSet neededNodes(const Model& model, const NodeSet& used, Effects& effects)
{
    std::vector<NodeId> writers;
    std::ranges::copy_if(used, std::back_inserter(writers),
                         [&](NodeId id) { return effects.of(model.node(id)).writes; });
    return Search(
               model, [&](NodeId id) { return isPivot(model, model.node(id)); }, true)
        .run(std::move(writers));
}

} // namespace opscope
