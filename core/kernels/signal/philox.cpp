#include "core/kernels/signal/philox.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace opscope::kernels {
namespace {

uint32_t low(uint64_t number)
{
    return static_cast<uint32_t>(number);
}

uint32_t high(uint64_t number)
{
    return low(number >> 32U);
}

/// With the multipliers and key increments of Salmon et al., "Parallel random numbers: as easy as 1, 2, 3".
std::array<uint32_t, 4> scramble(uint64_t key, const std::array<uint64_t, 2>& counter)
{
    std::array block{low(counter[0]), high(counter[0]), low(counter[1]), high(counter[1])};
    for (uint32_t round = 0; round < 10; ++round) {
        const uint64_t first = uint64_t{0xD2511F53} * block[0];
        const uint64_t second = uint64_t{0xCD9E8D57} * block[2];
        block = {high(second) ^ block[1] ^ (low(key) + round * 0x9E3779B9), low(second),
                 high(first) ^ block[3] ^ (high(key) + round * 0xBB67AE85), low(first)};
    }
    return block;
}

template <class Real>
std::array<double, 2> boxMuller(double first, double second)
{
    const Real radius = std::sqrt(-2 * std::log(std::max(static_cast<Real>(first), static_cast<Real>(1e-7))));
    const auto angle = static_cast<Real>(2 * std::numbers::pi * second);
    return {radius * std::sin(angle), radius * std::cos(angle)};
}

} // namespace

Philox Philox::skipped(uint64_t blocks) const
{
    const uint64_t sum = m_counter[0] + blocks;
    return {m_key, {sum, m_counter[1] + (sum < blocks ? 1 : 0)}};
}

uint32_t Philox::word()
{
    if (m_used == m_block.size()) {
        m_block = scramble(m_key, m_counter);
        m_counter = skipped(1).m_counter;
        m_used = 0;
    }
    return m_block[m_used++];
}

uint64_t Philox::longWord()
{
    const uint64_t first = word();
    return first | uint64_t{word()} << 32U;
}

double Philox::uniform(int digits)
{
    uint64_t bits = word();
    if (digits > 32)
        bits = bits << 32U | word();
    const uint64_t levels = uint64_t{1} << static_cast<unsigned>(digits);
    return static_cast<double>(bits & (levels - 1)) / static_cast<double>(levels);
}

std::array<double, 2> Philox::normals(bool isWide)
{
    const double first = uniform(isWide ? 52 : 23);
    return isWide ? boxMuller<double>(first, uniform(52)) : boxMuller<float>(first, uniform(23));
}

} // namespace opscope::kernels
