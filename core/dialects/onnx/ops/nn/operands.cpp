#include "core/dialects/onnx/ops/nn/operands.h"

#include "core/ops/tensors/casting.h"

namespace opscope {

DType kernelType(DType dtype)
{
    if (isInteger(dtype) && elementSize(dtype) < sizeof(int32_t))
        return DType::Int32;
    return isComplex(dtype) ? DType::Complex128 : computeType(dtype);
}

Operands::Operands(KernelContext& context) : m_context(context), m_dtype(kernelType(context.input(0).dtype())) {}

const void* Operands::input(size_t index)
{
    return m_context.has(index) ? hold(m_context.input(index)) : nullptr;
}

const void* Operands::hold(const Tensor& tensor)
{
    return m_held.emplace_back(castTensor(tensor, m_dtype)).data();
}

void* Operands::output(size_t index)
{
    if (index > 0 && !m_context.wants(index))
        return nullptr;
    Tensor& tensor = m_outputs[index];
    if (!tensor)
        tensor = Tensor(m_dtype, m_context.outputShape(index));
    return tensor.mutableData();
}

void Operands::finish()
{
    for (const auto& [index, tensor] : m_outputs)
        m_context.setOutput(index, castTensor(tensor, m_context.outputFact(index).type()));
}

Kernel onOperands(std::function<void(KernelContext&, Operands&)> compute)
{
    return [compute = std::move(compute)](KernelContext& c) {
        bool hasWork = false;
        for (size_t i = 0; i < c.outputCount(); ++i) {
            if (c.wants(i) && elementCount(c.outputShape(i)) == 0)
                c.output(i);
            else
                hasWork = hasWork || c.wants(i);
        }
        if (!hasWork)
            return;
        Operands operands(c);
        compute(c, operands);
        operands.finish();
    };
}

Dims dimsOfRank(const OpContext& context, size_t input, int64_t rank)
{
    Dims dims = context.fact(input).shape.value_or(Dims(rank));
    if (std::ssize(dims) != rank)
        throw Invalid(tr("input %1 must have rank %2, but its shape is %3", input, rank, dims));
    return dims;
}

void requireShape(const OpContext& context, size_t input, const Dims& shape)
{
    if (!context.has(input))
        return;
    const Dims dims = dimsOfRank(context, input, std::ssize(shape));
    for (size_t i = 0; i < dims.size(); ++i) {
        if (dims[i].differsFrom(shape[i]))
            throw Invalid(tr("input %1 must have the shape %2, but has %3", input, shape, dims));
    }
}

void requireBroadcastsTo(const OpContext& context, size_t input, const Dims& shape)
{
    if (!context.has(input) || !context.fact(input).shape)
        return;
    const Dims& dims = context.fact(input).dims();
    bool fits = dims.size() <= shape.size();
    for (size_t back = 1; fits && back <= dims.size(); ++back) {
        const Dim& dim = dims[dims.size() - back];
        fits = !dim.differsFrom(1) || !dim.differsFrom(shape[shape.size() - back]);
    }
    if (!fits)
        throw Invalid(tr("the shape %1 of input %2 does not broadcast to %3", dims, input, shape));
}

const Dims& imageDims(const OpContext& context, size_t input, int64_t leastSpatial)
{
    const Dims& dims = context.fact(input).dims();
    if (std::ssize(dims) < 2 + leastSpatial)
        throw Invalid(tr("input %1 must have rank %2 or more, but its shape is %3", input, 2 + leastSpatial, dims));
    return dims;
}

int64_t countAttribute(const OpContext& context, std::string_view name)
{
    const int64_t count = context.integer(name);
    if (count < 1 || count > largestCount)
        throw Invalid(tr("the attribute “%1” must be from 1 to %2, but is %3", name, largestCount, count));
    return count;
}

Dim divideEvenly(const Dim& size, const Dim& parts)
{
    Dim each = floorDivide(size, parts);
    if ((each * parts).differsFrom(size))
        throw Invalid(tr("the size %1 does not divide into %2 equal parts", size, parts));
    return each;
}

} // namespace opscope
