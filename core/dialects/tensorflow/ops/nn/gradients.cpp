// The gradient ops of inference graphs, such as those that compute saliency maps or forces.

#include "core/dialects/tensorflow/dialect.h"
#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/indices.h"
#include "core/dialects/tensorflow/ops/layout.h"

namespace opscope::tf {
namespace {

/// From the gradient at the op's result, and the op's input or result.
using Formula = Term (*)(const Term& gradient, const Term& x);

Term onlyWhere(const Term& condition, const Term& gradient)
{
    return gradient * cast(condition, gradient.dtype());
}

void defineElementwise(OpTable& table)
{
    const auto define = [&](const std::string& op, size_t gradientInput, Formula formula) {
        table.op(op + "Grad").summary(tr("The gradient of %1.", op)).expansion([=](Expander& e) {
            requireSameShape(e.input(0), e.input(1));
            if (isComplex(e.input(0).dtype()))
                refuseType(e.input(0).dtype());
            e.setOutput(0, formula(e.input(gradientInput), e.input(1 - gradientInput)));
        });
    };
    define("Tanh", 1, [](const Term& g, const Term& y) { return g * (1 - y * y); });
    define("Sigmoid", 1, [](const Term& g, const Term& y) { return g * y * (1 - y); });
    define("Sqrt", 1, [](const Term& g, const Term& y) { return g * 0.5 / y; });
    define("Rsqrt", 1, [](const Term& g, const Term& y) { return g * y * (y * y) * -0.5; });
    define("Reciprocal", 1, [](const Term& g, const Term& y) { return -g * y * y; });
    define("Relu", 0, [](const Term& g, const Term& x) { return onlyWhere(binary("Greater", x, 0), g); });
    define("Relu6", 0, [](const Term& g, const Term& x) {
        return onlyWhere(binary("And", binary("Greater", x, 0), binary("Less", x, 6)), g);
    });
    define("LeakyRelu", 0, [](const Term& g, const Term& x) {
        return where(binary("Greater", x, 0), g, g * g.expander().real("alpha"));
    });
    define("Elu", 0, [](const Term& g, const Term& y) { return where(binary("Less", y, 0), g * (y + 1), g); });
    define("Softplus", 0, [](const Term& g, const Term& x) { return g / (unary("Exp", -x) + 1); });
}

void biasGradient(Expander& e)
{
    const Term gradient = e.input(0);
    requireLeastRank(gradient, 2, "out_backprop");
    Ints axes = countUp(0, gradient.rank());
    std::erase(axes, Layout(e, gradient.rank()).channelAxis());
    e.setOutput(0, reduceOver("ReduceSum", gradient, axes));
}

/// For each of two shapes, the axes on which it has size 1 or is missing; none if the shapes are equal.
void broadcastAxes(Expander& e)
{
    const Term rank = sizeOf(tfOp("BroadcastArgs", e.inputs()), 0);
    const auto padded = [&](const Term& shape) {
        return e.op("Pad", {indexVector(shape), concat({rank - sizeOf(shape, 0), e.vector({0})}, 0), e.index(1)});
    };
    const Terms shapes{padded(e.input(0)), padded(e.input(1))};
    const Term gaps = concat({shapes[0] - shapes[1], sizeOf(e.input(0), 0) - sizeOf(e.input(1), 0)}, 0);
    const Term differ = binary("Greater", reduceOver("ReduceMax", unary("Abs", gaps), {0}), 0);
    for (size_t i = 0; i < shapes.size(); ++i) {
        const Term axes = unary("NonZero", binary("And", differ, binary("Equal", shapes[i], 1)));
        e.setOutput(i, cast(squeeze(axes, {0}), e.input(0).dtype()));
    }
}

void sliceGradient(Expander& e)
{
    Terms operands = e.inputs();
    operands.front() = filled(zeroLike(e.input(4)), indexVector(e.input(0)));
    e.setOutput(0, tfOp("TensorStridedSliceUpdate", operands,
                        e.forward({"begin_mask", "end_mask", "ellipsis_mask", "new_axis_mask", "shrink_axis_mask"})));
}

void maxPoolGradient(Expander& e)
{
    if (e.text("data_format") != "NHWC")
        e.refuseAttribute("data_format");
    if (e.text("padding") == "EXPLICIT")
        e.refuseAttribute("padding");
    const Term x = e.input(0);
    Attributes window = e.forward({"ksize", "strides", "padding"});
    window.push_back({"include_batch_in_index", 1});
    const Term places = e.apply({tfDomain, "MaxPoolWithArgmax"}, {x}, std::move(window), 2)[1];
    requireSameShape(places, e.input(2));
    const Term zeros = filled(zeroLike(x), volumeOf(shapeOf(x)));
    e.setOutput(0, reshape(combineRows(zeros, flatten(places), flatten(e.input(2)), "add"), shapeOf(x)));
}

} // namespace

void defineGradients(OpTable& table)
{
    table.category(Category::Math);
    defineElementwise(table);
    table.op("BiasAddGrad").summary(tr("The gradient of %1.", "BiasAdd")).expansion(biasGradient);
    table.op("StridedSliceGrad").summary(tr("The gradient of %1.", "StridedSlice")).expansion(sliceGradient);
    table.op("MaxPoolGrad").summary(tr("The gradient of %1.", "MaxPool")).expansion(maxPoolGradient);
    table.op("BroadcastGradientArgs")
        .summary(tr("The axes over which the gradients of two broadcast operands are summed."))
        .expansion(broadcastAxes);
}

} // namespace opscope::tf
