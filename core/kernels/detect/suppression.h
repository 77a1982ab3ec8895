#pragma once

#include "core/base/shape.h"

#include <optional>

namespace opscope::kernels {

struct Suppression {
    /// Whether a box is its centre and size, and not two opposite corners.
    bool centred;
    int64_t mostBoxes;
    /// A box goes if its intersection with a better one, over their union, is above this.
    float mostOverlap;
    /// A box must score above this.
    std::optional<float> leastScore;
};

/// Greedy non-maximum suppression over boxes of four numbers each: the indices of those that stay, best first.
/// Of equal scores the earlier box wins, and a NaN score never does.
Ints suppressOverlaps(std::span<const float> boxes, std::span<const float> scores, const Suppression& suppression);

/// As above, except that an overlap never removes a box, but multiplies its score by exp(-overlap² / (2 sigma)).
/// `scores` are lowered in place.
Ints suppressSoftly(std::span<const float> boxes, std::span<float> scores, const Suppression& suppression, float sigma);

} // namespace opscope::kernels
