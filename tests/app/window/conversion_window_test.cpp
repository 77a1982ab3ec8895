// Steers and verifies a conversion through the window.

#include "core/dialects/tensorflow/dialect.h"
#include "core/rewrite/verification.h"
#include "core/session/model_session.h"
#include "importers/open_model.h"
#include "tests/app/window/window_fixture.h"
#include "tests/support/compare.h"
#include "tests/support/models.h"
#include "tests/support/tf_sketch.h"
#include "views/graph/graph_control.h"
#include "views/graph/scene_view.h"
#include "views/run/run_control.h"
#include "views/steps/steps_model.h"
#include "views/steps/timeline.h"
#include "views/values/tensor_viewer.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTextBrowser>
#include <QTreeView>

using namespace opscope;
using namespace opscope::test;

class ConversionWindowTest : public WindowFixture {
    Q_OBJECT

private:
    const ConversionState& conversion() { return document().conversion().state(); }
    const Model& model() { return state().stage->model; }
    QTreeView* list() { return child<QTreeView>("steps-list"); }
    std::string text(const QString& label) { return child<QLabel>(label)->text().toStdString(); }
    std::string inspector() { return child<QTextBrowser>("inspector-text")->toPlainText().toStdString(); }

    void select(const std::string& node)
    {
        document().reveal({nodeNamed(model(), node).id});
        settle();
    }

    QModelIndex passRow(const QString& name)
    {
        return list()->model()->match(list()->model()->index(0, 0), Qt::DisplayRole, name).value(0);
    }

    void goTo(const QModelIndex& row)
    {
        list()->setCurrentIndex(row);
        settle();
    }

    void typeInDialog(const QString& value)
    {
        child<QLineEdit>("edit-text")->selectAll();
        QTest::keyClicks(child<QLineEdit>("edit-text"), value);
    }

    void edit(const QString& action, const QString& value)
    {
        trigger(action);
        typeInDialog(value);
        QTest::keyClick(child<QLineEdit>("edit-text"), Qt::Key_Return);
        settle();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    QStringList titlesIn(const QString& side)
    {
        QStringList titles;
        for (const Scene::Box& box : child<SceneView>(side)->scene()->boxes) {
            if (box.kind == Diagram::BoxKind::Node)
                titles << box.title.section("::", -1);
        }
        titles.sort();
        return titles;
    }

    /// Each layer has two constants, and a normalisation that can be folded.
    static Model convolutionChain(int count)
    {
        QString nodes;
        for (int i = 0; i < count; ++i) {
            nodes += QString(R"( w%1 = Constant<value = float[1, 1, 1] {%2}>() k%1 = Constant<value = float[1] {%2.5}>()
                c%1 = Conv(x%1, w%1) n%1 = BatchNormalization(c%1, k%1, k%1, k%1, k%1) x%2 = Relu(n%1))")
                         .arg(i)
                         .arg(i + 1);
        }
        return onnxModel(
            QString("g (float[1, 1, 4] x0) => (float[1, 1, 4] x%1) {%2}").arg(count).arg(nodes).toStdString());
    }

    void openChain() { open(tfSketch({"x = input", "a = Neg x", "b = Softsign a", "c = Tanh b", "y = Sin c"}, {"y"})); }
    std::string domainOf(const std::string& node) { return nodeNamed(conversion().history->result, node).op.domain; }

private slots:
    void anEvaluationThatWaitedInVainDoesNotHappenLater()
    {
        open(onnxModel("g (float[2] x) => (float[2] y) { t = Identity(x) y = Neg(t) }"));
        select("y");
        ConversionOptions options;
        options.edits = {{.kind = UserEdit::Kind::Bypass, .target = {"no such node"}}};
        document().conversion().setOptions(options);
        document().run().evaluate();
        settle();
        document().conversion().goToStep({0, 1});
        settle();
        QVERIFY(!document().run().state().evaluation);
    }

    void theFirstBadStepIsFound()
    {
        open(tfSketch(
            {"x = input", "c = 3", "p = Abs x", "fine = FloorMod p c", "bad = FloorMod x c", "y = AddV2 fine bad"},
            {"y"}));
        document().conversion().mapOp({tfDomain, "FloorMod"}, {tfDomain, "TruncateMod"});
        settle();
        document().run().setInput(model().mainGraph().inputs.front().value, {InputRequest::Source::Literal, "[4, -1]"});
        settle();
        trigger("find-bad-step");

        QCOMPARE(model().node(state().selection.node).name, "bad");
        QCOMPARE(list()->currentIndex().data().toString(), "FloorMod → TruncateMod");
        VERIFY_CONTAINS(text("steps-status"), "\nbad");
        QCOMPARE(list()->currentIndex().siblingAtColumn(StepsModel::Error).data().toString(), "differs");
        QCOMPARE(passRow("lower-tensorflow").siblingAtColumn(StepsModel::Error).data().toString(), "by definition");
        VERIFY_CONTAINS(text("change-fault"), "2 against -1");
        auto* tensors = child<TensorViewer>("change-tensors");
        QVERIFY(tensors->isVisible());
        QCOMPARE(tensors->shownTensor().toDoubles(), (std::vector{0.0, -3.0}));

        // The verdict was about those inputs alone.
        document().run().setInput(model().mainGraph().inputs.front().value, {InputRequest::Source::Literal, "[4, 1]"});
        settle();
        QVERIFY(!conversion().verification && !child<QLabel>("change-fault")->isVisible());
        trigger("verify");
        QVERIFY(!conversion().verification->firstBadStep());
    }

    void aLongConversionReadsAsGroupsOfRewrites()
    {
        open(convolutionChain(40));
        const QModelIndex constants = list()->model()->index(0, 0, passRow("fold-constants"));
        QCOMPARE(list()->model()->rowCount(passRow("fold-constants")), 1);
        QCOMPARE(constants.data().toString(), "80 constants become weights");
        const QModelIndex folds = list()->model()->index(0, 0, passRow("fold-scales"));
        QCOMPARE(folds.data().toString(), "Conv + BatchNorm folded, 40 times");
        QCOMPARE(list()->model()->rowCount(folds), 40);

        trigger("by-group");
        QVERIFY(child<QAction>("by-group")->isChecked());
        while (list()->currentIndex() != folds && child<QAction>("step-forward")->isEnabled())
            trigger("step-forward");
        QCOMPARE(state().stage->marked.steps().size(), 40);
        VERIFY_CONTAINS(text("steps-status"), "where they cost nothing. For example: ");
        VERIFY_CONTAINS(text("change-summary"), "The first of 40 rewrites.");
        QCOMPARE(titlesIn("change-before").count("BatchNormalization"), 1);
        const size_t end = state().stage->position;
        trigger("step-back");
        QCOMPARE(state().stage->position, end - 40);

        goTo(list()->model()->index(6, 0, folds));
        QCOMPARE(list()->currentIndex().data().toString().section(" · ", 0, 0), "Conv + BatchNorm folded");
        trigger("by-block");
        QCOMPARE(list()->currentIndex().data().toString(), "Conv + BatchNorm folded");
        VERIFY_CONTAINS(text("steps-status"), "Conv block 7 of 40");

        // The one step of the constants is skipped as one.
        goTo(list()->model()->index(0, 0, passRow("fold-constants")));
        trigger("skip-rewrite");
        const PassRun& folding = *std::ranges::find(conversion().history->passes, "fold-constants", &PassRun::name);
        QCOMPARE(folding.nodesAfter, folding.nodesBefore);
        const QModelIndex left = list()->model()->index(0, 0, passRow("fold-constants"));
        QCOMPARE(left.data().toString(), "80 nodes left as they are");
        goTo(list()->model()->index(5, 0, left));
        trigger("skip-rewrite");
        QVERIFY(conversion().options.skippedRewrites.empty());
    }

    void aNodeIsFollowedThroughTheSteps()
    {
        openChain();
        select("b");
        VERIFY_CONTAINS(inspector(), "Becomes");
        VERIFY_CONTAINS(inspector(), "tf::Softsign becomes");
        while (model().node(state().selection.node).op.domain == tfDomain)
            trigger("until-touched");
        VERIFY_CONTAINS(text("steps-status"), "tf::Softsign becomes");
        VERIFY_CONTAINS(inspector(), "Came from");
        QCOMPARE(titlesIn("change-before"), (QStringList{"Neg", "Softsign", "Tanh"}));
        QVERIFY(titlesIn("change-after").contains("Tanh") && !titlesIn("change-after").contains("Sin"));

        auto* timeline = child<Timeline>("timeline");
        click(timeline, {timeline->width() - 2, 10});
        QCOMPARE(state().stage->position, conversion().history->steps.size());
        click(timeline, {1, 10});
        QCOMPARE(state().stage->position, 0);
        QCOMPARE(model().node(state().selection.node).op.name, "Softsign");
    }

    void whatDoesNotConvertIsAFinding()
    {
        open(tfSketch({"x = input", "a = Neg x", "b = Lgamma a", "y = Sin b"}, {"y"}));
        auto* findings = child<QTreeView>("findings-list");
        const auto group = [&] { return findings->model()->index(0, 0); };
        for (const char* action : {"last", "first"}) {
            trigger(action);
            QCOMPARE(group().data().toString(), "Nodes that do not convert to ONNX (1)");
            findings->setCurrentIndex(findings->model()->index(0, 0, group()));
            settle();
            QCOMPARE(model().node(state().selection.node).name, "b");
            VERIFY_CONTAINS(findings->currentIndex().data(Qt::AccessibleDescriptionRole).toString().toStdString(),
                            "tf::Lgamma has no counterpart");
        }
        document().conversion().mapOp({tfDomain, "Lgamma"}, {tfDomain, "Log"});
        settle();
        QVERIFY(!group().isValid());
    }

    void theNextStepIsMadeAhead()
    {
        openChain();
        std::shared_ptr<const Stage> expected;
        const QObject listener;
        connect(&document().conversion(), &ConversionControl::stageExpected, &listener,
                [&](const std::shared_ptr<const Stage>& stage) { expected = stage; });
        // Steps, and gives the stage that had been expected before.
        const auto step = [&](const QString& action) {
            const std::shared_ptr<const Stage> before = std::exchange(expected, nullptr);
            trigger(action);
            return QTest::qWaitFor([&] { return expected != nullptr; }) ? before : nullptr;
        };
        step("step-forward");
        std::shared_ptr<const Stage> ahead = step("step-forward");
        QVERIFY(ahead == state().stage && ahead->position == 2);
        QVERIFY(document().graph().state().stage == ahead);
        const QStringList shown = titlesIn("change-after");

        step("step-forward");
        ahead = step("step-back");
        QVERIFY(ahead->position == 4 && state().stage->position == 2);
        QCOMPARE(titlesIn("change-after"), shown);
        QCOMPARE(expected->position, 1);

        // What was made for one conversion does not serve the next.
        ahead = expected;
        document().conversion().skipRewrite(2);
        settle();
        trigger("step-back");
        QVERIFY(state().stage != ahead && state().stage->position == 1);
    }

    void passesAreSteered()
    {
        openChain();
        goTo(list()
                 ->model()
                 ->match(list()->model()->index(0, 0, passRow("lower-tensorflow")), Qt::DisplayRole, "Softsign")
                 .value(0));
        trigger("skip-rewrite");
        QCOMPARE(domainOf("b") + ' ' + domainOf("c"), "tf ai.onnx");
        select("b");
        VERIFY_CONTAINS(inspector(), "you skip this rewrite");
        trigger("undo");
        QCOMPARE(domainOf("b"), "ai.onnx");

        goTo(passRow("lower-tensorflow"));
        select("c");
        trigger("confine-pass");
        QCOMPARE(domainOf("b") + ' ' + domainOf("c"), "tf ai.onnx");
        trigger("confine-pass");
        QCOMPARE(domainOf("b"), "ai.onnx");

        QVERIFY(list()->isRowHidden(passRow("lower-lists").row(), {}));
        trigger("idle-passes");
        QVERIFY(!list()->isRowHidden(passRow("lower-lists").row(), {}));
        const int row = passRow("lower-tensorflow").row();
        trigger("pass-earlier");
        QCOMPARE(passRow("lower-tensorflow").row(), row - 1);
        QCOMPARE(list()->currentIndex().row(), row - 1);
        QTest::keyClick(list(), Qt::Key_Space);
        settle();
        QCOMPARE(domainOf("c"), "tf");
        trigger("default-passes");
        QCOMPARE(passRow("lower-tensorflow").row(), row);
        QCOMPARE(domainOf("c"), "ai.onnx");
    }

    void anEnumeratedAttributeIsPickedFromAList()
    {
        open(onnxModel("g (float[2] x) => (float[4] y) <int64[2] p = {1, 1}> { y = Pad(x, p) }"));
        select("y");
        trigger("edit");
        auto* choice = child<QComboBox>("edit-choice");
        QVERIFY(choice->isVisible() && !child<QLineEdit>("edit-text")->isVisible());
        QCOMPARE(choice->currentText(), "Not set");
        QTest::keyClicks(choice, "edge");
        QTest::keyClick(choice, Qt::Key_Return);
        settle();
        QCOMPARE(findAttribute(nodeNamed(model(), "y").attributes, "mode")->toText(), "edge");
    }

    void editsAreStepsWithUndo()
    {
        open(onnxModel(R"(g (float[1, 2] x) => (float[1, 2] y) <float[2] w = {2, 3}> {
            a = LeakyRelu<alpha = 0.5>(x)  b = Mul(a, w)  c = Abs(b)  y = Neg(c) })"));
        select("a");
        trigger("edit");
        typeInDialog("steep");
        QVERIFY(!text("edit-remark").empty() && child<QLabel>("edit-remark")->foregroundRole() == QPalette::BrightText);
        delete window().findChild<QDialog*>();
        edit("edit", "4");
        VERIFY_CONTAINS(text("steps-status"), "is set to 4");

        const auto selectValue = [&](ValueId value) { document().select({NodeId::None, value}); };
        selectValue(nodeNamed(model(), "b").inputs[1]);
        edit("weight", "10");
        const ValueId input = model().mainGraph().inputs.front().value;
        selectValue(input);
        edit("input", "batch, 2");
        edit("rename", "features");
        select("c");
        trigger("bypass");
        select("a");
        trigger("output");
        QCOMPARE(list()->model()->rowCount(passRow(PassRun::edits)), 6);

        document().exportModel(filePath("edited.onnx"), document().snapshot(), document().conversion().state().history);
        settle();
        const std::vector<Data> results =
            runByName(openModel(path("edited.onnx")), {{"features", tensorOf(DType::Float32, "[[-1, 2], [0, 1]]")}});
        COMPARE_DATA(results.at(0), tensorOf(DType::Float32, "[[40, -20], [0, -10]]"));
        COMPARE_DATA(results.at(1), tensorOf(DType::Float32, "[[-4, 2], [0, 1]]"));

        for (int i = 0; i < 6; ++i)
            trigger("undo");
        QVERIFY(!child<QAction>("undo")->isEnabled() && !passRow(PassRun::edits).isValid());
        trigger("redo");
        QCOMPARE(findAttribute(nodeNamed(conversion().history->result, "a").attributes, "alpha")->toFloat(), 4);
    }

    void aChangeThatFailsIsTakenBack()
    {
        openChain();
        trigger("last");
        select("c");
        edit("rename", "squashed");
        list()->model()->setData(passRow("lower-tensorflow"), Qt::Unchecked, Qt::CheckStateRole);
        settle();
        VERIFY_CONTAINS(child<QPlainTextEdit>("error-text")->toPlainText().toStdString(), "edit of “c” cannot be made");
        QCOMPARE(passRow("lower-tensorflow").data(Qt::CheckStateRole).toInt(), Qt::Checked);
        QCOMPARE(document().conversion().undoTitle(), "Rename");
        QCOMPARE(domainOf("squashed"), "ai.onnx");
    }

    void aBoundInputIsFedNoMore()
    {
        open(tfSketch({"x = input", "scale = input", "y = Mul x scale"}, {"y"}));
        document().run().setInput(nodeNamed(model(), "x").outputs.front(), {InputRequest::Source::Literal, "[1, 2]"});
        settle();
        select("scale");
        edit("weight", "[5, 7]");
        select("y");
        document().run().evaluate();
        settle();
        COMPARE_DATA(document().run().state().evaluation->values.front().data, tensorOf(DType::Float32, "[5, 14]"));
    }

    void aMappingIsTriedAsItIsTyped()
    {
        openChain();
        trigger("mapping");
        QTest::keyClicks(child<QLineEdit>("mapping-from"), "tf::Tanh");
        auto* body = child<QPlainTextEdit>("mapping-body");
        for (const auto& [typed, words] : {std::pair("(x) => (y) { y = Sigmoid(x) }", "fits: 1"),
                                           std::pair("(x) => (y) { y = IsNaN(x) }", "would turn"),
                                           std::pair("(x) => (y) { y = Squash(x) }", "Squash")}) {
            body->setPlainText(typed);
            settle();
            VERIFY_CONTAINS(text("mapping-problem"), words);
        }
    }
};

QTEST_MAIN(ConversionWindowTest)
#include "conversion_window_test.moc"
