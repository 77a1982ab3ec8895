// Products and convolutions of quantised tensors. Sums are exact, in int32.

#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/nn/terms.h"

namespace opscope {
namespace {

/// A scale or zero point, shaped to broadcast. A vector lies along the axis that has `axesAfter` more behind it.
Term parameter(const Term& given, int64_t axesAfter)
{
    if (!given || given.rank() != 1)
        return given;
    return given.dim(0) == 1 ? reshape(given, Ints()) : unsqueeze(given, countUp(1, axesAfter + 1));
}

/// A scale or zero point that holds for a whole tensor.
Term single(const Term& given)
{
    if (given && product(given.dims()).differsFrom(1))
        throw Invalid(tr("a scale or zero point that must be one number has the shape %1", given.dims()));
    return given ? reshape(given, Ints()) : given;
}

Term centred(const Term& x, const Term& zeroPoint)
{
    const DType dtype = isFloat(x.dtype()) ? DType::Float32 : DType::Int32;
    return zeroPoint ? cast(x, dtype) - cast(zeroPoint, dtype) : cast(x, dtype);
}

Term multiplied(Expander& e, const Term& a, const Term& aZero, const Term& b, const Term& bZero)
{
    const Term left = centred(a, parameter(aZero, 1));
    const Term right = centred(b, parameter(bZero, 0));
    if (left.dtype() == right.dtype())
        return e.op("MatMul", {left, right});
    return e.op("MatMul", {cast(left, DType::Float32), cast(right, DType::Float32)});
}

Term convolved(Expander& e, const Term& x, const Term& xZero, const Term& w, const Term& wZero, const Term& bias)
{
    return e.op("Conv", {centred(x, single(xZero)), centred(w, parameter(wZero, w.rank() - 1)), bias},
                e.node().attributes);
}

/// Both QLinear ops have the result's scale and zero point as inputs 6 and 7.
void requantize(Expander& e, const Term& sums, const Term& leftScale, const Term& rightScale)
{
    const Term factor = widen(leftScale) * widen(rightScale) / widen(single(e.input(6)));
    e.setOutputs(e.apply({onnxDomain, "QuantizeLinear", 21},
                         {cast(sums, DType::Float32) * factor, e.scalar(1, DType::Float32), single(e.input(7))}));
}

void matMulInteger(Expander& e)
{
    e.setOutput(0, multiplied(e, e.input(0), e.optionalInput(2), e.input(1), e.optionalInput(3)));
}

void convInteger(Expander& e)
{
    e.setOutput(0, convolved(e, e.input(0), e.optionalInput(2), e.input(1), e.optionalInput(3), {}));
}

void qLinearMatMul(Expander& e)
{
    requantize(e, multiplied(e, e.input(0), e.input(2), e.input(3), e.input(5)), parameter(e.input(1), 1),
               parameter(e.input(4), 0));
}

void qLinearConv(Expander& e)
{
    const Term sums = convolved(e, e.input(0), e.input(2), e.input(3), e.input(5), e.optionalInput(8));
    requantize(e, sums, single(e.input(1)), parameter(e.input(4), sums.rank() - 2));
}

} // namespace

void defineQuantizedLayers(OpTable& table)
{
    table.category(Category::Layer);
    table.op("MatMulInteger", 10).roles({Role::Quantized}).cost(cost::matrixProduct()).expansion(matMulInteger);
    table.op("ConvInteger", 10).roles({Role::Quantized}).cost(cost::convolution(1, 0)).expansion(convInteger);
    table.op("QLinearMatMul", 10)
        .roles({Role::Quantized, Role::TakesScales})
        .cost(cost::matrixProduct())
        .expansion(qLinearMatMul);
    table.op("QLinearConv", 10)
        .roles({Role::Quantized, Role::TakesScales})
        .cost(cost::convolution(3, 0, 8))
        .expansion(qLinearConv);
}

} // namespace opscope
