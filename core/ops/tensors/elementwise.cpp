#include "core/ops/tensors/elementwise.h"

namespace opscope {

Tensor mapTensors(const kernels::Loop& loop, const std::vector<Tensor>& inputs, DType dtype)
{
    Shape shape = inputs.front().shape();
    std::vector<kernels::Operand> operands;
    for (const Tensor& input : inputs) {
        if (input.shape() != shape)
            shape = toShape(broadcastDims(toDims(shape), toDims(input.shape())));
        operands.push_back({input.data(), elementSize(input.dtype()), input.shape()});
    }
    Tensor result(dtype, std::move(shape));
    kernels::broadcast(loop, operands, result.shape(), result.mutableData(), elementSize(dtype));
    return result;
}

Tensor applyUnary(kernels::UnaryOp op, const Tensor& x, double first, double second)
{
    const DType dtype = computeType(x.dtype());
    const kernels::Loop loop = kernels::unaryLoop(op, dtype, first, second);
    if (isPredicate(op))
        return mapTensors(loop, {widened(x)}, DType::Bool);
    return castTensor(mapTensors(loop, {widened(x)}, dtype), x.dtype());
}

Tensor applyBinary(kernels::BinaryOp op, const Tensor& a, const Tensor& b)
{
    requireSameType(a, b);
    const DType dtype = computeType(a.dtype());
    const kernels::Loop loop = kernels::binaryLoop(op, dtype);
    if (isComparison(op))
        return mapTensors(loop, {widened(a), widened(b)}, DType::Bool);
    return castTensor(mapTensors(loop, {widened(a), widened(b)}, dtype), a.dtype());
}

Tensor selectTensor(const Tensor& condition, const Tensor& ifTrue, const Tensor& ifFalse)
{
    if (condition.dtype() != DType::Bool)
        throw Invalid(tr("the condition is %1, but must be bool", condition.dtype()));
    requireSameType(ifTrue, ifFalse);
    return mapTensors(kernels::selectLoop(ifTrue.dtype()), {condition, ifTrue, ifFalse}, ifTrue.dtype());
}

Kernel kernelOf(kernels::UnaryOp op, const char* first, const char* second)
{
    return [=](KernelContext& c) {
        c.setOutput(0, applyUnary(op, c.input(0), first ? c.real(first) : 0, second ? c.real(second) : 0));
    };
}

Kernel kernelOf(kernels::BinaryOp op)
{
    return [op](KernelContext& c) {
        Tensor result = widened(c.input(0));
        for (size_t i = 1; i < c.inputCount(); ++i) {
            requireSameType(c.input(0), c.input(i));
            result = applyBinary(op, result, widened(c.input(i)));
        }
        c.setOutput(0, castTensor(result, c.outputFact(0).type()));
    };
}

void requireSameType(const Tensor& a, const Tensor& b)
{
    if (a.dtype() != b.dtype())
        throw Invalid(tr("the inputs must have one type, but are %1 and %2", a.dtype(), b.dtype()));
}

} // namespace opscope
