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

/// Whether any tensor in `data` has a NaN.
bool holdsNan(const Data& data);

} // namespace opscope
