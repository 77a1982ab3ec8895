// The blocks that the graph view names. A pattern may use the blocks above it. They go by wiring alone, so a GELU with
// a wrong constant is still a GELU.

#include "core/dialects/onnx/recognisers.h"

#include "core/base/text.h"

namespace opscope {
namespace {

/// Whether the mean m is one for each row of x. Where the shapes are not known, it most likely is.
bool isOverLastAxis(const std::function<const Fact&(std::string_view)>& factOf)
{
    const Fact& x = factOf("x");
    const Fact& mean = factOf("m");
    if (!x.shape || !mean.shape)
        return true;
    for (int64_t axis = 0; axis < x.rank() && x.rank() == mean.rank(); ++axis) {
        const bool isReduced = mean.dim(axis) == 1;
        if (x.dim(axis) != 1 && isReduced != (axis + 1 == x.rank()))
            return false;
    }
    return x.rank() == mean.rank();
}

} // namespace

std::vector<Recogniser> commonRecognisers()
{
    using enum Category;
    using enum Recogniser::Width;
    const std::vector<std::string_view> standardising{
        R"((x) => (y) { m = ReduceMean(x)
            s = Sqrt|Rsqrt|Pow(Add?(ReduceMean(~Sub|SquaredDifference(x, m))))
            y = Add?(Mul?(Mul|Div(Sub(x, m), Reciprocal|Div?(s)))) })",
        R"((x) => (y) { m = ReduceMean(x)
            s = Mul?(Reciprocal?(Sqrt|Rsqrt(Add(ReduceMean(~Sub|SquaredDifference(x, m)), #))))
            y = Add(Mul(x, s), Add|Sub?(Mul(Neg?(m), s))) })"};
    return {
        {"LayerNormalization", tr("LayerNorm"), Normalization, standardising, None, isOverLastAxis},
        {"Normalization", tr("Normalisation"), Normalization, standardising},
        {"RMSNormalization",
         tr("RMSNorm"),
         Normalization,
         {"(x) => (y) { y = Mul?(Mul|Div(x, Reciprocal|Div?(Sqrt|Rsqrt|Pow(Add?(ReduceMean(Pow|Square(x))))))) }",
          "(x) => (y) { y = Mul?(Mul|Div(x, Reciprocal|Div?(Sqrt|Rsqrt|Pow(Add?(ReduceMean(Mul(x, x))))))) }"}},
        {"GroupNormalization",
         tr("GroupNorm"),
         Normalization,
         {"(x) => (y) { y = Add?(Mul?(Reshape(InstanceNormalization(Reshape(x))))) }"}},
        {"Gelu",
         tr("GELU"),
         Activation,
         {"(x) => (y) { y = Mul?(Mul(Mul?(Add(Erf(Mul|Div(x, #)), #)), Mul?(x))) }",
          "(x) => (y) { y = Mul?(Mul(Mul?(Add(Tanh(Mul(Add(x, ~Pow|Mul(x)), #)), #)), Mul?(x))) }",
          "(x) => (y) { y = Mul(Erfc(Mul|Div|Neg*(x)), Mul(x, #)) }"}},
        {"Swish", tr("SiLU"), Activation, {"(x) => (y) { y = Mul(x, Sigmoid(x)) }"}},
        {"Swish", tr("Swish"), Activation, {"(x) => (y) { y = Mul(x, Sigmoid(Mul(x, #))) }"}},
        {"HardSwish",
         tr("Hard swish"),
         Activation,
         {"(x) => (y) { y = Mul(x, HardSigmoid(x)) }", "(x) => (y) { y = Mul(x, Mul|Div(Clip(Add(x, #)), #)) }",
          "(x) => (y) { y = Mul|Div(Mul(x, Clip(Add(x, #))), #) }"}},
        {"Mish", tr("Mish"), Activation, {"(x) => (y) { y = Mul(x, Tanh(Softplus(x))) }"}},
        {"RotaryEmbedding",
         tr("Rotary embedding"),
         Math,
         {"(x) => (y) { y = Add(Mul(x, _), Mul(Reshape?(Concat(Reshape?(Neg(~x)), ~x)), _)) }",
          "(x) => (y) { y = Reshape?(Concat(Reshape?(Sub(Mul(a, _), Mul(b, _))), Reshape?(Add(Mul(a, _), Mul(b, _)))))"
          "             a = Reshape?(Slice|Split|Gather(x)) b = Reshape?(Slice|Split|Gather(x)) }",
          "(x) => (y) { y = RotaryEmbedding(x) }"}},

        {"Embedding", tr("Embedding"), Layer, {"(x) => (y) { y = Gather|ResourceGather(#, x) }"}},
        {"Embeddings",
         tr("Embeddings"),
         Layer,
         {"(x) => (y) { y = @normalization?(Add(Add(Embedding(x), Embedding(_)), Embedding(_))) }",
          "(x) => (y) { y = @normalization?(Add?(Add(Mul?(Embedding(x)), Embedding(_)))) }",
          "(x) => (y) { y = @normalization?(Add(Mul?(Embedding(x)), #)) }"}},
        {"Linear",
         tr("Linear"),
         Layer,
         {"(x) => (y) { y = Add(Reshape(MatMul(Reshape(Transpose?(x)), #)), #) }",
          R"((x) => (y) { y = Add?(Mul?(MatMul|Einsum|MatMulInteger|MatMulIntegerToFloat|DynamicQuantizeMatMul|
                                        MatMulNBits|MatMulBnb4(x, #))) })"},
         Features},
        {"Conv",
         tr("Conv block"),
         Layer,
         {"(x) => (y) { y = @activation|@normalization|Add|Sub|Mul|Div|Max|Min*(Conv|ConvInteger(Pad?(x), #)) }"},
         Channels},
        {"ConvTranspose",
         tr("ConvTranspose block"),
         Layer,
         {"(x) => (y) { y = @activation|@normalization|Add|Sub|Mul|Div|Max|Min*(ConvTranspose(x, #)) }",
          "(x) => (y) { y = @activation|@normalization|Add|Sub|Mul|Div|Max|Min*(ConvTranspose(#, #, x)) }"},
         Channels},
        {"Upsample", tr("Resize"), Pooling, {"(x) => (y) { y = Resize(x) }"}},
        {"SqueezeExcite",
         tr("Squeeze-excite"),
         Layer,
         {"(x) => (y) { y = Add(x, Mul(x, ~Conv|Linear(~Conv|Linear(~ReduceMean|AveragePool(x))))) }",
          "(x) => (y) { y = Mul(x, ~Conv|Linear(~Conv|Linear(~ReduceMean|AveragePool(x)))) }"}},

        {"LSTMCell",
         tr("LSTM cell"),
         Layer,
         {R"((x) => (y, c) { g = Add(Linear(x), Linear(_))
              c = Add(Mul(Sigmoid(~g), _), Mul(Sigmoid(~g), Tanh(~g))) y = Mul(Sigmoid(~g), Tanh(c)) })",
          R"((x) => (y, c) { y = Mul(Sigmoid(~x), Tanh(c))
              c = Add(Mul(Sigmoid(~x), _), Mul(Sigmoid(~x), Tanh(~x))) })",
          R"((x) => (y, c) { y = Mul(Sigmoid(_), Tanh(c))
              c = Add(Mul(Sigmoid(_), x), Mul(Sigmoid(_), Tanh(_))) })"}},
        {"GRUCell",
         tr("GRU cell"),
         Layer,
         {"(x) => (y) { z = Split?(Sigmoid(_)) y = Add(Mul(z, x), Mul(Sub(#, z), Tanh(^Mul(Split?(Sigmoid(_)), _)))) }",
          "(x) => (y) { n = Tanh(^Mul(Sigmoid(_), _)) y = Add(n, Mul(Sigmoid(_), Sub(x, n))) }"}},
        {"Gate",
         tr("Gated activation"),
         Activation,
         {"(x) => (y) { y = Mul(Tanh(Slice|Split*(x)), Sigmoid(Slice|Split*(x))) }"}},

        {"Attention",
         tr("Dot-product attention"),
         Layer,
         {"(q, k, v) => (y) { y = MatMul|Einsum(~Softmax(~MatMul|Einsum(q, k)), v) }"}},
        {"AttentionLayer",
         tr("Attention"),
         Layer,
         {R"((x) => (y) { y = Linear|Conv(~Attention|MultiHeadAttention|GroupQueryAttention(
                                              ~Linear|Conv(x), ~Linear|Conv(_), ~Linear|Conv(_))) })",
          "(x) => (y) { y = Linear|Conv(~Attention|MultiHeadAttention|GroupQueryAttention(~Linear|Conv(x))) }",
          "(x) => (y) { y = Linear(Attention(x, #)) }",
          "(x) => (y) { y = Linear|Conv(~MatMul(~Softmax(~MatMul(~Linear|Conv(x), ~@layer(_))), ~@layer(_))) }"}},
        {"FeedForward", tr("Feed-forward"), Layer, {"(x) => (y) { y = Linear(~@activation(~Linear(x))) }"}},
        // With each norm before its block or after it, in turn with and without cross-attention; with channels
        // first; then fused.
        {"TransformerLayer",
         tr("Transformer layer"),
         Layer,
         {R"((x) => (y) { a = Add(x, ~AttentionLayer(~@normalization(x)))
              h = Add(a, ~AttentionLayer(~@normalization(a))) y = Add(h, ~FeedForward|MoE(~@normalization(h))) })",
          R"((x) => (y) { h = Add(x, ~AttentionLayer(~@normalization(x)))
              y = Add(h, ~FeedForward|MoE(~@normalization(h))) })",
          R"((x) => (y) { a = @normalization(Add(x, ~AttentionLayer(~x)))
              h = @normalization(Add(a, ~AttentionLayer(~a))) y = @normalization(Add(h, ~FeedForward(~h))) })",
          R"((x) => (y) { h = @normalization(Add(x, ~AttentionLayer(~x)))
              y = @normalization(Add(h, ~FeedForward(~h))) })",
          R"((x) => (y) { h = Transpose(@normalization(Transpose(Add(x, ~AttentionLayer(~x)))))
              y = Transpose(@normalization(Transpose(Add(h, ~Conv(~Conv(~h)))))) })",
          R"((x) => (y) { h = SkipLayerNormalization{AttentionLayer(x), x}
              y = SkipLayerNormalization{FeedForward(h), h} })",
          R"((x) => (y, h) { y = FeedForward|MoE(h)
              h = SkipLayerNormalization|SkipSimplifiedLayerNormalization{AttentionLayer(@normalization(x)), _} })"}},
        {"Residual",
         tr("Residual block"),
         Layer,
         {"(x) => (y) { y = @activation?(Add|Sum(x, ~@layer(^x))) }",
          "(x) => (y) { y = @activation?(Add|Sum(Conv(AveragePool?(x)), ~@layer(^@layer(x)))) }"}},
    };
}

} // namespace opscope
