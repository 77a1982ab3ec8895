#include "core/dialects/tensorflow/dialect.h"
#include "core/ir/model.h"
#include "importers/files.h"
#include "importers/open_model.h"
#include "tests/support/compare.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"

#include <fstream>

using namespace opscope;
using namespace opscope::test;

namespace {

/// A field of bytes in protobuf's binary encoding.
std::string field(int number, const std::string& bytes)
{
    std::string encoded(1, static_cast<char>(number * 8 + 2));
    size_t length = bytes.size();
    for (; length >= 128; length /= 128)
        encoded += static_cast<char>(length % 128 + 128);
    return encoded + static_cast<char>(length) + bytes;
}

Tensor constant(const std::string& tensor)
{
    const Model model =
        tfModel("node { name: 'c' op: 'Const' attr { key: 'value' value { tensor {" + tensor + "} } } }");
    return nodeNamed(model, "c").attributes.at(0).value.toTensor();
}

} // namespace

class GraphDefTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void readsTextAsUsersSaveIt()
    {
        const std::string clean = readFile(sourcePath("tests/data/importers/graph.pbtxt"));
        const std::string windows =
            "\xEF\xBB\xBF" + QByteArray::fromStdString(clean).replace("\n", "\r\n").toStdString();
        for (const std::string& text : {clean, windows}) {
            const Model model = openModel(m_scratch.write("graph", text));
            const Graph& graph = model.mainGraph();
            QCOMPARE(graph.inputs.size(), 1U);
            QCOMPARE(graph.inputs[0].name, "x");
            QCOMPARE(toString(model.value(graph.inputs[0].value).declared), "float32 ?");
            QCOMPARE(graph.outputs.size(), 1U);
            QCOMPARE(graph.outputs[0].name, "y");

            const Node& y = nodeNamed(model, "y");
            QCOMPARE(y.controlInputs, std::vector{nodeNamed(model, "check").id});
            QCOMPARE(y.metadata, (Metadata{{"device", "/CPU:0"}}));
            QCOMPARE(toString(*model.value(y.outputs[0]).declared.shape), "2");
            QCOMPARE(nodeNamed(model, "x").attributes[0].name, "dtype");
            QCOMPARE(toString(nodeNamed(model, "v/read").attributes[0].value), "float32");
            QCOMPARE(model.function({tfDomain, "Second"})->controlOutputs, std::vector{nodeNamed(model, "last").id});
            COMPARE_DATA(runByName(model, {{"x:0", tensorOf(DType::Float32, "[1, 2, 3, 4]")}})[0],
                         tensorOf(DType::Float32, "[9, 16]"));
        }
    }

    void leavesBinaryWeightsInTheFile()
    {
        // 2000 bytes of DT_UINT8.
        const std::string tensor = "\x08\x04" + field(2, field(2, "\x08\xD0\x0F")) + field(4, std::string(2000, '\7'));
        const std::string bytes =
            field(1, field(1, "c") + field(2, "Const") + field(5, field(1, "value") + field(2, field(8, tensor))));
        const std::string path = m_scratch.write("graph.pb", bytes);
        const auto weightOf = [](const Model& model) { return nodeNamed(model, "c").attributes[0].value.toTensor(); };
        QCOMPARE(weightOf(openModel(path)).toInts(), Ints(2000, 7));

        const Tensor unread = weightOf(openModel(path));
        std::ofstream(path, std::ios::binary) << bytes.substr(0, 100);
        VERIFY_CONTAINS(errorOf([&] { unread.data(); }), "has changed");
        VERIFY_CONTAINS(errorOf([&] { openModel(path); }), "truncated");
    }

    void repeatsTheLastElement()
    {
        const std::string three = " tensor_shape { dim { size: 3 } } ";
        COMPARE_DATA(constant("dtype: DT_INT8" + three + "int_val: [1, -2]"), tensorOf(DType::Int8, "[1, -2, -2]"));
        COMPARE_DATA(constant("dtype: DT_DOUBLE" + three), tensorOf(DType::Float64, "[0, 0, 0]"));
        COMPARE_DATA(constant("dtype: DT_HALF" + three + "half_val: 15360"), tensorOf(DType::Float16, "[1, 1, 1]"));
        COMPARE_DATA(constant("dtype: DT_STRING" + three + "string_val: ['a', 'b']"),
                     tensorOf(DType::String, "['a', 'b', 'b']"));
        COMPARE_DATA(constant("dtype: DT_COMPLEX64" + three + "scomplex_val: [1, 2]"),
                     Tensor::of({3}, std::vector(3, std::complex<float>(1, 2))));
        QCOMPARE(constant("dtype: DT_FLOAT tensor_shape { dim { size: 1000000000000 } }").size(), 1000000000000);
    }

    void anEmptyShapeMeantAnyInOldFiles()
    {
        const auto declaredAt = [](int version) {
            const Model model = tfModel("node { name: 'x' op: 'Placeholder' attr { key: 'shape' value { shape {} } } }"
                                        "versions { producer: " +
                                        std::to_string(version) + " }");
            return model.value(model.mainGraph().inputs[0].value).declared;
        };
        QVERIFY(!declaredAt(21).shape);
        QVERIFY(declaredAt(22).shape);
    }

    void opensABrokenGraph()
    {
        const Model model = tfModel(R"(
            node { name: 'unknown' op: 'NoSuchOp' }
            node { name: 'user' op: 'AddV2' input: 'unknown:2' input: 'absent' input: '^gone' }
            node { name: 'narrow' op: 'Placeholder' attr { key: 'dtype' value { type: DT_INT4 } } })");
        const Node& user = nodeNamed(model, "user");
        QCOMPARE(user.inputs[0], nodeNamed(model, "unknown").outputs.at(2));
        QVERIFY(model.isDangling(user.inputs[1]));
        VERIFY_CONTAINS(join(user.faults), "“gone”");
        VERIFY_CONTAINS(join(nodeNamed(model, "narrow").faults), "DT_INT4");
        VERIFY_CONTAINS(errorOf([] { tfModel("node {\n name: 3\n}\n"); }), "line 2");
    }

    void aGraphWithoutOutputsRunsItsSinks()
    {
        const Model model =
            tfModel("node { name: 'first' op: 'NoOp' } node { name: 'all' op: 'NoOp' input: '^first' }");
        QCOMPARE(model.mainGraph().controlOutputs, std::vector{nodeNamed(model, "all").id});
        QVERIFY(runByName(model, {}).empty());
    }
};

QTEST_APPLESS_MAIN(GraphDefTest)
#include "graph_def_test.moc"
