// Compares models and extracts parts through the window.

#include "core/dialects/tensorflow/dialect.h"
#include "importers/files.h"
#include "importers/open_model.h"
#include "importers/tensors/npz.h"
#include "importers/tensors/onnx_data.h"
#include "tests/app/window/window_fixture.h"
#include "tests/support/compare.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"
#include "views/common/chart.h"
#include "views/compare/compare_window.h"
#include "views/compare/comparison_view.h"
#include "views/graph/scene_view.h"
#include "views/run/run_control.h"
#include "views/steps/conversion_control.h"
#include "views/values/tensor_viewer.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTreeView>

using namespace opscope;
using namespace opscope::test;

namespace {

constexpr const char* original = "a = Mul(x, x) b = Sub(x, a) c = LeakyRelu<alpha=0.5>(b) d = Add(c, x) y = Neg(d)";
/// Under other names, with a step of its own and another slope.
constexpr const char* wrong =
    "A = Mul(x, x) N = Neg(A) B = Add(x, N) C = LeakyRelu<alpha=0.25>(B) D = Add(C, x) y = Neg(D)";

Tensor floats(std::string_view literal)
{
    return tensorOf(DType::Float32, literal);
}

} // namespace

class CompareWindowTest : public WindowFixture {
    Q_OBJECT

private:
    std::string text(const QString& label) { return child<QLabel>(label)->text().toStdString(); }
    ComparisonView& view() { return child<CompareWindow>("compare-window")->view(); }
    SceneView* graph(const QString& side) { return child<SceneView>("compare-graph-" + side); }

    void writeModel(const std::string& name, const std::string& body, const std::string& size = "N")
    {
        writeFileAtomically(path(QString::fromStdString(name)), "<ir_version: 8, opset_import: [\"\" : 17]> g (float[" +
                                                                    size + "] x) => (float[" + size + "] y) {" + body +
                                                                    "}");
    }

    void setInput(const QString& literal)
    {
        document().run().setInput(state().original->mainGraph().inputs.front().value,
                                  {InputRequest::Source::Literal, literal.toStdString()});
        settle();
    }

    void openOriginal(const std::string& body = original)
    {

        writeModel("first", body);
        document().openFile(filePath("first"));
        settle();
    }

    void chooseFile(const QString& action, const QString& name)
    {
        trigger(action);
        auto* dialog = window().findChild<QFileDialog*>();
        QVERIFY(dialog);
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(filePath(name));
        static_cast<QDialog*>(dialog)->accept();
        QCoreApplication::sendPostedEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        settle();
    }

    void compareWithWrong()
    {
        openOriginal();
        setInput("[2, 3, -1, 0.5]");
        writeModel("second", wrong);
        chooseFile("compare", "second");
    }

    QStringList rowOf(const QString& list, int row)
    {
        const QAbstractItemModel* model = child<QAbstractItemView>(list)->model();
        QStringList cells;
        for (int column = 0; column < model->columnCount(); ++column)
            cells << model->index(row, column).data().toString();
        return cells;
    }

    QString currentIn(const QString& side)
    {
        const size_t box = graph(side)->overlay().currentBox();
        return box == noIndex ? QString() : graph(side)->scene()->boxes[box].name;
    }

    void clickNode(const QString& side, const QString& name)
    {
        graph(side)->fitAll();
        const auto& boxes = graph(side)->scene()->boxes;
        const QRectF box = std::ranges::find(boxes, name, &Scene::Box::name)->rect;
        click(graph(side), graph(side)->toWidget(box).center().toPoint());
    }

    void selectNodes(const std::vector<std::string>& names)
    {
        std::vector<NodeId> nodes;
        nodes.reserve(names.size());
        for (const std::string& name : names)
            nodes.push_back(nodeNamed(state().stage->model, name).id);
        document().selectNodes(nodes);
    }

    void type(const QString& box, const QString& text)
    {
        child<QLineEdit>(box)->setText(text);
        settle();
    }

    void extractTo(const QString& folder)
    {
        type("extract-folder", filePath(folder));
        click(child<QAbstractButton>("extract-ok"));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    Data extracted(const QString& name) { return parseOnnxData(readFile(path("part/test_data_set_0/" + name)), {}); }

private slots:
    void landsOnTheFirstDifference()
    {
        compareWithWrong();
        for (QTreeView* list : view().findChildren<QTreeView*>())
            new QAbstractItemModelTester(list->model(), list);
        QCOMPARE(text("compare-headline"),
                 "First difference: “c” (LeakyRelu) of first against “C” (LeakyRelu) of second.");
        QCOMPARE(currentIn("a") + currentIn("b"), "cC");
        QCOMPARE(rowOf("pair-details", 1), QStringList({"alpha", "0.5", "0.25"}));
        // b is [-2, -6, -2, 0.25].
        QCOMPARE(child<TensorViewer>("pair-tensors")->shownTensor().toDoubles(), std::vector({0.5, 1.5, 0.5, 0.0}));
        // c is [-1, -3, -1, 0.25], C is [-0.5, -1.5, -0.5, 0.25], and x is added to each.
        QCOMPARE(rowOf("compare-pairs", 3).join(' '), "4 c C LeakyRelu place 0.5 0.5 0.997234 6.045 differs");
        QCOMPARE(rowOf("compare-pairs", 4).join(' '), "5 d D Add value 0 0.75 0.793774 3.059 inherited");
        QCOMPARE(rowOf("compare-groups", 0).join(' '), "LeakyRelu 1 1 0.5 0.5");
        QCOMPARE(rowOf("compare-unpaired-b", 0), QStringList({"N", "Neg", "B"}));
    }

    void linksTheSelection()
    {
        compareWithWrong();
        clickNode("a", "d");
        QCOMPARE(currentIn("b"), "D");
        QCOMPARE(child<QAbstractItemView>("compare-pairs")->currentIndex().row(), 4);
        clickNode("b", "N");
        QCOMPARE(currentIn("a"), "b");

        auto* plot = child<ChartView>("compare-plot");
        click(plot, plot->map({1.5, 0}).toPoint());
        QCOMPARE(currentIn("a") + currentIn("b"), "aA");
        const std::vector<Chart::Series>& series = plot->chart().series;
        QCOMPARE(series.back().points.front().x(), 3.5);
        QVERIFY(plot->map(series.back().points.front()).y() < plot->map(series.front().points.back()).y());
        QVERIFY(!child<QAction>("compare-previous")->isEnabled());
        trigger("compare-next");
        QCOMPARE(text("pair-title"), "c against C");
        trigger("compare-reveal");
        QCOMPARE(state().selection.node, nodeNamed(*state().original, "c").id);
    }

    void showsAnUnpairedTensor()
    {
        compareWithWrong();
        QTreeView* list = child<QTreeView>("compare-unpaired-b");
        list->setCurrentIndex(list->model()->index(0, 0));
        settle();
        QCOMPARE(currentIn("a") + currentIn("b"), "N");
        COMPARE_DATA(child<TensorViewer>("pair-tensors")->shownTensor(), floats("[-4, -9, -1, -0.25]"));
    }

    void followsTheInputsAndTheFile()
    {
        compareWithWrong();
        // Between 0 and 1, the slope does not matter.
        setInput("[0.5, 0.25, 0.75]");
        VERIFY_CONTAINS(text("compare-headline"), "No difference");

        child<CompareWindow>("compare-window")->close();
        setInput("[2, 3, -1, 0.5]");
        QVERIFY(!view().report());
        trigger("compare");
        VERIFY_CONTAINS(text("compare-headline"), "First difference");

        writeModel("second", original);
        child<QAction>("compare-again")->trigger();
        QVERIFY(!view().report() && !child<QLabel>("compare-headline")->isVisible());
        settle();
        VERIFY_CONTAINS(text("compare-headline"), "No difference");

        openOriginal();
        QVERIFY(!window().findChild<CompareWindow*>());
    }

    void followsTheMappings()
    {
        openOriginal("s = AddV2(x, x) y = Exp(s)");
        writeModel("second", "s = Add(x, x) y = Exp(s)");
        chooseFile("compare", "second");
        VERIFY_CONTAINS(text("compare-headline"), "incomplete");
        VERIFY_CONTAINS(text("compare-remarks"), "AddV2");
        document().conversion().mapOp(nodeNamed(*state().original, "s").op, {tfDomain, "AddV2"});
        settle();
        VERIFY_CONTAINS(text("compare-headline"), "No difference: all 3 pairs");
    }

    void takesATolerance()
    {
        openOriginal("n = Neg(x) y = LeakyRelu<alpha=0.5>(n)");
        writeModel("second", "n = Neg(x) y = LeakyRelu<alpha=0.501>(n)", "7");
        chooseFile("compare", "second");
        VERIFY_CONTAINS(text("compare-headline"), "First difference");
        VERIFY_CONTAINS(text("compare-remarks"), "float32 7, which suits both");
        child<QComboBox>("compare-tolerance")->setCurrentText("1e-2");
        settle();
        VERIFY_CONTAINS(text("compare-headline"), "No difference");
    }

    void comparesWithARecording()
    {
        openOriginal();
        NamedTensors recorded{{"a", floats("[4, 9]")},
                              {"b", floats("[-2, -6]")},
                              {"c", floats("[-1, -4]")},
                              {"d", floats("[1, -1]")},
                              {"y", floats("[-1, 1]")}};
        writeNpz(recorded, path("lacking.npz"));
        recorded.insert(recorded.begin(), {"x", floats("[2, 3]")});
        writeNpz(recorded, path("recorded.npz"));

        chooseFile("compare", "lacking.npz");
        VERIFY_CONTAINS(text("compare-message"), "the recording lacks the input “x”");
        chooseFile("compare-browse", "recorded.npz");
        QCOMPARE(text("compare-headline"), "First difference: “c” (LeakyRelu) of first against “c” of recorded.npz.");
        QVERIFY(graph("a")->isVisible() && !graph("b")->isVisible());
    }

    void savesTheRecordingScript()
    {
        openOriginal();
        chooseFile("save-script", "record.py");
        QCOMPARE(readFile(path("record.py")), readFile(sourcePath("tools/record_tensors.py")));
    }

    void saysThatOverridesAreLeftOut()
    {
        compareWithWrong();
        document().run().setInput(nodeNamed(*state().original, "b").outputs.front(),
                                  {InputRequest::Source::Literal, "[1, 1, 1, 1]"});
        settle();
        VERIFY_CONTAINS(text("compare-headline"), "First difference: “c”");
        VERIFY_CONTAINS(text("compare-remarks"), "Overrides are not applied");
    }

    void saysWhyAFileCannotBeCompared()
    {
        compareWithWrong();
        writeFileAtomically(path("empty"), "");
        chooseFile("compare-with", "empty");
        QVERIFY(!view().report() && child<QLabel>("compare-message")->isVisible());
        VERIFY_CONTAINS(text("compare-message"), path("empty"));
    }

    void extractsANode()
    {
        openOriginal();
        setInput("[2, 3]");
        selectNodes({"c"});
        QVERIFY(document().selectionActions().contains(child<QAction>("extract")));
        trigger("extract");
        extractTo("part");
        QVERIFY(!window().findChild<QLineEdit*>("extract-folder"));
        COMPARE_DATA(extracted("input_0.pb"), floats("[-2, -6]"));
        COMPARE_DATA(extracted("output_0.pb"), floats("[-1, -3]"));
        COMPARE_DATA(runByName(openModel(path("part/model.onnx")), {{"b", floats("[-8, 8]")}}).front(),
                     floats("[-4, 8]"));
    }

    void extractsWhatLiesBetween()
    {
        openOriginal();
        setInput("[2, 3]");
        selectNodes({"a", "c"});
        trigger("extract");
        VERIFY_CONTAINS(text("extract-remark"), "Nodes: 2,");
        child<QAbstractButton>("extract-spanned")->click();
        settle();
        VERIFY_CONTAINS(text("extract-remark"), "Nodes: 3,");
        type("extract-from", "bb");
        VERIFY_CONTAINS(text("extract-remark"), "is named “bb”");
        QVERIFY(!child<QAbstractButton>("extract-ok")->isEnabled());
        type("extract-from", "b");
        type("extract-to", "d, c");
        extractTo("part");
        QCOMPARE(openModel(path("part/model.onnx")).nodeCount(), 2U);
        COMPARE_DATA(extracted("output_0.pb"), floats("[1, 0]"));
        COMPARE_DATA(extracted("output_1.pb"), floats("[-1, -3]"));
    }

    void replacesATestOnlyWhenAsked()
    {
        openOriginal();
        setInput("[2, 3]");
        selectNodes({"a"});
        trigger("extract");
        extractTo("part");
        selectNodes({"y"});
        trigger("extract");
        extractTo("part");
        COMPARE_DATA(extracted("output_0.pb"), floats("[4, 9]"));
        child<QAbstractButton>("extract-replace")->click();
        extractTo("part");
        COMPARE_DATA(extracted("output_0.pb"), floats("[-1, 0]"));
    }
};

QTEST_MAIN(CompareWindowTest)
#include "compare_window_test.moc"
