// `./dev bench surgery graphdef` has TensorFlow run such files.

#include "core/dialects/tensorflow/dialect.h"
#include "core/run/samples.h"
#include "core/session/model_session.h"
#include "importers/files.h"
#include "importers/open_model.h"
#include "tests/support/compare.h"
#include "tests/support/models.h"
#include "tests/support/random_models.h"
#include "tests/support/scratch.h"
#include "tests/support/tf_sketch.h"

using namespace opscope;
using namespace opscope::test;

class GraphDefWriterTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    int m_count = 0;

    Model written(const Model& model, ConversionOptions options = {})
    {
        options.goal.dialect = tfDomain;
        const ModelSession session{.original = std::make_shared<const Model>(model), .options = options};
        const Conversion conversion = session.convert();
        return openModel(
            session
                .write(conversion, session.prepareExport(conversion), m_scratch.path(std::to_string(++m_count) + ".pb"))
                .front());
    }

    static void compareRuns(const Model& model, const Model& copy, const Feeds& feeds)
    {
        NamedData inputs;
        for (const Port& port : copy.mainGraph().inputs)
            inputs[port.name] = feeds.at(std::ranges::find(model.mainGraph().inputs, port.name, &Port::name)->value);
        const std::vector<Data> expected = run(model, {}, feeds, wholeModel(model));
        for (size_t i = 0; i < expected.size(); ++i)
            COMPARE_DATA(runByName(copy, inputs, {model.mainGraph().outputs[i].name})[0], expected[i]);
    }

private slots:
    void randomModelsComeBackWithTheirResults()
    {
        for (uint64_t seed = 0; seed < 40; ++seed) {
            const RandomModel random = randomTfModel(seed);
            compareRuns(random.model, written(random.model), random.feeds.front());
        }
    }

    void assertsAndNoOpsGoUnlessTheyAreKept()
    {
        const Model model = tfSketch(std::vector<std::string>{"x = input", "p = flag"} + guardedAssert("p") +
                                         std::vector<std::string>{"y = Neg x ^guard/Merge"},
                                     {"y"});
        QCOMPARE(written(model).nodeCount(), 2U);
        QVERIFY(written(model, {.keepAsserts = true}).nodeCount() > 6);
    }

    void statesTypesAndBoolsAsTensorFlowWantsThem()
    {
        const Model copy = written(tfModel(R"(
            node { name: "x" op: "Placeholder" attr { key: "dtype" value { type: DT_DOUBLE } } }
            node { name: "y" op: "MatMul" input: "x" input: "x" attr { key: "transpose_a" value { b: true } } })"));
        QVERIFY(findAttribute(nodeNamed(copy, "y").attributes, "T")->toType() == DType::Float64);
        // Field 5 of an AttrValue is its bool.
        VERIFY_CONTAINS(readFile(copy.info().path), "transpose_a\x12\x02\x28\x01");
    }

    void resultsOfOneNameComeFromOneNode()
    {
        const Model model = tfSketch({"x = input", "a = Neg x", "b = Abs x"}, {"a", "b"});
        const std::vector<Port>& ports = model.mainGraph().outputs;
        const Model copy = written(
            model, {.outputs = {{"call:0", ports[0].value}, {"call:1", ports[1].value}, {"a", ports[1].value}}});
        const std::vector<Data> results =
            runByName(copy, {{"x", tensorOf(DType::Float32, "[1, -2]")}}, {"call:0", "call:1", "a"});
        COMPARE_DATA(results[0], tensorOf(DType::Float32, "[-1, 2]"));
        COMPARE_DATA(results[1], tensorOf(DType::Float32, "[1, 2]"));
        COMPARE_DATA(results[2], results[1]);
    }

    void refusesWhatIsNotFrozenOrNotTensorFlow()
    {
        VERIFY_CONTAINS(errorOf([&] {
                            written(tfSketch({"v = variable", "y = Neg v"}, {"y"}));
                        }),
                        "node “v” (tf::VariableV2)");
        VERIFY_CONTAINS(errorOf([&] { written(onnxModel("g (float x) => (float y) { y = Neg(x) }")); }),
                        "only a model of TensorFlow");
    }
};

QTEST_GUILESS_MAIN(GraphDefWriterTest)
#include "graph_def_writer_test.moc"
