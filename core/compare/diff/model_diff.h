#pragma once

#include "core/ir/model.h"

#include <unordered_map>

namespace opscope {

struct ModelChange {
    enum class Kind : uint8_t { Added, Removed, Op, Attribute, Weight, Rewired, Port };

    Kind kind;
    /// None where a side has no node: for what is added or removed, and for a port.
    NodeId a;
    NodeId b;
    std::string message;
    /// The weights or the ports.
    ValueId valueA = ValueId::None;
    ValueId valueB = ValueId::None;
    /// Of two weights with one shape, in row-major order.
    int64_t worstElement = 0;
};

/// As in "added", for scripts.
const char* keyOf(ModelChange::Kind kind);
/// The same for the user.
std::string titleOf(ModelChange::Kind kind);

struct ModelDiff {
    /// In the order of the second model.
    std::vector<ModelChange> changes;
    /// For each node of either model that the other has too, that one.
    std::unordered_map<NodeId, NodeId> partners;
};

/// By structure, whatever the names of the nodes. It runs neither model.
ModelDiff diffModels(const Model& a, const Model& b);

/// One sentence, as in "Changes: 3 (added: 1, rewired: 2)."
std::string headlineOf(const ModelDiff& diff);

} // namespace opscope
