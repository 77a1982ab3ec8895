// The bytes are multiplied as they are, the left ones made unsigned and the right ones signed. The zero points come in
// afterwards, by the sums of rows and columns.

#include "core/kernels/quantized/byte_product.h"

#include "core/base/job.h"
#include "core/base/parallel.h"
#include "core/kernels/conv/places.h"
#include "core/kernels/linear/block_product.h"
#include "core/kernels/quantized/byte_tile.h"
#include "core/kernels/quantized/rounding.h"

#include <array>
#include <memory>

namespace opscope::kernels {
namespace {

constexpr uint8_t signBit = 0x80;

template <class T>
T entry(const std::vector<T>& list, int64_t index, T otherwise = 0)
{
    return list.empty() ? otherwise : list[list.size() == 1 ? 0 : index];
}

/// The columns [first, first + count) of the right side, row by row. A row may be put together in `scratch`.
using RightRows = std::function<const uint8_t*(int64_t row, uint8_t* scratch)>;
using RightStrips = std::function<RightRows(int64_t first, int64_t count)>;

template <int PerWord, Words (*Add)(Words, Words, Words)>
class ByteProduct {
public:
    ByteProduct(const void* left, int64_t rows, int64_t depth, const ByteCoding& leftCoding,
                const ByteCoding& rightCoding, const Rescaling& rescaling)
        : m_depth(depth), m_words((depth + PerWord - 1) / PerWord), m_leftCoding(leftCoding),
          m_rightCoding(rightCoding), m_rescaling(rescaling),
          m_left(std::make_unique_for_overwrite<Number[]>(rows * m_words * PerWord)), m_rowSums(rows)
    {
        parallelFor(rows, (1 << 16) / (depth + 1), [&](int64_t begin, int64_t end) {
            for (int64_t row = begin; row < end; ++row)
                packRow(static_cast<const uint8_t*>(left) + row * depth, row);
        });
    }

    /// The block's row 0 is the row `firstRow` of the left side, and `result` is that row's.
    void multiply(const Block& block, int64_t firstRow, const RightStrips& right, void* result, int64_t stride) const
    {
        // A strip has the whole depth, and stays in the second-level cache.
        constexpr int64_t cachedWords = 48 << 10;
        const int64_t width =
            std::clamp<int64_t>(cachedWords / (m_words + 1) / bytePanel * bytePanel, bytePanel, byteStrip);
        const auto memory = std::make_unique_for_overwrite<Line[]>(m_words * width / wordLanes);
        Strip strip{.words = reinterpret_cast<uint32_t*>(memory.get())};
        alignas(64) std::array<uint32_t, size_t{byteTileRows} * byteStrip> sums;
        constexpr std::array byRows{multiplyWords<Add, 1>, multiplyWords<Add, 2>, multiplyWords<Add, 3>,
                                    multiplyWords<Add, 4>, multiplyWords<Add, 5>, multiplyWords<Add, 6>};
        for (int64_t done = 0; done < block.columns; done += width) {
            checkCancelled();
            strip.first = block.firstColumn + done;
            strip.count = std::min(width, block.columns - done);
            packStrip(strip, right(strip.first, strip.count));
            for (int64_t row = block.firstRow, end = row + block.rows; row < end; row += byteTileRows) {
                const int64_t rows = std::min<int64_t>(byteTileRows, end - row);
                const void* left = m_left.get() + (firstRow + row) * m_words * PerWord;
                for (int64_t column = 0; column < strip.count; column += bytePanel)
                    byRows[rows - 1](left, m_words, strip.words + column * m_words, sums.data() + column);
                for (int64_t i = 0; i < rows; ++i)
                    finishRow(strip, firstRow + row + i, sums.data() + i * byteStrip, result,
                              (row + i) * stride + strip.first);
            }
        }
    }

private:
    using Number = std::conditional_t<PerWord == 2, uint16_t, uint8_t>;
    struct alignas(4 * wordLanes) Line {
        std::array<uint32_t, wordLanes> words;
    };
    struct Strip {
        uint32_t* words;
        int64_t first = 0;
        int64_t count = 0;
        std::array<uint32_t, byteStrip> sums{};
        std::array<uint32_t, byteStrip> zeros{};
        std::array<uint32_t, byteStrip> bias{};
        std::array<float, byteStrip> factors{};
        std::array<float, byteStrip> offsets{};
    };

    uint32_t leftZero(int64_t row) const
    {
        return entry(m_leftCoding.zeros, row) + (m_leftCoding.isSigned ? signBit : 0);
    }

    void packRow(const uint8_t* bytes, int64_t row)
    {
        const uint8_t flip = m_leftCoding.isSigned ? signBit : 0;
        const int64_t depth = m_depth;
        Number* __restrict to = m_left.get() + row * m_words * PerWord;
        uint32_t sum = 0;
        for (int64_t k = 0; k < depth; ++k)
            sum += to[k] = static_cast<uint8_t>(bytes[k] ^ flip);
        for (int64_t k = depth; k < m_words * PerWord; ++k)
            to[k] = 0;
        m_rowSums[row] = sum - static_cast<uint32_t>(depth) * leftZero(row);
    }

    void packStrip(Strip& strip, const RightRows& rowAt) const
    {
        const uint8_t flip = m_rightCoding.isSigned ? 0 : signBit;
        const int64_t count = strip.count;
        const int64_t words = m_words;
        alignas(64) std::array<std::array<uint8_t, byteStrip>, PerWord> scratch{};
        std::array<Words, byteStrip / wordLanes> sums{};
        const Words ones = Words{} + (PerWord == 2 ? 0x10001U : 0x1010101U);
        for (int64_t word = 0; word < words; ++word) {
            std::array<const uint8_t*, PerWord> rows;
            for (int i = 0; i < PerWord; ++i) {
                const int64_t k = word * PerWord + i;
                rows[i] = k < m_depth ? rowAt(k, scratch[i].data()) : (scratch[i].fill(flip), scratch[i].data());
                // Whole panels are read.
                if (count % bytePanel != 0 && rows[i] != scratch[i].data())
                    rows[i] = static_cast<const uint8_t*>(std::memcpy(scratch[i].data(), rows[i], count));
            }
            uint32_t* to = strip.words + word * bytePanel;
            for (int64_t j = 0; j < count; j += bytePanel, to += bytePanel * words) {
#pragma GCC unroll 2
                for (int half = 0; half < bytePanel; half += wordLanes) {
                    const Words packed = signedWords(rows, j + half, flip);
                    std::memcpy(to + half, &packed, sizeof packed);
                    sums[(j + half) / wordLanes] = Add(sums[(j + half) / wordLanes], ones, packed);
                }
            }
        }
        std::memcpy(strip.sums.data(), sums.data(), sizeof sums);
        for (int64_t j = 0; j < count; ++j) {
            strip.zeros[j] = entry(m_rightCoding.zeros, strip.first + j) - flip;
            strip.bias[j] = entry(m_rescaling.columnBias, strip.first + j);
            strip.factors[j] = entry(m_rescaling.columnFactors, strip.first + j, 1.0F);
            strip.offsets[j] = entry(m_rescaling.columnOffsets, strip.first + j, -0.0F);
        }
    }

    void finishRow(const Strip& strip, int64_t row, const uint32_t* sums, void* result, int64_t at) const
    {
        const uint32_t zero = leftZero(row);
        const uint32_t rowSum = m_rowSums[row];
        const uint32_t bias = entry(m_rescaling.rowBias, row);
        const float factor = entry(m_rescaling.rowFactors, row, 1.0F);
        const auto write = [&, count = strip.count]<class T>(T* __restrict to, auto convert) {
            for (int64_t j = 0; j < count; ++j) {
                const auto sum = static_cast<int32_t>(sums[j] - zero * strip.sums[j] - rowSum * strip.zeros[j] + bias +
                                                      strip.bias[j]);
                to[j] = static_cast<T>(convert(sum, static_cast<float>(sum) * (factor * strip.factors[j]), j));
            }
        };
        const auto zeroPoint = static_cast<float>(m_rescaling.zeroPoint);
        const float lowest = m_rescaling.dtype == DType::Int8 ? -128 : 0;
        if (m_rescaling.dtype == DType::Int32)
            write(static_cast<int32_t*>(result) + at, [](int32_t sum, float, int64_t) { return sum; });
        else if (m_rescaling.dtype == DType::Float32)
            write(static_cast<float*>(result) + at, [&](int32_t, float x, int64_t j) { return x + strip.offsets[j]; });
        else
            write(static_cast<uint8_t*>(result) + at,
                  [=](int32_t, float x, int64_t) { return quantized(x, zeroPoint, lowest, lowest + 255); });
    }

    const int64_t m_depth;
    const int64_t m_words;
    const ByteCoding& m_leftCoding;
    const ByteCoding& m_rightCoding;
    const Rescaling& m_rescaling;
    const std::unique_ptr<Number[]> m_left;
    /// Less the zero point.
    std::vector<uint32_t> m_rowSums;
};

template <class Visitor, class... Arguments>
void visitProduct(Packing packing, Visitor visitor, const Arguments&... arguments)
{
    if (packing != Packing::Pairs && hasVnni())
        visitor(ByteProduct<4, addQuads>(arguments...));
    else if (packing == Packing::Quads)
        visitor(ByteProduct<4, addPlainly<4>>(arguments...));
    else
        visitor(ByteProduct<2, addPairs>(arguments...));
}

RightRows patchRows(const Window& window, const uint8_t* planes, uint8_t padding, int64_t first, int64_t count)
{
    if (window.isPointwise())
        return [=, size = window.planeSize()](int64_t row, uint8_t*) { return planes + row * size + first; };
    std::vector<std::vector<Run>> runs(window.taps());
    for (int64_t tap = 0; tap < window.taps(); ++tap)
        runs[tap] = window.runs(tap, first, first + count);
    return [=, runs = std::move(runs), size = window.planeSize(), step = window.step()](int64_t row, uint8_t* line) {
        const uint8_t* plane = planes + row / std::ssize(runs) * size;
        const std::vector<Run>& own = runs[row % std::ssize(runs)];
        if (own.size() == 1 && own.front().length == count && step == 1)
            return plane + own.front().element;
        std::fill_n(line, count, padding);
        for (const Run& run : own) {
            if (step == 1)
                copyRun(line + (run.position - first), plane + run.element, run.length);
            else
                walkRun(run, step, [=](int64_t position, int64_t element) { line[position - first] = plane[element]; });
        }
        return static_cast<const uint8_t*>(line);
    };
}

} // namespace

void multiplyBytes(const ProductSize& size, const void* left, const ByteCoding& leftCoding, const void* right,
                   const ByteCoding& rightCoding, const Rescaling& rescaling, void* result, Packing packing)
{
    const RightStrips strips = [&](int64_t first, int64_t count) -> RightRows {
        return [&, first, count](int64_t row, uint8_t*) {
            // Rows lie too far apart for the processor to see what comes next.
            constexpr int64_t lead = 16;
            const uint8_t* bytes = static_cast<const uint8_t*>(right) + row * size.columns + first;
            for (int64_t j = 0; j < count && row + lead < size.depth; j += 64)
                __builtin_prefetch(bytes + lead * size.columns + j);
            return bytes;
        };
    };
    const auto multiply = [&](const auto& product) {
        forEachBlock(1, size.rows, size.depth, size.columns,
                     [&](const Block& block) { product.multiply(block, 0, strips, result, size.columns); });
    };
    visitProduct(packing, multiply, left, size.rows, size.depth, leftCoding, rightCoding, rescaling);
}

void convolveBytes(const Convolution& c, const ByteCoding& weights, const ByteCoding& input, const Rescaling& rescaling,
                   Packing packing)
{
    const int64_t depth = c.channels * c.window.taps();
    const int64_t positions = c.window.positions();
    const auto multiply = [&](const auto& product) {
        forEachBlock(c.images * c.groups, c.filters, depth, positions, [&](const Block& block) {
            const uint8_t* planes =
                static_cast<const uint8_t*>(c.input) + block.product * c.channels * c.window.planeSize();
            const RightStrips strips = [&](int64_t first, int64_t count) {
                return patchRows(c.window, planes, static_cast<uint8_t>(entry(input.zeros, 0)), first, count);
            };
            std::byte* result = static_cast<std::byte*>(c.result) +
                                block.product * c.filters * positions * elementSize(rescaling.dtype);
            product.multiply(block, block.product % c.groups * c.filters, strips, result, positions);
        });
    };
    visitProduct(packing, multiply, c.weights, c.groups * c.filters, depth, weights, input, rescaling);
}

} // namespace opscope::kernels
