// What recorded cases are too small for: accuracy over all of float32, and tensors that are shared out among threads.

#include "core/dialects/onnx/ops/math/reducing.h"
#include "core/dialects/onnx/ops/tensor/elements.h"
#include "core/ops/tensors/elementwise.h"
#include "core/ops/tensors/movement.h"
#include "tests/support/compare.h"

#include <bit>
#include <cmath>

using namespace opscope;
using kernels::BinaryOp;
using kernels::UnaryOp;

namespace {

/// Evenly spread bit patterns: every magnitude, with subnormal numbers and NaNs.
Tensor floatSweep()
{
    std::vector<float> numbers{HUGE_VALF, -HUGE_VALF, -0.0F};
    for (uint64_t bits = 0; bits <= UINT32_MAX; bits += 20011)
        numbers.push_back(std::bit_cast<float>(static_cast<uint32_t>(bits)));
    return Tensor::of({std::ssize(numbers)}, numbers);
}

bool isWithinUlps(float actual, double exact, double ulps)
{
    const auto rounded = static_cast<float>(exact);
    if (!std::isfinite(rounded))
        return actual == rounded || (std::isnan(actual) && std::isnan(rounded));
    return std::abs(actual - exact) <= ulps * (std::nextafter(std::abs(rounded), HUGE_VALF) - std::abs(rounded));
}

Tensor tabulated(const Shape& shape, const std::function<int64_t(int64_t, int64_t, int64_t)>& element)
{
    Ints numbers;
    for (int64_t i = 0; i < elementCount(shape); ++i)
        numbers.push_back(element(i / shape[2] / shape[1], i / shape[2] % shape[1], i % shape[2]));
    return Tensor::fromInts(DType::Float32, shape, numbers);
}

} // namespace

class ElementwiseTest : public QObject {
    Q_OBJECT

private slots:
    void vectorisedFunctionsStayWithinThreeUlps()
    {
        const Tensor x = floatSweep();
        const std::vector<std::pair<UnaryOp, double (*)(double)>> functions{
            {UnaryOp::Exp, std::exp},
            {UnaryOp::Erf, std::erf},
            {UnaryOp::Tanh, std::tanh},
            {UnaryOp::Sigmoid, [](double number) { return 1 / (1 + std::exp(-number)); }}};
        for (const auto& [op, exact] : functions) {
            const Tensor y = applyUnary(op, x);
            for (int64_t i = 0; i < x.size(); ++i) {
                if (!isWithinUlps(y.values<float>()[i], exact(x.values<float>()[i]), 3))
                    QFAIL((x.textAt(i) + " gives " + y.textAt(i)).c_str());
            }
        }
    }

    void saturatingFunctionsReachTheirLimits()
    {
        const Tensor x = Tensor::of<float>({2}, {-1e9F, HUGE_VALF});
        QVERIFY(identical(applyUnary(UnaryOp::Erf, x), Tensor::of<float>({2}, {-1, 1})));
        QVERIFY(identical(applyUnary(UnaryOp::Tanh, x), Tensor::of<float>({2}, {-1, 1})));
        QVERIFY(identical(applyUnary(UnaryOp::Sigmoid, x), Tensor::of<float>({2}, {0, 1})));
    }

    void fastCastsAgreeWithTheGeneralOnes()
    {
        const Tensor x = floatSweep();
        for (const DType dtype : {DType::Float16, DType::BFloat16}) {
            const Tensor narrow = castTensor(x, dtype);
            QVERIFY(identical(narrow, Tensor::fromDoubles(dtype, x.shape(), x.toDoubles())));
            COMPARE_DATA(widened(narrow), Tensor::fromDoubles(DType::Float32, x.shape(), narrow.toDoubles()), {0, 0});
        }
    }

    void largeTensorsAreCoveredOnce()
    {
        const Shape shape{37, 301, 19};
        const auto at = [](int64_t i, int64_t j, int64_t k) { return (i * 301 + j) * 19 + k; };
        const Tensor x = tabulated(shape, at);
        const Tensor rows = castTensor(positionsIn({301, 1}), DType::Float32);
        QVERIFY(identical(applyBinary(BinaryOp::Subtract, x, rows),
                          tabulated(shape, [&](auto i, auto j, auto k) { return at(i, j, k) - j; })));
        QVERIFY(identical(broadcastTensor(rows, shape), tabulated(shape, [](auto, auto j, auto) { return j; })));
        QVERIFY(identical(transposeTensor(x, {2, 1, 0}),
                          tabulated({19, 301, 37}, [&](auto k, auto j, auto i) { return at(i, j, k); })));
        QVERIFY(identical(gatherTensor(x, 2, {-1, 0, 1}),
                          tabulated({37, 301, 3}, [&](auto i, auto j, auto k) { return at(i, j, (k + 18) % 19); })));
        QVERIFY(identical(reduceTensor(kernels::Reduction::Mean, x, {0}),
                          tabulated({1, 301, 19}, [&](auto, auto j, auto k) { return at(18, j, k); })));
        QVERIFY(identical(reduceTensor(kernels::Reduction::Mean, x, {2, 0}),
                          tabulated({1, 301, 1}, [&](auto, auto j, auto) { return at(18, j, 9); })));
    }

    void takesTypesThatOnnxDoesNot()
    {
        using Complex = std::complex<float>;
        const Tensor words = Tensor::of<std::string>({2}, {"a", "b"});
        COMPARE_DATA(applyBinary(BinaryOp::Add, words, Tensor::scalar<std::string>("!")),
                     Tensor::of<std::string>({2}, {"a!", "b!"}));
        COMPARE_DATA(applyBinary(BinaryOp::Divide, Tensor::scalar(Complex(-5, 10)), Tensor::scalar(Complex(1, 2))),
                     Tensor::scalar(Complex(3, 4)));
        COMPARE_DATA(applyBinary(BinaryOp::Power, Tensor::scalar<int8_t>(3), Tensor::scalar<int8_t>(5)),
                     Tensor::scalar<int8_t>(243 - 256));
        QVERIFY_THROWS_EXCEPTION(Unsupported, applyBinary(BinaryOp::Multiply, words, words));
        QVERIFY_THROWS_EXCEPTION(Invalid, applyBinary(BinaryOp::Add, words, Tensor::scalar(1.0F)));
    }
};

QTEST_GUILESS_MAIN(ElementwiseTest)
#include "elementwise_test.moc"
