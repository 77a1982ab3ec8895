// Layer normalisations that are fused with what comes before them, or simplified to the root mean square.

#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/microsoft/terms.h"
#include "core/ops/tensors/casting.h"

namespace opscope::microsoft {
namespace {

/// One over the root mean square of the axes from `axis` on.
Term inverseRootMeanSquare(const Term& x, int64_t axis)
{
    Expander& e = x.expander();
    const Ints axes = axis == -1 ? Ints{-1} : countUp(normalizeAxis(axis, x.rank()), x.rank());
    return 1 / e.op("Sqrt", {e.op("ReduceMean", {x * x}, {{"axes", axes}}) + e.real("epsilon")});
}

void simplified(Expander& e)
{
    if (e.integer("stash_type") != static_cast<int64_t>(DType::Float32))
        e.refuseAttribute("stash_type");
    const Term x = wideInput(e, 0);
    const Term inverse = inverseRootMeanSquare(x, e.integer("axis"));
    e.setOutput(0, cast(x * inverse * cast(e.input(1), x.dtype()), e.input(1).dtype()));
    e.setOutput(1, cast(inverse, DType::Float32));
}

/// The sum of the input, the skip connection and the bias, which is the node's last output too.
Term skipSum(Expander& e, size_t biasInput)
{
    Term sum = plusOptional(wideInput(e, 0) + wideInput(e, 1), wideInput(e, biasInput));
    setNarrowOutput(e, 3, sum);
    return sum;
}

void skip(Expander& e)
{
    const Terms results = e.ops("LayerNormalization", {skipSum(e, 4), wideInput(e, 2), wideInput(e, 3)},
                                {{"epsilon", e.real("epsilon")}}, e.wants(1) || e.wants(2) ? 3 : 1);
    e.setOutputs(results);
    setNarrowOutput(e, 0, results.front());
}

void skipSimplified(Expander& e)
{
    const Term sum = skipSum(e, 3);
    const Term inverse = inverseRootMeanSquare(sum, -1);
    setNarrowOutput(e, 0, sum * inverse * wideInput(e, 2));
    e.setOutput(2, inverse);
}

void embed(Expander& e)
{
    const Term ids = e.input(0);
    const DType dtype = e.input(2).dtype();
    const Term gamma = wideInput(e, 5);
    const auto lookUp = [&](size_t table, const Term& rows) {
        return cast(e.op("Gather", {e.input(table), rows}), gamma.dtype());
    };
    Term sum = lookUp(2, ids) + lookUp(3, e.has(8) ? e.input(8) : positionsUpTo(sizeOf(ids, 1)));
    if (e.has(1) || e.has(4))
        sum = sum + lookUp(4, e.input(1));
    e.setOutput(
        0, cast(e.op("LayerNormalization", {sum, gamma, wideInput(e, 6)}, {{"epsilon", e.real("epsilon")}}), dtype));
    e.setOutput(2, cast(sum, dtype));

    const Term counted = e.has(7) ? cast(e.op("Equal", {e.input(7), scalarLike(ids, 1)}), DType::Int32) : ids * 0;
    e.setOutput(1, e.op("ReduceSum", {counted, e.vector({1})}, {{"keepdims", 0}}));
}

void embedQuantized(Expander& e)
{
    // The five tables are followed by the mask, their scales and their zero points.
    Terms operands{e.input(0), e.optionalInput(1)};
    for (size_t i = 2; i < 7; ++i)
        operands.push_back(e.has(i) ? dequantize({e.input(i), e.input(i + 6), e.input(i + 11)}) : Term());
    operands.push_back(e.optionalInput(7));
    e.setOutputs(e.apply({domain, "EmbedLayerNormalization"}, operands, e.forward({"epsilon"}), 2));
}

/// Its result has the type of the scale, which may be wider than the input's.
void earlyLayerNormalization(Expander& e)
{
    const DType dtype = e.input(1).dtype();
    const DType common = dtype == e.input(0).dtype() ? dtype : computeType(e.input(0).dtype());
    Terms operands = e.inputs();
    for (Term& operand : operands)
        operand = operand ? cast(operand, common) : operand;
    e.setOutputs(operands = e.ops("LayerNormalization", operands, e.node().attributes, e.outputCount()));
    e.setOutput(0, cast(operands.front(), dtype));
}

std::optional<Ambiguity> mixedTypes(const OpContext& c)
{
    if (c.fact(0).type() == c.fact(1).type())
        return std::nullopt;
    return Ambiguity{
        Ambiguity::Doubt::None,
        tr("the input is %1 and the scale %2. ONNX Runtime takes that only before opset 17, and gives the scale's type",
           c.fact(0).dtype, c.fact(1).dtype)};
}

} // namespace

void defineNormalizations(OpTable& table)
{
    const std::string skipResults = " -> (output: T, mean?: float32, inv_std_var?: float32, input_skip_bias_sum?: T) "
                                    "<T: bfloat16|float16|float32> {epsilon: float = 1e-12}";
    table.category(Category::Normalization);
    // ONNX Runtime puts these two into the standard's own domain; the first, in opsets that do not have it yet.
    table.op("LayerNormalization", 1, 16)
        .signature("(X: T, Scale: V, B?: V) -> (Y: V, Mean?: float32, InvStdDev?: float32) "
                   "<T: bfloat16|float16|float32|float64, V: bfloat16|float16|float32|float64> {axis: int = -1, "
                   "epsilon: float = 1e-05, stash_type: int = 1}")
        .summary(tr("Normalises the last axes to mean 0 and variance 1, then scales and shifts."))
        .ambiguity(mixedTypes)
        .expansion(earlyLayerNormalization);
    table.op("SimplifiedLayerNormalization")
        .cost(cost::perInput(4))
        .signature("(X: T, scale: V) -> (Y: V, inv_std_var?: float32) <T: bfloat16|float16|float32|float64, "
                   "V: bfloat16|float16|float32|float64> {axis: int = -1, epsilon: float = 1e-05, stash_type: int = 1}")
        .summary(tr("Divides by the root mean square of the last axes, then scales."))
        .expansion(simplified);
    table.add(domain, "SkipLayerNormalization")
        .cost(cost::perInput(8))
        .signature("(input: T, skip: T, gamma: T, beta?: T, bias?: T)" + skipResults)
        .summary(tr("Adds a skip connection and a bias, then normalises the last axis."))
        .expansion(skip);
    table.add(domain, "SkipSimplifiedLayerNormalization")
        .cost(cost::perInput(5))
        .signature("(input: T, skip: T, gamma: T, bias?: T)" + skipResults)
        .summary(tr("Adds a skip connection and a bias, then divides by the root mean square of the last axis."))
        .expansion(skipSimplified);
    table.add(domain, "EmbedLayerNormalization")
        .signature("(input_ids: int32, segment_ids?: int32, word_embedding: T, position_embedding: T, "
                   "segment_embedding?: T, gamma: T, beta: T, mask?: int32, position_ids?: int32) -> "
                   "(output: T, mask_index?: int32, embedding_sum?: T) <T: float16|float32> "
                   "{epsilon: float = 1e-12, mask_index_type?: int}")
        .summary(tr("Adds up the embeddings of words, positions and segments, and normalises them."))
        .expansion(embed);
    table.add(domain, "QEmbedLayerNormalization")
        .like("EmbedLayerNormalization")
        .roles({Role::Quantized})
        .signature("(input_ids: int32, segment_ids?: int32, word_embedding: T, position_embedding: T, "
                   "segment_embedding?: T, gamma: T, beta: T, mask?: int32, word_embedding_scale: float32, "
                   "position_embedding_scale: float32, segment_embedding_scale?: float32, gamma_scale: float32, "
                   "beta_scale: float32, word_embedding_zero_point: T, position_embedding_zero_point: T, "
                   "segment_embedding_zero_point?: T, gamma_zero_point: T, beta_zero_point: T) -> "
                   "(output: float32, mask_index: int32) <T: int8|uint8> {epsilon: float = 1e-12}")
        .summary(tr("%1 on quantised tensors.", "EmbedLayerNormalization"))
        .expansion(embedQuantized);
}

} // namespace opscope::microsoft
