#include "core/kernels/quantized/linear.h"

#include "core/kernels/quantized/rounding.h"

#include <Eigen/Core>

namespace opscope::kernels {
namespace {

template <class From, class To, class Function>
Loop withParameters(Function function)
{
    return [function](const Stretch& stretch) {
        const Function apply = function;
        const int64_t count = stretch.count;
        const auto [step, scaleStep, zeroStep] = stretch.steps;
        const auto* x = static_cast<const From*>(stretch.inputs[0]);
        const auto* scale = static_cast<const float*>(stretch.inputs[1]);
        const auto* zero = static_cast<const float*>(stretch.inputs[2]);
        auto* __restrict y = static_cast<To*>(stretch.output);
        if (const float oneScale = *scale, oneZero = *zero; step == 1 && scaleStep == 0 && zeroStep == 0) {
            for (int64_t i = 0; i < count; ++i)
                y[i] = static_cast<To>(apply(x[i], oneScale, oneZero));
            return;
        }
        for (int64_t i = 0; i < count; ++i)
            y[i] = static_cast<To>(apply(x[i * step], scale[i * scaleStep], zero[i * zeroStep]));
    };
}

} // namespace

Loop quantizeLoop(DType to)
{
    Loop loop;
    visitType<int8_t, uint8_t, int16_t, uint16_t>(isInteger(to) ? storageType(to) : to, [&]<class T>(T) {
        const auto levels = static_cast<float>(1 << bitWidth(to));
        const float lowest = isSignedInteger(to) ? -levels / 2 : 0;
        loop = withParameters<float, T>([lowest, highest = lowest + levels - 1](float x, float scale, float zero) {
            return quantized(x / scale, zero, lowest, highest);
        });
    });
    return loop;
}

Loop dequantizeLoop(DType from)
{
    Loop loop;
    visitType<int8_t, uint8_t, int16_t, uint16_t>(storageType(from), [&]<class T>(T) {
        loop = withParameters<T, float>(
            [](T x, float scale, float zero) { return (static_cast<float>(x) - zero) * scale; });
    });
    return loop;
}

Loop lookUpLoop(const uint8_t* table)
{
    return [table](const Stretch& stretch) {
        const uint8_t* entries = table;
        const auto* x = static_cast<const uint8_t*>(stretch.inputs[0]);
        auto* __restrict y = static_cast<uint8_t*>(stretch.output);
#pragma GCC unroll 8
        for (int64_t i = 0, count = stretch.count; i < count; ++i)
            y[i] = entries[x[i]];
    };
}

std::pair<float, float> rangeWithZero(std::span<const float> numbers)
{
    using Chunk = Eigen::Array<float, 32, 1>;
    Chunk lowest = Chunk::Zero();
    Chunk highest = Chunk::Zero();
    // It is NaN if a number is, and otherwise at most infinite.
    Chunk sum = Chunk::Zero();
    const auto take = [&](const auto& chunk) {
        lowest = lowest.min(chunk);
        highest = highest.max(chunk);
        sum += chunk.abs();
    };
    for (; numbers.size() >= Chunk::SizeAtCompileTime; numbers = numbers.subspan(Chunk::SizeAtCompileTime))
        take(Chunk::Map(numbers.data()));
    Chunk rest = Chunk::Zero();
    std::ranges::copy(numbers, rest.begin());
    take(rest);
    const float total = sum.sum();
    return std::isnan(total) ? std::pair(total, total) : std::pair(lowest.minCoeff(), highest.maxCoeff());
}

} // namespace opscope::kernels
