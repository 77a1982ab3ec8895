#include "core/dialects/onnx/passes/simplify/matching.h"

#include "core/dialects/tensorflow/dialect.h"
#include "core/ir/walk.h"
#include "core/ops/tensors/casting.h"
#include "core/rewrite/rewriting.h"

#include <algorithm>
#include <cmath>

namespace opscope {

bool isPlain(const PassContext& context, const Node& node)
{
    constexpr int oldestOpset = 13;
    const Model& model = context.model;
    if (node.op.domain != onnxDomain || node.op.version < oldestOpset || node.outputs.empty() ||
        node.outputs.front() == ValueId::None || model.function(node.op) || !context.facts.isSound(node.id))
        return false;
    const ResolvedOp op = Registry::builtIn(node.op);
    // Dropout is random in training only, and so lacks the trait.
    if (!op || op.has(Trait::Native) || op.has(Trait::Stateful) || op.has(Trait::Random) || node.op.name == "Dropout")
        return false;
    // A reference variable is read when its consumer runs.
    const auto comesFromState = [&](ValueId input) {
        const Node* producer = model.producer(input);
        return producer && producer->op.domain == tfDomain && Registry::builtIn(producer->op).has(Trait::Stateful);
    };
    return !hasControlEdges(model, node) && std::ranges::none_of(node.inputs, comesFromState);
}

Rule onPlainNodes(const PassContext& context, Rule rule)
{
    return [&context, rule = std::move(rule), isAcyclic = std::map<GraphId, bool>()](const Node& node) mutable {
        const auto [entry, isNew] = isAcyclic.try_emplace(node.graph);
        if (isNew)
            entry->second = topologicalOrder(context.model, node.graph).cycles.empty();
        return entry->second && isPlain(context, node) ? rule(node) : std::nullopt;
    };
}

const Node* plainProducer(const PassContext& context, const Node& reader, ValueId value)
{
    const Node* producer = context.model.producer(value);
    return producer && producer->graph == reader.graph && isPlain(context, *producer) ? producer : nullptr;
}

const Node* plainProducer(const PassContext& context, const Node& reader, ValueId value, std::string_view op)
{
    const Node* producer = context.model.producer(value);
    return producer && producer->op.name == op ? plainProducer(context, reader, value) : nullptr;
}

bool isReadOnce(const Model& model, ValueId value)
{
    const std::vector<NodeId>& users = model.users(value);
    return users.size() == 1 && model.graphsReturning(value).empty() &&
           std::ranges::count(model.node(users.front()).inputs, value) == 1;
}

bool isCostlyToCopy(const PassContext& context, ValueId constant)
{
    return constantOf(context, constant).size() > mostGrowth && !isReadOnce(context.model, constant);
}

ValueId inputOf(const Node& node, size_t index)
{
    return index < node.inputs.size() ? node.inputs[index] : ValueId::None;
}

Tensor constantOf(const PassContext& context, ValueId value)
{
    const Data& data = context.facts.of(value).value;
    return data.isTensor() ? data.tensor() : Tensor();
}

bool isFinite(const Tensor& tensor)
{
    const Tensor numbers = widened(tensor);
    bool result = true;
    visitType<float, double>(numbers.dtype(), [&]<class T>(T) {
        result = std::ranges::all_of(numbers.values<T>(), [](T number) { return std::isfinite(number); });
    });
    return result;
}

std::optional<Ints> constantInts(const PassContext& context, const Node& node, size_t index, Ints ifAbsent)
{
    if (inputOf(node, index) == ValueId::None)
        return ifAbsent;
    const Tensor tensor = constantOf(context, node.inputs[index]);
    return tensor ? std::optional(tensor.toInts()) : std::nullopt;
}

int64_t intAttribute(const Node& node, std::string_view name, int64_t fallback)
{
    const AttributeValue* value = findAttribute(node.attributes, name);
    return value ? value->toInt() : fallback;
}

float floatAttribute(const Node& node, std::string_view name, float fallback)
{
    const AttributeValue* value = findAttribute(node.attributes, name);
    return value ? value->toFloat() : fallback;
}

std::string textAttribute(const Node& node, std::string_view name, const std::string& fallback)
{
    const AttributeValue* value = findAttribute(node.attributes, name);
    return value && !value->toText().empty() ? value->toText() : fallback;
}

Ints intsAttribute(const Node& node, std::string_view name, const Ints& fallback)
{
    const AttributeValue* value = findAttribute(node.attributes, name);
    return value && value->size() > 0 ? value->toInts() : fallback;
}

bool isAnyOf(const Node& node, std::initializer_list<std::string_view> ops)
{
    return std::ranges::any_of(ops, [&](std::string_view op) { return node.op.is(onnxDomain, op); });
}

std::optional<Ints> padsOf(const PassContext& context, const Node& pad)
{
    const Fact& input = context.facts.of(pad.inputs.front());
    if (!input.shape)
        return std::nullopt;
    const int64_t rank = input.rank();
    const std::optional<Ints> given = constantInts(context, pad, 1);
    const std::optional<Ints> axes = constantInts(context, pad, 3, countUp(0, rank));
    if (!given || !axes || given->size() != 2 * axes->size())
        return std::nullopt;
    Ints pads(2 * rank);
    for (size_t i = 0; i < axes->size(); ++i) {
        const int64_t axis = normalizeAxis((*axes)[i], rank);
        pads[axis] = (*given)[i];
        pads[rank + axis] = (*given)[axes->size() + i];
    }
    return pads;
}

std::optional<Ints> slicedAxes(const PassContext& context, const Node& slice)
{
    const Fact& input = context.facts.of(slice.inputs.front());
    const Fact& starts = context.facts.of(inputOf(slice, 1));
    if (!input.shape || !starts.hasNumericShape() || starts.rank() != 1 || starts.dim(0).number() > input.rank())
        return std::nullopt;
    const std::optional<Ints> axes = constantInts(context, slice, 3, countUp(0, starts.dim(0).number()));
    return axes ? std::optional(normalizeAxes(*axes, input.rank())) : std::nullopt;
}

std::optional<Rewrite> bypass(const PassContext& context, const Node& node, ValueId value, std::string rule,
                              std::string description)
{
    Rewriter rewriter(context, node, isPlain);
    rewriter.remove(node.id);
    rewriter.forward(node.outputs.front(), value);
    Rewrite rewrite = rewriter.finish(std::move(rule), std::move(description));
    const auto isAdded = [](const Change<Node>& change) { return !change.before; };
    if (node.op.is(onnxDomain, "Identity") && std::ranges::any_of(rewrite.patch.nodes, isAdded))
        return std::nullopt;
    return rewrite;
}

} // namespace opscope
