#include "core/infer/loop_frames.h"

#include "core/base/text.h"
#include "core/ir/walk.h"
#include "core/ops/registry.h"

namespace opscope {

bool isEnter(const Node& node)
{
    return hasRole(node, Role::Enter);
}

bool isExit(const Node& node)
{
    return hasRole(node, Role::Exit);
}

bool isNextIteration(const Node& node)
{
    return node.closesLoop;
}

bool isBackEdge(const Model& model, ValueId value)
{
    const Node* producer = model.producer(value);
    return producer && isNextIteration(*producer);
}

bool entersConstant(const Node& enter)
{
    const AttributeValue* flag = findAttribute(enter.attributes, "is_constant");
    return flag && flag->kind() == AttributeKind::Int && !flag->isList() && flag->toInt() != 0;
}

LoopFrames::LoopFrames(const Model& model, GraphId graph)
{
    for (const NodeId id : topologicalOrder(model, graph).nodes) {
        if (const size_t loop = place(model, model.node(id)); loop != outside)
            m_places[id] = loop;
    }
}

size_t LoopFrames::place(const Model& model, const Node& node)
{
    size_t around = outside;
    for (const NodeId id : predecessors(model, node)) {
        const size_t other = isNextIteration(model.node(id)) ? outside : ofOutputs(model.node(id));
        if (isWithin(other, around))
            around = other;
        else if (!isWithin(around, other))
            m_faults[node.id] = tr("its inputs come from two loops, “%1” and “%2”", name(around), name(other));
    }
    if (around == outside && (isExit(node) || isNextIteration(node)))
        m_faults[node.id] = tr("it must be inside a loop, but no Enter leads to it");
    return isEnter(node) ? enter(node, around) : around;
}

size_t LoopFrames::enter(const Node& node, size_t around)
{
    if (m_loops[around].depth >= deepestNesting) {
        m_faults[node.id] = tr("loops nest more than %1 deep", deepestNesting);
        return around;
    }
    const AttributeValue* given = findAttribute(node.attributes, "frame_name");
    const bool isNamed = given && given->kind() == AttributeKind::String && !given->isList();
    const std::string frame = isNamed ? given->toText() : "";
    const auto [entry, isNew] = m_numbers.try_emplace({around, frame}, m_loops.size());
    if (isNew)
        m_loops.push_back({frame, around, m_loops[around].depth + 1});
    return entry->second;
}

size_t LoopFrames::of(NodeId node) const
{
    const auto found = m_places.find(node);
    return found == m_places.end() ? outside : found->second;
}

size_t LoopFrames::ofOutputs(const Node& node) const
{
    return isExit(node) ? parent(of(node.id)) : of(node.id);
}

bool LoopFrames::isWithin(size_t inner, size_t outer) const
{
    while (m_loops[inner].depth > m_loops[outer].depth)
        inner = parent(inner);
    return inner == outer;
}

} // namespace opscope
