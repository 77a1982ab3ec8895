// Edits a model by mouse, and replays the workspace without the window.

#include "app/window/compare_menu.h"
#include "app/window/export_dialog.h"
#include "app/window/workspace/capture.h"
#include "app/window/workspace/replay.h"
#include "app/window/workspace/workspace_file.h"
#include "importers/files.h"
#include "tests/app/window/window_fixture.h"
#include "tests/support/compare.h"
#include "tests/support/model_text.h"
#include "tests/support/models.h"
#include "tests/support/tf_sketch.h"
#include "views/graph/scene_view.h"
#include "views/steps/conversion_control.h"
#include "views/values/tensor_viewer.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>

using namespace opscope;
using namespace opscope::test;

class SurgeryWindowTest : public WindowFixture {
    Q_OBJECT

    const Model& model() { return state().stage->model; }
    const ConversionState& conversion() { return document().conversion().state(); }
    std::string text() { return graphText(model(), model().mainGraph().id); }
    std::string note(const QString& name) { return child<QLabel>(name)->text().toStdString(); }
    SceneView* canvas() { return child<SceneView>("canvas"); }
    const Scene::Box& box(const std::string& name)
    {
        return *canvas()->scene()->boxOf(Selection{nodeNamed(model(), name).id});
    }
    QPoint onCanvas(const QRectF& inScene) { return canvas()->toWidget(inScene).center().toPoint(); }

    void writeModel(const QString& name, const std::string& weight, const std::string& last = "y = Sub(n, r)")
    {
        writeFileAtomically(path(name), R"(<ir_version: 8, opset_import: ["" : 14]> g (float[1, 2] x) => (float[1, 2] y)
            <int64[2] s = {1, 2}, float[2] w = {)" +
                                            weight + R"(}> { r = Reshape(x, s) a = Mul(r, w)
            g = Sigmoid(a) m = Mul(a, g) h = Sigmoid(m) n = Mul(h, m) )" +
                                            last + " }");
    }

    void openFile()
    {
        writeModel("m.onnx", "1, 2");
        window().open(filePath("m.onnx"));
        settle();
    }

    void select(const std::vector<std::string>& names)
    {
        std::vector<NodeId> nodes;
        std::ranges::transform(names, std::back_inserter(nodes),
                               [&](const std::string& name) { return nodeNamed(model(), name).id; });
        document().selectNodes(nodes, {nodes.size() == 1 ? nodes.front() : NodeId::None});
        settle();
    }

    void pressOk()
    {
        for (QDialogButtonBox* buttons : window().findChildren<QDialogButtonBox*>()) {
            if (buttons->isVisible() && buttons->button(QDialogButtonBox::Ok))
                buttons->button(QDialogButtonBox::Ok)->click();
        }
        settle();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void drag(const std::string& from, const std::string& to)
    {
        select({from});
        const QPoint end = onCanvas(box(to).rect);
        QTest::mousePress(canvas(), Qt::LeftButton, {}, onCanvas(box(from).labels.at(0).rect));
        QMouseEvent move(QEvent::MouseMove, end, canvas()->mapToGlobal(end), Qt::NoButton, Qt::LeftButton, {});
        QCoreApplication::sendEvent(canvas(), &move);
        QTest::mouseRelease(canvas(), Qt::LeftButton, {}, end);
        settle();
    }

    void insert(const QString& op, const QString& field, const QString& value)
    {
        trigger("insert-op");
        child<QLineEdit>("edit-text")->setText(op);
        child<QLineEdit>("insert-" + field)->setText(value);
        pressOk();
    }

private slots:
    void anEdgeIsDraggedToAPort()
    {
        openFile();
        const std::string before = text();
        QSignalSpy failures(&document(), &Session::failed);
        drag("n", "g");
        QCOMPARE(failures.size(), 1);
        VERIFY_CONTAINS(failures.at(0).at(0).toString().toStdString(), "it would depend on its own result");
        QVERIFY(conversion().options.edits.empty());

        drag("a", "y");
        QCOMPARE(child<QMenu>("ports-menu")->actions().at(1)->text(), "As B, in the place of r");
        child<QMenu>("ports-menu")->actions().at(1)->trigger();
        settle();
        VERIFY_CONTAINS(text(), "y = Sub(n, a)");
        trigger("undo");
        QCOMPARE(text(), before);
    }

    void aRefusedEditLeavesItsDialogOpen()
    {
        openFile();
        select({"a"});
        insert("Add", "B", "[1, 2, 3]");
        VERIFY_CONTAINS(note("edit-remark"), "broadcast");
        child<QLineEdit>("insert-B")->setText("[1, 2]");
        pressOk();
        QVERIFY(!window().findChild<QLineEdit*>("insert-B"));
        COMPARE_DATA(runByName(model(), {{"x", tensorOf(DType::Float32, "[[3, 4]]")}}, {"a/inserted"})[0],
                     tensorOf(DType::Float32, "[[4, 10]]"));
    }

    void findsAllLikeTheSelectionAndReplacesThem()
    {
        openFile();
        select({"g", "m"});
        trigger("find-like");
        QCOMPARE(child<QListWidget>("rule-matches")->count(), 2);
        QCOMPARE(state().selectedNodes.size(), 4U);
        child<QPlainTextEdit>("rule-replace")->setPlainText("(x) => (y) { y = HardSwish(x) }");
        click(child<QPushButton>("apply-rule"));
        QCOMPARE(conversion().history->steps.at(state().stage->position - 1).rewrite.rule, "rule-1");
        QVERIFY(conversion().verification->firstBadStep());
    }

    void exportsWhatItShows()
    {
        open(tfSketch({"x = input", "n = NoOp", "y = Neg x ^n"}, {"y"}));
        trigger("export");
        child<QComboBox>("export-format")->setCurrentIndex(1);
        settle();
        QCOMPARE(note("export-headline"), "TensorFlow GraphDef; nodes: 2");
        child<QComboBox>("export-step")->setCurrentIndex(1);
        settle();
        QCOMPARE(note("export-headline"), "TensorFlow GraphDef; nodes: 3");
        child<QComboBox>("export-format")->setCurrentIndex(0);
        child<QComboBox>("export-opset")->setCurrentText("12");
        settle();
        QCOMPARE(note("export-headline"), "ONNX at opset 12; nodes: 1");
        window().findChild<ExportDialog*>()->exportTo(filePath("out.onnx"));
        settle();
        QCOMPARE(openModel(path("out.onnx")).info().opsets.at(onnxDomain), 12);
        QCOMPARE(conversion().options.goal.opset, 12);
    }

    void showsADiffWithItsWeights()
    {
        openFile();
        writeModel("new.onnx", "1, 2.5", "e = Abs(n) y = Sub(e, r)");
        window().findChild<CompareMenu*>()->diffWith(filePath("new.onnx"));
        settle();
        QCOMPARE(note("diff-headline"), "Changes: 2 (added: 1, other weight: 1).");
        COMPARE_DATA(child<TensorViewer>("diff-weights")->shownTensor(), tensorOf(DType::Float32, "[0, 0.5]"));
        QCOMPARE(std::ranges::count_if(child<SceneView>("diff-b")->scene()->boxes,
                                       [](const Scene::Box& some) { return some.marks.added; }),
                 1);
    }

    void aWorkspaceIsReplayedOnARetrainedModel()
    {
        openFile();
        const auto save = [&] {
            writeWorkspace(captureWorkspace(document(), nullptr), filePath("w.opscope"));
            return readFile(path("w.opscope"));
        };
        VERIFY_CONTAINS(save(), "\"version\": 4");
        select({"h", "n"});
        trigger("replace-nodes");
        child<QPlainTextEdit>("edit-code")->setPlainText("(x) => (y) { y = Relu(x) }");
        pressOk();
        select({"g", "m"});
        trigger("delete-nodes");
        select({"y"});
        insert("Clip", "max", "5");
        trigger("open-dimension");
        pressOk();
        QVERIFY(conversion().verification);
        VERIFY_CONTAINS(save(), "\"version\": 5");

        const auto replay = [&](const char* retrained) {
            Workspace workspace = readWorkspace(filePath("w.opscope"));
            workspace.model = filePath(retrained);
            std::vector<std::string> notes;
            return sessionOf(workspace, true, notes).convert().result;
        };
        writeModel("retrained.onnx", "3, -1");
        COMPARE_DATA(runByName(replay("retrained.onnx"), {{"x", tensorOf(DType::Float32, "[[1, 2], [4, -1]]")}})[0],
                     tensorOf(DType::Float32, "[[2, -2], [5, 2]]"));
        writeFileAtomically(
            path("other.onnx"),
            QByteArray::fromStdString(readFile(path("m.onnx"))).replace("Sigmoid(m)", "Tanh(m)").toStdString());
        VERIFY_CONTAINS(errorOf([&] { replay("other.onnx"); }), "the edit of “n” cannot be made: there is no “h”");

        window().open(filePath("w.opscope"));
        settle();
        QCOMPARE(conversion().options.edits.size(), 3U);
        QCOMPARE(conversion().options.goal.opened.size(), 1U);
    }
};

QTEST_MAIN(SurgeryWindowTest)
#include "surgery_window_test.moc"
