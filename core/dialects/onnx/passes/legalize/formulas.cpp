// Ops that have a kernel here, written out for opsets and runtimes that lack them.

#include "core/dialects/onnx/passes/legalize/rules.h"
#include "core/dialects/onnx/passes/simplify/matching.h"
#include "core/dialects/tensorflow/ops/terms.h"

#include <algorithm>

namespace opscope {
namespace {

using tf::binary;
using tf::unary;

Term clipped(const Term& x, double low, double high)
{
    return x.expander().op("Clip", {x, scalarLike(x, low), scalarLike(x, high)});
}

Term layerNormalizationFormula(Expander& e)
{
    const Term input = e.input(0);
    const Term x = isSmallFloat(input.dtype()) ? cast(input, DType::Float32) : input;
    const int64_t axis = e.integer("axis");
    const Attributes axes{{"axes", axis < 0 ? countUp(axis, 0) : countUp(axis, x.rank())}};
    const Term mean = e.op("ReduceMean", {x}, axes);
    const Term centred = x - mean;
    const Term root = unary("Sqrt", e.op("ReduceMean", {centred * centred}, axes) + e.real("epsilon"));
    const DType stash = e.attribute("stash_type").toType();
    e.setOutput(1, cast(mean, stash));
    e.setOutput(2, cast(1 / root, stash));
    const Term scaled = centred / root * cast(e.input(1), x.dtype());
    return cast(e.has(2) ? scaled + cast(e.input(2), x.dtype()) : scaled, input.dtype());
}

/// 0, 1 and so on, for each place along an axis.
Term placesAlong(const Term& x, int64_t axis)
{
    Expander& e = x.expander();
    return e.op("Range", {e.index(0), squeeze(sizeOf(x, axis), {0}), e.index(1)});
}

Term triangleFormula(Expander& e)
{
    const Term x = e.input(0);
    const Term rows = unsqueeze(placesAlong(x, -2), {1});
    const Term dropped =
        binary(e.flag("upper") ? "Less" : "Greater", placesAlong(x, -1), e.has(1) ? rows + e.input(1) : rows);
    return where(dropped, scalarLike(x, 0), x);
}

/// The scale or the zero point, as it broadcasts over the first input.
Term alongAxis(Expander& e, size_t index, DType dtype)
{
    const Term x = e.input(0);
    Term given = cast(e.input(index), dtype);
    if (given.rank() == 0)
        return given;
    const int64_t axis = normalizeAxis(e.integer("axis", 1), x.rank());
    if (const int64_t block = e.integer("block_size", 0); block > 0)
        return e.op("Gather", {given, placesAlong(x, axis) / static_cast<double>(block)}, {{"axis", axis}});
    return unsqueeze(given, countUp(1, x.rank() - axis));
}

Term dequantizeFormula(Expander& e)
{
    const Term x = cast(e.input(0), DType::Float32);
    const DType result = e.integer("output_dtype", 0) != 0 ? e.attribute("output_dtype").toType() : e.input(1).dtype();
    return cast((e.has(2) ? x - alongAxis(e, 2, DType::Float32) : x) * alongAxis(e, 1, DType::Float32), result);
}

Term quantizeFormula(Expander& e)
{
    const bool isStated = e.integer("output_dtype", 0) != 0;
    const DType result = e.has(2) ? e.input(2).dtype() : isStated ? e.attribute("output_dtype").toType() : DType::UInt8;
    if (!isInteger(result) || e.input(1).dtype() != DType::Float32 || e.integer("precision", 0) != 0)
        throw Unsupported(tr("only quantising from float32 to integers is written out"));
    const Term steps = unary("Round", cast(e.input(0), DType::Float32) / alongAxis(e, 1, DType::Float32));
    const double count = std::ldexp(1, bitWidth(result));
    const double low = isSignedInteger(result) ? -count / 2 : 0;
    return cast(clipped(e.has(2) ? steps + alongAxis(e, 2, DType::Float32) : steps, low, low + count - 1), result);
}

Term picked(const char* comparison, const Term& a, const Term& b)
{
    return where(binary(comparison, a, b), a, b);
}

Term extremeFormula(Expander& e)
{
    // A comparison would lose a NaN.
    if (!isInteger(e.input(0).dtype()))
        throw Unsupported(tr("it is written out only for integers"));
    Term result = e.input(0);
    if (e.node().op.name == "Clip") {
        result = e.has(1) ? picked("Greater", result, e.input(1)) : result;
        return e.has(2) ? picked("Less", result, e.input(2)) : result;
    }
    for (const Term& other : e.inputs(1))
        result = picked(e.node().op.name == "Max" ? "Greater" : "Less", result, other);
    return result;
}

Term orEqual(Expander& e, const char* comparison, const char* opposite)
{
    const auto [a, b] = std::pair(e.input(0), e.input(1));
    return isFloat(a.dtype()) ? binary("Or", binary(comparison, a, b), binary("Equal", a, b))
                              : unary("Not", binary(opposite, a, b));
}

/// With constant sizes, one of which may be left to follow from the others.
Term reshapeFormula(Expander& e)
{
    const Dims dims = e.apply(e.node().op, e.inputs(), e.node().attributes).front().dims();
    Ints sizes;
    for (const Dim& size : dims)
        sizes.push_back(size.isNumber() ? size.number() : -1);
    if (std::ranges::count(sizes, -1) > 1 || std::ranges::count(sizes, 0) > 0)
        throw NotKnown(tr("its shape is not known"));
    return reshape(e.input(0), sizes);
}

Term productFormula(Expander& e)
{
    const auto factor = [&](size_t index, const char* flag) {
        return e.flag(flag) ? transpose(e.input(index), {1, 0}) : e.input(index);
    };
    const auto scaled = [&](const Term& term, const char* name) {
        if (e.real(name) != 1 && !isFloat(term.dtype()))
            e.refuseAttribute(name);
        return e.real(name) == 1 ? term : term * e.real(name);
    };
    const Term result = scaled(binary("MatMul", factor(0, "transA"), factor(1, "transB")), "alpha");
    return e.has(2) && e.real("beta") != 0 ? result + scaled(e.input(2), "beta") : result;
}

Term castFormula(Expander& e)
{
    const DType to = e.input(1).dtype();
    if (isFloat(to) && bitWidth(to) <= 8)
        throw Unsupported(tr("it casts to %1", to));
    return cast(e.input(0), to);
}

Term powerFormula(Expander& e)
{
    const auto [base, exponent] = std::pair(e.input(0), e.input(1));
    if (exponent.dtype() != base.dtype() && isFloat(base.dtype()))
        return binary("Pow", base, cast(exponent, base.dtype()));
    if (exponent.rank() != 0 || exponent.tensor().toDouble() != 2)
        throw Unsupported(tr("only a square is written out"));
    return base * base;
}

Term sumFormula(Expander& e)
{
    Term sum = e.input(0);
    for (const Term& other : e.inputs(1))
        sum = sum + other;
    return sum;
}

/// x where it is positive, and `below` of it where it is not.
Term bent(Expander& e, const std::function<Term(const Term&)>& below)
{
    const Term x = e.input(0);
    return unary("Relu", x) + below(binary("Min", x, 0));
}

Term logSoftmaxFormula(Expander& e)
{
    const Ints axes{e.integer("axis")};
    const Term shifted = e.input(0) - e.op("ReduceMax", {e.input(0)}, {{"axes", axes}});
    return shifted - unary("Log", e.op("ReduceSum", {unary("Exp", shifted), e.vector(axes)}));
}

} // namespace

Expansion formulaFor(const Node& node)
{
    using E = Expander;
    static const std::map<std::string, Term (*)(E&)> formulas{
        {"CastLike", castFormula},
        {"Celu", [](E& e) { return e.op("Elu", {e.input(0) / e.real("alpha")}) * e.real("alpha"); }},
        {"Clip", extremeFormula},
        {"DequantizeLinear", dequantizeFormula},
        {"Einsum", einsumFormula},
        {"Elu", [](E& e) { return bent(e, [&](const Term& x) { return (unary("Exp", x) - 1) * e.real("alpha"); }); }},
        {"Flatten", reshapeFormula},
        {"Gemm", productFormula},
        {"GreaterOrEqual", [](E& e) { return orEqual(e, "Greater", "Less"); }},
        {"GridSample", gridSampleFormula},
        {"HardSigmoid", [](E& e) { return clipped(e.input(0) * e.real("alpha") + e.real("beta"), 0, 1); }},
        {"HardSwish",
         [](E& e) {
             return e.input(0) * e.op("HardSigmoid", {e.input(0)}, {{"alpha", 1.0 / 6}, {"beta", 0.5}});
         }},
        {"LayerNormalization", layerNormalizationFormula},
        {"LeakyRelu", [](E& e) { return bent(e, [&](const Term& x) { return x * e.real("alpha"); }); }},
        {"LessOrEqual", [](E& e) { return orEqual(e, "Less", "Greater"); }},
        {"LogSoftmax", logSoftmaxFormula},
        {"Max", extremeFormula},
        {"Min", extremeFormula},
        {"Neg", [](E& e) { return e.input(0) * -1; }},
        {"PRelu", [](E& e) { return bent(e, [&](const Term& x) { return x * e.input(1); }); }},
        {"Pow", powerFormula},
        {"QuantizeLinear", quantizeFormula},
        {"Reciprocal", [](E& e) { return 1 / e.input(0); }},
        {"Softplus",
         [](E& e) { return unary("Relu", e.input(0)) + unary("Log", unary("Exp", -unary("Abs", e.input(0))) + 1); }},
        {"Softsign", [](E& e) { return e.input(0) / (unary("Abs", e.input(0)) + 1); }},
        {"Squeeze", reshapeFormula},
        {"Sum", sumFormula},
        {"Trilu", triangleFormula},
        {"Unsqueeze", reshapeFormula},
    };
    const auto found = formulas.find(node.op.name);
    if (!isStandard(node.op) || found == formulas.end())
        return {};
    // The formulas are of the newest form, into which an older one expands first.
    const OpDefinition& definition = *Registry::builtIn(node.op).definition;
    if (definition.lastVersion != OpDefinition::anyLaterVersion)
        return definition.expansion;
    return [formula = found->second](Expander& e) { e.setOutput(0, formula(e)); };
}

} // namespace opscope
