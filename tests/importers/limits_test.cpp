// The limits that docs/robustness.md states.

#include "core/ir/limits.h"
#include "importers/onnx/onnx_writer.h"
#include "importers/open_model.h"
#include "importers/tensors/npz.h"
#include "tests/support/compare.h"
#include "tests/support/models.h"
#include "tests/support/scratch.h"

#include <QScopeGuard>

using namespace opscope;
using namespace opscope::test;

class LimitsTest : public QObject {
    Q_OBJECT

private:
    Scratch m_folder;

    std::string errorOfOpening(const std::string& bytes)
    {
        return errorOf([&] { openModel(m_folder.write("model", bytes)); });
    }

    /// Each function calls the one before it `calls` times.
    static std::string tower(int height, int calls)
    {
        const QString head = R"(<domain: "l", opset_import: ["" : 17, "l" : 1]> f%1 (v0) => (v%2) { %3 } )";
        QString text = QString(R"(<ir_version: 8, opset_import: ["" : 17, "l" : 1]>
                                  g (float x) => (float y) { y = l.f%1(x) } )")
                           .arg(height) +
                       head.arg(0).arg(1).arg("v1 = Sin(v0)");
        for (int level = 1; level <= height; ++level) {
            QString body;
            for (int call = 0; call < calls; ++call)
                body += QString("v%1 = l.f%2(v%3) ").arg(call + 1).arg(level - 1).arg(call);
            text += head.arg(level).arg(calls).arg(body);
        }
        return text.toStdString();
    }

    static std::string repeated(const QByteArray& part, size_t count)
    {
        return part.repeated(static_cast<qsizetype>(count)).toStdString();
    }

private slots:
    void callsCountAsTheirBodies()
    {
        QVERIFY(errorOfOpening(tower(18, 2)).empty());
        VERIFY_CONTAINS(errorOfOpening(tower(60, 2)), "model: it has more than 2000000 nodes");
    }

    void callsNestSoDeepOnly()
    {
        QVERIFY(errorOfOpening(tower(60, 1)).empty());
        VERIFY_CONTAINS(errorOfOpening(tower(5000, 1)), "model: it nests more than 64 levels deep");
    }

    void tooManyNodesAreNotParsed()
    {
        VERIFY_CONTAINS(errorOfOpening(repeated("node { op: 'A' }\n", mostNodes + 1)), "more than 2000000 nodes");
        VERIFY_CONTAINS(errorOfOpening(repeated("\n\x06\n\x01x\x12\x01X", mostNodes + 1)), "more than 2000000 nodes");
        // One node, and then versions without end.
        VERIFY_CONTAINS(errorOfOpening("\n\x06\n\x01x\x12\x01X" + repeated("\x22\x02\x08\x01", 3 * mostNodes)),
                        "more than 6000000 nodes, weights and other parts");
    }

    void theStringsOfATreeEnsembleAreNoParts()
    {
        Model model = onnxModel("g (float[1, 1] x) => (float[1, 1] y) { y = com.example.Trees(x) }");
        Node node = nodeNamed(model, "y");
        node.name = "y";
        node.attributes = {{"modes", std::vector<std::string>(3 * mostNodes + 1, "L")}};
        model.put(node);
        writeOnnx(model, {}, 17, m_folder.path("trees.onnx"));
        QCOMPARE(nodeNamed(openModel(m_folder.path("trees.onnx")), "y").attributes.at(0).value.size(),
                 3 * mostNodes + 1);
    }

    void aTensorHasSoManyAxesOnly()
    {
        QCOMPARE(Tensor(DType::Bool, Shape(254, 1)).size(), 1);
        VERIFY_CONTAINS(errorOf([] { Tensor::zeros(DType::Bool, Shape(255, 1)); }), "255 axes");
    }

    void aStoredTensorIsCheckedBeforeItIsCopied()
    {
        const Tensor claimed = Tensor::lazy(DType::Int8, {int64_t{1} << 60}, [](Tensor&) {});
        VERIFY_CONTAINS(errorOf([&] { claimed.toInts(); }), "larger than the memory limit");
    }

    void anArchiveMustFitAsAWhole()
    {
        const Tensor part = Tensor::zeros(DType::UInt8, {700'000});
        writeNpz({{"a", part}, {"b", part}}, m_folder.path("two.npz"));
        const auto restore = qScopeGuard([limit = tensorMemoryLimit()] { setTensorMemoryLimit(limit); });
        setTensorMemoryLimit(1 << 20);
        VERIFY_CONTAINS(errorOf([&] { readNpz(m_folder.path("two.npz")); }), "two.npz: unpacked, it is larger");
        QCOMPARE(openNpz(m_folder.path("two.npz")).read(1).size(), part.size());
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "limits_test.moc"
