#include "core/analysis/costs/flops.h"

#include <algorithm>
#include <map>
#include <sstream>
#include <unordered_map>

namespace opscope {
namespace {

/// The sizes around one node. Asking for what is not known throws.
class Work : public OpContext {
public:
    Work(const OpCall& call, std::span<const Fact> outputs) : OpContext(call), m_outputs(outputs) {}

    bool isTf() const { return node().op.domain == tfDomain; }
    Amount in(size_t input) const { return sizeOf(fact(input)); }
    Amount dim(size_t input, int64_t axis) const { return sizeOf({&fact(input).dim(axis), 1}); }
    /// An input's elements, over its size along one axis.
    Amount inWithout(size_t input, int64_t axis) const
    {
        Dims dims = fact(input).dims();
        dims.erase(dims.begin() + normalizeAxis(axis, std::ssize(dims)));
        return sizeOf(dims);
    }
    const Fact& result() const { return m_outputs.front(); }
    Amount out() const { return sizeOf(result()); }
    /// One addition for each result, if that input is given.
    Amount bias(size_t input) const { return has(input) ? out() : Amount(); }

private:
    std::span<const Fact> m_outputs;
};

using Rule = std::function<Amount(const Work&)>;
using Rules = std::unordered_map<std::string, Rule>;

void define(Rules& rules, const char* ops, const Rule& rule)
{
    std::istringstream names(ops);
    for (std::string name; names >> name;)
        rules.emplace(name, rule);
}

Rule perResult(double operations)
{
    return [operations](const Work& w) { return w.out() * operations; };
}

Rule perInput(double operations)
{
    return [operations](const Work& w) { return w.in(0) * operations; };
}

Amount matrixProduct(const Work& w)
{
    const bool isTransposed = w.flag("transA") || w.flag("transpose_a") || w.flag("adj_x");
    if (w.flag("transBatchA"))
        return Amount::unknown();
    return w.out() * w.dim(0, isTransposed && w.fact(0).rank() > 1 ? -2 : -1) * 2;
}

/// For each result, a product and a sum for each combination of the labels that the result does not have.
Amount einsum(const Work& w)
{
    std::string equation = w.text("equation");
    std::erase(equation, ' ');
    const size_t arrow = equation.find("->");
    const std::string operands = equation.substr(0, arrow);
    std::map<char, Dim> summed;
    std::istringstream terms(operands);
    size_t input = 0;
    for (std::string term; std::getline(terms, term, ','); ++input) {
        const size_t dots = term.find('.');
        for (size_t i = 0; i < term.size(); ++i) {
            const bool isKept = arrow == std::string::npos ? std::ranges::count(operands, term[i]) == 1
                                                           : equation.find(term[i], arrow) != std::string::npos;
            const int64_t axis = static_cast<int64_t>(i) - (i > dots ? std::ssize(term) : 0);
            if (term[i] != '.' && !isKept && (!summed[term[i]].isNumber() || summed[term[i]] == 1))
                summed[term[i]] = w.fact(input).dim(axis);
        }
    }
    Amount steps = w.out();
    for (const auto& [label, size] : summed)
        steps = steps * sizeOf({&size, 1});
    // With more operands, the count depends on the order in which they are taken.
    return w.inputCount() > 2 ? Amount::unknown()
                              : steps * static_cast<double>(w.inputCount() - (summed.empty() ? 1 : 0));
}

/// Each query with each key, and the weighted sum of the values.
Amount attention(const Work& w, size_t pastKeys)
{
    const Amount keys = w.dim(1, -2) + (w.has(pastKeys) ? w.dim(pastKeys, -2) : Amount());
    return (w.in(0) + w.out()) * keys * 2;
}

void defineProducts(Rules& rules)
{
    define(rules,
           "MatMul MatMulInteger QLinearMatMul BatchMatMul BatchMatMulV2 BatchMatMulV3 FusedMatMul MatMulNBits "
           "DynamicQuantizeMatMul MatMulIntegerToFloat",
           matrixProduct);
    define(rules, "Gemm FusedGemm _FusedMatMul", [](const Work& w) { return matrixProduct(w) + w.bias(2); });
    define(rules, "Einsum", einsum);
    define(rules, "Conv FusedConv Conv2D Conv3D _FusedConv2D",
           [](const Work& w) { return w.out() * w.inWithout(1, w.isTf() ? -1 : 0) * 2 + w.bias(2); });
    define(rules, "ConvInteger", [](const Work& w) { return w.out() * w.inWithout(1, 0) * 2; });
    define(rules, "QLinearConv", [](const Work& w) { return w.out() * w.inWithout(3, 0) * 2 + w.bias(8); });
    define(rules, "ConvTranspose", [](const Work& w) { return w.in(0) * w.inWithout(1, 0) * 2 + w.bias(2); });
    define(rules, "Conv2DBackpropInput Conv3DBackpropInputV2",
           [](const Work& w) { return w.in(2) * w.inWithout(1, -1) * 2; });
    define(rules, "DepthwiseConv2dNative", [](const Work& w) { return w.out() * w.dim(1, 0) * w.dim(1, 1) * 2; });
    define(rules, "DepthwiseConv2dNativeBackpropInput",
           [](const Work& w) { return w.in(2) * w.dim(1, 0) * w.dim(1, 1) * 2; });
    define(rules, "RNN GRU LSTM", [](const Work& w) { return w.inWithout(0, -1) * (w.in(1) + w.in(2)) * 2; });
    define(rules, "Attention",
           [](const Work& w) { return w.node().op.domain == onnxDomain ? attention(w, 4) : Amount::unknown(); });
    define(rules, "MultiHeadAttention", [](const Work& w) { return w.has(2) ? attention(w, 6) : Amount::unknown(); });
}

void defineElementwise(Rules& rules)
{
    define(rules,
           "Abs Acos Acosh Add AddV2 And Asin Asinh Atan Atan2 Atanh BiasAdd BiasAddV1 BitShift BitwiseAnd BitwiseNot "
           "BitwiseOr BitwiseXor Ceil Clip ClipByValue Cos Cosh CumProd CumSum Cumprod Cumsum Div DivNoNan Equal Erf "
           "Erfc Exp Expm1 Floor FloorDiv FloorMod Greater GreaterEqual GreaterOrEqual Inv Invert IsFinite IsInf IsNaN "
           "IsNan LeftShift Less LessEqual LessOrEqual Log Log1p LogicalAnd LogicalNot LogicalOr Maximum Minimum Mod "
           "Mul MulNoNan Neg Not NotEqual Or Pow RealDiv Reciprocal RightShift Rint Round Rsqrt Select SelectV2 Sign "
           "Sin Sinh Sqrt Square Sub Tan TruncateDiv TruncateMod Where Xdivy Xlog1py Xlogy Xor "
           "Celu Elu FastGelu Gelu HardSigmoid HardSwish Hardmax LeakyRelu Mish PRelu QuickGelu Relu Relu6 Selu Shrink "
           "Sigmoid Softplus Softsign Swish Tanh ThresholdedRelu",
           perResult(1));
    define(rules, "SquaredDifference BiasGelu QuantizeLinear DequantizeLinear", perResult(2));
    define(rules, "DynamicQuantizeLinear", perResult(4));
    define(rules, "AssignAdd AssignSub AssignAddVariableOp AssignSubVariableOp", [](const Work& w) { return w.in(1); });
    define(rules, "Sum Mean Max Min AddN", [](const Work& w) {
        // In TensorFlow these are reductions; in ONNX, they combine their inputs.
        if (w.isTf() && w.node().op.name != "AddN")
            return w.in(0);
        return w.out() * static_cast<double>(w.inputCount() - (w.node().op.name == "Mean" ? 0 : 1));
    });
}

Amount pooling(const Work& w)
{
    return w.out() *
           sizeOf(toDims(w.has(1) ? w.fact(1).tensor().toInts() : w.ints(w.isTf() ? "ksize" : "kernel_shape")));
}

/// A product and a sum for each neighbour that a result is mixed from.
Amount resizing(const Work& w)
{
    const std::string& mode = w.text("mode");
    if (mode == "nearest")
        return {};
    if (w.flag("antialias"))
        return Amount::unknown();
    Amount operations = w.out() * 2;
    for (int64_t axis = 0; axis < w.fact(0).rank(); ++axis) {
        if (w.fact(0).dim(axis) != w.result().dim(axis))
            operations = operations * (mode == "cubic" ? 4 : 2);
    }
    return operations;
}

void defineWindowsAndReductions(Rules& rules)
{
    define(rules,
           "ReduceL1 ReduceLogSum ReduceMax ReduceMean ReduceMin ReduceProd ReduceSum All Any Prod ArgMax ArgMin "
           "GlobalAveragePool GlobalMaxPool",
           perInput(1));
    define(rules, "ReduceL2 ReduceSumSquare ReduceLogSumExp EuclideanNorm L2Loss GlobalLpPool", perInput(2));
    define(rules, "Softmax LogSoftmax LpNormalization RotaryEmbedding", perInput(3));
    define(rules, "BatchNormalization FusedBatchNorm FusedBatchNormV2 FusedBatchNormV3",
           [](const Work& w) { return w.in(0) * (w.flag("training_mode") || w.flag("is_training") ? 7 : 2); });
    define(rules, "RMSNormalization SimplifiedLayerNormalization", perInput(4));
    define(rules, "SkipSimplifiedLayerNormalization MeanVarianceNormalization", perInput(5));
    define(rules, "LayerNormalization InstanceNormalization GroupNormalization", perInput(7));
    define(rules, "SkipLayerNormalization", perInput(8));
    define(rules, "MaxPool AveragePool AvgPool MaxPoolV2 MaxPool3D AvgPool3D MaxPoolWithArgmax", pooling);
    define(rules, "Resize Upsample", resizing);
    define(rules, "ResizeBilinear", perResult(8));
    define(rules, "ResizeBicubic", perResult(32));
    define(rules, "ResizeNearestNeighbor", perResult(0));
}

const Rules& rules()
{
    static const Rules all = [] {
        Rules made;
        defineProducts(made);
        defineElementwise(made);
        defineWindowsAndReductions(made);
        return made;
    }();
    return all;
}

/// Whether an op only moves, makes or steers data. Its category says so, but for some kinds of op that also compute.
bool hasNoArithmetic(const OpCall& call)
{
    const Category category = call.op.definition->category;
    if (category != Category::Shape && category != Category::Data && category != Category::Control &&
        category != Category::State)
        return false;
    const auto isInName = [&](const char* part) { return call.node.op.name.find(part) != std::string::npos; };
    return !call.op.has(Trait::Random) &&
           std::ranges::none_of(std::initializer_list<const char*>{"Bincount", "Col2Im", "Grid", "NonMax", "Resize",
                                                                   "Scatter", "Segment", "TopK", "Unique",
                                                                   "Vectorizer"},
                                isInName);
}

} // namespace

Amount flopsOf(const OpCall& call, std::span<const Fact> outputs)
{
    if (!call.op || call.op.definition->body)
        return Amount::unknown();
    const auto rule = rules().find(call.node.op.name);
    if (rule == rules().end())
        return hasNoArithmetic(call) || call.node.op.isOnnx("Dropout") ? Amount() : Amount::unknown();
    const Fact nothing;
    try {
        return rule->second(Work(call, outputs.empty() ? std::span(&nothing, 1) : outputs));
    } catch (const Error&) {
        return Amount::unknown();
    }
}

} // namespace opscope
