// Products and convolutions of quantised tensors. Sums are exact, in int32.

#include "core/ops/tensors/quantized.h"

#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/nn/filtering.h"
#include "core/dialects/onnx/ops/nn/terms.h"
#include "core/kernels/conv/depthwise.h"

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
    const Term filters = centred(w, parameter(wZero, w.rank() - 1));
    // Float32 holds sums of so few products exactly, and has a kernel for them.
    constexpr int64_t mostTaps = 256;
    if (const Dim taps = w.rank() > 2 ? product(std::span(w.dims()).subspan(1)) : Dim();
        !taps.isNumber() || taps.number() > mostTaps)
        return e.op("Conv", {centred(x, single(xZero)), filters, bias}, e.node().attributes);
    const Term image = e.op("DequantizeLinear", {x, e.scalar(1, DType::Float32), single(xZero)});
    const Term sums = cast(e.op("Conv", {image, cast(filters, DType::Float32)}, e.node().attributes), DType::Int32);
    if (bias && bias.fact().shape && (bias.rank() != 1 || bias.dim(0).differsFrom(w.dim(0))))
        throw Invalid(tr("input %1 must have the shape %2, but has %3", 8, Dims{w.dim(0)}, bias.dims()));
    return bias ? sums + alongChannels(bias, w.rank()) : sums;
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

/// For a QLinear op whose weights have `count` rows or columns. The factors are those of rows.
std::optional<kernels::Rescaling> requantization(const OpContext& c, int64_t count)
{
    const Tensor zeroPoint = c.tensorAt(7);
    auto factors = oneOrEach<float>(c.tensorAt(4), count);
    const auto isSingle = [&](size_t input) { return c.tensorAt(input).size() == 1 && c.tensorAt(input).rank() <= 1; };
    if (!factors || factors->empty() || !isSingle(1) || !isSingle(6) || !isSingle(7) || !byteCoding(zeroPoint, {}, 1))
        return std::nullopt;
    const auto inputScale = static_cast<float>(c.tensorAt(1).toDouble());
    const auto outputScale = static_cast<float>(c.tensorAt(6).toDouble());
    for (float& factor : *factors)
        factor = inputScale * factor / outputScale;
    return {{.dtype = zeroPoint.dtype(), .rowFactors = *factors, .zeroPoint = static_cast<int32_t>(zeroPoint.toInt())}};
}

std::vector<Data> multiplyInOnePass(const OpContext& c)
{
    const Tensor b = c.tensorAt(3);
    auto rescaling = b.rank() < 2 ? std::nullopt : requantization(c, b.dim(-1));
    if (!rescaling)
        return {};
    std::swap(rescaling->rowFactors, rescaling->columnFactors);
    return resultOf(multiplyQuantized(c.tensorAt(0), c.tensorAt(2), b, c.tensorAt(5), *rescaling));
}

std::vector<Data> convolveInOnePass(const OpContext& c, bool isScaled)
{
    const Tensor x = c.tensorAt(0);
    const Tensor w = c.tensorAt(isScaled ? 3 : 1);
    const Filtering filtering(c, isScaled ? 3 : 1);
    const Shape shape = toShape(filtering.resultShape());
    kernels::Convolution convolution = filtering.convolution();
    const auto input = byteCoding(x, c.tensorAt(2), 1);
    const auto weights = byteCoding(w, c.tensorAt(isScaled ? 5 : 3), shape[1]);
    auto rescaling = isScaled ? requantization(c, shape[1]) : kernels::Rescaling();
    const Tensor bias = c.tensorAt(8);
    if (!input || !weights || !rescaling || kernels::suitsDepthwise(convolution) || x.size() == 0 || w.size() == 0 ||
        (bias && (bias.dtype() != DType::Int32 || bias.shape() != Shape{shape[1]})))
        return {};
    rescaling->rowBias = *oneOrEach<int32_t>(bias, shape[1]);
    Tensor result(rescaling->dtype, shape);
    convolution.input = x.data();
    convolution.weights = w.data();
    convolution.result = result.mutableData();
    kernels::convolveBytes(convolution, *weights, *input, *rescaling);
    return {result};
}

} // namespace

void defineQuantizedLayers(OpTable& table)
{
    table.category(Category::Layer);
    table.op("MatMulInteger", 10)
        .roles({Role::Quantized})
        .cost(cost::matrixProduct())
        .expansion(matMulInteger)
        .shortcut([](const OpContext& c) {
            return resultOf(multiplyQuantized(c.tensorAt(0), c.tensorAt(2), c.tensorAt(1), c.tensorAt(3)));
        });
    table.op("ConvInteger", 10)
        .roles({Role::Quantized})
        .cost(cost::convolution(1, 0))
        .expansion(convInteger)
        .shortcut([](const OpContext& c) { return convolveInOnePass(c, false); });
    table.op("QLinearMatMul", 10)
        .roles({Role::Quantized, Role::TakesScales})
        .cost(cost::matrixProduct())
        .expansion(qLinearMatMul)
        .shortcut(multiplyInOnePass);
    table.op("QLinearConv", 10)
        .roles({Role::Quantized, Role::TakesScales})
        .cost(cost::convolution(3, 0, 8))
        .expansion(qLinearConv)
        .shortcut([](const OpContext& c) { return convolveInOnePass(c, true); });
}

} // namespace opscope
