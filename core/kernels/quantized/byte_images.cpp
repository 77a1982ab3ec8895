// As in byte_product.cpp, the input is made unsigned and the weights signed, and the zero points come in afterwards.

#include "core/kernels/quantized/byte_images.h"

#include "core/base/job.h"
#include "core/base/parallel.h"
#include "core/kernels/conv/places.h"
#include "core/kernels/quantized/byte_tile.h"

#include <array>
#include <cmath>
#include <memory>
#include <numeric>
#include <utility>

namespace opscope::kernels {
namespace {

constexpr int64_t leastSharedProducts = 1 << 18;
using LaneBytes = uint8_t __attribute__((vector_size(wordLanes)));

/// (a × b + 2^30) / 2^31, rounded down.
SignedWords highProducts(SignedWords a, SignedWords b)
{
#if defined(__AVX2__)
    using Longs = uint64_t __attribute__((vector_size(4 * wordLanes)));
    const auto high = [](SignedWords x) { return Longs(x) >> 32; };
    constexpr uint64_t half = 1 << 30;
#endif
#if defined(__AVX512BW__)
    const Longs even = Longs(_mm512_mul_epi32(__m512i(a), __m512i(b))) + half;
    const Longs odd = Longs(_mm512_mul_epi32(__m512i(high(a)), __m512i(high(b)))) + half;
    return SignedWords(_mm512_mask_blend_epi32(0xAAAA, __m512i(even >> 31), __m512i(odd + odd)));
#elif defined(__AVX2__)
    const Longs even = Longs(_mm256_mul_epi32(__m256i(a), __m256i(b))) + half;
    const Longs odd = Longs(_mm256_mul_epi32(__m256i(high(a)), __m256i(high(b)))) + half;
    return SignedWords(_mm256_blend_epi32(__m256i(even >> 31), __m256i(odd + odd), 0xAA));
#else
    for (int i = 0; i < wordLanes; ++i)
        a[i] = static_cast<int32_t>((int64_t{a[i]} * b[i] + (1 << 30)) >> 31);
    return a;
#endif
}

/// A FixedFactor in each lane.
class LaneFactors {
public:
    /// The last one is repeated.
    explicit LaneFactors(std::span<const FixedFactor> factors)
    {
        for (size_t i = 0; i < wordLanes; ++i) {
            const FixedFactor& factor = factors[std::min(i, factors.size() - 1)];
            m_mantissa[i] = factor.mantissa;
            m_left[i] = std::clamp(factor.exponent, 0, 31);
            m_right[i] = std::clamp(-factor.exponent, 0, 31);
        }
        m_mask = SignedWords(((Words{} + 1) << Words(m_right)) - 1);
    }

    SignedWords operator()(Words numbers) const
    {
        const auto wide = SignedWords(numbers << m_left);
        const SignedWords x = highProducts(wide, m_mantissa);
        // Halves go away from zero. The sign is known before the product.
        const SignedWords down = x >> m_right;
        return (x & m_mask) > (m_mask >> 1) - (wide >> 31) ? down + 1 : down;
    }

private:
    SignedWords m_mantissa{};
    Words m_left{};
    SignedWords m_right{};
    SignedWords m_mask{};
};

LaneBytes encoded(SignedWords x, const ByteBounds& bounds)
{
    const SignedWords lowest = SignedWords{} + (bounds.lowest - bounds.zero);
    const SignedWords highest = SignedWords{} + (bounds.highest - bounds.zero);
    x = x < lowest ? lowest : x;
    return __builtin_convertvector((x > highest ? highest : x) + bounds.zero, LaneBytes);
}

/// What becomes of the sums of wordLanes filters.
struct Rescaler {
    /// `correction` is added to the bias.
    Rescaler(const ByteConvolution& c, int64_t first, Words correction)
        : bias(correction), factors(std::span(c.factors).subspan(std::min(first, c.window.filters - 1)))
    {
        for (int64_t i = 0; i < std::min<int64_t>(wordLanes, c.window.filters - first); ++i)
            bias[i] += c.bias[first + i];
    }

    Words bias;
    LaneFactors factors;
};

/// Writes the first `count` bytes, or all.
void storeLanes(uint8_t* to, LaneBytes bytes, int64_t count)
{
    if (count >= wordLanes) {
        std::memcpy(to, &bytes, sizeof bytes);
        return;
    }
#if defined(__AVX512BW__)
    _mm_mask_storeu_epi8(to, (1U << count) - 1, __m128i(bytes));
#else
    for (int64_t i = 0; i < count; ++i)
        to[i] = bytes[i];
#endif
}

template <int PerWord, Words (*Add)(Words, Words, Words)>
class ImageProduct {
public:
    explicit ImageProduct(const ByteConvolution& c)
        : m_c(c), m_depth(c.window.taps() * c.window.channels), m_words((m_depth + PerWord - 1) / PerWord),
          m_width((c.window.filters + bytePanel - 1) / bytePanel * bytePanel),
          m_panels(std::make_unique_for_overwrite<Line[]>(m_width / wordLanes * m_words)),
          m_inputZero(c.inputZero + (c.isSigned ? 128 : 0)), m_weightZero(c.weightZero - (c.isSigned ? 0 : 128))
    {
        m_rescalers.reserve(m_width / wordLanes);
        for (int64_t first = 0; first < m_width; first += wordLanes)
            m_rescalers.emplace_back(c, first,
                                     (static_cast<uint32_t>(m_depth) * m_weightZero - pack(first)) * m_inputZero);
    }

    void multiply(int64_t begin, int64_t end) const
    {
        constexpr std::array byRows{multiplyWords<Add, 1>, multiplyWords<Add, 2>, multiplyWords<Add, 3>,
                                    multiplyWords<Add, 4>, multiplyWords<Add, 5>, multiplyWords<Add, 6>};
        const int64_t filters = m_c.window.filters;
        const ByteBounds bounds = m_c.bounds;
        std::vector<uint8_t> patches(byteTileRows * m_depth);
        std::vector<Number> left(byteTileRows * m_words * PerWord);
        alignas(64) std::array<uint32_t, size_t{byteTileRows} * byteStrip> sums{};
        Place place(m_c.window, begin);
        for (int64_t row = begin; row < end; row += byteTileRows) {
            const int64_t rows = std::min<int64_t>(byteTileRows, end - row);
            const auto* input = static_cast<const uint8_t*>(m_c.input);
            for (int64_t i = 0; i < rows && !m_c.window.isPointwise(); ++i, place.advance())
                place.writePatch(input, static_cast<uint8_t>(m_c.inputZero), patches.data() + i * m_depth);
            const auto corrections =
                packRows(m_c.window.isPointwise() ? input + row * m_depth : patches.data(), rows, left.data());
            for (int64_t first = 0; first < filters; first += wordLanes) {
                if (first % bytePanel == 0)
                    byRows[rows - 1](left.data(), m_words, panelAt(first), sums.data());
                const Rescaler rescale = m_rescalers[first / wordLanes];
                uint8_t* const result = static_cast<uint8_t*>(m_c.result) + row * filters + first;
                // All rows, so that their long chains of steps overlap.
                LaneBytes lines[byteTileRows];
#pragma GCC unroll 6
                for (int64_t i = 0; i < byteTileRows; ++i) {
                    Words line;
                    std::memcpy(&line, sums.data() + i * byteStrip + first % bytePanel, sizeof line);
                    lines[i] = encoded(rescale.factors(line + (rescale.bias - corrections[i])), bounds);
                }
                for (int64_t i = 0; i < rows; ++i)
                    storeLanes(result + i * filters, lines[i], filters - first);
            }
        }
    }

private:
    using Number = std::conditional_t<PerWord == 2, uint16_t, uint8_t>;
    struct alignas(4 * wordLanes) Line {
        std::array<uint32_t, wordLanes> words;
    };

    uint32_t* panelAt(int64_t filter) const
    {
        return reinterpret_cast<uint32_t*>(m_panels.get()) + filter / bytePanel * bytePanel * m_words +
               filter % bytePanel;
    }

    /// Packs wordLanes filters, and gives the sum of each.
    Words pack(int64_t first) const
    {
        const uint32_t flip = m_c.isSigned ? 0 : 0x80808080;
        uint32_t* const panel = panelAt(first);
        const auto widened = [](uint32_t bytes) {
            return PerWord == 4 ? bytes
                                : static_cast<uint16_t>(static_cast<int8_t>(bytes)) |
                                      static_cast<uint32_t>(static_cast<int8_t>(bytes >> 8)) << 16;
        };
        const int64_t whole = m_depth / PerWord;
        for (int64_t i = 0; i < wordLanes; ++i) {
            const auto* weights =
                static_cast<const uint8_t*>(m_c.weights) + std::min(first + i, m_c.window.filters - 1) * m_depth;
            for (int64_t k = 0; k < whole; ++k) {
                uint32_t bytes = 0;
                std::memcpy(&bytes, weights + k * PerWord, PerWord);
                panel[k * bytePanel + i] = widened(bytes ^ flip);
            }
            if (uint32_t bytes = flip; whole < m_words) {
                std::memcpy(&bytes, weights + whole * PerWord, m_depth % PerWord);
                panel[whole * bytePanel + i] = widened(bytes ^ flip);
            }
        }
        Words sums{};
        for (int64_t k = 0; k < m_words; ++k) {
            Words line;
            std::memcpy(&line, panel + k * bytePanel, sizeof line);
            sums = Add(sums, Words{} + (PerWord == 2 ? 0x10001U : 0x1010101U), line);
        }
        return sums;
    }

    /// Gives what the weights' zero point adds to the sums of each row.
    std::array<uint32_t, byteTileRows> packRows(const uint8_t* __restrict bytes, int64_t rows,
                                                Number* __restrict to) const
    {
        const uint8_t flip = m_c.isSigned ? 0x80 : 0;
        const int64_t stride = m_words * PerWord;
        const int64_t length = stride == m_depth ? rows * m_depth : m_depth;
        for (int64_t i = 0; i * length < rows * m_depth; ++i) {
            // In whole pieces, of which the last may overlap the one before.
            constexpr int64_t piece = 16;
            const auto copy = [&](int64_t first, auto count) {
                for (int64_t k = 0; k < count; ++k)
                    to[i * stride + first + k] = static_cast<uint8_t>(bytes[i * length + first + k] ^ flip);
            };
            for (int64_t k = 0; k < length && length >= piece; k += piece)
                copy(std::min(k, length - piece), std::integral_constant<int64_t, piece>());
            if (length < piece)
                copy(0, length);
        }
        std::array<uint32_t, byteTileRows> corrections{};
        for (int64_t i = 0; i < rows && m_weightZero != 0; ++i)
            corrections[i] = std::accumulate(to + i * stride, to + (i + 1) * stride, 0U) * m_weightZero;
        return corrections;
    }

    const ByteConvolution& m_c;
    const int64_t m_depth;
    const int64_t m_words;
    const int64_t m_width;
    const std::unique_ptr<Line[]> m_panels;
    const uint32_t m_inputZero;
    const uint32_t m_weightZero;
    std::vector<Rescaler> m_rescalers;
};

/// The low half of each word is the number; the high half is to be multiplied by 0.
template <bool IsSigned>
Words widenedLanes(const uint8_t* bytes)
{
#if defined(__AVX512BW__)
    const __m128i narrow = _mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes));
    return Words(IsSigned ? _mm512_cvtepi8_epi32(narrow) : _mm512_cvtepu8_epi32(narrow));
#elif defined(__AVX2__)
    const __m128i narrow = _mm_loadl_epi64(reinterpret_cast<const __m128i*>(bytes));
    return Words(IsSigned ? _mm256_cvtepi8_epi32(narrow) : _mm256_cvtepu8_epi32(narrow));
#else
    Words words{};
    for (int i = 0; i < wordLanes; ++i)
        words[i] = IsSigned ? static_cast<uint16_t>(static_cast<int8_t>(bytes[i])) : bytes[i];
    return words;
#endif
}

/// `Taps` is their number, or 0 for any.
template <bool IsSigned, int Taps>
void sumByteTaps(const ByteConvolution& c)
{
    struct Weights {
        Words words;
    };
    const ImageWindow& w = c.window;
    const int64_t channels = w.channels;
    const int64_t taps = Taps > 0 ? Taps : w.taps();
    std::vector<Weights> weights;
    std::vector<Rescaler> rescalers;
    for (int64_t first = 0; first < channels; first += wordLanes) {
        Words sums{};
        for (int64_t tap = 0; tap < taps; ++tap) {
            LaneBytes bytes{};
            std::memcpy(&bytes, static_cast<const uint8_t*>(c.weights) + tap * channels + first,
                        std::min<int64_t>(wordLanes, channels - first));
            weights.push_back({(widenedLanes<IsSigned>(reinterpret_cast<const uint8_t*>(&bytes)) -
                                static_cast<uint32_t>(c.weightZero)) &
                               0xFFFF});
            sums = addPairs(sums, Words{} + static_cast<uint16_t>(-c.inputZero), weights.back().words);
        }
        rescalers.emplace_back(c, first, sums);
    }
    // Whole lanes are read, also past the last channel.
    const int64_t size = w.images * w.down.length * w.across.length * channels;
    const auto* input = static_cast<const uint8_t*>(c.input);
    std::vector<uint8_t> longer;
    if (channels % wordLanes != 0) {
        longer.resize(size + wordLanes);
        input = static_cast<const uint8_t*>(std::memcpy(longer.data(), input, size));
    }
    const std::vector<uint8_t> padding(channels + wordLanes, static_cast<uint8_t>(c.inputZero));
    parallelFor(w.positions(), leastSharedProducts / (taps * channels), [&](int64_t begin, int64_t end) {
        std::conditional_t<(Taps > 0), std::array<const uint8_t*, Taps>, std::vector<const uint8_t*>> read{};
        if constexpr (Taps == 0)
            read.resize(taps);
        Place place(w, begin);
        const ByteBounds bounds = c.bounds;
        bool wasInside = false;
        for (int64_t position = begin; position < end; ++position, place.advance()) {
            if (const bool slides = std::exchange(wasInside, place.isInside());
                slides && wasInside && place.columns.position > 0) {
                for (const uint8_t*& bytes : read)
                    bytes += w.across.stride * channels;
            } else {
                std::ranges::fill(read, padding.data());
                for (int64_t i = place.rows.begin; i < place.rows.end; ++i) {
                    for (int64_t j = place.columns.begin; j < place.columns.end; ++j)
                        read[i * w.across.taps + j] =
                            input + (place.origin() + i * place.rowStep + j * place.columnStep);
                }
            }
            const Weights* weight = weights.data();
            const Rescaler* rescale = rescalers.data();
            uint8_t* result = static_cast<uint8_t*>(c.result) + position * channels;
            const auto* const rows = read.data();
            for (int64_t first = 0, count = channels; first < count; first += wordLanes) {
                Words sums = rescale->bias;
#pragma GCC unroll 9
                for (int64_t tap = 0; tap < (Taps > 0 ? Taps : taps); ++tap)
                    sums = addPairs(sums, widenedLanes<IsSigned>(rows[tap] + first), (weight++)->words);
                storeLanes(result + first, encoded((rescale++)->factors(sums), bounds), count - first);
            }
        }
    });
}

} // namespace

void convolveByteImages(const ByteConvolution& c, Packing packing)
{
    const auto convolve = [&](const auto& product) {
        const int64_t each = c.window.taps() * c.window.channels * c.window.filters;
        parallelFor(c.window.positions(), std::max<int64_t>(byteTileRows, leastSharedProducts / each),
                    [&](int64_t begin, int64_t end) {
                        checkCancelled();
                        product.multiply(begin, end);
                    });
    };
    if (packing != Packing::Pairs && hasVnni())
        convolve(ImageProduct<4, addQuads>(c));
    else if (packing == Packing::Quads)
        convolve(ImageProduct<4, addPlainly<4>>(c));
    else
        convolve(ImageProduct<2, addPairs>(c));
}

Loop addBytesLoop(const ByteSum& sum)
{
    return [sum](const Stretch& stretch) {
        const ByteSum s = sum;
        const LaneFactors first({s.factors.data(), 1});
        const LaneFactors second({&s.factors[1], 1});
        const LaneFactors back({&s.factors[2], 1});
        const auto stepsAt = [&](size_t input, int64_t at) {
            const auto* bytes = static_cast<const uint8_t*>(stretch.inputs[input]);
            std::array<uint8_t, wordLanes> few{};
            const bool areWhole = stretch.steps[input] == 1 && at + wordLanes <= stretch.count;
            for (int64_t i = 0; !areWhole && i < wordLanes; ++i)
                few[i] = bytes[std::min(at + i, stretch.count - 1) * stretch.steps[input]];
            const uint32_t flip = s.isSigned ? 0x80 : 0;
            return ((widenedLanes<false>(areWhole ? bytes + at : few.data()) ^ flip) - (s.zeros[input] + flip))
                   << ByteSum::moreBits;
        };
        for (int64_t at = 0; at < stretch.count; at += wordLanes) {
            const SignedWords total = first(stepsAt(0, at)) + second(stepsAt(1, at)) * s.sign;
            storeLanes(static_cast<uint8_t*>(stretch.output) + at, encoded(back(Words(total)), s.bounds),
                       stretch.count - at);
        }
    };
}

Loop roundToBytesLoop(float scale, const ByteBounds& bounds)
{
    return mapLoop<float>([=](float number) {
        // The largest float below a half, so that only halves and more are carried over.
        constexpr float half = 0x1.fffffep-2F;
        const float steps = std::min(512.0F, std::max(-512.0F, number / scale));
        const int32_t whole = static_cast<int32_t>(steps + std::copysign(half, steps)) + bounds.zero;
        return static_cast<uint8_t>(std::min(std::max(whole, int32_t{bounds.lowest}), int32_t{bounds.highest}));
    });
}

void convolveEachByteChannel(const ByteConvolution& c)
{
    constexpr std::array kinds = {sumByteTaps<false, 0>, sumByteTaps<false, 9>, sumByteTaps<true, 0>,
                                  sumByteTaps<true, 9>};
    kinds[(c.isSigned ? 2 : 0) + (c.window.taps() == 9 ? 1 : 0)](c);
}

} // namespace opscope::kernels
