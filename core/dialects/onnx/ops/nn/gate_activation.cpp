#include "core/dialects/onnx/ops/nn/gate_activation.h"

#include "core/ops/tensors/elementwise.h"

#include <algorithm>

namespace opscope {
namespace {

using kernels::BinaryOp;
using kernels::UnaryOp;

/// A list of which each activation that has the parameter takes the next entry.
class Parameters {
public:
    Parameters(const OpContext& context, const char* name)
        : m_name(name), m_values(context.hasAttribute(name) ? context.attribute(name).toFloats() : std::vector<float>())
    {
    }

    double next(std::optional<double> fallback)
    {
        if (m_used < m_values.size())
            return m_values[m_used++];
        if (!fallback)
            throw Invalid(tr("the attribute “%1” has too few entries for the activations", m_name));
        return *fallback;
    }

private:
    const char* m_name;
    std::vector<float> m_values;
    size_t m_used = 0;
};

Tensor withNumber(BinaryOp op, const Tensor& x, double number)
{
    return applyBinary(op, x, Tensor::fromDoubles(x.dtype(), {}, {number}));
}

GateActivation unary(UnaryOp op, double first = 0, double second = 0)
{
    return [=](const Tensor& x) { return applyUnary(op, x, first, second); };
}

/// Null for an unknown name.
GateActivation activationNamed(std::string name, Parameters& alphas, Parameters& betas)
{
    std::ranges::transform(name, name.begin(), [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; });
    for (const auto& [plain, op] :
         {std::pair("relu", UnaryOp::Relu), std::pair("tanh", UnaryOp::Tanh), std::pair("sigmoid", UnaryOp::Sigmoid),
          std::pair("softsign", UnaryOp::Softsign), std::pair("softplus", UnaryOp::Softplus)}) {
        if (name == plain)
            return unary(op);
    }
    if (name == "leakyrelu")
        return unary(UnaryOp::LeakyRelu, alphas.next(0.01));
    if (name == "thresholdedrelu")
        return unary(UnaryOp::ThresholdedRelu, alphas.next(1));
    if (name == "elu")
        return unary(UnaryOp::Selu, alphas.next(1), 1);
    if (name == "hardsigmoid")
        return unary(UnaryOp::HardSigmoid, alphas.next(0.2), betas.next(0.5));
    if (name == "affine") {
        return [alpha = alphas.next(1), beta = betas.next(0)](const Tensor& x) {
            return withNumber(BinaryOp::Add, withNumber(BinaryOp::Multiply, x, alpha), beta);
        };
    }
    if (name == "scaledtanh") {
        return [alpha = alphas.next({}), beta = betas.next({})](const Tensor& x) {
            const Tensor curved = applyUnary(UnaryOp::Tanh, withNumber(BinaryOp::Multiply, x, beta));
            return withNumber(BinaryOp::Multiply, curved, alpha);
        };
    }
    return nullptr;
}

} // namespace

std::vector<GateActivation> gateActivations(const OpContext& context, const std::vector<std::string>& defaults,
                                            int64_t directions)
{
    const size_t count = defaults.size() * directions;
    const std::vector<std::string>& names =
        context.hasAttribute("activations") ? context.attribute("activations").toTexts() : defaults;
    // RNN's own default has two entries, whatever the direction.
    if (&names != &defaults && names.size() != count && names.size() != 2 * defaults.size())
        throw Invalid(tr("it needs %1 activations, but has %2", count, names.size()));

    Parameters alphas(context, "activation_alpha");
    Parameters betas(context, "activation_beta");
    std::vector<GateActivation> activations;
    for (size_t i = 0; i < count; ++i) {
        activations.push_back(activationNamed(names[i % names.size()], alphas, betas));
        if (!activations.back())
            context.refuseAttribute("activations");
    }
    return activations;
}

} // namespace opscope
