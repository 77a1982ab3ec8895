// ONNX's backend tests, from Debian's libonnx-testdata. Each case is also a test of inference.

#include "core/infer/inference.h"
#include "core/run/interpreter.h"
#include "core/run/names.h"
#include "importers/files.h"
#include "importers/open_model.h"
#include "importers/tensors/onnx_data.h"
#include "tests/support/compare.h"

#include <QDir>
#include <QRegularExpression>

using namespace opscope;
using namespace opscope::test;

namespace {

struct Exclusion {
    const char* pattern;
    const char* reason;
};

constexpr Exclusion exclusions[] = {
    {"test_(adagrad|adam|momentum|nesterov|gradient)", "an op for training"},
    {"test_(bernoulli|training_dropout(?!_zero_ratio))", "expects one random stream, which the standard does not fix"},
    {"test_cast(like)?_FLOAT_to_STRING", "expects numpy's number of digits, which the standard does not fix"},
    {"test_castlike_(BFLOAT16_to_FLOAT|FLOAT_to_BFLOAT16)", "gives an input another shape than its model states"},
};

Data readData(const QString& path, const Fact& declared)
{
    Data data = parseOnnxData(readFile(path.toStdString()), declared);
    // numpy has no bfloat16, and so these files hold its bits as uint16.
    if (declared.dtype != DType::BFloat16 || data.dtype() != DType::UInt16)
        return data;
    const auto bits = std::make_shared<const Tensor>(data.tensor());
    return Tensor::borrowed(DType::BFloat16, bits->shape(), bits->data(), bits);
}

enum class Sizes : uint8_t { AsStated, Symbols, Unknown };

Model withInputSizes(Model model, Sizes sizes)
{
    int symbols = 0;
    for (const ValueId id : requiredInputs(model)) {
        Value input = model.value(id);
        for (size_t axis = 0; sizes != Sizes::AsStated && input.declared.shape && axis < input.declared.shape->size();
             ++axis)
            (*input.declared.shape)[axis] =
                sizes == Sizes::Symbols ? Dim::symbol('s' + std::to_string(symbols++)) : Dim();
        model.put(std::move(input));
    }
    return model;
}

/// Holds facts against data. A symbol, or an expression in symbols, must stand for one number throughout.
class FactChecker {
public:
    bool holds(const Fact& fact, const Data& data)
    {
        const Fact actual = Fact::of(data);
        if (contradicts(fact, actual) || (fact.value && !difference(fact.value, data).empty()))
            return false;
        if (fact.item && data.kind() != DataKind::Map)
            return std::ranges::all_of(data.items(), [&](const Data& item) { return holds(*fact.item, item); });
        return !data.isTensor() || ((!fact.shape || agree(*fact.shape, data.tensor().shape())) &&
                                    (!fact.elements || agree(*fact.elements, data.tensor().toInts())));
    }

private:
    bool agree(const Dims& dims, const Ints& numbers)
    {
        return std::ranges::equal(dims, numbers, [&](const Dim& dim, int64_t number) {
            if (dim.isNumber())
                return dim.number() == number;
            return dim.isUnknown() || m_numbers.emplace(toString(dim), number).first->second == number;
        });
    }

    std::map<std::string, int64_t> m_numbers;
};

/// What inference says that the values of a run contradict; empty if nothing.
std::string falseFact(const Model& model, const Feeds& values)
{
    const Facts facts = inferFacts(model, {});
    if (!facts.problems.empty())
        return "a sound node is called invalid: " + facts.problems.begin()->second;
    FactChecker checker;
    for (const auto& [id, data] : values) {
        if (!checker.holds(facts.of(id), data))
            return model.value(id).name + " is " + toString(Fact::of(data)) + ", not " + toString(facts.of(id));
    }
    return {};
}

void checkDataSet(const Model& model, const QDir& folder)
{
    Feeds feeds;
    for (const ValueId input : requiredInputs(model)) {
        const QString path = folder.filePath(QString("input_%1.pb").arg(feeds.size()));
        feeds.emplace(input, readData(path, model.value(input).declared));
    }
    Feeds values = feeds;
    RunRequest request = wholeModel(model);
    request.observer = [&](const std::vector<NodeId>& callers, const Node& node, const NodeRun& run) {
        for (size_t i = 0; callers.empty() && i < node.outputs.size(); ++i) {
            if (node.outputs[i] != ValueId::None)
                values[node.outputs[i]] = run.outputs[i];
        }
    };
    const std::vector<Data> results = run(model, {}, feeds, request);
    for (size_t i = 0; i < results.size(); ++i) {
        const Fact& declared = model.value(request.fetches[i]).declared;
        // The tolerances of ONNX's own runner.
        const Tolerance tolerance{declared.dtype == DType::BFloat16 ? 1.0 / 64 : 1e-3, 1e-7};
        COMPARE_DATA(results[i], readData(folder.filePath(QString("output_%1.pb").arg(i)), declared), tolerance);
    }
    for (const Sizes sizes : {Sizes::AsStated, Sizes::Symbols, Sizes::Unknown})
        QCOMPARE(QString::fromStdString(falseFact(withInputSizes(model, sizes), values)), "");
}

} // namespace

class ConformanceTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithOnnx_data()
    {
        QTest::addColumn<QString>("folder");
        for (const char* group : {"node", "pytorch-converted", "pytorch-operator", "simple"}) {
            const QDir root(QString(OPSCOPE_ONNX_TEST_DATA "/") + group);
            QVERIFY2(root.exists(), "install libonnx-testdata, or set OPSCOPE_ONNX_TEST_DATA in CMake");
            for (const QString& name : root.entryList({"test_*"}, QDir::Dirs))
                QTest::addRow("%s/%s", group, qPrintable(name)) << root.filePath(name);
        }
    }

    void agreesWithOnnx()
    {
        QFETCH(QString, folder);
        for (const auto& [pattern, reason] : exclusions) {
            if (folder.contains(QRegularExpression(pattern)))
                QSKIP(reason);
        }
        try {
            const Model model = openModel(folder.toStdString() + "/model.onnx");
            const QFileInfoList dataSets = QDir(folder).entryInfoList({"test_data_set_*"}, QDir::Dirs);
            QVERIFY(!dataSets.isEmpty());
            for (const QFileInfo& dataSet : dataSets)
                checkDataSet(model, dataSet.filePath());
        } catch (const Error& error) {
            QFAIL(error.what());
        }
    }
};

QTEST_APPLESS_MAIN(ConformanceTest)
#include "conformance_test.moc"
