// Narrows models and explains narrowed ones. Expected errors come from plain loops.

#include "core/precision/narrowed_model.h"
#include "core/session/precision.h"
#include "importers/open_model.h"
#include "importers/tensors/npz.h"
#include "tests/support/compare.h"
#include "tests/support/model_text.h"
#include "tests/support/models.h"
#include "tests/support/scratch.h"

#include <QTest>

#include <cmath>
#include <filesystem>
#include <random>

using namespace opscope;
using namespace opscope::test;
using Cause = Reason::Cause;

namespace {

Tensor floats(std::string_view literal)
{
    return tensorOf(DType::Float32, literal);
}

double noiseOf(const std::vector<double>& expected, const std::vector<double>& got)
{
    double noise = 0;
    double energy = 0;
    for (size_t i = 0; i < expected.size(); ++i) {
        noise += std::pow(expected[i] - got[i], 2);
        energy += std::pow(expected[i], 2);
    }
    return std::sqrt(noise / energy);
}

std::vector<double> resultOf(const Model& model, const Tensor& x)
{
    return runByName(model, {{"x", x}})[0].tensor().toDoubles();
}

Layer layerOf(const Study& study, const std::string& name)
{
    return study.layers.at(std::ranges::find(study.layers, name, &Layer::name) - study.layers.begin());
}

std::string wideNodes(const Study& study)
{
    std::vector<std::string> names;
    for (const Layer& layer : study.layers) {
        if (!layer.isNarrow)
            names.push_back(layer.name);
    }
    return join(names, " ");
}

const char* const normalized = R"(g (float[1, 2] x) => (float[1, 2] y)
        <float[2, 2] w = {1, 0.5, -0.25, 1}, float[2, 2] v = {0.3, 0.7, -0.9, 0.1}, float epsilon = {1e-12}> {
    h = MatMul(x, w)
    square = Mul(h, h)
    mean = ReduceMean<axes = [1]>(square)
    sum = Add(mean, epsilon)
    root = Sqrt(sum)
    unit = Div(h, root)
    y = MatMul(unit, v)
})";

/// The second product reads one huge channel, which its weight ignores.
const char* const withOutlier = R"(g (float[1, 4] x) => (float[1, 2] y)
        <float[4, 4] w = {900, 1, 0, 0.5, 900, 0, 1, 0.25, 900, 0.5, 0.25, 1, 900, 0.3, 0.7, 0.1},
         float[4, 2] v = {0, 0, 1, 0.5, 0.5, 1, 0.25, 0.75}> {
    h = MatMul(x, w)
    r = Relu(h)
    y = MatMul(r, v)
})";

} // namespace

class PrecisionTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    int m_sets = 0;

    /// With a data set of these values of x.
    ModelSession sessionOf(const std::string& graph, std::initializer_list<const char*> samples)
    {
        const std::string folder = m_scratch.path(std::to_string(m_sets++));
        std::filesystem::create_directory(folder);
        for (char name = 'a'; const char* sample : samples)
            writeNpz({{"x", floats(sample)}}, folder + '/' + name++ + ".npz");
        ModelSession session{std::make_shared<const Model>(onnxModel(graph))};
        std::vector<std::string> notes;
        session.inputs.give(session.readInputs(folder, notes));
        return session;
    }

    static Study narrow(const ModelSession& session, DType type, double maxError, const Pins& pins = {})
    {
        return makeNarrower(session, type, Calibration::MinMax).search(maxError, pins);
    }

    Model written(ModelSession session, const Study& study, bool narrowsPorts = false)
    {
        session.options = withNarrowing(session.options, study, narrowsPorts);
        const Conversion conversion = session.convert();
        const std::string path = m_scratch.path(std::to_string(m_sets++) + ".onnx");
        session.write(conversion, session.prepareExport(conversion), path);
        return openModel(path);
    }

private slots:
    void whatOverflowsStaysWide()
    {
        const ModelSession session = sessionOf(normalized, {"[[3, 1]]", "[[700, -300]]"});
        const Study study = narrow(session, DType::Float16, 0.01);
        QCOMPARE(wideNodes(study), "square mean sum root");
        QVERIFY(layerOf(study, "square").reason.cause == Cause::Overflow);
        VERIFY_CONTAINS(layerOf(study, "square").whyWide, "65504");
        QCOMPARE(study.narrowShare(), 1);

        const Model model = written(session, study);
        double worst = 0;
        for (const Tensor& x : {floats("[[3, 1]]"), floats("[[700, -300]]")})
            worst = std::max(worst, noiseOf(resultOf(*session.original, x), resultOf(model, x)));
        QVERIFY(worst > 0 && std::abs(study.errors.worst() / worst - 1) < 1e-4);
        // In, out, and one each way round the wide nodes.
        QCOMPARE(std::ranges::count(model.nodes(), "Cast", [&](NodeId id) { return model.node(id).op.name; }), 4);
    }

    void leavesHeadroom()
    {
        const ModelSession session = sessionOf(normalized, {"[[200, 100]]"});
        const Study study = narrow(session, DType::Float16, 0.01);
        QVERIFY(layerOf(study, "square").reason.cause == Cause::Headroom);
        const Tensor beyond = floats("[[400, 200]]");
        QVERIFY(noiseOf(resultOf(*session.original, beyond), resultOf(written(session, study), beyond)) < 0.01);
    }

    void anEpsilonDoesNotVanish()
    {
        const ModelSession session = sessionOf(normalized, {"[[3, 1]]"});
        const Study study = narrow(session, DType::Float16, 0.01);
        QCOMPARE(wideNodes(study), "");
        QVERIFY(layerOf(study, "sum").reason.cause == Cause::Underflow);
        QCOMPARE(resultOf(written(session, study), floats("[[0, 0]]")), std::vector<double>(2));
    }

    void mendsAMaskOnlyIfNoOutputChanges()
    {
        const std::string start =
            "g (float[1, 3] x) => (float[1, 3] y) <float[3] mask = {0, 0, -1e30}> { masked = Add(x, mask) ";
        const ModelSession session = sessionOf(start + "y = Softmax(masked) }", {"[[1, 2, 3]]"});
        const Study study = narrow(session, DType::Float16, 0.01);
        QCOMPARE(wideNodes(study), "");
        const Model model = written(session, study);
        VERIFY_CONTAINS(graphText(model, model.mainGraph().id), "-10000");

        const Study exposed = narrow(sessionOf(start + "y = Neg(masked) }", {"[[1, 2, 3]]"}), DType::Float16, 0.01);
        QVERIFY(layerOf(exposed, "masked").reason.cause == Cause::Mask);
        QVERIFY(!exposed.narrowing->mendsMasks && !meetsGoal(exposed, 0.01));
    }

    void portsAreNarrowedOnRequest()
    {
        const ModelSession session = sessionOf(normalized, {"[[3, 1]]"});
        const Model model = written(session, narrow(session, DType::Float16, 0.01), true);
        QCOMPARE(std::ranges::count(model.nodes(), "Cast", [&](NodeId id) { return model.node(id).op.name; }), 0);
        const Data y = runByName(model, {{"x", tensorOf(DType::Float16, "[[3, 1]]")}}, {"y"})[0];
        QVERIFY(y.tensor().dtype() == DType::Float16);
        QVERIFY(noiseOf(resultOf(*session.original, floats("[[3, 1]]")), y.tensor().toDoubles()) < 0.01);
    }

    void int8HasAScaleForEachChannel()
    {
        const ModelSession session = sessionOf(
            "g (float[1, 2] x) => (float[1, 2] y) <float[2, 2] w = {100, 0.03, -37, 0.011}> { y = MatMul(x, w) }",
            {"[[0.7, 2]]", "[[1.3, 0]]"});
        const auto rounded = [](double number, double step) { return std::round(number / step) * step; };
        const double first = rounded(0.7, 2 * 1.1 / 255);
        const double second = rounded(2, 2 * 1.1 / 255);
        const Tensor expected = Tensor::fromDoubles(
            DType::Float32, {1, 2},
            {first * 100 + second * rounded(-37, 100 / 127.0), first * 0.03 + second * rounded(0.011, 0.03 / 127)});
        COMPARE_DATA(runByName(written(session, narrow(session, DType::Int8, 0.5)), {{"x", floats("[[0.7, 2]]")}})[0],
                     expected, {1e-4, 0});
    }

    void anOutlyingChannelKeepsItsReaderWide()
    {
        const ModelSession session = sessionOf(withOutlier, {"[[1, 2, 3, 4]]", "[[4, 1, 2, 2]]"});
        const Narrower narrower = makeNarrower(session, DType::Int8, Calibration::MinMax);
        const Study study = narrower.search(0.02, {});
        QCOMPARE(wideNodes(study), "y");
        QVERIFY(meetsGoal(study, 0.02) && std::abs(study.narrowShare() - 2 / 3.0) < 1e-9);
        QVERIFY(layerOf(study, "y").reason.cause == Cause::Channel);
        VERIFY_CONTAINS(layerOf(study, "y").whyWide, "Channel 0 of “r”");
        QVERIFY(study.curve.back().share == 1 && study.curve.back().error > 0.5);
        QVERIFY(!meetsGoal(narrower.search(1e-6, {}), 1e-6));

        const Study pinned = narrower.repin(study, {{nodeNamed(*session.original, "y").id, true}});
        QCOMPARE(pinned.errors.worst(), study.curve.back().error);
        QCOMPARE(wideNodes(narrower.search(9, {{nodeNamed(*session.original, "h").id, false}})), "h");
    }

    void percentilesLeaveOutTheRarest()
    {
        std::mt19937 random(1);
        std::vector<float> numbers(100000);
        std::ranges::generate(numbers, [&] { return std::normal_distribution<float>(1, 3)(random); });
        numbers[7] = 5000;
        Spread spread;
        spread.add(Tensor::of({50000, 2}, numbers), -1);
        QCOMPARE(spread.channels().at(1).high, 5000);
        std::ranges::sort(numbers);
        for (const size_t place : {10, 20000, 99989})
            QVERIFY(std::abs(spread.quantile(static_cast<double>(place) / 1e5) / numbers[place] - 1) < 1 / 16.0);
    }

    void ranksByTheCostAtTheOutputs()
    {
        // `a` is rounded far more coarsely than `b`, but counts for little.
        const std::string head = "g (float[2] x) => (float[2] y) <float little = {0.001}, float "
                                 "fine = {0.1}, int8 zero = {0}> {"
                                 "a = Exp(x) b = Sin(x) ";
        const ModelSession session = sessionOf(head + "c = Mul(a, little) y = Add(c, b) }", {"[0.3, 0.9]"});
        const auto narrowed = [&](const std::string& step) {
            return onnxModel(head + "coarse = Constant<value = float {" + step + R"(}>()
                qa = QuantizeLinear(a, coarse, zero) da = DequantizeLinear(qa, coarse, zero)
                qb = QuantizeLinear(b, fine, zero) db = DequantizeLinear(qb, fine, zero)
                c = Mul(da, little) y = Add(c, db) })");
        };
        const Study study = studyNarrowed(session, narrowed("1.0"));
        QVERIFY(layerOf(study, "a").signalToNoise < layerOf(study, "b").signalToNoise);
        const double cost = noiseOf({std::exp(0.3) / 1000 + std::sin(0.3), std::exp(0.9) / 1000 + std::sin(0.9)},
                                    {std::exp(0.3) / 1000 + 0.3, std::exp(0.9) / 1000 + 0.8});
        QVERIFY(std::abs(layerOf(study, "b").cost.value_or(0) / cost - 1) < 1e-4);
        QVERIFY(layerOf(study, "a").cost < cost / 10);

        const Feeds feeds = session.inputs.feedsFor(*session.original);
        VERIFY_CONTAINS(costliestQuantization(compareModels(*session.original, narrowed("0.3"), {}, feeds), {}),
                        "most at “b”");
    }

    void scoresDoNotVanishBesideBoxes()
    {
        const std::string head =
            "g (float[2] x) => (float[4] y) <float size = {100}, float step = {4}, int8 zero = {0}> {"
            "boxes = Mul(x, size) scores = Sigmoid(x) ";
        const ModelSession session = sessionOf(head + "y = Concat<axis = 0>(boxes, scores) }", {"[4, 2]"});
        const Study study = studyNarrowed(session, onnxModel(head + R"(all = Concat<axis = 0>(boxes, scores)
            q = QuantizeLinear(all, step, zero) y = DequantizeLinear(q, step, zero) })"));
        const std::vector<OutputError>& errors = study.errors.outputs;
        QVERIFY(errors.at(0).error < 0.01 && errors.at(1).error == 0);
        QCOMPARE(errors.at(2).part, "scores");
        QCOMPARE(study.errors.worst(), 1);
        QVERIFY(study.layers[study.ranking().front()].reason.cause == Cause::SharedScale);
    }

    void namesClippingAndTheWorstSample()
    {
        const std::string head = "g (float[1, 2] x) => (float[1, 2] logits) <float step = {0.01}, int8 zero = {0}> { ";
        const ModelSession session = sessionOf(head + "logits = Abs(x) }", {"[[1, 0.5]]", "[[3, 4]]"});
        const Study study = studyNarrowed(
            session,
            onnxModel(head +
                      "a = Abs(x) q = QuantizeLinear(a, step, zero) logits = DequantizeLinear(q, step, zero) }"));
        const OutputError& error = study.errors.outputs.at(0);
        QVERIFY(std::abs(error.error - noiseOf({3, 4}, {1.27, 1.27})) < 1e-6);
        QCOMPARE(study.samples[error.sample], "b.npz");
        QVERIFY(error.rows == 2 && error.agreeing == 1);
        QVERIFY(study.layers[study.ranking().front()].reason.cause == Cause::Clipping);
    }

    void explainsAnotherToolsFloat16()
    {
        const ModelSession session = sessionOf("g (float[2] x) => (float[2] y) { e = Exp(x) y = Log(e) }", {"[1, 12]"});
        const Study study = studyNarrowed(
            session,
            onnxModel(
                "g (float[2] x) => (float[2] y) { h = Cast<to = 10>(x) e = Exp(h) l = Log(e) y = Cast<to = 1>(l) }"));
        QVERIFY(std::isinf(study.errors.worst()));
        QCOMPARE(study.layers[study.ranking().front()].name, "e");
        QVERIFY(layerOf(study, "e").reason.cause == Cause::Overflow);
    }

    void needsNoValueForAnUnusedInput()
    {
        const ModelSession session =
            sessionOf("g (float[2] x, float[2] spare) => (float[2] y) { y = Exp(x) }", {"[1, 2]"});
        QVERIFY(meetsGoal(narrow(session, DType::Float16, 0.01), 0.01));
    }

    void refusesWhatItCannotJudge()
    {
        const ModelSession bare{std::make_shared<const Model>(onnxModel(normalized))};
        VERIFY_CONTAINS(errorOf([&] { narrow(bare, DType::Float16, 1); }), "need real inputs");
        const ModelSession session = sessionOf(normalized, {"[[700, 1]]"});
        VERIFY_CONTAINS(errorOf([&] { studyNarrowed(session, *session.original); }),
                        "neither quantised nor in float16");
        VERIFY_CONTAINS(errorOf([&] { wideListOf(*session.original, narrow(session, DType::Float16, 1)); }),
                        "has no name");
    }
};

QTEST_GUILESS_MAIN(PrecisionTest)
#include "precision_test.moc"
