#pragma once

// What classifiers and regressors share: they turn each row of features into a row of scores.

#include "core/ops/context.h"

namespace opscope::ml {

using Row = std::span<const double>;
using Scores = std::span<double>;

/// The numbers are those of TreeEnsemble's attribute.
enum class PostTransform : uint8_t { None, Softmax, Logistic, SoftmaxZero, Probit };

PostTransform postTransformOf(const OpContext& c);
void transformScores(PostTransform transform, Scores scores);

/// A vector is one row. Throws Invalid for a rank other than 1 and 2.
Dim rowCount(const Fact& features);
Tensor labelsOf(const OpContext& c);
/// The first position of the largest score.
int64_t bestOf(Row scores);
double dot(Row a, Row b);

/// The rule of an op that gives `width` scores for each row.
void setRegressorOutput(ShapeContext& c, int64_t width);
/// The rule of an op that gives a label and `width` scores for each row.
void setClassifierOutputs(ShapeContext& c, int64_t width);

/// Fills an output by calling `score`, on any thread, with each row of input 0 and zeros for its scores.
void scoreRows(KernelContext& c, size_t output, const std::function<void(Row, Scores)>& score);
/// Fills a regressor's output, and applies the post transform.
void regress(KernelContext& c, const std::function<void(Row, Scores)>& score);
/// Fills a classifier's outputs, and applies the post transform. `score` returns the position of the label.
void classify(KernelContext& c, const std::function<int64_t(Row, Scores)>& score);

} // namespace opscope::ml
