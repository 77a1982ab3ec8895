#pragma once

// Vectorised loops over float32. They stay within 3 ulp everywhere, subnormal results included, and give the same bits
// on every processor.

#include "core/kernels/elementwise/broadcast.h"

namespace opscope::kernels {

void expLoop(const Stretch& stretch);
void erfLoop(const Stretch& stretch);
void tanhLoop(const Stretch& stretch);
void sigmoidLoop(const Stretch& stretch);
/// x / 2 × (erf(x / √2) + 1) in one pass, with the roundings of that formula.
void geluLoop(const Stretch& stretch);

} // namespace opscope::kernels
