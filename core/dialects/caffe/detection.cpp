// The layers of the SSD and Faster R-CNN forks.

#include "core/base/text.h"
#include "core/dialects/caffe/layers.h"
#include "core/ops/cost.h"

#include <algorithm>
#include <cmath>

namespace opscope::caffe {
namespace {

void normalizeLength(Expander& e)
{
    const Term x = e.input(0);
    tf::requireLeastRank(x, 2, "bottom");
    const Term squares = tf::reduceOver("ReduceSum", x * x, countUp(1, e.flag("across_spatial") ? x.rank() : 2), true);
    const Term factor =
        e.flag("channel_shared") ? weight(e, 0, {}) : tf::padToRank(weight(e, 0, {x.dim(1)}), x.rank() - 1);
    e.setOutput(0, x / tf::unary("Sqrt", squares + e.real("eps")) * factor);
}

std::vector<float> floatsOf(const OpContext& c, const char* name)
{
    return c.hasAttribute(name) ? c.attribute(name).toFloats() : std::vector<float>();
}

/// The corners of the boxes around one centre, in pixels.
Tensor boxesAroundOrigin(const OpContext& c)
{
    const std::vector<float> least = floatsOf(c, "min_size");
    const std::vector<float> most = floatsOf(c, "max_size");
    if (least.empty() || (!most.empty() && most.size() != least.size()))
        throw Invalid(tr("it needs a “min_size”, and a “max_size” for each or for none"));
    std::vector<float> ratios;
    for (const float ratio : floatsOf(c, "aspect_ratio")) {
        const auto isSame = [ratio](float other) { return std::abs(ratio - other) < 1e-6F; };
        if (isSame(1) || std::ranges::any_of(ratios, isSame))
            continue;
        ratios.push_back(ratio);
        if (c.flag("flip"))
            ratios.push_back(1 / ratio);
    }
    std::vector<float> corners;
    const auto add = [&](float size, float ratio) {
        const float width = size * std::sqrt(ratio);
        const float height = size / std::sqrt(ratio);
        corners.insert(corners.end(), {-width / 2, -height / 2, width / 2, height / 2});
    };
    for (size_t i = 0; i < least.size(); ++i) {
        add(least[i], 1);
        if (!most.empty())
            add(std::sqrt(least[i] * most[i]), 1);
        for (const float ratio : ratios)
            add(least[i], ratio);
    }
    return Tensor::of({std::ssize(corners) / 4, 4}, corners);
}

void priorBoxes(Expander& e)
{
    tf::requireRank(e.input(0), 4, "bottom");
    Term boxes = e.constant(boxesAroundOrigin(e));
    Terms extents;
    for (const int64_t axis : {3, 2}) {
        const std::string suffix = axis == 3 ? "_w" : "_h";
        const int64_t given = e.integer("img" + suffix, e.integer("img_size", 0));
        const float step = e.real("step" + suffix, e.real("step", 0));
        const Term count = sizeOf(e.input(0), axis);
        extents.push_back(tf::asFloat(given > 0 ? e.vector({given}) : sizeOf(e.input(1), axis)));
        const Term cells = tf::asFloat(e.op("Range", {e.index(0), tf::asScalar(count), e.index(1)})) + e.real("offset");
        const Term centres = step > 0 ? cells * step : cells * (extents.back() / tf::asFloat(count));
        const Tensor corners = Tensor::fromInts(DType::Float32, {4}, axis == 3 ? Ints{1, 0, 1, 0} : Ints{0, 1, 0, 1});
        boxes = boxes + tf::padToRank(centres, 6 - axis) * e.constant(corners);
    }
    boxes = boxes / concat({extents[0], extents[1], extents[0], extents[1]}, 0);
    if (e.flag("clip"))
        boxes = tf::clamp(boxes, scalarLike(boxes, 0), scalarLike(boxes, 1));
    std::vector<float> variances = floatsOf(e, "variance");
    if (variances.size() <= 1)
        variances.assign(4, variances.empty() ? 0.1F : float{variances[0]});
    if (variances.size() != 4)
        e.refuseAttribute("variance");
    const Term repeated = e.op("Expand", {e.constant(Tensor::of({4}, variances)), shapeOf(boxes)});
    e.setOutput(0, reshape(concat({boxes, repeated}, 0), {1, 2, -1}));
}

/// `offsets` are images × classes × priors × 4.
Term decodedBoxes(Expander& e, Term offsets)
{
    const Term both = reshape(slice(e.input(2), 0, 0, 1), {2, -1, 4});
    const Term priors = slice(both, 0, 0, 1);
    if (!e.flag("variance_encoded_in_target"))
        offsets = offsets * slice(both, 0, 1, 2);
    const Term sizes = slice(priors, 2, 2, 4) - slice(priors, 2, 0, 2);
    const size_t coding = e.choice("code_type", {"CORNER", "CORNER_SIZE", "CENTER_SIZE"});
    if (coding < 2)
        return priors + (coding == 0 ? offsets : offsets * concat({sizes, sizes}, 2));
    const Term centres = slice(offsets, 3, 0, 2) * sizes + (slice(priors, 2, 0, 2) + slice(priors, 2, 2, 4)) * 0.5;
    const Term halves = tf::unary("Exp", slice(offsets, 3, 2, 4)) * sizes * 0.5;
    return concat({centres - halves, centres + halves}, 3);
}

/// The scores and places of the best along the last axis; all of them if `most` is negative.
Terms bestOf(const Term& scores, int64_t most)
{
    Expander& e = scores.expander();
    const Term count = sizeOf(scores, scores.rank() - 1);
    return e.ops("TopK", {scores, most < 0 ? count : e.op("Min", {count, e.vector({most})})}, {}, 2);
}

/// `scores` (groups × candidates), with −∞ for those that a better one in their group overlaps.
Term suppressed(Expander& e, const Term& boxes, const Term& scores, const Term& none)
{
    // A box that is inside out overlaps nothing; ONNX would turn it round.
    const Term first = slice(boxes, 2, 0, 2);
    const Term upright = concat({first, e.op("Max", {first, slice(boxes, 2, 2, 4)})}, 2);
    const float least = e.real("confidence_threshold", std::numeric_limits<float>::lowest());
    const Term rows =
        e.op("NonMaxSuppression", {upright, unsqueeze(scores, {1}), sizeOf(scores, 1),
                                   scalarLike(scores, e.real("nms_threshold")), scalarLike(scores, least)});
    const Term places = tf::take(rows, e.vector({0, 2}), 1);
    return e.op("ScatterND", {tf::filled(none, shapeOf(scores)), places, e.op("GatherND", {scores, places})});
}

/// Rows of image, class, score and four corners, by image, class and score.
void detect(Expander& e)
{
    const int64_t classes = e.integer("num_classes");
    if (classes < 1 || e.real("eta") != 1 || e.integer("bottoms") > 4)
        e.refuseAttribute(classes < 1 ? "num_classes" : e.real("eta") != 1 ? "eta" : "bottoms");
    const Term none = e.scalar(-std::numeric_limits<double>::infinity(), DType::Float32);
    const Term labels = unsqueeze(e.op("Range", {e.index(0), e.index(classes), e.index(1)}), {1});
    const Term scores = where(e.op("Equal", {labels, e.index(e.integer("background_label_id"))}), none,
                              transpose(reshape(e.input(1), {0, -1, classes}), {0, 2, 1}));
    const int64_t boxesEach = e.flag("share_location") ? 1 : classes;
    Term boxes = decodedBoxes(e, transpose(reshape(e.input(0), {0, -1, boxesEach, 4}), {0, 2, 1, 3}));
    if (e.flag("clip"))
        boxes = tf::clamp(boxes, scalarLike(boxes, 0), scalarLike(boxes, 1));
    if (boxes.dim(2).differsFrom(scores.dim(2)))
        throw Invalid(tr("it has %1 boxes, but scores for %2", boxes.dim(2), scores.dim(2)));

    const Terms best = bestOf(scores, e.integer("top_k"));
    const Term four = e.vector({1, 1, 1, 4});
    boxes = e.op("GatherElements",
                 {e.op("Expand", {boxes, e.vector({classes, 1, 1})}), e.op("Expand", {unsqueeze(best[1], {3}), four})},
                 {{"axis", 2}});
    const Term left = reshape(suppressed(e, tf::mergeLeadingAxes(boxes, 2), tf::mergeLeadingAxes(best[0], 2), none),
                              concat({sizeOf(scores, 0), e.vector({-1})}, 0));
    const Terms kept = bestOf(left, e.integer("keep_top_k"));
    const Term last = e.op("ScatterElements", {tf::filled(none, shapeOf(left)), kept[1], kept[0]}, {{"axis", 1}});
    const Term places = transpose(e.op("NonZero", {e.op("Greater", {reshape(last, shapeOf(best[0])), none})}), {1, 0});
    const Term rows = concat(
        {tf::asFloat(slice(places, 1, 0, 2)), e.op("GatherND", {concat({unsqueeze(best[0], {3}), boxes}, 3), places})},
        1);

    // If nothing is found, each image gets a row of −1.
    const Term count = where(e.op("Equal", {sizeOf(rows, 0), e.index(0)}), sizeOf(scores, 0), e.index(0));
    const Term images = tf::asFloat(e.op("Range", {e.index(0), tf::asScalar(count), e.index(1)}));
    const Term blanks = e.op("Pad", {unsqueeze(images, {1}), e.vector({0, 0, 0, 6}), scalarLike(rows, -1)});
    e.setOutput(0, unsqueeze(concat({rows, blanks}, 0), {0, 1}));
}

void poolRegions(Expander& e)
{
    e.setOutput(0, e.op("MaxRoiPool", {e.input(0), asMatrix(e.input(1), 1)},
                        {{"pooled_shape", Ints{e.integer("pooled_h"), e.integer("pooled_w")}},
                         {"spatial_scale", e.real("spatial_scale")}}));
}

} // namespace

void defineDetection(OpTable& table)
{
    table.category(Category::Normalization, {}, cost::perResult(4));
    layer(table, "Normalize", {"bottom", "scale?"},
          "across_spatial: int = 1, channel_shared: int = 1, eps: float = 1e-10", normalizeLength);
    table.category(Category::Data);
    layer(
        table, "PriorBox", {"bottom", "picture?"},
        "min_size?: floats, max_size?: floats, aspect_ratio?: floats, flip: int = 1, clip: int = 0, variance?: floats, "
        "img_size?: int, img_h?: int, img_w?: int, step?: float, step_h?: float, step_w?: float, offset: float = 0.5",
        priorBoxes)
        .roles({Role::ReadsShape});
    table.category(Category::Reduction);
    layer(table, "DetectionOutput", {"locations", "confidences", "priors", "picture?"},
          "num_classes: int, share_location: int = 1, background_label_id: int = 0, nms_threshold: float = 0.3, "
          R"(top_k: int = -1, eta: float = 1.0, code_type: string = "CORNER", variance_encoded_in_target: int = 0, )"
          "keep_top_k: int = -1, confidence_threshold?: float, clip: int = 0",
          detect);
    table.category(Category::Pooling);
    layer(table, "ROIPooling", {"bottom", "regions"}, "pooled_h: int, pooled_w: int, spatial_scale: float = 1.0",
          poolRegions)
        .like("MaxRoiPool");
}

} // namespace opscope::caffe
