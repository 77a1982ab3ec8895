// Search, the summary and the table, and themes, in the real window.

#include "importers/files.h"
#include "tests/app/window/window_fixture.h"
#include "tests/support/models.h"
#include "views/common/appearance.h"
#include "views/common/theme.h"
#include "views/graph/graph_control.h"
#include "views/run/run_control.h"
#include "views/table/sheet_view.h"

#include <QApplication>
#include <QClipboard>
#include <QDBusVariant>
#include <QDockWidget>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTreeView>

using namespace opscope;
using namespace opscope::test;

class BrowsingTest : public WindowFixture {
    Q_OBJECT

private:
    void openNetwork()
    {
        Model model = onnxModel(R"(g (float[n, 2] x) => (float[] y) <float[2, 3] w = {1, 2, 3, 4, 5, 6}> {
                relu10 = Relu(x) product = MatMul(relu10, w) relu2 = Relu(product) call = local.Squash(relu2)
                y = com.example.Gate(call)
            }
            <domain: "local", opset_import: ["" : 17]> Squash (p) => (inner) { inner = Relu(p) })");
        Node gate = nodeNamed(model, "y");
        gate.name = "=1+\"1\",2";
        model.put(gate);
        open(model);
    }

    NodeId id(const std::string& name) { return nodeNamed(state().stage->model, name).id; }
    QString text(const QString& label) { return child<QLabel>(label)->text(); }
    SheetView* nodes() { return child<SheetView>("nodes"); }

    int columnTitled(const QString& title)
    {
        const QAbstractItemModel* model = nodes()->model();
        int column = model->columnCount() - 1;
        while (column >= 0 && model->headerData(column, Qt::Horizontal) != title)
            --column;
        return column;
    }

    QString cells(const QString& title)
    {
        QStringList texts;
        for (int row = 0; row < nodes()->model()->rowCount(); ++row)
            texts << nodes()->model()->index(row, columnTitled(title)).data().toString();
        return texts.join(' ');
    }

    void sortBy(const QString& title)
    {
        const QHeaderView* header = nodes()->horizontalHeader();
        click(header->viewport(), {header->sectionViewportPosition(columnTitled(title)) + 20, 8});
    }

    void colourBy(const QString& key)
    {
        emit child<QMenu>("colour-by")->aboutToShow();
        trigger("colour-by-" + key);
    }

private slots:
    void searchWalksThroughMatchesIntoFunctions()
    {
        openNetwork();
        press(Qt::Key_F, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "op:relu");
        settle();
        QCOMPARE(text("search-count"), "3 matches");
        QVERIFY(state().selection.isEmpty());
        press(Qt::Key_Return);
        QCOMPARE(state().selection.node, id("relu10"));
        press(Qt::Key_F3, Qt::ShiftModifier);
        QCOMPARE(state().selection.node, id("inner"));
        QCOMPARE(state().path.size(), 1U);
        QCOMPARE(text("search-count"), "3 of 3");
        press(Qt::Key_F3);
        QCOMPARE(state().selection.node, id("relu10"));
        trigger("select-all");
        QCOMPARE(state().selectedNodes, (std::vector{id("relu10"), id("relu2")}));

        child<QLineEdit>("search-box")->setText("re:(");
        settle();
        QVERIFY(text("search-note").contains("not valid"));
        QVERIFY(child<QLabel>("search-syntax")->isVisible());
    }

    void aPastedErrorJumpsToItsNode()
    {
        openNetwork();
        QApplication::clipboard()->setText(
            "Traceback (most recent call last):\n  File \"run.py\", line 3\nNon-zero "
            "status code returned while running Relu node. Name:'inner' Status Message:");
        press(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(state().selection.node, id("inner"));

        document().reveal({id("relu2")});
        press(Qt::Key_Escape);
        press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(state().selection.node, id("inner"));
    }

    void hiddenPanelsDoNoWork()
    {
        openNetwork();
        QCOMPARE(child<QTreeView>("search-list")->model()->rowCount(), 0);
        QCOMPARE(nodes()->model()->rowCount(), 0);
    }

    void theTableSortsFiltersAndFollows()
    {
        openNetwork();
        press(Qt::Key_T, Qt::ControlModifier);
        QCOMPARE(cells("FLOPs"), "2 12 3 3 ? 3");
        QVERIFY(text("table-totals").contains(">20*<"));
        QVERIFY(text("table-notes").contains("x 1×2"));
        sortBy("FLOPs");
        QCOMPARE(cells("FLOPs"), "12 3 3 3 2 ?");
        sortBy("FLOPs");
        QCOMPARE(cells("FLOPs"), "2 3 3 3 12 ?");

        auto* ops = child<SheetView>("ops");
        click(ops->viewport(), ops->visualRect(ops->model()->index(1, 0)).center());
        sortBy("Name");
        QCOMPARE(cells("Name"), "inner relu2 relu10");
        click(nodes()->viewport(), nodes()->visualRect(nodes()->model()->index(0, 1)).center());
        QCOMPARE(state().selection.node, id("inner"));
        document().reveal({id("relu10")});
        QCOMPARE(nodes()->currentIndex().row(), 2);

        document().run().setInput(state().stage->model.mainGraph().inputs[0].value, {.shape = Shape{10, 2}});
        settle();
        QCOMPARE(cells("FLOPs"), "30 30 20");
    }

    void theTableIsCopiedAndSavedAsText()
    {
        openNetwork();
        press(Qt::Key_T, Qt::ControlModifier);
        nodes()->setFocus();
        press(Qt::Key_C, Qt::ControlModifier);
        const QStringList lines = QApplication::clipboard()->text().split('\n');
        QCOMPARE(lines[0], "#,Name,Op,Parameters,FLOPs,Weight bytes,Output bytes,Output,Calls,Graph,Not exact");
        QCOMPARE(lines[2], "1,product,MatMul,6,12,24,12,float32 n×3,1,g,");
        QVERIFY2(lines[5].startsWith("4,\"'=1+\"\"1\"\",2\",Gate,"), qPrintable(lines[5]));
        QVERIFY(lines[5].endsWith("FLOPs; Output bytes"));
        nodes()->saveCsv(filePath("nodes.csv"));
        settle();
        QCOMPARE(QString::fromStdString(readFile(path("nodes.csv"))), lines.join('\n'));
    }

    void anyColumnColoursTheGraph()
    {
        openNetwork();
        const auto& colouring = document().graph().state().colouring;
        colourBy("flops");
        QCOMPARE(colouring->values.at(id("product")), 12);
        QVERIFY(!colouring->values.contains(id("=1+\"1\",2")));

        const auto measure = std::make_shared<const Measure>(
            Measure{"wait", "Wait", Measure::Unit::Seconds, Measure::Total::Sum, {{id("relu2"), 0.25}}});
        document().setRunMarks(std::make_shared<const RunMarks>(RunMarks{.measures = {measure}}));
        press(Qt::Key_T, Qt::ControlModifier);
        QCOMPARE(cells("Wait").trimmed(), "250.000 ms");
        colourBy("wait");
        QCOMPARE(colouring, measure);
        colourBy("");
        QVERIFY(!colouring);
    }

    void theThemeFollowsThePortalUnlessOneIsChosen()
    {
        const auto announce = [](uint scheme) {
            QMetaObject::invokeMethod(&Appearance::instance(), "takePortalSetting",
                                      Q_ARG(QString, "org.freedesktop.appearance"), Q_ARG(QString, "color-scheme"),
                                      Q_ARG(QDBusVariant, QDBusVariant(scheme)));
        };
        // Any part of the window that kept the other theme's background would be a large patch of the wrong lightness.
        const auto darkShare = [this] {
            settle();
            const QImage image =
                window().grab().toImage().scaled(60, 44, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            double dark = 0;
            for (int i = 0; i < image.width() * image.height(); ++i)
                dark += qGray(image.pixel(i % image.width(), i / image.width())) < 128 ? 1 : 0;
            return dark / (image.width() * image.height());
        };
        const auto iconColor = [this] {
            return child<QAction>("stop-sign")->icon().pixmap(16).toImage().pixelColor(8, 8);
        };
        announce(2);
        openNetwork();
        press(Qt::Key_T, Qt::ControlModifier);
        (new QAction(themedIcon("stop", Theme::current().problem), "", &window()))->setObjectName("stop-sign");
        auto* styled = new QLabel("text", &window());
        styled->setStyleSheet("font-weight: 600");
        styled->show();
        QVERIFY(darkShare() < 0.01);

        announce(1);
        QVERIFY(darkShare() > 0.99);
        QCOMPARE(styled->palette().color(QPalette::WindowText), Theme::dark().text);
        QCOMPARE(iconColor(), Theme::dark().problem);
        trigger("theme-light");
        announce(1);
        QVERIFY(darkShare() < 0.01);
        QCOMPARE(iconColor(), Theme::light().problem);
        QCOMPARE(Appearance::choice(), Appearance::Choice::Light);
        trigger("theme-system");
        QVERIFY(Theme::current().isDark);
        announce(0);
        QVERIFY(!Theme::current().isDark);
    }
};

QTEST_MAIN(BrowsingTest)
#include "browsing_test.moc"
