#include "core/ops/tf/layout.h"

#include "core/ops/tf/terms.h"

#include <algorithm>

namespace opscope::tf {

Layout::Layout(const OpContext& c, int64_t rank)
    : m_rank(rank), m_isChannelsFirst(c.choice("data_format", {"NHWC", "NDHWC", "NCHW", "NCDHW"}) >= 2)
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

} // namespace opscope::tf
