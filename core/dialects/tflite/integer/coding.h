#pragma once

#include "core/kernels/quantized/byte_images.h"
#include "core/ops/expander.h"

namespace opscope::lite {

/// Null if the value is not quantised, or is not the model's.
const Quantization* quantizationOf(const Model& model, ValueId value);
Tensor realNumbers(const Tensor& tensor, const Quantization& quantization);
/// Those of the node's fused activation; they may be infinite.
std::pair<float, float> activationBounds(const OpContext& c);

/// What the integers of an input or of the result stand for.
struct Coding {
    DType dtype;
    float scale;
    int64_t zero;
    int64_t lowest;
    int64_t highest;

    /// With the scale 1.
    static Coding ofType(DType dtype);
    // These throw Unsupported unless it has one scale.
    static Coding ofInput(const OpContext& c, size_t index);
    /// Within the bounds of the fused activation.
    static Coding ofResult(const OpContext& c);

    kernels::ByteBounds bounds() const
    {
        return {static_cast<int32_t>(zero), static_cast<int32_t>(lowest), static_cast<int32_t>(highest)};
    }
    Coding within(float least, float most) const;
    /// Halves go away from zero.
    int64_t nearest(float number) const;
    float real(int64_t integer) const { return scale * static_cast<float>(integer - zero); }
    /// Adds the zero point, and saturates.
    Tensor encode(const Shape& shape, Ints steps) const;
};

/// The integers of an input, less its zero point.
Ints stepsOf(const OpContext& c, size_t index);
/// The scales of a weight, one for each of `channels`.
std::vector<float> channelScales(const OpContext& c, size_t index, int64_t channels);

} // namespace opscope::lite
