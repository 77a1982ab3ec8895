#include "core/analysis/tensors/statistics.h"
#include "core/base/job.h"
#include "core/run/names.h"
#include "core/run/samples.h"
#include "core/run/value_cache.h"
#include "tests/support/compare.h"
#include "tests/support/models.h"

using namespace opscope;
using namespace opscope::test;

namespace {

Tensor floats(std::string_view literal)
{
    return tensorOf(DType::Float32, literal);
}

/// Runs the whole model, and lists the nodes that ran.
std::string nodesThatRun(const Model& model, const NamedData& inputs, ValueCache* cache = nullptr)
{
    std::vector<std::string> labels;
    RunRequest request = wholeModel(model);
    request.observer = [&](const auto&, const Node& node, const auto&) { labels.push_back(model.label(node)); };
    run(model, {}, feedsOf(model, inputs), request, cache);
    return join(labels, " ");
}

Model twoBranches()
{
    return onnxModel(
        "g (float[N] p, float[N] q) => (float[N] y) { a = Neg(p) b = Abs(q) y = Add(a, b) z = Unknown(y) }");
}

Model countingLoop()
{
    return onnxModel(
        "g (int64 n, float x) => (float y) { y = Loop<body = b (int64 i, bool c, float s) => (bool c, float t) {"
        "t = Add(s, x) other = Unknown(s) }>(n, , x) }");
}

std::string tfNode(const std::string& name, const std::string& op, const std::string& rest = {})
{
    return "node { name: '" + name + "' op: '" + op + "' " + rest + " }";
}

std::string tfInput(const std::string& name, const std::string& type)
{
    return tfNode(name, "Placeholder", "attr { key: 'dtype' value { type: " + type + " } }");
}

const std::string ofFloats = " attr { key: 'T' value { type: DT_FLOAT } }";

} // namespace

class InterpreterTest : public QObject {
    Q_OBJECT

private slots:
    void runsOnlyAncestors()
    {
        const Model model = twoBranches();
        QCOMPARE(nodesThatRun(model, {{"p", floats("[1]")}, {"q", floats("[2]")}}), "a b y");
        QCOMPARE(nodesThatRun(model, {{"a", floats("[1]")}, {"q", floats("[2]")}}), "b y");
        VERIFY_CONTAINS(errorOf([&] {
                            runByName(model, {{"p", floats("[1]")}});
                        }),
                        "no value is given for the input “q”");
        VERIFY_CONTAINS(errorOf([&] { runByName(model, {{"p", floats("1")}}); }), "must be float32 N");
    }

    void probesInsideABody()
    {
        const Model model = countingLoop();
        const auto probeAfter = [&](int64_t trips) {
            const Feeds feeds = feedsOf(model, {{"n", Tensor::scalar(trips)}, {"x", floats("2")}});
            return probe(model, {}, feeds, {nodeNamed(model, "y").id}, nodeNamed(model, "t").id);
        };
        const Probe first = probeAfter(5);
        QVERIFY(first.reached && !first.error);
        COMPARE_DATA(first.values.outputs.at(0), floats("4"));
        QVERIFY(!probeAfter(0).reached);
    }

    void aBranchNotTakenIsDead()
    {
        const Model model = tfModel(
            tfInput("x", "DT_FLOAT") + tfInput("p", "DT_BOOL") + tfNode("s", "Switch", "input: ['x', 'p']" + ofFloats) +
            tfNode("n", "Neg", "input: 's:1'" + ofFloats) +
            tfNode("y", "Merge", "input: ['s', 'n'] attr { key: 'N' value { i: 2 } }" + ofFloats));
        const NamedData no{{"x", floats("3")}, {"p", Tensor::scalar(false)}};
        COMPARE_DATA(runByName(model, no)[0], floats("3"));
        COMPARE_DATA(runByName(model, {{"x", floats("3")}, {"p", Tensor::scalar(true)}})[0], floats("-3"));
        VERIFY_CONTAINS(errorOf([&] { runByName(model, no, {"n"}); }), "not taken");
    }

    void anEndlessLoopCanBeCancelled()
    {
        const Model model = countingLoop();
        JobState job;
        const JobScope scope(&job);
        int steps = 0;
        RunRequest request = wholeModel(model);
        request.observer = [&](const auto&...) { job.cancelled = ++steps >= 100; };
        const Feeds feeds = feedsOf(model, {{"n", Tensor::scalar(INT64_MAX)}, {"x", floats("1")}});
        QVERIFY_THROWS_EXCEPTION(Cancelled, run(model, {}, feeds, request));
        QCOMPARE(steps, 100);
    }

    void refusesATensorPastTheLimit()
    {
        const Model model = onnxModel("g (int64[2] s) => (float[A, B] y) { y = ConstantOfShape(s) }");
        VERIFY_CONTAINS(errorOf([&] { runByName(model, {{"s", Tensor::ints({1 << 25, 1 << 25})}}); }), "memory limit");
    }

    void runsADeepChain()
    {
        constexpr int depth = 100'001;
        std::string text = "g (float v0) => (float v" + std::to_string(depth) + ") {";
        for (int i = depth; i > 0; --i)
            text += " v" + std::to_string(i) + " = Neg(v" + std::to_string(i - 1) + ')';
        COMPARE_DATA(runByName(onnxModel(text + '}'), {{"v0", floats("2")}})[0], floats("-2"));
    }

    void cacheRecomputesOnlyWhatChanged()
    {
        const Model model = twoBranches();
        ValueCache cache(1 << 20);
        NamedData inputs{{"p", floats("[1]")}, {"q", floats("[2]")}};
        QCOMPARE(nodesThatRun(model, inputs, &cache), "a b y");
        QCOMPARE(nodesThatRun(model, inputs, &cache), "");
        inputs["q"] = floats("[5]");
        QCOMPARE(nodesThatRun(model, inputs, &cache), "b y");
        inputs["a"] = floats("[7]");
        QCOMPARE(nodesThatRun(model, inputs, &cache), "y");
        inputs.erase("a");
        const auto probeSum = [&] {
            return probe(model, {}, feedsOf(model, inputs), {}, nodeNamed(model, "y").id, &cache);
        };
        QCOMPARE(probeSum().nodesRun, 2);
        const Probe again = probeSum();
        QCOMPARE(again.nodesRun, 0);
        COMPARE_DATA(again.values.inputs.at(0), floats("[-1]"));
        COMPARE_DATA(again.values.outputs.at(0), floats("[4]"));
    }

    void cacheFollowsValuesIntoBodies()
    {
        const Model model =
            onnxModel("g (bool c, float x) => (float y) {"
                      "y = If<then_branch = a () => (float x) {}, else_branch = b () => (float x) {}>(c) }");
        ValueCache cache(1 << 20);
        for (const char* x : {"1", "2"}) {
            const Feeds feeds = feedsOf(model, {{"c", Tensor::scalar(true)}, {"x", floats(x)}});
            COMPARE_DATA(run(model, {}, feeds, wholeModel(model), &cache)[0], floats(x));
        }
    }

    void cacheKeepsToItsBudget()
    {
        const Model model = twoBranches();
        const Tensor large = Tensor::zeros(DType::Float32, {1000});
        const Feeds feeds = feedsOf(model, {{"p", large}, {"q", large}});
        ValueCache cache(5000);
        run(model, {}, feeds, wholeModel(model), &cache);
        QVERIFY(cache.byteSize() > 4000 && cache.byteSize() <= 5000);
        const Probe evicted = probe(model, {}, feeds, {}, nodeNamed(model, "y").id, &cache);
        QCOMPARE(evicted.nodesRun, 2);
        COMPARE_DATA(evicted.values.outputs.at(0), large);
    }

    void cacheLetsAssertsFire()
    {
        const Model model = tfModel(
            tfInput("x", "DT_FLOAT") + tfInput("ok", "DT_BOOL") +
            tfNode("check", "Assert", "input: ['ok', 'ok'] attr { key: 'T' value { list { type: DT_BOOL } } }") +
            tfNode("y", "Neg", "input: ['x', '^check']" + ofFloats));
        ValueCache cache(1 << 20);
        const auto runWith = [&](bool ok) {
            nodesThatRun(model, {{"x", floats("1")}, {"ok", Tensor::scalar(ok)}}, &cache);
        };
        runWith(true);
        VERIFY_CONTAINS(errorOf([&] { runWith(false); }), "“check”");
        VERIFY_CONTAINS(errorOf([&] { runWith(false); }), "“check”");
    }

    void cacheKeepsNothingOfVariables()
    {
        const Model model =
            tfModel(tfInput("x", "DT_FLOAT") + tfNode("n", "Neg", "input: 'x'" + ofFloats) +
                    tfNode("v", "VariableV2",
                           "attr { key: 'dtype' value { type: DT_FLOAT } } attr { key: 'shape' value { shape {} } }") +
                    tfNode("set", "Assign", "input: ['v', 'n']" + ofFloats) +
                    tfNode("y", "Neg", "input: ['n', '^set']" + ofFloats));
        ValueCache cache(1 << 20);
        QCOMPARE(nodesThatRun(model, {{"x", floats("1")}}, &cache), "n v set y");
        QCOMPARE(nodesThatRun(model, {{"x", floats("1")}}, &cache), "v set y");
    }

    void suggestsNames()
    {
        const Model model = tfModel(tfInput("scope/images", "DT_FLOAT") + tfNode("init", "NoOp"));
        const auto refusal = [&](const char* name) { return errorOf([&] { findValue(model, name, Use::Fed); }); };
        QCOMPARE(findValue(model, "scope/images", Use::Fed), findValue(model, "scope/images:0", Use::Fetched));
        VERIFY_CONTAINS(refusal("scope/imgaes"), "did you mean “scope/images”");
        VERIFY_CONTAINS(refusal("images"), "did you mean “scope/images”");
        VERIFY_CONTAINS(refusal("init"), "yields no tensor");
        VERIFY_CONTAINS(refusal("other"), "the inputs are: scope/images");
    }

    void samplesSuitTheirUse()
    {
        const Model model = onnxModel(
            "g (int64[batch, n] ids, int64[batch, n] mask, float[b, 3, h, w] image, float[] any) => (float[a, b] y) {"
            "table = Constant<value = float[3] {1.0, 2.0, 3.0}>() y = Gather(table, ids) }");
        const Feeds feeds = sampleInputs(model);
        const auto sample = [&](const char* name) { return feeds.at(findValue(model, name, Use::Fed)).tensor(); };
        QCOMPARE(sample("mask").toInts(), Ints(8, 1));
        QCOMPARE(sample("ids").shape(), sample("mask").shape());
        QCOMPARE(sample("image").shape(), (Shape{1, 3, 224, 224}));
        QCOMPARE(sample("any").rank(), 0);
        const Statistics ids =
            statisticsOf(sampleInput(model, findValue(model, "ids", Use::Fed), Shape{9, 9}).tensor());
        QVERIFY(ids.minimum == 0 && ids.maximum == 2);
        const ValueId image = findValue(model, "image", Use::Fed);
        QVERIFY(identical(sampleInput(model, image).tensor(), sample("image")));
        QVERIFY(!identical(sampleInput(model, image, {}, 1).tensor(), sample("image")));
    }

    void statisticsCoverFiniteElements()
    {
        const Statistics mixed = statisticsOf(tensorOf(DType::Float16, "[0, 4, nan, inf, -inf]"));
        QCOMPARE((Ints{mixed.count, mixed.nans, mixed.infinities, mixed.zeros}), (Ints{5, 1, 2, 1}));
        QVERIFY(mixed.minimum == 0 && mixed.maximum == 4 && mixed.mean == 2 && mixed.deviation == 2);
        const Statistics huge = statisticsOf(tensorOf(DType::Float64, "[1e308, 1e308, -1e308, -1e308]"));
        QVERIFY(huge.mean == 0 && huge.deviation == 1e308);
        QVERIFY(!statisticsOf(floats("[nan]")).mean);
    }

    void drawsDoNotDependOnWhatElseWasOpened()
    {
        const auto drawn = [](int idsBetween) {
            // Another thread may take ids while a model is read.
            const Model read = onnxModel("g () => (float[4] y) { y = RandomUniform<shape = [4]>() }");
            Model model;
            model.put(read.mainGraph());
            model.put(read.value(read.mainGraph().outputs.front().value));
            Node node = nodeNamed(read, "y");
            for (int i = 0; i <= idsBetween; ++i)
                node.id = newNodeId();
            model.put(node);
            return runByName(model, {}).front();
        };
        COMPARE_DATA(drawn(0), drawn(7), {0, 0});
    }
};

QTEST_APPLESS_MAIN(InterpreterTest)
#include "interpreter_test.moc"
