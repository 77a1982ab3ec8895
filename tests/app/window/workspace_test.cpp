// Saves, restores and recovers workspaces through the window.

#include "app/window/workspace/workspace_file.h"
#include "app/window/workspace/workspace_keeper.h"
#include "importers/files.h"
#include "importers/mappings/mapping_file.h"
#include "tests/app/window/window_fixture.h"
#include "tests/support/compare.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"
#include "views/run/run_control.h"
#include "views/steps/conversion_control.h"

#include <QPlainTextEdit>
#include <QPushButton>
#include <QStandardPaths>

#include <filesystem>

using namespace opscope;
using namespace opscope::test;

class WorkspaceTest : public WindowFixture {
    Q_OBJECT

private:
    using Kind = UserEdit::Kind;
    using Source = InputRequest::Source;

    ConversionControl& conversion() { return document().conversion(); }
    const Model& model() { return state().stage->model; }
    ValueId resultOf(const std::string& node) { return nodeNamed(model(), node).outputs.front(); }
    std::string problem()
    {
        const auto* text = child<QPlainTextEdit>("error-text");
        return text->isVisible() ? text->toPlainText().toStdString() : "";
    }

    void copyVersion1(const QString& folder)
    {
        std::filesystem::copy(sourcePath("tests/data/version_1"), path(folder));
    }

    void replaceIn(const QString& file, const std::string& before, const std::string& after)
    {
        std::string text = readFile(path(file));
        writeFileAtomically(path(file), text.replace(text.find(before), before.size(), after));
    }

    void openWorkspace(const QString& file)
    {
        window().open(filePath(file));
        settle();
    }

    void edit(const UserEdit& edit, const Selection& target)
    {
        conversion().edit("Edit", edit, {target.node, target.value});
        settle();
    }

    void goToPass(const std::string& name, size_t steps)
    {
        const size_t position =
            std::ranges::find(conversion().state().history->passes, name, &PassRun::name)->firstStep + steps;
        conversion().goToStep({position, position});
        settle();
    }

    /// The work that version_1/work.opscope holds.
    void work(const QString& folder)
    {
        conversion().setRegistry(readMappings(path(folder + "/mappings.json")));
        window().open(filePath(folder + "/model.pbtxt"));
        settle();
        document().run().useSamples(7, false);
        document().run().setInput(resultOf("x"), {Source::File, path(folder + "/x.csv")});
        document().run().setInput(resultOf("offset"), {Source::Constant, "0.5", Shape{2, 2}});
        document().run().setInput(resultOf("noise"), {Source::Sample, {}, Shape{2, 2}});
        document().run().setInput(resultOf("head/flip"), {Source::Literal, "[[-100, -100], [-100, 100]]"});
        settle();

        edit({.kind = Kind::SetAttribute, .name = "alpha", .attribute = 4.0}, {nodeNamed(model(), "layer/leaky").id});
        edit({.kind = Kind::SetConstant, .tensor = tensorOf(DType::Float32, "[10, 20]")},
             {NodeId::None, resultOf("layer/w")});
        edit({.kind = Kind::SetShape, .shape = {Dim::symbol("rows"), 2}}, {NodeId::None, resultOf("x")});
        edit({.kind = Kind::Bypass}, {nodeNamed(model(), "head/abs").id});
        edit({.kind = Kind::Rename, .name = "total"}, {nodeNamed(model(), "head/sum").id});
        edit({.kind = Kind::MarkOutput}, {NodeId::None, resultOf("layer/mul")});

        ConversionOptions options = conversion().state().options;
        options.skip = {"fold-constants"};
        options.keepAsserts = true;
        options.onlyNodes["remove-identities"] = {{nodeNamed(*state().original, "y").id}};
        options.skippedRewrites = {
            keyOf(std::ranges::find_if(conversion().state().history->steps,
                                       [](const Step& step) { return step.node && step.node->name == "head/flip"; })
                      ->rewrite.rule,
                  &nodeNamed(*state().original, "head/flip"))};
        conversion().setOptions(options);
        settle();
        goToPass("lower-tensorflow", 1);
        document().select({nodeNamed(model(), "y").id});
    }

    void verifyWork()
    {
        QVERIFY2(problem().empty(), problem().c_str());
        const ConversionState& now = conversion().state();
        const PassRun& run = now.history->passOfStep(state().stage->position - 1);
        QCOMPARE(run.name, "lower-tensorflow");
        QCOMPARE(state().stage->position, run.firstStep + 1);
        QCOMPARE(model().node(state().selection.node).name, "y");
        QCOMPARE(document().run().state().inputs.seed(), 7);
        QCOMPARE(now.options.skip, std::vector<std::string>{"fold-constants"});
        QVERIFY(now.options.keepAsserts);
        QCOMPARE(now.options.onlyNodes.at("remove-identities").at(0).at(0), nodeNamed(*state().original, "y").id);
        QCOMPARE(toString(nodeNamed(now.history->result, "head/flip").op), "tf::Neg");
        QCOMPARE(nodeNamed(now.history->result, "total").op.name, "Add");
        QCOMPARE(toString(model().value(model().mainGraph().inputs.front().value).declared.dims()), "rows×2");
        QCOMPARE(model().mainGraph().outputs.size(), 2);

        // max(2 * leaky(x, 4) * [10, 20] + 0.5, the override)
        document().run().evaluate();
        settle();
        COMPARE_DATA(document().run().state().evaluation->values.front().data,
                     tensorOf(DType::Float32, "[[-79.5, 80.5], [0.5, 100]]"));
    }

private slots:
    void anInputThatOnlyAnEditAllowsIsRestored()
    {
        writeFileAtomically(
            path("m.onnx"),
            R"(<ir_version: 8, opset_import: ["" : 17]> g (float[1] x) => (float[1] y) { y = Neg(x) })");
        window().open(filePath("m.onnx"));
        settle();
        const ValueId x = model().mainGraph().inputs.front().value;
        edit({.kind = Kind::SetShape, .shape = {Dim::symbol("batch")}}, {NodeId::None, x});
        document().run().setInput(x, {Source::Literal, "[1, 2, 3]"});
        settle();
        window().keeper().save(filePath("w.opscope"), {});
        settle();
        openWorkspace("w.opscope");
        QVERIFY2(problem().empty(), problem().c_str());
        QVERIFY(!model().find(x));
        document().run().evaluate();
        settle();
        COMPARE_DATA(document().run().state().evaluation->values.front().data,
                     tensorOf(DType::Float32, "[-1, -2, -3]"));
    }

    void aLaterTurnIsRestored()
    {
        writeFileAtomically(path("m.onnx"), R"(<ir_version: 8, opset_import: ["" : 17]>
            g (float[1, 3] x, float[1, 3] sum) => (float[1, 3] y) { y = Add(x, sum) })");
        writeFileAtomically(path("s.wav"), wavFile(8000, 1, {0.5, 0.25, 0, 0.125, 0, 0, -0.25, 0.5, 0.5}));
        window().open(filePath("m.onnx"));
        settle();
        const std::vector<Port> inputs = model().mainGraph().inputs;
        document().run().setInput(inputs[0].value, {Source::File, path("s.wav")});
        document().run().setInput(inputs[1].value, {.source = Source::Constant, .text = "0", .fedBy = "y"});
        settle();
        trigger("next-turn");
        window().keeper().save(filePath("w.opscope"), {});
        settle();
        openWorkspace("w.opscope");
        QVERIFY2(problem().empty(), problem().c_str());
        trigger("next-turn");
        COMPARE_DATA(document().run().state().evaluation->values.front().data,
                     tensorOf(DType::Float32, "[[0.375, 0.75, 0.5]]"));
    }

    void workSurvivesAMoveOfItsFolder()
    {
        copyVersion1("mine");
        work("mine");
        verifyWork();
        QVERIFY(window().keeper().hasUnsavedWork());
        window().keeper().save(filePath("mine/saved.opscope"));
        settle();
        QVERIFY(!window().keeper().hasUnsavedWork());

        document().openSample("foreign_op.onnxtxt");
        settle();
        conversion().setRegistry({});
        QVERIFY(QDir().rename(filePath("mine"), filePath("Müllers Kopie 模型")));
        openWorkspace("Müllers Kopie 模型/saved.opscope");
        verifyWork();
        QVERIFY(!window().keeper().hasUnsavedWork());
        QCOMPARE(window().keeper().path(), filePath("Müllers Kopie 模型/saved.opscope"));
    }

    void version1OpensWhole_data()
    {
        QTest::addColumn<bool>("isFromWindows");
        QTest::newRow("as written") << false;
        QTest::newRow("with a byte order mark and CRLF") << true;
    }

    void version1OpensWhole()
    {
        QFETCH(bool, isFromWindows);
        copyVersion1("old");
        if (isFromWindows)
            writeFileAtomically(
                path("old/work.opscope"),
                "\xEF\xBB\xBF" +
                    QByteArray::fromStdString(readFile(path("old/work.opscope"))).replace("\n", "\r\n").toStdString());
        openWorkspace("old/work.opscope");
        verifyWork();
    }

    void badFilesAreExplained_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("words");
        QTest::newRow("newer") << "\"version\": 1,\n    \"view\""
                               << R"("version": 99, "view")"
                               << "a newer opscope wrote it, in version 99";
        QTest::newRow("other JSON") << "opscope-workspace"
                                    << "other"
                                    << "work.opscope: it is not a workspace";
        QTest::newRow("no JSON") << "{"
                                 << "{{"
                                 << "on line 1";
        QTest::newRow("wrong type") << R"("seed": 7)"
                                    << R"("seed": "7")"
                                    << "seed: a whole number is needed";
        QTest::newRow("unknown word") << "bypass"
                                      << "melt"
                                      << "edits[3].kind: “melt” is not one of";
        QTest::newRow("no model") << "model.pbtxt"
                                  << "gone.pbtxt"
                                  << "gone.pbtxt";
    }

    void badFilesAreExplained()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(QString, words);
        copyVersion1("old");
        replaceIn("old/work.opscope", before.toStdString(), after.toStdString());
        openWorkspace("old/work.opscope");
        VERIFY_CONTAINS(problem(), words.toStdString());
        QVERIFY(window().isFree());
    }

    void aChangedModelKeepsWhatStillApplies()
    {
        copyVersion1("old");
        replaceIn("old/model.pbtxt", R"(op: "LeakyRelu")", R"(op: "Relu")");
        QFile::remove(filePath("old/x.csv"));
        openWorkspace("old/work.opscope");
        VERIFY_CONTAINS(problem(), "model.pbtxt has changed since the workspace was saved");
        VERIFY_CONTAINS(problem(), "x.csv");
        VERIFY_CONTAINS(problem(), "layer/leaky");
        QCOMPARE(conversion().state().options.edits.size(), 5);
        // Ctrl+S must not drop from the file what was left out.
        QVERIFY(window().keeper().path().isEmpty());
    }

    void undoingLeavesNothingUnsaved()
    {
        document().openSample("old_convolution.onnxtxt");
        settle();
        trigger("last");
        QVERIFY(!window().keeper().hasUnsavedWork());
        edit({.kind = Kind::Rename, .name = "other"}, {NodeId::None, model().mainGraph().inputs.front().value});
        QVERIFY(window().keeper().hasUnsavedWork());
        window().keeper().save(filePath("sample.opscope"));
        trigger("undo");
        QVERIFY(window().keeper().hasUnsavedWork());
        trigger("redo");
        QVERIFY(!window().keeper().hasUnsavedWork());

        openWorkspace("sample.opscope");
        QVERIFY2(problem().empty(), problem().c_str());
        QCOMPARE(model().mainGraph().inputs.front().name, "other");
    }

    void tensorsAndAttributesKeepTheirValues()
    {
        Workspace workspace{.model = filePath("model.onnx")};
        for (const Tensor& tensor :
             {tensorOf(DType::BFloat16, "[[1.5, nan]]"), tensorOf(DType::Int64, "[9007199254740993, 1]"),
              tensorOf(DType::String, R"(["a, b", "ü"])"), Tensor::zeros(DType::Float32, {1000, 1000}),
              Tensor::zeros(DType::Int8, {0, 3})})
            workspace.edits.push_back({.kind = Kind::SetConstant, .tensor = tensor});
        for (const AttributeValue& value :
             {AttributeValue(0.1), AttributeValue(Ints{-1, INT64_MAX}), AttributeValue("[x]"),
              AttributeValue(std::vector<std::string>{"a\"", ""}), AttributeValue(DType::Float16)})
            workspace.edits.push_back({.kind = Kind::SetAttribute, .name = "a", .attribute = value});
        writeWorkspace(workspace, filePath("values.opscope"));
        QVERIFY(QFileInfo(filePath("values.opscope")).size() < 10000);

        const Workspace read = readWorkspace(filePath("values.opscope"));
        QCOMPARE(read.edits.size(), workspace.edits.size());
        for (size_t i = 0; i < read.edits.size(); ++i) {
            if (const std::optional<AttributeValue>& value = workspace.edits[i].attribute)
                QCOMPARE(toString(read.edits[i].attribute.value_or("none")), toString(*value));
            else
                COMPARE_DATA(read.edits[i].tensor, workspace.edits[i].tensor, {0, 0});
        }
    }

    void aModelThatChangesIsReloadedWithTheWork()
    {
        copyVersion1("old");
        openWorkspace("old/work.opscope");
        replaceIn("old/model.pbtxt", R"(op: "Maximum" input: "head/sum")", R"(op: "Maximum" input: "head/flip")");
        QTRY_VERIFY_WITH_TIMEOUT(child<QWidget>("reload-bar")->isVisible(), 60'000);
        click(child<QPushButton>("reload-now"));
        QVERIFY(!child<QWidget>("reload-bar")->isVisible());
        QVERIFY2(problem().empty(), problem().c_str());
        document().run().evaluate();
        settle();
        COMPARE_DATA(document().run().state().evaluation->values.front().data,
                     tensorOf(DType::Float32, "[[-100, -100], [-100, 100]]"));

        // Half a file does not cost the model that is open.
        writeFileAtomically(path("old/model.pbtxt"), "node { name: ");
        window().reload();
        settle();
        VERIFY_CONTAINS(problem(), "model.pbtxt");
        QCOMPARE(conversion().state().options.edits.size(), 6);
        QCOMPARE(model().node(state().selection.node).name, "y");
    }

    void workIsRecoveredAfterACrash()
    {
        copyVersion1("mine");
        work("mine");
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
        const auto copies = [&] { return folder.entryInfoList({"*.opscope"}); };
        QTRY_VERIFY_WITH_TIMEOUT(
            !copies().isEmpty() && !readWorkspace(copies().front().filePath()).skippedRewrites.empty(), 60'000);
        QVERIFY(RecoveryFile::leftBehind().isEmpty());

        // What a crash leaves is a copy without a living owner.
        QVERIFY(QFile::copy(copies().front().filePath(), folder.filePath("crashed.opscope")));
        document().openSample("foreign_op.onnxtxt");
        settle();
        QCOMPARE(RecoveryFile::leftBehind(), QStringList{folder.filePath("crashed.opscope")});
        window().keeper().recover(folder.filePath("crashed.opscope"));
        settle();
        QVERIFY2(problem().empty(), problem().c_str());
        QCOMPARE(conversion().state().options.edits.size(), 6);
        QVERIFY(window().keeper().hasUnsavedWork() && RecoveryFile::leftBehind().isEmpty());

        window().keeper().save(filePath("saved.opscope"));
        QTRY_VERIFY_WITH_TIMEOUT(copies().isEmpty(), 60'000);
    }

    void aFullDiskIsReported()
    {
        copyVersion1("mine");
        work("mine");
        QVERIFY(QFile::link("/dev/full", filePath("full.opscope")));
        bool isSaved = false;
        window().keeper().save(filePath("full.opscope"), [&] { isSaved = true; });
        settle();
        VERIFY_CONTAINS(problem(), "it cannot be written");
        QVERIFY(!isSaved && window().keeper().hasUnsavedWork());
    }
};

QTEST_MAIN(WorkspaceTest)
#include "workspace_test.moc"
