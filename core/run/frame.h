#pragma once

#include "core/ir/model.h"

#include <unordered_map>
#include <unordered_set>

namespace opscope {

/// The values of one execution of one graph.
struct Frame {
    const Model& model;
    /// For a subgraph, the frame around it.
    const Frame* outer;
    /// Inside a function, the attributes of its call.
    const Attributes* attributes;
    /// An argument that the caller left out is here as none.
    std::unordered_map<ValueId, Data> values{};
    std::unordered_set<NodeId> deadNodes{};
    /// The iteration of each of TensorFlow 1's loops that is running, outermost first.
    Ints iterations{};
    /// A loop that has run is passing through its body once more, dead, as its condition has failed.
    bool isLeavingLoop = false;

    /// From this frame, those around it or the weights. Throws Invalid for a value that is in none of them.
    Data read(ValueId id) const;
};

} // namespace opscope
