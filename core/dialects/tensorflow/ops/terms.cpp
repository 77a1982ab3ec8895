#include "core/dialects/tensorflow/ops/terms.h"

#include "core/dialects/tensorflow/dialect.h"

namespace opscope::tf {

Expansion sameAs(const char* op)
{
    return [op](Expander& e) { e.setOutput(0, e.op(op, e.inputs())); };
}

Term unary(const char* op, const Term& x)
{
    return x.expander().op(op, {x});
}

Term binary(const char* op, const Term& a, const Term& b)
{
    return a.expander().op(op, {a, b});
}

Term binary(const char* op, const Term& a, double b)
{
    return binary(op, a, scalarLike(a, b));
}

Term tfOp(const char* name, const Terms& inputs, Attributes attributes)
{
    return inputs.front().expander().apply({tfDomain, name}, inputs, std::move(attributes)).front();
}

Term roundHalfUp(const Term& x)
{
    const Term whole = unary("Floor", x);
    return whole + cast(binary("GreaterOrEqual", x - whole, 0.5), x.dtype());
}

Term nanIfEmpty(const Term& mean, const Term& x, const Ints& axes)
{
    Dims sizes = axes.empty() ? x.fact().shape.value_or(Dims(1)) : Dims();
    for (const int64_t axis : axes)
        sizes.push_back(knownSize(x, axis));
    return mayBeEmpty(sizes) ? mean / cast(binary("Min", unary("Size", x), 1), x.dtype()) : mean;
}

Term toParts(const Term& x)
{
    return tfOp("Bitcast", {x}, {{"type", x.dtype() == DType::Complex64 ? DType::Float32 : DType::Float64}});
}

Term fromParts(const Term& parts)
{
    return tfOp("Bitcast", {parts}, {{"type", parts.dtype() == DType::Float32 ? DType::Complex64 : DType::Complex128}});
}

Term conjugate(const Term& x)
{
    if (!isComplex(x.dtype()))
        return x;
    const Term parts = toParts(x);
    return fromParts(parts * cast(x.expander().vector({1, -1}), parts.dtype()));
}

Term withFullPrecision(const Term& x, const std::function<Term(const Term&)>& formula)
{
    return isSmallFloat(x.dtype()) ? cast(formula(cast(x, DType::Float32)), x.dtype()) : formula(x);
}

Term indexVector(const Term& x)
{
    const Term wide = cast(x, DType::Int64);
    if (x.fact().shape && x.rank() > 1)
        throw Invalid(tr("expected a vector of integers, but got %1", x.fact()));
    return x.fact().shape && x.rank() == 1 ? wide : reshape(wide, Ints{-1});
}

Term entry(const Term& vector, int64_t index)
{
    return binary("Gather", vector, vector.expander().vector({index}));
}

Term padAmounts(const Term& x, const Term& paddings)
{
    requireRank(paddings, 2, "paddings");
    requireNonNegative(paddings, "paddings");
    if (knownSize(paddings, 1).differsFrom(2) || (x.fact().shape && knownSize(paddings, 0).differsFrom(x.rank())))
        throw Invalid(tr("the paddings must be one pair for each axis, but are %1", paddings.fact()));
    return reshape(transpose(cast(paddings, DType::Int64), {1, 0}), Ints{-1});
}

Dims knownEntries(const Term& x)
{
    return x.isConstant() || x.fact().elements ? x.fact().contents() : Dims();
}

Dim knownSize(const Term& x, int64_t axis)
{
    return x.fact().shape ? x.dim(axis) : Dim();
}

bool isSurelyNegative(const Dim& dim)
{
    return dim.isNumber() && dim.number() < 0;
}

void requireRank(const Term& x, int64_t rank, const char* role)
{
    if (x.fact().shape && x.rank() != rank)
        throw Invalid(tr("the input “%1” must have rank %2, but is %3", role, rank, x.fact()));
}

void requireLeastRank(const Term& x, int64_t rank, const char* role)
{
    if (x.fact().shape && x.rank() < rank)
        throw Invalid(tr("the input “%1” must have rank %2 or more, but is %3", role, rank, x.fact()));
}

void requireSameShape(const Term& a, const Term& b)
{
    if (contradicts(Fact{.shape = a.fact().shape}, Fact{.shape = b.fact().shape}))
        throw Invalid(tr("the shapes %1 and %2 must be equal", a.dims(), b.dims()));
}

void requireNonNegative(const Term& x, const char* role)
{
    if (!x.isConstant() || !isSignedInteger(x.dtype()))
        return;
    for (const int64_t number : x.tensor().toInts()) {
        if (number < 0)
            throw Invalid(tr("the input “%1” must not be negative, but holds %2", role, number));
    }
}

} // namespace opscope::tf
