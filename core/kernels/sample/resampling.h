#pragma once

// Resizing, one axis at a time.

#include "core/base/dtype.h"
#include "core/kernels/reduce/reduce.h"

#include <optional>

namespace opscope::kernels {

/// For each index of the result, where it lies along the input's axis. None for a place that gets the fill value.
using Coordinates = std::vector<std::optional<double>>;

/// Copies the elements at `coordinates`, which are whole numbers within the axis. For every type; `fill` is one
/// element.
void resampleNearest(DType dtype, const AxisSplit& split, const Coordinates& coordinates, const void* input,
                     const void* fill, void* result);

struct Filter {
    /// The coefficient of a cubic filter; none for a linear one.
    std::optional<double> cubic;
    /// Below 1, widens the filter by its inverse, against aliasing.
    double scale = 1;
    /// Whether taps beyond the ends are dropped. Otherwise they read the nearest end.
    bool excludeOutside = false;
};

/// The weights of a cubic filter, by distance from its centre.
double cubicWeight(double distance, double coefficient);

/// Interpolates at `coordinates`, which lie within one length of the axis. For float32 and float64.
void resampleFiltered(DType dtype, const AxisSplit& split, const Coordinates& coordinates, const Filter& filter,
                      const void* input, double fill, void* result);

} // namespace opscope::kernels
