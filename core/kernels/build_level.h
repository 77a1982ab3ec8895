#pragma once

namespace opscope::kernels {

/// The instruction set that the loaded kernels were built for: "x86-64-v4", "x86-64-v3" or "baseline".
const char* buildLevel();

} // namespace opscope::kernels
