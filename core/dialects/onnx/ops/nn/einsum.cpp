// Einsum, as a series of matrix products from left to right.

#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/nn/equation.h"
#include "core/dialects/onnx/ops/nn/operands.h"
#include "core/kernels/linear/matrix_product.h"
#include "core/ops/tensors/casting.h"
#include "core/ops/tensors/movement.h"

#include <algorithm>
#include <set>

namespace opscope {
namespace {

struct Labelled {
    Tensor tensor;
    Labels labels;

    bool has(int64_t label) const { return std::ranges::count(labels, label) > 0; }
};

/// A copy with the axes `order`. A repeated label gives the diagonal; a missing one, or a size of 1, broadcasts.
Tensor arranged(const Equation& equation, const Labelled& x, const Labels& order)
{
    const Shape shape = toShape(equation.dimsOf(order));
    if (order == x.labels && shape == x.tensor.shape())
        return x.tensor;
    const Ints own = stridesOf(x.tensor.shape());
    Ints strides(order.size());
    for (size_t i = 0; i < order.size(); ++i) {
        for (size_t axis = 0; axis < own.size(); ++axis)
            strides[i] += x.labels[axis] == order[i] && x.tensor.shape()[axis] != 1 ? own[axis] : 0;
    }
    return stridedCopy(x.tensor, shape, {strides});
}

Labels joined(Labels a, const Labels& b, const Labels& c = {})
{
    a.insert(a.end(), b.begin(), b.end());
    a.insert(a.end(), c.begin(), c.end());
    return a;
}

/// Multiplies, and sums over every label that is not `needed`.
Labelled contract(const Equation& equation, const Labelled& a, const Labelled& b, const Labels& needed)
{
    Labels batch;
    Labels rows;
    Labels depth;
    Labels columns;
    std::set<int64_t> seen;
    for (const int64_t label : joined(a.labels, b.labels)) {
        if (!seen.insert(label).second)
            continue;
        if (std::ranges::count(needed, label) == 0)
            depth.push_back(label);
        else
            (!b.has(label) ? rows : !a.has(label) ? columns : batch).push_back(label);
    }
    const auto count = [&](const Labels& labels) { return elementCount(toShape(equation.dimsOf(labels))); };
    const Tensor left = arranged(equation, a, joined(batch, rows, depth));
    const Tensor right = arranged(equation, b, joined(batch, depth, columns));
    const Labels labels = joined(batch, rows, columns);
    Tensor result(left.dtype(), toShape(equation.dimsOf(labels)));
    const Ints picks = countUp(0, result.size() == 0 ? 0 : count(batch));
    kernels::multiplyMatrices(result.dtype(), {count(rows), count(depth), count(columns)}, {left.data(), false, picks},
                              {right.data(), false, picks}, result.mutableData());
    return {result, labels};
}

void einsumRule(ShapeContext& c)
{
    const Equation equation(c);
    c.setShape(0, equation.dimsOf(equation.output()));
}

void einsum(KernelContext& c)
{
    const Equation equation(c);
    const DType dtype = kernelType(c.input(0).dtype());
    const Labelled one{castTensor(Tensor::scalar(1.0F), dtype), {}};
    Labelled result = one;
    for (size_t i = 0; i < c.inputCount(); ++i) {
        Labels later = equation.output();
        for (size_t j = i + 1; j < c.inputCount(); ++j)
            later = joined(later, equation.inputs()[j]);
        // Labels that only this input has are summed first, while that is cheap.
        Labelled next{castTensor(c.input(i), dtype), equation.inputs()[i]};
        const Labels shared = joined(later, result.labels);
        if (std::ranges::any_of(next.labels, [&](int64_t label) { return std::ranges::count(shared, label) == 0; }))
            next = contract(equation, next, one, shared);
        result = i == 0 ? next : contract(equation, result, next, later);
    }
    c.setOutput(0, castTensor(arranged(equation, result, equation.output()), c.input(0).dtype()));
}

} // namespace

void defineEinsum(OpTable& table)
{
    table.category(Category::Layer);
    table.op("Einsum", 12).cost(cost::einsum).rule(einsumRule).kernel(einsum);
}

} // namespace opscope
