#pragma once

// The inner loop of products of bytes. A word holds consecutive numbers along the depth: two as int16, or four bytes
// that are unsigned on the left side and signed on the right.

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#ifdef __SSE2__
#include <immintrin.h>
#endif

namespace opscope::kernels {
// Each build of the kernels has its own.
namespace { // NOLINT(cert-dcl59-cpp, google-build-namespaces, misc-anonymous-namespace-in-header)

#if defined(__AVX512BW__)
constexpr int wordLanes = 16;
#elif defined(__AVX2__)
constexpr int wordLanes = 8;
#else
constexpr int wordLanes = 4;
#endif
constexpr int byteTileRows = 6;
constexpr int bytePanel = 2 * wordLanes;
/// The most columns that are multiplied at a time.
constexpr int byteStrip = 256;

using Words = uint32_t __attribute__((vector_size(4 * wordLanes)));
using SignedWords = int32_t __attribute__((vector_size(4 * wordLanes)));

inline bool hasVnni()
{
#if defined(__AVX512BW__)
    return __builtin_cpu_supports("avx512vnni");
#elif defined(__AVX2__) && !defined(__clang__)
    return __builtin_cpu_supports("avxvnni");
#else
    return false;
#endif
}

/// Halves are signed on both sides, and bytes only on the right.
template <int PerWord>
Words addPlainly(Words sums, Words left, Words right)
{
    constexpr int bits = 32 / PerWord;
    const auto signedTop = [](Words x) {
        return reinterpret_cast<Words>(reinterpret_cast<SignedWords>(x) >> (32 - bits));
    };
    for (int shift = 0; shift < 32; shift += bits)
        sums += (PerWord == 2 ? signedTop(left << shift) : left << shift >> (32 - bits)) * signedTop(right << shift);
    return sums;
}

/// Not with the instruction for pairs of bytes, which saturates.
inline Words addPairs(Words sums, Words left, Words right)
{
#if defined(__AVX512BW__)
    return sums + Words(_mm512_madd_epi16(__m512i(left), __m512i(right)));
#elif defined(__AVX2__)
    return sums + Words(_mm256_madd_epi16(__m256i(left), __m256i(right)));
#elif defined(__SSE2__)
    return sums + Words(_mm_madd_epi16(__m128i(left), __m128i(right)));
#else
    return addPlainly<2>(sums, left, right);
#endif
}

/// Only if hasVnni(). No level of x86-64 includes it, so the compiler must not know of it.
inline Words addQuads(Words sums, Words left, Words right)
{
#if defined(__AVX512BW__)
    asm("vpdpbusd %2, %1, %0" : "+v"(sums) : "v"(left), "v"(right));
    return sums;
#elif defined(__AVX2__)
    asm("%{vex%} vpdpbusd %2, %1, %0" : "+x"(sums) : "x"(left), "x"(right));
    return sums;
#else
    return addPlainly<4>(sums, left, right);
#endif
}

/// A word for each of wordLanes columns from `column`, made of its bytes in `rows`. They are signed once `flip` has
/// toggled their bits.
template <size_t PerWord>
Words signedWords(const std::array<const uint8_t*, PerWord>& rows, int64_t column, uint8_t flip)
{
    const auto widened = [&](size_t row) {
        const uint8_t* bytes = rows[row] + column;
#if defined(__AVX512BW__)
        return Words(_mm512_cvtepu8_epi32(_mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes))));
#elif defined(__AVX2__)
        return Words(_mm256_cvtepu8_epi32(_mm_loadl_epi64(reinterpret_cast<const __m128i*>(bytes))));
#else
        return Words{bytes[0], bytes[1], bytes[2], bytes[3]};
#endif
    };
    if constexpr (PerWord == 4) {
        return (widened(0) | widened(1) << 8 | widened(2) << 16 | widened(3) << 24) ^ flip * 0x1010101U;
    } else {
        using Halves = int16_t __attribute__((vector_size(4 * wordLanes)));
        const Words unsignedPairs = (widened(0) | widened(1) << 16) ^ (flip ^ 0x80U) * 0x10001U;
        return reinterpret_cast<Words>(reinterpret_cast<Halves>(unsignedPairs) - 0x80);
    }
}

/// `Rows` rows of `depth` words, times a panel of `depth` × bytePanel words. The rows of `result` are byteStrip apart.
template <Words (*Add)(Words, Words, Words), int Rows>
void multiplyWords(const void* left, int64_t depth, const uint32_t* panel, uint32_t* result)
{
    Words sums[Rows][2] = {};
    for (int64_t k = 0; k < depth; ++k, panel += bytePanel) {
        Words first;
        Words second;
        std::memcpy(&first, panel, sizeof first);
        std::memcpy(&second, panel + wordLanes, sizeof second);
#pragma GCC unroll 6
        for (int row = 0; row < Rows; ++row) {
            uint32_t one = 0;
            std::memcpy(&one, static_cast<const std::byte*>(left) + (row * depth + k) * sizeof one, sizeof one);
            const Words word = one + Words{};
            sums[row][0] = Add(sums[row][0], word, first);
            sums[row][1] = Add(sums[row][1], word, second);
        }
    }
#pragma GCC unroll 6
    for (int row = 0; row < Rows; ++row) {
        const Words first = sums[row][0];
        const Words second = sums[row][1];
        std::memcpy(result + row * int64_t{byteStrip}, &first, sizeof first);
        std::memcpy(result + row * int64_t{byteStrip} + wordLanes, &second, sizeof second);
    }
}

} // namespace
} // namespace opscope::kernels
