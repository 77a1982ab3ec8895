#include "tests/support/recorded.h"

#include "core/run/names.h"
#include "importers/open_model.h"
#include "tests/support/compare.h"
#include "tests/support/paths.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryFile>

#include <cstring>

namespace opscope::test {
namespace {

QByteArray bytesOf(const QJsonValue& text)
{
    return QByteArray::fromBase64(text.toString().toLatin1());
}

Tensor recordedTensor(const QJsonValue& json)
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

Tolerance toleranceOf(const QJsonValue& stated, const Data& expected)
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

/// Whether the case needs a hash function that this build lacks, and its run names the node and says so.
bool isRefusedForALibrary([[maybe_unused]] const QJsonObject& recorded)
{
#if !defined(OPSCOPE_HAS_FARMHASH) || !defined(OPSCOPE_HAS_HIGHWAYHASH)
    const QByteArray text = bytesOf(recorded["model"]) + recorded["name"].toString().toUtf8();
    if (text.contains("StringToHashBucket") || text.contains("SparseCross") || text.contains("LSH_PROJECTION")) {
        const Model model = recordedModel(recorded);
        const std::string error =
            errorOf([&] { run(model, Registry(), recordedFeeds(recorded, model), wholeModel(model)); });
        return error.starts_with("node ") && error.find("was built without") != std::string::npos;
    }
#endif
    return false;
}

} // namespace

std::vector<std::pair<QString, QJsonObject>> recordedCases(const std::string& folder)
{
    std::vector<std::pair<QString, QJsonObject>> cases;
    for (const QFileInfo& info : QDir(sourcePath(folder).c_str()).entryInfoList({"*.jsonl"})) {
        QFile file(info.filePath());
        if (!file.open(QIODevice::ReadOnly))
            throw std::logic_error("a fixture cannot be read");
        while (!file.atEnd()) {
            const QJsonObject recorded = QJsonDocument::fromJson(file.readLine()).object();
            cases.emplace_back(info.baseName() + '/' + recorded["name"].toString(), recorded);
        }
    }
    if (cases.empty())
        throw std::logic_error("there are no fixtures");
    return cases;
}

void addRecordedRows(const std::string& folder, const char* key)
{
    QTest::addColumn<QJsonObject>("recorded");
    for (const auto& [name, recorded] : recordedCases(folder)) {
        if ((!key || recorded.contains(key)) && !isRefusedForALibrary(recorded))
            QTest::newRow(qPrintable(name)) << recorded;
    }
}

Model recordedModel(const QJsonObject& recorded)
{
    QTemporaryFile file;
    if (!file.open() || file.write(bytesOf(recorded["model"])) <= 0 || !file.flush())
        throw std::logic_error("a recorded model cannot be written");
    Model model = openModel(file.fileName().toStdString());
    if (recorded.contains("folder")) {
        ModelInfo info = model.info();
        info.path = sourcePath(recorded["folder"].toString().toStdString());
        model.setInfo(std::move(info));
    }
    return model;
}

Data recordedData(const QJsonValue& json)
{
    if (json.isNull())
        return Data::optional({});
    if (json["map"].isArray())
        return Data::map(recordedTensor(json["map"][0]), recordedTensor(json["map"][1]));
    if (!json["sequence"].isArray())
        return recordedTensor(json);
    std::vector<Data> items;
    for (const QJsonValue item : json["sequence"].toArray())
        items.push_back(recordedData(item));
    return Data::sequence(items.empty() ? DType::Unknown : items.front().dtype(), items);
}

Feeds recordedFeeds(const QJsonObject& recorded, const Model& model)
{
    Feeds feeds;
    for (const QString& name : recorded["feeds"].toObject().keys()) {
        const ValueId id = findValue(model, name.toStdString(), Use::Fed);
        const QJsonValue given = recorded["feeds"][name];
        const bool isWrapped = model.value(id).declared.kind == DataKind::Optional && !given.isNull();
        feeds[id] = isWrapped ? Data::optional(recordedData(given)) : recordedData(given);
    }
    return feeds;
}

void verifyOutputs(const QJsonObject& recorded, const std::vector<Data>& outputs)
{
    QCOMPARE(std::ssize(outputs), recorded["outputs"].toArray().size());
    for (qsizetype i = 0; i < std::ssize(outputs); ++i) {
        const Data expected = recordedData(recorded["outputs"][i]);
        const std::string found =
            difference(unwrapped(outputs[i]), expected, toleranceOf(recorded["tolerance"], expected));
        QVERIFY2(found.empty(), ("output " + std::to_string(i) + ": " + found).c_str());
    }
}

void verifyRun(const QJsonObject& recorded, const Model& model, const RunRequest& request)
{
    const Facts facts = inferFacts(model, Registry());
    std::vector<Data> outputs;
    const std::string error =
        errorOf([&] { outputs = run(model, Registry(), recordedFeeds(recorded, model), request); });
    if (recorded.contains("error")) {
        QVERIFY2(QString::fromStdString(error).contains(recorded["error"].toString()),
                 ("the error is: " + error).c_str());
        return;
    }
    QVERIFY2(error.empty(), error.c_str());
    QVERIFY2(facts.problems.empty(), facts.problems.empty() ? "" : facts.problems.begin()->second.c_str());

    verifyOutputs(recorded, outputs);
    for (qsizetype i = 0; i < std::ssize(outputs); ++i) {
        const Fact& inferred = facts.of(request.fetches[i]);
        QVERIFY2(!contradicts(inferred, Fact::of(outputs[i])), ("inferred as " + toString(inferred)).c_str());
        if (recorded.contains("inferred"))
            QCOMPARE(QString::fromStdString(toString(inferred)), recorded["inferred"][i].toString());
    }
}

} // namespace opscope::test
