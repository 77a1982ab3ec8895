// Conversion to a chosen opset and for a target. `./dev runtime` runs such files in ONNX Runtime.

#include "core/analysis/targets/kernel_table.h"
#include "core/ops/signature_catalog.h"
#include "core/rewrite/caveats.h"
#include "core/rewrite/rewriting.h"
#include "core/rewrite/target.h"
#include "core/run/samples.h"
#include "tests/support/compare.h"
#include "tests/support/history_check.h"
#include "tests/support/models.h"
#include "tests/support/random_models.h"

using namespace opscope;
using namespace opscope::test;

class OpsetTest : public QObject {
    Q_OBJECT

    static void verifyAt(const Model& model, int opset, const std::vector<Feeds>& feeds)
    {
        const Conversion conversion = convert(model, {}, {.goal = {.opset = opset}});
        int written = 0;
        QCOMPARE(errorOf([&] { written = exportOpset(conversion, {}); }), "");
        QCOMPARE(written, opset);
        QCOMPARE(firstBrokenPromise(model, conversion, feeds), "");
        for (const NodeId id : writtenNodes(conversion.result)) {
            const OpId& op = conversion.result.node(id).op;
            QVERIFY2(op.version == opset && standardSignature(op), op.name.c_str());
        }
    }

    static Goal goalOf(const std::string& table)
    {
        return {.kernels = std::make_shared<const KernelTable>("title: T\n" + table)};
    }

private slots:
    void keepsTheResults_data()
    {
        QTest::addColumn<int>("opset");
        QTest::addColumn<QString>("nodes");
        const auto row = [](int opset, const char* nodes) { QTest::addRow("%d %s", opset, nodes) << opset << nodes; };
        row(13, "y = Softmax<axis = 1>(x)");
        row(11, "y = Softmax<axis = 1>(x)");
        row(13, "y = LogSoftmax<axis = 0>(x)");
        row(18, "a = Constant<value_ints = [0, -1]>() y = ReduceMean<keepdims = 0>(x, a)");
        row(18, "y = ReduceL1<noop_with_empty_axes = 1>(x)");
        row(11, "y = ReduceMax<axes = [1]>(x)");
        row(18, "a, y = Split<axis = 2, num_outputs = 2>(x)");
        row(18, "y, a = Split<axis = 0, num_outputs = 2>(x)");
        row(15, "s = Shape<start = 1>(x) y = Cast<to = 1>(s)");
        row(18, "p = Constant<value_ints = [1, 2]>() a = Constant<value_ints = [-1]>() y = Pad(x, p, , a)");
        row(18, "s = Constant<value_ints = [7]>() y = Resize<axes = [2], mode = \"linear\">(x, , , s)");
        row(12, "r = Round(x) a = ArgMax<axis = 1, select_last_index = 1>(r) y = Cast<to = 1>(a)");
        row(17, "s = Constant<value_floats = [1.0, 2.0, 3.0, 4.0, 5.0]>() y = LayerNormalization<axis = 1>(x, s, s)");
        row(20, "y = Gelu<approximate = \"tanh\">(x)");
        row(14, "k = Constant<value_int = 1>() h = HardSwish(x) y = Trilu<upper = 0>(h, k)");
        row(12, "y = Einsum<equation = \"bij,bkj->kbi\">(x, x)");
        row(12, "y = Einsum<equation = \"bij,cij,bik->ck\">(x, x, x)");
        row(12, "n = Neg(x) c = GreaterOrEqual(x, n) e = Celu<alpha = 2.0>(x) y = Where(c, e, n)");
        row(13, "two = Constant<value_int = 3>() y = Pow(x, two)");
        row(13, "s = Constant<value_floats = [0.1, 0.02, 0.3, 0.04]>() q = QuantizeLinear(x, s) y = "
                "DequantizeLinear(q, s)");
        row(20, "a = Constant<value_ints = [1]>() p = Unsqueeze(x, a) i = Constant<value_ints = [0, 1]>() "
                "g = Gather<axis = 3>(p, i) y = GridSample(p, g)");
    }

    void keepsTheResults()
    {
        QFETCH(int, opset);
        QFETCH(QString, nodes);
        const Model model = onnxModel("g (float[N, 4, 5] x) => (float[] y) { " + nodes.toStdString() + " }", opset);
        const Feeds feeds{
            {model.mainGraph().inputs[0].value, sampleInput(model, model.mainGraph().inputs[0].value, Shape{3, 4, 5})}};
        for (const int wanted : {11, 12, 13, 17, 18, 21})
            verifyAt(model, wanted, {feeds});
    }

    void keepsTheResultsOfRandomModels()
    {
        for (uint64_t seed = 0; seed < 30; ++seed) {
            const RandomModel random = randomOnnxModel(seed);
            verifyAt(random.model, seed % 2 == 0 ? 13 : 21, random.feeds);
        }
    }

    void aZeroInAShapeStaysAZero()
    {
        const Model model =
            onnxModel("g (float[N, M] x, int64[2] s) => (float[?, ?] y) { y = Reshape<allowzero = 1>(x, s) }");
        const Model older = convert(model, {}, {.goal = {.opset = 13}}).result;
        const NamedData empty{{"x", Tensor::zeros(DType::Float32, {0, 3})}, {"s", Tensor::ints({5, 0})}};
        QCOMPARE(runByName(older, empty)[0].tensor().shape(), Shape({5, 0}));
        COMPARE_DATA(runByName(older, {{"x", tensorOf(DType::Float32, "[[1, 2]]")}, {"s", Tensor::ints({2, 1})}})[0],
                     tensorOf(DType::Float32, "[[1], [2]]"));
    }

    void namesTheLowestOpsetThatWouldDo()
    {
        const auto refusal = [](const std::string& nodes, int opset) {
            const Model model =
                onnxModel("g (float[4] x, int64[4] i, int64[2] p) => (float[?] y) { " + nodes + " }", 21);
            return errorOf([&] { exportOpset(convert(model, {}, {.goal = {.opset = opset}}), {}); });
        };
        VERIFY_CONTAINS(refusal("y = ScatterElements<reduction = \"add\">(x, i, x)", 13),
                        "ScatterElements): opset 13 cannot express it; the lowest that can is 16");
        VERIFY_CONTAINS(refusal("y = ScatterElements<reduction = \"max\">(x, i, x)", 17), "the lowest that can is 18");
        VERIFY_CONTAINS(refusal("y = Pad<mode = \"wrap\">(x, p)", 18), "the lowest that can is 19");
        VERIFY_CONTAINS(refusal("y = ReduceSum(x, p)", 11), "the lowest that can is 13");
        VERIFY_CONTAINS(refusal("y = Neg(x)", 10), "choose one from 11 to");
    }

    void rewritesWhatItCanForATarget()
    {
        const Model model = onnxModel("g (float[3] x) => (float[3] y) { h = HardSwish(x) g = Gelu(h) y = Sin(g) }", 20);
        const Conversion conversion =
            convert(model, {}, {.goal = goalOf("opsets: 9 13\nMul 1 99\nAdd 1 99\nClip 1 99")});
        QCOMPARE(exportOpset(conversion, {}), 13);
        QCOMPARE(firstBrokenPromise(model, conversion, {sampleInputs(model)}), "");
        const std::string left = join(caveatsOf(model, {}, conversion));
        VERIFY_CONTAINS(left, "T does not have ai.onnx::Sin (nodes: 1");
        QVERIFY2(left.find("Hard") == std::string::npos, left.c_str());

        // Written out, Gelu would need an Erf, which the target lacks too.
        const Model same = convert(model, {}, {.goal = goalOf("Mul 1 99\nAdd 1 99\nDiv 1 99")}).result;
        QCOMPARE(same.nodeCount(), 3U);
    }
};

QTEST_GUILESS_MAIN(OpsetTest)
#include "opset_test.moc"
