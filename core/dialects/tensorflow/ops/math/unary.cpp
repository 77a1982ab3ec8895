// Elementwise functions of one tensor, and activations.

#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/indices.h"
#include "core/dialects/tensorflow/ops/math/careful_formulas.h"
#include "core/dialects/tensorflow/ops/math/complex.h"
#include "core/ops/tensors/elementwise.h"

#include <array>
#include <cmath>

namespace opscope::tf {
namespace {

using Formula = Term (*)(const Term&);

Expansion expansionOf(Formula formula)
{
    return [formula](Expander& e) { e.setOutput(0, formula(e.input(0))); };
}

/// 1 - erf(x) has no digits left from x = 4 on. This is the Chebyshev fit in t = 1 / (1 + |x| / 2) that Numerical
/// Recipes gives, good to 1.2e-7 of the result everywhere.
Term complementaryErf(const Term& x)
{
    if (x.dtype() == DType::Float64)
        throw NotKnown(tr("ONNX cannot compute Erfc to the precision of float64"));
    constexpr std::array coefficients{-0.82215223, 1.48851587, -1.13520398, 0.27886807, -0.18628806,
                                      0.09678418,  0.37409196, 1.00002368,  -1.26551223};
    const Term t = 1 / (unary("Abs", x) * 0.5 + 1);
    Term exponent = scalarLike(x, 0.17087277);
    for (const double coefficient : coefficients)
        exponent = exponent * t + coefficient;
    const Term tail = t * unary("Exp", exponent - x * x);
    return where(binary("Less", x, 0), 2 - tail, tail);
}

Term isFinite(const Term& x)
{
    return binary("Less", unary("Abs", x), std::numeric_limits<double>::infinity());
}

void castTo(Expander& e)
{
    const Term x = e.input(0);
    const DType target = e.attribute("DstT").toType();
    if (x.dtype() != target && (holdsStrings(x.dtype()) || holdsStrings(target)))
        throw Invalid(tr("%1 cannot be cast to %2", x.dtype(), target));
    const bool dropsDigits = !isInteger(target) && target != DType::Bool && !isInteger(x.dtype()) &&
                             x.dtype() != target && (bitWidth(target) <= bitWidth(x.dtype()) || isComplex(target));
    if (e.flag("Truncate") && dropsDigits)
        e.refuseAttribute("Truncate");
    if (isComplex(target) && !isComplex(x.dtype())) {
        const Term real = cast(x, target == DType::Complex64 ? DType::Float32 : DType::Float64);
        return e.setOutput(0, tfOp("Complex", {real, scalarLike(real, 0)}, {{"Tout", target}}));
    }
    const bool keepsRealPart = isComplex(x.dtype()) && !isComplex(target) && target != DType::Bool;
    e.setOutput(0, cast(keepsRealPart ? take(toParts(x), e.index(0), -1) : x, target));
}

void clipByValue(Expander& e)
{
    for (const Term& bound : e.inputs(1)) {
        if (bound.fact().shape && bound.rank() > 0)
            requireSameShape(e.input(0), bound);
    }
    e.setOutput(0, binary("Max", binary("Min", e.input(0), e.input(2)), e.input(1)));
}

void defineRenamed(OpTable& table)
{
    const auto renamed = [&](const char* name, const std::string& summary, const char* onnxName = nullptr) {
        table.op(name).summary(summary).expansion(sameAs(onnxName ? onnxName : name));
    };
    table.category(Category::Math, {Role::Elementwise});
    renamed("Abs", tr("The absolute value."));
    renamed("Sign", tr("-1, 0 or 1, as the number is negative, zero or positive."));
    renamed("Reciprocal", tr("One divided by the number."));
    renamed("Inv", tr("One divided by the number."), "Reciprocal");
    renamed("Sqrt", tr("The square root."));
    renamed("Floor", tr("Rounds down."));
    renamed("Ceil", tr("Rounds up."));
    renamed("Rint", tr("Rounds to the nearest integer, and halves to the even one."), "Round");
    renamed("Sin", tr("The sine."));
    renamed("Cos", tr("The cosine."));
    renamed("Tan", tr("The tangent."));
    renamed("Asin", tr("The inverse of the sine."));
    renamed("Acos", tr("The inverse of the cosine."));
    renamed("Atan", tr("The inverse of the tangent."));
    renamed("Sinh", tr("The hyperbolic sine."));
    renamed("Cosh", tr("The hyperbolic cosine."));
    renamed("Asinh", tr("The inverse of the hyperbolic sine."));
    renamed("Acosh", tr("The inverse of the hyperbolic cosine."));
    renamed("Atanh", tr("The inverse of the hyperbolic tangent."));
    renamed("IsNan", tr("Whether the number is NaN."), "IsNaN");
    renamed("IsInf", tr("Whether the number is infinite."));

    table.category(Category::Activation, {Role::Elementwise});
    renamed("Tanh", tr("The hyperbolic tangent."));
    renamed("Sigmoid", tr("1 / (1 + exp(-x)), which lies between 0 and 1."));
    renamed("Relu", tr("Sets negative numbers to zero."));
    renamed("Elu", tr("x where it is positive, and exp(x) - 1 elsewhere."));
    renamed("Selu", tr("An Elu scaled so that it keeps the mean and variance of its input."));
    renamed("Softplus", tr("log(1 + exp(x)), a smooth Relu."));
    renamed("Softsign", tr("x / (1 + |x|), which lies between -1 and 1."));
    table.category(Category::Activation, {}, cost::perInput(3));
    renamed("Softmax", tr("Turns the last axis into probabilities, in proportion to exp(x)."));
    renamed("LogSoftmax", tr("The logarithm of the softmax over the last axis."));
}

/// Those whose textbook formula loses digits: the C library evaluates, and a careful formula converts.
void defineExact(OpTable& table)
{
    const auto exact = [&](const char* name, const std::string& summary, auto function, Formula formula) {
        table.op(name)
            .summary(summary)
            .rule(sameShape)
            .kernel(unaryKernel<float, double>(function))
            .expansion([formula](Expander& e) { e.setOutput(0, withFullPrecision(e.input(0), formula)); });
    };
    const auto log1p = [](auto x) { return std::log1p(x); };
    const auto expm1 = [](auto x) { return std::expm1(x); };
    const auto erfc = [](auto x) { return std::erfc(x); };
    table.category(Category::Math, {Role::Elementwise});
    exact("Log1p", tr("log(1 + x), precise for small x too."), log1p, logOfOnePlus);
    exact("Expm1", tr("exp(x) - 1, precise for small x too."), expm1, expMinusOne);
    exact("Erfc", tr("1 - erf(x), precise for large x too."), erfc, complementaryErf);
}

} // namespace

void defineUnary(OpTable& table)
{
    defineRenamed(table);
    defineExact(table);

    const auto composed = [&](const char* name, const std::string& summary, Formula formula) {
        return table.op(name).summary(summary).expansion(expansionOf(formula));
    };
    table.category(Category::Math, {Role::Elementwise});
    composed("Neg", tr("The negative."), negativeOf);
    composed("Exp", tr("e to the power of the number."), exponentialOf);
    composed("Log", tr("The natural logarithm."), logarithmOf);
    composed("Square", tr("The number times itself."), [](const Term& x) { return productOf(x, x); });
    composed("Rsqrt", tr("One divided by the square root."),
             [](const Term& x) { return unary("Reciprocal", unary("Sqrt", x)); });
    composed("Round", tr("Rounds to the nearest integer, and halves to the even one."),
             [](const Term& x) { return isInteger(x.dtype()) ? x : unary("Round", x); });
    // ONNX Runtime's Erf turns NaN into 1.
    composed("Erf", tr("The error function."),
             [](const Term& x) { return where(unary("IsNaN", x), x, unary("Erf", x)); });
    composed("IsFinite", tr("Whether the number is neither infinite nor NaN."), isFinite);
    table.op("ClipByValue").like("Clip").summary(tr("Limits numbers to a range.")).expansion(clipByValue);

    table.category(Category::Activation, {Role::Elementwise});
    composed("Relu6", tr("Limits numbers to the range from 0 to 6."), [](const Term& x) {
        return x.expander().op("Clip", {x, scalarLike(x, 0), scalarLike(x, 6)});
    }).like("Clip");
    table.op("LeakyRelu").summary(tr("Multiplies negative numbers by alpha.")).expansion([](Expander& e) {
        e.setOutput(0, e.op("LeakyRelu", e.inputs(), {{"alpha", e.real("alpha")}}));
    });

    table.category(Category::Data);
    table.op("Cast")
        .roles({Role::Casts, Role::Elementwise})
        .cost(cost::perResult(0))
        .summary(tr("Converts the elements to another type."))
        .expansion(castTo);
}

} // namespace opscope::tf
