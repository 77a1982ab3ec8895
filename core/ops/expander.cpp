#include "core/ops/expander.h"

#include "core/base/job.h"
#include "core/ops/apply.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace opscope {

struct Term::Slot {
    Expander* expander;
    ValueId id;
    Fact fact;
};

const Fact& Term::fact() const
{
    if (!m_slot)
        throw Invalid(tr("a required input is missing"));
    return m_slot->fact;
}

Expander& Term::expander() const
{
    fact();
    return *m_slot->expander;
}

Expander::Expander(const OpCall& call, Mode mode) : OpContext(call), m_mode(mode), m_outputs(outputCount())
{
    for (size_t i = 0; i < inputCount(); ++i)
        m_inputs.push_back(has(i) ? term(node().inputs[i], fact(i)) : Term());
}

Expanded Expander::run(const OpCall& call, const Expansion& expansion, Mode mode)
{
    Expander expander(call, mode);
    expansion(expander);

    Expanded expanded;
    for (size_t i = 0; i < expander.outputCount(); ++i) {
        const Term& output = expander.m_outputs[i];
        if (!output && expander.wants(i))
            throw Unsupported(tr("output %1 of this op is not supported", i));
        expanded.outputs.push_back(output ? output.fact() : Fact());
        expanded.outputIds.push_back(expander.wants(i) ? output.m_slot->id : ValueId::None);
    }
    if (mode == Mode::Record)
        expander.keepRecordedNeeds(expanded);
    return expanded;
}

void Expander::keepRecordedNeeds(Expanded& expanded)
{
    std::unordered_map<ValueId, Tensor> constants;
    for (const Term& term : m_recorded) {
        if (term.fact().value.isTensor())
            constants.emplace(term.m_slot->id, term.tensor());
    }
    // A step on the way whose value is known becomes that value. A result keeps its node, so that folding shows as
    // a step of its own.
    const std::unordered_set results(expanded.outputIds.begin(), expanded.outputIds.end());
    std::unordered_set needed = results;
    for (auto node = m_nodes.rbegin(); node != m_nodes.rend(); ++node) {
        if (std::ranges::none_of(node->outputs, [&](ValueId output) {
                return results.contains(output) || (needed.contains(output) && !constants.contains(output));
            }))
            continue;
        needed.insert(node->inputs.begin(), node->inputs.end());
        for (const ValueId output : node->outputs) {
            needed.insert(output);
            constants.erase(output);
        }
        expanded.nodes.push_back(std::move(*node));
    }
    std::ranges::reverse(expanded.nodes);
    for (const Term& term : m_recorded) {
        if (const ValueId id = term.m_slot->id; needed.contains(id))
            expanded.values.push_back({.id = id, .initializer = constants[id]});
    }
}

Term Expander::term(ValueId id, Fact fact)
{
    Term made;
    made.m_slot = std::make_shared<const Term::Slot>(Term::Slot{this, id, std::move(fact)});
    return made;
}

Term Expander::input(size_t index) const
{
    fact(index);
    return m_inputs[index];
}

Term Expander::optionalInput(size_t index) const
{
    return has(index) ? m_inputs[index] : Term();
}

Terms Expander::inputs(size_t first) const
{
    return {m_inputs.begin() + static_cast<ptrdiff_t>(std::min(first, m_inputs.size())), m_inputs.end()};
}

void Expander::setOutput(size_t index, Term term)
{
    if (index < m_outputs.size())
        m_outputs[index] = std::move(term);
}

void Expander::setOutputs(const Terms& terms)
{
    for (size_t i = 0; i < terms.size(); ++i)
        setOutput(i, terms[i]);
}

Term Expander::op(const char* name, const Terms& inputs, Attributes attributes)
{
    return ops(name, inputs, std::move(attributes), 1).front();
}

Terms Expander::ops(const char* name, const Terms& inputs, Attributes attributes, size_t outputCount)
{
    return apply({onnxDomain, name, expansionOpset}, inputs, std::move(attributes), outputCount);
}

Terms Expander::apply(OpId op, const Terms& inputs, Attributes attributes, size_t outputCount)
{
    return applyNode({.op = std::move(op), .attributes = std::move(attributes)}, inputs, outputCount, false);
}

Terms Expander::checked(OpId op, const Terms& inputs, Attributes attributes, size_t outputCount)
{
    return applyNode({.op = std::move(op), .attributes = std::move(attributes)}, inputs, outputCount, true);
}

Terms Expander::applyNode(Node node, const Terms& inputs, size_t outputCount, bool check)
{
    checkCancelled();
    std::vector<Fact> inputFacts;
    for (const Term& input : inputs) {
        node.inputs.push_back(input ? input.m_slot->id : ValueId::None);
        inputFacts.push_back(input ? input.fact() : Fact());
    }
    while (!node.inputs.empty() && node.inputs.back() == ValueId::None) {
        node.inputs.pop_back();
        inputFacts.pop_back();
    }
    std::generate_n(std::back_inserter(node.outputs), outputCount, newValueId);

    const OpCall inner{call().environment, node, Registry::builtIn(node.op), inputFacts};
    if (check || !inner.op)
        checkNode(inner);
    std::vector<Fact> facts;
    if (m_mode == Mode::Evaluate)
        std::ranges::transform(evaluateOp(inner), std::back_inserter(facts), Fact::of);
    else
        facts = inferOp(inner);

    Terms outputs;
    for (size_t i = 0; i < outputCount; ++i)
        outputs.push_back(term(node.outputs[i], std::move(facts[i])));
    if (m_mode == Mode::Record) {
        node.id = newNodeId();
        m_nodes.push_back(std::move(node));
        m_recorded.insert(m_recorded.end(), outputs.begin(), outputs.end());
    }
    return outputs;
}

Term Expander::constant(Tensor tensor)
{
    Term made = term(newValueId(), Fact::of(std::move(tensor)));
    if (m_mode == Mode::Record)
        m_recorded.push_back(made);
    return made;
}

Term Expander::vector(const Ints& numbers)
{
    return constant(Tensor::ints(numbers));
}

Term Expander::scalar(double number, DType dtype)
{
    return constant(Tensor::fromDoubles(dtype, {}, {number}));
}

Term Expander::index(int64_t number)
{
    return constant(Tensor::scalar(number));
}

Attributes Expander::forward(std::initializer_list<std::string_view> names) const
{
    Attributes attributes;
    for (const std::string_view name : names) {
        if (hasAttribute(name))
            attributes.push_back({std::string(name), attribute(name)});
    }
    return attributes;
}

} // namespace opscope
