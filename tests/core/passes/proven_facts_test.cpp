// What a conversion may not rely on: the names of sizes, nodes on which runtimes differ, and dequantised weights.

#include "core/analysis/findings.h"
#include "core/rewrite/conversion.h"
#include "core/rewrite/target.h"
#include "tests/support/compare.h"
#include "tests/support/model_text.h"
#include "tests/support/models.h"

#include <algorithm>

using namespace opscope;
using namespace opscope::test;

namespace {

/// Gives the length of `b` less that of `a`, and whatever `z` is.
Model lengthsApart(const std::string& nodes)
{
    return onnxModel("g (float[n, 2] a, float[n, 2] b) => (int64[2] y, float[] z) {"
                     "p = Shape(a) q = Shape(b) y = Sub(q, p) " +
                     nodes + " }");
}

Tensor rows(int64_t count)
{
    return Tensor::zeros(DType::Float32, {count, 2});
}

std::string textOf(const Model& model)
{
    return graphText(model, model.mainGraph().id);
}

std::vector<Finding> findingsOf(const Model& model)
{
    return analyse(model, {}, inferFacts(model, {}));
}

} // namespace

class ProvenFactsTest : public QObject {
    Q_OBJECT

private slots:
    void aSharedNameIsOnlyAClaim()
    {
        for (const char* nodes : {"z = Neg(a)", "z = Add(a, b)", "z = Concat<axis = 0>(a, b)",
                                  "z = Neg(a) unused = Concat<axis = 1>(a, b)", "z = Expand(a, q)"}) {
            const Model model = lengthsApart(nodes);
            const NamedData inputs{{"a", rows(1)}, {"b", rows(5)}};
            const std::vector<Data> outputs = runByName(convert(model, {}).result, inputs);
            COMPARE_DATA(outputs[0], Tensor::ints({4, 0}));
            COMPARE_DATA(outputs[1], runByName(model, inputs)[1]);
        }
    }

    void oneInputMayBelieItsOwnNames()
    {
        const Model model = onnxModel("g (float[n, n] x) => (int64[2] y) { t = Transpose(x) y = Shape(t) }");
        COMPARE_DATA(runByName(convert(model, {}).result, {{"x", rows(3)}})[0], Tensor::ints({2, 3}));
    }

    void sizesThatTheGraphForcesAreFolded()
    {
        for (const char* nodes : {"z = Concat<axis = 1>(a, b)", "t = Transpose(a) z = MatMul(t, b)"}) {
            const Model result = convert(lengthsApart(nodes), {}).result;
            COMPARE_DATA(result.value(result.mainGraph().outputs[0].value).initializer, Tensor::ints({0, 0}));
        }
    }

    void onlyTheModelsOwnNamesAreWritten()
    {
        const Conversion conversion = convert(lengthsApart("z = Concat<axis = 0>(a, b)"), {});
        QCOMPARE(toString(conversion.facts.of(conversion.result.mainGraph().outputs[1].value)), "float32 ?×2");
    }

    void smallWeightsStayQuantised()
    {
        const Model model = onnxModel(R"(g (float[1, 2] x) => (float[1, 1] y)
            <int8[2, 1] w = {3, 5}, float s = {0.5}, float[1] k = {2}> {
                real = DequantizeLinear(w, s) product = MatMul(x, real) y = Mul(product, k) })");
        QCOMPARE(textOf(convert(model, {}).result), textOf(model));
    }

    void aMisspeltChoiceIsAFault()
    {
        for (const char* node : {R"(y = Resize<coordinate_transformation_mode = "half_pixle">(x, , s))",
                                 R"(y = MaxPool<kernel_shape = [1], storage_order = 2>(x))",
                                 R"(y = LSTM<activations = ["Sigmoid", "Tanh", "Tahn"]>(x, w, w))"}) {
            const Model model = onnxModel("g (float[1, 1, 1] x, float[3] s, float[1, 4, 1] w) => (float[] y) {" +
                                          std::string(node) + '}');
            QCOMPARE(toString(findingsOf(model).at(0).kind), "invalid");
            QVERIFY(!errorOf([&] { exportOpset(convert(model, {}), {}); }).empty());
        }
    }

    void ambiguitiesAreReported_data()
    {
        QTest::addColumn<QString>("inputs");
        QTest::addColumn<QString>("constants");
        QTest::addColumn<QString>("nodes");
        QTest::addColumn<int>("opset");
        // A part of the message; empty for a node that is clear.
        QTest::addColumn<QString>("message");
        const auto add = [](const char* inputs, const char* constants, const char* nodes, const char* message,
                            int opset = 17) {
            QTest::addRow("%s %s %s %d", inputs, constants, nodes, opset)
                << inputs << constants << nodes << opset << message;
        };
        const char* line = "float[1, 1, 10] x";
        const char* image = "float[1, 1, 5, 5] x";
        add(line, "int64[0] a = {}", "y = Squeeze(x, a)", "removes all of size 1");
        add(line, "", "y = Squeeze(x)", "");
        add(line, "float[3] s = {1, 1, 0.7}", "y = Resize(x, , s)", "one less");
        add(line, "float[3] s = {1, 1, 1.05}", "y = Resize(x, , s)", "copies it");
        add(line, "float[3] s = {1, 1, 1.05}", "y = Resize(x, s)", "copies it", 10);
        add(line, "float[3] s = {1, 1, 2}", "y = Resize(x, , s)", "");
        add(line, "float[3] s = {1, 1, 1.25}",
            R"(y = Resize<coordinate_transformation_mode = "align_corners">(x, , s))", "rounded size");
        add(line, "int64[3] s = {1, 1, 1}",
            R"(y = Resize<coordinate_transformation_mode = "pytorch_half_pixel">(x, , , s))", "coordinate 0");
        add("uint8[4] x", "float[1] s = {2}", R"(y = Resize<mode = "linear">(x, , s))", "towards zero");
        add(line, "", R"(y = MaxPool<auto_pad = "SAME_UPPER", kernel_shape = [1], strides = [5]>(x))", "stride beyond");
        add(line, "", R"(y = MaxPool<auto_pad = "SAME_UPPER", kernel_shape = [1], strides = [2]>(x))", "");
        add(line, "float[1, 1, 2] w = {1, 2}", R"(y = Conv<auto_pad = "SAME_LOWER", dilations = [2]>(x, w))",
            "dilated window");
        add(line, "float[1, 1, 2] w = {1, 2}",
            R"(y = ConvTranspose<auto_pad = "SAME_UPPER", strides = [2], output_padding = [1]>(x, w))",
            "adds output_padding");
        add(line, "", R"(y = MaxPool<auto_pad = "VALID", ceil_mode = 1, kernel_shape = [3], strides = [2]>(x))",
            "VALID");
        add(line, "", "y = MaxPool<kernel_shape = [11], strides = [4]>(x)", "larger than the padded input");
        add(line, "", "y = AveragePool<ceil_mode = 1, count_include_pad = 1, kernel_shape = [3], strides = [2]>(x)",
            "whole window");
        add(line, "", "y = AveragePool<ceil_mode = 1, count_include_pad = 1, kernel_shape = [3], strides = [2]>(x)", "",
            19);
        add(image, "", "y = AveragePool<count_include_pad = 1, kernel_shape = [3, 1], pads = [1, 0, 1, 0]>(x)",
            "own padding", 19);
        add(line, "float[1, 1, 2] c = {0, 1}", "nan = Div(c, c) y = MaxPool<kernel_shape = [2]>(nan)", "NaN");
        add("float[1, 1, 2] x, int64[1, 1, 2] i", "int64[3] s = {1, 1, 5}",
            "y = MaxUnpool<kernel_shape = [2], strides = [2]>(x, i, s)", "output_shape");
        add("float[1, 1, 5, 5] x, float[1, 4] r, int64[1] i", "", R"(y = RoiAlign<mode = "max">(x, r, i))", "corner");
        add("float[1, 1, 1] x", "int32[1] n = {0}", "y = RNN(x, x, x, , n)", "length 0");
        add("float[0, 2] x", "", "y = ReduceMean<axes = [0]>(x)", "mean of nothing");
        add("float[0, 2] x", "", "y = ArgMax<axis = -1>(x)", "counts from the back");
        add("float[n, 2] x", "", "y = ReduceMean<axes = [0]>(x)", "");
        add("float[4] x", "int64[1] a = {-1}, int64[1] b = {2147483647}", "y = Slice(x, a, b, , a)", "backward slice");
        add(image, "", "y = Attention<softcap = 2.0, is_causal = 1>(x, x, x)", "masks first", 23);
        add(image, "", "y, k, v, s = Attention<qk_matmul_output_mode = 1, is_causal = 1>(x, x, x)", "mode 1", 23);
        add(image, "", "y, k, v, s = Attention<softcap = 2.0>(x, x, x)", "mode 0", 23);
        add(image, "bool[5] m = {0, 0, 0, 0, 0}", "y = Attention(x, x, x, m)", "every key", 23);
        add(image, "", "y = Attention<is_causal = 1>(x, x, x)", "", 23);
        add("float16[2] x, float16 s", "", "y = QuantizeLinear(x, s)", "float16", 19);
        add(line, "", "y = Cast<to = 18>(x)", "infinity", 19);
        add("int64 n, float x", "",
            "y = Loop<body = b (int64 i, bool c, float s) => (bool d, float t) { t = Neg(s) d = Less(t, s) }>(n, , x)",
            "no condition");
        add("int64 n, float x", "",
            "y = Loop<body = b (int64 i, bool c, float s) => (bool c, float t) { t = RandomUniformLike<seed = 1.0>(s) "
            "}>(n, , x)",
            "every iteration");
        add("float[1, 1] x", "",
            R"(y = ai.onnx.ml.LinearRegressor<coefficients = [1.0], post_transform = "LOGISTIC">(x))", "skips it");
    }

    void ambiguitiesAreReported()
    {
        QFETCH(QString, inputs);
        QFETCH(QString, constants);
        QFETCH(QString, nodes);
        QFETCH(int, opset);
        QFETCH(QString, message);
        const QString text = QString("g (%1) => (float[] y) %2 {%3}")
                                 .arg(inputs, constants.isEmpty() ? "" : '<' + constants + '>', nodes);
        std::vector<Finding> findings = findingsOf(onnxModel(text.toStdString(), opset));
        std::erase_if(findings, [](const Finding& finding) { return finding.kind == FindingKind::ShapeMismatch; });
        QCOMPARE(findings.size(), message.isEmpty() ? 0 : 1);
        for (const Finding& finding : findings) {
            VERIFY_CONTAINS(finding.message, message.toStdString());
            QCOMPARE(toString(finding.kind), "ambiguous");
        }
    }

    void aDoubtfulNodeStaysAndItsSizeIsNotStated()
    {
        const Model model =
            onnxModel(R"(g () => (int64[1] y) <float[10] c = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, float[1] s = {0.7}> {
            small = Resize(c, , s) y = Shape(small) })");
        const Conversion conversion = convert(model, {});
        QCOMPARE(textOf(conversion.result), textOf(model));
        QCOMPARE(toString(conversion.facts.of(nodeNamed(model, "small").outputs[0])), "float32 ?");
        COMPARE_DATA(runByName(model, {})[0], Tensor::ints({7}));
    }
};

QTEST_APPLESS_MAIN(ProvenFactsTest)
#include "proven_facts_test.moc"
