// The blocked and threaded kernels against plain loops, at sizes that cross their tiles, slabs and blocks.
// Inputs are small whole numbers, so that sums are exact in any order.

#include "core/base/job.h"
#include "core/kernels/build_level.h"
#include "core/kernels/conv/convolution.h"
#include "core/kernels/linear/matrix_product.h"
#include "core/kernels/pool/pooling.h"

#include <QTest>

#include <random>

using namespace opscope;
using namespace opscope::kernels;

namespace {

template <class T>
std::vector<T> wholeNumbers(int64_t count)
{
    std::minstd_rand random(count);
    std::vector<T> numbers(count);
    for (T& number : numbers)
        number = static_cast<T>(static_cast<int>(random() % 9) - 4);
    return numbers;
}

template <class T>
bool multipliesRight(const ProductSize& size, bool leftTransposed, bool rightTransposed)
{
    const auto [rows, depth, columns] = size;
    const std::vector<T> left = wholeNumbers<T>(rows * depth);
    const std::vector<T> right = wholeNumbers<T>(2 * depth * columns);
    std::vector<T> expected(2 * rows * columns);
    for (int64_t at = 0; at < std::ssize(expected); ++at) {
        const int64_t i = at / columns % rows;
        const int64_t j = at % columns;
        const T* picked = right.data() + (at < rows * columns ? depth * columns : 0);
        for (int64_t k = 0; k < depth; ++k) {
            expected[at] += left[leftTransposed ? k * rows + i : i * depth + k] *
                            picked[rightTransposed ? j * depth + k : k * columns + j];
        }
    }
    std::vector<T> actual(expected.size(), T(99));
    multiplyMatrices(dtypeOf<T>, size, {left.data(), leftTransposed, {0, 0}}, {right.data(), rightTransposed, {1, 0}},
                     actual.data());
    return actual == expected;
}

WindowAxis axis(int64_t length, int64_t taps, int64_t stride = 1, int64_t pad = 0, int64_t dilation = 1)
{
    return {length, (length + 2 * pad - (taps - 1) * dilation - 1) / stride + 1, taps, stride, dilation, pad, pad};
}

/// The element that a tap reads at a position, or -1 for padding.
int64_t elementAt(const Window& window, int64_t position, int64_t tap)
{
    int64_t element = 0;
    int64_t pitch = 1;
    for (auto a = window.axes().rbegin(); a != window.axes().rend(); ++a) {
        const int64_t x = position % a->positions * a->stride + tap % a->taps * a->dilation - a->padBefore;
        if (x < 0 || x >= a->length)
            return -1;
        element += x * pitch;
        pitch *= a->length;
        position /= a->positions;
        tap /= a->taps;
    }
    return element;
}

/// Calls visit(position, tap, element) wherever a tap reads no padding.
void forEachTap(const Window& window, const std::function<void(int64_t, int64_t, int64_t)>& visit)
{
    for (int64_t position = 0; position < window.positions(); ++position) {
        for (int64_t tap = 0; tap < window.taps(); ++tap) {
            if (const int64_t element = elementAt(window, position, tap); element >= 0)
                visit(position, tap, element);
        }
    }
}

using Axes = std::vector<WindowAxis>;

} // namespace

class NetworkKernelsTest : public QObject {
    Q_OBJECT

private slots:
    void loadsTheBuildForThisProcessor()
    {
        QString expected = "baseline";
#if defined(__x86_64__) && !defined(__clang__)
        if (__builtin_cpu_supports("x86-64-v4"))
            expected = "x86-64-v4";
        else if (__builtin_cpu_supports("x86-64-v3"))
            expected = "x86-64-v3";
#endif
        QCOMPARE(buildLevel(), expected);
    }

    void multiplies_data()
    {
        QTest::addColumn<ProductSize>("size");
        for (const ProductSize size : std::initializer_list<ProductSize>{{1, 1, 1},
                                                                         {3, 0, 5},
                                                                         {1, 70, 1100},
                                                                         {1100, 70, 1},
                                                                         {8, 16, 48},
                                                                         {9, 530, 49},
                                                                         {7, 9, 500},
                                                                         {1030, 9, 19}})
            QTest::addRow("%ld×%ld×%ld", size.rows, size.depth, size.columns) << size;
    }

    void multiplies()
    {
        QFETCH(const ProductSize, size);
        for (const bool left : {false, true}) {
            for (const bool right : {false, true})
                QVERIFY(multipliesRight<float>(size, left, right));
        }
        QVERIFY(multipliesRight<double>(size, false, true));
        QVERIFY(multipliesRight<int32_t>(size, true, false));
        QVERIFY(multipliesRight<int64_t>(size, false, false));
        QVERIFY(multipliesRight<std::complex<double>>(size, false, false));
    }

    void sumsAlikeInEveryBlock()
    {
        constexpr int64_t rows = 37;
        constexpr int64_t depth = 700;
        constexpr int64_t columns = 301;
        std::vector<float> left;
        std::vector<float> right;
        left.reserve(rows * depth);
        right.reserve(depth * columns);
        for (int64_t i = 0; i < rows * depth; ++i)
            left.push_back(std::sin(static_cast<float>(i % depth)));
        for (int64_t k = 0; k < depth; ++k)
            right.insert(right.end(), columns, std::cos(static_cast<float>(k)));
        std::vector<float> result(rows * columns);
        multiplyMatrices(DType::Float32, {rows, depth, columns}, {left.data()}, {right.data()}, result.data());
        QCOMPARE(std::ranges::count(result, result[0]), rows * columns);
    }

    void convolves_data()
    {
        QTest::addColumn<Axes>("axes");
        QTest::addColumn<int>("groups");
        QTest::addColumn<int>("channels");
        QTest::addColumn<int>("filters");
        QTest::newRow("pointwise") << Axes{axis(17, 1), axis(15, 1)} << 1 << 20 << 11;
        QTest::newRow("strided pointwise") << Axes{axis(9, 1, 2), axis(40, 1, 2)} << 2 << 3 << 2;
        QTest::newRow("several slabs") << Axes{axis(7, 3, 1, 1), axis(7, 3, 1, 1)} << 1 << 60 << 9;
        QTest::newRow("several blocks") << Axes{axis(23, 3, 1, 1), axis(23, 3, 1, 1)} << 1 << 3 << 5;
        QTest::newRow("large taps") << Axes{axis(40, 7, 2, 3), axis(37, 7, 2, 3)} << 1 << 3 << 2;
        QTest::newRow("more taps than a slab") << Axes{axis(700, 300, 3, 20)} << 1 << 2 << 2;
        QTest::newRow("three axes") << Axes{axis(5, 2, 1, 1), axis(9, 3, 2, 2, 2), axis(11, 3, 1, 1)} << 2 << 2 << 3;
        QTest::newRow("only padding") << Axes{axis(2, 2, 1, 5, 4), axis(3, 1, 3, 4)} << 1 << 2 << 2;
        QTest::newRow("depthwise") << Axes{axis(30, 3, 1, 1), axis(29, 3, 1, 1)} << 40 << 1 << 1;
        QTest::newRow("narrow depthwise") << Axes{axis(7, 3, 1, 1), axis(7, 3, 1, 1)} << 5 << 1 << 1;
        QTest::newRow("strided depthwise") << Axes{axis(20, 5, 2, 2), axis(41, 3, 2, 1)} << 3 << 1 << 2;
        QTest::newRow("dilated depthwise") << Axes{axis(21, 3, 3, 0, 2), axis(19, 2, 4, 3, 3)} << 3 << 1 << 1;
        QTest::newRow("depthwise on one axis") << Axes{axis(150, 4, 1, 3)} << 3 << 1 << 1;
    }

    void convolves()
    {
        QFETCH(const Axes, axes);
        QFETCH(const int, groups);
        QFETCH(const int, channels);
        QFETCH(const int, filters);
        const Window window(axes);
        constexpr int images = 2;
        const auto input = wholeNumbers<float>(images * groups * channels * window.planeSize());
        const auto weights = wholeNumbers<float>(groups * filters * channels * window.taps());
        const auto bias = wholeNumbers<float>(groups * filters);

        std::vector<float> expected;
        for (int plane = 0; plane < images * groups * filters; ++plane) {
            const int filter = plane % (groups * filters);
            expected.insert(expected.end(), window.positions(), bias[filter]);
            forEachTap(window, [&](int64_t position, int64_t tap, int64_t element) {
                for (int c = 0; c < channels; ++c) {
                    expected[plane * window.positions() + position] +=
                        weights[(filter * channels + c) * window.taps() + tap] *
                        input[(plane / filters * channels + c) * window.planeSize() + element];
                }
            });
        }
        std::vector<float> actual(expected.size());
        convolve(DType::Float32,
                 {window, images, groups, channels, filters, input.data(), weights.data(), bias.data(), actual.data()});
        QVERIFY(actual == expected);
    }

    void poolsAndFoldsManyPlanes()
    {
        const Window window({axis(41, 3, 2, 1), axis(50, 3, 2, 1)});
        constexpr int planes = 70;
        const auto input = wholeNumbers<float>(planes * window.planeSize());
        const auto patches = wholeNumbers<float>(planes * window.taps() * window.positions());
        std::vector<float> maxima(planes * window.positions(), -99);
        std::vector<float> folded(input.size());
        forEachTap(window, [&](int64_t position, int64_t tap, int64_t element) {
            for (int plane = 0; plane < planes; ++plane) {
                float& maximum = maxima[plane * window.positions() + position];
                maximum = std::max(maximum, input[plane * window.planeSize() + element]);
                folded[plane * window.planeSize() + element] +=
                    patches[(plane * window.taps() + tap) * window.positions() + position];
            }
        });
        std::vector<float> actual(maxima.size());
        maxPool(DType::Float32, {window, planes, input.data(), actual.data()});
        QVERIFY(actual == maxima);
        actual.resize(folded.size());
        foldPatches(DType::Float32, window, planes, patches.data(), nullptr, 0, actual.data());
        QVERIFY(actual == folded);
    }

    void stopsWhenCancelled()
    {
        JobState job;
        job.cancelled = true;
        const JobScope scope(&job);
        const auto matrix = wholeNumbers<float>(100 * 100);
        std::vector<float> result(matrix.size());
        QVERIFY_THROWS_EXCEPTION(Cancelled, multiplyMatrices(DType::Float32, {100, 100, 100}, {matrix.data()},
                                                             {matrix.data()}, result.data()));
    }
};

QTEST_GUILESS_MAIN(NetworkKernelsTest)
#include "network_kernels_test.moc"
