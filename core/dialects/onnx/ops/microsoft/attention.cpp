// Attention, which projects its input first, and MultiHeadAttention, which is given the projections.

#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/microsoft/terms.h"

namespace opscope::microsoft {
namespace {

/// Which keys are padding, in a shape that broadcasts to [batch, heads, queries, keys]. A mask is either 0 for those
/// keys, or a vector: where each sequence ends and, if it is twice as long, where each begins.
Term paddingOf(const Term& mask, const Term& key)
{
    Expander& e = mask.expander();
    if (mask.rank() == 2 || mask.rank() == 3)
        return unsqueeze(e.op("LessOrEqual", {mask, scalarLike(mask, 0)}), countUp(1, 5 - mask.rank()));
    const Dim& batch = key.dim(0);
    if (mask.rank() != 1 || (mask.dim(0).differsFrom(batch) && mask.dim(0).differsFrom(batch * 2)))
        throw Unsupported(tr("a mask of %1 is not supported", mask.fact()));

    const Term bounds = unsqueeze(cast(mask, DType::Int64), {1, 2, 3});
    const Term count = sizeOf(key, 0);
    const Term padded = concat({bounds, bounds * 0}, 0);
    const Term positions = positionsUpTo(sizeOf(key, 2));
    return e.op("Or", {e.op("GreaterOrEqual", {positions, e.op("Slice", {padded, e.vector({0}), count})}),
                       e.op("Less", {positions, e.op("Slice", {padded, count, count * 2})})});
}

/// The operands of attention. Query, keys and values are [batch, heads, sequence, size]; the rest may be null.
struct Operands {
    Term query;
    Term key;
    Term value;
    Term pastKey;
    Term pastValue;
    Term mask;
    Term bias;
};

/// Sets the first output, and returns the keys and values with their past in front.
Terms attend(Expander& e, const Operands& given)
{
    const Term key = given.pastKey ? concat({given.pastKey, given.key}, 2) : given.key;
    const Term value = given.pastValue ? concat({given.pastValue, given.value}, 2) : given.value;
    Term scores = plusOptional(scaledScores(given.query, key), given.bias);
    if (given.mask)
        scores = scores + where(paddingOf(given.mask, key), scalarLike(scores, e.real("mask_filter_value")),
                                scalarLike(scores, 0));
    if (e.flag("unidirectional")) {
        const Term past = given.pastKey ? sizeOf(given.pastKey, 2) : Term();
        const Term queries = sizeOf(given.query, 2);
        Term own = plusOptional(positionsUpTo(queries), past);
        // A single query sees every key.
        if (!given.query.fact().shape || !given.key.fact().shape || given.query.dim(2) != given.key.dim(2))
            own = where(e.op("Equal", {queries, e.index(1)}), sizeOf(key, 2), own);
        scores = hideScores(scores, e.op("Greater", {positionsUpTo(sizeOf(key, 2)), unsqueeze(own, {1})}));
    }
    setNarrowOutput(e, 0, mergeHeads(e.op("MatMul", {e.op("Softmax", {scores}), value})));
    return {key, value};
}

void attention(Expander& e)
{
    for (const char* name : {"do_rotary", "past_present_share_buffer"}) {
        if (e.flag(name))
            e.refuseAttribute(name);
    }
    refuseInput(e, 6, "past_sequence_length");
    const int64_t heads = positiveAttribute(e, "num_heads");
    const Term projected = plusOptional(e.op("MatMul", {wideInput(e, 0), wideInput(e, 1)}), wideInput(e, 2));
    const Ints widths = e.ints("qkv_hidden_sizes", {});
    const Terms parts = e.ops("Split", {projected, widths.empty() ? Term() : e.vector(widths)}, {{"axis", -1}}, 3);
    const auto past = [&](int64_t index) {
        return e.has(4) ? e.op("Gather", {wideInput(e, 4), e.index(index)}) : Term();
    };

    const Terms present =
        attend(e, {splitHeads(parts[0], heads), splitHeads(parts[1], heads), splitHeads(parts[2], heads), past(0),
                   past(1), e.optionalInput(3), wideInput(e, 5)});
    if (e.wants(1))
        setNarrowOutput(e, 1, concat({unsqueeze(present[0], {0}), unsqueeze(present[1], {0})}, 0));
}

void multiHeadAttention(Expander& e)
{
    refuseInput(e, 8, "past_sequence_length");
    refuseInput(e, 9, "cache_indirection");
    if (!e.has(1) || !e.has(2))
        throw Unsupported(tr("keys and values that are packed into one input are not supported"));
    const int64_t heads = positiveAttribute(e, "num_heads");
    Terms biases(3);
    if (e.has(3)) {
        const Term width = sizeOf(e.input(0), -1);
        const Term widths = concat({width, width, sizeOf(e.input(3), 0) - width * 2}, 0);
        biases = e.ops("Split", {wideInput(e, 3), widths}, {}, 3);
    }
    // Keys and values that come in heads, as in cross-attention, have their bias already.
    const auto inHeads = [&](size_t index) {
        const Term x = wideInput(e, index);
        return index > 0 && x.rank() == 4 ? x : splitHeads(plusOptional(x, biases[index]), heads);
    };
    const Terms present = attend(
        e, {inHeads(0), inHeads(1), inHeads(2), wideInput(e, 6), wideInput(e, 7), e.optionalInput(4), wideInput(e, 5)});
    setNarrowOutput(e, 1, present[0]);
    setNarrowOutput(e, 2, present[1]);
}

} // namespace

void defineAttention(OpTable& table)
{
    table.category(Category::Layer);
    table.add(domain, "Attention")
        .signature("(input: T, weights: T, bias?: T, mask_index?: int32, past?: T, attention_bias?: T, "
                   "past_sequence_length?: int32) -> (output: T, present?: T) <T: bfloat16|float16|float32> "
                   "{num_heads: int, unidirectional: int = 0, qkv_hidden_sizes?: ints, scale?: float, "
                   "mask_filter_value: float = -10000.0, do_rotary: int = 0, rotary_embedding_dim?: int, "
                   "past_present_share_buffer: int = 0}")
        .summary(tr("Projects its input to queries, keys and values, and applies self-attention with several heads."))
        .expansion(attention);
    table.add(domain, "MultiHeadAttention")
        .cost(cost::attention(6))
        .signature("(query: T, key?: T, value?: T, bias?: T, key_padding_mask?: int32, attention_bias?: T, "
                   "past_key?: T, past_value?: T, past_sequence_length?: int32, cache_indirection?: int32) -> "
                   "(output: T, present_key?: T, present_value?: T, qk?: QK) "
                   "<T: bfloat16|float16|float32, QK: bfloat16|float16|float32> "
                   "{num_heads: int, unidirectional: int = 0, scale?: float, mask_filter_value: float = -10000.0}")
        .summary(tr("Attention with several heads, on given queries, keys and values."))
        .expansion(multiHeadAttention);
}

} // namespace opscope::microsoft
