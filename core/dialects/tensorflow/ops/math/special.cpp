// The special functions that probability distributions and windows use. ONNX has none of them.

#include "core/kernels/elementwise/special.h"

#include "core/dialects/tensorflow/ops/families.h"
#include "core/ops/tensors/elementwise.h"

#include <cmath>
#include <numbers>

namespace opscope::tf {
namespace {

double quantile(double probability)
{
    return probability >= 0 && probability <= 1 ? kernels::normalQuantile(probability) : std::nan("");
}

double inverseErf(double x)
{
    // Near zero the sum with 1 loses digits, which one step of Newton's method brings back.
    const double guess = quantile(0.5 * x + 0.5) / std::numbers::sqrt2;
    return std::abs(x) < 0.5 ? guess - (std::erf(guess) - x) * std::exp(guess * guess) / (2 * std::numbers::inv_sqrtpi)
                             : guess;
}

} // namespace

void defineSpecialFunctions(OpTable& table)
{
    const auto ofOne = [&](const char* name, const std::string& summary, double (*function)(double)) {
        table.op(name).summary(summary).rule(sameShape).kernel(unaryKernel<float, double>(function));
    };
    const auto ofTwo = [&](const char* name, const std::string& summary, double (*function)(double, double)) {
        table.op(name).summary(summary).rule(broadcastShape).kernel(binaryKernel<float, double>(function));
    };
    table.category(Category::Math, {Role::Elementwise}, cost::unknown);
    ofOne("Lgamma", tr("The logarithm of the magnitude of the gamma function."), kernels::logGamma);
    ofOne("Digamma", tr("The derivative of the logarithm of the gamma function."), kernels::digamma);
    ofOne("Ndtri", tr("The inverse of the standard normal distribution function."), quantile);
    ofOne("Erfinv", tr("The inverse of the error function."), inverseErf);
    ofOne("BesselI0e", tr("The modified Bessel function of order 0, times exp(-|x|)."), kernels::scaledBesselI0);
    ofOne("BesselI1e", tr("The modified Bessel function of order 1, times exp(-|x|)."), kernels::scaledBesselI1);
    ofTwo("Igamma", tr("The lower regularised incomplete gamma function."), kernels::lowerGamma);
    ofTwo("Igammac", tr("The upper regularised incomplete gamma function."), kernels::upperGamma);
    table.op("NextAfter")
        .summary(tr("The next number of the type after x1, in the direction of x2."))
        .rule(broadcastShape)
        .kernel(binaryKernel<float, double>([](auto from, auto to) { return std::nextafter(from, to); }));
}

} // namespace opscope::tf
