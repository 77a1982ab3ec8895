#include "core/dialects/onnx/passes/legalize/rules.h"
#include "core/dialects/onnx/passes/simplify/matching.h"
#include "core/ops/expander.h"
#include "core/rewrite/rewriting.h"

#include <algorithm>

namespace opscope {
namespace {

/// Whether each element of the result is one of the input, wherever it lies.
bool onlyMoves(const Node& node)
{
    return isAnyOf(node, {"Where", "Pad", "Trilu", "Tile", "Expand", "DepthToSpace", "SpaceToDepth"}) ||
           (node.op.name == "Resize" && textAttribute(node, "mode", "nearest") == "nearest");
}

bool onlyMovesOrCompares(const Node& node)
{
    return onlyMoves(node) || isAnyOf(node, {"Max", "Min", "ReduceMax", "ReduceMin", "MaxPool", "ArgMax", "ArgMin",
                                             "TopK", "Clip", "Relu", "Unique", "NonZero"});
}

/// Whether the bits of the result are the same for signed and unsigned integers.
bool ignoresSigns(const Node& node)
{
    return onlyMoves(node) || isAnyOf(node, {"Neg", "CumSum", "Einsum", "NonZero"});
}

/// The types in which the node gives what it gives in `dtype`, best first. Casting back wraps as the narrow op would.
std::vector<DType> standIns(const Node& node, DType dtype)
{
    std::vector<DType> types{dtype};
    if (isSmallFloat(dtype))
        types.push_back(DType::Float32);
    if (dtype == DType::Bool && onlyMovesOrCompares(node))
        types.insert(types.end(), {DType::UInt8, DType::Int32, DType::Float32});
    if (dtype == DType::UInt64 && ignoresSigns(node))
        types.push_back(DType::Int64);
    if (!isInteger(dtype) || bitWidth(dtype) > 32)
        return types;
    if (node.op.name == "BitShift")
        return {dtype, DType::UInt32};
    if (bitWidth(dtype) < 32)
        types.push_back(DType::Int32);
    types.push_back(DType::Int64);
    if (onlyMovesOrCompares(node))
        types.push_back(bitWidth(dtype) < 32 ? DType::Float32 : DType::Float64);
    return types;
}

/// Every way to choose the types of the node's inputs, the own ones first.
std::vector<TypeChoice> choicesFor(const Node& node, const Signature& signature, const TypeChoice& own)
{
    std::vector<TypeChoice> choices{own};
    for (const auto& [variable, dtype] : own) {
        if (std::ranges::count(signature.inputs, variable, &PortSpec::type) == 0)
            continue;
        std::vector<TypeChoice> more;
        for (const DType standIn : standIns(node, dtype)) {
            for (TypeChoice choice : choices) {
                choice[variable] = standIn;
                more.push_back(std::move(choice));
            }
        }
        choices = std::move(more);
    }
    return choices;
}

} // namespace

bool isRunnable(const Node& node, const Signature& signature, TypeChoice types, const KernelTable* table)
{
    const auto isAllowed = [&](const auto& variable) {
        const auto chosen = types.find(variable.first);
        return chosen == types.end() || variable.second.allows(chosen->second);
    };
    if (!std::ranges::all_of(signature.types, isAllowed))
        return false;
    if (table && !signature.inputs.empty() && types.contains(signature.inputs.front().type))
        types["*"] = types.at(signature.inputs.front().type);
    static const KernelTable& usual = *KernelTable::builtIn("cpu");
    return table ? table->hasKernel(node.op, signature.since, types)
                 : signature.since > usual.newestOpset() || usual.hasKernel(node.op, signature.since, types);
}

std::optional<Rewrite> widenTypes(const PassContext& context, const Node& node, const Signature& signature,
                                  const KernelTable* table)
{
    // What these give depends on the width of their input, or cannot be cast back.
    for (const char* part : {"Cast", "uantize", "QLinear", "Sequence", "Optional"}) {
        if (node.op.name.find(part) != std::string::npos && node.op.name != "ReverseSequence")
            return std::nullopt;
    }
    const TypeChoice own = typesOf(context.facts, node, signature);
    const std::vector<TypeChoice> choices = choicesFor(node, signature, own);
    const auto chosen = std::ranges::find_if(
        choices, [&](const TypeChoice& types) { return isRunnable(node, signature, types, table); });
    if (chosen == choices.end() || *chosen == own || !node.subgraphs().empty())
        return std::nullopt;

    const auto widened = [&](Expander& e) {
        Terms inputs = e.inputs();
        const std::vector<PortSlot> slots = assignPorts(signature.inputs, node.attributes, inputs.size());
        for (size_t i = 0; i < inputs.size(); ++i) {
            if (!inputs[i] || !slots[i].spec || !chosen->contains(slots[i].spec->type))
                continue;
            inputs[i] = cast(inputs[i], chosen->at(slots[i].spec->type));
        }
        const Terms results = e.apply(node.op, inputs, node.attributes, e.outputCount());
        for (size_t i = 0; i < results.size(); ++i)
            e.setOutput(i, e.wants(i) ? cast(results[i], context.facts.of(node.outputs[i]).type()) : Term());
    };
    return expandNode(context, node, widened, "widen-type");
}

} // namespace opscope
