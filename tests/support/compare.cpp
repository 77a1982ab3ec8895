#include "tests/support/compare.h"

#include "core/ir/fact.h"

#include <cmath>

namespace opscope::test {
namespace {

bool isClose(double actual, double expected, Tolerance tolerance)
{
    if (!std::isfinite(actual) || !std::isfinite(expected))
        return actual == expected || (std::isnan(actual) && std::isnan(expected));
    return std::abs(actual - expected) <= tolerance.absolute + tolerance.relative * std::abs(expected);
}

std::complex<double> complexAt(const Tensor& tensor, int64_t index)
{
    if (tensor.dtype() == DType::Complex64)
        return tensor.values<std::complex<float>>()[index];
    return isComplex(tensor.dtype()) ? tensor.values<std::complex<double>>()[index] : tensor.doubleAt(index);
}

bool agreeAt(const Tensor& actual, const Tensor& expected, int64_t index, Tolerance tolerance)
{
    if (!isFloat(actual.dtype()) && !isComplex(actual.dtype()))
        return actual.textAt(index) == expected.textAt(index);
    const std::complex<double> a = complexAt(actual, index);
    const std::complex<double> b = complexAt(expected, index);
    return isClose(a.real(), b.real(), tolerance) && isClose(a.imag(), b.imag(), tolerance);
}

std::string tensorDifference(const Tensor& actual, const Tensor& expected, Tolerance tolerance)
{
    if (actual.dtype() != expected.dtype() || actual.shape() != expected.shape())
        return toString(actual) + ", expected " + toString(expected);
    for (int64_t i = 0; i < actual.size(); ++i) {
        if (!agreeAt(actual, expected, i, tolerance))
            return "element " + std::to_string(i) + " is " + actual.textAt(i) + ", expected " + expected.textAt(i);
    }
    return {};
}

} // namespace

std::string difference(const Data& actual, const Data& expected, Tolerance tolerance)
{
    if (actual.kind() != expected.kind())
        return toString(actual.kind()) + ", expected " + toString(expected.kind());
    if (actual.isTensor())
        return tensorDifference(actual.tensor(), expected.tensor(), tolerance);
    if (!actual || actual.isDead())
        return {};
    if (actual.items().size() != expected.items().size())
        return std::to_string(actual.items().size()) + " items, expected " + std::to_string(expected.items().size());
    for (size_t i = 0; i < actual.items().size(); ++i) {
        if (const std::string found = difference(actual.items()[i], expected.items()[i], tolerance); !found.empty())
            return "item " + std::to_string(i) + ": " + found;
    }
    return {};
}

} // namespace opscope::test
