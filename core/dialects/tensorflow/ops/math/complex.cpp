// Complex numbers, as real ones with the two parts along a last axis; see toParts().

#include "core/dialects/tensorflow/ops/math/complex.h"

#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/indices.h"

namespace opscope::tf {
namespace {

Term part(const Term& x, int64_t index)
{
    return take(toParts(x), x.expander().index(index), -1);
}

/// Both have one shape.
Term joined(const Term& real, const Term& imaginary)
{
    return fromParts(concat({unsqueeze(real, {-1}), unsqueeze(imaginary, {-1})}, -1));
}

void fromTwoParts(Expander& e)
{
    const Term shape = tfOp("BroadcastArgs", {shapeOf(e.input(0)), shapeOf(e.input(1))});
    e.setOutput(0, joined(filled(e.input(0), shape), filled(e.input(1), shape)));
}

/// In float64, where the squares of no float32 overflow.
Term magnitude(const Term& x)
{
    const Term parts = toParts(x);
    return cast(reduceOver("ReduceL2", cast(parts, DType::Float64), {-1}), parts.dtype());
}

Term phase(const Term& x)
{
    return tfOp("Atan2", {part(x, 1), part(x, 0)});
}

} // namespace

Term sumOf(const Term& x, const Term& y)
{
    return isComplex(x.fact().dtype) ? fromParts(toParts(x) + toParts(y)) : x + y;
}

Term differenceOf(const Term& x, const Term& y)
{
    return isComplex(x.fact().dtype) ? fromParts(toParts(x) - toParts(y)) : x - y;
}

Term productOf(const Term& x, const Term& y)
{
    if (!isComplex(x.fact().dtype))
        return x * y;
    const Term a = part(x, 0);
    const Term b = part(x, 1);
    const Term c = part(y, 0);
    const Term d = part(y, 1);
    return joined(a * c - b * d, a * d + b * c);
}

Term quotientOf(const Term& x, const Term& y)
{
    if (!isComplex(x.fact().dtype))
        return x / y;
    // The divisor is scaled first, so that its squares neither overflow nor vanish.
    const Term size = binary("Max", unary("Abs", part(y, 0)), unary("Abs", part(y, 1)));
    const Term a = part(x, 0) / size;
    const Term b = part(x, 1) / size;
    const Term c = part(y, 0) / size;
    const Term d = part(y, 1) / size;
    const Term norm = c * c + d * d;
    return joined((a * c + b * d) / norm, (b * c - a * d) / norm);
}

Term negativeOf(const Term& x)
{
    return isComplex(x.fact().dtype) ? fromParts(-toParts(x)) : -x;
}

Term exponentialOf(const Term& x)
{
    if (!isComplex(x.fact().dtype))
        return unary("Exp", x);
    const Term size = unary("Exp", part(x, 0));
    const Term angle = part(x, 1);
    return joined(size * unary("Cos", angle), size * unary("Sin", angle));
}

Term logarithmOf(const Term& x)
{
    return isComplex(x.fact().dtype) ? joined(unary("Log", magnitude(x)), phase(x)) : unary("Log", x);
}

void defineComplexOps(OpTable& table)
{
    const auto define = [&](const char* name, const std::string& summary, Term (*formula)(const Term&)) {
        table.op(name).summary(summary).expansion([formula](Expander& e) { e.setOutput(0, formula(e.input(0))); });
    };
    table.category(Category::Math);
    table.op("Complex").summary(tr("Complex numbers from their real and imaginary parts.")).expansion(fromTwoParts);
    define("Real", tr("The real part."), [](const Term& x) { return part(x, 0); });
    define("Imag", tr("The imaginary part."), [](const Term& x) { return part(x, 1); });
    define("Conj", tr("The complex conjugate."), conjugate);
    define("ComplexAbs", tr("The magnitude of a complex number."), magnitude);
    define("Angle", tr("The phase of a complex number, between -π and π."), phase);
}

} // namespace opscope::tf
