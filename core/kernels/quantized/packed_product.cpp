#include "core/kernels/quantized/packed_product.h"

#include "core/base/parallel.h"
#include "core/kernels/linear/block_product.h"

#include <array>
#include <cstring>

#ifdef __AVX2__
#include <immintrin.h>
#endif

namespace opscope::kernels {
namespace {

// Eight lanes take eight bytes at a time. Nothing outside this file gets such a vector.
#pragma GCC diagnostic ignored "-Wpsabi"
using EightFloats = float __attribute__((vector_size(32)));
using EightInts = int32_t __attribute__((vector_size(32)));

inline EightInts eightBytes(const uint8_t* bytes)
{
#ifdef __AVX2__
    return EightInts(_mm256_cvtepu8_epi32(_mm_loadl_epi64(reinterpret_cast<const __m128i*>(bytes))));
#else
    return EightInts{bytes[0], bytes[1], bytes[2], bytes[3], bytes[4], bytes[5], bytes[6], bytes[7]};
#endif
}

template <int Bits>
class PackedProduct {
public:
    PackedProduct(const ProductSize& size, const PackedColumns& right)
        : m_size(size), m_right(right), m_blocks((size.depth + right.blockSize - 1) / right.blockSize),
          m_padded(m_blocks * right.blockSize)
    {
    }

    /// For few rows, where unpacking costs more than multiplying.
    void byColumns(const float* left, float* result) const
    {
        const std::vector<float> rows = inLaneOrder(left, m_size.rows);
        parallelFor(m_size.columns, (1 << 16) / (m_padded * m_size.rows + 1), [&](int64_t begin, int64_t end) {
            for (int64_t column = begin; column < end; ++column) {
                for (int64_t row = 0; row < m_size.rows; ++row)
                    result[row * m_size.columns + column] = dot(rows.data() + row * m_padded, column);
            }
        });
    }

    void inBlocks(const float* left, float* result) const
    {
        forEachBlock(1, m_size.rows, m_size.depth, m_size.columns, [&](const Block& block) {
            const auto fill = [&](Slab<float>& slab) {
                constexpr int64_t together = 16;
                const int64_t length = (slab.rows() + chunk - 1) / chunk * chunk;
                std::vector<float> columns(together * length);
                for (int64_t j = 0; j < block.columns; j += together) {
                    const int64_t count = std::min(together, block.columns - j);
                    for (int64_t i = 0; i < count; ++i)
                        unpack(block.firstColumn + j + i, slab.firstRow(), length, columns.data() + i * length);
                    slab.setColumns(j, count, columns.data(), length);
                }
            };
            multiplyBlock<float>({left, m_size.depth, 1, m_size.depth, std::cref(fill), nullptr}, block, result,
                                 m_size.columns);
        });
    }

private:
    static constexpr int perByte = 8 / Bits;
    static constexpr int mask = (1 << Bits) - 1;
    /// The numbers in eight bytes.
    static constexpr int64_t chunk = int64_t{8} * perByte;

    float zeroOf(int64_t column, int64_t block) const
    {
        if (!m_right.packedZeros)
            return m_right.zeros ? m_right.zeros[column * m_blocks + block] : 1 << (Bits - 1);
        const uint8_t byte = m_right.packedZeros[column * ((m_blocks + perByte - 1) / perByte) + block / perByte];
        return static_cast<float>(byte >> (block % perByte * Bits) & mask);
    }

    /// Padded with zeros, and within each chunk first what meets the lowest bits of the bytes.
    std::vector<float> inLaneOrder(const float* left, int64_t rows) const
    {
        std::vector<float> ordered(rows * m_padded);
        for (int64_t row = 0; row < rows; ++row) {
            for (int64_t k = 0; k < m_size.depth; ++k)
                ordered[row * m_padded + k / chunk * chunk + k % perByte * 8 + k % chunk / perByte] =
                    left[row * m_size.depth + k];
        }
        return ordered;
    }

    float dot(const float* row, int64_t column) const
    {
        const uint8_t* bytes = m_right.bytes + column * m_padded / perByte;
        const float* scales = m_right.scales + column * m_blocks;
        const int64_t chunks = m_right.blockSize / chunk;
        EightFloats total{};
        for (int64_t block = 0; block < m_blocks; ++block) {
            const EightFloats zero = zeroOf(column, block) - EightFloats{};
            EightFloats sums[perByte] = {};
            for (int64_t i = 0; i < chunks; ++i, bytes += 8) {
                const EightInts packed = eightBytes(bytes);
#pragma GCC unroll 4
                for (int part = 0; part < perByte; ++part, row += 8) {
                    EightFloats numbers;
                    std::memcpy(&numbers, row, sizeof numbers);
                    const EightInts steps =
                        part + 1 == perByte ? packed >> (part * Bits) : packed >> (part * Bits) & mask;
                    sums[part] += (__builtin_convertvector(steps, EightFloats) - zero) * numbers;
                }
            }
#pragma GCC unroll 4
            for (int part = 1; part < perByte; ++part)
                sums[0] += sums[part];
            total += sums[0] * scales[block];
        }
        return (total[0] + total[4]) + (total[1] + total[5]) + ((total[2] + total[6]) + (total[3] + total[7]));
    }

    /// Whole chunks.
    void unpack(int64_t column, int64_t first, int64_t count, float* to) const
    {
        const uint8_t* bytes = m_right.bytes + (column * m_padded + first) / perByte;
        const int blockShift = __builtin_ctzll(m_right.blockSize);
        const EightInts lanes{0, 1, 2, 3, 4, 5, 6, 7};
        for (int64_t k = first; k < first + count; k += chunk) {
            const float zero = zeroOf(column, k >> blockShift);
            const float scale = m_right.scales[column * m_blocks + (k >> blockShift)];
#pragma GCC unroll 4
            for (int part = 0; part < perByte; ++part, bytes += Bits, to += 8) {
                int32_t word = 0;
                std::memcpy(&word, bytes, std::min(Bits, 4));
                const EightInts steps =
                    Bits == 8 ? eightBytes(bytes) : (word + EightInts{}) >> lanes * (Bits % 8) & mask;
                const EightFloats numbers = (__builtin_convertvector(steps, EightFloats) - zero) * scale;
                std::memcpy(to, &numbers, sizeof numbers);
            }
        }
    }

    const ProductSize m_size;
    const PackedColumns m_right;
    const int64_t m_blocks;
    const int64_t m_padded;
};

} // namespace

void multiplyPacked(const ProductSize& size, const float* left, const PackedColumns& right, float* result)
{
    constexpr int64_t fewRows = 3;
    const auto multiply = [&](const auto& product) {
        size.rows <= fewRows ? product.byColumns(left, result) : product.inBlocks(left, result);
    };
    if (right.bits == 2)
        multiply(PackedProduct<2>(size, right));
    else if (right.bits == 4)
        multiply(PackedProduct<4>(size, right));
    else
        multiply(PackedProduct<8>(size, right));
}

} // namespace opscope::kernels
