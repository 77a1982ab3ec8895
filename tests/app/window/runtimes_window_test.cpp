// Reaches a runtime, reduces, profiles and checks a target through the window.

#include "app/window/compare_menu.h"
#include "importers/files.h"
#include "importers/open_model.h"
#include "tests/app/window/window_fixture.h"
#include "tests/support/compare.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"
#include "views/findings/target_choice.h"
#include "views/graph/graph_control.h"
#include "views/run/run_control.h"
#include "views/runtimes/reduction_dialog.h"
#include "views/values/element_grid.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>

using namespace opscope;
using namespace opscope::test;

class RuntimesWindowTest : public WindowFixture {
    Q_OBJECT

    std::string text(const QString& label) { return child<QLabel>(label)->text().toStdString(); }

    void openToy()
    {
        open(onnxModel("g (float[N] x) => (float[N] y) { a = Neg(x) b = Abs(a) y = Add(b, b) }"));
        document().run().setInput(state().original->mainGraph().inputs.front().value,
                                  {InputRequest::Source::Literal, "[1, -2, 3]"});
        settle();
    }

    void answerWithToy(const QString& options)
    {
        child<QComboBox>("runtime-python")->setEditText("/usr/bin/python3");
        child<QComboBox>("runtime-name")->setEditText(QString::fromStdString(sourcePath("tests/data/toy_adapter.py")));
        child<QLineEdit>("runtime-options")->setText(options);
        click(child<QPushButton>("runtime-ok"));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    /// What the nodes a, b and y are coloured by; -1 for nothing.
    std::vector<double> colours()
    {
        const auto measure = document().graph().state().colouring;
        std::vector<double> values;
        for (const NodeId id : state().original->nodes())
            values.push_back(measure && measure->values.contains(id) ? measure->values.at(id) : -1);
        return values;
    }

private slots:
    void blamesTheOptimiser()
    {
        openToy();
        trigger("compare-runtime");
        answerWithToy("fault=wrong");
        VERIFY_CONTAINS(text("compare-headline"), "First difference: “b” (Abs)");
        VERIFY_CONTAINS(text("compare-remarks"), "when DropAbs is switched off");
        QCOMPARE(text("fault-remedy"), "toy.disable(['DropAbs'])");
        QCOMPARE(child<QTableView>("compare-outputs")->model()->index(0, 0).data().toString(), "y");
        child<QLineEdit>("compare-filter")->setText("ABS differs");
        QCOMPARE(child<QTableView>("compare-pairs")->model()->rowCount(), 1);

        trigger("compare-runtime");
        answerWithToy("fault=crash");
        VERIFY_CONTAINS(text("fault-failure"), "last words");
        QVERIFY(child<QLabel>("fault-failure")->isVisible());
    }

    void reducesByACommand()
    {
        openToy();
        writeFileAtomically(path("check.sh"), "! grep -q Abs \"$1/model.onnx\"");
        trigger("reduce");
        child<QLineEdit>("reduce-command")->setText("sh " + filePath("check.sh"));
        answerWithToy({});
        VERIFY_CONTAINS(text("reduction-headline"), "smallest test that was found. Nodes: 1.");
        window().findChild<ReductionDialog*>()->save(filePath("bug"));
        settle();
        const Model test = openModel(path("bug/model.onnx"));
        QCOMPARE(test.node(test.nodes().at(0)).op.name, "Abs");
    }

    void coloursByTimeAndProvider()
    {
        openToy();
        trigger("profile");
        answerWithToy({});
        QCOMPARE(colours(), std::vector<double>({0, 0.003, 0.005}));
        child<QComboBox>("numbers-colours")->setCurrentText("Time on slow");
        QCOMPARE(colours(), std::vector<double>({-1, -1, 0.005}));
    }

    void coloursByAFile()
    {
        openToy();
        for (const auto& [name, content] :
             {std::pair("plain.csv", "a,1.5\ny,2\nother,7\n"),
              {"excel.csv", "\xef\xbb\xbfnode;ms\r\na;1,5\r\ny;2\r\n"},
              {"pandas.csv", ",node,ms\n0,a,1.5\n1,y,2\n"},
              {"object.json", R"({"a": 1.5, "y": 2})"},
              {"list.json", R"([{"count": 9}, {"name": "a", "ms": 1.5}, {"name": "y", "ms": 2}])"}}) {
            document().graph().setColouring(nullptr);
            writeFileAtomically(path(name), content);
            window().findChild<CompareMenu*>()->showNumbers(filePath(name));
            settle();
            QCOMPARE(colours(), std::vector<double>({1.5, -1, 2}));
        }
    }

    void showsWhatATargetRefuses()
    {
        openToy();
        writeFileAtomically(path("chip.txt"), "title: Chip\nNeg 1 99\nAdd 1 99\n");
        auto* choice = window().findChild<TargetChoice*>();
        choice->choose(filePath("chip.txt"));
        settle();
        QCOMPARE(choice->findings().at(0).message, "Chip does not have ai.onnx::Abs");
        QCOMPARE(colours(), std::vector<double>({0, 1, 0}));
        choice->choose({});
        QCOMPARE(colours(), std::vector<double>({-1, -1, -1}));
    }

    void tokensLabelOnlyTheirOwnAxis()
    {
        open(onnxModel(
            "g (int64[1, T] input_ids) => (int64[T, 2] y) { t = Transpose(input_ids) y = Concat<axis = 1>(t, t) }"));
        document().run().setInput(
            state().original->mainGraph().inputs.front().value,
            {.source = InputRequest::Source::Literal, .text = "[[7, 5]]", .tokens = {"the", "cat"}});
        settle();
        document().select({nodeNamed(*state().original, "y").id});
        document().run().evaluate();
        settle();
        const auto* grid = child<QWidget>("values-viewer")->findChild<ElementGrid*>();
        QCOMPARE(grid->rowTitle(1) + ' ' + grid->columnTitle(1), "cat 1");
    }
};

QTEST_MAIN(RuntimesWindowTest)
#include "runtimes_window_test.moc"
