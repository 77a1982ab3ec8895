// MatMul and Gemm.

#include "core/dialects/onnx/ops/families.h"
#include "core/dialects/onnx/ops/nn/operands.h"
#include "core/kernels/linear/matrix_product.h"
#include "core/ops/expander.h"
#include "core/ops/tensors/movement.h"

#include <cmath>

namespace opscope {
namespace {

/// The axes before the last two.
template <class Sizes>
Sizes batchPart(const Sizes& sizes)
{
    return {sizes.begin(), sizes.end() - std::min<ptrdiff_t>(2, std::ssize(sizes))};
}

void requireSameDepth(const Dims& a, const Dim& left, const Dims& b, const Dim& right)
{
    if (left.differsFrom(right))
        throw Invalid(tr("the shapes %1 and %2 cannot be multiplied: %3 columns meet %4 rows", a, b, left, right));
}

void matMulRule(ShapeContext& c)
{
    const Dims& a = c.input(0).dims();
    const Dims& b = c.input(1).dims();
    if (a.empty() || b.empty())
        throw Invalid(tr("a scalar cannot be multiplied as a matrix"));
    requireSameDepth(a, a.back(), b, b[b.size() > 1 ? b.size() - 2 : 0]);
    Dims shape = broadcastDims(batchPart(a), batchPart(b));
    if (a.size() > 1)
        shape.push_back(a[a.size() - 2]);
    if (b.size() > 1)
        shape.push_back(b.back());
    c.setShape(0, std::move(shape));
}

/// For each matrix of a batch of shape `whole`, the one that it comes from in a batch of shape `part`.
Ints broadcastPicks(const Shape& part, const Shape& whole)
{
    return indicesOf(broadcastTensor(Tensor::of(part, countUp(0, elementCount(part))), whole));
}

void matMul(KernelContext& c, Operands& operands)
{
    const Tensor& a = c.input(0);
    const Tensor& b = c.input(1);
    kernels::ProductSize size{a.rank() > 1 ? a.dim(-2) : 1, a.dim(-1), b.rank() > 1 ? b.dim(-1) : 1};
    kernels::Matrices left{operands.input(0)};
    kernels::Matrices right{operands.input(1)};
    const Shape leftBatch = batchPart(a.shape());
    const Shape rightBatch = batchPart(b.shape());
    if (elementCount(rightBatch) == 1) {
        size.rows *= elementCount(leftBatch);
    } else {
        const Shape batch = toShape(broadcastDims(toDims(leftBatch), toDims(rightBatch)));
        left.picks = broadcastPicks(leftBatch, batch);
        right.picks = broadcastPicks(rightBatch, batch);
    }
    kernels::multiplyMatrices(operands.dtype(), size, left, right, operands.output(0));
}

void gemmRule(ShapeContext& c)
{
    Dims a = dimsOfRank(c, 0, 2);
    Dims b = dimsOfRank(c, 1, 2);
    if (c.flag("transA"))
        std::swap(a[0], a[1]);
    if (c.flag("transB"))
        std::swap(b[0], b[1]);
    requireSameDepth(a, a[1], b, b[0]);
    c.setShape(0, {a[0], b[1]});
    requireBroadcastsTo(c, 2, {a[0], b[1]});
    for (const char* name : {"alpha", "beta"}) {
        const float factor = c.real(name);
        if (isInteger(c.input(0).dtype) && (factor != std::trunc(factor) || std::abs(factor) > double{largestCount}))
            c.refuseAttribute(name);
    }
}

void gemm(KernelContext& c, Operands& operands)
{
    const Shape shape = c.outputShape(0);
    kernels::multiplyMatrices(operands.dtype(), {shape[0], c.input(0).dim(c.flag("transA") ? 0 : 1), shape[1]},
                              {operands.input(0), c.flag("transA")}, {operands.input(1), c.flag("transB")},
                              operands.output(0));
    kernels::Addend addend{};
    if (c.has(2) && c.real("beta") != 0) {
        Shape sizes = c.input(2).shape();
        sizes.insert(sizes.begin(), 2 - sizes.size(), 1);
        addend = {operands.input(2), sizes[0] == 1 ? 0 : sizes[1], sizes[1] == 1 ? 0 : 1};
    }
    kernels::scaleAndAdd(operands.dtype(), shape[0], shape[1], c.real("alpha"), operands.output(0), c.real("beta"),
                         addend);
}

void gemmWithBroadcastFlag(Expander& e)
{
    e.setOutput(0, e.op("Gemm", e.inputs(), e.forward({"alpha", "beta", "transA", "transB"})));
}

} // namespace

void defineProducts(OpTable& table)
{
    table.category(Category::Layer);
    table.op("MatMul")
        .roles({Role::MatrixProduct})
        .cost(cost::matrixProduct())
        .rule(matMulRule)
        .kernel(onOperands(matMul));
    table.op("Gemm", 1, 6).expansion(gemmWithBroadcastFlag);
    table.op("Gemm", 7).like("MatMul").cost(cost::matrixProduct("transA", 2)).rule(gemmRule).kernel(onOperands(gemm));
}

} // namespace opscope
