// Runs the cases in tests/data/onnx/, whose format tests/generators/onnx_recording.py describes.

#include "core/interpreter/inference.h"
#include "core/interpreter/interpreter.h"
#include "importers/open_model.h"
#include "tests/support/compare.h"
#include "tests/support/paths.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryFile>
#include <QTest>

#include <cstring>

using namespace opscope;

namespace {

QByteArray bytesOf(const QJsonValue& text)
{
    return QByteArray::fromBase64(text.toString().toLatin1());
}

Tensor tensorOf(const QJsonValue& json)
{
    Shape shape;
    for (const QJsonValue size : json["shape"].toArray())
        shape.push_back(size.toInteger());
    if (json["dtype"] == "string") {
        std::vector<std::string> strings;
        for (const QJsonValue text : json["strings"].toArray())
            strings.push_back(text.toString().toStdString());
        return Tensor::of(shape, strings);
    }
    Tensor tensor(dtypeNamed(json["dtype"].toString().toStdString()).value(), shape);
    const QByteArray bytes = bytesOf(json["bytes"]);
    if (static_cast<size_t>(bytes.size()) != tensor.byteSize())
        throw std::logic_error("a recorded tensor has the wrong number of bytes");
    std::memcpy(tensor.mutableData(), bytes.constData(), tensor.byteSize());
    return tensor;
}

Data dataOf(const QJsonValue& json)
{
    if (json.isNull())
        return Data::optional({});
    if (json["map"].isArray())
        return Data::map(tensorOf(json["map"][0]), tensorOf(json["map"][1]));
    if (!json["sequence"].isArray())
        return tensorOf(json);
    std::vector<Data> items;
    for (const QJsonValue item : json["sequence"].toArray())
        items.push_back(dataOf(item));
    return Data::sequence(items.empty() ? DType::Unknown : items.front().dtype(), items);
}

Feeds feedsOf(const Model& model, const QJsonObject& json)
{
    Feeds feeds;
    for (const Port& port : model.mainGraph().inputs) {
        const Value& input = model.value(port.value);
        const QJsonValue given = json[QString::fromStdString(input.name)];
        if (given.isUndefined())
            continue;
        const bool isWrapped = input.declared.kind == DataKind::Optional && !given.isNull();
        feeds[port.value] = isWrapped ? Data::optional(dataOf(given)) : dataOf(given);
    }
    return feeds;
}

/// The relative error allowed where a case states none: a few ulp, and nothing for types that are not computed in.
double usualError(DType dtype)
{
    switch (dtype) {
    case DType::Float64:
    case DType::Complex128: return 1e-14;
    case DType::Float32:
    case DType::Complex64: return 1e-6;
    case DType::Float16: return 0x1p-10;
    case DType::BFloat16: return 0x1p-7;
    default: return 0;
    }
}

test::Tolerance toleranceOf(const QJsonValue& stated, const Data& expected)
{
    // The last item of a map holds its values.
    if (!expected.isTensor() && !expected.items().empty())
        return toleranceOf(stated, expected.items().back());
    return {stated[0].toDouble(usualError(expected.dtype())), stated[1].toDouble(0)};
}

/// The engines give an optional that holds something as that thing.
Data unwrapped(const Data& data)
{
    return data.kind() == DataKind::Optional && !data.items().empty() ? data.items().front() : data;
}

} // namespace

class OnnxRecordedTest : public QObject {
    Q_OBJECT

private slots:
    void agrees_data()
    {
        QTest::addColumn<QJsonObject>("recorded");
        const QFileInfoList files = QDir(test::sourcePath("tests/data/onnx").c_str()).entryInfoList({"*.jsonl"});
        QVERIFY(!files.isEmpty());
        for (const QFileInfo& info : files) {
            QFile file(info.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            while (!file.atEnd()) {
                const QJsonObject recorded = QJsonDocument::fromJson(file.readLine()).object();
                QTest::newRow(qPrintable(info.baseName() + '/' + recorded["name"].toString())) << recorded;
            }
        }
    }

    void agrees()
    {
        QFETCH(const QJsonObject, recorded);
        QTemporaryFile file;
        QVERIFY(file.open() && file.write(bytesOf(recorded["model"])) > 0 && file.flush());
        const Model model = openModel(file.fileName().toStdString());
        const Facts facts = inferFacts(model, Registry());

        std::vector<Data> outputs;
        try {
            outputs = run(model, Registry(), feedsOf(model, recorded["feeds"].toObject()), wholeModel(model));
        } catch (const Error& error) {
            QVERIFY2(recorded.contains("error") && QString(error.what()).contains(recorded["error"].toString()),
                     error.what());
            return;
        }
        QVERIFY2(!recorded.contains("error"), "the run did not fail");
        QVERIFY2(facts.problems.empty(), facts.problems.empty() ? "" : facts.problems.begin()->second.c_str());

        QCOMPARE(std::ssize(outputs), recorded["outputs"].toArray().size());
        for (qsizetype i = 0; i < std::ssize(outputs); ++i) {
            const Data expected = dataOf(recorded["outputs"][i]);
            COMPARE_DATA(unwrapped(outputs[i]), expected, toleranceOf(recorded["tolerance"], expected));
            const Fact& inferred = facts.of(model.mainGraph().outputs[i].value);
            QVERIFY2(!contradicts(inferred, Fact::of(outputs[i])), ("inferred as " + toString(inferred)).c_str());
            if (recorded.contains("inferred"))
                QCOMPARE(QString::fromStdString(toString(inferred)), recorded["inferred"][i].toString());
        }
    }
};

QTEST_GUILESS_MAIN(OnnxRecordedTest)
#include "onnx_recorded_test.moc"
