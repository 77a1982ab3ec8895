#pragma once

// Pooling rectangles of images down to a fixed grid of bins, for float32 and float64.

#include "core/base/dtype.h"
#include "core/base/shape.h"

namespace opscope::kernels {

/// In the coordinates of the original picture, which are finite.
struct Region {
    int64_t image;
    double left;
    double top;
    double right;
    double bottom;
};

struct RegionPooling {
    std::vector<Region> regions;
    /// From the coordinates of the regions to those of the input.
    float scale;
    int64_t channels;
    /// At least 1 each.
    int64_t height;
    int64_t width;
    int64_t binRows;
    int64_t binColumns;
    const void* input;
    /// regions × channels × bins.
    void* result;
};

/// The largest element of each bin, with all edges rounded to whole elements; 0 for a bin outside the image.
void maxPoolRegions(DType dtype, const RegionPooling& pooling);

struct Alignment {
    /// Whether an element's centre lies at 0.5. If not, a region is made at least one element large.
    bool halfPixel;
    /// Takes the largest of the weighted elements that the samples are made of, and not the samples' mean.
    bool takesMaximum;
    /// Along each side of a bin; 0 for as many as the side is long.
    int64_t samples;
};

/// Pools samples that are interpolated linearly.
void alignRegions(DType dtype, const RegionPooling& pooling, const Alignment& alignment);

} // namespace opscope::kernels
