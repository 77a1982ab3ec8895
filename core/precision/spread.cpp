#include "core/precision/spread.h"

#include "core/ops/tensors/casting.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace opscope {
namespace {

// A bin is the sign, the exponent and the first four bits of the fraction. All below 2^-40 share one, and so do all
// above 2^24.
constexpr unsigned droppedBits = 19;
constexpr int firstCode = (127 - 40) * 16;
constexpr int binsPerSign = 64 * 16;

double edgeOf(int bin)
{
    if (bin == 0 || bin == binsPerSign)
        return bin == 0 ? 0 : HUGE_VAL;
    return std::bit_cast<float>(static_cast<uint32_t>(bin + firstCode) << droppedBits);
}

} // namespace

void Spread::add(const Tensor& tensor, int64_t channelAxis)
{
    constexpr int64_t mostChannels = 1 << 14;
    if (tensor.size() == 0)
        return;
    const int64_t axis = channelAxis < 0 ? channelAxis + tensor.rank() : channelAxis;
    const bool hasAxis = axis >= 0 && axis < tensor.rank();
    const int64_t channels = hasAxis ? tensor.dim(axis) : 1;
    if (m_bins.empty() && channels <= mostChannels)
        m_channels.assign(channels, {HUGE_VAL, -HUGE_VAL});
    if (std::ssize(m_channels) != channels)
        m_channels.clear();
    m_bins.resize(size_t{2} * binsPerSign);

    const Tensor floats = castTensor(tensor, DType::Float32);
    const std::span<const float> numbers = floats.values<float>();
    const int64_t run = hasAxis ? stridesOf(tensor.shape())[axis] : tensor.size();
    for (int64_t start = 0, channel = 0; start < tensor.size(); start += run) {
        float low = HUGE_VALF;
        float high = -HUGE_VALF;
        for (const float number : numbers.subspan(start, run)) {
            if (!std::isfinite(number))
                continue;
            const auto code = static_cast<int>(std::bit_cast<uint32_t>(std::abs(number)) >> droppedBits);
            const int bin = std::clamp(code - firstCode, 0, binsPerSign - 1);
            ++m_bins[number < 0 ? binsPerSign - 1 - bin : binsPerSign + bin];
            low = std::min(low, number);
            high = std::max(high, number);
        }
        for (Interval* range : {&m_range, m_channels.empty() ? &m_range : &m_channels[channel]})
            *range = {std::min<double>(range->low, low), std::max<double>(range->high, high)};
        channel = channel + 1 == channels ? 0 : channel + 1;
    }
    m_count = std::reduce(m_bins.begin(), m_bins.end());
}

std::vector<Spread::Bin> Spread::bins() const
{
    std::vector<Bin> bins;
    for (int i = 0; i < std::ssize(m_bins); ++i) {
        if (m_bins[i] == 0)
            continue;
        const Interval edges = i < binsPerSign ? Interval{-edgeOf(binsPerSign - i), -edgeOf(binsPerSign - i - 1)}
                                               : Interval{edgeOf(i - binsPerSign), edgeOf(i - binsPerSign + 1)};
        bins.push_back({{std::max(edges.low, m_range.low), std::min(edges.high, m_range.high)}, m_bins[i]});
    }
    return bins;
}

double Spread::meanSquare() const
{
    double sum = 0;
    for (const Bin& bin : bins())
        sum += bin.middle() * bin.middle() * static_cast<double>(bin.count) / static_cast<double>(m_count);
    return sum;
}

double Spread::quantile(double share) const
{
    double left = share * static_cast<double>(m_count);
    for (const auto& [range, count] : bins()) {
        if (left <= static_cast<double>(count))
            return std::lerp(range.low, range.high, left / static_cast<double>(count));
        left -= static_cast<double>(count);
    }
    return range().high;
}

} // namespace opscope
