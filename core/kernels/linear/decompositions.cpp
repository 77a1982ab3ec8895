#include "core/kernels/linear/decompositions.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>
#include <Eigen/LU>
#include <Eigen/QR>
#include <Eigen/SVD>

namespace opscope::kernels {
namespace {

using Matrix = Eigen::MatrixXd;
using RowMajor = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

Matrix load(MatrixIn view)
{
    return Eigen::Map<const RowMajor>(view.elements, view.rows, view.columns);
}

/// Stores as much of the matrix's top left corner as the view holds.
void store(const Matrix& matrix, MatrixOut view)
{
    if (view.elements)
        Eigen::Map<RowMajor>(view.elements, view.rows, view.columns) = matrix.topLeftCorner(view.rows, view.columns);
}

} // namespace

bool solveLinear(MatrixIn a, MatrixIn b, MatrixOut x)
{
    const Eigen::PartialPivLU<Matrix> factors(load(a));
    store(factors.solve(load(b)), x);
    return (factors.matrixLU().diagonal().array() != 0).all();
}

void solveTriangular(bool lower, MatrixIn a, MatrixIn b, MatrixOut x)
{
    const Matrix matrix = load(a);
    Matrix result = load(b);
    if (lower)
        matrix.triangularView<Eigen::Lower>().solveInPlace(result);
    else
        matrix.triangularView<Eigen::Upper>().solveInPlace(result);
    store(result, x);
}

SignedLogarithm logDeterminant(MatrixIn a)
{
    const Eigen::PartialPivLU<Matrix> factors(load(a));
    const Eigen::ArrayXd pivots = factors.matrixLU().diagonal();
    return {static_cast<double>(factors.permutationP().determinant()) * pivots.sign().prod(), pivots.abs().log().sum()};
}

void factorCholesky(MatrixIn a, MatrixOut lower)
{
    const Eigen::LLT<Matrix> factors(load(a));
    Matrix result = factors.matrixL();
    if (factors.info() != Eigen::Success)
        result.triangularView<Eigen::Lower>().setConstant(std::numeric_limits<double>::quiet_NaN());
    store(result, lower);
}

void factorQr(MatrixIn a, MatrixOut q, MatrixOut r)
{
    const Eigen::HouseholderQR<Matrix> factors(load(a));
    store(factors.householderQ() * Matrix::Identity(q.rows, q.columns), q);
    store(factors.matrixQR().triangularView<Eigen::Upper>(), r);
}

void factorSingular(MatrixIn a, MatrixOut values, MatrixOut u, MatrixOut v)
{
    const bool isFull = u.rows == u.columns && v.rows == v.columns;
    const unsigned vectors =
        isFull ? Eigen::ComputeFullU | Eigen::ComputeFullV : Eigen::ComputeThinU | Eigen::ComputeThinV;
    const Eigen::JacobiSVD<Matrix> factors(load(a), u.elements ? vectors : 0);
    const auto orNan = [&](const Matrix& result, MatrixOut view) {
        store(factors.info() == Eigen::Success ? result : Matrix::Constant(view.rows, view.columns, std::nan("")),
              view);
    };
    orNan(factors.singularValues().transpose(), values);
    if (u.elements) {
        orNan(factors.matrixU(), u);
        orNan(factors.matrixV(), v);
    }
}

bool factorSymmetric(MatrixIn a, MatrixOut values, MatrixOut vectors)
{
    const Eigen::SelfAdjointEigenSolver<Matrix> factors(load(a));
    store(factors.eigenvalues().transpose(), values);
    store(factors.eigenvectors(), vectors);
    return factors.info() == Eigen::Success;
}

} // namespace opscope::kernels
