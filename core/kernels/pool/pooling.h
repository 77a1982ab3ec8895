#pragma once

#include "core/base/dtype.h"
#include "core/kernels/window/window.h"

namespace opscope::kernels {

struct Pooling {
    Window window;
    int64_t planes;
    const void* input;
    /// planes × positions.
    void* result;
};

/// For float32, float64, int32 and int64. A window that holds a NaN gives NaN, and one of nothing but padding gives
/// the lowest value there is.
void maxPool(DType dtype, const Pooling& pooling);

/// Where in the whole input each result of maxPool() is first found, or -1 for a window of nothing but padding.
/// With `columnMajor`, the axes of a plane count in reverse order.
void locateMaxima(DType dtype, const Pooling& pooling, bool columnMajor, int64_t* indices);

/// For float32 and float64. Taps beyond the padding never count.
void averagePool(DType dtype, const Pooling& pooling, bool countPadding);

/// The p-norm of each window, for float32 and float64.
void normPool(DType dtype, const Pooling& pooling, double p);

} // namespace opscope::kernels
