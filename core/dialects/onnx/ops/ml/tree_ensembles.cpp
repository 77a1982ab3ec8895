// TreeEnsemble, and the regressor and classifier that it replaced.

#include "core/dialects/onnx/ops/ambiguities.h"
#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/ml/forest.h"
#include "core/dialects/onnx/ops/ml/lists.h"

#include <algorithm>

namespace opscope::ml {
namespace {

using Aggregate = Forest::Aggregate;

void regressorRule(ShapeContext& c)
{
    setRegressorOutput(c, c.integer("n_targets"));
}

void ensembleKernel(KernelContext& c)
{
    const int64_t aggregate = c.integer("aggregate_function");
    if (aggregate < 0 || aggregate > static_cast<int64_t>(Aggregate::Max))
        c.refuseAttribute("aggregate_function");
    const Forest forest = Forest::fromIndexedNodes(c, c.integer("n_targets"));
    regress(c, [&](Row features, Scores scores) { forest.score(features, static_cast<Aggregate>(aggregate), scores); });
}

/// What is added to each of `count` scores; empty if nothing is.
std::vector<double> baseValues(const OpContext& c, int64_t count)
{
    return numberList(c, "base_values").empty() ? std::vector<double>() : numberList(c, "base_values", count);
}

void addTo(Scores scores, Row base)
{
    std::transform(base.begin(), base.end(), scores.begin(), scores.begin(), std::plus());
}

void treeRegressor(KernelContext& c)
{
    const auto aggregate = static_cast<Aggregate>(c.choice("aggregate_function", {"AVERAGE", "SUM", "MIN", "MAX"}));
    const Forest forest = Forest::fromNamedNodes(c, "target", c.integer("n_targets"));
    const std::vector<double> base = baseValues(c, c.integer("n_targets"));
    regress(c, [&](Row features, Scores scores) {
        forest.score(features, aggregate, scores);
        addTo(scores, base);
    });
}

/// For two classes, exporters give all weights to one, and mean the score of the second. That is a probability if no
/// weight is negative and no transform makes one of it; otherwise it is a margin.
void classifyByOneScore(KernelContext& c, const Forest& forest)
{
    const std::vector<double> base = numberList(c, "base_values");
    const PostTransform transform = postTransformOf(c);
    const bool isProbability = std::ranges::min(numberList(c, "class_weights")) >= 0 &&
                               (transform == PostTransform::None || transform == PostTransform::Probit);
    classify(c, [&](Row features, Scores scores) {
        forest.score(features, Aggregate::Sum, scores);
        scores[1] += scores[0] + (base.empty() ? 0 : base.front());
        scores[0] = (isProbability ? 1 : 0) - scores[1];
        return bestOf(scores);
    });
}

void treeClassifier(KernelContext& c)
{
    const int64_t classes = labelsOf(c).size();
    const Forest forest = Forest::fromNamedNodes(c, "class", classes);
    const Ints weighted = c.ints("class_ids", {});
    if (classes == 2 && !weighted.empty() && std::ranges::min(weighted) == std::ranges::max(weighted))
        return classifyByOneScore(c, forest);
    const std::vector<double> base = baseValues(c, classes);
    classify(c, [&](Row features, Scores scores) {
        forest.score(features, Aggregate::Sum, scores);
        addTo(scores, base);
        return bestOf(scores);
    });
}

} // namespace

void defineTreeEnsembles(OpTable& table)
{
    table.category(Category::Layer);
    table.add(domain, "TreeEnsemble", 5).ambiguity(skippedTransform).rule(regressorRule).kernel(ensembleKernel);
    table.add(domain, "TreeEnsembleRegressor").ambiguity(skippedTransform).rule(regressorRule).kernel(treeRegressor);
    table.add(domain, "TreeEnsembleClassifier")
        .rule([](ShapeContext& c) { setClassifierOutputs(c, labelsOf(c).size()); })
        .kernel(treeClassifier);
}

} // namespace opscope::ml
