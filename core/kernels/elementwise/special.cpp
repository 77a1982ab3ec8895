#include "core/kernels/elementwise/special.h"

#include <unsupported/Eigen/SpecialFunctions>

namespace opscope::kernels {

// clang-format off
double logGamma(double x) { return Eigen::numext::lgamma(x); }
double digamma(double x) { return Eigen::numext::digamma(x); }
double normalQuantile(double probability) { return Eigen::numext::ndtri(probability); }
double scaledBesselI0(double x) { return Eigen::numext::bessel_i0e(x); }
double scaledBesselI1(double x) { return Eigen::numext::bessel_i1e(x); }
double lowerGamma(double a, double x) { return Eigen::numext::igamma(a, x); }
double upperGamma(double a, double x) { return Eigen::numext::igammac(a, x); }
// clang-format on

} // namespace opscope::kernels
