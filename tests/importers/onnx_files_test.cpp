#include "core/ir/walk.h"
#include "core/run/names.h"
#include "importers/files.h"
#include "importers/onnx/onnx_writer.h"
#include "importers/open_model.h"
#include "tests/support/compare.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"

#include <onnx/checker.h>

#include <filesystem>

using namespace opscope;
using namespace opscope::test;

namespace {

std::string fixture(const std::string& name)
{
    return sourcePath("tests/data/importers/" + name);
}

Tensor floats(std::string_view literal)
{
    return tensorOf(DType::Float32, literal);
}

Tensor weight(const Model& model, const std::string& name)
{
    return model.value(findValue(model, name, Use::Fetched)).initializer;
}

std::string names(const std::vector<Port>& ports)
{
    std::vector<std::string> list;
    std::ranges::transform(ports, std::back_inserter(list), &Port::name);
    return join(list);
}

void returnAllWeights(Model& model)
{
    Graph graph = model.mainGraph();
    graph.outputs.clear();
    for (const ValueId id : model.valuesOf(graph.id)) {
        if (model.value(id).name != "sparse_outside")
            graph.outputs.push_back({model.value(id).name, id});
    }
    model.put(graph);
}

} // namespace

class OnnxFilesTest : public QObject {
    Q_OBJECT

    Model rewritten(const Model& model, int opset = 17, size_t mostBytes = largestOnnxFile)
    {
        const std::string path = m_scratch.path("written.onnx");
        writeOnnx(model, inferFacts(model, {}), opset, path, mostBytes);
        Model written = openModel(path);
        if (written.info().irVersion <= onnx::IR_VERSION)
            onnx::checker::check_model(path);
        return written;
    }

    Scratch m_scratch;

private slots:
    void saysWhatAFileIs_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QByteArray model = QByteArray::fromStdString(readFile(fixture("weights.onnx")));
        QTest::newRow("empty") << QByteArray() << "it is empty";
        QTest::newRow("cut in half") << model.left(model.size() / 2) << "truncated";
        QTest::newRow("cut before the graph") << model.left(2) << "truncated";
        QTest::newRow("lfs") << QByteArray("version https://git-lfs.github.com/spec/v1\n") << "Git LFS pointer";
        QTest::newRow("keras") << QByteArray("\x89HDF\r\n\x1a\n") << "only Keras reads";
        QTest::newRow("zip") << QByteArray("PK\x03\x04....") << "PyTorch";
        QTest::newRow("tflite") << QByteArray("\x1c\0\0\0TFL3", 8) << "TensorFlow Lite";
        QTest::newRow("safetensors") << QByteArray("\x40\0\0\0\0\0\0\0{\"a\"", 12) << "safetensors";
        QTest::newRow("page") << QByteArray("\n<!DOCTYPE html>") << "HTML";
        QTest::newRow("tensor") << QByteArray("\x08\x03\x10\x01") << "single ONNX tensor";
        QTest::newRow("noise") << QByteArray("\x07\x01\x02\x03") << "it is not a model of ONNX";
        QTest::newRow("keras 3") << QByteArray("PK\x03\x04....{\"keras_version\"") << "give --python";
        QTest::newRow("cut text") << QByteArray("node {\n name: 'a'\n op") << "truncated";
    }

    void saysWhatAFileIs()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const std::string path = m_scratch.write("model.onnx", bytes.toStdString());
        const std::string message = errorOf([&] { openModel(path); });
        QVERIFY(message.starts_with(path));
        VERIFY_CONTAINS(message, cause.toStdString());
    }

    void refusesWhatIsNoFile()
    {
        VERIFY_CONTAINS(errorOf([&] { openModel(m_scratch.path("absent")); }), "no such file");
        VERIFY_CONTAINS(errorOf([&] { openModel(m_scratch.path()); }), "a folder");
    }

    void survivesAnyDamagedByte()
    {
        const std::string sound = readFile(fixture("functions.onnx"));
        size_t refused = 0;
        for (size_t i = 0; i < sound.size(); ++i) {
            std::string bytes = sound;
            bytes[i] = static_cast<char>(~bytes[i]);
            refused += errorOf([&] { inferFacts(openModel(m_scratch.write("damaged", bytes)), {}); }).empty() ? 0 : 1;
        }
        QVERIFY(refused > 0 && refused < sound.size());
    }

    void readsEveryElementType()
    {
        const Model model = openModel(fixture("weights.onnx"));
        for (int number = 1; number <= static_cast<int>(DType::Int2); ++number) {
            const DType dtype = dtypeFromOnnx(number);
            if (dtype == DType::String || dtype == DType::Float8E8M0)
                continue;
            const bool isSigned = isFloat(dtype) || isComplex(dtype) || isSignedInteger(dtype);
            const Tensor expected = tensorOf(dtype, isSigned ? "[1, -2, 1]" : "[1, 0, 1]");
            COMPARE_DATA(weight(model, "raw" + std::to_string(number)), expected);
            COMPARE_DATA(weight(model, "typed" + std::to_string(number)), expected);
        }
        COMPARE_DATA(weight(model, "strings"), tensorOf(DType::String, "['a', 'é']"));
        QCOMPARE(weight(model, "large_raw").toInts(), countUp(0, 300));
        QCOMPARE(weight(model, "large_typed").toInts(), countUp(0, 300));
        COMPARE_DATA(weight(model, "sparse_flat"), floats("[[0, 7, 0], [0, 0, 8]]"));
        COMPARE_DATA(weight(model, "sparse_pairs"), floats("[[0, 7, 0], [0, 0, 8]]"));
        VERIFY_CONTAINS(errorOf([&] { weight(model, "sparse_outside").data(); }), "the index 6");
    }

    void noticesAFileThatChangesWhileOpen()
    {
        const std::string path = m_scratch.write("changing.onnx", readFile(fixture("weights.onnx")));
        const Model model = openModel(path);
        std::filesystem::resize_file(path, 10);
        VERIFY_CONTAINS(errorOf([&] { weight(model, "large_raw").data(); }), "has changed");
    }

    void readsExternalDataFromItsFolderOnly()
    {
        const Model model = openModel(fixture("external.onnx"));
        COMPARE_DATA(weight(model, "inside"), floats("[2, 3]"));
        QCOMPARE(model.info().faults.size(), 4U);
        VERIFY_CONTAINS(errorOf([&] { weight(model, "short").data(); }), "truncated");
        VERIFY_CONTAINS(errorOf([&] { weight(model, "missing").data(); }), "no such file");
        VERIFY_CONTAINS(errorOf([&] { weight(model, "above").data(); }), "not in the model's folder");
        VERIFY_CONTAINS(errorOf([&] { weight(model, "absolute").data(); }), "not in the model's folder");
    }

    void neverWritesOverExternalData()
    {
        const Scratch folder;
        const std::string weights = readFile(sourcePath("tests/data/importers/external.data"));
        const std::string path = folder.write("external.data", weights);
        const std::string link = folder.path("link.onnx");
        std::filesystem::create_symlink(path, link);
        std::optional<Model> open = openModel(folder.write("external.onnx", readFile(fixture("external.onnx"))));
        weight(*open, "inside").data();
        VERIFY_CONTAINS(errorOf([&] { writeFileAtomically(link, "x"); }), "will not be overwritten");
        VERIFY_CONTAINS(errorOf([&] { writeFileAtomically(path, "x"); }), "will not be overwritten");
        QVERIFY(readFile(path) == weights);
        open.reset();
        writeFileAtomically(link, "x");
        QCOMPARE(readFile(path), "x");
    }

    void aDataFileIsReplacedOnlyWithItsModel()
    {
        const Scratch folder;
        Model model = openModel(fixture("weights.onnx"));
        returnAllWeights(model);
        const auto write = [&] { return writeOnnx(model, inferFacts(model, {}), 25, folder.path("m.onnx"), 0); };
        write();
        QCOMPARE(write(), std::vector({folder.path("m.onnx"), folder.path("m.onnx.data")}));
        std::filesystem::rename(folder.path("m.onnx"), folder.path("kept.onnx"));
        VERIFY_CONTAINS(errorOf(write), "m.onnx.data, which another model may use");
        QVERIFY(!std::filesystem::exists(folder.path("m.onnx")));
    }

    void aFileIsWrittenWholeOrNotAtAll()
    {
        const Scratch folder;
        const std::string path = folder.write("old", "old");
        {
            AtomicFile unfinished(path);
            unfinished.write("new");
        }
        std::filesystem::permissions(path, std::filesystem::perms::owner_read);
        VERIFY_CONTAINS(errorOf([&] { writeFileAtomically(path, "new"); }), "old is read-only");
        QCOMPARE(readFile(path), "old");
        QCOMPARE(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
        VERIFY_CONTAINS(errorOf([] { writeFileAtomically("/dev/full", "new"); }),
                        "No space left on device; it needs at least 3 bytes");
    }

    void opensABrokenModel()
    {
        const Model model = openModel(fixture("broken.onnx"));
        QCOMPARE(toString(model.value(model.mainGraph().inputs[0].value).declared), "float32 N×?×?×?×2");
        QVERIFY(model.isDangling(nodeNamed(model, "dangling").inputs[0]));
        const NamedData inputs{{"x", floats("[[[[[-1, 1]]]]]")}};
        const auto errorAt = [&](const char* name) { return errorOf([&] { runByName(model, inputs, {name}); }); };
        VERIFY_CONTAINS(errorAt("a"), "“nowhere” is not made by any node");
        VERIFY_CONTAINS(errorAt("b"), "a second time");
        VERIFY_CONTAINS(errorAt("c"), "com.unknown");
        VERIFY_CONTAINS(errorAt("d"), "but 0 are stored");
        VERIFY_CONTAINS(errorAt("e"), "its own result");
        COMPARE_DATA(runByName(model, inputs)[0], floats("[[[[[0, 1]]]]]"));
    }

    void initializersAreInputsFromIrVersion4()
    {
        QCOMPARE(names(openModel(fixture("ir3.onnx")).mainGraph().inputs), "x");
        const Model model = rewritten(openModel(fixture("ir4.onnx")), 9);
        QCOMPARE(names(model.mainGraph().inputs), "x, w");
        QCOMPARE(model.info().irVersion, 4);
        COMPARE_DATA(runByName(model, {{"x", floats("[3]")}})[0], floats("[6]"));
        COMPARE_DATA(runByName(model, {{"x", floats("[3]")}, {"w", floats("[5]")}})[0], floats("[15]"));
    }

    void limitsNesting()
    {
        const auto nested = [](int depth) {
            std::string graph = "g () => (bool y) { y = Identity(c) }";
            for (int i = 0; i < depth; ++i)
                graph = "g () => (bool y) { y = If<then_branch = " + graph.append(">(c) }");
            return graph;
        };
        QCOMPARE(onnxModel(nested(deepestNesting)).graphs().size(), deepestNesting + 1U);
        VERIFY_CONTAINS(errorOf([&] { onnxModel(nested(deepestNesting + 1)); }), "64 levels");
    }

    void keepsFunctionsAndNewerFields()
    {
        const Model read = openModel(fixture("functions.onnx"));
        for (const Model& model : {read, rewritten(read)}) {
            const std::vector<Data> results = runByName(model, {{"x", floats("[-4]")}});
            COMPARE_DATA(results[0], floats("[-2]"));
            COMPARE_DATA(results[1], floats("[-12]"));
            COMPARE_DATA(results[2], floats("[4]"));
            QCOMPARE(nodeNamed(model, "first").metadata, (Metadata{{"scope", "layer1"}}));
        }
    }

    void writesEveryElementType()
    {
        Model model = openModel(fixture("weights.onnx"));
        returnAllWeights(model);
        const std::vector<Data> expected = runByName(model, {});
        for (const size_t mostBytes : {largestOnnxFile, size_t{0}}) {
            const Model written = rewritten(model, 25, mostBytes);
            QCOMPARE(written.info().irVersion, 13);
            QCOMPARE(std::filesystem::exists(m_scratch.path("written.onnx.data")), mostBytes == 0);
            QVERIFY(std::ranges::equal(runByName(written, {}), expected,
                                       [](const Data& a, const Data& b) { return identical(a, b); }));
        }
    }

    void writesValidNamesAndOrder()
    {
        const Model written = rewritten(onnxModel(R"(
            g (float[N] x, bool c) => (float[N] y, float[N] y, float[N] x) {
                y = If<then_branch = a () => (float[N] late) {},
                       else_branch = b () => (float[N] x) { x = Abs(late) }>(c)
                late = Neg(x)
            })"));
        QCOMPARE(names(written.mainGraph().inputs), "x, c");
        QCOMPARE(names(written.mainGraph().outputs), "y, y_1, x_1");
        QCOMPARE(toString(written.value(written.mainGraph().inputs[0].value).declared), "float32 N");
        const std::vector<Data> results = runByName(written, {{"x", floats("[3]")}, {"c", Tensor::scalar(true)}});
        COMPARE_DATA(results[1], floats("[-3]"));
        COMPARE_DATA(results[2], floats("[3]"));
    }

    void refusesWhatOnnxCannotHold()
    {
        const std::string path = m_scratch.write("kept.onnx", "old");
        const auto errorWriting = [&](const Model& model) {
            return errorOf([&] { writeOnnx(model, inferFacts(model, {}), 17, path); });
        };
        VERIFY_CONTAINS(errorWriting(onnxModel("g (float[] x) => (float[] y) { y = Neg(x) }")), "rank of “x”");
        VERIFY_CONTAINS(errorWriting(tfModel("node { name: 'n' op: 'NoOp' }")), "tf::NoOp");
        QCOMPARE(readFile(path), "old");
    }
};

QTEST_APPLESS_MAIN(OnnxFilesTest)
#include "onnx_files_test.moc"
