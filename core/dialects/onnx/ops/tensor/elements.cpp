#include "core/dialects/onnx/ops/tensor/elements.h"

#include "core/dialects/onnx/ops/tensor/sizes.h"
#include "core/ops/tensors/movement.h"

#include <algorithm>
#include <numeric>

namespace opscope {
namespace {

bool isSmall(const Dims& shape)
{
    return allNumbers(shape) && (Fact::mostElements - product(shape)).isNonNegative();
}

bool fits(const Dim& element, DType dtype)
{
    if (!element.isNumber())
        return dtype == DType::Int64 || dtype == DType::Int32;
    const int bits = dtype == DType::Bool ? 1 : bitWidth(dtype) - (isSignedInteger(dtype) ? 1 : 0);
    const int64_t high = element.number() >> std::min(bits, 63);
    return high == 0 || (high == -1 && isSignedInteger(dtype));
}

} // namespace

bool tracksElements(const ShapeContext& c, const Dims& resultShape)
{
    bool allConstant = true;
    bool anyKnown = false;
    for (size_t i = 0; i < c.inputCount(); ++i) {
        const Fact& input = c.input(i);
        const bool isCountable = (isInteger(input.dtype) && input.dtype != DType::UInt64) || input.dtype == DType::Bool;
        if (!isCountable || !input.shape || !isSmall(*input.shape))
            return false;
        allConstant = allConstant && input.value;
        anyKnown = anyKnown || input.hasElements();
    }
    return anyKnown && !allConstant && isSmall(resultShape);
}

void setElements(ShapeContext& c, DType dtype, const Dims& shape, Dims elements)
{
    if (!isInteger(dtype) && dtype != DType::Bool)
        return;
    for (Dim& element : elements) {
        if (!fits(element, dtype))
            element = Dim();
    }
    c.setOutput(0, Fact::withElements(dtype, toShape(shape), std::move(elements)));
}

void setMoved(ShapeContext& c, size_t output, const Dims& shape, const std::function<Tensor(const Tensor&)>& move)
{
    c.setShape(output, shape);
    const Fact& x = c.input(0);
    if (x.elements && isSmall(shape)) {
        Dims elements = pickElements(*x.elements, move(positionsIn(toShape(x.dims()))));
        c.setOutput(output, Fact::withElements(x.dtype, toShape(shape), std::move(elements)));
    }
}

void setReshaped(ShapeContext& c, const Dims& shape)
{
    const auto reshaped = [&](const Tensor& x) { return x.reshaped(toShape(shape)); };
    setMoved(c, 0, shape, reshaped);
    if (c.input(0).value && allNumbers(shape))
        c.setOutput(0, Fact::of(reshaped(c.input(0).tensor())));
}

ShapeRule elementwiseRule(ElementRule rule, DType dtype)
{
    return [rule, dtype](ShapeContext& c) {
        const Dims shape = broadcastInputs(c);
        if (!tracksElements(c, shape))
            return;
        std::vector<Dims> operands(elementCount(toShape(shape)));
        for (const Fact& input : c.inputs()) {
            const Tensor positions = broadcastTensor(positionsIn(toShape(input.dims())), toShape(shape));
            const Dims spread = pickElements(input.contents(), positions);
            for (size_t i = 0; i < operands.size(); ++i)
                operands[i].push_back(spread[i]);
        }
        Dims elements(operands.size());
        std::ranges::transform(operands, elements.begin(), rule);
        setElements(c, dtype == DType::Unknown ? c.input(c.inputCount() - 1).dtype : dtype, shape, std::move(elements));
    };
}

Tensor positionsIn(const Shape& shape, int64_t first)
{
    Tensor positions(DType::Int64, shape);
    const std::span<int64_t> values = positions.mutableValues<int64_t>();
    std::iota(values.begin(), values.end(), first);
    return positions;
}

Dims pickElements(const Dims& elements, const Tensor& positions)
{
    Dims picked;
    for (const int64_t position : positions.values<int64_t>())
        picked.push_back(elements[position]);
    return picked;
}

} // namespace opscope
