#pragma once

// Solving and factorising one row-major matrix of float64 at a time. No size may be zero.

#include <cstdint>

namespace opscope::kernels {

template <class Number>
struct MatrixView {
    Number* elements;
    int64_t rows;
    int64_t columns;
};

using MatrixIn = MatrixView<const double>;
using MatrixOut = MatrixView<double>;

/// Solves a x = b by Gaussian elimination; false if `a` is singular.
bool solveLinear(MatrixIn a, MatrixIn b, MatrixOut x);
/// Solves a x = b, reading only one triangle of `a`.
void solveTriangular(bool lower, MatrixIn a, MatrixIn b, MatrixOut x);

struct SignedLogarithm {
    double sign;
    double logarithm;
};

SignedLogarithm logDeterminant(MatrixIn a);

/// From the lower triangle of `a`. If that is not positive definite, the lower triangle of the result is NaN.
void factorCholesky(MatrixIn a, MatrixOut lower);
/// By Householder reflections. The sizes of the results say whether they are to be full or thin.
void factorQr(MatrixIn a, MatrixOut q, MatrixOut r);
/// `values` is one row, in descending order. The vectors are left out if their elements are null.
void factorSingular(MatrixIn a, MatrixOut values, MatrixOut u, MatrixOut v);
/// From the lower triangle of `a`. `values` is one row, in ascending order. False if the iteration fails.
bool factorSymmetric(MatrixIn a, MatrixOut values, MatrixOut vectors);

} // namespace opscope::kernels
