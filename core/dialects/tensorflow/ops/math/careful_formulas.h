#pragma once

// Formulas that keep their digits near zero, where the textbook ones lose them.

#include "core/ops/expander.h"

namespace opscope::tf {

Term logOfOnePlus(const Term& x);
Term expMinusOne(const Term& x);

} // namespace opscope::tf
