#pragma once

#include "core/ir/patch.h"

#include <map>

namespace opscope {

/// What a file says of itself. No rewrite changes it.
struct ModelInfo {
    /// The domain of the dialect that it is written in; see dialectOf().
    std::string dialect{};
    /// The file that was opened; empty for a model made in memory.
    std::string path{};
    /// For display, as in "TensorFlow GraphDef (text)".
    std::string format{};
    std::string producer{};
    std::string producerVersion{};
    std::string domain{};
    int64_t modelVersion = 0;
    int64_t irVersion = 0;
    /// Versions by domain, as the file imports them.
    std::map<std::string, int> opsets{};
    std::string doc{};
    Metadata metadata{};
    /// Faults that belong to no node.
    std::vector<std::string> faults{};
    /// The keys of the signatures that the file offers, and the one that was opened; empty if there is none.
    std::vector<std::string> signatures{};
    std::string signature{};
    /// If `path` is an archive, the model's file as it was unpacked.
    std::string unpackedPath{};
    /// What must last as long as the model: its files of weights, which are protected meanwhile, and what was unpacked.
    std::vector<std::shared_ptr<const void>> heldFiles{};
};

/// All graphs, nodes and values of a model, in flat tables of immutable records, with indexes between them.
/// A copy shares the records and costs time in proportion to their number; an edit, in proportion to the edit.
/// Lists come in order of id, and stay valid until the next edit.
class Model {
public:
    Model();
    Model(const Model& other);
    Model(Model&& other) noexcept;
    Model& operator=(Model other) noexcept;
    ~Model();

    const ModelInfo& info() const;
    void setInfo(ModelInfo info);

    /// For importers: adds a record, or replaces the one with its id. Records may come in any order.
    void put(Node node);
    void put(Value value);
    void put(Graph graph);

    void apply(const Patch& patch);
    void revert(const Patch& patch);

    // Null if the model has no such record.
    const std::shared_ptr<const Node>& find(NodeId id) const;
    const std::shared_ptr<const Value>& find(ValueId id) const;
    const std::shared_ptr<const Graph>& find(GraphId id) const;

    // For ids that must be there.
    const Node& node(NodeId id) const;
    const Value& value(ValueId id) const;
    const Graph& graph(GraphId id) const;

    const Graph& mainGraph() const;
    /// The function that a node with this op calls, or null.
    const Graph* function(const OpId& op) const;

    std::vector<GraphId> graphs() const;
    /// Of all graphs.
    std::vector<NodeId> nodes() const;
    std::vector<NodeId> nodesOf(GraphId graph) const;
    std::vector<ValueId> valuesOf(GraphId graph) const;
    /// In all graphs together.
    size_t nodeCount() const;
    /// Where a node of the opened file came among its nodes, from 1, even after it is removed; 0 for any other. Unlike
    /// an id, it does not depend on what else the process has done.
    uint32_t ordinal(NodeId node) const;

    /// Null for a weight, for an input that is no Placeholder, and for a dangling value.
    const Node* producer(ValueId value) const;
    /// The nodes that read a value, each once, those inside subgraphs included.
    const std::vector<NodeId>& users(ValueId value) const;
    /// The nodes that have `node` as a control input.
    const std::vector<NodeId>& controlUsers(NodeId node) const;
    /// The graphs that have this value as an output.
    const std::vector<GraphId>& graphsReturning(ValueId value) const;
    bool isInput(ValueId value) const;
    /// Whether its graph lists it among the control outputs.
    bool isControlOutput(NodeId node) const;
    /// Whether a node reads it or a graph returns it.
    bool isUsed(ValueId value) const;
    bool isDangling(ValueId value) const;

    /// What to call a node: its name or, failing that, its first output's or its op's.
    std::string label(const Node& node) const;

private:
    struct Tables;
    std::unique_ptr<Tables> m_tables;
};

} // namespace opscope
