// Runs the cases in tests/data/onnx/, whose format tests/generators/onnx_recording.py describes.

#include "core/rewrite/caveats.h"
#include "core/rewrite/conversion.h"
#include "tests/support/recorded.h"

#include <QJsonArray>
#include <QTest>

using namespace opscope;

class OnnxRecordedTest : public QObject {
    Q_OBJECT

private slots:
    void agrees_data() { test::addRecordedRows("tests/data/onnx"); }

    void agrees()
    {
        QFETCH(const QJsonObject, recorded);
        const Model model = test::recordedModel(recorded);
        test::verifyRun(recorded, model, wholeModel(model));
    }

    void aConversionThatIsNotExactSaysSo_data() { test::addRecordedRows("tests/data/onnx", "converted"); }

    void aConversionThatIsNotExactSaysSo()
    {
        QFETCH(QJsonObject, recorded);
        const Model model = test::recordedModel(recorded);
        const Conversion conversion = convert(model, Registry(), {});
        QCOMPARE(caveatsOf(model, {}, conversion).size(), 1U);
        recorded["outputs"] = recorded["converted"].toArray();
        const Model& result = conversion.result;
        test::verifyOutputs(recorded,
                            run(result, Registry(), test::recordedFeeds(recorded, model), wholeModel(result)));
    }
};

QTEST_GUILESS_MAIN(OnnxRecordedTest)
#include "onnx_recorded_test.moc"
