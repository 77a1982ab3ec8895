#include "core/analysis/blocks/blocks.h"
#include "core/analysis/blocks/exact_matcher.h"
#include "core/analysis/blocks/graph_text.h"
#include "core/analysis/search/search.h"
#include "core/rewrite/caveats.h"
#include "core/rewrite/verification.h"
#include "core/run/samples.h"
#include "importers/mappings/mapping_file.h"
#include "tests/support/compare.h"
#include "tests/support/history_check.h"
#include "tests/support/models.h"
#include "tests/support/random_models.h"
#include "tests/support/tf_sketch.h"

using namespace opscope;
using namespace opscope::test;

class RulesTest : public QObject {
    Q_OBJECT

    static constexpr const char* swish = "(x) => (y) { g = Sigmoid(x) y = Mul(x, g) }";
    static constexpr const char* quotient =
        "(x) => (y) { one = Constant<value_float = 1.0>() n = Neg(x) e = Exp(n) d = Add(e, one) y = Div(x, d) }";

    static Model modelOf(const std::string& nodes)
    {
        return onnxModel("g (float[2, 3] x, float[2, 3] z) => (float[2, 3] y) { " + nodes + " }");
    }

    static Registry with(const std::string& find, const std::string& replace)
    {
        Registry registry;
        registry.addRule(makeRule("mine", find, replace));
        return registry;
    }

    static size_t countIn(const Model& model, const std::string& find, int opset = 17)
    {
        return ExactMatcher(makeTextGraph(find, opset).model)
            .matches(model, inferFacts(model, {}), model.mainGraph().id)
            .size();
    }

    static ptrdiff_t stepsOf(const Conversion& conversion)
    {
        return std::ranges::count_if(conversion.steps, [](const Step& step) { return step.rewrite.rule == "mine"; });
    }

private slots:
    void matchesExactly_data()
    {
        QTest::addColumn<QString>("nodes");
        QTest::addColumn<QString>("find");
        QTest::addColumn<size_t>("count");
        const auto row = [](const char* name, const char* nodes, const char* find, size_t count) {
            QTest::newRow(name) << nodes << find << count;
        };
        row("swapped", "g = Sigmoid(x) y = Mul(g, x)", swish, 1);
        row("another value", "g = Sigmoid(z) y = Mul(g, x)", swish, 0);
        row("no commuting", "g = Sigmoid(x) y = Sub(g, x)", "(x) => (y) { g = Sigmoid(x) y = Sub(x, g) }", 0);
        row("an attribute that is not stated", "y = Softmax<axis = 0>(x)", "(x) => (y) { y = Softmax(x) }", 0);
        row("a default", "y = Softmax(x)", "(x) => (y) { y = Softmax<axis = -1>(x) }", 1);
        const char* half = "(x) => (y) { c = Constant<value_float = 0.5>() y = Mul(x, c) }";
        row("a constant", "c = Constant<value = float[1] {0.5}>() y = Mul(c, x)", half, 1);
        row("another constant", "c = Constant<value_float = 0.501>() y = Mul(c, x)", half, 0);
        row("no constant", "y = Mul(z, x)", half, 0);
        const char* twice = "(x) => (y) { a = Elu<alpha: float = @a>(x) y = Elu<alpha: float = @a>(a) }";
        row("one capture", "a = Elu<alpha = 2.0>(x) y = Elu<alpha = 2.0>(a)", twice, 1);
        row("two values for it", "a = Elu<alpha = 2.0>(x) y = Elu(a)", twice, 0);
        row("two outputs", "s = Sin(x) c = Cos(x) d = Cos(z) t = Add(s, c) y = Add(t, d)",
            "(x) => (a, b) { a = Sin(x) b = Cos(x) }", 1);
    }

    void matchesExactly()
    {
        QFETCH(QString, nodes);
        QFETCH(QString, find);
        QFETCH(size_t, count);
        QCOMPARE(countIn(modelOf(nodes.toStdString()), find.toStdString()), count);
    }

    void anOlderFormOfAnOpIsAnotherOp()
    {
        const Model model = onnxModel("g (float[2, 3, 4] x) => (float[2, 3, 4] y) { y = Softmax<axis = 1>(x) }", 11);
        QCOMPARE(countIn(model, "(x) => (y) { y = Softmax<axis = 1>(x) }"), 0U);
        QCOMPARE(countIn(model, "(x) => (y) { y = Softmax<axis = 1>(x) }", 11), 1U);
    }

    void keepsAnInnerTensorThatOthersRead()
    {
        const Model model = modelOf("g = Sigmoid(x) m = Mul(x, g) h = Sigmoid(m) n = Mul(h, m) y = Add(n, g)");
        const Conversion conversion = convert(model, with(swish, quotient));
        QCOMPARE(stepsOf(conversion), 2);
        QCOMPARE(countIn(conversion.result, "(x) => (y) { y = Sigmoid(x) }"), 1U);
        COMPARE_DATA(run(conversion.result, {}, sampleInputs(model), wholeModel(conversion.result))[0],
                     run(model, {}, sampleInputs(model), wholeModel(model))[0]);
    }

    void handsOnWhatItCaptures()
    {
        const Model model = modelOf("c = Constant<value_float = 4.0>() d = Div(x, c) y = LeakyRelu<alpha = 0.25>(d)");
        const Registry registry =
            with("(x) => (y) { c = Constant<value: tensor = @c>() d = Div(x, c) y = LeakyRelu<alpha: float = @a>(d) }",
                 "(x) => (y) { c = Constant<value: tensor = @c>() r = LeakyRelu<alpha: float = @a>(x) y = Div(r, c) }");
        const Conversion conversion = convert(model, registry);
        QCOMPARE(stepsOf(conversion), 1);
        QVERIFY(!verify(model, registry, conversion, sampleInputs(model)).firstBadStep());
    }

    void aWrongRuleIsTheFirstBadStep()
    {
        const Model model = modelOf("g = Sigmoid(x) y = Mul(x, g)");
        const Registry registry = with(swish, "(x) => (y) { y = HardSwish(x) }");
        const Conversion conversion = convert(model, registry);
        QCOMPARE(conversion.steps.at(verify(model, registry, conversion, sampleInputs(model)).firstBadStep()->step)
                     .rewrite.rule,
                 "mine");
    }

    void aReplacementMayHoldItsPattern()
    {
        QCOMPARE(stepsOf(convert(modelOf("y = Exp(x)"),
                                 with("(x) => (y) { y = Exp(x) }", "(x) => (y) { a = Abs(x) y = Exp(a) }"))),
                 1);
    }

    void appliesToTensorFlowBeforeAndAfterLowering()
    {
        const Model model = tfSketch({"x = input", "g = Sigmoid x", "y = Mul g x"}, {"y"});
        for (const char* find : {swish, "(x) => (y) { g = tf.Sigmoid(x) y = tf.Mul(x, g) }"}) {
            const Conversion conversion = convert(model, with(find, quotient));
            QCOMPARE(stepsOf(conversion), 1);
            QVERIFY(!verify(model, {}, conversion, sampleInputs(model)).firstBadStep());
        }
    }

    void saysWhyAMatchStays()
    {
        const Model model = onnxModel("g (double[2] x) => (double[2] y) { g = Sigmoid(x) y = Mul(x, g) }");
        const auto caveats = [&](const std::string& replace) {
            const Registry registry = with(swish, replace);
            return join(caveatsOf(model, registry, convert(model, registry)));
        };
        VERIFY_CONTAINS(caveats(quotient), "must have one type, but are float64 and float32");
        VERIFY_CONTAINS(caveats("(x) => (y) { y = ReduceMax<keepdims = 0>(x) }"),
                        "would turn float64 2 into float64 scalar");
        VERIFY_CONTAINS(caveats(quotient), "the rule “mine” replaced nothing");
    }

    void servesSearchAndNamesBlocks()
    {
        const Model model = modelOf("a = Sin(x) b = Cos(a) c = Sin(b) d = Cos(c) y = Neg(d)");
        const Registry registry = with("(x) => (y) { s = Sin(x) y = Cos(s) }", "");
        const Facts facts = inferFacts(model, registry);
        QCOMPARE(search("rule:mine", model, registry, facts).count(), 4U);
        std::list<Recogniser> names;
        const DataFlow flow = dataFlowOf(model, facts, model.mainGraph().id);
        const std::vector<Block> blocks =
            findBlocks(flow, facts, blocksOfRules(model, facts, flow, registry.rules(), names));
        QCOMPARE(blocks.size(), 2U);
        QCOMPARE(blocks[1].recogniser->title, "mine");
        QCOMPARE(blocks[1].steps, std::vector<size_t>({2, 3}));
    }

    void nodesWrittenAsTextFindThemselves()
    {
        for (uint64_t seed = 0; seed < 40; ++seed) {
            const Model model = (seed % 2 == 0 ? randomOnnxModel(seed) : randomTfModel(seed)).model;
            const Facts facts = inferFacts(model, {});
            for (const NodeId id : model.nodesOf(model.mainGraph().id)) {
                const Node& node = model.node(id);
                if (node.inputs.empty() || node.outputs.empty() || !node.subgraphs().empty())
                    continue;
                const WrittenNodes written = writeNodes(model, facts, {id});
                QVERIFY2(errorOf([&] { makeRule("r", written.text, written.text, written.opset); }).empty(),
                         written.text.c_str());
                QVERIFY2(ExactMatcher(makeTextGraph(written.text, written.opset).model).match(model, facts, node),
                         written.text.c_str());
            }
        }
    }

    void areSavedInANewVersionOfTheFile()
    {
        const std::string text = mappingsText(with(swish, quotient));
        VERIFY_CONTAINS(text, "\"version\": 2");
        QCOMPARE(parseMappings(text).rules().at(0).replace.text, quotient);
        const auto refusal = [](const std::string& fields) {
            return errorOf([&] { parseMappings(R"({"rules": [{"name": "r", )" + fields + "}]}"); });
        };
        QCOMPARE(refusal(R"("find": "(x) => (y) { y = Abs(x) }")"), "");
        VERIFY_CONTAINS(refusal(R"("find": "(x) => (y) { y = Abs(x) }", "replace": "(x, z) => (y) { y = Add(x, z) }")"),
                        "rule 1: the pattern has 1 inputs");
        VERIFY_CONTAINS(
            refusal(
                R"("find": "(x) => (y) { y = Abs(x) }", "replace": "(x) => (y) { y = Elu<alpha: float = @a>(x) }")"),
            "does not capture");
        VERIFY_CONTAINS(refusal(R"("find": "(x, a) => (y) { y = ReduceMax(x, a) }")"), "in opset 17, it has 2 inputs");
        VERIFY_CONTAINS(refusal(R"("find": "(x, z) => (y, w) { y = Abs(x) w = Abs(z) }")"), "not connected");
    }
};

QTEST_GUILESS_MAIN(RulesTest)
#include "rules_test.moc"
