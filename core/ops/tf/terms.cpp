#include "core/ops/tf/terms.h"

#include <algorithm>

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

Term conjugate(const Term& x)
{
    if (!isComplex(x.dtype()))
        return x;
    Tensor result(x.dtype(), x.tensor().shape());
    visitType<std::complex<float>, std::complex<double>>(x.dtype(), [&]<class T>(T) {
        std::ranges::transform(x.tensor().values<T>(), result.mutableValues<T>().begin(),
                               [](T number) { return std::conj(number); });
    });
    return x.expander().constant(result);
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
