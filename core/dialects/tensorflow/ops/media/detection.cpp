// Non-maximum suppression.

#include "core/dialects/onnx/ops/nn/operands.h"
#include "core/dialects/onnx/ops/tensor/sizes.h"
#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/indices.h"
#include "core/kernels/detect/suppression.h"
#include "core/ops/tensors/casting.h"

namespace opscope::tf {
namespace {

enum Input : uint8_t { Boxes, Scores, MostBoxes, MostOverlap, LeastScore, Sigma };

/// The first output holds the indices. A second or third holds their count, and one between them their scores.
bool givesScores(const OpContext& c)
{
    return c.has(Sigma);
}

void suppressionRule(ShapeContext& c)
{
    const Dim most = onlyElement(c.input(MostBoxes));
    if (isSurelyNegative(most))
        throw Invalid(tr("the input “%1” must not be negative, but holds %2", "max_output_size", most));
    const Dims shape{c.flag("pad_to_max_output_size") ? most : Dim()};
    c.setShape(0, shape);
    c.setShape(1, givesScores(c) ? shape : Dims());
    c.setShape(2, {});
    requireShape(c, Boxes, {dimsOfRank(c, Scores, 1)[0], 4});
}

void suppress(KernelContext& c)
{
    const auto number = [&](Input input) { return static_cast<float>(c.input(input).toDouble()); };
    const float overlap = c.has(MostOverlap) ? number(MostOverlap) : c.real("iou_threshold");
    const float sigma = c.has(Sigma) ? number(Sigma) : 0;
    if (!(overlap >= 0 && overlap <= 1))
        throw Invalid(tr("the overlap threshold must be from 0 to 1, but is %1", overlap));
    if (!(sigma >= 0))
        throw Invalid(tr("the input “%1” must not be negative, but holds %2", "soft_nms_sigma", sigma));
    const kernels::Suppression suppression{false, c.input(MostBoxes).toInt(), overlap,
                                           c.has(LeastScore) ? number(LeastScore)
                                                             : std::numeric_limits<float>::lowest()};

    const Tensor boxes = castTensor(c.input(Boxes), DType::Float32);
    const Tensor given = castTensor(c.input(Scores), DType::Float32);
    std::vector<float> scores(given.values<float>().begin(), given.values<float>().end());
    const Ints kept = sigma > 0 ? kernels::suppressSoftly(boxes.values<float>(), scores, suppression, sigma)
                                : kernels::suppressOverlaps(boxes.values<float>(), scores, suppression);

    const Shape shape{c.flag("pad_to_max_output_size") ? suppression.mostBoxes : std::ssize(kept)};
    Tensor indices = Tensor::zeros(DType::Int32, shape);
    Tensor keptScores = Tensor::zeros(DType::Float32, shape);
    for (size_t i = 0; i < kept.size(); ++i) {
        indices.mutableValues<int32_t>()[i] = static_cast<int32_t>(kept[i]);
        keptScores.mutableValues<float>()[i] = scores[kept[i]];
    }
    c.setOutput(0, indices);
    if (givesScores(c))
        c.setOutput(1, castTensor(keptScores, c.input(Scores).dtype()));
    c.setOutput(givesScores(c) ? 2 : 1, Tensor::scalar(static_cast<int32_t>(kept.size())));
}

Term threshold(const Term& x)
{
    return reshape(asFloat(x), Ints{1});
}

/// A vector with `count` more of `value` at its end.
Term extended(const Term& vector, const Term& count, const Term& value = {})
{
    Expander& e = vector.expander();
    return e.op("Pad", {vector, concat({e.vector({0}), count}, 0), value});
}

void suppressInOnnx(Expander& e)
{
    if (e.has(Sigma) && e.input(Sigma).tensor().toDouble() != 0)
        throw Unsupported(tr("ONNX has no soft non-maximum suppression"));
    const Term most = asSize(e.input(MostBoxes));
    const Term overlap = e.has(MostOverlap) ? e.input(MostOverlap) : e.scalar(e.real("iou_threshold"), DType::Float32);
    const Term least = e.has(LeastScore) ? e.input(LeastScore) : extremeNumber(e, DType::Float32, false);
    const Term rows =
        e.op("NonMaxSuppression", {unsqueeze(asFloat(e.input(Boxes)), {0}), unsqueeze(asFloat(e.input(Scores)), {0, 1}),
                                   most, threshold(overlap), threshold(least)});
    const Term kept = take(rows, e.index(2), 1);
    const Term count = sizeOf(kept, 0);
    const auto padded = [&](const Term& x) { return e.flag("pad_to_max_output_size") ? extended(x, most - count) : x; };
    e.setOutput(0, padded(cast(kept, DType::Int32)));
    if (givesScores(e))
        e.setOutput(1, padded(take(e.input(Scores), kept)));
    e.setOutput(givesScores(e) ? 2 : 1, cast(asScalar(count), DType::Int32));
}

void combinedSuppression(Expander& e)
{
    requireRank(e.input(0), 4, "boxes");
    requireRank(e.input(1), 3, "scores");
    const Term scores = transpose(e.input(1), {0, 2, 1});
    const Term images = sizeOf(scores, 0);
    const Term classes = sizeOf(scores, 1);
    const Term count = sizeOf(scores, 2);
    const Term four = e.vector({4});
    const Term boxes = filled(transpose(e.input(0), {0, 2, 1, 3}), concat({shapeOf(scores), four}, 0));
    const Term perClass = asSize(e.input(2));
    Term most = asSize(e.input(3));
    if (e.flag("pad_per_class"))
        most = binary("Min", most, perClass * classes);

    // Each class of each image is a batch item of its own, since it may have boxes of its own.
    const Term rows =
        e.op("NonMaxSuppression", {mergeLeadingAxes(boxes, 2), unsqueeze(mergeLeadingAxes(scores, 2), {1}), perClass,
                                   threshold(e.input(4)), threshold(e.input(5))});
    const Term kept = take(rows, e.index(0), 1) * count + take(rows, e.index(2), 1);
    const Term never = e.scalar(-std::numeric_limits<double>::infinity(), DType::Float32);
    const Term all = flatten(scores);
    const Term keptScores = e.op("ScatterElements", {filled(never, shapeOf(all)), kept, take(all, kept)});

    const Term zero = e.vector({0});
    const Term candidates = classes * count;
    const Term byImage = reshape(keptScores, concat({images, candidates}, 0));
    const Terms best = e.ops("TopK", {e.op("Pad", {byImage, concat({zero, zero, zero, most}, 0), never}), most}, {}, 2);
    const Term isValid = binary("Greater", best[0], never);

    // Places that hold no detection read a box of zeros.
    const Term places =
        where(isValid, unsqueeze(indicesBelow(images), {1}) * candidates + best[1], images * candidates);
    Term found = take(binary("Pad", mergeLeadingAxes(boxes, 3), e.vector({0, 0, 1, 0})), places);
    if (e.flag("clip_boxes"))
        found = clamp(found, scalarLike(found, 0), scalarLike(found, 1));
    const Term none = scalarLike(scores, 0);
    e.setOutputs({found, where(isValid, best[0], none),
                  where(isValid, asFloat(best[1] / binary("Max", count, 1)), none),
                  reduceOver("ReduceSum", cast(isValid, DType::Int32), {1})});
}

} // namespace

void defineDetection(OpTable& table)
{
    table.category(Category::Data, {}, cost::unknown);
    for (const char* version : {"", "V2", "V3", "V4", "V5"}) {
        table.op(std::string("NonMaxSuppression") + version)
            .summary(tr("The indices of the best boxes, without those that overlap a better one too much."))
            .rule(suppressionRule)
            .kernel(suppress)
            .expansion(suppressInOnnx);
    }
    table.op("CombinedNonMaxSuppression")
        .summary(tr("Suppresses overlapping boxes within each class, and keeps the best of each image."))
        .expansion(combinedSuppression);
}

} // namespace opscope::tf
