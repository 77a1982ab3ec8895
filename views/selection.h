#pragma once

#include "core/ir/ids.h"

namespace opscope {

/// The one thing that all panels are about: a node, or else a value such as a weight or an input.
struct Selection {
    NodeId node = NodeId::None;
    ValueId value = ValueId::None;

    bool isEmpty() const { return node == NodeId::None && value == ValueId::None; }
    bool operator==(const Selection&) const = default;
};

} // namespace opscope
