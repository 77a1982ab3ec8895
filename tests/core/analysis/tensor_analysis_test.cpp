// Slices, digests, recorded runs and the search for NaNs.

#include "core/analysis/runs/run_trace.h"
#include "core/analysis/tensors/tensor_digest.h"
#include "core/analysis/tensors/tensor_slice.h"
#include "core/dialects/onnx/ops/dequantize.h"
#include "core/infer/inference.h"
#include "core/run/names.h"
#include "tests/support/compare.h"
#include "tests/support/models.h"

#include <cmath>
#include <numeric>

using namespace opscope;
using namespace opscope::test;

namespace {

using Kind = NonFiniteOrigin::Kind;

Tensor floats(std::string_view literal)
{
    return tensorOf(DType::Float32, literal);
}

RunTrace traceOf(const Model& model, std::string_view x, const TraceOptions& options)
{
    return traceRun(model, {}, feedsOf(model, {{"x", floats(x)}}), wholeModel(model), options);
}

constexpr const char* countdown = R"(g (float x) => (float y) <bool go = {1}, int64 n = {50}, float one = {1}> {
    y = Loop(n, go, x) <body = b (int64 i, bool c, float v) => (bool d, float w) {
        d = Identity(c) lower = Sub(v, one) root = Sqrt(lower) w = Mul(root, root) }> })";

} // namespace

class TensorAnalysisTest : public QObject {
    Q_OBJECT

private slots:
    void slicesAsNumpyDoes()
    {
        Ints numbers(24);
        std::iota(numbers.begin(), numbers.end(), 0);
        const Tensor whole = Tensor::fromInts(DType::Int32, {2, 3, 4}, numbers);
        // Each is numpy.arange(24).reshape(2, 3, 4)[slice].
        for (const auto& [text, expected] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"1, 2, 3", "23"},
                 {"[0, -1]", "[8, 9, 10, 11]"},
                 {"..., -1", "[[3, 7, 11], [15, 19, 23]]"},
                 {"1, ::-1, 1::2", "[[21, 23], [17, 19], [13, 15]]"},
                 {"0, ..., 0, -2:99", "[2, 3]"},
                 {"0, 0, 99:0:-2", "[3, 1]"},
                 {"0, 0, 3:1", "[]"},
             }) {
            const TensorSlice slice(whole.shape(), text);
            const Tensor part = slice.applyTo(whole);
            COMPARE_DATA(part, tensorOf(DType::Int32, expected));
            for (int64_t i = 0; i < part.size(); ++i)
                QCOMPARE(slice.positionOf(i), positionOf(whole.shape(), part.intAt(i)));
        }
        for (const char* text : {"2", "0, -4", "0, 0, 0, 0", "::0", "..., ...", "a", "1:2:3:4", "99999999999999999999"})
            QVERIFY2(!errorOf([&] { TensorSlice(whole.shape(), text); }).empty(), text);
    }

    void digestsLeaveOutWhatIsNotFinite()
    {
        const Tensor tensor = floats("[0, nan, -4, inf, 2, 2]");
        const Statistics statistics = statisticsOf(tensor);
        QCOMPARE(Ints({statistics.count, statistics.nans, statistics.infinities, statistics.zeros}),
                 Ints({6, 1, 1, 1}));
        QCOMPARE(*statistics.minimum, -4.0);
        QCOMPARE(*statistics.maximum, 2.0);
        QCOMPARE(*statistics.mean, 0.0);
        QCOMPARE(*statistics.deviation, std::sqrt(6.0));
        QCOMPARE(histogramOf(tensor, statistics, 3).counts, Ints({1, 0, 3}));
        QCOMPARE(topElements(tensor, Ranking::Largest, 3), Ints({3, 4, 5}));
        QCOMPARE(topElements(tensor, Ranking::Magnitude, 2), Ints({3, 2}));
        QCOMPARE(elementDifferences(tensorOf(DType::UInt8, "[200]"), tensorOf(DType::UInt8, "[3]")).doubleAt(0),
                 -197.0);
    }

    void aQuantisedTensorStandsForItsRealNumbers()
    {
        const Model model =
            onnxModel(R"(g (int8[2, 2] q) => (float[2, 2] y) <float[2] s = {0.5, 2.0}, int8[2] z = {1, -1}> {
            y = DequantizeLinear <axis = 0> (q, s, z) })");
        COMPARE_DATA(dequantized(model, inferFacts(model, {}), findValue(model, "q", Use::Fed),
                                 tensorOf(DType::Int8, "[[1, 4], [0, -3]]"), {}),
                     floats("[[0, 1.5], [2, -4]]"));
    }

    void aNanIsFoundInItsIteration()
    {
        const Model model = onnxModel(countdown);
        const NonFiniteReport report = traceOf(model, "2", {.searches = {NonFinite::Nan}}).searches.at(0);
        QCOMPARE(report.origins.size(), 1);
        QCOMPARE(describeOrigin(model, *report.first),
                 "node “root” (ai.onnx::Sqrt) in iteration 2 of “y”: it makes a NaN from “lower” = -1");
    }

    void badWeightsAndInputsAreNamed()
    {
        Model model =
            onnxModel("g (float[3] x) => (float[3] y) <float[3] w = {1, 1, 1}> { sum = Add(x, w) y = Log(sum) }");
        Value weight = model.value(findValue(model, "w", Use::Fed));
        weight.initializer = floats("[1, nan, 1]");
        model.put(weight);
        const NonFiniteReport report = traceOf(model, "[nan, 1, -3]", {.searches = {NonFinite::Nan}}).searches.at(0);
        QCOMPARE(report.origins.size(), 3);
        QCOMPARE(report.origins[0].cause, "the input “x” holds a NaN at [0]");
        QCOMPARE(report.origins[1].cause, "the weight “w” holds a NaN at [1]");
        // The logarithm inherits two, and makes the third.
        QCOMPARE(report.first->kind, Kind::Made);
        VERIFY_CONTAINS(report.first->cause, "a NaN at [2] from “sum” = -2");
    }

    void anOverflowIsFoundBehindAMask()
    {
        const Model model = onnxModel(R"(g (float[2] x) => (float[2] y) <float[2] keep = {0, 1}> {
            mask = Log(keep) masked = Add(x, mask) y = Mul(masked, x) })");
        const NonFiniteReport report = traceOf(model, "[1, 1e30]", {.searches = {NonFinite::Infinity}}).searches.at(0);
        QCOMPARE(report.origins.size(), 2);
        QCOMPARE(report.origins[0].place.node, nodeNamed(model, "mask").id);
        QCOMPARE(report.origins[1].place.node, nodeNamed(model, "y").id);
        QCOMPARE(report.origins[1].position, Ints{1});
        QVERIFY(!traceOf(model, "[1, 1e30]", {.searches = {NonFinite::Nan}}).searches.at(0).first);
    }

    void aSmallBudgetKeepsTheValuesAroundTheFocus()
    {
        const Model model = onnxModel(countdown);
        const RunTrace whole = traceOf(model, "100", {.budget = 1 << 20});
        const RunTrace part = traceOf(model, "100", {.budget = 1 << 12, .focus = 101});
        QCOMPARE(whole.values.size(), 201);
        QCOMPARE(part.places.size(), 201);
        QVERIFY(!part.valuesAt(0) && !part.valuesAt(200));
        QVERIFY(identical(part.valuesAt(101)->outputs.front(), whole.valuesAt(101)->outputs.front()));
    }
};

QTEST_APPLESS_MAIN(TensorAnalysisTest)
#include "tensor_analysis_test.moc"
