#include "core/base/text.h"
#include "core/dialects/tflite/ops/define.h"

#include <cmath>

namespace opscope::lite {
namespace {

/// As corners, from centres and sizes relative to the anchors.
Term decodedBoxes(Expander& e, const Term& encodings, const Term& anchors)
{
    const auto scales = [&](const char* first, const char* second) {
        return e.constant(Tensor::of<float>({2}, {e.real(first), e.real(second)}));
    };
    const Term sizes = slice(anchors, 1, 2, 4);
    const Term centres = slice(encodings, 1, 0, 2) / scales("y_scale", "x_scale") * sizes + slice(anchors, 1, 0, 2);
    const Term halves = tf::unary("Exp", slice(encodings, 1, 2, 4) / scales("h_scale", "w_scale")) * sizes * 0.5;
    return concat({centres - halves, centres + halves}, 1);
}

/// Rows of class and box, class by class, for `scores` of classes × boxes.
Term survivors(Expander& e, const Term& boxes, const Term& scores, int64_t most)
{
    // ONNX's threshold leaves out the scores that equal it.
    const float threshold = std::nextafter(e.real("nms_score_threshold"), -std::numeric_limits<float>::infinity());
    return slice(e.op("NonMaxSuppression",
                      {unsqueeze(boxes, {0}), unsqueeze(scores, {0}), e.vector({most}),
                       e.scalar(e.real("nms_iou_threshold"), DType::Float32), e.scalar(threshold, DType::Float32)}),
                 1, 1);
}

void postProcess(Expander& e)
{
    const Operands in(e);
    const int64_t most = e.integer("max_detections");
    const int64_t classCount = e.integer("num_classes");
    const int64_t each = e.integer("max_classes_per_detection");
    if (most < 1 || classCount < 1 || each < 1 || each > classCount)
        e.refuseAttribute(most < 1 ? "max_detections" : classCount < 1 ? "num_classes" : "max_classes_per_detection");
    const Term boxes = decodedBoxes(e, squeeze(in[0], {0}), in[2]);
    const Term scores = transpose(slice(squeeze(in[1], {0}), 1, -classCount), {1, 0});
    Term chosen;
    if (e.flag("use_regular_nms")) {
        const Term all = survivors(e, boxes, scores, e.integer("detections_per_class"));
        const Term count = e.op("Min", {sizeOf(all, 0), e.vector({most})});
        chosen = tf::take(all, e.ops("TopK", {e.op("GatherND", {scores, all}), count}, {}, 2)[1]);
    } else {
        const Term places = slice(survivors(e, boxes, tf::reduceOver("ReduceMax", scores, {0}, true), most), 1, 1);
        const Term classes =
            e.ops("TopK", {transpose(tf::take(scores, squeeze(places, {1}), 1), {1, 0}), e.vector({each})}, {}, 2)[1];
        chosen = reshape(
            concat({unsqueeze(classes, {2}), unsqueeze(e.op("Expand", {places, e.vector({each})}), {2})}, 2), {-1, 2});
    }
    const int64_t rows = elementCount(Shape{most, each});
    const Term count = e.flag("use_regular_nms") ? sizeOf(chosen, 0) : sizeOf(chosen, 0) / e.index(each);
    const auto padded = [&](const Term& x, const Ints& shape) {
        const Term all = concat({tf::flatten(x), e.constant(Tensor::zeros(DType::Float32, {elementCount(shape)}))}, 0);
        return reshape(slice(all, 0, 0, elementCount(shape)), shape);
    };
    e.setOutputs({padded(tf::take(boxes, slice(chosen, 1, 1)), {1, rows, 4}),
                  padded(tf::asFloat(slice(chosen, 1, 0, 1)), {1, rows}),
                  padded(e.op("GatherND", {scores, chosen}), {1, rows}), tf::asFloat(count)});
}

} // namespace

void defineDetection(OpTable& table)
{
    table.category(Category::Reduction);
    table.op("TFLite_Detection_PostProcess")
        .signature(
            "(encodings: A, scores: B, anchors: C) -> (boxes: float32, classes: float32, scores: float32, count: "
            "float32) "
            "{max_detections: int, max_classes_per_detection: int, detections_per_class: int = 100, use_regular_nms: "
            "int = 0, "
            "nms_score_threshold: float, nms_iou_threshold: float, num_classes: int, y_scale: float, x_scale: float, "
            "h_scale: float, w_scale: float}")
        .summary("Decodes the boxes of an SSD, and keeps the best that do not overlap.")
        .expansion(postProcess);
}

} // namespace opscope::lite
