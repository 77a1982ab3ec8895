// Reductions over axes.

#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/indices.h"

namespace opscope::tf {
namespace {

/// The first opset in which every reduction takes its axes as an input.
constexpr int computedAxesOpset = 18;

/// Reduces `x` as the node says. Unlike ONNX, TensorFlow reduces nothing when it is given no axes.
Term reduce(const char* op, const Term& x)
{
    Expander& e = x.expander();
    const Term given = e.input(1);
    Term axes = indexVector(flatten(given));
    // ONNX Runtime ignores a negative axis of an empty tensor.
    if (axes.isConstant() && x.fact().shape)
        axes = e.vector(normalizeAxes(axes.tensor().toInts(), x.rank()));
    const Attribute keeps{"keepdims", e.flag("keep_dims")};
    if (knownSize(axes, 0) == 0)
        return x;
    if (op == std::string_view("ReduceSum"))
        return e.op(op, {x, axes}, {keeps, {"noop_with_empty_axes", !axes.isConstant()}});
    if (axes.isConstant())
        return e.op(op, {x}, {keeps, {"axes", axes.tensor().toInts()}});
    return e.apply({onnxDomain, op, computedAxesOpset}, {x, axes}, {keeps, {"noop_with_empty_axes", 1}}).front();
}

Term any(const Term& x)
{
    return binary("Greater", reduce("ReduceSum", cast(x, DType::Int64)), 0);
}

/// ONNX leaves open what becomes of a NaN, and ONNX Runtime drops some. It also gives 0 for no integers.
Term extreme(const char* op, const Term& x)
{
    Term result = reduce(op, x);
    if (!isFloat(x.dtype())) {
        if (x.fact().hasNumericShape() && product(x.dims()) != 0)
            return result;
        const Term neutral = extremeNumber(x.expander(), x.dtype(), op == std::string_view("ReduceMin"));
        return where(binary("Equal", unary("Size", x), 0), neutral, result);
    }
    return where(any(unary("IsNaN", x)), scalarLike(x, std::numeric_limits<double>::quiet_NaN()), result);
}

Term mean(const Term& x)
{
    const bool isEmpty = x.fact().shape && product(x.dims()) == 0;
    if (!isInteger(x.dtype()) && !isEmpty) {
        const Term axes = x.expander().input(1);
        return nanIfEmpty(reduce("ReduceMean", x), x, axes.isConstant() ? axes.tensor().toInts() : Ints());
    }
    // Integers add up in 64 bits. The mean of no integers is 0, and that of no floats is NaN.
    const bool widens = isInteger(x.dtype()) && x.dtype() != DType::UInt64;
    const Term sum = reduce("ReduceSum", widens ? cast(x, DType::Int64) : x);
    const Term count = unary("Size", x) / binary("Max", unary("Size", sum), 1);
    return cast(sum / cast(isInteger(x.dtype()) ? binary("Max", count, 1) : count, sum.dtype()), x.dtype());
}

/// `loser` stands in for NaN, which TensorFlow passes over.
Expansion positionOf(const char* op, double loser)
{
    return [op, loser](Expander& e) {
        Term x = e.input(0);
        requireRank(e.input(1), 0, "dimension");
        const int64_t axis = e.input(1).tensor().toInt();
        if (knownSize(x, axis) == 0)
            throw Invalid(tr("axis %1 is empty, so it has no largest or smallest element", axis));
        if (isFloat(x.dtype()))
            x = where(unary("IsNaN", x), scalarLike(x, loser), x);
        else if (x.dtype() == DType::Bool)
            x = cast(x, DType::Int32);
        e.setOutput(0, cast(e.op(op, {x}, {{"axis", axis}, {"keepdims", 0}}), e.attribute("output_type").toType()));
    };
}

Term euclideanNorm(const Term& x)
{
    const Term squares = reduce("ReduceSum", x * conjugate(x));
    return isInteger(x.dtype()) ? cast(unary("Sqrt", cast(squares, DType::Float64)), x.dtype())
                                : unary("Sqrt", squares);
}

/// A running total that ONNX has no op for.
struct Running {
    double neutral;
    Term (*combine)(const Term&, const Term&);
    /// The Reduce op that does the same.
    const char* reduction;

    /// Doubles the stretch that each position covers until it reaches the end of the axis.
    Term byDoubling(Term x, int64_t axis) const
    {
        Expander& e = x.expander();
        const auto shifted = [&](int64_t steps) {
            Ints pads(2 * x.rank(), 0);
            pads[axis] = e.flag("reverse") ? -steps : steps;
            pads[x.rank() + axis] = -pads[axis];
            return e.op("Pad", {x, e.vector(pads), scalarLike(x, neutral)});
        };
        const int64_t length = x.dim(axis).number();
        if (e.flag("exclusive") && length > 0)
            x = length == 1 ? filled(scalarLike(x, neutral), shapeOf(x)) : shifted(1);
        for (int64_t steps = 1; steps < length; steps *= 2)
            x = combine(shifted(steps), x);
        return x;
    }

    /// For an open axis; takes memory in proportion to the square of its length.
    Term byMasking(const Term& x, int64_t axis) const
    {
        Expander& e = x.expander();
        const Term positions = indicesBelow(sizeOf(x, axis));
        const Term distance = padToRank(positions, x.rank() + 1 - axis) - padToRank(positions, x.rank() - axis);
        const Term counts =
            binary("GreaterOrEqual", e.flag("reverse") ? -distance : distance, e.flag("exclusive") ? 1 : 0);
        return reduceOver(reduction, where(counts, unsqueeze(x, {axis}), scalarLike(x, neutral)), {axis + 1});
    }

    void operator()(Expander& e) const
    {
        requireRank(e.input(1), 0, "axis");
        const int64_t axis = normalizeAxis(e.input(1).tensor().toInt(), e.input(0).rank());
        e.setOutput(0, withFullPrecision(e.input(0), [&](const Term& x) {
                        return x.dim(axis).isNumber() ? byDoubling(x, axis) : byMasking(x, axis);
                    }));
    }
};

Term logOfSumOfExps(const Term& a, const Term& b)
{
    const Term distance = where(binary("Equal", a, b), scalarLike(a, 0), unary("Abs", a - b));
    return binary("Max", a, b) + unary("Log", unary("Exp", -distance) + 1);
}

void cumulativeSum(Expander& e)
{
    requireRank(e.input(1), 0, "axis");
    e.setOutput(0, e.op("CumSum", e.inputs(), e.forward({"exclusive", "reverse"})));
}

} // namespace

void defineReductions(OpTable& table)
{
    const auto reduction = [&](const char* name, const std::string& summary, Term (*formula)(const Term&)) {
        return table.op(name).like(std::string("Reduce") + name).summary(summary).expansion([formula](Expander& e) {
            e.setOutput(0, formula(e.input(0)));
        });
    };
    table.category(Category::Reduction, {}, cost::perInput(1));
    reduction("Sum", tr("The sum over the given axes."), [](const Term& x) { return reduce("ReduceSum", x); });
    reduction("Prod", tr("The product over the given axes."), [](const Term& x) { return reduce("ReduceProd", x); });
    reduction("Mean", tr("The mean over the given axes; that of integers rounds towards zero."), mean);
    reduction("Max", tr("The largest element over the given axes."),
              [](const Term& x) { return extreme("ReduceMax", x); });
    reduction("Min", tr("The smallest element over the given axes."),
              [](const Term& x) { return extreme("ReduceMin", x); });
    reduction("Any", tr("Whether any element over the given axes is true."), any);
    reduction("All", tr("Whether all elements over the given axes are true."),
              [](const Term& x) { return unary("Not", any(unary("Not", x))); });
    reduction("EuclideanNorm", tr("The root of the sum of squares over the given axes."), euclideanNorm)
        .cost(cost::perInput(2));

    constexpr double infinity = std::numeric_limits<double>::infinity();
    table.op("Cumsum").summary(tr("The running sum along an axis.")).expansion(cumulativeSum);
    table.op("Cumprod")
        .summary(tr("The running product along an axis."))
        .rule(sameShape)
        .expansion(Running{1, operator*, "ReduceProd"});
    table.op("CumulativeLogsumexp")
        .cost(cost::unknown)
        .summary(tr("The logarithm of the running sum of exp(x) along an axis."))
        .rule(sameShape)
        .expansion(Running{-infinity, logOfSumOfExps, "ReduceLogSumExp"});
    table.op("ArgMax")
        .summary(tr("The position of the largest element along an axis."))
        .expansion(positionOf("ArgMax", -infinity));
    table.op("ArgMin")
        .summary(tr("The position of the smallest element along an axis."))
        .expansion(positionOf("ArgMin", infinity));
}

} // namespace opscope::tf
