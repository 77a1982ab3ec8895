// Elementwise arithmetic on two or more tensors.
//
// ONNX Runtime's Where turns a -0 from its first choice into 0, so whatever may be -0 goes second.

#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/indices.h"
#include "core/dialects/tensorflow/ops/math/complex.h"
#include "core/ops/tensors/elementwise.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

namespace opscope::tf {
namespace {

using BinaryFormula = Term (*)(const Term&, const Term&);

Term addOrJoin(const Term& x, const Term& y)
{
    if (x.fact().dtype == DType::String)
        return x.expander().apply({onnxDomain, "StringConcat", 20}, {x, y}).front();
    return sumOf(x, y);
}

Term signsDiffer(const Term& x, const Term& y)
{
    return binary("Xor", binary("Less", x, 0), binary("Less", y, 0));
}

Term isNonZero(const Term& x)
{
    return unary("Not", binary("Equal", x, 0));
}

/// True of unsigned integers, and of sizes computed from a shape.
bool isSurelyNonNegative(const Term& x)
{
    return !isSignedInteger(x.dtype()) ||
           (x.fact().hasElements() && std::ranges::all_of(x.fact().contents(), &Dim::isNonNegative));
}

Term truncateDiv(const Term& x, const Term& y)
{
    Term quotient = x / y;
    if (isInteger(x.dtype()))
        return quotient;
    return where(binary("Greater", quotient, 0), unary("Floor", quotient), unary("Ceil", quotient));
}

Term floorDiv(const Term& x, const Term& y)
{
    Term quotient = x / y;
    if (!isInteger(x.dtype()))
        return unary("Floor", quotient);
    if (isSurelyNonNegative(x) && isSurelyNonNegative(y))
        return quotient;
    const Term isInexact = unary("Not", binary("Equal", quotient * y, x));
    return quotient - cast(binary("And", isInexact, signsDiffer(x, y)), x.dtype());
}

Term truncateMod(const Term& x, const Term& y)
{
    // With fmod set, ONNX Runtime takes integers through float64.
    return isInteger(x.dtype()) ? x - x / y * y : x.expander().op("Mod", {x, y}, {{"fmod", 1}});
}

Term floorMod(const Term& x, const Term& y)
{
    if (isInteger(x.dtype()))
        return binary("Mod", x, y);
    const Term rest = truncateMod(x, y);
    return where(binary("And", isNonZero(rest), signsDiffer(rest, y)), rest + y, rest);
}

/// `result`, except that it is zero wherever `guard` is.
Term zeroWhereZero(const Term& guard, const Term& result)
{
    return where(binary("Equal", guard, 0), scalarLike(result, 0), result);
}

/// Squares and multiplies, one bit of the exponent at a time: ONNX Runtime's Pow takes integers through float64.
Term integerPower(Term base, Term exponent)
{
    auto bits = static_cast<uint64_t>(bitWidth(base.dtype()) - 1);
    if (exponent.isConstant()) {
        bits = 1;
        for (const int64_t number : exponent.tensor().toInts())
            bits = std::max<uint64_t>(bits, std::bit_width(static_cast<uint64_t>(number)));
    }
    Term result;
    for (uint64_t i = 0; i < bits; ++i) {
        const Term factor = binary("Mod", exponent, 2) * (base - 1) + 1;
        result = result ? result * factor : factor;
        base = base * base;
        exponent = exponent / 2;
    }
    return result;
}

Term power(const Term& x, const Term& y)
{
    if (!isInteger(x.dtype()))
        return binary("Pow", x, y);
    if (y.isConstant() && std::ranges::any_of(y.tensor().toInts(), [](int64_t number) { return number < 0; }))
        throw Invalid(tr("integers cannot be raised to a negative power"));
    return x.isConstant() && y.isConstant() ? binary("Pow", x, y) : integerPower(x, y);
}

Term squaredDifference(const Term& x, const Term& y)
{
    const Term difference = x - y;
    return conjugate(difference) * difference;
}

Term hasSignBit(const Term& x)
{
    return binary("Or", binary("Less", x, 0), binary("Less", 1 / x, 0));
}

Term angleOf(const Term& y, const Term& x)
{
    const Term rise = unary("Abs", y);
    const Term run = unary("Abs", x);
    // Two zeros count as level and two infinities as a diagonal.
    const Term slope = where(binary("Equal", rise, run), cast(binary("Greater", rise, 0), y.dtype()), rise / run);
    const Term acute = unary("Atan", slope);
    return where(hasSignBit(x), std::numbers::pi - acute, acute) *
           where(hasSignBit(y), scalarLike(y, -1), scalarLike(y, 1));
}

Term atan2(const Term& y, const Term& x)
{
    return withFullPrecision(y, [&](const Term& wide) { return angleOf(wide, cast(x, wide.dtype())); });
}

Term cross(const Term& a, const Term& b)
{
    requireSameShape(a, b);
    mergeDims(knownSize(a, -1), 3);
    const Term next = a.expander().vector({1, 2, 0});
    return take(a * take(b, next, -1) - take(a, next, -1) * b, next, -1);
}

void addN(Expander& e)
{
    Term sum = e.input(0);
    for (const Term& x : e.inputs(1)) {
        requireSameShape(sum, x);
        sum = sumOf(sum, x);
    }
    e.setOutput(0, sum);
}

void biasAdd(Expander& e)
{
    const Term value = e.input(0);
    const Term bias = e.input(1);
    requireLeastRank(value, 2, "value");
    requireRank(bias, 1, "bias");
    const bool isChannelsFirst = e.text("data_format", "NHWC") == "NCHW";
    if (const Dim channels = knownSize(value, isChannelsFirst ? 1 : -1); channels.differsFrom(knownSize(bias, 0)))
        throw Invalid(tr("the bias has %1 entries, but there are %2 channels", bias.dim(0), channels));
    e.setOutput(0, value + (isChannelsFirst ? unsqueeze(bias, countUp(1, value.rank() - 1)) : bias));
}

OpTable::Entry defineBinary(OpTable& table, const char* name, std::string summary, BinaryFormula formula)
{
    return table.op(name).summary(std::move(summary)).expansion([formula](Expander& e) {
        e.setOutput(0, formula(e.input(0), e.input(1)));
    });
}

void defineDivisions(OpTable& table)
{
    defineBinary(table, "RealDiv", tr("Divides x by y."), quotientOf).like("Div");
    defineBinary(table, "Div", tr("Divides x by y; integers round towards zero."), quotientOf);
    defineBinary(table, "TruncateDiv", tr("Divides x by y and rounds towards zero."), truncateDiv);
    defineBinary(table, "FloorDiv", tr("Divides x by y and rounds down."), floorDiv);
    defineBinary(table, "DivNoNan", tr("Divides x by y, but gives zero where y is zero."),
                 [](const Term& x, const Term& y) { return zeroWhereZero(y, x / y); });
    defineBinary(table, "Xdivy", tr("Divides x by y, but gives zero where x is zero."),
                 [](const Term& x, const Term& y) { return zeroWhereZero(x, x / y); });
    for (const char* name : {"Mod", "TruncateMod"})
        defineBinary(table, name, tr("The remainder of x divided by y, with the sign of x."), truncateMod);
    defineBinary(table, "FloorMod", tr("The remainder of x divided by y, with the sign of y."), floorMod).like("Mod");
}

} // namespace

void defineArithmetic(OpTable& table)
{
    const std::initializer_list<Trait> inAnyOrder{Trait::Commutative};
    table.category(Category::Math, {Role::Elementwise});
    defineBinary(table, "Add", tr("Adds numbers or joins strings."), addOrJoin).traits(inAnyOrder);
    defineBinary(table, "AddV2", tr("Adds x and y."), sumOf).traits(inAnyOrder);
    for (const char* name : {"AddN", "AccumulateNV2"})
        table.op(name)
            .like("Add")
            .cost([](const CostContext& c) { return c.out() * static_cast<double>(c.inputCount() - 1); })
            .summary(tr("Adds any number of tensors of one shape."))
            .traits(inAnyOrder)
            .expansion(addN);
    defineBinary(table, "Sub", tr("Subtracts y from x."), differenceOf);
    defineBinary(table, "Mul", tr("Multiplies x by y."), productOf).traits(inAnyOrder);
    defineBinary(table, "MulNoNan", tr("Multiplies x by y, but gives zero where y is zero, whatever x is."),
                 [](const Term& x, const Term& y) { return zeroWhereZero(y, x * y); });
    defineBinary(table, "Xlogy", tr("Multiplies x by the logarithm of y, but gives zero where x is zero."),
                 [](const Term& x, const Term& y) { return zeroWhereZero(x, x * unary("Log", y)); });
    defineBinary(table, "Xlog1py", tr("Multiplies x by the logarithm of 1 + y, but gives zero where x is zero."),
                 [](const Term& x, const Term& y) { return zeroWhereZero(x, x * tfOp("Log1p", {y})); });
    defineDivisions(table);
    defineBinary(table, "Pow", tr("Raises x to the power y."), power);
    defineBinary(table, "SquaredDifference", tr("The square of the distance between x and y."), squaredDifference)
        .cost(cost::perResult(2))
        .traits({Trait::Commutative});
    defineBinary(table, "Maximum", tr("The larger of x and y, or NaN if either is."),
                 [](const Term& x, const Term& y) { return binary("Max", x, y); })
        .like("Max")
        .traits(inAnyOrder);
    defineBinary(table, "Minimum", tr("The smaller of x and y, or NaN if either is."),
                 [](const Term& x, const Term& y) { return binary("Min", x, y); })
        .like("Min")
        .traits(inAnyOrder);
    defineBinary(table, "Atan2", tr("The angle of the point (x, y), between -π and π."), atan2)
        .rule(broadcastShape)
        .kernel(binaryKernel<float, double>([](auto y, auto x) { return std::atan2(y, x); }));

    table.category(Category::Math);
    for (const char* name : {"BiasAdd", "BiasAddV1"})
        table.op(name)
            .like("Add")
            .cost(cost::perResult(1))
            .summary(tr("Adds one number to each channel."))
            .expansion(biasAdd);
    defineBinary(table, "Cross", tr("The cross products of vectors of three numbers."), cross);
}

} // namespace opscope::tf
