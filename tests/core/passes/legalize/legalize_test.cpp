#include "core/dialects/onnx/passes/upgrade/opsets.h"
#include "core/ir/walk.h"
#include "core/rewrite/conversion.h"
#include "core/rewrite/rewriting.h"
#include "core/rewrite/target.h"
#include "tests/support/compare.h"
#include "tests/support/history_check.h"
#include "tests/support/models.h"

#include <QTest>

#include <algorithm>
#include <cmath>

using namespace opscope;
using namespace opscope::test;

namespace {

Conversion legalized(const Model& model)
{
    return convert(model, {}, {.passes = {"legalize"}});
}

/// Each op of the main graph with the type of its result.
std::string typedOps(const Conversion& conversion)
{
    std::vector<std::string> ops;
    for (const NodeId id : topologicalOrder(conversion.result, conversion.result.mainGraph().id).nodes) {
        const Node& node = conversion.result.node(id);
        ops.push_back(node.op.name + ':' + toString(conversion.facts.of(node.outputs.front()).dtype));
    }
    return join(ops, " ");
}

/// The first broken promise, or the refusal to export.
std::string faultOf(const Model& model, const Conversion& conversion, const NamedData& inputs)
{
    const std::string broken = firstBrokenPromise(model, conversion, {feedsOf(model, inputs)});
    return broken.empty() ? errorOf([&] { exportOpset(conversion, {}); }) : broken;
}

Model modelOf(const std::string& type, const std::string& shape, const std::string& nodes, int opset = 17)
{
    return onnxModel("g (" + type + '[' + shape + "] x) => (" + type + "[] y) { " + nodes + " }", opset);
}

Tensor counting(DType dtype, const Shape& shape)
{
    return Tensor::fromInts(dtype, shape, countUp(0, elementCount(shape)));
}

} // namespace

class LegalizeTest : public QObject {
    Q_OBJECT

private slots:
    void typesWithoutAKernelAreWidened_data()
    {
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("nodes");
        QTest::addColumn<QString>("expected");
        QTest::newRow("a kernel is there") << "int8"
                                           << "y = Max(x, x)"
                                           << "Max:int8";
        QTest::newRow("the runtime widens halves") << "float16"
                                                   << "y = Sin(x)"
                                                   << "Sin:float16";
        QTest::newRow("no kernel") << "int16"
                                   << "y = Max(x, x)"
                                   << "Cast:int32 Cast:int32 Max:int32 Cast:int16";
        QTest::newRow("bfloat16") << "bfloat16"
                                  << "y = Exp(x)"
                                  << "Cast:float32 Exp:float32 Cast:bfloat16";
        QTest::newRow("bool") << "bool"
                              << "y = Where(x, x, x)"
                              << "Cast:uint8 Cast:uint8 Where:uint8 Cast:bool";
        QTest::newRow("only int64") << "int32"
                                    << "y = Trilu(x)"
                                    << "Cast:int64 Trilu:int64 Cast:int32";
        QTest::newRow("signs do not matter") << "uint64"
                                             << "y = Trilu(x)"
                                             << "Cast:int64 Trilu:int64 Cast:uint64";
        QTest::newRow("floats hold it") << "int32"
                                        << "y = SpaceToDepth<blocksize = 2>(x)"
                                        << "Cast:float64 SpaceToDepth:float64 Cast:int32";
        QTest::newRow("a formula") << "int64"
                                   << "y = Relu(x)"
                                   << "Max:int64";
    }

    void typesWithoutAKernelAreWidened()
    {
        QFETCH(const QString, type);
        QFETCH(const QString, nodes);
        QFETCH(const QString, expected);
        const Model model = modelOf(type.toStdString(), "1, 1, 2, 2", nodes.toStdString());
        const Conversion conversion = legalized(model);
        QCOMPARE(QString::fromStdString(typedOps(conversion)), expected);
        const Tensor x = counting(dtypeNamed(type.toStdString()).value(), {1, 1, 2, 2});
        QCOMPARE(faultOf(model, conversion, {{"x", x}}), "");
    }

    void formulasKeepThePrecisionOfFloat64()
    {
        const std::vector<std::pair<std::string, double (*)(double)>> functions{
            {"Cos", [](double x) { return std::cos(x); }},
            {"Tan", [](double x) { return std::tan(x); }},
            {"Atan", [](double x) { return std::atan(x); }},
            {"Asin", [](double x) { return std::asin(x); }},
            {"Acos", [](double x) { return std::acos(x); }},
            {"Sinh", [](double x) { return std::sinh(x); }},
            {"Cosh", [](double x) { return std::cosh(x); }},
            {"Asinh", [](double x) { return std::asinh(x); }},
            {"Acosh", [](double x) { return std::acosh(x); }},
            {"Atanh", [](double x) { return std::atanh(x); }},
            {"Elu", [](double x) { return x < 0 ? std::expm1(x) : x; }},
            {"LeakyRelu", [](double x) { return x < 0 ? x * 0.01F : x; }},
            {"Softsign", [](double x) { return x / (1 + std::abs(x)); }},
            {"Softplus", [](double x) { return x > 700 ? x : std::log1p(std::exp(x)); }}};
        const Tensor x =
            tensorOf(DType::Float64,
                     "[0, 1e-200, -1e-9, 0.3, -0.999999, 1, -1, 1.000001, 2.5, -40, 710, 1e200, inf, -inf, nan]");
        for (const auto& [op, function] : functions) {
            const Conversion conversion = legalized(modelOf("double", "n", "y = " + op + "(x)"));
            QCOMPARE(errorOf([&] { exportOpset(conversion, {}); }), "");
            std::vector<double> expected = x.toDoubles();
            std::ranges::transform(expected, expected.begin(), function);
            const std::string found = difference(runByName(conversion.result, {{"x", x}}).front(),
                                                 Tensor::of(x.shape(), expected), {1e-14, 0});
            QVERIFY2(found.empty(), join({op, found}, ": ").c_str());
        }
    }

    void nothingIsNarrowed()
    {
        const Model model = modelOf("double", "1, 1, 2", "y = Conv(x, x)");
        const std::string refusal = errorOf([&] { exportOpset(convert(model, {}), {}); });
        VERIFY_CONTAINS(refusal, "no kernel for Conv of opset 17 on float64");
        QCOMPARE(exportOpset(convert(model, {}, {.skip = {"legalize"}}), {}), 17);
    }

    void aLastWindowInThePaddingNeedsNoRoundingUp()
    {
        const std::string window = "kernel_shape = [2, 3], strides = [2, 2], pads = [1, 0, 1, 0], ceil_mode = 1>(x)";
        const NamedData inputs{{"x", counting(DType::Float32, {1, 1, 5, 7})}};
        for (const char* op : {"y = MaxPool<", "y = AveragePool<", "y = AveragePool<count_include_pad = 1, "}) {
            const Model model = modelOf("float", "1, 1, 5, 7", op + window, 11);
            const Conversion conversion = convert(model, {});
            QCOMPARE(faultOf(model, conversion, inputs), "");
            for (const NodeId id : writtenNodes(conversion.result))
                QVERIFY(!findAttribute(conversion.result.node(id).attributes, "ceil_mode"));
            QVERIFY(legalized(modelOf("float", "1, 1, 5, 6", op + window, 22)).steps.empty());
            QVERIFY(legalized(modelOf("float", "1, 1, 6, 6", op + window)).steps.empty());
        }
    }

    void runningStatisticsAreNotShared()
    {
        const Model model = onnxModel(R"(g (float[2, 1] x, float[1] fed) => (float[2, 1] y, float[2, 1] z)
            <float[1] scale = {1}, float[1] bias = {0}, float[1] mean = {0}, float[1] variance = {1}> {
                y, m, v = BatchNormalization<training_mode = 1>(x, scale, bias, mean, variance)
                z, n, w = BatchNormalization<training_mode = 1>(x, fed, bias, mean, fed) })");
        const Conversion conversion = convert(model, {});
        QCOMPARE(faultOf(model, conversion,
                         {{"x", counting(DType::Float32, {2, 1})}, {"fed", tensorOf(DType::Float32, "[2]")}}),
                 "");
        for (const char* name : {"y", "z"}) {
            const Node& node = nodeNamed(conversion.result, name);
            for (const ValueId statistic : {node.inputs[3], node.inputs[4]}) {
                QCOMPARE(conversion.result.users(statistic).size(), 1);
                QCOMPARE(std::ranges::count(node.inputs, statistic), 1);
            }
        }
    }

    void theAxesOfANormalisationAreStated()
    {
        const Model result = convert(modelOf("float", "2, 1, 2, 2", "y = MeanVarianceNormalization(x)", 9), {}).result;
        QCOMPARE(findAttribute(nodeNamed(result, "y").attributes, "axes")->toInts(), Ints({0, 2, 3}));
    }

    void stridedWindowsKeepSymbols()
    {
        const Model model = modelOf("float", "1, 1, h",
                                    "a = MaxPool<kernel_shape = [3], strides = [2], pads = [1, 1]>(x) "
                                    "y = MaxPool<kernel_shape = [2], strides = [2], pads = [0, 1], ceil_mode = 1>(a)");
        const Fact y = inferFacts(model, {}).of(model.mainGraph().outputs.front().value);
        QCOMPARE(toString(y.dim(2)), "floor((h+3)/4)");
    }

    void stringsAreGatheredOneByOne()
    {
        const Model model = onnxModel("g (string[N, 2] x, int64[2] i) => (string[2, 2] y) { y = Gather(x, i) }");
        const Conversion conversion = legalized(model);
        const Node& last = *conversion.result.producer(conversion.result.mainGraph().outputs.front().value);
        QCOMPARE(conversion.facts.of(last.inputs.front()).rank(), 1);
        const NamedData inputs{{"x", Tensor::of<std::string>({2, 2}, {"a", "b", "c", "d"})},
                               {"i", Tensor::ints({-1, 0})}};
        QCOMPARE(faultOf(model, conversion, inputs), "");
        COMPARE_DATA(runByName(conversion.result, inputs).front(),
                     Tensor::of<std::string>({2, 2}, {"c", "d", "a", "b"}));
    }

    void anEinsumSumsBeforeItTransposes()
    {
        for (const auto& [equation, steps] :
             std::map<std::string, std::string>{{"bij->jb", "bij->bj bj->jb"},
                                                {"i ... j -> j ...", "i...j->...j ...j->j..."},
                                                {"cba", "cba"},
                                                {"caab", "caab->cb cb->bc"},
                                                {"bij->bj", "bij->bj"}}) {
            const Shape shape = equation == "caab" ? Shape{2, 3, 3, 4} : Shape{2, 3, 4};
            const Model model = modelOf("float", equation == "caab" ? "N, 3, 3, 4" : "N, 3, 4",
                                        "y = Einsum<equation = \"" + equation + "\">(x)");
            const Conversion conversion = legalized(model);
            std::vector<std::string> equations;
            for (const NodeId id : topologicalOrder(conversion.result, conversion.result.mainGraph().id).nodes)
                equations.push_back(findAttribute(conversion.result.node(id).attributes, "equation")->toText());
            QCOMPARE(join(equations, " "), steps);
            QCOMPARE(faultOf(model, conversion, {{"x", counting(DType::Float32, shape)}}), "");
        }
    }

    void noSequenceOfLengthZeroIsReversed()
    {
        const Model model = tfModel(R"(
            node { name: "x" op: "Placeholder" attr { key: "dtype" value { type: DT_FLOAT } }
                   attr { key: "shape" value { shape { dim { size: 2 } dim { size: -1 } } } } }
            node { name: "n" op: "Placeholder" attr { key: "dtype" value { type: DT_INT64 } } }
            node { name: "y" op: "ReverseSequence" input: "x" input: "n" attr { key: "seq_dim" value { i: 1 } }
                   attr { key: "T" value { type: DT_FLOAT } } })");
        const Model written = convert(model, {}, {}).result;
        const Node& reversal = *written.producer(written.mainGraph().outputs.front().value);
        const NamedData inputs{{"x", counting(DType::Float32, {2, 3})}, {"n", Tensor::ints({0, 3})}};
        const std::vector<Data> results = runByName(written, inputs, {written.value(reversal.inputs.at(1)).name, "y"});
        COMPARE_DATA(results.front(), Tensor::ints({1, 3}));
        COMPARE_DATA(results.back(), tensorOf(DType::Float32, "[[0, 1, 2], [5, 4, 3]]"));
    }

    void aRecurrentOpGetsTimeFirst()
    {
        const Model model =
            onnxModel("g (float[2, 3, 1] x, float[1, 1, 1] w, float[1, 2] b, int32[2] n, float[2, 1, 1] h) => "
                      "(float[2, 3, 1, 1] y, float[2, 1, 1] last) { y, last = RNN<layout = 1, hidden_size = 1>(x, w, "
                      "w, b, n, h) }");
        const Conversion conversion = legalized(model);
        QCOMPARE(QString::fromStdString(typedOps(conversion)).count("Transpose"), 4);
        const NamedData inputs{{"x", counting(DType::Float32, {2, 3, 1})},
                               {"w", tensorOf(DType::Float32, "[[[0.25]]]")},
                               {"b", tensorOf(DType::Float32, "[[0, -0.5]]")},
                               {"n", tensorOf(DType::Int32, "[3, 2]")},
                               {"h", counting(DType::Float32, {2, 1, 1})}};
        QCOMPARE(faultOf(model, conversion, inputs), "");
    }

    void aBatchedScanBecomesTwo()
    {
        for (const bool hasLengths : {false, true}) {
            Model model =
                onnxModel("g (int64[2] n, float[2, 1] s, float[2, 3, 1] x) => (float[2, 1] last, float[2, 3, 1] y) {"
                          "last, y = Scan<num_scan_inputs = 1, directions = [1], body = b (float[1] a, float[1] e) => "
                          "(float[1] sum, float[1] c) { sum = Add(a, e) c = Clip<max = 12.0>(sum) }>(n, s, x) }",
                          8);
            // The text syntax cannot leave out a first input.
            Node scan = *model.producer(model.mainGraph().outputs.front().value);
            scan.inputs.front() = hasLengths ? scan.inputs.front() : ValueId::None;
            model.put(std::move(scan));
            const NamedData inputs{{"n", Tensor::ints({3, 2})},
                                   {"s", tensorOf(DType::Float32, "[[0], [10]]")},
                                   {"x", counting(DType::Float32, {2, 3, 1})}};
            const Conversion conversion = convert(model, {});
            QCOMPARE(faultOf(model, conversion, inputs), "");
            COMPARE_DATA(runByName(conversion.result, inputs).front(),
                         tensorOf(DType::Float32, hasLengths ? "[[3], [17]]" : "[[3], [22]]"));
        }
    }
};

QTEST_APPLESS_MAIN(LegalizeTest)
#include "legalize_test.moc"
