#include "core/dialects/onnx/passes/flow/tracing.h"

#include "core/dialects/tensorflow/dialect.h"

#include <algorithm>

namespace opscope {
namespace {

bool isSameEntry(const Attribute& a, const Attribute& b)
{
    return a.name == b.name && sameAttribute(a.value, b.value);
}

/// `budget` counts down the nodes that may still be compared.
bool computedAlike(const PassContext& context, ValueId a, ValueId b, int& budget)
{
    const Model& model = context.model;
    a = original(model, a);
    b = original(model, b);
    if (a == b)
        return true;
    const Fact& x = context.facts.of(a);
    const Fact& y = context.facts.of(b);
    if (x.hasElements() && y.hasElements() && !contradicts(x, y) && x.contents() == y.contents())
        return true;

    const Node* first = model.producer(a);
    const Node* second = model.producer(b);
    if (!first || !second || first->op != second->op || --budget < 0)
        return false;
    const ResolvedOp op = Registry::builtIn(first->op);
    return op && !op.has(Trait::Native) && !op.has(Trait::Stateful) && !op.has(Trait::Random) &&
           std::ranges::find(first->outputs, a) - first->outputs.begin() ==
               std::ranges::find(second->outputs, b) - second->outputs.begin() &&
           std::ranges::equal(first->attributes, second->attributes, isSameEntry) &&
           std::ranges::equal(first->inputs, second->inputs,
                              [&](ValueId p, ValueId q) { return computedAlike(context, p, q, budget); });
}

} // namespace

bool isIdentity(const Node& node)
{
    return (node.op.is(tfDomain, "Identity") || node.op.is(onnxDomain, "Identity")) && node.inputs.size() == 1 &&
           node.outputs.size() == 1;
}

const Node* madeBy(const Model& model, ValueId value, std::initializer_list<std::string_view> ops, size_t inputCount)
{
    const Node* node = model.producer(original(model, value));
    const bool fits = node && std::ranges::count(ops, node->op.name) > 0 && node->inputs.size() == inputCount;
    return fits && Registry::builtIn(node->op) && !model.function(node->op) ? node : nullptr;
}

std::vector<const Node*> readersOf(const Model& model, ValueId value)
{
    std::vector<const Node*> readers;
    std::vector<ValueId> copies{value};
    for (size_t i = 0; i < copies.size(); ++i) {
        for (const GraphId graph : model.graphsReturning(copies[i]))
            readers.insert(readers.end(), std::ranges::count(model.graph(graph).outputs, copies[i], &Port::value),
                           nullptr);
        for (const NodeId id : model.users(copies[i])) {
            if (const Node& user = model.node(id); !isIdentity(user))
                readers.push_back(&user);
            else if (user.outputs.front() != value)
                copies.push_back(user.outputs.front());
        }
    }
    return readers;
}

std::optional<int64_t> constantInteger(const Facts& facts, ValueId value)
{
    const Fact& fact = facts.of(value);
    if (!fact.value.isTensor() || !isInteger(fact.dtype) || fact.rank() != 0)
        return std::nullopt;
    return fact.tensor().toInt();
}

bool surelyEqual(const PassContext& context, ValueId a, ValueId b)
{
    int budget = 64;
    return computedAlike(context, a, b, budget);
}

} // namespace opscope
