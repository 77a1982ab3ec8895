// Reading a trained model in the real window: its layers, its families of ports, and its sizes.

#include "app/window/workspace/workspace_keeper.h"
#include "core/base/atomic_file.h"
#include "importers/onnx/onnx_writer.h"
#include "tests/app/window/window_fixture.h"
#include "tests/support/compare.h"
#include "tests/support/models.h"
#include "tests/support/transformers.h"
#include "views/graph/graph_canvas.h"
#include "views/inputs/inputs_model.h"
#include "views/inspector/description.h"
#include "views/run/run_control.h"

#include <QAbstractTextDocumentLayout>
#include <QLabel>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTreeView>

using namespace opscope;
using namespace opscope::test;

static std::string oldWorkspace();

class ReadingTest : public WindowFixture {
    Q_OBJECT

private:
    GraphCanvas* canvas() { return child<GraphCanvas>("canvas"); }
    const Scene& scene() { return *canvas()->scene(); }
    NodeId id(const std::string& name) { return nodeNamed(state().stage->model, name).id; }
    QPoint middleOf(const QRectF& inScene) { return canvas()->toWidget(inScene).center().toPoint(); }
    std::string inspector()
    {
        return child<QTextBrowser>("inspector-text")->toPlainText().remove(possibleBreak).toStdString();
    }

    const Scene::Box& titled(const QString& title)
    {
        return scene().boxes.at(std::ranges::find(scene().boxes, title, &Scene::Box::title) - scene().boxes.begin());
    }

    /// The scopes that are drawn open.
    QString openScopes()
    {
        QStringList names;
        for (const Scene::Box& box : scene().boxes) {
            if (box.isOpen && box.group->kind == GroupKind::Scope)
                names << box.name;
        }
        return names.join(' ');
    }

private slots:
    void aRepetitionOpensOnAnyLayer()
    {
        open(decoderModel({.layers = 30}));
        trigger("collapse-all");
        canvas()->fitAll();
        canvas()->setFocus();
        QCOMPARE(scene().boxes.size(), 8);
        const QPoint cell = middleOf(titled("Transformer layer × 30").cellRect(7));
        click(canvas(), cell);
        QCOMPARE(openScopes(), "layers.7");
        QCOMPARE(titled("7 more layers").group->nodeCount + titled("22 more layers").group->nodeCount, 29 * 30);

        document().graph().setOpen("layers.7/mlp", true);
        settle();
        press(Qt::Key_BracketRight);
        QCOMPARE(openScopes(), "layers.8 layers.8/mlp");
        document().reveal({id("/layers.20/attn/q")});
        settle();
        QCOMPARE(openScopes(), "layers.20 layers.20/attn layers.20/mlp");

        canvas()->fold(*scene().boxOf("layers.20"));
        settle();
        QVERIFY(!titled("Transformer layer × 30").isOpen);
        trigger("expand-all");
        QCOMPARE(std::ranges::count(scene().boxes, Diagram::BoxKind::Node, &Scene::Box::kind),
                 state().stage->model.nodeCount());
        QVERIFY(!child<QLabel>("layout-note")->isVisible());
    }

    void theStripShowsWhichLayersAreTroubled()
    {
        Model model = decoderModel({.oddLayer = 2});
        Node unknown = nodeNamed(model, "/layers.5/mlp/both");
        unknown.op.name = "Unheard";
        model.put(std::move(unknown));
        open(model);
        document().setRunMarks(std::make_shared<const RunMarks>(RunMarks{.nan = {id("/layers.4/attn/soft")}}));
        QString cells;
        for (const Scene::Layer& layer : titled("Transformer layer × 6").group->layers) {
            cells += layer.marks.unsupported                        ? 'u'
                     : canvas()->overlay().isTroubled(layer.item)   ? 'n'
                     : scene().hierarchy->group(layer.item).differs ? 'd'
                                                                    : '.';
        }
        QCOMPARE(cells, "..d.nu");
    }

    void aFamilyIsOnePillAndOneRow()
    {
        open(decoderModel());
        QCOMPARE(titled("past_* × 6").labels.at(0).text, "float32 batch×past_seq×2");
        QVERIFY(!titled("present_* × 6").isOpen);
        VERIFY_CONTAINS(inspector(), "past_seq\npast_sequence_length");

        QAbstractItemModel* rows = child<QTreeView>("inputs-list")->model();
        QCOMPARE(rows->rowCount(), 2);
        QCOMPARE(rows->index(1, InputsModel::NameColumn).data().toString(), "past_*");
        QCOMPARE(rows->rowCount(rows->index(1, 0)), 6);
        rows->setData(rows->index(1, InputsModel::ShapeColumn), "3x5x2");
        QCoreApplication::processEvents();
        settle();
        for (const Port& port : std::span(state().original->mainGraph().inputs).subspan(1))
            QCOMPARE(document().run().state().inputs.shapeOf(port.value), (Shape{3, 5, 2}));
        QCOMPARE(titled("past_* × 6").labels.at(0).text, "float32 3×5×2");
        VERIFY_CONTAINS(inspector(), "float32 batch×past_seq×2\nnow 3×5×2");
        document().run().useSamples(0, false);
        document().run().resetInputs(static_cast<InputsModel*>(rows)->inputsAt(rows->index(1, 0)));
        document().run().resetInputs({state().original->mainGraph().inputs.front().value});
        settle();
        QVERIFY(!scene().sizes);
    }

    void theGraphMayRunFromLeftToRight()
    {
        open(onnxModel("g (float[2] x) => (float[2] y) { a = Relu(x) b, c = Split(a) y = Concat<axis = 0>(c, b) }"));
        trigger("left-to-right");
        QCOMPARE(scene().edges.size(), 5);
        for (const Scene::Edge& edge : scene().edges) {
            const QRectF& to = scene().boxes[edge.to].rect;
            const Spline& route = scene().lines[edge.line].route;
            QVERIFY(scene().boxes[edge.from].extent().right() < to.left());
            QVERIFY(scene().boxes[edge.from].extent().adjusted(0, 0, 1, 0).contains(route.front().x, route.front().y));
            QVERIFY(to.contains(route.back().x + arrowLength, route.back().y));
        }
        canvas()->setFocus();
        document().select({id("a")});
        press(Qt::Key_Right);
        QCOMPARE(state().selection.node, id("b"));
    }

    void theInspectorShowsTheSourceAndFoldsTheRest()
    {
        Model model =
            onnxModel("g (float[123456, 234567, 345678, 456789, 567890, 678901] x) => (float y) { y = Relu(x) }");
        Node node = nodeNamed(model, "y");
        node.metadata = {
            {"pkg.torch.onnx.class_hierarchy", "['net.Model', 'net.Block', 'aten.relu.default']"},
            {"pkg.torch.onnx.name_scopes", "['', 'blocks.2', 'relu']"},
            {"pkg.torch.onnx.stack_trace",
             "File \"/a/net.py\", line 9, in forward\n    x = block(x)\n"
             "File \"/a/net.py\", line 31, in forward\n    return self.act(x)\n"
             "File \"/lib/torch/nn/modules/activation.py\", line 133, in forward\n    return F.relu(input)"}};
        model.put(std::move(node));
        open(model);
        document().select({id("y")});
        VERIFY_CONTAINS(inspector(), "Module\nblocks.2\nBlock\nSource\nnet.py:31\nreturn self.act(x)");
        VERIFY_CONTAINS(inspector(), "Notes in the file (3)");
        QVERIFY(inspector().find("stack_trace") == std::string::npos);

        auto* browser = child<QTextBrowser>("inspector-text");
        int breaks = 0;
        for (QTextBlock block = browser->document()->begin(); block.isValid(); block = block.next()) {
            browser->document()->documentLayout()->blockBoundingRect(block);
            for (int line = 1; line < block.layout()->lineCount() && block.text().contains("123456");
                 ++line, ++breaks) {
                const int start = block.layout()->lineAt(line).textStart();
                QVERIFY(!block.text()[start - 1].isDigit() || !block.text()[start].isDigit());
            }
        }
        QVERIFY(breaks >= 2);
        emit browser->anchorClicked(browser->document()->find("Notes in the file").charFormat().anchorHref());
        VERIFY_CONTAINS(inspector(), "stack_trace");
    }

    void aWorkspaceOfVersion1KeepsItsScopesAndItsSelection()
    {
        const Model model = decoderModel({.layers = 30});
        writeOnnx(model, inferFacts(model, {}), 17, path("model.onnx"));
        writeFileAtomically(path("old.opscope"), oldWorkspace());
        window().open(filePath("old.opscope"));
        settle();
        QCOMPARE(openScopes(), "layers.17 layers.17/mlp layers.21");
        QCOMPARE(state().selection.node, id("/layers.17/mlp/up"));
        QVERIFY(canvas()->visibleArea().contains(scene().boxOf(state().selection)->rect));

        trigger("left-to-right");
        trigger("fold-plumbing");
        const QRectF area = canvas()->visibleArea();
        window().keeper().save(filePath("new.opscope"));
        settle();
        trigger("left-to-right");
        window().open(filePath("new.opscope"));
        settle();
        QVERIFY(scene().look == (Look{true, false}));
        QCOMPARE(canvas()->visibleArea().center(), area.center());
    }
};

/// Its sections are gone, and its centre lay in another layout. It stands here since moc cannot read its text.
std::string oldWorkspace()
{
    return R"({"format": "opscope-workspace", "version": 1, "model": {"path": "model.onnx"},
            "view": {"selection": {"name": "/layers.17/mlp/up", "op": "ai.onnx::MatMul"}, "zoom": 1, "centre": [90, 52000],
                     "groups": {"#section 1": false, "#section 2": false, "#section 3": true, "layers.16": false, "layers.17": true,
                                "layers.17/attn": false, "layers.17/mlp": true, "layers.21": true}}})";
}

QTEST_MAIN(ReadingTest)
#include "reading_test.moc"
