#pragma once

#include "core/ir/model.h"
#include "core/ops/registry.h"

#include <unordered_map>

namespace opscope {

/// What running a node does besides computing its outputs.
struct Effect {
    bool touchesState = false;
    bool writes = false;
    bool asserts = false;

    Effect& operator|=(const Effect& other);
    bool operator==(const Effect&) const = default;
};

/// The effects of a model's nodes, remembered as they are found. Edits that only remove effects leave it safe to use.
class Effects {
public:
    Effects(const Model& model, const Registry& registry) : m_model(model), m_registry(registry) {}

    /// Of the node and its bodies. An unsupported op counts as writing if it is handed a variable or a table.
    Effect of(const Node& node);
    /// Of the node and all its ancestors.
    Effect upTo(NodeId node);

private:
    Effect ofGraph(GraphId graph);
    bool takesState(const Node& node, const Signature* signature) const;

    const Model& m_model;
    const Registry& m_registry;
    std::unordered_map<GraphId, Effect> m_graphs;
    std::unordered_map<NodeId, Effect> m_upTo;
    int m_depth = 0;
};

} // namespace opscope
