#include "core/ir/walk.h"
#include "core/run/samples.h"
#include "core/session/model_session.h"
#include "importers/mappings/mapping_file.h"
#include "tests/support/compare.h"
#include "tests/support/model_text.h"
#include "tests/support/models.h"
#include "tests/support/random_models.h"
#include "tests/support/tf_sketch.h"

#include <random>

using namespace opscope;
using namespace opscope::test;
using Kind = UserEdit::Kind;

class EditsTest : public QObject {
    Q_OBJECT

    ModelSession m_session{std::make_shared<const Model>(tfSketch({"x = input"}, {"x"}))};
    Conversion m_edited;

    void open(const Model& model)
    {
        m_session = {.original = std::make_shared<const Model>(model),
                     .options = {.passes = {"legalize"}, .skip = {"legalize"}}};
        m_edited = m_session.convert();
    }

    void openChain()
    {
        open(onnxModel(R"(g (uint8[N, 2, 3] p, int64[3] i) => (float[N, 2, 3] y) <float[3] w = {1, 2, 3}> {
            x = Cast<to = 1>(p) a = Neg(x) b = Mul(a, w) c = Abs(b) y = Add(c, a) })"));
    }

    const Model& model() const { return m_edited.result; }
    NodeId node(const std::string& name) const { return nodeNamed(model(), name).id; }
    ValueId value(const std::string& name) const { return feedsOf(model(), {{name, {}}}).begin()->first; }
    std::string text() const { return graphText(model(), model().mainGraph().id); }

    /// Returns the refusal.
    std::string edit(const UserEdit& wanted, const EditSubject& subject)
    {
        return errorOf([&] {
            m_session.options.edits.push_back(placeEdit(wanted, m_edited, {}, model(), m_edited.steps.size(), subject));
            m_edited = m_session.convert();
            m_session.inputs.follow(m_session.withEditedInputs(m_edited));
        });
    }

    std::string badStep() const
    {
        const Verification verification = m_session.verify(m_edited);
        return verification.firstBadStep() ? verification.firstBadStep()->message : verification.passes.front().note;
    }

    static UserEdit withText(Kind kind, const std::string& text, size_t port = 0)
    {
        return {.kind = kind, .port = port, .graph = makeTextGraph(text, 17)};
    }

    std::string editAtRandom(std::mt19937_64& random)
    {
        const GraphId main = model().mainGraph().id;
        const auto anyOf = [&](const auto& items) { return items.at(random() % items.size()); };
        const Node some = model().node(anyOf(model().nodesOf(main)));
        const ValueId other = anyOf(model().valuesOf(main));
        const size_t port = random() % std::max<size_t>(some.inputs.size(), 1);
        const Fact fact = inferFacts(model(), {}).of(other).withoutContents();
        switch (random() % 10) {
        case 0: return edit({.kind = Kind::Rewire, .port = port}, {.node = some.id, .operands = {other}});
        case 1: return edit(withText(Kind::Insert, "(x) => (y) { y = Tanh(x) }", port), {some.id});
        case 2: return edit(withText(Kind::Insert, "(x) => (y) { y = Abs(x) }"), {.value = other});
        case 3: return edit({Kind::Delete}, {.node = some.id, .nodes = {some.id}});
        case 4:
            return edit(withText(Kind::Replace, "(x) => (y) { y = Neg(x) }"),
                        {some.id, ValueId::None, {some.id}, {other}, some.outputs});
        case 5:
            return edit({.kind = Kind::MarkInput,
                         .name = "in" + std::to_string(random()),
                         .shape = fact.shape.value_or(Dims()),
                         .dtype = fact.dtype},
                        {.value = other});
        case 6:
            return edit({.kind = Kind::SetLayout, .permutation = {0, 2, 3, 1}},
                        {.value = anyOf(model().mainGraph().inputs).value});
        case 7: return edit({Kind::AddControl}, {.node = some.id, .nodes = {anyOf(model().nodesOf(main))}});
        case 8: return edit({.kind = Kind::Rename, .name = "n" + std::to_string(random())}, {some.id});
        default: return edit({Kind::MarkOutput}, {.value = other});
        }
    }

    /// Whether both hold the very same records.
    static bool isSame(const Model& a, const Model& b)
    {
        const auto areShared = [&](const auto& ids) {
            return std::ranges::all_of(ids, [&](auto id) { return a.find(id) == b.find(id); });
        };
        return a.nodes() == b.nodes() && a.graphs() == b.graphs() && areShared(a.nodes()) && areShared(a.graphs()) &&
               std::ranges::all_of(a.graphs(), [&](GraphId id) {
                   return a.valuesOf(id) == b.valuesOf(id) && areShared(a.valuesOf(id));
               });
    }

private slots:
    void rewires()
    {
        openChain();
        const auto rewire = [&](const char* reader, size_t port, const char* source) {
            return edit({.kind = Kind::Rewire, .port = port}, {.node = node(reader), .operands = {value(source)}});
        };
        VERIFY_CONTAINS(rewire("b", 0, "c"), "it would depend on its own result");
        VERIFY_CONTAINS(rewire("y", 1, "p"), "must have one type, but are float32 and uint8");
        QCOMPARE(rewire("y", 1, "x"), "");
        VERIFY_CONTAINS(text(), "y = Add(c, x)");
        VERIFY_CONTAINS(badStep(), "“y” changes");
    }

    void insertsOnOneEdgeOrOnAll()
    {
        openChain();
        VERIFY_CONTAINS(
            edit(withText(Kind::Insert, "(x) => (y) { y = Transpose<perm = [0, 2, 1]>(x) }"), {.value = value("c")}),
            "node “y” (ai.onnx::Add): ");
        VERIFY_CONTAINS(edit(withText(Kind::Insert, "(x) => (y) { y = Sigmoid(x) }"), {.value = value("p")}),
                        "is uint8, but must be one of");
        QCOMPARE(edit(withText(Kind::Insert, "(x) => (y) { y = Relu(x) }", 1), {node("y")}), "");
        QCOMPARE(edit(withText(Kind::Insert, "(x) => (y) { y = Neg(x) }"), {.value = value("y")}), "");
        COMPARE_DATA(runByName(model(), {{"p", tensorOf(DType::UInt8, "[[[1, 1, 1], [2, 2, 2]]]")},
                                         {"i", Tensor::ints({0, 0, 0})}})[0],
                     tensorOf(DType::Float32, "[[[-1, -2, -3], [-2, -4, -6]]]"));
    }

    void deletes()
    {
        openChain();
        VERIFY_CONTAINS(edit({Kind::Delete}, {.node = node("x"), .nodes = {node("x")}}),
                        "is uint8, but must be one of");
        VERIFY_CONTAINS(edit({Kind::Delete}, {.node = node("a"), .nodes = {node("a"), node("c")}}), "is still read");
        QCOMPARE(edit({Kind::Delete}, {.node = node("b"), .nodes = {node("b"), node("c")}}), "");
        VERIFY_CONTAINS(text(), "y = Add(a, a)");
        openChain();
        QCOMPARE(edit({Kind::Delete}, {.node = node("y"), .nodes = {node("y")}}), "");
        VERIFY_CONTAINS(text(), "return c");
    }

    void replacesByText()
    {
        openChain();
        const EditSubject both{
            node("c"), ValueId::None, {node("b"), node("c")}, {value("a"), value("w")}, {value("c")}};
        VERIFY_CONTAINS(edit(withText(Kind::Replace, "(x) => (y) { y = Abs(x) }"), both),
                        "has 1 inputs and 1 outputs, but needs 2 and 1");
        QCOMPARE(edit(withText(Kind::Replace, "(x, w) => (y) { m = Abs(x) y = Mul(m, w) }"), both), "");
        QCOMPARE(model().nodeCount(), 5U);
        QCOMPARE(badStep(), "");
    }

    void cutsOffPreprocessingWithTheBatchOpen()
    {
        openChain();
        const Dims shape{Dim::symbol("N"), 2, 3};
        VERIFY_CONTAINS(
            edit({.kind = Kind::MarkInput, .name = "a", .shape = shape, .dtype = DType::Int64}, {.value = value("a")}),
            "cannot be int64");
        QCOMPARE(edit({.kind = Kind::MarkInput, .name = "a", .shape = shape, .dtype = DType::Float32},
                      {.value = value("a")}),
                 "");
        QCOMPARE(model().nodeCount(), 3U);
        QCOMPARE(model().mainGraph().inputs.size(), 2U);
        QCOMPARE(badStep(), "");
        QCOMPARE(toString(m_edited.facts.of(value("y"))), "float32 N×2×3");
        QVERIFY(m_session.inputs.feedsFor(model()).contains(value("a")));
    }

    void changesTheLayoutOfAnInputAndAnOutput()
    {
        openChain();
        VERIFY_CONTAINS(edit({.kind = Kind::SetLayout, .permutation = {0, 1, 1}}, {.value = value("p")}),
                        "is no order of the axes");
        QCOMPARE(edit({.kind = Kind::SetLayout, .permutation = {1, 2, 0}}, {.value = value("p")}), "");
        QCOMPARE(edit({.kind = Kind::SetLayout, .permutation = {0, 2, 1}}, {.value = value("y")}), "");
        QCOMPARE(toString(m_edited.facts.of(model().mainGraph().inputs[0].value)), "uint8 2×3×N");
        QCOMPARE(toString(m_edited.facts.of(model().mainGraph().outputs[0].value)), "float32 N×3×2");
        QCOMPARE(badStep(), "");
    }

    void refusesAWeightThatDoesNotFit()
    {
        openChain();
        VERIFY_CONTAINS(
            edit({.kind = Kind::LoadWeight, .tensor = tensorOf(DType::Float32, "[1, 2]")}, {.value = value("w")}),
            "node “b”");
        QCOMPARE(
            edit({.kind = Kind::LoadWeight, .tensor = tensorOf(DType::Float32, "[4, 5, 6]")}, {.value = value("w")}),
            "");
        VERIFY_CONTAINS(text(), "Mul(a, [4, 5, 6])");
    }

    void addsAndRemovesControlEdges()
    {
        open(tfSketch({"x = input", "a = Neg x", "b = Abs x", "y = AddV2 a b"}, {"y"}));
        VERIFY_CONTAINS(edit({Kind::AddControl}, {.node = node("a"), .nodes = {node("y")}}),
                        "it would depend on its own result");
        QCOMPARE(edit({Kind::AddControl}, {.node = node("b"), .nodes = {node("a")}}), "");
        VERIFY_CONTAINS(text(), "after(a)");
        QCOMPARE(edit({Kind::RemoveControl}, {.node = node("b"), .nodes = {node("a")}}), "");
        QVERIFY(model().node(node("b")).controlInputs.empty());
    }

    void randomEditsLeaveASoundModelAndAreUndone()
    {
        std::set<Kind> kinds;
        for (uint64_t seed = 0; seed < 60; ++seed) {
            std::mt19937_64 random(seed);
            open((seed % 3 == 0 ? randomTfModel(seed) : randomOnnxModel(seed)).model);
            std::vector<std::string> texts{text()};
            for (int i = 0; i < 12 && !model().nodesOf(model().mainGraph().id).empty(); ++i) {
                if (!editAtRandom(random).empty())
                    continue;
                kinds.insert(m_session.options.edits.back().kind);
                texts.push_back(text());
                QVERIFY2(m_edited.facts.problems.empty(), qPrintable(QString::number(seed)));
                QVERIFY(topologicalOrder(model(), model().mainGraph().id).cycles.empty());
                for (const NodeId id : model().nodes())
                    QVERIFY(std::ranges::none_of(model().node(id).inputs,
                                                 [&](ValueId input) { return model().isDangling(input); }));
            }
            // Both ways of going back: along the steps, and without the last edit.
            Model back = model();
            m_edited.seek(back, m_edited.steps.size(), 0);
            QVERIFY(isSame(back, *m_session.original));
            for (texts.pop_back(); !texts.empty(); texts.pop_back()) {
                m_session.options.edits.pop_back();
                m_edited = m_session.convert();
                QCOMPARE(text(), texts.back());
            }
            QVERIFY(isSame(model(), *m_session.original));
        }
        QCOMPARE(kinds.size(), 9U);
    }
};

QTEST_GUILESS_MAIN(EditsTest)
#include "edits_test.moc"
