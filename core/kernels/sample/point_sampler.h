#pragma once

#include "core/base/shape.h"

#include <cmath>

namespace opscope::kernels {

/// A value between the elements of a plane, as a weighted sum of them. It is built axis by axis, outermost first, and
/// then serves every channel.
template <class T>
class PointSampler {
public:
    /// Begins another point.
    void reset() { m_taps.assign(1, {0, 1}); }

    /// Offers an element of the next axis. One outside the axis reads as zero.
    void offer(int64_t index, T weight) { m_offers.push_back({index, weight}); }

    /// Offers the two neighbours of `x`, passed through `place`, which may move an index.
    template <class Place>
    void offerLinear(T x, Place place)
    {
        const T below = std::floor(x);
        offer(place(below), 1 - (x - below));
        offer(place(below + 1), x - below);
    }

    void endAxis(int64_t length)
    {
        m_next.clear();
        for (const Tap& outer : m_taps) {
            for (const Tap& offer : m_offers) {
                if (offer.index >= 0 && offer.index < length)
                    m_next.push_back({outer.index * length + offer.index, outer.weight * offer.weight});
            }
        }
        m_taps.swap(m_next);
        m_offers.clear();
    }

    T sum(const T* plane) const
    {
        T total = 0;
        for (const Tap& tap : m_taps)
            total += tap.weight * plane[tap.index];
        return total;
    }

    /// The largest term of sum(); there must be one.
    T largestTerm(const T* plane) const
    {
        T largest = m_taps.front().weight * plane[m_taps.front().index];
        for (const Tap& tap : m_taps)
            largest = std::max(largest, tap.weight * plane[tap.index]);
        return largest;
    }

private:
    struct Tap {
        int64_t index;
        T weight;
    };

    std::vector<Tap> m_taps;
    std::vector<Tap> m_offers;
    std::vector<Tap> m_next;
};

/// A whole number as an index. What is too large for one, or NaN, lies outside every axis.
template <class T>
int64_t toIndex(T whole)
{
    return std::abs(whole) < static_cast<T>(1e18) ? static_cast<int64_t>(whole) : -1;
}

} // namespace opscope::kernels
