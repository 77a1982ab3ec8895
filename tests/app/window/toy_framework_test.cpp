// A whole framework, added from outside: five ops, a pass and a file format.

#include "core/base/atomic_file.h"
#include "core/ops/expander.h"
#include "core/ops/op_table.h"
#include "core/session/model_session.h"
#include "importers/file_format.h"
#include "tests/app/window/window_fixture.h"
#include "tests/support/compare.h"
#include "tests/support/models.h"
#include "views/graph/graph_control.h"
#include "views/run/run_control.h"
#include "views/steps/conversion_control.h"

#include <sstream>

using namespace opscope;
using namespace opscope::test;

namespace {

void defineToyOps(OpTable& table)
{
    table.category(Category::Data);
    table.op("Feed")
        .signature("() -> (y: float32)")
        .roles({Role::Input})
        .traits({Trait::Native})
        .rule([](ShapeContext&) {});
    table.category(Category::Math, {Role::Elementwise});
    table.op("Twice").signature("(x: float32) -> (y: float32)").like("Mul").expansion([](Expander& e) {
        e.setOutput(0, e.input(0) * 2);
    });
    table.op("Less").signature("(a: float32, b: float32) -> (y: float32)").like("Sub").expansion([](Expander& e) {
        e.setOutput(0, e.input(0) - e.input(1));
    });
    table.category(Category::Reduction);
    table.op("Least").signature("(x: float32) -> (y: float32)").expansion([](Expander& e) {
        e.setOutput(0, e.op("ReduceMin", e.inputs()));
    });
    table.category(Category::Control);
    table.op("Insist")
        .signature("(x: float32) -> ()")
        .roles({Role::Assert})
        .traits({Trait::Native})
        .rule([](ShapeContext&) {})
        .kernel([](KernelContext& c) {
            if (c.input(0).toDouble() < 0)
                throw AssertionFailed("it is negative");
        });
}

/// After the line "toy", each is "NAME OP INPUT... ^AWAITED...". The last node is the output.
Model readToy(const FileSlice& file, const std::string& path, const OpenOptions& /*options*/)
{
    Model model;
    model.setInfo({.dialect = "toy", .path = path, .format = "Toy"});
    Graph graph{.id = newGraphId(), .name = "main"};
    std::map<std::string, Node> nodes;
    std::istringstream lines(file.bytes().substr(4));
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        Node node{.id = newNodeId(), .graph = graph.id, .op = {"toy"}};
        words >> node.name >> node.op.name;
        for (std::string word; words >> word;) {
            if (word.starts_with('^'))
                node.controlInputs.push_back(nodes.at(word.substr(1)).id);
            else
                node.inputs.push_back(nodes.at(word).outputs.at(0));
        }
        if (!hasRole(node, Role::Assert)) {
            Value value{.id = newValueId(), .graph = graph.id, .name = node.name};
            node.outputs = {value.id};
            graph.outputs = {{node.name, value.id}};
            if (hasRole(node, Role::Input)) {
                value.declared = Fact::tensorOf(DType::Float32, Dims{2});
                graph.inputs.push_back({node.name, value.id});
            }
            model.put(value);
        }
        model.put(nodes[node.name] = node);
    }
    model.put(graph);
    return model;
}

} // namespace

class ToyFrameworkTest : public WindowFixture {
    Q_OBJECT

    void openToy()
    {
        writeFileAtomically(path("m.toy"),
                            "toy\nx Feed\nlow Least x\ncheck Insist low\nd Twice x ^check\nq Twice d\ny Less q x\n");
        document().openFile(filePath("m.toy"));
        settle();
    }

    const Evaluation& evaluateOn(const char* literal)
    {
        document().run().setInput(state().original->mainGraph().inputs.at(0).value,
                                  {InputRequest::Source::Literal, literal});
        settle();
        document().run().evaluate();
        settle();
        return *document().run().state().evaluation;
    }

private slots:
    void initTestCase()
    {
        addFramework(
            {.domain = "toy",
             .title = "Toy",
             .defineOps = defineToyOps,
             .passes = [] { return std::vector{loweringPass("lower-toy", "Replaces the toy's ops.", "toy")}; }},
            {{[](const FileSlice&, std::string_view text) { return text.starts_with("toy\n"); }, readToy}});
    }

    void isDrawnWithItsAssertHighlighted()
    {
        openToy();
        std::map<std::string, std::pair<bool, bool>> marks;
        for (const Scene::Box& box : document().graph().state().scene->boxes) {
            if (const auto& node = state().original->find(box.subject.node))
                marks[node->name] = {box.marks.side, box.isSideRoot};
        }
        QCOMPARE(marks.at("check"), std::pair(true, true));
        QCOMPARE(marks.at("low"), std::pair(true, false));
        QCOMPARE(marks.at("d"), std::pair(false, false));
    }

    void runs()
    {
        openToy();
        COMPARE_DATA(evaluateOn("[1, 2.5]").values.at(0).data, tensorOf(DType::Float32, "[3, 7.5]"));
        VERIFY_CONTAINS(evaluateOn("[1, -2]").problem, "it is negative");
    }

    void convertsAndIsCompared()
    {
        openToy();
        document().exportModel(filePath("m.onnx"), document().snapshot(), document().conversion().state().history);
        settle();
        const Model written = openModel(path("m.onnx"));
        COMPARE_DATA(runByName(written, {{"x", tensorOf(DType::Float32, "[1, -2]")}}).at(0),
                     tensorOf(DType::Float32, "[3, -6]"));

        const ModelSession session = document().snapshot();
        QVERIFY(!session.compare(*session.original, written, {}).firstDifference);
        const Model faulty = onnxModel("g (float[2] x) => (float[2] y) { d = Add(x, x) q = Add(d, d) y = Add(q, x) }");
        const Comparison comparison = session.compare(*session.original, faulty, {});
        QCOMPARE(comparison.a.label(comparison.pairs.at(comparison.firstDifference.value()).a), "y");
    }
};

QTEST_MAIN(ToyFrameworkTest)
#include "toy_framework_test.moc"
