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
    Term query{};
    Term key{};
    Term value{};
    Term pastKey{};
    Term pastValue{};
    Term mask{};
    Term bias{};
    /// Of the outputs.
    DType dtype;
};

/// Sets the first output. Returns the keys and values with their past in front, and the scores.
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
    e.setOutput(0, cast(mergeHeads(e.op("MatMul", {e.op("Softmax", {scores}), value})), given.dtype));
    return {key, value, scores};
}

Term rowsBetween(const Term& x, const Term& begin, const Term& end, int64_t axis = 2)
{
    return x.expander().op("Slice", {x, begin, end, x.expander().vector({axis})});
}

Term usedRows(const Term& buffer, const Term& length)
{
    return rowsBetween(buffer, buffer.expander().vector({0}), length);
}

/// A cache of fixed size, with `rows` in its first places.
Term writtenOver(const Term& buffer, const Term& rows)
{
    return concat({rows, rowsBetween(buffer, sizeOf(rows, 2), sizeOf(buffer, 2))}, 2);
}

/// As GPT-NeoX does: by frequencies that fall from 1 towards 1 / 10,000.
Term rotatedFrom(Expander& e, const Term& x, const Term& start)
{
    const int64_t stated = e.integer("rotary_embedding_dim", 0);
    const int64_t pairs = (stated > 0 ? stated : x.dim(3).number()) / 2;
    const Term exponents = cast(positionsUpTo(e.vector({pairs})), DType::Float32) / static_cast<double>(-pairs);
    const Term rows = positionsUpTo(sizeOf(x, 2));
    const Term angles = unsqueeze(cast(plusOptional(rows, start), DType::Float32), {1}) *
                        e.op("Pow", {scalarLike(x, 10000), exponents});
    return rotate(x, unsqueeze(rows, {0}), e.op("Cos", {angles}), e.op("Sin", {angles}), false);
}

/// `given` has the mask, the bias and the type. `past` holds both keys and values.
void attendToProjection(Expander& e, const Term& projected, Operands given, const Term& past, const Term& pastLength)
{
    const int64_t heads = positiveAttribute(e, "num_heads");
    const Ints widths = e.ints("qkv_hidden_sizes", {});
    const Terms parts = e.ops("Split", {projected, widths.empty() ? Term() : e.vector(widths)}, {{"axis", -1}}, 3);
    const bool isBuffer = past && e.flag("past_present_share_buffer");
    if (isBuffer && !pastLength)
        e.refuseAttribute("past_present_share_buffer");
    const auto cache = [&](int64_t index) { return e.op("Gather", {past, e.index(index)}); };
    for (const auto& [index, own] : {std::pair(0, &given.pastKey), std::pair(1, &given.pastValue)}) {
        if (past)
            *own = isBuffer ? usedRows(cache(index), reshape(cast(pastLength, DType::Int64), Ints{1})) : cache(index);
    }
    const auto turned = [&](const Term& x) {
        return e.flag("do_rotary") ? rotatedFrom(e, x, past ? sizeOf(given.pastKey, 2) : Term()) : x;
    };
    given.query = turned(splitHeads(parts[0], heads));
    given.key = turned(splitHeads(parts[1], heads));
    given.value = splitHeads(parts[2], heads);
    const Terms rows = attend(e, given);
    const auto present = [&](int64_t index) {
        return unsqueeze(isBuffer ? writtenOver(cache(index), rows[index]) : rows[index], {0});
    };
    if (e.wants(1))
        e.setOutput(1, cast(concat({present(0), present(1)}, 0), given.dtype));
}

void attention(Expander& e)
{
    attendToProjection(e, plusOptional(e.op("MatMul", {wideInput(e, 0), wideInput(e, 1)}), wideInput(e, 2)),
                       {.mask = e.optionalInput(3), .bias = wideInput(e, 5), .dtype = e.input(0).dtype()},
                       wideInput(e, 4), e.optionalInput(6));
}

void quantizedAttention(Expander& e)
{
    const Terms operands{e.input(0),         e.input(1),         wideInput(e, 3), wideInput(e, 4),
                         e.optionalInput(6), e.optionalInput(7), wideInput(e, 2)};
    attendToProjection(e, e.apply({domain, "MatMulIntegerToFloat"}, operands).front(),
                       {.mask = e.optionalInput(5), .dtype = e.input(2).dtype()}, wideInput(e, 8), {});
}

/// Queries, keys or values, in heads and with their bias.
Term projection(Expander& e, size_t index, const Term& bias)
{
    // The first input may hold all three, or the second two, as [batch, sequence, heads, which, size].
    const size_t holder = e.has(index) ? index : e.has(1) ? 1 : 0;
    Term x = wideInput(e, holder);
    if (x.rank() == 5)
        x = reshape(e.op("Gather", {x, e.index(static_cast<int64_t>(index - holder))}, {{"axis", 3}}), Ints{0, 0, -1});
    else if (holder != index)
        throw Invalid(tr("input %1 is missing", index));
    // Keys and values that come in heads, as in cross-attention, have their bias already.
    return index > 0 && x.rank() == 4 ? x : splitHeads(plusOptional(x, bias), positiveAttribute(e, "num_heads"));
}

/// In a beam search, each earlier row of a cache is taken from the beam that `origins`, [batch, beams, rows], names.
Term rowsOfBeams(const Term& rows, const Term& origins)
{
    Expander& e = rows.expander();
    const Term firstBeams = unsqueeze(positionsUpTo(sizeOf(origins, 0)) * sizeOf(origins, 1), {1, 2});
    const Term sources = cast(usedRows(origins, sizeOf(rows, 2)), DType::Int64) + firstBeams;
    const Term picks = reshape(sources, concat({sizeOf(rows, 0), e.vector({1}), sizeOf(rows, 2), e.vector({1})}, 0));
    return e.op("GatherElements", {rows, e.op("Expand", {picks, shapeOf(rows)})});
}

void multiHeadAttention(Expander& e)
{
    enum Input : uint8_t { Bias = 3, Mask, ScoreBias, PastKey, PastValue, PastLength, Origins };
    Terms biases(3);
    if (e.has(Bias)) {
        const Term width =
            e.input(0).rank() == 5 ? sizeOf(e.input(0), 2) * sizeOf(e.input(0), 4) : sizeOf(e.input(0), -1);
        biases = e.ops("Split", {wideInput(e, Bias), concat({width, width, sizeOf(e.input(Bias), 0) - width * 2}, 0)},
                       {}, 3);
    }
    Operands given{projection(e, 0, biases[0]), projection(e, 1, biases[1]), projection(e, 2, biases[2]),
                   wideInput(e, PastKey),       wideInput(e, PastValue),     e.optionalInput(Mask),
                   wideInput(e, ScoreBias),     e.input(0).dtype()};
    if (!e.has(PastLength) || !e.has(PastKey)) {
        const Terms results = attend(e, given);
        for (size_t i = 0; i < results.size(); ++i)
            setNarrowOutput(e, i + 1, results[i]);
        return;
    }

    // Otherwise ONNX Runtime reads the buffer in one way on a CPU and in another on a GPU.
    if (!e.has(Origins) || given.query.dim(2).differsFrom(1))
        throw Unsupported(tr("past_sequence_length is supported only for one token at a time, with cache_indirection"));
    const Term length = reshape(cast(e.input(PastLength), DType::Int64), Ints{1});
    for (const auto& [input, past, fresh] :
         {std::tuple(PastKey, &given.pastKey, given.key), std::tuple(PastValue, &given.pastValue, given.value)}) {
        setNarrowOutput(e, input - PastKey + 1, writtenOver(*past, concat({usedRows(*past, length), fresh}, 2)));
        *past = rowsOfBeams(usedRows(*past, length), e.input(Origins));
    }
    for (Term* perKey : {&given.mask, &given.bias}) {
        if (*perKey && perKey->rank() > 1)
            *perKey = rowsBetween(*perKey, e.vector({0}), length + 1, -1);
    }
    setNarrowOutput(e, 3, attend(e, given)[2]);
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
    table.add(domain, "QAttention")
        .like("Attention")
        .roles({Role::Quantized})
        .signature("(input: T1, weight: T2, bias: T3, input_scale: T3, weight_scale: T3, mask_index?: int32, "
                   "input_zero_point?: T1, weight_zero_point?: T2, past?: T3) -> (output: T3, present?: T3) "
                   "<T1: int8|uint8, T2: int8|uint8, T3: float16|float32> {num_heads: int, unidirectional: int = 0, "
                   "scale?: float, mask_filter_value: float = -10000.0, do_rotary: int = 0, "
                   "past_present_share_buffer: int = 0}")
        .summary(tr("%1 on quantised tensors.", "Attention"))
        .expansion(quantizedAttention);
    table.add(domain, "MultiHeadAttention")
        .cost(cost::attention(6))
        .signature("(query: T, key?: T, value?: T, bias?: T, key_padding_mask?: int32, attention_bias?: T, "
                   "past_key?: T, past_value?: T, past_sequence_length?: int32, cache_indirection?: int32) -> "
                   "(output: T, present_key?: T, present_value?: T, qk?: T) "
                   "<T: bfloat16|float16|float32> "
                   "{num_heads: int, unidirectional: int = 0, scale?: float, mask_filter_value: float = -10000.0}")
        .summary(tr("Attention with several heads, on given queries, keys and values."))
        .expansion(multiHeadAttention);
}

} // namespace opscope::microsoft
