// Patterns, the blocks that they recognise, and what the grouping makes of blocks, layers and ports.

#include "core/analysis/blocks/matcher.h"
#include "core/analysis/port_families.h"
#include "core/analysis/symbol_aliases.h"
#include "core/base/text.h"
#include "core/layout/hierarchy.h"
#include "tests/support/models.h"
#include "tests/support/tf_sketch.h"
#include "tests/support/transformers.h"

#include <QTest>

using namespace opscope;
using namespace opscope::test;

namespace {

/// From x to y. It has the scalar c, the vector b, the matrix m, the kernel k and the integers i.
Model modelOf(const QString& nodes, const QString& shape = "1, 2, 2")
{
    return onnxModel(
        QString(R"(g (float[%1] x, float[%1] h) => (float y) <float c = {2}, float[2] b = {1, 2}, int8 z = {0},
        float[2, 2] m = {1, 2, 3, 4}, float[2, 2, 1] k = {1, 2, 3, 4}, int64[1] i = {1}> { %2 })")
            .arg(shape, nodes)
            .toStdString());
}

/// Each outermost block, with how many steps it has.
QString blocksOf(const Model& model)
{
    const Facts facts = inferFacts(model, {});
    QStringList found;
    for (const Block& block : findBlocks(dataFlowOf(model, facts, model.mainGraph().id), facts)) {
        if (block.parent == noIndex && block.recogniser)
            found << QString::fromStdString(block.recogniser->title) + ' ' + QString::number(block.steps.size());
    }
    found.sort();
    return found.join(", ");
}

Hierarchy hierarchyOf(const Model& model, const Folding& folding = {}, bool foldsPlumbing = false)
{
    const Facts facts = inferFacts(model, {});
    return makeHierarchy(model, facts, makeDiagram(model, facts, model.mainGraph().id, nullptr, foldsPlumbing),
                         makeGrouping(model, facts, {}), &folding);
}

std::string groupsIn(const Hierarchy& hierarchy, const Hierarchy::Group& group)
{
    std::vector<std::string> names;
    for (const size_t child : group.children) {
        if (hierarchy.isGroup(child)) {
            const Hierarchy::Group& inner = hierarchy.group(child);
            names.push_back(inner.kind == GroupKind::Rest ? std::to_string(inner.children.size()) + " more"
                                                          : inner.words.name);
        }
    }
    return join(names, " | ");
}

const Hierarchy::Group& seriesOf(const Hierarchy& hierarchy)
{
    const auto found = std::ranges::find(hierarchy.groups, GroupKind::Repeat, &Hierarchy::Group::kind);
    return hierarchy.groups.at(found - hierarchy.groups.begin());
}

} // namespace

class BlocksTest : public QObject {
    Q_OBJECT

private slots:
    void blocksAreKnownByTheirWiring_data()
    {
        QTest::addColumn<QString>("nodes");
        QTest::addColumn<QString>("blocks");
        const auto row = [](const char* name, const QString& nodes, const QString& blocks) {
            QTest::newRow(name) << nodes << blocks;
        };
        const QString standardising =
            R"(u = ReduceMean<axes = [%1]>(x) d = Sub(x, u) p = Pow(d, c) v = ReduceMean<axes = [%1]>(p)
            e = Add(v, c) s = Sqrt(e) n = Div(d, s) g = Mul(n, b) y = Add(g, b))";
        row("layer norm", standardising.arg(-1), "LayerNorm 9");
        row("the same over another axis", standardising.arg(1), "Normalisation 9");
        row("RMS norm, through casts",
            R"(f = Cast<to = 1>(x) p = Pow(f, c) v = ReduceMean<axes = [-1]>(p) e = Add(v, c) s = Sqrt(e)
            r = Div(c, s) n = Mul(f, r) o = Cast<to = 1>(n) y = Mul(b, o))",
            "RMSNorm 7");
        row("GELU", "d = Div(x, c) e = Erf(d) a = Add(e, c) p = Mul(x, a) y = Mul(p, c)", "GELU 5");
        row("GELU with tanh",
            R"(p = Pow(x, c) q = Mul(c, p) a = Add(x, q) s = Mul(a, c) t = Tanh(s) o = Add(c, t) half = Mul(x, c)
            y = Mul(half, o))",
            "GELU 8");
        row("SiLU, either way round", "s = Sigmoid(x) y = Mul(s, x)", "SiLU 2");
        row("a gate on something else", "s = Sigmoid(h) y = Mul(s, x)", "");
        row("an inner value that is read outside", "s = Sigmoid(x) p = Mul(x, s) y = Sub(p, s)", "");
        row("hard swish", "a = Add(x, c) r = Clip(a, c, c) p = Mul(x, r) y = Div(p, c)", "Hard swish 4");
        row("rotary",
            R"(l = Slice(x, i, i, i) r = Slice(x, i, i, i) n = Neg(r) t = Concat<axis = 2>(n, l) p = Mul(x, h) q = Mul(t, h)
            y = Add(p, q))",
            "Rotary embedding 7");
        row("convolution block, quantised", R"(v = Conv(x, k) q = QuantizeLinear(v, c, z) d = DequantizeLinear(q, c, z)
            n = BatchNormalization(d, b, b, b, b) y = Relu(n))",
            "Conv block 3");
        row("residual", "v = Conv(x, k) r = Relu(v) w = Conv(r, k) a = Add(w, x) y = Relu(a)", "Residual block 5");
        row("residual with a projection", "v = Conv(x, k) w = Conv(v, k) s = Conv(x, k) y = Add(s, w)",
            "Residual block 4");
        row("a sum of two inputs", "v = Conv(x, k) y = Add(v, h)", "Conv block 1");
        row("squeeze-excite",
            "p = GlobalAveragePool(x) v = Conv(p, k) r = Relu(v) w = Conv(r, k) s = Sigmoid(w) y = Mul(x, s)",
            "Squeeze-excite 6");
        row("feed-forward", "u = MatMul(x, m) a = Add(b, u) r = Relu(a) y = MatMul(r, m)", "Feed-forward 4");
        row("attention",
            R"(q = MatMul(x, m) e = MatMul(x, m) v = MatMul(x, m) t = Transpose(e) s = MatMul(q, t) d = Div(s, c)
            p = Softmax(d) o = MatMul(p, v) y = MatMul(o, m))",
            "Attention 9");
        row("LSTM cell", R"(u = MatMul(x, m) v = MatMul(h, m) g = Add(u, v) g1, g2, g3, g4 = Split(g) s1 = Sigmoid(g1)
            s2 = Sigmoid(g2) t = Tanh(g3) s4 = Sigmoid(g4) kept = Mul(s2, h) more = Mul(s1, t) state = Add(kept, more)
            o = Tanh(state) out = Mul(s4, o) y = Sub(out, state))",
            "LSTM cell 13");
        row("GRU cell",
            R"(u = Sigmoid(x) r = Sigmoid(x) p = Mul(r, h) a = Add(x, p) n = Tanh(a) kept = Mul(u, h) rest = Sub(c, u)
            more = Mul(rest, n) y = Add(kept, more))",
            "GRU cell 9");
    }

    void blocksAreKnownByTheirWiring()
    {
        QFETCH(QString, nodes);
        QFETCH(QString, blocks);
        QCOMPARE(blocksOf(modelOf(nodes)), blocks);
    }

    void aPatternHoldsInEveryDialect()
    {
        QCOMPARE(blocksOf(tfSketch({"x = input", "c = 2", "d = RealDiv x c", "e = Erf d", "a = AddV2 c e",
                                    "half = Mul c x", "y = Mul half a"},
                                   {"y"})),
                 "GELU 5");
    }

    void aUsersPatternIsOnnxText()
    {
        const Model model = modelOf("n = Neg(x) s = Sigmoid(n) y = Mul(s, n)");
        const DataFlow flow = dataFlowOf(model, inferFacts(model, {}), model.mainGraph().id);
        const Pattern pattern = parsePattern("(x) => (y) { g = Sigmoid(x) y = Mul(x, g) }");
        const PatternMatcher::Match match =
            PatternMatcher(flow).match(pattern, 2).value_or(PatternMatcher::Match{{}, {{}}});
        QCOMPARE(match.steps, (std::vector<size_t>{1, 2}));
        QCOMPARE(match.values.front().value, nodeNamed(model, "n").outputs.front());
        QVERIFY(!PatternMatcher(flow).match(pattern, 1));
        QCOMPARE(errorOf([] { parsePattern("(x) => (y) { y = Mul(x, g) }"); }), "nothing in the pattern makes g");
        QCOMPARE(errorOf([] { parsePattern("(x) => (y) { y = Neg(x }"); }), "the pattern lacks ) before “}”");
    }

    void equalLayersAreOneRepetition()
    {
        for (const bool hasNames : {true, false}) {
            const Model model = decoderModel({.hasNames = hasNames});
            const Hierarchy hierarchy = hierarchyOf(model);
            QCOMPARE(groupsIn(hierarchy, hierarchy.groups.front()), "past_* | Transformer layer | present_*");
            const Hierarchy::Group& series = seriesOf(hierarchy);
            QCOMPARE(groupsIn(hierarchy, series), "Transformer layer | 5 more");
            const Hierarchy::Group& fourth = hierarchy.group(series.layers.at(3));
            QCOMPARE(fourth.words.byname, hasNames ? "layers.3" : "4 of 6");
            QCOMPARE(groupsIn(hierarchy, fourth), "RMSNorm | Attention | RMSNorm | Feed-forward");
            QVERIFY(std::ranges::none_of(hierarchy.groups, &Hierarchy::Group::differs));

            const Folding folding{{fourth.key, true}};
            QVERIFY(!hierarchy.suits(folding));
            const Hierarchy other = hierarchyOf(model, folding);
            QVERIFY(other.suits(folding));
            QCOMPARE(groupsIn(other, seriesOf(other)), "3 more | Transformer layer | 2 more");
        }
    }

    void aLayerThatDiffersStandsOut()
    {
        for (const bool hasNames : {true, false}) {
            for (const size_t odd : {0, 4}) {
                const Hierarchy hierarchy =
                    hierarchyOf(decoderModel({.hasNames = hasNames, .oddLayer = static_cast<int>(odd)}));
                const std::vector<size_t>& layers = seriesOf(hierarchy).layers;
                QCOMPARE(layers.size(), 6);
                for (size_t i = 0; i < layers.size(); ++i) {
                    QCOMPARE(hierarchy.group(layers[i]).differs, i == odd);
                    QCOMPARE(hierarchy.group(layers[i]).isPicked, i == (odd == 0 ? 1 : 0));
                }
            }
        }
    }

    void whatIsNotRecognisedIsNamedByWhatItDoes()
    {
        QString nodes;
        QString weights;
        const std::array channels{3, 8, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24};
        for (size_t i = 1; i < channels.size(); ++i) {
            weights += QString(" s%1 = Constant<value_ints = [%2, %3, 1, 1]>() w%1 = ConstantOfShape(s%1)")
                           .arg(i)
                           .arg(channels[i])
                           .arg(channels[i - 1]);
            nodes += QString(" c%1 = Conv<strides = [%3, %4]>(x%2, w%1) r%1 = Relu(c%1) x%1 = Neg(r%1)")
                         .arg(i)
                         .arg(i - 1)
                         .arg(i % 6 == 1 ? 2 : 1)
                         .arg(i == 1 || i == 7 ? 2 : 1);
        }
        const Hierarchy hierarchy = hierarchyOf(
            onnxModel(("g (float[1, 3, 64, 64] x0) => (float x18) {" + weights + nodes + '}').toStdString()));
        QCOMPARE(groupsIn(hierarchy, hierarchy.groups.front()),
                 "6 × Conv, 3 → 12 channels, stride 2 | 6 × Conv, 12 → 18 channels, stride 2 | 6 × Conv, 18 → 24 "
                 "channels, stride 2×1");
    }

    void plumbingIsFoldedOnRequest()
    {
        const Model model =
            modelOf(R"(q = QuantizeLinear(x, c, z) d = DequantizeLinear(q, c, z) t = Transpose(m) p = MatMul(d, t)
            f = Cast<to = 10>(p) broken = Transpose<perm = [5, 0]>(m) y = Add(f, broken))");
        const auto boxesOf = [&](bool folds) {
            std::vector<std::string> names;
            size_t nodes = 0;
            for (const Diagram::Box& box : hierarchyOf(model, {}, folds).diagram.boxes) {
                nodes += box.nodeCount;
                if (box.kind == Diagram::BoxKind::Node)
                    names.push_back(model.label(model.node(box.node)) + (box.isOnEdge ? "'" : ""));
            }
            return join(names, " ") + " of " + std::to_string(nodes);
        };
        QCOMPARE(boxesOf(false), "q d t p f broken y of 7");
        QCOMPARE(boxesOf(true), "q' p f' broken y of 7");
    }

    void portsAreAFamilyIfOnlyTheirNumbersDiffer()
    {
        const Model model =
            onnxModel(R"(g (float[2] k_0, float[2] in_1, float[3] k_1, float[2] in_2, float[2] k_2, float[2] k_10,
            int64[2] k_11) => (float[2] y) { y = Neg(k_0) })");
        std::vector<std::string> names;
        for (const PortFamily& family :
             familiesOf(model.mainGraph().inputs, [&](ValueId id) -> const Fact& { return model.value(id).declared; }))
            names.push_back(family.name + ':' + std::to_string(family.members.size()));
        QCOMPARE(join(names, " "), "k_*:4 in_1:1 in_2:1 k_11:1");
    }

    void longSymbolsGetAliasesThatDiffer()
    {
        Model model = onnxModel("g (float[a, b, c, d] x, float[1] w) => (float y) { y = MaxPool<kernel_shape = [1, 1], "
                                "strides = [8, 1]>(x) }");
        const auto declare = [&](size_t input, const std::vector<std::string>& symbols) {
            Value value = model.value(model.mainGraph().inputs[input].value);
            value.declared.shape->clear();
            std::ranges::transform(symbols, std::back_inserter(*value.declared.shape), Dim::symbol);
            model.put(std::move(value));
        };
        declare(0, {"batch_size", "batch", "p2o.DynamicDimension.1", "past_sequence_length"});
        declare(1, {"sequence_length", "past_sequence_length + sequence_length", "序列的长度是多少"});
        const Facts facts = inferFacts(model, {});
        const SymbolAliases aliases(model, facts);
        QCOMPARE(toString(aliases.shortened(facts.of(model.mainGraph().outputs.front().value))),
                 "float32 batch_2×batch×⌈d1/8⌉×past_seq");
        QCOMPARE(toString(aliases.shortened(facts.of(model.mainGraph().inputs.back().value))),
                 "float32 seq×(past_seq+seq)×d");
    }
};

QTEST_APPLESS_MAIN(BlocksTest)
#include "blocks_test.moc"
