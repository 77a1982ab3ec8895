#include "core/ops/tensors/movement.h"
#include "core/run/samples.h"
#include "core/session/model_session.h"
#include "tests/support/compare.h"
#include "tests/support/models.h"

#include <QRegularExpression>

using namespace opscope;
using namespace opscope::test;

class OpeningTest : public QObject {
    Q_OBJECT

    /// The nodes read `x`, which is batch×4×6, and `w`, which is 1×1×6. "[…]" is a constant list.
    static ModelSession sessionOf(QString nodes, int batch, int64_t axis = 0)
    {
        static const QRegularExpression list(R"((?<=, )\[[-\d, ]+\])");
        QString constants = "w = Constant<value = float[1, 1, 6] {1, 2, 3, 4, 5, 6}>() ";
        for (QRegularExpressionMatch match = list.match(nodes); match.hasMatch(); match = list.match(nodes)) {
            const QString name = QString("k%1").arg(constants.size());
            constants += name + " = Constant<value_ints = " + match.captured() + ">() ";
            nodes.replace(match.capturedStart(), match.capturedLength(), name);
        }
        const QString text = QString("g (float[%1, 4, 6] x) => (float[] y) { %2 }").arg(batch).arg(constants + nodes);
        return {.original = std::make_shared<const Model>(onnxModel(text.toStdString())),
                .options = {.goal = {.opened = {{"x", axis, "n"}}}}};
    }

private slots:
    void aBatchGivesWhatItsSamplesGive_data()
    {
        QTest::addColumn<int>("batch");
        QTest::addColumn<QString>("nodes");
        const auto row = [](const char* name, int batch, const char* nodes) { QTest::newRow(name) << batch << nodes; };
        row("flat", 1, "y = Reshape(x, [1, -1])");
        row("heads", 1, "a = Reshape(x, [2, 2, 6]) b = Softmax(a) y = Reshape(b, [1, 4, 6])");
        row("token", 1, "y = Concat<axis = 1>(w, x)");
        row("resize", 1, "y = Resize<mode = \"linear\">(x, , , [1, 4, 3])");
        row("slice", 1, "y = Slice(x, [0, 1], [1, 3], [0, 1])");
        row("squeeze", 1, "a = Squeeze(x, [0]) b = Softmax(a) y = Unsqueeze(b, [0])");
        row("steps first", 1,
            "a = Transpose<perm = [1, 0, 2]>(x) b = Reshape(a, [4, 6]) c = Softmax(b) d = Reshape(c, [4, 1, 6]) y = "
            "Transpose<perm = [1, 0, 2]>(d)");
        row("a dropped transpose", 1,
            "a = Transpose<perm = [1, 0, 2]>(x) b = Reshape(a, [4, 6]) c = Softmax(b) y = Reshape(c, [1, 2, 12])");
        row("a mask for each head", 1,
            "a = Reshape(x, [2, 2, 6]) m = Reshape(w, [2, 1, 3]) t = Tile(m, [1, 1, 2]) b = Add(a, t) y = Reshape(b, "
            "[1, 24])");
        row("first state", 1,
            "a = Transpose<perm = [1, 0, 2]>(x) v = Expand(w, [1, 6, 6]) s, h = RNN<hidden_size = 6>(a, v, v, , , w) y "
            "= Reshape(h, [1, 6])");
        row("two samples", 2,
            "t = Expand(w, [2, 1, 6]) a = Concat<axis = 1>(t, x) b = Expand(a, [2, 5, 6]) c = Add(b, t) y = Reshape(c, "
            "[2, 30])");
    }

    void aBatchGivesWhatItsSamplesGive()
    {
        QFETCH(int, batch);
        QFETCH(QString, nodes);
        const ModelSession session = sessionOf(nodes, batch);
        const Conversion conversion = session.convert();
        const Verification verification = session.verify(conversion);
        QCOMPARE(verification.firstBadStep() ? verification.firstBadStep()->message : "", "");
        QCOMPARE(errorOf([&] { session.prepareExport(conversion); }), "");

        std::vector<Tensor> samples;
        std::vector<Tensor> results;
        for (uint64_t seed = 0; seed < 5; ++seed) {
            samples.push_back(sampleInputs(*session.original, seed).begin()->second.tensor());
            results.push_back(runByName(*session.original, {{"x", samples.back()}})[0].tensor());
        }
        COMPARE_DATA(runByName(conversion.result, {{"x", concatTensors(samples, 0)}})[0], concatTensors(results, 0),
                     {1e-5, 1e-6});
    }

    void namesTheNodeThatMixesSamples_data()
    {
        QTest::addColumn<QString>("nodes");
        QTest::newRow("mean") << "m = ReduceMean(x) y = Sub(x, m)";
        QTest::newRow("softmax") << "a = Abs(x) m = Softmax<axis = 0>(a) y = Mul(x, m)";
        QTest::newRow("first sample") << "m = Gather(x, [0]) y = Neg(m)";
    }

    void namesTheNodeThatMixesSamples()
    {
        QFETCH(QString, nodes);
        const ModelSession session = sessionOf(nodes, 1);
        const Verification verification = session.verify(session.convert());
        QVERIFY(verification.firstBadStep());
        VERIFY_CONTAINS(verification.firstBadStep()->message, "node “m”");
        QVERIFY(verification.firstBadStep()->mixers == std::vector{nodeNamed(*session.original, "m").id});
    }

    void followsADimensionThatOnlyTheInputHasOpen()
    {
        const Model model =
            onnxModel("g (float[N, 2] x) => (float[3, 2] y) <int64[3] s = {3, 2, 1}> { y = Reshape(x, s) }");
        const Model opened = convert(model, {}, {.goal = {.opened = {{"x", 0, "batch"}}}}).result;
        QCOMPARE(runByName(opened, {{"x", Tensor::zeros(DType::Float32, {5, 2})}})[0].tensor().shape(),
                 Shape({5, 2, 1}));
    }

    void opensALength()
    {
        const ModelSession session = sessionOf(
            "a = Reshape(x, [1, 4, 2, 3]) b = Transpose<perm = [0, 2, 1, 3]>(a) y = Reshape(b, [2, 4, 3])", 1, 1);
        QCOMPARE(
            runByName(session.convert().result, {{"x", Tensor::zeros(DType::Float32, {1, 9, 6})}})[0].tensor().shape(),
            Shape({2, 9, 3}));
    }

    void refusesATableOfPositions()
    {
        const ModelSession session = sessionOf("p = Reshape(w, [1, 1, 6]) y = Add(x, p)", 1, 2);
        VERIFY_CONTAINS(errorOf([&] { session.prepareExport(session.convert()); }),
                        "“p” has the frozen size, and differs along axis 2");
        VERIFY_CONTAINS(errorOf([&] { sessionOf("y = Neg(x)", 1, 3).convert(); }), "x: ");
    }
};

QTEST_GUILESS_MAIN(OpeningTest)
#include "opening_test.moc"
