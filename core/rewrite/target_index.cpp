#include "core/rewrite/target_index.h"

namespace opscope {
namespace {

std::string keyOf(const EditTarget& target)
{
    return target.op + '\0' + target.name;
}

} // namespace

TargetIndex::TargetIndex(const Model& model)
{
    for (const GraphId graph : model.graphs()) {
        for (const NodeId id : model.nodesOf(graph))
            add(static_cast<Id>(id), {model.label(model.node(id)), toString(model.node(id).op)});
        for (const ValueId id : model.valuesOf(graph))
            add(static_cast<Id>(id), {model.value(id).name});
    }
}

void TargetIndex::add(Id id, EditTarget target)
{
    std::vector<Id>& namesakes = m_namesakes[keyOf(target)];
    target.ordinal = namesakes.size();
    namesakes.push_back(id);
    m_targets[id] = std::move(target);
}

std::optional<EditTarget> TargetIndex::targetOf(NodeId node, ValueId value) const
{
    const auto found = m_targets.find(node != NodeId::None ? static_cast<Id>(node) : static_cast<Id>(value));
    return found == m_targets.end() ? std::nullopt : std::optional(found->second);
}

TargetIndex::Id TargetIndex::idOf(const EditTarget& target) const
{
    const auto found = m_namesakes.find(keyOf(target));
    return found != m_namesakes.end() && target.ordinal < found->second.size() ? found->second[target.ordinal] : 0;
}

NodeId TargetIndex::nodeOf(const EditTarget& target) const
{
    return target.op.empty() ? NodeId::None : NodeId{idOf(target)};
}

ValueId TargetIndex::valueOf(const EditTarget& target) const
{
    return target.op.empty() ? ValueId{idOf(target)} : ValueId::None;
}

} // namespace opscope
