#include "core/dialects/tensorflow/ops/layout.h"

#include "core/dialects/tensorflow/ops/terms.h"

#include <algorithm>

namespace opscope::tf {

Layout::Layout(const OpContext& c, int64_t rank)
    : m_rank(rank),
      m_isChannelsFirst(
          c.findAttribute("data_format") &&
          c.choice("data_format", {"NHWC", "NDHWC", "CHANNELS_LAST", "NCHW", "NCDHW", "CHANNELS_FIRST"}) >= 3)
{
}

Ints Layout::spatialAxes() const
{
    return m_isChannelsFirst ? countUp(2, m_rank) : countUp(1, m_rank - 1);
}

Term Layout::toChannelsFirst(const Term& x) const
{
    requireRank(x, m_rank, "input");
    Ints order = countUp(0, m_rank);
    std::rotate(order.begin() + 1, order.end() - 1, order.end());
    return m_isChannelsFirst ? x : transpose(x, order);
}

Term Layout::fromChannelsFirst(const Term& x) const
{
    Ints order = countUp(0, m_rank);
    std::rotate(order.begin() + 1, order.begin() + 2, order.end());
    return m_isChannelsFirst ? x : transpose(x, order);
}

Ints Layout::spatialPart(const Ints& numbers, const char* name) const
{
    if (std::ssize(numbers) != m_rank || std::ranges::min(numbers) < 1)
        throw Invalid(tr("“%1” must be %2 positive numbers, but is %3", name, m_rank, numbers));
    if (numbers.front() != 1 || numbers[channelAxis()] != 1)
        throw Unsupported(tr("%1 = %2 is not supported: it must be 1 for the batch and the channels", name, numbers));
    Ints part;
    for (const int64_t axis : spatialAxes())
        part.push_back(numbers[axis]);
    return part;
}

Ints Layout::explicitPads(const OpContext& c) const
{
    const Ints pairs = c.ints("explicit_paddings", {});
    if (std::ssize(pairs) != 2 * m_rank || std::ranges::min(pairs) < 0)
        throw Invalid(tr("“explicit_paddings” must be %1 numbers, none negative, but is %2", 2 * m_rank, pairs));
    Ints pads;
    for (const int64_t side : {0, 1}) {
        if (pairs[side] != 0 || pairs[2 * channelAxis() + side] != 0)
            c.refuseAttribute("explicit_paddings");
        for (const int64_t axis : spatialAxes())
            pads.push_back(pairs[2 * axis + side]);
    }
    return pads;
}

int64_t groupCount(const Dim& channels, const Dim& perGroup)
{
    const Dim groups =
        channels.isNumber() && perGroup.isNumber() && perGroup != 0 ? floorDivide(channels, perGroup) : 1;
    if (groups == 0 || channels.differsFrom(groups * perGroup))
        throw Invalid(tr("the input has %1 channels, which is no multiple of the filter's %2", channels, perGroup));
    return groups.number();
}

} // namespace opscope::tf
