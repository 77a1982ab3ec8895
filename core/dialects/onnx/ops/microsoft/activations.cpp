// Gelu and its approximations.

#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/microsoft/terms.h"
#include "core/kernels/elementwise/transcendental.h"
#include "core/ops/tensors/elementwise.h"

#include <cmath>
#include <numbers>

namespace opscope::microsoft {
namespace {

void gelu(Expander& e)
{
    const Term x = plusOptional(wideInput(e, 0), wideInput(e, 1));
    setNarrowOutput(e, 0, x * 0.5 * (e.op("Erf", {x / std::numbers::sqrt2}) + 1));
}

std::vector<Data> geluInOnePass(const OpContext& c)
{
    const Tensor x = c.tensorAt(0);
    if (x.dtype() != DType::Float32)
        return {};
    return {mapTensors(kernels::geluLoop, {c.has(1) ? applyBinary(kernels::BinaryOp::Add, x, c.tensorAt(1)) : x},
                       x.dtype())};
}

void fastGelu(Expander& e)
{
    const Term x = plusOptional(wideInput(e, 0), wideInput(e, 1));
    const Term inner = (x * x * 0.044715 + 1) * x * std::sqrt(2 / std::numbers::pi);
    setNarrowOutput(e, 0, x * 0.5 * (e.op("Tanh", {inner}) + 1));
}

void quickGelu(Expander& e)
{
    const Term x = wideInput(e, 0);
    setNarrowOutput(e, 0, x * e.op("Sigmoid", {x * e.real("alpha")}));
}

} // namespace

void defineActivations(OpTable& table)
{
    table.category(Category::Activation);
    table.add(domain, "Gelu")
        .cost(cost::perResult(1))
        .signature("(X: T) -> (Y: T) <T: bfloat16|float16|float32|float64>")
        .summary(tr("x times the probability that a standard normal number is less than x."))
        .expansion(gelu)
        .shortcut(geluInOnePass);
    table.add(domain, "BiasGelu")
        .cost(cost::perResult(2))
        .signature("(A: T, B: T) -> (C: T) <T: bfloat16|float16|float32|float64>")
        .summary(tr("Adds a bias, then applies Gelu."))
        .expansion(gelu)
        .shortcut(geluInOnePass);
    table.add(domain, "FastGelu")
        .cost(cost::perResult(1))
        .signature("(X: T, bias?: T) -> (Y: T) <T: bfloat16|float16|float32|float64>")
        .summary(tr("Adds a bias if there is one, then approximates Gelu with a hyperbolic tangent."))
        .expansion(fastGelu);
    table.add(domain, "QuickGelu")
        .cost(cost::perResult(1))
        .signature("(X: T) -> (Y: T) <T: bfloat16|float16|float32|float64> {alpha: float = 1.702}")
        .summary(tr("x times the sigmoid of alpha × x, which approximates Gelu."))
        .expansion(quickGelu);
}

} // namespace opscope::microsoft
