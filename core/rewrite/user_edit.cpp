#include "core/rewrite/user_edit.h"

#include "core/infer/input_shapes.h"
#include "core/ops/registry.h"
#include "core/rewrite/rewriter.h"
#include "core/rewrite/rewriting.h"
#include "core/rewrite/target_index.h"
#include "core/run/names.h"

#include <algorithm>

namespace opscope {
namespace {

bool isConstantNode(const Node* node)
{
    return node && hasRole(*node, Role::Constant);
}

class Application : Rewriter {
public:
    Application(const PassContext& context, const UserEdit& edit)
        : Rewriter(context), m_edit(edit), m_main(m_model.mainGraph())
    {
        const TargetIndex index(m_model);
        m_node = m_model.find(index.nodeOf(edit.target));
        m_value = m_node && !m_node->outputs.empty() ? m_node->outputs.front() : index.valueOf(edit.target);
        if (!m_node && m_value == ValueId::None)
            throw Invalid(tr("there is no “%1” at that point of the conversion", edit.target.name));
    }

    Rewrite run()
    {
        switch (m_edit.kind) {
        case UserEdit::Kind::SetAttribute: return setNodeAttribute();
        case UserEdit::Kind::LoadWeight:
        case UserEdit::Kind::SetConstant: return setConstant();
        case UserEdit::Kind::SetShape: return setShape();
        case UserEdit::Kind::Rename: return rename();
        case UserEdit::Kind::Bypass: return bypass();
        case UserEdit::Kind::MarkOutput: return markOutput();
        case UserEdit::Kind::UnmarkOutput: return unmarkOutput();
        case UserEdit::Kind::SetType: return setType();
        default: throw std::logic_error("an unknown kind of edit");
        }
    }

private:
    const std::string& subject() const { return m_edit.target.name; }

    const Node& node() const
    {
        if (!m_node)
            throw Invalid(tr("“%1” is no node", subject()));
        return *m_node;
    }

    const Value& value() const
    {
        if (m_value == ValueId::None)
            throw Invalid(tr("“%1” has no result", subject()));
        return m_model.value(m_value);
    }

    bool isModelInput() const { return std::ranges::count(m_main.inputs, m_value, &Port::value) > 0; }
    bool isModelOutput() const { return std::ranges::count(m_main.outputs, m_value, &Port::value) > 0; }

    Rewrite setNodeAttribute()
    {
        Node& changed = change(node().id);
        if (m_edit.attribute)
            setAttribute(changed.attributes, m_edit.name, *m_edit.attribute);
        else
            removeAttribute(changed.attributes, m_edit.name);
        return finish("set-attribute", m_edit.attribute
                                           ? tr("%1 of “%2” is set to %3", m_edit.name, subject(), *m_edit.attribute)
                                           : tr("%1 of “%2” is removed", m_edit.name, subject()));
    }

    Rewrite setConstant()
    {
        constexpr int64_t mostShown = 8;
        const std::string text = elementsText(m_edit.tensor, mostShown);
        const Node* producer = m_model.producer(value().id);
        if (isConstantNode(producer)) {
            Node& changed = change(producer->id);
            if (isStandard(changed.op))
                changed.attributes.clear();
            setAttribute(changed.attributes, "value", m_edit.tensor);
            return finish("set-constant", tr("“%1” is set to %2", subject(), text));
        }

        const bool isFed = isFeedable(m_model, m_value);
        if (!isFed && !value().initializer)
            throw Invalid(tr("“%1” is neither a constant nor an input", subject()));
        if (isFed && contradicts(value().declared, Fact::of(m_edit.tensor)))
            throw Invalid(tr("the input “%1” is %2, and cannot be %3", subject(), value().declared, m_edit.tensor));
        if (producer) {
            remove(producer->id);
            replaceControl(producer->id, producer->controlInputs);
        }
        if (Graph main = graph(m_main.id);
            std::erase_if(main.inputs, [&](const Port& port) { return port.value == m_value; }) > 0)
            put(std::move(main));
        Value& changed = change(value().id);
        changed.initializer = m_edit.tensor;
        changed.declared = Fact::of(m_edit.tensor).withoutContents();
        return isFed ? finish("bind-input", tr("the input “%1” is bound to %2", subject(), text))
                     : finish("set-constant", tr("“%1” is set to %2", subject(), text));
    }

    Rewrite setShape()
    {
        if (!isModelInput() || value().declared.kind != DataKind::Tensor)
            throw Invalid(tr("“%1” is not a tensor that the model takes, so its shape cannot be set", subject()));
        for (Value& input : reshapedInputs(m_model, {{m_value, m_edit.shape}})) {
            if (input.initializer && contradicts(input.declared, Fact::of(input.initializer)))
                throw Invalid(
                    tr("the default of the input “%1” is %2", valueName(m_model, input.id), input.initializer));
            put(std::move(input));
        }
        forgetStoredShapes();
        return finish("set-shape", tr("the input “%1” gets the shape %2", subject(), m_edit.shape));
    }

    /// What the file says of computed values held for the inputs as they were.
    void forgetStoredShapes()
    {
        for (const ValueId id : m_model.valuesOf(m_main.id)) {
            if (m_model.producer(id) && !m_model.isInput(id) && m_model.value(id).declared.shape)
                change(id).declared.shape = Dims(m_model.value(id).declared.shape->size());
        }
    }

    Rewrite rename()
    {
        const std::string& name = m_edit.name;
        if (name.empty())
            throw Invalid(tr("a name cannot be empty"));
        if (m_node)
            change(m_node->id).name = name;
        // A placeholder and its input are one thing to the user.
        if (!m_node || isModelInput()) {
            Graph main = m_main;
            for (std::vector<Port>* ports : {&main.inputs, &main.outputs}) {
                for (Port& port : *ports) {
                    if (port.value != m_value && port.name == name)
                        throw Invalid(tr("the model already has an input or output named “%1”", name));
                    if (port.value == m_value && (ports == &main.inputs || !isModelInput()))
                        port.name = name;
                }
            }
            if (isModelInput() || isModelOutput())
                put(std::move(main));
            change(value().id).name = name;
        }
        return finish("rename", tr("“%1” is renamed “%2”", subject(), name));
    }

    Rewrite bypass()
    {
        const Node& skipped = node();
        const auto isGiven = [](ValueId id) { return id != ValueId::None; };
        auto input = std::ranges::find_if(skipped.inputs,
                                          [&](ValueId id) { return isGiven(id) && !m_context.facts.of(id).value; });
        if (input == skipped.inputs.end())
            input = std::ranges::find_if(skipped.inputs, isGiven);
        if (input == skipped.inputs.end())
            throw Invalid(tr("“%1” has no input to pass on", subject()));
        for (const ValueId output : skipped.outputs) {
            if (output != value().id && m_model.isUsed(output))
                throw Invalid(tr("more than the first result of “%1” is used", subject()));
        }

        remove(skipped.id);
        if (hasControlEdges(m_model, skipped) || !m_model.graphsReturning(m_value).empty())
            replaceControl(skipped.id, {addCopy(skipped, *input, m_value, skipped.controlInputs)});
        else
            replaceUses(m_value, *input);
        return finish("bypass", tr("“%1” is bypassed: its readers get “%2”", subject(), m_model.value(*input).name));
    }

    Rewrite markOutput()
    {
        if (value().graph != m_main.id)
            throw Invalid(tr("“%1” is inside a body, and only values of the main graph can be outputs", subject()));
        if (isModelOutput())
            throw Invalid(tr("“%1” is an output already", subject()));
        change(m_main.id).outputs.push_back({value().name, m_value});
        return finish("mark-output", tr("“%1” becomes an output", value().name));
    }

    Rewrite unmarkOutput()
    {
        Graph& main = change(m_main.id);
        if (std::erase_if(main.outputs, [&](const Port& port) { return port.value == m_value; }) == 0)
            throw Invalid(tr("“%1” is no output", subject()));
        if (main.outputs.empty())
            throw Invalid(tr("“%1” is the only output; mark another one first", subject()));
        return finish("unmark-output", tr("“%1” is no longer an output", value().name));
    }

    bool castsTo(const Node& node, DType dtype) const
    {
        return hasRole(node, Role::Casts) && node.inputs.size() == 1 &&
               m_context.facts.of(node.outputs[0]).dtype == dtype;
    }

    ValueId addCast(const Node& beside, const Fact& from, DType to)
    {
        return addFormula(beside, m_main.id, {{m_value, from}}, [to](Expander& e) { return cast(e.input(0), to); });
    }

    Rewrite setType()
    {
        const Fact was = m_context.facts.of(value().id).withoutContents();
        const auto isNumber = [](DType type) { return isFloat(type) || isInteger(type) || type == DType::Bool; };
        if (isModelInput() == isModelOutput() || value().initializer || !isNumber(was.dtype) || !isNumber(m_edit.dtype))
            throw Invalid(tr("“%1” is not an input or an output that holds numbers", subject()));
        if (was.dtype == m_edit.dtype)
            throw Invalid(tr("“%1” is %2 already", subject(), was.dtype));
        if (const Node* maker = m_model.producer(m_value); isModelOutput()) {
            if (!maker)
                throw Invalid(tr("“%1” has no result", subject()));
            const bool isUndone =
                castsTo(*maker, was.dtype) && m_context.facts.of(maker->inputs[0]).dtype == m_edit.dtype;
            const ValueId result = isUndone ? maker->inputs[0] : addCast(*maker, was, m_edit.dtype);
            if (isUndone && m_model.users(m_value).empty() && !hasControlEdges(m_model, *maker))
                remove(maker->id);
            for (Port& port : change(m_main.id).outputs)
                port.value = port.value == m_value ? result : port.value;
        } else if (maker) {
            throw Invalid(tr("change the type of “%1” after the model is lowered to ONNX", subject()));
        } else {
            retypeInput(was);
        }
        return finish("set-type", tr("“%1” becomes %2", subject(), m_edit.dtype));
    }

    void retypeInput(Fact fact)
    {
        const DType was = std::exchange(fact.dtype, change(m_value).declared.dtype = m_edit.dtype);
        std::vector<NodeId> readers = m_model.users(m_value);
        std::vector<NodeId> casts;
        std::erase_if(readers, [&](NodeId id) {
            const bool isSpare = castsTo(m_model.node(id), m_edit.dtype) &&
                                 !hasControlEdges(m_model, m_model.node(id)) &&
                                 m_model.graphsReturning(m_model.node(id).outputs[0]).empty();
            casts.insert(casts.end(), isSpare ? 1 : 0, id);
            return isSpare;
        });
        const ValueId asBefore = readers.empty() ? ValueId::None : addCast(m_model.node(readers.front()), fact, was);
        for (const NodeId id : readers)
            std::ranges::replace(change(id).inputs, m_value, asBefore);
        for (const NodeId id : casts) {
            remove(id);
            replaceUses(m_model.node(id).outputs[0], m_value);
        }
    }

    const UserEdit& m_edit;
    const Graph& m_main;
    /// Null if the target is a value.
    std::shared_ptr<const Node> m_node;
    /// The target, or its first output.
    ValueId m_value = ValueId::None;
};

} // namespace

EditTarget targetOf(const Model& model, NodeId node, ValueId value)
{
    return TargetIndex(model).targetOf(node, value).value();
}

Rewrite applyEdit(const PassContext& context, const UserEdit& edit)
{
    return edit.kind >= UserEdit::Kind::Rewire ? applySurgery(context, edit) : Application(context, edit).run();
}

Tensor constantOf(const Model& model, const Facts& facts, ValueId value)
{
    const Data& known = facts.of(value).value;
    return isConstantNode(model.producer(value)) && known.isTensor() ? known.tensor() : model.value(value).initializer;
}

bool isFeedable(const Model& model, ValueId value)
{
    const Node* producer = model.producer(value);
    return model.find(value) && model.value(value).graph == model.mainGraph().id &&
           (model.isInput(value) || (producer && hasRole(*producer, Role::DefaultInput)));
}

} // namespace opscope
