#include "core/dialects/tensorflow/ops/math/careful_formulas.h"

#include "core/dialects/tensorflow/ops/terms.h"

namespace opscope::tf {

Term logOfOnePlus(const Term& x)
{
    // The error of rounding 1 + x is divided out again.
    const Term sum = x + 1;
    const Term correction = where(binary("Equal", sum, x), scalarLike(x, 1), x / (sum - 1));
    return where(unary("Not", binary("Equal", sum, 1)), unary("Log", sum) * correction, x);
}

Term expMinusOne(const Term& x)
{
    return unary("Tanh", x * 0.5) * (unary("Exp", x) + 1);
}

} // namespace opscope::tf
