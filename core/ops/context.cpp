#include "core/ops/context.h"

#include <algorithm>

namespace opscope {
namespace {

void requireOutputs(size_t given, size_t wanted)
{
    if (given < wanted)
        throw Invalid(tr("it has %1 outputs, but its body gives %2", wanted, given));
}

} // namespace

bool OpContext::has(size_t input) const
{
    return input < inputCount() && node().inputs[input] != ValueId::None;
}

bool OpContext::wants(size_t output) const
{
    return output < outputCount() && node().outputs[output] != ValueId::None;
}

const Fact& OpContext::fact(size_t input) const
{
    if (!has(input))
        throw Invalid(tr("input %1 is missing", input));
    return m_call.inputs[input];
}

bool OpContext::hasAttribute(std::string_view name) const
{
    return opscope::findAttribute(node().attributes, name) != nullptr;
}

const AttributeValue* OpContext::findAttribute(std::string_view name) const
{
    if (const AttributeValue* given = opscope::findAttribute(node().attributes, name)) {
        if (given->kind() == AttributeKind::Reference)
            throw NotKnown(tr("the attribute “%1” depends on the function's caller", name));
        return given;
    }
    const AttributeSpec* spec = m_call.op.signature->attribute(name);
    return spec && spec->defaultValue ? &*spec->defaultValue : nullptr;
}

const AttributeValue& OpContext::attribute(std::string_view name) const
{
    const AttributeValue* value = findAttribute(name);
    if (!value)
        throw Invalid(tr("the required attribute “%1” is missing", name));
    return *value;
}

int64_t OpContext::integer(std::string_view name, int64_t fallback) const
{
    return findAttribute(name) ? integer(name) : fallback;
}

float OpContext::real(std::string_view name, float fallback) const
{
    return findAttribute(name) ? real(name) : fallback;
}

std::string OpContext::text(std::string_view name, const std::string& fallback) const
{
    return findAttribute(name) ? text(name) : fallback;
}

Ints OpContext::ints(std::string_view name, const Ints& fallback) const
{
    return findAttribute(name) ? ints(name) : fallback;
}

size_t OpContext::choice(std::string_view name, std::initializer_list<std::string_view> choices) const
{
    const auto* found = std::ranges::find(choices, text(name));
    if (found == choices.end())
        refuseAttribute(name);
    return static_cast<size_t>(found - choices.begin());
}

void OpContext::refuseAttribute(std::string_view name) const
{
    throw Unsupported(tr("the attribute %1 = %2 is not supported", name, attribute(name)));
}

Body OpContext::body(std::string_view name, size_t index) const
{
    const AttributeValue& value = attribute(name);
    if (index >= value.size())
        throw Invalid(tr("the attribute “%1” has no entry %2", name, index));
    if (value.kind() == AttributeKind::Graph)
        return {&model(), value.toGraphs()[index]};
    const std::string& callee = value.toTexts()[index];
    const Graph* function = model().function({node().op.domain, callee});
    if (!function)
        throw Invalid(tr("the function “%1” is not in the model", callee));
    return {&model(), function->id};
}

std::vector<Fact> ShapeContext::inputs(size_t first) const
{
    const std::span<const Fact> facts = call().inputs.subspan(std::min(first, inputCount()));
    return {facts.begin(), facts.end()};
}

void ShapeContext::setOutput(size_t index, Fact fact)
{
    if (index < m_outputs.size())
        m_outputs[index] = std::move(fact);
}

void ShapeContext::setType(size_t index, DType dtype)
{
    if (index < m_outputs.size()) {
        m_outputs[index].kind = DataKind::Tensor;
        m_outputs[index].dtype = dtype;
    }
}

void ShapeContext::setShape(size_t index, Dims shape)
{
    if (std::ranges::any_of(shape, [](const Dim& dim) { return dim.isNumber() && dim.number() < 0; }))
        throw Invalid(tr("the result would have the impossible shape %1", shape));
    if (index < m_outputs.size()) {
        m_outputs[index].kind = DataKind::Tensor;
        m_outputs[index].shape = std::move(shape);
    }
}

void ShapeContext::setOutputs(std::vector<Fact> facts)
{
    requireOutputs(facts.size(), outputCount());
    facts.resize(outputCount());
    m_outputs = std::move(facts);
}

std::vector<Fact> ShapeContext::infer(const Body& body, std::vector<Fact> arguments) const
{
    if (!call().environment.inferBody)
        throw NotKnown(tr("the results of a body are not known before a run"));
    return call().environment.inferBody(body, std::move(arguments));
}

KernelContext::KernelContext(const OpCall& call, std::span<const Fact> outputFacts)
    : OpContext(call), m_outputFacts(outputFacts), m_allocated(outputFacts.size()), m_outputs(outputFacts.size())
{
}

std::vector<Data> KernelContext::allData(size_t first) const
{
    std::vector<Data> data;
    for (size_t i = first; i < inputCount(); ++i)
        data.push_back(call().inputs[i].value);
    return data;
}

const Fact& KernelContext::outputFact(size_t index) const
{
    if (index >= m_outputFacts.size())
        throw Invalid(tr("output %1 is missing", index));
    return m_outputFacts[index];
}

Tensor& KernelContext::output(size_t index)
{
    const Fact& fact = outputFact(index);
    if (!m_allocated[index])
        m_allocated[index] = Tensor(fact.type(), outputShape(index));
    return m_allocated[index];
}

void KernelContext::setOutput(size_t index, Data data)
{
    if (index < m_outputs.size())
        m_outputs[index] = std::move(data);
}

void KernelContext::setOutputs(std::vector<Data> data)
{
    requireOutputs(data.size(), outputCount());
    data.resize(outputCount());
    m_outputs = std::move(data);
}

Runtime& KernelContext::runtime() const
{
    if (!call().environment.runtime)
        throw NotKnown(tr("the result is not known before a run"));
    return *call().environment.runtime;
}

std::vector<Data> KernelContext::takeOutputs()
{
    for (size_t i = 0; i < m_outputs.size(); ++i) {
        if (!m_outputs[i])
            m_outputs[i] = m_allocated[i] ? Data(m_allocated[i]) : m_outputFacts[i].value;
    }
    return std::move(m_outputs);
}

void sameShape(ShapeContext& context)
{
    context.setShape(0, context.input(0).dims());
}

void broadcastShape(ShapeContext& context)
{
    Dims shape = context.input(0).dims();
    for (size_t i = 1; i < context.inputCount(); ++i)
        shape = broadcastDims(shape, context.input(i).dims());
    context.setShape(0, std::move(shape));
}

void passThrough(ShapeContext& context)
{
    for (size_t i = 0; i < context.outputCount(); ++i) {
        if (context.input(i).kind != DataKind::None)
            context.setOutput(i, context.input(i));
    }
}

} // namespace opscope
