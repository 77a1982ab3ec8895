#pragma once

// What is shown of a tensor besides its elements. A complex number counts by its magnitude, a bool as 0 or 1.

#include "core/analysis/tensors/statistics.h"

namespace opscope {

/// Counts of the finite elements in bins of one width.
struct Histogram {
    double lowest = 0;
    double binWidth = 1;
    /// The bins hold whole numbers: binWidth of them each, from `lowest` on.
    bool isIntegral = false;
    Ints counts{};
};

/// Has no bins if there is no finite element. `statistics` must be those of the tensor.
Histogram histogramOf(const Tensor& tensor, const Statistics& statistics, int mostBins);

enum class Ranking : uint8_t { Largest, Smallest, Magnitude };

/// The indices of the first `count` elements in that order; of equal ones, the earlier comes first. No NaN is among
/// them.
Ints topElements(const Tensor& tensor, Ranking ranking, size_t count);

/// b − a, in a type that holds it. Equal elements give 0, infinities and NaNs too. For strings, whether they differ.
/// Throws Invalid unless the shapes are the same.
Tensor elementDifferences(const Tensor& a, const Tensor& b);

/// The tensors in a sequence, optional or map, named as in "[2].keys"; a tensor itself has no name.
std::vector<std::pair<std::string, Tensor>> partsOf(const Data& data);

} // namespace opscope
