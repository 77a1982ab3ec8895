#include "core/layout/diagram.h"

#include "core/base/job.h"
#include "core/ir/walk.h"
#include "core/ops/registry.h"

#include <algorithm>
#include <unordered_set>

namespace opscope {
namespace {

using BoxKind = Diagram::BoxKind;
using InsetKind = Diagram::Inset::Kind;

/// Whether a value could be a shape, an index or a factor worked out from them.
bool isSmall(const Fact& fact)
{
    constexpr int64_t longest = 16;
    if (!fact.shape)
        return isInteger(fact.dtype);
    if (!fact.hasNumericShape())
        return isInteger(fact.dtype) && fact.rank() == 1;
    return fact.rank() <= 2 && std::ranges::all_of(*fact.shape, [](const Dim& dim) { return dim.number() <= longest; });
}

class DiagramMaker {
public:
    DiagramMaker(const Model& model, const Facts& facts, GraphId graph, const Excerpt* excerpt, bool foldsPlumbing)
        : m_model(model), m_facts(facts), m_graph(model.graph(graph)), m_excerpt(excerpt),
          m_foldsPlumbing(foldsPlumbing)
    {
        m_diagram.graph = graph;
        m_diagram.isCutOut = excerpt && excerpt->hasPorts;
        if (excerpt)
            m_chosen.insert(excerpt->nodes.begin(), excerpt->nodes.end());
    }

    Diagram run()
    {
        for (const Port& port : m_graph.inputs)
            addInput(port);
        std::vector<const Node*> nodes;
        for (const NodeId id : orderedNodes()) {
            const Node& node = m_model.node(id);
            if (const std::optional<InsetKind> kind = insetKindOf(node))
                m_insets[node.outputs.front()] = *kind;
            else
                nodes.push_back(&node);
        }
        m_diagram.boxOfNode.reserve(nodes.size() + m_insets.size());
        for (const Node* node : nodes)
            addNode(*node);
        for (const Node* node : nodes) {
            if (m_diagram.boxes[m_diagram.boxOfNode.at(node->id)].node == node->id)
                linkNode(*node);
        }
        for (const Port& port : m_graph.outputs) {
            const Node* producer = m_model.producer(port.value);
            if (!m_excerpt || (producer && m_chosen.contains(producer->id)))
                addOutput(port);
        }
        if (m_excerpt && m_excerpt->hasPorts)
            addLeavingValues(nodes);
        return std::move(m_diagram);
    }

private:
    bool isShown(const Node& node) const { return m_excerpt ? m_chosen.contains(node.id) : node.graph == m_graph.id; }

    std::vector<NodeId> orderedNodes() const
    {
        if (!m_excerpt)
            return topologicalOrder(m_model, m_graph.id).nodes;
        const auto chosenBefore = [&](const Node& node) {
            std::vector<NodeId> before = predecessors(m_model, node);
            std::erase_if(before, [&](NodeId id) { return !m_chosen.contains(id); });
            return before;
        };
        return orderFrom(m_model, m_excerpt->nodes, chosenBefore).nodes;
    }

    /// Whether a value has consumers here that can show it, and none elsewhere.
    bool isOnlyReadHere(ValueId value) const
    {
        const std::vector<NodeId>& users = m_model.users(value);
        const auto isHere = [&](NodeId user) { return m_model.node(user).graph == m_graph.id; };
        return !users.empty() && m_model.graphsReturning(value).empty() && std::ranges::all_of(users, isHere) &&
               (!m_excerpt || std::ranges::any_of(users, [&](NodeId user) { return m_chosen.contains(user); }));
    }

    bool isConstantInset(ValueId id) const { return id == ValueId::None || insetKindOf(id) == InsetKind::Constant; }

    /// Whether a node may be folded away: it is sound, and all its inputs but the first are constants.
    bool isPlumbing(const Node& node, std::initializer_list<Role> roles) const
    {
        return m_foldsPlumbing && !node.inputs.empty() && node.outputs.size() == 1 && hasRole(node, roles) &&
               std::all_of(node.inputs.begin() + 1, node.inputs.end(),
                           [&](ValueId id) { return isConstantInset(id); }) &&
               Registry::builtIn(node.op) && node.faults.empty() && m_facts.isSound(node.id) &&
               node.controlInputs.empty() && m_model.controlUsers(node.id).empty();
    }

    /// For a node that says nothing but a stored value, and that its consumers can therefore show.
    std::optional<InsetKind> insetKindOf(const Node& node) const
    {
        const bool isConstant =
            hasRole(node, Role::Constant) ||
            (isPlumbing(node, {Role::Casts, Role::Quantizes, Role::Dequantizes, Role::Rearranges, Role::PassThrough}) &&
             isConstantInset(node.inputs.front()));
        const bool isVariable = hasRole(node, Role::Variable);
        const bool isRead = hasRole(node, {Role::ReadsVariable, Role::Identity}) && node.inputs.size() == 1 &&
                            m_insets.contains(node.inputs.front());
        if (!(isConstant || isVariable || isRead) || node.outputs.size() != 1 || !node.faults.empty() ||
            m_facts.problems.contains(node.id) || !node.controlInputs.empty() || !isOnlyReadHere(node.outputs.front()))
            return std::nullopt;
        if (isRead)
            return m_insets.at(node.inputs.front());
        if (!m_model.controlUsers(node.id).empty())
            return std::nullopt;
        return isConstant ? InsetKind::Constant : InsetKind::Variable;
    }

    std::optional<InsetKind> insetKindOf(ValueId id) const
    {
        if (const auto found = m_insets.find(id); found != m_insets.end())
            return found->second;
        const Node* producer = m_model.producer(id);
        if (!producer && m_model.value(id).initializer && !m_model.isInput(id))
            return InsetKind::Constant;
        if (!m_excerpt || !producer || isShown(*producer))
            return std::nullopt;
        if (hasRole(*producer, Role::Constant))
            return InsetKind::Constant;
        return m_excerpt->hasPorts ? std::nullopt : std::optional(InsetKind::Outside);
    }

    size_t add(Diagram::Box box)
    {
        m_diagram.boxes.push_back(std::move(box));
        return m_diagram.boxes.size() - 1;
    }

    /// A function gets each variable of its model as an argument, which would be hundreds of boxes.
    void addInput(const Port& port)
    {
        if (m_model.producer(port.value)) {
            m_portNames[port.value] = port.name;
            return;
        }
        if (m_facts.of(port.value).dtype == DType::Resource && isOnlyReadHere(port.value))
            m_insets[port.value] = InsetKind::Variable;
        else if (!m_excerpt)
            m_diagram.boxOfValue[port.value] = add({BoxKind::Input, NodeId::None, port.value, port.name});
    }

    void addOutput(const Port& port)
    {
        m_diagram.links.push_back({sourceOf(port.value), m_diagram.boxes.size(), port.value});
        add({.kind = BoxKind::Output,
             .value = port.value,
             .portName = port.name,
             .firstLink = m_diagram.links.size() - 1,
             .endLink = m_diagram.links.size()});
    }

    void addLeavingValues(const std::vector<const Node*>& nodes)
    {
        const auto isOutside = [&](NodeId user) { return !m_chosen.contains(user); };
        for (const Node* node : nodes) {
            for (const ValueId value : node->outputs) {
                if (m_model.graphsReturning(value).empty() && std::ranges::any_of(m_model.users(value), isOutside))
                    addOutput({m_model.value(value).name, value});
            }
        }
    }

    void addNode(const Node& node)
    {
        checkCancelled();
        Diagram::Box box{.node = node.id, .nodeCount = 1, .row = rowOf(node)};
        box.isOnEdge =
            isPlumbing(node, {Role::Casts, Role::Quantizes, Role::Dequantizes}) && !insetKindOf(node.inputs.front());
        if (box.isOnEdge && joinPartner(node))
            return;
        if (node.outputs.size() == 1 && m_model.isInput(node.outputs.front())) {
            box.kind = BoxKind::Input;
            box.value = node.outputs.front();
            box.portName = m_portNames[box.value];
        }
        // Values that come from no node of the diagram get their boxes first, to keep the order.
        size_t input = 0;
        for (const ValueId value : valuesRead(m_model, node)) {
            while (input < node.inputs.size() && node.inputs[input] == ValueId::None)
                ++input;
            const Node* producer = m_model.producer(value);
            if (const std::optional<InsetKind> kind = insetKindOf(value)) {
                if (input < node.inputs.size() || kind == InsetKind::Outside)
                    box.insets.push_back({*kind, input, value, producer ? producer->id : NodeId::None});
            } else if (!producer || !isShown(*producer)) {
                sourceOf(value);
            }
            ++input;
        }
        for (const Diagram::Inset& inset : box.insets)
            box.nodeCount += claim(inset.value, m_diagram.boxes.size());
        m_diagram.boxOfNode[node.id] = add(std::move(box));
    }

    /// Puts a dequantising into the box of the quantising that only it reads.
    bool joinPartner(const Node& node)
    {
        const Node* before = m_model.producer(node.inputs.front());
        const auto found = before ? m_diagram.boxOfNode.find(before->id) : m_diagram.boxOfNode.end();
        if (found == m_diagram.boxOfNode.end() || !hasRole(node, Role::Dequantizes) ||
            !hasRole(*before, Role::Quantizes) || !m_diagram.boxes[found->second].isOnEdge ||
            m_model.users(node.inputs.front()).size() > 1 || !m_model.graphsReturning(node.inputs.front()).empty())
            return false;
        const size_t index = found->second;
        Diagram::Box& box = m_diagram.boxes[index];
        box.partner = node.id;
        m_diagram.boxOfNode[node.id] = index;
        ++box.nodeCount;
        for (const ValueId input : std::span(node.inputs).subspan(1))
            box.nodeCount += claim(input, index);
        return true;
    }

    /// Notes where a value without a box is first shown, and what it is made from. Returns how many nodes that was.
    size_t claim(ValueId first, size_t box)
    {
        size_t count = 0;
        for (std::vector<ValueId> pending{first}; !pending.empty();) {
            const ValueId value = pending.back();
            pending.pop_back();
            const Node* node = m_model.producer(value);
            if (!node && value != ValueId::None)
                m_diagram.boxOfValue.emplace(value, box);
            if (node && isShown(*node) && m_diagram.boxOfNode.emplace(node->id, box).second) {
                ++count;
                pending.insert(pending.end(), node->inputs.begin(), node->inputs.end());
            }
        }
        return count;
    }

    /// The Merge nodes of a loop go side by side, and so do its Switch nodes.
    NodeId rowOf(const Node& node)
    {
        if (node.inputs.size() != 2)
            return NodeId::None;
        if (const Node* condition = m_model.producer(node.inputs[1]);
            condition && hasRole(*condition, Role::LoopCondition))
            return hasRole(node, Role::Switch) ? condition->id : NodeId::None;
        const Node* enter = hasRole(node, Role::Merge) ? m_model.producer(node.inputs[0]) : nullptr;
        const AttributeValue* frame = enter ? findAttribute(enter->attributes, "frame_name") : nullptr;
        return frame ? m_frames.emplace(toString(*frame), node.id).first->second : NodeId::None;
    }

    void linkNode(const Node& node)
    {
        const size_t index = m_diagram.boxOfNode.at(node.id);
        Diagram::Box& box = m_diagram.boxes[index];
        box.firstLink = m_diagram.links.size();
        bool readsOnlyShapes = true;
        for (const ValueId value : valuesRead(m_model, node)) {
            if (!insetKindOf(value)) {
                m_diagram.links.push_back({sourceOf(value), index, value});
                readsOnlyShapes &= m_diagram.boxes[m_diagram.links.back().from].isShapeArithmetic;
            }
        }
        box.isShapeArithmetic = isShapeArithmetic(node, readsOnlyShapes, m_diagram.links.size() > box.firstLink);
        for (const NodeId id : node.controlInputs) {
            const auto found = m_diagram.boxOfNode.find(id);
            if (found != m_diagram.boxOfNode.end() && m_diagram.boxes[found->second].node == id)
                m_diagram.links.push_back({found->second, index, ValueId::None});
            else
                box.insets.push_back({InsetKind::Control, noIndex, ValueId::None, id});
        }
        box.endLink = m_diagram.links.size();
    }

    bool isShapeArithmetic(const Node& node, bool readsOnlyShapes, bool hasLinks) const
    {
        if (hasRole(node, Role::ReadsShape) && !hasRole(node, Role::Fills))
            return true;
        // A constant that enters a loop is most often its counter.
        if (!readsOnlyShapes || node.inputs.empty() || node.outputs.empty() ||
            (!hasLinks && hasRole(node, Role::Enter)))
            return false;
        const Fact& made = m_facts.of(node.outputs.front());
        // A fresh tensor of unknown size is data, although only a shape went into it.
        if (!made.hasNumericShape() && hasRole(node, Role::Fills))
            return false;
        return isSmall(made) && (isInteger(made.dtype) || (hasLinks && (made.dtype == DType::Bool || isSingle(made))));
    }

    static bool isSingle(const Fact& fact)
    {
        return std::ranges::all_of(fact.dims(), [](const Dim& dim) { return dim.number() == 1; });
    }

    size_t sourceOf(ValueId id)
    {
        const Node* producer = m_model.producer(id);
        if (producer && isShown(*producer))
            return m_diagram.boxOfNode.at(producer->id);
        const auto found = m_diagram.boxOfValue.find(id);
        if (found != m_diagram.boxOfValue.end() && m_diagram.boxes[found->second].value == id)
            return found->second;
        const Value& value = m_model.value(id);
        BoxKind kind = value.graph != m_graph.id || producer ? BoxKind::Captured : BoxKind::Weight;
        if (value.graph == m_graph.id && m_model.isInput(id))
            kind = BoxKind::Input;
        else if (m_model.isDangling(id))
            kind = BoxKind::Missing;
        return m_diagram.boxOfValue[id] = add({kind, NodeId::None, id, value.name});
    }

    const Model& m_model;
    const Facts& m_facts;
    const Graph& m_graph;
    const Excerpt* m_excerpt;
    const bool m_foldsPlumbing;
    std::unordered_set<NodeId> m_chosen;
    Diagram m_diagram;
    /// The outputs of nodes, and the arguments, that get no box.
    std::unordered_map<ValueId, InsetKind> m_insets;
    /// Of the inputs that are nodes.
    std::unordered_map<ValueId, std::string> m_portNames;
    /// The first Merge of each loop.
    std::unordered_map<std::string, NodeId> m_frames;
};

} // namespace

Diagram makeDiagram(const Model& model, const Facts& facts, GraphId graph, const Excerpt* excerpt, bool foldsPlumbing)
{
    return DiagramMaker(model, facts, graph, excerpt, foldsPlumbing).run();
}

} // namespace opscope
