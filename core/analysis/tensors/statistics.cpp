#include "core/analysis/tensors/statistics.h"

#include "core/base/job.h"
#include "core/base/small_float.h"
#include "core/kernels/reduce/moments.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace opscope {
namespace {

template <class T>
double realOf(T number)
{
    return static_cast<double>(number);
}

template <class T>
double realOf(std::complex<T> number)
{
    const bool isNan = std::isnan(number.real()) || std::isnan(number.imag());
    return isNan ? std::numeric_limits<double>::quiet_NaN() : std::abs(std::complex<double>(number));
}

/// The quick way, for the tensors that are met most.
std::optional<kernels::Moments> momentsOfFiniteFloats(const Tensor& tensor)
{
    return tensor.dtype() == DType::Float32 ? kernels::momentsOf(tensor.values<float>()) : std::nullopt;
}

/// Sums are taken of numbers scaled to about 1, so that neither huge nor tiny ones are lost.
void addMoments(const Tensor& tensor, Statistics& statistics, double largest)
{
    constexpr int widestExponent = 1000;
    const double scale = std::ldexp(1.0, -std::clamp(std::ilogb(largest), -widestExponent, widestExponent));
    const auto finite = static_cast<double>(statistics.count - statistics.nans - statistics.infinities);
    const auto average = [&](const auto& term) {
        double total = 0;
        forEachBlock(tensor, [&](std::span<const double> block) {
            double sum = 0;
            for (const double number : block)
                sum += std::isfinite(number) ? term(number * scale) : 0;
            total += sum;
        });
        return total / finite;
    };
    const double mean = std::clamp(average(std::identity()), *statistics.minimum * scale, *statistics.maximum * scale);
    statistics.mean = mean / scale;
    statistics.deviation = std::sqrt(average([&](double number) { return (number - mean) * (number - mean); })) / scale;
}

} // namespace

void forEachBlock(const Tensor& tensor, const std::function<void(std::span<const double>)>& visit)
{
    constexpr int64_t blockSize = 4096;
    const DType dtype = tensor.dtype();
    std::vector<double> block;
    for (int64_t start = 0; start < tensor.size(); start += blockSize) {
        checkCancelled();
        block.resize(std::min(blockSize, tensor.size() - start));
        visitIntegerType<float, double, bool, std::complex<float>, std::complex<double>>(
            storageType(dtype), [&]<class T>(T) {
                std::ranges::transform(tensor.values<T>().subspan(start, block.size()), block.begin(),
                                       [](T element) { return realOf(element); });
            });
        if (isSmallFloat(dtype)) {
            for (double& bits : block)
                bits = decodeSmallFloat(dtype, static_cast<uint16_t>(bits));
        }
        visit(block);
    }
}

Statistics statisticsOf(const Tensor& tensor)
{
    Statistics statistics{.count = tensor.size()};
    if (holdsStrings(tensor.dtype()))
        return statistics;
    if (const auto moments = momentsOfFiniteFloats(tensor)) {
        statistics.zeros = moments->zeros;
        statistics.minimum = moments->minimum;
        statistics.maximum = moments->maximum;
        statistics.mean = moments->mean;
        statistics.deviation = std::sqrt(moments->squares / static_cast<double>(tensor.size()));
        return statistics;
    }
    double minimum = std::numeric_limits<double>::infinity();
    double maximum = -minimum;
    forEachBlock(tensor, [&](std::span<const double> block) {
        for (const double number : block) {
            if (!std::isfinite(number)) {
                ++(std::isnan(number) ? statistics.nans : statistics.infinities);
                continue;
            }
            statistics.zeros += number == 0 ? 1 : 0;
            minimum = std::min(minimum, number);
            maximum = std::max(maximum, number);
        }
    });
    if (minimum <= maximum) {
        statistics.minimum = minimum;
        statistics.maximum = maximum;
        addMoments(tensor, statistics, std::max(-minimum, maximum));
    }
    return statistics;
}

Extent extentOf(const Tensor& tensor)
{
    Extent extent;
    if (!isFloat(tensor.dtype()) && !isComplex(tensor.dtype()))
        return extent;
    if (const auto moments = momentsOfFiniteFloats(tensor))
        return {.largestMagnitude = std::max(std::abs(moments->minimum), std::abs(moments->maximum))};
    forEachBlock(tensor, [&](std::span<const double> block) {
        double largest = extent.largestMagnitude.value_or(-1);
        for (const double number : block) {
            if (std::isfinite(number))
                largest = std::max(largest, std::abs(number));
            else
                ++(std::isnan(number) ? extent.nans : extent.infinities);
        }
        if (largest >= 0)
            extent.largestMagnitude = largest;
    });
    return extent;
}

bool holdsNan(const Data& data)
{
    if (data.kind() == DataKind::Sequence || data.kind() == DataKind::Optional || data.kind() == DataKind::Map)
        return std::ranges::any_of(data.items(), holdsNan);
    return data.isTensor() && extentOf(data.tensor()).nans > 0;
}

} // namespace opscope
