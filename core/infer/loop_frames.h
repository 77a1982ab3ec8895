#pragma once

// TensorFlow 1's loops: the nodes between Enter and Exit, which run once for each iteration.

#include "core/ir/model.h"

#include <unordered_map>

namespace opscope {

// Each of these holds for the op's Ref form too.
bool isEnter(const Node& node);
bool isExit(const Node& node);
bool isNextIteration(const Node& node);
/// Whether a NextIteration makes the value, so that it belongs to the iteration after.
bool isBackEdge(const Model& model, ValueId value);
/// Whether an Enter's value is there in every iteration, and not in the first alone.
bool entersConstant(const Node& enter);

/// Which loop each node of a graph is in. Loops are numbered from 1.
class LoopFrames {
public:
    static constexpr size_t outside = 0;

    LoopFrames(const Model& model, GraphId graph);

    /// The innermost loop around a node. An Enter and an Exit are inside the loop that they bound.
    size_t of(NodeId node) const;
    /// The innermost loop in whose iterations a node's outputs exist.
    size_t ofOutputs(const Node& node) const;
    size_t parent(size_t loop) const { return m_loops[loop].parent; }
    const std::string& name(size_t loop) const { return m_loops[loop].name; }
    /// Whether `inner` is `outer` or lies within it.
    bool isWithin(size_t inner, size_t outer) const;
    /// Why the node does not fit into the loops around it, for each that does not.
    const std::unordered_map<NodeId, std::string>& faults() const { return m_faults; }

private:
    struct Loop {
        std::string name;
        size_t parent;
        int depth;
    };

    size_t place(const Model& model, const Node& node);
    size_t enter(const Node& node, size_t around);

    std::vector<Loop> m_loops{{"", outside, 0}};
    std::map<std::pair<size_t, std::string>, size_t> m_numbers;
    std::unordered_map<NodeId, size_t> m_places;
    std::unordered_map<NodeId, std::string> m_faults;
};

} // namespace opscope
