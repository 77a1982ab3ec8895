#include "core/kernels/norm/softmax.h"

#include "core/base/parallel.h"
#include "core/kernels/elementwise/transcendental.h"

#include <Eigen/Core>

#include <algorithm>
#include <cmath>

namespace opscope::kernels {
namespace {

template <class T>
using Array = Eigen::Array<T, Eigen::Dynamic, 1>;

/// Replaces `line` with its result. `powers` is scratch space of the same size.
template <class T>
void softmaxInPlace(SoftmaxKind kind, Array<T>& line, Array<T>& powers)
{
    if (kind == SoftmaxKind::Hard) {
        const auto largest = std::max_element(line.begin(), line.end()) - line.begin();
        line.setZero();
        line[largest] = 1;
        return;
    }
    line -= line.maxCoeff();
    // Not Eigen's exp(), which never reaches the zero that a masked score must give.
    if constexpr (std::is_same_v<T, float>)
        expLoop({.inputs = {line.data()}, .steps = {1}, .output = powers.data(), .count = line.size()});
    else
        std::transform(line.begin(), line.end(), powers.begin(), [](T x) { return std::exp(x); });
    const T sum = powers.sum();
    if (kind == SoftmaxKind::Plain)
        line = powers / sum;
    else
        line -= std::log(sum);
}

} // namespace

void softmax(DType dtype, SoftmaxKind kind, const AxisSplit& split, const void* input, void* result)
{
    constexpr int64_t leastSharedElements = 1 << 13;
    if (split.size == 0)
        return;
    visitType<float, double>(dtype, [&]<class T>(T) {
        parallelFor(split.outer * split.inner, leastSharedElements / split.size, [&](int64_t begin, int64_t end) {
            Array<T> line(split.size);
            Array<T> powers(split.size);
            for (int64_t i = begin; i < end; ++i) {
                const int64_t first = i / split.inner * split.size * split.inner + i % split.inner;
                const T* from = static_cast<const T*>(input) + first;
                T* to = static_cast<T*>(result) + first;
                if (split.inner == 1) {
                    std::copy_n(from, split.size, line.data());
                    softmaxInPlace(kind, line, powers);
                    std::copy_n(line.data(), split.size, to);
                } else {
                    const Eigen::InnerStride<> stride(split.inner);
                    line = Array<T>::Map(from, split.size, stride);
                    softmaxInPlace(kind, line, powers);
                    Array<T>::Map(to, split.size, stride) = line;
                }
            }
        });
    });
}

} // namespace opscope::kernels
