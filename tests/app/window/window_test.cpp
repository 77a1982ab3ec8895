// Drives the real window with mouse and keys.

#include "core/session/model_session.h"
#include "importers/files.h"
#include "importers/open_model.h"
#include "importers/tensors/npz.h"
#include "tests/app/window/run_fixture.h"
#include "tests/support/compare.h"
#include "tests/support/models.h"
#include "views/common/theme.h"
#include "views/findings/finding_delegate.h"
#include "views/graph/graph_canvas.h"
#include "views/graph/graph_control.h"
#include "views/run/run_control.h"
#include "views/steps/conversion_control.h"

#include <QApplication>
#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTextBrowser>
#include <QTreeView>

using namespace opscope;
using namespace opscope::test;

class WindowTest : public RunFixture {
    Q_OBJECT

private:
    GraphCanvas* canvas() { return child<GraphCanvas>("canvas"); }

    const Scene::Box* box(const QString& name)
    {
        const auto found = std::ranges::find(document().graph().state().scene->boxes, name, &Scene::Box::name);
        return found == document().graph().state().scene->boxes.end() ? nullptr : &*found;
    }

    /// Clicks the title of a box, or the row that has this text.
    void clickBox(const QString& name, const QString& rowText = {})
    {
        if (!canvas()->rect().contains(canvas()->toWidget(box(name)->rect).toRect()))
            document().reveal(box(name)->subject);
        settle();
        const QRectF title(box(name)->rect.topLeft(), QSizeF(box(name)->rect.width(), Scene::titleHeight));
        const auto& rows = box(name)->rows;
        const size_t row = std::ranges::find(rows, rowText, &Scene::Row::fullText) - rows.begin();
        QVERIFY2(rowText.isEmpty() || row < rows.size(), qPrintable(rowText));
        click(canvas(), canvas()->toWidget(rowText.isEmpty() ? title : box(name)->rowRect(row)).center().toPoint());
    }

    /// How many pixels of the graph are close to a colour.
    int pixelsOf(const QColor& color)
    {
        const QImage image = canvas()->grab().toImage();
        int count = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const QRgb pixel = image.pixel(x, y);
                count += qAbs(qRed(pixel) - color.red()) + qAbs(qGreen(pixel) - color.green()) +
                             qAbs(qBlue(pixel) - color.blue()) <
                         60;
            }
        }
        return count;
    }

    void clickFirstFindingsButton()
    {
        auto* findings = child<QTreeView>("findings-list");
        const QModelIndex first = findings->model()->index(0, 0, findings->model()->index(0, 0));
        click(findings->viewport(), findings->findChild<FindingDelegate*>()->buttonRect(first).center());
    }

private slots:
    void theMainJob()
    {
        click(child<QAbstractButton>("guarded_classifier.pbtxt"));

        // The three highlights show, and each has its switch.
        press(Qt::Key_0, Qt::ControlModifier);
        const Theme& theme = Theme::current();
        for (const auto& [name, color, label] :
             {std::tuple("highlight-control-edges", theme.control, "Control edges (4)"),
              std::tuple("highlight-asserts", theme.side, "Assert, NoOp (2)"),
              std::tuple("highlight-unsupported", theme.problem, "Unsupported (1)")}) {
            auto* toggle = child<QCheckBox>(name);
            QCOMPARE(toggle->text(), label);
            QVERIFY2(pixelsOf(color) > 20, name);
            click(toggle);
            QCOMPARE(pixelsOf(color), 0);
            click(toggle);
        }
        QVERIFY(box("check/Assert")->marks.side && box("check/Abs")->marks.side && !box("checked")->marks.side);
        QVERIFY(box("dense/activation")->marks.unsupported);

        clickFirstFindingsButton();
        QVERIFY(!box("dense/activation")->marks.unsupported);
        QCOMPARE(child<QCheckBox>("highlight-unsupported")->text(), "Unsupported (0)");

        for (int steps = 0; box("check/Assert"); ++steps) {
            QVERIFY(steps < 5);
            press(Qt::Key_F8);
        }
        QVERIFY(!box("check/Abs") && box("checked")->marks.changed);
        QVERIFY(child<QLabel>("steps-status")->text().contains("check/Assert"));
        press(Qt::Key_F7);
        QVERIFY(box("check/Assert") && box("check/Assert")->marks.next);

        typeInput(0, 2, "[[1, 2, 3, 4]]");
        clickBox("dense/BiasAdd");
        QVERIFY(child<QTextBrowser>("inspector-text")->toPlainText().contains("data_format"));
        press(Qt::Key_F5);
        // By the sample's weights: the product is [2, 1, -8.75] and the bias [0.5, -0.25, 1].
        QCOMPARE(cells(), "2.5 0.75 -7.75");
        QCOMPARE(document().run().state().evaluation->values.size(), 3);

        // The selection follows its node to the end of the conversion, where the value is the same.
        press(Qt::Key_F8, Qt::ControlModifier);
        QCOMPARE(cells(), "");
        QCOMPARE(toString(state().stage->model.node(state().selection.node).op), "ai.onnx::Gemm");
        press(Qt::Key_F5);
        QCOMPARE(cells(), "2.5 0.75 -7.75");
        QCOMPARE(document().run().state().evaluation->nodesRun, 1);

        // What has been computed once is kept.
        clickBox("probabilities");
        press(Qt::Key_F5);
        QCOMPARE(document().run().state().evaluation->nodesRun, 2);

        document().exportModel(filePath("out.onnx"), document().snapshot(), document().conversion().state().history);
        settle();
        QCOMPARE(openModel(path("out.onnx")).nodeCount(), 3);
    }

    void aFailingAssertShowsItsMessageAndData()
    {
        click(child<QAbstractButton>("guarded_classifier.pbtxt"));
        typeInput(0, 2, "[[1, -250, 3, 4]]");
        clickBox("dense/MatMul");
        press(Qt::Key_F5);
        const std::string problem = child<QLabel>("values-problem")->text().toStdString();
        VERIFY_CONTAINS(problem, "check/Assert");
        VERIFY_CONTAINS(problem, "features out of range");
        VERIFY_CONTAINS(problem, "250");
        QCOMPARE(cells(), "");
    }

    void bodiesOpenAndRun()
    {
        click(child<QAbstractButton>("branches_and_calls.pbtxt"));
        typeInput(0, 2, "[[0, 0, 0]]");
        clickBox("scale", "else_branch");
        QVERIFY(child<QLabel>("trail")->text().contains("amplify"));
        clickBox("doubled");
        press(Qt::Key_F5);
        QCOMPARE(cells(), "0 0 0");

        press(Qt::Key_Up, Qt::AltModifier);
        clickBox("scale", "then_branch");
        clickBox("quotient");
        press(Qt::Key_F5);
        VERIFY_CONTAINS(child<QLabel>("values-problem")->text().toStdString(), "did not run");
    }

    void searchSelectsAndKeysWalk()
    {
        click(child<QAbstractButton>("old_convolution.onnxtxt"));
        press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "batchnorm");
        press(Qt::Key_Return);
        QCOMPARE(state().selection, box("normalised")->subject);
        canvas()->setFocus();
        press(Qt::Key_Down);
        QCOMPARE(state().selection, box("clipped")->subject);

        // A weight is selected in its consumer's box.
        clickBox("convolved", "[0.5, -0.5]");
        press(Qt::Key_F5);
        QCOMPARE(cells(), "0.5 -0.5");
    }

    void anUnknownOpGetsABodyInTheDialog()
    {
        openText(R"(node { name: "x" op: "Placeholder" attr { key: "dtype" value { type: DT_FLOAT } } }
                    node { name: "y" op: "Twice" input: "x" })");
        clickFirstFindingsButton();
        QCOMPARE(child<QLineEdit>("mapping-from")->text(), "tf::Twice");
        auto* body = child<QPlainTextEdit>("mapping-body");
        QTest::keyClicks(body, "(a) => (b) { b = Add(a, a)");
        QVERIFY(!child<QLabel>("mapping-problem")->text().isEmpty());
        QTest::keyClicks(body, " }");
        click(child<QAbstractButton>("apply-mapping"));
        window().findChild<QDialog*>()->close();
        window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window()));

        writeNpz({{"x", tensorOf(DType::Float32, "[1.5, -2]")}}, path("inputs.npz"));
        document().run().loadInputs(ValueId::None, filePath("inputs.npz"));
        settle();
        clickBox("y");
        press(Qt::Key_F5);
        QCOMPARE(cells(), "3 -4");
        // The inputs supplied the rank that the file lacks.
        QCOMPARE(document().conversion().state().history->passes.front().name, "set-boundary");
    }

    void namesStayText()
    {
        const QString name = "<b>x</b> &amp; <img src='y'>";
        openText("node { name: \"" + name.toStdString() + "\" op: \"<i>Odd\" }");
        clickBox(name);
        const QString shown = child<QTextBrowser>("inspector-text")->toPlainText();
        QVERIFY(shown.contains(name) && shown.contains("<i>Odd"));

        for (const QString& file : {QString("graph.svg"), QString("graph.dot")}) {
            document().graph().exportPicture(filePath(file));
            settle();
        }
        VERIFY_CONTAINS(readFile(path("graph.svg")), "&lt;i&gt;Odd");
        VERIFY_CONTAINS(readFile(path("graph.dot")), "&amp;amp;");
    }

    void aBadFileLeavesTheOpenModel()
    {
        click(child<QAbstractButton>("foreign_op.onnxtxt"));
        const auto stage = state().stage;
        openText("");
        VERIFY_CONTAINS(child<QPlainTextEdit>("error-text")->toPlainText().toStdString(), "empty");
        QCOMPARE(state().stage, stage);
    }

    void anEndlessRunIsCancelled()
    {
        document().open("endless", [] {
            return onnxModel(R"(g (float x) => (float y) <bool go = {1}, int64 many = {9000000000000000000}> {
                y = Loop(many, go, x) <body = b (int64 i, bool c, float v) => (bool d, float w) { d = Identity(c) w = Neg(v) }> })");
        });
        settle();
        QTest::keyClick(canvas(), Qt::Key_F5);
        auto* cancel = child<QAbstractButton>("cancel");
        QTRY_VERIFY_WITH_TIMEOUT(cancel->isVisible(), 120'000);
        click(cancel);
        QVERIFY(!document().run().state().evaluation);

        // The worker is free again.
        clickBox("x");
        press(Qt::Key_F5);
        QCOMPARE(document().run().state().evaluation->values.size(), 1);
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
