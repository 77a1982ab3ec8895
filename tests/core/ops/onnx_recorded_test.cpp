// Runs the cases in tests/data/onnx/, whose format tests/generators/onnx_recording.py describes.

#include "tests/support/recorded.h"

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
};

QTEST_GUILESS_MAIN(OnnxRecordedTest)
#include "onnx_recorded_test.moc"
