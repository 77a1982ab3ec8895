// Turns each TensorArray, with all its ops, into a list that takes the place of its flow. Filling it from a tensor and
// gathering all its items become TensorListFromTensor and TensorListStack.
// Leaves, with the reason, an array whose flow does not lead from each write to what reads it.

#include "core/dialects/onnx/passes/flow/tracing.h"
#include "core/dialects/tensorflow/dialect.h"
#include "core/dialects/tensorflow/passes/lists/list_group.h"
#include "core/ir/walk.h"

#include <algorithm>

namespace opscope {
namespace {

/// "Write" for TensorArrayWriteV3, and empty for TensorArrayV3; nothing for an op of another family.
std::optional<std::string> actionOf(const Node& node)
{
    constexpr std::string_view family = "TensorArray";
    if (node.op.domain != tfDomain || !node.op.name.starts_with(family) || !node.op.name.ends_with("V3") ||
        !Registry::builtIn(node.op))
        return std::nullopt;
    return node.op.name.substr(family.size(), node.op.name.size() - family.size() - 2);
}

bool writesArray(const Node& node)
{
    return Registry::builtIn(node.op).has(Trait::Writes) && !node.outputs.empty();
}

std::optional<std::vector<ValueId>> flowsOf(const Node& node)
{
    const std::optional<std::string> action = actionOf(node);
    if (!action || node.inputs.empty() || node.outputs.empty())
        return std::nullopt;
    if (action->empty())
        return std::vector{node.outputs.back()};
    return writesArray(node) ? std::vector{node.inputs.back(), node.outputs.front()} : std::vector{node.inputs.back()};
}

class ArrayLowering {
public:
    ArrayLowering(const PassContext& context, const Node& array)
        : m_context(context), m_model(context.model), m_array(array), m_group(m_model, array.outputs[1], flowsOf),
          m_editor(context)
    {
    }

    Rewrite run()
    {
        Heirs heirs = closers();
        for (const ValueId flow : m_group.values())
            requireThreaded(flow);
        m_group.renew(m_editor);
        for (const Node* node : m_group.ops()) {
            Node heir = listOp(m_group.renewed(*node));
            heirs[node->id] = {heir.id};
            m_editor.put(std::move(heir));
        }
        return {"array-to-list", tr("The array and its %1 ops become a list", m_group.ops().size() - 1),
                m_group.finish(m_editor, std::move(heirs))};
    }

private:
    /// Checks that the handle and the flow serve the same ops, and returns the other nodes that read the handle.
    Heirs closers() const
    {
        const std::vector<const Node*> ops = m_group.ops();
        for (const Node* node : ops) {
            requireValid(m_context, *node);
            if (node != &m_array && (actionOf(*node) == "" || original(m_model, node->inputs[0]) != m_array.outputs[0]))
                throw Unsupported(tr("its flow also serves another array, at “%1”", m_model.label(*node)));
        }
        Heirs heirs;
        std::vector<ValueId> handles{m_array.outputs[0]};
        for (size_t i = 0; i < handles.size(); ++i) {
            if (!m_model.graphsReturning(handles[i]).empty())
                throw Unsupported(tr("its handle leaves its graph"));
            for (const NodeId id : m_model.users(handles[i])) {
                const Node& user = m_model.node(id);
                if (std::ranges::count(ops, &user) > 0)
                    continue;
                if (isIdentity(user))
                    handles.push_back(user.outputs.front());
                else if (actionOf(user) != "Close")
                    throw Unsupported(tr("“%1” uses its handle without its flow", m_model.label(user)));
                heirs[id] = user.controlInputs;
            }
        }
        return heirs;
    }

    /// The nodes of the flow's graph that read it or a copy, each with whether it hands a changed array on.
    std::map<NodeId, bool> usesOf(ValueId flow) const
    {
        const GraphId graph = m_model.value(flow).graph;
        std::map<NodeId, bool> uses;
        for (const Node* reader : readersOf(m_model, flow)) {
            if (!reader)
                continue;
            const bool changes = writesArray(*reader) || reader->op.is(onnxDomain, "Loop");
            for (GraphId around = reader->graph; changes && around != graph;) {
                const Node& owner = m_model.node(m_model.graph(around).owner);
                if (owner.op.is(onnxDomain, "Loop"))
                    throw Unsupported(
                        tr("“%1” writes to it in a loop that does not carry its flow", m_model.label(*reader)));
                around = owner.graph;
            }
            uses[enclosingNode(m_model, reader->id, graph)] |= changes;
        }
        return uses;
    }

    /// A list is a value, so that a write shows only through the flow that it gives.
    void requireThreaded(ValueId flow) const
    {
        const std::map<NodeId, bool> uses = usesOf(flow);
        for (const auto& [writer, changes] : uses) {
            for (const auto& [other, alsoChanges] : uses) {
                if (!changes || other == writer)
                    continue;
                const std::vector<NodeId> earlier = ancestors(m_model, {other}).nodes;
                if (alsoChanges || std::ranges::count(earlier, writer) > 0) {
                    throw Unsupported(tr("“%1” does not take its flow from “%2”, which writes to it",
                                         m_model.label(m_model.node(other)), m_model.label(m_model.node(writer))));
                }
            }
        }
    }

    bool grows() const
    {
        const AttributeValue* flag = findAttribute(m_array.attributes, "dynamic_size");
        return flag && flag->toInt() != 0;
    }

    /// The end of the range 0, 1, … that `indices` are, if they are one.
    std::optional<ValueId> rangeEnd(ValueId indices) const
    {
        const Node* range = madeBy(m_model, indices, {"Range"}, 3);
        const bool counts = range && constantInteger(m_context.facts, range->inputs[0]) == 0 &&
                            constantInteger(m_context.facts, range->inputs[2]) == 1;
        return counts ? std::optional(range->inputs[1]) : std::nullopt;
    }

    bool coversArray(const Node& node) const
    {
        const std::optional<ValueId> end = rangeEnd(node.inputs[1]);
        const Node* size = end ? madeBy(m_model, *end, {"TensorArraySizeV3"}, 2) : nullptr;
        if (size && original(m_model, size->inputs[1]) == original(m_model, node.inputs.back()))
            return true;
        const bool hasFirstSize = !grows() || original(m_model, node.inputs.back()) == m_array.outputs[1];
        return end && hasFirstSize && surelyEqual(m_context, *end, m_array.inputs[0]);
    }

    /// The input "element_shape" of a list op, from what the node and the array state.
    ValueId itemShape(const Node& node)
    {
        Fact stated;
        for (const Node* source : {&node, &m_array}) {
            if (const AttributeValue* shape = findAttribute(source->attributes, "element_shape"))
                stated = refine(stated, shape->toFact());
        }
        Ints sizes;
        for (const Dim& dim : stated.shape.value_or(Dims{Dim()}))
            sizes.push_back(dim.isNumber() ? dim.number() : -1);
        const Shape shape = stated.shape ? Shape{std::ssize(sizes)} : Shape();
        return m_editor.addValue(node.graph, node.name + "/element_shape",
                                 Tensor::fromInts(DType::Int32, shape, sizes));
    }

    Node listOp(const Node& node)
    {
        Node heir = nodeFrom(node, {tfDomain}, node.name);
        heir.outputs = node.outputs;
        heir.controlInputs = node.controlInputs;
        heir.attributes = {{"element_dtype", *findAttribute(m_array.attributes, "dtype")}};
        const auto become = [&](const char* op, std::vector<ValueId> inputs) {
            heir.op.name = op;
            heir.inputs = std::move(inputs);
        };
        const std::string action = actionOf(node).value_or("");
        const std::vector<ValueId>& in = node.inputs;
        if (action.empty()) {
            become("TensorListReserve", {itemShape(node), in[0]});
            heir.outputs = {node.outputs[1]};
        } else if (action == "Write") {
            become("TensorListSetItem", {in[3], in[1], in[2]});
            heir.attributes.push_back({"resize_if_index_out_of_bounds", grows()});
        } else if (action == "Read") {
            become("TensorListGetItem", {in[2], in[1], itemShape(node)});
        } else if (action == "Scatter") {
            coversArray(m_model.node(node.id)) ? become("TensorListFromTensor", {in[2], itemShape(node)})
                                               : become("TensorListScatterIntoExistingList", {in[3], in[2], in[1]});
        } else if (action == "Gather") {
            coversArray(m_model.node(node.id)) ? become("TensorListStack", {in[2], itemShape(node)})
                                               : become("TensorListGather", {in[2], in[1], itemShape(node)});
        } else if (action == "Split") {
            become("TensorListSplit", {in[1], itemShape(node), in[2]});
        } else if (action == "Concat") {
            become("TensorListConcat", {in[1]});
        } else {
            become("TensorListLength", {in[1]});
            heir.attributes.clear();
        }
        return heir;
    }

    const PassContext& m_context;
    const Model& m_model;
    const Node& m_array;
    ListGroup m_group;
    Rewriter m_editor;
};

std::optional<Rewrite> arrayToList(const PassContext& context, const Node& node)
{
    if (!node.op.is(tfDomain, "TensorArrayV3") || node.outputs.size() != 2)
        return std::nullopt;
    requireValid(context, node);
    return ArrayLowering(context, node).run();
}

} // namespace

Pass arraysToListsPass()
{
    return {"arrays-to-lists", tr("Turns TensorFlow 1's arrays into lists, which are plain values."),
            stateless(arrayToList)};
}

} // namespace opscope
