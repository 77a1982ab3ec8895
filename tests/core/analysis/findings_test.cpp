#include "core/analysis/findings.h"
#include "core/infer/symbol_conflicts.h"
#include "core/ops/signature_catalog.h"
#include "tests/support/compare.h"
#include "tests/support/models.h"
#include "tests/support/tf_sketch.h"

#include <QRegularExpression>

#include <algorithm>

using namespace opscope;
using namespace opscope::test;

namespace {

using Lines = std::vector<std::string>;

std::vector<Finding> findingsOf(const Model& model, FindingKind kind, const Registry& registry = {})
{
    std::vector<Finding> findings = analyse(model, registry, inferFacts(model, registry));
    std::erase_if(findings, [&](const Finding& finding) { return finding.kind != kind; });
    return findings;
}

std::string namesOf(const Model& model, const Finding& finding)
{
    Lines names;
    for (const NodeId id : finding.nodes)
        names.push_back(model.label(model.node(id)));
    return join(names, " ");
}

} // namespace

class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    void anAssertsSubgraphIsWhatExistsOnlyForIt()
    {
        const Model model = tfSketch(Lines{"x = input", "shared = 1", "own = 2", "ok = Less shared own"} +
                                         guardedAssert("ok") + Lines{"y = Mul x shared ^guard/Merge"},
                                     {"y"});
        const std::vector<Finding> asserts = findingsOf(model, FindingKind::Assert);
        QCOMPARE(asserts.size(), 1);
        QCOMPARE(namesOf(model, asserts[0]), "own ok guard/Switch guard/true guard/false guard/NoOp guard/passed "
                                             "guard/data guard/Assert guard/failed guard/Merge");
        QVERIFY(findingsOf(model, FindingKind::NoOp).empty());
        QCOMPARE(namesOf(model, findingsOf(model, FindingKind::ControlEdge).back()), "guard/Merge");
    }

    void whatOnnxRuntimeTakesRunsWithAFinding_data()
    {
        QTest::addColumn<QString>("graph");
        QTest::addColumn<QString>("finding");
        QTest::addColumn<QString>("result");
        QTest::newRow("pads and auto_pad")
            << R"(() => (y) <float[1, 1, 3] x = {1, 3, 2}> { y = MaxPool<kernel_shape = [2], pads = [1, 1], auto_pad = "VALID">(x) })"
            << "both pads and auto_pad"
            << "[[[3, 3]]]";
        QTest::newRow("a wider scale") << "() => (y) <float[2] x = {1, 3}, float[2] s = {1, 2}> { h = Cast<to = 10>(x) "
                                          "y = LayerNormalization<epsilon = 0.0>(h, s) }"
                                       << "only before opset 17"
                                       << "[-1, 2]";
    }

    void whatOnnxRuntimeTakesRunsWithAFinding()
    {
        QFETCH(QString, graph);
        QFETCH(const QString, finding);
        QFETCH(const QString, result);
        const Model model = onnxModel("g " + graph.replace("(y)", "(float[] y)").toStdString(), 13);
        VERIFY_CONTAINS(findingsOf(model, FindingKind::Ambiguous).at(0).message, finding.toStdString());
        COMPARE_DATA(runByName(model, {}).front(), tensorOf(DType::Float32, result.toStdString()));
    }

    void anAttributeOfANewerTensorFlowIsIgnoredWithAFinding()
    {
        const Model model = tfModel(R"(
            node { name: "x" op: "Placeholder" attr { key: "dtype" value { type: DT_FLOAT } } }
            node { name: "y" op: "Neg" input: "x" attr { key: "T" value { type: DT_FLOAT } }
                   attr { key: "novel" value { b: true } } })");
        VERIFY_CONTAINS(findingsOf(model, FindingKind::Ambiguous).at(0).message, "“novel”");
        COMPARE_DATA(runByName(model, {{"x", tensorOf(DType::Float32, "2")}}).front(), tensorOf(DType::Float32, "-2"));
    }

    void theMessageThatTensorFlowLeavesUnusedBelongsToItsAssert()
    {
        const Model model = tfSketch({"p = flag", "Assert/Const = 1", "other/Const = 2",
                                      "Assert/AssertGuard/Assert = Assert p p", "y = LogicalNot p"},
                                     {"y"});
        QCOMPARE(namesOf(model, findingsOf(model, FindingKind::Assert).at(0)),
                 "Assert/Const Assert/AssertGuard/Assert");
    }

    void aValueThatWaitsForAnAssertIsNotPartOfIt()
    {
        const Model model = tfSketch(
            {"x = input", "p = flag", "check = Assert p x", "held = Identity x ^check", "y = Neg held"}, {"y"});
        QCOMPARE(namesOf(model, findingsOf(model, FindingKind::Assert).at(0)), "p check");
    }

    void aNoOpsSubgraphHoldsWhatOnlyItWaitsFor()
    {
        const Model model = tfSketch(
            {"x = input", "side = Exp x", "used = Abs x", "group = NoOp ^side ^used", "y = Neg used ^group"}, {"y"});
        QCOMPARE(namesOf(model, findingsOf(model, FindingKind::NoOp).at(0)), "side group");
    }

    void unsupportedOpsSayHowTheyAreReached()
    {
        const Model model =
            tfSketch({"x = input", "v = variable", "needed = Odd x", "ordered = Odd x", "unused = Odd x",
                      "written = Odd x", "write = Assign v written", "y = Mul needed v ^ordered ^write"},
                     {"y"});
        std::vector<Reach> reaches;
        for (const Finding& finding : findingsOf(model, FindingKind::UnsupportedOp))
            reaches.push_back(finding.reach);
        QCOMPARE(reaches, (std::vector{Reach::Needed, Reach::ControlOnly, Reach::Unused, Reach::Needed}));
    }

    void needIsFollowedThroughCalls()
    {
        const Model model =
            onnxModel(R"(g (float[2] x) => (float[2] y) { a = Odd(x) b = Odd(x) y, spare = local.Pair(a, b) }
            <domain: "local", opset_import: ["" : 17]> Pair (p, q) => (r, s) { r = Neg(p) s = Neg(q) })");
        const std::vector<Finding> findings = findingsOf(model, FindingKind::UnsupportedOp);
        QCOMPARE(findings.at(0).reach, Reach::Needed);
        QCOMPARE(findings.at(1).reach, Reach::Unused);
    }

    void aGraphThatEndsInAnAssertRunsIt()
    {
        const Model model =
            tfSketch({"x = input", "y = Neg x", "assert_less/Assert/Const = 1", "assert_less/Less = Less y y",
                      "p = flag", "assert_less/Assert/Assert = Assert p assert_less/Less"},
                     {});
        QCOMPARE(model.mainGraph().outputs.size(), 1);
        QCOMPARE(model.mainGraph().outputs[0].name, "y");
        const NamedData inputs{{"x", tensorOf(DType::Float32, "[1, 2]")}, {"p", Tensor::scalar(false)}};
        VERIFY_CONTAINS(errorOf([&] { runByName(model, inputs); }), "assertion failed");
    }

    void oneDimensionNameWithTwoSizesIsNoted()
    {
        const Model model = onnxModel("g (float[n] x, float[n] w) => (float[n] y) { y = Add(x, w) }");
        const Tensor pair = tensorOf(DType::Float32, "[1, 2]");
        QVERIFY(symbolConflicts(model, feedsOf(model, {{"x", pair}, {"w", pair}})).empty());
        VERIFY_CONTAINS(
            symbolConflicts(model, feedsOf(model, {{"x", pair}, {"w", tensorOf(DType::Float32, "[1]")}})).at(0),
            "“n” is 2 in “x” but 1 in “w”");
    }

    void aForeignOpIsUnsupportedUntilItIsMapped()
    {
        const Model model = onnxModel("g (float[2] x) => (float[2] y) { y = AddV2(x, x) }");
        const Finding finding = findingsOf(model, FindingKind::UnsupportedOp).at(0);
        QCOMPARE(toString(finding.suggestion.value()), "tf::AddV2");

        Registry registry;
        registry.addMapping({.from = nodeNamed(model, "y").op, .as = finding.suggestion});
        QVERIFY(findingsOf(model, FindingKind::UnsupportedOp, registry).empty());
        COMPARE_DATA(runByName(model, {{"x", tensorOf(DType::Float32, "[1, -4]")}}, {}, registry)[0],
                     tensorOf(DType::Float32, "[2, -8]"));
    }

    void faultsAreFindingsOnTheirNode_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<int>("opset");
        QTest::addColumn<QString>("message");
        QTest::newRow("missing input") << "y = Add(x)" << 17 << "required input “B” is missing";
        QTest::newRow("extra input") << "y = Relu(x, x)" << 17 << "has 2 inputs";
        QTest::newRow("wrong dtype") << "y = Sqrt(i)" << 17 << "“X” is int32";
        QTest::newRow("two dtypes") << "y = Add(x, i)" << 17 << "must have one type";
        QTest::newRow("missing attribute") << "y = Concat(x, x)" << 17 << "required attribute “axis”";
        QTest::newRow("attribute's type") << "y = LeakyRelu<alpha = \"much\">(x)" << 17 << "must be of type float";
        QTest::newRow("attribute's value") << "y = Softmax<axis = 3>(x)" << 17 << "axis 3 is out of range";
        QTest::newRow("old form, new opset") << "y = Clip<min = 0.0>(x)" << 13 << "no attribute “min”";
        QTest::newRow("new form, old opset") << "y = Clip(x, x)" << 9 << "has 2 inputs";
        QTest::newRow("newer than the library") << "y = ReduceMean<axes = [0]>(x)" << 18 << "no attribute “axes”";
        QTest::newRow("dangling input") << "y = Add(x, nowhere)" << 17 << "“nowhere” is not made by any node";
        QTest::newRow("cycle") << "y = Add(x, z) z = Neg(y)" << 17 << "cycle";
    }

    void faultsAreFindingsOnTheirNode()
    {
        QFETCH(QString, body);
        QFETCH(int, opset);
        QFETCH(QString, message);
        const Model model =
            onnxModel("g (float[2] x, int32[2] i) => (float[2] y) { " + body.toStdString() + " }", opset);
        const std::vector<Finding> faults = findingsOf(model, FindingKind::Invalid);
        QCOMPARE(faults.size(), 1);
        QCOMPARE(faults[0].node, nodeNamed(model, "y").id);
        VERIFY_CONTAINS(faults[0].message, message.toStdString());
        const NamedData inputs{{"x", tensorOf(DType::Float32, "[1, 2]")}, {"i", tensorOf(DType::Int32, "[1, 2]")}};
        VERIFY_CONTAINS(errorOf([&] { runByName(model, inputs); }), "node “y”");
    }

    void aStoredShapeThatDisagreesIsAFinding()
    {
        const Model model = onnxModel("g (float[2] x) => (float[3] y) { y = Relu(x) }");
        VERIFY_CONTAINS(findingsOf(model, FindingKind::ShapeMismatch).at(0).message, "float32 3, but it is float32 2");
    }

    void anOpsetFromTheFutureIsNotGuessedAt()
    {
        const Model model = onnxModel("g (float[2] x) => (float[2] y) { y = Relu(x) }", newestOpset + 1);
        VERIFY_CONTAINS(findingsOf(model, FindingKind::UnsupportedOp).at(0).message, "newer than any");
    }

    void everyTabulatedSignatureParses()
    {
        int count = 0;
        for (const Dialect& dialect : dialects()) {
            const QRegularExpression line(R"(^(\S+)::(\S+) (\d+) )", QRegularExpression::MultilineOption);
            for (const auto& match :
                 line.globalMatch(QString::fromUtf8(dialect.signatures.data(), std::ssize(dialect.signatures)))) {
                const OpId op{match.captured(1).toStdString(), match.captured(2).toStdString(),
                              match.captured(3).toInt()};
                QCOMPARE(standardSignature(op)->since, op.version);
                ++count;
            }
        }
        QVERIFY(count > 1000);
    }

    void definitionsAreCompleteAndDoNotOverlap()
    {
        const std::vector<const OpDefinition*> all = Registry::builtIns();
        for (const OpDefinition* op : all) {
            const OpId last{op->domain, op->name,
                            op->domain == onnxDomain ? std::min(op->lastVersion, newestOpset) : op->firstVersion};
            QVERIFY2(op->rule || op->expansion, op->name.c_str());
            QVERIFY2(Registry::builtIn(last).definition == op, op->name.c_str());
        }
    }
};

QTEST_APPLESS_MAIN(FindingsTest)
#include "findings_test.moc"
