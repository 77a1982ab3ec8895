// The jobs that reach outside: a runtime that is wrong, crashes or hangs; a user's command; data sets; targets.

#include "core/analysis/targets/kernel_table.h"
#include "core/base/job.h"
#include "core/base/search.h"
#include "core/compare/explanation.h"
#include "core/session/reduction.h"
#include "core/session/runtime_profile.h"
#include "importers/files.h"
#include "importers/open_model.h"
#include "importers/runtimes/environments.h"
#include "tests/support/compare.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"

#include <QTest>

#include <csignal>
#include <random>
#include <thread>

using namespace opscope;
using namespace opscope::test;

namespace {

constexpr const char* toy = "g (float[N] x) => (float[N] y) { a = Neg(x) b = Abs(a) y = Add(b, b) }";

Tensor floats(std::string_view literal)
{
    return tensorOf(DType::Float32, literal);
}

ModelSession sessionOf(const std::string& graph, const std::string& x = "[1, -2, 3]")
{
    ModelSession session{std::make_shared<const Model>(onnxModel(graph))};
    session.inputs.give({{session.original->mainGraph().inputs[0].value,
                          {.request = {InputRequest::Source::Literal, x}, .data = floats(x)}}});
    return session;
}

std::string remarksText(const Comparison& comparison)
{
    return join(remarksOn(comparison), " ");
}

std::string refusalsOf(const std::string& table, const std::string& graph)
{
    const ModelSession session{std::make_shared<const Model>(onnxModel(graph))};
    std::vector<std::string> messages;
    for (const Finding& finding :
         session.refusals(*session.original, KernelTable::builtIn(table) ? openTarget(table) : KernelTable(table)))
        messages.push_back(finding.message);
    return join(messages, "; ");
}

} // namespace

class RuntimesTest : public QObject {
    Q_OBJECT

    RuntimeChoice toyWith(const std::string& fault, double patience = 60) const
    {
        return {"/usr/bin/python3",
                sourcePath("tests/data/toy_adapter.py"),
                {},
                {{"fault", fault}, {"pid", m_scratch.path("pid")}},
                patience};
    }

    Comparison compareToy(const RuntimeChoice& choice) const
    {
        const ModelSession session = sessionOf(toy);
        return session.compare(*session.original, choice, {});
    }

    /// The second of three samples has the largest positive number, and the first has none.
    ModelSession withDataSet(const std::string& graph) const
    {
        std::filesystem::create_directories(m_scratch.path("set"));
        for (const auto& [name, x] : {std::pair("a", "[-1, -2]"), {"b", "[5, -1]"}, {"c", "[1, -9]"}})
            writeNpz({{"x", floats(x)}}, m_scratch.path("set/") + name + ".npz");
        ModelSession session = sessionOf(graph);
        std::vector<std::string> notes;
        session.inputs.give(session.readInputs(m_scratch.path("set"), notes));
        return session;
    }

    Scratch m_scratch;

private slots:
    void noneOfTheLeastSubsetCanBeSpared()
    {
        std::mt19937 engine(17); // NOLINT(bugprone-random-generator-seed)
        for (int round = 0; round < 200; ++round) {
            const size_t count = 1 + engine() % 60;
            const std::set<size_t> needed = {engine() % count, engine() % count, engine() % count};
            const auto holds = [&](const std::vector<size_t>& some) { return std::ranges::includes(some, needed); };
            QCOMPARE(leastSubset(count, holds), std::vector(needed.begin(), needed.end()));
        }
    }

    void aRightRuntimeIsNotBlamed()
    {
        const Comparison comparison = compareToy(toyWith("none"));
        QVERIFY(!comparison.fault && !comparison.firstDifference);
        QCOMPARE(outputPairsOf(comparison).at(0).first, "y");
    }

    void aFaultThatHidesWhenWatchedIsFound()
    {
        const Comparison comparison = compareToy(toyWith("wrong"));
        const RuntimeFault fault = comparison.fault.value_or(RuntimeFault());
        QCOMPARE(comparison.pairs.at(comparison.firstDifference.value_or(0)).a.name, "b");
        QCOMPARE(join(fault.optimizers), "DropAbs");
        QCOMPARE(fault.remedy, "toy.disable(['DropAbs'])");
        // [2, 4, 6] against [-2, 4, -6].
        const Difference& output = comparison.pairs.at(outputPairsOf(comparison).at(0).second).total;
        QVERIFY(std::abs(output.cosine - (-4.0 + 16 - 36) / 56) < 1e-12);
        QVERIFY(std::abs(output.signalToNoise - 10 * std::log10(56.0 / 160)) < 1e-12);
    }

    void aFailureIsAResult()
    {
        for (const auto& [kind, words] :
             {std::pair("crash", "last words"), {"refuse", "no kernel for Abs"}, {"hang", "no answer in 1 s"}}) {
            const Comparison comparison = compareToy(toyWith(kind, kind == std::string("hang") ? 1 : 60));
            const RuntimeFault fault = comparison.fault.value_or(RuntimeFault());
            VERIFY_CONTAINS(headlineOf(comparison), "Toy 1.0 does not run");
            VERIFY_CONTAINS(fault.failure, words);
            QCOMPARE(join(fault.optimizers), "DropAbs");
        }
    }

    void cancellingEndsTheChild()
    {
        const std::string file = m_scratch.path("pid");
        std::filesystem::remove(file);
        JobState job;
        const std::jthread canceller([&] {
            while (!std::filesystem::exists(file) || readFile(file).empty())
                std::this_thread::sleep_for(std::chrono::milliseconds(10));
            job.cancelled = true;
        });
        const JobScope scope(&job);
        QVERIFY_THROWS_EXCEPTION(Cancelled, compareToy(toyWith("hang")));
        QCOMPARE(kill(std::stoi(readFile(file)), 0), -1);
    }

    void whatCannotBeAskedIsAnError()
    {
        VERIFY_CONTAINS(errorOf([&] { compareToy({m_scratch.path("nothing"), "onnxruntime"}); }), "nothing");
        VERIFY_CONTAINS(errorOf([&] { compareToy({"/bin/true", "onnxruntime"}); }), "does not run opscope's script");
        VERIFY_CONTAINS(errorOf([&] { compareToy({"/usr/bin/python3", "caffe"}); }), "a runtime is one of");
        const std::string adapter = m_scratch.write("lacking.py", "import no_such_runtime");
        VERIFY_CONTAINS(errorOf([&] { compareToy({"/usr/bin/python3", adapter}); }), "pip install no_such_runtime");
    }

    void aKerasFileRunsNoCodeUnasked()
    {
        qputenv("XDG_CACHE_HOME", m_scratch.path("cache").c_str());
        const std::string marker = m_scratch.path("ran");
        const std::string python = m_scratch.write("python", "#!/bin/sh\ntouch " + marker);
        std::filesystem::permissions(python, std::filesystem::perms::owner_all);
        qputenv("OPSCOPE_PYTHON", python.c_str());
        const std::string file = m_scratch.write("model.h5", "\x89HDF\r\n\x1a\n");
        VERIFY_CONTAINS(errorOf([&] { openModel(file); }), "--python");
        QVERIFY(!std::filesystem::exists(marker));
        VERIFY_CONTAINS(errorOf([&] { openModel(file, {.python = python}); }), "model.h5");
        QVERIFY(std::filesystem::exists(marker) && needsExport(file));
    }

    void fusedNodesAreTracedToTheirSources()
    {
        const ModelSession session = sessionOf(toy);
        const Model& model = *session.original;
        const RuntimeProfile profile = profileLive(session, model, toyWith("none"));
        QCOMPARE(profile.entries.at(0).sources, std::vector{nodeNamed(model, "y").id});
        QCOMPARE(profile.entries.at(1).sources, std::vector({nodeNamed(model, "b").id, nodeNamed(model, "a").id}));
    }

    void reducingKeepsToOneFailure()
    {
        const ModelSession session = sessionOf("g (float[N] x) => (float[N] y) { a = Neg(x) b = Softsign(a) c = Abs(b) "
                                               "d = Exp(c) e = Cosh(d) y = Floor(e) }");
        // Two distant ops fail together, and one of them fails in another way alone.
        const std::string script = m_scratch.write(
            "check.sh",
            "grep -q Cosh \"$1/model.onnx\" || exit 0\ngrep -q Softsign \"$1/model.onnx\" && exit 5\nexit 4");
        size_t heard = 0;
        const Reduction best =
            reduce(session, *session.original, CheckCommand{"sh " + script}, [&](const Reduction&) { ++heard; });
        QCOMPARE(best.nodes, std::vector({nodeNamed(*session.original, "b").id, nodeNamed(*session.original, "e").id}));
        COMPARE_DATA(best.test.inputs.at(0), floats("[-1]"));
        QVERIFY(best.isFinished && heard > 2);
        VERIFY_CONTAINS(errorOf([&] { reduce(session, *session.original, CheckCommand{"true"}, {}); }),
                        "nothing to reduce");
    }

    void theWorstSampleIsNamed()
    {
        const ModelSession session = withDataSet(toy);
        const Model other = onnxModel("g (float[N] x) => (float[N] y) { a = Neg(x) b = Relu(a) y = Add(b, b) }");
        const Comparison comparison = session.compare(*session.original, other, {});
        QCOMPARE(comparison.worstSample, "b.npz");
        VERIFY_CONTAINS(remarksText(comparison), "the worst of 3 samples; those that differ: 2");
        QCOMPARE(session.compare(*session.original, toyWith("wrong"), {}).worstSample, "b.npz");
    }

    void verifyingNamesTheWorstSample()
    {
        ModelSession session =
            withDataSet("g (float[N] x) => (float[N] y) { a = Neg(x) y = LeakyRelu<alpha = 0.5>(a) }");
        session.options.edits = {
            {.kind = UserEdit::Kind::Bypass,
             .target = targetOf(*session.original, nodeNamed(*session.original, "y").id, ValueId::None)}};
        const Verification verification = session.verify(session.convert());
        QVERIFY(verification.firstBadStep());
        QCOMPARE(verification.worstSample, "b.npz");
    }

    void theIterationIsNamed()
    {
        const auto looping = [](const std::string& op) {
            return "g (float[1] x) => (float[1] y) <float[1] c = {1}, int64 n = {41}> { y = Loop(n, , x) <body = b "
                   "(int64 i, bool go, float[1] v) => (bool on, float[1] w) { on = Identity(go) s = Sub(v, c) w = " +
                   op + "(s) }> }";
        };
        // From 30, the count first goes below zero in the turn with the index 30.
        const ModelSession session = sessionOf(looping("Abs"), "[30]");
        const std::string remarks = remarksText(session.compare(*session.original, onnxModel(looping("Sign")), {}));
        VERIFY_CONTAINS(remarks, "Inside, they first part at");
        VERIFY_CONTAINS(remarks, "iteration 0");
        VERIFY_CONTAINS(remarksText(session.compare(*session.original, onnxModel(looping("Relu")), {})),
                        "iteration 30");
    }

    void filesOfOneNameAreToldApart()
    {
        for (const char* folder : {"old/onnx", "new/onnx"}) {
            std::filesystem::create_directories(m_scratch.path(folder));
            m_scratch.write(folder + std::string("/m.onnx"),
                            std::string("<ir_version: 8, opset_import: [\"\" : 17]> ") + toy);
        }
        const ModelSession session{std::make_shared<const Model>(openModel(m_scratch.path("old/onnx/m.onnx")))};
        const Comparison comparison =
            session.compare(*session.original, openModel(m_scratch.path("new/onnx/m.onnx")), {});
        QCOMPARE(comparison.a.title + ' ' + comparison.b.title, "old/…/m.onnx new/…/m.onnx");
    }

    void aTargetRefusesByOpTypeAndOpset()
    {
        QCOMPARE(refusalsOf("title: T\r\nNeg 1 99 T=float16\nAbs 1 12 # old\n", toy),
                 "T has ai.onnx::Neg, but not for float32; T has ai.onnx::Abs, but not as opset 17 defines it; T does "
                 "not have ai.onnx::Add");
        VERIFY_CONTAINS(errorOf([] { KernelTable("title: T\nNeg 1 99 T=real"); }), "line 2");
        // ONNX Runtime 1.24 says NOT_IMPLEMENTED for this.
        VERIFY_CONTAINS(refusalsOf("cpu", "g (double[2] x) => (double[2] y) { y = Tan(x) }"), "not for float64");
        for (const std::string& name : KernelTable::builtInNames()) {
            QVERIFY(!openTarget(name).source().empty());
            QCOMPARE(refusalsOf(name, "g (float[2] x) => (float[2] y) { a = Relu(x) y = Add(a, x) }"), "");
        }
    }
};

QTEST_GUILESS_MAIN(RuntimesTest)
#include "runtimes_test.moc"
