#include "core/dialects/onnx/passes/legalize/rules.h"
#include "core/dialects/onnx/passes/simplify/matching.h"
#include "core/ops/expander.h"
#include "core/rewrite/rewriting.h"

#include <algorithm>

namespace opscope {
namespace {

/// The result of an equation without "->": the ellipsis, then the labels that occur once, in alphabetical order.
std::string impliedResult(const std::string& operand)
{
    std::string result;
    std::ranges::copy_if(operand, std::back_inserter(result),
                         [&](char label) { return label == '.' || std::ranges::count(operand, label) == 1; });
    std::ranges::sort(result);
    return result;
}

} // namespace

std::optional<Rewrite> sumBeforeTransposing(const PassContext& context, const Node& node)
{
    if (!node.op.is(onnxDomain, "Einsum") || node.inputs.size() != 1)
        return std::nullopt;
    std::string equation = textAttribute(node, "equation", "");
    std::erase(equation, ' ');
    const size_t arrow = equation.find("->");
    const std::string operand = equation.substr(0, arrow);
    const std::string result = arrow == std::string::npos ? impliedResult(operand) : equation.substr(arrow + 2);
    std::string kept;
    for (const char label : operand) {
        if (result.find(label) != std::string::npos && (label == '.' || kept.find(label) == std::string::npos))
            kept += label;
    }
    if (kept == operand || kept == result || kept.size() != result.size())
        return std::nullopt;
    const auto inTwoSteps = [&](Expander& e) {
        const Term sums = e.op("Einsum", {e.input(0)}, {{"equation", operand + "->" + kept}});
        e.setOutput(0, e.op("Einsum", {sums}, {{"equation", kept + "->" + result}}));
    };
    return expandNode(context, node, inTwoSteps, "sum-before-transposing");
}

} // namespace opscope
