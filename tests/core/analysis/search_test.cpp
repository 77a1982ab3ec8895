#include "core/analysis/search/search.h"
#include "tests/support/models.h"

#include <QTest>

using namespace opscope;
using namespace opscope::test;

namespace {

/// Most of its nodes have no name, and go by that of their output.
Model exportedModel()
{
    Model model = onnxModel(R"(g (float[batch, 4, 8, 8] x, bool c) => (float[batch, 4] y) <int64[2] s = {0, -1}> {
            conv1 = MaxPool<kernel_shape = [3, 3], auto_pad = "SAME_UPPER">(x)
            conv10 = MaxPool<kernel_shape = [1, 1], strides = [2, 2], ceil_mode = 1>(conv1)
            pool = GlobalMaxPool(conv10)
            choice = If(c) <then_branch = a () => (float[batch, 4] block) { block = Reshape(pool, s) },
                            else_branch = b () => (float[batch, 4] flat) { flat = Flatten(pool) }>
            half = Cast<to = 10>(choice)
            sum = com.example.Gate(half, ghost)
            y = local.Twice(choice)
        }
        <domain: "local", opset_import: ["" : 17]> Twice (p) => (q) { q = Add(p, p) })");
    const std::map<std::string, std::string> names{
        {"block", "/block/Reshape"}, {"q", "/fc/Add"}, {"flat", "flat 1"}, {"pool", "/head/Pool"}};
    for (const auto& [output, name] : names) {
        Node node = nodeNamed(model, output);
        node.name = name;
        model.put(node);
    }
    return model;
}

QString namesOf(const Model& model, const SearchResult& result)
{
    std::vector<std::string> names;
    for (const MatchGroup& group : result.groups) {
        for (const Match& match : group.matches) {
            names.push_back(match.node != NodeId::None ? model.label(model.node(match.node))
                                                       : '<' + model.value(match.value).name + '>');
        }
    }
    return QString::fromStdString(join(names));
}

SearchResult searchIn(const Model& model, const QString& text)
{
    return search(text.toStdString(), model, {}, inferFacts(model, {}));
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void queries_data()
    {
        QTest::addColumn<QString>("found");
        const std::pair<const char*, const char*> rows[] = {
            {"CONV1", "conv1, conv10"},
            {"maxpool", "conv1, conv10, /head/Pool"},
            {"op:maxpool", "conv1, conv10"},
            {"op:maxp", "conv1, conv10, /head/Pool"},
            {"op:com.example::*", "sum"},
            {"name:pool", "/head/Pool"},
            {"maxpool -conv", "/head/Pool"},
            {"/block/", "/block/Reshape"},
            {"/f*add", "/fc/Add"},
            {"\"flat 1\"", "flat 1"},
            {"re:^conv\\d$", "conv1"},
            {"re:(half|sum)$", "half, sum"},
            {"8x8", "<x>, conv1"},
            {"shape:batchx4x4", "conv10"},
            {"[?, 4, 1, 1]", "/head/Pool"},
            {"shape:[4,4]", ""},
            {"shape:[]", "<c>"},
            {"type:float16", "half"},
            {"type:int64", "<s>"},
            {"attr:strides", "conv10"},
            {"kernel_shape=[3, 3]", "conv1"},
            {"kernel_shape=3", ""},
            {"auto_pad=same*", "conv1"},
            {"ceil_mode=true", "conv10"},
            {"ceil_mode=0", "conv1"},
            {"conv10 op:", "conv10"},
            {"conv1 nothing", ""},
        };
        for (const auto& [query, found] : rows)
            QTest::newRow(query) << found;
    }

    void queries()
    {
        QFETCH(QString, found);
        const Model model = exportedModel();
        const SearchResult result = searchIn(model, QTest::currentDataTag());
        QCOMPARE(namesOf(model, result), found);
        QVERIFY(!result.isMessage);
    }

    void nothingListsEverythingAndBadPatternsAreExplained()
    {
        const Model model = exportedModel();
        QCOMPARE(searchIn(model, " ").count(), model.nodeCount() + 4);
        QCOMPARE(searchIn(model, "/head/Pool").best->node, nodeNamed(model, "/head/Pool").id);
        QVERIFY(searchIn(model, "re:conv(").note.starts_with("the regular expression is not valid"));
    }

    // The wording is that of ONNX Runtime 1.24, ONNX 1.22, TensorFlow 2.19, tf2onnx 1.17 and TensorRT 8 to 10.
    void messages_data()
    {
        QTest::addColumn<QString>("message");
        QTest::addColumn<QString>("found");
        QTest::addColumn<QString>("note");
        const QString running = "[ONNXRuntimeError] : 6 : RUNTIME_EXCEPTION : Non-zero status code returned while "
                                "running %1 node. Name:'%2' Status Message: ";
        const auto add = [](const char* tag, const QString& message, const char* found, const char* note = "") {
            QTest::newRow(tag) << message << found << note;
        };
        add("run", running.arg("Reshape", "/block/Reshape") + "Input shape:{2,3}\n", "/block/Reshape");
        add("nested", running.arg("If", "choice") + running.arg("Reshape", "/block/Reshape"), "/block/Reshape, choice");
        add("unnamed", running.arg("MaxPool", ""), "conv1, conv10", "only the op MaxPool");
        add("fusion", running.arg("Gemm", "/fc/Add/MatMulAddFusion"), "/fc/Add", "made from “/fc/Add”");
        add("fused", running.arg("FusedGemm", "fused /fc/Add"), "/fc/Add", "made from");
        add("relayout", running.arg("MaxPool", "pool_nchwc"), "/head/Pool", "made from");
        add("another model", running.arg("MaxPool", "conv1_2"), "", "“conv1_2”, which is not in the model");
        add("repr", "Fail('" + running.arg("Add", "/fc/Add").replace("'", "\\'") + "')", "/fc/Add");
        add("load", "FAIL : Node (/fc/Add) Op (Add) [ShapeInferenceError] Incompatible dimensions", "/fc/Add");
        add("invalid", R"(This is an invalid model. In Node, ("flat 1", Flatten, "", -1) : ("x": tensor(float),))",
            "flat 1");
        add("types", "bound to different types (tensor(float) and tensor(int64) in node (/fc/Add).", "/fc/Add");
        add("kernel", "Could not find an implementation for Add(14) node with name '/fc/Add'", "/fc/Add");
        add("domain", "Fatal error: com.example:Gate(-1) is not a registered function/op", "sum", "only the op");
        add("dangling", "Invalid model. Node input 'ghost' is not a graph input, initializer, or output", "sum");
        add("feed", "Got invalid dimensions for input: x for the following indices\n index: 1 Got: 3", "<x>");
        add("checker", "No Op registered for Gate\n\n==> Context: Bad node spec for node. Name: sum OpType: Gate",
            "sum");
        add("inference", "Inference error(s): (op_type:Add, node name: /fc/Add): [ShapeInferenceError]", "/fc/Add");
        add("tf1", "Graph execution error:\n\nDetected at node 'half' defined at (most recent call last):", "half");
        add("tf2", "[[{{node StatefulPartitionedCall/conv10}}]] [Op:__inference_f_2]", "conv10", "made from");
        add("tf2onnx", "Tensorflow op [sum: Gate] is not supported\nUnsupported ops: Counter({'Gate': 1})", "sum");
        add("tf2onnx node", "Failed to convert node 'conv10' (fct=<bound method MaxPool.version_1>)", "conv10");
        add("trt parser", R"([E] [TRT] While parsing node number 3 [Reshape -> "block"]:)", "/block/Reshape");
        add("trt builder", "Error Code 4: Internal Error (/head/Pool: at least 4 dimensions are required)",
            "/head/Pool");
        add("opscope", "opscope: m.onnx: node “/fc/Add” (ai.onnx::Add) in “y”: the shapes do not broadcast", "/fc/Add");
        add("prose", "the sum of half of the values went wrong at conv10.", "conv10");
        add("no names", "something went wrong with half of it", "", "name nothing");
    }

    void messages()
    {
        QFETCH(QString, message);
        QFETCH(QString, found);
        QFETCH(QString, note);
        const Model model = exportedModel();
        const SearchResult result = searchIn(model, message);
        QVERIFY(result.isMessage);
        QCOMPARE(namesOf(model, result), found);
        QVERIFY2(QString::fromStdString(result.note).contains(note), result.note.c_str());
        QCOMPARE(result.note.empty(), note.isEmpty());
        // Of several nodes of the op, none is likelier than another.
        QCOMPARE(result.best.has_value(), !found.isEmpty() && found != "conv1, conv10");
    }

    void aRepeatedNameIsTakenFromTheFunctionThatRunsOrIsNamed()
    {
        const auto function = [](const std::string& name) {
            return "function { signature { name: '" + name +
                   "' input_arg { name: 'a' type: DT_FLOAT } output_arg { name: 'r' type: DT_FLOAT } } "
                   "node_def { name: 'dense/Relu' op: 'Relu' input: 'a' } "
                   "ret { key: 'r' value: 'dense/Relu:activations:0' } } ";
        };
        const Model model =
            tfModel("node { name: 'x' op: 'Placeholder' attr { key: 'dtype' value { type: DT_FLOAT } } } "
                    "node { name: 'y' op: 'f_12' input: 'x' } library { " +
                    function("f_1") + function("f_12") + "}");
        const auto functionOf = [&](const char* message) {
            return model.graph(model.node(searchIn(model, message).best->node).graph).function.name;
        };
        QCOMPARE(functionOf("[[{{node dense/Relu}}]]"), "f_12");
        QCOMPARE(functionOf("{{function_node f_1}} failed [[{{node dense/Relu}}]]"), "f_1");
    }
};

QTEST_MAIN(SearchTest)
#include "search_test.moc"
