// The operator form of static quantisation. Each op is its float op between DequantizeLinear and QuantizeLinear.

#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/microsoft/terms.h"
#include "core/kernels/quantized/linear.h"
#include "core/ops/tensors/elementwise.h"
#include "core/ops/tensors/movement.h"
#include "core/ops/tensors/quantized.h"

#include <numeric>

namespace opscope::microsoft {
namespace {

using Formula = std::function<Term(Expander&, const Term&)>;

/// By the scale at `index` and the zero point after it, in the type of `like`.
void setQuantizedOutput(Expander& e, const Term& y, size_t index, const Term& like)
{
    e.setOutput(0, quantize({y, e.input(index), e.has(index + 1) ? e.input(index + 1) : scalarLike(like, 0)}));
}

Term withChannelsFirst(Expander& e, const Term& x, bool isLast, const Formula& formula)
{
    if (!isLast)
        return formula(e, x);
    Ints order = countUp(0, x.rank());
    if (x.rank() > 2)
        std::rotate(order.begin() + 1, order.end() - 1, order.end());
    return transpose(formula(e, transpose(x, order)), inversePermutation(order));
}

Formula unaryFormula(const char* op, const std::vector<std::string_view>& names)
{
    return [op, names](Expander& e, const Term& x) {
        Attributes attributes = e.node().attributes;
        std::erase_if(attributes, [&](const Attribute& given) { return std::ranges::count(names, given.name) == 0; });
        const Term y = e.op(op, {dequantize({x, e.input(1), e.optionalInput(2)})}, attributes);
        return quantize({y, e.input(3), e.has(4) ? e.input(4) : scalarLike(x, 0)});
    };
}

Expansion pooled(const char* op, const std::vector<std::string_view>& names = {})
{
    return [formula = unaryFormula(op, names)](Expander& e) {
        e.setOutput(0, withChannelsFirst(e, e.input(0), e.flag("channels_last"), formula));
    };
}

/// In a run, an op on each byte alone is computed only for the 256 that there are.
Expansion ofEachByte(const char* op, const std::vector<std::string_view>& names = {})
{
    return [formula = unaryFormula(op, names)](Expander& e) {
        constexpr int64_t count = 256;
        const Term x = e.input(0);
        const auto isOne = [](const Term& term) { return !term || term.tensor().size() == 1; };
        if (e.mode() != Expander::Mode::Evaluate || x.tensor().size() <= 4 * count ||
            !std::ranges::all_of(e.inputs(1), isOne))
            return e.setOutput(0, formula(e, x));
        Tensor bytes(x.dtype(), {count});
        const std::span all(static_cast<uint8_t*>(bytes.mutableData()), count);
        std::iota(all.begin(), all.end(), 0);
        const Tensor table = formula(e, e.constant(bytes)).tensor();
        const kernels::Loop lookUp = kernels::lookUpLoop(static_cast<const uint8_t*>(table.data()));
        e.setOutput(0, e.constant(mapTensors(lookUp, {x.tensor()}, table.dtype())));
    };
}

Expansion binary(const char* op)
{
    return [op](Expander& e) {
        setQuantizedOutput(e, e.op(op, {dequantizedInput(e, 0), dequantizedInput(e, 3)}), 6, e.input(0));
    };
}

void linearSoftmax(Expander& e)
{
    const bool flattens = e.integer("opset") < 13;
    const int64_t axis = e.integer("axis");
    const Term x = dequantizedInput(e, 0);
    Term rows = x;
    if (flattens)
        rows = e.op("Flatten", {x}, {{"axis", axis}});
    const Term shares = e.op("Softmax", {rows}, {{"axis", flattens ? 1 : axis}});
    const Term y = flattens ? reshape(shares, shapeOf(x)) : shares;
    // ONNX Runtime multiplies by a whole number.
    e.setOutput(0, quantize({y, 1 / e.op("Floor", {1 / e.input(3)}), e.input(4)}));
}

void linearConcat(Expander& e)
{
    if (e.inputCount() % 3 != 2)
        throw Invalid(tr("each of its tensors must come with a scale and a zero point"));
    Terms parts;
    for (size_t i = 2; i < e.inputCount(); i += 3)
        parts.push_back(dequantizedInput(e, i));
    setQuantizedOutput(e, concat(parts, e.integer("axis")), 0, e.input(1));
}

void linearWhere(Expander& e)
{
    setQuantizedOutput(e, where(e.input(0), dequantizedInput(e, 1), dequantizedInput(e, 4)), 7, e.input(1));
}

void linearConv(Expander& e)
{
    e.setOutput(0, withChannelsFirst(e, e.input(0), e.flag("channels_last"), [](Expander& e, const Term& x) {
                    Terms operands = e.inputs();
                    operands.front() = x;
                    return e.op("QLinearConv", operands,
                                e.forward({"auto_pad", "dilations", "group", "kernel_shape", "pads", "strides"}));
                }));
}

void poolChannelsLast(Expander& e)
{
    e.setOutput(0, withChannelsFirst(e, e.input(0), true, [](Expander& e, const Term& x) {
                    return e.op("MaxPool", {x}, e.node().attributes);
                }));
}

void linearGemm(Expander& e)
{
    const Term b = dequantize({e.input(3), e.input(4), e.input(5)}, {{"axis", e.flag("transB") ? 0 : 1}});
    Attributes attributes = e.forward({"alpha", "transA", "transB"});
    Term bias;
    if (e.has(6)) {
        // It is added to the integer sums, and so scaled by alpha too.
        const Term scale = e.input(1) * e.input(4);
        const bool isAlongColumns =
            e.input(6).rank() == 1 && !e.input(6).dim(0).differsFrom(b.dim(e.flag("transB") ? 0 : 1));
        if (isAlongColumns)
            bias = dequantize({e.input(6), scale}, {{"axis", 0}});
        else
            bias = cast(e.input(6), DType::Float32) * scale;
        attributes.push_back({"beta", e.real("alpha")});
    }
    const Term y = e.op("Gemm", {dequantizedInput(e, 0), b, bias}, attributes);
    e.has(7) ? setQuantizedOutput(e, y, 7, e.input(0)) : e.setOutput(0, y);
}

/// With exact sums, which float32 would round.
std::vector<Data> gemmOfIntegers(const OpContext& c)
{
    const auto isSingle = [&](size_t input) { return !c.has(input) || c.tensorAt(input).size() == 1; };
    if (c.tensorAt(0).rank() != 2 || c.tensorAt(3).rank() != 2 ||
        !std::ranges::all_of(std::array{1, 2, 7, 8}, isSingle))
        return {};
    const Tensor a = c.flag("transA") ? transposeTensor(c.tensorAt(0), {1, 0}) : c.tensorAt(0);
    const Tensor b = c.flag("transB") ? transposeTensor(c.tensorAt(3), {1, 0}) : c.tensorAt(3);
    auto factors = oneOrEach<float>(c.tensorAt(4), b.dim(1));
    const auto bias = oneOrEach<int32_t>(c.tensorAt(6), b.dim(1));
    if (!factors || !bias)
        return {};
    for (float& factor : *factors) {
        factor *= c.real("alpha") * c.tensorAt(1).values<float>().front();
        factor /= c.has(7) ? c.tensorAt(7).values<float>().front() : 1;
    }
    const DType narrow = c.has(8) ? c.tensorAt(8).dtype() : a.dtype();
    return resultOf(multiplyQuantized(a, c.tensorAt(2), b, c.tensorAt(5),
                                      {.dtype = c.has(7) ? narrow : DType::Float32,
                                       .columnBias = *bias,
                                       .columnFactors = *factors,
                                       .zeroPoint = c.has(8) ? static_cast<int32_t>(c.tensorAt(8).toInt()) : 0}));
}

} // namespace

void defineQuantizedOps(OpTable& table)
{
    const auto operand = [](const std::string& name) {
        return name + ": T, " + name + "_scale: float32, " + name + "_zero_point?: T";
    };
    const auto result = [](const std::string& name) {
        return ", " + name + "_scale: float32, " + name + "_zero_point?: T) -> (" + name + ": T) <T: int8|uint8>";
    };
    const std::string one = '(' + operand("X") + result("Y");
    const std::string two = '(' + operand("A") + ", " + operand("B") + result("C");
    const std::string window = "auto_pad?: string, pads?: ints, strides?: ints";
    const auto add = [&](const std::string& op, Category category, const std::string& signature) {
        table.category(category, {Role::Quantized, Role::TakesScales}, cost::perInput(1));
        return table.add(domain, "QLinear" + op).signature(signature).summary(tr("%1 on quantised tensors.", op));
    };
    add("Add", Category::Math, two).cost(cost::perResult(1)).expansion(binary("Add"));
    add("Mul", Category::Math, two).cost(cost::perResult(1)).expansion(binary("Mul"));
    add("Sigmoid", Category::Activation, one).expansion(ofEachByte("Sigmoid"));
    add("LeakyRelu", Category::Activation, one + " {alpha: float = 0.01}")
        .expansion(ofEachByte("LeakyRelu", {"alpha"}));
    add("Softmax", Category::Activation, one + " {opset: int, axis: int = -1}").expansion(linearSoftmax);
    add("GlobalAveragePool", Category::Pooling, one + " {channels_last: int = 0}")
        .like("ReduceMean")
        .expansion(pooled("GlobalAveragePool"));
    add("AveragePool", Category::Pooling,
        one + " {kernel_shape: ints, ceil_mode: int = 0, count_include_pad: int = 0, channels_last: int = 0, " +
            window + '}')
        .cost(cost::pooling("kernel_shape"))
        .expansion(
            pooled("AveragePool", {"auto_pad", "ceil_mode", "count_include_pad", "kernel_shape", "pads", "strides"}));
    add("Where", Category::Data, "(condition: bool, " + operand("X") + ", " + operand("Y") + result("Z"))
        .expansion(linearWhere);
    add("Concat", Category::Shape,
        "(Y_scale: float32, Y_zero_point: T, inputs+: ~TV) -> (Y: T) <T: int8|uint8, TV: int8|uint8|float32> {axis: "
        "int}")
        .cost(cost::perResult(1))
        .expansion(linearConcat);
    add("Conv", Category::Layer,
        "(x: T1, x_scale: float32, x_zero_point: T1, w: T2, w_scale: float32, w_zero_point: T2, y_scale: float32, "
        "y_zero_point: T3, B?: int32) -> (y: T3) <T1: int8|uint8, T2: int8|uint8, T3: int8|uint8> {channels_last: int "
        "= 0, "
        "group: int = 1, dilations?: ints, kernel_shape?: ints, " +
            window + '}')
        .cost(cost::convolution(3, 0, 8))
        .expansion(linearConv);
    table.add(domain, "QGemm")
        .like("MatMul")
        .cost(cost::matrixProduct("transA", 6))
        .signature("(a: TA, a_scale: float32, a_zero_point: TA, b: TB, b_scale: float32, b_zero_point: TB, C?: int32, "
                   "y_scale?: float32, y_zero_point?: TZ) -> (y: TY) <TA: int8|uint8, TB: int8|uint8, TZ: int8|uint8, "
                   "TY: float32|int8|uint8> {alpha: float = 1.0, transA: int = 0, transB: int = 0}")
        .summary(tr("%1 on quantised tensors.", "Gemm"))
        .expansion(linearGemm)
        .shortcut(gemmOfIntegers);

    table.category(Category::Pooling, {Role::Selects}, cost::pooling("kernel_shape"));
    table.add(domain, "NhwcMaxPool")
        .like("MaxPool")
        .signature("(x: T) -> (y: T) <T: int8|uint8> {kernel_shape: ints, ceil_mode: int = 0, dilations?: ints, " +
                   window + '}')
        .summary(tr("MaxPool with the channels last."))
        .expansion(poolChannelsLast);

    const std::string summary = tr("The standard's op, with the integer types of opset 21 in an older file.");
    table.category(Category::Quantization, {Role::Quantized}, cost::perResult(2));
    table.add(domain, "QuantizeLinear")
        .roles({Role::Quantizes})
        .signature("(x: T1, y_scale: T1, y_zero_point?: T2) -> (y: T2) <T1: float16|float32, "
                   "T2: int4|uint4|int8|uint8|int16|uint16> {axis: int = 1}")
        .summary(summary)
        .expansion([](Expander& e) { e.setOutput(0, quantize(e.inputs(), e.forward({"axis"}))); });
    table.add(domain, "DequantizeLinear")
        .roles({Role::Dequantizes, Role::TakesScales})
        .signature("(x: T1, x_scale: T2, x_zero_point?: T1) -> (y: T2) <T1: int4|uint4|int8|uint8|int16|uint16|int32, "
                   "T2: float16|float32> {axis: int = 1}")
        .summary(summary)
        .expansion([](Expander& e) { e.setOutput(0, dequantize(e.inputs(), e.forward({"axis"}))); });
}

} // namespace opscope::microsoft
