// The ops that take the last two axes for a matrix, other than products.

#include "core/dialects/onnx/ops/tensor/elements.h"
#include "core/dialects/onnx/ops/tensor/sizes.h"
#include "core/kernels/reduce/determinant.h"
#include "core/ops/op_table.h"
#include "core/ops/tensors/elementwise.h"
#include "core/ops/tensors/movement.h"

#include <algorithm>

namespace opscope {
namespace {

void requireMatrices(const ShapeContext& c)
{
    if (c.input(0).rank() < 2)
        throw Invalid(tr("the input must have at least two axes, but its shape is %1", c.input(0).dims()));
}

void determinantRule(ShapeContext& c)
{
    requireMatrices(c);
    const Fact& x = c.input(0);
    if (x.dim(-1).differsFrom(x.dim(-2)))
        throw Invalid(tr("the matrices of shape %1 are not square", x.dims()));
    c.setShape(0, {x.dims().begin(), x.dims().end() - 2});
}

void determinant(KernelContext& c)
{
    Tensor matrices = copyOf(castTensor(c.input(0), DType::Float64));
    Tensor results(DType::Float64, c.outputShape(0));
    kernels::determinants(results.size(), matrices.dim(-1), matrices.mutableValues<double>().data(),
                          results.mutableValues<double>().data());
    c.setOutput(0, castTensor(results, c.input(0).dtype()));
}

/// Bools for a matrix of the last two sizes of `shape`: whether each column stands in this relation to its row plus
/// `shift`.
Tensor diagonalMask(const Shape& shape, kernels::BinaryOp relation, int64_t shift)
{
    if (elementCount(shape) == 0)
        return {DType::Bool, shape};
    const int64_t rows = shape[shape.size() - 2];
    const int64_t columns = shape.back();
    return applyBinary(relation, positionsIn({columns}), positionsIn({rows, 1}, std::clamp(shift, -rows, columns)));
}

void triangleRule(ShapeContext& c)
{
    sameShape(c);
    requireMatrices(c);
}

void triangle(KernelContext& c)
{
    const Tensor& x = c.input(0);
    const auto relation = c.flag("upper") ? kernels::BinaryOp::GreaterOrEqual : kernels::BinaryOp::LessOrEqual;
    const Tensor kept = diagonalMask(x.shape(), relation, c.has(1) ? c.input(1).toInt() : 0);
    c.setOutput(0, selectTensor(kept, x, Tensor::zeros(x.dtype(), {})));
}

void eyeRule(ShapeContext& c)
{
    c.setType(0, c.hasAttribute("dtype") ? c.attribute("dtype").toType() : c.input(0).dtype);
    c.setShape(0, Dims(2));
    requireRank(c, 0, 2);
    sameShape(c);
}

void eye(KernelContext& c)
{
    const Tensor ones = diagonalMask(c.outputShape(0), kernels::BinaryOp::Equal, c.integer("k"));
    c.setOutput(0, castTensor(ones, c.outputFact(0).type()));
}

} // namespace

void defineMatrixOps(OpTable& table)
{
    table.category(Category::Math);
    table.op("Det", 11).rule(determinantRule).kernel(determinant);

    table.category(Category::Data);
    table.op("Trilu", 14).rule(triangleRule).kernel(triangle);
    table.op("EyeLike", 9).rule(eyeRule).kernel(eye);
}

} // namespace opscope
