#include "core/base/text.h"
#include "core/dialects/tflite/ops/define.h"
#include "core/ops/cost.h"
#include "core/ops/tensors/casting.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace opscope::lite {
namespace {

Meaning ofOne(const std::function<Term(const Term&)>& formula)
{
    return [=](Expander&, const Operands& in) { return Terms{formula(in[0])}; };
}

Meaning fused(const char* op)
{
    return [op](Expander& e, const Operands& in) { return Terms{activated(e.op(op, in.all()))}; };
}

Expansion clamped(float least, float most)
{
    return computed(ofOne([=](const Term& x) {
                        return x.expander().op("Clip", {x, scalarLike(x, least), scalarLike(x, most)});
                    }),
                    exact::clamp(least, most));
}

Terms floorDiv(Expander& /*e*/, const Operands& in)
{
    if (in[0].dtype() != DType::Float32)
        return {tf::tfOp("FloorDiv", in.all())};
    return {cast(tf::unary("Floor", cast(in[0], DType::Float64) / cast(in[1], DType::Float64)), DType::Float32)};
}

Terms gelu(Expander& e, const Operands& in)
{
    const Term x = in[0];
    const Term curve = e.flag("approximate")
                           ? tf::unary("Tanh", (x + x * x * x * 0.044715) * std::sqrt(2 / std::numbers::pi))
                           : tf::unary("Erf", x / std::numbers::sqrt2);
    return {x * (curve + 1) * 0.5};
}

Tensor geluOfIntegers(Expander& e)
{
    constexpr auto root = static_cast<float>(std::numbers::inv_sqrtpi * std::numbers::sqrt2);
    const bool isApproximate = e.flag("approximate");
    return exact::table([=](float x) {
        return 0.5F * x *
               (isApproximate ? 1 + std::tanh(root * (x + 0.044715F * x * x * x))
                              : std::erfc(x * -std::numbers::sqrt2_v<float> / 2));
    })(e);
}

Tensor logOfIntegers(Expander& e)
{
    const Coding result = Coding::ofResult(e);
    return exact::table([least = result.real(result.lowest)](float x) { return x <= 0 ? least : std::log(x); })(e);
}

Expansion reduction(const char* op, std::optional<exact::Reduction> onIntegers = {})
{
    const auto axesOf = [](const Expander& e) {
        Ints axes = e.input(1).tensor().toInts();
        for (int64_t& axis : axes)
            axis = normalizeAxis(axis, e.input(0).rank());
        std::ranges::sort(axes);
        axes.erase(std::unique(axes.begin(), axes.end()), axes.end());
        return axes;
    };
    const Meaning meaning = [=](Expander& e, const Operands& in) {
        const Term axes = e.input(1).isConstant() && e.fact(0).shape ? e.vector(axesOf(e)) : in[1];
        return Terms{tf::tfOp(op, {in[0], axes}, {{"keep_dims", e.flag("keep_dims")}})};
    };
    return computed(meaning, [=](Expander& e) {
        return onIntegers
                   ? exact::reduce(e, axesOf(e), *onIntegers)
                   : tf::tfOp(op, {e.input(0), e.vector(axesOf(e))}, {{"keep_dims", e.flag("keep_dims")}}).tensor();
    });
}

Expansion positionOf(const char* op)
{
    return [op](Expander& e) {
        e.setOutput(0, tf::tfOp(op, {e.input(0), tf::asScalar(e.input(1))}, {{"output_type", resultType(e)}}));
    };
}

/// For an op of TensorFlow that is told the type of its result by `attribute`.
Expansion typed(const char* op, const char* attribute, const std::vector<const char*>& more = {})
{
    return [=](Expander& e) {
        Attributes attributes = {{attribute, resultType(e, e.outputCount() - 1)}};
        for (const char* name : more)
            attributes.push_back({name, e.attribute(name)});
        e.setOutputs(applyTensorFlow(e, op, e.inputs(), attributes));
    };
}

void defineActivations(OpTable& table)
{
    constexpr float infinity = std::numeric_limits<float>::infinity();
    table.category(Category::Activation, {Role::Elementwise, Role::Rescales});
    table.op("RELU").like("Relu").expansion(computed(inTensorFlow("Relu"), exact::clamp(0, infinity)));
    table.op("RELU6").like("Relu6").expansion(clamped(0, 6));
    table.op("RELU_N1_TO_1").like("Clip").expansion(clamped(-1, 1));
    table.op("RELU_0_TO_1").like("Clip").expansion(clamped(0, 1));
    table.op("LEAKY_RELU")
        .like("LeakyRelu")
        .expansion(computed(inTensorFlow("LeakyRelu", {"alpha"}), exact::leakyRelu));
    table.op("PRELU").like("PRelu").expansion(computed(fused("PRelu"), exact::prelu));
    table.op("LOGISTIC").like("Sigmoid").expansion(computed(fused("Sigmoid"), exact::logistic));
    table.op("TANH").like("Tanh").expansion(computed(fused("Tanh"), exact::tanh));
    table.op("HARD_SWISH").like("HardSwish").expansion(computed(fused("HardSwish"), exact::hardSwish));
    table.op("ELU").like("Elu").expansion(
        computed(fused("Elu"), exact::table([](float x) { return x < 0 ? std::expm1(x) : x; })));
    table.op("GELU").like("Gelu").expansion(computed(gelu, geluOfIntegers));

    table.category(Category::Activation, {Role::Rescales}, cost::perResult(3));
    const Meaning softmax = [](Expander& e, const Operands& in) {
        return Terms{e.op("Softmax", {e.real("beta") == 1 ? in[0] : in[0] * e.real("beta")})};
    };
    table.op("SOFTMAX").like("Softmax").expansion(computed(softmax, exact::softmax));
    table.op("LOG_SOFTMAX").like("LogSoftmax").expansion(computed(fused("LogSoftmax"), exact::logSoftmax));
}

void defineElementwise(OpTable& table)
{
    using Twins = std::initializer_list<std::pair<const char*, const char*>>;
    table.category(Category::Math, {Role::Elementwise, Role::Rescales});
    table.op("ADD").like("Add").expansion(computed(fused("Add"), exact::sum(1)));
    table.op("SUB").like("Sub").expansion(computed(fused("Sub"), exact::sum(-1)));
    table.op("MUL").like("Mul").expansion(computed(fused("Mul"), exact::product));
    table.op("DIV").like("Div").expansion(computed(fused("Div"), exact::quotient));
    table.op("FLOOR_DIV").like("FloorDiv").expansion(computed(floorDiv));
    table.op("SQUARED_DIFFERENCE")
        .like("SquaredDifference")
        .expansion(computed(inTensorFlow("SquaredDifference"), exact::squaredDifference));
    table.op("ABS").like("Abs").expansion(computed(fused("Abs"), exact::abs));
    table.op("RSQRT").like("Rsqrt").expansion(computed(inTensorFlow("Rsqrt"), exact::inverseRoot));
    table.op("SQRT").like("Sqrt").expansion(computed(fused("Sqrt"), exact::root));
    table.op("EXP").like("Exp").expansion(computed(fused("Exp"), exact::table([](float x) { return std::exp(x); })));
    table.op("LOG").like("Log").expansion(computed(fused("Log"), logOfIntegers));
    for (const auto& [name, op] : Twins{{"LESS", "Less"},
                                        {"LESS_EQUAL", "LessEqual"},
                                        {"GREATER", "Greater"},
                                        {"GREATER_EQUAL", "GreaterEqual"},
                                        {"EQUAL", "Equal"},
                                        {"NOT_EQUAL", "NotEqual"}})
        table.op(name).like(op).expansion(computed(inTensorFlow(op), exact::comparison(op)));
    for (const auto& [name, op] : Twins{{"FLOOR", "Floor"},
                                        {"CEIL", "Ceil"},
                                        {"ROUND", "Round"},
                                        {"NEG", "Neg"},
                                        {"SIN", "Sin"},
                                        {"COS", "Cos"},
                                        {"SIGN", "Sign"},
                                        {"SQUARE", "Square"},
                                        {"POW", "Pow"},
                                        {"ATAN2", "Atan2"},
                                        {"FLOOR_MOD", "FloorMod"},
                                        {"ADD_N", "AddN"},
                                        {"LOGICAL_AND", "LogicalAnd"},
                                        {"LOGICAL_OR", "LogicalOr"},
                                        {"LOGICAL_NOT", "LogicalNot"},
                                        {"BITWISE_XOR", "BitwiseXor"},
                                        {"RIGHT_SHIFT", "RightShift"},
                                        {"STABLEHLO_ADD", "AddV2"},
                                        {"STABLEHLO_MULTIPLY", "Mul"},
                                        {"STABLEHLO_MAXIMUM", "Maximum"},
                                        {"STABLEHLO_MINIMUM", "Minimum"},
                                        {"STABLEHLO_SHIFT_LEFT", "LeftShift"}})
        table.op(name).like(op).expansion(computed(inTensorFlow(op)));

    table.category(Category::Math, {Role::Elementwise});
    table.op("STABLEHLO_AND").expansion([](Expander& e) {
        e.setOutput(0, tf::tfOp(e.input(0).dtype() == DType::Bool ? "LogicalAnd" : "BitwiseAnd", e.inputs()));
    });
    table.op("MAXIMUM").like("Max").expansion(moved("Maximum"));
    table.op("MINIMUM").like("Min").expansion(moved("Minimum"));
    table.op("SELECT_V2").like("Where").expansion(moved("SelectV2"));
    table.op("CAST").like("Cast").roles({Role::Casts}).expansion(typed("Cast", "DstT"));
    table.op("BUCKETIZE").like("Bucketize").expansion(moved("Bucketize", {"boundaries"}));
    for (const auto& [name, op] : Twins{{"REAL", "Real"}, {"IMAG", "Imag"}, {"COMPLEX_ABS", "ComplexAbs"}})
        table.op(name).like(op).expansion(typed(op, "Tout"));
}

} // namespace

void defineArithmetic(OpTable& table)
{
    defineActivations(table);
    defineElementwise(table);

    table.category(Category::Quantization, {Role::Elementwise});
    const Meaning same = ofOne([](const Term& x) { return cast(x, DType::Float32); });
    table.op("QUANTIZE")
        .like("QuantizeLinear")
        .roles({Role::Quantizes, Role::Rescales})
        .expansion(computed(same, exact::quantize));
    table.op("DEQUANTIZE")
        .like("DequantizeLinear")
        .roles({Role::Dequantizes})
        .expansion(computed(same))
        .shortcut([](const OpContext& c) {
            const Tensor x = c.tensorAt(0);
            return resultOf(x.dtype() == DType::Float16 && !quantizationOf(c.model(), c.node().outputs.at(0))
                                ? castTensor(x, DType::Float32)
                                : Tensor());
        });
    table.op("FAKE_QUANT").expansion(moved("FakeQuantWithMinMaxArgs", {"min", "max", "num_bits", "narrow_range"}));

    table.category(Category::Reduction, {Role::Rescales}, cost::perInput(1));
    table.op("MEAN").like("Mean").expansion(reduction("Mean", exact::Reduction::Mean));
    table.op("SUM").like("Sum").expansion(reduction("Sum", exact::Reduction::Sum));
    table.op("REDUCE_PROD").like("Prod").expansion(reduction("Prod", exact::Reduction::Product));
    table.op("REDUCE_MAX").like("ReduceMax").expansion(reduction("Max"));
    table.op("REDUCE_MIN").like("ReduceMin").expansion(reduction("Min"));
    table.op("REDUCE_ANY").like("Any").expansion(reduction("Any"));
    table.op("REDUCE_ALL").like("All").expansion(reduction("All"));
    table.op("CUMSUM").like("Cumsum").expansion(computed([](Expander& e, const Operands& in) {
        return Terms{tf::tfOp("Cumsum", {in[0], tf::asScalar(in[1])}, e.forward({"exclusive", "reverse"}))};
    }));
    table.category(Category::Reduction, {}, cost::perInput(1));
    table.op("ARG_MAX").like("ArgMax").expansion(positionOf("ArgMax"));
    table.op("ARG_MIN").like("ArgMin").expansion(positionOf("ArgMin"));

    table.category(Category::Math);
    table.op("RFFT2D").expansion(moved("RFFT2D"));
    table.category(Category::Data);
    table.op("BITCAST").expansion(typed("Bitcast", "type"));
    table.op("UNIQUE").expansion(typed("Unique", "out_idx"));
    table.op("SHAPE").like("Shape").roles({Role::ReadsShape}).expansion(typed("Shape", "out_type"));
    table.op("RANDOM_UNIFORM").traits({Trait::Random}).expansion(typed("RandomUniform", "dtype", {"seed", "seed2"}));
    table.op("RANDOM_STANDARD_NORMAL")
        .traits({Trait::Random})
        .expansion(typed("RandomStandardNormal", "dtype", {"seed", "seed2"}));
    table.op("MULTINOMIAL").traits({Trait::Random}).expansion(typed("Multinomial", "output_dtype", {"seed", "seed2"}));
}

} // namespace opscope::lite
