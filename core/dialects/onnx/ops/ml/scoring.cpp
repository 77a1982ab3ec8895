#include "core/dialects/onnx/ops/ml/scoring.h"

#include "core/base/parallel.h"
#include "core/dialects/onnx/ops/ml/lists.h"
#include "core/ops/tensors/casting.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace opscope::ml {
namespace {

/// By Winitzki's approximation of the inverse error function, as in ONNX's reference and ONNX Runtime.
double probit(double probability)
{
    constexpr double a = 0.147;
    const double x = 2 * probability - 1;
    const double logarithm = std::log(1 - x * x);
    const double middle = 2 / (std::numbers::pi * a) + logarithm / 2;
    return std::copysign(std::sqrt(2 * (std::sqrt(middle * middle - logarithm / a) - middle)), x);
}

void softmax(Scores scores, bool keepsZeros)
{
    constexpr double nearZero = 1e-7;
    const double largest = std::ranges::max(scores);
    for (double& score : scores)
        score = keepsZeros && std::abs(score) <= nearZero ? 0 : std::exp(score - largest);
    const double sum = std::accumulate(scores.begin(), scores.end(), 0.0);
    for (double& score : scores)
        score /= sum;
}

void forEachRow(KernelContext& c, size_t output, const std::function<void(int64_t, Row, Scores)>& score)
{
    constexpr int64_t rowsPerPiece = 32;
    const int64_t rows = rowCount(c.fact(0)).number();
    const int64_t featureCount = c.input(0).dim(-1);
    const Tensor wide = castTensor(c.input(0), DType::Float64);
    const Row features = wide.values<double>();
    const Shape shape = c.outputShape(output);
    Tensor scores = Tensor::zeros(DType::Float64, shape);
    const Scores all = scores.mutableValues<double>();
    parallelFor(rows, rowsPerPiece, [&](int64_t begin, int64_t end) {
        for (int64_t row = begin; row < end; ++row)
            score(row, features.subspan(row * featureCount, featureCount),
                  all.subspan(row * shape.back(), shape.back()));
    });
    c.setOutput(output, castTensor(scores, c.outputFact(output).type()));
}

} // namespace

PostTransform postTransformOf(const OpContext& c)
{
    if (c.attribute("post_transform").kind() == AttributeKind::String)
        return static_cast<PostTransform>(
            c.choice("post_transform", {"NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO", "PROBIT"}));
    const int64_t number = c.integer("post_transform");
    if (number < 0 || number > static_cast<int64_t>(PostTransform::Probit))
        c.refuseAttribute("post_transform");
    return static_cast<PostTransform>(number);
}

void transformScores(PostTransform transform, Scores scores)
{
    if (transform == PostTransform::Softmax || transform == PostTransform::SoftmaxZero)
        softmax(scores, transform == PostTransform::SoftmaxZero);
    else if (transform == PostTransform::Logistic)
        std::ranges::transform(scores, scores.begin(), [](double score) { return 1 / (1 + std::exp(-score)); });
    else if (transform == PostTransform::Probit)
        std::ranges::transform(scores, scores.begin(), probit);
}

Dim rowCount(const Fact& features)
{
    if (!features.shape)
        return {};
    if (features.rank() != 1 && features.rank() != 2)
        throw Invalid(tr("the input must be a vector or a matrix, but is %1", features));
    return features.rank() == 1 ? 1 : features.dim(0);
}

Tensor labelsOf(const OpContext& c)
{
    return requiredList(c, {"classlabels_strings", "classlabels_int64s", "classlabels_ints"});
}

int64_t bestOf(Row scores)
{
    return std::ranges::max_element(scores) - scores.begin();
}

double dot(Row a, Row b)
{
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

void setRegressorOutput(ShapeContext& c, int64_t width)
{
    if (width < 1)
        throw Invalid(tr("the number of targets must be positive, but is %1", width));
    c.setShape(0, {rowCount(c.input(0)), width});
}

void setClassifierOutputs(ShapeContext& c, int64_t width)
{
    c.setOutput(0, Fact::tensorOf(labelsOf(c).dtype(), Dims{rowCount(c.input(0))}));
    c.setShape(1, {rowCount(c.input(0)), width});
}

void scoreRows(KernelContext& c, size_t output, const std::function<void(Row, Scores)>& score)
{
    forEachRow(c, output, [&](int64_t, Row features, Scores scores) { score(features, scores); });
}

void regress(KernelContext& c, const std::function<void(Row, Scores)>& score)
{
    const PostTransform transform = postTransformOf(c);
    scoreRows(c, 0, [&](Row features, Scores scores) {
        score(features, scores);
        transformScores(transform, scores);
    });
}

void classify(KernelContext& c, const std::function<int64_t(Row, Scores)>& score)
{
    const PostTransform transform = postTransformOf(c);
    const Shape shape = c.outputShape(0);
    Ints winners(shape.front());
    forEachRow(c, 1, [&](int64_t row, Row features, Scores scores) {
        winners[row] = score(features, scores);
        transformScores(transform, scores);
    });
    c.setOutput(0, pick(labelsOf(c), winners, shape));
}

} // namespace opscope::ml
