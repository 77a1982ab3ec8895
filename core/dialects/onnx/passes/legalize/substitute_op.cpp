// Formulas for the functions that ONNX Runtime has only in float32. They keep the precision of float64.

#include "core/dialects/onnx/passes/legalize/rules.h"
#include "core/dialects/onnx/passes/simplify/matching.h"
#include "core/dialects/tensorflow/ops/math/careful_formulas.h"
#include "core/dialects/tensorflow/ops/terms.h"
#include "core/rewrite/rewriting.h"

#include <numbers>

namespace opscope {
namespace {

using tf::binary;
using tf::expMinusOne;
using tf::logOfOnePlus;
using tf::unary;
using Formula = Term (*)(const Term&);

Term cosine(const Term& x)
{
    const Term sine = unary("Sin", x * 0.5);
    return 1 - sine * sine * 2;
}

/// The angle in float32, and the tangent of what it is off by, which at that size is the rest of the angle.
Term inverseTangent(const Term& x)
{
    constexpr double upright = 1e18;
    const Term slope = binary("Max", binary("Min", x, upright), -upright);
    const Term guess = cast(unary("Atan", cast(x, DType::Float32)), x.dtype());
    const Term sine = unary("Sin", guess);
    const Term run = cosine(guess);
    return guess + (slope * run - sine) / (run + slope * sine);
}

Term hyperbolicCosine(const Term& x)
{
    // Squaring the root overflows no sooner than the result does.
    const Term root = unary("Exp", unary("Abs", x) * 0.5);
    return root * 0.5 * root + 0.5 / root / root;
}

/// `small`, or the logarithm of twice `size` where that is as good and a square might overflow.
Term orLogarithm(const Term& size, const Term& small)
{
    return where(binary("Greater", size, 1e9), unary("Log", size) + std::numbers::ln2, small);
}

Term inverseHyperbolicSine(const Term& x)
{
    const Term size = unary("Abs", x);
    return unary("Sign", x) * orLogarithm(size, logOfOnePlus(size + x * x / (unary("Sqrt", x * x + 1) + 1)));
}

Term inverseHyperbolicCosine(const Term& x)
{
    return orLogarithm(x, logOfOnePlus(x - 1 + unary("Sqrt", x - 1) * unary("Sqrt", x + 1)));
}

Term inverseHyperbolicTangent(const Term& x)
{
    return (logOfOnePlus(x) - logOfOnePlus(-x)) * 0.5;
}

Term belowZero(const Term& x, const Term& result)
{
    return where(binary("Less", x, 0), result, x);
}

Term exponentialUnit(const Term& x)
{
    return belowZero(x, expMinusOne(x) * x.expander().real("alpha"));
}

Formula wideFormula(const std::string& op)
{
    static const std::map<std::string, Formula> formulas{
        {"Cos", cosine},
        {"Tan", [](const Term& x) { return unary("Sin", x) / cosine(x); }},
        {"Atan", inverseTangent},
        {"Asin", [](const Term& x) { return inverseTangent(x / unary("Sqrt", (1 - x) * (x + 1))); }},
        {"Acos", [](const Term& x) { return inverseTangent(unary("Sqrt", (1 - x) / (x + 1))) * 2; }},
        {"Cosh", hyperbolicCosine},
        {"Sinh", [](const Term& x) { return unary("Tanh", x) * hyperbolicCosine(x); }},
        {"Asinh", inverseHyperbolicSine},
        {"Acosh", inverseHyperbolicCosine},
        {"Atanh", inverseHyperbolicTangent},
        {"Elu", exponentialUnit},
        {"Selu", [](const Term& x) { return exponentialUnit(x) * x.expander().real("gamma"); }},
        {"LeakyRelu", [](const Term& x) { return belowZero(x, x * x.expander().real("alpha")); }},
        {"PRelu", [](const Term& x) { return belowZero(x, x * x.expander().input(1)); }},
        {"Softsign", [](const Term& x) { return x / (unary("Abs", x) + 1); }},
        {"Softplus", [](const Term& x) { return binary("Max", x, 0) + logOfOnePlus(unary("Exp", -unary("Abs", x))); }},
    };
    const auto found = formulas.find(op);
    return found == formulas.end() ? nullptr : found->second;
}

} // namespace

std::optional<Rewrite> substituteOp(const PassContext& context, const Node& node)
{
    const DType dtype = node.inputs.empty() ? DType::Unknown : context.facts.of(node.inputs.front()).dtype;
    Formula formula = dtype == DType::Float64 ? wideFormula(node.op.name) : nullptr;
    if (node.op.name == "Relu" && isInteger(dtype))
        formula = [](const Term& x) { return binary("Max", x, 0); };
    if (formula)
        return expandNode(
            context, node, [formula](Expander& e) { e.setOutput(0, formula(e.input(0))); }, "substitute-op");

    if (isInteger(dtype) && isAnyOf(node, {"Max", "Min", "Clip"}))
        return expandNode(context, node, formulaFor(node), "substitute-op");

    // An old form of an op expands into a newer one, which would only raise the opset.
    const OpDefinition& definition = *Registry::builtIn(node.op).definition;
    if (!definition.expansion || definition.lastVersion != OpDefinition::anyLaterVersion)
        return std::nullopt;
    return expandNode(context, node, definition.expansion, "substitute-op");
}

} // namespace opscope
