// Linear quantisation: per tensor, per axis or in blocks.

#include "core/dialects/onnx/ops/ambiguities.h"
#include "core/dialects/onnx/ops/math/reducing.h"
#include "core/kernels/quantized/linear.h"
#include "core/ops/op_table.h"
#include "core/ops/tensors/elementwise.h"
#include "core/ops/tensors/movement.h"
#include "core/ops/tensors/quantized.h"

namespace opscope {
namespace {

using kernels::BinaryOp;
using kernels::UnaryOp;

/// The type that an attribute gives, where 0 stands for none.
DType statedType(const OpContext& c, const char* name)
{
    return c.flag(name) ? c.attribute(name).toType() : DType::Unknown;
}

/// Checks the shape of the scale or the zero point.
void checkParameter(const ShapeContext& c, size_t input)
{
    const Dims& given = c.input(input).dims();
    if (!product(given).differsFrom(1))
        return;
    const int64_t block = c.integer("block_size", 0);
    const int64_t axis = normalizeAxis(c.integer("axis", 1), c.input(0).rank());
    Dims expected{c.input(0).dim(axis)};
    if (block > 0) {
        expected = c.input(0).dims();
        expected[axis] = ceilDivide(expected[axis], block);
    }
    if (contradicts(c.input(input), Fact::tensorOf(DType::Unknown, expected)))
        throw Invalid(tr("input %1 must be one number or have the shape %2, but has %3", input, expected, given));
}

void checkParameters(ShapeContext& c)
{
    sameShape(c);
    if (c.integer("block_size", 0) < 0)
        c.refuseAttribute("block_size");
    checkParameter(c, 1);
    if (c.has(2))
        checkParameter(c, 2);
}

/// The scale or the zero point as `dtype`, in a shape that broadcasts to the data's.
Tensor parameter(const KernelContext& c, size_t input, DType dtype)
{
    const Tensor given = castTensor(c.input(input), dtype);
    if (given.size() == 1)
        return given.reshaped({});
    const Tensor& x = c.input(0);
    const int64_t axis = normalizeAxis(c.integer("axis", 1), x.rank());
    const int64_t block = c.integer("block_size", 0);
    if (block == 0) {
        Shape shape(x.rank() - axis, 1);
        shape.front() = given.size();
        return given.reshaped(shape);
    }
    Ints blocks = countUp(0, x.dim(axis));
    for (int64_t& position : blocks)
        position /= block;
    return gatherTensor(given, axis, std::move(blocks));
}

/// Rounds, adds the zero point, and saturates. Float32 holds every integer of the types that come here.
Tensor toIntegers(const Tensor& scaled, const Tensor& zeroPoint, DType dtype)
{
    if (!isInteger(dtype) || bitWidth(dtype) > 16)
        refuseType(dtype);
    const int levels = 1 << bitWidth(dtype);
    const int lowest = isSignedInteger(dtype) ? -levels / 2 : 0;
    const Tensor shifted = applyBinary(BinaryOp::Add, applyUnary(UnaryOp::Round, scaled), zeroPoint);
    return castTensor(applyUnary(UnaryOp::Clip, shifted, lowest, lowest + levels - 1), dtype);
}

void quantizeRule(ShapeContext& c)
{
    const DType stated = statedType(c, "output_dtype");
    const DType given = c.has(2) ? c.input(2).dtype : DType::Unknown;
    if (stated != DType::Unknown && given != DType::Unknown && stated != given)
        throw Invalid(tr("output_dtype says %1, but the zero point is %2", stated, given));
    c.setType(0, stated != DType::Unknown ? stated : (c.has(2) ? given : DType::UInt8));
    checkParameters(c);
}

/// The type in which QuantizeLinear divides.
DType divisionType(const KernelContext& c)
{
    const DType dtype = c.flag("precision") ? statedType(c, "precision") : c.input(1).dtype();
    if (isInteger(dtype))
        return DType::Float64;
    return bitWidth(dtype) < 16 ? DType::Float32 : dtype;
}

Tensor inOnePass(const KernelContext& c, const kernels::Loop& loop, const Tensor& x, DType dtype)
{
    const Tensor zeroPoint = c.has(2) ? parameter(c, 2, DType::Float32) : Tensor::scalar(0.0F);
    return mapTensors(loop, {x, parameter(c, 1, DType::Float32), zeroPoint}, dtype);
}

void quantize(KernelContext& c)
{
    const DType precision = divisionType(c);
    const DType dtype = c.outputFact(0).type();
    if (precision == DType::Float32 && isInteger(dtype))
        return c.setOutput(0, inOnePass(c, kernels::quantizeLoop(dtype), castTensor(c.input(0), precision), dtype));
    const Tensor scaled =
        widened(applyBinary(BinaryOp::Divide, castTensor(c.input(0), precision), parameter(c, 1, precision)));
    const Tensor zeroPoint = c.has(2) ? parameter(c, 2, scaled.dtype()) : Tensor::zeros(scaled.dtype(), {});
    if (!isFloat(dtype))
        return c.setOutput(0, toIntegers(scaled, zeroPoint, dtype));
    const Tensor shifted = c.has(2) ? applyBinary(BinaryOp::Add, scaled, zeroPoint) : scaled;
    c.setOutput(0, castTensor(shifted, dtype, {.saturate = c.flag("saturate")}));
}

void dequantizeRule(ShapeContext& c)
{
    c.setType(0, c.flag("output_dtype") ? statedType(c, "output_dtype") : c.input(1).dtype);
    checkParameters(c);
}

void dequantize(KernelContext& c)
{
    const DType dtype = c.outputFact(0).type();
    const DType wide = computeType(dtype);
    if (const Tensor& x = c.input(0); wide == DType::Float32 && isInteger(x.dtype()) && bitWidth(x.dtype()) <= 16)
        return c.setOutput(0, castTensor(inOnePass(c, kernels::dequantizeLoop(x.dtype()), x, wide), dtype));
    // An int32 may have more digits than the product's type.
    const DType exact = c.input(0).dtype() == DType::Int32 ? DType::Int64 : wide;
    Tensor steps = castTensor(c.input(0), exact);
    if (c.has(2))
        steps = applyBinary(BinaryOp::Subtract, steps, parameter(c, 2, exact));
    c.setOutput(0, castTensor(applyBinary(BinaryOp::Multiply, castTensor(steps, wide), parameter(c, 1, wide)), dtype));
}

void dynamicRule(ShapeContext& c)
{
    c.setShape(1, {});
    c.setShape(2, {});
    sameShape(c);
}

void dynamicKernel(KernelContext& c)
{
    const auto [steps, scale, zeroPoint] = quantizeDynamically(c.input(0));
    c.setOutputs({steps, scale, zeroPoint});
}

} // namespace

void defineQuantization(OpTable& table)
{
    table.category(Category::Quantization, {Role::Quantized}, cost::perResult(2));
    table.op("QuantizeLinear", 10)
        .roles({Role::Quantizes})

        .rule(quantizeRule)
        .kernel(quantize)
        .ambiguity(halfQuantization);
    table.op("DequantizeLinear", 10)
        .roles({Role::Dequantizes, Role::TakesScales})
        .rule(dequantizeRule)
        .kernel(dequantize);
    table.op("DynamicQuantizeLinear", 11)
        .roles({Role::Quantizes})
        .cost(cost::perResult(4))
        .rule(dynamicRule)
        .kernel(dynamicKernel);
}

} // namespace opscope
