#include "core/run/names.h"
#include "core/run/overrides.h"
#include "importers/files.h"
#include "importers/mappings/mapping_file.h"
#include "importers/tensors/feeds.h"
#include "importers/tensors/npy.h"
#include "importers/tensors/npz.h"
#include "importers/tensors/onnx_data.h"
#include "tests/support/compare.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"

using namespace opscope;
using namespace opscope::test;

namespace {

constexpr const char* grid = "[[0, 1, 2], [3, 4, 5]]";

std::string fixture(const std::string& name)
{
    return sourcePath("tests/data/importers/" + name);
}

} // namespace

class TensorFilesTest : public QObject {
    Q_OBJECT

    Fact declared(const char* name) const
    {
        return feedFact(m_model, input(name), m_model.value(input(name)).declared);
    }
    ValueId input(const char* name) const { return findValue(m_model, name, Use::Fed); }

    Scratch m_scratch;
    Model m_model = onnxModel("g (float[N, 3] x, uint8[1] n, string s) => (float[N, 3] y) { y = Neg(x) }");

private slots:
    void readsWhatNumpyWrites()
    {
        const NamedTensors expected = {
            {"plain", tensorOf(DType::Float32, grid)},
            {"fortran", tensorOf(DType::Int16, grid)},
            {"big_endian", tensorOf(DType::Float64, grid)},
            {"größe", tensorOf(DType::Float16, grid)},
            {"bytes", tensorOf(DType::String, "['a', 'bcd']")},
            {"unicode", tensorOf(DType::String, "['é', '日本😀']")},
            {"scalar", Tensor::scalar(true)},
            {"empty", Tensor(DType::UInt64, {0, 2})},
        };
        writeNpz(expected, m_scratch.path("again.npz"));
        for (const NamedTensors& read : {readNpz(fixture("arrays.npz")), readNpz(m_scratch.path("again.npz"))}) {
            QCOMPARE(read.size(), expected.size());
            for (size_t i = 0; i < read.size(); ++i) {
                QCOMPARE(read[i].first, expected[i].first);
                COMPARE_DATA(read[i].second, expected[i].second);
            }
        }
        writeNpz({}, m_scratch.path("none.npz"));
        QVERIFY(readNpz(m_scratch.path("none.npz")).empty());
    }

    void aStringInputGetsAMediaFileWhole()
    {
        const std::string file("\x89PNG\r\n\x1A\n\0\0", 10);
        const std::string path = m_scratch.write("cat.png", file);
        COMPARE_DATA(readFeed(m_model, input("s"), declared("s"), path), Tensor::scalar(file));
        COMPARE_DATA(readFeed(m_model, input("s"), Fact::tensorOf(DType::String, Dims{Dim()}), path, nullptr),
                     Tensor::of<std::string>({1}, {file}));
    }

    void widensTypesThatNumpyLacks()
    {
        COMPARE_DATA(parseNpy(toNpy(tensorOf(DType::BFloat16, "[-1.5]"))), tensorOf(DType::Float32, "[-1.5]"));
        COMPARE_DATA(parseNpy(toNpy(tensorOf(DType::Int4, "[-8]"))), tensorOf(DType::Int8, "[-8]"));
    }

    void refusesBadArrays()
    {
        const std::string sound = readFile(fixture("grid.npy"));
        for (size_t size = 0; size < sound.size(); ++size)
            QVERIFY(!errorOf([&] { parseNpy(sound.substr(0, size)); }).empty());
        VERIFY_CONTAINS(errorOf([] { parseNpy(readFile(fixture("objects.npy"))); }), "pickled");
        VERIFY_CONTAINS(errorOf([] { readNpz(fixture("grid.npy")); }), "not an .npz");
    }

    void keepsContainersInOnnxMessages()
    {
        const Tensor numbers = tensorOf(DType::Float32, "[1, 2]");
        const Data sequence = Data::sequence(DType::Float32, {numbers, numbers});
        const Data map = Data::map(tensorOf(DType::String, "['a', 'b']"), numbers);
        for (const Data& data : {Data(numbers), sequence, Data::optional(sequence), Data::optional({}), map})
            QVERIFY(identical(parseOnnxData(toOnnxData(data, "x"), Fact::of(data)), data));
    }

    void convertsFeedsWithoutLoss()
    {
        std::vector<std::string> notes;
        COMPARE_DATA(readFeed(m_model, input("x"), declared("x"), fixture("grid.npy"), &notes),
                     tensorOf(DType::Float32, grid));
        VERIFY_CONTAINS(join(notes), "from float64 to float32");
        COMPARE_DATA(parseFeed(m_model, input("x"), declared("x"), "[[nan, -inf, .5]]"),
                     Tensor::of<float>({1, 3}, {NAN, -INFINITY, 0.5}));
        COMPARE_DATA(parseFeed(m_model, input("n"), declared("n"), "255"), Tensor::of<uint8_t>({1}, {255}));
        COMPARE_DATA(parseFeed(m_model, input("s"), declared("s"), "two words"),
                     Tensor::scalar<std::string>("two words"));
        COMPARE_DATA(parseFeed(m_model, input("y"), declared("y"), "1"), Tensor::scalar(1.0F));

        const auto refusal = [&](const char* name, const char* text) {
            return errorOf([&] { parseFeed(m_model, input(name), declared(name), text); });
        };
        VERIFY_CONTAINS(refusal("n", "256"), "it holds 256");
        VERIFY_CONTAINS(refusal("n", "-1"), "it holds -1");
        VERIFY_CONTAINS(refusal("n", "0.5"), "it holds 0.5");
        VERIFY_CONTAINS(refusal("x", "[[1, 2, 1e300]]"), "it holds 1e+300");
        VERIFY_CONTAINS(refusal("x", "[1, 2]"), "must be float32 N×3, but is given as int64 2");
        VERIFY_CONTAINS(refusal("x", "[[1], [2, 3]]"), "differ in length");
        VERIFY_CONTAINS(refusal("x", "[1 2]"), "not a literal");
    }

    void readsFeedsByNameAndByPosition()
    {
        const Tensor x = tensorOf(DType::Float32, grid);
        writeNpz({{"x", x}}, m_scratch.path("in.npz"));
        COMPARE_DATA(readFeeds(m_model, m_scratch.path("in.npz")).at(input("x")), x);
        writeNpz({{"X", x}}, m_scratch.path("in.npz"));
        VERIFY_CONTAINS(errorOf([&] { readFeeds(m_model, m_scratch.path("in.npz")); }), "did you mean “x”");

        // As numpy.savez() names what it is given without keywords.
        writeNpz({{"arr_1", tensorOf(DType::UInt8, "[7]")}, {"arr_0", x}}, m_scratch.path("in.npz"));
        COMPARE_DATA(readFeeds(m_model, m_scratch.path("in.npz")).at(input("x")), x);
        COMPARE_DATA(readFeed(m_model, input("x"), declared("x"), m_scratch.path("in.npz")), x);

        m_scratch.write("input_0.pb", toOnnxData(x, ""));
        VERIFY_CONTAINS(errorOf([&] { readFeeds(m_model, m_scratch.path()); }), "input_1.pb: there is no such file");
        m_scratch.write("input_1.pb", toOnnxData(tensorOf(DType::UInt8, "[1]"), ""));
        m_scratch.write("input_2.pb", toOnnxData(Tensor::scalar<std::string>("a"), ""));
        COMPARE_DATA(readFeeds(m_model, m_scratch.path()).at(input("x")), x);
    }

    void readsAndWritesMappings()
    {
        Registry written = readMappings(fixture("mappings_version1.json"));
        written.addMapping(makeMapping("com.example::Old", "", "(x) => (y) { y = Clip<max = 1.0>(x) }", 6));
        writeMappings(written, m_scratch.path("ops.json"));
        VERIFY_CONTAINS(readFile(m_scratch.path("ops.json")), "\"version\": 1");
        const Registry registry =
            readMappings(m_scratch.write("marked.json", "\xEF\xBB\xBF" + readFile(m_scratch.path("ops.json"))));
        QCOMPARE(registry.mappings().at(1).lastVersion, 2);
        const Model model = onnxModel(R"(g (float[2] x) => (float[2] y) {
            a = AddV2(x, x)  b = com.example.Leak<slope = 0.25>(a)  y = com.example.Old(b) })");
        COMPARE_DATA(runByName(model, {{"x", tensorOf(DType::Float32, "[-1, 1]")}}, {}, registry)[0],
                     tensorOf(DType::Float32, "[-0.5, 1]"));
    }

    void refusesBadMappings()
    {
        const auto refusal = [&](const std::string& text) {
            return errorOf([&] { readMappings(m_scratch.write("bad.json", text)); });
        };
        const auto entry = [&](const std::string& fields) {
            return refusal("{\"ops\": [{\"from\": \"a::B\"" + fields + "}]}");
        };
        VERIFY_CONTAINS(refusal("{"), "not valid JSON");
        VERIFY_CONTAINS(refusal("[]"), "expected a JSON object");
        VERIFY_CONTAINS(refusal("{\"version\": 3, \"other\": 1}"), "needs a newer opscope");
        VERIFY_CONTAINS(entry(""), "mapping 1: the mapping of a::B needs either");
        VERIFY_CONTAINS(entry(", \"to\": 1"), "the key “to”");
        VERIFY_CONTAINS(entry(", \"as\": \"Relu\""), "domain::Op");
        VERIFY_CONTAINS(entry(", \"as\": \"tf::Nothing\""), "does not know");
        VERIFY_CONTAINS(entry(", \"as\": \"ai.onnx::hardswich\""), "did you mean ai.onnx::HardSwish?");
        VERIFY_CONTAINS(entry(", \"as\": \"onnx::HardSwish\""), "did you mean ai.onnx::HardSwish?");
        VERIFY_CONTAINS(entry(", \"opset\": 13, \"as\": \"ai.onnx::HardSwish\""), "opset 13 does not have");
        VERIFY_CONTAINS(entry(", \"as\": \"tf::AddV2\", \"versions\": [2, 1]"), "“versions”");
        VERIFY_CONTAINS(entry(", \"body\": \"(x) => (y) { y = \""), "not valid ONNX text");
        VERIFY_CONTAINS(entry(", \"body\": \"(x) => (y) { y = Neg(z) }\""), "uses “z”");
    }
};

QTEST_APPLESS_MAIN(TensorFilesTest)
#include "tensor_files_test.moc"
