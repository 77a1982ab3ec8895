// Attention and RotaryEmbedding.

#include "core/dialects/onnx/ops/ambiguities.h"
#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/nn/operands.h"
#include "core/dialects/onnx/ops/nn/terms.h"

namespace opscope {
namespace {

enum AttentionInput : uint8_t { Query, Key, Values, Mask, PastKey, PastValue, KeyLengths };
constexpr double minusInfinity = -std::numeric_limits<double>::infinity();

/// An input as batch × heads × sequence × size. One of rank 3 has its heads side by side in the last axis.
Term withHeads(Expander& e, size_t input, const char* headsAttribute)
{
    Term x = e.input(input);
    if (x.rank() != 3) {
        dimsOfRank(e, input, 4);
        return x;
    }
    const int64_t heads = countAttribute(e, headsAttribute);
    divideEvenly(x.dim(2), heads);
    const Term shape = concat({sizeOf(x, 0), sizeOf(x, 1), e.vector({heads}), sizeOf(x, 2) / e.index(heads)}, 0);
    return transpose(reshape(x, shape), {0, 2, 1, 3});
}

/// Undoes withHeads(), in the layout and type of `original`.
Term laidOutLike(const Term& x, const Term& original)
{
    Term y = cast(x, original.dtype());
    if (original.rank() == 4)
        return y;
    return reshape(transpose(y, {0, 2, 1, 3}), concat({sizeOf(x, 0), sizeOf(x, 2), sizeOf(x, 1) * sizeOf(x, 3)}, 0));
}

/// Repeats each head of keys or values for the heads of `query` that share it.
Term sharedHeads(const Term& x, const Term& query)
{
    if (x.dim(1) == query.dim(1))
        return x;
    divideEvenly(query.dim(1), x.dim(1));
    const Term heads = sizeOf(query, 1);
    return x.expander().op("Gather", {x, indicesBelow(heads) / (heads / sizeOf(x, 1))}, {{"axis", 1}});
}

Term blockedUnless(const Term& allowed, const Term& scores)
{
    return where(allowed, scalarLike(scores, 0), scalarLike(scores, minusInfinity));
}

Term masked(Expander& e, Term scores)
{
    const Term keyCount = sizeOf(scores, 3);
    if (e.has(Mask)) {
        const Term mask = e.input(Mask);
        Term bias = mask.dtype() == DType::Bool ? blockedUnless(mask, scores) : cast(mask, scores.dtype());
        if (bias.dim(-1) != scores.dim(3)) {
            // A short mask blocks the keys that it does not reach.
            const Term missing = e.op("Max", {keyCount - sizeOf(bias, -1), e.index(0)});
            const Term pads = concat({e.vector(Ints(2 * bias.rank() - 1)), missing}, 0);
            bias = e.op("Pad", {bias, pads, scalarLike(bias, minusInfinity)});
        }
        Dims reach = scores.dims();
        reach.back() = Dim();
        requireBroadcastsTo(e, Mask, reach);
        scores = scores + bias;
    }
    if (e.flag("is_causal")) {
        Term queries = unsqueeze(indicesBelow(sizeOf(scores, 2)), {1});
        if (e.has(PastKey))
            queries = queries + sizeOf(e.input(PastKey), 2);
        scores = scores + blockedUnless(e.op("LessOrEqual", {indicesBelow(keyCount), queries}), scores);
    }
    if (e.has(KeyLengths)) {
        requireShape(e, KeyLengths, {scores.dim(0)});
        const Term lengths = unsqueeze(e.input(KeyLengths), {1, 2, 3});
        scores = scores + blockedUnless(e.op("Less", {indicesBelow(keyCount), lengths}), scores);
    }
    return scores;
}

void attention(Expander& e)
{
    if (e.has(PastKey) != e.has(PastValue))
        throw Invalid(tr("past keys and past values must be given together"));
    const auto afterPast = [&](AttentionInput now, AttentionInput past) {
        const Term x = withHeads(e, now, "kv_num_heads");
        return e.has(past) ? concat({e.input(past), x}, 2) : x;
    };
    const Term query = widen(withHeads(e, Query, "q_num_heads"));
    const Term key = afterPast(Key, PastKey);
    const Term value = afterPast(Values, PastValue);
    const DType dtype = query.dtype();

    const Term scale = e.hasAttribute("scale") ? scalarLike(query, e.real("scale"))
                                               : 1 / e.op("Sqrt", {cast(sizeOf(query, 3), dtype)});
    const Term scores = e.op("MatMul", {query * scale, transpose(sharedHeads(cast(key, dtype), query), {0, 1, 3, 2})});
    const float cap = e.real("softcap");
    const Term capped = cap > 0 ? e.op("Tanh", {scores / cap}) * cap : scores;
    const Term biased = masked(e, capped);
    const DType precision = e.hasAttribute("softmax_precision") ? e.attribute("softmax_precision").toType() : dtype;
    const Term weights = cast(e.op("Softmax", {cast(biased, precision)}), dtype);
    const Term result = e.op("MatMul", {weights, sharedHeads(cast(value, dtype), query)});
    e.setOutputs({laidOutLike(result, e.input(Query)), key, value});

    const Terms stages{scores, capped, biased, weights};
    const int64_t stage = e.integer("qk_matmul_output_mode");
    if (stage < 0 || stage >= std::ssize(stages))
        e.refuseAttribute("qk_matmul_output_mode");
    if (e.wants(3))
        e.setOutput(3, cast(stages[stage], e.input(Query).dtype()));
}

void rotaryEmbedding(Expander& e)
{
    const Term x = widen(withHeads(e, 0, "num_heads"));
    const int64_t rotated =
        e.integer("rotary_embedding_dim") == 0 ? x.dim(3).number() : countAttribute(e, "rotary_embedding_dim");
    const int64_t pairs = divideEvenly(rotated, 2).number();
    if (x.dim(3).isNumber() && rotated > x.dim(3).number())
        throw Invalid(tr("it cannot rotate %1 elements of a head of %2", rotated, x.dim(3)));
    requireBroadcastsTo(e, 3, {x.dim(0), x.dim(2)});
    const auto angles = [&](size_t input) {
        requireShape(e, input, e.has(3) ? Dims{{}, pairs} : Dims{{}, x.dim(2), pairs});
        const Term cache = e.has(3) ? e.op("Gather", {e.input(input), e.input(3)}) : e.input(input);
        return unsqueeze(widen(cache), {-3});
    };
    const Term cosines = angles(1);
    const Term sines = angles(2);

    const bool interleaved = e.flag("interleaved");
    const auto half = [&](int64_t which) {
        if (!interleaved)
            return slice(x, 3, which * pairs, (which + 1) * pairs);
        return e.op("Slice", {x, e.vector({which}), e.vector({rotated}), e.vector({3}), e.vector({2})});
    };
    const Term real = half(0);
    const Term imaginary = half(1);
    Terms parts{cosines * real - sines * imaginary, sines * real + cosines * imaginary};
    if (interleaved)
        parts = {reshape(concat({unsqueeze(parts[0], {4}), unsqueeze(parts[1], {4})}, 4), Ints{0, 0, 0, rotated})};
    parts.push_back(slice(x, 3, rotated));
    e.setOutput(0, laidOutLike(concat(parts, 3), e.input(0)));
}

} // namespace

void defineAttention(OpTable& table)
{
    table.category(Category::Layer);
    table.op("Attention", 23).cost(cost::attention(4)).ambiguity(attentionOrder).expansion(attention);
    table.op("RotaryEmbedding", 23).cost(cost::perInput(3)).rule(sameShape).expansion(rotaryEmbedding);
}

} // namespace opscope
