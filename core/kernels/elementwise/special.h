#pragma once

// Special functions that the C library lacks, or has only with global state.

namespace opscope::kernels {

double logGamma(double x);
double digamma(double x);
/// The inverse of the standard normal distribution function.
double normalQuantile(double probability);
/// The modified Bessel functions of order 0 and 1, times exp(-|x|).
double scaledBesselI0(double x);
double scaledBesselI1(double x);
/// The regularised incomplete gamma functions.
double lowerGamma(double a, double x);
double upperGamma(double a, double x);

} // namespace opscope::kernels
