// Removes ONNX ops whose result is one of their inputs, bit for bit: a Cast to the same type; a reshape, Expand, Tile,
// forward Slice or Gather of everything that keeps the shape; a Pad of nothing; a Concat, Split, Sum, Mean, Max or Min
// of one part; x * 1, x / 1, x ^ 1, x - 0, x + 0, x and true, x or false; and a Where that always takes one side.
// Leaves a float's x + 0, which turns -0 into +0, and any of these that broadcasts its input to a larger shape.

#include "core/dialects/onnx/dialect.h"
#include "core/dialects/onnx/passes/flow/tracing.h"
#include "core/dialects/onnx/passes/simplify/matching.h"
#include "core/dialects/onnx/passes/simplify/reshaping.h"
#include "core/dialects/onnx/passes/simplify/symbolic_facts.h"

#include <algorithm>
#include <cmath>

namespace opscope {
namespace {

/// Whether a value is a constant with this number, of this sign if it is a float's zero, in every place.
bool isFilledWith(const PassContext& context, ValueId value, double number)
{
    const Node* spread = madeBy(context.model, value, {"Expand"}, 2);
    const Tensor tensor = constantOf(context, spread ? spread->inputs.front() : value);
    const DType dtype = tensor.dtype();
    if (!tensor || !(isFloat(dtype) || isInteger(dtype) || dtype == DType::Bool))
        return false;
    for (int64_t i = 0; i < tensor.size(); ++i) {
        const double element = tensor.doubleAt(i);
        if (element != number || (isFloat(dtype) && std::signbit(element) != std::signbit(number)))
            return false;
    }
    return true;
}

/// The input that a binary op or Where leaves as it is, but for broadcasting.
ValueId unchangedOperand(const PassContext& context, const Node& node)
{
    const auto beside = [&](size_t constant, double number, size_t other) {
        return isFilledWith(context, node.inputs[constant], number) ? node.inputs[other] : ValueId::None;
    };
    const auto either = [](ValueId a, ValueId b) { return a != ValueId::None ? a : b; };
    if (isAnyOf(node, {"Mul", "And"}))
        return either(beside(1, 1, 0), beside(0, 1, 1));
    if (isAnyOf(node, {"Add", "Or"}))
        return either(beside(1, -0.0, 0), beside(0, -0.0, 1));
    if (isAnyOf(node, {"Div", "Pow"}))
        return beside(1, 1, 0);
    if (node.op.name == "Sub")
        return beside(1, 0, 0);
    return node.op.name == "Where" ? either(beside(0, 1, 1), beside(0, 0, 2)) : ValueId::None;
}

/// Whether the op copies its first input if its result has the same shape.
bool keepsOrder(const PassContext& context, const Node& node)
{
    if (node.op.name == "Slice") {
        const std::optional<Ints> steps = constantInts(context, node, 4);
        return steps && std::ranges::all_of(*steps, [](int64_t step) { return step > 0; });
    }
    if (node.op.name == "Gather") {
        const Tensor indices = constantOf(context, node.inputs[1]);
        return indices.rank() == 1 && indices.toInts() == countUp(0, indices.size());
    }
    return isReshape(node) || isAnyOf(node, {"Expand", "Tile"});
}

bool copiesFirstInput(const PassContext& context, const Node& node)
{
    if (isAnyOf(node, {"Cast", "CastLike"})) {
        // A cast to an 8-bit float saturates infinities.
        const DType dtype = context.facts.of(node.inputs.front()).dtype;
        return dtype != DType::Unknown && dtype == context.facts.of(node.outputs.front()).dtype &&
               dtype != DType::Float8E5M2;
    }
    if (isAnyOf(node, {"Concat", "Sum", "Mean", "Max", "Min"}))
        return node.inputs.size() == 1;
    if (node.op.name == "Pad")
        return isFilledWith(context, node.inputs[1], 0);
    return isAnyOf(node, {"Identity", "Split"});
}

ValueId copiedInput(const PassContext& context, SymbolicFacts& facts, const Node& node)
{
    if (node.inputs.empty() || node.outputs.size() != 1)
        return ValueId::None;
    if (copiesFirstInput(context, node))
        return node.inputs.front();
    const ValueId input = keepsOrder(context, node) ? node.inputs.front() : unchangedOperand(context, node);
    if (input == ValueId::None)
        return input;
    // A scalar broadcasts nothing, even beside a shape that is not known.
    const auto cannotBroadcast = [&](ValueId other) {
        return other == input || context.facts.of(other).shape == Dims();
    };
    const bool isScalarArithmetic = !keepsOrder(context, node) && std::ranges::all_of(node.inputs, cannotBroadcast);
    return isScalarArithmetic || facts.sameShape(input, node.outputs.front()) ? input : ValueId::None;
}

Rule startRemovingNoOps(const PassContext& context)
{
    return onPlainNodes(context, [&context, facts = SymbolicFacts(context)](const Node& node) mutable {
        const ValueId input = copiedInput(context, facts, node);
        return input == ValueId::None
                   ? std::nullopt
                   : bypass(context, node, input, "remove-no-op", tr("%1 changes nothing here", node.op.name));
    });
}

} // namespace

Pass removeNoOpsPass()
{
    return {"remove-no-ops", tr("Removes casts, reshapes and arithmetic that change nothing and only cost time."),
            startRemovingNoOps};
}

} // namespace opscope
