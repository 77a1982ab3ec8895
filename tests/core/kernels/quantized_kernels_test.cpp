// The integer and packed products against plain loops, at sizes that cross their tiles and blocks.

#include "core/kernels/quantized/byte_product.h"
#include "core/kernels/quantized/packed_product.h"
#include "core/kernels/reduce/moments.h"

#include <QTest>

#include <cmath>
#include <numeric>
#include <random>

using namespace opscope;
using namespace opscope::kernels;

namespace {

/// Often the extremes, whose products overflow 16 bits when two are added.
std::vector<uint8_t> someBytes(int64_t count)
{
    std::minstd_rand random(count);
    std::vector<uint8_t> bytes(count);
    for (uint8_t& byte : bytes)
        byte = std::array<uint8_t, 4>{255, 128, 127, static_cast<uint8_t>(random() >> 8U)}.at(random() % 4);
    return bytes;
}

int32_t centred(uint8_t byte, const ByteCoding& coding, int64_t line)
{
    return (coding.isSigned && byte > 127 ? byte - 256 : byte) - coding.zeros[line % std::ssize(coding.zeros)];
}

ByteCoding codingOf(bool isSigned, int64_t lines)
{
    ByteCoding coding{isSigned, {}};
    for (const uint8_t byte : someBytes(lines))
        coding.zeros.push_back(isSigned ? byte - 128 : byte);
    return coding;
}

bool sumsExactly(const ProductSize& size, const ByteCoding& a, const ByteCoding& b, Packing packing)
{
    const auto [rows, depth, columns] = size;
    const std::vector<uint8_t> left = someBytes(rows * depth);
    const std::vector<uint8_t> right = someBytes(depth * columns);
    std::vector<int32_t> expected(rows * columns);
    for (int64_t at = 0; at < rows * columns; ++at) {
        const int64_t i = at / columns;
        const int64_t j = at % columns;
        for (int64_t k = 0; k < depth; ++k)
            expected[at] += centred(left[i * depth + k], a, i) * centred(right[k * columns + j], b, j);
    }
    std::vector<int32_t> actual(expected.size(), 99);
    multiplyBytes(size, left.data(), a, right.data(), b, {}, actual.data(), packing);
    return actual == expected;
}

/// The numbers are small and the scales are powers of two, so that sums are exact in any order.
bool multipliesPacked(const ProductSize& size, int bits, int64_t blockSize, bool hasZeros)
{
    const auto [rows, depth, columns] = size;
    const int64_t blocks = (depth + blockSize - 1) / blockSize;
    const int64_t zeroBytes = (blocks * bits + 7) / 8;
    const std::vector<uint8_t> bytes = someBytes(columns * blocks * blockSize * bits / 8);
    const std::vector<uint8_t> zeros = someBytes(columns * zeroBytes);
    const auto numberAt = [&](const uint8_t* packed, int64_t i) {
        return (packed[i * bits / 8] >> i * bits % 8) % (1 << bits);
    };
    std::vector<float> scales(columns * blocks);
    std::vector<float> left(rows * depth);
    for (size_t i = 0; i < scales.size(); ++i)
        scales[i] = std::ldexp(1.0F, -static_cast<int>(i % 3));
    for (size_t i = 0; i < left.size(); ++i)
        left[i] = static_cast<float>(i * i % 7) - 3;

    std::vector<float> expected(rows * columns);
    for (int64_t at = 0; at < rows * columns; ++at) {
        const int64_t j = at % columns;
        for (int64_t k = 0; k < depth; ++k) {
            const int zero = hasZeros ? numberAt(zeros.data() + j * zeroBytes, k / blockSize) : 1 << (bits - 1);
            const auto steps = static_cast<float>(numberAt(bytes.data(), j * blocks * blockSize + k) - zero);
            expected[at] += left[at / columns * depth + k] * steps * scales[j * blocks + k / blockSize];
        }
    }
    std::vector<float> actual(expected.size(), 99);
    multiplyPacked(size, left.data(),
                   {bytes.data(), bits, blockSize, scales.data(), nullptr, hasZeros ? zeros.data() : nullptr},
                   actual.data());
    return actual == expected;
}

const ProductSize crossingSizes[] = {{1, 1, 1}, {1, 131, 77}, {3, 64, 5}, {29, 70, 67}, {14, 1100, 35}};

} // namespace

class QuantizedKernelsTest : public QObject {
    Q_OBJECT

private slots:
    void bytesAreSummedExactlyOnEveryPath()
    {
        for (const ProductSize& size : crossingSizes) {
            for (unsigned form = 0; form < 8; ++form) {
                const ByteCoding left = codingOf((form & 1U) != 0, form < 4 ? 1 : size.rows);
                const ByteCoding right = codingOf((form & 2U) != 0, form < 4 ? 1 : size.columns);
                for (const Packing packing : {Packing::Fastest, Packing::Pairs, Packing::Quads})
                    QVERIFY2(sumsExactly(size, left, right, packing), qPrintable(QString::number(size.depth)));
            }
        }
    }

    void packedWeightsAreMultipliedAsTheirNumbers()
    {
        for (const ProductSize& size : crossingSizes) {
            for (const auto& [bits, blockSize] : {std::pair(2, 32), {4, 16}, {4, 32}, {4, 128}, {8, 16}}) {
                QVERIFY2(multipliesPacked(size, bits, blockSize, false), qPrintable(QString::number(size.depth)));
                QVERIFY2(multipliesPacked(size, bits, blockSize, true), qPrintable(QString::number(size.depth)));
            }
        }
    }

    void momentsOfManyBlocksKeepTheirDigits()
    {
        constexpr double count = 100'001;
        std::vector<float> numbers(100'001);
        std::iota(numbers.begin(), numbers.end(), 16'000'000.0F);
        const Moments moments = momentsOf(numbers).value_or(Moments{});
        QCOMPARE(moments.mean, 16'050'000);
        QCOMPARE(moments.maximum, 16'100'000);
        QCOMPARE(moments.squares, count * (count * count - 1) / 12);
        numbers[70'000] = NAN;
        QVERIFY(!momentsOf(numbers));
    }
};

QTEST_GUILESS_MAIN(QuantizedKernelsTest)
#include "quantized_kernels_test.moc"
