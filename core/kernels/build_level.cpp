#include "core/kernels/build_level.h"

namespace opscope::kernels {

const char* buildLevel()
{
#if defined(__AVX512F__)
    return "x86-64-v4";
#elif defined(__AVX2__)
    return "x86-64-v3";
#else
    return "baseline";
#endif
}

} // namespace opscope::kernels
