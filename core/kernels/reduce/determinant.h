#pragma once

#include <cstdint>

namespace opscope::kernels {

/// Writes the determinant of each of `count` square matrices, which are overwritten on the way.
void determinants(int64_t count, int64_t size, double* matrices, double* results);

} // namespace opscope::kernels
