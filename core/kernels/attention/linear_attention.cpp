#include "core/kernels/attention/linear_attention.h"

#include "core/base/job.h"
#include "core/base/parallel.h"

#include <Eigen/Core>

#include <cmath>

namespace opscope::kernels {
namespace {

void attendWithHead(const LinearAttention& a, int64_t item, int64_t head)
{
    using Eigen::ArrayXf;
    const auto stateRow = [&](int64_t row) {
        return ArrayXf::Map(a.state + ((item * a.heads + head) * a.keySize + row) * a.valueSize, a.valueSize);
    };
    ArrayXf recalled(a.valueSize);
    const auto recall = [&](const float* key) {
        recalled.setZero();
        for (int64_t row = 0; row < a.keySize; ++row)
            recalled += key[row] * stateRow(row);
    };

    ArrayXf update(a.valueSize);
    for (int64_t step = 0; step < a.steps; ++step) {
        checkCancelled();
        const int64_t at = (item * a.steps + step) * a.heads + head;
        const float* key = a.keys + at * a.keySize;
        for (int64_t row = 0; a.decay && row < a.keySize; ++row)
            stateRow(row) *= std::exp(a.decay[at * a.keySize + row]);
        update = ArrayXf::Map(a.values + at * a.valueSize, a.valueSize);
        if (a.rates) {
            recall(key);
            update = a.rates[at] * (update - recalled);
        }
        for (int64_t row = 0; row < a.keySize; ++row)
            stateRow(row) += key[row] * update;
        for (int64_t query = at * a.queriesPerHead; query < (at + 1) * a.queriesPerHead; ++query) {
            recall(a.queries + query * a.keySize);
            ArrayXf::Map(a.result + query * a.valueSize, a.valueSize) = a.scale * recalled;
        }
    }
}

} // namespace

void attendLinearly(const LinearAttention& attention)
{
    parallelFor(attention.batch * attention.heads, 1, [&](int64_t begin, int64_t end) {
        for (int64_t i = begin; i < end; ++i)
            attendWithHead(attention, i / attention.heads, i % attention.heads);
    });
}

} // namespace opscope::kernels
