// Standard ops that are fused with the activation or the scaling that follows them.

#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/microsoft/terms.h"
#include "core/ops/tensors/quantized.h"

#include <algorithm>

namespace opscope::microsoft {
namespace {

/// With `hasRowsFirst`, the batch axes lie between the rows and the columns.
Term oriented(const Term& x, bool isTransposed, bool hasRowsFirst)
{
    if ((!isTransposed && !hasRowsFirst) || x.rank() < 2)
        return x;
    Ints order = countUp(0, x.rank());
    if (hasRowsFirst)
        std::rotate(order.begin(), order.begin() + 1, order.end() - 1);
    if (isTransposed)
        std::swap(order[order.size() - 2], order.back());
    return transpose(x, order);
}

void fusedMatMul(Expander& e)
{
    const Term product = e.op("MatMul", {oriented(wideInput(e, 0), e.flag("transA"), e.flag("transBatchA")),
                                         oriented(wideInput(e, 1), e.flag("transB"), e.flag("transBatchB"))});
    setNarrowOutput(e, 0, e.real("alpha") == 1 ? product : product * e.real("alpha"));
}

void fusedGemm(Expander& e)
{
    const Term product = e.op("Gemm", e.inputs(), e.forward({"alpha", "beta", "transA", "transB"}));
    e.choice("activation", {"Relu", "Tanh", "Sigmoid", "LeakyRelu", "HardSigmoid", "Elu", "Selu", "Softplus",
                            "Softsign", "ThresholdedRelu"});
    constexpr std::string_view prefix = "activation_";
    Attributes parameters;
    for (const auto& [name, value] : e.node().attributes) {
        if (name.starts_with(prefix))
            parameters.push_back({name.substr(prefix.size()), value});
    }
    e.setOutputs(e.checked({onnxDomain, e.text("activation"), expansionOpset}, {product}, parameters, 1));
}

Term activateConvolution(Expander& e, const Term& x)
{
    if (!e.hasAttribute("activation"))
        return x;
    const auto parameter = [&](size_t index) {
        const std::vector<float>& given = e.attribute("activation_params").toFloats();
        if (index >= given.size())
            throw Invalid(tr("the attribute “%1” has no entry %2", "activation_params", index));
        return given[index];
    };
    const std::string& name = e.text("activation");
    if (name == "Clip")
        return e.op("Clip", {x, scalarLike(x, parameter(0)), scalarLike(x, parameter(1))});
    if (name == "LeakyRelu")
        return e.op("LeakyRelu", {x}, {{"alpha", parameter(0)}});
    if (name == "HardSigmoid")
        return e.op("HardSigmoid", {x}, {{"alpha", parameter(0)}, {"beta", parameter(1)}});
    e.choice("activation", {"Relu", "Tanh", "Sigmoid"});
    return e.op(name.c_str(), {x});
}

void fusedConv(Expander& e)
{
    const Term y = e.op("Conv", {e.input(0), e.input(1), e.optionalInput(2)},
                        e.forward({"auto_pad", "dilations", "group", "kernel_shape", "pads", "strides"}));
    e.setOutput(0, activateConvolution(e, plusOptional(y, e.optionalInput(3))));
}

/// `quantized` is what MatMulInteger takes.
Term scaledProduct(const Terms& quantized, const Term& scale, const Term& bias)
{
    return plusOptional(cast(scale.expander().op("MatMulInteger", quantized), scale.dtype()) * scale, bias);
}

void matMulIntegerToFloat(Expander& e)
{
    const Terms quantized{e.input(0), e.input(1), e.optionalInput(4), e.optionalInput(5)};
    e.setOutput(0,
                cast(scaledProduct(quantized, wideInput(e, 2) * wideInput(e, 3), wideInput(e, 6)), e.input(2).dtype()));
}

void dynamicQuantizeMatMul(Expander& e)
{
    const Terms a = e.ops("DynamicQuantizeLinear", {e.input(0)}, {}, 3);
    e.setOutput(0, scaledProduct({a[0], e.input(1), a[2], e.optionalInput(3)}, a[1] * e.input(2), e.optionalInput(4)));
}

/// `operands` are the other side, its scale and its zero point, and the bias.
std::vector<Data> scaleInOnePass(const OpContext& c, const DynamicallyQuantized& a, std::array<size_t, 4> operands)
{
    const Tensor b = c.tensorAt(operands[0]);
    if (b.rank() < 2 || a.scale.dtype() != DType::Float32 || a.scale.size() != 1 || a.scale.rank() > 1)
        return {};
    auto factors = oneOrEach<float>(c.tensorAt(operands[1]), b.dim(-1));
    const auto offsets = oneOrEach<float>(c.tensorAt(operands[3]), b.dim(-1));
    if (!factors || !offsets)
        return {};
    for (float& factor : *factors)
        factor *= a.scale.values<float>().front();
    return resultOf(multiplyQuantized(a.steps, a.zeroPoint, b, c.tensorAt(operands[2]),
                                      {.dtype = DType::Float32, .columnFactors = *factors, .columnOffsets = *offsets}));
}

} // namespace

void defineFusions(OpTable& table)
{
    table.category(Category::Layer);
    table.add(domain, "FusedMatMul")
        .cost([](const CostContext& c) {
            return c.flag("transBatchA") ? Amount::unknown() : cost::matrixProduct("transA")(c);
        })
        .signature("(A: T, B: T) -> (Y: T) <T: bfloat16|float16|float32|float64> {alpha: float = 1.0, transA: int = 0, "
                   "transB: int = 0, transBatchA: int = 0, transBatchB: int = 0}")
        .summary(tr("A matrix product times alpha, whose operands may be transposed first."))
        .expansion(fusedMatMul);
    table.add(domain, "FusedGemm")
        .like("MatMul")
        .cost(cost::matrixProduct("transA", 2))
        .signature("(A: T, B: T, C?: T) -> (Y: T) <T: float16|float32|float64> {alpha: float = 1.0, beta: float = 1.0, "
                   "transA: int = 0, transB: int = 0, activation: string, activation_alpha?: float, "
                   "activation_beta?: float, activation_gamma?: float}")
        .summary(tr("A Gemm followed by an activation."))
        .expansion(fusedGemm);
    table.add(domain, "FusedConv")
        .cost(cost::convolution(1, 0, 2))
        .signature("(X: T, W: T, B?: T, Z?: T) -> (Y: T) <T: float16|float32|float64> {auto_pad?: string, "
                   "dilations?: ints, group: int = 1, kernel_shape?: ints, pads?: ints, strides?: ints, "
                   "activation?: string, activation_params?: floats}")
        .summary(tr("A convolution, plus Z if there is one, followed by an activation."))
        .expansion(fusedConv);

    table.category(Category::Quantization);
    table.add(domain, "MatMulIntegerToFloat")
        .roles({Role::Quantized})
        .cost(cost::matrixProduct())
        .signature("(A: T1, B: T2, a_scale: T3, b_scale: T3, a_zero_point?: T1, b_zero_point?: T2, bias?: T3) -> "
                   "(Y: T3) <T1: int8|uint8, T2: int8|uint8, T3: float16|float32>")
        .summary(tr("The product of two quantised matrices, as floats."))
        .expansion(matMulIntegerToFloat)
        .shortcut([](const OpContext& c) {
            return scaleInOnePass(c, {c.tensorAt(0), c.tensorAt(2), c.tensorAt(4)}, {1, 3, 5, 6});
        });
    table.add(domain, "DynamicQuantizeMatMul")
        .roles({Role::Quantized})
        .cost(cost::matrixProduct())
        .signature("(A: float32, B: T, b_scale: float32, b_zero_point?: T, bias?: float32) -> (Y: float32) "
                   "<T: int8|uint8>")
        .summary(tr("Quantises A by its own range, and multiplies it by quantised weights."))
        .expansion(dynamicQuantizeMatMul)
        .shortcut([](const OpContext& c) {
            return scaleInOnePass(c, quantizeDynamically(c.fact(0).tensor()), {1, 2, 3, 4});
        });
}

} // namespace opscope::microsoft
