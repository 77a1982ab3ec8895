#pragma once

#include "core/ir/model.h"

namespace opscope {

/// Collects an edit of a model without touching it, and hands it over as one patch.
class Editor {
public:
    explicit Editor(const Model& model) : m_model(model) {}

    const Model& model() const { return m_model; }

    // The records as they will be.
    const Node& node(NodeId id) const;
    const Value& value(ValueId id) const;
    const Graph& graph(GraphId id) const;

    /// Adds a record, or replaces the one with its id. It can be changed until it is put again or removed.
    Node& put(Node node);
    Value& put(Value value);
    Graph& put(Graph graph);
    Node& change(NodeId id) { return m_nodes.contains(id) && m_nodes[id] ? *m_nodes[id] : put(node(id)); }
    Value& change(ValueId id) { return m_values.contains(id) && m_values[id] ? *m_values[id] : put(value(id)); }
    Graph& change(GraphId id) { return m_graphs.contains(id) && m_graphs[id] ? *m_graphs[id] : put(graph(id)); }

    /// Removes a node and its subgraphs.
    void remove(NodeId node);
    /// Removes a graph and all that it holds.
    void remove(GraphId graph);
    /// For one that finish() would keep, such as the former input of a body.
    void remove(ValueId value) { m_values[value] = nullptr; }

    /// Makes every node that reads `from`, and every graph that returns it, use `to`.
    void replaceUses(ValueId from, ValueId to);
    /// Makes whatever waits for `from` through a control edge wait for `to` instead; in Graph::setup too.
    void replaceControl(NodeId from, const std::vector<NodeId>& to);

    /// The patch. It also removes values that lost their producer, and weights that lost their last user, and
    /// takes removed nodes out of Graph::setup.
    Patch finish();

protected:
    const Model& m_model;
    // A null record stands for a removal.
    std::map<NodeId, std::shared_ptr<Node>> m_nodes;
    std::map<ValueId, std::shared_ptr<Value>> m_values;
    std::map<GraphId, std::shared_ptr<Graph>> m_graphs;

private:
    void forgetRemovedSetup();
    void removeOrphans();
};

/// A patch holds a copy of each record that it changes. So a list that is longer than this is changed in one step for
/// all its entries, or else time and memory would grow with its square.
inline constexpr size_t wideCount = 64;

/// A node of the same graph that reads a result of `node` among more inputs than that; null if there is none.
const Node* wideReaderOf(const Model& model, const Node& node);

/// Appends those of `more` that `nodes` does not hold yet.
void appendNew(std::vector<NodeId>& nodes, const std::vector<NodeId>& more);

} // namespace opscope
