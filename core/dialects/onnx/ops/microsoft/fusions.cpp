// Standard ops that are fused with the activation or the scaling that follows them.

#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/microsoft/terms.h"

namespace opscope::microsoft {
namespace {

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

} // namespace

void defineFusions(OpTable& table)
{
    table.category(Category::Layer);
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
        .expansion(matMulIntegerToFloat);
    table.add(domain, "DynamicQuantizeMatMul")
        .roles({Role::Quantized})
        .cost(cost::matrixProduct())
        .signature("(A: float32, B: T, b_scale: float32, b_zero_point?: T, bias?: float32) -> (Y: float32) "
                   "<T: int8|uint8>")
        .summary(tr("Quantises A by its own range, and multiplies it by quantised weights."))
        .expansion(dynamicQuantizeMatMul);
}

} // namespace opscope::microsoft
