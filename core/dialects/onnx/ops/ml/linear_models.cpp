// LinearClassifier and LinearRegressor.

#include "core/dialects/onnx/ops/ambiguities.h"
#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/ml/lists.h"
#include "core/dialects/onnx/ops/ml/scoring.h"

namespace opscope::ml {
namespace {

/// One hyperplane for each score.
class LinearModel {
public:
    LinearModel(const KernelContext& c, size_t count)
        : m_coefficients(numberList(c, "coefficients", count * c.input(0).dim(-1))),
          m_intercepts(findList(c, {"intercepts"}) ? numberList(c, "intercepts", count) : std::vector<double>(count))
    {
    }

    void score(Row features, Scores scores) const
    {
        for (size_t i = 0; i < scores.size(); ++i)
            scores[i] = dot(features, Row(m_coefficients).subspan(i * features.size())) + m_intercepts[i];
    }

private:
    std::vector<double> m_coefficients;
    std::vector<double> m_intercepts;
};

void linearClassifier(KernelContext& c)
{
    const int64_t classes = labelsOf(c).size();
    const bool hasOnePlane = classes == 2 && requiredList(c, {"coefficients"}).size() == c.input(0).dim(-1);
    const LinearModel model(c, hasOnePlane ? 1 : classes);
    // With one plane for two classes, ONNX Runtime gives the first class 1 - score unless a transform follows.
    const double pairSum = postTransformOf(c) == PostTransform::None ? 1 : 0;
    classify(c, [&](Row features, Scores scores) -> int64_t {
        model.score(features, scores.subspan(hasOnePlane ? 1 : 0));
        if (!hasOnePlane)
            return bestOf(scores);
        scores[0] = pairSum - scores[1];
        return scores[1] > 0 ? 1 : 0;
    });
}

void linearRegressor(KernelContext& c)
{
    const LinearModel model(c, c.integer("targets"));
    regress(c, [&](Row features, Scores scores) { model.score(features, scores); });
}

} // namespace

void defineLinearModels(OpTable& table)
{
    table.category(Category::Layer);
    table.add(domain, "LinearClassifier")
        .rule([](ShapeContext& c) { setClassifierOutputs(c, labelsOf(c).size()); })
        .kernel(linearClassifier);
    table.add(domain, "LinearRegressor")
        .ambiguity(skippedTransform)
        .rule([](ShapeContext& c) { setRegressorOutput(c, c.integer("targets")); })
        .kernel(linearRegressor);
}

} // namespace opscope::ml
