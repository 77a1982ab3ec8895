// Finding bad rewrites, and steering a conversion: edits, skipped rewrites and confined passes.

#include "core/dialects/tensorflow/dialect.h"
#include "core/ops/expander.h"
#include "core/rewrite/lineage.h"
#include "core/rewrite/rewriting.h"
#include "core/rewrite/verification.h"
#include "tests/support/compare.h"
#include "tests/support/model_text.h"
#include "tests/support/models.h"
#include "tests/support/tf_sketch.h"

using namespace opscope;
using namespace opscope::test;

namespace {

using Verdict = PassCheck::Verdict;
using Kind = UserEdit::Kind;

Tensor floats(std::string_view literal)
{
    return tensorOf(DType::Float32, literal);
}

/// Turns Div into a product, which only rounds differently, and Sub into a sum of a negation, which is exact. It gets
/// Abs wrong for negative numbers, and makes Sqrt fail.
Conversion convertBadly(const Model& model)
{
    static const std::map<std::string, Expansion> expansions = {
        {"Div", [](Expander& e) { e.setOutput(0, e.input(0) * e.op("Reciprocal", {e.input(1)})); }},
        {"Sub", [](Expander& e) { e.setOutput(0, e.input(0) + e.op("Neg", {e.input(1)})); }},
        {"Abs", [](Expander& e) { e.setOutput(0, e.op("Relu", {e.input(0)})); }},
        {"Sqrt",
         [](Expander& e) {
             e.setOutput(0, e.op("Gather", {e.input(0), e.op("Shape", {e.input(0)})}));
         }},
    };
    const auto start = [](const PassContext& context) -> Rule {
        return [&context](const Node& node) -> std::optional<Rewrite> {
            const auto found = expansions.find(node.op.name);
            if (found == expansions.end())
                return std::nullopt;
            return expandNode(context, node, found->second, "careless");
        };
    };
    return convert(model, {}, {}, {{{"careless", "", start}, {"careless"}, true}});
}

UserEdit editOf(const Model& model, Kind kind, const std::string& node)
{
    return {kind, targetOf(model, nodeNamed(model, node).id, ValueId::None)};
}

UserEdit editOfValue(Kind kind, const std::string& value)
{
    return {kind, {value}};
}

Data resultOf(const Conversion& conversion, const NamedData& inputs, size_t output = 0)
{
    return runByName(conversion.result, inputs).at(output);
}

const char* const leaky = R"(g (float[N, 2] x, float[N, 2] z) => (float[N, 2] y) <float[2] w = {2, 3}> {
    a = LeakyRelu<alpha = 0.5>(x)  b = Mul(a, w)  y = Add(b, z) })";

} // namespace

class VerificationTest : public QObject {
    Q_OBJECT

private slots:
    void theBadStepIsFound_data()
    {
        QTest::addColumn<QString>("nodes");
        QTest::addColumn<QString>("culprit");
        QTest::addColumn<QString>("words");
        QTest::newRow("exact rewrites") << "a = Sub(x, c) y = Sub(a, x)"
                                        << ""
                                        << "";
        QTest::newRow("among good ones") << "a = Sub(x, c) b = Abs(a) d = Sub(b, c) y = Sub(d, x)"
                                         << "b"
                                         << "“b” changes";
        QTest::newRow("harmless the first time") << "a = Abs(c) b = Abs(x) y = Add(a, b)"
                                                 << "b"
                                                 << "2 against 0";
        QTest::newRow("hidden from the outputs") << "a = Abs(x) b = Cos(a) y = Max(b, c)"
                                                 << "a"
                                                 << "“a” changes";
        // In float32, 41 × (1 / 41) is just under 1.
        QTest::newRow("magnified rounding") << "a = Div(x, c) y = Floor(a)"
                                            << ""
                                            << "only rounds differently";
        QTest::newRow("after magnified rounding") << "a = Div(x, c) b = Floor(a) y = Abs(b)"
                                                  << "y"
                                                  << "“y” changes";
        QTest::newRow("a failure") << "a = Sub(x, c) s = Flatten(a) t = ReduceSum<keepdims = 0>(s) u = NonZero(x) "
                                      "v = Cast<to = 1>(u) w = Squeeze(v) r = Sqrt(w) y = Add(r, t)"
                                   << "r"
                                   << "no longer runs";
        QTest::newRow("in a loop")
            << "y = Loop(three, , x) <body = b (int64 i, bool go, float[2] v) => (bool on, float[2] "
               "w) { on = Identity(go) s = Sub(v, c) w = Abs(s) }>"
            << "w"
            << "“w” changes in iteration 0";
    }

    void theBadStepIsFound()
    {
        QFETCH(QString, nodes);
        QFETCH(QString, culprit);
        QFETCH(QString, words);
        const Model model = onnxModel("g (float[2] x) => (float[2] y) <float[2] c = {41, 41}, int64 three = {3}> {" +
                                      nodes.toStdString() + "}");
        const Conversion conversion = convertBadly(model);
        const Verification verification = verify(model, {}, conversion, feedsOf(model, {{"x", floats("[41, -2]")}}));
        const BadStep* bad = verification.firstBadStep();
        QCOMPARE(bad ? model.label(*sourceOfStep(model, conversion.steps[bad->step])) : "", culprit.toStdString());
        VERIFY_CONTAINS(bad ? bad->message : verification.passes.front().note, words.toStdString());
        QVERIFY(verification.passes.front().verdict != Verdict::Unchecked);
    }

    void aLateIterationIsNamed()
    {
        // From 30, the count first goes below zero in the turn with the index 30, which is the last.
        const Model model = onnxModel(
            "g (float[1] x) => (float[1] y) <float[1] c = {-1}, int64 n = {31}> { y = Loop(n, , x) <body = b (int64 i, "
            "bool go, float[1] v) => (bool on, float[1] w) { on = Identity(go) s = Add(v, c) w = Abs(s) }> }");
        const Verification verification =
            verify(model, {}, convertBadly(model), feedsOf(model, {{"x", floats("[30]")}}));
        VERIFY_CONTAINS(verification.firstBadStep()->message, "“w” changes in iteration 30");
    }

    void bothTensorsAreAtHand()
    {
        const Model model = onnxModel("g (float[2] x) => (float[2] y) { a = Abs(x) y = Neg(a) }");
        const Verification verification =
            verify(model, {}, convertBadly(model), feedsOf(model, {{"x", floats("[4, -2]")}}));
        COMPARE_DATA(verification.firstBadStep()->before, floats("[4, 2]"));
        COMPARE_DATA(verification.firstBadStep()->after, floats("[4, 0]"));
        QCOMPARE(verification.passes.front().error, 0.5);
    }

    void definitionsProveNothingButMappingsAreChecked()
    {
        const Model model = tfSketch({"x = input", "c = 3", "y = FloorMod x c", "z = Softsign y"}, {"z"});
        const Feeds feeds = feedsOf(model, {{"x", floats("[4, -1]")}});
        const ConversionOptions options{.passes = {"apply-mappings", "lower-tensorflow"}};
        QCOMPARE(verify(model, {}, convert(model, {}, options), feeds).passes[1].verdict, Verdict::ByDefinition);

        Registry registry;
        registry.addMapping({.from = {tfDomain, "FloorMod"}, .as = OpId{tfDomain, "TruncateMod"}});
        const Verification mapped = verify(model, registry, convert(model, registry, options), feeds);
        QCOMPARE(mapped.passes[0].verdict, Verdict::Bad);
        COMPARE_DATA(mapped.firstBadStep()->before, floats("[1, 2]"));
        COMPARE_DATA(mapped.firstBadStep()->after, floats("[1, -1]"));
    }

    void whatDoesNotRunIsNotCalledVerified()
    {
        const Model model = onnxModel("g (float[2] x) => (float[2] y) { a = Abs(x) y = com.example.Odd(a) }");
        const PassCheck check =
            verify(model, {}, convertBadly(model), feedsOf(model, {{"x", floats("[1, -1]")}})).passes[0];
        QCOMPARE(check.verdict, Verdict::Unchecked);
        VERIFY_CONTAINS(check.note, "Odd");

        const Model branching = onnxModel(R"(g (float[2] x, bool p) => (float[2] y) { y = If(p) <
            then_branch = t () => (float[2] a) { a = Neg(x) }, else_branch = e () => (float[2] b) { b = Abs(x) }> })");
        const Feeds feeds = feedsOf(branching, {{"x", floats("[1, -1]")}, {"p", Tensor::scalar(true)}});
        QCOMPARE(verify(branching, {}, convertBadly(branching), feeds).unreached, std::unordered_set<size_t>{0});
    }

    void editsAreSteps()
    {
        const Model model = onnxModel(leaky);
        const NamedData inputs{{"x", floats("[[-2, 1]]")}, {"z", floats("[[10, 20]]")}};
        const auto with = [&](const UserEdit& edit) { return convert(model, {}, {.edits = {edit}}); };

        UserEdit slope = editOf(model, Kind::SetAttribute, "a");
        slope.name = "alpha";
        slope.attribute = 0.25;
        const Conversion edited = with(slope);
        COMPARE_DATA(resultOf(edited, inputs), floats("[[9, 23]]"));
        QCOMPARE(verify(model, {}, edited, feedsOf(model, inputs)).firstBadStep()->name, "a");
        Model undone = edited.result;
        edited.seek(undone, edited.steps.size(), 0);
        QCOMPARE(graphText(undone, undone.mainGraph().id), graphText(model, model.mainGraph().id));

        UserEdit weight = editOfValue(Kind::SetConstant, "w");
        weight.tensor = floats("[1, -1]");
        COMPARE_DATA(resultOf(with(weight), inputs), floats("[[9, 19]]"));
        QCOMPARE(verify(model, {}, with(weight), feedsOf(model, inputs)).firstBadStep()->name, "b");

        UserEdit bound = editOfValue(Kind::SetConstant, "z");
        bound.tensor = floats("[[1, 1]]");
        QCOMPARE(with(bound).result.mainGraph().inputs.size(), 1);
        COMPARE_DATA(resultOf(with(bound), {{"x", inputs.at("x")}}), floats("[[-1, 4]]"));
        bound.tensor = floats("[1]");
        VERIFY_CONTAINS(errorOf([&] { with(bound); }), "cannot be float32 1");

        COMPARE_DATA(resultOf(with(editOf(model, Kind::Bypass, "b")), inputs), floats("[[9, 21]]"));
        COMPARE_DATA(resultOf(with(editOf(model, Kind::Bypass, "y")), inputs), floats("[[-2, 3]]"));
        COMPARE_DATA(resultOf(with(editOf(model, Kind::MarkOutput, "a")), inputs, 1), floats("[[-1, 1]]"));
        VERIFY_CONTAINS(errorOf([&] { with(editOf(model, Kind::UnmarkOutput, "y")); }), "only output");

        UserEdit name = editOfValue(Kind::Rename, "x");
        name.name = "pixels";
        QCOMPARE(with(name).result.mainGraph().inputs.front().name, "pixels");
        name.name = "y";
        VERIFY_CONTAINS(errorOf([&] { with(name); }), "already has");

        UserEdit shape = editOfValue(Kind::SetShape, "x");
        shape.shape = {8, 2};
        const Conversion fixed = with(shape);
        QCOMPARE(toString(fixed.facts.of(fixed.result.mainGraph().inputs[1].value)), "float32 8×2");
    }

    void anEditOfAConvertedNodeIsReplayedAfterItsPass()
    {
        const Model model = tfSketch({"x = input", "a = LeakyRelu x", "y = Neg a"}, {"y"});
        ConversionOptions options{.passes = {"lower-tensorflow", "remove-dead"}};
        const Conversion first = convert(model, {}, options);
        const UserEdit slope{.kind = Kind::SetAttribute, .name = "alpha", .attribute = 3.0};
        options.edits = {
            placeEdit(slope, first, {}, first.result, first.steps.size(), {nodeNamed(first.result, "a").id})};
        QCOMPARE(options.edits[0].after.pass, "lower-tensorflow");
        COMPARE_DATA(resultOf(convert(model, {}, options), {{"x", floats("[-1, 1]")}}), floats("[3, -1]"));

        // In the middle of the pass, a node that it has not reached yet is edited before it.
        Model midway = model;
        first.seek(midway, 0, 1);
        QCOMPARE(placeEdit(slope, first, {}, midway, 1, {nodeNamed(model, "a").id}).after.pass, "");

        options.skip = {"lower-tensorflow"};
        VERIFY_CONTAINS(errorOf([&] { convert(model, {}, options); }), "there is no “a”");
    }

    void rewritesAreSkippedAndPassesConfined()
    {
        const Model model = tfSketch({"x = input", "a = Softsign x", "b = Softsign a", "y = Neg b"}, {"y"});
        const auto domains = [&](const Conversion& conversion) {
            return nodeNamed(conversion.result, "a").op.domain + ' ' + nodeNamed(conversion.result, "b").op.domain;
        };
        ConversionOptions options{.passes = {"lower-tensorflow"}};
        const Conversion whole = convert(model, {}, options);
        const Node& a = nodeNamed(model, "a");
        const Step& step = whole.steps.at(lineageOf(whole, a).steps.at(0));
        QCOMPARE(step.node->id, a.id);
        QCOMPARE(whole.result.node(lineageOf(whole, a).heirs.back()).name, "a");

        options.skippedRewrites = {keyOf(step.rewrite.rule, step.node.get())};
        const Conversion skipping = convert(model, {}, options);
        QCOMPARE(domains(skipping), "tf ai.onnx");
        QVERIFY(lineageOf(skipping, a).declines.at(0).second->skipped);

        options.skippedRewrites.clear();
        options.onlyNodes["lower-tensorflow"] = {a.origins()};
        QCOMPARE(domains(convert(model, {}, options)), "ai.onnx tf");
    }
};

QTEST_APPLESS_MAIN(VerificationTest)
#include "verification_test.moc"
