#include "core/compare/comparison.h"
#include "core/compare/explanation.h"
#include "core/compare/ports.h"
#include "core/run/samples.h"
#include "importers/files.h"
#include "tests/support/compare.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"

#include <cmath>

using namespace opscope;
using namespace opscope::test;

namespace {

/// A Constant node of irregular numbers from -1 to 1, each multiplied by `factor`.
QString weights(const QString& name, const Shape& shape, int seed, double factor = 1)
{
    QStringList sizes;
    QStringList numbers;
    for (const int64_t size : shape)
        sizes << QString::number(size);
    for (int64_t i = 0; i < elementCount(shape); ++i)
        numbers << QString::number(std::sin(static_cast<double>((i + 1) * (i + seed))) * factor, 'f', 9);
    return QString(" %1 = Constant<value = float[%2] {%3}>() ").arg(name, sizes.join(','), numbers.join(','));
}

/// A graph from x to y, with the weights w1, w2 and w3, and the scalars half, one and big.
Model network(const QString& body, const QString& input = "float[1,4,6,6] x")
{
    const QString constants = weights("w1", {4, 4, 3, 3}, 1) + weights("w2", {4, 4, 3, 3}, 2) +
                              weights("w3", {6, 6}, 3) +
                              "half = Constant<value = float {0.5}>() one = Constant<value = float {1.0}>() "
                              "big = Constant<value = float {4096.0}>() ";
    return onnxModel(QString("g (%1) => (float y) { %2 %3 }").arg(input, constants, body).toStdString());
}

const QString convolutions = "c1 = Conv<pads=[1,1,1,1]>(x, w1) r1 = Relu(c1) c2 = Conv<pads=[1,1,1,1]>(r1, w2) "
                             "r2 = Tanh(c2) m = MatMul(r2, w3) y = Sigmoid(m)";

/// The same network under other names.
QString renamed(QString body)
{
    for (const char* name : {"c1", "r1", "c2", "r2"})
        body.replace(name, QString(name).toUpper() + "_");
    return body;
}

QString changed(QString body, const QString& from, const QString& to)
{
    return body.replace(from, to);
}

Comparison compared(const Model& a, const Model& b, const CompareOptions& options = {})
{
    return compareModels(a, b, {}, sampleInputs(a), options);
}

QString blamed(const Comparison& comparison)
{
    if (!comparison.firstDifference)
        return "";
    const TensorPair& pair = comparison.pairs[*comparison.firstDifference];
    return QString::fromStdString(comparison.a.label(pair.a) + " " + comparison.b.label(pair.b));
}

const TensorPair& pairOf(const Comparison& comparison, const std::string& nameInB)
{
    return comparison.pairs.at(
        std::ranges::find_if(comparison.pairs, [&](const TensorPair& pair) { return pair.b.name == nameInB; }) -
        comparison.pairs.begin());
}

/// Every tensor that a run of the model makes, and its inputs.
Recording recordingOf(const Model& model)
{
    Recording recording{"recorded.npz"};
    auto tensors = std::make_shared<std::vector<Tensor>>();
    const Feeds feeds = sampleInputs(model, 7);
    for (const ValueId value : model.valuesOf(model.mainGraph().id)) {
        recording.names.push_back(model.value(value).name);
        tensors->push_back(run(model, {}, feeds, {.fetches = {value}}).front().tensor());
    }
    recording.read = [tensors](size_t index) { return tensors->at(index); };
    return recording;
}

} // namespace

class ComparisonTest : public QObject {
    Q_OBJECT

private slots:
    void explainsAcrossFoldedOps()
    {
        const Model original =
            network("c = Conv<auto_pad=\"SAME_UPPER\", strides=[2,2]>(x, w1) m = Mul(c, half) y = Relu(m)");
        const auto cause = [&](const QString& pads, double factor) {
            const Comparison comparison =
                compared(original, network(weights("w", {4, 4, 3, 3}, 1, factor) + "C = Conv<pads=" + pads +
                                           ", strides=[2,2]>(x, w) y = Relu(C)"));
            std::vector<std::string> causes;
            for (const Detail& detail :
                 detailsOf(comparison, comparison.pairs.at(comparison.firstDifference.value()), {})) {
                if (detail.differs)
                    causes.push_back(detail.name +
                                     (detail.kind == Detail::Kind::Attribute ? ' ' + detail.a + ' ' + detail.b : ""));
            }
            return QString::fromStdString(join(causes, "; "));
        };
        // Three windows of 3 at a stride of 2 need one more than 6, which SAME_UPPER puts at the end.
        QCOMPARE(cause("[1,1,0,0]", 0.5), "pads, as converted [0, 0, 1, 1] [1, 1, 0, 0]");
        QCOMPARE(cause("[0,0,1,1]", 0.6), "weight 1 of Conv, as converted");
    }

    void aShapeTakenBeforeATransposeIsNoFault()
    {
        // ONNX Runtime's optimiser does this, and keeps the names.
        QString start = "t0 = Tanh(x) ";
        for (int i = 1; i <= 40; ++i)
            start += QString("t%1 = Sin(t%2) ").arg(i).arg(i - 1);
        start += "moved = Transpose<perm=[0,2,1,3]>(t40) ";
        const Model a = network(start + "s = Shape(moved) y = Reshape(t40, s)");
        const Model b = network(
            start +
            "s = Shape(t40) order = Constant<value = int64[4] {0,2,1,3}>() g = Gather(s, order) y = Reshape(t40, g)");
        QCOMPARE(blamed(compared(a, b)), "");
    }

    void namesTheFirstDifference_data()
    {
        QTest::addColumn<QString>("a");
        QTest::addColumn<QString>("b");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QString& a, const QString& b, const char* expected) {
            QTest::newRow(name) << a << b << expected;
        };
        const QString& plain = convolutions;
        const QString shifted = changed(plain, "<pads=[1,1,1,1]>(r1", "<pads=[0,0,2,2]>(r1");
        row("the same", plain, plain, "");
        row("other names", plain, renamed(plain), "");
        row("an attribute", plain, shifted, "c2 c2");
        row("an attribute, under other names", plain, renamed(shifted), "c2 C2_");
        row("every layer", plain, renamed(changed(plain, "1,1,1,1", "0,0,2,2")), "c1 C1_");
        const QString shaped = "s = Shape(x) n = Concat<axis=0>(s) c1 = Conv<pads=[1,1,1,1]>(x, w1) r1 = Reshape(x, n) "
                               "c2 = Add(r1, c1) y = Tanh(c2)";
        row("another op, beside ops on shapes", shaped, renamed(changed(shaped, "Add", "Sub")), "c2 C2_");
        const QString biased = "c1 = Conv<pads=[1,1,1,1]>(x, w1) r1 = Add(half, c1) c2 = MatMul(r1, w3) y = Tanh(c2)";
        row("an op that turns the sign", biased, renamed(changed(biased, "Add", "Sub")), "r1 R1_");
        row("another op", plain, renamed(changed(plain, "Tanh", "Softsign")), "r2 R2_");
        row("the last node", plain, renamed(changed(plain, "Sigmoid", "HardSigmoid")), "y y");
        row("a shape", plain, renamed(changed(plain, "<pads=[1,1,1,1]>(r1", "<pads=[0,1,0,1]>(r1")), "c2 C2_");
        row("a node that does nothing", plain, renamed(changed(plain, "Relu(c1)", "LeakyRelu<alpha=1.0>(c1)")),
            "c2 C2_");
        row("a slight change, thinned out", changed(plain, "Sigmoid(m)", "ReduceMean(m)"),
            renamed(changed(changed(plain, "Sigmoid(m)", "ReduceMean(m)"), "(r1, w2)", "(r1, w4)"))
                .prepend(weights("w4", {4, 4, 3, 3}, 2, 1.0002)),
            "c2 C2_");
        row("hidden by the output", "m = MatMul(x, w3) y = ArgMax(m)",
            weights("w4", {6, 6}, 3, 1.5) + "n = MatMul(x, w4) y = ArgMax(n)", "m n");

        const QString scaled = changed(plain, "r1 = Relu(c1)", "s = Mul(c1, half) r1 = Relu(s)");
        const QString fused = weights("w4", {4, 4, 3, 3}, 1, 0.5) + changed(plain, "(x, w1)", "(x, w4)");
        row("fused under the first name", scaled, fused, "");
        row("unfused", fused, scaled, "");
        row("fused wrongly", scaled, weights("w4", {4, 4, 3, 3}, 1, 0.6) + changed(plain, "(x, w1)", "(x, w4)"),
            "c1 c1");
        row("a scale moved past a namesake", "s = Mul(x, half) m = MatMul(s, w3) t = Tanh(m) y = MatMul(t, w3)",
            "m = MatMul(x, w3) s = Mul(m, half) t = Tanh(s) y = MatMul(t, w3)", "");
        row("Relu and pooling swapped",
            "m = MatMul(x, w3) r = Relu(m) p = MaxPool<kernel_shape=[1,1]>(r) y = MatMul(p, w3)",
            "m = MatMul(x, w3) p = MaxPool<kernel_shape=[1,1]>(m) r = Relu(p) y = MatMul(r, w3)", "");
        row("decomposed", plain,
            changed(plain, "y = Sigmoid(m)", "n = Neg(m) e = Exp(n) d = Add(e, one) y = Div(one, d)"), "");
        row("wrong before a decomposition", plain,
            renamed(changed(shifted, "r2 = Tanh(c2)", "s = Sinh(c2) k = Cosh(c2) r2 = Div(s, k)")), "c2 C2_");

        row("another layout", plain,
            renamed(changed(plain, "r1 = Relu(c1)",
                            "t = Transpose<perm=[0,2,3,1]>(c1) u = Relu(t) r1 = Transpose<perm=[0,3,1,2]>(u)")),
            "");
        row("a wrong transposition", "t = Transpose<perm=[0,2,3,1]>(x) u = Softmax<axis=1>(t) v = Sqrt(u) y = Exp(v)",
            "T = Transpose<perm=[0,3,2,1]>(x) U = Softmax<axis=1>(T) V = Sqrt(U) y = Exp(V)", "t T");
        row("an output in the wrong order", "m = Exp(x) y = Identity(m)", "n = Exp(x) y = Transpose<perm=[0,1,3,2]>(n)",
            "y y");

        row("cancellation", "s = Add(x, big) t = Mul(s, s) u = Mul(big, big) v = Sub(t, u) y = Div(v, big)",
            "S = Add(x, big) D = Sub(S, big) E = Add(S, big) V = Mul(D, E) y = Div(V, big)", "");
        QString amplified = "a0 = Div(x, K)";
        for (int i = 0; i < 12; ++i)
            amplified += QString(" b%1 = Mul(a%1, k) a%2 = Sin(b%1)").arg(i).arg(i + 1);
        amplified = "k = Constant<value = float {7.0}>() " + amplified + " y = Neg(a12)";
        row("amplified rounding", changed(amplified, "Div(x, K)", "Div(x, k)"),
            changed(changed(amplified, "Div(x, K)", "Mul(x, q)"), "a0 =", "q = Reciprocal(k) a0 ="), "");
        row("half precision", plain,
            changed(plain, "r2 = Tanh(c2)", "h = Cast<to=10>(c2) t = Tanh(h) r2 = Cast<to=1>(t)"), "");
        row("random numbers", "n = RandomNormalLike<seed=1.0>(x) s = Add(x, n) y = Tanh(s)",
            "n = RandomNormalLike<seed=2.0>(x) s = Add(x, n) y = Tanh(s)", "");

        const auto quantized = [&](const char* scale) {
            return changed(plain, "r2 = Tanh(c2)",
                           QString("t = Tanh(c2) s = Constant<value = float {%1}>() z = Constant<value = int8 {0}>() "
                                   "q = QuantizeLinear(t, s, z) r2 = DequantizeLinear(q, s, z)")
                               .arg(scale));
        };
        row("quantised", plain, quantized("0.008"), "");
        row("quantised with too small a range", plain, quantized("0.004"), "r2 q");
    }

    void namesTheFirstDifference()
    {
        QFETCH(QString, a);
        QFETCH(QString, b);
        QTEST(blamed(compared(network(a), network(b))), "expected");
        // With no room to keep anything, everything is computed again.
        QTEST(blamed(compared(network(a), network(b), {.memoryBudget = 0})), "expected");
    }

    void excusesTheSmallRowsOfAQuantisedTable()
    {
        const auto lookUp = [](const std::string& rest) {
            return onnxModel("g (int64[1] ids) => (float[1, 2] y) { first = Sub(ids, ids) " + rest + " }");
        };
        const auto quantized = [&](const std::string& row) {
            return lookUp("t = Constant<value = int8[2, 2] {" + row +
                          ", 127, 0}>() s = Constant<value = float {0.1}>() "
                          "q = Gather(t, first) y = DequantizeLinear(q, s)");
        };
        const Model plain = lookUp("t = Constant<value = float[2, 2] {0.14, -0.24, 12.7, 0.0}>() y = Gather(t, first)");
        QCOMPARE(blamed(compared(plain, quantized("1, -2"))), "");
        QVERIFY(blamed(compared(plain, quantized("2, -2"))) != "");
    }

    void tellsOwnErrorFromInherited()
    {
        const QString wrong = changed(changed(convolutions, "(x, w1)", "(x, w2)"), "Sigmoid", "Softplus");
        const Comparison comparison = compared(network(convolutions), network(renamed(wrong)));
        QCOMPARE(blamed(comparison), "c1 C1_");
        const TensorPair& between = pairOf(comparison, "C2_");
        QVERIFY(between.verdict == PairVerdict::Inherited);
        QCOMPARE(between.own.largest, 0.0);
        QVERIFY(between.total.relative > 0.1);
        QVERIFY(pairOf(comparison, "y").verdict == PairVerdict::Different);

        const auto [a, b] = valuesOf(comparison, between, {});
        QCOMPARE(differenceOf(a, b).largest, between.total.largest);
    }

    void explainsThePair()
    {
        const Comparison comparison =
            compared(network(convolutions),
                     network(changed(convolutions, "<pads=[1,1,1,1]>(r1, w2)", "<pads=[0,0,2,2]>(r1, w1)")));
        std::vector<std::string> differing;
        for (const Detail& detail : detailsOf(comparison, comparison.pairs.at(*comparison.firstDifference), {})) {
            if (detail.differs)
                differing.push_back(detail.name + " " + detail.b);
        }
        QCOMPARE(join(differing), "pads [0, 0, 2, 2], w1 float32 4×4×3×3");
    }

    void listsWhatIsUnpaired()
    {
        const Comparison comparison =
            compared(network("m = MatMul(x, w3) y = Sigmoid(m)"),
                     network("m = MatMul(x, w3) n = Neg(m) e = Exp(n) d = Add(e, one) y = Div(one, d)"));
        QVERIFY(comparison.a.unpaired.empty());
        QCOMPARE(comparison.b.unpaired.size(), 3);
        QCOMPARE(comparison.b.unpaired.front().name, "n");
    }

    void fitsInputs()
    {
        const Model a = network(convolutions);
        const Comparison comparison =
            compared(a, network("f = Cast<to=1>(image) x = Transpose<perm=[0,3,1,2]>(f) " + convolutions,
                                "double[N,6,6,4] image"));
        QCOMPARE(blamed(comparison), "");
        VERIFY_CONTAINS(join(comparison.notes), "transposed [0, 2, 3, 1]");
        VERIFY_CONTAINS(errorOf([&] { compared(a, network(convolutions, "float[1,4,5,6] x")); }),
                        "must be float32 1×4×5×6");

        const Model open = network(convolutions, "float[N,4,H,6] x");
        QCOMPARE(pairing::sampleInputsForBoth(open, a).begin()->second.tensor().shape(), Shape({1, 4, 6, 6}));
        const Model first = onnxModel("g (float[9] p, float[9] q) => (float[9] y) { y = Sub(p, q) }");
        QCOMPARE(blamed(compared(first, onnxModel("g (float[9] q, float[9] p) => (float[9] y) { y = Sub(p, q) }"))),
                 "");
        QCOMPARE(blamed(compared(first, onnxModel("g (float[9] u, float[9] v) => (float[9] z) { z = Sub(u, v) }"))),
                 "");
    }

    void looksIntoCalls()
    {
        const Model original = tfModel(readFile(sourcePath("resources/samples/branches_and_calls.pbtxt")));
        const auto converted = [](const char* activation) {
            return onnxModel(
                QString("g (float[N,3] x) => (float[N,3] y) { k = Constant<value = float[3,3] {-0.25, 0.5, 0.25, "
                        "-0.5, -0.75, 0.25, -0.25, -1.0, 0.25}>() p = MatMul(x, k) r = %1(p) m = "
                        "ReduceMean<keepdims=0>(r) s = Add(r, m) y = Add(s, s) }")
                    .arg(activation)
                    .toStdString());
        };
        QCOMPARE(blamed(compared(original, converted("Relu"))), "");
        QCOMPARE(blamed(compared(original, converted("Elu"))), "relu r");
    }

    void goesAsFarAsBothRun()
    {
        const Comparison comparison =
            compared(network(convolutions), network(changed(convolutions, "Tanh", "com.example.Odd")));
        QCOMPARE(blamed(comparison), "");
        QVERIFY(pairOf(comparison, "c2").verdict == PairVerdict::Exact);
        VERIFY_CONTAINS(comparison.b.failure->what(), "Odd");
        VERIFY_CONTAINS(headlineOf(comparison), "incomplete");
    }

    void takesAGivenTolerance()
    {
        const Model b = network(weights("w4", {6, 6}, 3, 1.001) + "y = MatMul(x, w4)");
        QCOMPARE(blamed(compared(network("y = MatMul(x, w3)"), b)), "y y");
        QCOMPARE(blamed(compared(network("y = MatMul(x, w3)"), b, {.tolerance = 0.01})), "");
    }

    void comparesWithARecording()
    {
        const Model model = network(convolutions);
        const QString wrong = changed(convolutions, "Tanh", "Softsign");
        QCOMPARE(blamed(compareWithRecording(model, recordingOf(model), {}, {})), "");
        QCOMPARE(blamed(compareWithRecording(model, recordingOf(network(wrong)), {}, sampleInputs(model))), "r2 r2");
        QCOMPARE(blamed(compareWithRecording(model, recordingOf(network(renamed(wrong))), {}, {})), "r2 R2_");

        const Recording other = recordingOf(onnxModel("g (float[3] p) => (float[3] q) { q = Exp(p) }"));
        VERIFY_CONTAINS(errorOf([&] { compareWithRecording(model, other, {}, {}); }), "lacks the input “x”");
        VERIFY_CONTAINS(errorOf([&] { compareWithRecording(model, other, {}, sampleInputs(model)); }), "no tensor");
    }
};

QTEST_APPLESS_MAIN(ComparisonTest)
#include "comparison_test.moc"
