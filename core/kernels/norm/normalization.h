#pragma once

// These take float32 and float64. Variances are those of the population, and are taken about the mean in a second
// pass, so that a large mean costs no digits.

#include "core/base/dtype.h"
#include "core/kernels/reduce/reduce.h"

namespace opscope::kernels {

/// Rows of parameters that repeat down the rows of a matrix.
struct RepeatedRows {
    /// Null for none.
    const void* elements;
    int64_t rows;
};

struct RowNormalization {
    int64_t rows;
    int64_t length;
    double epsilon;
    const void* input;
    RepeatedRows scale;
    RepeatedRows bias;
    void* result;
    /// One for each row, or null.
    void* means;
    void* inverseDeviations;
};

/// Brings each row to mean 0 and variance 1, then scales and shifts it.
void normalizeRows(DType dtype, const RowNormalization& normalization);

/// The mean and variance for each index along the split's axis.
void channelMoments(DType dtype, const AxisSplit& split, const void* input, void* means, void* variances);

/// One of each for every index along an axis.
struct ChannelParameters {
    const void* scale;
    const void* bias;
    const void* mean;
    const void* variance;
};

/// (input − mean) / √(variance + epsilon) × scale + bias.
void normalizeChannels(DType dtype, const AxisSplit& split, const void* input, const ChannelParameters& parameters,
                       double epsilon, void* result);

} // namespace opscope::kernels
