#include "core/kernels/norm/normalization.h"

#include "core/base/parallel.h"

#include <Eigen/Core>

#include <algorithm>
#include <cmath>

namespace opscope::kernels {
namespace {

constexpr int64_t leastSharedElements = 1 << 14;

template <class T>
using Array = Eigen::Array<T, Eigen::Dynamic, 1>;

template <class T>
auto lineAt(const void* elements, int64_t line, int64_t length)
{
    return Array<T>::Map(static_cast<const T*>(elements) + line * length, length);
}

/// Sums in short stretches, so that the rounding error does not grow with the length.
template <class Expression>
double sumOf(const Expression& terms)
{
    constexpr int64_t stretch = 1024;
    double sum = 0;
    for (int64_t i = 0; i < terms.size(); i += stretch)
        sum += terms.segment(i, std::min(stretch, terms.size() - i)).sum();
    return sum;
}

template <class T>
struct Moments {
    T mean;
    T variance;
};

/// Of the lines first, first + step, ... of `length` elements each.
template <class T>
Moments<T> momentsOf(const void* input, int64_t first, int64_t step, int64_t lines, int64_t length)
{
    const auto count = static_cast<double>(lines * length);
    double sum = 0;
    for (int64_t i = 0; i < lines; ++i)
        sum += sumOf(lineAt<T>(input, first + i * step, length));
    const auto mean = static_cast<T>(sum / count);
    double squares = 0;
    for (int64_t i = 0; i < lines; ++i)
        squares += sumOf((lineAt<T>(input, first + i * step, length) - mean).square());
    return {mean, static_cast<T>(squares / count)};
}

} // namespace

void normalizeRows(DType dtype, const RowNormalization& n)
{
    visitType<float, double>(dtype, [&]<class T>(T) {
        parallelFor(n.rows, leastSharedElements / (n.length + 1), [&](int64_t begin, int64_t end) {
            for (int64_t row = begin; row < end; ++row) {
                const Moments<T> moments = momentsOf<T>(n.input, row, 0, 1, n.length);
                const T inverse = 1 / std::sqrt(moments.variance + static_cast<T>(n.epsilon));
                auto result = Array<T>::Map(static_cast<T*>(n.result) + row * n.length, n.length);
                result = (lineAt<T>(n.input, row, n.length) - moments.mean) * inverse;
                if (n.scale.elements)
                    result *= lineAt<T>(n.scale.elements, row % n.scale.rows, n.length);
                if (n.bias.elements)
                    result += lineAt<T>(n.bias.elements, row % n.bias.rows, n.length);
                if (n.means)
                    static_cast<T*>(n.means)[row] = moments.mean;
                if (n.inverseDeviations)
                    static_cast<T*>(n.inverseDeviations)[row] = inverse;
            }
        });
    });
}

void channelMoments(DType dtype, const AxisSplit& split, const void* input, void* means, void* variances)
{
    visitType<float, double>(dtype, [&]<class T>(T) {
        const int64_t grain = leastSharedElements / (split.outer * split.inner + 1);
        parallelFor(split.size, grain, [&](int64_t begin, int64_t end) {
            for (int64_t channel = begin; channel < end; ++channel) {
                const Moments<T> moments = momentsOf<T>(input, channel, split.size, split.outer, split.inner);
                static_cast<T*>(means)[channel] = moments.mean;
                static_cast<T*>(variances)[channel] = moments.variance;
            }
        });
    });
}

void normalizeChannels(DType dtype, const AxisSplit& split, const void* input, const ChannelParameters& parameters,
                       double epsilon, void* result)
{
    visitType<float, double>(dtype, [&]<class T>(T) {
        const auto mean = lineAt<T>(parameters.mean, 0, split.size);
        const auto bias = lineAt<T>(parameters.bias, 0, split.size);
        std::vector<T> factors(split.size);
        for (int64_t c = 0; c < split.size; ++c) {
            factors[c] = static_cast<const T*>(parameters.scale)[c] /
                         std::sqrt(static_cast<const T*>(parameters.variance)[c] + static_cast<T>(epsilon));
        }
        if (split.inner == 1) {
            parallelFor(split.outer, leastSharedElements / (split.size + 1), [&](int64_t begin, int64_t end) {
                for (int64_t row = begin; row < end; ++row) {
                    Array<T>::Map(static_cast<T*>(result) + row * split.size, split.size) =
                        (lineAt<T>(input, row, split.size) - mean) * lineAt<T>(factors.data(), 0, split.size) + bias;
                }
            });
            return;
        }
        const int64_t grain = leastSharedElements / (split.inner + 1);
        parallelFor(split.outer * split.size, grain, [&](int64_t begin, int64_t end) {
            for (int64_t line = begin, c = begin % split.size; line < end; ++line) {
                Array<T>::Map(static_cast<T*>(result) + line * split.inner, split.inner) =
                    (lineAt<T>(input, line, split.inner) - mean[c]) * factors[c] + bias[c];
                c = c + 1 == split.size ? 0 : c + 1;
            }
        });
    });
}

} // namespace opscope::kernels
