#pragma once

#include "core/ir/model.h"

#include <set>
#include <unordered_map>

namespace opscope {

/// That a predicate has a certain value.
using Literal = std::pair<ValueId, bool>;
/// All that must hold for a node to run. Empty for a node that always does.
using Condition = std::set<Literal>;

/// Under which conditions the nodes of TensorFlow's Switch and Merge control flow run. A rewrite must keep these:
/// a Merge picks its input by which one ran. Results are remembered, and stay true under such rewrites.
class Conditions {
public:
    explicit Conditions(const Model& model) : m_model(model) {}

    const Condition& of(NodeId node);
    Condition of(ValueId value);
    /// The condition that a node would have with only its data inputs and these control inputs.
    Condition with(const Node& node, const std::vector<NodeId>& controlInputs);

private:
    Condition known(ValueId value) const;
    Condition compute(const Node& node, const std::vector<NodeId>& controlInputs) const;
    Condition inherited(const Node& node, const std::vector<NodeId>& controlInputs) const;
    Condition afterLoop(const Node& exit) const;
    Condition merged(const Node& node) const;

    const Model& m_model;
    std::unordered_map<NodeId, Condition> m_nodes;
};

bool isSwitch(const Node& node);
bool isMerge(const Node& node);
/// An Identity of a Switch's output. Control edges from it put nodes that have no inputs on its branch.
bool isPivot(const Model& model, const Node& node);

/// The value of which this one is a copy through Identity nodes, or itself.
ValueId original(const Model& model, ValueId value);

} // namespace opscope
