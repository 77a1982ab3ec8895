#pragma once

#include "core/rewrite/user_edit.h"

#include <unordered_map>

namespace opscope {

/// Translates between a model's ids and the names by which edits and workspaces know its nodes and values.
class TargetIndex {
public:
    explicit TargetIndex(const Model& model);

    /// Of the node or, if that is None, the value. Nothing if the model does not hold it.
    std::optional<EditTarget> targetOf(NodeId node, ValueId value) const;
    /// None if there is no such thing.
    NodeId nodeOf(const EditTarget& target) const;
    ValueId valueOf(const EditTarget& target) const;

private:
    /// Nodes and values draw their ids from one counter.
    using Id = uint64_t;

    void add(Id id, EditTarget target);
    Id idOf(const EditTarget& target) const;

    std::unordered_map<Id, EditTarget> m_targets;
    /// By op and name.
    std::unordered_map<std::string, std::vector<Id>> m_namesakes;
};

} // namespace opscope
