#pragma once

#include "core/kernels/conv/convolution.h"

namespace opscope::kernels {

struct Deformation {
    /// Equal runs of channels that move alike.
    int64_t groups;
    /// images × groups × taps × axes × positions.
    const void* offsets;
    /// images × groups × taps × positions, or null.
    const void* mask;
};

/// What the taps of a convolution read when each is moved, interpolating linearly. Writes images × channels × taps ×
/// positions elements of float32 or float64.
void sampleDeformedPatches(DType dtype, const Convolution& convolution, const Deformation& deformation, void* patches);

} // namespace opscope::kernels
