#pragma once

#include "core/base/dtype.h"

namespace opscope {

/// The number that `bits` stand for in a floating-point type of fewer than 32 bits. Exact.
float decodeSmallFloat(DType dtype, uint16_t bits);

/// The bits of the nearest number of that type, ties to even. A number out of range becomes the largest finite one
/// with `saturate`; otherwise infinity, or NaN where the type has no infinity. Float4E2M1 always saturates.
/// Float8E8M0 has neither sign nor zero, and rounds ties upwards.
uint16_t encodeSmallFloat(DType dtype, double number, bool saturate = false);

} // namespace opscope
