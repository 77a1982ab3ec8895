// GridSample and AffineGrid.

#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/nn/operands.h"
#include "core/dialects/onnx/ops/nn/sliding.h"
#include "core/dialects/onnx/ops/nn/terms.h"
#include "core/kernels/sample/grid_sampling.h"

#include <array>

namespace opscope {
namespace {

void gridSampleRule(ShapeContext& c)
{
    const Dims& input = imageDims(c, 0);
    const int64_t rank = std::ssize(input);
    const Dims grid = dimsOfRank(c, 1, rank);
    mergeDims(grid.back(), rank - 2);
    c.setShape(0, imageOf(mergeDims(input[0], grid[0]), input[1], {grid.begin() + 1, grid.end() - 1}));
}

void gridSample(KernelContext& c, Operands& operands)
{
    const Tensor& x = c.input(0);
    if (x.size() == 0)
        throw Invalid(tr("an empty tensor cannot be sampled"));
    const auto interpolation = static_cast<kernels::Interpolation>(c.choice("mode", {"nearest", "linear", "cubic"}));
    if (!isFloat(x.dtype()))
        refuseType(x.dtype());
    kernels::sampleGrid(operands.dtype(), {.interpolation = interpolation,
                                           .surround = static_cast<kernels::Surround>(
                                               c.choice("padding_mode", {"zeros", "border", "reflection"})),
                                           .alignCorners = c.flag("align_corners"),
                                           .images = x.dim(0),
                                           .channels = x.dim(1),
                                           .plane = spatialPart(x.shape()),
                                           .points = elementCount(spatialPart(c.outputShape(0))),
                                           .input = operands.input(0),
                                           .grid = operands.input(1),
                                           .result = operands.output(0)});
}

/// Before version 20 there were always two axes, and the modes were named for that.
void gridSampleOfImages(Expander& e)
{
    constexpr std::array modes{"nearest", "linear", "cubic"};
    Attributes attributes = e.forward({"align_corners", "padding_mode"});
    attributes.push_back({"mode", modes[e.choice("mode", {"nearest", "bilinear", "bicubic"})]});
    e.setOutputs(e.apply({onnxDomain, "GridSample", 20}, e.inputs(), attributes));
}

Dims affineGridShape(const OpContext& c)
{
    const Dims size = c.fact(1).contents();
    const int64_t axes = std::ssize(size) - 2;
    if (axes != 2 && axes != 3)
        throw Invalid(tr("the size must have 4 or 5 entries, but is %1", size));
    requireShape(c, 0, {size[0], axes, axes + 1});
    Dims shape = spatialPart(size);
    shape.insert(shape.begin(), size[0]);
    shape.emplace_back(axes);
    return shape;
}

void affineGridRule(ShapeContext& c)
{
    c.setShape(0, affineGridShape(c));
}

/// Sums each column of the matrices, times the coordinate along the axis that it stands for.
void affineGrid(Expander& e)
{
    const int64_t axes = affineGridShape(e).back().number();
    const Term theta = widen(e.input(0));
    const auto column = [&](int64_t index) {
        return unsqueeze(e.op("Gather", {theta, e.index(index)}, {{"axis", 2}}), countUp(1, axes + 1));
    };
    Term grid = column(axes);
    for (int64_t axis = 0; axis < axes; ++axis) {
        const Term count = slice(e.input(1), 0, axis + 2, axis + 3);
        const Term size = cast(count, theta.dtype());
        const Term steps = cast(indicesBelow(count), theta.dtype()) * 2;
        const Term coordinates =
            e.flag("align_corners") ? steps / e.op("Max", {size - 1, scalarLike(size, 1)}) - 1 : (steps + 1) / size - 1;
        grid = grid + unsqueeze(coordinates, countUp(1, axes - axis + 1)) * column(axes - 1 - axis);
    }
    e.setOutput(0, cast(grid, e.input(0).dtype()));
}

} // namespace

void defineSampling(OpTable& table)
{
    table.category(Category::Shape);
    table.op("GridSample", 16, 19).expansion(gridSampleOfImages);
    table.op("GridSample", 20).cost(cost::unknown).rule(gridSampleRule).kernel(onOperands(gridSample));
    table.op("AffineGrid", 20).cost(cost::unknown).rule(affineGridRule).expansion(affineGrid);
}

} // namespace opscope
