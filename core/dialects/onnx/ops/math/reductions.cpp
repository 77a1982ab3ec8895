// The ops that combine or rank the elements along axes.

#include "core/dialects/onnx/ops/ambiguities.h"
#include "core/dialects/onnx/ops/math/reducing.h"
#include "core/dialects/onnx/ops/math/upgrades.h"
#include "core/dialects/onnx/ops/tensor/elements.h"
#include "core/dialects/onnx/ops/tensor/sizes.h"
#include "core/ops/tensors/elementwise.h"
#include "core/ops/tensors/movement.h"

#include <algorithm>

namespace opscope {
namespace {

using kernels::BinaryOp;
using kernels::Reduction;
using kernels::UnaryOp;

/// Reduces the axes to size 1. The result may be of a wider type.
using Reducer = Tensor (*)(const Tensor& x, const Ints& axes);

Ints reducedAxes(const OpContext& c)
{
    const Ints axes = c.has(1) ? knownInts(c.fact(1)) : Ints();
    if (axes.empty())
        return c.flag("noop_with_empty_axes") ? axes : countUp(0, c.fact(0).rank());
    return normalizeAxes(axes, c.fact(0).rank());
}

Dims reducedShape(const OpContext& c, const Ints& axes)
{
    const Dims& dims = c.fact(0).dims();
    Dims shape;
    for (int64_t axis = 0; axis < std::ssize(dims); ++axis) {
        if (std::ranges::count(axes, axis) == 0)
            shape.push_back(dims[axis]);
        else if (c.flag("keepdims"))
            shape.emplace_back(1);
    }
    return shape;
}

void reduceRule(ShapeContext& c)
{
    const Dim axisCount = c.has(1) ? product(c.input(1).shape.value_or(Dims(1))) : 0;
    if (c.flag("keepdims"))
        c.setShape(0, Dims(c.input(0).rank()));
    else if (axisCount == 0 && !c.flag("noop_with_empty_axes"))
        c.setShape(0, {});
    else if (axisCount.number() <= c.input(0).rank())
        c.setShape(0, Dims(c.input(0).rank() - axisCount.number()));
    c.setShape(0, reducedShape(c, reducedAxes(c)));
}

/// reduceRule(), and the result of reducing a shape to one number.
ShapeRule totalRule(Dim (*total)(std::span<const Dim>))
{
    return [total](ShapeContext& c) {
        reduceRule(c);
        const Fact& x = c.input(0);
        if (const Dims shape = reducedShape(c, reducedAxes(c)); x.elements && product(shape) == 1)
            setElements(c, x.dtype, shape, {total(*x.elements)});
    };
}

Dim sumOf(std::span<const Dim> elements)
{
    Dim sum = 0;
    for (const Dim& element : elements)
        sum = sum + element;
    return sum;
}

template <Reduction reduction>
Tensor plain(const Tensor& x, const Ints& axes)
{
    return reduceTensor(reduction, x, axes);
}

constexpr Reducer sum = plain<Reduction::Sum>;

/// Roots and logarithms of integers are taken in float64 and truncated.
Tensor real(const Tensor& x)
{
    return isInteger(x.dtype()) ? castTensor(x, DType::Float64) : x;
}

Tensor sumOfSquares(const Tensor& x, const Ints& axes)
{
    return sum(applyBinary(BinaryOp::Multiply, x, x), axes);
}

Tensor logSumExp(const Tensor& input, const Ints& axes)
{
    // The maximum is taken out so that nothing overflows, unless it is infinite itself.
    const Tensor x = real(input);
    const Tensor largest = reduceTensor(Reduction::Maximum, x, axes);
    const Tensor shift = selectTensor(applyUnary(UnaryOp::IsInf, largest, 1, 1), Tensor::zeros(x.dtype(), {}), largest);
    const Tensor total = sum(applyUnary(UnaryOp::Exp, applyBinary(BinaryOp::Subtract, x, shift)), axes);
    return applyBinary(BinaryOp::Add, applyUnary(UnaryOp::Log, total), shift);
}

/// `since` is the version from which the axes are an input.
OpTable::Entry defineReduce(OpTable& table, const char* name, int since, Reducer reducer, ShapeRule rule = reduceRule)
{
    table.op(name, 1, since - 1).expansion([since](Expander& e) {
        upgrade(e, {e.input(0), attributeInput(e, "axes")}, e.forward({"keepdims"}), std::max(since, expansionOpset));
    });
    return table.op(name, since)
        .ambiguity(reducer == plain<Reduction::Mean> ? emptyMean : emptyReduction)
        .rule(std::move(rule))
        .kernel([reducer](KernelContext& c) {
            const Tensor result = reducer(widened(c.input(0)), reducedAxes(c));
            c.setOutput(0, castTensor(result, c.input(0).dtype()).reshaped(c.outputShape(0)));
        });
}

void extremeRule(ShapeContext& c)
{
    const Dims shape = reducedShape(c, {statedAxis(c)});
    if (c.input(0).dim(statedAxis(c)) == 0 && product(shape).differsFrom(0))
        throw Invalid(tr("axis %1 of shape %2 is empty, and so has no extreme", statedAxis(c), c.input(0).dims()));
    c.setShape(0, shape);
}

Kernel extremeKernel(bool largest)
{
    return [largest](KernelContext& c) {
        const Tensor x = widened(c.input(0));
        kernels::findExtremes(largest, c.flag("select_last_index"), x.dtype(), {x.shape(), statedAxis(c)}, x.data(),
                              c.output(0).mutableValues<int64_t>().data());
    };
}

Kernel runningKernel(Reduction reduction)
{
    return [reduction](KernelContext& c) {
        const Tensor x = widened(c.input(0));
        const AxisSplit split(x.shape(), normalizeAxis(c.input(1).toInt(), x.rank()));
        Tensor y(x.dtype(), x.shape());
        kernels::accumulate(reduction, c.flag("exclusive"), c.flag("reverse"), x.dtype(), split, x.data(),
                            y.mutableData());
        c.setOutput(0, castTensor(y, c.input(0).dtype()));
    };
}

void topRule(ShapeContext& c)
{
    Dims shape = c.input(0).dims();
    const Dim count = onlyElement(c.input(1));
    Dim& size = shape[statedAxis(c)];
    if ((count - size - 1).isNonNegative())
        throw Invalid(tr("k is %1, but the axis has only %2 elements", count, size));
    size = count;
    c.setShape(0, shape);
    c.setShape(1, shape);
}

/// The result is always sorted, which `sorted` = 0 allows too.
void top(KernelContext& c)
{
    const Tensor x = widened(c.input(0));
    Tensor positions(DType::Int64, c.outputShape(0));
    kernels::findTop(c.integer("largest", 1) != 0, c.input(1).toInt(), x.dtype(), {x.shape(), statedAxis(c)}, x.data(),
                     positions.mutableValues<int64_t>().data());
    c.setOutput(0, gatherBlocks(c.input(0), elementOffsets(x.shape(), positions, statedAxis(c)), positions.shape()));
    c.setOutput(1, positions);
}

} // namespace

void defineReductions(OpTable& table)
{
    table.category(Category::Reduction, {}, cost::perInput(1));
    defineReduce(table, "ReduceSum", 13, sum, totalRule(sumOf));
    defineReduce(table, "ReduceProd", 18, plain<Reduction::Product>, totalRule(product));
    defineReduce(table, "ReduceMean", 18, plain<Reduction::Mean>);
    defineReduce(table, "ReduceMax", 18, plain<Reduction::Maximum>);
    defineReduce(table, "ReduceMin", 18, plain<Reduction::Minimum>);
    defineReduce(table, "ReduceSumSquare", 18, sumOfSquares).cost(cost::perInput(2));
    defineReduce(table, "ReduceLogSumExp", 18, logSumExp).cost(cost::perInput(2));
    defineReduce(table, "ReduceL1", 18,
                 [](const Tensor& x, const Ints& axes) { return sum(applyUnary(UnaryOp::Abs, x), axes); });
    defineReduce(table, "ReduceL2", 18, [](const Tensor& x, const Ints& axes) {
        return applyUnary(UnaryOp::Sqrt, sumOfSquares(real(x), axes));
    }).cost(cost::perInput(2));
    defineReduce(table, "ReduceLogSum", 18,
                 [](const Tensor& x, const Ints& axes) { return applyUnary(UnaryOp::Log, sum(real(x), axes)); });

    table.op("ArgMax").ambiguity(emptyReduction).rule(extremeRule).kernel(extremeKernel(true));
    table.op("ArgMin").ambiguity(emptyReduction).rule(extremeRule).kernel(extremeKernel(false));
    table.op("CumSum", 11).rule(sameShape).kernel(runningKernel(Reduction::Sum));
    table.op("CumProd", 26).rule(sameShape).kernel(runningKernel(Reduction::Product));
    table.op("TopK", 1, 9).expansion([](Expander& e) {
        upgrade(e, {e.input(0), e.vector({e.integer("k")})}, e.forward({"axis"}));
    });
    table.op("TopK", 10).cost(cost::unknown).rule(topRule).kernel(top);
}

} // namespace opscope
