#include "core/dialects/onnx/passes/simplify/symbolic_facts.h"

#include "core/ir/walk.h"
#include "core/ops/apply.h"

#include <algorithm>

namespace opscope {
namespace {

bool hasUnknown(const Dims& dims)
{
    return std::ranges::any_of(dims, &Dim::isUnknown);
}

/// Whether a fact has no gap that symbols could fill.
bool isSettled(const Fact& fact)
{
    if (!fact.shape || hasUnknown(*fact.shape))
        return false;
    const bool mayHoldSizes = (isInteger(fact.dtype) || fact.dtype == DType::Bool) && !fact.value &&
                              fact.hasNumericShape() && (Fact::mostElements - product(*fact.shape)).isNonNegative();
    return !mayHoldSizes || (fact.elements && !hasUnknown(*fact.elements));
}

Fact withSymbols(Fact fact, ValueId value)
{
    for (size_t axis = 0; fact.shape && axis < fact.shape->size(); ++axis) {
        if (Dim& dim = (*fact.shape)[axis]; dim.isUnknown())
            dim = Dim::symbol('#' + std::to_string(static_cast<uint64_t>(value)) + '.' + std::to_string(axis));
    }
    return fact;
}

} // namespace

const Fact& SymbolicFacts::of(ValueId value)
{
    const Model& model = m_context.model;
    if (needsInference(value)) {
        const auto waitsFor = [&](const Node& node) {
            std::vector<NodeId> nodes;
            for (const ValueId input : node.inputs) {
                if (needsInference(input))
                    nodes.push_back(model.producer(input)->id);
            }
            return nodes;
        };
        for (const NodeId id : orderFrom(model, {model.producer(value)->id}, waitsFor).nodes)
            infer(model.node(id));
    }
    return known(value);
}

bool SymbolicFacts::sameShape(ValueId a, ValueId b)
{
    return of(a).shape && of(a).shape == of(b).shape;
}

bool SymbolicFacts::needsInference(ValueId value) const
{
    const Model& model = m_context.model;
    const Node* node = model.producer(value);
    if (!node || m_facts.contains(value) || isSettled(m_context.facts.of(value)) || model.isInput(value) ||
        model.function(node->op) || !m_context.facts.isSound(node->id))
        return false;
    const ResolvedOp op = Registry::builtIn(node->op);
    return op && !op.has(Trait::Native) && !op.has(Trait::Stateful) && bodiesOf(model, *node).empty();
}

const Fact& SymbolicFacts::known(ValueId value)
{
    if (const auto found = m_facts.find(value); found != m_facts.end())
        return found->second;
    const Fact& plain = m_context.facts.of(value);
    return !plain.shape || !hasUnknown(*plain.shape) ? plain : m_facts[value] = withSymbols(plain, value);
}

void SymbolicFacts::infer(const Node& node)
{
    std::vector<Fact> inputs;
    inputs.reserve(node.inputs.size());
    for (const ValueId input : node.inputs)
        inputs.push_back(known(input));
    std::vector<Fact> outputs;
    try {
        const Environment environment{m_context.model, m_context.registry};
        outputs = inferOp({environment, node, Registry::builtIn(node.op), inputs});
    } catch (const Error&) {
        // The symbols show that the node cannot run, which a run will say.
        outputs.resize(node.outputs.size());
    }
    for (size_t i = 0; i < outputs.size(); ++i) {
        if (const ValueId id = node.outputs[i]; id != ValueId::None)
            m_facts.try_emplace(id, withSymbols(refine(outputs[i], m_context.facts.of(id)), id));
    }
}

} // namespace opscope
