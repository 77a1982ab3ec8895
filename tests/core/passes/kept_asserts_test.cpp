// Converts every recorded TensorFlow graph that has an assert, and keeps it.

#include "core/rewrite/conversion.h"
#include "core/rewrite/target.h"
#include "core/run/names.h"
#include "tests/support/compare.h"
#include "tests/support/recorded.h"

#include <QJsonArray>

using namespace opscope;
using namespace opscope::test;

namespace {

Conversion convertKeeping(const Model& model, const QJsonObject& recorded)
{
    ConversionOptions options{.keepAsserts = true};
    for (const QJsonValue fetch : recorded["fetch"].toArray()) {
        const std::string name = fetch.toString().toStdString();
        options.outputs.push_back({name, findValue(model, name, Use::Fetched)});
    }
    return convert(model, {}, options);
}

/// The name of the node at which the run fails; empty if it does not.
std::string failingNode(const Model& model, const Feeds& feeds)
{
    try {
        run(model, {}, feeds, wholeModel(model));
    } catch (const NodeError& error) {
        return model.node(error.node()).name;
    }
    return {};
}

/// As an ONNX file has it.
Model withoutControlEdges(Model model)
{
    for (const GraphId id : model.graphs()) {
        Graph graph = model.graph(id);
        graph.controlOutputs.clear();
        model.put(graph);
        for (const NodeId nodeId : model.nodesOf(id)) {
            Node node = model.node(nodeId);
            node.controlInputs.clear();
            model.put(node);
        }
    }
    return model;
}

void addRows(bool fires)
{
    QTest::addColumn<QJsonObject>("recorded");
    for (const auto& [name, recorded] : recordedCases("tests/data/tf")) {
        const bool hasAssert = QByteArray::fromBase64(recorded["model"].toString().toLatin1())
                                   .contains("\x12\x06"
                                             "Assert");
        if (hasAssert &&
            (fires ? recorded["error"].toString().startsWith("assertion failed") : recorded.contains("outputs")))
            QTest::newRow(qPrintable(name)) << recorded;
    }
}

} // namespace

class KeptAssertsTest : public QObject {
    Q_OBJECT

private slots:
    void fireAtEveryStep_data() { addRows(true); }

    void fireAtEveryStep()
    {
        QFETCH(const QJsonObject, recorded);
        Model model = recordedModel(recorded);
        const Feeds feeds = recordedFeeds(recorded, model);
        const Conversion conversion = convertKeeping(model, recorded);
        const std::string refusal = errorOf([&] { exportOpset(conversion, {}); });
        if (recorded["name"].toString().startsWith("Assert shows"))
            VERIFY_CONTAINS(refusal, "never true");
        else
            QCOMPARE(refusal, "");

        conversion.seek(model, 0, 1);
        const std::string assert = failingNode(model, feeds);
        QVERIFY(!assert.empty());
        for (size_t step = 1; step < conversion.steps.size(); ++step) {
            conversion.seek(model, step, step + 1);
            QVERIFY2(failingNode(model, feeds).ends_with(assert), conversion.steps[step].rewrite.description.c_str());
        }
        QVERIFY(!refusal.empty() || failingNode(withoutControlEdges(model), feeds).ends_with(assert));
    }

    void changeNothingWhileTheyHold_data() { addRows(false); }

    void changeNothingWhileTheyHold()
    {
        QFETCH(const QJsonObject, recorded);
        const Model model = recordedModel(recorded);
        const Conversion conversion = convertKeeping(model, recorded);
        QCOMPARE(errorOf([&] { exportOpset(conversion, {}); }), "");
        verifyOutputs(recorded,
                      run(conversion.result, {}, recordedFeeds(recorded, model), wholeModel(conversion.result)));
    }
};

QTEST_GUILESS_MAIN(KeptAssertsTest)
#include "kept_asserts_test.moc"
