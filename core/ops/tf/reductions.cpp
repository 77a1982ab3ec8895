// Reductions over axes.

#include "core/ops/tf/families.h"
#include "core/ops/tf/terms.h"

namespace opscope::tf {
namespace {

/// The first opset in which every reduction takes its axes as an input.
constexpr int computedAxesOpset = 18;

/// Reduces `x` as the node says. Unlike ONNX, TensorFlow reduces nothing when it is given no axes.
Term reduce(const char* op, const Term& x)
{
    Expander& e = x.expander();
    const Term given = e.input(1);
    const Term axes =
        given.fact().shape && given.rank() > 1 ? indexVector(reshape(given, Ints{-1})) : indexVector(given);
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

/// ONNX leaves open what becomes of a NaN, and ONNX Runtime drops some.
Term extreme(const char* op, const Term& x)
{
    Term result = reduce(op, x);
    if (!isFloat(x.dtype()))
        return result;
    return where(any(unary("IsNaN", x)), scalarLike(x, std::numeric_limits<double>::quiet_NaN()), result);
}

Term mean(const Term& x)
{
    const bool isEmpty = x.fact().shape && product(x.dims()) == 0;
    if (!isInteger(x.dtype()) && !isEmpty)
        return reduce("ReduceMean", x);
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

} // namespace

void defineReductions(OpTable& table)
{
    const auto reduction = [&](const char* name, const std::string& summary, Term (*formula)(const Term&)) {
        table.tf(name).summary(summary).expansion([formula](Expander& e) { e.setOutput(0, formula(e.input(0))); });
    };
    table.category(Category::Reduction);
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

    constexpr double infinity = std::numeric_limits<double>::infinity();
    table.tf("ArgMax")
        .summary(tr("The position of the largest element along an axis."))
        .expansion(positionOf("ArgMax", -infinity));
    table.tf("ArgMin")
        .summary(tr("The position of the smallest element along an axis."))
        .expansion(positionOf("ArgMin", infinity));
}

} // namespace opscope::tf
