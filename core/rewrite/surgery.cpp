// The user's edits that change how a graph is wired.

#include "core/ir/walk.h"
#include "core/rewrite/replacing.h"
#include "core/rewrite/rewriter.h"
#include "core/rewrite/target_index.h"
#include "core/run/names.h"
#include "core/run/overrides.h"

#include <algorithm>

namespace opscope {
namespace {

class Surgery : Rewriter {
public:
    Surgery(const PassContext& context, const UserEdit& edit)
        : Rewriter(context), m_edit(edit), m_main(m_model.mainGraph()), m_index(m_model)
    {
    }

    Rewrite run()
    {
        using enum UserEdit::Kind;
        switch (m_edit.kind) {
        case Rewire: return rewire();
        case Insert: return insert();
        case Delete: return erase();
        case Replace: return replaceByText();
        case MarkInput: return markInput();
        case SetLayout: return setLayout();
        default: return setControl(m_edit.kind == AddControl);
        }
    }

private:
    [[noreturn]] static void refuseMissing(const EditTarget& target)
    {
        throw Invalid(tr("there is no “%1” at that point of the conversion", target.name));
    }

    const Node& nodeOf(const EditTarget& target) const
    {
        const NodeId id = m_index.nodeOf(target);
        if (id == NodeId::None)
            refuseMissing(target);
        return m_model.node(id);
    }

    /// For a node, its first result.
    const Value& valueOf(const EditTarget& target) const
    {
        const bool isNode = !target.op.empty() && !nodeOf(target).outputs.empty();
        const ValueId id = isNode ? nodeOf(target).outputs.front() : m_index.valueOf(target);
        if (id == ValueId::None)
            refuseMissing(target);
        return m_model.value(id);
    }

    std::vector<ValueId> valuesOf(const std::vector<EditTarget>& targets) const
    {
        std::vector<ValueId> values;
        std::ranges::transform(targets, std::back_inserter(values),
                               [this](const EditTarget& target) { return valueOf(target).id; });
        return values;
    }

    /// Some, and all of one graph.
    std::vector<NodeId> chosenNodes() const
    {
        std::vector<NodeId> nodes;
        for (const EditTarget& target : m_edit.nodes) {
            nodes.push_back(nodeOf(target).id);
            if (nodeOf(target).graph != m_model.node(nodes.front()).graph)
                throw Invalid(tr("the nodes are not all in one graph"));
        }
        if (nodes.empty())
            throw Invalid(tr("it names no node"));
        return nodes;
    }

    bool isOutput(ValueId value) const { return std::ranges::count(m_main.outputs, value, &Port::value) > 0; }

    void requireInReach(const Value& value, GraphId from) const
    {
        while (from != value.graph && m_model.graph(from).kind == GraphKind::Subgraph)
            from = m_model.node(m_model.graph(from).owner).graph;
        if (from != value.graph)
            throw Invalid(tr("“%1” is in another graph", value.name));
    }

    ValueId& portOf(const Node& reader)
    {
        if (m_edit.port >= reader.inputs.size())
            throw Invalid(tr("“%1” has no input %2", m_model.label(reader), m_edit.port));
        return change(reader.id).inputs[m_edit.port];
    }

    /// A node to name new ones after.
    const Node& neighbourOf(const Value& value) const
    {
        if (const Node* maker = m_model.producer(value.id))
            return *maker;
        for (const NodeId user : m_model.users(value.id))
            return m_model.node(enclosingNode(m_model, user, value.graph));
        throw Invalid(tr("no node makes or reads “%1”", value.name));
    }

    Rewrite rewire()
    {
        if (m_edit.operands.size() != 1)
            throw Invalid(tr("it names no value to read"));
        const Value& source = valueOf(m_edit.operands.front());
        if (m_edit.target.op.empty()) {
            const ValueId old = valueOf(m_edit.target).id;
            requireInReach(source, m_main.id);
            if (!isOutput(old))
                throw Invalid(tr("“%1” is no output", m_edit.target.name));
            for (Port& port : change(m_main.id).outputs)
                port.value = port.value == old ? source.id : port.value;
            return finish("rewire", tr("the output “%1” is now “%2”", m_edit.target.name, source.name));
        }
        const Node& reader = nodeOf(m_edit.target);
        requireInReach(source, reader.graph);
        portOf(reader) = source.id;
        return finish("rewire", tr("input %1 of “%2” now reads “%3”", m_edit.port, m_edit.target.name, source.name));
    }

    const Model& textGraph() const
    {
        if (!m_edit.graph.model)
            throw Invalid(tr("it has no graph"));
        return *m_edit.graph.model;
    }

    Rewrite insert()
    {
        const Node* reader = m_edit.target.op.empty() ? nullptr : &nodeOf(m_edit.target);
        const ValueId from = reader ? portOf(*reader) : valueOf(m_edit.target).id;
        if (from == ValueId::None)
            throw Invalid(tr("“%1” has no input %2", m_edit.target.name, m_edit.port));
        const Value& value = m_model.value(from);
        const Node& beside = reader ? *reader : neighbourOf(value);
        const ValueId to = addValue(beside.graph, value.name + "/inserted");
        if (reader)
            portOf(*reader) = to;
        else
            replaceUses(from, to);
        std::vector<ValueId> inputs = valuesOf(m_edit.operands);
        for (const ValueId input : inputs)
            requireInReach(m_model.value(input), beside.graph);
        inputs.insert(inputs.begin(), from);
        replaceWithGraph(m_context, *this, {beside, {}, inputs, {to}}, textGraph());
        const Node* last = textGraph().producer(textGraph().mainGraph().outputs.front().value);
        return finish("insert", tr("%1 is inserted after “%2”", last ? last->op.name : "", value.name));
    }

    Rewrite replaceByText()
    {
        const std::vector<NodeId> nodes = chosenNodes();
        const Replaced replaced{m_model.node(nodes.back()), nodes, valuesOf(m_edit.operands), valuesOf(m_edit.results)};
        for (const ValueId result : replaced.outputs) {
            if (const Node* maker = m_model.producer(result); !maker || std::ranges::count(nodes, maker->id) == 0)
                throw Invalid(tr("none of the nodes makes “%1”", m_model.value(result).name));
        }
        replaceWithGraph(m_context, *this, replaced, textGraph());
        return finish("replace",
                      tr("your graph takes the place of “%1” (nodes: %2)", m_edit.target.name, nodes.size()));
    }

    /// What waited for one of them waits for what that waited for.
    void removeAll(const std::vector<NodeId>& nodes)
    {
        Heirs heirs;
        for (const NodeId id : nodes)
            heirs[id] = m_model.node(id).controlInputs;
        replaceNodes(heirs);
        std::erase_if(change(m_main.id).inputs, [&](const Port& port) {
            return m_model.producer(port.value) && heirs.contains(m_model.producer(port.value)->id);
        });
    }

    Rewrite erase()
    {
        const std::vector<NodeId> nodes = chosenNodes();
        const GraphId home = m_model.node(nodes.front()).graph;
        Crossings crossings = crossingsOf(m_model, nodes);
        std::erase_if(crossings.entering,
                      [&](ValueId value) { return static_cast<bool>(m_context.facts.of(value).value); });
        std::erase_if(crossings.leaving, [&](ValueId value) { return !m_model.isUsed(value); });
        const auto isStillRead = [&](ValueId value) {
            return std::ranges::any_of(m_model.users(value),
                                       [&](NodeId user) {
                                           return std::ranges::count(nodes, enclosingNode(m_model, user, home)) == 0;
                                       }) ||
                   (!isOutput(value) && !m_model.graphsReturning(value).empty());
        };
        removeAll(nodes);
        removeSpareConstants(*this, nodes);
        const auto read = std::ranges::find_if(crossings.leaving, isStillRead);
        if (read != crossings.leaving.end() && (crossings.entering.size() != 1 || crossings.leaving.size() != 1)) {
            throw Invalid(tr("“%1” is still read, and no single value could take its place; bypass the node, or mark "
                             "that as an input",
                             m_model.value(*read).name));
        }
        if (crossings.entering.size() == 1 && crossings.leaving.size() == 1) {
            replaceUses(crossings.leaving.front(), crossings.entering.front());
        } else if (!crossings.leaving.empty()) {
            // The end of the model is cut off, and what only it read becomes the end.
            std::vector<Port>& outputs = change(m_main.id).outputs;
            std::erase_if(outputs,
                          [&](const Port& port) { return std::ranges::count(crossings.leaving, port.value) > 0; });
            for (const ValueId value : crossings.entering) {
                if (!isStillRead(value) && !isOutput(value) && !m_model.isInput(value))
                    outputs.push_back({m_model.value(value).name, value});
            }
            if (outputs.empty())
                throw Invalid(tr("the model would have no output"));
        }
        return finish("delete", tr("“%1” is deleted (nodes: %2)", m_edit.target.name, nodes.size()));
    }

    /// It stands for `old` with these axes, which is how verification knows what to feed it.
    Value& addInput(const Value& old, const std::string& name, Fact declared, Ints permutation)
    {
        return put(Value{.id = m_edit.newInput,
                         .graph = m_main.id,
                         .name = name,
                         .declared = std::move(declared),
                         .quantization = old.quantization,
                         .relayoutOf = old.id,
                         .permutation = std::move(permutation)});
    }

    Rewrite markInput()
    {
        const Value& old = valueOf(m_edit.target);
        const Fact declared = Fact::tensorOf(m_edit.dtype, m_edit.shape);
        if (old.graph != m_main.id || m_model.isInput(old.id))
            throw Invalid(tr("“%1” is an input already, or is inside a body", old.name));
        if (const Fact was = m_context.facts.of(old.id).withoutContents(); contradicts(was, declared))
            throw Invalid(tr("“%1” is %2, and cannot be %3", old.name, was, declared));
        const ValueId input = addInput(old, m_edit.name, declared, countUp(0, std::ssize(m_edit.shape))).id;
        replaceUses(old.id, input);

        const Node* maker = m_model.producer(old.id);
        std::vector<NodeId> before = ancestors(m_model, maker ? std::vector{maker->id} : std::vector<NodeId>()).nodes;
        std::set<NodeId> spare;
        std::set<ValueId> freed;
        const auto isSpare = [&](ValueId value) {
            return value == old.id || (m_model.graphsReturning(value).empty() &&
                                       std::ranges::all_of(m_model.users(value), [&](NodeId user) {
                                           return spare.contains(enclosingNode(m_model, user, m_main.id));
                                       }));
        };
        for (auto id = before.rbegin(); id != before.rend(); ++id) {
            const Node& node = m_model.node(*id);
            if (std::ranges::all_of(node.outputs, isSpare) && !m_model.isControlOutput(*id) &&
                std::ranges::all_of(m_model.controlUsers(*id), [&](NodeId user) { return spare.contains(user); })) {
                spare.insert(*id);
                std::ranges::copy(valuesRead(m_model, node), std::inserter(freed, freed.end()));
            }
        }
        removeAll({spare.begin(), spare.end()});
        std::vector<Port>& inputs = change(m_main.id).inputs;
        std::erase_if(inputs, [&](const Port& port) { return freed.contains(port.value) && isSpare(port.value); });
        for (const ValueId value : freed) {
            if (m_model.isInput(value) && isSpare(value))
                remove(value);
        }
        if (m_edit.name.empty() || std::ranges::count(inputs, m_edit.name, &Port::name) > 0)
            throw Invalid(tr("the model already has an input or output named “%1”", m_edit.name));
        inputs.push_back({m_edit.name, input});
        return finish("mark-input",
                      tr("“%1” becomes the input “%2” (nodes cut off: %3)", old.name, m_edit.name, spare.size()));
    }

    Rewrite setLayout()
    {
        const Value& old = valueOf(m_edit.target);
        const Ints& order = m_edit.permutation;
        const bool isInput = isModelInput(m_model, old.id);
        const Fact was = isInput ? old.declared : m_context.facts.of(old.id).withoutContents();
        if (isInput == isOutput(old.id) || old.initializer || old.quantization)
            throw Invalid(tr("“%1” is not an input or an output that holds numbers", old.name));
        if (!std::ranges::is_permutation(order, countUp(0, was.rank())))
            throw Invalid(tr("%1 is no order of the axes of %2", order, was));
        Fact now = was;
        std::ranges::transform(order, now.shape->begin(), [&](int64_t axis) { return was.dim(axis); });
        const Node& beside = neighbourOf(old);
        const auto transposed = [&](ValueId value, const Fact& fact, const Ints& axes) {
            return addFormula(beside, m_main.id, {{value, fact}},
                              [&](Expander& e) { return transpose(e.input(0), axes); });
        };
        ValueId outer = m_edit.newInput;
        if (isInput) {
            addInput(old, old.name, now, order);
            replaceUses(old.id, transposed(outer, now, inversePermutation(order)));
            if (const Node* placeholder = m_model.producer(old.id))
                replaceNodes({{placeholder->id, {}}});
            remove(old.id);
        } else {
            Value& made = change(outer = transposed(old.id, was, order));
            std::tie(made.relayoutOf, made.permutation) = std::tie(old.id, order);
        }
        for (Port& port : isInput ? change(m_main.id).inputs : change(m_main.id).outputs)
            port.value = port.value == old.id ? outer : port.value;
        return finish("set-layout", tr("“%1” gets its axes in the order %2", valueName(m_model, old.id), order));
    }

    Rewrite setControl(bool waits)
    {
        const Node& later = nodeOf(m_edit.target);
        const Node& earlier = m_model.node(chosenNodes().front());
        if (dialectOf(later.op.domain).isPure || earlier.graph != later.graph)
            throw Invalid(tr("control edges join two TensorFlow nodes of one graph"));
        const std::string name = m_model.label(earlier);
        std::vector<NodeId>& controls = change(later.id).controlInputs;
        if ((std::erase(controls, earlier.id) > 0) == waits)
            throw Invalid(waits ? tr("it waits for “%1” already", name) : tr("it does not wait for “%1”", name));
        if (!waits)
            return finish("remove-control", tr("“%1” no longer waits for “%2”", m_edit.target.name, name));
        controls.push_back(earlier.id);
        return finish("add-control", tr("“%1” now waits for “%2”", m_edit.target.name, name));
    }

    const UserEdit& m_edit;
    const Graph& m_main;
    const TargetIndex m_index;
};

} // namespace

Rewrite applySurgery(const PassContext& context, const UserEdit& edit)
{
    return Surgery(context, edit).run();
}

} // namespace opscope
