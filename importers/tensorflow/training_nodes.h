#pragma once

// Telling the model proper from what TensorFlow 1 adds to a graph in order to train and save it.

#include "core/ir/model.h"

#include <unordered_set>

namespace opscope {

class TrainingNodes {
public:
    explicit TrainingNodes(const Model& model);

    /// Whether the node computes or follows a gradient that an optimiser applies, or saves, restores or logs.
    bool contains(NodeId node) const { return m_nodes.contains(node); }

    /// The last value computed from inputs and variables that meets an input which has met no variable: the prediction,
    /// where the loss compares it with the labels. None in a graph without an optimiser.
    ValueId prediction() const;

private:
    const Model& m_model;
    std::vector<NodeId> m_order;
    bool m_hasOptimizer = false;
    std::unordered_set<NodeId> m_nodes;
};

} // namespace opscope
