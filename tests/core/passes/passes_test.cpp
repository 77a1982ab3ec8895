#include "core/ir/editor.h"
#include "core/ops/expander.h"
#include "core/rewrite/driver.h"
#include "core/rewrite/rewriting.h"
#include "core/rewrite/target.h"
#include "importers/files.h"
#include "importers/mappings/mapping_file.h"
#include "tests/support/compare.h"
#include "tests/support/model_text.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"
#include "tests/support/tf_sketch.h"

#include <QRegularExpression>

using namespace opscope;
using namespace opscope::test;

namespace {

using Lines = std::vector<std::string>;

QString textOf(const Model& model)
{
    return QString::fromStdString(graphText(model, model.mainGraph().id)).trimmed().replace('\n', "; ");
}

Conversion only(const Lines& passes, const Model& model, bool keepAsserts = false, const Registry& registry = {})
{
    return convert(model, registry, {.passes = passes, .skip = {"legalize"}, .keepAsserts = keepAsserts});
}

/// The ops of the main graph, in order.
QString opsOf(const Model& model)
{
    static const QRegularExpression call(R"(([\w:]+)\()");
    QStringList ops;
    for (const QRegularExpressionMatch& match : call.globalMatch(textOf(model)))
        ops << match.captured(1);
    return ops.join(' ');
}

/// Walks the history forwards and back. Says at which position the outputs, or the undone model, first differ.
std::string walkHistory(const Model& original, const Conversion& conversion, const NamedData& inputs,
                        const Registry& registry = {})
{
    const Feeds feeds = feedsOf(original, inputs);
    const std::vector<Data> expected = run(original, registry, feeds, wholeModel(original));
    Model model = original;
    QStringList texts{textOf(model)};
    for (size_t step = 0; step < conversion.steps.size(); ++step) {
        conversion.seek(model, step, step + 1);
        texts << textOf(model);
        const std::vector<Data> actual = run(model, registry, feeds, wholeModel(model));
        for (size_t i = 0; i < expected.size(); ++i) {
            if (const std::string found = difference(actual.at(i), expected[i], {1e-5, 1e-6}); !found.empty())
                return tr("after %1: %2", conversion.steps[step].rewrite.description, found);
        }
    }
    if (texts.back() != textOf(conversion.result))
        return "replaying gives another result";
    for (size_t step = conversion.steps.size(); step > 0; --step) {
        conversion.seek(model, step, step - 1);
        if (textOf(model) != texts[static_cast<qsizetype>(step) - 1])
            return tr("undoing step %1 gives another model", step);
    }
    return model.nodeCount() == original.nodeCount() ? "" : "undoing leaves nodes behind";
}

Tensor floats(std::string_view literal)
{
    return tensorOf(DType::Float32, literal);
}

Model sample(const std::string& name)
{
    return tfModel(readFile(sourcePath("resources/samples/" + name)));
}

} // namespace

class PassesTest : public QObject {
    Q_OBJECT

private slots:
    void aGuardedAssertGoesInOneStep()
    {
        const Model model =
            tfSketch(Lines{"x = input", "p = flag"} + guardedAssert("p") + Lines{"y = Neg x ^guard/Merge"}, {"y"});
        const Conversion conversion = only({"strip-asserts"}, model);
        QCOMPARE(conversion.steps.size(), 1);
        QCOMPARE(textOf(conversion.result), "x = tf::Placeholder(); p = tf::Placeholder(); y = tf::Neg(x); return y");
    }

    void aKeptAssertFiresAtEveryStep()
    {
        Model model = tfSketch(Lines{"x = input", "p = flag"} + guardedAssert("p") +
                                   Lines{"group = NoOp ^guard/Merge", "held = Identity x ^group", "y = Neg held"},
                               {"y"});
        const Feeds feeds = feedsOf(model, {{"x", floats("[1, 2]")}, {"p", Tensor::scalar(false)}});
        const Conversion conversion = convert(model, {}, {.keepAsserts = true});
        QVERIFY(conversion.steps.size() > 2);
        for (size_t step = 0; step < conversion.steps.size(); ++step) {
            conversion.seek(model, step, step + 1);
            VERIFY_CONTAINS(errorOf([&] { run(model, {}, feeds, wholeModel(model)); }), "guard/Assert");
        }
    }

    void strippingKeepsTheOrderOfWrites()
    {
        const Model model =
            tfSketch({"x = input", "p = flag", "v = variable", "first = Assign v x", "gap = NoOp ^first",
                      "check = Assert p x ^gap", "twice = AddV2 x x ^check", "second = AssignAdd v twice",
                      "idle = Exp x", "done = NoOp ^second ^idle", "y = Mul v x ^done"},
                     {"y"});
        const Conversion conversion = only({"strip-asserts"}, model);
        QCOMPARE(textOf(conversion.result),
                 "x = tf::Placeholder(); p = tf::Placeholder(); v = tf::VariableV2(); first = tf::Assign(v, x); "
                 "twice = tf::AddV2(x, x) after(first); second = tf::AssignAdd(v, twice); "
                 "y = tf::Mul(v, x) after(second); return y");
        COMPARE_DATA(runByName(conversion.result, {{"x", floats("[1, 2]")}})[0], floats("[3, 12]"));
    }

    void strippingKeepsNodesOnTheirBranch()
    {
        const Model model = tfSketch({"p = flag", "s = Switch p p", "t = Identity s:1", "f = Identity s",
                                      "wait = NoOp ^t", "one = 1 ^wait", "two = 2 ^f", "y = Merge one two"},
                                     {"y"});
        const Conversion conversion = convert(model, {});
        QVERIFY(!opsOf(conversion.result).contains("NoOp"));
        for (const bool flag : {false, true})
            QCOMPARE(walkHistory(model, conversion, {{"p", Tensor::scalar(flag)}}), "");
        QCOMPARE(opsOf(conversion.result), "If");
    }

    void anUnusedInputStaysOnlyIfTheFileStatesIt()
    {
        const Model graphDef = tfSketch({"x = input", "unused = flag", "y = Neg x"}, {"y"});
        QCOMPARE(convert(graphDef, {}).result.mainGraph().inputs.size(), 1);
        const Model onnx = onnxModel("g (float[2] x, bool unused) => (float[2] y) { y = Neg(x) }");
        QCOMPARE(convert(onnx, {}).result.mainGraph().inputs.size(), 2);
    }

    void identitiesGoUnlessAnOutputNeedsThem()
    {
        const Model model = onnxModel("g (float[2] x) => (float[2] y, float[2] z) { a = Identity(x) b = Dropout(a) "
                                      "c = Neg(b) y = Identity(c) z = Identity(x) }");
        const Conversion conversion = only({"remove-identities"}, model);
        QCOMPARE(textOf(conversion.result), "c = Neg(x); z = Identity(x); return c, z");
        QCOMPARE(conversion.result.mainGraph().outputs[0].name, "y");
    }

    void functionsAreInlinedWithTheirAttributes()
    {
        const Model model = onnxModel(
            R"(g (float[2] x) => (float[2] y) { a = local.Leak<slope = 0.5>(x) y = local.Leak<slope = 0.25>(a) }
            <domain: "local", opset_import: ["" : 17]> Leak <slope> (v) => (w) { w = LeakyRelu<alpha: float = @slope>(v) })");
        const Conversion conversion = only({"inline-functions"}, model);
        QCOMPARE(textOf(conversion.result), "a = LeakyRelu(x); y = LeakyRelu(a); return y");
        QCOMPARE(conversion.result.graphs().size(), 1);
        COMPARE_DATA(runByName(conversion.result, {{"x", floats("[8, -8]")}})[0], floats("[8, -1]"));
    }

    void aFunctionThatCallsItselfIsDeclined()
    {
        const Model model = onnxModel(R"(g (float[2] x) => (float[2] y) { y = local.Again(x) }
            <domain: "local", opset_import: ["" : 17, "local" : 1]> Again (v) => (w) { w = local.Again(v) })");
        VERIFY_CONTAINS(only({"inline-functions"}, model).passes[0].declines.at(0).reason, "calls itself");
    }

    void callsAndBranchesBecomeOnnx()
    {
        const Model model = sample("branches_and_calls.pbtxt");
        const Conversion conversion = convert(model, {});
        QCOMPARE(opsOf(conversion.result), "MatMul Relu ReduceMean Size Min Cast Div Greater If Div Add Mul");
        QCOMPARE(exportOpset(conversion, {}), 17);
        for (const char* x : {"[[9, -8, 7], [-9, 8, -7]]", "[[0.1, 0, 0]]"})
            QCOMPARE(walkHistory(model, conversion, {{"x", floats(x)}}), "");
    }

    void aReplacementInheritsItsValueAndKnowsItsSource()
    {
        const Model model = tfSketch({"x = input", "y = SquaredDifference x x"}, {"y"});
        const Node& source = nodeNamed(model, "y");
        const Model result = convert(model, {}).result;
        QCOMPARE(result.producer(source.outputs[0])->op.domain, onnxDomain);
        QCOMPARE(result.producer(source.outputs[0])->name, "y");
        for (const NodeId id : result.nodesOf(result.mainGraph().id))
            QCOMPARE(result.node(id).sources, std::vector{source.id});
    }

    void oldOpsetsAreUpgraded()
    {
        const Model model = onnxModel("g (float[1, 2] x) => (float[2] y) { a = Clip<min = 0.0, max = 6.0>(x) "
                                      "b = Squeeze<axes = [0]>(a) y = Neg(b) }",
                                      9);
        const Conversion conversion = convert(model, {});
        QCOMPARE(textOf(conversion.result), "a = Clip(x, 0, 6); b = Squeeze(a, [0]); y = Neg(b); return y");
        QCOMPARE(nodeNamed(conversion.result, "y").op.version, 17);
        QCOMPARE(walkHistory(model, conversion, {{"x", floats("[[-1, 7]]")}}), "");
    }

    void decompositionIsOptionalAndKeepsTheResult()
    {
        const Model model = onnxModel(R"(g (float[1, 2, 1] x) => (float[1, 2] y)
            <float[2, 2, 1] w = {1, 2, 3, 4}, float[2] b = {1, -1}, float[2] v = {4, 9}, float[2, 2] m = {1, 2, 0, 1}> {
            c = Conv(x, w, b) n = BatchNormalization(c, v, b, b, v) s = Sum(n, c, x) one = Min(s) top = Max(one, n, x)
            f = Flatten(top) y = Gemm<alpha = 0.5, beta = 2.0, transB = 1>(f, m, b) })");
        QCOMPARE(opsOf(convert(model, {}).result), "Conv BatchNormalization Sum Max Flatten Gemm");
        const Conversion conversion = convert(model, {}, {.passes = {"decompose", "fold-constants"}});
        QCOMPARE(opsOf(conversion.result), "Conv Add Sub Mul Add Add Add Max Max Flatten Gemm Mul Add");
        QCOMPARE(walkHistory(model, conversion, {{"x", floats("[[[1.5], [-2]]]")}}), "");

        const Model scale = onnxModel("g (float[2] x) => (float[2] y) { y = Scale<scale = 3.0>(x) }", 7);
        QCOMPARE(textOf(only({"decompose"}, scale).result), "y = Mul(x, 3); return y");
    }

    void foldingLeavesWhatMayChange()
    {
        const Model model = onnxModel(
            R"(g (float[n, 2] x) => (float[2] y, int64[2] s, int64 w, float[2] r) <float[2] c = {1, 2}, int64 k = {1}> {
            a = Neg(c) y = Mul(a, c) s = Shape(x) w = Gather(s, k) r = RandomUniformLike(c) })");
        QCOMPARE(textOf(only({"fold-constants"}, model).result),
                 "s = Shape(x); r = RandomUniformLike([1, 2]); return [-1, -4], s, 2, r");
    }

    void deadNodesGoButInputsStay()
    {
        const Model model =
            onnxModel("g (float[2] x, float[2] spare) => (float[2] y) { a = Odd(spare) b = Neg(a) y = Abs(x) }");
        const Conversion conversion = convert(model, {});
        QCOMPARE(textOf(conversion.result), "y = Abs(x); return y");
        QCOMPARE(conversion.result.mainGraph().inputs.size(), 2);
        QCOMPARE(exportOpset(conversion, {}), 17);
    }

    void aMappingOfAKnownOpChangesOnlyItsConversion()
    {
        const Model model = onnxModel("g (float[2] x) => (float[2] y) { y = Relu(x) }");
        Registry registry;
        registry.addMapping(makeMapping("ai.onnx::Relu", "", "(v) => (w) { r = Relu(v) w = Neg(r) }"));
        const NamedData inputs{{"x", floats("[3, -3]")}};
        COMPARE_DATA(runByName(model, inputs, {}, registry)[0], floats("[3, 0]"));
        COMPARE_DATA(runByName(convert(model, registry).result, inputs, {}, registry)[0], floats("[-3, 0]"));
    }

    void aMappingSeesTheDefaultsOfItsOp()
    {
        const Model model = onnxModel("g (float[1] x) => (float[1] y) { y = LeakyRelu(x) }");
        Registry registry;
        registry.addMapping(
            makeMapping("ai.onnx::LeakyRelu", "",
                        "<alpha> (v) => (w) { a = Constant<value_float: float = @alpha>() w = PRelu(v, a) }"));
        COMPARE_DATA(runByName(convert(model, registry).result, {{"x", floats("[-200]")}})[0], floats("[-2]"));
    }

    void aFaultyMappingIsRefused_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("reason");
        QTest::newRow("recursive") << "(v) => (w) { u = com.example.Odd(v) w = com.example.Odd(u) }"
                                   << "uses the op that it defines";
        QTest::newRow("misspelt") << "<alhpa> (v) => (w) { w = Elu<alpha: float = @alhpa>(v) }"
                                  << "“alhpa”, but the node has “alpha”";
    }

    void aFaultyMappingIsRefused()
    {
        QFETCH(QString, body);
        QFETCH(QString, reason);
        const Model model = onnxModel("g (float[1] x) => (float[1] y) { y = com.example.Odd<alpha = 2.0>(x) }");
        Registry registry;
        registry.addMapping(makeMapping("com.example::Odd", "", body.toStdString()));
        VERIFY_CONTAINS(errorOf([&] { exportOpset(convert(model, registry), registry); }), reason.toStdString());
    }

    void anUnusedInputOfUnknownRankGoes()
    {
        Model model = tfSketch({"x = input", "labels = input", "y = Neg x"}, {"y"});
        Value labels = model.value(nodeNamed(model, "labels").outputs[0]);
        labels.declared.shape.reset();
        model.put(labels);
        QCOMPARE(convert(model, {}).result.mainGraph().inputs.size(), 1);
    }

    void exportListsWhatIsLeft()
    {
        const Model model = sample("guarded_classifier.pbtxt");
        VERIFY_CONTAINS(errorOf([&] { exportOpset(convert(model, {}), {}); }), "“dense/activation” (tf::HardSwish)");
        VERIFY_CONTAINS(errorOf([&] { convert(model, {}, {.skip = {"fold"}}); }), "no pass “fold”");
    }

    void theDriverRefusesABrokenPatch_data()
    {
        QTest::addColumn<bool>("changesType");
        QTest::addColumn<QString>("reason");
        QTest::newRow("other type") << true << "would turn float32 2 into int32 2";
        QTest::newRow("dangling value") << false << "still used";
    }

    void theDriverRefusesABrokenPatch()
    {
        QFETCH(bool, changesType);
        QFETCH(QString, reason);
        const Model model = onnxModel("g (float[2] x) => (float[2] y) { y = Relu(x) }");
        const auto start = [&](const PassContext& context) -> Rule {
            return [&](const Node& node) -> Rewrite {
                if (changesType)
                    return expandNode(
                        context, node, [](Expander& e) { e.setOutput(0, cast(e.input(0), DType::Int32)); }, "bad");
                Editor editor(context.model);
                editor.remove(node.id);
                return {"bad", "", editor.finish()};
            };
        };
        Conversion conversion{{}, {}, model, inferFacts(model, {})};
        runPass({"broken", "", start}, {}, {}, conversion);
        QVERIFY(conversion.steps.empty());
        VERIFY_CONTAINS(conversion.passes[0].declines.at(0).reason, reason.toStdString());
        QCOMPARE(textOf(conversion.result), textOf(model));
    }
};

QTEST_APPLESS_MAIN(PassesTest)
#include "passes_test.moc"
