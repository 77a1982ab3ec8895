#pragma once

#include "core/base/dtype.h"
#include "core/base/shape.h"

namespace opscope::kernels {

enum class Interpolation : uint8_t { Nearest, Linear, Cubic };
/// What lies beyond the ends of an axis.
enum class Surround : uint8_t { Zeros, Border, Reflection };

struct GridSampling {
    Interpolation interpolation;
    Surround surround;
    /// Whether -1 and 1 are the centres of the outermost elements, and not their outer edges.
    bool alignCorners;
    int64_t images;
    int64_t channels;
    /// Must not be empty.
    Shape plane;
    int64_t points;
    const void* input;
    /// images × points × axes, with the innermost axis first.
    const void* grid;
    /// images × channels × points.
    void* result;
};

/// For float32 and float64. A coordinate that is NaN gives NaN.
void sampleGrid(DType dtype, const GridSampling& sampling);

} // namespace opscope::kernels
