// Runs and converts the cases in tests/data/tf/, whose format tests/generators/tf_recording.py describes.

#include "core/dialects/tensorflow/dialect.h"
#include "core/rewrite/caveats.h"
#include "core/rewrite/conversion.h"
#include "core/rewrite/target.h"
#include "core/run/names.h"
#include "tests/support/compare.h"
#include "tests/support/model_text.h"
#include "tests/support/recorded.h"

#include <QJsonArray>

#include <cmath>
#include <set>

using namespace opscope;
using namespace opscope::test;

namespace {

std::vector<Port> fetchesOf(const Model& model, const QJsonObject& recorded)
{
    std::vector<Port> ports;
    for (const QJsonValue fetch : recorded["fetch"].toArray()) {
        const std::string name = fetch.toString().toStdString();
        ports.push_back({name, findValue(model, name, Use::Fetched)});
    }
    return ports;
}

void verifySignsOfZeros(const QJsonObject& recorded, const std::vector<Data>& outputs)
{
    for (qsizetype i = 0; i < std::ssize(outputs) && recorded["signedZeros"].toBool(); ++i) {
        const std::vector<double> actual = outputs[i].tensor().toDoubles();
        const std::vector<double> expected = recordedData(recorded["outputs"][i]).tensor().toDoubles();
        QVERIFY2(std::ranges::equal(actual, expected,
                                    [](double a, double b) { return b != 0 || std::signbit(a) == std::signbit(b); }),
                 qPrintable(recorded["fetch"][i].toString()));
    }
}

/// ONNX has another generator, and the user must be told so for each random op.
void verifyOtherDraws(const QJsonObject& recorded, const std::vector<Data>& outputs,
                      const std::vector<std::string>& caveats)
{
    QCOMPARE(std::ssize(outputs), recorded["outputs"].toArray().size());
    QCOMPARE(caveats.size(), outputs.size());
    for (qsizetype i = 0; i < std::ssize(outputs); ++i) {
        QCOMPARE(toString(Fact::of(outputs[i])), toString(Fact::of(recordedData(recorded["outputs"][i]))));
        VERIFY_CONTAINS(join(caveats), "“" + recorded["fetch"][i].toString().chopped(2).toStdString() + "”");
    }
}

} // namespace

class TfRecordedTest : public QObject {
    Q_OBJECT

private slots:
    void runs_data() { addRecordedRows("tests/data/tf"); }

    void runs()
    {
        QFETCH(const QJsonObject, recorded);
        const Model model = recordedModel(recorded);

        RunRequest request;
        std::ranges::transform(fetchesOf(model, recorded), std::back_inserter(request.fetches), &Port::value);
        verifyRun(recorded, model, request);
        if (!QTest::currentTestFailed() && recorded.contains("outputs"))
            verifySignsOfZeros(recorded, run(model, Registry(), recordedFeeds(recorded, model), request));
    }

    void converts_data() { addRecordedRows("tests/data/tf", "outputs"); }

    void converts()
    {
        QFETCH(const QJsonObject, recorded);
        const Model model = recordedModel(recorded);
        const Conversion conversion = convert(model, Registry(), {.outputs = fetchesOf(model, recorded)});
        const std::string refusal = errorOf([&] { exportOpset(conversion, Registry()); });
        if (recorded.contains("declined"))
            QVERIFY2(QString::fromStdString(refusal).contains(recorded["declined"].toString()), refusal.c_str());
        else if (!recorded["mayDecline"].toBool())
            QVERIFY2(refusal.empty(), refusal.c_str());

        const std::vector<Data> outputs =
            run(conversion.result, Registry(), recordedFeeds(recorded, model), wholeModel(conversion.result));
        if (recorded["random"].toBool())
            return verifyOtherDraws(recorded, outputs, caveatsOf(model, {}, conversion));
        verifyOutputs(recorded, outputs);
        verifySignsOfZeros(recorded, outputs);
    }

    void recurrentLayersAreNoLoops()
    {
        int count = 0;
        for (const auto& [name, recorded] : recordedCases("tests/data/tf")) {
            if (!name.startsWith("recurrent/"))
                continue;
            const Model model = recordedModel(recorded);
            const Model result = convert(model, Registry(), {.outputs = fetchesOf(model, recorded)}).result;
            VERIFY_CONTAINS(graphText(result, result.mainGraph().id),
                            name.section('/', 1).section(' ', 0, 0).toStdString() + '(');
            QCOMPARE(result.graphs().size(), 1U);
            ++count;
        }
        QCOMPARE(count, 9);
    }

    void stringsAreNoScanOutputs()
    {
        const auto cases = recordedCases("tests/data/tf");
        const auto found =
            std::ranges::find(cases, QString("flow/TF2 map of strings"), [](const auto& entry) { return entry.first; });
        QVERIFY(found != cases.end());
        const Model result = convert(recordedModel(found->second), Registry()).result;
        const Node& loop = *result.producer(result.mainGraph().outputs.front().value);
        QVERIFY(loop.op.is(onnxDomain, "Loop"));
        QCOMPARE(loop.outputs.size(), loop.inputs.size() - 2);
    }

    void everyOpHasACaseAndASummary()
    {
        std::set<std::string> tested;
        for (const auto& [name, recorded] : recordedCases("tests/data/tf")) {
            const Model model = recordedModel(recorded);
            for (const GraphId graph : model.graphs()) {
                for (const NodeId id : model.nodesOf(graph))
                    tested.insert(model.node(id).op.name);
            }
        }
        std::vector<std::string> lacking;
        for (const OpDefinition* definition : Registry::builtIns()) {
            if (definition->domain == tfDomain && (!tested.contains(definition->name) || definition->summary.empty()))
                lacking.push_back(definition->name);
        }
        QVERIFY2(lacking.empty(), join(lacking).c_str());
    }

    void traits()
    {
        const auto op = [](const char* name) { return Registry::builtIn({tfDomain, name}); };
        QVERIFY(op("AddV2").definition->commutes(DType::Float32));
        QVERIFY(op("Add").definition->commutes(DType::Int32));
        QVERIFY(!op("Add").definition->commutes(DType::String));
        QVERIFY(!op("Sub").definition->commutes(DType::Float32));
        QVERIFY(op("AssignAddVariableOp").has(Trait::Writes));
        QVERIFY(op("ReadVariableOp").has(Trait::Stateful) && !op("ReadVariableOp").has(Trait::Writes));
        QVERIFY(op("RandomUniform").has(Trait::Random));
    }

    void aDefaultCanBeFed()
    {
        const Model model = tfModel(R"(
            node { name: "c" op: "Const" attr { key: "dtype" value { type: DT_INT32 } }
                   attr { key: "value" value { tensor { dtype: DT_INT32 int_val: 3 } } } }
            node { name: "p" op: "PlaceholderWithDefault" input: "c" attr { key: "shape" value { shape {} } } }
            node { name: "y" op: "Neg" input: "p" })");
        QVERIFY(!inferFacts(model, Registry()).of(nodeNamed(model, "y").outputs.front()).value);
        COMPARE_DATA(runByName(model, {}, {"y"}).front(), Tensor::scalar(-3));
        COMPARE_DATA(runByName(model, {{"p", Tensor::scalar(5)}}, {"y"}).front(), Tensor::scalar(-5));
    }
};

QTEST_GUILESS_MAIN(TfRecordedTest)
#include "tf_recorded_test.moc"
