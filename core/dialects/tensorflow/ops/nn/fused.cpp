// The ops that TensorFlow's optimisers make of several others. Each expands into those.

#include "core/dialects/tensorflow/dialect.h"
#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/terms.h"

#include <numbers>

namespace opscope::tf {
namespace {

/// Null for a name that is no activation.
Term activate(const std::string& name, const Term& x)
{
    using std::numbers::inv_sqrtpi, std::numbers::sqrt2;
    Expander& e = x.expander();
    if (name == "Relu" || name == "Relu6" || name == "Elu" || name == "Tanh" || name == "Sigmoid")
        return tfOp(name.c_str(), {x});
    if (name == "LeakyRelu")
        return e.op("LeakyRelu", {x}, {{"alpha", e.real("leakyrelu_alpha")}});
    if (name == "GeluExact")
        return x * 0.5 * (unary("Erf", x / sqrt2) + 1);
    if (name == "GeluApproximate")
        return x * 0.5 * (unary("Tanh", (x + x * x * x * 0.044715) * (sqrt2 * inv_sqrtpi)) + 1);
    return {};
}

/// Applies the attribute fused_ops to `y`. Their operands are the inputs from the third on.
void finish(Term y)
{
    Expander& e = y.expander();
    const bool isChannelsFirst = e.text("data_format", "").starts_with("NC");
    size_t next = 2;
    for (const std::string& name : e.attribute("fused_ops").toTexts()) {
        if (name == "BiasAdd") {
            y = tfOp("BiasAdd", {y, e.input(next++)}, {{"data_format", isChannelsFirst ? "NCHW" : "NHWC"}});
        } else if (name == "Add") {
            y = y + e.input(next++);
        } else if (name == "FusedBatchNorm" && e.findAttribute("data_format")) {
            y = tfOp("FusedBatchNormV3", {y, e.input(next), e.input(next + 1), e.input(next + 2), e.input(next + 3)},
                     {{"epsilon", e.real("epsilon")}, {"data_format", e.text("data_format")}, {"is_training", 0}});
            next += 4;
        } else {
            y = activate(name, y);
            if (!y)
                e.refuseAttribute("fused_ops");
        }
    }
    if (next != e.inputCount())
        throw Invalid(tr("the fused ops take %1 operands, but there are %2", next - 2, e.inputCount() - 2));
    e.setOutput(0, y);
}

Expansion fusedConvolution(const char* op)
{
    return [op](Expander& e) {
        if (e.text("filter_format", "HWIO") != "HWIO")
            e.refuseAttribute("filter_format");
        if (!e.ints("padding_list", {}).empty())
            e.refuseAttribute("padding_list");
        if (isInteger(e.input(0).dtype()))
            refuseType(e.input(0).dtype());
        finish(tfOp(op, {e.input(0), e.input(1)},
                    e.forward({"strides", "padding", "explicit_paddings", "data_format", "dilations"})));
    };
}

void fusedBatchNormEx(Expander& e)
{
    const Terms inputs = e.inputs();
    Terms outputs = e.apply({tfDomain, "FusedBatchNormV3"}, {inputs.begin(), inputs.begin() + 5},
                            e.forward({"epsilon", "exponential_avg_factor", "data_format", "is_training"}), 6);
    for (const Term& side : e.inputs(5))
        outputs[0] = outputs[0] + side;
    if (e.choice("activation_mode", {"Identity", "Relu"}) == 1)
        outputs[0] = unary("Relu", outputs[0]);
    e.setOutputs(outputs);
}

/// The paddings and the filter are the last two inputs.
void padAndConvolve(const Term& x)
{
    Expander& e = x.expander();
    const size_t last = e.inputCount() - 1;
    const Term padded = tfOp("MirrorPad", {x, e.input(last - 1)}, e.forward({"mode"}));
    e.setOutput(0, tfOp("Conv2D", {padded, e.input(last)}, e.forward({"strides", "padding"})));
}

void resizePadAndConvolve(Expander& e)
{
    const Term resized =
        tfOp("ResizeBilinear", {e.input(0), e.input(1)}, {{"align_corners", e.flag("resize_align_corners")}});
    padAndConvolve(cast(resized, e.input(0).dtype()));
}

} // namespace

void defineFusedOps(OpTable& table)
{
    table.category(Category::Layer);
    const auto convolution = [&](const char* name, const char* op) {
        return table.op(name)
            .like("Conv")
            .summary(tr("%1, followed by the ops that its attribute fused_ops lists.", op))
            .expansion(fusedConvolution(op));
    };
    convolution("_FusedConv2D", "Conv2D").cost(cost::convolution(1, -1, 2));
    convolution("_FusedConv3D", "Conv3D");
    convolution("_FusedDepthwiseConv2dNative", "DepthwiseConv2dNative");
    table.op("_FusedMatMul")
        .cost(cost::matrixProduct("transpose_a", 2))
        .summary(tr("%1, followed by the ops that its attribute fused_ops lists.", "MatMul"))
        .expansion([](Expander& e) {
            finish(tfOp("MatMul", {e.input(0), e.input(1)}, e.forward({"transpose_a", "transpose_b"})));
        });
    table.op("FusedPadConv2D").summary(tr("MirrorPad, followed by Conv2D.")).expansion([](Expander& e) {
        padAndConvolve(e.input(0));
    });
    table.op("FusedResizeAndPadConv2D")
        .summary(tr("ResizeBilinear, followed by MirrorPad and Conv2D."))
        .expansion(resizePadAndConvolve);

    table.category(Category::Normalization);
    table.op("_FusedBatchNormEx")
        .summary(tr("FusedBatchNorm, followed by an optional addition and activation."))
        .expansion(fusedBatchNormEx);
}

} // namespace opscope::tf
