// Solving and factorising stacks of real matrices, in float64.

#include "core/base/job.h"
#include "core/dialects/onnx/ops/tensor/sizes.h"
#include "core/dialects/tensorflow/ops/families.h"
#include "core/dialects/tensorflow/ops/terms.h"
#include "core/kernels/linear/decompositions.h"
#include "core/ops/tensors/casting.h"
#include "core/ops/tensors/movement.h"

namespace opscope::tf {
namespace {

using kernels::MatrixIn;
using kernels::MatrixOut;

/// The shape of a stack of matrices.
struct Stack {
    Dims batch;
    Dim rows;
    Dim columns;

    Dims of(const Dims& inner) const
    {
        Dims shape = batch;
        shape.insert(shape.end(), inner.begin(), inner.end());
        return shape;
    }
};

Stack stackOf(const OpContext& c, size_t input, bool isSquare)
{
    const Dims& dims = c.fact(input).dims();
    if (dims.size() < 2 || (isSquare && dims.back().differsFrom(dims[dims.size() - 2])))
        throw Invalid(isSquare ? tr("expected square matrices, but got %1", c.fact(input))
                               : tr("expected matrices, but got %1", c.fact(input)));
    return {{dims.begin(), dims.end() - 2}, dims[dims.size() - 2], dims.back()};
}

using Work = std::function<void(const KernelContext&, const std::vector<MatrixIn>&, const std::vector<MatrixOut>&)>;

/// Calls `work` for each matrix of the stack. An output's view has the axes after those of the batch, which the first
/// output has `innerRank` of; from output `used` on, it is null. The attribute `adjoint` transposes the first input.
void forEachMatrix(KernelContext& c, int64_t innerRank, size_t used, const Work& work)
{
    Shape batch = c.outputShape(0);
    batch.resize(batch.size() - innerRank);
    std::vector<Tensor> inputs;
    for (size_t i = 0; i < c.inputCount(); ++i) {
        Tensor x = c.input(i);
        if (isComplex(x.dtype()))
            refuseType(x.dtype());
        x = i == 0 && c.flag("adjoint") ? moveAxis(x, x.rank() - 1, x.rank() - 2) : x;
        const Dims shape = Stack{toDims(batch), {}, {}}.of({x.dim(-2), x.dim(-1)});
        inputs.push_back(broadcastTensor(castTensor(x, DType::Float64), toShape(shape)));
    }
    std::vector<Tensor> outputs;
    outputs.reserve(c.outputCount());
    for (size_t i = 0; i < c.outputCount(); ++i)
        outputs.push_back(Tensor::zeros(DType::Float64, c.outputShape(i)));

    const int64_t count = elementCount(batch);
    for (int64_t item = 0; item < count && outputs.front().size() > 0; ++item) {
        checkCancelled();
        std::vector<MatrixIn> in;
        in.reserve(inputs.size());
        for (const Tensor& x : inputs)
            in.push_back({x.values<double>().data() + item * (x.size() / count), x.dim(-2), x.dim(-1)});
        std::vector<MatrixOut> out(outputs.size(), {nullptr, 0, 0});
        for (size_t i = 0; i < std::min(used, outputs.size()); ++i) {
            const int64_t size = outputs[i].size() / count;
            const int64_t rows = outputs[i].rank() == std::ssize(batch) + 2 ? outputs[i].dim(-2) : 1;
            out[i] = {outputs[i].mutableValues<double>().data() + item * size, rows, size / rows};
        }
        work(c, in, out);
    }
    for (size_t i = 0; i < outputs.size(); ++i)
        c.setOutput(i, castTensor(outputs[i], c.outputFact(i).type()));
}

Kernel onMatrices(int64_t innerRank, Work work, const char* vectorsFlag = nullptr)
{
    return [=, work = std::move(work)](KernelContext& c) {
        forEachMatrix(c, innerRank, vectorsFlag && !c.flag(vectorsFlag) ? 1 : c.outputCount(), work);
    };
}

void squareRule(ShapeContext& c)
{
    stackOf(c, 0, true);
    sameShape(c);
}

void solveRule(ShapeContext& c)
{
    const Stack a = stackOf(c, 0, true);
    Stack b = stackOf(c, 1, false);
    b.batch = broadcastDims(a.batch, b.batch);
    c.setShape(0, b.of({mergeDims(a.rows, b.rows), b.columns}));
}

void solve(const KernelContext&, const std::vector<MatrixIn>& in, const std::vector<MatrixOut>& out)
{
    const MatrixOut x = out[0];
    // Without a right-hand side, the result starts as the identity, and so becomes the inverse.
    for (int64_t i = 0; i < x.rows && in.size() == 1; ++i)
        x.elements[i * (x.columns + 1)] = 1;
    if (!kernels::solveLinear(in[0], in.size() == 1 ? MatrixIn{x.elements, x.rows, x.columns} : in[1], x))
        throw Invalid(tr("a matrix is not invertible"));
}

void solveTriangular(const KernelContext& c, const std::vector<MatrixIn>& in, const std::vector<MatrixOut>& out)
{
    kernels::solveTriangular(c.flag("lower") != c.flag("adjoint"), in[0], in[1], out[0]);
}

void determinantRule(ShapeContext& c)
{
    c.setShape(0, stackOf(c, 0, true).batch);
    c.setShape(1, stackOf(c, 0, true).batch);
}

void logDeterminant(const KernelContext&, const std::vector<MatrixIn>& in, const std::vector<MatrixOut>& out)
{
    const kernels::SignedLogarithm result =
        in[0].rows == 0 ? kernels::SignedLogarithm{1, 0} : kernels::logDeterminant(in[0]);
    *out.at(0).elements = result.sign;
    *out.at(1).elements = result.logarithm;
}

void qrRule(ShapeContext& c)
{
    const Stack a = stackOf(c, 0, false);
    const Dim inner = c.flag("full_matrices") ? a.rows : smallerSize(a.rows, a.columns);
    if (a.rows == 0 || a.columns == 0)
        throw Invalid(tr("an empty matrix cannot be factorised"));
    c.setShape(0, a.of({a.rows, inner}));
    c.setShape(1, a.of({inner, a.columns}));
}

// Vectors that are not asked for come as an empty vector.

void singularRule(ShapeContext& c)
{
    const Stack a = stackOf(c, 0, false);
    const Dim count = smallerSize(a.rows, a.columns);
    if (count == 0)
        throw Invalid(tr("an empty matrix cannot be factorised"));
    c.setShape(0, a.of({count}));
    size_t output = 1;
    for (const Dim& side : {a.rows, a.columns})
        c.setShape(output++, c.flag("compute_uv") ? a.of({side, c.flag("full_matrices") ? side : count}) : Dims{0});
}

void symmetricRule(ShapeContext& c)
{
    const Stack a = stackOf(c, 0, true);
    c.setShape(0, a.of({a.rows}));
    c.setShape(1, c.flag("compute_v") ? a.of({a.rows, a.rows}) : Dims{0});
}

void factorSymmetric(const KernelContext&, const std::vector<MatrixIn>& in, const std::vector<MatrixOut>& out)
{
    if (!kernels::factorSymmetric(in[0], out.at(0), out.at(1)))
        throw Invalid(tr("the eigenvalues of a matrix could not be found"));
}

} // namespace

void defineLinearAlgebra(OpTable& table)
{
    const auto define = [&](const char* name, const std::string& summary, ShapeRule rule, Kernel kernel) {
        table.op(name).summary(summary).rule(std::move(rule)).kernel(std::move(kernel));
    };
    table.category(Category::Math);
    table.op("MatrixDeterminant").summary(tr("The determinant of each matrix.")).expansion(sameAs("Det"));
    define("LogMatrixDeterminant", tr("The sign of each determinant, and the logarithm of its magnitude."),
           determinantRule, onMatrices(0, logDeterminant));
    define("MatrixInverse", tr("The inverse of each matrix."), squareRule, onMatrices(2, solve));
    define("MatrixSolve", tr("Solves systems of linear equations."), solveRule, onMatrices(2, solve));
    define("MatrixTriangularSolve", tr("Solves systems of linear equations with triangular matrices."), solveRule,
           onMatrices(2, solveTriangular));
    define("Cholesky", tr("The lower triangular root of each positive definite matrix."), squareRule,
           onMatrices(2, [](auto&, auto& in, auto& out) { kernels::factorCholesky(in[0], out[0]); }));
    define("Qr", tr("Each matrix as the product of an orthogonal and an upper triangular one."), qrRule,
           onMatrices(2, [](auto&, auto& in, auto& out) { kernels::factorQr(in[0], out.at(0), out.at(1)); }));
    const auto factorSingular = [](auto&, auto& in, auto& out) {
        kernels::factorSingular(in[0], out.at(0), out.at(1), out.at(2));
    };
    define("Svd",
           tr("The singular values and vectors of each matrix; the vectors' signs may differ from TensorFlow's."),
           singularRule, onMatrices(1, factorSingular, "compute_uv"));
    define("SelfAdjointEigV2",
           tr("The eigenvalues and vectors of each symmetric matrix; the vectors' signs may differ from TensorFlow's."),
           symmetricRule, onMatrices(1, factorSymmetric, "compute_v"));
}

} // namespace opscope::tf
