#pragma once

#include "core/ir/data.h"

namespace opscope {

/// A complex number counts by its magnitude, a bool as 0 or 1. Strings have only a count.
struct Statistics {
    int64_t count = 0;
    int64_t nans = 0;
    int64_t infinities = 0;
    int64_t zeros = 0;
    /// Over the finite elements; absent if there are none. The deviation is the population's.
    std::optional<double> minimum{};
    std::optional<double> maximum{};
    std::optional<double> mean{};
    std::optional<double> deviation{};
};

Statistics statisticsOf(const Tensor& tensor);

/// What one quick pass finds in a tensor of floats or complex numbers. Any other has nothing.
struct Extent {
    /// Of the finite elements.
    std::optional<double> largestMagnitude{};
    int64_t nans = 0;
    int64_t infinities = 0;
};

Extent extentOf(const Tensor& tensor);

/// Hands the elements of a tensor of numbers to `visit` as doubles, in order, a block at a time.
void forEachBlock(const Tensor& tensor, const std::function<void(std::span<const double>)>& visit);

/// Whether any tensor in `data` has a NaN.
bool holdsNan(const Data& data);

} // namespace opscope
