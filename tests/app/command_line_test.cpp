#include "core/ir/tensor.h"
#include "importers/files.h"
#include "importers/onnx/onnx_writer.h"
#include "importers/tensors/npz.h"
#include "importers/tensors/onnx_data.h"
#include "tests/support/compare.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"
#include "tests/support/transformers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

#include <cmath>
#include <filesystem>

using namespace opscope;
using namespace opscope::test;

namespace {

struct Outcome {
    int status;
    std::string out;
    std::string err;

    QJsonDocument json() const { return QJsonDocument::fromJson(QByteArray::fromStdString(out)); }
};

Tensor floats(std::string_view literal)
{
    return tensorOf(DType::Float32, literal);
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

    /// Runs the real program in the scratch folder, with no display.
    Outcome opscope(const QString& arguments) const
    {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(QString::fromStdString(m_scratch.path()));
        process.start(OPSCOPE_PROGRAM, arguments.split(' '));
        const bool hasExited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
        return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput().toStdString(),
                process.readAllStandardError().toStdString()};
    }

    Scratch m_scratch;

private slots:
    void initTestCase()
    {
        const std::string header =
            "<ir_version: 8, opset_import: [\"\" : 17]> g (float[N] x, float[N] z) => (float[N] y)";
        m_scratch.write("m", header + "{ sum = Add(x, z) root = Sqrt(sum) y = Neg(root) }");
        m_scratch.write("other", header + "{ total = Add(z, x) root = Log(total) y = Neg(root) }");
        m_scratch.write("foreign", header + "{ y = AddV2(x, z) }");
        m_scratch.write("tf", readFile(sourcePath("tests/data/importers/graph.pbtxt")));
        m_scratch.write("ops.json", readFile(sourcePath("tests/data/importers/mappings_version1.json")));
        m_scratch.write("unfit.json", R"({"ops": [{"from": "ai.onnx::Add", "as": "ai.onnx::Relu"}]})");
        m_scratch.write("odd",
                        "node { name: '\\377\\033' op: 'Placeholder' attr { key: 'dtype' value { type: DT_FLOAT } } }");
        writeNpz({{"x", floats("[1, 4]")}, {"z", floats("[3, 5]")}}, m_scratch.path("in.npz"));
        writeNpz({{"x", floats("[1, 4]")},
                  {"z", floats("[3, 5]")},
                  {"sum", floats("[4, 9]")},
                  {"root", floats("[2, 3.5]")},
                  {"y", floats("[-2, -3.5]")}},
                 m_scratch.path("recorded.npz"));
    }

    void answers_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("text");
        const auto row = [](const char* arguments, int status, const char* text) {
            QTest::newRow(arguments) << status << text;
        };
        row("--version", 0, "opscope 0.");
        row("run m --inputs in.npz", 0, "y  float32 2  [-2, -3]");
        row("run m --inputs in.npz --input z=[0,12]", 0, "[-1, -4]");
        row("run m --input sum=[49]", 0, "[-7]");
        row("run m --shape x=5", 0, "samples for the inputs that are not given: x (float32 5), z (float32 5)");
        row("run m --inputs in.npz --find-nan", 0, "No node makes a NaN");
        row("run m --input sum=[-1] --find-nan", 1, "“root” (ai.onnx::Sqrt)");
        row("run foreign --inputs in.npz --ops ops.json", 0, "[4, 9]");
        row("run odd", 0, "^[");
        row("run foreign", 2, "foreign: node “y” (ai.onnx::AddV2): ");
        row("run m --input x=[1]", 2, "no value is given for the input “z”");
        row("run m --fetch roots", 2, "did you mean “root”");
        row("run m --shape x=2x2", 2, "cannot have the shape 2×2");
        row("run m --shape x=many", 2, "not a shape");
        row("run m --shape x=1000000 --memory-limit 1MB", 2, "memory limit of 1 MiB");
        row("inspct m", 2, "“inspct” is neither a subcommand nor a file");
        row("convert m -o out.onnx --ops unfit.json", 0, "(ai.onnx::Add): its mapping was not applied");
        row("run m --input x=in.npz -o in.npz", 2, "will not be overwritten");
        row("run absent", 2, "absent: there is no such file");
        row("run m --nonsense", 2, "--nonsense");
        row("run m -o absent/out.npz", 2, "absent/out.npz: it cannot be written");
        row("convert m -o ./m", 2, "will not be overwritten");
        row("convert m -o out.onnx --passes fold-constant", 2, "fold-constant");
        row("convert foreign -o out.onnx", 2, "AddV2");
        row("convert --list-passes", 0, "strip-asserts");
        row("inspect foreign", 0, "unsupported-op");
        row("compare m m --inputs in.npz --cache 1KB", 0, "No difference: all 5 pairs");
        row("compare m other --inputs in.npz", 1, "“root” (Sqrt) of m against “root” (Log) of other");
        row("compare m recorded.npz", 1, "“root” (Sqrt) of m against “root” of recorded.npz");
        row("compare m recorded.npz --tolerance 0.2", 0, "No difference");
        row("compare m in.npz", 2, "no tensor of m has a partner in in.npz");
        row("compare m foreign", 2, "AddV2");
        row("compare m absent", 2, "absent: there is no such file");
        row("compare m m --signature other", 2, "no signature “other”");
        row("extract m -o none --node roots", 2, "did you mean “root”");
        row("extract m -o none --from root --fetch sum", 2, "“sum” is not computed from");
        row("extract m -o none --step nonsense", 2, "neither a pass nor a step");
        row("extract m -o in.npz", 2, "not an empty folder");
        row("precision m --inputs in.npz", 2, "needs --to float16");
        row("precision m --to float16", 2, "need real inputs");
        row("precision m --inputs in.npz --to float16 --wide roots", 2, "no node or scope “roots”");
        row("precision m --inputs in.npz --to float16 -o m", 2, "will not be overwritten");
    }

    void answers()
    {
        QFETCH(int, status);
        QFETCH(QString, text);
        const Outcome outcome = opscope(QTest::currentDataTag());
        VERIFY_CONTAINS(status == 2 ? outcome.err : outcome.out + outcome.err, text.toStdString());
        QCOMPARE(outcome.status, status);
    }

    void writesResults()
    {
        QCOMPARE(opscope("run m --inputs in.npz --fetch root --all -o out.npz").status, 0);
        const NamedTensors results = readNpz(m_scratch.path("out.npz"));
        QCOMPARE(results.size(), 2U);
        QCOMPARE(results[0].first, "root");
        COMPARE_DATA(results[1].second, floats("[4, 9]"));
        QCOMPARE(opscope("run m --inputs in.npz --fetch y --fetch sum -o folder").status, 0);
        COMPARE_DATA(parseOnnxData(readFile(m_scratch.path("folder/output_1.pb")), {}), floats("[4, 9]"));
    }

    void repeatsAndTakesTurns()
    {
        QCOMPARE(opscope("run m --repeat 3 --json").json()["seconds"].toArray().size(), 3);
        // -sqrt(101 + 20), and then -sqrt(-11 + 20).
        const Outcome turns = opscope("run m --input x=[101] --input z=[20] --feed-back x=y --turns 2 --json");
        QCOMPARE(turns.json()["outputs"][0]["min"], -3);
        VERIFY_CONTAINS(turns.err, "after turn 1");
        QCOMPARE(opscope("run m --turns 2").status, 2);
    }

    void takesADomainThatIsNotImportedButNoBlockedLayout()
    {
        const std::string header = R"(<ir_version: 8, opset_import: ["" : 17]> g (float[1] x) => (float[1] y))";
        m_scratch.write("unlisted", header + "{ y = com.microsoft.Gelu(x) }");
        m_scratch.write("blocked", header + "{ y = com.microsoft.nchwc.Conv(x, x) }");
        QCOMPARE(opscope("run unlisted --input x=[100] --json").json()["outputs"][0]["max"], 100);
        VERIFY_CONTAINS(opscope("inspect unlisted").out, "imports no opset");
        VERIFY_CONTAINS(opscope("run blocked").err, "ORT_ENABLE_EXTENDED");
    }

    void aFaultInABranchIsWrittenWithAWarning()
    {
        m_scratch.write("branch", R"(<ir_version: 8, opset_import: ["" : 17]>
            g (bool c, float[2] x, float[3] z) => (float[2] y) { y = If<
                then_branch = t () => (float[2] a) { a = Add(x, z) },
                else_branch = e () => (float[2] b) { b = Neg(x) }>(c) })");
        const Outcome outcome = opscope("convert branch -o branch.onnx");
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(outcome.out + outcome.err, "fails whenever its branch is taken");
    }

    void printsValidJson()
    {
        const QJsonDocument run = opscope("run m --input sum=[-1,inf,4] --find-nan --json").json();
        QCOMPARE(run["first_nan"]["node"], "root");
        const QJsonValue output = run["outputs"][0];
        QCOMPARE(output["shape"], QJsonArray{3});
        QVERIFY(output["nans"] == 1 && output["infinities"] == 1 && output["mean"] == -2);
        QCOMPARE(opscope("run odd --json").json()["outputs"][0]["name"], QString("\uFFFD\033"));

        const QJsonDocument inspection = opscope("inspect tf --json").json();
        QCOMPARE(inspection["inputs"][0]["shape"], QJsonArray{QJsonValue()});
        QCOMPARE(inspection["ops"]["tf::Split"], 2);
        QCOMPARE(inspection["findings"][0]["node"], "check");
    }

    void convertsWithoutChangingResults()
    {
        QVERIFY(!opscope("convert tf -o out.onnx --json").json()["passes"].toArray().isEmpty());
        VERIFY_CONTAINS(opscope("run out.onnx --input x=[1,2,3,4]").out, "[9, 16]");
    }

    void givenInputsSettleTheRankOfAnOutput()
    {
        m_scratch.write(
            "squeezed",
            "<ir_version: 8, opset_import: [\"\" : 17]> g (float[N, 1] x) => (float[] y) { y = Squeeze(x) }");
        VERIFY_CONTAINS(opscope("convert squeezed -o squeezed.onnx").err, "the rank of “y” is not known");
        const Outcome settled = opscope("convert squeezed -o squeezed.onnx --input x=[[1],[2]]");
        QCOMPARE(settled.status, 0);
        VERIFY_CONTAINS(settled.err, "written with rank 1");
        QCOMPARE(opscope("run squeezed.onnx --input x=[[1],[2],[3]]").status, 0);
    }

    void reportsAComparison()
    {
        const QJsonDocument report = opscope("compare m recorded.npz --json").json();
        QCOMPARE(report["first_difference"]["a"], "root");
        QCOMPARE(report["first_difference"]["own_error"]["largest"], 0.5);
        const QJsonValue output = report["pairs"][4];
        QCOMPARE(output["verdict"], "inherited");
        QVERIFY(output["own_error"]["largest"] == 0 && output["total_error"]["largest"] == 0.5);
        QVERIFY(opscope("compare m m --json").json()["first_difference"].isNull());
    }

    void extractsATestCase()
    {
        const QJsonDocument report = opscope("extract m --inputs in.npz --from sum -o part --json").json();
        QVERIFY(report["nodes"] == 2 && report["inputs"][0]["name"] == "sum");
        COMPARE_DATA(parseOnnxData(readFile(m_scratch.path("part/test_data_set_0/output_0.pb")), {}),
                     floats("[-2, -3]"));
        QCOMPARE(opscope("extract m --inputs in.npz --node root -o part").status, 2);
        QCOMPARE(opscope("extract m --inputs in.npz --node root -o part --force").status, 0);
        VERIFY_CONTAINS(opscope("run part/model.onnx --inputs part/test_data_set_0").out, "[2, 3]");
    }

    void renderDescribesItsPicture()
    {
        const Model model = decoderModel({.layers = 30, .hasNames = false});
        writeOnnx(model, inferFacts(model, {}), 17, m_scratch.path("decoder.onnx"));
        const QJsonDocument picture = opscope("render decoder.onnx -o out.svg --json").json();
        QStringList open;
        for (const QJsonValue group : picture["groups"].toArray()) {
            QCOMPARE(group["laid_out_by"].toString(), group["open"].toBool() ? "graphviz" : "");
            if (group["open"].toBool())
                open << group["name"].toString() + ": " + QString::number(group["nodes"].toInt());
        }
        QCOMPARE(open.join(", "), "g: 903, Transformer layer × 30: 900, Transformer layer: 30");
        QCOMPARE(picture["boxes"].toInt(), 14);
        const QJsonDocument sideways =
            opscope("render decoder.onnx -o out.dot --json --expand-all --left-to-right").json();
        QCOMPARE(sideways["boxes"].toInt(), 903 + 4);
        QVERIFY(sideways["width"].toInt() > 10 * sideways["height"].toInt());
    }

    void rendersWithoutADisplay()
    {
        QCOMPARE(opscope("render m -o out.svg").status, 0);
        VERIFY_CONTAINS(readFile(m_scratch.path("out.svg")), "Sqrt");
        QCOMPARE(opscope("render m -o out.unknown").status, 2);
    }

    void theTableOfOpsIsCurrent()
    {
        QVERIFY2(opscope("ops").out == readFile(sourcePath("docs/ops.md")), "run: build/bin/opscope ops > docs/ops.md");
    }

    void theEndingOfTheOutputSaysItsFormat()
    {
        QCOMPARE(opscope("run m --inputs in.npz -o out.CSV").status, 0);
        QCOMPARE(readFile(m_scratch.path("out.CSV")), "-2\n-3\n");
        QCOMPARE(opscope("run m --inputs in.npz -o out.NPZ").status, 0);
        COMPARE_DATA(readNpz(m_scratch.path("out.NPZ")).at(0).second, floats("[-2, -3]"));
        VERIFY_CONTAINS(opscope("run m --inputs in.npz --all -o all.csv").err, "holds one tensor");
    }

    void narrowsOnlyWithinTheError()
    {
        writeNpz({{"x", floats("[1, 4]")}, {"z", floats("[1, 1]")}}, m_scratch.path("odd.npz"));
        QCOMPARE(opscope("precision m --inputs odd.npz --to int8 -o half.onnx").status, 1);
        QVERIFY(!std::filesystem::exists(m_scratch.path("half.onnx")));
        const Outcome narrowed = opscope("precision m --inputs odd.npz --to float16 -o half.onnx --json");
        QCOMPARE(narrowed.status, 0);
        // The nearest numbers to the roots of 2 and 5 that float16 has.
        const double error = std::hypot(std::sqrt(2) - 1448 / 1024.0, std::sqrt(5) - 1145 / 512.0) / std::sqrt(7);
        QVERIFY(std::abs(narrowed.json()["outputs"][0]["error"].toDouble() / error - 1) < 1e-3);

        const Outcome explained = opscope("precision m half.onnx --inputs odd.npz --max-error 1e-5 --json");
        QCOMPARE(explained.status, 1);
        QCOMPARE(explained.json()["error"], narrowed.json()["error"]);
    }

    void noCommandWritesOverWeights()
    {
        const std::string weights = readFile(sourcePath("tests/data/importers/external.data"));
        m_scratch.write("external.data", weights);
        m_scratch.write("external.onnx", readFile(sourcePath("tests/data/importers/external.onnx")));
        for (const char* command :
             {"run external.onnx --fetch inside -o link.npz", "run external.onnx --fetch inside -o link.npy",
              "render external.onnx -o link.svg"}) {
            std::filesystem::create_symlink("external.data",
                                            m_scratch.path(QString(command).section(' ', -1).toStdString()));
            VERIFY_CONTAINS(opscope(command).err, "will not be overwritten");
        }
        QVERIFY(readFile(m_scratch.path("external.data")) == weights);
    }

    void aFilesNameIsNoText()
    {
        m_scratch.write(
            "echo", "<ir_version: 8, opset_import: [\"\" : 17]> g (string[N] x) => (string[N] y) { y = Identity(x) }");
        m_scratch.write("reviews.txt", "good, fine\nbad\n");
        m_scratch.write("photo.heic", "\x89PNG");
        VERIFY_CONTAINS(opscope("run echo --input x=reviews.txt").out, "good, fine");
        VERIFY_CONTAINS(opscope("run echo --input x=reviwes.txt").err, "no such file");
        VERIFY_CONTAINS(opscope("run echo --input x=\"reviews.txt\"").out, "reviews.txt");
        VERIFY_CONTAINS(opscope("run m --input x=photo.heic").err, "photo.heic: it is not an .npy");
    }

    void unrelatedModelsCannotBeCompared()
    {
        m_scratch.write(
            "count",
            "<ir_version: 8, opset_import: [\"\" : 17]> g (int64[2] i) => (float[2] y) { y = Cast<to = 1>(i) }");
        const Outcome outcome = opscope("compare m count");
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.err, "cannot be compared");
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
