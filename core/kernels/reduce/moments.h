#pragma once

#include <cstdint>
#include <optional>
#include <span>

namespace opscope::kernels {

struct Moments {
    double minimum;
    double maximum;
    double mean;
    /// The sum of the squared differences from the mean.
    double squares;
    int64_t zeros;
};

/// In one pass over memory, with sums in double. Nothing if there are no numbers, or one is not finite.
std::optional<Moments> momentsOf(std::span<const float> numbers);

} // namespace opscope::kernels
