// Properties of every conversion, on random models. OPSCOPE_SEEDS=FIRST-LAST tries other seeds.

#include "core/rewrite/target.h"
#include "tests/support/history_check.h"
#include "tests/support/model_text.h"
#include "tests/support/models.h"
#include "tests/support/random_models.h"

#include <QTest>

#include <random>
#include <set>

using namespace opscope;
using namespace opscope::test;

namespace {

Ints seeds()
{
    const QStringList range = qEnvironmentVariable("OPSCOPE_SEEDS", "1-60").split('-');
    return countUp(range.front().toLongLong(), range.back().toLongLong() + 1);
}

RandomModel randomModel(bool isTensorFlow, int64_t seed)
{
    return isTensorFlow ? randomTfModel(seed) : randomOnnxModel(seed);
}

/// A rule that the driver had to refuse is at fault, although the result is still right.
std::string firstFault(const RandomModel& sample, const Conversion& conversion)
{
    for (const PassRun& pass : conversion.passes) {
        for (const Decline& decline : pass.declines) {
            if (decline.reason.starts_with("the rule ") || decline.reason.starts_with("the rewrite "))
                return pass.name + ": " + decline.reason;
        }
    }
    return firstBrokenPromise(sample.model, conversion, sample.feeds);
}

QByteArray report(int64_t seed, const std::string& fault, const Model& model)
{
    return QByteArray::fromStdString("seed " + std::to_string(seed) + ": " + fault + '\n' +
                                     graphText(model, model.mainGraph().id));
}

void addFrameworks()
{
    QTest::addColumn<bool>("isTensorFlow");
    QTest::newRow("ONNX") << false;
    QTest::newRow("TensorFlow") << true;
}

} // namespace

class RandomConversionTest : public QObject {
    Q_OBJECT

private slots:
    void theDefaultPassesKeepTheirPromises_data() { addFrameworks(); }

    void theDefaultPassesKeepTheirPromises()
    {
        QFETCH(bool, isTensorFlow);
        for (const int64_t seed : seeds()) {
            const RandomModel sample = randomModel(isTensorFlow, seed);
            const Conversion conversion = convert(sample.model, {});
            std::string fault = firstFault(sample, conversion);
            if (fault.empty())
                fault = errorOf([&] { exportOpset(conversion, {}); });
            QVERIFY2(fault.empty(), report(seed, fault, sample.model));
        }
    }

    void theModelsReachTheRules()
    {
        std::set<std::string> rules;
        for (int64_t seed = 1; seed <= 120; ++seed) {
            for (const Step& step : convert(randomModel(seed % 4 == 0, seed).model, {}).steps)
                rules.insert(step.rewrite.rule);
        }
        for (const char* rule :
             {"fold-dilation", "fold-target", "reuse-sizes", "pick-sizes", "remove-no-op", "merge-duplicate",
              "merge-constants", "cancel-transposes", "merge-transposes", "push-transposes", "absorb-transpose",
              "fold-pad", "fold-scale", "fold-bias", "merge-pair", "cancel-pair", "transpose-to-reshape"})
            QVERIFY2(rules.contains(rule), rule);
    }

    void soDoPassesInAnyOrder_data() { addFrameworks(); }

    void soDoPassesInAnyOrder()
    {
        QFETCH(bool, isTensorFlow);
        const std::vector<Pass> passes = allPasses();
        for (const int64_t seed : seeds()) {
            std::mt19937_64 random(seed);
            ConversionOptions options;
            while (options.passes.size() < 12) {
                const bool lowers = isTensorFlow && options.passes.size() == 2;
                options.passes.push_back(lowers ? "lower-tensorflow" : passes[random() % passes.size()].name);
            }
            const RandomModel sample = randomModel(isTensorFlow, seed);
            const std::string fault = firstFault(sample, convert(sample.model, {}, options));
            QVERIFY2(fault.empty(), report(seed, fault + " in " + join(options.passes), sample.model));
        }
    }
};

QTEST_APPLESS_MAIN(RandomConversionTest)
#include "random_conversion_test.moc"
