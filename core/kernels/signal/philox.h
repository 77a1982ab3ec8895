#pragma once

// The counter-based generator Philox4x32-10, and TensorFlow's ways of turning its words into numbers.

#include <array>
#include <cstdint>

namespace opscope::kernels {

class Philox {
public:
    /// `counter` has its low half first.
    Philox(uint64_t key, std::array<uint64_t, 2> counter) : m_key(key), m_counter(counter) {}

    /// A generator that starts this many blocks of four words after the next block of this one.
    Philox skipped(uint64_t blocks) const;

    uint32_t word();
    /// Two words, the low one first.
    uint64_t longWord();
    /// In [0, 1), with this many binary digits: up to 32 from one word, and more from two.
    double uniform(int digits);
    /// Two normally distributed numbers by the Box-Muller transform, computed in float32 unless `isWide`.
    std::array<double, 2> normals(bool isWide);

private:
    uint64_t m_key;
    std::array<uint64_t, 2> m_counter;
    std::array<uint32_t, 4> m_block{};
    unsigned m_used = 4;
};

} // namespace opscope::kernels
