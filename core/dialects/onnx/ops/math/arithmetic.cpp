// Arithmetic on two or more broadcast inputs.

#include "core/dialects/onnx/ops/math/upgrades.h"
#include "core/dialects/onnx/ops/tensor/elements.h"
#include "core/dialects/onnx/ops/tensor/sizes.h"
#include "core/ops/tensors/elementwise.h"

#include <numeric>

namespace opscope {
namespace {

using kernels::BinaryOp;

Dim quotientOf(const Dims& x)
{
    // Div rounds towards zero, which is rounding down only if nothing is left over or nothing is negative.
    const Dim floor = x[1] == 0 ? Dim() : floorDivide(x[0], x[1]);
    return (x[0].isNonNegative() && x[1].isNonNegative()) || floor * x[1] == x[0] ? floor : Dim();
}

Dim remainderOf(const Dims& x)
{
    // Where nothing is negative, both kinds of remainder agree.
    return x[0].isNonNegative() && x[1].isNonNegative() ? x[0] - quotientOf(x) * x[1] : Dim();
}

Dim moduloOf(const Dims& x)
{
    return x[1] == 0 ? Dim() : x[0] - floorDivide(x[0], x[1]) * x[1];
}

void modRule(ShapeContext& c)
{
    elementwiseRule(c.flag("fmod") ? remainderOf : moduloOf)(c);
}

Dim largerOf(const Dim& a, const Dim& b)
{
    if ((a - b).isNonNegative() || (b - a).isNonNegative())
        return (a - b).isNonNegative() ? a : b;
    return a.isNumber() ? a + atLeastZero(b - a) : b + atLeastZero(a - b);
}

Dim smallerOf(const Dim& a, const Dim& b)
{
    return a.isNonNegative() && b.isNonNegative() ? smallerSize(a, b) : a + b - largerOf(a, b);
}

template <Dim (*combine)(const Dim&, const Dim&)>
Dim foldElements(const Dims& x)
{
    return std::accumulate(x.begin() + 1, x.end(), x.front(), combine);
}

/// A type in which a power of these types loses nothing that the result could hold.
DType powerType(const Tensor& base, const Tensor& exponent)
{
    const DType dtype = computeType(base.dtype());
    if (dtype == computeType(exponent.dtype()) || isComplex(dtype))
        return dtype;
    if (isInteger(dtype) && isInteger(exponent.dtype()))
        return isSignedInteger(exponent.dtype()) ? DType::Int64 : DType::UInt64;
    const bool fitsFloat32 = exponent.size() == 1 && exponent.toDouble() == static_cast<float>(exponent.toDouble());
    return dtype == DType::Float32 && fitsFloat32 ? dtype : DType::Float64;
}

void power(KernelContext& c)
{
    const DType dtype = powerType(c.input(0), c.input(1));
    const Tensor result = applyBinary(BinaryOp::Power, castTensor(c.input(0), dtype), castTensor(c.input(1), dtype));
    c.setOutput(0, castTensor(result, c.input(0).dtype()));
}

void modulo(KernelContext& c)
{
    c.setOutput(0, applyBinary(c.flag("fmod") ? BinaryOp::Remainder : BinaryOp::Modulo, c.input(0), c.input(1)));
}

void mean(Expander& e)
{
    const DType dtype = e.input(0).dtype();
    Terms parts;
    for (const Term& input : e.inputs())
        parts.push_back(cast(input, computeType(dtype)));
    e.setOutput(0, cast(e.op("Sum", parts) / static_cast<double>(parts.size()), dtype));
}

} // namespace

void defineArithmetic(OpTable& table)
{
    table.category(Category::Math, {Role::Elementwise});
    const auto combining = [](const CostContext& c) { return c.out() * static_cast<double>(c.inputCount() - 1); };
    const auto anyOrder = {Trait::Commutative};
    defineSince7(table, "Add")
        .traits(anyOrder)
        .rule(elementwiseRule([](const Dims& x) { return x[0] + x[1]; }))
        .kernel(kernelOf(BinaryOp::Add));
    defineSince7(table, "Sub")
        .rule(elementwiseRule([](const Dims& x) { return x[0] - x[1]; }))
        .kernel(kernelOf(BinaryOp::Subtract));
    defineSince7(table, "Mul")
        .traits(anyOrder)
        .rule(elementwiseRule([](const Dims& x) { return x[0] * x[1]; }))
        .kernel(kernelOf(BinaryOp::Multiply));
    defineSince7(table, "Div").rule(elementwiseRule(quotientOf)).kernel(kernelOf(BinaryOp::Divide));
    defineSince7(table, "Pow").rule(broadcastInputs).kernel(power);
    table.op("Mod", 10).rule(modRule).kernel(modulo);

    defineSince6(table, "Max")
        .cost(combining)
        .traits(anyOrder)
        .rule(elementwiseRule(foldElements<largerOf>))
        .kernel(kernelOf(BinaryOp::Maximum));
    defineSince6(table, "Min")
        .cost(combining)
        .traits(anyOrder)
        .rule(elementwiseRule(foldElements<smallerOf>))
        .kernel(kernelOf(BinaryOp::Minimum));
    defineSince6(table, "Sum").cost(combining).traits(anyOrder).rule(broadcastInputs).kernel(kernelOf(BinaryOp::Add));
    defineSince6(table, "Mean")
        .cost([](const CostContext& c) { return c.out() * static_cast<double>(c.inputCount()); })
        .like("ReduceMean")
        .traits({Trait::Commutative})
        .rule(broadcastInputs)
        .expansion(mean);
}

} // namespace opscope
