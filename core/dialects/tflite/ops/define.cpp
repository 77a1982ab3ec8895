#include "core/dialects/tflite/ops/define.h"

#include "core/base/text.h"
#include "core/dialects/tensorflow/dialect.h"

#include <algorithm>

namespace opscope::lite {
namespace {

Term linearOp(const char* op, const Term& x, DType dtype, const Quantization& quantization, int64_t axis)
{
    constexpr int opsetOfMoreTypes = 21;
    Expander& e = x.expander();
    const bool isPerAxis = quantization.scales.size() > 1;
    const Shape shape = isPerAxis ? Shape{std::ssize(quantization.scales)} : Shape();
    const bool isOld = bitWidth(dtype) == 8 || dtype == DType::Int32;
    return e.apply({onnxDomain, op, isOld ? expansionOpset : opsetOfMoreTypes},
                   {x, e.constant(Tensor::of(shape, quantization.scales)),
                    e.constant(Tensor::fromInts(dtype, shape, quantization.zeroPoints))},
                   isPerAxis ? Attributes{{"axis", axis}} : Attributes())[0];
}

/// As a vector or scalar that broadcasts along `axis` of `x`.
Term alongAxis(const Term& x, const Tensor& numbers, int64_t axis)
{
    const Term vector = x.expander().constant(numbers.size() == 1 ? numbers.reshaped({}) : numbers);
    return numbers.size() == 1 ? vector : tf::padToRank(vector, x.rank() - axis);
}

Term dequantized(const Term& x, const Quantization& quantization, int64_t axis)
{
    if (x.dtype() != DType::Int64 && (x.dtype() != DType::Int32 || quantization.zeroPoints[0] == 0))
        return linearOp("DequantizeLinear", x, x.dtype(), quantization, axis);
    const Term zeros = alongAxis(x, Tensor::ints(quantization.zeroPoints), axis);
    return cast(cast(x, DType::Int64) - zeros, DType::Float32) *
           alongAxis(x, Tensor::of({std::ssize(quantization.scales)}, quantization.scales), axis);
}

Term quantizedTo(DType dtype, const Term& x, const Quantization& quantization)
{
    if (bitWidth(dtype) <= 16)
        return linearOp("QuantizeLinear", x, dtype, quantization, quantization.axis);
    return cast(tf::unary("Round", x / quantization.scales[0]) + static_cast<double>(quantization.zeroPoints[0]),
                dtype);
}

/// Whether rounding to the result's type does all that the fused activation would.
bool saturatesWithin(const OpContext& c)
{
    const Quantization* quantization = quantizationOf(c.model(), c.node().outputs.at(0));
    if (!quantization || quantization->scales.size() != 1 || bitWidth(resultType(c)) > 16)
        return false;
    const Coding bounded = Coding::ofResult(c);
    const Coding whole = Coding::ofType(bounded.dtype);
    return bounded.lowest == whole.lowest && bounded.highest == whole.highest;
}

bool hasQuantized(const Model& model, const std::vector<ValueId>& values)
{
    return std::ranges::any_of(values, [&](ValueId id) { return quantizationOf(model, id) != nullptr; });
}

} // namespace

Term Operands::transposed(size_t index, const Ints& permutation, const std::vector<double>& gains) const
{
    if (!m_e.has(index))
        return {};
    Term x = permutation.empty() ? m_e.input(index) : transpose(m_e.input(index), permutation);
    const Quantization* quantization = quantizationOf(m_e.model(), m_e.node().inputs[index]);
    if (!quantization)
        return x;
    const int64_t moved = std::ranges::find(permutation, quantization->axis) - permutation.begin();
    Quantization used = *quantization;
    for (size_t i = 0; i < used.scales.size() && !gains.empty(); ++i)
        used.scales[i] = static_cast<float>(used.scales[i] * gains[i % gains.size()]);
    return dequantized(x, used, permutation.empty() ? used.axis : moved);
}

Term Operands::bias(size_t index, size_t input, const std::vector<double>& gains) const
{
    const Quantization* weights = quantizationOf(m_e.model(), m_e.node().inputs.at(1));
    if (!m_e.has(index) || !weights || !quantizationOf(m_e.model(), m_e.node().inputs.at(input)) ||
        !isInteger(m_e.input(index).dtype()))
        return (*this)[index];
    Quantization used{weights->scales, Ints(weights->scales.size())};
    for (size_t i = 0; i < used.scales.size(); ++i)
        used.scales[i] = static_cast<float>(double{Coding::ofInput(m_e, input).scale} * used.scales[i] *
                                            (gains.empty() ? 1 : gains[i]));
    return dequantized(m_e.input(index), used, 0);
}

Terms Operands::all() const
{
    Terms terms;
    for (size_t i = 0; i < m_e.inputCount(); ++i)
        terms.push_back((*this)[i]);
    return terms;
}

Expansion computed(Meaning meaning, IntegerKernel kernel)
{
    return [meaning = std::move(meaning), kernel = std::move(kernel)](Expander& e) {
        const Node& node = e.node();
        if (e.mode() == Expander::Mode::Evaluate && rounds(e.model(), node)) {
            if (!kernel)
                throw Unsupported(tr("this op is not supported on quantised numbers"));
            e.setOutput(0, e.constant(kernel(e)));
            return;
        }
        const Terms results = meaning(e, Operands(e));
        for (size_t i = 0; i < std::min(results.size(), e.outputCount()); ++i) {
            const Quantization* quantization = quantizationOf(e.model(), node.outputs[i]);
            e.setOutput(i, quantization ? quantizedTo(resultType(e, i), results[i], *quantization) : results[i]);
        }
    };
}

Terms applyTensorFlow(Expander& e, const char* op, const Terms& inputs, Attributes attributes)
{
    return e.apply({tfDomain, op}, inputs, std::move(attributes), e.outputCount());
}

Meaning inTensorFlow(const char* op, const std::vector<const char*>& attributes)
{
    return [=](Expander& e, const Operands& in) {
        Attributes given;
        for (const char* name : attributes)
            given.push_back({name, e.attribute(name)});
        return applyTensorFlow(e, op, in.all(), given);
    };
}

Expansion moved(const char* op, const std::vector<const char*>& attributes)
{
    return [=](Expander& e) {
        Attributes given;
        for (const char* name : attributes)
            given.push_back({name, e.attribute(name)});
        e.setOutputs(applyTensorFlow(e, op, e.inputs(), given));
    };
}

Term roundedFor(const exact::Linear& op, const Term& x)
{
    Expander& e = x.expander();
    if (e.mode() != Expander::Mode::Record || !exact::isHybrid(e, op))
        return x;
    return roundedTo8Bits(x, op.isByRows(), exact::roundsAsymmetrically(e, op));
}

Term roundedTo8Bits(const Term& x, bool isByRows, bool isAsymmetric)
{
    Expander& e = x.expander();
    const Ints axes = isByRows ? Ints{-1} : Ints{1, 2, 3};
    if (isAsymmetric && product(isByRows ? Dims(x.dims().begin(), x.dims().end() - 1) : Dims{x.dim(0)}) == 1)
        return e.op("DequantizeLinear", e.ops("DynamicQuantizeLinear", {x}, {}, 3));
    const auto extreme = [&](const char* reduction, const Term& y) { return tf::reduceOver(reduction, y, axes, true); };
    const Term least = isAsymmetric ? tf::binary("Min", extreme("ReduceMin", x), 0) : Term();
    const Term range = isAsymmetric ? tf::binary("Max", extreme("ReduceMax", x), 0) - least
                                    : extreme("ReduceMax", tf::unary("Abs", x));
    const Term scale = tf::binary("Max", range / (isAsymmetric ? 255 : 127), std::numeric_limits<float>::min());
    const Term steps = tf::unary("Round", x / scale);
    return (isAsymmetric ? e.op("Min", {steps, tf::unary("Round", least / scale) + 255}) : steps) * scale;
}

Term activated(const Term& x)
{
    return saturatesWithin(x.expander()) ? x : bounded(x);
}

Term bounded(const Term& x)
{
    Expander& e = x.expander();
    const auto [lowest, highest] = activationBounds(e);
    if (std::isinf(lowest))
        return x;
    return std::isinf(highest) ? tf::tfOp("Relu", {x})
                               : e.op("Clip", {x, scalarLike(x, lowest), scalarLike(x, highest)});
}

DType resultType(const OpContext& c, size_t output)
{
    const auto& value = c.model().find(c.node().outputs.at(output));
    if (!value)
        throw Unsupported(tr("this op takes the type of its result from a TensorFlow Lite file"));
    return value->declared.type();
}

bool rounds(const Model& model, const Node& node)
{
    return (hasQuantized(model, node.inputs) || hasQuantized(model, node.outputs)) && hasRole(node, Role::Rescales);
}

} // namespace opscope::lite
