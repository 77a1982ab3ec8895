// Giving inputs and overriding values, through the window.

#include "core/run/names.h"
#include "importers/files.h"
#include "importers/tensors/npy.h"
#include "importers/tensors/npz.h"
#include "importers/tensors/onnx_data.h"
#include "tests/app/window/run_fixture.h"
#include "tests/support/compare.h"
#include "views/inputs/input_dialog.h"
#include "views/steps/conversion_control.h"
#include "views/values/heatmap_canvas.h"
#include "views/values/waveform_page.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QDropEvent>
#include <QInputDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopeGuard>
#include <QSpinBox>
#include <QTabBar>
#include <QTextBrowser>

#include <clocale>

using namespace opscope;
using namespace opscope::test;

class InputsWindowTest : public RunFixture {
    Q_OBJECT

    using Source = InputRequest::Source;

    void openSum()
    {
        open(onnxModel("g (float[N, 2] a, float[N, 2] b) => (float[N, 2] y) { sum = Add(a, b) y = Neg(sum) }"));
    }
    ValueId value(const char* name) { return findValue(*state().original, name, Use::Fed); }

    void drop(const QString& path)
    {
        QMimeData mime;
        mime.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter(QPoint{}, Qt::CopyAction, &mime, Qt::LeftButton, {});
        QDropEvent dropping({}, Qt::CopyAction, &mime, Qt::LeftButton, {});
        QApplication::sendEvent(&window(), &enter);
        QApplication::sendEvent(&window(), &dropping);
        settle();
    }

    void reactivate()
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window()));
    }

    /// Types into the field of the open dialog that has the focus on this tab, and accepts.
    void answer(Source source, const QString& text)
    {
        child<QTabBar>("input-source")->setCurrentIndex(static_cast<int>(source));
        QWidget* field = window().findChild<InputDialog*>()->focusWidget();
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field, text);
        click(child<QAbstractButton>("input-accept"));
        if (!window().findChild<InputDialog*>() || !window().findChild<InputDialog*>()->isVisible())
            reactivate();
    }

    /// Opens the model anew and gives it the same inputs from their requests alone, as a workspace does.
    void verifyReplay()
    {
        const RunState before = document().run().state();
        const Feeds expected = document().run().state().inputs.withoutOverrides().feedsFor(*state().original);
        open(Model(*state().original));
        document().run().useSamples(before.inputs.seed(), false);
        for (const auto& [id, setting] : before.inputs.settings())
            document().run().setInput(value(setting.name.c_str()), setting.request);
        settle();
        const Feeds replayed = document().run().state().inputs.withoutOverrides().feedsFor(*state().original);
        for (const auto& [id, data] : expected)
            QVERIFY(identical(replayed.at(id), data));
    }

private slots:
    void aSoundIsFollowedFrameByFrame()
    {
        open(onnxModel("g (float[1, N] x, float[1, 1] state = {0}) => (float[1, 1] stateN) "
                       "{ sum = ReduceSum(x) stateN = Add(sum, state) }"));
        writeFileAtomically(path("x.wav"), wavFile(8000, 1, {0.5, 0.25, 0.125, 0}));
        drop(filePath("x.wav"));
        child<QSpinBox>("input-window")->setValue(2);
        click(child<QAbstractButton>("input-accept"));
        reactivate();
        trigger("next-turn");
        QCOMPARE(cells(), "0.875");
        QCOMPARE(column("inputs-list", 2), "x.wav at 0.00025 s last turn's stateN");

        trigger("next-turn");
        VERIFY_CONTAINS(child<QPlainTextEdit>("error-text")->toPlainText().toStdString(), "has no sound at");
        trigger("first-turn");
        QVERIFY(!child<QPlainTextEdit>("error-text")->isVisible());
        trigger("evaluate");
        QCOMPARE(cells(), "0.75");
    }

    void signalsAndChannelsAreDrawnWithTheirPlaces()
    {
        open(onnxModel("g (float[1, 4, 2, 5] x) => (float[1, 4, 2, 5] y) { y = Neg(x) }"));
        typeInput(0, 2, "[[" + QStringList(4, "[[1, 2, 3, 4, 5], [6, 7, 8, 9, 10]]").join(',') + "]]");
        trigger("evaluate");
        auto* viewer = child<TensorViewer>("values-viewer");
        viewer->findChild<QLineEdit*>("tensor-slice")->setText("0, 2:, :, ::-1");
        viewer->findChild<QAction*>("tensor-show-heatmap")->trigger();
        QCOMPARE(viewer->findChild<HeatmapCanvas*>()->titleOf(1), "3");
        QVERIFY(!viewer->grab().isNull());
        viewer->findChild<QAction*>("tensor-show-waveform")->trigger();
        const WaveformPage::Waves& waves = viewer->findChild<WaveformPage*>()->waves();
        QCOMPARE(waves.ranges.size(), 4U);
        QCOMPARE(waves.ranges[1].front().first, -10);
        QCOMPARE(waves.shown.wholePosition(waves.axis, 0), 4);
        QVERIFY(!viewer->grab().isNull());
    }

    void aGroupShowsWhatLeavesIt()
    {
        open(onnxModel("g (float[1] x) => (float[1] y) { a = Neg(x) b = Add(a, a) c = Mul(a, b) y = Exp(c) }"));
        typeInput(0, 2, "[3]");
        document().selectNodes({nodeNamed(model(), "b").id, nodeNamed(model(), "c").id});
        trigger("evaluate");
        QCOMPARE(evaluation()->values.size(), 1U);
        QCOMPARE(cells(), "18");
        const std::string text = child<QTextBrowser>("inspector-text")->toPlainText().toStdString();
        VERIFY_CONTAINS(text, "2 nodes");
        QVERIFY(text.find("Exp") == std::string::npos);
    }

    void theSearchBoxLeavesTheWindowItsShortcuts()
    {
        openSum();
        const auto takes = [&](Qt::Key key) {
            QKeyEvent event(QEvent::ShortcutOverride, key, Qt::ControlModifier);
            event.ignore();
            static_cast<QObject*>(child<QLineEdit>("search-box"))->event(&event);
            return event.isAccepted();
        };
        QVERIFY(!takes(Qt::Key_E) && !takes(Qt::Key_D) && !takes(Qt::Key_Z));
        QVERIFY(takes(Qt::Key_V) && takes(Qt::Key_Left));
    }

    void aSymbolIsSetOnceForAllInputs()
    {
        openSum();
        clickCell("inputs", "inputs-list", 1, 0);
        trigger("set-input");
        answer(Source::Constant, "2.5");
        child<QSpinBox>("dimension-N")->setValue(3);
        QCOMPARE(column("inputs-list", 1), "3×2 3×2");
        QCOMPARE(column("inputs-list", 2), "float32 sample all 2.5");
        verifyReplay();

        // Typed values set the symbol too.
        typeInput(0, 2, "[[1, 2], [3, 4]]");
        QCOMPARE(child<QSpinBox>("dimension-N")->value(), 2);
        trigger("evaluate");
        QCOMPARE(cells(), "-3.5 -4.5 -5.5 -6.5");

        // Given values go only if the user says so.
        trigger("samples");
        QCOMPARE(column("inputs-list", 2).count("sample"), 0);
        click(child<QPushButton>("replace-given"));
        QCOMPARE(column("inputs-list", 2).count("sample"), 2);
        QCOMPARE(column("inputs-list", 1), "2×2 2×2");
        QVERIFY(!evaluation());
        verifyReplay();
    }

    void newSamplesCanKeepWhatWasGiven()
    {
        openSum();
        typeInput(0, 2, "[[1, 2]]");
        const Feeds before = document().run().state().inputs.withoutOverrides().feedsFor(*state().original);
        trigger("samples");
        click(child<QPushButton>("keep-given"));
        const Feeds after = document().run().state().inputs.withoutOverrides().feedsFor(*state().original);
        COMPARE_DATA(after.begin()->second, tensorOf(DType::Float32, "[[1, 2]]"));
        QVERIFY(!identical(after.rbegin()->second, before.rbegin()->second));
    }

    void aFailureOwnsUpToAGuessedShape()
    {
        open(onnxModel("g (float[] x) => (float[] y) { y = MatMul(x, x) }"));
        trigger("evaluate");
        VERIFY_CONTAINS(note("values-verdict"), "no shape for “x”");
        for (const auto& [shape, fails] : {std::pair("2x3", true), std::pair("2x2", false)}) {
            typeInput(0, 1, shape);
            trigger("evaluate");
            QCOMPARE(!evaluation()->problem.empty(), fails);
            QVERIFY(evaluation()->verdict.empty());
        }
    }

    void aMismatchSaysWhatWasExpectedAndWhatCame()
    {
        openSum();
        trigger("set-input");
        answer(Source::Literal, "[1, 2, 3]");
        VERIFY_CONTAINS(note("input-problem"), "“a” must be float32 N×2, but is given as int64 3");
        QVERIFY(document().run().state().inputs.settings().empty());
        answer(Source::Literal, "[[1, 2]]");
        QVERIFY(!window().findChild<InputDialog*>());
        QCOMPARE(column("inputs-list", 2), "[[1, 2]] float32 sample");
    }

    void droppedFilesFindTheirInputs()
    {
        openSum();
        const auto floats = [](const char* literal) { return tensorOf(DType::Float32, literal); };
        const auto verify = [this](const QString& file, const QString& expected) {
            drop(filePath(file));
            verifyReplay();
            trigger("evaluate");
            QCOMPARE(cells(), expected);
        };
        writeNpz({{"b", floats("[[10, 20]]")}, {"a", tensorOf(DType::Float64, "[[1, 2]]")}}, path("all.npz"));
        verify("all.npz", "-11 -22");
        writeFileAtomically(path("b.csv"), "left;right\r\n0,5;0,25\r\n");
        verify("b.csv", "-1.5 -2.25");
        writeFileAtomically(path("a.pb"), toOnnxData(floats("[[4, 4]]"), "a"));
        verify("a.pb", "-4.5 -4.25");
        QDir().mkdir(filePath("set"));
        writeFileAtomically(path("set/input_0.pb"), toOnnxData(floats("[[5, 6]]"), ""));
        writeFileAtomically(path("set/input_1.pb"), toOnnxData(floats("[[1, 1]]"), ""));
        verify("set", "-6 -7");

        // A name that tells nothing is asked about.
        writeNpy(floats("[[100, 200]]"), path("other.npy"));
        drop(filePath("other.npy"));
        auto* question = window().findChild<QInputDialog*>();
        question->setTextValue(question->comboBoxItems().back());
        question->accept();
        settle();
        trigger("evaluate");
        QCOMPARE(cells(), "-105 -206");
    }

    void aDroppedPictureIsAskedAbout()
    {
        open(onnxModel("g (float[N, 3, 1, 2] x) => (float[N, 3, 1, 2] y) { y = Identity(x) }"));
        QImage image(8, 4, QImage::Format_RGB32);
        image.fill(qRgb(255, 0, 255));
        image.save(filePath("photo.png"));
        drop(filePath("photo.png"));
        child<QComboBox>("input-scale")->setCurrentIndex(static_cast<int>(ImageOptions::Scale::Signed));
        click(child<QAbstractButton>("input-accept"));
        verifyReplay();
        trigger("evaluate");
        QCOMPARE(cells(), "1 1 -1 -1 1 1");
    }

    void samplesFollowAnEditOfTheShape()
    {
        openSum();
        document().conversion().edit("", {.kind = UserEdit::Kind::SetShape, .shape = {5, 2}}, {.value = value("a")});
        settle();
        QCOMPARE(column("inputs-list", 1), "5×2 5×2");
        document().run().evaluate();
        settle();
        QCOMPARE(evaluation()->values.front().data.tensor().shape(), Shape({5, 2}));
    }

    void aNodeIsTriedAloneOnChosenValues()
    {
        openSum();
        selectNode("y");
        trigger("evaluate");
        clickCell("values", "values-ports", 1, 0);
        trigger("override");
        answer(Source::Literal, "[7, 8, 9]");
        QCOMPARE(cells(), "-7 -8 -9");
        QCOMPARE(evaluation()->nodesRun, 1);
        VERIFY_CONTAINS(note("values-overrides"), "Overridden: sum.");
        QVERIFY(state().runMarks->overridden.contains(nodeNamed(model(), "sum").id));

        clickCell("inputs", "inputs-list", 2, 0);
        press(Qt::Key_Delete);
        QVERIFY(!evaluation() && state().runMarks->overridden.empty());
    }

    void aRunGoesOnPastAnUnsupportedOp()
    {
        open(onnxModel("g (float[2] x) => (float[2] y) { odd = com.example.Odd(x) y = Neg(odd) }"));
        trigger("continue");
        QCOMPARE(state().selection.node, nodeNamed(model(), "odd").id);
        trigger("override");
        answer(Source::Constant, "3");
        trigger("continue");
        QCOMPARE(cells(), "-3 -3");
    }

    void stringsStayText()
    {
        open(onnxModel("g (string[2] x) => (string[2] y) { y = Identity(x) }"));
        typeInput(0, 2, "['=1+1', '<b>bold']");
        const QString tip = child<QTreeView>("inputs-list")->model()->index(0, 2).data(Qt::ToolTipRole).toString();
        QVERIFY(tip.contains("&lt;b&gt;bold"));
        trigger("evaluate");
        emit child<TensorViewer>("values-viewer")->findChild<QAction*>("tensor-copy")->triggered();
        QCOMPARE(QApplication::clipboard()->text(), "'=1+1\n<b>bold");
    }

    void aDecimalCommaLocaleChangesNothing()
    {
        const auto restore = qScopeGuard([] {
            QLocale::setDefault(QLocale::c());
            std::setlocale(LC_NUMERIC, "C");
        });
        QLocale::setDefault(QLocale::German);
        // Where the machine has it.
        std::setlocale(LC_NUMERIC, "de_DE.UTF-8");
        openSum();
        typeInput(0, 2, "[[1234.5, 0.25]]");
        writeFileAtomically(path("b.csv"), "1.125,0.5\n");
        drop(filePath("b.csv"));
        trigger("evaluate");
        QCOMPARE(cells(), "-1235.625 -0.75");
        QCOMPARE(column("values-ports", 2), "-1236 … -0.75");
        document().run().saveTensor(evaluation()->values.front().data.tensor(), filePath("y.csv"));
        settle();
        QCOMPARE(readFile(path("y.csv")), "-1235.625,-0.75\n");
    }
};

QTEST_MAIN(InputsWindowTest)
#include "inputs_window_test.moc"
