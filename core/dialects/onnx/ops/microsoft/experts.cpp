// Mixtures of experts: each token goes through the few small networks that its router scores highest.

#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/microsoft/terms.h"

namespace opscope::microsoft {
namespace {

/// Applies layer 0, 1 or 2 of the experts in `used` to [experts or 1, tokens, features]. Null if there is no such
/// layer.
using ExpertLayer = std::function<Term(const Term& x, const Term& used, size_t layer)>;

Term gatedLinearUnit(Expander& e, const Term& first, const Term& third)
{
    const int64_t fusion = e.integer("swiglu_fusion");
    if (fusion < 0 || fusion > 2 || (fusion == 0) != static_cast<bool>(third))
        e.refuseAttribute("swiglu_fusion");
    const auto everyOther = [&](int64_t start) {
        return e.op("Slice", {first, e.vector({start}), sizeOf(first, 2), e.vector({2}), e.vector({2})});
    };
    Terms parts = fusion == 0   ? Terms{first, third}
                  : fusion == 1 ? Terms{everyOther(0), everyOther(1)}
                                : e.ops("Split", {first}, {{"axis", 2}}, 2);
    if (e.hasAttribute("swiglu_limit")) {
        const Term limit = scalarLike(first, e.real("swiglu_limit"));
        parts = {e.op("Min", {parts[0], limit}), e.op("Clip", {parts[1], -limit, limit})};
    }
    return parts[0] * e.op("Sigmoid", {parts[0] * e.real("activation_alpha")}) * (parts[1] + e.real("activation_beta"));
}

Term activateExperts(Expander& e, const Term& x, const Term& third)
{
    enum Kind : uint8_t { Relu, Gelu, Silu, Identity, Swiglu };
    const size_t kind = e.choice("activation_type", {"relu", "gelu", "silu", "identity", "swiglu"});
    if (kind == Swiglu)
        return gatedLinearUnit(e, x, third);
    const Term y = kind == Relu   ? e.op("Relu", {x})
                   : kind == Gelu ? e.apply({domain, "FastGelu"}, {x}).front()
                   : kind == Silu ? x * e.op("Sigmoid", {x})
                                  : x;
    return third ? y * third : y;
}

/// Only the experts that some token chose are computed, each for all tokens.
void mixExperts(Expander& e, bool normalizes, const ExpertLayer& layer)
{
    if (e.flag("use_sparse_mixer"))
        e.refuseAttribute("use_sparse_mixer");
    const Term x = wideInput(e, 0);
    const Terms top = e.ops("TopK", {e.op("Softmax", {wideInput(e, 1)}), e.vector({positiveAttribute(e, "k")})}, {}, 2);
    const Term shares = normalizes ? top[0] / e.op("ReduceSum", {top[0], e.vector({1})}) : top[0];
    const Term used = e.op("Unique", {reshape(top[1], Ints{-1})});
    const Term zero = scalarLike(x, 0);
    const Term isChosen = e.op("Equal", {top[1], unsqueeze(used, {1, 2})});
    const Term weights = e.op("ReduceSum", {where(isChosen, shares, zero), e.vector({2})});

    const Term tokens = reshape(x, concat({e.vector({1, -1}), sizeOf(x, -1)}, 0));
    const Term y = layer(activateExperts(e, layer(tokens, used, 0), layer(tokens, used, 2)), used, 1);
    const Term weighted = where(e.op("Equal", {weights, zero}), zero, y * weights);
    setNarrowOutput(e, 0, reshape(e.op("ReduceSum", {weighted, e.vector({0})}), shapeOf(x)));
}

/// `weights` is [experts, results, features], and `bias` is that of all experts.
Term applyExperts(const Term& x, const Term& weights, const Term& bias, const Term& used)
{
    Expander& e = x.expander();
    return plusOptional(e.op("MatMul", {x, transpose(weights, {0, 2, 1})}),
                        bias ? unsqueeze(e.op("Gather", {bias, used}), {1}) : bias);
}

// Older files state the two sizes of the weights the other way round, for the same bytes. So they go by the input's.

void floatExperts(Expander& e)
{
    mixExperts(e, e.flag("normalize_routing_weights"), [&](const Term& x, const Term& used, size_t layer) {
        if (!e.has(2 + 2 * layer))
            return Term();
        const Term weights = cast(e.op("Gather", {e.input(2 + 2 * layer), used}), x.dtype());
        return applyExperts(x, e.op("Reshape", {weights, concat({e.vector({0, -1}), sizeOf(x, 2)}, 0)}),
                            wideInput(e, 3 + 2 * layer), used);
    });
}

void quantizedExperts(Expander& e)
{
    // Only a GPU takes these, and it lays the bytes out in its own way.
    refuseInput(e, 8, "fc3_experts_weights");
    if (e.text("activation_type") == "swiglu" && e.integer("swiglu_fusion") != 1)
        e.refuseAttribute("swiglu_fusion");
    const int64_t bits = e.integer("expert_weight_bits");
    if (bits != 4 && bits != 8)
        e.refuseAttribute("expert_weight_bits");
    mixExperts(e, true, [&](const Term& x, const Term& used, size_t layer) {
        if (layer == 2)
            return Term();
        const Term all = wideInput(e, 3 + 3 * layer);
        const int64_t rows = all.dim(1).number();
        const int64_t blocks = all.rank() == 3 ? all.dim(2).number() : 1;
        const auto numbersOf = [&](size_t input, const Ints& shape) {
            const int64_t each = product(std::span(e.input(input).dims()).subspan(1)).number() * 8 / bits;
            const Term numbers = reshape(unpack(e.op("Gather", {e.input(input), used}), {}, bits), Ints{-1, each});
            return cast(reshape(numbers, shape), DType::Float32);
        };
        const Term zeros =
            e.has(11 + layer) ? numbersOf(11 + layer, {0, rows, blocks, 1}) : scalarLike(x, 1 << (bits - 1));
        const Term scales = reshape(e.op("Gather", {all, used}), Ints{0, rows, blocks, 1});
        const Term weights = (numbersOf(2 + 3 * layer, {0, rows, blocks, -1}) - zeros) * scales;
        return applyExperts(x, reshape(weights, Ints{0, rows, -1}), wideInput(e, 4 + 3 * layer), used);
    });
}

std::optional<Ambiguity> ignoredNormalization(const OpContext& c)
{
    if (c.flag("normalize_routing_weights"))
        return std::nullopt;
    return Ambiguity{Ambiguity::Doubt::None,
                     tr("opscope makes the chosen experts' weights add up to 1 although the attribute "
                        "says not to, as ONNX Runtime does on a CPU")};
}

} // namespace

void defineExperts(OpTable& table)
{
    const std::string attributes =
        "{k: int = 1, activation_type: string = \"relu\", activation_alpha: float = 1.0, activation_beta: float = 0.0, "
        "normalize_routing_weights: int = 0, swiglu_fusion: int = 0, swiglu_limit?: float, use_sparse_mixer: int = 0";
    table.category(Category::Layer);
    table.add(domain, "MoE")
        .signature("(input: T, router_probs: T, fc1_experts_weights: T, fc1_experts_bias?: T, fc2_experts_weights: T, "
                   "fc2_experts_bias?: T, fc3_experts_weights?: T, fc3_experts_bias?: T) -> (output: T) "
                   "<T: bfloat16|float16|float32> " +
                   attributes + '}')
        .summary(tr("Sends each token through the k experts that its router scores highest, and mixes their results."))
        .rule(sameShape)
        .expansion(floatExperts);
    table.add(domain, "QMoE")
        .roles({Role::Quantized})
        .signature(
            "(input: T, router_probs: T, fc1_experts_weights: uint8, fc1_scales: T2, fc1_experts_bias?: T, "
            "fc2_experts_weights: uint8, fc2_scales: T2, fc2_experts_bias?: T, fc3_experts_weights?: uint8, "
            "fc3_scales?: T2, fc3_experts_bias?: T, fc1_zero_points?: uint8, fc2_zero_points?: uint8, "
            "fc3_zero_points?: uint8) -> (output: T) <T: bfloat16|float16|float32, T2: bfloat16|float16|float32> " +
            attributes + ", expert_weight_bits: int = 4, block_size?: int}")
        .summary(tr("A mixture of experts whose weights are quantised."))
        .ambiguity(ignoredNormalization)
        .rule(sameShape)
        .expansion(quantizedExperts);
}

} // namespace opscope::microsoft
