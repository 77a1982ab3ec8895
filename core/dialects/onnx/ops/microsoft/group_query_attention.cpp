// Causal attention in which groups of heads share keys and values. Its cache is a buffer that each sequence of the
// batch has filled to a length of its own.

#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/microsoft/terms.h"
#include "core/kernels/linear/matrix_product.h"
#include "core/kernels/norm/softmax.h"
#include "core/ops/tensors/movement.h"

#include <cmath>

namespace opscope::microsoft {
namespace {

enum Input : uint8_t {
    Query,
    Key,
    Value,
    PastKey,
    PastValue,
    LastPositions,
    TotalLength,
    Cosines,
    Sines,
    PositionIds,
    Bias,
    HeadSink,
};

/// Query, keys and values in heads. Without keys and values, the query holds all three.
Terms projections(Expander& e, int64_t heads, int64_t sharedHeads)
{
    if (e.has(Key) != e.has(Value))
        throw Invalid(tr("keys and values must be given both or neither"));
    if (e.has(Key)) {
        return {splitHeads(wideInput(e, Query), heads), splitHeads(wideInput(e, Key), sharedHeads),
                splitHeads(wideInput(e, Value), sharedHeads)};
    }
    const Term packed = splitHeads(wideInput(e, Query), (Dim(sharedHeads) * 2 + heads).number());
    return e.ops("Split", {packed, e.vector({heads, sharedHeads, sharedHeads})}, {{"axis", 1}}, 3);
}

/// The cache with `fresh` written after the first `filled` [batch, 1] rows of `past`, and zeros after that.
Term appendToCache(const Term& past, const Term& fresh, const Term& filled, const Term& total)
{
    Expander& e = fresh.expander();
    const Term capacity = past ? sizeOf(past, 2) : e.vector({0});
    const Term rows = positionsUpTo(e.op("Max", {capacity, total}));
    const Term sources =
        where(e.op("Less", {rows, filled}), rows, capacity + e.op("Min", {rows - filled, sizeOf(fresh, 2)}));
    const Term pool = e.op("Pad", {past ? concat({past, fresh}, 2) : fresh, e.vector({0, 0, 0, 0, 0, 0, 1, 0})});
    const Term picked = e.op("GatherND", {transpose(pool, {0, 2, 1, 3}), unsqueeze(sources, {2})}, {{"batch_dims", 1}});
    return transpose(picked, {0, 2, 1, 3});
}

/// A softmax over the keys. A sink takes its share of the weight, as one more key would, and gives no value.
Term attentionWeights(Expander& e, const Term& scores)
{
    if (!e.has(HeadSink) && e.integer("smooth_softmax") != 1)
        return e.op("Softmax", {scores});
    const Term sink = e.has(HeadSink) ? unsqueeze(wideInput(e, HeadSink), {1, 2}) : scalarLike(scores, 0);
    const Term column = e.op("Expand", {sink, shapeOf(slice(scores, 3, 0, 1))});
    return slice(e.op("Softmax", {concat({column, scores}, 3)}), 3, 1);
}

/// `positions` is [batch, queries]: where each query stands among the keys.
Term visibleScores(Expander& e, Term scores, const Term& positions)
{
    if (const float cap = e.real("softcap"); cap > 0)
        scores = e.op("Tanh", {scores / cap}) * cap;
    scores = plusOptional(scores, wideInput(e, Bias));

    const Term distance = unsqueeze(positions, {1, 3}) - positionsUpTo(sizeOf(scores, 3));
    Term isHidden = e.op("Less", {distance, e.index(0)});
    if (const int64_t window = e.integer("local_window_size"); window >= 0)
        isHidden = e.op("Or", {isHidden, e.op("GreaterOrEqual", {distance, e.index(window)})});
    if (e.integer("qk_output") == 1)
        setNarrowOutput(e, 3, where(isHidden, scalarLike(scores, 0), scores));
    return hideScores(scores, isHidden);
}

void groupQueryAttention(Expander& e)
{
    const int64_t shown = e.integer("qk_output");
    if (shown < 0 || shown > 2 || (shown == 0 && e.wants(3)))
        e.refuseAttribute("qk_output");
    const int64_t heads = positiveAttribute(e, "num_heads");
    const int64_t sharedHeads = positiveAttribute(e, "kv_num_heads");
    if (heads % sharedHeads != 0)
        throw Invalid(tr("%1 heads cannot share %2 heads of keys evenly", heads, sharedHeads));
    Terms qkv = projections(e, heads, sharedHeads);

    // A first prompt has no past, however short its sequences are: they are padded at the end.
    const Term length = sizeOf(qkv[Query], 2);
    const Term total = reshape(cast(e.input(TotalLength), DType::Int64), Ints{1});
    const Term ends = reshape(cast(e.input(LastPositions), DType::Int64), Ints{-1, 1}) + 1;
    const Term isFirst = e.op("Equal", {length, total});
    const Term filled = where(isFirst, e.index(0), ends - length);
    const Term positions = filled + positionsUpTo(length);
    if (e.flag("do_rotary")) {
        Term angles = positions;
        if (e.has(PositionIds)) {
            // Every sequence of a first prompt counts on from the very first id.
            const Term ids = e.input(PositionIds);
            angles = where(isFirst, slice(reshape(ids, Ints{-1}), 0, 0, 1) + positions, ids);
        }
        for (const Input turned : {Query, Key}) {
            qkv[turned] =
                rotate(qkv[turned], angles, wideInput(e, Cosines), wideInput(e, Sines), e.flag("rotary_interleaved"));
        }
    }
    const Term keys = appendToCache(wideInput(e, PastKey), qkv[Key], filled, total);
    const Term values = appendToCache(wideInput(e, PastValue), qkv[Value], filled, total);
    setNarrowOutput(e, 1, keys);
    setNarrowOutput(e, 2, values);

    const auto forEachHead = [&](const Term& cache) {
        const Term owners = positionsUpTo(e.vector({heads})) / e.index(heads / sharedHeads);
        return e.op("Gather", {e.op("Slice", {cache, e.vector({0}), total, e.vector({2})}), owners}, {{"axis", 1}});
    };
    // Only the padded rows of a first prompt see keys past their sequence's end. Those score 0, and have no value.
    const Term isPastEnd = unsqueeze(e.op("GreaterOrEqual", {positionsUpTo(total), ends}), {1, 2});
    const auto upToEnd = [&](const Term& x) { return where(isPastEnd, scalarLike(x, 0), x); };
    const Term scores = visibleScores(e, upToEnd(scaledScores(qkv[Query], forEachHead(keys))), positions);
    const Term weights = attentionWeights(e, scores);
    if (shown == 2)
        setNarrowOutput(e, 3, weights);
    setNarrowOutput(e, 0, mergeHeads(e.op("MatMul", {upToEnd(weights), forEachHead(values)})));
}

/// Turns the pairs of each head of `heads` by one row of the tables.
Tensor rotatedAt(const Tensor& heads, const OpContext& c, int64_t position)
{
    const int64_t pairs = c.tensorAt(Cosines).dim(1);
    const float* cosines = c.tensorAt(Cosines).values<float>().data() + position * pairs;
    const float* sines = c.tensorAt(Sines).values<float>().data() + position * pairs;
    const auto [step, distance] =
        c.flag("rotary_interleaved") ? std::pair<int64_t, int64_t>(2, 1) : std::pair<int64_t, int64_t>(1, pairs);
    Tensor turned = copyOf(heads);
    const std::span<float> x = turned.mutableValues<float>();
    for (int64_t head = 0, size = heads.dim(3); head < std::ssize(x); head += size) {
        for (int64_t i = 0; i < pairs; ++i) {
            float& first = x[head + i * step];
            float& second = x[head + i * step + distance];
            std::tie(first, second) =
                std::pair(first * cosines[i] - second * sines[i], second * cosines[i] + first * sines[i]);
        }
    }
    return turned;
}

/// Whether every sequence adds one token of float32 to a cache that is just full, with none of the rarer options.
bool isPlainStep(const OpContext& c, int64_t heads, int64_t sharedHeads)
{
    if (!c.has(PastKey) || !c.has(PastValue) || c.has(Key) != c.has(Value) || c.has(PositionIds) || c.has(Bias) ||
        c.has(HeadSink) || c.outputCount() != 3 || c.integer("qk_output") != 0 || c.integer("smooth_softmax") == 1 ||
        c.real("softcap") > 0 || c.integer("local_window_size") >= 0)
        return false;
    const Tensor past = c.tensorAt(PastKey);
    if (past.dtype() != DType::Float32 || past.rank() != 4 || past.size() == 0 || past.dim(1) != sharedHeads ||
        heads < 1 || heads > c.tensorAt(Query).size() || heads % sharedHeads != 0 ||
        c.tensorAt(PastValue).shape() != past.shape())
        return false;
    const auto holds = [&](Input input, int64_t count) {
        return c.tensorAt(input).shape() == Shape{past.dim(0), 1, count * past.dim(3)};
    };
    const auto suitsHeads = [&](const Tensor& table) {
        return table.rank() == 2 && table.dim(0) > past.dim(2) && 2 * table.dim(1) <= past.dim(3);
    };
    return (c.has(Key) ? holds(Query, heads) && holds(Key, sharedHeads) && holds(Value, sharedHeads)
                       : holds(Query, heads + 2 * sharedHeads)) &&
           c.tensorAt(LastPositions).toInts() == Ints(past.dim(0), past.dim(2)) &&
           c.tensorAt(TotalLength).toInts() == Ints{past.dim(2) + 1} &&
           (!c.flag("do_rotary") || (c.has(Cosines) && c.has(Sines) && suitsHeads(c.tensorAt(Cosines)) &&
                                     c.tensorAt(Sines).shape() == c.tensorAt(Cosines).shape()));
}

/// The expansion takes over a hundred ops, which for one token cost more than its arithmetic.
std::vector<Data> attendToNextToken(const OpContext& c)
{
    const int64_t heads = c.integer("num_heads");
    const int64_t sharedHeads = c.integer("kv_num_heads");
    if (!isPlainStep(c, heads, sharedHeads))
        return {};
    const Shape past = c.tensorAt(PastKey).shape();
    const int64_t size = past[3];
    const int64_t total = past[2] + 1;
    const auto part = [&](Input input, int64_t first, int64_t count) {
        const Tensor all =
            c.has(Key) ? c.tensorAt(input) : sliceTensor(c.tensorAt(Query), 2, first * size, count * size);
        const Tensor split = all.reshaped({past[0], count, 1, size});
        return input != Value && c.flag("do_rotary") ? rotatedAt(split, c, past[2]) : split;
    };
    const Tensor query = part(Query, 0, heads);
    const Tensor keys = concatTensors({c.tensorAt(PastKey), part(Key, heads, sharedHeads)}, 2);
    const Tensor values = concatTensors({c.tensorAt(PastValue), part(Value, heads + sharedHeads, sharedHeads)}, 2);

    const Ints own = countUp(0, past[0] * heads);
    Ints shared = own;
    for (int64_t& head : shared)
        head /= heads / sharedHeads;
    Tensor scores(DType::Float32, {past[0] * heads, total});
    kernels::multiplyMatrices(DType::Float32, {1, size, total}, {query.data(), false, own}, {keys.data(), true, shared},
                              scores.mutableData());
    const float scale = c.real("scale", 0);
    for (float& score : scores.mutableValues<float>())
        score = scale != 0 ? score * scale : score / std::sqrt(static_cast<float>(size));
    kernels::softmax(DType::Float32, kernels::SoftmaxKind::Plain, {scores.shape(), 1}, scores.data(),
                     scores.mutableData());
    Tensor y(DType::Float32, {past[0], 1, heads * size});
    kernels::multiplyMatrices(DType::Float32, {1, total, size}, {scores.data(), false, own},
                              {values.data(), false, shared}, y.mutableData());
    return {y, keys, values};
}

} // namespace

void defineGroupQueryAttention(OpTable& table)
{
    table.category(Category::Layer);
    table.add(domain, "GroupQueryAttention")
        .signature("(query: T, key?: T, value?: T, past_key?: T, past_value?: T, seqlens_k: int32, "
                   "total_sequence_length: int32, cos_cache?: T, sin_cache?: T, position_ids?: int64, "
                   "attention_bias?: T, head_sink?: T) -> (output: T, present_key: T, present_value: T, output_qk?: T) "
                   "<T: bfloat16|float16|float32> {num_heads: int, kv_num_heads: int, scale?: float, "
                   "softcap: float = 0.0, local_window_size: int = -1, do_rotary: int = 0, "
                   "rotary_interleaved: int = 0, smooth_softmax: int = -1, qk_output: int = 0}")
        .summary(tr("Causal attention with a cache, in which groups of heads share their keys and values."))
        .expansion(groupQueryAttention)
        .shortcut(attendToNextToken);
}

} // namespace opscope::microsoft
