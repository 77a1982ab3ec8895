// Reading a graph and moving in it, with the mouse and the keys of the real window.

#include "importers/files.h"
#include "tests/app/window/window_fixture.h"
#include "tests/support/models.h"
#include "tests/support/tf_sketch.h"
#include "views/graph/graph_canvas.h"
#include "views/graph/graph_control.h"
#include "views/graph/minimap.h"

#include <QApplication>
#include <QLabel>
#include <QTextDocumentFragment>
#include <QToolTip>
#include <QWheelEvent>

using namespace opscope;
using namespace opscope::test;

class GraphWindowTest : public WindowFixture {
    Q_OBJECT

private:
    GraphCanvas* canvas() { return child<GraphCanvas>("canvas"); }
    const Scene& scene() { return *canvas()->scene(); }
    NodeId id(const std::string& name) { return nodeNamed(state().stage->model, name).id; }
    const Scene::Box& box(const std::string& name) { return *scene().boxOf(Selection{id(name)}); }
    const Scene::Box& group(const GroupKey& key) { return *scene().boxOf(key); }
    QPoint middleOf(const QRectF& inScene) { return canvas()->toWidget(inScene).center().toPoint(); }
    QPoint topOf(const Scene::Box& box) { return middleOf({box.rect.topLeft(), QSizeF(box.rect.width(), 16)}); }
    bool isInView(const Scene::Box& box) { return canvas()->visibleArea().contains(box.rect); }
    qsizetype nodeBoxes() { return std::ranges::count(scene().boxes, Diagram::BoxKind::Node, &Scene::Box::kind); }

    /// Eight unlike layers of 30 nodes, which all read one mask. The third has an op that nobody knows.
    void openLayers()
    {
        std::vector<std::string> lines{"mask = input", "x = input"};
        std::string last = "x";
        for (int i = 0; i < 8 * 30; ++i) {
            const std::string name = "layer" + std::to_string(i / 30) + "/n" + std::to_string(i % 30);
            const char* op = i == 70           ? " = Unheard "
                             : i % 30 == 20    ? " = AddV2 mask "
                             : i % 30 < i / 30 ? " = Abs "
                                               : " = Neg ";
            lines.push_back(join({name, op, last}, ""));
            last = name;
        }
        open(tfSketch(lines, {last}));
        canvas()->setFocus();
    }

    void show(const std::string& name)
    {
        document().reveal({id(name)});
        settle();
    }

    void scroll(QPoint at, Qt::KeyboardModifiers modifiers)
    {
        QWheelEvent event(at, canvas()->mapToGlobal(at), {}, {0, 120}, {}, modifiers, Qt::NoScrollPhase, false);
        QApplication::sendEvent(canvas(), &event);
    }

    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mousePress(canvas(), Qt::LeftButton, modifiers, from);
        QMouseEvent move(QEvent::MouseMove, to, canvas()->mapToGlobal(to), Qt::NoButton, Qt::LeftButton, modifiers);
        QApplication::sendEvent(canvas(), &move);
        QTest::mouseRelease(canvas(), Qt::LeftButton, modifiers, to);
        settle();
    }

private slots:
    void aLargeGraphOpensReadablyWithBadgesOnItsGroups()
    {
        openLayers();
        QVERIFY(canvas()->zoom() >= 0.6);
        QVERIFY(std::ranges::all_of(scene().boxes, [&](const Scene::Box& box) { return isInView(box); }));
        QCOMPARE(group("layer2").caption, "30 nodes");
        QVERIFY(group("layer2").marks.unsupported && !group("layer1").marks.unsupported);

        document().setRunMarks(std::make_shared<const RunMarks>(RunMarks{.nan = {id("layer5/n3")}}));
        QVERIFY(canvas()->overlay()[scene().indexOf(group("layer5"))].hasNan);
        QVERIFY(!canvas()->overlay()[scene().indexOf(group("layer4"))].hasNan);
    }

    void aGroupCountsAVariableOnce()
    {
        open(tfSketch({"x = input", "v = variable", "g/first = Identity v", "g/second = Identity v",
                       "g/a = Mul x g/first", "g/b = Mul g/a g/second", "g/c = Neg g/b", "y = Neg g/c"},
                      {"y"}));
        QCOMPARE(group("g").group->weightCount, 2);
    }

    void aGroupOpensAndClosesWhereItIs()
    {
        openLayers();
        const QPoint before = topOf(group("layer3"));
        const double zoom = canvas()->zoom();
        QTest::mouseDClick(canvas(), Qt::LeftButton, {}, before);
        settle();
        QVERIFY(group("layer3").isOpen);
        QCOMPARE(topOf(group("layer3")).y(), before.y());
        QVERIFY(canvas()->toWidget(group("layer3").rect).contains(before));
        QCOMPARE(canvas()->zoom(), zoom);

        click(canvas(), middleOf(group("layer3").toggleRect()));
        QVERIFY(!group("layer3").isOpen);
        QCOMPARE(topOf(group("layer3")), before);

        click(canvas(), before);
        press(Qt::Key_Return);
        press(Qt::Key_Down);
        QCOMPARE(state().selection.node, id("layer3/n0"));
        press(Qt::Key_Backspace);
        QVERIFY(!group("layer3").isOpen);

        press(Qt::Key_BracketRight, Qt::ControlModifier);
        QCOMPARE(nodeBoxes(), 240);
        press(Qt::Key_BracketLeft, Qt::ControlModifier);
        QCOMPARE(nodeBoxes(), 0);
    }

    void clicksSelectNodesAndEdgesAndMoveNothing()
    {
        openLayers();
        show("layer0/n5");
        const QRectF area = canvas()->visibleArea();
        click(canvas(), topOf(box("layer0/n6")));
        QCOMPARE(state().selection.node, id("layer0/n6"));
        QTest::mouseClick(canvas(), Qt::LeftButton, Qt::ControlModifier, topOf(box("layer0/n4")));
        QCOMPARE(state().selectedNodes, (std::vector{id("layer0/n4"), id("layer0/n6")}));
        drag(topOf(box("layer0/n3")) - QPoint(90, 0), topOf(box("layer0/n5")), Qt::ShiftModifier);
        QCOMPARE(state().selectedNodes.size(), 3U);

        click(canvas(), topOf(box("layer0/n6")) - QPoint(0, qRound(18 * canvas()->zoom())));
        QCOMPARE(state().selection.value, nodeNamed(state().stage->model, "layer0/n5").outputs.front());
        QCOMPARE(canvas()->visibleArea(), area);
    }

    void aStubJumpsAndBackReturns()
    {
        openLayers();
        show("layer7/n20");
        const QRectF area = canvas()->visibleArea();
        QVERIFY(!isInView(box("mask")));
        QCOMPARE(box("layer7/n20").rows.back().text, "mask");
        click(canvas(), middleOf(box("layer7/n20").rowRect(box("layer7/n20").rows.size() - 1)));
        QCOMPARE(state().selection.node, id("mask"));
        QVERIFY(isInView(box("mask")));
        press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(canvas()->visibleArea(), area);
    }

    void theViewPansZoomsAndFits()
    {
        openLayers();
        trigger("expand-all");
        const QPoint pointer = canvas()->rect().center() + QPoint(60, -130);
        const QPointF held = canvas()->toScene(pointer);
        const double zoom = canvas()->zoom();
        scroll(pointer, Qt::ControlModifier);
        QVERIFY(canvas()->zoom() > zoom);
        QCOMPARE(canvas()->toScene(pointer), held);
        drag(pointer, pointer + QPoint(-30, -50));
        QCOMPARE(canvas()->toScene(pointer + QPoint(-30, -50)), held);
        scroll(pointer, {});
        QCOMPARE(canvas()->toScene(pointer + QPoint(-30, 70)), held);

        Minimap& minimap = canvas()->minimap();
        QVERIFY(minimap.isVisible());
        click(&minimap, {minimap.width() / 2, minimap.height() - 6});
        QVERIFY(isInView(box("layer7/n29")));
        press(Qt::Key_0, Qt::ControlModifier);
        QVERIFY(isInView(box("x")) && isInView(box("layer7/n29")) && !minimap.isVisible());
    }

    void focusShowsOnlyWhatIsRelated()
    {
        open(tfSketch({"x = input", "a = Neg x", "b = Neg a", "c = Neg b", "d = Neg c", "e = Neg d", "f = Neg e",
                       "aside = Neg x"},
                      {"f", "aside"}));
        canvas()->setFocus();
        show("c");
        for (const auto& [key, count] : {std::pair(Qt::Key_A, 3), {Qt::Key_D, 4}, {Qt::Key_B, 3}}) {
            press(key, Qt::ControlModifier | Qt::ShiftModifier);
            QCOMPARE(nodeBoxes(), count);
            QCOMPARE(scene().boxOf(Selection{id("a")}) != nullptr && box("a").subject.node == id("a"),
                     key == Qt::Key_A);
        }
        document().graph().exportSelection(filePath("part.dot"));
        settle();
        QCOMPARE(QByteArray::fromStdString(readFile(path("part.dot"))).count("label=\"Neg"), 1);
        press(Qt::Key_Escape);
        press(Qt::Key_Escape);
        QCOMPARE(nodeBoxes(), 7);
    }

    void backFromAFunctionRestoresTheView()
    {
        open(onnxModel(R"(g (float[2] x) => (float[2] y) { a = Relu(x) call = local.Squash(a) y = Neg(call) }
            <domain: "local", opset_import: ["" : 17]> Squash (p) => (inner) { inner = Relu(p) })"));
        canvas()->setFocus();
        canvas()->moveTo(box("call").rect.center() + QPointF(25, 40), 2);
        const QRectF area = canvas()->visibleArea();
        click(canvas(), topOf(box("call")));
        press(Qt::Key_Return);
        QVERIFY(isInView(box("inner")));
        QVERIFY(child<QLabel>("trail")->text().contains("Squash"));
        press(Qt::Key_Left, Qt::AltModifier);
        QVERIFY(state().path.empty());
        QCOMPARE(canvas()->visibleArea(), area);
    }

    void tooltipsShowNamesAsText()
    {
        for (const QString& name : {QString("<b>x</b> &amp; \"y\""), QString("one\ntwo"), QString(10'000, '<')}) {
            Model model = onnxModel("g (float[2] x) => (float[2] y) { y = Relu(x) }");
            Node node = nodeNamed(model, "y");
            node.name = name.toStdString();
            model.put(node);
            open(model);
            const QPoint point = topOf(*scene().boxOf(Selection{node.id}));
            QHelpEvent help(QEvent::ToolTip, point, canvas()->mapToGlobal(point));
            QApplication::sendEvent(canvas(), &help);
            const QString tip = QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText();
            QVERIFY2(tip.size() < 1000 && tip.startsWith(name.left(40).replace('\n', u'↵')), qPrintable(tip));
        }
    }
};

QTEST_MAIN(GraphWindowTest)
#include "graph_window_test.moc"
