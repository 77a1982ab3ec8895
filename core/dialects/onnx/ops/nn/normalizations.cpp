// BatchNormalization and LayerNormalization, and the normalisations that are made of other ops.

#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/nn/operands.h"
#include "core/dialects/onnx/ops/nn/terms.h"
#include "core/kernels/norm/normalization.h"
#include "core/ops/tensors/elementwise.h"
#include "core/ops/tensors/movement.h"

namespace opscope {
namespace {

void batchNormRule(ShapeContext& c)
{
    const Dims& x = c.input(0).dims();
    if (x.empty())
        throw Invalid(tr("a scalar has no channels to normalise"));
    const Dims channels{x.size() > 1 ? x[1] : 1};
    for (size_t i = 1; i <= 4; ++i)
        requireShape(c, i, channels);
    if (!c.flag("training_mode") && (c.wants(1) || c.wants(2)))
        throw Invalid(tr("it has running statistics as outputs, but is not in training mode"));
    c.setShape(0, x);
    c.setShape(1, channels);
    c.setShape(2, channels);
}

void updateRunningStatistic(KernelContext& c, size_t output, const Tensor& current)
{
    using kernels::BinaryOp;
    const Tensor& before = c.input(output + 2);
    const auto weighted = [&](const Tensor& x, double weight) {
        return applyBinary(BinaryOp::Multiply, castTensor(x, current.dtype()),
                           Tensor::fromDoubles(current.dtype(), {}, {weight}));
    };
    const double momentum = c.real("momentum");
    const Tensor after = applyBinary(BinaryOp::Add, weighted(before, momentum), weighted(current, 1 - momentum));
    c.setOutput(output, castTensor(after, before.dtype()));
}

void batchNorm(KernelContext& c, Operands& operands)
{
    const Tensor& x = c.input(0);
    const AxisSplit split(x.shape(), 1, std::min<int64_t>(2, x.rank()));
    const void* input = operands.input(0);
    kernels::ChannelParameters parameters{operands.input(1), operands.input(2), operands.input(3), operands.input(4)};
    if (c.flag("training_mode")) {
        Tensor mean(operands.dtype(), {split.size});
        Tensor variance(operands.dtype(), {split.size});
        kernels::channelMoments(operands.dtype(), split, input, mean.mutableData(), variance.mutableData());
        parameters.mean = operands.hold(mean);
        parameters.variance = operands.hold(variance);
        updateRunningStatistic(c, 1, mean);
        updateRunningStatistic(c, 2, variance);
    }
    kernels::normalizeChannels(operands.dtype(), split, input, parameters, c.real("epsilon"), operands.output(0));
}

/// Before version 14, `is_test` or the number of outputs tells training from inference, and before version 9,
/// `spatial` = 0 gives each element of an image parameters of its own.
void batchNormWithoutMode(Expander& e)
{
    bool training = e.integer("is_test", 1) == 0;
    for (size_t i = 1; i < e.outputCount(); ++i)
        training = training || e.wants(i);
    Terms inputs = e.inputs();
    const bool perElement = e.integer("spatial", 1) == 0 && (training || e.input(1).rank() > 1);
    if (perElement) {
        for (size_t i = 0; i < inputs.size(); ++i)
            inputs[i] = i == 0 ? e.op("Flatten", {inputs[i]}) : reshape(inputs[i], Ints{-1});
    }
    Attributes attributes = e.forward({"epsilon", "momentum"});
    if (training)
        attributes.push_back({"training_mode", 1});
    Terms outputs = e.ops("BatchNormalization", inputs, attributes, training ? 3 : 1);

    if (e.wants(3) || e.wants(4)) {
        // Without momentum, the running statistics are those of the batch.
        setAttribute(attributes, "momentum", 0.0);
        const Terms current = e.ops("BatchNormalization", inputs, attributes, 3);
        outputs.insert(outputs.end(), current.begin() + 1, current.end());
    }
    for (size_t i = 0; i < outputs.size(); ++i)
        e.setOutput(i, perElement ? reshape(outputs[i], shapeOf(e.input(i == 0 ? 0 : 1))) : outputs[i]);
}

DType stashType(const OpContext& c)
{
    const DType dtype = dtypeFromOnnx(c.integer("stash_type", 1));
    if (!isFloat(dtype))
        c.refuseAttribute("stash_type");
    return dtype;
}

void layerNormRule(ShapeContext& c)
{
    c.setType(1, stashType(c));
    c.setType(2, stashType(c));
    Dims shape = c.input(0).dims();
    c.setShape(0, shape);
    requireBroadcastsTo(c, 1, shape);
    requireBroadcastsTo(c, 2, shape);
    std::fill(shape.begin() + normalizeAxis(c.integer("axis"), std::ssize(shape)), shape.end(), 1);
    c.setShape(1, shape);
    c.setShape(2, shape);
}

void layerNorm(KernelContext& c, Operands& operands)
{
    const Tensor& x = c.input(0);
    const int64_t axis = normalizeAxis(c.integer("axis"), x.rank());
    const AxisSplit split(x.shape(), axis, x.rank());
    const auto repeated = [&](size_t input) -> kernels::RepeatedRows {
        if (!c.has(input))
            return {};
        const int64_t first = std::min(axis, x.rank() - c.input(input).rank());
        const Shape shape(x.shape().begin() + first, x.shape().end());
        return {operands.hold(broadcastTensor(c.input(input), shape)), AxisSplit(x.shape(), first, axis).size};
    };
    kernels::normalizeRows(operands.dtype(), {.rows = split.outer,
                                              .length = split.size,
                                              .epsilon = c.real("epsilon"),
                                              .input = operands.input(0),
                                              .scale = repeated(1),
                                              .bias = repeated(2),
                                              .result = operands.output(0),
                                              .means = operands.output(1),
                                              .inverseDeviations = operands.output(2)});
}

/// Standardises each of `groups` runs of channels of each image, then scales and shifts each channel.
void normalizeGroups(Expander& e, const Term& groups, const Term& scale, const Term& bias)
{
    const Term x = widen(e.input(0));
    const Term groupSize = e.op("ReduceProd", {slice(shapeOf(x), 0, 1)}) / e.op("Max", {groups, e.index(1)});
    const Term rows = reshape(x, concat({sizeOf(x, 0), groups, groupSize}, 0));
    const Term standard = e.op("LayerNormalization", {rows, scalarLike(x, 1)}, e.forward({"epsilon"}));
    const Term y =
        reshape(standard, shapeOf(x)) * alongChannels(widen(scale), x.rank()) + alongChannels(widen(bias), x.rank());
    e.setOutput(0, cast(y, e.input(0).dtype()));
}

void instanceNorm(Expander& e)
{
    const Dims channels{imageDims(e, 0)[1]};
    requireShape(e, 1, channels);
    requireShape(e, 2, channels);
    normalizeGroups(e, sizeOf(e.input(0), 1), e.input(1), e.input(2));
}

void instanceNormWithConsumedInputs(Expander& e)
{
    e.setOutput(0, e.op("InstanceNormalization", e.inputs(), e.forward({"epsilon"})));
}

void groupNorm(Expander& e)
{
    stashType(e);
    const int64_t groups = countAttribute(e, "num_groups");
    const Dim channels = imageDims(e, 0, 0)[1];
    divideEvenly(channels, groups);
    requireShape(e, 1, {channels});
    requireShape(e, 2, {channels});
    normalizeGroups(e, e.vector({groups}), e.input(1), e.input(2));
}

/// Before version 21, scale and bias have one entry for each group.
void groupNormWithGroupParameters(Expander& e)
{
    const int64_t groups = countAttribute(e, "num_groups");
    const Term repeats = concat({e.vector({1}), sizeOf(e.input(0), 1) / e.index(groups)}, 0);
    const auto forEachChannel = [&](size_t input) {
        requireShape(e, input, {groups});
        return reshape(e.op("Expand", {unsqueeze(e.input(input), {1}), repeats}), Ints{-1});
    };
    e.setOutputs(e.apply({onnxDomain, "GroupNormalization", 21}, {e.input(0), forEachChannel(1), forEachChannel(2)},
                         e.forward({"epsilon", "num_groups"})));
}

void rmsNorm(Expander& e)
{
    const Term input = e.input(0);
    requireBroadcastsTo(e, 1, input.dims());
    const Term x = stashType(e) == DType::Float64 ? cast(input, DType::Float64) : widen(input);
    const Ints axes = countUp(normalizeAxis(e.integer("axis"), x.rank()), x.rank());
    const Term root = e.op("Sqrt", {e.op("ReduceMean", {x * x}, {{"axes", axes}}) + e.real("epsilon")});
    e.setOutput(0, cast(x / root * cast(e.input(1), x.dtype()), e.input(1).dtype()));
}

void lpNorm(Expander& e)
{
    const int64_t p = e.integer("p");
    if (p != 1 && p != 2)
        e.refuseAttribute("p");
    const Term x = widen(e.input(0));
    const Term norm = e.op(p == 1 ? "ReduceL1" : "ReduceL2", {x}, {{"axes", Ints{e.integer("axis")}}});
    const Term zero = scalarLike(x, 0);
    e.setOutput(0, cast(where(e.op("Equal", {norm, zero}), zero, x / norm), e.input(0).dtype()));
}

void meanVarianceNorm(Expander& e)
{
    // The op's definition adds this to the deviation, not to the variance.
    constexpr double epsilon = 1e-9;
    const Attributes axes{{"axes", e.ints("axes")}};
    const Term x = widen(e.input(0));
    const Term centred = x - e.op("ReduceMean", {x}, axes);
    const Term deviation = e.op("Sqrt", {e.op("ReduceMean", {centred * centred}, axes)});
    e.setOutput(0, cast(centred / (deviation + epsilon), e.input(0).dtype()));
}

/// The mean of the squares in a window of channels is an average pool over channels × everything else.
void localResponseNorm(Expander& e)
{
    const int64_t size = countAttribute(e, "size");
    imageDims(e, 0, 0);
    const Term x = widen(e.input(0));
    const Term rest = e.op("ReduceProd", {slice(shapeOf(x), 0, 2)});
    const Term squares = reshape(x * x, concat({sizeOf(x, 0), e.vector({1}), sizeOf(x, 1), rest}, 0));
    const Term means = e.op(
        "AveragePool", {squares},
        {{"kernel_shape", Ints{size, 1}}, {"pads", Ints{(size - 1) / 2, 0, size / 2, 0}}, {"count_include_pad", 1}});
    const Term base = reshape(means, shapeOf(x)) * e.real("alpha") + e.real("bias");
    e.setOutput(0, cast(x / e.op("Pow", {base, scalarLike(x, e.real("beta"))}), e.input(0).dtype()));
}

} // namespace

void defineNormalizations(OpTable& table)
{
    table.category(Category::Normalization);
    table.op("BatchNormalization", 1, 13).expansion(batchNormWithoutMode);
    table.op("BatchNormalization", 14)
        .cost(cost::batchNormalization("training_mode"))
        .rule(batchNormRule)
        .kernel(onOperands(batchNorm));
    table.op("LayerNormalization", 17).cost(cost::perInput(7)).rule(layerNormRule).kernel(onOperands(layerNorm));
    table.op("InstanceNormalization", 1, 5).expansion(instanceNormWithConsumedInputs);
    table.op("InstanceNormalization", 6).cost(cost::perInput(7)).expansion(instanceNorm);
    table.op("GroupNormalization", 18, 20).expansion(groupNormWithGroupParameters);
    table.op("GroupNormalization", 21).cost(cost::perInput(7)).expansion(groupNorm);
    table.op("RMSNormalization", 23).cost(cost::perInput(4)).expansion(rmsNorm);
    table.op("LpNormalization").cost(cost::perInput(3)).expansion(lpNorm);
    table.op("MeanVarianceNormalization", 9).cost(cost::perInput(5)).expansion(meanVarianceNorm);
    table.op("LRN").expansion(localResponseNorm);
}

} // namespace opscope
