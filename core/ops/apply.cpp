#include "core/ops/apply.h"

#include "core/ops/expander.h"
#include "core/ops/registry.h"
#include "core/ops/signature_check.h"

#include <algorithm>

namespace opscope {
namespace {

/// Inference computes with tensors up to this size: enough for shapes, and too little to read a weight.
constexpr int64_t mostFoldedElements = 256;

bool isSmall(const Fact& fact)
{
    const Dim count = fact.shape ? product(*fact.shape) : Dim();
    return count.isNumber() && count.number() <= mostFoldedElements;
}

bool allValuesKnown(const Node& node, const std::vector<Fact>& outputs)
{
    for (size_t i = 0; i < outputs.size(); ++i) {
        if (node.outputs[i] != ValueId::None && !outputs[i].value)
            return false;
    }
    return !outputs.empty();
}

bool fits(const Fact& fact, const Tensor& tensor)
{
    return fact.kind <= DataKind::Tensor && (fact.dtype == DType::Unknown || fact.dtype == tensor.dtype()) &&
           (!fact.shape || std::ranges::equal(*fact.shape, tensor.shape(), std::not_fn(&Dim::differsFrom)));
}

std::vector<Data> runKernel(const OpCall& call, const std::vector<Fact>& facts)
{
    KernelContext context(call, facts);
    if (call.op.definition->kernel && (call.op.has(Trait::Stateful) || !allValuesKnown(call.node, facts)))
        call.op.definition->kernel(context);
    std::vector<Data> outputs = context.takeOutputs();
    for (size_t i = 0; i < outputs.size(); ++i) {
        if (!context.wants(i))
            continue;
        if (!outputs[i])
            throw Unsupported(tr("output %1 of this op is not supported", i));
        if (!call.op.has(Trait::Native) && outputs[i].isTensor() && !fits(facts[i], outputs[i].tensor())) {
            throw Invalid(tr("output %1 should be %2, but came out as %3", i, facts[i], outputs[i].tensor()));
        }
    }
    return outputs;
}

void testAmbiguity(const OpCall& call)
{
    if (!call.op.definition->ambiguity || !call.environment.noteAmbiguity)
        return;
    try {
        if (std::optional<Ambiguity> found = call.op.definition->ambiguity(OpContext(call)))
            call.environment.noteAmbiguity(call.node, std::move(*found));
    } catch (const NotKnown&) {
        // Only a run would show it.
    }
}

} // namespace

void checkNode(const OpCall& call)
{
    if (!call.node.faults.empty())
        throw Invalid(call.node.faults.front());
    if (!call.op)
        throw Unsupported(Registry::explainUnsupported(call.node.op));
    checkStructure(*call.op.signature, call.node);
    if (call.node.sources.empty())
        checkInputTypes(*call.op.signature, call.node, call.inputs);
}

bool isFoldable(const OpCall& call)
{
    if (call.op.has(Trait::Stateful) || call.op.has(Trait::Random) || call.op.has(Trait::Native) ||
        hasRole(call.node, {Role::Quantizes, Role::Dequantizes}))
        return false;
    for (size_t i = 0; i < call.inputs.size(); ++i) {
        if (call.node.inputs[i] != ValueId::None && !call.inputs[i].value)
            return false;
    }
    return true;
}

std::vector<Fact> inferOp(const OpCall& call)
{
    const OpDefinition& definition = *call.op.definition;
    std::vector<Fact> facts = outputTypes(*call.op.signature, call.node, call.inputs);
    try {
        if (definition.rule) {
            ShapeContext context(call, facts);
            definition.rule(context);
            const auto isSmallOrAbsent = [](const Fact& fact) { return fact.kind == DataKind::None || isSmall(fact); };
            if (isFoldable(call) && !allValuesKnown(call.node, facts) &&
                std::ranges::all_of(call.inputs, isSmallOrAbsent) && std::ranges::all_of(facts, isSmallOrAbsent))
                std::ranges::transform(evaluateOp(call), facts.begin(), Fact::of);
        } else {
            const Expanded expanded = Expander::run(call, definition.expansion, Expander::Mode::Infer);
            std::ranges::transform(expanded.outputs, facts, facts.begin(), refine);
        }
    } catch (const NotKnown&) {
        // What the rule said before it stopped still holds.
    }
    testAmbiguity(call);
    return facts;
}

std::vector<Data> evaluateOp(const OpCall& call, const std::vector<DType>* types)
{
    const OpDefinition& definition = *call.op.definition;
    if (std::vector<Data> outputs = definition.shortcut ? definition.shortcut(OpContext(call)) : std::vector<Data>();
        !outputs.empty())
        return outputs;
    if (!definition.kernel && definition.expansion) {
        std::vector<Data> outputs;
        for (Fact& fact : Expander::run(call, definition.expansion, Expander::Mode::Evaluate).outputs)
            outputs.push_back(std::move(fact.value));
        return outputs;
    }
    std::vector<Fact> facts =
        types ? std::vector<Fact>(types->size()) : outputTypes(*call.op.signature, call.node, call.inputs);
    for (size_t i = 0; types && i < facts.size(); ++i) {
        facts[i].dtype = (*types)[i];
        facts[i].kind = (*types)[i] == DType::Unknown ? DataKind::None : DataKind::Tensor;
    }
    if (!definition.has(Trait::Native)) {
        ShapeContext context(call, facts);
        definition.rule(context);
    }
    return runKernel(call, facts);
}

} // namespace opscope
