// Comparisons, logic, bitwise operations and Where.

#include "core/dialects/onnx/ops/math/upgrades.h"
#include "core/dialects/onnx/ops/tensor/elements.h"
#include "core/dialects/onnx/ops/tensor/sizes.h"
#include "core/ops/tensors/elementwise.h"

namespace opscope {
namespace {

using kernels::BinaryOp;
using kernels::UnaryOp;

/// A bool element: true or false if one of them is proven, and otherwise unknown.
Dim truth(bool isTrue, bool isFalse)
{
    return isTrue || isFalse ? Dim(isTrue ? 1 : 0) : Dim();
}

Dim atLeast(const Dim& a, const Dim& b)
{
    return truth((a - b).isNonNegative(), (b - a - 1).isNonNegative());
}

Dim chosen(const Dims& x)
{
    if (x[0].isNumber())
        return x[0] == 0 ? x[2] : x[1];
    return x[1] == x[2] ? x[1] : Dim();
}

void defineComparisons(OpTable& table)
{
    const auto define = [](OpTable::Entry entry, BinaryOp op, ElementRule rule) {
        return entry.rule(elementwiseRule(rule, DType::Bool)).kernel(kernelOf(op));
    };
    define(defineSince7(table, "Equal"), BinaryOp::Equal, [](const Dims& x) {
        return truth(x[0] == x[1], x[0].differsFrom(x[1]));
    }).traits({Trait::Commutative});
    define(defineSince7(table, "Less"), BinaryOp::Less, [](const Dims& x) { return atLeast(x[1], x[0] + 1); });
    define(defineSince7(table, "Greater"), BinaryOp::Greater, [](const Dims& x) { return atLeast(x[0], x[1] + 1); });
    define(table.op("LessOrEqual", 12), BinaryOp::LessOrEqual, [](const Dims& x) { return atLeast(x[1], x[0]); });
    define(table.op("GreaterOrEqual", 12), BinaryOp::GreaterOrEqual, [](const Dims& x) { return atLeast(x[0], x[1]); });

    table.op("IsNaN", 9).rule(sameShape).kernel(kernelOf(UnaryOp::IsNaN));
    table.op("IsInf", 10).rule(sameShape).kernel([](KernelContext& c) {
        c.setOutput(0, applyUnary(UnaryOp::IsInf, c.input(0), c.flag("detect_negative"), c.flag("detect_positive")));
    });
}

void shift(KernelContext& c)
{
    const BinaryOp op = c.choice("direction", {"LEFT", "RIGHT"}) == 0 ? BinaryOp::ShiftLeft : BinaryOp::ShiftRight;
    c.setOutput(0, applyBinary(op, c.input(0), c.input(1)));
}

} // namespace

void defineLogic(OpTable& table)
{
    table.category(Category::Math, {Role::Elementwise});
    defineComparisons(table);

    const auto anyOrder = {Trait::Commutative};
    defineSince7(table, "And")
        .traits(anyOrder)
        .rule(elementwiseRule([](const Dims& x) { return x[0] * x[1]; }))
        .kernel(kernelOf(BinaryOp::And));
    defineSince7(table, "Or")
        .traits(anyOrder)
        .rule(elementwiseRule([](const Dims& x) { return 1 - (1 - x[0]) * (1 - x[1]); }))
        .kernel(kernelOf(BinaryOp::Or));
    defineSince7(table, "Xor").traits(anyOrder).rule(broadcastInputs).kernel(kernelOf(BinaryOp::Xor));
    table.op("Not").rule(elementwiseRule([](const Dims& x) { return 1 - x[0]; })).kernel(kernelOf(UnaryOp::Not));
    table.op("Where", 9).rule(elementwiseRule(chosen)).kernel([](KernelContext& c) {
        c.setOutput(0, selectTensor(c.input(0), c.input(1), c.input(2)));
    });

    table.op("BitwiseAnd", 18).traits(anyOrder).rule(broadcastInputs).kernel(kernelOf(BinaryOp::And));
    table.op("BitwiseOr", 18).traits(anyOrder).rule(broadcastInputs).kernel(kernelOf(BinaryOp::Or));
    table.op("BitwiseXor", 18).traits(anyOrder).rule(broadcastInputs).kernel(kernelOf(BinaryOp::Xor));
    table.op("BitwiseNot", 18).rule(sameShape).kernel(kernelOf(UnaryOp::Not));
    table.op("BitShift", 11).rule(broadcastInputs).kernel(shift);
}

} // namespace opscope
