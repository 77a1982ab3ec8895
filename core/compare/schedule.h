#pragma once

#include "core/run/interpreter.h"

#include <unordered_map>
#include <unordered_set>

namespace opscope::pairing {

/// The values of a main graph that a comparison looks at, in an order of execution: those that its outputs need and
/// that vary with its inputs. A value inside one of TensorFlow 1's loops is many tensors, and is left out.
/// It refers to the model and the registry, which must outlive it.
class Schedule {
public:
    Schedule(const Model& model, const Registry& registry, Feeds feeds);

    const Model& model() const { return m_model; }
    const Registry& registry() const { return m_registry; }
    const Feeds& feeds() const { return m_feeds; }

    const std::vector<ValueId>& values() const { return m_values; }
    std::optional<size_t> indexOf(ValueId value) const;
    /// The nearest values of the schedule from which one is computed.
    std::vector<size_t> operandsOf(size_t index) const;
    /// Whether it depends on a feed or on a random draw.
    bool varies(ValueId value) const { return m_varying.contains(value); }

    /// Whether the node or one of its ancestors writes to a variable or a table.
    bool followsWrite(NodeId node) const { return m_afterWrite.contains(node); }
    /// Whether the node may see what such an ancestor wrote, which no value on an edge tells.
    bool seesWrite(NodeId node) const { return m_seeingWrite.contains(node); }
    /// Whether it is awaited, but has no bearing on any value: it always runs, and touches no state, nor do its
    /// ancestors.
    bool isIdle(NodeId node) const { return m_idle.contains(node); }

private:
    void add(ValueId value);
    void addOutputs(const Node& node);
    void findWrites(const std::vector<NodeId>& order);

    const Model& m_model;
    const Registry& m_registry;
    Feeds m_feeds;
    std::vector<ValueId> m_values;
    std::unordered_map<ValueId, size_t> m_indices;
    std::unordered_set<ValueId> m_varying;
    std::unordered_set<NodeId> m_idle;
    std::unordered_set<NodeId> m_afterWrite;
    std::unordered_set<NodeId> m_seeingWrite;
};

} // namespace opscope::pairing
