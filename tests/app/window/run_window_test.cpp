// Stepping, searching and looking at values, through the window.

#include "tests/app/window/run_fixture.h"
#include "tests/support/compare.h"
#include "views/graph/graph_control.h"
#include "views/run/memory_dialog.h"
#include "views/values/heatmap_canvas.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLineEdit>
#include <QScopeGuard>
#include <QSpinBox>
#include <QTabBar>

using namespace opscope;
using namespace opscope::test;

class RunWindowTest : public RunFixture {
    Q_OBJECT

    std::string selected() { return model().label(model().node(state().selection.node)); }

    /// With x = 1: start is 2, and each of 4 iterations doubles and adds 1, to 5, 11, 23 and 47.
    void openLoop()
    {
        open(onnxModel(R"(g (float x) => (float y) <bool go = {1}, int64 n = {4}> {
            one = Constant <value = float {1}> ()
            start = Add(x, one)
            last = Loop(n, go, start) <body = b (int64 i, bool c, float v) => (bool c, float next) {
                twice = Add(v, v) next = Add(twice, one) }>
            y = Neg(last) })"));
        typeInput(0, 2, "1");
    }

    void colourBy(const QString& key)
    {
        auto* choice = child<QComboBox>("run-colours");
        choice->setCurrentIndex(choice->findData(key));
        emit choice->activated(choice->currentIndex());
        settle();
    }

    double colourOf(const std::string& node)
    {
        return document().graph().state().colouring->values.at(nodeNamed(model(), node).id);
    }

private slots:
    void stepsGoIntoOverAndOutOfALoop()
    {
        openLoop();
        for (const auto& [action, node, value] : std::initializer_list<std::array<const char*, 3>>{
                 {"step", "start", "2"},
                 {"step-into", "twice", "4"},
                 {"step", "next", "5"},
                 {"step", "twice", "10"},
                 {"run-step-back", "next", "5"},
                 {"step-out", "last", "47"},
                 {"step", "y", "-47"},
             }) {
            trigger(action);
            QCOMPARE(selected(), node);
            QCOMPARE(cells(), value);
            QCOMPARE(state().runMarks->paused, state().selection.node);
        }
    }

    void aBreakpointStopsInEachIteration()
    {
        openLoop();
        selectNode("next");
        press(Qt::Key_F9);
        for (const char* value : {"5", "11", "23"}) {
            press(Qt::Key_F5, Qt::ControlModifier);
            QCOMPARE(cells(), value);
        }
        VERIFY_CONTAINS(note("values-status"), "in iteration 2 of “last”");
        press(Qt::Key_F9);
        press(Qt::Key_F5, Qt::ControlModifier);
        QCOMPARE(cells(), "-47");
    }

    void theChosenIterationHoldsForTheWholeBody()
    {
        openLoop();
        selectNode("twice");
        press(Qt::Key_F5);
        QCOMPARE(cells(), "4");
        child<QSpinBox>("values-visit")->setValue(2);
        settle();
        QCOMPARE(cells(), "22");
        selectNode("next");
        QCOMPARE(cells(), "23");
        document().select({.value = nodeNamed(model(), "twice").inputs.front()});
        settle();
        QCOMPARE(cells(), "11");
    }

    void aCallIsPicked()
    {
        open(onnxModel(R"(g (float x) => (float y) { a = local.Square(x) y = local.Square(a) }
            <domain: "local", opset_import: ["" : 17]> Square (v) => (product) { product = Mul(v, v) })"));
        typeInput(0, 2, "3");
        selectNode("product");
        press(Qt::Key_F5);
        for (const auto& [call, value, caller] : {std::tuple(1, "81", "in “y”"), std::tuple(0, "9", "in “a”")}) {
            child<QSpinBox>("values-visit")->setValue(call);
            settle();
            QCOMPARE(cells(), value);
            VERIFY_CONTAINS(note("values-status"), caller);
        }
    }

    void aFailedRunLandsOnItsNodeAndKeepsTheRest()
    {
        click(child<QAbstractButton>("frozen_batch.onnxtxt"));
        trigger("continue");
        QVERIFY(evaluation()->problem.empty());
        // What is typed holds without Return.
        child<QSpinBox>("dimension-batch")->selectAll();
        QTest::keyClicks(child<QSpinBox>("dimension-batch"), "8");
        trigger("continue");
        QCOMPARE(selected(), "flat");
        QCOMPARE(state().runMarks->failed, state().selection.node);
        QCOMPARE(column("values-ports", 1), "float32 8×2×2×2 int64 2");
        const auto trace = document().run().debugger().state().trace;
        clickCell("run", "run-places", 0, 0);
        QCOMPARE(evaluation()->values.front().data.tensor().shape(), Shape({8, 2, 4, 4}));
        QCOMPARE(document().run().debugger().state().trace, trace);
    }

    void theFirstNanIsFoundAndInfinitiesApart()
    {
        click(child<QAbstractButton>("attention_with_a_nan.onnxtxt"));
        press(Qt::Key_N, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(selected(), "deviation");
        VERIFY_CONTAINS(note("values-problem"), "It makes a NaN at [0, 3, 0] from “variance” = -0.25");
        QCOMPARE(cells(), "nan");
        QCOMPARE(state().runMarks->nan.size(), 2);

        // The operand leads to its source.
        clickCell("values", "values-ports", 1, 0);
        auto* ports = child<QTreeView>("values-ports");
        QTest::mouseDClick(ports->viewport(), Qt::LeftButton, {}, ports->visualRect(ports->currentIndex()).center());
        settle();
        QCOMPARE(selected(), "variance");

        trigger("find-infinity");
        QCOMPARE(selected(), "mask");
        press(Qt::Key_F4);
        QCOMPARE(selected(), "normalised");
        QVERIFY(!child<QAction>("next-origin")->isEnabled());
    }

    void aBadInputIsNamed()
    {
        open(onnxModel("g (float[2] x) => (float[2] y) { y = Neg(x) }"));
        trigger("find-nan");
        VERIFY_CONTAINS(note("run-status"), "No node makes a NaN");
        typeInput(0, 2, "[1, nan]");
        trigger("find-nan");
        QCOMPARE(note("values-problem"), "The input “x” holds a NaN at [1].");
    }

    void aRunColoursTheGraph()
    {
        openLoop();
        colourBy("magnitude");
        QCOMPARE(colourOf("twice"), 46.0);
        colourBy("headroom");
        QCOMPARE(colourOf("start"), 65504 / 2.0);
        colourBy("time");
        QVERIFY(colourOf("last") >= colourOf("twice") + colourOf("next"));

        // The colours go with the run, and return with the next.
        colourBy("magnitude");
        typeInput(0, 2, "9");
        QVERIFY(!document().graph().state().colouring);
        trigger("continue");
        QCOMPARE(colourOf("start"), 10.0);
    }

    void aResultThatIsOvertakenNeverShows()
    {
        const Model first = onnxModel("g (float[2] x) => (float[2] y) { same = Identity(x) y = Neg(same) }");
        const std::vector<std::function<void()>> changes{
            [this] { document().run().useSamples(5, false); },
            [this] { document().setStage(std::make_shared<const Stage>(makeStage(model(), {})), state().path); },
        };
        int shown = 0;
        const QObject counting;
        connect(&document().run(), &RunControl::evaluationChanged, &counting, [&] { shown += evaluation() ? 1 : 0; });
        for (const std::function<void()>& change : changes) {
            for (const char* action : {"evaluate", "continue", "find-nan"}) {
                open(first);
                selectNode("y");
                child<QAction>(action)->trigger();
                change();
                settle();
                QCOMPARE(shown, 0);
                QVERIFY(!document().run().debugger().state().trace);
            }
        }

        open(onnxModel(R"(g (float x) => (float y) <bool go = {1}, int64 many = {9000000000000000000}> {
            y = Loop(many, go, x) <body = b (int64 i, bool c, float v) => (bool c, float w) { w = Neg(v) }> })"));
        child<QAction>("continue")->trigger();
        open(first);
        QCOMPARE(shown, 0);
        QCOMPARE(column("run-places", 0), "");
    }

    void twoPinsShowTheirDifference()
    {
        openLoop();
        selectNode("next");
        trigger("evaluate");
        trigger("pin");
        child<QSpinBox>("values-visit")->setValue(3);
        settle();
        trigger("pin");
        VERIFY_CONTAINS(note("pins"), "B: next, step 0, in iteration 3");
        QVERIFY(child<QLabel>("pins")->width() > 100);
        QCOMPARE(child<TensorViewer>("large-tensor")->shownTensor().doubleAt(0), 42.0);
    }

    void theViewerSlicesAndShowsEveryKind()
    {
        open(onnxModel(
            R"(g (float[2, 3] x) => (int8[2, 3] q, int64 count) <float scale = {0.5}, int8 zero = {1}> {
            q = QuantizeLinear(x, scale, zero) minus = Neg(x) both = SequenceConstruct(x, minus) count = SequenceLength(both) })"));
        typeInput(0, 2, "[[1, 2, 3], [4, 5, 6.1]]");
        trigger("evaluate");
        auto* viewer = child<TensorViewer>("values-viewer");
        QTest::keyClicks(viewer->findChild<QLineEdit*>("tensor-slice"), "-1, ::-2");
        QCOMPARE(cells(), "13 9");
        viewer->findChild<QTabBar*>("tensor-faces")->setCurrentIndex(1);
        QCOMPARE(cells(), "6 4");
        viewer->findChild<QLineEdit*>("tensor-slice")->clear();
        selectNode("both");
        viewer->findChild<QComboBox*>("tensor-parts")->setCurrentIndex(1);
        QCOMPARE(cells(), "-1 -2 -3 -4 -5 -6.1");
        viewer->findChild<QAction*>("tensor-show-heatmap")->trigger();
        settle();
        auto* heatmap = viewer->findChild<HeatmapCanvas*>();
        const QPointF corner = heatmap->rectOf(0).bottomRight() - QPointF(3, 3);
        QMouseEvent move(QEvent::MouseMove, corner, heatmap->mapToGlobal(corner), Qt::NoButton, {}, {});
        QApplication::sendEvent(heatmap, &move);
        QCOMPARE(heatmap->readout(), "[1, 2] = -6.1");
    }

    void eachChannelCanHaveAScaleOfItsOwn()
    {
        open(onnxModel("g (float[2, 1, 2] x) => (float[2, 1, 2] y) { y = Identity(x) }"));
        typeInput(0, 2, "[[[1, 2]], [[1000, 2000]]]");
        trigger("evaluate");
        auto* viewer = child<TensorViewer>("values-viewer");
        viewer->findChild<QAction*>("tensor-show-heatmap")->trigger();
        settle();
        auto* heatmap = viewer->findChild<HeatmapCanvas*>();
        const auto lastColour = [&](size_t tile) {
            return heatmap->grab().toImage().pixel((heatmap->rectOf(tile).bottomRight() - QPointF(4, 4)).toPoint());
        };
        QVERIFY(lastColour(0) != lastColour(1));
        viewer->findChild<QAbstractButton*>("tensor-scale-each")->click();
        settle();
        QCOMPARE(lastColour(0), lastColour(1));
    }

    void theMemoryLimitIsSetInTheWindow()
    {
        const auto restore = qScopeGuard([before = tensorMemoryLimit()] { setTensorMemoryLimit(before); });
        open(onnxModel(R"(g (float x) => (float y) <int64[1] size = {100000}, int64[1] more = {3}> {
            a = Expand(x, size) b = Neg(a) c = Neg(b) huge = Tile(c, more) y = ReduceMax <keepdims = 0> (huge) })"));
        typeInput(0, 2, "2");
        trigger("memory-limit");
        child<QSpinBox>("memory-budget")->setValue(1);
        child<QSpinBox>("memory-tensor")->setValue(1);
        window().findChild<MemoryDialog*>()->accept();
        trigger("continue");
        QCOMPARE(selected(), "huge");
        VERIFY_CONTAINS(note("values-problem"), "memory limit of 1 MiB");

        // What could not be kept is computed again.
        QVERIFY(!document().run().debugger().state().trace->valuesAt(1));
        clickCell("run", "run-places", 1, 0);
        QCOMPARE(evaluation()->values.front().statistics.minimum, -2.0);
    }
};

QTEST_MAIN(RunWindowTest)
#include "run_window_test.moc"
