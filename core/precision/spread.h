#pragma once

#include "core/rewrite/narrowing.h"

#include <cmath>

namespace opscope {

/// Where the elements of one tensor lie, over any number of samples, in memory of a fixed size.
class Spread {
public:
    struct Bin {
        Interval range;
        int64_t count;

        double middle() const { return (range.low + range.high) / 2; }
    };

    /// `channelAxis` may count from the back.
    void add(const Tensor& tensor, int64_t channelAxis);

    // All of these are of the finite elements.
    int64_t count() const { return m_count; }
    Interval range() const { return m_count > 0 ? m_range : Interval(); }
    double meanSquare() const;
    /// Those that hold anything, in order. Each is a sixteenth of an octave wide.
    std::vector<Bin> bins() const;
    /// The number below which this share of the elements lies.
    double quantile(double share) const;
    /// Empty if their number is huge, or differs between samples.
    const std::vector<Interval>& channels() const { return m_channels; }

private:
    int64_t m_count = 0;
    Interval m_range{HUGE_VAL, -HUGE_VAL};
    std::vector<int64_t> m_bins;
    std::vector<Interval> m_channels;
};

} // namespace opscope
