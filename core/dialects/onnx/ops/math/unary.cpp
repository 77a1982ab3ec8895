// Functions of one element: plain mathematics, and the activations that look at no neighbour.

#include "core/base/small_float.h"
#include "core/dialects/onnx/ops/math/upgrades.h"
#include "core/dialects/onnx/ops/tensor/elements.h"
#include "core/dialects/onnx/ops/tensor/sizes.h"
#include "core/ops/tensors/elementwise.h"

#include <numbers>

namespace opscope {
namespace {

using kernels::BinaryOp;
using kernels::UnaryOp;

void define(OpTable::Entry entry, UnaryOp op, const char* first = nullptr, const char* second = nullptr)
{
    entry.rule(sameShape).kernel(kernelOf(op, first, second));
}

/// For the functions of real numbers that ONNX also allows on integers, where the result is truncated.
Tensor applyReal(UnaryOp op, const Tensor& x, double first = 0, double second = 0)
{
    const Tensor real = isInteger(x.dtype()) ? castTensor(x, DType::Float64) : x;
    return castTensor(applyUnary(op, real, first, second), x.dtype());
}

double largestFinite(DType dtype)
{
    if (isSmallFloat(dtype))
        return decodeSmallFloat(dtype, encodeSmallFloat(dtype, std::numeric_limits<double>::max(), true));
    return dtype == DType::Float32 ? std::numeric_limits<float>::max() : std::numeric_limits<double>::max();
}

void clipRule(ShapeContext& c)
{
    for (size_t bound = 1; bound < c.inputCount(); ++bound) {
        if (c.has(bound) && c.input(bound).shape && product(c.input(bound).dims()).differsFrom(1))
            throw Invalid(tr("a bound must be a single number, but its shape is %1", c.input(bound).dims()));
    }
    sameShape(c);
}

void clip(KernelContext& c)
{
    Tensor x = c.input(0);
    if (isFloat(x.dtype())) {
        // A bound that is left out is the largest finite number, so that infinity is clipped too.
        const double limit = largestFinite(x.dtype());
        const double lowest = c.has(1) ? c.input(1).toDouble() : -limit;
        return c.setOutput(0, applyUnary(UnaryOp::Clip, x, lowest, c.has(2) ? c.input(2).toDouble() : limit));
    }
    if (c.has(1))
        x = applyBinary(BinaryOp::Maximum, x, c.input(1).reshaped({}));
    c.setOutput(0, c.has(2) ? applyBinary(BinaryOp::Minimum, x, c.input(2).reshaped({})) : x);
}

void clipWithAttributes(Expander& e)
{
    const Term x = e.input(0);
    const auto bound = [&](const char* name) {
        // The attributes default to the limits of float32, which only float64 goes beyond.
        const bool matters = e.hasAttribute(name) || (e.findAttribute(name) && x.dtype() == DType::Float64);
        return matters ? scalarLike(x, e.real(name)) : Term();
    };
    upgrade(e, {x, bound("min"), bound("max")});
}

void preluRule(ShapeContext& c)
{
    sameShape(c);
    const Dims& shape = c.input(0).dims();
    if (contradicts(c.input(0), Fact::tensorOf(DType::Unknown, broadcastDims(shape, c.input(1).dims()))))
        throw Invalid(tr("the slope's shape %1 does not broadcast to %2", c.input(1).dims(), shape));
}

/// Before version 7, a vector of slopes has one for each channel.
void preluByChannel(Expander& e)
{
    const Term slope = e.input(1);
    upgrade(e, {e.input(0), slope.rank() == 1 ? withTrailingAxes(slope, e.input(0).rank() - 2) : slope});
}

/// The expansion of an activation that is a formula, with small floats rounded only at its end.
Expansion formula(Term (*function)(Expander&, const Term&))
{
    return [function](Expander& e) {
        const DType dtype = e.input(0).dtype();
        e.setOutput(0, cast(function(e, cast(e.input(0), computeType(dtype))), dtype));
    };
}

Term gelu(Expander& e, const Term& x)
{
    using std::numbers::inv_sqrtpi, std::numbers::sqrt2;
    const Term curve = e.choice("approximate", {"none", "tanh"}) == 0
                           ? e.op("Erf", {x / sqrt2})
                           : e.op("Tanh", {(x + e.op("Pow", {x, scalarLike(x, 3)}) * 0.044715) * (sqrt2 * inv_sqrtpi)});
    return x * 0.5 * (curve + 1);
}

Term mish(Expander& e, const Term& x)
{
    return x * e.op("Tanh", {e.op("Softplus", {x})});
}

Term swish(Expander& e, const Term& x)
{
    return x * e.op("Sigmoid", {e.real("alpha") == 1 ? x : x * e.real("alpha")});
}

} // namespace

void defineUnaryMath(OpTable& table)
{
    table.category(Category::Math, {Role::Elementwise});
    defineSince6(table, "Neg")
        .rule(elementwiseRule([](const Dims& x) { return 0 - x[0]; }))
        .kernel(kernelOf(UnaryOp::Neg));
    defineSince6(table, "Abs")
        .rule(elementwiseRule([](const Dims& x) { return atLeastZero(x[0]) + atLeastZero(0 - x[0]); }))
        .kernel(kernelOf(UnaryOp::Abs));
    define(defineSince6(table, "Ceil"), UnaryOp::Ceil);
    define(defineSince6(table, "Floor"), UnaryOp::Floor);
    define(defineSince6(table, "Exp"), UnaryOp::Exp);
    define(defineSince6(table, "Log"), UnaryOp::Log);
    define(defineSince6(table, "Reciprocal"), UnaryOp::Reciprocal);
    define(defineSince6(table, "Sqrt"), UnaryOp::Sqrt);
    define(table.op("Round", 11), UnaryOp::Round);
    define(table.op("Sign", 9), UnaryOp::Sign);
    define(table.op("Sin", 7), UnaryOp::Sin);
    define(table.op("Cos", 7), UnaryOp::Cos);
    define(table.op("Tan", 7), UnaryOp::Tan);
    define(table.op("Asin", 7), UnaryOp::Asin);
    define(table.op("Acos", 7), UnaryOp::Acos);
    define(table.op("Atan", 7), UnaryOp::Atan);
    define(table.op("Sinh", 9), UnaryOp::Sinh);
    define(table.op("Cosh", 9), UnaryOp::Cosh);
    define(table.op("Asinh", 9), UnaryOp::Asinh);
    define(table.op("Acosh", 9), UnaryOp::Acosh);
    define(table.op("Atanh", 9), UnaryOp::Atanh);
    table.op("Erf", 9).rule(sameShape).kernel(
        [](KernelContext& c) { c.setOutput(0, applyReal(UnaryOp::Erf, c.input(0))); });
}

void defineActivations(OpTable& table)
{
    table.category(Category::Activation, {Role::Elementwise});
    define(defineSince6(table, "Relu"), UnaryOp::Relu);
    define(defineSince6(table, "Sigmoid"), UnaryOp::Sigmoid);
    define(defineSince6(table, "Tanh"), UnaryOp::Tanh);
    define(defineSince6(table, "LeakyRelu"), UnaryOp::LeakyRelu, "alpha");
    define(defineSince6(table, "Selu"), UnaryOp::Selu, "alpha", "gamma");
    define(defineSince6(table, "HardSigmoid"), UnaryOp::HardSigmoid, "alpha", "beta");
    define(table.op("Celu", 12), UnaryOp::Celu, "alpha");
    define(table.op("HardSwish", 14), UnaryOp::HardSwish);
    define(table.op("Softplus"), UnaryOp::Softplus);
    define(table.op("Softsign"), UnaryOp::Softsign);
    define(table.op("ThresholdedRelu", 10), UnaryOp::ThresholdedRelu, "alpha");
    table.op("ThresholdedRelu", 1, 9)
        .signature("(X: T) -> (Y: T) <T: float16|float32|float64> {alpha: float = 1.0}")
        .summary(tr("Keeps what is above alpha, and makes the rest zero."))
        .expansion([](Expander& e) { upgrade(e, e.inputs(), e.forward({"alpha"})); });
    defineSince6(table, "Elu").rule(sameShape).kernel([](KernelContext& c) {
        c.setOutput(0, applyUnary(UnaryOp::Selu, c.input(0), c.real("alpha"), 1));
    });
    table.op("Shrink", 9).rule(sameShape).kernel([](KernelContext& c) {
        c.setOutput(0, applyReal(UnaryOp::Shrink, c.input(0), c.real("lambd"), c.real("bias")));
    });

    table.op("Clip", 1, 10).expansion(clipWithAttributes);
    table.op("Clip", 11).rule(clipRule).kernel(clip);
    table.op("PRelu", 1, 6).expansion(preluByChannel);
    table.op("PRelu", 7).rule(preluRule).kernel(kernelOf(BinaryOp::ScaleNegative));

    table.op("Gelu", 20).rule(sameShape).expansion(formula(gelu));
    table.op("Mish", 18).rule(sameShape).expansion(formula(mish));
    table.op("Swish", 24).rule(sameShape).expansion(formula(swish));
}

} // namespace opscope
