#include "core/compare/diff/model_diff.h"
#include "tests/support/compare.h"
#include "tests/support/models.h"
#include "tests/support/random_models.h"
#include "tests/support/tf_sketch.h"

#include <QRegularExpression>

using namespace opscope;
using namespace opscope::test;

class DiffTest : public QObject {
    Q_OBJECT

    static std::string changesOf(const Model& a, const Model& b)
    {
        std::vector<std::string> lines;
        const auto label = [](const Model& model, NodeId id) {
            return id == NodeId::None ? "-" : model.label(model.node(id));
        };
        for (const ModelChange& change : diffModels(a, b).changes)
            lines.push_back(join({keyOf(change.kind), label(a, change.a), label(b, change.b)}, " "));
        return join(lines);
    }

    /// Residual blocks that all look alike, with `from` replaced in block 5, and every name after `stem`.
    static Model blocks(const QString& stem, int firstWeight, const QString& from = {}, const QString& to = {})
    {
        QString nodes;
        for (int i = 0; i < 10; ++i) {
            QString block = "Nw%1 = Constant<value = float[2] {%3, 1}>() Nm%1 = Mul(Nx%1, Nw%1) Ne%1 = Elu(Nm%1) Nx%2 "
                            "= Add(Nx%1, Ne%1) ";
            nodes +=
                (i == 5 && !from.isEmpty() ? block.replace(from, to) : block).arg(i).arg(i + 1).arg(firstWeight + i);
        }
        nodes.replace("Nx0", "x").replace(QRegularExpression("\\bN(?=[a-z]\\d)"), stem);
        return onnxModel(
            QString("g (float[2] x) => (float[2] y) { %1 y = Identity(%2x10) }").arg(nodes, stem).toStdString());
    }

private slots:
    void findsOneChangeAmongLikeBlocks_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("changes");
        const auto row = [](const char* name, const char* from, const char* to, const char* changes) {
            QTest::newRow(name) << from << to << changes;
        };
        row("nothing", "Add(Nx%1, Ne%1)", "Add(Ne%1, Nx%1)", "");
        row("a reader of the input", "Ne%1 = Elu(Nm%1)", "Nn%1 = Mul(Nm%1, x) Ne%1 = Elu(Nn%1)", "added - bn5");
        row("a default", "Elu(", "Elu<alpha = 1.0>(", "");
        row("attribute", "Elu(", "Elu<alpha = 2.0>(", "attribute ae5 be5");
        row("op", "Elu(", "Relu(", "op ae5 be5");
        row("added", "Ne%1 = Elu(Nm%1)", "Nn%1 = Abs(Nm%1) Ne%1 = Elu(Nn%1)", "added - bn5");
        row("removed", "Ne%1 = Elu(Nm%1) Nx%2 = Add(Nx%1, Ne%1)", "Nx%2 = Add(Nx%1, Nm%1)", "removed ae5 -");
        row("rewired", "Add(Nx%1,", "Add(Nm%1,", "rewired ax6 bx6");
    }

    void findsOneChangeAmongLikeBlocks()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, changes);
        QCOMPARE(changesOf(blocks("a", 2), blocks("b", 2, from, to)), changes.toStdString());
        // Retrained, no weight helps to tell the blocks apart.
        QStringList others = QString::fromStdString(changesOf(blocks("a", 2), blocks("b", 50, from, to))).split(", ");
        for (int i = 0; i < 10; ++i)
            QVERIFY2(others.removeOne(QString("weight am%1 bm%1").arg(i)), qPrintable(others.join(", ")));
        QCOMPARE(others.join(", "), changes);
    }

    void doesNotGoByTheOrderOfManyLikeReaders()
    {
        const auto chain = [](bool isChanged) {
            QString nodes = "v0 = Abs(x) ";
            for (int i = 0; i < 60; ++i) {
                const bool hasMore = isChanged && i % 20 == 10;
                nodes += QString(hasMore ? "n%1 = Neg(v%1) m%1 = Mul(n%1, x) v%2 = Relu(m%1) "
                                         : "m%1 = Mul(v%1, x) v%2 = Relu(m%1) ")
                             .arg(i)
                             .arg(i + 1);
            }
            return onnxModel(("g (float[2] x) => (float[2] v60) {" + nodes + '}').toStdString());
        };
        QCOMPARE(changesOf(chain(false), chain(true)), "added - n10, added - n30, added - n50");
    }

    void saysWhereAWeightDiffers()
    {
        const auto model = [](const std::string& ninth) {
            return onnxModel("g (float[2, 5] x) => (float[2, 5] y) <float[2, 5] w = {1, 2, 3, 4, 5, 6, 7, 8, " + ninth +
                             ", 10}> { y = Mul(x, w) }");
        };
        const std::string message = diffModels(model("9"), model("9.5")).changes.at(0).message;
        VERIFY_CONTAINS(message, "1 of 10 elements");
        VERIFY_CONTAINS(message, "by up to 0.5");
        VERIFY_CONTAINS(message, "[1, 3]");
    }

    void looksAtPortsBodiesAndControlEdges()
    {
        const auto branching = [](const std::string& input, const std::string& op) {
            return onnxModel("g (bool c, " + input +
                             " x) => (float[?] y) { y = If<then_branch = t () => (float[?] p) { q = Sin(x) p = " + op +
                             "(q) }, else_branch = e () => (float[?] r) { r = Sin(x) }>(c) }");
        };
        QCOMPARE(changesOf(branching("float[2]", "Neg"), branching("float[N]", "Abs")), "port - -, op p p");
        QCOMPARE(changesOf(tfSketch({"x = input", "a = Neg x", "b = Abs x", "y = Sub a b"}, {"y"}),
                           tfSketch({"x = input", "a = Neg x", "b = Abs x ^a", "y = Sub a b"}, {"y"})),
                 "rewired b b");
    }

    void aModelEqualsItselfWithoutItsNames()
    {
        for (uint64_t seed = 0; seed < 60; ++seed) {
            const auto make = [seed] { return (seed % 2 == 0 ? randomOnnxModel(seed) : randomTfModel(seed)).model; };
            Model nameless = make();
            for (const NodeId id : nameless.nodes()) {
                Node node = nameless.node(id);
                node.name = "same";
                nameless.put(std::move(node));
            }
            const std::string changes = changesOf(make(), nameless);
            QVERIFY2(changes.empty(), (std::to_string(seed) + ": " + changes).c_str());
        }
    }
};

QTEST_GUILESS_MAIN(DiffTest)
#include "diff_test.moc"
