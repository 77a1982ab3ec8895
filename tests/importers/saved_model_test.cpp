// SavedModels, MetaGraphs and their checkpoints. tests/generators/tf_formats.py describes the fixtures.

#include "core/rewrite/conversion.h"
#include "core/rewrite/target.h"
#include "core/run/names.h"
#include "importers/files.h"
#include "importers/open_model.h"
#include "importers/tensorflow/checkpoint.h"
#include "importers/tensors/feeds.h"
#include "importers/tensors/npz.h"
#include "tests/support/compare.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"
#include "tests/support/scratch.h"

#include <QProcess>

#include <filesystem>

using namespace opscope;
using namespace opscope::test;
namespace fs = std::filesystem;

namespace {

std::string fixture(const std::string& name)
{
    return sourcePath("tests/data/tf_formats/" + name);
}

std::string namesOf(const std::vector<Port>& ports)
{
    std::vector<std::string> names;
    std::ranges::transform(ports, std::back_inserter(names), &Port::name);
    return join(names);
}

int countOps(const Model& model, const std::string& op)
{
    int count = 0;
    for (const GraphId graph : model.graphs()) {
        for (const NodeId id : model.nodesOf(graph))
            count += model.node(id).op.name == op ? 1 : 0;
    }
    return count;
}

/// How the model's results differ from the recorded ones; empty if they do not.
std::string differenceFromRecord(const Model& model, const std::string& record)
{
    const NamedTensors expected = readNpz(fixture(record + ".out.npz"));
    RunRequest request;
    for (const auto& [name, tensor] : expected)
        request.fetches.push_back(findValue(model, name, Use::Fetched));
    const std::vector<Data> results = run(model, {}, readFeeds(model, fixture(record + ".in.npz")), request);
    std::string differences;
    for (size_t i = 0; i < expected.size(); ++i)
        differences += difference(results[i], expected[i].second, {1e-5, 1e-6});
    return differences;
}

void replaceInFile(const std::string& path, const QByteArray& from, const QByteArray& to)
{
    writeFileAtomically(path, QByteArray::fromStdString(readFile(path)).replace(from, to).toStdString());
}

} // namespace

class SavedModelTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    std::string copyOf(const std::string& name) const
    {
        std::string folder = m_scratch.path(name);
        fs::remove_all(folder);
        fs::copy(fixture(name), folder, fs::copy_options::recursive);
        return folder;
    }

private slots:
    void agreesWithTensorFlow_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("signature");
        const auto row = [](const char* record, const char* path, const char* signature = "") {
            QTest::newRow(record) << path << signature;
        };
        row("v1_variables", "v1_variables");
        row("v1_tail", "v1_variables/saved_model.pb", "tail");
        row("v1_train", "v1_variables/", "probe");
        row("v1_text", "v1_text");
        row("meta", "meta/model-1.meta");
        row("reshaped", "reshaped/model.meta");
        row("v2_variables", "v2_variables");
        row("v2_count", "v2_variables", "count");
        row("v2_bodies", "v2_bodies");
        row("v2_tables", "v2_tables");
    }

    void agreesWithTensorFlow()
    {
        QFETCH(QString, path);
        QFETCH(QString, signature);
        for (const bool showsEverything : {false, true}) {
            const Model model = openModel(fixture(path.toStdString()), {signature.toStdString(), showsEverything});
            QCOMPARE(join(model.info().faults), "");
            QCOMPARE(differenceFromRecord(model, QTest::currentDataTag()), "");
        }
    }

    void freezesToTheSameResults_data() { agreesWithTensorFlow_data(); }

    void freezesToTheSameResults()
    {
        QFETCH(QString, path);
        QFETCH(QString, signature);
        for (const bool showsEverything : {false, true}) {
            const Model model = openModel(fixture(path.toStdString()), {signature.toStdString(), showsEverything});
            // Without inlining, handles are passed into functions.
            const Conversion frozen = convert(model, {}, {.passes = {"freeze-variables", "remove-dead"}});
            for (const char* op : {"VarHandleOp", "VariableV2", "ReadVariableOp", "LookupTableFindV2"})
                QCOMPARE(countOps(frozen.result, op), 0);
            QCOMPARE(differenceFromRecord(frozen.result, QTest::currentDataTag()), "");

            const Conversion whole = convert(model, {}, {});
            QCOMPARE(errorOf([&] { exportOpset(whole, {}); }), "");
            QCOMPARE(differenceFromRecord(whole.result, QTest::currentDataTag()), "");
        }
    }

    void offersTheSignatures()
    {
        const Model model = openModel(fixture("v1_variables"));
        QCOMPARE(join(model.info().signatures), "serving_default, tail, train:probe");
        QCOMPARE(model.info().signature, "serving_default");
        QCOMPARE(namesOf(model.mainGraph().inputs), "gain, x");
        QCOMPARE(namesOf(model.mainGraph().outputs), "names, x");
        QCOMPARE(requiredInputs(model).size(), 1U);
        QCOMPARE(model.value(findValue(model, "x", Use::Fed)).name, "features:0");
        QCOMPARE(model.value(findValue(model, "x", Use::Fetched)).name, "y:0");
        QCOMPARE(namesOf(openModel(fixture("v1_variables"), {"tail"}).mainGraph().inputs), "h");
        VERIFY_CONTAINS(errorOf([] { openModel(fixture("v2_variables"), {"cout"}); }), "serving_default, count");
        VERIFY_CONTAINS(errorOf([] { openModel(sourcePath("tests/data/importers/graph.pbtxt"), {"a"}); }), "has none");
    }

    void opensAtTheFunctionThatDoesTheWork()
    {
        const Model model = openModel(fixture("v2_variables"));
        QCOMPARE(nodeNamed(model, "halved").graph, model.mainGraph().id);
        QCOMPARE(countOps(model, "StatefulPartitionedCall"), 1);
        QCOMPARE(countOps(model, "VarHandleOp"), 3);
        const Value& kernel = model.value(nodeNamed(model, "kernel").inputs.at(0));
        QCOMPARE(toString(kernel.initializer), "float32 3×40");
        QCOMPARE(kernel.metadata.at(0).second, "inner/kernel/.ATTRIBUTES/VARIABLE_VALUE");

        // A tensor that is asked for by its stored name keeps the call that makes it.
        const Model whole = openModel(fixture("v2_variables"), {.showsEverything = true});
        const std::string stored = whole.value(findValue(whole, "y", Use::Fetched)).name;
        const Model asked = openModel(fixture("v2_variables"), {.tensors = {stored}});
        QCOMPARE(findValue(asked, stored, Use::Fetched), findValue(asked, "y", Use::Fetched));
        QCOMPARE(model.nodeCount() + hiddenNodeCount(model.info()), whole.nodeCount());
    }

    void followsTheObjectGraphWithoutARestoreOp()
    {
        const std::string folder = copyOf("v2_variables");
        replaceInFile(folder + "/saved_model.pb", "RestoreV2", "RestoreV9");
        QCOMPARE(differenceFromRecord(openModel(folder), "v2_variables"), "");
    }

    void hidesTrainingUntilAskedFor()
    {
        const Model model = openModel(fixture("meta"));
        QCOMPARE(namesOf(model.mainGraph().inputs), "x, labels");
        QCOMPARE(namesOf(model.mainGraph().outputs), "prediction, loss");
        for (const char* op : {"ApplyGradientDescent", "TanhGrad", "SaveV2", "RestoreV2", "Assign"}) {
            QCOMPARE(countOps(model, op), 0);
            QVERIFY(countOps(openModel(fixture("meta"), {.showsEverything = true}), op) > 0);
        }
        const Model asked =
            openModel(fixture("meta"), {.tensors = {"gradients/prediction_grad/TanhGrad:0", "nothing"}});
        QCOMPARE(countOps(asked, "TanhGrad"), 1);
        QCOMPARE(countOps(asked, "ApplyGradientDescent"), 0);
    }

    void findsTheLatestCheckpointOnlyInItsFolder()
    {
        const std::string folder = copyOf("meta");
        fs::rename(folder + "/model-1.meta", folder + "/graph.meta");
        writeFileAtomically(folder + "/checkpoint", "model_checkpoint_path: '/elsewhere/../model-1'");
        QCOMPARE(differenceFromRecord(openModel(folder + "/graph.meta"), "meta"), "");

        writeFileAtomically(folder + "/checkpoint", "model_checkpoint_path: '" + fixture("meta/model-1") + "'");
        fs::remove(folder + "/model-1.index");
        VERIFY_CONTAINS(join(openModel(folder).info().faults), folder + "/model-1.index: there is no such file");
    }

    void namesABadFileAndStillOpens_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("damage");
        QTest::addColumn<QString>("cause");
        const char* shard = "variables.data-00000-of-00002";
        QTest::newRow("no shard") << shard << "remove"
                                  << "no such file";
        QTest::newRow("short shard") << shard << "cut"
                                     << "truncated";
        QTest::newRow("changed shard") << shard << "flip"
                                       << "checksum";
        QTest::newRow("no index") << "variables.index"
                                  << "remove"
                                  << "no such file";
        QTest::newRow("short index") << "variables.index"
                                     << "cut"
                                     << "damaged";
        QTest::newRow("changed index") << "variables.index"
                                       << "flip"
                                       << "damaged";
    }

    void namesABadFileAndStillOpens()
    {
        QFETCH(QString, file);
        QFETCH(QString, damage);
        QFETCH(QString, cause);
        const std::string folder = copyOf("v1_variables");
        const std::string path = folder + "/variables/" + file.toStdString();
        std::string bytes = readFile(path);
        bytes[bytes.size() / 2] = static_cast<char>(~bytes[bytes.size() / 2]);
        writeFileAtomically(path, damage == "cut" ? bytes.substr(0, bytes.size() / 2) : bytes);
        if (damage == "remove")
            fs::remove(path);

        const Model model = openModel(folder);
        QCOMPARE(model.nodeCount(), openModel(fixture("v1_variables")).nodeCount());
        // A checksum is not looked at before its tensor is read.
        QCOMPARE(join(model.info().faults).find(path) != std::string::npos, cause != "checksum");
        const std::string error = errorOf([&] { differenceFromRecord(model, "v1_variables"); });
        VERIFY_CONTAINS(error, path);
        VERIFY_CONTAINS(error, cause.toStdString());
    }

    void neverReadsAWrongValue()
    {
        const std::string folder = copyOf("v1_variables");
        for (const char* name : {"index", "data-00000-of-00002"}) {
            const std::string path = folder + "/variables/variables." + name;
            const std::string sound = readFile(path);
            for (size_t at = 0; at < sound.size(); at += sound.size() / 100) {
                std::string bytes = sound;
                bytes[at] = static_cast<char>(~bytes[at]);
                writeFileAtomically(path, bytes);
                std::string differences;
                errorOf([&] { differences = differenceFromRecord(openModel(folder), "v1_variables"); });
                QCOMPARE(differences, "");
            }
            writeFileAtomically(path, sound);
        }
    }

    void readsSlicesAcrossStoredOnes()
    {
        Checkpoint checkpoint(fixture("v1_variables/variables/variables"));
        const Tensor whole = checkpoint.tensor("wide");
        COMPARE_DATA(checkpoint.tensor("wide", "2 130 1,1:64,2"),
                     Tensor::fromDoubles(DType::Float32, {1, 2}, {whole.doubleAt(194), whole.doubleAt(195)}));
        VERIFY_CONTAINS(errorOf([&] { checkpoint.tensor("wide", "2 130 -:100,31"); }), "outside");
        VERIFY_CONTAINS(errorOf([&] { checkpoint.tensor("wide", "2 131 -:-"); }), "is not one of");
        VERIFY_CONTAINS(errorOf([&] { checkpoint.tensor("narrow"); }), "is not in");
    }

    void keepsAssetsInTheFolder()
    {
        const std::string outside = m_scratch.write("outside.txt", "zero\n");
        for (const std::string& name : {std::string("../../outside.txt"), outside, std::string("absent.txt")}) {
            const std::string folder = copyOf("v1_text");
            // The name is inside a serialised message, after its length.
            const QByteArray length = QByteArray::number(qsizetype(name.size()), 8).rightJustified(3, '0');
            replaceInFile(folder + "/saved_model.pbtxt", "\\twords.txt", '\\' + length + name.c_str());
            VERIFY_CONTAINS(errorOf([&] { differenceFromRecord(openModel(folder), "v1_text"); }),
                            name == "absent.txt" ? "is missing" : "is not in the model's folder");
        }
    }

    void followsLinksAsInADownloadCache()
    {
        const std::string blobs = m_scratch.path("blobs");
        fs::create_directory(blobs);
        const std::string folder = copyOf("v2_tables");
        const std::vector<fs::path> paths(fs::recursive_directory_iterator(folder), {});
        int count = 0;
        for (const fs::path& path : paths) {
            if (!fs::is_regular_file(path))
                continue;
            const fs::path blob = blobs + '/' + std::to_string(++count);
            fs::rename(path, blob);
            fs::create_symlink(blob.lexically_relative(path.parent_path()), path);
        }
        QCOMPARE(differenceFromRecord(openModel(folder), "v2_tables"), "");
        QCOMPARE(differenceFromRecord(openModel(folder + "/saved_model.pb"), "v2_tables"), "");
    }

    void keepsAVocabularyInTheFolder()
    {
        const std::string outside = m_scratch.write("outside.txt", "zero\n");
        const std::string folder = copyOf("v1_text");
        const Model model = openModel(folder);
        for (const std::string& name :
             {std::string("../outside.txt"), std::string("assets/../../outside.txt"), outside}) {
            const NamedTensors feeds{{"words", tensorOf(DType::String, "['zero']")},
                                     {"asset_path", Tensor::scalar(name)}};
            VERIFY_CONTAINS(errorOf([&] {
                                runByName(model, {feeds.begin(), feeds.end()});
                            }),
                            "is not in the model's folder");
        }
    }

    void guessesOutputsWithoutNames_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("Switch and Merge") << "unstated_v1.pb";
        QTest::newRow("If") << "unstated_v2.pb";
    }

    void guessesOutputsWithoutNames()
    {
        QFETCH(QString, file);
        const Model model = openModel(fixture(file.toStdString()));
        QCOMPARE(namesOf(model.mainGraph().outputs), "scope/y, scope/copy, scope/sizes");
        QCOMPARE(namesOf(model.mainGraph().inputs), "scope/x, scope/flag");
    }

    void saysWhatToOpenInstead()
    {
        const auto adviceFor = [](const std::string& path) { return errorOf([&] { openModel(path); }); };
        VERIFY_CONTAINS(adviceFor(fixture("v2_variables/variables/variables.index")), "open the folder");
        VERIFY_CONTAINS(adviceFor(fixture("v2_variables/variables")), "open the folder");
        VERIFY_CONTAINS(adviceFor(fixture("")), "v1_text, v1_variables");
        const std::string folder = copyOf("meta");
        const std::array parts{"/checkpoint", "/model-1.index", "/model-1.data-00000-of-00001"};
        for (const char* part : parts)
            VERIFY_CONTAINS(adviceFor(folder + part), "model-1.meta");
        QCOMPARE(adviceFor(folder + "/model-1"), "");
        fs::remove(folder + "/model-1.meta");
        for (const char* part : {parts[0], parts[1], parts[2], "/model-1", ""})
            VERIFY_CONTAINS(adviceFor(folder + part), "tf.saved_model.save");
    }

    void anArchiveOpensLikeItsFolder()
    {
        const auto pack = [&](const QString& name, const QString& options, const QStringList& members) {
            QProcess tar;
            tar.setWorkingDirectory(QString::fromStdString(fixture("")));
            const std::string path = m_scratch.path(name.toStdString());
            tar.start(OPSCOPE_CMAKE, QStringList{"-E", "tar", options, QString::fromStdString(path)} + members);
            return tar.waitForFinished() && tar.exitCode() == 0 ? path : "";
        };
        for (const auto& [name, record] :
             {std::pair(pack("m.tar.gz", "czf", {"v2_variables"}), "v2_variables"),
              std::pair(pack("m.ZIP", "cf", {"--format=zip", "v2_tables"}), "v2_tables")}) {
            std::string unpacked;
            {
                const Model model = openModel(name);
                QCOMPARE(differenceFromRecord(model, record), "");
                QCOMPARE(model.info().path, name);
                unpacked = model.info().unpackedPath;
                QVERIFY(fs::exists(unpacked));
            }
            QVERIFY(!fs::exists(unpacked));
        }
        VERIFY_CONTAINS(errorOf([&] {
                            openModel(pack("two.tar", "cf", {"v2_tables", "v2_bodies"}));
                        }),
                        "several SavedModels");
        const std::string tar = readFile(pack("one.tar", "cf", {"v2_variables"}));
        VERIFY_CONTAINS(errorOf([&] { openModel(m_scratch.write("half.tar", tar.substr(0, tar.size() / 2))); }),
                        "truncated");
    }
};

QTEST_APPLESS_MAIN(SavedModelTest)
#include "saved_model_test.moc"
