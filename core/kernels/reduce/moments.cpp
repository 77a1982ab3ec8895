#include "core/kernels/reduce/moments.h"

#include "core/base/parallel.h"

#include <Eigen/Core>

#include <algorithm>
#include <cmath>
#include <vector>

namespace opscope::kernels {
namespace {

/// With its copy in double, a block stays in the first cache.
constexpr int64_t momentBlock = 2048;

Moments momentsOfBlock(std::span<const float> numbers, std::span<double> copy)
{
    const Eigen::Map<const Eigen::ArrayXf> narrow(numbers.data(), std::ssize(numbers));
    Eigen::Map<Eigen::ArrayXd> wide(copy.data(), std::ssize(numbers));
    int32_t zeros = 0;
    for (size_t i = 0; i < numbers.size(); ++i) {
        copy[i] = numbers[i];
        zeros += numbers[i] == 0 ? 1 : 0;
    }
    const double mean = wide.mean();
    return {narrow.minCoeff(), narrow.maxCoeff(), mean, (wide - mean).square().sum(), zeros};
}

} // namespace

std::optional<Moments> momentsOf(std::span<const float> numbers)
{
    const auto blockAt = [&](int64_t index) {
        return numbers.subspan(index * momentBlock, std::min(momentBlock, std::ssize(numbers) - index * momentBlock));
    };
    std::vector<Moments> blocks((numbers.size() + momentBlock - 1) / momentBlock);
    parallelFor(std::ssize(blocks), 32, [&](int64_t begin, int64_t end) {
        std::vector<double> copy(blockAt(0).size());
        for (int64_t i = begin; i < end; ++i)
            blocks[i] = momentsOfBlock(blockAt(i), copy);
    });

    Moments all{HUGE_VAL, -HUGE_VAL, 0, 0, 0};
    for (int64_t i = 0; i < std::ssize(blocks); ++i) {
        all.minimum = std::min(all.minimum, blocks[i].minimum);
        all.maximum = std::max(all.maximum, blocks[i].maximum);
        all.mean += blocks[i].mean * static_cast<double>(blockAt(i).size());
        all.zeros += blocks[i].zeros;
    }
    if (numbers.empty() || !std::isfinite(all.mean))
        return std::nullopt;
    all.mean = std::clamp(all.mean / static_cast<double>(numbers.size()), all.minimum, all.maximum);
    for (int64_t i = 0; i < std::ssize(blocks); ++i) {
        const double shift = blocks[i].mean - all.mean;
        all.squares += blocks[i].squares + shift * shift * static_cast<double>(blockAt(i).size());
    }
    return all;
}

} // namespace opscope::kernels
