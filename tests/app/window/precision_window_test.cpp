// Narrows a model, and explains a narrowed one, through the window.

#include "app/window/workspace/workspace_keeper.h"
#include "core/base/atomic_file.h"
#include "importers/files.h"
#include "importers/tensors/npz.h"
#include "tests/app/window/run_fixture.h"
#include "tests/support/compare.h"
#include "tests/support/model_text.h"
#include "views/common/chart.h"
#include "views/graph/graph_control.h"
#include "views/precision/precision_panel.h"
#include "views/steps/conversion_control.h"

#include <QComboBox>
#include <QDir>
#include <QDoubleSpinBox>

using namespace opscope;
using namespace opscope::test;

class PrecisionWindowTest : public RunFixture {
    Q_OBJECT

    /// `fold` is a product that reads one huge channel, which its weight ignores.
    void writeModel(const QString& file, const std::string& between)
    {
        writeFileAtomically(path(file), R"(<ir_version: 8, opset_import: ["" : 17]> g (float[1, 4] x) => (float[1, 2] y)
            <float[4, 4] w = {900, 1, 0, 0.5, 900, 0, 1, 0.25, 900, 0.5, 0.25, 1, 900, 0.3, 0.7, 0.1},
             float[4, 2] v = {0, 0, 1, 0.5, 0.5, 1, 0.25, 0.75}, float step = {40}, uint8 zero = {0}> {
            h = MatMul(x, w) )" + between + " y = MatMul(r, v) }");
    }

    void openWithDataSet()
    {
        writeModel("m.onnx", "r = Relu(h)");
        QDir().mkdir(filePath("set"));
        writeNpz({{"x", tensorOf(DType::Float32, "[[1, 2, 3, 4]]")}}, path("set/a.npz"));
        writeNpz({{"x", tensorOf(DType::Float32, "[[0.4, 0.1, 0.2, 0.2]]")}}, path("set/b.npz"));
        window().open(filePath("m.onnx"));
        settle();
        QVERIFY(document().run().offerFile(filePath("set")));
        settle();
    }

    std::string narrowed()
    {
        const auto& narrowing = document().conversion().state().options.narrowing;
        std::string names;
        for (const Narrowing::Entry& entry : narrowing ? narrowing->nodes : std::vector<Narrowing::Entry>())
            names += entry.node.name;
        return names;
    }

    std::string converted()
    {
        const Model& result = document().conversion().state().history->result;
        return graphText(result, result.mainGraph().id);
    }

private slots:
    void stepsThroughADataSet()
    {
        openWithDataSet();
        QCOMPARE(note("sample-name"), "1 of 2: a.npz");
        trigger("next-sample");
        QCOMPARE(note("sample-name"), "2 of 2: b.npz");
        QVERIFY(!child<QAction>("next-sample")->isEnabled());
        document().run().evaluate();
        settle();
        COMPARE_DATA(evaluation()->values.front().data, tensorOf(DType::Float32, "[[0.81625, 0.90375]]"));
    }

    void narrowsPinsAndUndoes()
    {
        openWithDataSet();
        child<QComboBox>("precision-type")->setCurrentIndex(2);
        child<QDoubleSpinBox>("precision-max-error")->setValue(0.1);
        trigger("narrow");
        QCOMPARE(narrowed(), "h");
        VERIFY_CONTAINS(note("precision-summary"), "In int8: 66.6 % of the multiply-adds. Nodes kept wide: 1.");
        VERIFY_CONTAINS(note("precision-why"), "Channel 0 of “r”");
        QCOMPARE(child<ChartView>("precision-channels")->chart().series.at(0).points.size(), 8);
        QCOMPARE(document().graph().state().colouring->key, "precision");
        trigger("worst-sample");
        QCOMPARE(note("sample-name"), "2 of 2: b.npz");

        selectNode("y");
        trigger("pin-narrow");
        QCOMPARE(narrowed(), "hy");
        VERIFY_CONTAINS(note("precision-summary"), "100 %");
        trigger("undo");
        QCOMPARE(narrowed(), "h");
        VERIFY_CONTAINS(note("precision-summary"), "66.6 %");
        trigger("remove-narrowing");
        QCOMPARE(converted().find("Linear"), std::string::npos);
    }

    void aWorkspaceKeepsTheNarrowing_data()
    {
        QTest::addColumn<int>("type");
        QTest::newRow("float16") << 1;
        QTest::newRow("int8") << 2;
    }

    void aWorkspaceKeepsTheNarrowing()
    {
        QFETCH(int, type);
        openWithDataSet();
        child<QComboBox>("precision-type")->setCurrentIndex(type);
        child<QDoubleSpinBox>("precision-max-error")->setValue(0.1);
        trigger("narrow");
        trigger("next-sample");
        const std::string before = converted();
        VERIFY_CONTAINS(before, type == 1 ? "x, w/float16" : "QuantizeLinear");
        window().keeper().save(filePath("w.opscope"), {});
        settle();
        trigger("remove-narrowing");
        window().open(filePath("w.opscope"));
        settle();
        QCOMPARE(converted(), before);
        QCOMPARE(note("sample-name"), "2 of 2: b.npz");
    }

    void aGoalOutOfReachChangesNothing()
    {
        openWithDataSet();
        child<QComboBox>("precision-type")->setCurrentIndex(2);
        child<QDoubleSpinBox>("precision-max-error")->setValue(1e-4);
        trigger("narrow");
        QCOMPARE(narrowed(), "");
        VERIFY_CONTAINS(note("precision-summary"), "Not applied.");
    }

    void explainsAnotherToolsModel()
    {
        openWithDataSet();
        writeModel("q.onnx", "p = Relu(h) q = QuantizeLinear(p, step, zero) r = DequantizeLinear(q, step, zero)");
        child<PrecisionPanel>("precision-panel")->explain(filePath("q.onnx"));
        settle();
        VERIFY_CONTAINS(note("precision-summary"), "q.onnx: In int8");
        VERIFY_CONTAINS(note("precision-summary"), "The error is 1 ");
        VERIFY_CONTAINS(note("precision-why"), "reaches 9000 and sets the step of 40");
        QCOMPARE(child<QAction>("narrow")->iconText(), "Repair");
    }
};

QTEST_MAIN(PrecisionWindowTest)
#include "precision_window_test.moc"
