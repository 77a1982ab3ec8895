// The jobs that the window and the command line share, without either.

#include "core/rewrite/seek_facts.h"
#include "core/run/names.h"
#include "core/session/cut_request.h"
#include "core/session/model_session.h"
#include "core/session/turns.h"
#include "importers/open_model.h"
#include "importers/tensors/npz.h"
#include "tests/support/compare.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"
#include "tests/support/recorded.h"
#include "tests/support/scratch.h"

#include <QTest>

#include <cmath>
#include <numbers>
#include <sstream>

using namespace opscope;
using namespace opscope::test;

namespace {

ModelSession sessionOf(Model model)
{
    return {std::make_shared<const Model>(std::move(model))};
}

ValueId inputOf(const ModelSession& session, const char* name)
{
    return findValue(*session.original, name, Use::Fed);
}

void give(ModelSession& session, const char* name, const InputRequest& request)
{
    std::vector<std::string> notes;
    const ValueId input = inputOf(session, name);
    session.inputs.give({{input, fulfil(*session.inputs.model(), input, {}, request, {}, notes)}});
}

std::string inputText(const Model& model, size_t index)
{
    return toString(model.value(model.mainGraph().inputs.at(index).value).declared);
}

const char* const twoInputs = "g (float[N, 2] x, float[N] z) => (float[N, 2] y, float[N] w) { y = Neg(x) w = Abs(z) }";

/// Its next token is the sum of all that it has seen, modulo 4. The size of its cache's head is open.
const char* const decoder = R"(g (int64[batch, length] input_ids, int64[batch, total] attention_mask,
        int64[batch, length] position_ids, float[batch, 1, past, head] past_key) =>
        (float[batch, length, 4] logits, float[batch, 1, total, head] present_key)
        <int64[2] axes = {1, 3}, float[3] row = {1, 0, 0}, int64 four = {4}, float[2] flags = {0, 1}> {
    numbers = Cast<to = 1>(input_ids)
    column = Unsqueeze(numbers, axes)
    fresh = Mul(column, row)
    present_key = Concat<axis = 2>(past_key, fresh)
    sums = ReduceSum<keepdims = 0>(present_key, axes)
    last = Constant<value_ints = [1]>()
    sum = ReduceSum(sums, last)
    whole = Cast<to = 7>(sum)
    token = Mod(whole, four)
    logits = OneHot(token, four, flags)
})";

Tensor fed(const ModelSession& session, const char* name)
{
    return session.inputs.feedsFor(*session.original).at(inputOf(session, name)).tensor();
}

std::string takeTurn(ModelSession& session)
{
    const Model& model = *session.original;
    return nextTurn(session.inputs, model, run(model, {}, session.inputs.feedsFor(model), wholeModel(model)));
}

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private slots:
    void aSymbolHasOneSizeInSamplesAndConstants()
    {
        ModelSession session = sessionOf(onnxModel(twoInputs));
        give(session, "x", {InputRequest::Source::Literal, "[[1, 2], [3, 4], [5, 6]]"});
        QCOMPARE(session.inputs.shapeOf(inputOf(session, "z")), Shape{3});
        give(session, "z", {InputRequest::Source::Constant, "7"});
        COMPARE_DATA(session.inputs.feedsFor(*session.original).at(inputOf(session, "z")),
                     tensorOf(DType::Float32, "[7, 7, 7]"));
    }

    void aLanguageModelRunsTokenByToken()
    {
        ModelSession session = sessionOf(onnxModel(decoder));
        session.inputs.sampleOnly({});
        QVERIFY(session.inputs.feedsFor(*session.original).empty());
        give(session, "input_ids", {InputRequest::Source::Literal, "[[1, 2, 2]]"});
        COMPARE_DATA(fed(session, "attention_mask"), tensorOf(DType::Int64, "[[1, 1, 1]]"));
        COMPARE_DATA(fed(session, "position_ids"), tensorOf(DType::Int64, "[[0, 1, 2]]"));
        QCOMPARE(fed(session, "past_key").shape(), (Shape{1, 1, 0, 3}));
        VERIFY_CONTAINS(session.inputs.filledInNote(), "“attention_mask” with ones");

        VERIFY_CONTAINS(takeTurn(session), "next token is [1]");
        VERIFY_CONTAINS(takeTurn(session), "next token is [2]");
        COMPARE_DATA(fed(session, "attention_mask"), tensorOf(DType::Int64, "[[1, 1, 1, 1, 1]]"));
        COMPARE_DATA(fed(session, "position_ids"), tensorOf(DType::Int64, "[[4]]"));
        QCOMPARE(fed(session, "past_key").shape(), (Shape{1, 1, 4, 3}));
    }

    void paddingStaysHiddenAndUncounted()
    {
        ModelSession session = sessionOf(onnxModel(decoder));
        give(session, "input_ids", {InputRequest::Source::Literal, "[[0, 3], [1, 1]]"});
        give(session, "attention_mask", {InputRequest::Source::Literal, "[[0, 1], [1, 1]]"});
        COMPARE_DATA(fed(session, "position_ids"), tensorOf(DType::Int64, "[[0, 0], [0, 1]]"));
        takeTurn(session);
        COMPARE_DATA(fed(session, "input_ids"), tensorOf(DType::Int64, "[[3], [2]]"));
        COMPARE_DATA(fed(session, "attention_mask"), tensorOf(DType::Int64, "[[0, 1, 1], [1, 1, 1]]"));
        COMPARE_DATA(fed(session, "position_ids"), tensorOf(DType::Int64, "[[1], [2]]"));
    }

    void whatDoesNotFollowStaysMissing()
    {
        ModelSession session = sessionOf(onnxModel("g (int64[1, N] input_ids, int64[1, M] encoder_attention_mask) => "
                                                   "(int64[1, M] y) { y = Neg(encoder_attention_mask) }"));
        session.inputs.sampleOnly({});
        give(session, "input_ids", {InputRequest::Source::Literal, "[[1]]"});
        QCOMPARE(session.inputs.feedsFor(*session.original).size(), 1U);
        QVERIFY(!takesTurns(session.inputs));
    }

    void soundIsCutMixedAndPadded()
    {
        const std::string path = m_scratch.write("two.wav", wavFile(4, 2, {0.5, 0, 0.25, 0.25, -0.5, 0, 0, 0.125}));
        const auto read = [&](const Dims& dims, const SoundOptions& options = {}) {
            return readSound(path, Fact::tensorOf(DType::Float32, dims), options).samples;
        };
        COMPARE_DATA(read({Dim(), Dim()}), tensorOf(DType::Float32, "[[0.25, 0.25, -0.25, 0.0625]]"));
        COMPARE_DATA(read({3}, {.start = 0.5}), tensorOf(DType::Float32, "[-0.25, 0.0625, 0]"));
        COMPARE_DATA(read({1, 2, Dim()}, {.window = 2}), tensorOf(DType::Float32, "[[[0.5, 0.25], [0, 0.25]]]"));
        VERIFY_CONTAINS(errorOf([&] { read({1, 80, Dim()}); }), "spectrogram");
        VERIFY_CONTAINS(errorOf([&] { read({3}, {.start = 1}); }), "two.wav: it is 1 s long");
        VERIFY_CONTAINS(errorOf([&] { readSound(m_scratch.write("bad.wav", "text"), {}, {}); }),
                        "cannot be read as sound");
    }

    void soundIsResampled()
    {
        const auto tone = [](double seconds) { return std::sin(seconds * 440 * 2 * std::numbers::pi) / 2; };
        std::vector<double> samples(size_t{3} * 44100);
        for (int i = 0; i < std::ssize(samples); ++i)
            samples[i] = tone(i / 44100.0);
        const Sound sound = readSound(m_scratch.write("tone.wav", wavFile(44100, 1, samples)), {}, {16000, 2.01, 512});
        QCOMPARE(sound.samples.shape(), (Shape{1, 512}));
        QCOMPARE(sound.end, 2.042);
        for (int i = 0; i < 512; ++i)
            QVERIFY(std::abs(sound.samples.doubleAt(i) - tone(2.01 + i / 16000.0)) < 1e-4);
    }

    void equalWeightsOfAnySizeAreStoredOnce()
    {
        Model model = onnxModel("g (float[9000] x) => (float[9000] y) <float a = {0}, float b = {0}, float c = {0}> "
                                "{ p = Max(x, a) q = Sub(p, b) y = Min(q, c) }");
        for (const char* name : {"a", "b", "c"}) {
            std::vector<double> numbers(9000, 2);
            numbers.back() = *name == 'c' ? 3 : 2;
            Value weight = model.value(findValue(model, name, Use::Fetched));
            weight.declared = {};
            weight.initializer = Tensor::fromDoubles(DType::Float32, {9000}, numbers);
            model.put(weight);
        }
        const Model result = sessionOf(model).convert().result;
        QVERIFY(nodeNamed(result, "p").inputs[1] == nodeNamed(result, "q").inputs[1]);
        QVERIFY(nodeNamed(result, "p").inputs[1] != nodeNamed(result, "y").inputs[1]);
    }

    void aLenientComparisonOfOpenSizesHasNoKnownShape()
    {
        const ModelSession session = sessionOf(tfModel(R"(
            node { name: "x" op: "Placeholder" attr { key: "dtype" value { type: DT_INT32 } }
                   attr { key: "shape" value { shape { dim { size: -1 } } } } }
            node { name: "z" op: "Placeholder" attr { key: "dtype" value { type: DT_INT32 } }
                   attr { key: "shape" value { shape { dim { size: 3 } } } } }
            node { name: "y" op: "Equal" input: "x" input: "z" attr { key: "T" value { type: DT_INT32 } }
                   attr { key: "incompatible_shape_error" value { b: false } } })"));
        QVERIFY(!session.inspect().outputs.front().fact.shape);
    }

    void aFixedShapeSizesTheOtherInputsOfAConversion()
    {
        ModelSession session = sessionOf(onnxModel(twoInputs));
        session.options.shapes = {{inputOf(session, "x"), {5, 2}}};
        QCOMPARE(inputText(session.convert().result, 1), toString(Fact::tensorOf(DType::Float32, Dims{5})));
    }

    void inputsFollowTheEditedModel()
    {
        ModelSession session = sessionOf(onnxModel("g (float[4, 3] x) => (float[4, 3] y) { y = Neg(x) }"));
        const ValueId x = inputOf(session, "x");
        const auto edit = [&](UserEdit change) {
            change.target = targetOf(*session.original, NodeId::None, x);
            session.options.edits.push_back(std::move(change));
            session.inputs.follow(session.withEditedInputs(session.convert()));
        };
        VERIFY_CONTAINS(errorOf([&] { give(session, "x", {.shape = Shape{8, 3}}); }), "cannot have the shape");
        edit({.kind = UserEdit::Kind::SetShape, .shape = {Dim::symbol("batch"), 6}});
        give(session, "x", {.shape = Shape{8, 6}});
        QCOMPARE(session.inputs.feedsFor(session.convert().result).at(x).tensor().shape(), (Shape{8, 6}));
        session.inputs.reset(x);
        QCOMPARE(session.inputs.shapeOf(x), (Shape{4, 6}));
        edit({.kind = UserEdit::Kind::Rename, .name = "image"});
        QCOMPARE(valueName(*session.inputs.model(), x), "image");

        give(session, "x", {.shape = Shape{8, 6}});
        session.inputs.follow(session.original);
        QCOMPARE(session.inputs.shapeOf(x), (Shape{4, 3}));
    }

    void anOverrideHasTheTypeThatAMappingGives()
    {
        ModelSession session =
            sessionOf(onnxModel("g (float[2] x) => (float[2] y) { t = com.example.Flip(x) y = Abs(t) }"));
        session.registry.addMapping({.from = {"com.example", "Flip"}, .as = OpId{onnxDomain, "Neg"}});
        writeNpz({{"t", tensorOf(DType::Float64, "[1, -2]")}}, m_scratch.path("t.npz"));
        std::vector<std::string> notes;
        COMPARE_DATA(session.readInputs(m_scratch.path("t.npz"), notes).at(inputOf(session, "t")).data,
                     tensorOf(DType::Float32, "[1, -2]"));
    }

    void theChosenInputsSettleAnOutputsRank()
    {
        ModelSession session = sessionOf(tfModel(R"(
            node { name: 'x' op: 'Placeholder' attr { key: 'dtype' value { type: DT_FLOAT } }
                   attr { key: 'shape' value { shape { dim { size: -1 } dim { size: 1 } } } } }
            node { name: 'y' op: 'Squeeze' input: 'x' attr { key: 'T' value { type: DT_FLOAT } } })"));
        give(session, "x", {.shape = Shape{3, 1}});
        const Conversion conversion = session.convert();
        const Export prepared = session.prepareExport(conversion);
        VERIFY_CONTAINS(join(prepared.caveats), "rank 1");
        const Model written = openModel(session.write(conversion, prepared, m_scratch.path("rank.onnx")).at(0));
        QCOMPARE(written.value(written.mainGraph().outputs.at(0).value).declared.rank(), 1);
    }

    void aSampleNeverStandsInForWhatARecordingLacks()
    {
        ModelSession session = sessionOf(onnxModel("g (float[N] x) => (float[N] y) { y = Neg(x) }"));
        give(session, "x", {.shape = Shape{2}});
        const Recording recording{"r.npz", {"y"}, [](size_t) { return tensorOf(DType::Float32, "[1, 2]"); }};
        VERIFY_CONTAINS(errorOf([&] { session.compare(*session.original, recording, {}); }), "lacks the input");
    }

    void anExtractKeepsOpenDimensions()
    {
        const ModelSession session =
            sessionOf(onnxModel("g (float[N, 2] x) => (float[N, 2] y) { t = Neg(x) y = Abs(t) }"));
        const Extract part = session.extract(*session.original, cutOf(*session.original, {.nodes = {"y"}}));
        QCOMPARE(inputText(part.model, 0), inputText(*session.original, 0));
    }

    void whatConvertsCanBeExtractedWhole()
    {
        const ModelSession session = sessionOf(openModel(sourcePath("tests/data/tf_formats/v2_tables")));
        QVERIFY(session.prepareExport(session.convert()).opset > 0);
        QCOMPARE(session.extract(*session.original, cutOf(*session.original, {})).failure, "");
    }

    void aLoopIsExtractedWithItsLists()
    {
        const auto cases = recordedCases("tests/data/tf");
        const QJsonObject scan =
            std::ranges::find_if(cases, [](const auto& c) { return c.first.endsWith("TF2 scan"); })->second;
        const Model model = recordedModel(scan);
        std::vector<NodeId> loops = model.nodesOf(model.mainGraph().id);
        std::erase_if(loops, [&](NodeId id) { return !hasRole(model.node(id), Role::Loop); });
        const Extract part = extract(model, {}, recordedFeeds(scan, model), {{loops.at(0)}});
        QCOMPARE(part.failure, "");
        COMPARE_DATA(part.outputs.back(), recordedData(scan["outputs"][0]));
    }

    void factsAfterAFewStepsAreThoseFromScratch()
    {
        // Large enough to be inferred only where it changes, also when it is converted.
        std::ostringstream text;
        text << "g (float[N, 4] t0) => (float[N, 4] y) { two = Constant<value = float {2}>()\n";
        for (int i = 0; i < 1100; ++i) {
            text << "s" << i << " = Sin(t" << i << ")\n";
            if (i % 50 == 0)
                text << "n" << i << " = Shape(s" << i << ") r" << i << " = Reshape(s" << i << ", n" << i << ") c" << i
                     << " = Identity(r" << i << ")\n";
            text << "t" << i + 1 << " = Mul(two, " << (i % 50 == 0 ? 'c' : 's') << i << ")\n";
        }
        const ModelSession session = sessionOf(onnxModel(text.str() + "y = Neg(t1100) }"));
        const Conversion conversion = session.convert();
        QVERIFY(conversion.result.nodeCount() > 2000 && conversion.steps.size() > 40);

        Model model = *session.original;
        Facts facts = inferFacts(model, session.registry);
        size_t position = 0;
        const size_t last = conversion.steps.size();
        for (const size_t next : {size_t{1}, size_t{2}, size_t{25}, size_t{24}, last - 1, last, last / 2, size_t{0}}) {
            conversion.seek(model, position, next);
            facts = factsAfterSeek(conversion, model, session.registry, facts, std::exchange(position, next), next);
            const Facts fresh = inferFacts(model, session.registry);
            for (const ValueId id : model.valuesOf(model.mainGraph().id))
                QVERIFY2(sameFact(facts.of(id), fresh.of(id)), model.value(id).name.c_str());
        }
    }
};

QTEST_GUILESS_MAIN(SessionTest)
#include "session_test.moc"
