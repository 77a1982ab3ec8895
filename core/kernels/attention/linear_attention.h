#pragma once

#include <cstdint>

namespace opscope::kernels {

/// All but `state` are batch × steps × heads × what one head has.
struct LinearAttention {
    int64_t batch;
    int64_t steps;
    /// Of keys and values.
    int64_t heads;
    int64_t queriesPerHead;
    int64_t keySize;
    int64_t valueSize;
    float scale;
    const float* queries;
    const float* keys;
    const float* values;
    /// The logarithm of what is left of each row of the state after a step; null to forget nothing.
    const float* decay;
    /// One rate for the delta rule; null to add values as they are.
    const float* rates;
    /// batch × heads × keySize × valueSize; read and updated.
    float* state;
    float* result;
};

void attendLinearly(const LinearAttention& attention);

} // namespace opscope::kernels
