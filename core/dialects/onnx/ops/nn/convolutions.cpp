// Conv, ConvTranspose, DeformConv and Col2Im.

#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/nn/filtering.h"
#include "core/dialects/onnx/ops/nn/operands.h"
#include "core/dialects/onnx/ops/nn/sliding.h"
#include "core/kernels/conv/convolution.h"
#include "core/kernels/linear/matrix_product.h"
#include "core/kernels/sample/deformed_patches.h"

namespace opscope {
namespace {

Dims convShape(const OpContext& c, size_t biasInput)
{
    Dims shape = Filtering(c).resultShape();
    requireShape(c, biasInput, {shape[1]});
    return shape;
}

kernels::Convolution convolutionOf(KernelContext& c, Operands& operands, size_t biasInput)
{
    kernels::Convolution convolution = Filtering(c).convolution();
    convolution.input = operands.input(0);
    convolution.weights = operands.input(1);
    convolution.bias = operands.input(biasInput);
    convolution.result = operands.output(0);
    return convolution;
}

void convRule(ShapeContext& c)
{
    c.setShape(0, convShape(c, 2));
}

std::optional<Ambiguity> convAmbiguity(const OpContext& c)
{
    const Filtering f(c);
    return f.sliding.ambiguity(spatialPart(f.input));
}

void conv(KernelContext& c, Operands& operands)
{
    kernels::convolve(operands.dtype(), convolutionOf(c, operands, 2));
}

void deformConvRule(ShapeContext& c)
{
    const Dims shape = convShape(c, 3);
    const Filtering f(c);
    const int64_t offsetGroups = countAttribute(c, "offset_group");
    divideEvenly(f.input[1], offsetGroups);
    const Dim samples = product(f.taps) * offsetGroups;
    requireShape(c, 2, imageOf(shape[0], samples * (std::ssize(shape) - 2), spatialPart(shape)));
    requireShape(c, 4, imageOf(shape[0], samples, spatialPart(shape)));
    c.setShape(0, shape);
}

/// Samples the patches, and applies the weights to them as a pointwise convolution.
void deformConv(KernelContext& c, Operands& operands)
{
    kernels::Convolution convolution = convolutionOf(c, operands, 3);
    const kernels::Window& window = convolution.window;
    Tensor patches(operands.dtype(), {convolution.images, c.input(0).dim(1), window.taps(), window.positions()});
    kernels::sampleDeformedPatches(operands.dtype(), convolution,
                                   {c.integer("offset_group"), operands.input(2), operands.input(4)},
                                   patches.mutableData());
    convolution.input = patches.data();
    convolution.channels *= window.taps();
    convolution.window = kernels::Window({{.length = window.positions(), .positions = window.positions()}});
    kernels::convolve(operands.dtype(), convolution);
}

void convTransposeRule(ShapeContext& c)
{
    const Filtering f(c);
    f.requireChannels(f.weights[0]);
    divideEvenly(f.weights[0], f.groups);
    const Dim channels = f.weights[1] * f.groups;
    requireShape(c, 2, {channels});
    c.setShape(0, imageOf(f.input[0], channels, f.sliding.transposedPlane(spatialPart(f.input))));
}

void convTranspose(KernelContext& c, Operands& operands)
{
    const Filtering f(c);
    const Tensor& x = c.input(0);
    const kernels::Window window = f.sliding.transposedWindow(spatialPart(x.shape()));
    const int64_t filters = c.input(1).dim(1);
    Tensor patches(operands.dtype(), {x.dim(0), f.groups, filters, window.taps(), window.positions()});

    const kernels::Matrices images{operands.input(0), false, countUp(0, x.dim(0) * f.groups)};
    kernels::Matrices weights{operands.input(1), true, images.picks};
    for (int64_t& pick : weights.picks)
        pick %= f.groups;
    kernels::multiplyMatrices(operands.dtype(), {filters * window.taps(), x.dim(1) / f.groups, window.positions()},
                              weights, images, patches.mutableData());
    kernels::foldPatches(operands.dtype(), window, x.dim(0) * f.groups * filters, patches.data(), operands.input(2),
                         f.groups * filters, operands.output(0));
}

void col2ImRule(ShapeContext& c)
{
    const Dims input = dimsOfRank(c, 0, 3);
    const Dims plane = c.input(1).contents();
    requireShape(c, 2, {std::ssize(plane)});
    const Dims block = c.input(2).contents();
    const Sliding sliding(c, block);
    c.setShape(0, imageOf(input[0], divideEvenly(input[1], product(block)), plane));
    requireShape(c, 0, {{}, {}, product(sliding.positions(plane))});
}

void col2Im(KernelContext& c, Operands& operands)
{
    const Shape shape = c.outputShape(0);
    const kernels::Window window = Sliding(c, c.fact(2).contents()).window(spatialPart(shape));
    kernels::foldPatches(operands.dtype(), window, shape[0] * shape[1], operands.input(0), nullptr, 0,
                         operands.output(0));
}

} // namespace

void defineConvolutions(OpTable& table)
{
    table.category(Category::Layer);
    table.op("Conv")
        .roles({Role::Filters})
        .cost(cost::convolution(1, 0, 2))
        .ambiguity(convAmbiguity)
        .rule(convRule)
        .kernel(onOperands(conv));
    table.op("ConvTranspose")
        .cost([](const CostContext& c) { return c.in(0) * c.inWithout(1, 0) * 2 + c.bias(2); })
        .ambiguity([](const OpContext& c) { return Filtering(c).sliding.transposedAmbiguity(); })
        .rule(convTransposeRule)
        .kernel(onOperands(convTranspose));
    table.op("DeformConv", 19).rule(deformConvRule).kernel(onOperands(deformConv));
    table.category(Category::Shape);
    table.op("Col2Im", 18).cost(cost::unknown).rule(col2ImRule).kernel(onOperands(col2Im));
}

} // namespace opscope
