#include "core/analysis/costs/costs.h"
#include "core/base/text.h"
#include "tests/support/models.h"
#include "tests/support/tf_sketch.h"

#include <QTest>

using namespace opscope;
using namespace opscope::test;

namespace {

/// Every digit, and the marks of toString().
QString exactly(const Amount& amount)
{
    return amount.isKnown() ? QString::number(amount.value, 'f', 0) + (amount.isExact() ? "" : "*") : "?";
}

std::string tfInput(const std::string& name, const Shape& shape)
{
    std::string dims;
    for (const int64_t size : shape)
        dims += "dim { size: " + std::to_string(size) + " } ";
    return "node { name: '" + name + "' op: 'Placeholder' attr { key: 'dtype' value { type: DT_FLOAT } } " +
           "attr { key: 'shape' value { shape { " + dims + "} } } } ";
}

const std::string localFunction = R"( <domain: "local", opset_import: ["" : 17, "local" : 1]> )";

} // namespace

class CostsTest : public QObject {
    Q_OBJECT

private slots:
    void onnxOps_data()
    {
        QTest::addColumn<QString>("inputs");
        QTest::addColumn<int>("flops");
        const auto add = [](const char* call, const char* inputs, int flops) {
            QTest::newRow(call) << inputs << flops;
        };
        add("Conv<group = 2, strides = [2, 2]>(a, b, c)", "float[1, 4, 9, 9] a, float[6, 2, 3, 3] b, float[6] c",
            6 * 4 * 4 * (2 * 2 * 3 * 3 + 1));
        add("ConvTranspose<strides = [2, 2]>(a, b)", "float[1, 4, 5, 5] a, float[4, 3, 2, 2] b", 2 * 4 * 25 * 3 * 4);
        add("MatMul(a, b)", "float[5, 1, 2, 3] a, float[7, 3, 4] b", 2 * 5 * 7 * 2 * 3 * 4);
        add("Gemm<transA = 1>(a, b, c)", "float[3, 2] a, float[3, 4] b, float[4] c", 2 * 2 * 3 * 4 + 8);
        add(R"(Einsum<equation = "...ij,...jk->...ik">(a, b))", "float[5, 2, 3] a, float[5, 3, 4] b",
            2 * 5 * 2 * 3 * 4);
        add(R"(Einsum<equation = "i,j">(a, b))", "float[2] a, float[3] b", 6);
        add("LSTM<hidden_size = 2>(a, b, c)", "float[5, 3, 4] a, float[1, 8, 4] b, float[1, 8, 2] c",
            2 * 5 * 3 * 8 * (4 + 2));
        add("Attention(a, b, c)", "float[1, 2, 3, 4] a, float[1, 2, 5, 4] b, float[1, 2, 5, 6] c",
            2 * 2 * 3 * 5 * (4 + 6));
        add("MaxPool<kernel_shape = [2, 3]>(a)", "float[1, 2, 4, 4] a", 2 * 3 * 2 * 6);
        add("Sum(a, a, b)", "float[2, 3] a, float[3] b", 12);
        add("ReduceSum(a)", "float[2, 3] a", 6);
        add("Transpose(a)", "float[2, 3] a", 0);
    }

    void onnxOps()
    {
        QFETCH(QString, inputs);
        QFETCH(int, flops);
        const Model model =
            onnxModel("g (" + inputs.toStdString() + ") => (float[] y) { y = " + QTest::currentDataTag() + " }", 23);
        QCOMPARE(exactly(costsOf(model, {}).total.flops), QString::number(flops));
    }

    void tensorFlowOpsHaveTheirOwnLayouts()
    {
        const std::string window = "attr { key: 'strides' value { list { i: [1, 1, 1, 1] } } } "
                                   "attr { key: 'padding' value { s: 'VALID' } } } ";
        const Model model = tfModel(
            tfInput("x", {-1, 5, 5, 3}) + tfInput("w", {2, 2, 3, 4}) + tfInput("m", {7, 2}) +
            "node { name: 'conv' op: 'Conv2D' input: ['x', 'w'] " + window +
            "node { name: 'depthwise' op: 'DepthwiseConv2dNative' input: ['x', 'w'] " + window +
            "node { name: 'product' op: 'MatMul' input: ['m', 'm'] attr { key: 'transpose_a' value { b: true } } }");
        const Costs costs = costsOf(model, {});
        const auto flopsOf = [&](const char* name) {
            return costs.nodes.at(nodeNamed(model, name).id).cost.flops.value;
        };
        QCOMPARE(flopsOf("conv"), 2 * 4 * 4 * 4 * 2 * 2 * 3);
        QCOMPARE(flopsOf("depthwise"), 2 * 4 * 4 * 12 * 2 * 2);
        QCOMPARE(flopsOf("product"), 2 * 2 * 2 * 7);
        QCOMPARE(join(costs.notes), "Open sizes are taken as those of sample inputs: x 1×5×5×3.");

        const Costs given = costsOf(model, {}, {{nodeNamed(model, "x").outputs[0], {8, 5, 5, 3}}});
        QCOMPARE(given.nodes.at(nodeNamed(model, "conv").id).cost.flops.value, 8 * flopsOf("conv"));
        QVERIFY(given.notes.empty());
    }

    void aSharedWeightCountsOnceAndAFunctionOnceForEachCall()
    {
        const Model model = onnxModel(R"(g (float[3, 2] a, float[5, 2] b) => (float[] p, float[] q, float[] r)
            <float[2, 2] w = {1, 2, 3, 4}, int64[1] s = {-1}, float k = {2}, float[3] idle = {1, 2, 3}> {
                alias = Identity(w)
                p = local.Dense(a, w)
                q = local.Dense(b, alias)
                t = local.Dense(b, w)
                u = Mul(t, k)
                r = Reshape(u, s)
                unused = Relu(idle)
            })" + localFunction + "Dense (x, m) => (y) { y = MatMul(x, m) }");
        const Costs costs = costsOf(model, {});
        QCOMPARE(exactly(costs.total.parameters), "4");
        QCOMPARE(costs.total.weightBytes.value, 16 + 8 + 4);
        QCOMPARE(exactly(costs.total.flops), QString::number(2 * (3 + 5 + 5) * 4 + 10));
        const NodeCost product = costs.nodes.at(nodeNamed(model, "y").id);
        QCOMPARE(product.calls, 3);
        QCOMPARE(product.cost.parameters.value, 4);
        QCOMPARE(product.cost.outputBytes.value, (3 + 5 + 5) * 2 * 4);
        QCOMPARE(costs.nodes.at(nodeNamed(model, "q").id).cost.flops.value, 2 * 5 * 4);
        QVERIFY(!costs.nodes.contains(nodeNamed(model, "unused").id));
        QCOMPARE(costs.ops.front().op.name, "MatMul");
    }

    void nestedCallsAreMultipliedAndNotWalked()
    {
        std::string text = "g (float[2] a) => (float[] b) { b = local.F0(a) }";
        constexpr int depth = 12;
        for (int level = 0; level < depth; ++level) {
            const std::string inner = "local.F" + std::to_string(level + 1);
            text.append(localFunction).append("F" + std::to_string(level)).append(" (x) => (y) { t = ");
            text.append(inner).append("(x) y = ").append(inner).append("(t) }");
        }
        text += localFunction + "F" + std::to_string(depth) + " (x) => (y) { y = Relu(x) }";
        QCOMPARE(exactly(costsOf(onnxModel(text), {}).total.flops), QString::number(2 << depth));
    }

    void whatIsNotKnownIsNeverZero()
    {
        const Model model = onnxModel(R"(g (float[4] x) => (float[] y, float[] z) {
            r = Relu(x) gate = com.example.Gate(r) y = Relu(gate) n = NonZero(x) z = Neg(n) })");
        const Costs costs = costsOf(model, {});
        const auto flopsOf = [&](const char* name) {
            return exactly(costs.nodes.at(nodeNamed(model, name).id).cost.flops);
        };
        QCOMPARE(flopsOf("gate"), "?");
        QCOMPARE(flopsOf("y"), "?");
        QCOMPARE(flopsOf("z"), "1*");
        QCOMPARE(exactly(costs.total.flops), "5*");
        QVERIFY(costs.notes.front().ends_with("Gate, Relu."));
    }

    void sizesStayOpenWhereOneIsImpossible()
    {
        const Costs costs = costsOf(onnxModel("g (float[n, 4] x, float[8, 2] w) => (float[] y) <int64[2] s = {3, 8}> { "
                                              "r = Reshape(x, s) y = MatMul(r, w) }"),
                                    {});
        QCOMPARE(exactly(costs.total.flops), QString::number(2 * 3 * 8 * 2));
        QVERIFY(costs.notes.empty());
    }

    void branchesAndLoopsAreMarked()
    {
        const Costs loop = costsOf(onnxModel(R"(g (float[4] x, int64 n, bool c) => (float[] y) {
            y = Loop(n, c, x) <body = b (int64 i, bool go, float[4] v) => (bool on, float[4] w) {
                on = Identity(go) w = Relu(v) }> })"),
                                   {});
        QCOMPARE(exactly(loop.total.flops), "4*");

        const Model model = tfSketch(
            {"x = input", "p = flag", "s = Switch x p", "a = Relu s", "b = Neg s:1", "m = Merge a b", "y = Relu m"},
            {"y"});
        const Costs branch = costsOf(model, {});
        QCOMPARE(exactly(branch.nodes.at(nodeNamed(model, "a").id).cost.flops), "2*");
        QCOMPARE(exactly(branch.nodes.at(nodeNamed(model, "y").id).cost.flops), "2");
    }

    void amountsHaveThreeDigits()
    {
        QCOMPARE(toString(Amount{999}), "999");
        QCOMPARE(toString(Amount{999'600}), "1.00 M");
        QCOMPARE(toString(Amount{25'530'472}.partial(), "B"), "25.5 MB*");
        QCOMPARE(toString(Amount() + Amount::unknown()), "?");
    }
};

QTEST_MAIN(CostsTest)
#include "costs_test.moc"
