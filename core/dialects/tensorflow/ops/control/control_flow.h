#pragma once

#include "core/ops/expander.h"

namespace opscope::tf {

/// How If and While read a condition: a scalar is true unless it is zero or the empty string; any other tensor,
/// unless it is empty.
bool isTruthy(const Tensor& condition);
/// The same as a bool scalar. Throws Unsupported for a string or a complex number.
Term truthOf(const Term& condition);

} // namespace opscope::tf
