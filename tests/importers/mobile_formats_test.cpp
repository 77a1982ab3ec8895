// TensorFlow Lite and Caffe: the cases in tests/data/tflite/ and tests/data/caffe/, and damaged files.

#include "core/analysis/tensors/scaling.h"
#include "core/base/atomic_file.h"
#include "core/compare/explanation.h"
#include "core/rewrite/caveats.h"
#include "core/rewrite/conversion.h"
#include "core/rewrite/target.h"
#include "core/run/names.h"
#include "importers/open_model.h"
#include "tests/support/compare.h"
#include "tests/support/model_text.h"
#include "tests/support/models.h"
#include "tests/support/paths.h"
#include "tests/support/recorded.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include <cmath>

using namespace opscope;
using namespace opscope::test;

namespace {

QJsonObject caseNamed(const char* folder, const QString& name)
{
    const auto cases = recordedCases(folder);
    return std::map(cases.begin(), cases.end()).at(name);
}

void verifyRecordedRun()
{
    QFETCH(const QJsonObject, recorded);
    const Model model = recordedModel(recorded);
    verifyRun(recorded, model, wholeModel(model));
}

Model sampleInInt8()
{
    return openModel(sourcePath("resources/samples/clipped_int8.tflite"));
}

Feeds dimPicture(const Model& model)
{
    std::vector<double> numbers(size_t{16} * 16 * 3);
    for (size_t i = 0; i < numbers.size(); ++i)
        numbers[i] = 0.2 + 0.2 * std::sin(static_cast<double>(i * i));
    return {{model.mainGraph().inputs.at(0).value, Tensor::fromDoubles(DType::Float32, {1, 16, 16, 3}, numbers)}};
}

const Node& nodeWithOp(const Model& model, const std::string& op)
{
    const std::vector<NodeId> nodes = model.nodes();
    return model.node(*std::ranges::find(nodes, op, [&](NodeId id) { return model.node(id).op.name; }));
}

} // namespace

class MobileFormatsTest : public QObject {
    Q_OBJECT

    Model opened(const char* name, const std::string& bytes)
    {
        const std::string path = m_folder.filePath(name).toStdString();
        writeFileAtomically(path, bytes);
        return openModel(path);
    }

    QTemporaryDir m_folder;

private slots:
    void liteRuns_data() { addRecordedRows("tests/data/tflite"); }
    void liteRuns() { verifyRecordedRun(); }
    void caffeRuns_data() { addRecordedRows("tests/data/caffe"); }
    void caffeRuns() { verifyRecordedRun(); }

    void liteConverts_data() { addRecordedRows("tests/data/tflite"); }
    void liteConverts()
    {
        QFETCH(const QJsonObject, recorded);
        const Model model = recordedModel(recorded);
        const Conversion conversion = convert(model, Registry());
        const std::string refusal = errorOf([&] { exportOpset(conversion, Registry()); });
        const QString name = recorded["name"].toString();
        QVERIFY2(refusal.empty() != name.contains(QRegularExpression("^(LSH_|BITCAST|STABLEHLO_RNG)")),
                 refusal.c_str());
        const std::vector<Data> outputs =
            run(conversion.result, Registry(), recordedFeeds(recorded, model), wholeModel(conversion.result));
        // Whatever may round otherwise must say so.
        if (caveatsOf(model, {}, conversion).empty())
            verifyOutputs(recorded, outputs);
        else
            QCOMPARE(toString(outputs.at(0).tensor()), toString(recordedData(recorded["outputs"][0]).tensor()));
    }

    void caffeConverts_data() { addRecordedRows("tests/data/caffe"); }
    void caffeConverts()
    {
        QFETCH(const QJsonObject, recorded);
        const Model model = recordedModel(recorded);
        const Conversion conversion = convert(model, Registry());
        QCOMPARE(errorOf([&] { exportOpset(conversion, Registry()); }), "");
        verifyOutputs(recorded, run(conversion.result, Registry(), recordedFeeds(recorded, model),
                                    wholeModel(conversion.result)));
    }

    void unknownLayerIsNotWritten()
    {
        const Model model =
            opened("own.prototxt",
                   "input: 'x' input_shape { dim: 2 } layer { name: 'mine' type: 'Python' bottom: 'x' top: 'y' }");
        VERIFY_CONTAINS(errorOf([&] { exportOpset(convert(model, Registry()), Registry()); }), "mine");
    }

    void changedScaleIsBlamed_data()
    {
        QTest::addColumn<bool>("isOfWeight");
        QTest::newRow("result") << false;
        QTest::newRow("weight") << true;
    }
    void changedScaleIsBlamed()
    {
        QFETCH(const bool, isOfWeight);
        const Model model = sampleInInt8();
        const Node& node = nodeWithOp(model, "DEPTHWISE_CONV_2D");
        Value value = model.value(isOfWeight ? node.inputs[1] : node.outputs[0]);
        Quantization quantization = *value.quantization;
        quantization.scales.back() *= 1.01F;
        value.quantization = std::make_shared<const Quantization>(quantization);
        Model changed = model;
        changed.put(value);
        const Comparison comparison = compareModels(model, changed, Registry(), dimPicture(model));
        const TensorPair& pair = comparison.pairs.at(comparison.firstDifference.value_or(comparison.pairs.size()));
        QCOMPARE(comparison.b.label(pair.b), node.name);
        const std::vector<Detail> details = detailsOf(comparison, pair, Registry());
        QCOMPARE(std::ranges::count(details, true, &Detail::differs), 1);
        VERIFY_CONTAINS(std::ranges::find(details, true, &Detail::differs)->name,
                        isOfWeight ? "[7]" : "scale of the result");
    }

    void quantisedModelAgreesWithItsConversion()
    {
        const Model model = sampleInInt8();
        QVERIFY(
            !compareModels(model, convert(model, Registry()).result, Registry(), dimPicture(model)).firstDifference);
    }

    void clippingSparesTheZeroOfARelu()
    {
        const Tensor integers = Tensor::fromInts(DType::Int8, {5}, {-128, -128, -127, 0, 127});
        QCOMPARE(clippedCount(integers, Quantization{{0.5F}, {0}}), 3);
        QCOMPARE(clippedCount(integers, Quantization{{0.5F}, {-128}}), 1);
    }

    void everyTruncatedLiteFileIsRefusedOrFaulty()
    {
        const QJsonObject recorded = caseNamed("tests/data/tflite", "ops/CONV_2D float32");
        const std::string bytes = QByteArray::fromBase64(recorded["model"].toString().toLatin1()).toStdString();
        for (size_t size = 8; size + 8 < bytes.size(); size += 5)
            VERIFY_CONTAINS(errorOf([&] { opened("cut.tflite", bytes.substr(0, size)); }), "truncated or damaged");
    }

    void caffeWithoutWeightsInfersAndRefusesToRun()
    {
        const Model model = opened(
            "net.prototxt",
            "input: 'x' input_dim: 1 input_dim: 3 input_dim: 8 input_dim: 8\n"
            "layers { name: 'c' type: CONVOLUTION bottom: 'x' top: 'y' convolution_param { num_output: 5 kernel_size: "
            "3 } }\n"
            "layers { name: 'd' type: DROPOUT bottom: 'y' top: 'z' include { phase: TRAIN } }\n"
            "layers { name: 'p' type: POOLING bottom: 'y' top: 'y' pooling_param { kernel_size: 3 stride: 2 } }");
        QCOMPARE(model.nodeCount(), 2U);
        QCOMPARE(toString(inferFacts(model, Registry()).of(model.mainGraph().outputs.at(0).value)), "float32 1×5×3×3");
        VERIFY_CONTAINS(errorOf([&] {
                            runByName(model, {{"x", Tensor::zeros(DType::Float32, {1, 3, 8, 8})}});
                        }),
                        "weights are missing");
    }
};

QTEST_GUILESS_MAIN(MobileFormatsTest)

#include "mobile_formats_test.moc"
