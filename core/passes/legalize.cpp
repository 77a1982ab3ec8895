// Makes the graph valid ONNX at one opset: upgrades ops to it, and computes in a wider type where the standard does
// not allow an op the node's own. Declines, with the reason, every node that still is not valid.

#include "core/ops/expander.h"
#include "core/ops/signature_catalog.h"
#include "core/passes/opsets.h"
#include "core/passes/rewriting.h"

#include <algorithm>

namespace opscope {
namespace {

/// The types that hold every value of `dtype`, narrowest first. Casting back wraps as the narrow op would.
std::vector<DType> widerTypes(DType dtype)
{
    if (isSmallFloat(dtype))
        return {DType::Float32};
    if (dtype == DType::UInt32 || dtype == DType::Int32)
        return {DType::Int64};
    if (isInteger(dtype) && bitWidth(dtype) < 32)
        return {DType::Int32, DType::Int64};
    return {};
}

/// The type to compute each input in; empty if all are allowed as they are, or one cannot be widened.
std::vector<DType> allowedInputTypes(const PassContext& context, const Node& node, const Signature& signature)
{
    std::vector<DType> types;
    bool isWidened = false;
    for (const PortSlot& slot : assignPorts(signature.inputs, node.attributes, node.inputs.size())) {
        const Fact& fact = context.facts.of(node.inputs[types.size()]);
        types.push_back(fact.dtype);
        if (!slot.spec || signature.typesOf(*slot.spec).allows(fact))
            continue;
        const std::vector<DType> wider = widerTypes(fact.dtype);
        const auto allowed =
            std::ranges::find_if(wider, [&](DType t) { return signature.typesOf(*slot.spec).allows(t); });
        if (allowed == wider.end())
            return {};
        types.back() = *allowed;
        isWidened = true;
    }
    return isWidened ? types : std::vector<DType>();
}

std::optional<Rewrite> widen(const PassContext& context, const Node& node, int opset)
{
    const Signature* signature = standardSignature({node.op.domain, node.op.name, opset});
    // What these give depends on the width of their input.
    const bool countsBits = node.op.name.starts_with("Bit") || node.op.name.starts_with("Cast") ||
                            node.op.name.find("uantize") != std::string::npos;
    if (node.op.domain != onnxDomain || !signature || countsBits || !node.subgraphs().empty())
        return std::nullopt;
    const std::vector<DType> types = allowedInputTypes(context, node, *signature);
    if (types.empty())
        return std::nullopt;

    const auto widened = [&](Expander& e) {
        Terms inputs = e.inputs();
        for (size_t i = 0; i < inputs.size(); ++i)
            inputs[i] = inputs[i] ? cast(inputs[i], types[i]) : Term();
        const Terms results = e.apply(node.op, inputs, node.attributes, e.outputCount());
        for (size_t i = 0; i < results.size(); ++i)
            e.setOutput(i, e.wants(i) ? cast(results[i], context.facts.of(node.outputs[i]).type()) : Term());
    };
    return expandNode(context, node, widened, "widen-type");
}

Rule start(const PassContext& context)
{
    return [&context, opset = neededOpset(context)](const Node& node) {
        std::optional<Rewrite> rewrite = upgradeNode(context, node, opset);
        if (!rewrite)
            rewrite = widen(context, node, opset);
        if (!rewrite)
            checkAtOpset(context, node, opset);
        return rewrite;
    };
}

} // namespace

Pass legalizePass()
{
    return {"legalize", tr("Makes the graph valid ONNX, or says what stands in the way."), start};
}

} // namespace opscope
