// Complex numbers, as real ones with the two parts along a last axis; see toParts().

#include "core/ops/tf/families.h"
#include "core/ops/tf/indices.h"

namespace opscope::tf {
namespace {

Term part(const Term& x, int64_t index)
{
    return take(toParts(x), x.expander().index(index), -1);
}

void fromTwoParts(Expander& e)
{
    const Term shape = tfOp("BroadcastArgs", {shapeOf(e.input(0)), shapeOf(e.input(1))});
    const auto column = [&](const Term& x) { return unsqueeze(filled(x, shape), {-1}); };
    e.setOutput(0, fromParts(concat({column(e.input(0)), column(e.input(1))}, -1)));
}

/// In float64, where the squares of no float32 overflow.
Term magnitude(const Term& x)
{
    const Term parts = toParts(x);
    return cast(reduceOver("ReduceL2", cast(parts, DType::Float64), {-1}), parts.dtype());
}

} // namespace

void defineComplexOps(OpTable& table)
{
    const auto define = [&](const char* name, const std::string& summary, Term (*formula)(const Term&)) {
        table.tf(name).summary(summary).expansion([formula](Expander& e) { e.setOutput(0, formula(e.input(0))); });
    };
    table.category(Category::Math);
    table.tf("Complex").summary(tr("Complex numbers from their real and imaginary parts.")).expansion(fromTwoParts);
    define("Real", tr("The real part."), [](const Term& x) { return part(x, 0); });
    define("Imag", tr("The imaginary part."), [](const Term& x) { return part(x, 1); });
    define("Conj", tr("The complex conjugate."), conjugate);
    define("ComplexAbs", tr("The magnitude of a complex number."), magnitude);
    define("Angle", tr("The phase of a complex number, between -π and π."), [](const Term& x) {
        return tfOp("Atan2", {part(x, 1), part(x, 0)});
    });
}

} // namespace opscope::tf
