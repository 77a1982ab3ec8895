// RoiAlign, MaxRoiPool and NonMaxSuppression.

#include "core/base/parallel.h"
#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/nn/operands.h"
#include "core/kernels/detect/regions.h"
#include "core/kernels/detect/suppression.h"
#include "core/ops/expander.h"
#include "core/ops/tensors/casting.h"

#include <cmath>

namespace opscope {
namespace {

/// `rois` ends with the four edges of each region.
kernels::RegionPooling regionPoolingOf(KernelContext& c, Operands& operands, const std::vector<double>& images)
{
    const Tensor& x = c.input(0);
    const Tensor& rois = c.input(1);
    if (x.size() == 0)
        throw Invalid(tr("an empty tensor cannot be sampled"));
    std::vector<kernels::Region> regions;
    for (int64_t i = 0; i < rois.dim(0); ++i) {
        if (!(images[i] >= 0 && images[i] < static_cast<double>(x.dim(0))))
            throw Invalid(tr("region %1 lies in image %2, but the batch has %3 images", i, images[i], x.dim(0)));
        const auto edge = [&](int64_t index) {
            const double coordinate = rois.doubleAt((i + 1) * rois.dim(1) - 4 + index);
            if (!std::isfinite(coordinate))
                throw Invalid(tr("region %1 has an edge at %2", i, coordinate));
            return coordinate;
        };
        regions.push_back({static_cast<int64_t>(images[i]), edge(0), edge(1), edge(2), edge(3)});
    }
    const Shape shape = c.outputShape(0);
    return {.regions = std::move(regions),
            .scale = c.real("spatial_scale"),
            .channels = x.dim(1),
            .height = x.dim(2),
            .width = x.dim(3),
            .binRows = shape[2],
            .binColumns = shape[3],
            .input = operands.input(0),
            .result = operands.output(0)};
}

void roiAlignRule(ShapeContext& c)
{
    requireShape(c, 1, {{}, 4});
    c.setShape(0, {mergeDims(dimsOfRank(c, 1, 2)[0], dimsOfRank(c, 2, 1)[0]), dimsOfRank(c, 0, 4)[1],
                   countAttribute(c, "output_height"), countAttribute(c, "output_width")});
}

void roiAlign(KernelContext& c, Operands& operands)
{
    kernels::alignRegions(
        operands.dtype(), regionPoolingOf(c, operands, c.input(2).toDoubles()),
        {.halfPixel = c.choice("coordinate_transformation_mode", {"half_pixel", "output_half_pixel"}) == 0,
         .takesMaximum = c.choice("mode", {"avg", "max"}) == 1,
         .samples = c.integer("sampling_ratio") == 0 ? 0 : countAttribute(c, "sampling_ratio")});
}

std::optional<Ambiguity> largestCorner(const OpContext& c)
{
    if (c.text("mode") != "max")
        return std::nullopt;
    return Ambiguity{Ambiguity::Doubt::None,
                     tr("opscope and ONNX Runtime take the largest weighted corner of any sample. Other runtimes take "
                        "the largest interpolated sample")};
}

void roiAlignWithoutHalfPixel(Expander& e)
{
    Attributes attributes = e.node().attributes;
    setAttribute(attributes, "coordinate_transformation_mode", "output_half_pixel");
    e.setOutput(0, e.op("RoiAlign", e.inputs(), attributes));
}

void maxRoiPoolRule(ShapeContext& c)
{
    const Ints& bins = c.ints("pooled_shape");
    if (bins.size() != 2 || bins[0] < 1 || bins[1] < 1)
        c.refuseAttribute("pooled_shape");
    requireShape(c, 1, {{}, 5});
    c.setShape(0, {dimsOfRank(c, 1, 2)[0], dimsOfRank(c, 0, 4)[1], bins[0], bins[1]});
}

void maxRoiPool(KernelContext& c, Operands& operands)
{
    std::vector<double> images(c.input(1).dim(0));
    for (int64_t i = 0; i < std::ssize(images); ++i)
        images[i] = c.input(1).doubleAt(i * 5);
    kernels::maxPoolRegions(operands.dtype(), regionPoolingOf(c, operands, images));
}

void suppressionRule(ShapeContext& c)
{
    c.setShape(0, {{}, 3});
    const Dims scores = dimsOfRank(c, 1, 3);
    requireShape(c, 0, {scores[0], scores[2], 4});
}

kernels::Suppression suppressionOf(const KernelContext& c)
{
    const int64_t centred = c.integer("center_point_box");
    if (centred != 0 && centred != 1)
        c.refuseAttribute("center_point_box");
    const auto threshold = [&](size_t input) {
        return c.has(input) ? std::optional(static_cast<float>(c.input(input).toDouble())) : std::nullopt;
    };
    const float overlap = threshold(3).value_or(0);
    if (!(overlap >= 0 && overlap <= 1))
        throw Invalid(tr("the overlap threshold must be from 0 to 1, but is %1", overlap));
    return {centred == 1, c.has(2) ? c.input(2).toInt() : 0, overlap, threshold(4)};
}

void nonMaxSuppression(KernelContext& c)
{
    const kernels::Suppression suppression = suppressionOf(c);
    const Tensor boxes = castTensor(c.input(0), DType::Float32);
    const Tensor scores = castTensor(c.input(1), DType::Float32);
    const int64_t classes = scores.dim(1);
    const int64_t count = scores.dim(2);
    std::vector<Ints> kept(count == 0 ? 0 : scores.size() / count);
    parallelFor(std::ssize(kept), 1, [&](int64_t begin, int64_t end) {
        for (int64_t i = begin; i < end; ++i) {
            kept[i] = kernels::suppressOverlaps(boxes.values<float>().subspan(i / classes * count * 4, count * 4),
                                                scores.values<float>().subspan(i * count, count), suppression);
        }
    });
    Ints selected;
    for (int64_t i = 0; i < std::ssize(kept); ++i) {
        for (const int64_t box : kept[i])
            selected.insert(selected.end(), {i / classes, i % classes, box});
    }
    c.setOutput(0, Tensor::of({std::ssize(selected) / 3, 3}, selected));
}

} // namespace

void defineDetection(OpTable& table)
{
    table.category(Category::Pooling);
    table.op("RoiAlign", 10, 15).expansion(roiAlignWithoutHalfPixel);
    table.op("RoiAlign", 16).ambiguity(largestCorner).rule(roiAlignRule).kernel(onOperands(roiAlign));
    table.op("MaxRoiPool").rule(maxRoiPoolRule).kernel(onOperands(maxRoiPool));
    table.category(Category::Data);
    table.op("NonMaxSuppression", 10).cost(cost::unknown).rule(suppressionRule).kernel(nonMaxSuppression);
}

} // namespace opscope
