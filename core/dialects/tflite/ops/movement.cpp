#include "core/base/text.h"
#include "core/dialects/tflite/ops/define.h"

#include <algorithm>

namespace opscope::lite {
namespace {

void reshaped(Expander& e)
{
    const Term shape = e.optionalInput(1);
    if (shape && shape.rank() == 1)
        return e.setOutput(0, tf::tfOp("Reshape", e.inputs()));
    // Old files write a scalar's shape as [0].
    const Ints& sizes = e.ints("new_shape");
    e.setOutput(0, tf::tfOp("Reshape", {e.input(0), e.vector(sizes == Ints{0} ? Ints() : sizes)}));
}

/// Zero, as the input holds it.
Term zeroOf(Expander& e)
{
    const Quantization* quantization = quantizationOf(e.model(), e.node().outputs[0]);
    return quantization ? scalarLike(e.input(0), static_cast<double>(quantization->zeroPoints[0]))
                        : tf::zeroLike(e.input(0));
}

void pad(Expander& e)
{
    e.setOutput(0, tf::tfOp("PadV2", {e.input(0), e.input(1), e.has(2) ? tf::asScalar(e.input(2)) : zeroOf(e)}));
}

void spaceToBatch(Expander& e)
{
    if (!quantizationOf(e.model(), e.node().outputs[0]))
        return e.setOutput(0, tf::tfOp("SpaceToBatchND", e.inputs()));
    const Term zero = cast(zeroOf(e), DType::Float32);
    const Term blocks = tf::tfOp("SpaceToBatchND", {tf::asFloat(e.input(0)) - zero, e.input(1), e.input(2)});
    e.setOutput(0, cast(blocks + zero, e.input(0).dtype()));
}

void stridedSlice(Expander& e)
{
    const Term end = e.flag("offset") ? e.input(1) + e.input(2) : e.input(2);
    e.setOutput(0,
                tf::tfOp("StridedSlice", {e.input(0), e.input(1), end, e.input(3)},
                         e.forward({"begin_mask", "end_mask", "ellipsis_mask", "new_axis_mask", "shrink_axis_mask"})));
}

void updateSlice(Expander& e)
{
    const Term room = shapeOf(e.input(0)) - shapeOf(e.input(1));
    tf::requireNonNegative(room, "update");
    const Term start = tf::clamp(tf::indexVector(e.input(2)), e.index(0), room);
    const Term pads = concat({start, room - start}, 0);
    const Term inside = e.op("Pad", {tf::filled(e.scalar(1, DType::Float32), shapeOf(e.input(1))), pads});
    e.setOutput(0, where(cast(inside, DType::Bool), e.op("Pad", {e.input(1), pads}), e.input(0)));
}

void dilate(Expander& e)
{
    const Ints gaps = (cast(e.input(1), DType::Int64) - 1).tensor().toInts();
    e.setOutput(0, spread(e.input(0), gaps, tf::asScalar(e.input(2))));
}

void padInsideAndOut(Expander& e)
{
    const Term value = tf::asScalar(e.input(1));
    const Term pads = concat({e.vector(e.ints("edge_padding_low")), e.vector(e.ints("edge_padding_high"))}, 0);
    e.setOutput(0, e.op("Pad", {spread(e.input(0), e.ints("interior_padding"), value), pads, value}));
}

/// TensorFlow wants scalars where TensorFlow Lite takes any single number.
Expansion withScalars(const char* op, const std::vector<size_t>& places,
                      Attributes (*attributes)(const Expander&) = nullptr)
{
    return [=](Expander& e) {
        Terms inputs = e.inputs();
        for (const size_t place : places)
            inputs.at(place) = tf::asScalar(e.input(place));
        e.setOutputs(applyTensorFlow(e, op, inputs, attributes ? attributes(e) : Attributes()));
    };
}

} // namespace

void defineMovement(OpTable& table)
{
    const auto twin = [&](const char* name, const char* op, const std::vector<const char*>& attributes = {}) {
        return table.op(name).like(op).expansion(moved(op, attributes));
    };
    table.category(Category::Shape, {Role::Rearranges});
    table.op("RESHAPE").like("Reshape").expansion(reshaped);
    table.op("DENSIFY").like("Identity").expansion([](Expander& e) { e.setOutput(0, e.input(0)); });
    twin("SQUEEZE", "Squeeze", {"squeeze_dims"});
    twin("EXPAND_DIMS", "ExpandDims");
    twin("TRANSPOSE", "Transpose");
    twin("REVERSE_V2", "ReverseV2");
    twin("REVERSE_SEQUENCE", "ReverseSequence", {"seq_dim", "batch_dim"});
    twin("DEPTH_TO_SPACE", "DepthToSpace", {"block_size"});
    twin("SPACE_TO_DEPTH", "SpaceToDepth", {"block_size"});

    table.category(Category::Shape);
    const auto parts = [](const Expander& e) { return Attributes{{"num_split", e.outputCount()}}; };
    table.op("SPLIT").like("Split").expansion(withScalars("Split", {0}, parts));
    table.op("SPLIT_V").like("Split").expansion(withScalars("SplitV", {2}, parts));
    table.op("STRIDED_SLICE").like("StridedSlice").roles({Role::Selects}).expansion(stridedSlice);
    table.op("PAD").like("Pad").expansion(pad);
    table.op("PADV2").like("Pad").expansion(pad);
    table.op("STABLEHLO_PAD").like("Pad").expansion(padInsideAndOut);
    table.op("DILATE").expansion(dilate);
    table.op("SPACE_TO_BATCH_ND").like("SpaceToBatchND").expansion(spaceToBatch);
    table.op("DYNAMIC_UPDATE_SLICE").expansion(updateSlice);
    table.op("PACK").like("Pack").expansion([](Expander& e) {
        e.setOutput(0, tf::tfOp("Pack", e.inputs(), {{"N", e.inputCount()}, {"axis", e.integer("axis")}}));
    });
    const Meaning joined = [](Expander& e, const Operands& in) {
        return Terms{activated(concat(in.all(), e.integer("axis")))};
    };
    table.op("CONCATENATION").like("Concat").roles({Role::Rescales}).expansion(computed(joined, exact::concatenation));
    table.op("GATHER").like("Gather").roles({Role::Gathers}).expansion([](Expander& e) {
        e.setOutput(
            0, tf::tfOp("GatherV2", {e.input(0), e.input(1), e.index(e.integer("axis"))}, e.forward({"batch_dims"})));
    });
    twin("SLICE", "Slice").roles({Role::Selects});
    twin("UNPACK", "Unpack", {"num", "axis"});
    twin("MIRROR_PAD", "MirrorPad", {"mode"});
    twin("BATCH_TO_SPACE_ND", "BatchToSpaceND");
    twin("TILE", "Tile");
    twin("BROADCAST_TO", "BroadcastTo");
    twin("BROADCAST_ARGS", "BroadcastArgs");
    twin("GATHER_ND", "GatherNd");
    twin("SCATTER_ND", "ScatterNd");
    twin("SELECT", "Select");
    twin("WHERE", "Where");
    twin("MATRIX_DIAG", "MatrixDiag");
    twin("MATRIX_SET_DIAG", "MatrixSetDiag");
    twin("SPARSE_TO_DENSE", "SparseToDense", {"validate_indices"});
    twin("RANK", "Rank").roles({Role::ReadsShape});

    table.category(Category::Data);
    twin("FILL", "Fill").roles({Role::Fills});
    twin("ZEROS_LIKE", "ZerosLike").roles({Role::ReadsShape});
    table.op("RANGE").like("Range").roles({Role::Fills}).expansion(withScalars("Range", {0, 1, 2}));
    table.op("ONE_HOT").like("OneHot").expansion(
        withScalars("OneHot", {1, 2, 3}, [](const Expander& e) { return e.forward({"axis"}); }));

    table.category(Category::Reduction);
    table.op("TOPK_V2").like("TopK").expansion(withScalars("TopKV2", {1}, [](const Expander& e) {
        return Attributes{{"index_type", resultType(e, 1)}};
    }));
    twin("SEGMENT_SUM", "SegmentSum");
    table.op("UNSORTED_SEGMENT_SUM").expansion(withScalars("UnsortedSegmentSum", {2}));
    table.op("UNSORTED_SEGMENT_PROD").expansion(withScalars("UnsortedSegmentProd", {2}));
    table.op("UNSORTED_SEGMENT_MAX").expansion(withScalars("UnsortedSegmentMax", {2}));
    table.op("UNSORTED_SEGMENT_MIN").expansion(withScalars("UnsortedSegmentMin", {2}));
    const auto padded = [](const Expander&) { return Attributes{{"pad_to_max_output_size", true}}; };
    table.op("NON_MAX_SUPPRESSION_V4")
        .like("NonMaxSuppression")
        .expansion(withScalars("NonMaxSuppressionV4", {2, 3, 4}, padded));
    table.op("NON_MAX_SUPPRESSION_V5")
        .like("NonMaxSuppression")
        .expansion(withScalars("NonMaxSuppressionV5", {2, 3, 4, 5}, padded));
}

} // namespace opscope::lite
