#include "core/extract/extract.h"
#include "importers/files.h"
#include "importers/onnx/test_folder.h"
#include "importers/open_model.h"
#include "importers/tensors/feeds.h"
#include "importers/tensors/onnx_data.h"
#include "tests/support/compare.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"

#include <sys/resource.h>

#include <csignal>
#include <filesystem>

using namespace opscope;
using namespace opscope::test;

namespace {

Tensor floats(std::string_view literal)
{
    return tensorOf(DType::Float32, literal);
}

std::vector<NodeId> nodes(const Model& model, const std::vector<std::string>& labels)
{
    std::vector<NodeId> ids;
    std::ranges::transform(labels, std::back_inserter(ids),
                           [&](const std::string& label) { return nodeNamed(model, label).id; });
    return ids;
}

std::string names(const std::vector<Port>& ports)
{
    std::vector<std::string> all;
    std::ranges::transform(ports, std::back_inserter(all), &Port::name);
    return join(all);
}

/// Writes the part, and fails the test unless the file gives `expected` on its inputs, and has recorded just that.
void verifyWritten(const Extract& part, const std::vector<Tensor>& expected)
{
    const Scratch scratch;
    writeTestFolder(part, scratch.path("part"), {}, false);
    const Model written = openModel(scratch.path("part/model.onnx"));
    const std::string data = scratch.path("part/test_data_set_0");
    const std::vector<Data> outputs = run(written, {}, readFeeds(written, data), wholeModel(written));
    QCOMPARE(outputs.size(), expected.size());
    for (size_t i = 0; i < expected.size(); ++i) {
        COMPARE_DATA(outputs[i], expected[i]);
        COMPARE_DATA(parseOnnxData(readFile(data + "/output_" + std::to_string(i) + ".pb"), {}), expected[i]);
    }
}

} // namespace

class ExtractTest : public QObject {
    Q_OBJECT

    const Model m_chain = onnxModel("g (float[N] x) => (float[N] y) { k = Constant<value = float {2.0}>() k2 = Neg(k) "
                                    "a = Neg(x) side = Abs(x) b = Mul(a, k2) c = Add(b, side) y = Sub(c, b) }",
                                    14);
    const Feeds m_feeds = feedsOf(m_chain, {{"x", floats("[1, -2]")}});

private slots:
    void makesWeightsOfConstants()
    {
        const Extract part = extract(m_chain, {}, m_feeds, {nodes(m_chain, {"b"})});
        QCOMPARE(names(part.model.mainGraph().inputs), "a");
        QCOMPARE(part.model.nodeCount(), 1);
        QCOMPARE(part.opset, 14);
        verifyWritten(part, {floats("[2, -4]")});
    }

    void takesWhatLiesBetween()
    {
        const Extract part =
            extract(m_chain, {}, m_feeds, {nodesBetween(m_chain, nodes(m_chain, {"a"}), nodes(m_chain, {"c"}))});
        QCOMPARE(names(part.model.mainGraph().inputs), "x, side");
        QCOMPARE(names(part.model.mainGraph().outputs), "b, c");
        verifyWritten(part, {floats("[2, -4]"), floats("[3, -2]")});
    }

    void convertsFromInsideTensorFlowFunctions()
    {
        const Model model = tfModel(readFile(sourcePath("resources/samples/branches_and_calls.pbtxt")));
        const Feeds feeds = feedsOf(model, {{"x", floats("[[4, 0, 0]]")}});
        const Extract layer = extract(model, {}, feeds, {nodes(model, {"product", "relu"}), nodes(model, {"dense"})});
        QCOMPARE(layer.inputs.size(), 1);
        verifyWritten(layer, {floats("[[0, 2, 1]]")});
        verifyWritten(extract(model, {}, feeds, {nodes(model, {"scale"})}), {floats("[[0, 2, 1]]")});
        VERIFY_CONTAINS(errorOf([&] {
                            extract(model, {}, feeds, {nodes(model, {"doubled"}), nodes(model, {"scale"})});
                        }),
                        "does not run");
    }

    void aConvertedPartPassesItsOwnTestExactly()
    {
        // The conversion folds the factor into the matrix, which rounds otherwise.
        const auto constant = [](const std::string& name, const std::string& tensor) {
            return "node { name: '" + name +
                   "' op: 'Const' attr { key: 'dtype' value { type: DT_FLOAT } } attr { key: 'value' value { tensor { "
                   "dtype: DT_FLOAT " +
                   tensor + " } } } } ";
        };
        const Model model = tfModel(
            constant("w", "tensor_shape { dim { size: 1 } dim { size: 1 } dim { size: 1 } dim { size: 4 } } float_val: "
                          "[0.1, 0.7, 1.3, 1.9]") +
            constant("k", "float_val: 0.3") +
            "node { name: 'x' op: 'Placeholder' attr { key: 'dtype' value { type: DT_FLOAT } } } "
            "node { name: 'c' op: 'Conv2D' input: 'x' input: 'w' attr { key: 'T' value { type: DT_FLOAT } } "
            "attr { key: 'padding' value { s: 'VALID' } } attr { key: 'strides' value { list { i: [1, 1, 1, 1] } } } } "
            "node { name: 'y' op: 'Mul' input: 'c' input: 'k' attr { key: 'T' value { type: DT_FLOAT } } }");
        const NamedData inputs{{"x", floats("[[[[1.1], [2.3], [3.7], [0.9]]]]")}};
        const Extract part = extract(model, {}, feedsOf(model, inputs), {nodes(model, {"c", "y"})});
        COMPARE_DATA(part.outputs.front(), runByName(model, inputs).front());
        const Feeds feeds{{part.model.mainGraph().inputs.front().value, part.inputs.front()}};
        QVERIFY(identical(run(part.model, {}, feeds, wholeModel(part.model)).front(), part.outputs.front()));
    }

    void takesTheFirstIterationOfALoop()
    {
        const Model model =
            onnxModel("g (float[2] x) => (float[2] y) { n = Constant<value = int64 {3}>() "
                      "go = Constant<value = bool {1}>() e = Neg(x) y = Loop<body = b (int64 i, bool c, float[2] s) "
                      "=> (bool d, float[2] t) { d = Identity(c) t = Mul(s, e) }>(n, go, x) }");
        const Feeds feeds = feedsOf(model, {{"x", floats("[1, 2]")}});
        verifyWritten(extract(model, {}, feeds, {nodes(model, {"t"}), nodes(model, {"y"})}), {floats("[-1, -4]")});
        verifyWritten(extract(model, {}, feeds, {nodes(model, {"y"})}), {floats("[-1, -16]")});
    }

    void keepsTheInputsOfANodeThatFails_data()
    {
        QTest::addColumn<QString>("op");
        QTest::newRow("invalid") << "Reshape";
        QTest::newRow("unsupported") << "com.example.Odd";
    }

    void keepsTheInputsOfANodeThatFails()
    {
        QFETCH(QString, op);
        const Model model =
            onnxModel("g (float[N] x) => (float[N] y) { s = Constant<value = int64[2] {2, 2}>() a = Neg(x) r = " +
                      op.toStdString() + "(a, s) y = Abs(r) }");
        const Feeds feeds = feedsOf(model, {{"x", floats("[1, 2, 3]")}});
        const Scratch scratch;
        writeTestFolder(extract(model, {}, feeds, {nodes(model, {"r"})}), scratch.path("part"), {}, false);
        COMPARE_DATA(parseOnnxData(readFile(scratch.path("part/test_data_set_0/input_0.pb")), {}),
                     floats("[-1, -2, -3]"));
        QVERIFY(!std::filesystem::exists(scratch.path("part/test_data_set_0/output_0.pb")));
        VERIFY_CONTAINS(readFile(scratch.path("part/error.txt")), op.toStdString().substr(op.size() - 3));
        QCOMPARE(openModel(scratch.path("part/model.onnx")).nodeCount(), 1);
        VERIFY_CONTAINS(errorOf([&] { extract(model, {}, feeds, {nodes(model, {"y"})}); }), "“r”");
    }

    void overwritesOnlyWhenAsked()
    {
        const Scratch scratch;
        const std::string folder = scratch.path();
        const Extract small = extract(m_chain, {}, m_feeds, {nodes(m_chain, {"b"})});
        writeTestFolder(extract(m_chain, {}, m_feeds, {nodes(m_chain, {"c"})}), folder, {}, false);
        scratch.write("notes.txt", "mine");
        VERIFY_CONTAINS(errorOf([&] { writeTestFolder(small, folder, {}, false); }), "not an empty folder");
        VERIFY_CONTAINS(errorOf([&] { writeTestFolder(small, folder, scratch.path("model.onnx"), true); }),
                        "being read");
        QVERIFY(std::filesystem::exists(scratch.path("test_data_set_0/input_1.pb")));
        writeTestFolder(small, folder, {}, true);
        QVERIFY(!std::filesystem::exists(scratch.path("test_data_set_0/input_1.pb")));
        QCOMPARE(readFile(scratch.path("notes.txt")), "mine");
    }

    void aFullDiskLeavesTheOldTest()
    {
        const Scratch scratch;
        writeTestFolder(extract(m_chain, {}, m_feeds, {nodes(m_chain, {"c"})}), scratch.path(), {}, false);
        const std::string oldModel = readFile(scratch.path("model.onnx"));
        const Feeds many =
            feedsOf(m_chain, {{"x", Tensor::fromDoubles(DType::Float32, {5000}, std::vector(5000, 1.0))}});
        const Extract large = extract(m_chain, {}, many, {nodes(m_chain, {"b"})});

        // The model fits, and its input does not.
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{10'000, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const std::string error = errorOf([&] { writeTestFolder(large, scratch.path(), {}, true); });
        setrlimit(RLIMIT_FSIZE, &usual);

        VERIFY_CONTAINS(error, "input_0.pb: it cannot be written");
        QVERIFY(readFile(scratch.path("model.onnx")) == oldModel);
        QCOMPARE(std::ranges::distance(std::filesystem::directory_iterator(scratch.path())), 2);
    }
};

QTEST_APPLESS_MAIN(ExtractTest)
#include "extract_test.moc"
