#pragma once

// Arithmetic that takes complex numbers too. It computes with their parts, so that it converts.

#include "core/ops/expander.h"

namespace opscope::tf {

Term sumOf(const Term& x, const Term& y);
Term differenceOf(const Term& x, const Term& y);
Term productOf(const Term& x, const Term& y);
Term quotientOf(const Term& x, const Term& y);
Term negativeOf(const Term& x);
Term exponentialOf(const Term& x);
Term logarithmOf(const Term& x);

} // namespace opscope::tf
